// What a theorem needs, and what has been shown so far. Trusted: every part's hypotheses and goal
// are derived here from the game's rules, and only ledger_proves may call a theorem proved.
// Nothing here ever changes: each function makes something new, in its arena.
#ifndef TRUSTED_OBLIGATION_LEDGER_H
#define TRUSTED_OBLIGATION_LEDGER_H

#include "trusted/obligation/argument.h"
#include "trusted/obligation/outline.h"
#include "trusted/obligation/proposition.h"

typedef struct {
    PartKind kind;
    const MoveRule *rule; // for a move or a reply
    ExprList values;      // a reply's, one for each of rules_move_names; NULL where any will do
    const Expr *when;     // a reply's
    const MoveRule
        *answers; // the kind of move that a strategy's reply follows; NULL for an opening
} Part;

typedef LIST(Part) Parts;

typedef struct Ledger Ledger;

typedef struct {
    const Ledger *ledger; // as it stood above the heading
    HeadingKind kind;
    const Expr *subject; // a claim; a term for `decreasing`; NULL for `end`
    const char *counted; // for induction, its variable and its base; otherwise NULL
    const Expr *base;
    const Expr *measure; // what `lowering` lowers; its subject is what it keeps
    LIST(Board) boards;  // that a `replay` passes through
} Heading;

const Ledger *ledger_open(Arena *arena);
// Shows that the start, and the theorem's condition, have a meaning.
const Ledger *ledger_state(Arena *arena, const Ledger *ledger, const Proposition *theorem,
                           const ObligationSolver *solver);

// The parts that a heading needs, replies aside.
Parts heading_parts(Arena *arena, const Heading *heading);
// The heading must outlive the argument.
const Argument *heading_begin(Arena *arena, const Heading *heading, const Part *part);
const Part *heading_part_of(const Argument *argument);
// Enters the heading in its ledger; with a gap, unless these arguments are whole and are all that
// it needs.
const Ledger *heading_close(Arena *arena, const Heading *heading, const Arguments *arguments,
                            const ObligationSolver *solver);

// Makes the newest lemma of another ledger known.
const Argument *ledger_lend(Arena *arena, const Ledger *library, const Argument *argument);

const Proposition *ledger_theorem(const Ledger *ledger); // NULL until one about a game is stated
const KnownClaim *ledger_lemmas(const Ledger *ledger);
bool ledger_play_ends(const Ledger *ledger);
const Expr *ledger_losing(const Ledger *ledger); // or NULL
Parts ledger_replies(const Ledger *ledger);
bool ledger_has_gap(const Ledger *ledger);
// Whether it has reached this very theorem, with no gap.
bool ledger_proves(const Ledger *ledger, const Proposition *asked);

bool ledger_has_strategy(const Ledger *ledger);
const Board *ledger_replayed(const Ledger *ledger); // where the replayed play stands, or NULL

// What is known once a reply has been chosen, and the claim that what it takes is there.
Brief chosen_brief(Arena *arena, const Heading *heading, const Part *reply);
const Expr *reply_can_take(Arena *arena, const Game *game, const Part *reply);

// Whether `end:` argues from the losing boards at the start, and not from the last board.
bool ledger_ends_by_losing(const Ledger *ledger);
// False if its file lists more places one by one than can be reasoned about. Nothing about such a
// game is ever proved.
bool game_has_obligations(const Game *game);
bool game_allows_losing(const Game *game);
// Whether it speaks only of parameters and initial(...).
bool is_fixed_in_play(const Game *game, const Expr *expr);

#endif

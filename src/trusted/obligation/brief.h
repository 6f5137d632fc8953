// What each part may assume and must show. Trusted, and for the ledger's use only.
#ifndef TRUSTED_OBLIGATION_BRIEF_H
#define TRUSTED_OBLIGATION_BRIEF_H

#include "trusted/obligation/ledger.h"

struct Ledger {
    const KnownClaim *lemmas;
    const Proposition *theorem;
    ExprList fixed; // what is known of the parameters and the start, in every part
    ExprList invariants;
    bool play_ends;
    const Expr *losing;
    Parts replies;
    bool has_strategy;
    const Expr *reaches; // once a way to the claim is shown: what is known where it is looked at
    const Board *replayed;
    const Proposition *concluded; // NULL until its last heading closes
    bool gap;
};

Brief part_brief(Arena *arena, const Heading *heading, const Part *part);

// These have no goal. They are about any board that play reaches; about a move under a heading; and
// about a board where a reply is owed, which under `strategy:` is after such a move or at the
// start.
Brief reachable_brief(Arena *arena, const Ledger *ledger, Timeframe stage);
Brief moved_brief(Arena *arena, const Heading *heading, const MoveRule *rule);
Brief choosing_brief(Arena *arena, const Heading *heading, const MoveRule *answers);
Brief reply_brief(Arena *arena, const Heading *heading, const Part *reply);

bool brief_shows(const Brief *brief, Duty duty, const Expr *claim, const ObligationSolver *solver);
const Expr *measure_falls(Arena *arena, const Game *game, const Expr *measure);
// Whether its names are the game's own or these, which may be NULL, with no more primes than this.
bool speaks_only_of(Arena *arena, const Game *game, const Expr *expr, const StringList *others,
                    size_t primes);

// Whether each reply is a real choice, and there is one wherever one is owed.
bool replies_suffice(Arena *arena, const Heading *heading, const Parts *replies,
                     const ObligationSolver *solver);
bool enter_replay(Arena *arena, const Heading *heading, Ledger *ledger);

// The claim with an induction's variable free, if one of its first "for all"s binds it.
const Expr *counted_statement(Arena *arena, const Expr *claim, const char *name);

#endif

// A proof, a line at a time. A state never changes: a line makes a new one, so a refused line is
// dropped by keeping the old state, undo is an old pointer, and a hint can try lines freely.
// A state lives in the arena that made it and shares with older ones, whose arenas must outlive it.
#ifndef PROOF_PROOF_H
#define PROOF_PROOF_H

#include "base/source.h"
#include "proof/sized_line.h"
#include "proof/statement.h"
#include "trusted/obligation/outline.h"
#include "view/view.h"

typedef struct Proof Proof;

typedef struct {
    // The rules to prove things about, which must outlive the proof. With these given a `game`
    // line is not needed, and what one names is not loaded.
    const Game *game;
    const char *path; // the proof's file, for errors and for finding a `game` line's file; or NULL
    StepJudge *step_size; // NULL if a step may be of any size
    bool quick;           // for guesses: no long tries, and a text is left at its first problem
    bool never_refutes;   // for tests of soundness: no counterexample cuts a try at proving short
    unsigned allow;       // in small steps, the splits made unasked: a set of Method
    StringList withheld;  // named facts that may not be used, since they are what is to be proved
    const struct Library *own_facts; // to cite beside the named ones; may be NULL
} ProofOptions;

typedef enum {
    LINE_FOLLOWS,
    LINE_UNDECIDED,
    LINE_TOO_BIG,
    LINE_DOES_NOT_FOLLOW, // also a line out of place, and a part closed with its goal false
    LINE_UNREADABLE,
} LineResult;

typedef struct {
    LineResult result;
    size_t line;             // from 1. A part's failure is at the line that opened it
    const char *message;     // whole sentences
    const Error *error;      // with a caret, when the line is unreadable; otherwise NULL
    const char *text;        // the line itself, when a whole text was checked; otherwise NULL
    bool only_by_a_clash;    // it is too big a step, and is true only because the facts clash
    const PlayView *picture; // of the board and move that refute it; may be NULL
} ProofProblem;

typedef LIST(ProofProblem) ProofProblems;

// One line can bring several problems, since a heading closes all that was open above it.
typedef struct {
    LineResult result;      // of the first problem
    const char *message;    // of the first problem; for a line that follows, a remark or NULL
    ProofProblems problems; // empty when the line follows
    const char *reading;    // what a line in words was read as, such as "x >= y"; or NULL
    ExprList reworded;      // the trees of that reading
    bool one_board;         // the line is only arithmetic on numbers, in a proof about a game
    ProofLine line;         // as it was read; it lacks any clause that could not be
} LineReport;

// A reading that its writer may not expect, such as f(n) for a product.
typedef struct {
    size_t line;
    const Expr *reading;
} Surprise;

typedef LIST(Surprise) Surprises;

// Before the first line: `game`, `from any board where`, `lemma` or `theorem:` comes next.
const Proof *proof_open(Arena *arena, const ProofOptions *options);

// Never NULL. After a line that is refused, the new state goes on as if the line had held, and
// can never be called proved. Blank lines and comments follow, and count as lines.
const Proof *proof_step(Arena *arena, const Proof *proof, const char *line, LineReport *report);
// Reads a line and follows it through the outline, but tries to prove nothing. So it is quick, a
// false line passes, and the new state is good only for reading the next.
const Proof *proof_read(Arena *arena, const Proof *proof, const char *line, LineReport *report);
// Like proof_step, for a line that is a tree already. What it points to must outlive the new state.
const Proof *proof_take(Arena *arena, const Proof *proof, const ProofLine *line,
                        LineReport *report);
const Proof *proof_take_one(Arena *arena, const Proof *proof, Statement statement,
                            LineReport *report);

// What is open

// Claims are in the user's terms, with primes and terms about the board.
typedef struct {
    PartKind kind;
    HeadingKind heading;
    const Expr *subject; // the heading's claim or term, as typed; NULL for `end:`
    const char *move;    // the kind of move, where the game names it; or NULL
    Statement opening;   // the line that opens it; not one to take for PART_CLAIM or PART_REPLY
    const Expr *goal;    // NULL for a reply that is still owed
    // Only for the part that is open:
    ExprList given;       // what it began with: invariants, the move's rule, premises
    ExprList lines;       // what its newest lines have added, and is still known here
    StringList blocks;    // the open cases and suppositions, outermost first: "case x >= y"
    bool supposing;       // the innermost of those is a `suppose`
    bool goal_was_said;   // a line has said the goal in some form, and no case is left owing
    bool block_said_goal; // the same, but other cases may be owing
} ProofPart;

typedef LIST(ProofPart) ProofParts;

// False when no part is open.
bool proof_part(Arena *arena, const Proof *proof, ProofPart *part);

// Whether two claims of the open part say the same, by logic and algebra alone.
bool proof_claims_agree(const Proof *proof, const Expr *one, const Expr *other);

// The parts of the open heading that have not been opened yet, in their usual order.
ProofParts proof_owed_parts(Arena *arena, const Proof *proof);

// The next heading that the theorem cannot do without, or HEADING_NONE. A dull `decreasing:` is
// not owed. Invariants are never named: which ones help is the writer's idea.
HeadingKind proof_owed_heading(Arena *arena, const Proof *proof);

// Closes the open part, as the next heading or part would. With none open it changes nothing.
const Proof *proof_close_part(Arena *arena, const Proof *proof, LineReport *report);

// Whether proof_close_part, or the line `qed`, would bring no problem now.
bool proof_part_would_close(const Proof *proof);
bool proof_would_finish(const Proof *proof);

Scope proof_scope(Arena *arena, const Proof *proof);       // what the next line may speak of
const Proposition *proof_theorem(const Proof *proof);      // NULL before it
const Proposition *proof_game_theorem(const Proof *proof); // also NULL with no game
ProofLines proof_lines(Arena *arena, const Proof *proof);  // every line so far, as it was read
bool proof_is_over(const Proof *proof);                    // the theorem's `qed` has been read

// The whole

typedef enum {
    PROOF_PROVED,
    PROOF_WRONG,
    PROOF_UNKNOWN, // also a proof that is not over
    PROOF_ADMITTED,
    PROOF_UNREADABLE,
} ProofVerdict;

typedef struct {
    ProofVerdict verdict;
    ProofProblems problems; // in the order found
    const char *theorem;    // as typed, after any conditions; or NULL
    ExprList dull_facts;    // invariants that were found unasked
    Surprises surprises;
    const Expr *dull_fall; // a decreasing quantity that was found unasked, or NULL
    bool vacuous;          // no start meets the theorem's conditions
    const Proof *proof;    // the last state
} ProofOutcome;

// Whether it is over, with no problem, and its theorem is the one that was asked.
bool proof_proves(const Proof *proof, const Proposition *asked);

ProofOutcome proof_outcome(Arena *arena, const Proof *proof);
ExitCode proof_exit_code(ProofVerdict verdict);

// Checks every line, and that the proof is over by the last.
ProofOutcome proof_check(Arena *arena, const ProofOptions *options, const StringList *lines);
ProofOutcome proof_check_lines(Arena *arena, const ProofOptions *options, const ProofLines *lines);
// The same for the file at options->path. One that cannot be read is a problem at line 0.
ProofOutcome proof_check_file(Arena *arena, const ProofOptions *options);

// The lines of an argument, down to its `qed`, under this theorem. If the argument is a whole proof
// of something else, its lemmas stay, and its `game` line, its theorem and their conditions go.
ProofLines proof_of(Arena *arena, const Proposition *theorem, const ProofLines *argument);
// Whether those lines prove it. The game is the theorem's own, whatever the options say.
bool lines_prove(const ProofOptions *options, const Proposition *asked, const ProofLines *argument);

#endif

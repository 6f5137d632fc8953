// The lines of one part, as steps of logic. Trusted. An argument never changes: each step makes a
// new one. A step that is not shown, or not allowed, is still taken, so that later lines can be
// checked; but it leaves a gap, and nothing that rests on a gap is ever called proved.
#ifndef TRUSTED_OBLIGATION_ARGUMENT_H
#define TRUSTED_OBLIGATION_ARGUMENT_H

#include "trusted/obligation/obligation.h"

typedef struct Argument Argument;
typedef LIST(const Argument *) Arguments;

// What a part begins with. Only brief.c makes these.
typedef struct {
    Timeframe stage;
    ExprList given;
    const KnownClaim *lemmas;
    const Expr *goal;
    const Expr *proviso; // must be shown with the goal: its meaning, or that a reply is legal
    Duty proviso_duty;
    const void *purpose;
} Brief;

const Argument *argument_begin(Arena *arena, const Brief *brief);

const Brief *argument_brief(const Argument *argument);
const KnownClaim *argument_facts(const Argument *argument);
const Expr *argument_goal(const Argument *argument);
bool argument_is_whole(const Argument *argument); // its goal is reached, with no gap or open block
bool argument_has_name(const Argument *argument, const char *name);

bool argument_shows(const Argument *argument, Duty duty, const Expr *claim,
                    const ObligationSolver *solver);

const Argument *argument_claim(Arena *arena, const Argument *argument, Duty duty, const Expr *claim,
                               const ObligationSolver *solver);
// Only for the ledger, which vouches for the lemma unless it has a gap.
const Argument *argument_grant(Arena *arena, const Argument *argument, const Expr *lemma, bool gap);
// The names must be new.
const Argument *argument_obtain(Arena *arena, const Argument *argument, const StringList *names,
                                const Expr *claim, const ObligationSolver *solver);
// For a goal that begins "exists": its variable becomes the new name, which equals the term.
const Argument *argument_use(Arena *arena, const Argument *argument, const char *name,
                             const Expr *term, const ObligationSolver *solver);
// Outside every block, takes the goal's premises as known and its "for all" variables as free.
// A plain claim needs no solver.
const Argument *argument_unfold(Arena *arena, const Argument *argument,
                                const ObligationSolver *solver);
const Argument *argument_reach(Arena *arena, const Argument *argument,
                               const ObligationSolver *solver);

// Opens a block: a case, or a supposition.
const Argument *argument_suppose(Arena *arena, const Argument *argument, const Expr *claim);
// Closes a block that has led to a contradiction.
const Argument *argument_refute(Arena *arena, const Argument *block,
                                const ObligationSolver *solver);
// Closes cases that were all opened on `outer`, and must cover everything. Each must show `claim`;
// or with NULL, must have reached its goal.
const Argument *argument_join(Arena *arena, const Argument *outer, const Arguments *cases,
                              const Expr *claim, const ObligationSolver *solver);

#endif

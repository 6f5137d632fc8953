// One thing to be shown. Trusted: whatever a solver asks of an obligation, only true facts are
// added to it, and it is met only when the kernel has agreed.
#ifndef TRUSTED_OBLIGATION_OBLIGATION_H
#define TRUSTED_OBLIGATION_OBLIGATION_H

#include "trusted/kernel/theorem.h"
#include "trusted/obligation/flatten.h"

// A claim that is known, in the user's terms. The list runs from the newest to the oldest.
typedef struct KnownClaim {
    const Expr *claim;
    Origin origin;
    StringList introduces; // names that exist only where this fact is known
    const struct KnownClaim *older;
    const struct KnownClaim *older_premise; // the nearest that was given or supposed
} KnownClaim;

const KnownClaim *newest_premise(const KnownClaim *facts); // NULL if there is none

// Why something must be shown. It changes the messages and nothing else.
typedef enum {
    DUTY_LINE,
    DUTY_ASSUMPTION,
    DUTY_GOAL,
    DUTY_MEANING,
    DUTY_INTEGER,
    DUTY_OBTAIN,
    DUTY_CASES_COVER,
    DUTY_BELOW_BASE,
    DUTY_REPLY_LEGAL,
    DUTY_REPLY_FITS,
    DUTY_REPLIES_COVER,
    DUTY_RULES_MEAN,
} Duty;

typedef struct {
    Duty duty;
    Timeframe stage;
    ExprList given;
    const KnownClaim *facts;
    const Expr *goal;
} Enquiry;

// An entry of a pool, where `exists` holds. Those of one row are different entries.
typedef struct {
    const Pool *pool;
    const Expr *value;
    const Expr *exists;
    size_t row;
} Sample;

typedef LIST(Sample) Samples;

typedef struct Obligation Obligation;

// Untrusted. The obligation lasts only for the call.
typedef struct {
    void (*attempt)(void *context, Obligation *obligation);
    void *context;
} ObligationSolver;

bool question_is_shown(const Enquiry *question, const ObligationSolver *solver);

const Enquiry *obligation_question(const Obligation *obligation);
const Flat *obligation_flat(const Obligation *obligation);
const Samples *obligation_samples(const Obligation *obligation);
const Expr *obligation_goal(const Obligation *obligation); // flat; NULL if it cannot be made so
bool obligation_is_met(const Obligation *obligation);      // every part of the goal is a fact

// Adds the goal of a theorem whose facts are among the obligation's own.
bool obligation_learn(Obligation *obligation, const Sequent *sequent, const Theorem *theorem);

// The rest add facts. Facts, totals and samples are named by their places in their lists.

// The next `count` of the question's facts, whose premises are there from the first. False if there
// were none left.
bool obligation_recall(Obligation *obligation, size_t count);

// A "for all", or a "there is no", with terms for its variables, the outermost first.
void obligation_instance(Obligation *obligation, size_t fact, const ExprList *terms);

// For a goal `not P` or `P implies Q`, supposes P: where P fails, the goal holds anyway.
void obligation_take_premises(Obligation *obligation);

// A sealed claim, with these terms for its variables; or with NULL, at values that would settle it.
void obligation_unseal(Obligation *obligation, size_t index, const ExprList *terms);

// Asks the question again for each value of one of the game's names, where `name >= low` and
// `name <= high` are facts.
bool obligation_cases(Obligation *obligation, const char *name, int64_t low, int64_t high,
                      const ObligationSolver *solver);

// A count is at most its pool's size; and a total is plain when the pool has one entry or none.
void obligation_bound_count(Obligation *obligation, size_t total);
void obligation_small_pool(Obligation *obligation, size_t total);

// A row of samples from among the entries that a count counts.
void obligation_pick(Obligation *obligation, size_t total, size_t length);
// Makes the count of all a pool's entries one of the totals.
void obligation_measure(Obligation *obligation, const Pool *pool);
// A count is not 0 if a sample is of its kind, and is not the whole pool if a sample is not.
void obligation_test(Obligation *obligation, size_t total, size_t sample);

// Where no move is legal, this kind cannot take these samples, one for each of its `take` names.
void obligation_no_move(Obligation *obligation, size_t rule, const size_t *samples);

// Carries a claim about a bag over from entries to a whole pool, by induction: the solver shows it
// of the empty bag, and that one more entry of the pool keeps it.
bool obligation_carry(Obligation *obligation, const Pool *pool, const Expr *claim,
                      const ObligationSolver *solver);

#endif

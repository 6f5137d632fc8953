// A certificate is plain data: steps that lead from the facts of a sequent, and the opposite of its
// goal, to a contradiction. Nothing in one is taken on trust.
#ifndef TRUSTED_KERNEL_CERTIFICATE_H
#define TRUSTED_KERNEL_CERTIFICATE_H

#include "trusted/kernel/term.h"
#include "trusted/kernel/theorem.h"

// Each comment reads "premises; terms: conclusion".
typedef enum {
    RULE_GIVEN,     // -; -: fact `number`, or one past the last, the opposite of the goal
    RULE_SUPPOSE,   // -; P: P, resting on P
    RULE_REFUTE,    // false; P: not P, no longer resting on P
    RULE_PART,      // an `and`; -: its part `number`
    RULE_ELIMINATE, // an `or`, and the opposites of some of its parts; -: the other parts
    RULE_COMBINE,   // comparisons with 0; a multiplier for each: the sum, compared with 0
    RULE_MULTIPLY,  // p >= 0, q >= 0; -: pq >= 0
    RULE_INSTANCE,  // forall k: P(k); t: P(t)
    RULE_OBTAIN,    // exists k: P(k); -: P(w), where w is the witness of P
    RULE_LAW,       // -; a, b, ...: law `number` of those integers
    RULE_UNFOLD,    // -; an `if`, a call, a sum, a product or a numerator: its definition
    RULE_REPLACE,   // -; P, s, t: s = t and P(s) imply P(t)
    RULE_LEAST,     // -; P, b, t: t >= b and P(t) imply P(w) and b <= w <= t, w being the least
    RULE_COUNT,
} Rule;

typedef enum {
    LAW_ORDER,
    LAW_SQUARE,
    LAW_NAME,
    LAW_ABS,
    LAW_MIN,
    LAW_MAX,
    LAW_DIVISION,
    LAW_DIVIDES,
    LAW_EVEN,
    LAW_ODD,
    LAW_BETWEEN,
    LAW_REMAINDER,
    LAW_PRIME,
    LAW_FERMAT,
    LAW_GCD,
    LAW_GCD_ZERO,
    LAW_EUCLID,
    LAW_BEZOUT,
    LAW_POWER_ZERO,
    LAW_POWER_NEXT,
    LAW_POWER_SUM,
    LAW_POWER_GROWTH,
    LAW_XOR,
    LAW_COUNT,
} Law;

typedef struct {
    Rule rule;
    size_t number;
    LIST(size_t) premises; // the positions of earlier steps
    TermList terms;        // from any store, or from none
} CertificateStep;

typedef LIST(CertificateStep) Certificate;

typedef struct {
    const Term *claim;
    TermList suppositions; // that the claim rests on
} Conclusion;

// A theorem in `arena`, if the last step is a contradiction that rests on no supposition; otherwise
// NULL. The theorem keeps no pointer to the sequent or the certificate.
const Theorem *kernel_check(Arena *arena, const Sequent *sequent, const Certificate *certificate);

// For telling a proof: what was proved, the steps, and what the kernel concluded from each.
const Sequent *theorem_sequent(const Theorem *theorem);
const Certificate *theorem_certificate(const Theorem *theorem);
const Conclusion *theorem_conclusion(const Theorem *theorem, size_t step);

#endif

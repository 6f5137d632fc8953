#include "trusted/kernel/verdict.h"

#include "trusted/terms/meaning.h"

Sequent verdict_meaning(Arena *arena, const Sequent *claim) {
    return (Sequent){.facts = claim->facts, .goal = meaning_condition(arena, claim->goal)};
}

Verdict verdict_from(Arena *arena, const Sequent *claim, const Theorem *of_meaning,
                     const Theorem *of_claim) {
    const Sequent meaning = verdict_meaning(arena, claim);
    const bool has_meaning =
        meaning.goal->kind == EXPR_TRUE || theorem_states(of_meaning, &meaning);
    return has_meaning && theorem_states(of_claim, claim) ? VERDICT_PROVED : VERDICT_UNKNOWN;
}

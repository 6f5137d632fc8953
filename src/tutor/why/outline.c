#include "tutor/why/outline.h"

#include <stdlib.h>

#include "logic/prover/algebra.h"

enum { SHORT_CASE = 5, PLAIN_CASE = 30 }; // steps

static const Term *claim_at(const CertificateOutline *outline, size_t step) {
    return theorem_conclusion(outline->theorem, step)->claim;
}

const CertificateStep *outline_origin(const CertificateOutline *outline, size_t step) {
    const CertificateStep *origin = &outline->steps[step];
    while (origin->rule == RULE_PART || origin->rule == RULE_ELIMINATE)
        origin = &outline->steps[origin->premises.items[0]];
    return origin;
}

static int ascending(const void *a, const void *b) {
    const size_t x = *(const size_t *)a;
    const size_t y = *(const size_t *)b;
    return (x > y) - (x < y);
}

// Walks back from a step. It stops at shown steps if it is looking for sources.
static Positions walk_back(CertificateOutline *outline, size_t start, bool for_sources) {
    const unsigned walk = ++outline->walks;
    Positions found = {0};
    Positions waiting = {0};
    LIST_PUSH(outline->arena, &waiting, start);
    while (waiting.count) {
        const size_t at = waiting.items[--waiting.count];
        const bool source = for_sources && at != start && outline->shown[at];
        if (source || !for_sources)
            LIST_PUSH(outline->arena, &found, at);
        for (size_t i = 0; !source && i < outline->steps[at].premises.count; i++) {
            const size_t premise = outline->steps[at].premises.items[i];
            if (outline->seen[premise] != walk)
                LIST_PUSH(outline->arena, &waiting, premise);
            outline->seen[premise] = walk;
        }
    }
    if (found.count > 1)
        qsort(found.items, found.count, sizeof(size_t), ascending);
    return found;
}

Positions outline_sources(CertificateOutline *outline, size_t step) {
    return walk_back(outline, step, true);
}

Positions outline_ancestors(CertificateOutline *outline, size_t step) {
    return walk_back(outline, step, false);
}

static bool is_general(Rule rule) {
    return rule == RULE_LAW || rule == RULE_UNFOLD || rule == RULE_REPLACE || rule == RULE_LEAST;
}

static bool is_law(const CertificateStep *step, Law law) {
    return step->rule == RULE_LAW && step->number == law;
}

// Whether a step only keeps track of which remainders are left to try.
static bool counts_cases(const CertificateOutline *outline, size_t at) {
    const CertificateStep *step = &outline->steps[at];
    bool counting = is_law(step, LAW_REMAINDER);
    for (size_t i = 0; i < step->premises.count && step->rule != RULE_REFUTE; i++) {
        const size_t premise = step->premises.items[i];
        if (outline->counting[premise])
            counting = true;
        else if (outline->steps[premise].rule != RULE_REFUTE &&
                 !is_law(&outline->steps[premise], LAW_ORDER))
            return false;
    }
    return counting;
}

static bool worth_showing(const CertificateOutline *outline, size_t at) {
    const CertificateStep *step = &outline->steps[at];
    const Term *claim = claim_at(outline, at);
    const CertificateStep *origin = outline_origin(outline, at);
    if (step->rule == RULE_SUPPOSE || step->rule == RULE_REFUTE || claim->count == 0)
        return true;
    if (claim->kind == TERM_AND || claim->kind == TERM_EXISTS ||
        (step->rule == RULE_PART && origin->rule == RULE_SUPPOSE))
        return false;
    if (outline->counting[at])
        return claim->kind == TERM_ZERO;
    return claim->kind != TERM_OR || !is_general(origin->rule);
}

// The steps that rest on what a case supposes, unless there are more than a few.
static Positions inside_of(const CertificateOutline *outline, size_t refutation, size_t most) {
    const Term *supposed = outline->steps[refutation].terms.items[0];
    Positions inside = {0};
    LIST_PUSH(outline->arena, &inside, refutation);
    for (size_t i = 0; i < inside.count; i++) {
        const CertificateStep *step = &outline->steps[inside.items[i]];
        if (inside.count > most)
            return (Positions){0};
        for (size_t j = 0; j < step->premises.count; j++)
            if (terms_contain(
                    &theorem_conclusion(outline->theorem, step->premises.items[j])->suppositions,
                    supposed))
                LIST_PUSH(outline->arena, &inside, step->premises.items[j]);
    }
    return inside;
}

// A case that only checks the condition of a definition, such as x >= y for |x - y|, is left out.
static void hide_if_routine(CertificateOutline *outline, size_t refutation) {
    const Positions inside = inside_of(outline, refutation, SHORT_CASE);
    for (size_t i = 1; i < inside.count; i++) {
        const Rule rule = outline->steps[inside.items[i]].rule;
        if (rule != RULE_COMBINE && rule != RULE_SUPPOSE && rule != RULE_PART &&
            !(rule == RULE_ELIMINATE && claim_at(outline, inside.items[i])->count == 0))
            return;
    }
    for (size_t i = 0; i < inside.count; i++)
        outline->shown[inside.items[i]] = false;
}

// One that only carries an induction over to the value in hand is told in a line.
static void shorten_if_plain(CertificateOutline *outline, size_t refutation) {
    const Positions inside = inside_of(outline, refutation, PLAIN_CASE);
    bool by_induction = false;
    for (size_t i = 1; i < inside.count; i++) {
        const Rule rule = outline->steps[inside.items[i]].rule;
        if (rule != RULE_SUPPOSE && rule != RULE_PART && rule != RULE_ELIMINATE)
            return;
        by_induction |= outline_origin(outline, inside.items[i])->rule == RULE_LEAST;
    }
    for (size_t i = 1; i < inside.count && by_induction; i++)
        outline->shown[inside.items[i]] = false;
}

static bool is_substitution(const CertificateOutline *outline, const CertificateStep *step) {
    for (size_t i = 1; step->rule == RULE_COMBINE && i < step->premises.count; i++)
        if (claim_at(outline, step->premises.items[i])->kind != TERM_ZERO)
            return false;
    return step->rule == RULE_COMBINE;
}

CertificateOutline outline_of(Arena *arena, const Theorem *theorem) {
    const Certificate *certificate = theorem_certificate(theorem);
    const size_t count = certificate->count;
    CertificateOutline outline = {
        .arena = arena, .theorem = theorem, .steps = certificate->items, .count = count};
    outline.shown = ARENA_ARRAY(arena, bool, count);
    outline.counting = ARENA_ARRAY(arena, bool, count);
    outline.seen = ARENA_ARRAY(arena, unsigned, count);

    // Whether a step is used other than to rule out a part, or to be substituted into once more.
    bool *has_own_use = ARENA_ARRAY(arena, bool, count);
    for (size_t at = 0; at < count; at++) {
        const CertificateStep *step = &outline.steps[at];
        outline.counting[at] = counts_cases(&outline, at);
        outline.shown[at] = worth_showing(&outline, at);
        for (size_t i = 0; i < step->premises.count; i++) {
            const size_t premise = step->premises.items[i];
            const bool rules_out = step->rule == RULE_ELIMINATE && i > 0 &&
                                   is_general(outline_origin(&outline, at)->rule) &&
                                   !outline.counting[at] && claim_at(&outline, at)->count > 0;
            const bool clashes =
                claim_at(&outline, at)->count == 0 && i > 0 && !outline.counting[at];
            if (step->rule == RULE_ELIMINATE &&
                (clashes || outline.steps[premise].rule == RULE_GIVEN))
                outline.shown[premise] = true;
            has_own_use[premise] |= outline.steps[premise].rule == RULE_REFUTE
                                        ? !rules_out
                                        : i > 0 || !is_substitution(&outline, step);
        }
    }
    for (size_t at = 0; at + 1 < count; at++) {
        if (outline.steps[at].rule == RULE_REFUTE)
            shorten_if_plain(&outline, at);
        if (!has_own_use[at] && outline.steps[at].rule == RULE_REFUTE &&
            outline.steps[at].terms.items[0]->kind != TERM_ZERO)
            hide_if_routine(&outline, at);
        if (!has_own_use[at] && is_substitution(&outline, &outline.steps[at]))
            outline.shown[at] = false;
    }
    return outline;
}

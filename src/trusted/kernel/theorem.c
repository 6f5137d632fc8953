// Checks a certificate from its first step to its last. This is the only maker of theorems.
#include "trusted/kernel/theorem.h"

#include <stdlib.h>

#include "trusted/kernel/normal.h"
#include "trusted/kernel/rules.h"

enum { KERNEL_BUDGET = 40000000, REMEMBERED = 1021 };

struct Theorem {
    Sequent sequent;
    Certificate certificate;
    Conclusion *lines;
};

// Certificates share terms heavily, so the latest copies are remembered.
typedef struct {
    const Term *foreign[REMEMBERED];
    const Term *own[REMEMBERED];
    unsigned depth;
} Copier;

// Builds a certificate's term afresh, believing nothing that it says about itself.
static const Term *copy_term(TermStore *store, const Term *foreign, unsigned binders,
                             void *context) {
    Copier *copier = context;
    if (!foreign || copier->depth > TERM_DEEPEST || foreign->count > KERNEL_BUDGET ||
        (foreign->count && !foreign->arg) || !store_spend(store, 1 + foreign->count))
        return store_fail(store);
    const size_t slot = (size_t)(foreign->hash % REMEMBERED);
    if (copier->foreign[slot] == foreign)
        return copier->own[slot];
    for (size_t i = 0; i < foreign->count && foreign->kind == TERM_POLY; i++)
        if (!foreign->coefficient || !foreign->coefficient[i])
            return store_fail(store);
    copier->depth++;
    const Term *own = term_rebuild(store, foreign, binders, copy_term, copier);
    copier->depth--;
    copier->foreign[slot] = foreign;
    copier->own[slot] = own;
    return own;
}

static void rest_on(TermStore *store, Conclusion *line, const Term *supposition) {
    store_spend(store, 1 + line->suppositions.count / 8);
    for (size_t i = 0; i < line->suppositions.count; i++)
        if (line->suppositions.items[i] == supposition)
            return;
    LIST_PUSH(store->arena, &line->suppositions, supposition);
}

static bool check_step(TermStore *store, Copier *copier, Theorem *theorem,
                       const CertificateStep *step) {
    Arena *arena = store->arena;
    const size_t position = theorem->certificate.count;
    Inference inference = {.rule = step->rule, .number = step->number};
    for (size_t i = 0; i < step->premises.count; i++) {
        if (step->premises.items[i] >= position)
            return false;
        LIST_PUSH(arena, &inference.premises, theorem->lines[step->premises.items[i]].claim);
    }
    for (size_t i = 0; i < step->terms.count; i++)
        LIST_PUSH(arena, &inference.terms, copy_term(store, step->terms.items[i], 0, copier));

    Conclusion *line = &theorem->lines[position];
    line->claim = rule_conclude(store, &theorem->sequent, &inference);
    if (!line->claim)
        return false;
    if (step->rule == RULE_SUPPOSE)
        rest_on(store, line, line->claim);
    const Term *refuted =
        step->rule == RULE_REFUTE && inference.terms.count == 1 ? inference.terms.items[0] : NULL;
    for (size_t i = 0; i < step->premises.count; i++) {
        const TermList *earlier = &theorem->lines[step->premises.items[i]].suppositions;
        for (size_t j = 0; j < earlier->count; j++)
            if (earlier->items[j] != refuted)
                rest_on(store, line, earlier->items[j]);
    }

    CertificateStep kept = *step;
    LIST_CLONE(arena, &kept.premises);
    kept.terms = inference.terms;
    LIST_PUSH(arena, &theorem->certificate, kept);
    return !store->failed;
}

const Theorem *kernel_check(Arena *arena, const Sequent *sequent, const Certificate *certificate) {
    Theorem *theorem = ARENA_NEW(arena, Theorem);
    for (size_t i = 0; i < sequent->facts.count; i++)
        LIST_PUSH(arena, &theorem->sequent.facts, expr_copy(arena, sequent->facts.items[i]));
    theorem->sequent.goal = expr_copy(arena, sequent->goal);
    theorem->lines = ARENA_ARRAY(arena, Conclusion, certificate->count);

    TermStore store;
    store_open(&store, arena, KERNEL_BUDGET);
    Copier *copier = heap_new(1, sizeof(Copier));
    bool sound = certificate->count > 0;
    for (size_t i = 0; sound && i < certificate->count; i++)
        sound = check_step(&store, copier, theorem, &certificate->items[i]);
    free(copier);
    store_close(&store);
    if (!sound)
        return NULL;
    const Conclusion *last = &theorem->lines[certificate->count - 1];
    return last->claim == store.falsity && last->suppositions.count == 0 ? theorem : NULL;
}

bool theorem_states(const Theorem *theorem, const Sequent *sequent) {
    if (!theorem || theorem->sequent.facts.count != sequent->facts.count)
        return false;
    for (size_t i = 0; i < sequent->facts.count; i++)
        if (!expr_same(theorem->sequent.facts.items[i], sequent->facts.items[i]))
            return false;
    return expr_same(theorem->sequent.goal, sequent->goal);
}

const Sequent *theorem_sequent(const Theorem *theorem) {
    return &theorem->sequent;
}

const Certificate *theorem_certificate(const Theorem *theorem) {
    return &theorem->certificate;
}

const Conclusion *theorem_conclusion(const Theorem *theorem, size_t step) {
    return &theorem->lines[step];
}

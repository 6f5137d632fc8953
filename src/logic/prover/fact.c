#include "logic/prover/fact.h"

static Derived *derive(Facts *facts, Rule rule, size_t number, FactList premises, TermList terms) {
    TermStore *store = &facts->store;
    Inference inference = {.rule = rule, .number = number, .terms = terms};
    inference.premises.items = ARENA_ARRAY(store->arena, const Term *, premises.count);
    Derived *fact = ARENA_NEW(store->arena, Derived);
    *fact = (Derived){.rule = rule, .number = number, .premises = premises, .terms = terms};
    LIST_CLONE(store->arena, &fact->premises);
    LIST_CLONE(store->arena, &fact->terms);
    for (size_t i = 0; i < premises.count; i++) {
        inference.premises.items[inference.premises.count++] = premises.items[i]->claim;
        for (size_t word = 0; word < COUNT_OF(fact->rests_on); word++)
            fact->rests_on[word] |= premises.items[i]->rests_on[word];
    }
    store_spend(store, 12);
    const Term *claim = rule_conclude(store, facts->sequent, &inference);
    fact->claim = claim ? claim : store->truth;
    fact->id = facts->count++;
    return fact;
}

const Derived *fact_derive(Facts *facts, Rule rule, size_t number, FactList premises,
                           TermList terms) {
    return derive(facts, rule, number, premises, terms);
}

const Derived *fact_axiom(Facts *facts, Rule rule, TermList terms) {
    return derive(facts, rule, 0, (FactList){0}, terms);
}

const Derived *fact_law(Facts *facts, Law law, TermList values) {
    return derive(facts, RULE_LAW, law, (FactList){0}, values);
}

const Derived *fact_part(Facts *facts, const Derived *conjunction, size_t position) {
    return derive(facts, RULE_PART, position, FROM(conjunction), (TermList){0});
}

const Derived *fact_obtain(Facts *facts, const Derived *existence) {
    return derive(facts, RULE_OBTAIN, 0, FROM(existence), (TermList){0});
}

const Derived *fact_instance(Facts *facts, const Derived *universal, const Term *value) {
    return derive(facts, RULE_INSTANCE, 0, FROM(universal), WITH(value));
}

const Derived *fact_eliminate(Facts *facts, FactList premises) {
    return derive(facts, RULE_ELIMINATE, 0, premises, (TermList){0});
}

const Derived *fact_combine(Facts *facts, FactList premises, TermList multipliers) {
    return derive(facts, RULE_COMBINE, 0, premises, multipliers);
}

void fact_add_parts(Facts *facts, Arena *arena, const Derived *fact, FactList *parts) {
    if (fact->claim->kind == TERM_EXISTS)
        fact_add_parts(facts, arena, fact_obtain(facts, fact), parts);
    else if (fact->claim->kind != TERM_AND)
        LIST_PUSH(arena, parts, fact);
    for (size_t i = 0; fact->claim->kind == TERM_AND && i < fact->claim->count; i++)
        fact_add_parts(facts, arena, fact_part(facts, fact, i), parts);
}

const Derived *fact_replace(Facts *facts, const Derived *fact, const Term *atom, const Term *value,
                            const Derived *equation) {
    TermStore *store = &facts->store;
    const Term *body = term_abstract(store, fact->claim, atom);
    const Derived *swap = fact_axiom(facts, RULE_REPLACE, WITH(body, poly_of(store, atom), value));
    return fact_eliminate(facts, FROM(swap, equation, fact));
}

static uint64_t bit_for(unsigned level) {
    return (uint64_t)1 << (level % 64);
}

const Derived *fact_suppose(Facts *facts, const Term *claim, unsigned level) {
    Derived *fact = derive(facts, RULE_SUPPOSE, 0, (FactList){0}, WITH(claim));
    fact->rests_on[level / 64] |= bit_for(level);
    return fact;
}

bool fact_rests_on(const Derived *fact, unsigned level) {
    return (fact->rests_on[level / 64] & bit_for(level)) != 0;
}

const Derived *fact_refute(Facts *facts, const Term *claim, unsigned level,
                           const Derived *contradiction) {
    Derived *fact = derive(facts, RULE_REFUTE, 0, FROM(contradiction), WITH(claim));
    fact->rests_on[level / 64] &= ~bit_for(level);
    return fact;
}

bool fact_is_about_signs(const Derived *fact) {
    const Derived *law = fact->rule == RULE_PART ? fact->premises.items[0] : fact;
    return law->rule == RULE_LAW &&
           (law->number == LAW_ABS || law->number == LAW_MIN || law->number == LAW_MAX);
}

const Term *fact_poly(const Derived *comparison) {
    return comparison->claim->arg[0];
}

// A fact is younger than its premises, so the order of birth is an order for the steps.
Certificate fact_certificate(Facts *facts, const Derived *contradiction) {
    Arena *arena = facts->store.arena;
    const size_t count = contradiction->id + 1;
    const Derived **needed = ARENA_ARRAY(arena, const Derived *, count);
    needed[contradiction->id] = contradiction;
    for (size_t id = count; id-- > 0;)
        for (size_t i = 0; needed[id] && i < needed[id]->premises.count; i++)
            needed[needed[id]->premises.items[i]->id] = needed[id]->premises.items[i];

    Certificate certificate = {0};
    size_t *position = ARENA_ARRAY(arena, size_t, count);
    for (size_t id = 0; id < count; id++) {
        const Derived *fact = needed[id];
        if (!fact)
            continue;
        CertificateStep step = {.rule = fact->rule, .number = fact->number, .terms = fact->terms};
        for (size_t i = 0; i < fact->premises.count; i++)
            LIST_PUSH(arena, &step.premises, position[fact->premises.items[i]->id]);
        position[id] = certificate.count;
        LIST_PUSH(arena, &certificate, step);
    }
    return certificate;
}

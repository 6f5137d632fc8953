// A fact is a claim with the step that gives it. The search derives many; the certificate is made
// of those that its last contradiction needs. All live in the store's arena.
#ifndef PROVER_FACT_H
#define PROVER_FACT_H

#include "kernel/rules.h"
#include "prover/algebra.h"

enum { FACT_LEVELS = 256 }; // how many suppositions can be open at once

typedef struct Fact Fact;
typedef LIST(const Fact *) FactList;

struct Fact {
    const Term *claim;
    Rule rule;
    size_t number;
    FactList premises;
    TermList terms;
    uint64_t rests_on[FACT_LEVELS / 64]; // a bit for each open supposition that it needs
    size_t id;
};

typedef struct {
    Store store;
    const Sequent *sequent;
    size_t count;
} Facts;

// A step that does not apply gives the fact `true`, which leads nowhere.
const Fact *fact_derive(Facts *facts, Rule rule, size_t number, FactList premises, TermList terms);
#define LIST_OF(List, Type, ...)                                                                   \
    (List) {                                                                                       \
        .items = (Type[]){__VA_ARGS__}, .count = sizeof((Type[]){__VA_ARGS__}) / sizeof(Type)      \
    }
#define FROM(...) LIST_OF(FactList, const Fact *, __VA_ARGS__)
#define WITH(...) LIST_OF(TermList, const Term *, __VA_ARGS__)

const Fact *fact_axiom(Facts *facts, Rule rule, TermList terms);
const Fact *fact_law(Facts *facts, Law law, TermList values);
const Fact *fact_part(Facts *facts, const Fact *conjunction, size_t position);
const Fact *fact_obtain(Facts *facts, const Fact *existence);
const Fact *fact_instance(Facts *facts, const Fact *universal, const Term *value);
const Fact *fact_eliminate(Facts *facts, FactList premises);
const Fact *fact_combine(Facts *facts, FactList premises, TermList multipliers);

const Fact *fact_suppose(Facts *facts, const Term *claim, unsigned level);
bool fact_rests_on(const Fact *fact, unsigned level);
const Fact *fact_refute(Facts *facts, const Term *claim, unsigned level, const Fact *contradiction);

// Whether it is the law of abs, min or max, or a part of one.
bool fact_is_about_signs(const Fact *fact);

// What a comparison compares with 0.
const Term *fact_poly(const Fact *comparison);

Certificate fact_certificate(Facts *facts, const Fact *contradiction);

#endif

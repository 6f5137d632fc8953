// A fact is a claim with the step that gives it. The search derives many; the certificate is made
// of those that its last contradiction needs. All live in the store's arena.
#ifndef LOGIC_PROVER_FACT_H
#define LOGIC_PROVER_FACT_H

#include "logic/prover/algebra.h"
#include "trusted/kernel/rules.h"

enum { FACT_LEVELS = 256 }; // how many suppositions can be open at once

typedef struct Derived Derived;
typedef LIST(const Derived *) FactList;

struct Derived {
    const Term *claim;
    Rule rule;
    size_t number;
    FactList premises;
    TermList terms;
    uint64_t rests_on[FACT_LEVELS / 64]; // a bit for each open supposition that it needs
    size_t id;
};

typedef struct {
    TermStore store;
    const Sequent *sequent;
    size_t count;
} Facts;

// A step that does not apply gives the fact `true`, which leads nowhere.
const Derived *fact_derive(Facts *facts, Rule rule, size_t number, FactList premises,
                           TermList terms);
#define LIST_OF(List, Type, ...)                                                                   \
    (List) {                                                                                       \
        .items = (Type[]){__VA_ARGS__}, .count = sizeof((Type[]){__VA_ARGS__}) / sizeof(Type)      \
    }
#define FROM(...) LIST_OF(FactList, const Derived *, __VA_ARGS__)
#define WITH(...) LIST_OF(TermList, const Term *, __VA_ARGS__)

const Derived *fact_axiom(Facts *facts, Rule rule, TermList terms);
const Derived *fact_law(Facts *facts, Law law, TermList values);
const Derived *fact_part(Facts *facts, const Derived *conjunction, size_t position);
const Derived *fact_obtain(Facts *facts, const Derived *existence);
const Derived *fact_instance(Facts *facts, const Derived *universal, const Term *value);
const Derived *fact_eliminate(Facts *facts, FactList premises);
const Derived *fact_combine(Facts *facts, FactList premises, TermList multipliers);

// Adds the parts of an `and`, and of what an `exists` says of its witness.
void fact_add_parts(Facts *facts, Arena *arena, const Derived *fact, FactList *parts);
// A fact that is no `and`, with the value for the atom that the equation makes equal to it.
const Derived *fact_replace(Facts *facts, const Derived *fact, const Term *atom, const Term *value,
                            const Derived *equation);

const Derived *fact_suppose(Facts *facts, const Term *claim, unsigned level);
bool fact_rests_on(const Derived *fact, unsigned level);
const Derived *fact_refute(Facts *facts, const Term *claim, unsigned level,
                           const Derived *contradiction);

// Whether it is the law of abs, min or max, or a part of one.
bool fact_is_about_signs(const Derived *fact);

// What a comparison compares with 0.
const Term *fact_poly(const Derived *comparison);

Certificate fact_certificate(Facts *facts, const Derived *contradiction);

#endif

// Equal arguments give equal values. This carries what is known of n over to 2^n, gcd(n, m) and
// `n is prime`, which the rest of the search takes as unknowns of their own.
#include "logic/prover/relations.h"
#include "logic/prover/tactics.h"

enum { MOST_ARGUMENTS = 4 };

// Whether its definition alone ties an atom to its arguments.
static bool is_defined(const SearchBranch *branch, const Term *term) {
    switch (term->kind) {
    case TERM_ABS:
    case TERM_MIN:
    case TERM_MAX: return (branch->search->methods & METHOD_SIGNS) != 0;
    case TERM_DIV:
    case TERM_MOD: return poly_value(term->arg[1]) != NULL;
    case TERM_DIVIDES:
    case TERM_NOT_DIVIDES: return poly_value(term->arg[0]) != NULL;
    default: return atom_is_variable(term) || term->kind == TERM_IF;
    }
}

// `changed` has the variable of a body in one place. Learns that, if the two values for it are
// equal, then it makes no difference.
static bool learn_swap(SearchBranch *branch, const Term *changed, const Term *from,
                       const Term *to) {
    TermStore *store = branch->store;
    const Term *body = changed;
    if (!term_is_claim(changed))
        body = claim_equal(store, changed, term_at(store, changed, from));
    return branch_learn(branch, fact_axiom(branch->facts, RULE_REPLACE, WITH(body, from, to)));
}

bool learn_equal_arguments(SearchBranch *branch, const Term *term, const Term *const *wanted) {
    const Term *args[MOST_ARGUMENTS] = {0};
    for (size_t i = 0; i < term->count; i++)
        args[i] = term->arg[i];
    bool learnt = false;
    for (size_t i = 0; i < term->count; i++) {
        if (wanted[i] == term->arg[i])
            continue;
        args[i] = term_bound(branch->store, 0);
        const Term *changed = term_like(branch->store, term, args);
        learnt |= learn_swap(branch, changed, term->arg[i], wanted[i]);
        args[i] = wanted[i];
    }
    return learnt;
}

// A body may speak of names that have since been given values.
static bool work_out_body(SearchBranch *branch, const Term *range) {
    TermStore *store = branch->store;
    TermList atoms = {0};
    term_atoms(branch->scratch, range->arg[2], &atoms);
    for (size_t i = 0; i < atoms.count; i++) {
        const Term *from = poly_of(store, atoms.items[i]);
        const Term *to = relations_reduce(branch, from);
        if (poly_value(to) &&
            learn_swap(branch, term_abstract(store, poly_of(store, range), atoms.items[i]), from,
                       to))
            return true;
    }
    return false;
}

// Puts numbers for the arguments that are known to be numbers.
static bool work_out(SearchBranch *branch, const Term *term) {
    TermStore *store = branch->store;
    const Term *wanted[MOST_ARGUMENTS] = {0};
    for (size_t i = 0; i < term->count; i++) {
        const Term *reduced = relations_reduce(branch, term->arg[i]);
        wanted[i] = poly_is_numeric(reduced) && !term_binds(term->kind, i) ? reduced : term->arg[i];
    }
    if (atom_is_range(term)) {
        const Term *width =
            relations_reduce(branch, poly_subtract(store, term->arg[1], term->arg[0]));
        if (poly_value(width))
            wanted[1] = poly_add(store, wanted[0], width);
    }
    return learn_equal_arguments(branch, term, wanted) ||
           (atom_is_range(term) && work_out_body(branch, term));
}

typedef const Term *Measure(SearchBranch *branch, const Term *poly);

static bool same_by(Measure *measure, SearchBranch *branch, const Term *a,
                    const Term *const *args) {
    for (size_t i = 0; i < a->count; i++)
        if (a->arg[i] != args[i] &&
            (term_binds(a->kind, i) || measure(branch, a->arg[i]) != measure(branch, args[i])))
            return false;
    return true;
}

static bool reconcile(Measure *measure, SearchBranch *branch, const Term *a, const Term *b) {
    if (term_is_claim(a) ? claim_not(branch->store, a)->kind != b->kind
                         : a->kind != b->kind || a->function != b->function ||
                               model_atom_value(branch, a) == model_atom_value(branch, b))
        return false;
    if (same_by(measure, branch, a, b->arg))
        return learn_equal_arguments(branch, a, b->arg);
    const bool commutes =
        a->kind == TERM_GCD || a->kind == TERM_XOR || a->kind == TERM_MIN || a->kind == TERM_MAX;
    const Term *swapped[MOST_ARGUMENTS] = {b->arg[b->count - 1], b->arg[0]};
    return commutes && same_by(measure, branch, a, swapped) &&
           learn_equal_arguments(branch, a, swapped);
}

static TacticResult equate(Measure *measure, SearchBranch *branch) {
    TermList terms = {0};
    for (size_t i = 0; i < branch->atoms.count + branch->predicates.count; i++)
        if (!is_defined(branch, branch_term(branch, i)))
            LIST_PUSH(branch->scratch, &terms, branch_term(branch, i));

    TacticResult result = {0};
    for (size_t i = 0; i < terms.count; i++)
        result.made |= work_out(branch, terms.items[i]);
    for (size_t i = 0; i < terms.count && !result.made && store_spend(branch->store, i); i++)
        for (size_t j = 0; j < i && !result.made; j++)
            result.made = reconcile(measure, branch, terms.items[i], terms.items[j]);
    return result;
}

TacticResult equate_like_terms(SearchBranch *branch) {
    return equate(relations_reduce, branch);
}

TacticResult compare_like_terms(SearchBranch *branch) {
    return equate(model_value, branch);
}

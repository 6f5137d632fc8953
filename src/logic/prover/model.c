#include "logic/prover/model.h"

#include "logic/prover/relations.h"
#include "logic/prover/simplex.h"

enum { LARGEST_TRIED = 300 }; // an exponent, or the width of a sum
enum { LARGEST_CALLED = 24 };

// If multiplying out the atoms' values breaks nothing, that is the better model.
static void prefer_true_products(SearchBranch *branch) {
    bool has_products = false;
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Derived *relation = branch->relations.items[i];
        if (poly_degree(fact_poly(relation)) < 2)
            continue;
        if (model_breaks(branch, relation))
            return;
        has_products = true;
    }
    if (!has_products)
        return;
    const unsigned old_stamp = branch->model_stamp;
    branch->model_stamp = ++branch->search->clock;
    branch->model_multiplies = true;
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Term *poly = fact_poly(branch->relations.items[i]);
        for (size_t j = 0; j < poly->count; j++)
            for (size_t k = 0; k < poly->arg[j]->count; k++) {
                Note *note =
                    search_note(branch->search, monomial_of(branch->store, poly->arg[j]->arg[k]));
                if (note->value_stamp == old_stamp)
                    note->value_stamp = branch->model_stamp;
            }
    }
}

void model_build(SearchBranch *branch) {
    branch->model_stamp = ++branch->search->clock;
    branch->model_doubtful = branch->model_multiplies = false;
    branch->fractional = (TermList){0};
    branch->linear_view = (FactList){0};
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Derived *relation = branch->relations.items[i];
        if (relation->claim->kind == TERM_ZERO)
            continue;
        relation = relations_lower(branch, relation);
        if (relation->claim == branch->store->falsity) {
            branch->contradiction = relation;
            return;
        }
        if (relation->claim->kind == TERM_NONNEGATIVE)
            LIST_PUSH(branch->scratch, &branch->linear_view, relation);
    }
    branch->contradiction = simplex_solve(branch, &branch->linear_view);
    if (!branch->contradiction && branch->fractional.count == 0)
        prefer_true_products(branch);
}

static bool too_costly(TermStore *store, const Term *term, const Term *const *values) {
    for (size_t i = 0; term->kind == TERM_CALL && i < term->count; i++)
        if (mpz_cmpabs_ui(poly_constant(values[i]), LARGEST_CALLED / term->count) > 0)
            return true;
    if (!atom_is_recurrence(term))
        return false;
    const Term *size =
        term->kind == TERM_POWER ? values[1] : poly_subtract(store, values[1], values[0]);
    return integer_compare(poly_constant(size), LARGEST_TRIED) > 0 ||
           (term->kind == TERM_POWER && integer_words(poly_constant(values[0])) > 1);
}

// What an atom or predicate comes to at the values of its arguments; NULL if that is not plain.
static const Term *worked_out(SearchBranch *branch, const Term *term) {
    TermStore *store = branch->store;
    if (term->kind == TERM_IF) {
        const ModelTruth truth = model_truth(branch, term->arg[0]);
        return truth == TRUTH_MAYBE ? NULL
                                    : model_value(branch, term->arg[truth == TRUTH_YES ? 1 : 2]);
    }
    const Term *values[4] = {store->zero, store->zero};
    for (size_t i = 0; i < term->count; i++)
        values[i] = term_binds(term->kind, i) ? term->arg[i] : model_value(branch, term->arg[i]);
    if (too_costly(store, term, values))
        return NULL;
    const Term *result = term_like(store, term, values);
    const bool plain = term_is_claim(result) ? result->count == 0 : poly_value(result) != NULL;
    return plain ? result : NULL;
}

// An equation that could not be solved still gives the value of its leading monomial.
static const Term *value_from_equation(SearchBranch *branch, const Term *monomial) {
    TermStore *store = branch->store;
    for (size_t i = 0; i < branch->relations.count && monomial->count > 1; i++) {
        const Term *claim = branch->relations.items[i]->claim;
        const Term *zero = claim->arg[0];
        const Term *times =
            claim->kind == TERM_ZERO ? monomial_divide(store, monomial, zero->arg[0]) : NULL;
        if (!times)
            continue;
        const Term *rest = poly_subtract(store, poly_part(store, zero, 0), zero);
        const Term *value = model_value(branch, poly_multiply(store, rest, poly_of(store, times)));
        return poly_divide_down(store, value, zero->coefficient[0]);
    }
    return NULL;
}

static const Term *product_of_atoms(SearchBranch *branch, const Term *monomial) {
    const Term *product = branch->store->one;
    for (size_t i = 0; i < monomial->count; i++)
        product = poly_multiply(branch->store, product, model_atom_value(branch, monomial->arg[i]));
    return product;
}

static const Term *find_value(SearchBranch *branch, const Term *monomial) {
    TermStore *store = branch->store;
    const Term *poly = poly_of(store, monomial);
    const Term *reduced = relations_reduce(branch, poly);
    if (reduced != poly)
        return model_value(branch, reduced);
    if (monomial->count != 1) {
        const Term *value = branch->model_multiplies ? NULL : value_from_equation(branch, monomial);
        return value ? value : product_of_atoms(branch, monomial);
    }
    const Term *atom = monomial->arg[0];
    if (atom_is_variable(atom) || branch_has_mark(branch, atom, MARK_ACTIVE))
        return store->zero;
    const Term *value = worked_out(branch, atom);
    branch->model_doubtful |= !value;
    return value ? value : store->zero;
}

static const Term *monomial_value(SearchBranch *branch, const Term *monomial) {
    Note *note = search_note(branch->search, monomial);
    if (note->value_stamp != branch->model_stamp) {
        note->value = branch->store->zero;
        note->value_stamp = branch->model_stamp;
        if (!branch->store->failed)
            note->value = find_value(branch, monomial);
    }
    return note->value;
}

static const Term *add_up(SearchBranch *branch, const Term *poly, bool multiply_out) {
    if (poly_value(poly))
        return poly;
    mpz_t sum;
    mpz_init(sum);
    for (size_t i = 0; i < poly->count; i++) {
        const Term *monomial = poly->arg[i];
        const Term *value = multiply_out && monomial->count > 1 ? product_of_atoms(branch, monomial)
                                                                : monomial_value(branch, monomial);
        mpz_addmul(sum, poly->coefficient[i], poly_constant(value));
        store_spend(branch->store, 2 + integer_words(sum));
    }
    const Term *value = poly_integer(branch->store, sum);
    mpz_clear(sum);
    return value;
}

const Term *model_value(SearchBranch *branch, const Term *poly) {
    return add_up(branch, poly, false);
}

// Multiplies out the values of the atoms in each monomial.
static const Term *model_true_value(SearchBranch *branch, const Term *poly) {
    return add_up(branch, poly, true);
}

const Term *model_atom_value(SearchBranch *branch, const Term *atom) {
    return monomial_value(branch, monomial_of(branch->store, atom));
}

static bool compares(TermKind kind, const Term *value) {
    const int sign = mpz_sgn(poly_constant(value));
    return kind == TERM_NONNEGATIVE ? sign >= 0 : (sign == 0) == (kind == TERM_ZERO);
}

static ModelTruth junction_truth(SearchBranch *branch, const Term *claim) {
    const ModelTruth deciding = claim->kind == TERM_OR ? TRUTH_YES : TRUTH_NO;
    ModelTruth truth = claim->kind == TERM_OR ? TRUTH_NO : TRUTH_YES;
    for (size_t i = 0; i < claim->count && truth != deciding; i++) {
        const ModelTruth part = model_truth(branch, claim->arg[i]);
        if (part == deciding || part == TRUTH_MAYBE)
            truth = part;
    }
    return truth;
}

ModelTruth model_truth(SearchBranch *branch, const Term *claim) {
    if (!store_spend(branch->store, 2))
        return TRUTH_MAYBE;
    if (claim->kind == TERM_AND || claim->kind == TERM_OR)
        return junction_truth(branch, claim);
    if (claim->loose)
        return TRUTH_MAYBE;
    if (claim_is_comparison(claim))
        return compares(claim->kind, model_value(branch, claim->arg[0])) ? TRUTH_YES : TRUTH_NO;
    if (branch_fact(branch, claim))
        return TRUTH_YES;
    if (branch_fact(branch, claim_not(branch->store, claim)))
        return TRUTH_NO;
    const Term *verdict = claim_is_predicate(claim) ? worked_out(branch, claim) : NULL;
    if (!verdict)
        return TRUTH_MAYBE;
    return verdict == branch->store->truth ? TRUTH_YES : TRUTH_NO;
}

bool model_breaks(SearchBranch *branch, const Derived *relation) {
    return !compares(relation->claim->kind, model_true_value(branch, fact_poly(relation)));
}

// Whether a polynomial's value is what its atoms make it.
static bool is_faithful(SearchBranch *branch, const Term *poly) {
    return poly_degree(poly) < 2 || model_value(branch, poly) == model_true_value(branch, poly);
}

static bool claim_is_faithful(SearchBranch *branch, const Term *claim) {
    if (claim->kind == TERM_POLY)
        return is_faithful(branch, claim);
    for (size_t i = 0; i < claim->count && !term_binds(claim->kind, i); i++)
        if (!store_spend(branch->store, 1) || !claim_is_faithful(branch, claim->arg[i]))
            return false;
    return true;
}

bool model_misjudges(SearchBranch *branch, const Term *term) {
    if (atom_is_variable(term) || term->kind == TERM_UNDEFINED)
        return false;
    const Term *value = term_is_claim(term) ? branch->store->truth : model_atom_value(branch, term);
    return worked_out(branch, term) != value || !claim_is_faithful(branch, term);
}

bool model_is_exact(SearchBranch *branch) {
    bool exact = branch->fractional.count == 0;
    for (size_t i = 0; exact && i < branch->relations.count; i++)
        exact = !model_breaks(branch, branch->relations.items[i]);
    for (size_t i = 0; exact && i < branch->atoms.count; i++) {
        const Term *atom = branch->atoms.items[i];
        exact = is_faithful(branch, relations_reduce(branch, poly_of(branch->store, atom))) &&
                !model_misjudges(branch, atom);
    }
    for (size_t i = 0; exact && i < branch->predicates.count; i++)
        exact = !model_misjudges(branch, branch->predicates.items[i]->claim);
    for (size_t i = 0; exact && i < branch->clauses.count; i++)
        exact = model_truth(branch, branch->clauses.items[i]->claim) == TRUTH_YES &&
                claim_is_faithful(branch, branch->clauses.items[i]->claim);
    return exact && !branch->model_doubtful;
}

const Binding *model_names(SearchBranch *branch) {
    const Binding *names = NULL;
    for (size_t i = 0; i < branch->atoms.count; i++) {
        const Term *atom = branch->atoms.items[i];
        if (atom->kind != TERM_NAME)
            continue;
        const Term *reduced = relations_reduce(branch, poly_of(branch->store, atom));
        names = binding_add(branch->store->arena, names, atom->name,
                            poly_constant(model_true_value(branch, reduced)));
    }
    return names;
}

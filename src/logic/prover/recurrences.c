// Powers, sums and products with an end that is not a number. Each is defined by the one before it.
#include "logic/prover/induction.h"
#include "logic/prover/relations.h"
#include "logic/prover/tactics.h"

enum { LONGEST_CHAIN = 12, HIGHEST_SUMMED_DEGREE = 10 };

// The same power or range with another exponent or upper end.
static const Term *ending_at(TermStore *store, const Term *atom, const Term *end) {
    const Term *args[] = {atom->arg[0], end, atom->arg[atom->count - 1 - (atom->count == 4)],
                          atom->arg[atom->count - 1]};
    return term_make(store, atom->kind, atom->count, args);
}

static void mark_derived(SearchBranch *branch, const Term *value) {
    const Term *atom = poly_atom(value);
    if (atom && !branch_has_mark(branch, atom, MARK_ACTIVE))
        branch_mark(branch, atom, MARK_DERIVED);
}

static bool unfold(SearchBranch *branch, const Term *atom) {
    TermStore *store = branch->store;
    branch_mark(branch, atom, MARK_UNFOLDED);
    mark_derived(branch, ending_at(store, atom, poly_plus(store, atom->arg[1], -1)));
    if (atom->kind == TERM_POWER)
        return branch_learn(
            branch, fact_law(branch->facts, LAW_POWER_NEXT, WITH(atom->arg[0], atom->arg[1])));
    return branch_learn(branch, fact_axiom(branch->facts, RULE_UNFOLD, WITH(poly_of(store, atom))));
}

// Writes the `high` one in terms of the `low` one.
static bool bridge(SearchBranch *branch, const Term *high, const Term *low, bool only_near) {
    TermStore *store = branch->store;
    const Term *gap = poly_subtract(store, high->arg[1], low->arg[1]);
    int64_t steps = 0;
    const bool near = poly_small(relations_reduce(branch, gap), &steps);
    if (near != only_near || (near && steps <= 0))
        return false;
    if (high->kind == TERM_POWER) {
        mark_derived(branch, ending_at(store, high, gap));
        return branch_learn(
            branch, fact_law(branch->facts, LAW_POWER_SUM, WITH(low->arg[0], low->arg[1], gap)));
    }
    bool learnt = false;
    for (int64_t i = 0; i < steps && steps <= LONGEST_CHAIN; i++) {
        const Term *link = poly_atom(ending_at(store, high, poly_plus(store, high->arg[1], -i)));
        learnt |= link && link->kind == high->kind && unfold(branch, link);
    }
    return learnt;
}

static bool same_recurrence(const Term *a, const Term *b) {
    for (size_t i = 0; a->kind == b->kind && i < a->count; i++)
        if (i != 1 && a->arg[i] != b->arg[i])
            return false;
    return a->kind == b->kind && a != b;
}

// Ties together those that are a known number of steps apart.
TacticResult relate_recurrences(SearchBranch *branch) {
    TacticResult result = {0};
    const TermList *atoms = &branch->atoms;
    for (size_t i = 0; i < atoms->count; i++) {
        const Term *atom = atoms->items[i];
        if (!atom_is_recurrence(atom) || !branch_mark(branch, atom, MARK_RELATED))
            continue;
        for (size_t j = 0; j < i; j++)
            if (same_recurrence(atom, atoms->items[j]))
                result.made |= bridge(branch, atom, atoms->items[j], true) ||
                               bridge(branch, atoms->items[j], atom, true);
    }
    return result;
}

static bool is_original(const SearchBranch *branch, const Term *atom) {
    return atom_is_recurrence(atom) && !branch_has_mark(branch, atom, MARK_DERIVED);
}

TacticResult unfold_recurrences(SearchBranch *branch) {
    TacticResult result = {0};
    const TermList *atoms = &branch->atoms;
    for (size_t i = 0; i < atoms->count && !result.made; i++)
        for (size_t j = 0; j < atoms->count && is_original(branch, atoms->items[i]); j++)
            if (same_recurrence(atoms->items[i], atoms->items[j]) &&
                is_original(branch, atoms->items[j]) && !result.made)
                result.made = bridge(branch, atoms->items[i], atoms->items[j], false);
    for (size_t i = 0; i < atoms->count && !result.made; i++)
        if (is_original(branch, atoms->items[i]) &&
            !branch_has_mark(branch, atoms->items[i], MARK_UNFOLDED))
            result.made = unfold(branch, atoms->items[i]);
    return result;
}

// From n >= 20 it follows that 3^n is 3^20 times a power of 3.
TacticResult take_out_powers(SearchBranch *branch) {
    TermStore *store = branch->store;
    TacticResult result = {0};
    for (size_t i = 0; i < branch->atoms.count && branch->search->last_resort; i++) {
        const Term *atom = branch->atoms.items[i];
        if (atom->kind != TERM_POWER || !is_original(branch, atom) || !poly_value(atom->arg[0]))
            continue;
        for (size_t j = 0; j < branch->relations.count; j++) {
            const Term *claim = branch->relations.items[j]->claim;
            const Term *least =
                poly_subtract(store, relations_reduce(branch, atom->arg[1]), claim->arg[0]);
            if (claim->kind != TERM_NONNEGATIVE || !poly_value(least) ||
                mpz_sgn(poly_value(least)) <= 0 || !branch_mark(branch, atom, MARK_FACTORED))
                continue;
            const Term *rest = poly_subtract(store, atom->arg[1], least);
            mark_derived(branch, ending_at(store, atom, rest));
            result.made |= branch_learn(
                branch, fact_law(branch->facts, LAW_POWER_SUM, WITH(atom->arg[0], least, rest)));
        }
    }
    return result;
}

// Of two powers with one exponent, the one with the larger base is the larger.
TacticResult compare_powers(SearchBranch *branch) {
    TermStore *store = branch->store;
    const TermList *atoms = &branch->atoms;
    for (size_t i = 0; i < atoms->count && branch->search->last_resort && branch->may_use_lemmas;
         i++)
        for (size_t j = 0; j < atoms->count && atoms->items[i]->kind == TERM_POWER; j++) {
            const Term *low = atoms->items[i];
            const Term *high = atoms->items[j];
            if (high->kind != TERM_POWER || high->arg[1] != low->arg[1] ||
                !branch_denies(branch, claim_at_most(store, high->arg[0], low->arg[0])))
                continue;
            const Term *k = term_bound(store, 0);
            const Term *body = claim_implies(
                store,
                TERM(store, TERM_AND, claim_at_most(store, store->one, low->arg[0]),
                     claim_at_most(store, low->arg[0], high->arg[0])),
                claim_at_most(store, ending_at(store, low, k), ending_at(store, high, k)));
            if (!branch_mark(branch, term_at(store, body, low->arg[1]), MARK_LEMMA))
                continue;
            branch_learn(branch, induction_lemma(branch, body, store->zero, low->arg[1]));
            return (TacticResult){.made = true};
        }
    return (TacticResult){0};
}

// Finds G and a number `scale` with G(k) - G(k - 1) = scale * body(k). G is a body too.
static const Term *antidifference(TermStore *store, const Term *body, const Term **scale) {
    const Term *k = term_name(store, "");
    const Term *variable = poly_atom(k);
    const Term *left = term_at(store, body, k);
    const Term *total = store->zero;
    *scale = store->one;
    for (int round = 0; round <= HIGHEST_SUMMED_DEGREE && left != store->zero; round++) {
        const Term *lead = left;
        const Term *piece = k;
        int64_t degree = 0;
        for (; poly_has_atom(lead, variable) && !store->failed; degree++) {
            lead = poly_cofactor(store, lead, variable);
            piece = poly_multiply(store, piece, k);
        }
        if (term_mentions(lead, variable))
            return NULL;
        piece = poly_multiply(store, piece, lead);
        const Term *times = poly_int(store, degree + 1);
        const Term *rise = poly_subtract(
            store, piece, term_replace(store, piece, variable, poly_plus(store, k, -1)));
        *scale = poly_multiply(store, *scale, times);
        total = poly_add(store, poly_multiply(store, total, times), piece);
        left = poly_subtract(store, poly_multiply(store, left, times), rise);
    }
    return left == store->zero ? term_abstract(store, total, variable) : NULL;
}

// The powers of -1 take turns, and every power of a is one more than a multiple of a - 1, which is
// worth showing if the facts speak of multiples of something like a - 1.
static const Term *about_power(SearchBranch *branch, const Term *base, const Term *value) {
    TermStore *store = branch->store;
    if (base == poly_int(store, -1)) {
        const Term *parity = TERM(store, TERM_MOD, term_bound(store, 0), poly_int(store, 2));
        return claim_equal(store, poly_add(store, value, poly_add(store, parity, parity)),
                           store->one);
    }
    const Term *modulus = poly_plus(store, base, -1);
    bool useful = branch->patience > 1;
    for (size_t i = 0; i < branch->atoms.count + branch->predicates.count && poly_value(modulus);
         i++) {
        const Term *term = branch_term(branch, i);
        if (!term_modulus(term))
            continue;
        const Term *common = TERM(store, TERM_GCD, modulus, term_modulus(term));
        useful |= poly_value(common) && common != store->one;
    }
    if (useful && poly_value(modulus) && mpz_cmpabs_ui(poly_value(modulus), 1) > 0)
        return TERM(store, TERM_DIVIDES, modulus, poly_plus(store, value, -1));
    return base == store->one ? claim_equal(store, value, base) : NULL;
}

// Something that may hold of the recurrence at every end from `base` up, as a body; or NULL.
static const Term *conjecture(SearchBranch *branch, const Term *atom, const Term *base) {
    TermStore *store = branch->store;
    const Term *k = term_bound(store, 0);
    const Term *value = ending_at(store, atom, k);
    if (atom->kind == TERM_POWER)
        return about_power(branch, atom->arg[0], value);
    const Term *body = atom->arg[2];
    if (atom->kind == TERM_PRODUCT && body->loose == 0)
        return claim_equal(store, value,
                           TERM(store, TERM_POWER, body, poly_subtract(store, k, base)));
    if (atom->kind == TERM_PRODUCT)
        return claim_less(store, store->zero, value);
    if (atom->kind == TERM_NUMERATOR)
        return NULL;
    const Term *scale = NULL;
    const Term *total = antidifference(store, body, &scale);
    if (!total)
        return TERM(store, TERM_NONNEGATIVE, value);
    return claim_equal(store, poly_multiply(store, scale, value),
                       poly_subtract(store, total, term_at(store, total, base)));
}

TacticResult use_closed_forms(SearchBranch *branch) {
    TermStore *store = branch->store;
    for (size_t i = 0; i < branch->atoms.count && branch->may_use_lemmas; i++) {
        const Term *atom = branch->atoms.items[i];
        const bool alternates = atom->kind == TERM_POWER && atom->arg[0] == poly_int(store, -1);
        const bool patient = atom_is_range(atom) && branch->patience > 1;
        if (!(alternates || patient || is_original(branch, atom)) ||
            !branch_mark(branch, atom, MARK_LEMMA))
            continue;
        const Term *base =
            atom->kind == TERM_POWER ? store->zero : poly_plus(store, atom->arg[0], -1);
        const Term *body = conjecture(branch, atom, base);
        if (body) {
            branch_learn(branch, induction_lemma(branch, body, base, atom->arg[1]));
            return (TacticResult){.made = true};
        }
    }
    return (TacticResult){0};
}

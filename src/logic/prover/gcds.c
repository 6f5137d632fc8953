// What is known of a gcd comes in stages, cheapest first, since its definition brings products
// with it: Euclid's algorithm, then that it divides both numbers, then that it is a sum of
// multiples of them.
#include "logic/prover/refute.h"
#include "logic/prover/relations.h"
#include "logic/prover/tactics.h"

enum { MOST_DIVISIONS = 12 };

// How many times b goes into a. Of 13x + 8y, 5x + 3y goes twice.
static const Term *times_into(TermStore *store, const Term *a, const Term *b) {
    const Term *times = poly_quotient(store, a, b, NULL);
    mpz_srcptr number = b->count ? poly_coefficient(a, b->arg[0]) : NULL;
    if (times != store->zero || !number)
        return times;
    return poly_divide_down(store, poly_integer(store, number), b->coefficient[0]);
}

// That gcd(a, b) = gcd(rest, b). The law has a part for either sign of the rest.
static const Derived *one_division(SearchBranch *branch, const Term *a, const Term *b,
                                   const Term *times, const Term *rest) {
    TermStore *store = branch->store;
    const Derived *law = fact_law(branch->facts, LAW_EUCLID, WITH(a, b, times));
    const Term *wanted =
        claim_equal(store, TERM(store, TERM_GCD, a, b), TERM(store, TERM_GCD, rest, b));
    if (law->claim->kind != TERM_AND || law->claim->count != 2)
        return law;
    return fact_part(branch->facts, law, law->claim->arg[1] == wanted);
}

// Euclid's algorithm on two polynomials, as far as it goes. Returns what the gcd comes to, and
// lists the laws that lead to it if asked to.
static const Term *euclid(SearchBranch *branch, const Term *a, const Term *b, FactList *laws) {
    TermStore *store = branch->store;
    for (size_t round = 0, idle = 0; round < MOST_DIVISIONS && idle < 2 && b->count; round++) {
        const Term *times = times_into(store, a, b);
        const Term *rest =
            poly_upright(store, poly_subtract(store, a, poly_multiply(store, b, times)));
        if (laws && rest != a)
            LIST_PUSH(branch->scratch, laws, one_division(branch, a, b, times, rest));
        idle = times == store->zero ? idle + 1 : 0;
        a = b;
        b = rest;
    }
    if (laws && b == store->zero)
        LIST_PUSH(branch->scratch, laws, fact_law(branch->facts, LAW_GCD_ZERO, WITH(a)));
    return b == store->zero ? TERM(store, TERM_ABS, a) : TERM(store, TERM_GCD, a, b);
}

static const Term *simplest_form(SearchBranch *branch, const Term *gcd, FactList *laws) {
    return euclid(branch, relations_reduce(branch, gcd->arg[0]),
                  relations_reduce(branch, gcd->arg[1]), laws);
}

static bool learn_simplest_form(SearchBranch *branch, const Term *gcd) {
    const Term *reduced[] = {relations_reduce(branch, gcd->arg[0]),
                             relations_reduce(branch, gcd->arg[1])};
    bool learnt = learn_equal_arguments(branch, gcd, reduced);
    FactList laws = {0};
    simplest_form(branch, gcd, &laws);
    for (size_t i = 0; i < laws.count; i++)
        learnt |= branch_learn(branch, laws.items[i]);
    return learnt;
}

// Whether Euclid's algorithm does away with a gcd, or makes it the same as an earlier one.
static bool simplify(SearchBranch *branch, size_t position) {
    const Term *gcd = branch->atoms.items[position];
    const Term *form = simplest_form(branch, gcd, NULL);
    if (!poly_atom(form) || poly_atom(form)->kind != TERM_GCD)
        return branch_mark(branch, gcd, MARK_RELATED) && learn_simplest_form(branch, gcd);
    for (size_t i = 0; i < position; i++) {
        const Term *other = branch->atoms.items[i];
        if (other->kind == TERM_GCD && simplest_form(branch, other, NULL) == form &&
            model_atom_value(branch, other) != model_atom_value(branch, gcd)) {
            const bool learnt = learn_simplest_form(branch, other);
            return learn_simplest_form(branch, gcd) || learnt;
        }
    }
    return false;
}

TacticResult simplify_gcds(SearchBranch *branch) {
    TacticResult result = {0};
    for (size_t i = 0; i < branch->atoms.count && !result.made; i++)
        result.made = branch->atoms.items[i]->kind == TERM_GCD && simplify(branch, i);
    return result;
}

// The cases of an abs, min or max inside a gcd come first, since they may let Euclid's algorithm
// run.
TacticResult define_gcds(SearchBranch *branch) {
    TacticResult result = {0};
    for (size_t i = 0; i < branch->atoms.count; i++) {
        const Term *atom = branch->atoms.items[i];
        for (size_t j = 0; atom->kind == TERM_GCD && j < atom->count && !result.made; j++)
            result = split_definition(branch, relations_reduce(branch, atom->arg[j]));
    }
    if (result.made)
        return result;
    for (size_t i = 0; i < branch->atoms.count; i++) {
        const Term *atom = branch->atoms.items[i];
        if (atom->kind == TERM_GCD && branch_mark(branch, atom, MARK_UNFOLDED))
            result.made |= branch_learn(
                branch, fact_law(branch->facts, LAW_GCD, WITH(atom->arg[0], atom->arg[1])));
    }
    return result;
}

// Whether it has a gcd in it, or there is a gcd about and it has something known to be a divisor.
static bool bears_on_gcds(SearchBranch *branch, const Term *poly) {
    bool has_divisor = false;
    for (size_t i = 0; i < branch->predicates.count && branch->patience > 1; i++) {
        const Term *claim = branch->predicates.items[i]->claim;
        const Term *divisor = claim->kind == TERM_DIVIDES ? poly_atom(claim->arg[0]) : NULL;
        has_divisor = has_divisor || (divisor && poly_has_atom(poly, divisor));
    }
    for (size_t i = 0; i < branch->atoms.count; i++)
        if (branch->atoms.items[i]->kind == TERM_GCD &&
            (has_divisor || poly_has_atom(poly, branch->atoms.items[i])))
            return true;
    return false;
}

// Shown for all numbers, with no facts in the way, and then put at these values. The outermost of
// the body's variables comes first.
static const Derived *general_lemma(SearchBranch *branch, const Term *body, TermList values) {
    for (size_t i = 0; i < values.count; i++)
        body = TERM(branch->store, TERM_FORALL, body);
    SearchBranch blank;
    branch_open(&blank, branch->search, 2);
    blank.is_aside = true;
    const Derived *lemma = refute_case(&blank, claim_not(branch->store, body));
    branch_close(&blank);
    for (size_t i = 0; lemma && i < values.count; i++)
        lemma = fact_instance(branch->facts, lemma, values.items[i]);
    return lemma;
}

// Shown apart, so that the sums of multiples that it takes are not left to clutter the branch.
static const Derived *shown_to_divide(SearchBranch *branch, const Term *d, const Term *n) {
    const Term *is_not = TERM(branch->store, TERM_NOT_DIVIDES, d, n);
    if (d->count != 1 || is_not->kind != TERM_NOT_DIVIDES || branch_decides(branch, is_not) ||
        !branch_mark(branch, is_not, MARK_LEMMA))
        return NULL;
    SearchBranch apart = *branch;
    apart.may_use_lemmas = false;
    apart.is_aside = true;
    const uint64_t deadline = search_hurry(branch->search, search_steps_left(branch->search) / 8);
    const Derived *divides = refute_case(&apart, is_not);
    branch->search->deadline = deadline;
    return divides;
}

// Numbers that divide each other differ at most in sign.
static const Derived *same_size(SearchBranch *branch, const Term *a, const Term *b) {
    TermStore *store = branch->store;
    const Term *x = term_bound(store, 1), *y = term_bound(store, 0);
    return general_lemma(branch,
                         TERM(store, TERM_OR, TERM(store, TERM_NOT_DIVIDES, x, y),
                              TERM(store, TERM_NOT_DIVIDES, y, x), claim_equal(store, x, y),
                              claim_equal(store, x, poly_negate(store, y))),
                         WITH(a, b));
}

// A gcd is compared with something by showing that one divides the other: g > t is hardly possible
// if g divides t.
TacticResult compare_gcds(SearchBranch *branch) {
    TermStore *store = branch->store;
    for (size_t i = 0; i < branch->relations.count && branch->may_use_lemmas; i++) {
        const Term *claim = branch->relations.items[i]->claim;
        if (claim->kind != TERM_NONNEGATIVE || !bears_on_gcds(branch, claim->arg[0]))
            continue;
        const Term *gap = poly_plus(store, claim->arg[0], 1), *larger = store->zero;
        for (size_t j = 0; j < gap->count; j++)
            if (mpz_sgn(gap->coefficient[j]) > 0)
                larger = poly_add(store, larger, poly_part(store, gap, j));
        const Term *smaller = poly_subtract(store, larger, gap);
        const Derived *one_way = shown_to_divide(branch, larger, smaller);
        const Derived *other_way =
            one_way && !poly_value(smaller) ? shown_to_divide(branch, smaller, larger) : NULL;
        if (other_way) {
            branch_learn(branch, other_way);
            branch_learn(branch, same_size(branch, larger, smaller));
        }
        if (branch_learn(branch, one_way))
            return (TacticResult){.made = true};
    }
    return (TacticResult){0};
}

// If dq is from dk up to just below dk + d, then q is k.
static const Derived *same_quotient(SearchBranch *branch, const Term *divisor, const Term *exact,
                                    const Term *rounded) {
    TermStore *store = branch->store;
    const Term *d = term_bound(store, 2), *q = term_bound(store, 1), *k = term_bound(store, 0);
    const Term *rest = poly_multiply(store, d, poly_subtract(store, q, k));
    return general_lemma(branch,
                         TERM(store, TERM_OR, claim_less(store, rest, store->zero),
                              claim_at_most(store, d, rest), claim_equal(store, q, k)),
                         WITH(divisor, exact, rounded));
}

// A division by a letter that goes exactly, as in an lcm.
TacticResult divide_exactly(SearchBranch *branch) {
    TermStore *store = branch->store;
    TacticResult result = {0};
    for (size_t i = 0; i < branch->atoms.count && !result.made; i++) {
        const Term *atom = branch->atoms.items[i], *rest = NULL;
        const Term *divisor =
            atom->kind == TERM_DIV ? relations_reduce(branch, atom->arg[1]) : NULL;
        if (!divisor || poly_value(divisor))
            continue;
        const Term *times =
            poly_quotient(store, relations_reduce(branch, atom->arg[0]), divisor, &rest);
        result.made =
            rest == store->zero && branch_mark(branch, atom, MARK_FACTORED) &&
            branch_learn(branch, same_quotient(branch, divisor, times, poly_of(store, atom)));
    }
    return result;
}

static bool learn_bezout(SearchBranch *branch, const Term *a, const Term *b) {
    const Term *gcd = poly_atom(TERM(branch->store, TERM_GCD, a, b));
    return gcd && branch_mark(branch, gcd, MARK_LEMMA) &&
           branch_learn(branch, fact_law(branch->facts, LAW_BEZOUT, WITH(a, b)));
}

// A prime that divides a product divides one of its factors, so take those as cases.
static TacticResult split_product(SearchBranch *branch, const Term *claim) {
    TermStore *store = branch->store;
    if (claim->kind != TERM_DIVIDES || !branch_fact(branch, TERM(store, TERM_PRIME, claim->arg[0])))
        return (TacticResult){0};
    const Term *product = claim->arg[1];
    TacticResult result = {0};
    for (size_t i = 0; product->count == 1 && i < poly_degree(product) && !result.made; i++)
        result = split_on(branch, TERM(store, TERM_DIVIDES, claim->arg[0],
                                       poly_of(store, product->arg[0]->arg[i])));
    return result;
}

// A gcd is a sum of multiples; and a prime shares no factor with what it does not divide.
TacticResult use_bezout(SearchBranch *branch) {
    for (size_t i = 0; i < branch->atoms.count; i++) {
        const Term *atom = branch->atoms.items[i];
        if (atom->kind == TERM_GCD && learn_bezout(branch, atom->arg[0], atom->arg[1]))
            return (TacticResult){.made = true};
    }
    for (size_t i = 0; i < branch->predicates.count; i++) {
        const Term *claim = branch->predicates.items[i]->claim;
        if (claim->kind == TERM_NOT_DIVIDES &&
            branch_fact(branch, TERM(branch->store, TERM_PRIME, claim->arg[0])) &&
            branch_mark(branch, claim->arg[0], MARK_LEMMA) &&
            learn_bezout(branch, claim->arg[0], claim->arg[1]))
            return (TacticResult){.made = true};
    }
    TacticResult result = {0};
    for (size_t i = 0; i < branch->predicates.count && !result.made; i++)
        result = split_product(branch, branch->predicates.items[i]->claim);
    return result;
}

#include "logic/prover/relations.h"

static const Term *solved_atom_in(const SearchBranch *branch, const Term *poly) {
    for (size_t i = 0; i < poly->count; i++)
        for (size_t j = 0; j < poly->arg[i]->count; j++)
            if (branch_fact(branch, poly->arg[i]->arg[j]))
                return poly->arg[i]->arg[j];
    return NULL;
}

// Adds multiples of solved equations until no solved atom is left, and lists them if asked to.
static const Term *substitute(SearchBranch *branch, const Term *poly, FactList *equations,
                              TermList *multipliers) {
    TermStore *store = branch->store;
    for (const Term *atom; !store->failed && (atom = solved_atom_in(branch, poly));) {
        const Derived *equation = branch_fact(branch, atom);
        const Term *sign = poly_negate(store, poly_cofactor(store, fact_poly(equation), atom));
        const Term *times = poly_multiply(store, sign, poly_cofactor(store, poly, atom));
        poly = poly_dot(store, 2, (const Term *[]){poly, times},
                        (const Term *[]){store->one, fact_poly(equation)});
        if (equations) {
            LIST_PUSH(branch->scratch, equations, equation);
            LIST_PUSH(branch->scratch, multipliers, times);
        }
    }
    return poly;
}

const Term *relations_reduce(SearchBranch *branch, const Term *poly) {
    if (!solved_atom_in(branch, poly))
        return poly;
    Note *note = search_note(branch->search, poly);
    if (note->reduced_stamp != branch->solved_stamp) {
        note->reduced = substitute(branch, poly, NULL, NULL);
        note->reduced_stamp = branch->solved_stamp;
    }
    return note->reduced;
}

const Derived *relations_reduce_fact(SearchBranch *branch, const Derived *fact) {
    if (!claim_is_comparison(fact->claim) || !solved_atom_in(branch, fact_poly(fact)))
        return fact;
    FactList premises = {0};
    TermList multipliers = {0};
    LIST_PUSH(branch->scratch, &premises, fact);
    LIST_PUSH(branch->scratch, &multipliers, branch->store->one);
    substitute(branch, fact_poly(fact), &premises, &multipliers);
    return fact_combine(branch->facts, premises, multipliers);
}

// Cancels one monomial of a comparison with a multiple of an equation, or returns NULL.
static const Derived *cancel(SearchBranch *branch, const Derived *fact, const Derived *equation) {
    TermStore *store = branch->store;
    const Term *poly = fact_poly(fact);
    const Term *zero = fact_poly(equation);
    for (size_t i = 0; i < poly->count && poly->arg[i]->count >= poly_degree(zero); i++) {
        const Term *rest = monomial_divide(store, poly->arg[i], zero->arg[0]);
        if (!rest)
            continue;
        const Term *times = poly_multiply(store, poly_integer(store, poly->coefficient[i]),
                                          poly_negate(store, poly_of(store, rest)));
        return fact_combine(branch->facts, FROM(fact, equation),
                            WITH(poly_integer(store, zero->coefficient[0]), times));
    }
    return NULL;
}

const Derived *relations_lower(SearchBranch *branch, const Derived *comparison) {
    for (size_t i = 0; i < branch->relations.count && claim_is_comparison(comparison->claim) &&
                       poly_degree(fact_poly(comparison)) > 1;) {
        const Derived *equation = branch->relations.items[i++];
        const Derived *lower =
            equation->claim->kind == TERM_ZERO ? cancel(branch, comparison, equation) : NULL;
        if (lower) {
            comparison = lower;
            i = 0;
        }
    }
    return comparison;
}

bool stands_alone(const Term *poly, size_t position) {
    if (poly->arg[position]->count != 1)
        return false;
    for (size_t i = 0; i < position && poly->arg[i]->count > 1; i++)
        if (monomial_power_of(poly->arg[i], poly->arg[position]->arg[0]))
            return false;
    return true;
}

static size_t uses_in_products(const FactList *list, const Term *atom) {
    size_t uses = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (!claim_is_comparison(list->items[i]->claim))
            continue;
        const Term *poly = fact_poly(list->items[i]);
        for (size_t j = 0; j < poly->count && poly->arg[j]->count > 1; j++)
            uses += monomial_power_of(poly->arg[j], atom);
    }
    return uses;
}

// Solving for an atom that is multiplied elsewhere makes large polynomials. Among equals, a defined
// atom gives way to names, except that a = bq + r is better solved for a.
static size_t cost_of_solving(const SearchBranch *branch, const Term *poly, const Term *atom) {
    if (poly->count <= 2 && poly_degree(poly) == 1)
        return 0;
    store_spend(branch->store, branch->relations.count + branch->unsorted.count);
    const size_t uses =
        uses_in_products(&branch->relations, atom) + uses_in_products(&branch->unsorted, atom);
    return 2 * uses + (atom->kind == TERM_MOD && !poly_value(atom->arg[1]) ? 100 : 0);
}

// The position of the lone atom with the smallest coefficient, or the count if there is none.
static size_t best_to_solve(const SearchBranch *branch, const Term *poly) {
    size_t best = poly->count;
    size_t best_cost = 0;
    for (size_t i = 0; i < poly->count; i++) {
        if (!stands_alone(poly, i))
            continue;
        const int order =
            best == poly->count ? -1 : mpz_cmpabs(poly->coefficient[i], poly->coefficient[best]);
        const size_t cost = order > 0 ? 0 : cost_of_solving(branch, poly, poly->arg[i]->arg[0]);
        if (order < 0 || (order == 0 && cost < best_cost)) {
            best = i;
            best_cost = cost;
        }
    }
    return best;
}

static void solve_for(SearchBranch *branch, const Term *atom, const Derived *equation) {
    branch_set_fact(branch, atom, equation);
    branch->solved_stamp = ++branch->search->clock;
    size_t kept = 0;
    store_spend(branch->store, branch->relations.count);
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Derived *relation = branch->relations.items[i];
        if (poly_has_atom(fact_poly(relation), atom))
            LIST_PUSH(branch->scratch, &branch->unsorted, relation);
        else
            branch->relations.items[kept++] = relation;
    }
    branch->relations.count = kept;
}

static const Term *lone_part(TermStore *store, const Term *poly) {
    const Term *lone = store->zero;
    for (size_t i = 0; i < poly->count; i++)
        if (stands_alone(poly, i))
            lone = poly_add(store, lone, poly_part(store, poly, i));
    return lone;
}

static bool is_primitive(const Term *poly) {
    mpz_t content;
    mpz_init(content);
    poly_content(poly, content);
    const bool primitive = mpz_cmp_ui(content, 1) == 0;
    mpz_clear(content);
    return primitive;
}

// Euclid's algorithm on the lone atoms: in 3x + 7y = 1, naming t = x + 2y leaves 3t + y = 1.
static bool solve(SearchBranch *branch, const Derived *equation) {
    TermStore *store = branch->store;
    if (!is_primitive(lone_part(store, fact_poly(equation))))
        return false;
    while (equation->claim->kind == TERM_ZERO && !store->failed) {
        const Term *poly = fact_poly(equation);
        const size_t best = best_to_solve(branch, poly);
        if (best == poly->count)
            break;
        if (mpz_cmpabs_ui(poly->coefficient[best], 1) == 0) {
            solve_for(branch, poly->arg[best]->arg[0], equation);
            break;
        }
        const Term *value =
            poly_divide_down(store, lone_part(store, poly), poly->coefficient[best]);
        const Derived *naming =
            fact_obtain(branch->facts, fact_law(branch->facts, LAW_NAME, WITH(value)));
        if (naming->claim->kind != TERM_ZERO)
            break;
        solve_for(branch, poly->arg[best]->arg[0], naming);
        equation = relations_reduce_fact(branch, equation);
    }
    return true;
}

// If an atom stands alone in two unsolved equations, a blend of the two may solve for it.
static bool solve_together(SearchBranch *branch, const Derived *a, const Derived *b) {
    TermStore *store = branch->store;
    const Term *in_a = lone_part(store, fact_poly(a));
    const Term *in_b = lone_part(store, fact_poly(b));
    mpz_t common, x, y;
    mpz_inits(common, x, y, NULL);
    const Derived *blend = NULL;
    for (size_t i = 0; i < in_a->count && !blend; i++) {
        mpz_srcptr other = poly_coefficient(in_b, in_a->arg[i]);
        if (other)
            mpz_gcdext(common, x, y, in_a->coefficient[i], other);
        if (other && mpz_cmp_ui(common, 1) == 0)
            blend = fact_combine(branch->facts, FROM(a, b),
                                 WITH(poly_integer(store, x), poly_integer(store, y)));
    }
    mpz_clears(common, x, y, NULL);
    return blend && blend->claim->kind == TERM_ZERO && solve(branch, blend);
}

static void sort_equation(SearchBranch *branch, const Derived *equation) {
    if (solve(branch, equation))
        return;
    const Derived *lower = relations_lower(branch, equation);
    bool changed = lower != equation;
    for (size_t i = 0; i < branch->relations.count && !changed; i++)
        changed = branch->relations.items[i]->claim->kind == TERM_ZERO &&
                  solve_together(branch, equation, branch->relations.items[i]);
    LIST_PUSH(branch->scratch, changed ? &branch->unsorted : &branch->relations, lower);
}

// The sign of a's constant minus `alignment` times b's.
static int gap_between(const Term *a, const Term *b, int alignment) {
    mpz_srcptr x = poly_constant(a);
    mpz_srcptr y = poly_constant(b);
    if (alignment > 0)
        return mpz_cmp(x, y);
    if (mpz_sgn(x) * mpz_sgn(y) >= 0)
        return mpz_sgn(x) + mpz_sgn(y);
    return mpz_sgn(x) * mpz_cmpabs(x, y);
}

// What two comparisons of like polynomials come to, if one fact can stand for both; or NULL.
static const Derived *merge(SearchBranch *branch, const Derived *a, const Derived *b,
                            int alignment) {
    Facts *facts = branch->facts;
    const Term *one = branch->store->one;
    const int gap = gap_between(fact_poly(a), fact_poly(b), alignment);
    const bool both_bounds = a->claim->kind == TERM_NONNEGATIVE && b->claim->kind == a->claim->kind;
    if (a->claim == b->claim)
        return b;
    if (both_bounds && alignment > 0)
        return gap < 0 ? a : b;
    if (both_bounds && gap < 0)
        return fact_combine(facts, FROM(a, b), WITH(one, one));
    if (gap != 0 || b->claim->kind == TERM_ZERO)
        return NULL;
    return fact_eliminate(facts, FROM(fact_law(facts, LAW_ORDER, WITH(fact_poly(a))), a, b));
}

static void sort_bound(SearchBranch *branch, const Derived *fact) {
    FactList *relations = &branch->relations;
    store_spend(branch->store, relations->count / 2);
    for (size_t i = 0; i < relations->count; i++) {
        const Derived *old = relations->items[i];
        const int alignment = poly_alignment(fact_poly(fact), fact_poly(old));
        const Derived *merged = alignment ? merge(branch, fact, old, alignment) : NULL;
        if (merged == old)
            return;
        if (merged) {
            for (relations->count--; i < relations->count; i++)
                relations->items[i] = relations->items[i + 1];
            LIST_PUSH(branch->scratch, &branch->unsorted, merged);
            return;
        }
    }
    LIST_PUSH(branch->scratch, relations, fact);
}

// Equations go first, so that the rest need be reduced only once.
static const Derived *take_unsorted(SearchBranch *branch) {
    FactList *list = &branch->unsorted;
    size_t at = 0;
    while (at < list->count && list->items[at]->claim->kind != TERM_ZERO)
        at++;
    at = at == list->count ? 0 : at;
    const Derived *fact = list->items[at];
    store_spend(branch->store, 1 + list->count / 4);
    for (list->count--; at < list->count; at++)
        list->items[at] = list->items[at + 1];
    return fact;
}

void relations_sort(SearchBranch *branch) {
    while (branch->unsorted.count && !branch->contradiction && !search_is_tired(branch->search)) {
        const Derived *fact = relations_reduce_fact(branch, take_unsorted(branch));
        if (fact->claim == branch->store->falsity)
            branch->contradiction = fact;
        else if (fact->claim->kind == TERM_ZERO)
            sort_equation(branch, fact);
        else if (claim_is_comparison(fact->claim))
            sort_bound(branch, fact);
    }
}

bool relations_deny(SearchBranch *branch, const Term *comparison) {
    TermStore *store = branch->store;
    const Term *poly = relations_reduce(branch, comparison->arg[0]);
    const Term *claim =
        poly == comparison->arg[0] ? comparison : TERM(store, comparison->kind, poly);
    if (!claim_is_comparison(claim))
        return claim == store->falsity;
    store_spend(store, 1 + branch->relations.count / 2);
    for (size_t i = 0; i < branch->relations.count && claim->kind != TERM_NONZERO; i++) {
        const Term *known = branch->relations.items[i]->claim;
        const int alignment = poly_alignment(known->arg[0], claim->arg[0]);
        if (!alignment)
            continue;
        const int gap = gap_between(known->arg[0], claim->arg[0], alignment);
        if (known->kind == TERM_NONNEGATIVE && gap < 0 &&
            (claim->kind == TERM_ZERO || alignment < 0))
            return true;
        if (known->kind == TERM_NONZERO && gap == 0 && claim->kind == TERM_ZERO)
            return true;
    }
    return false;
}

const Term *relations_width(SearchBranch *branch, const FactList *list, const Derived *inequality) {
    store_spend(branch->store, list->count / 2);
    for (size_t i = 0; i < list->count && inequality->claim->kind == TERM_NONNEGATIVE; i++)
        if (list->items[i]->claim->kind == TERM_NONNEGATIVE &&
            poly_alignment(fact_poly(list->items[i]), fact_poly(inequality)) < 0)
            return poly_add(branch->store, fact_poly(list->items[i]), fact_poly(inequality));
    return NULL;
}

// Inequalities with products: multiplies known bounds together, adds squares, and looks for a sum
// of them that is impossible.
#include "logic/prover/relations.h"
#include "logic/prover/simplex.h"
#include "logic/prover/tactics.h"

enum { PRODUCTS_PER_PATIENCE = 150, MOST_PRODUCTS = 600, FEW_ATOMS = 4, MOST_ROOTS = 16 };

typedef struct {
    SearchBranch *branch;
    Arena *arena;
    TermList atoms;     // those that are multiplied
    TermList monomials; // in the relations
    TermList roots;     // monomials whose squares may be of use
    size_t degree;      // the highest that is worth making
    size_t most;
    FactList pool;
    unsigned stamp; // on the claims in the pool
} Products;

static void survey(Products *products) {
    SearchBranch *branch = products->branch;
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Term *poly = fact_poly(branch->relations.items[i]);
        store_spend(branch->store, poly->count * (1 + products->monomials.count / 8));
        for (size_t j = 0; j < poly->count; j++) {
            const Term *monomial = poly->arg[j];
            terms_include(products->arena, &products->monomials, monomial);
            if (monomial->count < 2)
                continue;
            for (size_t k = 0; k < monomial->count; k++)
                terms_include(products->arena, &products->atoms, monomial->arg[k]);
            const Term *root = monomial_root(branch->store, monomial);
            if (root && products->roots.count < MOST_ROOTS)
                terms_include(products->arena, &products->roots, root);
        }
        if (poly_degree(poly) > products->degree)
            products->degree = poly_degree(poly);
    }
}

static void add(Products *products, const Derived *fact) {
    Note *note = search_note(products->branch->search, fact->claim);
    if (fact->claim->kind == TERM_NONNEGATIVE && note->column_stamp != products->stamp) {
        note->column_stamp = products->stamp;
        LIST_PUSH(products->arena, &products->pool, fact);
    }
}

static void add_square(Products *products, const Term *poly) {
    add(products, fact_law(products->branch->facts, LAW_SQUARE, WITH(poly)));
}

static const Term *monomial_product(TermStore *store, const Term *a, const Term *b) {
    const Term *product = poly_multiply(store, poly_of(store, a), poly_of(store, b));
    return product->count ? product->arg[0] : store->unit;
}

// Completes the square in each root in turn, in a polynomial that ought not to be negative. A
// monomial such as x^2 can serve as a square, or `greedily` as x^2 times 1.
static void complete_squares(Products *products, const Term *poly, bool greedily) {
    TermStore *store = products->branch->store;
    for (size_t round = 0; round < products->roots.count; round++) {
        size_t at = 0;
        const Term *root = NULL;
        for (; at < poly->count && !root; at++) {
            root = mpz_sgn(poly->coefficient[at]) > 0 ? monomial_root(store, poly->arg[at]) : NULL;
            root = root && root->count ? root : NULL;
        }
        if (!root)
            return;
        const Term *twice = poly_multiply(store, poly_int(store, 2),
                                          poly_integer(store, poly->coefficient[at - 1]));
        const Term *base = poly_multiply(store, twice, poly_of(store, root));
        for (size_t i = 0; i < poly->count; i++) {
            const Term *other = monomial_divide(store, poly->arg[i], root);
            if (!other || other == root || (!greedily && monomial_root(store, poly->arg[i])) ||
                (other->count && !terms_contain(&products->roots, other)))
                continue;
            base = poly_add(store, base,
                            poly_multiply(store, poly_integer(store, poly->coefficient[i]),
                                          poly_of(store, other)));
        }
        add_square(products, base);
        poly = poly_dot(store, 2, (const Term *[]){poly_add(store, twice, twice), base},
                        (const Term *[]){poly, poly_negate(store, base)});
    }
}

static void add_squares(Products *products) {
    SearchBranch *branch = products->branch;
    TermStore *store = branch->store;
    const bool few = products->atoms.count <= FEW_ATOMS && products->degree > 2;
    for (size_t i = 0; few && i < products->atoms.count; i++)
        terms_include(products->arena, &products->roots,
                      monomial_of(store, products->atoms.items[i]));
    const TermList *roots = &products->roots;
    for (size_t i = 0; i < roots->count; i++) {
        const Term *a = poly_of(store, roots->items[i]);
        add_square(products, a);
        for (size_t j = 0; j < i; j++) {
            const Term *cross = monomial_product(store, roots->items[i], roots->items[j]);
            if (!terms_contain(&products->monomials, cross) && !(few && cross->count == 2))
                continue;
            add_square(products, poly_subtract(store, a, poly_of(store, roots->items[j])));
            add_square(products, poly_add(store, a, poly_of(store, roots->items[j])));
        }
    }
    for (size_t i = 0; i < branch->relations.count; i++) {
        const Term *claim = branch->relations.items[i]->claim;
        if (claim->kind == TERM_NONZERO || poly_degree(claim->arg[0]) < 2)
            continue;
        const Term *lowered = claim->kind == TERM_ZERO
                                  ? claim
                                  : relations_lower(branch, branch->relations.items[i])->claim;
        const Term *poly = claim_is_comparison(lowered) ? lowered->arg[0] : claim->arg[0];
        complete_squares(products, poly_negate(store, poly), false);
        if (poly_degree(poly) > 2) {
            complete_squares(products, poly_negate(store, poly), true);
            add_square(products, poly_near_root(store, poly_negate(store, poly)));
        }
        if (claim->kind == TERM_ZERO)
            complete_squares(products, poly, false);
    }
}

// How many of a polynomial's atoms are never multiplied; or SIZE_MAX if none is.
static size_t strangers_in(const Products *products, const Term *poly) {
    size_t strangers = 0;
    bool any = false;
    for (size_t i = 0; i < poly->count && poly->arg[i]->count; i++) {
        const bool multiplied = terms_contain(&products->atoms, poly->arg[i]->arg[0]);
        any |= multiplied;
        strangers += !multiplied;
    }
    return any ? strangers : SIZE_MAX;
}

// Multiplying the bounds on a remainder, as in 1 <= n - 3k <= 2, does the work of cases on it.
static bool may_multiply(SearchBranch *branch, const Derived *bound) {
    const Term *poly = fact_poly(bound);
    const bool one_name =
        poly->arg[0]->arg[0]->kind == TERM_NAME && (poly->count == 1 || poly->arg[1]->count == 0);
    return (branch->search->methods & METHOD_REMAINDERS) || one_name ||
           !relations_width(branch, &branch->relations, bound);
}

// Multiplies the pool's facts by its first ones, the products in their turn.
static void add_products(Products *products, size_t most_strangers) {
    SearchBranch *branch = products->branch;
    FactList factors = {0};
    for (size_t i = 0; i < products->pool.count; i++)
        if (strangers_in(products, fact_poly(products->pool.items[i])) <= most_strangers &&
            may_multiply(branch, products->pool.items[i]))
            LIST_PUSH(products->arena, &factors, products->pool.items[i]);
    const size_t first_count = factors.count;
    for (size_t i = 0; i < factors.count && !search_is_tired(branch->search); i++)
        for (size_t j = 0; j <= i && j < first_count && products->pool.count < products->most;
             j++) {
            const Derived *a = factors.items[i];
            const Derived *b = factors.items[j];
            if (poly_degree(fact_poly(a)) + poly_degree(fact_poly(b)) > products->degree)
                continue;
            const size_t before = products->pool.count;
            add(products, fact_derive(branch->facts, RULE_MULTIPLY, 0, FROM(a, b), (TermList){0}));
            if (products->pool.count > before)
                LIST_PUSH(products->arena, &factors, products->pool.items[before]);
        }
}

// An inequality cannot be part of an impossible sum if nothing can cancel one of its monomials.
static bool drop_useless(ProofSearch *search, FactList *rows) {
    enum { PLUS = 1, MINUS = 2 };
    const unsigned stamp = ++search->clock;
    for (size_t i = 0; i < rows->count; i++) {
        const Term *poly = fact_poly(rows->items[i]);
        store_spend(&search->facts.store, poly->count);
        for (size_t j = 0; j < poly->count; j++) {
            Note *note = search_note(search, poly->arg[j]);
            note->column = note->column_stamp == stamp ? note->column : 0;
            note->column |= mpz_sgn(poly->coefficient[j]) > 0 ? PLUS : MINUS;
            note->column_stamp = stamp;
        }
    }
    const size_t count = rows->count;
    rows->count = 0;
    for (size_t i = 0; i < count; i++) {
        const Term *poly = fact_poly(rows->items[i]);
        bool useful = true;
        for (size_t j = 0; j < poly->count && poly->arg[j]->count; j++)
            useful &= search_note(search, poly->arg[j])->column == (PLUS | MINUS);
        if (useful)
            rows->items[rows->count++] = rows->items[i];
    }
    return rows->count < count;
}

static const Derived *refute_pool(Products *products) {
    SearchBranch *branch = products->branch;
    FactList rows = {0};
    for (size_t i = 0; i < products->pool.count; i++) {
        const Derived *row = relations_lower(branch, products->pool.items[i]);
        if (row->claim == branch->store->falsity)
            return row;
        if (row->claim->kind == TERM_NONNEGATIVE)
            LIST_PUSH(products->arena, &rows, row);
    }
    while (drop_useless(branch->search, &rows) && !search_is_tired(branch->search))
        continue;
    return simplex_refute(branch, &rows);
}

static const Derived *refute_by_products(Products *products) {
    SearchBranch *branch = products->branch;
    for (size_t i = 0; i < branch->relations.count; i++)
        add(products, branch->relations.items[i]);
    add_squares(products);
    add_products(products, 0);
    const Derived *contradiction = refute_pool(products);
    if (contradiction || branch->patience == 1)
        return contradiction;
    const size_t before = products->pool.count;
    products->degree += products->degree == 2 && products->atoms.count <= FEW_ATOMS;
    add_products(products, 2);
    return products->pool.count > before ? refute_pool(products) : NULL;
}

TacticResult multiply_bounds(SearchBranch *branch) {
    bool broken = false;
    for (size_t i = 0; i < branch->relations.count && !broken; i++) {
        const Derived *relation = branch->relations.items[i];
        broken = poly_degree(fact_poly(relation)) > 1 && model_breaks(branch, relation);
    }
    if (!broken)
        return (TacticResult){0};
    Products products = {.branch = branch, .arena = arena_new(), .stamp = ++branch->search->clock};
    products.most = (size_t)PRODUCTS_PER_PATIENCE * branch->patience;
    products.most = products.most < MOST_PRODUCTS ? products.most : MOST_PRODUCTS;
    survey(&products);
    const Derived *contradiction = refute_by_products(&products);
    arena_free(products.arena);
    return (TacticResult){.made = branch_learn(branch, contradiction)};
}

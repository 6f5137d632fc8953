#include "logic/prover/candidates.h"

#include <stdlib.h>

#include "logic/prover/relations.h"
#include "trusted/kernel/translate.h"

enum {
    MOST_MENTIONED = 24,
    MOST_NUMBERS = 40,
    NEAR_ZERO = 3,
    MOST_VISITS = 400,
    MOST_BINDERS = 3,
    MOST_TANGLED = 6
};

typedef enum {
    RANK_SOLUTION, // makes an equation true
    RANK_MATCH,    // makes an atom or a predicate into one that the branch has
    RANK_EDGE,     // the number at the end of a range
    RANK_ROUNDED,  // nearly makes an equation true, or is the term at the end of a range
    RANK_VARIABLE,
    RANK_NUMBER,
    RANK_OTHER,
    RANK_COUNT,
} Rank;

typedef struct {
    SearchBranch *branch;
    TermStore *store;
    Arena *arena;
    TermList ranked[RANK_COUNT];
    TermList edges;         // the ends of the variable's ranges
    TermList roots, moduli; // the variable matters where it is a root plus a multiple of a modulus
    TermList tangled[MOST_BINDERS]; // linear polynomials, by how many binders are around them
    int64_t reach;                  // how far small numbers are worth trying
    size_t visits;
} Candidates;

static void offer(Candidates *candidates, Rank rank, const Term *value) {
    if (value && value->loose == 0)
        terms_include(candidates->arena, &candidates->ranked[rank], value);
}

// A polynomial as slope * variable + rest, leaving out what has any other bound variable.
typedef struct {
    const Term *slope, *rest;
    bool whole; // nothing was left out
} Line;

static bool as_line(Candidates *candidates, const Term *poly, const Term *variable, Line *line) {
    TermStore *store = candidates->store;
    *line = (Line){store->zero, store->zero, true};
    for (size_t i = 0; i < poly->count; i++) {
        const Term *part = poly_part(store, poly, i);
        const Term *slope = poly_cofactor(store, part, variable);
        if (part->loose == 0)
            line->rest = poly_add(store, line->rest, part);
        else if (slope != store->zero && slope->loose == 0)
            line->slope = poly_add(store, line->slope, slope);
        else
            line->whole = false;
        int64_t size = 0;
        if (part->loose && poly_small(poly_integer(store, poly->coefficient[i]), &size))
            candidates->reach =
                int64_abs(size) > candidates->reach ? int64_abs(size) : candidates->reach;
    }
    return line->slope != store->zero;
}

// The value that makes the line equal the target: exactly if it can, otherwise rounded down.
static const Term *root_of(Candidates *candidates, Line line, const Term *target, bool *exact) {
    TermStore *store = candidates->store;
    const Term *top = poly_subtract(store, target, line.rest);
    const Term *bottom = poly_upright(store, line.slope);
    top = bottom == line.slope ? top : poly_negate(store, top);
    const Term *left = NULL;
    const Term *quotient = poly_quotient(store, top, bottom, &left);
    if (left != store->zero)
        quotient = poly_quotient(store, relations_reduce(candidates->branch, top),
                                 relations_reduce(candidates->branch, bottom), &left);
    *exact = left == store->zero;
    if (!*exact && !poly_value(bottom)) {
        offer(candidates, RANK_NUMBER, quotient);
        offer(candidates, RANK_OTHER, poly_plus(store, quotient, 1));
        offer(candidates, RANK_OTHER, poly_plus(store, quotient, -1));
    }
    return *exact ? quotient : TERM(store, TERM_DIV, top, bottom);
}

// In ak + bj + r = 0, the least k from 0 up that leaves a multiple of b.
static void offer_residue(Candidates *candidates, const Term *poly, Line line) {
    TermStore *store = candidates->store;
    const Term *others = poly_subtract(store, poly, line.rest);
    if (!poly_value(line.slope) || others->count < 2 || poly_degree(others) != 1)
        return;
    for (int64_t n = 0; others->count > 2 && n <= INT64_C(2) * NEAR_ZERO; n++)
        offer(candidates, RANK_EDGE, poly_int(store, n));
    mpz_t modulus, common, inverse;
    mpz_inits(modulus, common, inverse, NULL);
    bool seen = false;
    for (size_t i = 0; i < others->count; i++) {
        const bool own = !seen && mpz_cmp(others->coefficient[i], poly_value(line.slope)) == 0;
        seen |= own;
        if (!own)
            mpz_gcd(modulus, modulus, others->coefficient[i]);
    }
    mpz_gcdext(common, inverse, NULL, poly_value(line.slope), modulus);
    mpz_divexact(modulus, modulus, common);
    const Term *rest = poly_negate(store, line.rest);
    if (mpz_cmp_ui(common, 1) != 0)
        rest = TERM(store, TERM_DIV, rest, poly_integer(store, common));
    if (mpz_cmp_ui(modulus, 1) > 0)
        offer(candidates, RANK_MATCH,
              TERM(store, TERM_MOD, poly_multiply(store, rest, poly_integer(store, inverse)),
                   poly_integer(store, modulus)));
    mpz_clears(modulus, common, inverse, NULL);
}

// For k^2 = r.
static void offer_square_root(Candidates *candidates, const Term *poly, const Term *variable,
                              Line line) {
    TermStore *store = candidates->store;
    const Term *square = poly_multiply(store, poly_of(store, variable), poly_of(store, variable));
    const Term *open = poly_subtract(store, poly, line.rest);
    if (poly_upright(store, open) != square)
        return;
    const Term *value = open == square ? poly_negate(store, line.rest) : line.rest;
    const Term *root = poly_root(store, value);
    offer(candidates, RANK_SOLUTION,
          root ? root : poly_root(store, relations_reduce(candidates->branch, value)));
}

static void from_comparison(Candidates *candidates, TermKind kind, const Term *poly,
                            const Term *variable) {
    TermStore *store = candidates->store;
    Line line;
    if (!as_line(candidates, poly, variable, &line)) {
        offer_square_root(candidates, poly, variable, line);
        return;
    }
    if (kind == TERM_NONZERO)
        offer_residue(candidates, poly, line);
    bool exact = false;
    const Term *root = root_of(candidates, line, store->zero, &exact);
    if (kind == TERM_NONZERO && line.whole) {
        offer(candidates, exact || poly_value(line.slope) ? RANK_SOLUTION : RANK_OTHER, root);
        return;
    }
    const Rank rank = poly_value(root) ? RANK_EDGE : RANK_ROUNDED;
    if (kind == TERM_NONNEGATIVE && line.whole)
        terms_include(candidates->arena, &candidates->edges, root);
    const int64_t inward = mpz_sgn(line.slope->coefficient[0]) > 0 ? -1 : 1;
    offer(candidates, kind == TERM_NONNEGATIVE && exact ? RANK_OTHER : rank, root);
    offer(candidates, kind == TERM_NONZERO ? RANK_OTHER : rank, poly_plus(store, root, inward));
    offer(candidates, RANK_OTHER, poly_plus(store, root, -inward));
}

static void match(Candidates *candidates, const Term *pattern, const Term *known,
                  const Term *variable) {
    const bool alike =
        (pattern->kind == known->kind && pattern->function == known->function) ||
        (term_is_claim(known) && claim_not(candidates->store, known)->kind == pattern->kind);
    for (size_t i = 0; alike && i < pattern->count; i++)
        if (pattern->arg[i]->loose == 0 && poly_value(pattern->arg[i]) &&
            poly_value(known->arg[i]) && pattern->arg[i] != known->arg[i])
            return;
    for (size_t i = 0; alike && i < pattern->count; i++) {
        Line line;
        bool exact = false;
        if (pattern->arg[i]->kind != TERM_POLY || term_binds(pattern->kind, i) ||
            !as_line(candidates, pattern->arg[i], variable, &line) || !line.whole)
            continue;
        const Term *root = root_of(candidates, line, known->arg[i], &exact);
        offer(candidates, RANK_MATCH, exact ? root : NULL);
        if (exact && pattern->kind == TERM_POWER) {
            offer(candidates, RANK_MATCH, poly_plus(candidates->store, root, 1));
            offer(candidates, RANK_MATCH, poly_plus(candidates->store, root, -1));
        }
    }
}

static void offer_factors(Candidates *candidates, const Term *poly) {
    TermStore *store = candidates->store;
    const TermList factors = poly_easy_factors(store, candidates->arena, poly);
    for (size_t i = 0; i < factors.count; i++) {
        offer(candidates, RANK_MATCH, factors.items[i]);
        offer(candidates, RANK_MATCH, poly_other_factor(store, poly, factors.items[i]));
        offer(candidates, RANK_MATCH, poly_negate(store, factors.items[i]));
    }
}

// For "k divides n".
static void offer_divisors(Candidates *candidates, const Term *multiple) {
    static const int64_t FIRST_FACTORS[] = {1, 2, 3, 5, 7};
    SearchBranch *branch = candidates->branch;
    TermStore *store = candidates->store;
    const Term *reduced = relations_reduce(branch, multiple);
    for (size_t i = 0; i < branch->predicates.count; i++) {
        const Term *claim = branch->predicates.items[i]->claim;
        if (claim->kind == TERM_DIVIDES && relations_reduce(branch, claim->arg[1]) == reduced)
            offer(candidates, RANK_MATCH, claim->arg[0]);
    }
    offer_factors(candidates, reduced);
    for (size_t i = 0; i < COUNT_OF(FIRST_FACTORS) && poly_degree(reduced) < 2; i++)
        offer(candidates, RANK_MATCH, poly_int(store, FIRST_FACTORS[i]));
    offer(candidates, RANK_ROUNDED, multiple);
    offer(candidates, RANK_OTHER, poly_plus(store, TERM(store, TERM_ABS, multiple), 1));
}

// A root of a line whose slope is a number, modulo a number; or NULL. What the slope has in common
// with the modulus is taken out of both.
static const Term *root_modulo(TermStore *store, Line line, const Term **by) {
    if (!poly_value(line.slope) || !poly_value(*by) || mpz_sgn(poly_value(*by)) <= 0)
        return NULL;
    const Term *common = TERM(store, TERM_GCD, line.slope, *by);
    if (common == store->zero || store->failed)
        return NULL;
    const Term *modulus = *by = poly_divide_down(store, *by, poly_constant(common));
    line.slope = poly_divide_down(store, line.slope, poly_constant(common));
    line.rest = poly_divide_down(store, line.rest, poly_constant(common));
    mpz_t inverse;
    mpz_init(inverse);
    const Term *root = NULL;
    if (mpz_invert(inverse, poly_constant(line.slope), poly_constant(modulus)))
        root =
            TERM(store, TERM_MOD,
                 poly_multiply(store, poly_negate(store, line.rest), poly_integer(store, inverse)),
                 modulus);
    mpz_clear(inverse);
    return root;
}

// For "m divides k + r", the values of k near 0 at which it holds.
static void from_divisibility(Candidates *candidates, const Term *modulus, const Term *multiple,
                              const Term *variable) {
    TermStore *store = candidates->store;
    Line line;
    int64_t size = 0;
    if (poly_small(modulus, &size) && size > candidates->reach)
        candidates->reach = size;
    if (poly_atom(modulus) == variable && multiple->loose == 0)
        offer_divisors(candidates, multiple);
    if (modulus->loose || !as_line(candidates, multiple, variable, &line) || !line.whole)
        return;
    bool exact = false;
    const Term *root = root_of(candidates, line, store->zero, &exact);
    if (!exact)
        root = root_modulo(store, line, &modulus);
    if (!root)
        return;
    const Term *remainder = TERM(store, TERM_MOD, root, modulus);
    offer(candidates, RANK_ROUNDED, root);
    offer(candidates, RANK_ROUNDED, remainder);
    offer(candidates, RANK_OTHER, modulus);
    LIST_PUSH(candidates->arena, &candidates->roots, root);
    LIST_PUSH(candidates->arena, &candidates->moduli, modulus);
}

// The values with the right remainder that lie next to the end of a range, or next to the root.
static void offer_multiples(Candidates *candidates, const Term *root, const Term *modulus) {
    TermStore *store = candidates->store;
    for (size_t i = 0; i < candidates->edges.count; i++) {
        const Term *edge = candidates->edges.items[i];
        const Term *below = poly_subtract(
            store, edge, TERM(store, TERM_MOD, poly_subtract(store, edge, root), modulus));
        offer(candidates, RANK_VARIABLE, poly_add(store, below, modulus));
        offer(candidates, RANK_VARIABLE, below);
        offer(candidates, RANK_OTHER, poly_subtract(store, below, modulus));
    }
    for (int64_t times = 1; times <= candidates->reach && times <= MOST_NUMBERS; times++)
        offer(candidates, RANK_OTHER,
              poly_add(store, root, poly_multiply(store, modulus, poly_int(store, times))));
}

// For "(k + r) mod m = c".
static void from_remainder(Candidates *candidates, const Term *poly, const Term *variable) {
    TermStore *store = candidates->store;
    for (size_t i = 0; i < poly->count && poly->arg[i]->count == 1; i++) {
        const Term *atom = poly->arg[i]->arg[0];
        if (atom->kind != TERM_MOD || !atom->loose || mpz_cmpabs_ui(poly->coefficient[i], 1) != 0)
            continue;
        const Term *upright = poly_multiply(store, poly, poly_integer(store, poly->coefficient[i]));
        const Term *rest = poly_subtract(store, upright, poly_of(store, atom));
        if (rest->loose == 0)
            from_divisibility(candidates, atom->arg[1], poly_add(store, atom->arg[0], rest),
                              variable);
    }
}

// Two comparisons that share an inner variable, such as j > k and j > n, give one without it.
static void untangle(Candidates *candidates, const Term *a, const Term *b, unsigned binders) {
    TermStore *store = candidates->store;
    const Term *variable = poly_atom(term_bound(store, binders));
    for (unsigned inner = 0; inner < binders; inner++) {
        const Term *other = poly_atom(term_bound(store, inner));
        const Term *in_a = poly_cofactor(store, a, other);
        const Term *in_b = poly_cofactor(store, b, other);
        const Term *without =
            poly_subtract(store, poly_multiply(store, a, in_b), poly_multiply(store, b, in_a));
        Line line;
        bool exact = false;
        if (!in_a->count || !in_b->count || !as_line(candidates, without, variable, &line) ||
            !line.whole)
            continue;
        const Term *root = root_of(candidates, line, store->zero, &exact);
        for (int64_t away = 0; away <= 2; away++) {
            offer(candidates, RANK_MATCH, poly_plus(store, root, away));
            offer(candidates, RANK_MATCH, poly_plus(store, root, -away));
        }
    }
}

static void note_tangle(Candidates *candidates, const Term *poly, unsigned binders) {
    if (binders == 0 || binders >= MOST_BINDERS || poly_degree(poly) != 1 || poly->loose == 0)
        return;
    TermList *tangled = &candidates->tangled[binders];
    for (size_t i = 0; i < tangled->count && i < MOST_TANGLED; i++)
        untangle(candidates, poly, tangled->items[i], binders);
    LIST_PUSH(candidates->arena, tangled, poly);
}

static void explore(Candidates *candidates, const Term *term, unsigned binders) {
    const SearchBranch *branch = candidates->branch;
    if (term->loose == 0 || ++candidates->visits > MOST_VISITS)
        return;
    if (claim_is_comparison(term) || term->kind == TERM_ABS)
        note_tangle(candidates, term->arg[0], binders);
    if (term->loose <= binders && !term_is_claim(term))
        return;
    const Term *variable = poly_atom(term_bound(candidates->store, binders));
    if (claim_is_comparison(term))
        from_comparison(candidates, term->kind, term->arg[0], variable);
    if (claim_is_comparison(term))
        from_remainder(candidates, term->arg[0], variable);
    if (term->kind == TERM_ABS)
        from_comparison(candidates, TERM_NONNEGATIVE, term->arg[0], variable);
    if (term_modulus(term))
        from_divisibility(candidates, term_modulus(term), term_dividend(term), variable);
    for (size_t i = 0; claim_is_predicate(term) && i < branch->predicates.count; i++)
        match(candidates, term, branch->predicates.items[i]->claim, variable);
    for (size_t i = 0; term->kind > TERM_BOUND && !term_is_claim(term) && i < branch->atoms.count;
         i++)
        match(candidates, term, branch->atoms.items[i], variable);
    for (size_t i = 0; i < term->count; i++)
        explore(candidates, term->arg[i], binders + term_binds(term->kind, i));
}

static void mention_terms(ProofSearch *search, const Expr *expr, size_t *visits) {
    TermStore *store = &search->facts.store;
    if (search->mentioned.count >= MOST_MENTIONED || expr_binds(expr) || ++*visits > MOST_VISITS)
        return;
    const bool compound =
        !expr_is_claim(expr) && expr->kind != EXPR_NUMBER && expr->kind != EXPR_NAME;
    const Term *value = compound ? translate_integer(store, expr) : NULL;
    if (value && poly_degree(value) <= 2)
        terms_include(store->arena, &search->mentioned, value);
    for (size_t i = 0; i < expr_arity(expr); i++)
        mention_terms(search, expr->arg[i], visits);
}

static void offer_known_terms(Candidates *candidates) {
    SearchBranch *branch = candidates->branch;
    ProofSearch *search = branch->search;
    if (search->mentioned.count == 0) {
        const Sequent *sequent = search->facts.sequent;
        size_t visits = 0;
        LIST_PUSH(branch->store->arena, &search->mentioned, branch->store->zero);
        mention_terms(search, sequent->goal, &visits);
        for (size_t i = sequent->facts.count; i-- > 0;)
            mention_terms(search, sequent->facts.items[i], &visits);
    }
    for (size_t i = 0; i < branch->atoms.count; i++) {
        const Term *atom = branch->atoms.items[i];
        const Term *value = poly_of(branch->store, atom);
        offer(candidates, atom_is_variable(atom) ? RANK_VARIABLE : RANK_OTHER, value);
        if (branch->patience > 1) {
            offer(candidates, RANK_OTHER, poly_plus(branch->store, value, 1));
            offer(candidates, RANK_OTHER, poly_plus(branch->store, value, -1));
        }
    }
    for (size_t i = 0; i < search->mentioned.count; i++)
        offer(candidates, RANK_OTHER, search->mentioned.items[i]);
}

TermList candidates_for(SearchBranch *branch, Arena *arena, const Term *body) {
    TermStore *store = branch->store;
    Candidates candidates = {.branch = branch, .store = store, .arena = arena, .reach = 7};
    explore(&candidates, body, 0);
    for (size_t i = 0; i < candidates.roots.count; i++)
        offer_multiples(&candidates, candidates.roots.items[i], candidates.moduli.items[i]);
    offer_known_terms(&candidates);
    for (int64_t n = 0; n <= candidates.reach && n <= MOST_NUMBERS; n++)
        offer(&candidates, RANK_NUMBER, poly_int(store, n));
    for (int64_t n = 1; n <= NEAR_ZERO; n++)
        offer(&candidates, RANK_OTHER, poly_int(store, -n));
    // With nothing but numbers in play, a lone variable can be tried a long way.
    const bool numeric = branch->atoms.count == 0 && body->kind != TERM_FORALL;
    for (int64_t n = 0; numeric && n <= (int64_t)branch->patience * MOST_NUMBERS; n++)
        offer(&candidates, RANK_OTHER, poly_int(store, n));
    TermList all = {0};
    for (size_t rank = 0; rank < RANK_COUNT; rank++)
        for (size_t i = 0; i < candidates.ranked[rank].count; i++)
            terms_include(arena, &all, candidates.ranked[rank].items[i]);
    store_spend(store, all.count * (4 + all.count / 8));
    return all;
}

#include "logic/prover/algebra.h"

#include <stdlib.h>

bool atom_is_variable(const Term *atom) {
    return atom->kind == TERM_NAME || atom->kind == TERM_WITNESS || atom->kind == TERM_LEAST;
}

bool atom_is_range(const Term *atom) {
    return atom->kind == TERM_SUM || atom->kind == TERM_PRODUCT || atom->kind == TERM_NUMERATOR;
}

bool atom_is_recurrence(const Term *atom) {
    return atom->kind == TERM_POWER || atom_is_range(atom);
}

bool atom_is_recursive(const Term *atom) {
    return atom->kind == TERM_CALL || atom->kind == TERM_XOR;
}

bool claim_is_comparison(const Term *claim) {
    return claim->kind == TERM_ZERO || claim->kind == TERM_NONZERO ||
           claim->kind == TERM_NONNEGATIVE;
}

bool claim_is_predicate(const Term *claim) {
    return claim->kind >= TERM_DIVIDES && claim->kind <= TERM_NOT_PRIME;
}

const Term *term_modulus(const Term *term) {
    if (term->kind == TERM_DIVIDES || term->kind == TERM_NOT_DIVIDES)
        return term->arg[0];
    return term->kind == TERM_MOD ? term->arg[1] : NULL;
}

const Term *term_dividend(const Term *term) {
    return term->arg[term->kind != TERM_MOD];
}

bool terms_contain(const TermList *list, const Term *term) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == term)
            return true;
    return false;
}

void terms_include(Arena *arena, TermList *list, const Term *term) {
    if (!terms_contain(list, term))
        LIST_PUSH(arena, list, term);
}

// A walk gives up after this many terms, since shared branches can make a small term a vast tree.
enum { LONGEST_WALK = 20000 };

static bool mentions(const Term *term, const Term *part, size_t *walked) {
    if (term == part)
        return true;
    if (term->depth <= part->depth || atom_is_variable(term) || ++*walked > LONGEST_WALK)
        return false;
    for (size_t i = 0; i < term->count; i++)
        if (mentions(term->arg[i], part, walked))
            return true;
    return false;
}

bool term_mentions(const Term *term, const Term *part) {
    size_t walked = 0;
    return mentions(term, part, &walked);
}

static void gather_atoms(Arena *arena, const Term *term, TermList *atoms, size_t *walked) {
    *walked += 1 + atoms->count / 64;
    if (*walked > LONGEST_WALK)
        return;
    if (term->kind > TERM_MONOMIAL && !term_is_claim(term)) {
        if (terms_contain(atoms, term))
            return;
        LIST_PUSH(arena, atoms, term);
    }
    for (size_t i = 0; i < term->count && !atom_is_variable(term); i++)
        gather_atoms(arena, term->arg[i], atoms, walked);
}

void term_atoms(Arena *arena, const Term *term, TermList *atoms) {
    size_t walked = 0;
    gather_atoms(arena, term, atoms, &walked);
}

typedef struct {
    const Term *atom;
    const Term *value; // NULL: the variable of a new binder
} Swap;

static const Term *swap_atom(TermStore *store, const Term *term, unsigned binders, void *context) {
    const Swap *swap = context;
    if (term == swap->atom)
        return swap->value ? swap->value : term_bound(store, binders);
    if (store->failed || !term_mentions(term, swap->atom))
        return term->kind == TERM_POLY || term_is_claim(term) ? term : poly_of(store, term);
    return term_rebuild(store, term, binders, swap_atom, context);
}

const Term *term_abstract(TermStore *store, const Term *term, const Term *atom) {
    return swap_atom(store, term, 0, &(Swap){atom, NULL});
}

const Term *term_replace(TermStore *store, const Term *term, const Term *atom, const Term *value) {
    return swap_atom(store, term, 0, &(Swap){atom, value});
}

const Term *term_replace_all(TermStore *store, const Term *term, const TermList *atoms,
                             const TermList *values) {
    for (size_t i = 0; i < atoms->count; i++)
        term = term_replace(store, term, atoms->items[i], values->items[i]);
    return term;
}

TermList term_variables(Arena *arena, const Term *term) {
    TermList atoms = {0};
    TermList variables = {0};
    term_atoms(arena, term, &atoms);
    for (size_t i = 0; i < atoms.count; i++)
        if (atom_is_variable(atoms.items[i]))
            LIST_PUSH(arena, &variables, atoms.items[i]);
    return variables;
}

const Term *poly_atom(const Term *poly) {
    const bool lone =
        poly->count == 1 && poly->arg[0]->count == 1 && mpz_cmp_ui(poly->coefficient[0], 1) == 0;
    return lone ? poly->arg[0]->arg[0] : NULL;
}

bool poly_is_numeric(const Term *poly) {
    for (size_t i = 0; i < poly->count; i++)
        for (size_t j = 0; j < poly->arg[i]->count; j++) {
            const Term *atom = poly->arg[i]->arg[j];
            if (atom->kind != TERM_POWER || !poly_value(atom->arg[0]) || !poly_value(atom->arg[1]))
                return false;
        }
    return true;
}

size_t poly_degree(const Term *poly) {
    return poly->count ? poly->arg[0]->count : 0;
}

bool poly_small(const Term *poly, int64_t *value) {
    mpz_srcptr number = poly_value(poly);
    if (!number || !mpz_fits_sint_p(number))
        return false;
    *value = integer_get(number);
    return true;
}

const Term *monomial_of(TermStore *store, const Term *atom) {
    return store_keep(store, &(Term){.kind = TERM_MONOMIAL, .count = 1, .arg = &atom});
}

size_t monomial_power_of(const Term *monomial, const Term *atom) {
    size_t power = 0;
    for (size_t i = 0; i < monomial->count; i++)
        power += monomial->arg[i] == atom;
    return power;
}

bool poly_has_atom(const Term *poly, const Term *atom) {
    for (size_t i = 0; i < poly->count; i++)
        if (monomial_power_of(poly->arg[i], atom))
            return true;
    return false;
}

mpz_srcptr poly_coefficient(const Term *poly, const Term *monomial) {
    for (size_t i = 0; i < poly->count; i++)
        if (poly->arg[i] == monomial)
            return poly->coefficient[i];
    return NULL;
}

const Term *poly_part(TermStore *store, const Term *poly, size_t position) {
    return store_keep(store, &(Term){.kind = TERM_POLY,
                                     .count = 1,
                                     .arg = poly->arg + position,
                                     .coefficient = poly->coefficient + position});
}

int poly_alignment(const Term *a, const Term *b) {
    if (poly_value(a) || poly_value(b) || a->arg[0] != b->arg[0])
        return 0;
    const size_t count = a->count - (a->arg[a->count - 1]->count == 0);
    if (count != b->count - (b->arg[b->count - 1]->count == 0))
        return 0;
    const int sign = mpz_sgn(a->coefficient[0]) * mpz_sgn(b->coefficient[0]);
    for (size_t i = 0; i < count; i++)
        if (a->arg[i] != b->arg[i] || mpz_cmpabs(a->coefficient[i], b->coefficient[i]) != 0 ||
            mpz_sgn(a->coefficient[i]) * mpz_sgn(b->coefficient[i]) != sign)
            return 0;
    return sign;
}

const Term *monomial_divide(TermStore *store, const Term *monomial, const Term *divisor) {
    if (divisor->count >= monomial->count)
        return divisor == monomial ? store->unit : NULL;
    const Term *atoms[TERM_HIGHEST_DEGREE];
    size_t kept = 0;
    size_t matched = 0;
    for (size_t i = 0; i < monomial->count; i++)
        if (matched < divisor->count && monomial->arg[i] == divisor->arg[matched])
            matched++;
        else
            atoms[kept++] = monomial->arg[i];
    if (matched < divisor->count)
        return NULL;
    return store_keep(store, &(Term){.kind = TERM_MONOMIAL, .count = kept, .arg = atoms});
}

const Term *monomial_root(TermStore *store, const Term *monomial) {
    const Term *atoms[TERM_HIGHEST_DEGREE];
    for (size_t i = 0; i < monomial->count; i += 2) {
        if (i + 1 == monomial->count || monomial->arg[i] != monomial->arg[i + 1])
            return NULL;
        atoms[i / 2] = monomial->arg[i];
    }
    return store_keep(store,
                      &(Term){.kind = TERM_MONOMIAL, .count = monomial->count / 2, .arg = atoms});
}

// Dividing by an atom keeps the monomials in order, so the result is in normal form as it stands.
const Term *poly_cofactor(TermStore *store, const Term *poly, const Term *atom) {
    const Term *divisor = monomial_of(store, atom);
    const Term **monomials = heap_new(poly->count, sizeof(Term *));
    mpz_srcptr *numbers = heap_new(poly->count, sizeof(mpz_srcptr));
    size_t count = 0;
    for (size_t i = 0; i < poly->count; i++) {
        monomials[count] = monomial_divide(store, poly->arg[i], divisor);
        numbers[count] = poly->coefficient[i];
        count += monomials[count] != NULL;
    }
    const Term *cofactor = store_keep(
        store,
        &(Term){.kind = TERM_POLY, .count = count, .arg = monomials, .coefficient = numbers});
    free(monomials);
    free(numbers);
    return cofactor;
}

const Term *poly_quotient(TermStore *store, const Term *poly, const Term *divisor,
                          const Term **remainder) {
    const Term *quotient = store->zero;
    for (size_t i = 0; divisor->count && i < poly->count && !store->failed;) {
        const Term *times = monomial_divide(store, poly->arg[i], divisor->arg[0]);
        if (!times || !mpz_divisible_p(poly->coefficient[i], divisor->coefficient[0])) {
            i++;
            continue;
        }
        const Term *number = poly_divide_down(store, poly_integer(store, poly->coefficient[i]),
                                              divisor->coefficient[0]);
        const Term *step = poly_multiply(store, number, poly_of(store, times));
        quotient = poly_add(store, quotient, step);
        poly = poly_subtract(store, poly, poly_multiply(store, step, divisor));
    }
    if (remainder)
        *remainder = poly;
    return quotient;
}

const Term *poly_near_root(TermStore *store, const Term *poly) {
    const Term *monomial = poly->count ? monomial_root(store, poly->arg[0]) : NULL;
    if (!monomial || !mpz_perfect_square_p(poly->coefficient[0]))
        return store->zero;
    mpz_t number;
    mpz_init(number);
    mpz_sqrt(number, poly->coefficient[0]);
    const Term *lead = poly_multiply(store, poly_integer(store, number), poly_of(store, monomial));
    mpz_clear(number);
    const Term *root = store->zero;
    for (const Term *next = lead; next != store->zero && !store->failed;) {
        root = poly_add(store, root, next);
        const Term *left = poly_subtract(store, poly, poly_multiply(store, root, root));
        next = left->count ? poly_quotient(store, poly_part(store, left, 0),
                                           poly_add(store, lead, lead), NULL)
                           : left;
    }
    return root;
}

const Term *poly_root(TermStore *store, const Term *poly) {
    const Term *root = poly_near_root(store, poly);
    return poly_multiply(store, root, root) == poly ? root : NULL;
}

const Term *poly_primitive(TermStore *store, const Term *poly) {
    mpz_t common;
    mpz_init(common);
    poly_content(poly, common);
    mpz_gcd(common, common, poly_constant(poly));
    poly = poly->count ? poly_divide_down(store, poly, common) : poly;
    mpz_clear(common);
    return poly;
}

const Term *poly_other_factor(TermStore *store, const Term *poly, const Term *factor) {
    const Term *left = NULL;
    const Term *quotient = poly_quotient(store, poly, factor, &left);
    return left == store->zero && !poly_value(factor) && !poly_value(quotient) ? quotient : NULL;
}

TermList poly_easy_factors(TermStore *store, Arena *arena, const Term *poly) {
    enum { REACH = 3 };
    TermList guesses = {0};
    if (poly_degree(poly) < 2)
        return guesses;
    const Term *x = poly_of(store, poly->arg[0]->arg[0]);
    const Term *last = poly->arg[poly->count - 1];
    const Term *y = last->count ? poly_of(store, last->arg[last->count - 1]) : store->one;
    LIST_PUSH(arena, &guesses, y);
    for (int64_t c = -REACH; c <= REACH; c++) {
        const Term *blend = poly_add(store, x, poly_multiply(store, y, poly_int(store, c)));
        LIST_PUSH(arena, &guesses, poly_plus(store, x, c));
        LIST_PUSH(arena, &guesses, blend);
        for (int64_t b = 1; b <= REACH && poly_degree(poly) > 3; b++) {
            const Term *tail = poly_multiply(store, y, poly_int(store, b));
            LIST_PUSH(arena, &guesses,
                      poly_dot(store, 2, (const Term *[]){x, y}, (const Term *[]){blend, tail}));
        }
    }
    TermList factors = {0};
    for (size_t i = 0; i < guesses.count; i++)
        if (poly_other_factor(store, poly, guesses.items[i]))
            terms_include(arena, &factors, guesses.items[i]);
    return factors;
}

#include "tutor/why/spelling.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "logic/prover/algebra.h"
#include "logic/values/print.h"

enum { MOST_VISITS = 1500 }; // the rest of a larger term is left as dots

static const Expr *as_expr(Spelling *spelling, const Term *term);

// A letter that the claim binds would be confusing if it were used for something else.
static void take_bound_names(Spelling *spelling, const Expr *expr) {
    if ((expr->kind == EXPR_EXISTS || expr->kind == EXPR_FORALL) &&
        !strings_contain(&spelling->taken, expr->name))
        LIST_PUSH(spelling->arena, &spelling->taken, expr->name);
    for (size_t i = 0; i < expr_arity(expr) && expr_is_claim(expr); i++)
        take_bound_names(spelling, expr->arg[i]);
}

Spelling spelling_for(Arena *arena, const Sequent *sequent) {
    Spelling spelling = {.arena = arena};
    for (size_t i = 0; i < sequent->facts.count; i++)
        expr_free_names(arena, sequent->facts.items[i], &spelling.taken);
    expr_free_names(arena, sequent->goal, &spelling.taken);
    take_bound_names(&spelling, sequent->goal);
    return spelling;
}

static const char *unused_letter(Spelling *spelling, const char *preferred) {
    for (size_t round = 0;; round++)
        for (const char *letter = preferred; *letter; letter++) {
            const char *name = round ? arena_format(spelling->arena, "%c_%zu", *letter, round)
                                     : arena_slice(spelling->arena, letter, 1);
            if (!strings_contain(&spelling->taken, name) &&
                !strings_contain(&spelling->bound, name))
                return name;
        }
}

static const char *take_letter(Spelling *spelling, const char *preferred) {
    const char *letter = unused_letter(spelling, preferred);
    LIST_PUSH(spelling->arena, &spelling->taken, letter);
    return letter;
}

const char *spelling_new_letter(Spelling *spelling) {
    return take_letter(spelling, "kjtuvwsrqhgf");
}

static const char *witness_letter(Spelling *spelling, const Term *atom) {
    for (size_t i = 0; i < spelling->witnesses.count; i++)
        if (spelling->witnesses.items[i] == atom)
            return spelling->letters.items[i];
    const char *letter =
        atom->kind == TERM_LEAST ? take_letter(spelling, "mwuvst") : spelling_new_letter(spelling);
    LIST_PUSH(spelling->arena, &spelling->witnesses, atom);
    LIST_PUSH(spelling->arena, &spelling->letters, letter);
    return letter;
}

typedef struct {
    const Expr *expr;
    size_t degree;
    bool negative;
    const char *text; // to sort by
} Piece;

typedef LIST(Piece) Pieces;

static int in_reading_order(const void *left, const void *right) {
    const Piece *a = left;
    const Piece *b = right;
    return a->degree != b->degree ? (a->degree < b->degree ? 1 : -1) : strcmp(a->text, b->text);
}

static Piece piece_of(Spelling *spelling, mpz_srcptr coefficient, const Term *monomial) {
    Arena *arena = spelling->arena;
    Pieces factors = {0};
    for (size_t i = 0; i < monomial->count;) {
        const Term *atom = monomial->arg[i];
        const size_t power = monomial_power_of(monomial, atom);
        const Expr *factor = as_expr(spelling, atom);
        if (power > 1)
            factor = expr_binary(arena, EXPR_POWER, factor, expr_int(arena, (int64_t)power));
        LIST_PUSH(arena, &factors,
                  (Piece){factor, atom_is_variable(atom), false, print_expr(arena, factor)});
        i += power;
    }
    if (factors.count > 1)
        qsort(factors.items, factors.count, sizeof(Piece), in_reading_order);
    mpz_t size;
    mpz_roinit_n(size, mpz_limbs_read(coefficient), (mp_size_t)mpz_size(coefficient));
    Piece piece = {.degree = monomial->count, .negative = mpz_sgn(coefficient) < 0, .text = ""};
    piece.expr = factors.count && mpz_cmp_ui(size, 1) == 0 ? NULL : expr_integer(arena, size);
    for (size_t i = 0; i < factors.count; i++) {
        const Expr *factor = factors.items[i].expr;
        piece.expr = piece.expr ? expr_binary(arena, EXPR_MULTIPLY, piece.expr, factor) : factor;
        piece.text = arena_format(arena, "%s%s", piece.text, factors.items[i].text);
    }
    return piece;
}

// A polynomial's monomials in reading order, with `shift` added to its constant.
static Pieces pieces_of(Spelling *spelling, const Term *poly, uint64_t shift) {
    Pieces pieces = {0};
    for (size_t i = 0; i < poly->count && poly->arg[i]->count && spelling->visits <= MOST_VISITS;
         i++)
        LIST_PUSH(spelling->arena, &pieces, piece_of(spelling, poly->coefficient[i], poly->arg[i]));
    if (pieces.count > 1)
        qsort(pieces.items, pieces.count, sizeof(Piece), in_reading_order);
    if (spelling->visits > MOST_VISITS)
        LIST_PUSH(spelling->arena, &pieces, (Piece){.expr = expr_name(spelling->arena, "...")});
    mpz_t constant;
    mpz_init(constant);
    mpz_add_ui(constant, poly_constant(poly), shift);
    if (mpz_sgn(constant))
        LIST_PUSH(spelling->arena, &pieces, piece_of(spelling, constant, &(Term){0}));
    mpz_clear(constant);
    return pieces;
}

// Begins with a positive piece if there is one: y - x, not -x + y.
static const Expr *sum_of(Arena *arena, const Pieces *pieces) {
    if (pieces->count == 0)
        return expr_int(arena, 0);
    size_t first = 0;
    while (first < pieces->count && pieces->items[first].negative)
        first++;
    first %= pieces->count;
    const Expr *sum = pieces->items[first].expr;
    if (pieces->items[first].negative)
        sum = expr_unary(arena, EXPR_NEGATE, sum);
    for (size_t i = 0; i < pieces->count; i++)
        if (i != first)
            sum = expr_binary(arena, pieces->items[i].negative ? EXPR_SUBTRACT : EXPR_ADD, sum,
                              pieces->items[i].expr);
    return sum;
}

// The lone atom that an equation defines, such as |x| or n div 2, or else the count.
static size_t subject_of(const Pieces *pieces) {
    for (size_t i = 0; i < pieces->count; i++) {
        const ExprKind kind = pieces->items[i].expr->kind;
        if (pieces->items[i].degree == 1 && kind >= EXPR_ABS && kind <= EXPR_IF)
            return i;
    }
    return pieces->count;
}

static ExprKind mirrored(ExprKind relation) {
    switch (relation) {
    case EXPR_GREATER: return EXPR_LESS;
    case EXPR_AT_LEAST: return EXPR_AT_MOST;
    default: return relation;
    }
}

// Puts each piece on the side where it is positive, unless that would leave a letter facing 0.
static void take_sides(Arena *arena, const Pieces *pieces, size_t subject, Pieces sides[2]) {
    for (size_t i = 0; i < pieces->count; i++) {
        Piece piece = pieces->items[i];
        bool right = piece.negative;
        if (subject < pieces->count)
            right = pieces->items[subject].negative == (i == subject);
        else if (piece.degree == 0 && i > 0 && sides[!right].count == 0)
            right = !right;
        piece.negative ^= right;
        LIST_PUSH(arena, &sides[right], piece);
    }
}

static size_t letters_in(const Pieces *side) {
    return side->count - (side->count && side->items[side->count - 1].degree == 0);
}

static size_t bulk_of(const Pieces *side) {
    return side->count + (side->count && side->items[0].expr->kind != EXPR_NAME);
}

static const Expr *comparison(Spelling *spelling, TermKind kind, const Term *poly) {
    Arena *arena = spelling->arena;
    const bool strict = kind == TERM_NONNEGATIVE && integer_compare(poly_constant(poly), -1) == 0 &&
                        (poly->count > 2 || mpz_sgn(poly->coefficient[0]) < 0);
    const Pieces pieces = pieces_of(spelling, poly, strict);
    const size_t subject = kind == TERM_ZERO ? subject_of(&pieces) : pieces.count;
    Pieces sides[2] = {{0}, {0}};
    take_sides(arena, &pieces, subject, sides);
    bool swap = letters_in(&sides[1]) > 0 &&
                (letters_in(&sides[0]) == 0 ||
                 (kind != TERM_NONNEGATIVE && bulk_of(&sides[1]) < bulk_of(&sides[0])));
    if (subject < pieces.count)
        swap = pieces.items[subject].negative;
    ExprKind relation = kind == TERM_ZERO ? EXPR_EQUAL : EXPR_UNEQUAL;
    if (kind == TERM_NONNEGATIVE)
        relation = strict ? EXPR_GREATER : EXPR_AT_LEAST;
    return expr_binary(arena, swap ? mirrored(relation) : relation, sum_of(arena, &sides[swap]),
                       sum_of(arena, &sides[!swap]));
}

static const Expr *denied_bound(Arena *arena, const Expr *bound) {
    return expr_is_inequality(bound) ? expr_opposite(arena, bound)
                                     : expr_unary(arena, EXPR_NOT, bound);
}

// "n < 0 or P" reads better as "n >= 0 implies P".
static const Expr *alternatives(Spelling *spelling, const Term *claim) {
    Arena *arena = spelling->arena;
    ExprList conditions = {0};
    ExprList outcomes = {0};
    for (size_t i = 0; i < claim->count; i++) {
        const Expr *part = as_expr(spelling, claim->arg[i]);
        if (claim->arg[i]->kind == TERM_NONNEGATIVE && (outcomes.count || i + 1 < claim->count))
            LIST_PUSH(arena, &conditions, denied_bound(arena, part));
        else
            LIST_PUSH(arena, &outcomes, part);
    }
    const Expr *outcome = expr_any_of(arena, &outcomes);
    return conditions.count
               ? expr_binary(arena, EXPR_IMPLIES, expr_all_of(arena, &conditions), outcome)
               : outcome;
}

static const Expr *divisibility(Spelling *spelling, const Term *claim) {
    Arena *arena = spelling->arena;
    const bool denied = claim->kind == TERM_NOT_DIVIDES;
    const Term *n = claim->arg[1];
    int64_t divisor = 0;
    if (poly_small(claim->arg[0], &divisor) && divisor == 2) {
        const bool shifted = integer_compare(poly_constant(n), -1) == 0;
        const Pieces pieces = pieces_of(spelling, n, shifted);
        return expr_unary(arena, shifted == denied ? EXPR_EVEN : EXPR_ODD, sum_of(arena, &pieces));
    }
    const Expr *d = as_expr(spelling, claim->arg[0]);
    const Expr *divides = expr_binary(arena, EXPR_DIVIDES, d, as_expr(spelling, n));
    return denied ? expr_unary(arena, EXPR_NOT, divides) : divides;
}

static const Expr *binder(Spelling *spelling, const Term *term) {
    Arena *arena = spelling->arena;
    const bool claim = term_is_claim(term);
    const Expr *lo = claim ? NULL : as_expr(spelling, term->arg[0]);
    const Expr *hi = claim ? NULL : as_expr(spelling, term->arg[1]);
    const char *name = unused_letter(spelling, claim ? "dcezy" : "ilzy");
    LIST_PUSH(arena, &spelling->bound, name);
    const Expr *body = as_expr(spelling, term->arg[term->count - 1]);
    const Expr *top = term->kind == TERM_NUMERATOR ? as_expr(spelling, term->arg[2]) : NULL;
    spelling->bound.count--;
    if (claim)
        return expr_binder(arena, term->kind == TERM_FORALL ? EXPR_FORALL : EXPR_EXISTS, name,
                           body);
    const Expr *range =
        expr_range(arena, term->kind == TERM_SUM ? EXPR_SUM : EXPR_PRODUCT, name, lo, hi, body);
    if (!top)
        return range;
    const Expr *sum =
        expr_range(arena, EXPR_SUM, name, lo, hi, expr_binary(arena, EXPR_RATIO, top, body));
    return expr_binary(arena, EXPR_MULTIPLY, sum, range);
}

static const Expr *as_expr(Spelling *spelling, const Term *term) {
    static const ExprKind KINDS[TERM_KIND_COUNT] = {
        [TERM_ABS] = EXPR_ABS, [TERM_MIN] = EXPR_MIN,     [TERM_MAX] = EXPR_MAX,
        [TERM_DIV] = EXPR_DIV, [TERM_MOD] = EXPR_MOD,     [TERM_POWER] = EXPR_POWER,
        [TERM_GCD] = EXPR_GCD, [TERM_XOR] = EXPR_XOR,     [TERM_UNDEFINED] = EXPR_RATIO,
        [TERM_IF] = EXPR_IF,   [TERM_PRIME] = EXPR_PRIME, [TERM_NOT_PRIME] = EXPR_PRIME};
    Arena *arena = spelling->arena;
    if (++spelling->visits > MOST_VISITS)
        return expr_name(arena, "...");
    if (claim_is_comparison(term))
        return comparison(spelling, term->kind, term->arg[0]);
    if (atom_is_range(term) || term->kind == TERM_FORALL || term->kind == TERM_EXISTS)
        return binder(spelling, term);
    switch (term->kind) {
    case TERM_POLY: {
        const Pieces pieces = pieces_of(spelling, term, 0);
        return sum_of(arena, &pieces);
    }
    case TERM_OR: return alternatives(spelling, term);
    case TERM_NAME: return expr_name(arena, term->name);
    case TERM_BOUND:
        return expr_name(arena, spelling->bound.items[spelling->bound.count - 1 - term->index]);
    case TERM_WITNESS:
    case TERM_LEAST: return expr_name(arena, witness_letter(spelling, term));
    case TERM_DIVIDES:
    case TERM_NOT_DIVIDES: return divisibility(spelling, term);
    default: break;
    }
    const Term *otherwise = term->kind == TERM_IF ? poly_atom(term->arg[2]) : NULL;
    if (otherwise && otherwise->kind == TERM_UNDEFINED && term->arg[0]->kind == TERM_DIVIDES)
        return as_expr(spelling, otherwise);
    ExprList args = {0};
    for (size_t i = 0; i < term->count; i++)
        LIST_PUSH(arena, &args, as_expr(spelling, term->arg[i]));
    if (term->kind == TERM_CALL)
        return expr_call(arena, term->function, args.items);
    if (term->kind == TERM_AND)
        return expr_all_of(arena, &args);
    const bool swap =
        args.count == 2 &&
        (term->kind == TERM_MIN || term->kind == TERM_MAX || term->kind == TERM_GCD) &&
        strcmp(print_expr(arena, args.items[0]), print_expr(arena, args.items[1])) > 0;
    const Expr *three[3] = {0};
    for (size_t i = 0; i < args.count; i++)
        three[i] = args.items[swap ? 1 - i : i];
    const Expr *expr = expr_ternary(arena, KINDS[term->kind], three[0], three[1], three[2]);
    return term->kind == TERM_NOT_PRIME ? expr_unary(arena, EXPR_NOT, expr) : expr;
}

const Expr *spell_as_expr(Spelling *spelling, const Term *term) {
    spelling->visits = 0;
    return as_expr(spelling, term);
}

const char *spell(Spelling *spelling, const Term *term) {
    return print_expr(spelling->arena, spell_as_expr(spelling, term));
}

const char *spell_comparison(Spelling *spelling, TermKind kind, const Term *poly) {
    spelling->visits = 0;
    return print_expr(spelling->arena, comparison(spelling, kind, poly));
}

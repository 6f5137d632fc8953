// Settles `exists` and `forall` by trying values: all of them where the claim itself bounds the
// name, and otherwise a few, in the hope of a witness.
#include "logic/values/evaluation.h"

#include <limits.h>
#include <string.h>

enum { HOPEFUL_TRIES = 24, MOST_TRIES = 2000000 };

static const EvalSpan EVERYTHING = {INT64_MIN, INT64_MAX};
static const EvalSpan NOTHING = {1, 0};

static EvalSpan overlap(EvalSpan a, EvalSpan b) {
    return (EvalSpan){a.lo > b.lo ? a.lo : b.lo, a.hi < b.hi ? a.hi : b.hi};
}

static EvalSpan hull(EvalSpan a, EvalSpan b) {
    if (a.lo > a.hi || b.lo > b.hi)
        return a.lo > a.hi ? b : a;
    return (EvalSpan){a.lo < b.lo ? a.lo : b.lo, a.hi > b.hi ? a.hi : b.hi};
}

static Evaluation with_binding(const Evaluation *at, Binding *binding) {
    Evaluation inside = *at;
    binding->next = at->bound;
    inside.bound = binding;
    return inside;
}

// The degree of a term as a polynomial in `name`, with 2 for anything that is not linear.
static int degree(const Expr *term, const char *name) {
    if (term->kind == EXPR_NAME)
        return strcmp(term->name, name) == 0;
    if (term->kind == EXPR_NEGATE)
        return degree(term->arg[0], name);
    if (term->kind < EXPR_ADD || term->kind > EXPR_RATIO)
        return expr_mentions(term, name) ? 2 : 0;
    const int left = degree(term->arg[0], name);
    const int right = degree(term->arg[1], name);
    if (term->kind == EXPR_ADD || term->kind == EXPR_SUBTRACT)
        return left > right ? left : right;
    if (term->kind == EXPR_RATIO)
        return right > 0 ? 2 : left;
    return left + right > 1 ? 2 : left + right;
}

// The left side of a comparison less its right, when `name` is 0 or 1.
static bool gap_at(const Evaluation *at, const Expr *claim, const char *name, mp_limb_t point,
                   Number *gap) {
    mpz_t value;
    Binding binding = {name, mpz_roinit_n(value, &point, 1), NULL};
    const Evaluation inside = with_binding(at, &binding);
    const Expr difference = {.kind = EXPR_SUBTRACT, .arg = {claim->arg[0], claim->arg[1]}};
    return evaluate_term(&inside, &difference, gap) == EVAL_OK;
}

// Where the two sides of a linear comparison cross, rounded down, and the sign of the slope.
static bool crossing(const Evaluation *at, const Expr *claim, const char *name, int64_t *root,
                     int *slope) {
    Number start = {0};
    Number fall = {0};
    Number next = {0};
    bool found = gap_at(at, claim, name, 0, &start) && number_apply(EXPR_ADD, &fall, &start) &&
                 gap_at(at, claim, name, 1, &next) && number_apply(EXPR_SUBTRACT, &fall, &next) &&
                 number_sign(&fall) != 0 && number_apply(EXPR_RATIO, &start, &fall);
    *slope = -number_sign(&fall);
    *root = start.small;
    if (found && start.big) {
        mpz_t rounded;
        mpz_init(rounded);
        mpz_fdiv_q(rounded, mpq_numref(start.big), mpq_denref(start.big));
        found = integer_fits(rounded);
        *root = integer_get(rounded);
        mpz_clear(rounded);
    }
    number_clear(&start);
    number_clear(&fall);
    number_clear(&next);
    return found;
}

static EvalSpan comparison_span(const Evaluation *at, const Expr *claim, const char *name,
                                bool wanted) {
    int64_t root = 0;
    int slope = 0;
    if (degree(claim->arg[0], name) > 1 || degree(claim->arg[1], name) > 1 ||
        !crossing(at, claim, name, &root, &slope))
        return EVERYTHING;
    if (claim->kind == EXPR_EQUAL || claim->kind == EXPR_UNEQUAL)
        return wanted == (claim->kind == EXPR_EQUAL) ? (EvalSpan){root, root} : EVERYTHING;
    const bool left_is_less = (claim->kind == EXPR_LESS || claim->kind == EXPR_AT_MOST) == wanted;
    return left_is_less == (slope > 0) ? (EvalSpan){INT64_MIN, root} : (EvalSpan){root, INT64_MAX};
}

// A divisor of an integer other than 0 is no larger than it.
static EvalSpan divisor_span(const Evaluation *at, const Expr *claim, const char *name) {
    if (claim->arg[0]->kind != EXPR_NAME || strcmp(claim->arg[0]->name, name) != 0)
        return EVERYTHING;
    Number multiple = {0};
    const Expr size = {.kind = EXPR_ABS, .arg = {claim->arg[1]}};
    EvalSpan span = EVERYTHING;
    if (evaluate_term(at, &size, &multiple) == EVAL_OK && !multiple.big && multiple.small > 0)
        span = (EvalSpan){-multiple.small, multiple.small};
    number_clear(&multiple);
    return span;
}

// A span outside which the claim never has the wanted truth. `at` hides the value of `name`.
static EvalSpan span_of(const Evaluation *at, const Expr *claim, const char *name, bool wanted) {
    switch (claim->kind) {
    case EXPR_NOT: return span_of(at, claim->arg[0], name, !wanted);
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IMPLIES: {
        const EvalSpan left =
            span_of(at, claim->arg[0], name, wanted != (claim->kind == EXPR_IMPLIES));
        const EvalSpan right = span_of(at, claim->arg[1], name, wanted);
        return wanted == (claim->kind == EXPR_AND) ? overlap(left, right) : hull(left, right);
    }
    case EXPR_EXISTS:
    case EXPR_FORALL: {
        Binding hidden = {claim->name, NULL, NULL};
        const Evaluation inside = with_binding(at, &hidden);
        return strcmp(claim->name, name) == 0 ? EVERYTHING
                                              : span_of(&inside, claim->arg[0], name, wanted);
    }
    default: break;
    }
    bool holds = false;
    if (evaluate_claim(at, claim, &holds) == EVAL_OK)
        return holds == wanted ? EVERYTHING : NOTHING;
    if (claim->kind == EXPR_DIVIDES && wanted)
        return divisor_span(at, claim, name);
    return expr_is_comparison(claim) ? comparison_span(at, claim, name, wanted) : EVERYTHING;
}

EvalSpan eval_narrow(EvalSpan span, const Expr *claim, const char *name, const Scene *scene,
                     int64_t *steps) {
    const Binding hidden = {name, NULL, NULL};
    Evaluation at = evaluation_begin(scene, steps, NULL);
    at.bound = &hidden;
    return overlap(span, span_of(&at, claim, name, true));
}

// Tries values outward from the one nearest to 0, until the body has the wanted truth.
static EvalStatus seek(const Evaluation *at, const Expr *claim, EvalSpan span, int64_t tries,
                       bool wanted, bool *found) {
    const int64_t centre = span.lo > 0 ? span.lo : span.hi < 0 ? span.hi : 0;
    mpz_t value;
    mpz_init(value);
    Binding binding = {claim->name, value, NULL};
    const Evaluation inside = with_binding(at, &binding);
    EvalStatus overall = EVAL_OK;
    for (int64_t i = 0; i <= 2 * tries && !*found; i++) {
        int64_t point = 0;
        if (__builtin_add_overflow(centre, i % 2 ? (i + 1) / 2 : -i / 2, &point) ||
            point < span.lo || point > span.hi)
            continue;
        integer_set(value, point);
        bool holds = false;
        const EvalStatus status = evaluate_claim(&inside, claim->arg[0], &holds);
        *found = status == EVAL_OK && holds == wanted;
        if (status != EVAL_OK)
            overall = status;
        if (status != EVAL_OK && (status != EVAL_UNDECIDED || *at->steps < 0))
            break;
    }
    mpz_clear(value);
    return *found ? EVAL_OK : overall;
}

EvalStatus evaluate_quantifier(const Evaluation *at, const Expr *claim, bool *holds) {
    const bool wanted = claim->kind == EXPR_EXISTS;
    Binding hidden = {claim->name, NULL, NULL};
    Evaluation quiet = with_binding(at, &hidden);
    quiet.error = NULL;
    const EvalSpan span = span_of(&quiet, claim->arg[0], claim->name, wanted);
    int64_t width = 0;
    const bool bounded = span.lo > INT64_MIN && span.hi < INT64_MAX &&
                         !__builtin_sub_overflow(span.hi, span.lo, &width) && width <= MOST_TRIES;
    bool found = false;
    EvalStatus status = EVAL_OK;
    if (span.lo <= span.hi)
        status = seek(at, claim, span, bounded ? width : HOPEFUL_TRIES, wanted, &found);
    *holds = found == wanted;
    if (status != EVAL_OK || found || bounded || span.lo > span.hi)
        return status;
    error_set(at->error, "There are too many values of %s to try them all.", claim->name);
    return EVAL_UNDECIDED;
}

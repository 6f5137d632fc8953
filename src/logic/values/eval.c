#include "logic/values/eval.h"

#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "logic/values/evaluation.h"
#include "logic/values/print.h"

enum { USUAL_STEPS = 30000000 };

const Binding *binding_add(Arena *arena, const Binding *rest, const char *name, mpz_srcptr value) {
    Binding *binding = ARENA_NEW(arena, Binding);
    *binding = (Binding){arena_string(arena, name), arena_integer(arena, value), rest};
    return binding;
}

static const Binding *binding_named(const Binding *bindings, const char *name) {
    enum { NAMES_IN_A_STEP = 2, FEW_NAMES = 16 };
    uint64_t passed = 0;
    for (; bindings && (bindings->name[0] != name[0] || strcmp(bindings->name, name) != 0);
         passed++)
        bindings = bindings->next;
    if (passed > FEW_NAMES)
        job_spend(passed / NAMES_IN_A_STEP);
    return bindings;
}

mpz_srcptr binding_find(const Binding *bindings, const char *name) {
    const Binding *binding = binding_named(bindings, name);
    return binding ? binding->value : NULL;
}

EvalStatus evaluation_fault(const Evaluation *at, EvalStatus status, const Expr *expr,
                            const char *rest) {
    if (at->error) {
        Arena *arena = arena_new();
        error_set(at->error, "`%.200s` %s.", print_expr(arena, expr), rest);
        if (status == EVAL_TOO_LARGE)
            error_fix(at->error, "A number may have up to %d digits.", LIMIT_NUMBER_DIGITS);
        arena_free(arena);
    }
    return status;
}

bool evaluation_spend(const Evaluation *at, int64_t steps) {
    *at->steps -= steps;
    return job_spend((uint64_t)steps) && *at->steps >= 0;
}

static EvalStatus out_of_steps(const Evaluation *at) {
    if (!at->error || job_status(at->error) == JOB_DONE)
        error_set(at->error, "This would take too long to work out.");
    return EVAL_UNDECIDED;
}

static EvalStatus look_up(const Evaluation *at, const Expr *name, Number *value) {
    const Binding *binding = binding_named(at->bound, name->name);
    for (const Evaluation *place = at; place && !binding; place = place->outer)
        binding = binding_named(place->scene->names, name->name);
    if (!binding || !binding->value)
        return evaluation_fault(at, EVAL_UNDECIDED, name, "has no value here");
    number_set(value, binding->value);
    return EVAL_OK;
}

// The evaluation inside initial(...) or under a prime.
static EvalStatus step_out(const Evaluation *at, const Expr *expr, Evaluation *there) {
    *there = *at;
    there->outer = at;
    if (expr->kind == EXPR_AFTER) {
        if (!at->scene->after)
            return evaluation_fault(at, EVAL_NO_MEANING, expr, "has no meaning without a move");
        there->scene = at->scene->after;
        return EVAL_OK;
    }
    while (at->outer)
        at = at->outer;
    there->scene = at->scene->initial ? at->scene->initial : at->scene;
    return EVAL_OK;
}

// Why an operation has no meaning on these values, or NULL if it has one.
static const char *objection(ExprKind operation, const Number *a, const Number *b) {
    switch (operation) {
    case EXPR_RATIO: return number_sign(b) == 0 ? "has no meaning: it divides by 0" : NULL;
    case EXPR_POWER:
        if (number_is_integer(b) && number_sign(b) >= 0)
            return NULL;
        return "has no meaning: an exponent must be a whole number, 0 or more";
    case EXPR_DIV:
    case EXPR_MOD:
        if (number_sign(b) <= 0)
            return "has no meaning: the number to divide by must be positive";
        break;
    case EXPR_GCD:
    case EXPR_XOR:
    case EXPR_SUM:
    case EXPR_PRODUCT: break;
    default: return NULL;
    }
    if (number_is_integer(a) && number_is_integer(b))
        return NULL;
    return "has no meaning: it needs integers, and gets a fraction";
}

static EvalStatus apply(const Evaluation *at, const Expr *expr, ExprKind operation, Number *a,
                        const Number *b) {
    evaluation_spend(at, number_cost(a, b));
    const bool fits = number_apply(operation, a, b);
    if (a->big)
        evaluation_spend(at, number_cost(a, operation == EXPR_POWER ? a : b));
    return fits ? EVAL_OK : evaluation_fault(at, EVAL_TOO_LARGE, expr, "is too large to work out");
}

static EvalStatus first_two(const Evaluation *at, const Expr *expr, Number *a, Number *b) {
    EvalStatus status = evaluate_term(at, expr->arg[0], a);
    if (status == EVAL_OK)
        status = evaluate_term(at, expr->arg[1], b);
    const char *why_not = status == EVAL_OK ? objection(expr->kind, a, b) : NULL;
    return why_not ? evaluation_fault(at, EVAL_NO_MEANING, expr, why_not) : status;
}

static EvalStatus operation(const Evaluation *at, const Expr *term, Number *value) {
    Number right = {0};
    EvalStatus status = first_two(at, term, value, &right);
    if (status == EVAL_OK)
        status = apply(at, term, term->kind, value, &right);
    if (status == EVAL_TOO_LARGE && term->kind == EXPR_MOD &&
        evaluate_residue(at, term->arg[0], term->arg[1], value))
        status = EVAL_OK;
    number_clear(&right);
    return status;
}

static EvalStatus change_of_sign(const Evaluation *at, const Expr *term, Number *value) {
    const EvalStatus status = evaluate_term(at, term->arg[0], value);
    if (status != EVAL_OK || (term->kind == EXPR_ABS && number_sign(value) >= 0))
        return status;
    return apply(at, term, EXPR_MULTIPLY, value, &(Number){.small = -1});
}

static bool multiplies(const Expr *fold) {
    return fold->kind == EXPR_PRODUCT || fold->kind == EXPR_BAG_PRODUCT;
}

static ExprKind operation_of(const Expr *fold) {
    return fold->kind == EXPR_BAG_XOR ? EXPR_XOR : multiplies(fold) ? EXPR_MULTIPLY : EXPR_ADD;
}

// Takes one more entry into a sum or a product. A claim counts as 1 where it holds.
EvalStatus evaluate_fold_in(const Evaluation *at, const Expr *fold, mpz_srcptr entry,
                            Number *total) {
    const Binding binding = {fold->name, entry, at->bound};
    Evaluation inside = *at;
    inside.bound = &binding;
    const Expr *body = fold->arg[expr_arity(fold) - 1];
    Number part = {0};
    EvalStatus status = EVAL_OK;
    if (fold->kind == EXPR_BAG_COUNT || fold->kind == EXPR_BAG_ALL ||
        ((fold->kind == EXPR_BEFORE || fold->kind == EXPR_BESIDE) && expr_is_claim(body))) {
        bool holds = false;
        status = evaluate_claim(&inside, body, &holds);
        part.small = holds;
    } else {
        status = evaluate_term(&inside, body, &part);
    }
    if (status == EVAL_OK)
        status = apply(at, fold, operation_of(fold), total, &part);
    number_clear(&part);
    return status;
}

static EvalStatus fold_bag(const Evaluation *at, const Expr *fold, Number *total) {
    EvalStatus status = EVAL_OK;
    total->small = multiplies(fold);
    Evaluation there = *at;
    for (size_t i = 0; i < at->scene->bag_count && status == EVAL_OK; i++) {
        if (at->scene->geometry)
            there.place = geometry_square(at->scene->geometry, i);
        status = evaluate_fold_in(&there, fold, at->scene->bag[i], total);
    }
    return status;
}

static EvalStatus fold_range(const Evaluation *at, const Expr *fold, Number *total) {
    Number lo = {0};
    Number hi = {0};
    mpz_t index, last;
    mpz_inits(index, last, NULL);
    EvalStatus status = first_two(at, fold, &lo, &hi);
    number_get_integer(&lo, index);
    number_get_integer(&hi, last);
    total->small = multiplies(fold);
    for (; status == EVAL_OK && mpz_cmp(index, last) <= 0; mpz_add_ui(index, index, 1)) {
        evaluation_spend(at, 2 + (int64_t)integer_words(index));
        status = evaluate_fold_in(at, fold, index, total);
    }
    mpz_clears(index, last, NULL);
    number_clear(&lo);
    number_clear(&hi);
    return status;
}

static EvalStatus cell(const Evaluation *at, const Expr *term, Number *value) {
    size_t entry = NO_ENTRY;
    const EvalStatus status = evaluate_place(at, term, &entry);
    if (status != EVAL_OK)
        return status;
    if (entry >= at->scene->bag_count)
        return evaluation_fault(at, EVAL_NO_MEANING, term,
                                "has no meaning: that place is not on the board");
    number_set(value, at->scene->bag[entry]);
    return EVAL_OK;
}

EvalStatus evaluate_term(const Evaluation *at, const Expr *term, Number *value) {
    if (!evaluation_spend(at, 1))
        return out_of_steps(at);
    switch (term->kind) {
    case EXPR_NUMBER: number_set(value, term->number); return EVAL_OK;
    case EXPR_NAME: return look_up(at, term, value);
    case EXPR_NEGATE:
    case EXPR_ABS: return change_of_sign(at, term, value);
    case EXPR_SUM:
    case EXPR_PRODUCT: return fold_range(at, term, value);
    case EXPR_BAG_SUM:
    case EXPR_BAG_PRODUCT:
    case EXPR_BAG_XOR:
    case EXPR_BAG_COUNT: return fold_bag(at, term, value);
    case EXPR_INDEX:
    case EXPR_ROW:
    case EXPR_COLUMN:
        value->small = (int64_t)(term->kind == EXPR_ROW ? at->place.row : at->place.column);
        return value->small ? EVAL_OK
                            : evaluation_fault(at, EVAL_UNDECIDED, term, "has no value here");
    case EXPR_CELL: return cell(at, term, value);
    case EXPR_PAIRS: return evaluate_pairs(at, term, value);
    case EXPR_CALL: return evaluate_call(at, term, value);
    case EXPR_MOVES: value->small = (int64_t)at->scene->moves; return EVAL_OK;
    case EXPR_LAST:
        if (at->scene->bag_count != 1)
            return evaluation_fault(at, EVAL_NO_MEANING, term,
                                    "has no meaning unless one number is left");
        number_set(value, at->scene->bag[0]);
        return EVAL_OK;
    case EXPR_IF: {
        bool holds = false;
        const EvalStatus status = evaluate_claim(at, term->arg[0], &holds);
        return status == EVAL_OK ? evaluate_term(at, term->arg[holds ? 1 : 2], value) : status;
    }
    case EXPR_INITIAL:
    case EXPR_AFTER: {
        Evaluation there;
        const EvalStatus status = step_out(at, term, &there);
        return status == EVAL_OK ? evaluate_term(&there, term->arg[0], value) : status;
    }
    default:
        if (expr_is_claim(term))
            return evaluation_fault(at, EVAL_NO_MEANING, term, "is a claim, not a number");
        return operation(at, term, value);
    }
}

// Whether n = dk for an integer k. It changes n.
static EvalStatus divides(const Evaluation *at, const Expr *claim, const Number *d, Number *n,
                          bool *holds) {
    if (!d->big && d->small == 0) {
        *holds = number_sign(n) == 0;
        return EVAL_OK;
    }
    if (!d->big && !n->big) {
        *holds = d->small == -1 || n->small % d->small == 0;
        return EVAL_OK;
    }
    const EvalStatus status = apply(at, claim, EXPR_RATIO, n, d);
    *holds = number_is_integer(n);
    return status;
}

static EvalStatus primality(const Evaluation *at, const Expr *claim, const Number *n, bool *holds) {
    *holds = false;
    if (!number_is_integer(n) || number_compare(n, &(Number){.small = 2}) < 0)
        return EVAL_OK;
    const int64_t steps_before = *at->steps;
    const Primality found = number_primality(n, at->steps);
    job_spend((uint64_t)(steps_before - *at->steps));
    if (found == PRIMALITY_UNSURE)
        return evaluation_fault(at, EVAL_UNDECIDED, claim->arg[0],
                                "is too large to test for being prime");
    *holds = (found == PRIMALITY_PRIME) == (claim->kind == EXPR_PRIME);
    return EVAL_OK;
}

static EvalStatus atom_at(const Evaluation *at, const Expr *claim, Number *values, bool *holds) {
    Number *a = &values[0];
    Number *b = &values[1];
    switch (claim->kind) {
    case EXPR_EQUAL: *holds = number_compare(a, b) == 0; return EVAL_OK;
    case EXPR_UNEQUAL: *holds = number_compare(a, b) != 0; return EVAL_OK;
    case EXPR_LESS: *holds = number_compare(a, b) < 0; return EVAL_OK;
    case EXPR_AT_MOST: *holds = number_compare(a, b) <= 0; return EVAL_OK;
    case EXPR_GREATER: *holds = number_compare(a, b) > 0; return EVAL_OK;
    case EXPR_AT_LEAST: *holds = number_compare(a, b) >= 0; return EVAL_OK;
    case EXPR_EVEN: *holds = number_is_integer(a) && !number_is_odd(a); return EVAL_OK;
    case EXPR_ODD: *holds = number_is_integer(a) && number_is_odd(a); return EVAL_OK;
    case EXPR_PRIME:
    case EXPR_COMPOSITE: return primality(at, claim, a, holds);
    case EXPR_DIVIDES: return divides(at, claim, a, b, holds);
    case EXPR_CONGRUENT: {
        const EvalStatus status = apply(at, claim, EXPR_SUBTRACT, a, b);
        return status == EVAL_OK ? divides(at, claim, &values[2], a, holds) : status;
    }
    default: return evaluation_fault(at, EVAL_NO_MEANING, claim, "is a number, not a claim");
    }
}

static EvalStatus atom(const Evaluation *at, const Expr *claim, bool *holds) {
    Number values[COUNT_OF(claim->arg)] = {{0}};
    EvalStatus status = EVAL_OK;
    size_t count = 0;
    for (; count < COUNT_OF(values) && claim->arg[count] && status == EVAL_OK; count++)
        status = evaluate_term(at, claim->arg[count], &values[count]);
    if (status == EVAL_OK)
        status = atom_at(at, claim, values, holds);
    if (status == EVAL_TOO_LARGE && evaluate_by_residues(at, claim, holds))
        status = EVAL_OK;
    while (count > 0)
        number_clear(&values[--count]);
    return status;
}

// `and`, `or` and `implies`. Either side can settle one, even when the left is undecided.
static EvalStatus connective(const Evaluation *at, const Expr *claim, bool *holds) {
    const bool settled_value = claim->kind != EXPR_AND;
    bool left = false;
    const EvalStatus status = evaluate_claim(at, claim->arg[0], &left);
    if (status == EVAL_OK && left == (claim->kind == EXPR_OR)) {
        *holds = settled_value;
        return EVAL_OK;
    }
    if (status == EVAL_OK)
        return evaluate_claim(at, claim->arg[1], holds);
    Evaluation quiet = *at;
    quiet.error = NULL;
    if (status == EVAL_UNDECIDED && evaluate_claim(&quiet, claim->arg[1], holds) == EVAL_OK &&
        *holds == settled_value)
        return EVAL_OK;
    return status;
}

EvalStatus evaluate_claim(const Evaluation *at, const Expr *claim, bool *holds) {
    if (!evaluation_spend(at, 1))
        return out_of_steps(at);
    EvalStatus status = EVAL_OK;
    bool first = false;
    switch (claim->kind) {
    case EXPR_TRUE:
    case EXPR_FALSE: *holds = claim->kind == EXPR_TRUE; return EVAL_OK;
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IMPLIES: return connective(at, claim, holds);
    case EXPR_EXISTS:
    case EXPR_FORALL: return evaluate_quantifier(at, claim, holds);
    case EXPR_NOT:
    case EXPR_IFF: {
        bool second = false;
        status = evaluate_claim(at, claim->arg[0], &first);
        if (status == EVAL_OK && claim->kind == EXPR_IFF)
            status = evaluate_claim(at, claim->arg[1], &second);
        *holds = first == second;
        return status;
    }
    case EXPR_ON_BOARD: {
        size_t entry = NO_ENTRY;
        status = evaluate_place(at, claim, &entry);
        *holds = entry != NO_ENTRY;
        return status;
    }
    case EXPR_BAG_ALL: {
        Number count = {0};
        status = fold_bag(at, claim, &count);
        *holds = (size_t)count.small == at->scene->bag_count;
        return status;
    }
    case EXPR_INITIAL:
    case EXPR_AFTER: {
        Evaluation there;
        status = step_out(at, claim, &there);
        return status == EVAL_OK ? evaluate_claim(&there, claim->arg[0], holds) : status;
    }
    default: return atom(at, claim, holds);
    }
}

Evaluation evaluation_begin(const Scene *scene, int64_t *steps, Error *error) {
    static const Scene EMPTY = {0};
    scene = scene ? scene : &EMPTY;
    return (Evaluation){.scene = scene, .place = scene->place, .steps = steps, .error = error};
}

EvalStatus eval_term_within(const Expr *term, const Scene *scene, int64_t *steps, mpq_ptr value,
                            Error *error) {
    const Evaluation at = evaluation_begin(scene, steps, error);
    Number number = {0};
    const EvalStatus status = evaluate_term(&at, term, &number);
    if (status == EVAL_OK)
        number_get(&number, value);
    number_clear(&number);
    return status;
}

EvalStatus eval_claim_within(const Expr *claim, const Scene *scene, int64_t *steps, bool *holds,
                             Error *error) {
    const Evaluation at = evaluation_begin(scene, steps, error);
    return evaluate_claim(&at, claim, holds);
}

EvalStatus eval_term(const Expr *term, const Scene *scene, mpq_ptr value, Error *error) {
    return eval_term_within(term, scene, &(int64_t){USUAL_STEPS}, value, error);
}

EvalStatus eval_claim(const Expr *claim, const Scene *scene, bool *holds, Error *error) {
    return eval_claim_within(claim, scene, &(int64_t){USUAL_STEPS}, holds, error);
}

EvalStatus eval_integer(const Expr *term, const Scene *scene, mpz_ptr value, Error *error) {
    int64_t steps = USUAL_STEPS;
    const Evaluation at = evaluation_begin(scene, &steps, error);
    Number number = {0};
    EvalStatus status = evaluate_term(&at, term, &number);
    if (status == EVAL_OK && !number_is_integer(&number))
        status = evaluation_fault(&at, EVAL_NO_MEANING, term,
                                  "is a fraction here, but must be an integer");
    if (status == EVAL_OK)
        number_get_integer(&number, value);
    number_clear(&number);
    return status;
}

bool eval_holds(const Expr *claim, const Scene *scene) {
    bool holds = false;
    return eval_claim(claim, scene, &holds, NULL) == EVAL_OK && holds;
}

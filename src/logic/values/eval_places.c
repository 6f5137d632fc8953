// Terms about the places of a board.
#include "logic/values/evaluation.h"

// 0, which is off every board but a ring, for a number that is too large. False for a fraction.
static bool coordinate(const Evaluation *at, const Number *number, int64_t *value) {
    *value = number->big ? 0 : number->small;
    if (number->big && at->scene->geometry->wraps && at->scene->bag_count > 0)
        *value = (int64_t)mpz_fdiv_ui(mpq_numref(number->big), at->scene->bag_count);
    return number_is_integer(number);
}

EvalStatus evaluate_place(const Evaluation *at, const Expr *cell, size_t *entry) {
    const size_t axes = expr_arity(cell);
    int64_t place[2] = {0, 0};
    bool whole = at->scene->geometry != NULL;
    EvalStatus status = EVAL_OK;
    for (size_t i = 0; i < axes && status == EVAL_OK; i++) {
        Number number = {0};
        status = evaluate_term(at, cell->arg[i], &number);
        whole = whole && coordinate(at, &number, &place[i + 1 == axes]);
        number_clear(&number);
    }
    *entry = status == EVAL_OK && whole
                 ? geometry_entry(at->scene->geometry, at->scene->bag_count, place[0], place[1])
                 : NO_ENTRY;
    return status;
}

static EvalStatus add_partners(const Evaluation *at, const Expr *second, size_t first,
                               Number *total) {
    const Scene *scene = at->scene;
    size_t next[2];
    const bool beside = second->kind == EXPR_BESIDE;
    const size_t count = !beside ? scene->bag_count - first - 1
                         : scene->geometry
                             ? geometry_neighbours(scene->geometry, scene->bag_count, first, next)
                             : 0;
    EvalStatus status = EVAL_OK;
    for (size_t i = 0; i < count && status == EVAL_OK; i++)
        status = evaluate_fold_in(at, second, scene->bag[beside ? next[i] : first + 1 + i], total);
    return status;
}

EvalStatus evaluate_pairs(const Evaluation *at, const Expr *pairs, Number *total) {
    EvalStatus status = EVAL_OK;
    total->small = 0;
    for (size_t i = 0; i < at->scene->bag_count && status == EVAL_OK; i++) {
        const Binding binding = {pairs->name, at->scene->bag[i], at->bound};
        Evaluation inside = *at;
        inside.bound = &binding;
        status = add_partners(&inside, pairs->arg[0], i, total);
    }
    return status;
}

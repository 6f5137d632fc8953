#include "fuzz/fuzz.h"

#include "tutor/why/claim_words.h"

static const char *fuzz_path(void) {
    return NULL;
}

static void fuzz_one(const Source *source, View *view, Error *error) {
    const char *names[] = {"x", "y", "N", "heads"};
    const Scope in_a_game = {.names = {names, COUNT_OF(names), COUNT_OF(names)},
                             .closed = true,
                             .has_bag = true,
                             .has_history = true,
                             .has_move = true,
                             .taken = {names, 2, 2}};
    Reading reading;
    if (parse_expr(view->arena, source->text, &in_a_game, WANT_EITHER, &reading, error))
        claim_describe_reading(view, &reading);
    JudgedClaim judged;
    if (parse_expr(view->arena, source->text, &(Scope){0}, WANT_CLAIM, &reading, error) &&
        claim_judge(view->arena, NULL, reading.expr, source->text, EFFORT_GLANCE, &judged, error))
        claim_describe(view, &judged);
}

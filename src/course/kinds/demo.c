// A `demo` step: a game shown a move at a time.
#include "course/kinds/kinds.h"
#include "game/rules/record.h"

static bool show_demo(const Activity *activity, View *view) {
    const Stage *stage = activity->stage;
    PlayView whole =
        record_dressed_view(view->arena, stage->setup, &stage->watch,
                            (Scenery){.colouring = stage->colouring}, &stage->moves, 0);
    // The rows line up by this one, so it is as wide as the board ever grows.
    PlayRow *widest = arena_copy(view->arena, whole.rows.items, 1, sizeof *widest);
    for (size_t i = 1; i < whole.rows.count; i++)
        if (whole.rows.items[i].cells.count > widest->cells.count)
            widest->cells = whole.rows.items[i].cells;
    for (size_t i = 0; i < whole.rows.count; i++) {
        PlayView row = {.watch_names = whole.watch_names, .start = widest, .continues = i > 0};
        LIST_PUSH(view->arena, &row.rows, whole.rows.items[i]);
        if (i > 0)
            view_pause(view);
        view_play(view, row);
    }
    return true;
}

const StepKind STEP_DEMO = {
    .name = "demo",
    .optional_keys = "moves colouring",
    .needs_game = true,
    .is_about_board = true,
    .body = show_demo,
};

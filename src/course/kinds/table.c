// A `table` step: the result from each start in a range.
#include "game/search/table.h"
#include "base/arithmetic.h"
#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/step/show.h"
#include "game/rules/record.h"

enum { LONGEST_STRIP = 40, LONGEST_GRID_SIDE = 12 };

static bool show_table(const Activity *activity, View *view) {
    const Stage *stage = activity->stage;
    Arena *arena = view->arena;
    const YamlNode *with = yaml_get(stage->step->yaml, "with");
    const char *board = NULL;
    StringList settings = {0};
    for (size_t i = 0; i < with->items.count; i++) {
        const YamlNode *node = with->items.items[i];
        if (same_text(node->key, "board")) {
            board = node->text;
            continue;
        }
        const char *value = arena_decimal(arena, binding_find(stage->values, node->key));
        for (size_t range = 0; range < stage->ranges.count; range++)
            if (same_text(stage->ranges.items[range].name, node->key))
                value = arena_format(arena, "%s..%" PRId64, value, stage->ranges.items[range].high);
        LIST_PUSH(arena, &settings, arena_format(arena, "%s=%s", node->key, value));
    }
    SolvedTable table;
    Error error;
    if (!table_read(arena, stage->game->rules, NULL, &settings, board, &table, &error))
        return show_fault(stage, view, &error);
    // Only a step's own `watch` adds columns, since they turn a strip into a line for each start.
    const YamlNode *watch = yaml_get(stage->step->yaml, "watch");
    StringList headings = record_headings(arena, &stage->watch);
    for (size_t i = 0; watch && i < stage->watch.count; i++) {
        LIST_PUSH(arena, &table.columns,
                  ((TableColumn){COLUMN_TERM, headings.items[i], stage->watch.items[i]}));
    }
    OracleSource source = lesson_game_oracle(stage->game);
    table.oracle = source.get(source.context);
    table.budget = table.oracle ? budget_quick() : table.budget;
    return table_show(&table, view, &error) == SEARCH_DONE || show_fault(stage, view, &error);
}

static StringList range_labels(Arena *arena, const NamedRange *range, size_t most) {
    StringList labels = {0};
    for (int64_t value = range->low; labels.count < most; value++) {
        LIST_PUSH(arena, &labels, arena_format(arena, "%" PRId64, value));
        if (value >= range->high)
            break;
    }
    return labels;
}

static bool show_empty_table(const Activity *activity, View *view) {
    const NamedRanges *ranges = &activity->stage->ranges;
    const NamedRange *across = &ranges->items[ranges->count - 1];
    GridView grid = {.column_name = across->name};
    grid.column_labels =
        range_labels(view->arena, across, ranges->count > 1 ? LONGEST_GRID_SIDE : LONGEST_STRIP);
    if (ranges->count > 1) {
        grid.row_name = ranges->items[0].name;
        grid.row_labels = range_labels(view->arena, &ranges->items[0], LONGEST_GRID_SIDE);
    }
    for (size_t i = 0; i < grid.column_labels.count * size_max(grid.row_labels.count, 1); i++)
        LIST_PUSH(view->arena, &grid.cells, "");
    view_say(view, TONE_QUIET, "Fill in the result for as many as you can.");
    view_grid(view, grid);
    return true;
}

const StepKind STEP_TABLE = {
    .name = "table",
    .needed_keys = "with",
    .needs_game = true,
    .takes_ranges = true,
    .is_evidence = true,
    .body = show_table,
    .unsolved = show_empty_table,
};

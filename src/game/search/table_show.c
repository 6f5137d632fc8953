// A table as something to look at.
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/record.h"
#include "game/search/table.h"

enum { LONGEST_CELL = 40, MOST_PLAYABLE = 2000 };

typedef struct {
    const SolvedTable *table;
    Arena *arena; // the view's
    Arena *scratch;
    bool as_grid;
    const char *marks[RESULT_KINDS];
    size_t counts[RESULT_KINDS];
    size_t by_theorem;
    size_t first_by_theorem;
    GridView grid;
    TableView lines;
} TableLayout;

static const char *first_letter(Arena *arena, const char *name) {
    int32_t character;
    return arena_slice(arena, name, unicode_next(name, &character));
}

// A win for the first player is faint in a grid, so that the rarer losses stand out.
static void choose_marks(TableLayout *sheet) {
    const Game *game = sheet->table->game;
    const char **marks = sheet->marks;
    if (!game_is_puzzle(game)) {
        marks[RESULT_FIRST_WINS] = first_letter(sheet->arena, game->players[0]);
        marks[RESULT_SECOND_WINS] = first_letter(sheet->arena, game->players[1]);
        if (same_ignoring_case(marks[RESULT_FIRST_WINS], marks[RESULT_SECOND_WINS])) {
            marks[RESULT_FIRST_WINS] = "1";
            marks[RESULT_SECOND_WINS] = "2";
        }
        if (sheet->table->ranges.count > 1)
            marks[RESULT_FIRST_WINS] = ".";
    }
    marks[RESULT_DRAW] = "=";
    marks[RESULT_GOAL_REACHED] = "Y";
    marks[RESULT_GOAL_MISSED] = ".";
    marks[RESULT_UNKNOWN] = "?";
}

static StringList range_labels(Arena *arena, const Range *range, size_t count) {
    StringList labels = {0};
    mpz_t value;
    for (mpz_init_set(value, range->first); labels.count < count; mpz_add_ui(value, value, 1))
        LIST_PUSH(arena, &labels, arena_decimal(arena, value));
    mpz_clear(value);
    return labels;
}

static const char *short_cell(Arena *arena, const char *text) {
    if (!text)
        return "?";
    size_t length = LONGEST_CELL - strlen(" ...");
    if (strlen(text) <= LONGEST_CELL || !strchr(text, ' '))
        return arena_string(arena, text);
    while (length > 0 && text[length] != ' ')
        length--;
    return arena_format(arena, "%.*s ...", (int)length, text);
}

static void add_line(TableLayout *sheet, const SolvedRow *row) {
    arena_clear(sheet->scratch);
    StringList whole = table_line(sheet->scratch, sheet->table, row), cells = {0};
    for (size_t i = 0; i < whole.count; i++)
        LIST_PUSH(sheet->arena, &cells, short_cell(sheet->arena, whole.items[i]));
    LIST_PUSH(sheet->arena, &sheet->lines.rows, cells);
}

static void add_square(TableLayout *sheet, const SolvedRow *row) {
    const SolvedTable *table = sheet->table;
    LIST_PUSH(sheet->arena, &sheet->grid.cells, sheet->marks[row->result]);
    if (row->index >= MOST_PLAYABLE)
        return;
    const Binding *params = table_params(sheet->arena, table, row->index);
    LIST_PUSH(sheet->arena, &sheet->grid.lines,
              record_play_line(sheet->arena, table->game, params, table->board));
}

static bool add_row(void *context, const SolvedRow *row) {
    TableLayout *sheet = context;
    sheet->counts[row->result]++;
    if (row->by_theorem && sheet->by_theorem++ == 0)
        sheet->first_by_theorem = row->index;
    if (sheet->as_grid)
        add_square(sheet, row);
    else
        add_line(sheet, row);
    return true;
}

static void show_grid(TableLayout *sheet, View *view) {
    const SolvedTable *table = sheet->table;
    const Range *across = &table->ranges.items[table->ranges.count - 1];
    GridView *grid = &sheet->grid;
    size_t columns = table->ranges.count > 1 ? across->count : grid->cells.count;
    while (grid->cells.count % columns != 0) { // the table stopped in mid-row
        LIST_PUSH(sheet->arena, &grid->cells, sheet->marks[RESULT_UNKNOWN]);
        sheet->counts[RESULT_UNKNOWN]++;
    }
    grid->column_name = across->name;
    grid->column_labels = range_labels(sheet->arena, across, columns);
    if (table->ranges.count > 1) {
        grid->row_name = table->ranges.items[0].name;
        grid->row_labels =
            range_labels(sheet->arena, &table->ranges.items[0], grid->cells.count / columns);
    }
    for (RowResult result = 0; result < RESULT_KINDS; result++)
        if (sheet->counts[result] > 0) {
            LIST_PUSH(sheet->arena, &grid->marks, sheet->marks[result]);
            LIST_PUSH(sheet->arena, &grid->counts, sheet->counts[result]);
            LIST_PUSH(sheet->arena, &grid->meanings,
                      table_result_meaning(sheet->arena, table->game, result));
        }
    view_grid(view, *grid);
}

static void show_theorem(const TableLayout *sheet, View *view) {
    const SolvedTable *table = sheet->table;
    const Binding *params = table_params(view->arena, table, sheet->first_by_theorem);
    StringList values = {0};
    for (size_t i = 0; i < table->ranges.count; i++) {
        const char *name = table->ranges.items[i].name;
        LIST_PUSH(view->arena, &values,
                  arena_format(view->arena, "%s = %s", name,
                               arena_decimal(view->arena, binding_find(params, name))));
    }
    view_say(
        view, TONE_QUIET,
        "%s was too large to search. For %zu start%s the winner is from the proved theorem: %s",
        text_join(view->arena, &values, ", "), sheet->by_theorem, plural(sheet->by_theorem),
        table->oracle->theorem);
}

SearchStatus table_show(const SolvedTable *table, View *view, Error *error) {
    if (table->row_count > LIMIT_TABLE_ROWS_SHOWN) {
        error_set(error, "A table on the screen may hold up to %d starts.", LIMIT_TABLE_ROWS_SHOWN);
        error_fix(error, "For more, add --summary, --csv or --json.");
        return SEARCH_FAULT;
    }
    TableLayout sheet = {.table = table,
                         .arena = view->arena,
                         .scratch = arena_new(),
                         .as_grid = table->columns.count == 0 && table->ranges.count <= 2,
                         .lines = {.headings = table_headings(view->arena, table)}};
    choose_marks(&sheet);
    SearchStatus status = table_run(table, add_row, &sheet, error);
    if (sheet.grid.cells.count > 0)
        show_grid(&sheet, view);
    else if (sheet.lines.rows.count > 0)
        view_table(view, sheet.lines);
    if (sheet.by_theorem > 0)
        show_theorem(&sheet, view);
    arena_free(sheet.scratch);
    return status;
}

// Which starts a table holds, and which columns.
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/pieces.h"
#include "game/search/table.h"

enum { USUAL_ROWS = 20, USUAL_BAG_ROWS = 10 };

// "N = 1 .. 40" and "N=1...40" become the one word "N=1..40".
static StringList close_up(Arena *arena, const StringList *settings) {
    Text text = {.arena = arena};
    const char *typed = unicode_plain(arena, text_join(arena, settings, " "));
    for (const char *at = typed; *at; at++) {
        const char *so_far = text_string(&text);
        size_t gap = strspn(at, " ");
        bool joins = gap > 0 && (at[gap] == '=' || at[gap] == '.' || ends_with(so_far, "=") ||
                                 ends_with(so_far, "."));
        if (starts_with(at, "\u2026")) {
            text_add(&text, "..");
            at += strlen("\u2026") - 1;
        } else if (!joins && !(*at == '.' && ends_with(so_far, ".."))) {
            text_add_char(&text, *at);
        }
    }
    StringList words = {0};
    Pieces pieces = pieces_split(arena, text_string(&text), " ,");
    for (size_t i = 0; i < pieces.count; i++)
        LIST_PUSH(arena, &words, pieces.items[i].text);
    return words;
}

static const Binding *read_setting(Arena *arena, const Game *game, const char *word, Error *error) {
    const Binding *setting = NULL;
    return setup_read_settings(arena, game, &(StringList){&word, 1, 1}, &setting, error) ? setting
                                                                                         : NULL;
}

static bool count_rows(const Binding *first, mpz_srcptr last, SolvedTable *table, size_t *count,
                       Error *error) {
    mpz_t size;
    mpz_init(size);
    mpz_sub(size, last, first->value);
    mpz_add_ui(size, size, 1);
    bool empty = mpz_sgn(size) <= 0;
    bool fits = mpz_cmp_ui(size, LIMIT_TABLE_ROWS / table->row_count) <= 0;
    *count = mpz_get_ui(size);
    mpz_clear(size);
    if (empty) {
        error_set(error, "The range for %s is empty.", first->name);
        error_fix(error, "Put the smaller number first.");
    } else if (!fits) {
        error_set(error, "That table is too large: it may hold up to %d starts.", LIMIT_TABLE_ROWS);
        error_fix(error, "Try a shorter range.");
    } else {
        table->row_count *= *count;
    }
    return !empty && fits;
}

// Adds the word's value, or the first of its range, to the table's parameters.
static bool read_word(Arena *arena, const char *word, SolvedTable *table, Error *error) {
    const char *dots = strstr(word, "..");
    if (dots && (dots == word || dots[-1] == '=' || !dots[2] || strstr(dots + 2, "..")))
        return FAIL(error, "\"%s\" is not a range. A range has two ends, as in 1..40.", word);
    const Binding *first = read_setting(
        arena, table->game, dots ? arena_slice(arena, word, (size_t)(dots - word)) : word, error);
    if (!first)
        return false;
    if (binding_find(table->params, first->name))
        return FAIL(error, "%s is set twice.", first->name);
    table->params = binding_add(arena, table->params, first->name, first->value);
    if (!dots)
        return true;
    const Binding *last = read_setting(arena, table->game,
                                       arena_format(arena, "%s=%s", first->name, dots + 2), error);
    Range range = {first->name, first->value, 0};
    if (!last || !count_rows(first, last->value, table, &range.count, error))
        return false;
    LIST_PUSH(arena, &table->ranges, range);
    return true;
}

static const char *usual_range(Arena *arena, const Game *game, const Param *param) {
    int64_t least = param->min && mpz_fits_sint_p(param->min) ? integer_get(param->min) : 1;
    int64_t most = least + (game_has_entries(game) ? USUAL_BAG_ROWS : USUAL_ROWS) - 1;
    if (param->max && mpz_fits_sint_p(param->max) && integer_get(param->max) < most)
        most = integer_get(param->max);
    return arena_format(arena, "%s=%" PRId64 "..%" PRId64, param->name, least, most);
}

// A grid for two counters with a parameter each, and otherwise a strip.
static StringList usual_ranges(Arena *arena, const Game *game) {
    StringList words = {0};
    size_t count = game->params.count == 2 && game->counters.count == 2 ? 2 : 1;
    for (size_t i = 0; i < count && i < game->params.count; i++)
        LIST_PUSH(arena, &words, usual_range(arena, game, &game->params.items[i]));
    return words;
}

static bool fail_no_range(Arena *arena, const Game *game, Error *error) {
    if (game->params.count == 0)
        return FAIL(error, "A table varies a parameter, and the game %s has none.", game->id);
    error_set(error, "A table needs a range of starts.");
    error_fix(error, "Write it like this: `%s`", usual_range(arena, game, &game->params.items[0]));
    return false;
}

bool table_read(Arena *arena, const Game *game, const Binding *in_use, const StringList *settings,
                const char *board, SolvedTable *table, Error *error) {
    *table = (SolvedTable){.game = game, .board = board, .row_count = 1, .budget = budget_full()};
    StringList words = settings->count > 0 ? close_up(arena, settings) : usual_ranges(arena, game);
    for (size_t i = 0; i < words.count; i++)
        if (!read_word(arena, words.items[i], table, error))
            return false;
    const Binding *given = table->params;
    table->params = NULL;
    for (size_t i = game->params.count; i-- > 0;) {
        const Param *param = &game->params.items[i];
        mpz_srcptr value = binding_find(given, param->name);
        value = value ? value : binding_find(in_use, param->name);
        table->params =
            binding_add(arena, table->params, param->name, value ? value : param->usual);
    }
    if (table->ranges.count == 0)
        return fail_no_range(arena, game, error);
    if (game_is_puzzle(game) && !game->goal) // how it ends is all that there is to tell
        LIST_PUSH(arena, &table->columns,
                  (TableColumn){.kind = COLUMN_FINALS, .heading = "finals"});
    return true;
}

static ColumnKind column_kind(const Scope *scope, const char *text) {
    static const char *const NAMES[] = {[COLUMN_GRUNDY] = "grundy",
                                        [COLUMN_POSITIONS] = "positions",
                                        [COLUMN_FINALS] = "finals",
                                        [COLUMN_WINNING_MOVES] = "winning_moves"};
    if (strings_contain(&scope->names, text))
        return COLUMN_TERM;
    for (ColumnKind kind = COLUMN_GRUNDY; kind < COUNT_OF(NAMES); kind++)
        if (same_ignoring_case(text, NAMES[kind]))
            return kind;
    if (scope->has_bag && same_ignoring_case(text, "last")) // a start seldom has one
        return COLUMN_FINALS;
    return same_ignoring_case(text, "winning moves") ? COLUMN_WINNING_MOVES : COLUMN_TERM;
}

static bool read_column(Arena *arena, const Game *game, const char *text, TableColumn *column,
                        Error *error) {
    Scope scope = game_board_scope(arena, game);
    *column = (TableColumn){.kind = column_kind(&scope, text), .heading = text};
    if (column->kind == COLUMN_GRUNDY && game->ending != ENDING_LAST_MOVER)
        return FAIL(error, "Only a game that the last mover wins has Grundy values.");
    if (column->kind == COLUMN_WINNING_MOVES && game_is_puzzle(game))
        return FAIL(error, "A puzzle has no winning moves, since it has no players.");
    Reading reading = {0};
    if (column->kind == COLUMN_TERM &&
        !parse_expr(arena, text, &scope, WANT_EITHER, &reading, error))
        return false;
    column->term = reading.expr;
    return true;
}

static bool has_heading(const SolvedTable *table, const char *heading) {
    for (size_t i = 0; i < table->columns.count; i++)
        if (same_text(table->columns.items[i].heading, heading))
            return true;
    return table_is_ranged(table, heading);
}

bool table_add_columns(Arena *arena, SolvedTable *table, const char *text, Error *error) {
    Pieces pieces = pieces_split(arena, text, ",");
    for (size_t i = 0; i < pieces.count; i++) {
        TableColumn column;
        if (!read_column(arena, table->game, pieces.items[i].text, &column, error))
            return false;
        if (!has_heading(table, column.heading))
            LIST_PUSH(arena, &table->columns, column);
    }
    return pieces.count > 0 || FAIL(error, "Name a term to show, such as a parameter.");
}

const Binding *table_params(Arena *arena, const SolvedTable *table, size_t row) {
    const Binding *params = table->params;
    mpz_t value;
    mpz_init(value);
    for (size_t i = table->ranges.count; i-- > 0;) {
        const Range *range = &table->ranges.items[i];
        mpz_add_ui(value, range->first, row % range->count);
        params = binding_add(arena, params, range->name, arena_integer(arena, value));
        row /= range->count;
    }
    mpz_clear(value);
    return params;
}

const Setup *table_setup(Arena *arena, const SolvedTable *table, size_t row, Error *error) {
    IntegerList board = {0};
    if (table->board && !setup_read_board(arena, table->game, table->board, &board, error))
        return NULL;
    return setup_from_values(arena, table->game, table_params(arena, table, row),
                             table->board ? &board : NULL, error);
}

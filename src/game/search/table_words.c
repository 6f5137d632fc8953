// A table's headings and cells, as text.
#include "base/text.h"
#include "game/search/table.h"
#include "logic/values/print.h"

static Cell number_cell(Arena *arena, mpz_srcptr number) {
    return (Cell){.text = arena_decimal(arena, number), .number = number};
}

static Cell term_cell(Arena *arena, const SolvedTable *table, size_t row, const Expr *term) {
    // A start too large to lay out can still be asked about its parameters.
    const Scene *scene = &(Scene){.names = table_params(arena, table, row)};
    if (!game_has_entries(table->game) || expr_has_board_term(term)) {
        const Setup *setup = table_setup(arena, table, row, NULL);
        if (!setup)
            return (Cell){0};
        scene = setup->scene;
    }
    Cell cell = {0};
    bool holds;
    mpq_t value;
    mpq_init(value);
    if (expr_is_claim(term)) {
        if (eval_claim(term, scene, &holds, NULL) == EVAL_OK)
            cell = (Cell){.text = holds ? "yes" : "no", .truth = holds ? ANSWER_YES : ANSWER_NO};
    } else if (eval_term(term, scene, value, NULL) == EVAL_OK) {
        cell = mpz_cmp_ui(mpq_denref(value), 1) == 0
                   ? number_cell(arena, arena_integer(arena, mpq_numref(value)))
                   : (Cell){.text = print_value(arena, value)};
    }
    mpq_clear(value);
    return cell;
}

static Cell list_cell(Arena *arena, const Game *game, const StringList *items) {
    const char *between = game->counters.count > 1 ? "; " : ", ";
    return (Cell){.text = items->count ? text_join(arena, items, between) : "none"};
}

Cell table_cell(Arena *arena, const SolvedTable *table, const SolvedRow *row,
                const TableColumn *column) {
    if (column->kind == COLUMN_TERM)
        return term_cell(arena, table, row->index, column->term);
    const Solution *solution = row->solution;
    if (!solution || solution->status != SEARCH_DONE)
        return (Cell){0};
    StringList items = {0};
    switch (column->kind) {
    case COLUMN_GRUNDY:
        return solution->has_grundy
                   ? number_cell(arena, arena_int(arena, (int64_t)solution->grundy))
                   : (Cell){0};
    case COLUMN_POSITIONS:
        return number_cell(arena, arena_int(arena, (int64_t)solution->positions));
    case COLUMN_FINALS:
        for (size_t i = 0; i < solution->finals.count; i++)
            LIST_PUSH(arena, &items, boards_label(arena, table->game, &solution->finals.items[i]));
        return list_cell(arena, table->game, &items);
    default:
        for (size_t i = 0; i < solution->winning_moves.count; i++)
            LIST_PUSH(arena, &items, move_text(arena, &solution->winning_moves.items[i]));
        return solution->winning_moves_known ? list_cell(arena, table->game, &items) : (Cell){0};
    }
}

const char *table_result_text(const Game *game, RowResult result) {
    switch (result) {
    case RESULT_FIRST_WINS: return game->players[0];
    case RESULT_SECOND_WINS: return game->players[1];
    case RESULT_DRAW: return "draw";
    case RESULT_GOAL_REACHED: return "yes";
    case RESULT_GOAL_MISSED: return "no";
    case RESULT_NO_GOAL: return "";
    default: return "unknown";
    }
}

const char *table_result_meaning(Arena *arena, const Game *game, RowResult result) {
    switch (result) {
    case RESULT_DRAW: return "A draw";
    case RESULT_GOAL_REACHED: return "The goal can be reached";
    case RESULT_GOAL_MISSED: return "The goal cannot be reached";
    case RESULT_UNKNOWN: return "Not known";
    default: return arena_format(arena, "%s wins", table_result_text(game, result));
    }
}

static bool has_result(const Game *game) {
    return !game_is_puzzle(game) || game->goal;
}

StringList table_headings(Arena *arena, const SolvedTable *table) {
    StringList headings = {0};
    for (size_t i = 0; i < table->ranges.count; i++)
        LIST_PUSH(arena, &headings, table->ranges.items[i].name);
    if (has_result(table->game))
        LIST_PUSH(arena, &headings, game_is_puzzle(table->game) ? "goal_reachable" : "winner");
    for (size_t i = 0; i < table->columns.count; i++)
        LIST_PUSH(arena, &headings, table->columns.items[i].heading);
    return headings;
}

StringList table_line(Arena *arena, const SolvedTable *table, const SolvedRow *row) {
    StringList cells = {0};
    const Binding *params = table_params(arena, table, row->index);
    for (size_t i = 0; i < table->ranges.count; i++)
        LIST_PUSH(arena, &cells,
                  arena_decimal(arena, binding_find(params, table->ranges.items[i].name)));
    if (has_result(table->game))
        LIST_PUSH(arena, &cells, table_result_text(table->game, row->result));
    for (size_t i = 0; i < table->columns.count; i++)
        LIST_PUSH(arena, &cells, table_cell(arena, table, row, &table->columns.items[i]).text);
    return cells;
}

bool table_is_ranged(const SolvedTable *table, const char *name) {
    for (size_t i = 0; i < table->ranges.count; i++)
        if (same_text(table->ranges.items[i].name, name))
            return true;
    return false;
}

const char *table_title(Arena *arena, const SolvedTable *table) {
    Text title = {.arena = arena};
    text_add(&title, table->game->title);
    for (const Binding *param = table->params; param; param = param->next)
        if (!table_is_ranged(table, param->name))
            text_format(&title, ", %s = %s", param->name, arena_decimal(arena, param->value));
    if (table->board)
        text_format(&title, ", from %s", table->board);
    return text_string(&title);
}

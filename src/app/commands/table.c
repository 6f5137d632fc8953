#include "game/search/table.h"
#include "app/commands.h"
#include "app/search_output.h"
#include "app/workbench.h"
#include "base/text.h"
#include "view/csv.h"

// Rows go out as they come, so a table of any length takes no memory.
typedef struct {
    const Call *call;
    const SolvedTable *table;
    Arena *scratch;
    size_t counts[RESULT_KINDS];
    size_t by_theorem;
    bool for_spreadsheet;
    bool has_begun;
} Printer;

static void json_cell(Json *json, const char *key, Cell cell) {
    if (cell.number)
        json_integer(json, key, cell.number);
    else if (cell.truth != ANSWER_UNKNOWN)
        json_bool(json, key, cell.truth == ANSWER_YES);
    else
        json_string(json, key, cell.text);
}

static void json_column(Json *json, const Printer *printer, const SolvedRow *row,
                        const TableColumn *column) {
    Cell cell = table_cell(printer->scratch, printer->table, row, column);
    if (cell.text && column->kind == COLUMN_FINALS)
        json_boards(json, column->heading, &row->solution->finals);
    else if (cell.text && column->kind == COLUMN_WINNING_MOVES)
        json_moves(json, column->heading, &row->solution->winning_moves);
    else
        json_cell(json, column->heading, cell);
}

static void json_result(Json *json, const Game *game, const SolvedRow *row) {
    if (row->result == RESULT_UNKNOWN) {
        json_bool(json, "complete", false);
        return;
    }
    json_string(json, "winner",
                row->result <= RESULT_SECOND_WINS ? table_result_text(game, row->result) : NULL);
    if (row->result == RESULT_GOAL_REACHED || row->result == RESULT_GOAL_MISSED)
        json_bool(json, "goal_reachable", row->result == RESULT_GOAL_REACHED);
    if (row->by_theorem)
        json_bool(json, "by_theorem", true);
}

static bool print_json_row(void *context, const SolvedRow *row) {
    Printer *printer = context;
    const SolvedTable *table = printer->table;
    arena_clear(printer->scratch);
    const Binding *params = table_params(printer->scratch, table, row->index);
    Json json = json_start(printer->scratch);
    json_open_object(&json, NULL);
    for (size_t i = 0; i < table->ranges.count; i++) {
        const char *name = table->ranges.items[i].name;
        json_integer(&json, name, binding_find(params, name));
    }
    json_result(&json, table->game, row);
    for (size_t i = 0; i < table->columns.count; i++)
        json_column(&json, printer, row, &table->columns.items[i]);
    json_close_object(&json);
    return call_write(printer->call, json_end_line(&json));
}

static bool print_csv(Printer *printer, const StringList *cells) {
    Text csv = {.arena = printer->scratch};
    if (printer->for_spreadsheet && !printer->has_begun)
        text_add(&csv, CSV_BYTE_ORDER_MARK);
    printer->has_begun = true;
    (printer->for_spreadsheet ? csv_add_spreadsheet_row : csv_add_row)(&csv, cells->count,
                                                                       cells->items);
    return call_write(printer->call, text_string(&csv));
}

static bool print_csv_row(void *context, const SolvedRow *row) {
    Printer *printer = context;
    arena_clear(printer->scratch);
    if (row->index == 0) {
        StringList headings = table_headings(printer->scratch, printer->table);
        print_csv(printer, &headings);
    }
    StringList cells = table_line(printer->scratch, printer->table, row);
    printer->by_theorem += row->by_theorem;
    return print_csv(printer, &cells);
}

static bool count_row(void *context, const SolvedRow *row) {
    Printer *printer = context;
    printer->counts[row->result]++;
    printer->by_theorem += row->by_theorem;
    return true;
}

static void print_json_summary(const Printer *printer) {
    const Game *game = printer->table->game;
    const size_t *counts = printer->counts;
    Json json = json_start(printer->scratch);
    json_open_object(&json, NULL);
    if (game_is_puzzle(game)) {
        json_count(&json, "goal_reachable", counts[RESULT_GOAL_REACHED]);
        json_count(&json, "goal_unreachable", counts[RESULT_GOAL_MISSED]);
    } else {
        json_open_object(&json, "wins");
        json_count(&json, game->players[0], counts[RESULT_FIRST_WINS]);
        json_count(&json, game->players[1], counts[RESULT_SECOND_WINS]);
        json_close_object(&json);
    }
    if (counts[RESULT_DRAW] > 0)
        json_count(&json, "draws", counts[RESULT_DRAW]);
    if (counts[RESULT_UNKNOWN] > 0)
        json_count(&json, "unknown", counts[RESULT_UNKNOWN]);
    if (printer->by_theorem > 0)
        json_count(&json, "by_theorem", printer->by_theorem);
    json_close_object(&json);
    call_write(printer->call, json_end_line(&json));
}

static bool is_in_summary(const Printer *printer, RowResult result) {
    if (game_is_puzzle(printer->table->game)
            ? result == RESULT_GOAL_REACHED || result == RESULT_GOAL_MISSED
            : result <= RESULT_SECOND_WINS)
        return true;
    return printer->counts[result] > 0;
}

static void print_summary(Printer *printer, bool as_csv) {
    Arena *arena = printer->scratch;
    const Game *game = printer->table->game;
    const char *headings[] = {game_is_puzzle(game) ? "goal_reachable" : "winner", "starts"};
    if (as_csv)
        print_csv(printer, &(StringList){headings, COUNT_OF(headings), 0});
    for (RowResult result = 0; result < RESULT_KINDS; result++) {
        size_t count = printer->counts[result];
        const char *cells[] = {table_result_text(game, result), arena_format(arena, "%zu", count)};
        if (!is_in_summary(printer, result))
            continue;
        if (as_csv)
            print_csv(printer, &(StringList){cells, COUNT_OF(cells), 0});
        else
            call_say(printer->call, TONE_PLAIN, "%s: %zu start%s",
                     table_result_meaning(arena, game, result), count, plural(count));
    }
}

static void note_theorem(const Printer *printer, bool aside) {
    View note = {.arena = printer->scratch};
    view_say(&note, TONE_QUIET,
             "For %zu start%s, too large to search, the winner is from the proved theorem: %s",
             printer->by_theorem, plural(printer->by_theorem), printer->table->oracle->theorem);
    (aside ? call_remark : call_show)(printer->call, &note);
}

static bool wants_csv(const Call *call) {
    return call_flag(call, "csv") || call_flag(call, "spreadsheet");
}

static SearchStatus print_rows(const Call *call, const SolvedTable *table, Error *error) {
    bool json = call_flag(call, "json");
    bool csv = wants_csv(call);
    bool summary = call_flag(call, "summary");
    Printer printer = {.call = call,
                       .table = table,
                       .scratch = arena_new(),
                       .for_spreadsheet = call_flag(call, "spreadsheet") != NULL};
    RowVisitor *visit = summary ? count_row : json ? print_json_row : print_csv_row;
    SearchStatus status = table_run(table, visit, &printer, error);
    if (summary && (status == SEARCH_DONE || status == SEARCH_OVER_BUDGET)) {
        if (json)
            print_json_summary(&printer);
        else
            print_summary(&printer, csv);
    }
    if (printer.by_theorem > 0 && !json)
        note_theorem(&printer, csv);
    arena_free(printer.scratch);
    return status;
}

static SearchStatus show_table(const Call *call, const SolvedTable *table, Error *error) {
    View view = {.arena = call->arena};
    view_say(&view, TONE_TITLE, "%s", table_title(call->arena, table));
    view_gap(&view);
    size_t heading_blocks = view.blocks.count;
    SearchStatus status = table_show(table, &view, error);
    if (view.blocks.count > heading_blocks)
        call_show(call, &view);
    return status;
}

static bool read_table(Call *call, SolvedTable *table, Error *error) {
    StringList settings = {0};
    const Game *game = workbench_game(call, &settings, error);
    if (!game || !table_read(call->arena, game, workbench_current(call->bench)->params, &settings,
                             call_flag(call, "board"), table, error))
        return false;
    if (call_flag(call, "json") && wants_csv(call))
        return FAIL(error, "Choose one of --json and --csv.");
    if (call_flag(call, "summary") && game_is_puzzle(game) && !game->goal)
        return FAIL(error,
                    "This puzzle has no winner and no goal, so --summary has none to count.");
    for (size_t i = 0; i < call->flags.count; i++)
        if (same_text(call->flags.items[i].name, "show") &&
            !table_add_columns(call->arena, table, call->flags.items[i].value, error))
            return false;
    if (call_flag(call, "summary"))
        table->columns.count = 0;
    table->oracle = game_is_puzzle(game) ? NULL : workbench_oracle(call->bench);
    return true;
}

static ExitCode run_table(Call *call) {
    Error error;
    SolvedTable table;
    if (!read_table(call, &table, &error))
        return call_report(call, &error);
    bool as_data = call_flag(call, "json") || wants_csv(call) || call_flag(call, "summary");
    return search_finish(call, (as_data ? print_rows : show_table)(call, &table, &error), &error);
}

const Command COMMAND_TABLE = {
    .name = "table",
    .arguments = "GAME N=1..40 [...]",
    .summary = "show who wins from each of a range of starts",
    .example = "table aliquot N=1..40",
    .flags =
        (const Flag[]){
            {"show", "TERM,...", "add columns: terms, grundy, positions, finals, winning_moves"},
            {"summary", NULL, "print only how many starts each player wins"},
            {"csv", NULL, "print CSV"},
            {"spreadsheet", NULL, "print CSV that a spreadsheet shows just as it is"},
            {"json", NULL, "print one JSON object a row"},
            BOARD_FLAG,
            {0}},
    .takes = TAKES_GAME,
    .run = run_table,
};

// Solves a range of starts, sharing the work between them.
#ifndef GAME_SEARCH_TABLE_H
#define GAME_SEARCH_TABLE_H

#include "game/search/oracle.h"
#include "game/search/solve.h"
#include "view/view.h"

typedef struct {
    const char *name; // a parameter's
    mpz_srcptr first;
    size_t count;
} Range;

// A column beside the result: a term or claim about the start, or something that search finds.
typedef enum {
    COLUMN_TERM,
    COLUMN_GRUNDY,
    COLUMN_POSITIONS,
    COLUMN_FINALS,
    COLUMN_WINNING_MOVES,
} ColumnKind;

typedef struct {
    ColumnKind kind;
    const char *heading;
    const Expr *term;
} TableColumn;

typedef struct {
    const Game *game;
    const Binding *params; // all of them, in the file's order, as in the first row
    const char *board;     // as with --board, or NULL
    LIST(Range) ranges;    // the last runs fastest
    LIST(TableColumn) columns;
    size_t row_count;
    Budget budget;        // for one row
    const Oracle *oracle; // for rows too large to search; may be NULL
} SolvedTable;

// From words such as "N=1..40" and "K=3", at least one of them a range; with no words, the smallest
// starts. The budget is the full one. A puzzle with no goal starts with a column of its finals.
// A parameter that they leave out keeps its value in `in_use`, which may be NULL, or its default.
bool table_read(Arena *arena, const Game *game, const Binding *in_use, const StringList *settings,
                const char *board, SolvedTable *table, Error *error);
// Adds columns from text such as "sum, N mod 4, grundy".
bool table_add_columns(Arena *arena, SolvedTable *table, const char *text, Error *error);

typedef enum {
    RESULT_FIRST_WINS,
    RESULT_SECOND_WINS,
    RESULT_DRAW,
    RESULT_GOAL_REACHED,
    RESULT_GOAL_MISSED,
    RESULT_NO_GOAL, // a puzzle that has none
    RESULT_UNKNOWN,
    RESULT_KINDS,
} RowResult;

// It lasts only for the visitor's call.
typedef struct {
    size_t index;
    RowResult result;
    bool by_theorem;
    const Solution *solution; // may be NULL, and holds no more than the columns need
} SolvedRow;

typedef bool RowVisitor(void *context, const SolvedRow *row); // false stops the table

// Visits the rows in order. SEARCH_OVER_BUDGET means that some were RESULT_UNKNOWN.
SearchStatus table_run(const SolvedTable *table, RowVisitor *visit, void *context, Error *error);

bool table_is_ranged(const SolvedTable *table, const char *name);
const Binding *table_params(Arena *arena, const SolvedTable *table, size_t row);
const Setup *table_setup(Arena *arena, const SolvedTable *table, size_t row, Error *error);

// A column's value in a row. It has a number, or a truth, or neither if it is not known.
typedef struct {
    const char *text; // in full; NULL if it is not known
    mpz_srcptr number;
    Answer truth;
} Cell;

// The ranges' names; then "winner" or "goal_reachable", if the game has either; then the columns.
StringList table_headings(Arena *arena, const SolvedTable *table);
StringList table_line(Arena *arena, const SolvedTable *table,
                      const SolvedRow *row); // NULL where not known
Cell table_cell(Arena *arena, const SolvedTable *table, const SolvedRow *row,
                const TableColumn *column);
// "Alice", "draw", "yes" or "no" for a goal, or "unknown".
const char *table_result_text(const Game *game, RowResult result);
const char *table_result_meaning(Arena *arena, const Game *game, RowResult result); // "Bob wins"
const char *table_title(Arena *arena,
                        const SolvedTable *table); // with the parameters that do not vary

// Runs the table and adds it to a view: a strip for one range, a grid for two, and otherwise, or
// with columns, a line for each start.
SearchStatus table_show(const SolvedTable *table, View *view, Error *error);

#endif

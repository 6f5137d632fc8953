// What to show, as data. Everything above this folder builds views and never prints; renderers
// turn a view into terminal text, HTML or a projector screen, and keep users' text as text.
//
// The view_* functions copy strings. The structs passed to them must be built in view->arena.
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include <stdint.h>

#include "base/error.h"
#include "view/board.h"

// Colour only ever repeats what the words say.
typedef enum {
    TONE_PLAIN,
    TONE_TITLE,
    TONE_QUESTION,
    TONE_GOOD,
    TONE_BAD,
    TONE_HINT,
    TONE_QUIET,
} Tone;

typedef struct {
    StringList headings; // may be empty
    LIST(StringList) rows;
} TableView;

typedef enum { MARK_NONE, MARK_TAKEN, MARK_NEW } Mark;
typedef enum { PARITY_NONE, PARITY_EVEN, PARITY_ODD } Parity;

typedef struct {
    const char *name; // a counter's; NULL in a bag
    const char *value;
    Mark mark;
} BoardCell;

typedef struct {
    const char *value;
    Parity parity;
    const char *change; // "down 4", "up 2", "same"; NULL on a first row
} WatchCell;

// A board after a move. Entries that the move took are among the cells, marked MARK_TAKEN, for
// renderers that cross them out. A renderer shortens a board that does not fit.
typedef struct {
    const char *mover; // NULL on the starting board, and in a puzzle
    const char *move;  // as typed; NULL on the starting board
    size_t number;     // of moves made
    LIST(BoardCell) cells;
    BoardPicture *picture; // to draw in place of the cells that have no name; may be NULL
    LIST(WatchCell) watched;
    const char *longest_move; // on the starting board: the longest name of a move, or NULL
} PlayRow;

typedef struct {
    StringList watch_names;
    LIST(PlayRow) rows;
    const PlayRow *start; // not shown, and may be NULL: views of one game line up by its start
    bool continues;       // the rows before stand just above, with the headings
} PlayView;

typedef struct {
    const char *move;
    size_t to;
} TreeEdge;

// Equal boards are one node, so edges may meet, and may lead back. Node 0 is the start.
typedef struct {
    const char *board;
    const char *note;    // watched quantities; may be NULL
    const char *outcome; // "Bob wins"; may be NULL
    int winner;          // 0 or 1, for colour; -1 for neither
    size_t depth;        // the fewest moves from the start
    LIST(TreeEdge) edges;
    const char *line; // a command that plays from this board; may be NULL
} TreeNode;

typedef struct {
    LIST(TreeNode) nodes;
} TreeView;

typedef struct {
    const char *label;
    uint64_t count;
} Bar;

typedef struct {
    LIST(Bar) bars;
    uint64_t full_count; // the least that fills the width, so that charts can share a scale
    const bool *right;   // for each bar, whether it counts a right answer; may be NULL
} BarsView;

// Short cells in which a pattern can be seen. With no row labels it is one strip, which wraps.
typedef struct {
    const char *column_name;
    const char *row_name;
    StringList column_labels;
    StringList row_labels;
    StringList cells; // row by row
    StringList lines; // for each of the first cells, a command that plays from its start
    // The legend: what each mark in the cells means, and how many cells have it.
    StringList marks;
    StringList meanings;
    LIST(size_t) counts;
} GridView;

typedef enum {
    BLOCK_TEXT,  // a paragraph, wrapped to fit; `backticks` mark what can be typed
    BLOCK_LINES, // lines that keep their breaks and indentation, such as a proof
    BLOCK_GAP,   // an empty line; blocks otherwise follow each other directly
    BLOCK_PAUSE, // an interactive front end waits for Enter; others ignore it
    BLOCK_ERROR,
    BLOCK_TABLE,
    BLOCK_PLAY,
    BLOCK_TREE,
    BLOCK_BARS,
    BLOCK_GRID,
} BlockKind;

typedef struct {
    BlockKind kind;
    Tone tone;
    // These four are for a front end with pictures and buttons. A terminal ignores them.
    bool is_offered;         // it only says what the offer holds, or how to type it
    size_t step;             // on a gap: the step of a lesson that begins here, from 1
    const char *brief;       // on a text: the same without how to type it; may be NULL
    const PlayView *picture; // on a text: the board that it tells of; may be NULL
    union {
        const char *text;
        const Error *error;
        TableView table;
        PlayView play;
        TreeView tree;
        BarsView bars;
        GridView grid;
    };
} Block;

// Start from (View){.arena = arena}.
typedef struct {
    Arena *arena;
    LIST(Block) blocks;
} View;

void view_say(View *view, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
void view_lines(View *view, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
void view_gap(View *view);
void view_pause(View *view);
void view_error(View *view, const Error *error);
void view_table(View *view, TableView table);
void view_play(View *view, PlayView play);
void view_tree(View *view, TreeView tree);
void view_bars(View *view, BarsView bars);
void view_grid(View *view, GridView grid);

void view_begin_step(View *view, size_t index); // with a gap
// Sets `is_offered` on the blocks from this one on, or on the last one.
void view_mark_offered(View *view, size_t first);
void view_mark_last_offered(View *view);
// These two add to the last block. An empty `brief` leaves nothing of it.
void view_abridge(View *view, const char *brief);
void view_illustrate(View *view, const PlayView *picture);

void view_append(View *view, const View *more); // shares what `more` points to

// A quantity's name, to stand before its value: "sum", but "a - b:", or "a - b -2" would mislead.
const char *watch_label(Arena *arena, const char *name);
const char *parity_word(Parity parity); // "odd", "even" or ""

// Adds a row of `count` strings.
void table_add_row(Arena *arena, TableView *table, size_t count, const char *const *cells);

#endif

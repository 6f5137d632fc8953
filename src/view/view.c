#include "view/view.h"

#include <string.h>

#include "base/text.h"

static void add(View *view, Block block) {
    LIST_PUSH(view->arena, &view->blocks, block);
}

void view_say(View *view, Tone tone, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *text = arena_vformat(view->arena, format, values);
    va_end(values);
    add(view, (Block){.kind = BLOCK_TEXT, .tone = tone, .text = text});
}

void view_lines(View *view, Tone tone, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *text = arena_vformat(view->arena, format, values);
    va_end(values);
    add(view, (Block){.kind = BLOCK_LINES, .tone = tone, .text = text});
}

void view_gap(View *view) {
    add(view, (Block){.kind = BLOCK_GAP});
}

void view_pause(View *view) {
    add(view, (Block){.kind = BLOCK_PAUSE});
}

void view_error(View *view, const Error *error) {
    const Error *copy = arena_copy(view->arena, error, 1, sizeof *error);
    add(view, (Block){.kind = BLOCK_ERROR, .tone = TONE_BAD, .error = copy});
}

void view_table(View *view, TableView table) {
    add(view, (Block){.kind = BLOCK_TABLE, .table = table});
}

void view_play(View *view, PlayView play) {
    add(view, (Block){.kind = BLOCK_PLAY, .play = play});
}

void view_tree(View *view, TreeView tree) {
    add(view, (Block){.kind = BLOCK_TREE, .tree = tree});
}

void view_bars(View *view, BarsView bars) {
    add(view, (Block){.kind = BLOCK_BARS, .bars = bars});
}

void view_grid(View *view, GridView grid) {
    add(view, (Block){.kind = BLOCK_GRID, .grid = grid});
}

void view_begin_step(View *view, size_t index) {
    add(view, (Block){.kind = BLOCK_GAP, .step = index + 1});
}

void view_mark_offered(View *view, size_t first) {
    for (size_t i = first; i < view->blocks.count; i++)
        view->blocks.items[i].is_offered = true;
}

void view_mark_last_offered(View *view) {
    view_mark_offered(view, view->blocks.count - 1);
}

void view_abridge(View *view, const char *brief) {
    Block *last = &view->blocks.items[view->blocks.count - 1];
    last->brief = text_trim(view->arena, brief);
    last->is_offered = !*last->brief;
}

void view_illustrate(View *view, const PlayView *picture) {
    view->blocks.items[view->blocks.count - 1].picture = picture;
}

void view_append(View *view, const View *more) {
    for (size_t i = 0; i < more->blocks.count; i++)
        add(view, more->blocks.items[i]);
}

const char *watch_label(Arena *arena, const char *name) {
    return strpbrk(name, " +-*/^") && !ends_with(name, ")") ? arena_format(arena, "%s:", name)
                                                            : name;
}

const char *parity_word(Parity parity) {
    if (parity == PARITY_NONE)
        return "";
    return parity == PARITY_ODD ? "odd" : "even";
}

void table_add_row(Arena *arena, TableView *table, size_t count, const char *const *cells) {
    StringList row = {ARENA_ARRAY(arena, const char *, count), count, count};
    for (size_t i = 0; i < count; i++)
        row.items[i] = arena_string(arena, cells[i] ? cells[i] : "");
    LIST_PUSH(arena, &table->rows, row);
}

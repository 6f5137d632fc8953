// For a screen reader, which makes nothing of columns, carets and lines drawn with symbols.
#include <inttypes.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "view/fit.h"
#include "view/terminal_parts.h"

enum { LONGEST_BOARD = 60, LONGEST_NUMBER = 40, ENDING_DIGITS = 6 };

static const char *spoken_value(Arena *arena, const char *value) {
    size_t length = strlen(value);
    if (length <= LONGEST_NUMBER || !is_whole_number(value))
        return value;
    bool negative = *value == '-';
    return arena_format(arena, "a %snumber of %zu digits that ends in %s",
                        negative ? "negative " : "", length - negative,
                        value + length - ENDING_DIGITS);
}

static size_t measure_cell(const BoardCell *cell, const void *context) {
    (void)context;
    return cell->name ? 0 : size_min(strlen(cell->value), LONGEST_NUMBER / 2);
}

// Commas keep "1 2 3" from being read as one number.
static void add_board(Text *text, const PlayRow *row) {
    BoardFit fit = {.room = LONGEST_BOARD, .gap = 1, .left_out = 10, .measure = measure_cell};
    CellList pieces = fit_board(text->arena, row, &fit);
    StringList items = {0};
    StringList added = {0};
    bool shortened = false;
    for (size_t i = 0; i < pieces.count; i++) {
        const BoardCell *cell = &pieces.items[i];
        shortened |= !cell->value;
        const char *item = cell->value ? spoken_value(text->arena, cell->value) : "and so on";
        if (cell->name)
            item = arena_format(text->arena, "%s is %s", cell->name, item);
        else if (cell->mark == MARK_NEW)
            LIST_PUSH(text->arena, &added, item);
        LIST_PUSH(text->arena, &items, item);
    }
    if (added.count > 0)
        text_format(text, "New: %s. ", text_join(text->arena, &added, ", "));
    if (shortened)
        text_format(text, "Board of %zu entries: ", entries_on_board(row));
    else
        text_add(text, "Board: ");
    text_format(text, "%s.", items.count ? text_join(text->arena, &items, ", ") : "empty");
}

// After a move, only what has changed on a grid is read out, unless it ends a longer account.
static void add_picture(Text *text, const PlayView *play, size_t index) {
    const PlayRow *row = &play->rows.items[index];
    text_add(text, picture_in_words(text->arena, row->picture,
                                    row->move && (index == 0 || index + 1 < play->rows.count)));
    for (size_t i = 0; i < row->cells.count; i++)
        if (row->cells.items[i].name)
            text_format(text, " %s is %s.", row->cells.items[i].name,
                        spoken_value(text->arena, row->cells.items[i].value));
}

static void speak_play(View *view, const PlayView *play) {
    for (size_t i = 0; i < play->rows.count; i++) {
        const PlayRow *row = &play->rows.items[i];
        Text text = {.arena = view->arena};
        if (row->move && row->mover)
            text_format(&text, "%s plays %s. ", row->mover, row->move);
        else if (row->move)
            text_format(&text, "Move: %s. ", row->move);
        if (row->picture)
            add_picture(&text, play, i);
        else
            add_board(&text, row);
        for (size_t w = 0; w < size_min(row->watched.count, play->watch_names.count); w++) {
            const WatchCell *cell = &row->watched.items[w];
            text_format(&text, " %s is %s", play->watch_names.items[w],
                        spoken_value(view->arena, cell->value ? cell->value : "unknown"));
            if (cell->parity != PARITY_NONE)
                text_format(&text, ", %s", parity_word(cell->parity));
            if (cell->change && strlen(cell->change) <= LONGEST_NUMBER)
                text_format(&text, ", %s", cell->change);
            text_add_char(&text, '.');
        }
        view_say(view, TONE_PLAIN, "%s", text_string(&text));
    }
}

static void speak_table(View *view, const TableView *table) {
    for (size_t i = 0; i < table->rows.count; i++) {
        const StringList *row = &table->rows.items[i];
        StringList parts = {0};
        for (size_t c = 0; c < row->count; c++) {
            if (!row->items[c] || is_blank(row->items[c]))
                continue;
            const char *part = spoken_value(view->arena, text_trim(view->arena, row->items[c]));
            if (c < table->headings.count && !is_blank(table->headings.items[c]))
                part = arena_format(view->arena, "%s: %s", table->headings.items[c], part);
            LIST_PUSH(view->arena, &parts, part);
        }
        const char *line = text_join(view->arena, &parts, ", ");
        if (*line)
            view_say(view, TONE_PLAIN, "%s%s", line,
                     strchr(".?!", line[strlen(line) - 1]) ? "" : ".");
    }
}

static void speak_tree(View *view, const TreeView *tree) {
    for (size_t i = 0; i < tree->nodes.count; i++) {
        const TreeNode *node = &tree->nodes.items[i];
        Text text = {.arena = view->arena};
        text_format(&text, "%s: %s.", i == 0 ? "Start" : "Board", node->board);
        if (node->note)
            text_format(&text, " %s.", node->note);
        if (node->outcome)
            text_format(&text, " %s.", node->outcome);
        for (size_t e = 0; e < node->edges.count; e++)
            text_format(&text, " The move %s leads to %s.", node->edges.items[e].move,
                        tree->nodes.items[node->edges.items[e].to].board);
        view_say(view, TONE_PLAIN, "%s", text_string(&text));
    }
}

static void speak_bars(View *view, const BarsView *bars) {
    for (size_t i = 0; i < bars->bars.count; i++) {
        const Bar *bar = &bars->bars.items[i];
        view_say(view, TONE_PLAIN, "%s: %" PRIu64 " time%s%s.",
                 spoken_value(view->arena, bar->label), bar->count, plural(bar->count),
                 bars->right && bars->right[i] ? ", right" : "");
    }
}

static const char *spoken_cell(const GridView *grid, const char *cell) {
    for (size_t i = 0; i < grid->marks.count; i++)
        if (same_text(grid->marks.items[i], cell))
            return grid->meanings.items[i];
    return cell;
}

static void speak_grid(View *view, const GridView *grid) {
    size_t columns = grid->column_labels.count;
    for (size_t i = 0; columns > 0 && i < grid->cells.count; i += columns) {
        Text text = {.arena = view->arena};
        if (i / columns < grid->row_labels.count)
            text_format(&text, "With %s = %s. ", grid->row_name ? grid->row_name : "row",
                        grid->row_labels.items[i / columns]);
        for (size_t c = 0; c < columns && i + c < grid->cells.count; c++)
            text_format(&text, "%s%s = %s: %s.", c > 0 ? " " : "",
                        grid->column_name ? grid->column_name : "column",
                        grid->column_labels.items[c], spoken_cell(grid, grid->cells.items[i + c]));
        view_say(view, TONE_PLAIN, "%s", text_string(&text));
    }
    for (size_t i = 0; i < grid->counts.count; i++)
        view_say(view, TONE_PLAIN, "%s: %zu in all.", grid->meanings.items[i],
                 grid->counts.items[i]);
}

static void speak_error(View *view, const Error *error) {
    Error cause = *error;
    cause.excerpt[0] = cause.fix[0] = '\0';
    cause.caret = 0;
    view_error(view, &cause);
    if (error->excerpt[0]) {
        const char *rest = error->excerpt + size_min(error->caret, strlen(error->excerpt));
        view_say(view, TONE_PLAIN, "The line is: %s", text_trim(view->arena, error->excerpt));
        if (is_blank(rest))
            view_say(view, TONE_PLAIN, "The fault is at its end.");
        else
            view_say(view, TONE_PLAIN, "The fault starts at: %s", rest);
    }
    if (error->fix[0])
        view_say(view, TONE_PLAIN, "%s", error->fix);
}

// A backtick is read out by name, and a quotation mark is not. A run of underscores is a blank.
static void speak_text(View *view, Block block) {
    Text text = {.arena = view->arena};
    for (const char *at = block.text; *at; at++) {
        if (starts_with(at, "___")) {
            text_add(&text, "(blank)");
            at += strspn(at, "_") - 1;
        } else if (*at == '`') {
            text_add_char(&text, '"');
        } else {
            text_add_char(&text, *at);
        }
    }
    block.text = text_string(&text);
    LIST_PUSH(view->arena, &view->blocks, block);
}

View spoken_view(Arena *arena, const View *view) {
    View spoken = {.arena = arena};
    for (size_t i = 0; i < view->blocks.count; i++) {
        const Block *block = &view->blocks.items[i];
        switch (block->kind) {
        case BLOCK_TEXT:
        case BLOCK_LINES: speak_text(&spoken, *block); break;
        case BLOCK_GAP: view_gap(&spoken); break;
        case BLOCK_PAUSE: break;
        case BLOCK_ERROR: speak_error(&spoken, block->error); break;
        case BLOCK_TABLE: speak_table(&spoken, &block->table); break;
        case BLOCK_PLAY: speak_play(&spoken, &block->play); break;
        case BLOCK_TREE: speak_tree(&spoken, &block->tree); break;
        case BLOCK_BARS: speak_bars(&spoken, &block->bars); break;
        case BLOCK_GRID: speak_grid(&spoken, &block->grid); break;
        }
    }
    return spoken;
}

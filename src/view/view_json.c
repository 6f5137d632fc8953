#include "view/view_json.h"

#include "view/fit.h"
#include "view/tree_layout.h"

static void add_cell(Json *json, const BoardCell *cell) {
    static const char *const MARKS[] = {[MARK_TAKEN] = "taken", [MARK_NEW] = "new"};
    json_open_object(json, NULL);
    json_string(json, "name", cell->name);
    json_string(json, "value", cell->value);
    json_string(json, "mark", MARKS[cell->mark]);
    if (cell->name)
        json_bool(json, "counter", true);
    json_close_object(json);
}

static void add_watched(Json *json, const WatchCell *cell) {
    json_open_object(json, NULL);
    json_string(json, "value", cell->value);
    json_string(json, "parity", cell->parity == PARITY_NONE ? NULL : parity_word(cell->parity));
    json_string(json, "change", cell->change);
    json_close_object(json);
}

static size_t as_one(const BoardCell *cell, const void *context) {
    (void)cell;
    (void)context;
    return 1;
}

// A long bag keeps its marked entries and its two ends.
static CellList cells_to_draw(Arena *arena, const PlayRow *row) {
    enum { MOST_CELLS = 120 };
    const BoardFit fit = {.room = MOST_CELLS, .left_out = 1, .measure = as_one, .with_taken = true};
    if (row->cells.count > MOST_CELLS && !row->cells.items[row->cells.count - 1].name)
        return fit_board(arena, row, &fit);
    return (CellList){row->cells.items, row->cells.count, row->cells.count};
}

static void add_place(Json *json, const BoardPicture *picture, size_t index) {
    const PictureCell *cell = &picture->cells[index];
    json_open_object(json, NULL);
    json_string(json, "name", cell->name);
    json_string(json, "value", cell->name ? cell->text : "");
    json_string(json, "mark", cell->is_new ? "new" : NULL);
    if (!cell->name) {
        json_bool(json, "hole", true);
    } else {
        json_string(json, "figure", FIGURES[cell->figure].name);
        json_string(json, "glyph",
                    cell->figure == FIGURE_EMPTY || cell->figure == FIGURE_TILE
                        ? ""
                        : picture_glyph(json->text.arena, cell, true));
        json_string(json, "called", cell->called);
    }
    if (cell->name && (cell->look || cell->figure == FIGURE_EMPTY))
        json_count(json, "colour", cell->look);
    if (cell->piece)
        json_count(json, "piece", cell->piece);
    if (cell->name && picture_tint(picture, index)) {
        json_count(json, "tint", picture_tint(picture, index) - 1);
        json_string(json, "tint_name", TINTS[picture_tint(picture, index)].name);
    }
    json_close_object(json);
}

static void add_picture(Json *json, const PlayRow *row) {
    static const char *const SHAPES[] = {
        [PICTURE_ROW] = "row", [PICTURE_RING] = "ring", [PICTURE_GRID] = "grid"};
    const BoardPicture *picture = row->picture;
    json_string(json, "shape", SHAPES[picture->shape]);
    if (picture->shape == PICTURE_GRID) {
        json_count(json, "columns", picture->columns);
        json_strings(json, "row_labels", &picture->row_labels);
    }
    json_strings(json, "column_labels", &picture->column_labels);
    json_open_array(json, "cells");
    for (size_t i = 0; i < picture->rows * picture->columns; i++)
        add_place(json, picture, i);
    for (size_t i = 0; i < row->cells.count; i++)
        if (row->cells.items[i].name)
            add_cell(json, &row->cells.items[i]);
    json_close_array(json);
}

static void add_row(Json *json, const PlayRow *row) {
    const CellList cells = cells_to_draw(json->text.arena, row);
    json_open_object(json, NULL);
    json_string(json, "mover", row->mover);
    json_string(json, "move", row->move);
    json_count(json, "number", row->number);
    if (row->picture)
        add_picture(json, row);
    else
        JSON_ARRAY(json, "cells", &cells, add_cell);
    JSON_ARRAY(json, "watched", &row->watched, add_watched);
    json_close_object(json);
}

void json_play(Json *json, const PlayView *play) {
    json_strings(json, "watch", &play->watch_names);
    JSON_ARRAY(json, "rows", &play->rows, add_row);
    json_bool(json, "continues", play->continues);
}

void json_picture(Json *json, const char *key, const PlayView *play) {
    if (!play)
        return;
    json_open_object(json, key);
    json_play(json, play);
    json_close_object(json);
}

static void add_error(Json *json, const Error *error) {
    json_string(json, "cause", error->cause);
    json_string(json, "fix", error->fix);
    json_string(json, "file", error->file);
    json_count(json, "line", error->line);
    json_count(json, "column", error->column);
    json_string(json, "before", arena_slice(json->text.arena, error->excerpt, error->caret));
    json_string(json, "after", error->excerpt + error->caret);
}

static void add_table_row(Json *json, const StringList *row) {
    json_strings(json, NULL, row);
}

static void add_table(Json *json, const TableView *table) {
    json_strings(json, "headings", &table->headings);
    JSON_ARRAY(json, "rows", &table->rows, add_table_row);
}

static void add_point(Json *json, const char *key, Point point) {
    json_open_array(json, key);
    json_count(json, NULL, (uint64_t)point.x);
    json_count(json, NULL, (uint64_t)point.y);
    json_close_array(json);
}

static void add_box(Json *json, const TreeBox *box) {
    json_open_object(json, NULL);
    json_string(json, "board", box->lines[0]);
    json_strings(json, "notes",
                 &(StringList){arena_copy(json->text.arena, box->lines + 1, box->line_count - 1,
                                          sizeof *box->lines),
                               box->line_count - 1, 0});
    json_string(json, "loop", box->loop);
    json_string(json, "line", box->node->line);
    if (box->node->winner >= 0)
        json_count(json, "winner", (uint64_t)box->node->winner);
    json_bool(json, "ends", box->node->edges.count == 0);
    add_point(json, "top", box->top);
    json_count(json, "width", (uint64_t)box->width);
    json_close_object(json);
}

static void add_arrow(Json *json, const TreeArrow *arrow) {
    json_open_object(json, NULL);
    json_string(json, "path", arrow->path);
    add_point(json, "tip", arrow->tip);
    json_bool(json, "upward", arrow->upward);
    json_string(json, "label", arrow->label);
    add_point(json, "top", arrow->label_top);
    json_count(json, "width", (uint64_t)arrow->label_width);
    json_close_object(json);
}

static void add_tree(Json *json, const TreeView *tree) {
    const TreeLayout layout = tree_layout(json->text.arena, tree);
    add_point(json, "size", layout.size);
    json_count(json, "box_height", (uint64_t)layout.box_height);
    JSON_ARRAY(json, "boxes", &layout.boxes, add_box);
    JSON_ARRAY(json, "arrows", &layout.arrows, add_arrow);
}

static void add_bars(Json *json, const BarsView *bars) {
    json_count(json, "full", bars->full_count);
    json_open_array(json, "bars");
    for (size_t i = 0; i < bars->bars.count; i++) {
        json_open_object(json, NULL);
        json_string(json, "label", bars->bars.items[i].label);
        json_count(json, "count", bars->bars.items[i].count);
        json_bool(json, "right", bars->right && bars->right[i]);
        json_close_object(json);
    }
    json_close_array(json);
}

static void add_grid(Json *json, const GridView *grid) {
    json_string(json, "column_name", grid->column_name);
    json_string(json, "row_name", grid->row_name);
    json_strings(json, "columns", &grid->column_labels);
    json_strings(json, "rows", &grid->row_labels);
    json_strings(json, "cells", &grid->cells);
    json_strings(json, "lines", &grid->lines);
    json_open_array(json, "legend");
    for (size_t i = 0; i < grid->marks.count; i++) {
        json_open_object(json, NULL);
        json_string(json, "mark", grid->marks.items[i]);
        json_string(json, "meaning", grid->meanings.items[i]);
        if (i < grid->counts.count)
            json_count(json, "count", grid->counts.items[i]);
        json_close_object(json);
    }
    json_close_array(json);
}

// Returns the name of its kind.
static const char *add_content(Json *json, const Block *block) {
    switch (block->kind) {
    case BLOCK_TEXT:
        json_string(json, "text", block->brief ? block->brief : block->text);
        return "text";
    case BLOCK_LINES: json_string(json, "text", block->text); return "lines";
    case BLOCK_GAP: break;
    case BLOCK_PAUSE: return "pause";
    case BLOCK_ERROR: add_error(json, block->error); return "error";
    case BLOCK_TABLE: add_table(json, &block->table); return "table";
    case BLOCK_PLAY: json_play(json, &block->play); return "play";
    case BLOCK_TREE: add_tree(json, &block->tree); return "tree";
    case BLOCK_BARS: add_bars(json, &block->bars); return "bars";
    case BLOCK_GRID: add_grid(json, &block->grid); return "grid";
    }
    if (block->step)
        json_count(json, "step", block->step - 1);
    return block->step ? "step" : "gap";
}

void json_blocks(Json *json, const View *view) {
    static const char *const TONES[] = {
        [TONE_PLAIN] = "plain", [TONE_TITLE] = "title", [TONE_QUESTION] = "question",
        [TONE_GOOD] = "good",   [TONE_BAD] = "bad",     [TONE_HINT] = "hint",
        [TONE_QUIET] = "quiet"};
    for (size_t i = 0; i < view->blocks.count; i++) {
        const Block *block = &view->blocks.items[i];
        if (block->is_offered)
            continue;
        json_open_object(json, NULL);
        json_picture(json, "picture", block->picture);
        const char *kind = add_content(json, block);
        json_string(json, "kind", kind);
        json_string(json, "tone", TONES[block->tone]);
        json_close_object(json);
    }
}

// The boards on a worksheet: to look at, to play on and to colour.
#include "course/classroom/sheet.h"

#include "base/arithmetic.h"
#include "game/rules/record.h"
#include "view/drawing.h"
#include "view/markup.h"

enum { MOST_MOVE_ROWS = 8, MOST_TILES = 40, FEWEST_SPARE_TILES = 6 };
enum { SQUARES_ACROSS = 20, MOST_BOARDS = 6, BOXES_ACROSS = 16 }; // on a full sheet

static PlayRow start_row(const Sheet *sheet) {
    const Setup *setup = sheet->stage->setup;
    return record_dressed_view(sheet->arena, setup, &(ExprList){0},
                               (Scenery){.colouring = sheet->stage->colouring}, NULL, 0)
        .rows.items[0];
}

static size_t across(const Sheet *sheet, size_t on_full_sheet) {
    return sheet->options->compact ? on_full_sheet / 2 : on_full_sheet;
}

void sheet_add_start(Sheet *sheet, bool beside) {
    const Setup *setup = sheet->stage->setup;
    PlayRow row = record_row(sheet->arena, setup, &(ExprList){0}, NULL, NULL, &setup->start);
    text_format(&sheet->html, "<p%s>%s</p>\n", beside && !row.picture ? " class=\"beside\"" : "",
                text_trim(sheet->arena, board_svg(sheet->arena, &row)));
}

// As many as stand side by side. A row is low, so there can be several lines of them.
static size_t boards_that_fit(const Sheet *sheet, const BoardPicture *picture) {
    const size_t width =
        picture->shape == PICTURE_RING ? picture->columns / 2 + 4 : picture->columns + 1;
    const size_t in_a_line = size_max(across(sheet, SQUARES_ACROSS) / width, 1);
    const size_t lines = picture->shape == PICTURE_ROW ? across(sheet, MOST_BOARDS) : 1;
    return size_min(size_max(in_a_line * lines, 2), MOST_BOARDS);
}

static BoardPicture emptied(Arena *arena, const BoardPicture *picture) {
    const size_t count = picture->rows * picture->columns;
    BoardPicture empty = *picture;
    empty.cells = arena_copy(arena, picture->cells, count, sizeof *picture->cells);
    for (size_t i = 0; i < count; i++) {
        PictureCell *cell = &empty.cells[i];
        *cell = (PictureCell){.name = cell->name,
                              .text = "",
                              .called = "empty",
                              .figure = FIGURE_EMPTY,
                              .tint = cell->tint};
    }
    return empty;
}

// A pencil cannot take a printed piece away, so the boards after the first are empty.
static void add_pictures(Sheet *sheet, const PlayRow *start) {
    const BoardPicture empty = emptied(sheet->arena, start->picture);
    text_format(&sheet->html, "<div class=\"boards\">%s", board_svg(sheet->arena, start));
    text_repeat(&sheet->html, picture_svg(sheet->arena, &empty, ""),
                boards_that_fit(sheet, start->picture) - 1);
    text_add(&sheet->html, "</div>\n");
}

static bool board_can_grow(const Game *game) {
    for (size_t i = 0; i < game->moves.count; i++) {
        const Shapes *shapes = &game->moves.items[i].shapes;
        if (shapes->count > 0 && shapes->items[0].put.count > shapes->items[0].take.count)
            return true;
    }
    return false;
}

void sheet_add_boards_to_colour(Sheet *sheet) {
    PlayRow start = start_row(sheet);
    if (!start.picture) {
        sheet_add_start(sheet, false);
        return;
    }
    start.picture->is_chequered = false; // which may be the answer
    add_pictures(sheet, &start);
}

static void add_tiles(Sheet *sheet, const PlayRow *start) {
    size_t count = 0;
    text_add(&sheet->html, "<div class=\"boards\">");
    for (size_t i = 0; i < start->cells.count; i++)
        if (!start->cells.items[i].name) {
            text_format(&sheet->html, "<span class=\"tile\">%s</span>",
                        markup_escape(sheet->arena, start->cells.items[i].value));
            count++;
        }
    const size_t line = across(sheet, BOXES_ACROSS);
    const size_t least = count + size_max(count, FEWEST_SPARE_TILES);
    text_repeat(&sheet->html, "<span class=\"tile\"></span>",
                (least + line - 1) / line * line - count);
    text_add(&sheet->html, "</div>\n");
}

static void add_strip_row(Sheet *sheet, const char *name, const char *first, size_t boxes) {
    text_format(&sheet->html, "<tr><th>%s</th><td>%s</td>", markup_escape(sheet->arena, name),
                markup_escape(sheet->arena, first));
    text_repeat(&sheet->html, "<td></td>", boxes - 1);
    text_add(&sheet->html, "</tr>\n");
}

// A row for each counter and watched quantity, and a column for each move.
static void add_strips(Sheet *sheet, const PlayRow *start, size_t strips) {
    const StringList watched = record_headings(sheet->arena, &sheet->stage->watch);
    const StringList counters = game_counter_names(sheet->arena, sheet->stage->setup->game);
    const size_t boxes = across(sheet, BOXES_ACROSS);
    for (size_t strip = 0; counters.count + watched.count > 0 && strip < strips; strip++) {
        text_add(&sheet->html, "<table class=\"ruled strip\">\n");
        for (size_t i = 0; i < start->cells.count; i++)
            if (start->cells.items[i].name)
                add_strip_row(sheet, start->cells.items[i].name,
                              strip == 0 ? start->cells.items[i].value : "", boxes);
        for (size_t i = 0; i < watched.count; i++)
            if (!strings_contain(&counters, watched.items[i]))
                add_strip_row(sheet, watched.items[i], "", boxes);
        text_add(&sheet->html, "</table>\n");
    }
}

static void add_move_table(Sheet *sheet) {
    const Stage *stage = sheet->stage;
    const Game *game = stage->setup->game;
    const StringList watched = record_headings(sheet->arena, &stage->watch);
    const bool puzzle = game_is_puzzle(game);
    text_format(
        &sheet->html,
        "<table class=\"ruled moves\">\n<tr><th>%s</th><th>move</th><th>board after it</th>",
        puzzle ? "turn" : "player");
    for (size_t i = 0; i < watched.count; i++)
        text_format(&sheet->html, "<th>%s</th>", markup_escape(sheet->arena, watched.items[i]));
    const size_t entries = stage->setup->start.count;
    const size_t rows = entries > 3 ? size_min(entries - 1, MOST_MOVE_ROWS) : MOST_MOVE_ROWS;
    for (size_t i = 0; i < rows; i++) {
        const char *who = puzzle ? arena_format(sheet->arena, "%zu", i + 1) : game->players[i % 2];
        text_format(&sheet->html, "</tr>\n<tr><td>%s</td>", markup_escape(sheet->arena, who));
        text_repeat(&sheet->html, "<td></td>", 2 + watched.count);
    }
    text_add(&sheet->html, "</tr>\n</table>\n");
}

static void say_how_to_play(Sheet *sheet, const char *how) {
    const bool alone = game_is_puzzle(sheet->stage->setup->game);
    text_format(&sheet->html, "<p class=\"quiet\">%s%s</p>\n", alone ? "" : "Play with a partner. ",
                how);
}

void sheet_add_boards_to_play_on(Sheet *sheet) {
    const PlayRow start = start_row(sheet);
    const Setup *setup = sheet->stage->setup;
    if (start.picture && !board_can_grow(setup->game)) {
        say_how_to_play(sheet, "Start on the first board, in pencil or with counters. Use the "
                               "others to draw what happens, or to try again.");
        add_pictures(sheet, &start);
        add_strips(sheet, &start, 1);
    } else if (!game_has_entries(setup->game)) {
        say_how_to_play(sheet, "After each move, fill in the next column.");
        add_strips(sheet, &start, 2);
    } else if (start.picture || setup->start.count > MOST_TILES) {
        say_how_to_play(sheet, "Write down each move.");
        sheet_add_start(sheet, false);
        add_move_table(sheet);
    } else {
        say_how_to_play(sheet,
                        "Cross out what a move takes, and put what it makes in an empty box.");
        add_tiles(sheet, &start);
        if (sheet->options->compact)
            add_strips(sheet, &start, 1);
        else
            add_move_table(sheet);
    }
}

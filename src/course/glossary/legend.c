#include "course/glossary/legend.h"

#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"

#define ANY_DRAWING                                                                                \
    "picture|diagram|drawing|symbols|looking at|(all|that|this) (stuff|mess)|read (it|this|that)"

static bool tell_tree(const char *question, View *view) {
    if (!mentions(question, ANY_DRAWING "|tree|branch[es]|bracket[s]|\\[|see (below|above)|lines"))
        return false;
    view_say(view, TONE_PLAIN,
             "The tree shows every way that the game can go, from the start at the top. Each "
             "branch is one move, in [brackets], and then the board that it leaves. Branches "
             "further to the right are later moves. A board that comes twice is opened only once, "
             "and `see below` or `see above` points to that place.");
    return true;
}

static bool tell_grid(const GridView *grid, const char *question, View *view) {
    Arena *arena = view->arena;
    bool is_asked = mentions(question, ANY_DRAWING "|table|chart|grid|(the|these|those) letters|"
                                                   "(top|bottom|second) (row|line)");
    StringList key = {0};
    for (size_t i = 0; i < grid->marks.count; i++) {
        const char *mark = grid->marks.items[i];
        is_asked =
            is_asked || (!says(mark, "a|i") && !says(grid->column_name, phrase_for(arena, mark)) &&
                         mentions(question, arena_format(arena, "%s[s]", phrase_for(arena, mark))));
        LIST_PUSH(arena, &key,
                  arena_format(arena, "`%s` stands for \"%s\"", mark, grid->meanings.items[i]));
    }
    if (!is_asked || mentions(question, "times table"))
        return false;
    view_say(view, TONE_PLAIN,
             "Each mark in the table is one whole game, played as well as it can be. The number "
             "above it is the %s that the game starts with%s. %s. The numbers in the key count the "
             "marks.",
             grid->column_name,
             grid->row_labels.count > 0
                 ? arena_format(arena, ", and the number on its left is %s", grid->row_name)
                 : "",
             text_series(arena, &key, "and"));
    return true;
}

static bool tell_watched(const PlayView *play, const char *question, View *view) {
    Arena *arena = view->arena;
    StringList names = {0};
    bool is_asked =
        mentions(question, "(on|at|down) the (right|side)|(next to|beside|under) (it|the board)|"
                           "(say[s]|saying) (odd|even|same|up|down)|(up|down) (1|2|3|4|6|8)|"
                           "(two|2|three|3|the|those|these) (counts|numbers mean)") ||
        (!play->rows.items[0].picture && mentions(question, "column[s]"));
    for (size_t i = 0; i < play->watch_names.count; i++) {
        const char *name = play->watch_names.items[i];
        is_asked =
            is_asked || (mentions(name, "on") && mentions(question, phrase_for(arena, name)));
        LIST_PUSH(arena, &names, arena_format(arena, "`%s`", name));
    }
    if (!is_asked || names.count == 0)
        return false;
    view_say(
        view, TONE_PLAIN,
        "Beside the board I work out %s afresh after every move%s. Then comes whether it is odd "
        "or even, and how it has changed: `down 2` means 2 less than before that move. Look "
        "for what happens every time.",
        text_series(arena, &names, "and"),
        mentions(play->watch_names.items[0], "on")
            ? ", by counting on the squares of one colour at a time"
            : "");
    return true;
}

static bool is_tinted(const BoardPicture *picture) {
    for (size_t i = 0; i < picture->rows * picture->columns; i++)
        if (picture_tint(picture, i) > TINT_LIGHT)
            return true;
    return false;
}

static void tell_figures(const BoardPicture *picture, View *view) {
    Arena *arena = view->arena;
    StringList key = {0};
    for (size_t i = 0; i < picture->rows * picture->columns; i++) {
        const PictureCell *cell = &picture->cells[i];
        const char *glyph = cell->name ? picture_glyph(arena, cell, true) : NULL;
        if (!cell->name)
            strings_add_once(arena, &key, "a blank is no part of the board");
        else if (cell->piece)
            strings_add_once(arena, &key,
                             "squares with the same capital letter are under one tile");
        else if (cell->called && !same_text(glyph, cell->called))
            strings_add_once(arena, &key,
                             arena_format(arena, "`%s` means %s", glyph, cell->called));
    }
    if (is_tinted(picture))
        LIST_PUSH(arena, &key, "shading shows a square's colour, which no move changes");
    if (key.count > 0)
        view_say(view, TONE_PLAIN, "In the picture, %s.", text_series(arena, &key, "and"));
}

static bool names_a_square(Arena *arena, const BoardPicture *picture, const char *question) {
    for (size_t i = 0; picture->shape == PICTURE_GRID && !picture->shows_counters &&
                       i < picture->rows * picture->columns;
         i++)
        if (says(question, arena_format(arena, "(what|where|which|why)['s] [_] %s%s [_]",
                                        picture->column_labels.items[i % picture->columns],
                                        picture->row_labels.items[i / picture->columns])))
            return true;
    return false;
}

static bool tell_picture(const BoardPicture *picture, const char *question, View *view) {
    if (!is_tinted(picture) &&
        mentions(question, "shad(ed|ing)|gr(e|a)y|fuzzy|░|dark|light squares"))
        return false;
    const bool asks_names =
        names_a_square(view->arena, picture, question) ||
        mentions(question, "(name|naming|type|say|write) (a|the) "
                           "(square|place)[s]|co[-]ordinates|(letters|numbers) (on|at|along|across|"
                           "down) [the] (top|side|edge)|which [way|one] is [the|a] (row|column)|"
                           "(letter|number) first");
    const bool asks_figures = mentions(
        question, ANY_DRAWING "|dot[s]|shad(ed|ing)|gr(e|a)y|fuzzy|circle[s]|star[s]|sun[s]|"
                              "crosses|hash[es]|#|blob[s]|(the|these|those) (letters|xs|x s|cross|"
                              "blank[s]|lines)|a==a|a══a|·|░|which [ones|squares] (is|are) [the] "
                              "(dark|light|lit|on|empty)");
    if (asks_figures || mentions(question, "why"))
        tell_figures(picture, view);
    if (!asks_names && !asks_figures)
        return false;
    if (picture->shape == PICTURE_GRID && !picture->shows_counters)
        view_say(view, TONE_PLAIN,
                 "A square is named by the letter above its column, and then the number beside its "
                 "row. So `b3` is the second square along, in the third row down.");
    else if (!picture->shows_counters)
        view_say(view, TONE_PLAIN, "The places are numbered from 1, starting on the left.");
    return true;
}

static bool tell_play(const PlayView *play, const char *question, View *view) {
    const PlayRow *last = &play->rows.items[play->rows.count - 1];
    if (tell_watched(play, question, view) ||
        (last->picture && tell_picture(last->picture, question, view)))
        return true;
    if (last->picture ||
        !mentions(question, ANY_DRAWING "|(the|these|those|each) (row[s]|column[s])|(what "
                                        "are|what's) [all] (these|those) numbers"))
        return false;
    view_say(view, TONE_PLAIN,
             "The first row is the start. Each row under it is one move: first the move as it was "
             "typed, and then the board that it left.");
    return true;
}

bool legend_tell(const View *screen, const char *question, View *view) {
    if (screen->blocks.count > 0 &&
        mentions(question, "(two|2|several|so many|more) (boards|grids|pictures)|(second|other) "
                           "(board|grid|picture)")) {
        view_say(view, TONE_PLAIN,
                 "Boards that follow one another show one game: first the start, and then the "
                 "board after each move. The move is written above the board that it leaves.");
        return true;
    }
    for (size_t i = screen->blocks.count; i-- > 0;) {
        const Block *block = &screen->blocks.items[i];
        if ((block->kind == BLOCK_TREE && tell_tree(question, view)) ||
            (block->kind == BLOCK_GRID && tell_grid(&block->grid, question, view)) ||
            (block->kind == BLOCK_PLAY && block->play.rows.count > 0 &&
             tell_play(&block->play, question, view)))
            return true;
    }
    return false;
}

static void tell_change(const PlayRow *row, const char *question, View *view) {
    Arena *arena = view->arena;
    const BoardPicture *picture = row->picture;
    StringList changes = {0};
    bool is_asked = mentions(question, "count[s]|number[s]");
    for (size_t i = 0; picture && i < picture->rows * picture->columns; i++) {
        const PictureCell *cell = &picture->cells[i];
        is_asked = is_asked || (cell->tint && mentions(question, TINTS[cell->tint].name));
        if (cell->name && cell->is_new && cell->tint)
            LIST_PUSH(arena, &changes,
                      arena_format(arena, "%s, which is %s, now shows %s", cell->name,
                                   TINTS[cell->tint].name, cell->called));
    }
    if (is_asked && changes.count > 0 && row->move)
        view_say(view, TONE_PLAIN, "After `%s`: %s.", row->move, text_join(arena, &changes, "; "));
}

bool legend_tell_change(const View *screen, const char *question, View *view) {
    enum { MOST_MOVES_TOLD = 3 };
    View moves = {.arena = view->arena};
    for (size_t i = 0;
         mentions(question, "(go|goes|gone|went) (up|down)") && i < screen->blocks.count; i++) {
        const Block *block = &screen->blocks.items[i];
        for (size_t row = 0; block->kind == BLOCK_PLAY && row < block->play.rows.count; row++)
            if (moves.blocks.count < MOST_MOVES_TOLD)
                tell_change(&block->play.rows.items[row], question, &moves);
    }
    if (moves.blocks.count > 0)
        view_say(view, TONE_PLAIN,
                 "A colour's count changes only when a move changes a square of that colour.");
    view_append(view, &moves);
    return moves.blocks.count > 0;
}

static const BoardPicture *last_picture(const View *screen) {
    for (size_t i = screen->blocks.count; i-- > 0;) {
        const Block *block = &screen->blocks.items[i];
        if (block->kind == BLOCK_PLAY && block->play.rows.count > 0)
            return block->play.rows.items[block->play.rows.count - 1].picture;
    }
    return NULL;
}

bool legend_count(const View *screen, const char *question, View *view) {
    Arena *arena = view->arena;
    const BoardPicture *picture = last_picture(screen);
    const char *things = said_after(question, "how (many|big)");
    if (!picture || !things || picture->shows_counters)
        return false;
    StringList all = {0};
    StringList kinds = {0};
    size_t squares = 0;
    for (size_t i = 0; i < picture->rows * picture->columns; i++) {
        const PictureCell *cell = &picture->cells[i];
        squares += cell->name != NULL;
        if (cell->name && cell->called && !is_whole_number(cell->called))
            LIST_PUSH(arena, &all, cell->called);
        if (cell->name && cell->tint)
            LIST_PUSH(arena, &all, TINTS[cell->tint].name);
    }
    bool is_asked =
        said_after(things, "square[s]|place[s]|space[s]|is (it|the board)|of each") != NULL;
    StringList counts = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (strings_contain(&kinds, all.items[i]))
            continue;
        size_t count = 0;
        for (size_t j = i; j < all.count; j++)
            count += same_text(all.items[i], all.items[j]);
        LIST_PUSH(arena, &kinds, all.items[i]);
        LIST_PUSH(arena, &counts, arena_format(arena, "%s: %zu", all.items[i], count));
        is_asked = is_asked || said_after(things, arena_format(arena, "%s[s]",
                                                               phrase_for(arena, all.items[i])));
    }
    if (!is_asked || mentions(things, "(does|do|can|will) (a|each|one|it|i|you)|after"))
        return false;
    view_say(view, TONE_PLAIN, "The board has %zu square%s%s.", squares, plural(squares),
             counts.count > 1 ? arena_format(arena, " (%s)", text_join(arena, &counts, ", ")) : "");
    return true;
}

#include "view/projector/tree_figure.h"

#include "base/arithmetic.h"
#include "base/unicode.h"

enum { MOST_BOXES = 40, SPACE = 2, LEAF_SPACE = 16 };

// Boxes are listed level by level, so a box's children follow each other.
typedef struct {
    const TreeNode *node;
    const char *move; // that leads here
    size_t level;
    size_t first_child;
    size_t span; // the columns that it and all below it take
    size_t left;
    size_t middle;
} Box;

typedef struct {
    Pen pen;
    Box boxes[MOST_BOXES];
    size_t count;
} Figure;

// A cycle never ends, so it too runs out of boxes.
static bool unfold(Figure *figure, const TreeView *tree) {
    figure->boxes[figure->count++] = (Box){.node = &tree->nodes.items[0], .move = ""};
    for (size_t i = 0; i < figure->count; i++) {
        Box *box = &figure->boxes[i];
        box->first_child = figure->count;
        if (figure->count + box->node->edges.count > MOST_BOXES)
            return false;
        for (size_t k = 0; k < box->node->edges.count; k++) {
            const TreeEdge *edge = &box->node->edges.items[k];
            figure->boxes[figure->count++] = (Box){.node = &tree->nodes.items[edge->to],
                                                   .move = pen_clean(&figure->pen, edge->move),
                                                   .level = box->level + 1};
        }
    }
    return true;
}

static size_t width_of(const Pen *pen, const char *text) {
    return unicode_width(pen_clean(pen, text));
}

// Always odd, so that it has a middle.
static size_t box_width(const Pen *pen, const TreeNode *node) {
    return (size_max(width_of(pen, node->board), width_of(pen, node->note)) + 4) | 1U;
}

static void measure(Figure *figure, size_t leaf_space) {
    for (size_t i = figure->count; i-- > 0;) {
        Box *box = &figure->boxes[i];
        size_t own = size_max(box_width(&figure->pen, box->node),
                              width_of(&figure->pen, box->node->outcome));
        own = size_max(own, 2 * unicode_width(box->move) + 3);
        size_t below = 0;
        for (size_t k = 0; k < box->node->edges.count; k++)
            below += figure->boxes[box->first_child + k].span;
        box->span = size_max(size_max(own + SPACE, leaf_space), below);
    }
}

static void place(Figure *figure) {
    figure->boxes[0].left = (figure->pen.style.width - figure->boxes[0].span) / 2;
    for (size_t i = 0; i < figure->count; i++) {
        Box *box = &figure->boxes[i];
        Box *children = &figure->boxes[box->first_child];
        size_t spare = box->span;
        for (size_t k = 0; k < box->node->edges.count; k++)
            spare -= children[k].span;
        box->middle = box->left + box->span / 2;
        for (size_t k = 0; k < box->node->edges.count; k++)
            children[k].left =
                k == 0 ? box->left + spare / 2 : children[k - 1].left + children[k - 1].span;
        if (box->node->edges.count == 1) { // straight below, whatever the rounding
            children->left = box->left;
            children->span = box->span;
        }
    }
}

static void put_around(Pen *pen, Ink ink, const char *text, size_t middle) {
    text = pen_clean(pen, text);
    pen_go_to(pen, size_less(middle, unicode_width(text) / 2));
    pen_put(pen, ink, text);
}

typedef enum { ROW_MOVE, ROW_TOP, ROW_BOARD, ROW_NOTE, ROW_BOTTOM, ROW_OUTCOME, ROW_FORK } Row;

static void draw_fork(Figure *figure, const Box *box) {
    static const char *const JOINTS[2][4] = {{"─", "┌", "┬", "┐"}, {"┴", "├", "┼", "┤"}};
    Pen *pen = &figure->pen;
    const Box *children = &figure->boxes[box->first_child];
    size_t count = box->node->edges.count;
    size_t next = 0;
    pen_go_to(pen, children[0].middle);
    while (next < count) {
        size_t joint = 0;
        bool from_above = pen->column == box->middle;
        if (pen->column >= children[next].middle)
            joint = ++next == 1 ? 1 : next < count ? 2 : 3;
        pen_put(pen, INK_FAINT,
                pen_pick(pen, JOINTS[from_above][joint], joint || from_above ? "+" : "-"));
    }
}

static void draw_box_row(Figure *figure, const Box *box, Row row) {
    Pen *pen = &figure->pen;
    const TreeNode *node = box->node;
    size_t half = box_width(pen, node) / 2;
    if (row == ROW_MOVE && box->level > 0) {
        put_around(pen, INK_FAINT, pen_pick(pen, "│", "|"), box->middle);
        pen_skip(pen, 1);
        pen_put(pen, INK_PLAIN, box->move);
    } else if (row == ROW_TOP || row == ROW_BOTTOM) {
        pen_go_to(pen, box->middle - half);
        pen_put(pen, INK_FAINT, pen_pick(pen, row == ROW_TOP ? "╭" : "╰", "+"));
        pen_repeat(pen, INK_FAINT, pen_pick(pen, "─", "-"), 2 * half - 1);
        pen_put(pen, INK_FAINT, pen_pick(pen, row == ROW_TOP ? "╮" : "╯", "+"));
    } else if (row == ROW_BOARD || (row == ROW_NOTE && node->note)) {
        put_around(pen, INK_FAINT, pen_pick(pen, "│", "|"), box->middle - half);
        put_around(pen, row == ROW_BOARD ? INK_STRONG : INK_PLAIN,
                   row == ROW_BOARD ? node->board : node->note, box->middle);
        put_around(pen, INK_FAINT, pen_pick(pen, "│", "|"), box->middle + half);
    } else if (row == ROW_OUTCOME) {
        put_around(pen, ink_of_player(node->winner), node->outcome, box->middle);
    } else if (row == ROW_FORK && node->edges.count > 1) {
        draw_fork(figure, box);
    }
}

bool tree_figure_add(Canvas *canvas, const TreeView *tree) {
    Figure figure = {.pen = canvas_pen(canvas)};
    if (canvas->style.spoken || tree->nodes.count == 0 || !unfold(&figure, tree))
        return false;
    measure(&figure, LEAF_SPACE);
    if (figure.boxes[0].span > canvas->wide_width)
        measure(&figure, 0);
    if (figure.boxes[0].span > canvas->wide_width)
        return false;
    place(&figure);
    for (size_t level = 0; level <= figure.boxes[figure.count - 1].level; level++) {
        for (Row row = ROW_MOVE; row <= ROW_FORK; row++) {
            for (size_t i = 0; i < figure.count; i++)
                if (figure.boxes[i].level == level)
                    draw_box_row(&figure, &figure.boxes[i], row);
            if (figure.pen.written > 0)
                pen_end_line(&figure.pen);
            figure.pen.column = 0;
        }
    }
    canvas_add_drawing(canvas, &figure.pen);
    return true;
}

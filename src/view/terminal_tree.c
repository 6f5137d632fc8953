// A game's tree as an outline. A board that is reached in several ways is opened only once, and a
// branch too deep for the screen goes on below as an outline of its own.
//
//     1 2 3            sum 6  Bob wins
//     ├─[1 2]─ 1 3     sum 4  Bob wins
//     │  └─[1 3]─ 2    sum 2  Bob wins
#include "base/arithmetic.h"
#include "base/unicode.h"
#include "view/fit.h"
#include "view/terminal_parts.h"

enum { INDENT = 3, LONGEST_MOVE = 16 };

typedef struct {
    const char *branch; // the rules and the move, up to the board
    const TreeNode *node;
    const char *remark; // where to look for its moves, if they do not follow
} Line;

typedef struct {
    size_t node;
    size_t next_edge;
    const char *rules; // what stands before each of its branches
} Visit;

typedef struct {
    const Pen *pen;
    const TreeView *tree;
    bool *claimed; // its moves have been shown, or will be
    bool *shown;
    bool *on_path;
    LIST(Line) lines;
    LIST(Visit) path;
    LIST(size_t) roots;
} Outline;

static void open_node(Outline *outline, size_t node, const char *rules) {
    outline->claimed[node] = outline->shown[node] = outline->on_path[node] = true;
    LIST_PUSH(outline->pen->scratch, &outline->path, (Visit){node, 0, rules});
}

static const char *remark_on_repeat(const Outline *outline, size_t node) {
    if (outline->on_path[node])
        return "(back again)";
    return outline->shown[node] ? "(see above)" : "(see below)";
}

static void follow_edge(Outline *outline, Visit *visit) {
    const Pen *pen = outline->pen;
    const TreeNode *from = &outline->tree->nodes.items[visit->node];
    const TreeEdge *edge = &from->edges.items[visit->next_edge++];
    const TreeNode *to = &outline->tree->nodes.items[edge->to];
    bool last = visit->next_edge == from->edges.count;
    const char *fork = last ? pen_pick(pen, "└─", "`-") : pen_pick(pen, "├─", "|-");
    const char *move = pen_fit(pen, edge->move, size_min(LONGEST_MOVE, pen->style.width / 4));
    Line line = {arena_format(pen->scratch, "%s%s[%s]%s ", visit->rules, fork, move,
                              pen_pick(pen, "─", "-")),
                 to, NULL};
    if (to->edges.count > 0) {
        if (outline->claimed[edge->to] || to->depth <= from->depth) {
            line.remark = remark_on_repeat(outline, edge->to);
        } else if (outline->path.count * INDENT > pen->style.width / 3) {
            outline->claimed[edge->to] = true;
            LIST_PUSH(pen->scratch, &outline->roots, edge->to);
            line.remark = "(see below)";
        } else {
            const char *rule = last ? " " : pen_pick(pen, "│", "|");
            open_node(outline, edge->to, arena_format(pen->scratch, "%s%s  ", visit->rules, rule));
        }
    }
    LIST_PUSH(pen->scratch, &outline->lines, line);
}

static void outline_from(Outline *outline, size_t root) {
    const TreeNode *nodes = outline->tree->nodes.items;
    LIST_PUSH(outline->pen->scratch, &outline->lines, (Line){"", &nodes[root], NULL});
    open_node(outline, root, "");
    while (outline->path.count > 0) {
        Visit *visit = &outline->path.items[outline->path.count - 1];
        if (visit->next_edge < nodes[visit->node].edges.count) {
            follow_edge(outline, visit);
        } else {
            outline->on_path[visit->node] = false;
            outline->path.count--;
        }
    }
}

typedef struct {
    size_t note;
    size_t outcome;
} Stops;

// Columns for the notes and outcomes, or none if they would not fit.
static Stops find_stops(const Outline *outline) {
    const Pen *pen = outline->pen;
    size_t boards = 0;
    size_t notes = 0;
    size_t outcomes = 0;
    for (size_t i = 0; i < outline->lines.count; i++) {
        const Line *line = &outline->lines.items[i];
        boards = size_max(boards, unicode_width(line->branch) +
                                      unicode_width(pen_clean(pen, line->node->board)));
        notes = size_max(notes, unicode_width(pen_clean(pen, line->node->note)));
        outcomes = size_max(outcomes, unicode_width(pen_clean(pen, line->node->outcome)));
    }
    Stops stops = {boards + INDENT, boards + INDENT + (notes ? notes + INDENT : 0)};
    return stops.outcome + outcomes <= pen->style.width ? stops : (Stops){0};
}

// Goes on to the next line when this one is full.
static void write_detail(Pen *pen, Ink ink, const char *text, size_t stop, size_t indent) {
    if (!text)
        return;
    pen_skip(pen, COLUMN_GAP);
    pen_go_to(pen, stop);
    text = pen_fit(pen, text, pen->style.width - indent);
    if (pen->column + unicode_width(text) > pen->style.width) {
        pen_end_line(pen);
        pen_go_to(pen, indent);
    }
    pen_put(pen, ink, text);
}

static void write_line(Pen *pen, const Line *line, Stops stops) {
    const TreeNode *node = line->node;
    pen_put(pen, INK_FAINT, line->branch);
    size_t indent = size_min(pen->column + COLUMN_GAP, pen->style.width / 2);
    pen_put(pen, INK_STRONG, pen_fit(pen, node->board, size_less(pen->style.width, pen->column)));
    write_detail(pen, INK_PLAIN, node->note, stops.note, indent);
    write_detail(pen, ink_of_player(node->winner), node->outcome, stops.outcome, indent);
    write_detail(pen, INK_FAINT, line->remark, 0, indent);
    pen_end_line(pen);
}

void write_tree(Pen *pen, const TreeView *tree) {
    size_t count = tree->nodes.count;
    if (count == 0)
        return;
    Outline outline = {.pen = pen, .tree = tree};
    outline.claimed = ARENA_ARRAY(pen->scratch, bool, count);
    outline.shown = ARENA_ARRAY(pen->scratch, bool, count);
    outline.on_path = ARENA_ARRAY(pen->scratch, bool, count);
    LIST_PUSH(pen->scratch, &outline.roots, 0);
    for (size_t i = 0; i < outline.roots.count; i++)
        outline_from(&outline, outline.roots.items[i]);
    Stops stops = find_stops(&outline);
    for (size_t i = 0; i < outline.lines.count; i++) {
        if (i > 0 && !*outline.lines.items[i].branch)
            pen_end_line(pen);
        write_line(pen, &outline.lines.items[i], stops);
    }
    if (outline.lines.count > 1)
        pen_wrap(pen, INK_FAINT, "Moves are in [brackets].", 0, pen->style.width);
}

// A game's tree as SVG, and as DOT for those who would rather have Graphviz lay it out.
#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "base/unicode.h"
#include "view/drawing.h"
#include "view/fit.h"
#include "view/layers.h"
#include "view/markup.h"

// In pixels. The type is monospaced, so a count of characters gives a width.
enum { BOARD_TYPE = 16, SMALL_TYPE = 12, LINE = 15, PADDING = 9, MARGIN = 10, ARROW = 7 };
enum { LABEL_HEIGHT = 16, LAYER_GAP = 24, LOOP_WIDTH = 26, LONGEST_LINE = 40 };

static const char *winner_fill(int winner) {
    if (winner < 0)
        return "#ffffff";
    return winner == 0 ? "#dbeafe" : "#ffedd5";
}

static const char *short_line(Arena *arena, const char *text, size_t longest) {
    return fit_shorten(arena, unicode_printable(arena, text, false), longest, true);
}

static double type_width(const char *line, int type) {
    return line ? (double)unicode_width(line) * type * 0.61 : 0;
}

typedef struct {
    const char *lines[3]; // the board, and then perhaps a note and an outcome
    size_t line_count;
    const char *loop; // the moves that lead straight back; may be NULL
    double width;
} Box;

typedef struct {
    Arena *arena;
    const TreeView *tree;
    Box *boxes;
    StringList labels; // one for each route
    Layering layers;
    double box_height;
    Text svg;
} Picture;

static double loop_room(const Box *box) {
    return box->loop ? LOOP_WIDTH + type_width(box->loop, SMALL_TYPE) : 0;
}

static Box make_box(Arena *arena, const TreeNode *node) {
    Box box = {0};
    const char *texts[] = {node->board, node->note, node->outcome};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (!texts[i])
            continue;
        const char *line = short_line(arena, texts[i], LONGEST_LINE);
        double width = type_width(line, i == 0 ? BOARD_TYPE : SMALL_TYPE) + 2 * PADDING;
        box.width = width > box.width ? width : box.width;
        box.lines[box.line_count++] = line;
    }
    return box;
}

// Moves that lead to the same board share one arrow. `moves_to` is empty before and after.
static void add_routes(Picture *picture, size_t from, StringList *moves_to) {
    const TreeNode *node = &picture->tree->nodes.items[from];
    Arena *arena = picture->arena;
    for (size_t i = 0; i < node->edges.count; i++)
        LIST_PUSH(arena, &moves_to[node->edges.items[i].to], node->edges.items[i].move);
    for (size_t i = 0; i < node->edges.count; i++) {
        size_t to = node->edges.items[i].to;
        if (moves_to[to].count == 0)
            continue;
        const char *label = short_line(arena, text_join(arena, &moves_to[to], ", "), LONGEST_LINE);
        moves_to[to].count = 0;
        if (to == from) {
            picture->boxes[from].loop = label;
            continue;
        }
        EdgeRoute route = {
            .from = from, .to = to, .label_width = type_width(label, SMALL_TYPE) + 6};
        LIST_PUSH(arena, &picture->layers.routes, route);
        LIST_PUSH(arena, &picture->labels, label);
    }
}

static void plan(Picture *picture) {
    size_t count = picture->tree->nodes.count;
    size_t most_lines = 1;
    picture->boxes = ARENA_ARRAY(picture->arena, Box, count);
    StringList *moves_to = ARENA_ARRAY(picture->arena, StringList, count);
    for (size_t i = 0; i < count; i++) {
        Box *box = &picture->boxes[i];
        *box = make_box(picture->arena, &picture->tree->nodes.items[i]);
        add_routes(picture, i, moves_to);
        most_lines = size_max(most_lines, box->line_count);
        LIST_PUSH(picture->arena, &picture->layers.spots,
                  (Spot){.width = box->width + 2 * loop_room(box)});
    }
    picture->box_height = (double)(most_lines * LINE) + 2 * PADDING - 4;
    layers_arrange(picture->arena, &picture->layers);
}

static double layer_top(const Picture *picture, size_t layer) {
    size_t pairs = layer / 2;
    double top = MARGIN + (double)pairs * (picture->box_height + LABEL_HEIGHT + 2 * LAYER_GAP);
    return layer % 2 == 0 ? top : top + picture->box_height + LAYER_GAP;
}

static double layer_bottom(const Picture *picture, size_t layer) {
    return layer_top(picture, layer) + (layer % 2 == 0 ? picture->box_height : LABEL_HEIGHT);
}

// Edges meet a box spread along its side, each toward where it comes from.
static double port_x(const Picture *picture, size_t node, double toward) {
    double middle = picture->layers.spots.items[node].x;
    double reach = picture->boxes[node].width / 2 - PADDING;
    double offset = toward - middle;
    return MARGIN + middle + reach * offset / ((offset < 0 ? -offset : offset) + reach + 20);
}

typedef struct {
    double x;
    double y;
} Point;

static void curve_to(Text *svg, Point from, Point to) {
    double middle = (from.y + to.y) / 2;
    text_format(svg, "C%.0f %.0f %.0f %.0f %.0f %.0f", from.x, middle, to.x, middle, to.x, to.y);
}

static void draw_arrowhead(Text *svg, Point tip, bool upward) {
    text_format(svg, "<path d=\"M%.0f %.0fl-4 %dh8z\" fill=\"#555\"/>\n", tip.x, tip.y,
                upward ? ARROW : -ARROW);
}

static void draw_route(Picture *picture, const EdgeRoute *route) {
    const Spot *spots = picture->layers.spots.items;
    const Spot *via = &spots[route->first_spot];
    size_t upper = route->upward ? route->to : route->from;
    size_t lower = route->upward ? route->from : route->to;
    Point start = {port_x(picture, upper, via[0].x), layer_bottom(picture, spots[upper].layer)};
    Point end = {port_x(picture, lower, via[route->spot_count - 1].x),
                 layer_top(picture, spots[lower].layer)};
    Point at = {start.x, start.y + (route->upward ? ARROW : 0)};
    text_format(&picture->svg, "<path fill=\"none\"%s d=\"M%.0f %.0f",
                route->upward ? " stroke-dasharray=\"5 3\"" : "", at.x, at.y);
    for (size_t i = 0; i < route->spot_count; i++) {
        curve_to(&picture->svg, at, (Point){MARGIN + via[i].x, layer_top(picture, via[i].layer)});
        at = (Point){MARGIN + via[i].x, layer_bottom(picture, via[i].layer)};
        text_format(&picture->svg, "V%.0f", at.y);
    }
    curve_to(&picture->svg, at, (Point){end.x, end.y - (route->upward ? 0 : ARROW)});
    text_add(&picture->svg, "\"/>\n");
    draw_arrowhead(&picture->svg, route->upward ? start : end, route->upward);
}

static void draw_text(Picture *picture, Point at, const char *attributes, const char *line) {
    text_format(&picture->svg, "<text x=\"%.0f\" y=\"%.0f\"%s>%s</text>\n", at.x, at.y, attributes,
                markup_escape(picture->arena, line));
}

static void draw_label(Picture *picture, const Spot *spot, const char *label) {
    double top = layer_top(picture, spot->layer);
    text_format(&picture->svg,
                "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%d\" fill=\"#fff\"/>\n",
                MARGIN + spot->x - spot->width / 2, top, spot->width, LABEL_HEIGHT);
    draw_text(picture, (Point){MARGIN + spot->x, top + SMALL_TYPE}, "", label);
}

static void draw_loop(Picture *picture, Point side, const char *label) {
    text_format(&picture->svg,
                "<path d=\"M%.0f %.0fc28 -10 28 22 %d 14\" fill=\"none\" stroke=\"#555\"/>\n"
                "<path d=\"M%.0f %.0fl%d -4v8z\" fill=\"#555\"/>\n",
                side.x, side.y - ARROW, ARROW, side.x, side.y + ARROW, ARROW);
    draw_text(picture, (Point){side.x + LOOP_WIDTH, side.y + 4}, " text-anchor=\"start\"", label);
}

// A heavy border marks a board on which play ends.
static void draw_box(Picture *picture, size_t index) {
    const TreeNode *node = &picture->tree->nodes.items[index];
    const Box *box = &picture->boxes[index];
    const Spot *spot = &picture->layers.spots.items[index];
    Point top = {MARGIN + spot->x, layer_top(picture, spot->layer)};
    text_format(&picture->svg,
                "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%.0f\" rx=\"7\" fill=\"%s\" "
                "stroke=\"#333\" stroke-width=\"%d\"/>\n",
                top.x - box->width / 2, top.y, box->width, picture->box_height,
                winner_fill(node->winner), node->edges.count == 0 ? 3 : 1);
    double y = top.y + (picture->box_height - (double)(box->line_count * LINE)) / 2 + SMALL_TYPE;
    for (size_t i = 0; i < box->line_count; i++)
        draw_text(picture, (Point){top.x, y + (double)(i * LINE)},
                  i == 0 ? " font-size=\"16\" font-weight=\"bold\"" : "", box->lines[i]);
    if (box->loop)
        draw_loop(picture, (Point){top.x + box->width / 2, top.y + picture->box_height / 2},
                  box->loop);
}

const char *tree_svg(Arena *arena, const TreeView *tree, const char *title) {
    Picture picture = {.arena = arena_new(), .tree = tree, .svg = {.arena = arena}};
    plan(&picture);
    const Layering *layers = &picture.layers;
    svg_open(&picture.svg, layers->width + 2 * MARGIN,
             layer_bottom(&picture, size_less(layers->layer_count, 1)) + MARGIN, title);
    text_add(&picture.svg, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
                           "<g stroke=\"#555\">\n");
    for (size_t i = 0; i < layers->routes.count; i++)
        draw_route(&picture, &layers->routes.items[i]);
    text_format(&picture.svg, "</g>\n<g font-size=\"%d\" text-anchor=\"middle\">\n", SMALL_TYPE);
    for (size_t i = 0; i < layers->routes.count; i++)
        draw_label(&picture, &layers->spots.items[layers->routes.items[i].first_spot],
                   picture.labels.items[i]);
    for (size_t i = 0; i < tree->nodes.count; i++)
        draw_box(&picture, i);
    text_add(&picture.svg, "</g>\n</svg>\n");
    arena_free(picture.arena);
    return text_string(&picture.svg);
}

static void add_dot_text(Text *dot, const char *text) {
    for (const char *at = unicode_printable(dot->arena, text ? text : "", false); *at; at++)
        if (*at == '\n')
            text_add(dot, "\\n");
        else if (*at == '&') // Graphviz reads entities
            text_add(dot, "&amp;");
        else
            text_format(dot, "%s%c", strchr("\"\\", *at) ? "\\" : "", *at);
}

const char *tree_dot(Arena *arena, const TreeView *tree, const char *title) {
    Text dot = {.arena = arena};
    text_add(&dot, "digraph game {\n  labelloc=t;\n  label=\"");
    add_dot_text(&dot, title);
    text_add(&dot, "\";\n  node [shape=box, style=\"rounded,filled\"];\n");
    for (size_t i = 0; i < tree->nodes.count; i++) {
        const TreeNode *node = &tree->nodes.items[i];
        Box box = make_box(arena, node);
        text_format(&dot, "  n%zu [label=\"", i);
        add_dot_text(&dot, text_join(arena, &(StringList){box.lines, box.line_count, 0}, "\n"));
        text_format(&dot, "\", fillcolor=\"%s\"%s];\n", winner_fill(node->winner),
                    node->edges.count == 0 ? ", penwidth=3" : "");
        for (size_t e = 0; e < node->edges.count; e++) {
            text_format(&dot, "  n%zu -> n%zu [label=\"", i, node->edges.items[e].to);
            add_dot_text(&dot, node->edges.items[e].move);
            text_add(&dot, "\"];\n");
        }
    }
    text_add(&dot, "}\n");
    return text_string(&dot);
}

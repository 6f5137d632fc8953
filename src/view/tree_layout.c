#include "view/tree_layout.h"

#include "base/arithmetic.h"
#include "base/text.h"
#include "base/unicode.h"
#include "view/fit.h"
#include "view/layers.h"

enum { PADDING = 9, MARGIN = 10, LAYER_GAP = 24, LONGEST_LINE = 40 };

static const char *short_line(Arena *arena, const char *text, size_t longest) {
    return fit_shorten(arena, unicode_printable(arena, text, false), longest, true);
}

static double type_width(const char *line, int type) {
    return line ? (double)unicode_width(line) * type * 0.61 : 0;
}

typedef struct {
    Arena *arena;
    const TreeView *tree;
    TreeBox *boxes;
    StringList labels; // one for each route
    Layering layers;
    double box_height;
} Picture;

static double loop_room(const TreeBox *box) {
    return box->loop ? LOOP_WIDTH + type_width(box->loop, SMALL_TYPE) : 0;
}

TreeBox tree_box(Arena *arena, const TreeNode *node) {
    TreeBox box = {.node = node};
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
    picture->boxes = ARENA_ARRAY(picture->arena, TreeBox, count);
    StringList *moves_to = ARENA_ARRAY(picture->arena, StringList, count);
    for (size_t i = 0; i < count; i++) {
        TreeBox *box = &picture->boxes[i];
        *box = tree_box(picture->arena, &picture->tree->nodes.items[i]);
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

static void curve_to(Text *svg, Point from, Point to) {
    double middle = (from.y + to.y) / 2;
    text_format(svg, "C%.0f %.0f %.0f %.0f %.0f %.0f", from.x, middle, to.x, middle, to.x, to.y);
}

static Point top_of(const Picture *picture, const Spot *spot) {
    return (Point){MARGIN + spot->x, layer_top(picture, spot->layer)};
}

static TreeArrow make_arrow(const Picture *picture, const EdgeRoute *route, const char *label) {
    Text path = {.arena = picture->arena};
    const Spot *spots = picture->layers.spots.items;
    const Spot *via = &spots[route->first_spot];
    size_t upper = route->upward ? route->to : route->from;
    size_t lower = route->upward ? route->from : route->to;
    Point start = {port_x(picture, upper, via[0].x), layer_bottom(picture, spots[upper].layer)};
    Point end = {port_x(picture, lower, via[route->spot_count - 1].x),
                 layer_top(picture, spots[lower].layer)};
    Point at = {start.x, start.y + (route->upward ? ARROW : 0)};
    text_format(&path, "M%.0f %.0f", at.x, at.y);
    for (size_t i = 0; i < route->spot_count; i++) {
        curve_to(&path, at, top_of(picture, &via[i]));
        at = (Point){MARGIN + via[i].x, layer_bottom(picture, via[i].layer)};
        text_format(&path, "V%.0f", at.y);
    }
    curve_to(&path, at, (Point){end.x, end.y - (route->upward ? 0 : ARROW)});
    return (TreeArrow){text_string(&path),   route->upward ? start : end,
                       route->upward,        label,
                       top_of(picture, via), via->width};
}

TreeLayout tree_layout(Arena *arena, const TreeView *tree) {
    Picture picture = {.arena = arena, .tree = tree};
    plan(&picture);
    const Layering *layers = &picture.layers;
    TreeLayout layout = {
        .size = {layers->width + 2 * MARGIN,
                 layer_bottom(&picture, size_less(layers->layer_count, 1)) + MARGIN},
        .box_height = picture.box_height,
        .boxes = {picture.boxes, tree->nodes.count, tree->nodes.count}};
    for (size_t i = 0; i < tree->nodes.count; i++)
        picture.boxes[i].top = top_of(&picture, &layers->spots.items[i]);
    for (size_t i = 0; i < layers->routes.count; i++)
        LIST_PUSH(arena, &layout.arrows,
                  make_arrow(&picture, &layers->routes.items[i], picture.labels.items[i]));
    return layout;
}

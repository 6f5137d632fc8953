// A game's tree as SVG, and as DOT for those who would rather have Graphviz lay it out.
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "view/drawing.h"
#include "view/markup.h"
#include "view/tree_layout.h"

static const char *winner_fill(int winner) {
    if (winner < 0)
        return "#ffffff";
    return winner == 0 ? "#dbeafe" : "#ffedd5";
}

static void draw_arrow(Text *svg, const TreeArrow *arrow) {
    text_format(svg, "<path fill=\"none\"%s d=\"%s\"/>\n",
                arrow->upward ? " stroke-dasharray=\"5 3\"" : "", arrow->path);
    text_format(svg, "<path d=\"M%.0f %.0fl-4 %dh8z\" fill=\"#555\"/>\n", arrow->tip.x,
                arrow->tip.y, arrow->upward ? ARROW : -ARROW);
}

static void draw_text(Text *svg, Point at, const char *attributes, const char *line) {
    text_format(svg, "<text x=\"%.0f\" y=\"%.0f\"%s>%s</text>\n", at.x, at.y, attributes,
                markup_escape(svg->arena, line));
}

static void draw_label(Text *svg, const TreeArrow *arrow) {
    const Point top = arrow->label_top;
    text_format(svg, "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%d\" fill=\"#fff\"/>\n",
                top.x - arrow->label_width / 2, top.y, arrow->label_width, LABEL_HEIGHT);
    draw_text(svg, (Point){top.x, top.y + SMALL_TYPE}, "", arrow->label);
}

static void draw_loop(Text *svg, Point side, const char *label) {
    text_format(svg,
                "<path d=\"M%.0f %.0fc28 -10 28 22 %d 14\" fill=\"none\" stroke=\"#555\"/>\n"
                "<path d=\"M%.0f %.0fl%d -4v8z\" fill=\"#555\"/>\n",
                side.x, side.y - ARROW, ARROW, side.x, side.y + ARROW, ARROW);
    draw_text(svg, (Point){side.x + LOOP_WIDTH, side.y + 4}, " text-anchor=\"start\"", label);
}

// A heavy border marks a board on which play ends.
static void draw_box(Text *svg, const TreeBox *box, double height) {
    const TreeNode *node = box->node;
    const Point top = box->top;
    text_format(svg,
                "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%.0f\" rx=\"7\" fill=\"%s\" "
                "stroke=\"#333\" stroke-width=\"%d\"/>\n",
                top.x - box->width / 2, top.y, box->width, height, winner_fill(node->winner),
                node->edges.count == 0 ? 3 : 1);
    double y = top.y + (height - (double)(box->line_count * LINE)) / 2 + SMALL_TYPE;
    for (size_t i = 0; i < box->line_count; i++)
        draw_text(svg, (Point){top.x, y + (double)(i * LINE)},
                  i == 0 ? " font-size=\"16\" font-weight=\"bold\"" : "", box->lines[i]);
    if (box->loop)
        draw_loop(svg, (Point){top.x + box->width / 2, top.y + height / 2}, box->loop);
}

const char *tree_svg(Arena *arena, const TreeView *tree, const char *title) {
    Arena *scratch = arena_new();
    const TreeLayout layout = tree_layout(scratch, tree);
    Text svg = {.arena = arena};
    svg_open(&svg, layout.size.x, layout.size.y, title);
    text_add(&svg, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n"
                   "<g stroke=\"#555\">\n");
    for (size_t i = 0; i < layout.arrows.count; i++)
        draw_arrow(&svg, &layout.arrows.items[i]);
    text_format(&svg, "</g>\n<g font-size=\"%d\" text-anchor=\"middle\">\n", SMALL_TYPE);
    for (size_t i = 0; i < layout.arrows.count; i++)
        draw_label(&svg, &layout.arrows.items[i]);
    for (size_t i = 0; i < layout.boxes.count; i++)
        draw_box(&svg, &layout.boxes.items[i], layout.box_height);
    text_add(&svg, "</g>\n</svg>\n");
    arena_free(scratch);
    return text_string(&svg);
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
        TreeBox box = tree_box(arena, node);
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

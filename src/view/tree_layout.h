// Where the boxes and arrows of a game's tree go, for whoever draws it.
#ifndef VIEW_TREE_LAYOUT_H
#define VIEW_TREE_LAYOUT_H

#include "view/view.h"

// In pixels. The type is monospaced, so a count of characters gives a width.
enum { BOARD_TYPE = 16, SMALL_TYPE = 12, LINE = 15, ARROW = 7, LABEL_HEIGHT = 16, LOOP_WIDTH = 26 };

typedef struct {
    double x;
    double y;
} Point;

typedef struct {
    const TreeNode *node;
    const char *lines[3]; // the board, and then perhaps a note and an outcome
    size_t line_count;
    const char *loop; // the moves that lead straight back; may be NULL
    double width;
    Point top; // the middle of its upper side
} TreeBox;

typedef struct {
    const char *path; // as in SVG
    Point tip;
    bool upward;
    const char *label;
    Point label_top;
    double label_width;
} TreeArrow;

typedef struct {
    Point size;
    double box_height;
    LIST(TreeBox) boxes; // one for each node
    LIST(TreeArrow) arrows;
} TreeLayout;

TreeBox tree_box(Arena *arena, const TreeNode *node); // not yet placed
TreeLayout tree_layout(Arena *arena, const TreeView *tree);

#endif

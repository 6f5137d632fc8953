// A `tree` step: every play from a start.
#include "game/search/tree.h"
#include "course/kinds/kinds.h"
#include "course/step/show.h"

static bool grow_tree(const Stage *stage, TreeView *tree, View *view) {
    Error error;
    return search_tree(view->arena, stage->setup, &(TreeOptions){.watch = stage->watch}, tree,
                       &error) == SEARCH_DONE ||
           show_fault(stage, view, &error);
}

static bool show_tree(const Activity *activity, View *view) {
    TreeView tree = {0};
    if (!grow_tree(activity->stage, &tree, view))
        return false;
    view_tree(view, tree);
    return true;
}

// Who wins is what the steps around it ask.
static bool show_unmarked_tree(const Activity *activity, View *view) {
    TreeView tree = {0};
    if (!grow_tree(activity->stage, &tree, view))
        return false;
    for (size_t i = 0; i < tree.nodes.count; i++) {
        tree.nodes.items[i].outcome = NULL;
        tree.nodes.items[i].winner = NOBODY;
    }
    view_say(view, TONE_QUIET, "Write the result beside each board, from the bottom up.");
    view_tree(view, tree);
    return true;
}

const StepKind STEP_TREE = {
    .name = "tree",
    .needs_game = true,
    .body = show_tree,
    .unsolved = show_unmarked_tree,
};

#include "game/search/tree.h"
#include "app/commands.h"
#include "app/search_output.h"
#include "app/workbench.h"
#include "base/text.h"
#include "view/drawing.h"

static ExitCode run_tree(Call *call) {
    Arena *arena = call->arena;
    const char *format = call_flag(call, "format");
    bool dot = format && same_ignoring_case(format, "dot");
    bool svg = format && same_ignoring_case(format, "svg");
    if (format && !dot && !svg && !same_ignoring_case(format, "text"))
        return call_refuse(call, "A tree's format is text, dot or svg, not \"%s\".", format);
    Error error;
    const Setup *setup = workbench_setup(call, &error);
    if (!setup)
        return call_report(call, &error);

    TreeView tree;
    TreeOptions options = {.watch = workbench_watched(call->bench), .mark_winners = true};
    SearchStatus status = search_tree(arena, setup, &options, &tree, &error);
    if (status == SEARCH_FAULT)
        return call_report(call, &error);
    const char *title = search_title(arena, setup);
    if (dot || svg) {
        call_write(call, (dot ? tree_dot : tree_svg)(arena, &tree, title));
    } else {
        View view = {.arena = arena};
        view_say(&view, TONE_TITLE, "%s", title);
        view_gap(&view);
        view_tree(&view, tree);
        call_show(call, &view);
    }
    return search_finish(call, status, &error);
}

const Command COMMAND_TREE = {
    .name = "tree",
    .arguments = "GAME [N=3 ...]",
    .summary = "draw every play of a small game",
    .example = "tree difference N=3",
    .flags = (const Flag[]){{"format", "text|dot|svg", "draw it as text, for Graphviz, or as SVG"},
                            BOARD_FLAG,
                            {0}},
    .takes = TAKES_GAME,
    .run = run_tree,
};

#include "tutor/guide/idea_list.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "tutor/guide/part.h"

bool ideas_look_alike(const Ideas *ideas, const Expr *a, const Expr *b) {
    return a && same_text(print_expr(ideas->arena, a), print_expr(ideas->arena, b));
}

static void look_back(Ideas *ideas) {
    Script lines = draft_part_lines(ideas->arena, ideas->draft);
    LIST_PUSH(ideas->arena, &lines, line_of(ideas->arena, CLAUSE_CLAIM, ideas->goal));
    const size_t *depths = lines_depths(ideas->arena, &lines);
    const size_t inner = depths[lines.count - 1];
    size_t depth = inner;
    bool in_split = true;
    for (size_t i = lines.count - 1; i-- > 0;) {
        const GuideLine *line = &lines.items[i];
        if (in_split && depths[i] < inner &&
            (in_split = line->kind == CLAUSE_CASE && depths[i] + 1 == inner))
            LIST_PUSH(ideas->arena, &ideas->siblings, *line);
        depth = depths[i] < depth ? depths[i] : depth;
        if (depths[i] > depth)
            continue;
        LIST_PUSH(ideas->arena, &ideas->visible, *line);
        if (depth == inner && line->tree.count > 0)
            ideas->goal_in_block |=
                ideas_look_alike(ideas, line->tree.items[line->tree.count - 1].expr, ideas->goal);
    }
}

static bool has_line(const Script *lines, const GuideLine *line) {
    for (size_t i = 0; i < lines->count; i++)
        if (line_fits(lines->items[i].text, line->text))
            return true;
    return false;
}

void ideas_offer(Ideas *ideas, GuideLine line) {
    if (line.text && !has_line(&ideas->visible, &line) && !has_line(&ideas->lines, &line))
        LIST_PUSH(ideas->arena, &ideas->lines, line);
}

Ideas ideas_begin(Arena *arena, const Draft *draft) {
    Ideas ideas = {.arena = arena, .draft = draft, .scope = proof_scope(arena, draft->proof)};
    ideas.part = draft->part;
    ideas.goal = part_plain_goal(arena, ideas.part);
    expr_split(arena, expr_all_of(arena, &ideas.part->given), EXPR_AND, &ideas.known);
    expr_split(arena, expr_all_of(arena, &ideas.part->lines), EXPR_AND, &ideas.known);
    look_back(&ideas);
    return ideas;
}

#include "tutor/guide/plan.h"

#include "base/text.h"
#include "tutor/guide/answer.h"
#include "tutor/guide/gap.h"
#include "tutor/guide/ideas.h"
#include "tutor/guide/plan_outline.h"
#include "tutor/guide/routes.h"

// A plan is tried by giving its lines to the guide, so what it finds is just what the guide would
// accept.
enum { MOST_LINES = 48, MOST_ROUTES = 3 };

typedef struct {
    Script lines;
    bool finishes;
} NextLineSearch;

static const Draft *taking(Arena *arena, const Draft *draft, GuideLine line) {
    GuideAnswer answer = answer_line(arena, draft, line);
    return answer.was_reworded ? NULL : answer.next;
}

static bool has_left_part(const Draft *draft, const Draft *origin) {
    for (; draft && draft != origin; draft = draft->previous)
        if (draft->closes_part || line_is_outline(&draft->line))
            return true;
    return false;
}

// How many of the route's lines the part has reached, and whether it ends with one of them.
static size_t place_on_route(Arena *arena, const Draft *draft, const Script *route,
                             bool *on_route) {
    Script written = draft_part_lines(arena, draft);
    size_t place = 0;
    *on_route = true;
    for (size_t i = 0; i < written.count; i++) {
        size_t at = place;
        while (at < route->count && !line_fits(written.items[i].text, route->items[at].text))
            at++;
        *on_route = at < route->count;
        place = *on_route ? at + 1 : place;
    }
    return place;
}

static Script candidates(Arena *arena, const Draft *draft, const Script *route, bool follows) {
    Script lines = {0};
    if (draft_is_by_hand(draft) && draft_part_is_done(draft))
        LIST_PUSH(arena, &lines, line_typed(arena, DONE_WORD));
    const GuideLine *fill = gap_model_line(draft);
    if (fill)
        LIST_PUSH(arena, &lines, *fill);
    bool on_route = false;
    size_t place = follows ? place_on_route(arena, draft, route, &on_route) : route->count;
    for (size_t i = place; i < route->count; i++)
        LIST_PUSH(arena, &lines, route->items[i]);
    Script ideas = ideas_for_part(arena, draft, route);
    LIST_APPEND(arena, &lines, &ideas);
    LIST_PUSH(arena, &lines, line_typed(arena, DONE_WORD));
    return lines;
}

// Takes the first line that is accepted, again and again. With `follows` the route's own lines
// come first, in their order; without, they are only borrowed from.
static NextLineSearch explore(Arena *arena, const Draft *origin, const Script *route,
                              bool follows) {
    NextLineSearch plan = {0};
    const Draft *draft = origin;
    while (draft && !plan.finishes && plan.lines.count < MOST_LINES) {
        Script lines = candidates(arena, draft, route, follows);
        const Draft *next = NULL;
        for (size_t i = 0; i < lines.count && !next; i++)
            if ((next = taking(arena, draft, lines.items[i])))
                LIST_PUSH(arena, &plan.lines, lines.items[i]);
        draft = next;
        plan.finishes = has_left_part(draft, origin);
    }
    return plan;
}

static bool finishes_from(Arena *arena, const Draft *origin, const NextLineSearch *plan,
                          size_t first) {
    const Draft *draft = origin;
    for (size_t i = first; draft && i < plan->lines.count; i++)
        draft = taking(arena, draft, plan->lines.items[i]);
    return has_left_part(draft, origin);
}

// Exploring says whatever is true, so a plan may begin with lines that it does not need.
// A case that has just been opened keeps its conclusion, even where the checker could do without.
static NextLineSearch trimmed(Arena *arena, const Draft *origin, NextLineSearch plan) {
    bool opens_case = draft_last_line(origin)->line.kind == CLAUSE_CASE;
    while (plan.finishes && plan.lines.count > 1 &&
           !(opens_case && plan.lines.items[0].concludes) &&
           finishes_from(arena, origin, &plan, 1)) {
        plan.lines.items++;
        plan.lines.count--;
    }
    return plan;
}

static NextLineSearch shorter(NextLineSearch best, NextLineSearch other) {
    return other.finishes && (!best.finishes || other.lines.count < best.lines.count) ? other
                                                                                      : best;
}

static GuideLine next_step(Arena *arena, const Draft *draft) {
    Routes routes = draft->part ? routes_for_part(arena, draft) : (Routes){0};
    Script none = {0};
    NextLineSearch best = {0};
    for (size_t i = 0; i < routes.count && i < MOST_ROUTES && !best.finishes; i++) {
        bool on_route = false;
        place_on_route(arena, draft, &routes.items[i], &on_route);
        best = explore(arena, draft, &routes.items[i], true);
        if (!on_route || !best.finishes)
            best = shorter(trimmed(arena, draft, explore(arena, draft, &routes.items[i], false)),
                           trimmed(arena, draft, best));
    }
    if (!best.finishes)
        best = trimmed(arena, draft, explore(arena, draft, &none, false));
    return best.finishes ? best.lines.items[0] : (GuideLine){0};
}

static bool can_undo(const Draft *draft) {
    while (draft && !draft->by_learner)
        draft = draft->previous;
    return draft != NULL;
}

static GuideLine next_line(Arena *arena, const Draft *draft, const Script *spare) {
    const Asking asking = draft->question.asking;
    const GuideLine qed = line_of(arena, CLAUSE_QED, NULL);
    if (asking == ASK_QED && taking(arena, draft, qed))
        return qed;
    const GuideLine *fill = gap_model_line(draft);
    if (fill && line_is_outline(fill) && taking(arena, draft, *fill))
        return *fill;
    GuideLine line =
        asking == ASK_STEP || asking == ASK_GAP ? next_step(arena, draft) : (GuideLine){0};
    line = line.text ? line : plan_next_heading(arena, draft, &draft->scripts->model);
    if (!line.text && asking == ASK_HEADING && draft->question.heading == HEADING_INVARIANT)
        line = plan_next_invariant(arena, draft, spare);
    else if (!line.text && (asking == ASK_HEADING || asking == ASK_REPLY))
        line = plan_next_heading(arena, draft, spare);
    return !line.text && asking == ASK_HEADING && taking(arena, draft, qed) ? qed : line;
}

Plan plan_next_line(Arena *arena, const Draft *draft, const Script *spare) {
    const GuideLine line = next_line(arena, draft, spare);
    bool has_way_back = draft->scripts->task.model || (draft->part && !draft_part_is_empty(draft));
    return (Plan){line, .undo = !line.text && has_way_back && can_undo(draft)};
}

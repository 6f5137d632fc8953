#include "guide/plan.h"

#include "base/text.h"
#include "guide/answer.h"
#include "guide/ideas.h"
#include "guide/phrase.h"
#include "math/print.h"

// A plan is tried by typing it, so what it finds is just what the guide would accept.
enum { MOST_LINES = 48, MOST_ROUTES = 3 };

typedef struct {
    StringList lines;
    bool finishes;
} Plan;

static const Draft *typing(Arena *arena, const Draft *draft, const char *line) {
    return answer_line(arena, draft, line).next;
}

static bool has_left_part(const Draft *draft, const Draft *origin) {
    for (; draft && draft != origin; draft = draft->previous)
        if (draft->closes_part || role_is_outline(draft->role))
            return true;
    return false;
}

// How many of the route's lines the part has reached, and whether it ends with one of them.
static size_t place_on_route(Arena *arena, const Draft *draft, const StringList *route,
                             bool *on_route) {
    StringList written = draft_part_lines(arena, draft);
    size_t place = 0;
    *on_route = true;
    for (size_t i = 0; i < written.count; i++) {
        size_t at = place;
        while (at < route->count && !line_fits(written.items[i], route->items[at]))
            at++;
        *on_route = at < route->count;
        place = *on_route ? at + 1 : place;
    }
    return place;
}

// The model's line for the frame's next gap.
static const char *model_fill(const Draft *draft) {
    const TaskScripts *scripts = draft->scripts;
    if (draft->question.asking != ASK_GAP || !scripts->fills)
        return NULL;
    return scripts->model.items[scripts->fills[draft->frame_next].first].text;
}

static StringList candidates(Arena *arena, const Draft *draft, const StringList *route,
                             bool follows) {
    StringList lines = {0};
    if (draft_is_by_hand(draft) && draft_part_is_done(draft))
        LIST_PUSH(arena, &lines, DONE_WORD);
    const char *fill = model_fill(draft);
    if (fill)
        LIST_PUSH(arena, &lines, fill);
    bool on_route = false;
    size_t place = follows ? place_on_route(arena, draft, route, &on_route) : route->count;
    for (size_t i = place; i < route->count; i++)
        LIST_PUSH(arena, &lines, route->items[i]);
    StringList ideas = ideas_for_part(arena, draft, route);
    LIST_APPEND(arena, &lines, &ideas);
    LIST_PUSH(arena, &lines, DONE_WORD);
    return lines;
}

// Takes the first line that is accepted, again and again. With `follows` the route's own lines
// come first, in their order; without, they are only borrowed from.
static Plan explore(Arena *arena, const Draft *origin, const StringList *route, bool follows) {
    Plan plan = {0};
    const Draft *draft = origin;
    while (draft && !plan.finishes && plan.lines.count < MOST_LINES) {
        StringList lines = candidates(arena, draft, route, follows);
        const Draft *next = NULL;
        for (size_t i = 0; i < lines.count && !next; i++)
            if ((next = typing(arena, draft, lines.items[i])))
                LIST_PUSH(arena, &plan.lines, lines.items[i]);
        draft = next;
        plan.finishes = has_left_part(draft, origin);
    }
    return plan;
}

static bool finishes_from(Arena *arena, const Draft *origin, const Plan *plan, size_t first) {
    const Draft *draft = origin;
    for (size_t i = first; draft && i < plan->lines.count; i++)
        draft = typing(arena, draft, plan->lines.items[i]);
    return has_left_part(draft, origin);
}

// Exploring says whatever is true, so a plan may begin with lines that it does not need.
static Plan trimmed(Arena *arena, const Draft *origin, Plan plan) {
    while (plan.finishes && plan.lines.count > 1 && finishes_from(arena, origin, &plan, 1)) {
        plan.lines.items++;
        plan.lines.count--;
    }
    return plan;
}

static Plan shorter(Plan best, Plan other) {
    return other.finishes && (!best.finishes || other.lines.count < best.lines.count) ? other
                                                                                      : best;
}

static const char *next_step(Arena *arena, const Draft *draft) {
    Routes routes = draft_model_routes(arena, draft);
    StringList none = {0};
    Plan best = {0};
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
    return best.finishes ? best.lines.items[0] : NULL;
}

// Headings, replies and lemmas

static bool is_needless(Arena *arena, const Draft *draft, const char *line) {
    if (after_words(line, "decreasing"))
        return draft->question.heading != HEADING_DECREASING;
    if (after_words(line, "reply") && draft->question.asking != ASK_REPLY)
        return true;
    ExprList dull = proof_outcome(arena, draft->proof).dull_facts;
    for (size_t i = 0; i < dull.count; i++)
        if (line_fits(line, arena_format(arena, "invariant: %s", print_expr(arena, dull.items[i]))))
            return true;
    return draft_has_line(draft, line);
}

// The bare answer, where the heading is the one that was asked for.
static const char *as_answer(const Draft *draft, const char *line) {
    const char *rest = phrase_after_label(line, heading_word(draft->question.heading));
    return rest && draft->question.asking == ASK_HEADING ? rest : line;
}

static const char *next_heading(Arena *arena, const Draft *draft, const Script *script) {
    for (size_t i = 0; i < script->count; i++) {
        const char *line = script->items[i].text;
        LineRole role = line_role(line);
        if ((role == ROLE_HEADING || role == ROLE_LEMMA || after_words(line, "reply")) &&
            !is_needless(arena, draft, line) && typing(arena, draft, as_answer(draft, line)))
            return as_answer(draft, line);
    }
    return NULL;
}

static const char *theorem_as_invariant(Arena *arena, const Draft *draft) {
    ScriptLine line = {.text = draft_theorem_as_invariant(arena, draft)};
    return line.text ? next_heading(arena, draft, &(Script){&line, 1, 1}) : NULL;
}

static bool can_undo(const Draft *draft) {
    while (draft && !draft->by_learner)
        draft = draft->previous;
    return draft != NULL;
}

const char *plan_next_line(Arena *arena, const Draft *draft, const Script *spare) {
    Asking asking = draft->question.asking;
    if (asking == ASK_QED && typing(arena, draft, "qed"))
        return "qed";
    const char *line = model_fill(draft);
    if (line && line_is_outline(line) && typing(arena, draft, line))
        return line;
    line = asking == ASK_STEP || asking == ASK_GAP ? next_step(arena, draft) : NULL;
    line = line ? line : next_heading(arena, draft, &draft->scripts->model);
    if (asking == ASK_HEADING || asking == ASK_REPLY) {
        line = line ? line : next_heading(arena, draft, spare);
        line = line ? line : theorem_as_invariant(arena, draft);
    }
    if (line)
        return line;
    if (asking == ASK_HEADING && typing(arena, draft, "qed"))
        return "qed";
    bool has_way_back = draft->scripts->task.model || !draft_part_is_empty(draft);
    return has_way_back && can_undo(draft) ? UNDO_WORD : NULL;
}

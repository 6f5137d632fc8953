#include "tutor/guide/plan.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "tutor/guide/answer.h"
#include "tutor/guide/gap.h"
#include "tutor/guide/ideas.h"
#include "tutor/guide/phrase.h"
#include "tutor/guide/routes.h"

// A plan is tried by typing it, so what it finds is just what the guide would accept.
enum { MOST_LINES = 48, MOST_ROUTES = 3 };

typedef struct {
    StringList lines;
    bool finishes;
} NextLineSearch;

static const Draft *typing(Arena *arena, const Draft *draft, const char *line) {
    GuideAnswer answer = answer_line(arena, draft, line);
    return answer.was_reworded ? NULL : answer.next;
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

static StringList candidates(Arena *arena, const Draft *draft, const StringList *route,
                             bool follows) {
    StringList lines = {0};
    if (draft_is_by_hand(draft) && draft_part_is_done(draft))
        LIST_PUSH(arena, &lines, DONE_WORD);
    const char *fill = gap_model_line(draft);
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
static NextLineSearch explore(Arena *arena, const Draft *origin, const StringList *route,
                              bool follows) {
    NextLineSearch plan = {0};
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

static bool finishes_from(Arena *arena, const Draft *origin, const NextLineSearch *plan,
                          size_t first) {
    const Draft *draft = origin;
    for (size_t i = first; draft && i < plan->lines.count; i++)
        draft = typing(arena, draft, plan->lines.items[i]);
    return has_left_part(draft, origin);
}

// Exploring says whatever is true, so a plan may begin with lines that it does not need.
// A case that has just been opened keeps its conclusion, even where the checker could do without.
static NextLineSearch trimmed(Arena *arena, const Draft *origin, NextLineSearch plan) {
    bool opens_case = phrase_after(draft_last_line(origin)->line, PHRASES("case", "subcase"));
    while (plan.finishes && plan.lines.count > 1 &&
           !(opens_case && after_words(plan.lines.items[0], "so")) &&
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

static const char *next_step(Arena *arena, const Draft *draft) {
    Routes routes = routes_for_part(arena, draft);
    StringList none = {0};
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

// Whether the theorem would follow if these headings were proved.
static bool would_suffice(Arena *arena, const Draft *draft, const Script *headings) {
    LineReport report;
    for (size_t i = 0; i < headings->count; i++)
        draft = draft_write(arena, draft, headings->items[i].text, &report);
    draft_close_part(arena, draft_write(arena, draft, "end:", &report), &report);
    return report.result == LINE_FOLLOWS || report.result == LINE_TOO_BIG;
}

static Script without_line(Arena *arena, const Script *script, size_t index) {
    Script rest = {0};
    for (size_t i = 0; i < script->count; i++)
        if (i != index)
            LIST_PUSH(arena, &rest, script->items[i]);
    return rest;
}

// The spare invariants are true of the game, but were not chosen for this theorem. So it is the
// fewest of them, and of those that the theorem itself suggests, from which it follows.
static const char *next_invariant(Arena *arena, const Draft *draft, const Script *spare) {
    StringList guesses = ideas_for_invariant(arena, draft);
    for (size_t i = 0; i < spare->count; i++)
        if (after_words(spare->items[i].text, "invariant"))
            LIST_PUSH(arena, &guesses, spare->items[i].text);
    Script needed = {0};
    for (size_t i = 0; i < guesses.count; i++)
        if (!is_needless(arena, draft, guesses.items[i]) && typing(arena, draft, guesses.items[i]))
            LIST_PUSH(arena, &needed, (ScriptLine){.text = guesses.items[i]});
    if (!would_suffice(arena, draft, &needed))
        return NULL;
    for (size_t i = needed.count; i-- > 0 && needed.count > 1;) {
        Script fewer = without_line(arena, &needed, i);
        needed = would_suffice(arena, draft, &fewer) ? fewer : needed;
    }
    return next_heading(arena, draft, &needed);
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
    const char *line = gap_model_line(draft);
    if (line && line_is_outline(line) && typing(arena, draft, line))
        return line;
    line = asking == ASK_STEP || asking == ASK_GAP ? next_step(arena, draft) : NULL;
    line = line ? line : next_heading(arena, draft, &draft->scripts->model);
    if (!line && asking == ASK_HEADING && draft->question.heading == HEADING_INVARIANT)
        line = next_invariant(arena, draft, spare);
    else if (!line && (asking == ASK_HEADING || asking == ASK_REPLY))
        line = next_heading(arena, draft, spare);
    if (line)
        return line;
    if (asking == ASK_HEADING && typing(arena, draft, "qed"))
        return "qed";
    bool has_way_back = draft->scripts->task.model || (draft->part && !draft_part_is_empty(draft));
    return has_way_back && can_undo(draft) ? UNDO_WORD : NULL;
}

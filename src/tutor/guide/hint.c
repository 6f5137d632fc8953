#include "tutor/guide/hint.h"

#include "language/vocabulary/phrases.h"
#include "tutor/guide/part.h"
#include "tutor/guide/wording.h"

#define ANY_PART CLAUSE_CLAIM

// The kind of the line of the outline that is asked for, or that the question stands under.
static ClauseKind question_kind(const Draft *draft) {
    const Request *question = &draft->question;
    if (question->asking == ASK_HEADING)
        return question->heading == HEADING_INVARIANT ? CLAUSE_INVARIANT
               : question->heading == HEADING_LOSING  ? CLAUSE_LOSING
                                                      : CLAUSE_DECREASING;
    if (question->asking == ASK_REPLY)
        return CLAUSE_REPLY;
    const GuideLine *framed = draft_frame_line(draft);
    return question->asking == ASK_GAP && line_is_outline(framed) ? framed->kind
                                                                  : draft->outline->line.kind;
}

// The hint without its label, if that names this kind of part. One with no label is for ANY_PART.
static const char *hint_for(const char *hint, ClauseKind kind) {
    static const char *const LABELS[] = {
        [CLAUSE_INVARIANT] = "invariant:", [CLAUSE_DECREASING] = "decreasing:",
        [CLAUSE_LOSING] = "losing:",       [CLAUSE_END] = "end:",
        [CLAUSE_BASE] = "base:",           [CLAUSE_STEP] = "step:",
        [CLAUSE_START] = "start:",         [CLAUSE_MOVE] = "move:",
        [CLAUSE_STUCK] = "stuck:",         [CLAUSE_REPLY] = "reply:"};
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        const char *rest = LABELS[i] ? said_after(hint, LABELS[i]) : NULL;
        if (rest)
            return i == kind ? rest : NULL;
    }
    return kind == ANY_PART ? hint : NULL;
}

const char *hints_for_question(const Draft *draft, const char *text) {
    return hint_for(text, ANY_PART) ? text : hint_for(text, question_kind(draft));
}

static const char *take_authors(Hints *hints, const StringList *all, ClauseKind kind) {
    for (size_t i = 0; i < all->count; i++) {
        const char *text = hints->given[i] ? NULL : hint_for(all->items[i], kind);
        if (text) {
            hints->given[i] = true;
            return text;
        }
    }
    return NULL;
}

// With one hint for each gap of the frame, those for gaps that are filled are of no more use.
static void pass_filled_gaps(Hints *hints, const Draft *draft) {
    const Script *frame = &draft->scripts->frame;
    size_t gaps = 0;
    size_t filled = 0;
    for (size_t i = 0; i < frame->count; i++) {
        gaps += frame->items[i].has_gap;
        filled = i < draft->frame_next ? gaps : filled;
    }
    const StringList *all = &draft->scripts->task.hints;
    for (size_t i = 0; i < filled && gaps == all->count && draft_frame_line(draft); i++)
        hints->given[i] = hints->given[i] || hint_for(all->items[i], ANY_PART);
}

static const char *nudge_towards(Arena *arena, const Draft *draft, const GuideLine *line) {
    static const char *const NUDGES[CLAUSE_TODO + 1] = {
        [CLAUSE_CASE] = "Split the work into cases.",
        [CLAUSE_EVERY_CASE] = "The cases cover everything now. Say what is true in all of them.",
        [CLAUSE_WLOG] = "Two of the numbers play the same part. Could you say which is the bigger?",
        [CLAUSE_LET] = "It would help to name something, or to say which number is the bigger.",
        [CLAUSE_OBTAIN] = "Say what a known fact means, with a new letter.",
        [CLAUSE_SUPPOSE] = "Suppose the opposite, and see what goes wrong.",
        [CLAUSE_CONTRADICTION] = "What you supposed clashes with what you know. Say so.",
        [CLAUSE_INDUCTION] =
            "Try induction: the first value, and then from each value to the next.",
        [CLAUSE_USE] = "Say which number does the job.",
        [CLAUSE_LEMMA] = "A smaller fact would help. Prove it first, as a lemma.",
    };
    if (draft->question.asking == ASK_HEADING)
        return "Think of a small game, and compare the board before and after each move.";
    if (draft->question.asking == ASK_REPLY)
        return "Take a small winning board. Which move turns it into a losing one?";
    if (line->concludes)
        return draft->part && draft_part_is_empty(draft)
                   ? words_for_nudge(arena, draft->part)
                   : "You are nearly there. What does all this show?";
    return line->level > 0 ? "Split this case again." : NUDGES[line->kind];
}

// What the checker says of the goal itself names the kind of step that is missing.
static const char *advice_with_no_line(Arena *arena, const Draft *draft) {
    if (!draft->part)
        return "Play a few small games, and compare the board before and after each move.";
    const GuideLine goal = line_of(arena, CLAUSE_CLAIM, part_plain_goal(arena, draft->part));
    LineReport report;
    draft_write(arena, draft, goal, &report);
    if (report.result == LINE_FOLLOWS)
        return "`goal` shows what is known.";
    return arena_format(arena, "The goal is `%s`. %s", goal.text, report.message);
}

bool hints_give_authors(Arena *arena, Hints *hints, const Draft *draft, View *view) {
    const StringList *authors = &draft->scripts->task.hints;
    if (!hints->given)
        hints->given = ARENA_ARRAY(arena, bool, authors->count + 1);
    pass_filled_gaps(hints, draft);
    const char *text = take_authors(hints, authors, question_kind(draft));
    text = text ? text : take_authors(hints, authors, ANY_PART);
    if (text)
        view_say(view, TONE_HINT, "Hint: %s", text);
    return text != NULL;
}

void hints_give_line(Hints *hints, const Draft *draft, Plan plan, View *view) {
    const char *line = plan.line.text;
    const char *nudge =
        line && !hints->nudged ? nudge_towards(view->arena, draft, &plan.line) : NULL;
    hints->nudged = true;
    hints->has_shown_a_line = hints->has_shown_a_line || (line && !nudge && !plan.undo);
    if (plan.undo)
        view_say(view, TONE_HINT,
                 "Hint: your last line is fine, but no way on was found from it. "
                 "Take it back with `undo`");
    else if (!line)
        view_say(view, TONE_HINT, "I have no line to offer here. %s",
                 advice_with_no_line(view->arena, draft));
    else if (nudge)
        view_say(view, TONE_HINT, "Hint: %s Ask again for the line itself.", nudge);
    else
        view_say(view, TONE_HINT, "Hint: try `%s`", line);
}

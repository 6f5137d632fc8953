#include "tutor/guide/hint.h"

#include <string.h>

#include "base/text.h"
#include "logic/values/print.h"
#include "tutor/guide/part.h"
#include "tutor/guide/phrase.h"
#include "tutor/guide/plan.h"
#include "tutor/guide/wording.h"

static const char *question_name(Arena *arena, const Draft *draft) {
    const char *framed = draft_frame_line(draft);
    if (draft->question.asking == ASK_HEADING)
        return heading_word(draft->question.heading);
    if (draft->question.asking == ASK_REPLY)
        return "reply";
    bool in_outline = draft->question.asking == ASK_GAP && line_is_outline(framed);
    return line_keyword(arena, in_outline ? framed : draft->outline->line);
}

// The hint's text if it names this question or, with a NULL name, if it names none.
static const char *hint_for(const char *hint, const char *name) {
    const char *rest = phrase_after(hint, PHRASES("start", "move", "stuck", "reply", "end", "base",
                                                  "step", "invariant", "losing", "decreasing"));
    if (!rest || *rest != ':')
        return name ? NULL : hint;
    return name && after_words(hint, name) ? rest + strspn(rest, ": ") : NULL;
}

const char *hints_for_question(Arena *arena, const Draft *draft, const char *text) {
    return hint_for(text, NULL) ? text : hint_for(text, question_name(arena, draft));
}

static const char *take_authors(Hints *hints, const StringList *all, const char *name) {
    for (size_t i = 0; i < all->count; i++) {
        const char *text = hints->given[i] ? NULL : hint_for(all->items[i], name);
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
        gaps += line_has_gap(frame->items[i].text);
        filled = i < draft->frame_next ? gaps : filled;
    }
    const StringList *all = &draft->scripts->task.hints;
    for (size_t i = 0; i < filled && gaps == all->count && draft_frame_line(draft); i++)
        hints->given[i] = hints->given[i] || hint_for(all->items[i], NULL);
}

static const char *nudge_towards(Arena *arena, const Draft *draft, const char *line) {
    static const char *const NUDGES[][2] = {
        {"case", "Split the work into cases."},
        {"subcase", "Split this case again."},
        {"in every case", "The cases cover everything now. Say what is true in all of them."},
        {"wlog", "Two of the numbers play the same part. Could you say which is the bigger?"},
        {"let", "It would help to name something, or to say which number is the bigger."},
        {"obtain", "Say what a known fact means, with a new letter."},
        {"suppose", "Suppose the opposite, and see what goes wrong."},
        {"contradiction", "What you supposed clashes with what you know. Say so."},
        {"induction", "Try induction: the first value, and then from each value to the next."},
        {"use", "Say which number does the job."},
        {"lemma", "A smaller fact would help. Prove it first, as a lemma."},
        {"so", "You are nearly there. What does all this show?"},
    };
    if (draft->question.asking == ASK_HEADING)
        return "Think of a small game, and compare the board before and after each move.";
    if (draft->question.asking == ASK_REPLY)
        return "Take a small winning board. Which move turns it into a losing one?";
    if (after_words(line, "so") && draft->part && draft_part_is_empty(draft))
        return words_for_nudge(arena, draft->part);
    for (size_t i = 0; i < COUNT_OF(NUDGES); i++)
        if (after_words(line, NUDGES[i][0]))
            return NUDGES[i][1];
    return NULL;
}

// What the checker says of the goal itself names the kind of step that is missing.
static const char *advice_with_no_line(Arena *arena, const Draft *draft) {
    if (!draft->part)
        return "Play a few small games, and compare the board before and after each move.";
    const char *goal = print_expr(arena, part_plain_goal(arena, draft->part));
    LineReport report;
    draft_write(arena, draft, goal, &report);
    if (report.result == LINE_FOLLOWS)
        return "`goal` shows what is known.";
    return arena_format(arena, "The goal is `%s`. %s", goal, report.message);
}

bool hints_give_authors(Arena *arena, Hints *hints, const Draft *draft, View *view) {
    const StringList *authors = &draft->scripts->task.hints;
    if (!hints->given)
        hints->given = ARENA_ARRAY(arena, bool, authors->count + 1);
    pass_filled_gaps(hints, draft);
    const char *text = take_authors(hints, authors, question_name(view->arena, draft));
    text = text ? text : take_authors(hints, authors, NULL);
    if (text)
        view_say(view, TONE_HINT, "Hint: %s", text);
    return text != NULL;
}

void hints_give_line(Hints *hints, const Draft *draft, const char *line, View *view) {
    const char *nudge = line && !hints->nudged ? nudge_towards(view->arena, draft, line) : NULL;
    hints->nudged = true;
    if (!line)
        view_say(view, TONE_HINT, "I have no line to offer here. %s",
                 advice_with_no_line(view->arena, draft));
    else if (same_text(line, UNDO_WORD))
        view_say(view, TONE_HINT,
                 "Hint: your last line is fine, but no way on was found from it. "
                 "Take it back with `" UNDO_WORD "`");
    else if (nudge)
        view_say(view, TONE_HINT, "Hint: %s Ask again for the line itself.", nudge);
    else
        view_say(view, TONE_HINT, "Hint: try `%s`", line);
}

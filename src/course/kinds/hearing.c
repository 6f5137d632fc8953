#include "course/kinds/hearing.h"

#include <string.h>

#include "base/text.h"
#include "course/step/understand.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

// In "no, even" and "no 31", the first word only turns an offer down.
static const char *past_refusal(const char *typed) {
    const char *rest = said_after(typed, "no|nope|nah");
    return rest && (is_whole_number(rest) || says(rest, "odd|even") ||
                    said_after(rest, ",|it's|it is|i mean[t]|i said"))
               ? said_without(rest, ",")
               : typed;
}

const char *hearing_plain_line(Activity *activity, const char *typed, View *view) {
    const bool was_offered = activity->unconfirmed.line != NULL;
    const char *settled = likely_settle(&activity->unconfirmed, typed);
    if (settled)
        return settled;
    typed = was_offered ? past_refusal(typed) : typed;
    if (!activity->kind->understand || activity->fault || !activity->waiting ||
        activity_wants_move(activity, typed))
        return typed;
    const Intent intent = intent_of(typed);
    if (intent != INTENT_NONE && (intent < INTENT_LOST || intent > INTENT_OK))
        return typed;
    const Likely likely = activity->kind->understand(activity, view->arena, typed);
    const char *line = likely_take(activity->arena, &activity->unconfirmed, likely, typed, view);
    return line ? line : NOTHING_TAKEN;
}

static bool is_worded_request(const char *line) {
    const Intent intent = intent_of(line);
    return intent != INTENT_NONE && intent != INTENT_WATCH && !says(line, intent_word(intent));
}

// Factorials, dots, LaTeX and named functions, none of which release 1 could read in a formula.
static bool has_later_notation(const char *line) {
    const size_t length = strcspn(line, "#");
    for (size_t i = 0; i < length; i++)
        if (strchr("\\$", line[i]) || (line[i] == '!' && line[i + 1] != '=') ||
            starts_with(line + i, "…") ||
            (starts_with(line + i, "..") && i + strspn(line + i, ".? ") < length))
            return true;
    const Mention call = mention_of(line, "(binomial|lcm|fib|digitsum) \\(");
    return call.start && call.start < line + length;
}

// There such a line was refused. But "contradiction!" and "odd!" are words, and were read.
static bool was_unreadable(const Activity *activity, const char *line) {
    if (!has_later_notation(line) ||
        (line[strcspn(line, "0123456789=<>()\\$")] == '\0' && !strchr(line, '+')))
        return false;
    if (activity->question)
        return has_later_notation(question_formula_in(activity->question, line));
    return activity->guide && !mentions(line, "contradiction|similarly|same");
}

bool hearing_keeps_words(const char *typed, const char *line) {
    return !same_text(typed, line) || is_worded_request(line) || has_later_notation(line);
}

// Release 1 saved no words beside its lines, and acted on only these ways to put a request.
static bool release_1_acted_on(const Activity *activity, const char *line) {
    if (says(line, "skip[ ]step") || said_after(line, "[play] again"))
        return true;
    if (activity->guide)
        return says(line, "that\\'s it|that is all|finished");
    return says(line,
                "hints|hint please|(a|another|give me a) hint|[um|er|hmm][,] (idk|[i] dunno|"
                "[i] don't know|i do not know|[i have] no idea|no clue|[i'm|i am] (not sure|stuck)|"
                "i don't (get it|understand)|what|huh|help me|i'm (lost|confused)|[i] give up|tell "
                "me)") ||
           (activity->play && says(line, "stop|enough|[i]giveup"));
}

const char *hearing_saved_line(const Activity *activity, const char *line, const char *own_words) {
    if (!own_words && was_unreadable(activity, line))
        return NOTHING_TAKEN;
    if (own_words || !is_worded_request(line) || release_1_acted_on(activity, line) ||
        activity_wants_move(activity, line))
        return line;
    // Where any words are an answer, so were these.
    if (activity->kind->is_one_line && !activity->kind->is_question)
        return "(own words)";
    Arena *scratch = arena_new();
    const bool answers =
        activity->question &&
        question_judge(scratch, activity->question, line).ruled != RULED_NO_ATTEMPT;
    arena_free(scratch);
    return answers ? line : NOTHING_TAKEN;
}

void hearing_record(Activity *activity, const char *own_words) {
    Standing *standing = &activity->standing;
    if (!activity->kind->take || standing->typed.count == 0)
        return;
    const char **last = &standing->typed.items[standing->typed.count - 1];
    if (same_text(*last, own_words))
        return;
    // A question's answer is judged again when it is revealed, so that one stays plain.
    const bool is_answer = !activity->question && same_text(standing->answer, *last);
    *last = arena_string(activity->arena, own_words);
    standing->answer = is_answer ? *last : standing->answer;
}

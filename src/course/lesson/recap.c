#include "course/lesson/recap.h"

#include "base/unicode.h"

enum { LISTED_GIST = 44, RECAP_GIST = 200 };

const char *recap_gist(Arena *arena, const char *text, size_t most_characters) {
    StringList words = text_words(arena, text);
    Text gist = {.arena = arena};
    size_t width = 0;
    for (size_t i = 0; i < words.count; i++) {
        width += unicode_width(words.items[i]) + 1;
        if (i > 0 && width > most_characters) {
            text_add(&gist, " ...");
            break;
        }
        text_format(&gist, "%s%s", i > 0 ? " " : "", words.items[i]);
    }
    return text_string(&gist);
}

// What came of a step that is over, or NULL if there is nothing to tell.
static const char *outcome_of(Arena *arena, Work *work, const Step *step) {
    const Activity *activity = work_visit(work, step);
    const Standing *standing = &activity->standing;
    if (step->kind->is_proof && !step_needs_input(step))
        return arena_format(arena, "Proved: `%s`", step->theorem);
    if (activity->proof)
        return arena_format(arena, "You proved: `%s`", activity->theorem);
    if (step->kind->is_proof)
        return "You skipped this proof.";
    const char *said =
        standing->answer ? arena_format(arena, "You said: %s", standing->answer) : NULL;
    if (!activity->question || work_is_holding(work, step))
        return step->invented ? NULL : said;
    const char *truth = question_truth(activity->question)->sentence;
    if (standing->status == STATUS_RIGHT)
        return arena_format(arena, "%s (right)", said);
    return standing->status == STATUS_GUESSED_WRONG
               ? arena_format(arena, "You guessed %s. %s", standing->answer, truth)
               : arena_format(arena, "Skipped. %s", truth);
}

static void show_outcome(Work *work, const Step *step, const char *outcome, View *view) {
    view_say(view, TONE_QUIET, "%zu. %s", step->index + 1,
             recap_gist(view->arena, work_visit(work, step)->stage->text, RECAP_GIST));
    view_say(view, TONE_PLAIN, "    %s", outcome);
}

void recap_so_far(const Lesson *lesson, Work *work, View *view) {
    LessonTally tally = work_tally(work);
    size_t told = 0;
    view_say(view, TONE_TITLE, "%s: %zu of %zu steps done", lesson->title, tally.done, tally.steps);
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *step = lesson->steps.items[i];
        const char *outcome = standing_is_over(work_standing(work, step))
                                  ? outcome_of(view->arena, work, step)
                                  : NULL;
        if (outcome) {
            show_outcome(work, step, outcome, view);
            told++;
        }
    }
    if (told == 0)
        view_say(view, TONE_PLAIN, "No question has been answered yet.");
}

static const char *status_word(StepStatus status) {
    if (status == STATUS_SKIPPED)
        return "skipped";
    return status > STATUS_OPEN ? "done" : "";
}

void recap_steps(const Lesson *lesson, Work *work, const Step *here, View *view) {
    Arena *arena = view->arena;
    TableView table = {0};
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *step = lesson->steps.items[i];
        StepStatus status = work_standing(work, step)->status;
        const char *const cells[] = {
            arena_format(arena, "%zu", i + 1),
            step->kind->name,
            step == here ? "here" : status_word(status),
            status == STATUS_UNSEEN
                ? ""
                : recap_gist(arena, work_visit(work, step)->stage->text, LISTED_GIST),
        };
        table_add_row(arena, &table, COUNT_OF(cells), cells);
    }
    view_table(view, table);
}

static void show_predictions(const Lesson *lesson, Work *work, View *view) {
    size_t made = 0;
    size_t right = 0;
    View wrong = {.arena = view->arena};
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *step = lesson->steps.items[i];
        StepStatus status = work_standing(work, step)->status;
        if (step->kind->is_guess && status != STATUS_SKIPPED) {
            made++;
            right += status == STATUS_RIGHT;
        }
        if (status == STATUS_GUESSED_WRONG)
            show_outcome(work, step, outcome_of(view->arena, work, step), &wrong);
    }
    if (made > 0) {
        view_gap(view);
        view_say(view, TONE_PLAIN, "Your predictions: %zu of %zu right.%s", right, made,
                 right < made ? " A surprise is worth a second look:" : "");
        view_append(view, &wrong);
    }
}

void recap_ending(const Lesson *lesson, Work *work, View *view) {
    Arena *arena = view->arena;
    StringList skipped = {0};
    view_say(view, TONE_TITLE, "You have finished: %s", lesson->title);
    if (lesson->learnt.count > 0) {
        view_gap(view);
        view_say(view, TONE_PLAIN, "What you learnt:");
    }
    for (size_t i = 0; i < lesson->learnt.count; i++)
        view_say(view, TONE_PLAIN, "- %s", lesson->learnt.items[i]);
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *step = lesson->steps.items[i];
        const Activity *activity = work_visit(work, step);
        if (activity->proof)
            view_say(view, TONE_GOOD, "%s", outcome_of(arena, work, step));
        else if (activity->standing.status == STATUS_SKIPPED)
            LIST_PUSH(arena, &skipped, arena_format(arena, "%zu", i + 1));
    }
    show_predictions(lesson, work, view);
    if (skipped.count > 0) {
        view_say(view, TONE_HINT, "You skipped step%s %s.", plural(skipped.count),
                 text_series(arena, &skipped, "and"));
    }
}

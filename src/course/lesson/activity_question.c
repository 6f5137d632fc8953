// Steps that take one line as their answer: predict, ask, choose and reflect.
#include "base/text.h"
#include "course/lesson/activity.h"
#include "course/step/pupil.h"
#include "course/step/show.h"

enum { TRIES_BEFORE_OFFER = 2 };

static bool is_prediction(const Activity *activity) {
    return activity->step->kind == STEP_PREDICT;
}

static void show_question(Activity *activity, View *view) {
    const Standing *standing = &activity->standing;
    show_body(activity->stage, view);
    if (activity->waiting) {
        view_say(view, TONE_QUIET, "%s%s", is_prediction(activity) ? "One guess. " : "",
                 question_format(activity->question));
    } else if (standing->answer) {
        view_say(view, TONE_QUIET, "You said: %s", standing->answer);
    }
}

void activity_reveal(const Activity *activity, View *view) {
    if (activity->fault)
        return;
    StepStatus status = activity->standing.status;
    const char *sentence = question_truth(activity->question)->sentence;
    if (status == STATUS_RIGHT) {
        view_say(view, TONE_GOOD, "You guessed right. %s", sentence);
    } else if (status == STATUS_GUESSED_WRONG) {
        view_say(view, TONE_HINT, "Not this time. %s", sentence);
        Ruling ruling = question_judge(view->arena, activity->question, activity->standing.answer);
        show_passage(view, TONE_HINT, ruling.mistake ? ruling.reply : NULL);
    } else {
        view_say(view, TONE_PLAIN, "%s", sentence);
    }
    show_passage(view, TONE_PLAIN, activity->stage->explain);
}

static void give_hint(Activity *activity, View *view) {
    const StringList *hints = &activity->stage->hints;
    if (activity_next_hint(activity, view))
        return;
    if (hints->count > 0) {
        view_say(view, TONE_HINT, "That was the last hint: %s", hints->items[hints->count - 1]);
    } else {
        view_say(view, TONE_HINT, "Try a small example on paper. %s",
                 question_format(activity->question));
    }
    view_say(view, TONE_QUIET, "%s",
             is_prediction(activity) ? "Any guess will do: a wrong one costs nothing."
                                     : "If you are still stuck, `skip` shows the answer.");
}

static void explain_no_attempt(const Activity *activity, const Ruling *ruling, View *view) {
    if (ruling->error) {
        view_error(view, ruling->error);
        view_say(view, TONE_QUIET, "That does not count as a try. %s",
                 question_format(activity->question));
    } else {
        show_passage(view, TONE_HINT, ruling->reply);
    }
}

static bool take_prediction(Activity *activity, const Ruling *ruling, View *view) {
    activity->standing.status = ruling->ruled == RULED_RIGHT ? STATUS_RIGHT : STATUS_GUESSED_WRONG;
    activity->waiting = false;
    if (activity->step->reveal_later)
        view_say(view, TONE_PLAIN, "Your guess is noted. We will see in a moment.");
    else
        activity_reveal(activity, view);
    return true;
}

static bool take_answer(Activity *activity, const Ruling *ruling, View *view) {
    if (ruling->ruled == RULED_RIGHT) {
        view_say(view, TONE_GOOD, "Right.%s%s", ruling->reply ? " " : "",
                 ruling->reply ? ruling->reply : "");
        const Truth *truth = question_truth(activity->question);
        if (truth->from_proof)
            view_say(view, TONE_PLAIN, "%s", truth->sentence);
        return activity_finish(activity, STATUS_RIGHT, view);
    }
    show_passage(view, TONE_BAD,
                 ruling->mistake ? arena_format(view->arena, "Not quite. %s", ruling->reply)
                                 : ruling->reply);
    if (activity->waiting && activity->standing.attempts >= TRIES_BEFORE_OFFER)
        view_say(view, TONE_QUIET, "Try again, or type `hint`. `skip` shows the answer.");
    return false;
}

static bool take_question(Activity *activity, const char *line, View *view) {
    Arena *arena = view->arena;
    if (is_prediction(activity) && !activity->waiting) {
        view_say(view, TONE_PLAIN, "A prediction has just one try. Press Enter to go on.");
        return false;
    }
    if (pupil_commands(arena, line, "undo|redo")) {
        view_say(view, TONE_PLAIN, "There is nothing to undo or redo here. Just type an answer.");
        return false;
    }
    if (pupil_wants_hint(arena, line)) {
        give_hint(activity, view);
        return false;
    }
    Ruling ruling = question_judge(arena, activity->question, line);
    if (ruling.ruled == RULED_NO_ATTEMPT && pupil_is_lost(arena, line)) {
        view_say(view, TONE_PLAIN, "That is fine: not knowing yet is where everyone starts.");
        give_hint(activity, view);
        return false;
    }
    if (ruling.reading)
        view_say(view, TONE_QUIET, "Read as: %s", ruling.reading);
    if (ruling.ruled == RULED_NO_ATTEMPT) {
        explain_no_attempt(activity, &ruling, view);
        return false;
    }
    if (activity->waiting)
        activity_count_attempt(activity, line, ruling.ruled == RULED_WRONG ? ruling.meaning : NULL);
    return (is_prediction(activity) ? take_prediction : take_answer)(activity, &ruling, view);
}

static void give_up_question(Activity *activity, View *view) {
    activity->waiting = !is_prediction(activity);
    if (!activity->step->reveal_later)
        view_say(view, TONE_PLAIN, "%s", question_truth(activity->question)->sentence);
}

const ActivityKind ACTIVITY_QUESTION = {
    .prompt = "answer> ",
    .words = "",
    .help = "Type your answer and press Enter. What I cannot read does not count as a try.",
    .show = show_question,
    .take = take_question,
    .give_up = give_up_question,
};

static void show_reflection(Activity *activity, View *view) {
    if (activity->standing.answer)
        view_say(view, TONE_QUIET, "You said: %s", activity->standing.answer);
    else
        view_say(view, TONE_QUIET, "Answer in your own words, in one line. It is not marked.");
}

static bool take_reflection(Activity *activity, const char *line, View *view) {
    if (pupil_commands(view->arena, line, "undo|redo")) {
        view_say(view, TONE_PLAIN, "There is nothing to undo or redo here. Just type an answer.");
        return false;
    }
    if (pupil_wants_hint(view->arena, line)) {
        if (!activity_next_hint(activity, view))
            view_say(view, TONE_HINT, "There is no wrong answer here. Say what you think so far.");
        return false;
    }
    activity_count_attempt(activity, line, NULL);
    view_say(view, TONE_PLAIN, "%s",
             pupil_is_lost(view->arena, line) ? "That is fine. Keep the question in mind as we go."
                                              : "Noted.");
    return activity_finish(activity, STATUS_DONE, view);
}

const ActivityKind ACTIVITY_REFLECT = {
    .prompt = "answer> ",
    .words = "",
    .help = "Say what you think, in one line. It is kept with your work, and never marked.",
    .show = show_reflection,
    .take = take_reflection,
};

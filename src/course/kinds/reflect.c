// A `reflect` step: one line in the learner's own words, which is never judged.
#include "course/kinds/kinds.h"
#include "course/step/pupil.h"
#include "language/intent.h"

static void show_reflection(Activity *activity, View *view) {
    if (activity->standing.answer)
        view_say(view, TONE_QUIET, "You said: %s", activity->standing.answer);
    else
        view_say(view, TONE_QUIET, "Answer in your own words, in one line. It is not marked.");
}

static bool take_reflection(Activity *activity, const char *line, View *view) {
    if (intent_of(line) == INTENT_UNDO || intent_of(line) == INTENT_REDO) {
        view_say(view, TONE_PLAIN, "There is nothing to undo or redo here. Just type an answer.");
        return false;
    }
    if (intent_of(line) == INTENT_HINT) {
        if (!activity_next_hint(activity, view))
            view_say(view, TONE_HINT, "There is no wrong answer here. Say what you think so far.");
        return false;
    }
    activity_count_attempt(activity, line, NULL);
    view_say(view, TONE_PLAIN, "%s",
             intent_is_lost(intent_of(line)) ? "That is fine. Keep the question in mind as we go."
                                             : "Noted.");
    return activity_finish(activity, STATUS_DONE, view);
}

static void offer_reflection(const Activity *activity, Offer *offer) {
    offer_entry(activity, ENTRY_WORDS, offer);
}

const StepKind STEP_REFLECT = {
    .name = "reflect",
    .is_one_line = true,
    .prompt = "answer> ",
    .help = "Say what you think, in one line. It is kept with your work, and never marked.",
    .show = show_reflection,
    .take = take_reflection,
    .offer = offer_reflection,
    .ruled_lines = 3,
};

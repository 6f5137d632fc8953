// A `recheck` step: an earlier proof, tried against other rules.
#include "course/step/recheck.h"
#include "base/text.h"
#include "course/kinds/kinds.h"

static bool find_earlier_proof(Arena *arena, Step *step, Error *error) {
    const char *id = NULL;
    if (!step_read_text(step, "proof", &id, error))
        return false;
    const char *wanted = id ? step_id_word(arena, id) : NULL;
    for (const Step *above = step->previous; above; above = above->previous) {
        if (above->theorem && above->game && (!wanted || same_text(above->key.id, wanted))) {
            step->proof = above;
            return true;
        }
    }
    if (id) {
        return yaml_fail(yaml_get(step->yaml, "proof"), error,
                         "No `prove` or `walk` step about a game, above this one, has the id `%s`.",
                         id);
    }
    return yaml_fail(step->yaml, error, "There is no proof about a game above this step.");
}

static bool show_recheck(const Activity *activity, View *view) {
    recheck_show(activity->stage, activity->earlier_proof, view);
    return true;
}

static bool pose_recheck(const Activity *activity, View *view) {
    view_say(view, TONE_QUESTION, "Does the proof of step %zu still hold?",
             activity->step->proof->index + 1);
    return true;
}

const StepKind STEP_RECHECK = {
    .name = "recheck",
    .optional_keys = "proof",
    .needs_game = true,
    .read = find_earlier_proof,
    .body_is_answer = true,
    .body = show_recheck,
    .pose = pose_recheck,
    .unsolved = activity_show_nothing,
    .instruction = "Check it yourself, line by line. Does any line break, and why?",
    .ruled_lines = 3,
};

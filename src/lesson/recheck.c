#include "lesson/recheck.h"

#include "base/text.h"
#include "guide/guide.h"
#include "lesson/show.h"
#include "proof/proof.h"

enum { LINES_ABOVE = 10, LINES_BELOW = 3 };

// The guide knows how a theorem and a model make up one proof.
static const char *model_proof(const Step *step, View *view) {
    Arena *arena = view->arena;
    Error error;
    const Stage *stage = stage_open(arena, step, NULL, &error);
    if (!stage) {
        view_error(view, &error);
        return NULL;
    }
    ProofTask task = stage_proof_task(stage);
    task.small_steps = false;
    task.provided = NULL;
    StringList typed = {0};
    ModelFault fault = {0};
    Guide *guide =
        lint_model(arena, &task, &typed, &fault) ? guide_open(&task, &fault.error) : NULL;
    if (!guide) {
        error = show_model_fault(stage, &fault);
        view_error(view, &error);
        return NULL;
    }
    for (size_t i = 0; i < typed.count; i++) {
        guide_take(guide, typed.items[i], &(View){.arena = arena});
    }
    const char *text = guide_text(guide, arena, NULL);
    guide_free(guide);
    return text;
}

static void show_broken_line(const StringList *lines, const ProofProblem *problem, View *view) {
    for (size_t line = 1; line <= lines->count; line++) {
        const char *text = lines->items[line - 1];
        if (line == problem->line) {
            view_lines(view, TONE_BAD, ">> %s", text);
        } else if (line + LINES_ABOVE < problem->line || line > problem->line + LINES_BELOW) {
            if (line + LINES_ABOVE + 1 == problem->line ||
                line == problem->line + LINES_BELOW + 1) {
                view_lines(view, TONE_QUIET, "   ...");
            }
        } else if (!is_blank(text)) {
            view_lines(view, TONE_PLAIN, "   %s", text);
        }
    }
    view_say(view, TONE_BAD, "%s %s",
             problem->result == LINE_UNDECIDED ? "The marked line can no longer be confirmed."
                                               : "The marked line breaks.",
             problem->message);
}

bool recheck_show(const Stage *stage, const char *own, View *view) {
    const char *text = own ? own : model_proof(stage->step->proof, view);
    if (!text) {
        return false;
    }
    const Game *game = stage->game->rules;
    StringList lines = text_lines(view->arena, text);
    ProofOutcome outcome = proof_check(view->arena, &(ProofOptions){.game = game}, &lines);
    view_say(view, TONE_PLAIN, "Here is %s proof, checked against the new rules.",
             own ? "your" : "the");
    if (outcome.problems.count > 0) {
        show_broken_line(&lines, &outcome.problems.items[0], view);
    } else if (outcome.verdict == PROOF_PROVED) {
        view_lines(view, TONE_PLAIN, "%s", text_trim(view->arena, text));
        view_say(view, TONE_GOOD, "Every line still holds, so the theorem is true here too.");
    } else {
        view_say(view, TONE_PLAIN, "It can no longer be confirmed.");
    }
    return true;
}

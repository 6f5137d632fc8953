#include "course/step/recheck.h"

#include "base/text.h"
#include "proof/proof.h"
#include "tutor/guide/script.h"

enum { LINES_ABOVE = 10, LINES_BELOW = 3 };

static StringList model_proof(Arena *arena, const Step *step) {
    const ProofTask task = {.game = step->game->rules, .theorem = step->theorem};
    Script script = script_of(arena, &task, step->model);
    return script_indented(arena, &script);
}

static void show_broken_line(const StringList *lines, const ProofProblem *problem, View *view) {
    for (size_t line = 1; line <= lines->count; line++) {
        const char *text = lines->items[line - 1];
        if (line == problem->line) {
            view_lines(view, TONE_BAD, ">> %s", text);
        } else if (line + LINES_ABOVE < problem->line || line > problem->line + LINES_BELOW) {
            if (line + LINES_ABOVE + 1 == problem->line || line == problem->line + LINES_BELOW + 1)
                view_lines(view, TONE_QUIET, "   ...");
        } else if (!is_blank(text)) {
            view_lines(view, TONE_PLAIN, "   %s", text);
        }
    }
    view_say(view, TONE_BAD, "%s %s",
             problem->result == LINE_UNDECIDED ? "The marked line can no longer be confirmed."
                                               : "The marked line breaks.",
             problem->message);
}

void recheck_show(const Stage *stage, const char *own, View *view) {
    const Game *game = stage->game->rules;
    StringList lines =
        own ? text_lines(view->arena, own) : model_proof(view->arena, stage->step->proof);
    ProofOutcome outcome = proof_check(view->arena, &(ProofOptions){.game = game}, &lines);
    view_say(view, TONE_PLAIN, "Here is %s proof, checked against the new rules.",
             own ? "your" : "the");
    if (outcome.problems.count > 0) {
        show_broken_line(&lines, &outcome.problems.items[0], view);
    } else if (outcome.verdict == PROOF_PROVED) {
        view_lines(view, TONE_PLAIN, "%s", text_join(view->arena, &lines, "\n"));
        view_say(view, TONE_GOOD, "Every line still holds, so the theorem is true here too.");
    } else {
        view_say(view, TONE_PLAIN, "It can no longer be confirmed.");
    }
}

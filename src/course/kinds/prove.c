// A `prove` step. The guide does the work; this adds the learner's own theorem and the author's
// replies to likely mistakes.
#include <string.h>

#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/step/algebra.h"
#include "course/step/own_theorem.h"
#include "course/step/pupil.h"
#include "course/step/secret.h"
#include "course/step/show.h"
#include "course/step/understand.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"
#include "proof/theorem.h"
#include "tutor/talk/stating.h"
#include "tutor/talk/talk.h"

#define THEOREM_LABEL "theorem:"

// The model fits only its own theorem, about its own game.
static bool model_applies(const Activity *activity) {
    Arena *arena = activity->arena;
    const Step *step = activity->step;
    bool same_game = activity->stage->game == step->game;
    return same_game &&
           same_text(pupil_squeeze(arena, activity->theorem), pupil_squeeze(arena, step->theorem));
}

// Those that begin `theorem:`, without that word; or else all the others.
static StringList hints_about(Arena *arena, const Stage *stage, bool the_theorem) {
    StringList hints = {0};
    for (size_t i = 0; i < stage->hints.count; i++) {
        const char *hint = stage->hints.items[i];
        if (starts_with(hint, THEOREM_LABEL) == the_theorem) {
            LIST_PUSH(arena, &hints,
                      the_theorem ? text_trim(arena, hint + strlen(THEOREM_LABEL)) : hint);
        }
    }
    return hints;
}

// A proof from which hints can take their headings, where the model does not apply.
static void suggest_headings(Activity *activity) {
    const Stage *stage = activity->stage;
    const Secret secret = stage->game ? secret_find(activity->arena, stage) : (Secret){0};
    guide_suggest(activity->guide, &secret.proof);
}

static bool open_guide(Activity *activity, const char *theorem, Error *error) {
    ProofTask *task = ARENA_NEW(activity->arena, ProofTask);
    *task = stage_proof_task(activity->stage);
    task->theorem = activity->theorem = theorem;
    task->in_a_lesson = true;
    task->hints = hints_about(activity->arena, activity->stage, false);
    if (!model_applies(activity)) {
        task->model = NULL;
        task->provided = activity->step->own_theorem ? NULL : task->provided;
    }
    guide_free(activity->guide);
    activity->guide = guide_open(task, error);
    activity->theorem = activity->guide ? theorem : NULL;
    if (activity->guide && activity->step->own_theorem && !task->model)
        suggest_headings(activity);
    return activity->guide != NULL;
}

static void drop_guide(Activity *activity) {
    guide_free(activity->guide);
    activity->guide = NULL;
    activity->theorem = NULL;
}

static void begin_proof(Activity *activity) {
    Error error;
    drop_guide(activity);
    activity->waiting = true;
    if (!activity->step->own_theorem && !open_guide(activity, activity->step->theorem, &error)) {
        ModelFault fault = {.error = error, .key = "theorem"};
        error = show_model_fault(activity->stage, &fault);
        activity->fault = arena_copy(activity->arena, &error, 1, sizeof error);
    }
}

static void ask_for_theorem(const Activity *activity, View *view) {
    const Game *game = activity->stage->game ? activity->stage->game->rules : NULL;
    if (!game) {
        view_say(view, TONE_QUIET, "First state your theorem, as a claim about some letters.");
    } else if (game_is_puzzle(game)) {
        view_say(view, TONE_QUIET,
                 "First state your theorem: `always ...`, `never ...` or `finally ...`.");
    } else {
        view_say(view, TONE_QUIET,
                 "First state your theorem: `always ...`, `never ...`, `finally ...` or `%s wins "
                 "iff ...`.",
                 game->players[0]);
    }
}

static void show_proof(Activity *activity, View *view) {
    if (!activity->waiting) {
        view_lines(view, TONE_PLAIN, "%s", text_trim(view->arena, activity->proof));
        view_say(view, TONE_QUIET, "That is your proof. Type `again` to write another.");
    } else if (activity->guide) {
        guide_show(activity->guide, view);
    } else {
        ask_for_theorem(activity, view);
    }
}

static void hint_at_theorem(Activity *activity, View *view) {
    const Stage *stage = activity->stage;
    const StringList hints = hints_about(view->arena, stage, true);
    activity->standing.hints++;
    if (activity->hints_shown < hints.count) {
        view_say(view, TONE_HINT, "Hint: %s", hints.items[activity->hints_shown++]);
        return;
    }
    const char *theorem = secret_is_the_learners(stage) ? secret_find(view->arena, stage).theorem
                                                        : activity->step->theorem;
    activity->standing.saw_line = activity->standing.saw_line || theorem;
    if (theorem)
        view_say(view, TONE_HINT, "Hint: try `%s`", theorem);
    else
        view_say(view, TONE_HINT, NO_SECRET_FOUND);
}

static void take_theorem(Activity *activity, const char *line, View *view) {
    Arena *arena = view->arena;
    if (intent_of(line) == INTENT_UNDO || intent_of(line) == INTENT_REDO ||
        intent_of(line) == INTENT_GOAL) {
        ask_for_theorem(activity, view);
        return;
    }
    if (intent_wants_help(intent_of(line))) {
        hint_at_theorem(activity, view);
        return;
    }
    const char *theorem = pupil_core(arena, line);
    const char *labelled = theorem_in_line(arena, theorem);
    theorem = text_trim(activity->arena, labelled ? labelled : theorem);
    const Stage *stage = activity->stage;
    Error error;
    if (!open_guide(activity, theorem, &error)) {
        view_error(view, &error);
        ask_for_theorem(activity, view);
        return;
    }
    const char *objection =
        own_theorem_objection(arena, stage->setup, guide_theorem(activity->guide));
    if (objection) {
        drop_guide(activity);
        activity_count_attempt(activity, line, theorem);
        view_say(view, TONE_BAD, "%s", objection);
        return;
    }
    view_say(view, TONE_QUIET, "To state another theorem instead, type `again`.");
    guide_show(activity->guide, view);
}

static const Expr *read_line(Arena *arena, const Activity *activity, const char *line) {
    const LessonGame *game = activity->stage->game;
    Scope scope = game ? game_move_scope(arena, game->rules, NULL) : (Scope){0};
    const char *after_so = said_after(line, "so");
    Reading reading = {0};
    Error ignored;
    scope.closed = false;
    return parse_expr(arena, after_so ? after_so : line, &scope, WANT_CLAIM, &reading, &ignored)
               ? reading.expr
               : NULL;
}

static void answer_mistake(const Activity *activity, const char *line, View *view) {
    Arena *arena = view->arena;
    const Step *step = activity->step;
    const Expr *claim = step->mistakes.count > 0 ? read_line(arena, activity, line) : NULL;
    for (size_t i = 0; i < step->mistakes.count; i++) {
        const Mistake *mistake = &step->mistakes.items[i];
        const char *say = guide_remark(activity->guide, mistake->say);
        if (!say)
            continue;
        const Expr *known = claim ? read_line(arena, activity, mistake->answer->text) : NULL;
        if (same_text(pupil_squeeze(arena, line), pupil_squeeze(arena, mistake->answer->text)) ||
            (known && claim->kind == known->kind &&
             algebra_same(arena, expr_leaf(arena, EXPR_TRUE), claim, known))) {
            show_passage(view, TONE_HINT, say);
            return;
        }
    }
}

static bool take_proof(Activity *activity, const char *line, View *view) {
    if (intent_is_bare(line, INTENT_AGAIN)) {
        begin_proof(activity);
        show_proof(activity, view);
        return false;
    }
    if (!activity->waiting) {
        view_say(view, TONE_PLAIN,
                 "This proof is finished. Press Enter to go on, or type `again`.");
        return false;
    }
    if (!activity->guide) {
        take_theorem(activity, line, view);
        return false;
    }
    GuideResult result = guide_take(activity->guide, line, view);
    activity->standing.hints += result == GUIDE_HINTED;
    // What is shown once the step has been done takes nothing away from it.
    if (activity->standing.status != STATUS_RIGHT && guide_has_shown_a_line(activity->guide))
        activity->standing.saw_line = true;
    if (result == GUIDE_REFUSED || result == GUIDE_FINISHED)
        activity_count_attempt(activity, line,
                               result == GUIDE_REFUSED ? guide_lines_as_shown(view->arena, line)
                                                       : NULL);
    if (result == GUIDE_REFUSED || result == GUIDE_NO_ATTEMPT)
        answer_mistake(activity, line, view);
    if (!guide_is_finished(activity->guide))
        return false;
    activity->proof = guide_text(activity->guide, activity->arena, NULL);
    return activity_finish(activity, STATUS_RIGHT, view);
}

static Likely understand_line(const Activity *activity, Arena *arena, const char *typed) {
    const Topic story = stage_topic(arena, activity->stage);
    const LessonGame *game = activity->stage->game;
    if (activity->guide)
        return talk_understand(arena, activity->guide, &story, typed);
    return game && !intent_wants_help(intent_of(typed)) && !theorem_in_line(arena, typed)
               ? stating_understand(arena, game->rules, &story, typed)
               : (Likely){0};
}

static bool show_model_proof(const Activity *activity, View *view) {
    view_say(view, TONE_PLAIN, "One proof of `%s`:", activity->step->theorem);
    show_model(activity->step, view);
    return true;
}

static bool pose_proof(const Activity *activity, View *view) {
    const Step *step = activity->step;
    if (!step->own_theorem)
        view_say(view, TONE_TITLE, "To prove: %s", text_trim(view->arena, step->theorem));
    if (step->provided) {
        view_gap(view);
        view_lines(view, TONE_PLAIN, "%s", step->provided);
    }
    return true;
}

// A room proves the model's theorem, even where a learner would state their own.
static void hear_line(Activity *activity, const char *line, View *view) {
    Error error;
    if (!activity->guide) {
        ProofTask task = stage_proof_task(activity->stage);
        task.for_a_room = true;
        activity->guide = guide_open(arena_copy(activity->arena, &task, 1, sizeof task), &error);
    }
    if (!activity->guide) {
        view_error(view, &error);
        return;
    }
    if (!is_blank(line))
        view_say(view, TONE_QUESTION, "We say: %s", line);
    guide_take(activity->guide, is_blank(line) ? "goal" : line, view);
    activity->revealed = guide_is_finished(activity->guide);
}

static void give_up_proof(Activity *activity, View *view) {
    if (activity->stage->game != activity->step->game) {
        view_say(view, TONE_PLAIN, "I have no proof for your own game, but here is one for mine.");
        view_say(view, TONE_PLAIN, "One way to change the rules:");
        show_model(activity->step->inventor, view);
    }
    show_model_proof(activity, view);
}

static void offer_proof(const Activity *activity, Offer *offer) {
    if (activity->guide) {
        guide_offer(activity->guide, offer);
        offer_controls(offer, "again");
    } else {
        offer_entry(activity, ENTRY_MATHS, offer);
    }
}

const StepKind STEP_PROVE = {
    .name = "prove",
    .needed_keys = "theorem model",
    .optional_keys = "provided allow",
    .read = walk_read,
    .is_proof = true,
    .pose = pose_proof,
    .answer = show_model_proof,
    .prompt = "theorem> ",
    .words = "again",
    .help = "Type one line of the proof at a time. `goal` shows what is known and what is left, "
            "`undo` takes a line back, and `again` starts the proof afresh.",
    .begin = begin_proof,
    .show = show_proof,
    .understand = understand_line,
    .take = take_proof,
    .give_up = give_up_proof,
    .offer = offer_proof,
    .room_keys = "`answer` a line   `hint`   `reveal`",
    .hear = hear_line,
};

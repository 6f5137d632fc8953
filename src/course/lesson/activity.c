#include "course/lesson/activity.h"

#include "base/text.h"
#include "course/step/pupil.h"
#include "course/step/show.h"

bool standing_is_over(const Standing *standing) {
    return standing->status > STATUS_OPEN;
}

bool standing_was_missed(const Standing *standing) {
    return standing->saw_answer || standing->wrong.count > 0;
}

static const ActivityKind *kind_of(const Step *step) {
    switch (step->kind) {
    case STEP_REFLECT: return &ACTIVITY_REFLECT;
    case STEP_PLAY: return &ACTIVITY_PLAY;
    case STEP_PROVE: return &ACTIVITY_PROVE;
    case STEP_INVENT: return &ACTIVITY_INVENT;
    default: return step_is_question(step) ? &ACTIVITY_QUESTION : NULL;
    }
}

Activity *activity_new(const Stage *stage, const Question *question, const Error *fault,
                       uint64_t seed, Replies *replies) {
    Arena *arena = arena_new();
    Activity *activity = ARENA_NEW(arena, Activity);
    *activity = (Activity){
        .arena = arena,
        .step = stage->step,
        .kind = kind_of(stage->step),
        .stage = stage,
        .fault = fault ? arena_copy(arena, fault, 1, sizeof *fault) : NULL,
        .seed = seed,
        .replies = replies,
        .standing = {.status = STATUS_OPEN},
        .waiting = true,
        .question = question,
    };
    if (!fault && activity->kind && activity->kind->begin)
        activity->kind->begin(activity);
    return activity;
}

void activity_free(Activity *activity) {
    if (activity) {
        play_free(activity->play);
        guide_free(activity->guide);
        arena_free(activity->game_arena);
        arena_free(activity->arena);
    }
}

static void show_fault(const Activity *activity, View *view) {
    view_error(view, activity->fault);
    view_say(view, TONE_HINT, "This step cannot be done as it stands. Type `skip` to go on.");
}

void activity_show(Activity *activity, View *view) {
    show_text(activity->stage, view);
    if (activity->fault)
        show_fault(activity, view);
    else if (activity->kind && activity->kind->show)
        activity->kind->show(activity, view);
}

bool activity_finish(Activity *activity, StepStatus status, View *view) {
    activity->standing.status = status;
    activity->waiting = false;
    show_passage(view, TONE_PLAIN, activity->stage->explain);
    return true;
}

void activity_count_attempt(Activity *activity, const char *line, const char *wrong_as) {
    Standing *standing = &activity->standing;
    standing->attempts++;
    standing->answer = arena_string(activity->arena, line);
    if (wrong_as)
        LIST_PUSH(activity->arena, &standing->wrong, arena_string(activity->arena, wrong_as));
}

bool activity_next_hint(Activity *activity, View *view) {
    const StringList *hints = &activity->stage->hints;
    if (activity->hints_shown == hints->count)
        return false;
    activity->standing.hints++;
    activity->hints_shown++;
    show_passage(view, TONE_HINT,
                 arena_format(view->arena, "Hint %zu of %zu: %s", activity->hints_shown,
                              hints->count, hints->items[activity->hints_shown - 1]));
    return true;
}

static bool skip(Activity *activity, View *view) {
    if (standing_is_over(&activity->standing))
        return true;
    activity->standing.status = STATUS_SKIPPED;
    activity->standing.saw_answer = true;
    view_say(view, TONE_QUIET, "Skipped.");
    if (!activity->fault && activity->kind->give_up)
        activity->kind->give_up(activity, view);
    if (!activity->step->reveal_later)
        show_passage(view, TONE_PLAIN, activity->stage->explain);
    return true;
}

bool activity_wants_move(const Activity *activity, const char *line) {
    const LessonGame *game = activity->stage->game;
    const MoveRule *rule = game && activity->waiting ? game_rule(game->rules, line) : NULL;
    return rule && rule->names.count == 0 &&
           (activity->play || (activity->question && question_is_about_moves(activity->question)));
}

bool activity_take(Activity *activity, const char *line, View *view) {
    if (!activity->kind)
        return false;
    LIST_PUSH(activity->arena, &activity->standing.typed, arena_string(activity->arena, line));
    if (pupil_commands(view->arena, line, "skip|skipstep") && !activity_wants_move(activity, line))
        return skip(activity, view);
    if (activity->fault) {
        show_fault(activity, view);
        return false;
    }
    return activity->kind->take(activity, line, view);
}

const char *activity_prompt(const Activity *activity, Arena *arena) {
    if (!activity->kind || !activity->waiting)
        return "Enter to go on> ";
    if (activity->play && play_state(activity->play) == PLAY_GOING)
        return play_prompt(activity->play, arena);
    if (activity->guide)
        return guide_prompt(activity->guide, arena);
    return activity->step->kind == STEP_PREDICT ? "guess> " : activity->kind->prompt;
}

void activity_complete(const Activity *activity, Arena *arena, StringList *lines) {
    if (!activity->kind || activity->fault)
        return;
    if (activity->play)
        play_complete(activity->play, arena, lines);
    else if (activity->guide)
        guide_complete(activity->guide, arena, lines);
    StringList words = text_words(arena, activity->kind->words);
    LIST_APPEND(arena, lines, &words);
    const StringList *choices =
        activity->question ? &question_truth(activity->question)->choices : NULL;
    for (size_t i = 0; choices && i < choices->count; i++)
        LIST_PUSH(arena, lines, choices->items[i]);
}

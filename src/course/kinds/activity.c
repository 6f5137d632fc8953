#include "course/kinds/activity.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "course/kinds/hearing.h"
#include "course/step/pupil.h"
#include "course/step/show.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

bool standing_is_over(const Standing *standing) {
    return standing->status > STATUS_OPEN;
}

bool standing_was_missed(const Standing *standing) {
    return standing->saw_answer || standing->wrong.count > 0;
}

Aid standing_aid(const Step *step, const Standing *standing) {
    if (standing->saw_answer || standing->saw_line)
        return AID_SHOWN;
    // Each option that is ruled out is as good as a hint.
    if (standing->hints > 0 || (step->options.count > 0 && standing->wrong.count > 0))
        return AID_HELPED;
    return standing_is_over(standing) ? AID_UNAIDED : AID_NONE;
}

const char *aid_word(Aid aid) {
    static const char *const WORDS[] = {"unaided", "helped", "shown", ""};
    return WORDS[aid];
}

static Activity *activity_on(const Stage *stage) {
    Arena *arena = arena_new();
    Activity *activity = ARENA_NEW(arena, Activity);
    bool waiting = step_needs_input(stage->step);
    *activity = (Activity){
        .arena = arena,
        .step = stage->step,
        .kind = stage->step->kind,
        .stage = stage,
        .standing = {.status = waiting ? STATUS_OPEN : STATUS_DONE},
        .waiting = waiting,
    };
    return activity;
}

Activity *activity_new(const Stage *stage, const Question *question, const Error *fault,
                       uint64_t seed, Replies *replies) {
    Activity *activity = activity_on(stage);
    activity->question = question;
    activity->seed = seed;
    activity->replies = replies;
    if (fault)
        activity->fault = arena_copy(activity->arena, fault, 1, sizeof *fault);
    else if (activity->kind->begin)
        activity->kind->begin(activity);
    return activity;
}

Activity *activity_open(const Stage *stage) {
    Activity *activity = activity_on(stage);
    Error error;
    if (activity->kind->is_question) {
        activity->question = question_open(activity->arena, stage, &error);
        if (!activity->question)
            activity->fault = arena_copy(activity->arena, &error, 1, sizeof error);
    }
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

bool activity_show_nothing(const Activity *activity, View *view) {
    (void)activity;
    (void)view;
    return true;
}

bool activity_show_body(const Activity *activity, View *view) {
    return !activity->kind->body || activity->kind->body(activity, view);
}

bool activity_show_unsolved(const Activity *activity, View *view) {
    return (activity->kind->unsolved ? activity->kind->unsolved : activity_show_body)(activity,
                                                                                      view);
}

bool activity_show_answer(const Activity *activity, View *view) {
    if (activity->fault) {
        Error error = *activity->fault;
        return show_fault(activity->stage, view, &error);
    }
    if (activity->kind->answer && !activity->kind->answer(activity, view))
        return false;
    show_passage(view, TONE_PLAIN, activity->stage->explain);
    return true;
}

bool activity_asks_about_start(const Activity *activity) {
    const Stage *stage = activity->stage;
    return activity->kind->is_question && stage->has_board && stage->setup &&
           stage->moves.count == 0;
}

void activity_pose(const Activity *activity, View *view) {
    (activity->kind->pose ? activity->kind->pose : activity_show_body)(activity, view);
    if (activity->fault)
        view_error(view, activity->fault);
}

bool activity_waits_for_reveal(const Activity *activity) {
    return step_needs_input(activity->step) || activity->kind->body_is_answer;
}

bool activity_has_secret(const Activity *activity) {
    const StepKind *kind = activity->kind;
    return !activity->revealed && activity_waits_for_reveal(activity) &&
           (kind->answer || kind->body_is_answer || activity->step->explain);
}

bool activity_can_hear(const Activity *activity) {
    return activity->kind->hear && !activity->fault && (activity->question || !activity->revealed);
}

void activity_uncover(Activity *activity, View *reply) {
    const char *guess = activity->standing.answer;
    activity->revealed = true;
    guide_free(activity->guide); // the model takes the place of the room's lines
    activity->guide = NULL;
    if (guess && question_judge(reply->arena, activity->question, guess).ruled == RULED_RIGHT)
        view_say(reply, TONE_QUIET, "We predicted %s, which is right.", guess);
    else if (guess)
        view_say(reply, TONE_QUIET, "We predicted %s.", guess);
}

static void say_it_cannot_be_done(const Activity *activity, View *view) {
    view_error(view, activity->fault);
    if (step_needs_input(activity->step))
        view_say(view, TONE_HINT, "This step cannot be done as it stands. Type `skip` to go on.");
}

void activity_show(Activity *activity, View *view) {
    activity->unconfirmed = (Unconfirmed){0};
    show_new_words(activity->step, view);
    show_text(activity->stage, view);
    if (activity->fault)
        say_it_cannot_be_done(activity, view);
    else if (activity_show_body(activity, view) && activity->kind->show)
        activity->kind->show(activity, view);
    if (!step_needs_input(activity->step))
        show_passage(view, TONE_PLAIN, activity->stage->explain);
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

// The kinds' own hints end by showing a move or a line.
static bool hint_without_secret(Activity *activity, View *view) {
    if (!activity_next_hint(activity, view)) {
        view_say(
            view, TONE_HINT,
            "A challenge has no more hints than that. Try smaller cases, and "
            "compare the board before and after each move. `skip` gives up, and shows the answer.");
    }
    return false;
}

bool activity_wants_move(const Activity *activity, const char *line) {
    const StringList *options = &activity->step->options;
    for (size_t i = 0; activity->waiting && i < options->count; i++)
        if (strncasecmp(options->items[i], line, strlen(line)) == 0 && *line &&
            strlen(options->items[i]) <= strlen(line) + 1 &&
            !says(line, intent_word(intent_of(line))))
            return true;
    const LessonGame *game = activity->stage->game;
    const MoveRule *rule = game && activity->waiting ? game_rule(game->rules, line) : NULL;
    return rule && rule->names.count == 0 &&
           (activity->play || (activity->question && question_is_about_moves(activity->question)));
}

static bool asks_to_skip(const Activity *activity, const char *line) {
    return intent_of(line) == INTENT_SKIP && !activity_wants_move(activity, line);
}

bool activity_take(Activity *activity, const char *line, View *view) {
    if (!activity->kind->take)
        return false;
    LIST_PUSH(activity->arena, &activity->standing.typed, arena_string(activity->arena, line));
    if (same_text(line, NOTHING_TAKEN))
        return false;
    if (asks_to_skip(activity, line))
        return skip(activity, view);
    if (activity->fault) {
        say_it_cannot_be_done(activity, view);
        return false;
    }
    if (activity->step->keeps_secret &&
        (intent_of(line) == INTENT_HINT || intent_of(line) == INTENT_LOST))
        return hint_without_secret(activity, view);
    return activity->kind->take(activity, line, view);
}

const char *activity_prompt(const Activity *activity, Arena *arena) {
    if (!activity->waiting)
        return "Enter to go on> ";
    if (activity->play && play_state(activity->play) == PLAY_GOING)
        return play_prompt(activity->play, arena);
    if (activity->guide)
        return guide_prompt(activity->guide, arena);
    return activity->kind->prompt;
}

void activity_complete(const Activity *activity, Arena *arena, StringList *lines) {
    if (activity->fault)
        return;
    if (activity->play)
        play_complete(activity->play, arena, lines);
    else if (activity->guide)
        guide_complete(activity->guide, arena, lines);
    StringList words = text_words(arena, activity->kind->words ? activity->kind->words : "");
    LIST_APPEND(arena, lines, &words);
    const StringList *choices =
        activity->question ? &question_truth(activity->question)->choices : NULL;
    for (size_t i = 0; choices && i < choices->count; i++)
        LIST_PUSH(arena, lines, choices->items[i]);
}

void offer_entry(const Activity *activity, EntryKind entry, Offer *offer) {
    QuestionOffer question = {.text = activity->stage->text, .entry = entry};
    if (activity->waiting)
        offer->question = arena_copy(offer->arena, &question, 1, sizeof question);
}

void offer_controls(Offer *offer, const char *words) {
    StringList controls = text_words(offer->arena, words);
    for (size_t i = 0; i < controls.count; i++)
        strings_add_once(offer->arena, &offer->controls, controls.items[i]);
}

void activity_offer(const Activity *activity, Offer *offer) {
    if (!activity->fault && activity->kind->offer)
        activity->kind->offer(activity, offer);
    if (activity->unconfirmed.line)
        offer_controls(offer, "yes no");
    if (activity->waiting)
        offer_controls(offer, activity->fault ? "skip" : "hint skip");
    offer->would_skip = activity->waiting && offer->typing &&
                        asks_to_skip(activity, text_trim(offer->arena, offer->typing));
}

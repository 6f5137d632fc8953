// An `invent` step: the learner changes the rules a line at a time, and later steps use their game.
#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/step/moves_text.h"
#include "course/step/pupil.h"
#include "course/step/show.h"
#include "game/rules/change.h"
#include "game/rules/record.h"
#include "game/search/sample.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

enum { SHOWN_MOVES = 3 };

static const Game *current_rules(const Activity *activity) {
    return activity->versions.count > 0 ? activity->versions.items[activity->versions.count - 1]
                                        : activity->stage->game->rules;
}

static bool read_invention(Arena *arena, Step *step, Error *error) {
    const YamlNode *model = yaml_get(step->yaml, "model");
    StringList changes = {0};
    if (!step_read_texts(arena, step, "model", &changes, error))
        return false;
    step->model = text_join(arena, &changes, "\n");
    changes = text_lines(arena, step->model);
    if (changes.count == 0)
        return yaml_fail(model, error, "`model` lists changes, such as [put x + y - 1].");
    const Game *game = step->game->rules;
    for (size_t i = 0; i < changes.count; i++) {
        game = game_change(arena, game, changes.items[i], error);
        if (!game) {
            error_place(error, &model->place);
            return false;
        }
    }
    step->invented = lesson_game_new(arena, game);
    return true;
}

static bool show_model_rules(const Activity *activity, View *view) {
    view_say(view, TONE_PLAIN, "One way to change the rules:");
    show_model(activity->step, view);
    return true;
}

static void show_invention(Activity *activity, View *view) {
    view_say(view, TONE_PLAIN, "A move now goes like this:");
    view_lines(view, TONE_PLAIN, "%s", moves_text(view->arena, current_rules(activity)));
    view_say(view, TONE_QUIET,
             "Type one of those lines with a change of your own. Type `done` when you like it.");
}

// Shows the start of a random play. False if the rules allow no move from the step's start.
static bool try_out(const Activity *activity, const Game *game, View *view) {
    Arena *arena = view->arena;
    Error error;
    const Setup *setup =
        setup_from_yaml(arena, game, yaml_get(activity->step->yaml, "with"), &error);
    if (!setup) {
        view_error(view, &error);
        return false;
    }
    SnapshotList sample = snapshots_from_each(arena, &(Setups){&setup, 1, 1}).moves;
    MoveList moves = {0};
    while (moves.count < sample.count && moves.count < SHOWN_MOVES &&
           sample.items[moves.count].board.moves == moves.count)
        LIST_PUSH(arena, &moves, sample.items[moves.count].move);
    if (moves.count == 0) {
        view_say(view, TONE_HINT, "With these rules no move can be made from %s.",
                 board_text(arena, game, &setup->start));
        return false;
    }
    view_say(view, TONE_PLAIN, "A game could now begin like this:");
    view_play(view, record_view(arena, setup, &activity->stage->watch, &moves, 0));
    return true;
}

static bool same_moves(Arena *arena, const Game *a, const Game *b) {
    return a->ending == b->ending && same_text(moves_text(arena, a), moves_text(arena, b));
}

static bool take_done(Activity *activity, View *view) {
    Arena *arena = view->arena;
    const Game *game = current_rules(activity);
    if (same_moves(arena, game, activity->stage->game->rules)) {
        view_say(view, TONE_HINT, "The moves are still the old ones. Change one first.");
        return false;
    }
    View trial = {.arena = arena};
    if (!try_out(activity, game, &trial)) {
        view_append(view, &trial);
        view_say(view, TONE_HINT, "Change something, or type `undo`.");
        return false;
    }
    LessonGame *model = activity->step->invented;
    bool is_model = same_text(game_write(arena, game, "game", NULL),
                              game_write(arena, model->rules, "game", NULL));
    activity->invented = is_model ? model : lesson_game_new(activity->arena, game);
    activity->standing.attempts++;
    view_say(view, TONE_GOOD, "That is your game.");
    return activity_finish(activity, STATUS_DONE, view);
}

static void take_change(Activity *activity, const char *line, View *view) {
    const char *change = said_after(line, "rule");
    Error error;
    const Game *game =
        game_change(activity->arena, current_rules(activity), change ? change : line, &error);
    if (!game && game_has_entries(current_rules(activity))) {
        // A formula on its own can only be what a move puts back.
        Error ignored;
        game = game_change(activity->arena, current_rules(activity),
                           arena_format(view->arena, "put %s", line), &ignored);
    }
    if (!game) {
        view_error(view, &error);
        return;
    }
    LIST_PUSH(activity->arena, &activity->versions, game);
    activity->waiting = true;
    try_out(activity, game, view);
    view_say(view, TONE_QUIET, "Change more, or type `undo` or `done`.");
}

static bool take_invention(Activity *activity, const char *line, View *view) {
    if (intent_of(line) == INTENT_DONE)
        return take_done(activity, view);
    if (intent_of(line) == INTENT_UNDO && activity->versions.count == 0) {
        view_say(view, TONE_PLAIN, "There is no change to undo.");
    } else if (intent_of(line) == INTENT_UNDO || intent_is_bare(line, INTENT_AGAIN)) {
        activity->versions.count =
            intent_of(line) == INTENT_UNDO ? activity->versions.count - 1 : 0;
        activity->waiting = true;
        show_invention(activity, view);
    } else if (intent_wants_help(intent_of(line))) {
        if (!activity_next_hint(activity, view)) {
            activity->standing.hints++;
            activity->standing.saw_line = true;
            show_model_rules(activity, view);
        }
    } else {
        take_change(activity, line, view);
    }
    return false;
}

static void give_up_invention(Activity *activity, View *view) {
    show_model_rules(activity, view);
    view_say(view, TONE_PLAIN, "We will go on with that game.");
}

static void offer_invention(const Activity *activity, Offer *offer) {
    offer_entry(activity, ENTRY_MATHS, offer);
    if (activity->versions.count > 0)
        offer_controls(offer, activity->waiting ? "done undo again" : "undo again");
}

const StepKind STEP_INVENT = {
    .name = "invent",
    .needed_keys = "model",
    .needs_game = true,
    .read = read_invention,
    .answer = show_model_rules,
    .prompt = "rule> ",
    .words = "put when set take choose winner done",
    .help = "Type a part of the rules and its new value, such as `put x + y` or `when x > y`. "
            "`undo` takes a change back, and `done` keeps your game.",
    .show = show_invention,
    .take = take_invention,
    .give_up = give_up_invention,
    .offer = offer_invention,
    .room_keys = "`prompt` to try the room's rule   `reveal`",
    .ruled_lines = 3,
};

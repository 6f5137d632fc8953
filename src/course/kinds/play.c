// A `play` step: games against the computer, from a start that the learner can change.
#include <string.h>

#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/step/pupil.h"
#include "course/step/understand.h"
#include "game/play/story.h"
#include "game/search/solver.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

static const Game *game_of(const Activity *activity) {
    return activity->stage->game->rules;
}

static bool read_play(Arena *arena, Step *step, Error *error) {
    static const char *const untils[] = {"end", "win"};
    size_t against = step->against;
    size_t until = 0;
    (void)arena;
    bool read = yaml_choice(yaml_get(step->yaml, "against"), AGAINST_NAMES, COUNT_OF(AGAINST_NAMES),
                            &against, error) &&
                yaml_choice(yaml_get(step->yaml, "until"), untils, COUNT_OF(untils), &until, error);
    step->against = (Against)against;
    step->until_win = until == 1;
    return read;
}

static void start_game(Activity *activity, View *view) {
    PlayOptions options = stage_play_options(activity->stage, activity->seed + activity->games++);
    options.player = activity->player;
    if (activity->setup != activity->stage->setup && options.scenery.colouring &&
        !options.scenery.colouring->formula)
        options.scenery.colouring = NULL; // it names the squares of another board
    options.replies = activity->replies;
    play_free(activity->play);
    activity->play = play_start(activity->setup, &options, view);
    activity->waiting = true;
}

static void begin_play(Activity *activity) {
    View unseen = {.arena = arena_new()};
    activity->setup = activity->stage->setup;
    activity->player = activity->stage->player;
    start_game(activity, &unseen);
    arena_free(unseen.arena);
}

// Such as "N=20", for telling the learner how to change the start; NULL unless one number sets it.
static const char *setting_example(Arena *arena, const Activity *activity) {
    const Binding *first = activity->setup->params;
    if (!first || first->next || activity->setup->own_board)
        return NULL;
    const Param *param = game_param(game_of(activity), first->name);
    mpz_t other;
    mpz_init(other);
    mpz_add_ui(other, first->value, 1);
    const char *value =
        arena_decimal(arena, param->max && mpz_cmp(other, param->max) > 0 ? first->value : other);
    mpz_clear(other);
    return arena_format(arena, "%s=%s", first->name, value);
}

static void say_if_over_at_once(const Activity *activity, View *view) {
    if (play_state(activity->play) != PLAY_GOING) {
        view_say(view, TONE_HINT,
                 "That game was over before you could move. Change the start, or type `skip`.");
    }
}

static void show_play(Activity *activity, View *view) {
    const Game *game = game_of(activity);
    const char *example = setting_example(view->arena, activity);
    if (activity->waiting) {
        Text advice = {.arena = view->arena};
        if (!game_is_puzzle(game) && activity->step->against != AGAINST_HUMAN &&
            (activity->games > 1 || !strstr(activity->stage->text, "You are ")))
            text_format(&advice, "You are %s. ", game->players[activity->player]);
        const char *side = arena_string(view->arena, text_string(&advice));
        text_add(&advice, "`moves` lists your moves.");
        if (example)
            text_format(&advice, " `%s` changes the start.", example);
        if (game_is_puzzle(game) && !activity->step->until_win &&
            (game->goal || !game_has_entries(game)) && !strstr(activity->stage->text, "`done`"))
            text_add(&advice, " Type `done` when you have tried enough.");
        view_say(view, TONE_QUIET, "%s", text_string(&advice));
        view_abridge(view, example ? arena_format(view->arena,
                                                  "%sFor another start, type something like `%s`.",
                                                  side, example)
                                   : side);
    }
    play_show(activity->play, view);
    if (activity->waiting)
        say_if_over_at_once(activity, view);
    else
        view_say(view, TONE_QUIET, "Type `again` to play again.");
}

// Splits "N=20" or "A = 3, B = 4" into settings, if each begins with a parameter's name.
static bool read_settings(Arena *arena, const Game *game, const char *line, StringList *settings) {
    Text tidy = {.arena = arena};
    for (const char *at = line; *at; at++) {
        bool beside_sign = *at == ' ' && (at[strspn(at, " ")] == '=' ||
                                          (tidy.length > 0 && tidy.bytes[tidy.length - 1] == '='));
        if (!beside_sign)
            text_add_bytes(&tidy, *at == ',' ? " " : at, 1);
    }
    StringList words = text_words(arena, text_string(&tidy));
    for (size_t i = 0; i < words.count; i++) {
        const char *sign = strchr(words.items[i], '=');
        const char *name =
            sign ? arena_slice(arena, words.items[i], (size_t)(sign - words.items[i])) : "";
        const Param *param = game_param(game, name);
        for (size_t p = 0; !param && p < game->params.count; p++) {
            bool is_move_name = strings_contain(&game->moves.items[0].names, name);
            if (!is_move_name && same_ignoring_case(game->params.items[p].name, name))
                param = &game->params.items[p];
        }
        if (!param)
            return false;
        LIST_PUSH(arena, settings, arena_format(arena, "%s%s", param->name, sign));
    }
    return settings->count > 0;
}

static void change_start(Activity *activity, StringList *settings, View *view) {
    size_t typed = settings->count;
    for (const Binding *at = activity->setup->params; at; at = at->next) {
        const char *name = arena_format(view->arena, "%s=", at->name);
        bool given = false;
        for (size_t i = 0; i < typed; i++)
            given = given || starts_with(settings->items[i], name);
        if (!given) {
            LIST_PUSH(
                view->arena, settings,
                arena_format(view->arena, "%s%s", name, arena_decimal(view->arena, at->value)));
        }
    }
    Arena *arena = arena_new();
    Error error;
    const Setup *setup = setup_from_words(arena, game_of(activity), settings, NULL, &error);
    if (!setup) {
        view_error(view, &error);
        arena_free(arena);
        return;
    }
    Arena *old = activity->game_arena;
    activity->game_arena = arena;
    activity->setup = setup;
    start_game(activity, view);
    arena_free(old);
    say_if_over_at_once(activity, view);
}

// True if the line asked for a new game.
static bool take_new_game(Activity *activity, const char *line, View *view) {
    const Game *game = game_of(activity);
    const char *again = intent_of(line) == INTENT_AGAIN ? intent_argument(view->arena, line) : NULL;
    const char *rest = again ? again : line;
    const char *side = said_after(rest, "as");
    StringList settings = {0};
    if (read_settings(view->arena, game, rest, &settings)) {
        change_start(activity, &settings, view);
    } else if (side && !game_is_puzzle(game) && game_player(game, side) < 0) {
        view_say(view, TONE_HINT, "The players are %s and %s.", game->players[0], game->players[1]);
    } else if (again || (side && !game_is_puzzle(game))) {
        activity->player =
            side && !game_is_puzzle(game) ? game_player(game, side) : activity->player;
        start_game(activity, view);
        say_if_over_at_once(activity, view);
    } else {
        return false;
    }
    return true;
}

static bool finish(Activity *activity, View *view) {
    const char *example = setting_example(view->arena, activity);
    activity_finish(activity, STATUS_DONE, view);
    if (example)
        view_say(view, TONE_QUIET, "To play once more, type `again` or `again %s`.", example);
    else
        view_say(view, TONE_QUIET, "To play once more, type `again`.");
    view_mark_last_offered(view);
    return true;
}

// The computer's moves come from a saved file when work is replayed, and could have been edited.
// One that can search the whole game never turns a won board into a lost one.
static bool computer_threw_the_game(const Activity *activity) {
    const Setup *setup = activity->setup;
    Against against = activity->step->against;
    if (game_is_puzzle(setup->game) || against == AGAINST_RANDOM || against == AGAINST_HUMAN)
        return false;
    Arena *arena = arena_new();
    WinnerSolver *solver = solver_new(setup, budget_quick());
    MoveList moves = play_moves(activity->play);
    Board board = setup->start;
    Outcome outcome;
    Error ignored;
    bool threw = false;
    // Since the learner won in the end, it is enough that they were ever lost.
    for (size_t i = 0; !threw && i < moves.count &&
                       solver_outcome(solver, &board, &outcome, &ignored) == SEARCH_DONE;
         i++) {
        Board before = board;
        threw = outcome.winner == 1 - activity->player;
        if (!move_apply(arena, setup, &before, &moves.items[i], &board, &ignored))
            break;
    }
    solver_free(solver);
    arena_free(arena);
    return threw;
}

static bool after_game(Activity *activity, View *view) {
    activity->standing.attempts++;
    bool won = play_succeeded(activity->play) ||
               (activity->step->against == AGAINST_HUMAN && play_state(activity->play) == PLAY_WON);
    if (!activity->step->until_win || activity->standing.status == STATUS_DONE ||
        (won && !computer_threw_the_game(activity)))
        return finish(activity, view);
    view_gap(view);
    view_say(view, TONE_QUESTION, "Have another go. You can also type `hint` or `skip`.");
    start_game(activity, view);
    return false;
}

static bool take_done(Activity *activity, View *view) {
    if (activity->step->until_win && activity->standing.status != STATUS_DONE) {
        view_say(view, TONE_HINT, "This one can be won. Type `hint` for help, or `skip` to go on.");
        return false;
    }
    if (!game_is_puzzle(game_of(activity)) && activity->standing.status != STATUS_DONE) {
        view_say(view, TONE_HINT, "The game is not over yet. Play on, or type `skip` to go on.");
        return false;
    }
    if (play_moves(activity->play).count == 0 && activity->games == 1) {
        view_say(view, TONE_HINT, "Try a move or two first. `moves` lists them.");
        return false;
    }
    activity->standing.attempts++;
    return finish(activity, view);
}

static bool take_move(Activity *activity, const char *line, View *view) {
    play_take(activity->play, line, view);
    return play_state(activity->play) != PLAY_GOING && after_game(activity, view);
}

static bool take_play(Activity *activity, const char *line, View *view) {
    const Intent intent = intent_of(line);
    if (activity_wants_move(activity, line) && play_state(activity->play) == PLAY_GOING)
        return take_move(activity, line, view);
    if (take_new_game(activity, line, view))
        return false;
    if (!activity->waiting || play_state(activity->play) != PLAY_GOING) {
        view_say(view, TONE_PLAIN, "This game is over. Type `again` for another, or `skip`.");
        return false;
    }
    if (intent == INTENT_DONE || intent == INTENT_GIVE_UP || says(line, "[its] impossible"))
        return take_done(activity, view);
    if (intent_wants_help(intent)) {
        if (!activity_next_hint(activity, view)) {
            activity->standing.hints++;
            play_take(activity->play, "hint", view);
        }
        return false;
    }
    return take_move(activity, line, view);
}

static Likely understand_move(const Activity *activity, Arena *arena, const char *typed) {
    static const char CANNOT[] =
        "[no][,] [i|you|it|this|that] (cannot|does not work|will not work) [do it|be done] [[,] "
        "there _]|no way|"
        "[_] (impossible|not possible|there is no way|i give up|i do not think (you|i|it) can|i do "
        "not think [it is|that is] possible) [_]|_ so (you|i|it|we) cannot [do it|be done]";
    const Game *game = game_of(activity);
    if (play_state(activity->play) != PLAY_GOING || said_after(typed, "as") ||
        read_settings(arena, game, typed, &(StringList){0}))
        return (Likely){0};
    Topic topic = stage_topic(arena, activity->stage);
    topic.question = arena_format(arena, "%s %s", game->rules, topic.question);
    const char *plain = english_parts(arena, english_tidy(arena, &topic, typed)).answer;
    if (game_is_puzzle(game) && says(plain, CANNOT) &&
        !mentions(plain, "not impossible|why|how|is it|is this"))
        return (Likely){intent_word(INTENT_DONE), NULL, true};
    return story_move(arena, activity->setup, play_board(activity->play), &topic, typed);
}

static void offer_play(const Activity *activity, Offer *offer) {
    play_offer(activity->play, offer);
    bool has_tried = play_moves(activity->play).count > 0 || activity->games > 1;
    if (activity->waiting && has_tried && game_is_puzzle(game_of(activity)) &&
        !activity->step->until_win)
        offer_controls(offer, "done");
    offer_controls(offer, "again");
}

const StepKind STEP_PLAY = {
    .name = "play",
    .optional_keys = "as against until colouring",
    .needs_game = true,
    .read = read_play,
    .is_game = true,
    .prompt = "play> ",
    .words = "again",
    .help = "Type a move. `moves` lists them, and `undo` takes one back. `again` starts afresh, "
            "and so does a new start such as `N=20`, or `as` and a player's name.",
    .begin = begin_play,
    .show = show_play,
    .understand = understand_move,
    .take = take_play,
    .offer = offer_play,
};

#include "app/commands.h"
#include "app/laboratory.h"
#include "base/text.h"

static bool read_opponent(const Call *call, Against *against, Error *error) {
    const char *name = call_flag(call, "against");
    for (size_t i = 0; name && i < COUNT_OF(AGAINST_NAMES); i++) {
        if (same_ignoring_case(name, AGAINST_NAMES[i])) {
            *against = (Against)i;
            return true;
        }
    }
    return !name ||
           FAIL(error, "There is no opponent called \"%s\". Choose perfect, sly, random or human.",
                name);
}

static bool read_side(const Call *call, const Game *game, int *player, Error *error) {
    const char *name = call_flag(call, "as");
    if (!name)
        return true;
    if (game_is_puzzle(game))
        return FAIL(error,
                    "This game is a puzzle for one, so there is no side to choose with --as.");
    *player = game_player(game, name);
    if (*player < 0)
        *player = same_ignoring_case(name, "first")    ? 0
                  : same_ignoring_case(name, "second") ? 1
                                                       : -1;
    return *player >= 0 || FAIL(error, "There is no player called \"%s\". Choose %s or %s.", name,
                                game->players[0], game->players[1]);
}

static bool goes_on_with_paused_game(const Call *call) {
    const Play *play = workbench_play(call->bench);
    return play && play_state(play) == PLAY_GOING && play_can_undo(play) &&
           call->words.count == 0 && call->flags.count == 0;
}

static ExitCode run(Call *call) {
    View view = {.arena = call->arena};
    if (goes_on_with_paused_game(call)) {
        view_say(&view, TONE_QUIET, "Going on with your game. `restart` begins it again.");
        play_show(workbench_play(call->bench), &view);
    } else {
        Error error;
        const Setup *setup = workbench_setup(call, &error);
        PlayOptions options = {.seed = call->seed, .oracle = workbench_oracle_source(call->bench)};
        if (!setup || !read_opponent(call, &options.against, &error) ||
            !read_side(call, setup->game, &options.player, &error))
            return call_report(call, &error);
        options.watch = workbench_watched(call->bench);
        workbench_keep_play(call->bench, play_start(setup, &options, &view));
    }
    laboratory_show(call, &view);
    return laboratory_play(call);
}

static const Flag FLAGS[] = {
    {"as", "PLAYER", "play this side; otherwise you go first"},
    {"against", "perfect|sly|random|human", "the opponent; sly is perfect, but hides how"},
    BOARD_FLAG,
    {0},
};

const Command COMMAND_PLAY = {
    .name = "play",
    .arguments = "GAME [N=5 ...]",
    .summary = "play a game, against the computer or a friend",
    .example = "play difference N=5",
    .flags = FLAGS,
    .takes = TAKES_GAME,
    .run = run,
};

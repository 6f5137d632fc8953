#include "app/laboratory.h"

#include <string.h>

#include "app/commands.h"
#include "base/text.h"
#include "game/play/story.h"
#include "proof/proof.h"

typedef struct {
    Call *call;
    Play *play;
    bool interrupted; // by a command of the main prompt
    Unconfirmed unconfirmed;
} PlaySitting;

static Prompt prompt(void *state, Arena *arena) {
    const PlaySitting *sitting = state;
    return (Prompt){PROMPT_LINE, play_prompt(sitting->play, arena)};
}

static void offer(void *state, Offer *offered) {
    const PlaySitting *sitting = state;
    play_offer(sitting->play, offered);
}

static void complete(void *state, Arena *arena, StringList *lines) {
    const PlaySitting *sitting = state;
    play_complete(sitting->play, arena, lines);
}

// The game has its own `watch`, its moves come before commands, and "play 2 5" is a move.
static bool is_outside_command(const Call *call, const TypedLine *typed) {
    bool plays_a_move =
        typed->command == &COMMAND_PLAY && !typed->rest[strspn(typed->rest, "-0123456789 ,")];
    return command_interrupts(call, typed) && typed->command != &COMMAND_WATCH && !plays_a_move &&
           !game_rule(workbench_current(call->bench)->game, typed->word);
}

void laboratory_show(const Call *call, View *view) {
    size_t count = view->blocks.count;
    const Block *last = count > 0 ? &view->blocks.items[count - 1] : NULL;
    const Error *error = last && last->kind == BLOCK_ERROR ? last->error : NULL;
    view->blocks.count -= error != NULL;
    call_show(call, view);
    if (error)
        call_report(call, error);
    view->blocks.count = 0;
}

// NULL if a reading has only been offered.
static const char *plain_line(PlaySitting *sitting, const char *typed, View *view) {
    const char *settled = likely_settle(&sitting->unconfirmed, typed);
    if (settled)
        return settled;
    const Setup *setup = workbench_current(sitting->call->bench);
    const Topic topic = story_topic(view->arena, setup->game);
    const Likely likely = story_move(view->arena, setup, play_board(sitting->play), &topic, typed);
    return likely_take(sitting->call->arena, &sitting->unconfirmed, likely, typed, view);
}

static bool take(void *state, Arena *arena, const char *line) {
    PlaySitting *sitting = state;
    TypedLine typed = command_split_line(arena, line);
    sitting->interrupted = is_outside_command(sitting->call, &typed);
    if (sitting->interrupted) {
        workbench_leave_line(sitting->call->bench, line);
        return false;
    }
    View view = {.arena = arena};
    line = plain_line(sitting, line, &view);
    PlayReply reply = line ? play_take(sitting->play, line, &view) : PLAY_ANSWERED;
    laboratory_show(sitting->call, &view);
    return reply != PLAY_QUIT && play_state(sitting->play) == PLAY_GOING;
}

// Until the user watches something else, an edit to the file's `watch` still shows.
static void keep_watched_if_changed(Workbench *bench, ExprList watched) {
    ExprList before = workbench_watched(bench);
    bool same = before.count == watched.count;
    for (size_t i = 0; same && i < watched.count; i++)
        same = expr_same(before.items[i], watched.items[i]);
    if (!same)
        workbench_keep_watched(bench, &watched);
}

static ExitCode leave(void *state) {
    const PlaySitting *sitting = state;
    const Call *call = sitting->call;
    const Play *play = sitting->play;
    keep_watched_if_changed(call->bench, play_watched(play));
    if (call->at_prompt && play_state(play) == PLAY_GOING && play_can_undo(play) &&
        !sitting->interrupted)
        call_say(call, TONE_QUIET, "The game is paused. `play` goes on with it.");
    if (play_gave_up(play))
        return EXIT_UNDECIDED;
    return play_state(play) == PLAY_BROKEN ? EXIT_BAD_INPUT : EXIT_DONE;
}

ExitCode laboratory_play(Call *call) {
    static const Dialogue PLAY = {prompt, take, leave, offer, .complete_lines = complete};
    PlaySitting *sitting = ARENA_NEW(call->arena, PlaySitting);
    *sitting = (PlaySitting){.call = call, .play = workbench_play(call->bench)};
    return play_state(sitting->play) == PLAY_GOING ? call_converse(call, &PLAY, sitting)
                                                   : leave(sitting);
}

static void tell_problem(const ProofOutcome *outcome, const StringList *lines, const char *whose,
                         View *view) {
    const ProofProblem *problem = &outcome->problems.items[0];
    view_say(view, TONE_BAD, "%s %s at line %zu:", whose,
             problem->result == LINE_UNDECIDED ? "can no longer be checked" : "now breaks",
             problem->line);
    if (problem->line >= 1 && problem->line <= lines->count)
        view_lines(view, TONE_PLAIN, "  %s",
                   text_trim(view->arena, lines->items[problem->line - 1]));
    view_say(view, TONE_PLAIN, "%s", problem->message);
}

static void try_old_proof(const Workbench *bench, View *view) {
    const Game *game = workbench_current(bench)->game;
    KeptProof kept = workbench_proof(bench);
    Source source = {0};
    if (kept.about_game)
        source.lines = text_lines(view->arena, kept.text);
    else if (!game->proof_path || !source_read(view->arena, game->proof_path, &source, NULL))
        return;
    ProofOutcome outcome =
        proof_check(view->arena, &(ProofOptions){.game = game, .path = source.path}, &source.lines);
    const char *whose = kept.about_game ? "Your proof" : "The game's proof";
    if (outcome.theorem)
        whose = arena_format(view->arena, "%s of `%s`", whose, outcome.theorem);
    if (outcome.verdict == PROOF_PROVED)
        view_say(view, TONE_GOOD, "%s still holds.", whose);
    else if (outcome.problems.count > 0)
        tell_problem(&outcome, &source.lines, whose, view);
}

static const char *describe_start(Arena *arena, const Setup *setup) {
    const Game *game = setup->game;
    Text text = {.arena = arena};
    text_format(&text, "start: %s", board_text(arena, game, &setup->start));
    if (setup->params && !setup->own_board)
        text_format(&text, " (%s)", setup_describe(arena, setup));
    if (!game_is_puzzle(game))
        text_format(&text, "; %s, then %s", game->players[0], game->players[1]);
    return text_string(&text);
}

void laboratory_show_change(const Call *call, const char *remark) {
    Arena *arena = call->arena;
    const Setup *setup = workbench_current(call->bench);
    StringList lines = text_lines(arena, game_describe(arena, setup->game));
    View view = {.arena = arena};
    view_say(&view, TONE_PLAIN, "%s", remark);
    view_lines(&view, TONE_PLAIN, "  %s\n  %s", describe_start(arena, setup),
               text_join(arena, &lines, "\n  "));
    try_old_proof(call->bench, &view);
    call_show(call, &view);
}

ExitCode laboratory_refuse_no_game(const Call *call) {
    return call_refuse(
        call, "No game is in use yet. Start with one, as in `play difference` or `solve aliquot`.");
}

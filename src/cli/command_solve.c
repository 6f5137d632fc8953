#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/search_output.h"
#include "cli/workbench.h"
#include "game/record.h"
#include "math/print.h"
#include "search/oracle.h"
#include "search/reach.h"
#include "search/solve.h"

enum {
    LONGEST_LIST = 130, // columns
    LONGEST_WAY_DRAWN = 12,
    MOST_ENTRIES_DRAWN = 10000,
    MANY_VALUES = 24, // a bag with more different ones has too many boards for any budget
};

// A start's winner, where the search could not tell.
typedef struct {
    const char *theorem; // NULL if none answers
    int winner;
    Move reply; // its rule is NULL if the theorem gives none
} Proved;

typedef struct {
    Arena *arena;
    const Game *game;
    const Setup *setup; // NULL for a start too large to lay out
    Solution solution;
    Proved proved;
} Report;

// Lists items until a couple of lines are full.
static bool list_item(Text *list, const char *between, const char *item, size_t left) {
    if (list->length > 0 && unicode_width(text_string(list)) + strlen(item) > LONGEST_LIST) {
        text_format(list, "%sand %zu more", between, left);
        return false;
    }
    text_format(list, "%s%s", list->length > 0 ? between : "", item);
    return true;
}

static const char *list_moves(Arena *arena, const MoveList *moves) {
    Text list = {.arena = arena};
    for (size_t i = 0; i < moves->count; i++)
        if (!list_item(&list, ", ", arena_format(arena, "`%s`", move_text(arena, &moves->items[i])),
                       moves->count - i))
            break;
    return text_string(&list);
}

static void show_finals(View *view, const Game *game, const BoardList *finals) {
    Text list = {.arena = view->arena};
    for (size_t i = 0; i < finals->count; i++)
        if (!list_item(&list, game->counters.count > 1 ? "; " : ", ",
                       board_text(view->arena, game, &finals->items[i]), finals->count - i))
            break;
    if (finals->count == 0)
        view_say(view, TONE_PLAIN, "Play never ends: there is always a move.");
    else if (finals->count == 1)
        view_say(view, TONE_PLAIN, "Play can end on only one board: %s", text_string(&list));
    else
        view_say(view, TONE_PLAIN, "Play can end on %zu boards: %s", finals->count,
                 text_string(&list));
}

static void show_way(View *view, const Setup *setup, const char *what, size_t length,
                     const MoveList *way) {
    if (length == 0) {
        view_say(view, TONE_GOOD, "%s holds at the start.", what);
        return;
    }
    view_say(view, TONE_GOOD, "%s can be reached in %zu move%s%s", what, length, plural(length),
             length == 1 ? "." : ", and no fewer.");
    if (length <= LONGEST_WAY_DRAWN && setup->start.count <= MOST_ENTRIES_DRAWN) {
        view_gap(view);
        view_play(view, record_view(view->arena, setup, &setup->game->watch, way, 0));
    } else if (way->count > 0) {
        view_say(view, TONE_PLAIN, "One way: %s", list_moves(view->arena, way));
    }
}

static void show_winner(View *view, const Game *game, const Solution *solution) {
    if (solution->choices_matter == ANSWER_NO && solution->winner == NOBODY)
        view_say(view, TONE_GOOD, "Nobody wins, whatever moves are made.");
    else if (solution->choices_matter == ANSWER_NO)
        view_say(view, TONE_GOOD, "%s wins, whatever moves are made: choices do not matter.",
                 game->players[solution->winner]);
    else if (solution->winner == NOBODY)
        view_say(view, TONE_GOOD, "With best play it is a draw. Choices matter: a slip can lose.");
    else
        view_say(view, TONE_GOOD, "%s can force a win.%s", game->players[solution->winner],
                 solution->choices_matter == ANSWER_YES ? " Choices matter." : "");
    const MoveList *moves = &solution->winning_moves;
    if (solution->choices_matter == ANSWER_YES && moves->count > 0)
        view_say(view, TONE_PLAIN, "Winning move%s: %s", plural(moves->count),
                 list_moves(view->arena, moves));
    if (solution->endless && solution->finals.count > 0)
        view_say(view, TONE_PLAIN, "Play can go on for ever, which counts as a draw.");
    if (solution->has_grundy)
        view_say(view, TONE_PLAIN, "Grundy value: %" PRIu64, solution->grundy);
}

static void show_proved(View *view, const Game *game, const Proved *proved) {
    view_say(view, TONE_GOOD, "%s wins. This comes from the proved theorem, not from search: %s",
             game->players[proved->winner], proved->theorem);
    if (proved->reply.rule)
        view_say(view, TONE_PLAIN, "A winning move: `%s`", move_text(view->arena, &proved->reply));
}

static void show_report(const Report *report) {
    const Solution *solution = &report->solution;
    View view = {.arena = report->arena};
    view_say(&view, TONE_TITLE, "%s",
             report->setup ? search_title(report->arena, report->setup) : report->game->title);
    view_gap(&view);
    if (solution->winner_known)
        show_winner(&view, report->game, solution);
    if (report->proved.theorem)
        show_proved(&view, report->game, &report->proved);
    if (solution->goal_reachable == ANSWER_NO)
        view_say(&view, TONE_GOOD, "The goal cannot be reached.");
    if (solution->goal_reachable == ANSWER_YES) {
        show_way(&view, report->setup, "The goal", solution->fewest_moves, &solution->way);
        view_gap(&view);
    }
    if (solution->status == SEARCH_DONE) {
        view_say(&view, TONE_PLAIN, "%" PRIu64 " board%s can be reached, counting the start.",
                 solution->positions, plural(solution->positions));
        show_finals(&view, report->game, &solution->finals);
    } else if (report->setup) {
        view_say(&view, TONE_PLAIN, "At least %" PRIu64 " board%s can be reached.%s",
                 solution->positions, plural(solution->positions),
                 report->game->goal && solution->goal_reachable == ANSWER_UNKNOWN
                     ? " The goal was not met on the way."
                     : "");
    }
    console_show(&view);
}

static void json_way(Json *json, size_t length, const MoveList *way) {
    json_count(json, "fewest_moves", length);
    if (way->count == length)
        json_moves(json, "way", way);
}

static void json_winner(Json *json, const Report *report) {
    const Solution *solution = &report->solution;
    const Proved *proved = &report->proved;
    const char *const *players = report->game->players;
    if (proved->theorem) {
        json_string(json, "winner", players[proved->winner]);
        json_bool(json, "by_theorem", true);
        json_string(json, "theorem", proved->theorem);
        if (proved->reply.rule)
            json_string(json, "winning_move", move_text(report->arena, &proved->reply));
    } else if (solution->winner_known || game_is_puzzle(report->game)) {
        json_string(json, "winner", solution->winner == NOBODY ? NULL : players[solution->winner]);
    }
    if (solution->choices_matter != ANSWER_UNKNOWN)
        json_bool(json, "choices_matter", solution->choices_matter == ANSWER_YES);
    if (solution->has_grundy)
        json_count(json, "grundy", solution->grundy);
}

static void print_report(const Report *report) {
    const Solution *solution = &report->solution;
    bool done = solution->status == SEARCH_DONE;
    Json json = json_start(report->arena);
    json_open_object(&json, NULL);
    json_count(&json, done ? "positions" : "positions_seen", solution->positions);
    json_winner(&json, report);
    if (done)
        json_boards(&json, "finals", &solution->finals);
    if (solution->winning_moves_known)
        json_moves(&json, "winning_moves", &solution->winning_moves);
    if (solution->goal_reachable != ANSWER_UNKNOWN)
        json_bool(&json, "goal_reachable", solution->goal_reachable == ANSWER_YES);
    if (solution->goal_reachable == ANSWER_YES)
        json_way(&json, solution->fewest_moves, &solution->way);
    json_bool(&json, "complete", done);
    json_close_object(&json);
    console_write(json_end_line(&json));
}

static Proved ask_theorem(const Call *call, const Setup *setup) {
    const Oracle *oracle = game_is_puzzle(setup->game) ? NULL : workbench_oracle(call->bench);
    Proved proved = {0};
    if (!oracle || !oracle->winner(oracle->state, setup, &setup->start, &proved.winner))
        return (Proved){0};
    proved.theorem = oracle->theorem;
    if (proved.winner != board_turn(&setup->start) ||
        !oracle->reply(oracle->state, call->arena, setup, &setup->start, &proved.reply))
        proved.reply = (Move){0};
    return proved;
}

static bool is_plainly_huge(const Setup *setup) {
    const Board *start = &setup->start;
    size_t values = 0;
    for (size_t i = 0; i < start->count; i++) {
        if (mpz_cmpabs_ui(start->values[i], budget_full().boards) > 0)
            return true;
        values += i == 0 || mpz_cmp(start->values[i], start->values[i - 1]) != 0;
    }
    return setup->game->has_bag && values > MANY_VALUES;
}

static ExitCode solve(const Call *call, const Setup *setup) {
    Error error;
    Report report = {.arena = call->arena, .game = setup->game, .setup = setup};
    // Nobody should wait for a hopeless search when the theorem has the answer.
    bool hurry = is_plainly_huge(setup) && ask_theorem(call, setup).theorem;
    SearchStatus status = search_solve(call->arena, setup, hurry ? budget_quick() : budget_full(),
                                       &report.solution, &error);
    if (status == SEARCH_FAULT && report.solution.goal_reachable != ANSWER_YES)
        return console_report(&error);
    if (status == SEARCH_OVER_BUDGET && !report.solution.winner_known)
        report.proved = ask_theorem(call, setup);
    if (status == SEARCH_OVER_BUDGET && !error.fix[0])
        error_fix(&error,
                  report.proved.theorem
                      ? "To see every play, try a smaller start."
                      : "Try a smaller start, or `discover` to look for what never changes.");
    (call_flag(call, "json") ? print_report : show_report)(&report);
    return search_finish(status, &error);
}

// The theorem needs only the parameters, so it may answer for a start that cannot be laid out.
static void solve_without_board(Call *call) {
    StringList settings = {0};
    const Game *game = workbench_game(call, &settings, NULL);
    const Oracle *oracle = game && settings.count > 0 ? workbench_oracle(call->bench) : NULL;
    if (!oracle)
        return;
    const Binding *params = NULL;
    for (size_t i = game->params.count; i-- > 0;)
        params = binding_add(call->arena, params, game->params.items[i].name,
                             game->params.items[i].usual);
    Report report = {.arena = call->arena,
                     .game = game,
                     .solution = {.status = SEARCH_FAULT},
                     .proved = {.theorem = oracle->theorem}};
    if (setup_read_settings(call->arena, game, &settings, &params, NULL) &&
        oracle->start_winner(oracle->state, params, &report.proved.winner))
        (call_flag(call, "json") ? print_report : show_report)(&report);
}

static void print_reach(Arena *arena, const Reach *reach, bool done) {
    Json json = json_start(arena);
    json_open_object(&json, NULL);
    if (done || reach->found)
        json_bool(&json, "reachable", reach->found);
    if (reach->found) {
        json_way(&json, reach->board.moves, &reach->way);
        json_board(&json, "board", &reach->board);
    }
    json_count(&json, "positions_seen", reach->positions);
    json_bool(&json, "complete", done);
    json_close_object(&json);
    console_write(json_end_line(&json));
}

static void show_reach(Arena *arena, const Setup *setup, const Expr *claim, const Reach *reach,
                       bool done) {
    View view = {.arena = arena};
    const char *text = print_expr(arena, claim);
    view_say(&view, TONE_TITLE, "%s", search_title(arena, setup));
    view_gap(&view);
    if (reach->found)
        show_way(&view, setup, arena_format(arena, "`%s`", text), reach->board.moves, &reach->way);
    else if (done)
        view_say(&view, TONE_GOOD,
                 "`%s` cannot be reached: the search tried all %" PRIu64 " board%s.", text,
                 reach->positions, plural(reach->positions));
    else
        view_say(&view, TONE_PLAIN, "`%s` was not met among the first %" PRIu64 " boards.", text,
                 reach->positions);
    console_show(&view);
}

static ExitCode reach_claim(const Call *call, const Setup *setup, const char *text) {
    Error error;
    Reading reading;
    Scope scope = game_board_scope(call->arena, setup->game);
    if (!parse_expr(call->arena, text, &scope, WANT_CLAIM, &reading, &error))
        return console_report(&error);
    Reach reach;
    SearchStatus status =
        search_reach(call->arena, setup, reading.expr, budget_full(), &reach, &error);
    if (status == SEARCH_FAULT)
        return console_report(&error);
    if (call_flag(call, "json"))
        print_reach(call->arena, &reach, status == SEARCH_DONE);
    else
        show_reach(call->arena, setup, reading.expr, &reach, status == SEARCH_DONE);
    return search_finish(status, &error);
}

static ExitCode run_solve(Call *call) {
    Error error;
    const char *claim = call_flag(call, "reach");
    const Setup *setup = workbench_setup(call, &error);
    if (setup)
        return claim ? reach_claim(call, setup, claim) : solve(call, setup);
    if (!claim && !call_flag(call, "board"))
        solve_without_board(call);
    return console_report(&error);
}

const Command COMMAND_SOLVE = {
    .name = "solve",
    .arguments = "GAME [N=5 ...]",
    .summary = "search every play, and say who wins",
    .example = "solve difference N=5",
    .flags = (const Flag[]){{"reach", "CLAIM", "find a shortest play to a board where this holds"},
                            {"json", NULL, "print one JSON object"},
                            BOARD_FLAG,
                            {0}},
    .takes = TAKES_GAME,
    .run = run_solve,
};

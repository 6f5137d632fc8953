#include "app/solve_report.h"

#include <inttypes.h>
#include <string.h>

#include "app/search_output.h"
#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/record.h"
#include "logic/values/print.h"

enum {
    LONGEST_LIST = 130, // columns
    LONGEST_WAY_DRAWN = 12,
    MOST_ENTRIES_DRAWN = 10000,
};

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
                     const MoveList *way, bool shortest) {
    if (length == 0) {
        view_say(view, TONE_GOOD, "%s holds at the start.", what);
        return;
    }
    view_say(view, TONE_GOOD, "%s can be reached in %zu move%s%s", what, length, plural(length),
             length == 1 || !shortest ? "." : ", and no fewer.");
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

static void show_theorem(View *view, const char *theorem) {
    view_say(view, TONE_PLAIN, "This comes from a proved theorem, not from search:");
    view_lines(view, TONE_PLAIN, "    theorem: %s", theorem);
}

static void show_proved(View *view, const Game *game, const Proved *proved) {
    if (game_is_puzzle(game)) {
        view_say(view, TONE_GOOD, "The goal cannot be reached.");
        show_theorem(view, proved->theorem);
        view_say(view, TONE_QUIET, "`discover` shows why.");
        return;
    }
    view_say(view, TONE_GOOD, "%s wins. This comes from the proved theorem, not from search: %s",
             game->players[proved->winner], proved->theorem);
    if (proved->reply.rule)
        view_say(view, TONE_PLAIN, "A winning move: `%s`", move_text(view->arena, &proved->reply));
}

void report_show(const Report *report) {
    const Solution *solution = &report->solution;
    View view = {.arena = report->call->arena};
    view_say(&view, TONE_TITLE, "%s",
             report->setup ? search_title(report->call->arena, report->setup)
                           : report->game->title);
    view_gap(&view);
    if (solution->winner_known)
        show_winner(&view, report->game, solution);
    if (report->proved.theorem)
        show_proved(&view, report->game, &report->proved);
    if (solution->goal_reachable == ANSWER_NO)
        view_say(&view, TONE_GOOD, "The goal cannot be reached.");
    if (report->setup && solution->goal_reachable == ANSWER_YES) {
        show_way(&view, report->setup, "The goal", solution->fewest_moves, &solution->way,
                 !solution->may_be_fewer);
        view_gap(&view);
    }
    if (solution->status == SEARCH_DONE) {
        view_say(&view, TONE_PLAIN, "%" PRIu64 " board%s can be reached, counting the start.",
                 solution->positions, plural(solution->positions));
        show_finals(&view, report->game, &solution->finals);
    } else if (report->setup && !(report->proved.theorem && report->game->goal)) {
        view_say(&view, TONE_PLAIN, "At least %" PRIu64 " board%s can be reached.%s",
                 solution->positions, plural(solution->positions),
                 report->game->goal && solution->goal_reachable == ANSWER_UNKNOWN
                     ? " The goal was not met on the way."
                     : "");
    }
    call_show(report->call, &view);
}

static void json_way(Json *json, size_t length, const MoveList *way) {
    json_count(json, "fewest_moves", length);
    if (way->count == length)
        json_moves(json, "way", way);
}

static void json_theorem(Json *json, const char *theorem) {
    json_bool(json, "by_theorem", true);
    json_string(json, "theorem", theorem);
}

static void json_winner(Json *json, const Report *report) {
    const Solution *solution = &report->solution;
    const Proved *proved = &report->proved;
    const char *const *players = report->game->players;
    if (proved->theorem) {
        const bool is_puzzle = game_is_puzzle(report->game);
        json_string(json, "winner", is_puzzle ? NULL : players[proved->winner]);
        if (is_puzzle)
            json_bool(json, "goal_reachable", false);
        json_theorem(json, proved->theorem);
        if (proved->reply.rule)
            json_string(json, "winning_move", move_text(report->call->arena, &proved->reply));
    } else if (solution->winner_known || game_is_puzzle(report->game)) {
        json_string(json, "winner", solution->winner == NOBODY ? NULL : players[solution->winner]);
    }
    if (solution->choices_matter != ANSWER_UNKNOWN)
        json_bool(json, "choices_matter", solution->choices_matter == ANSWER_YES);
    if (solution->has_grundy)
        json_count(json, "grundy", solution->grundy);
}

void report_print_json(const Report *report) {
    const Solution *solution = &report->solution;
    bool done = solution->status == SEARCH_DONE;
    Json json = json_start(report->call->arena);
    json_open_object(&json, NULL);
    if (report->setup)
        json_count(&json, done ? "positions" : "positions_seen", solution->positions);
    json_winner(&json, report);
    if (done)
        json_boards(&json, "finals", &solution->finals);
    if (solution->winning_moves_known)
        json_moves(&json, "winning_moves", &solution->winning_moves);
    if (solution->goal_reachable != ANSWER_UNKNOWN)
        json_bool(&json, "goal_reachable", solution->goal_reachable == ANSWER_YES);
    if (solution->goal_reachable == ANSWER_YES && solution->may_be_fewer)
        json_moves(&json, "way", &solution->way);
    else if (solution->goal_reachable == ANSWER_YES)
        json_way(&json, solution->fewest_moves, &solution->way);
    json_bool(&json, "complete", done);
    json_close_object(&json);
    call_write(report->call, json_end_line(&json));
}

void reach_print_json(const ReachReport *report) {
    const Call *call = report->call;
    const Reach *reach = &report->reach;
    const bool done = report->done;
    Json json = json_start(call->arena);
    json_open_object(&json, NULL);
    if (done || reach->found || report->theorem)
        json_bool(&json, "reachable", reach->found);
    if (report->theorem)
        json_theorem(&json, report->theorem);
    if (reach->found) {
        json_way(&json, reach->board.moves, &reach->way);
        json_board(&json, "board", &reach->board);
    }
    json_count(&json, "positions_seen", reach->positions);
    json_bool(&json, "complete", done);
    json_close_object(&json);
    call_write(call, json_end_line(&json));
}

void reach_show(const ReachReport *report) {
    const Call *call = report->call;
    const Setup *setup = report->setup;
    const Reach *reach = &report->reach;
    Arena *arena = call->arena;
    View view = {.arena = arena};
    const char *text = print_expr(arena, report->claim);
    view_say(&view, TONE_TITLE, "%s", search_title(arena, setup));
    view_gap(&view);
    if (reach->found)
        show_way(&view, setup, arena_format(arena, "`%s`", text), reach->board.moves, &reach->way,
                 true);
    else if (report->theorem)
        view_say(&view, TONE_GOOD, "`%s` cannot be reached.", text);
    else if (report->done)
        view_say(&view, TONE_GOOD,
                 "`%s` cannot be reached: the search tried all %" PRIu64 " board%s.", text,
                 reach->positions, plural(reach->positions));
    else
        view_say(&view, TONE_PLAIN, "`%s` was not met among the first %" PRIu64 " boards.", text,
                 reach->positions);
    if (report->theorem)
        show_theorem(&view, report->theorem);
    call_show(call, &view);
}

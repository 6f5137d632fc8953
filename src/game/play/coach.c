// Hints during a game, and the review after it.
#include "base/text.h"
#include "game/play/match.h"
#include "game/rules/legal.h"
#include "game/search/reach.h"

// How far back a review looks, and how much it says.
enum { MOVES_REVIEWED = 1000, PUZZLE_MOVES_REVIEWED = 30, SLIPS_TOLD = 3 };

static void hint_any_move(const Play *play, const char *preface, View *view) {
    Random random = match_random(play);
    Move move;
    Error error;
    if (!legal_random(view->arena, play->setup, &play->trail.board, &random, &move, &error))
        view_error(view, &error);
    else if (move.rule)
        view_say(view, TONE_HINT, "%s One move that you can make is `%s`.", preface,
                 move_text(view->arena, &move));
}

static SearchStatus look_for_goal(Arena *arena, const Play *play, Reach *reach) {
    Error error;
    return search_goal_from(arena, play->setup, &play->trail.board, budget_quick(), reach, &error);
}

static void hint_in_puzzle(const Play *play, View *view) {
    Reach reach;
    if (look_for_goal(view->arena, play, &reach) != SEARCH_DONE)
        hint_any_move(play,
                      "I found no way to the goal, but there are too many boards to try them all.",
                      view);
    else if (!reach.found || reach.way.count == 0)
        view_say(view, TONE_HINT,
                 "The goal cannot be reached from here. Can you see why? Look for "
                 "something that no move changes.");
    else
        view_say(view, TONE_HINT, "The goal is %zu move%s away. Try `%s`.", reach.way.count,
                 plural(reach.way.count), move_text(view->arena, &reach.way.items[0]));
}

static const char *describe_forecast(Arena *arena, const Play *play, const Advice *advice) {
    int mover = board_turn(&play->trail.board);
    Forecast forecast = advice->forecast;
    if (forecast.grounds == BY_GUESS)
        return "I cannot search every play from here, so I can only guess.";
    const char *prospect =
        forecast.winner == NOBODY ? "Nobody can force a win from here."
        : forecast.winner != mover
            ? arena_format(arena, "%s can force a win from here, whatever you play.",
                           play->setup->game->players[forecast.winner])
        : advice->all_as_good ? "You can force a win from here, and any move keeps it."
                              : "You can force a win from here.";
    if (forecast.grounds == BY_SEARCH)
        return prospect;
    return arena_format(arena, "%s That comes from a proved theorem, not from a search: %s.",
                        prospect, play->adviser.oracle->theorem);
}

void coach_hint(Play *play, View *view) {
    const Game *game = play->setup->game;
    Random random = match_random(play);
    Advice advice;
    Error error;
    if (play->options.keep_secret || (game_is_puzzle(game) && !game->goal))
        hint_any_move(play, "Try something, and see what changes and what does not.", view);
    else if (game_is_puzzle(game))
        hint_in_puzzle(play, view);
    else if (!adviser_move(view->arena, &play->adviser, &play->trail.board, false, &random, &advice,
                           &error))
        view_error(view, &error);
    else
        view_say(view, TONE_HINT, "%s Try `%s`.", describe_forecast(view->arena, play, &advice),
                 move_text(view->arena, &advice.move));
}

// Of the next move on the trail.
static const char *describe_slip(Arena *arena, const Play *play, const char *lost,
                                 const Move *better) {
    const Game *game = play->setup->game;
    const Board *board = &play->trail.board;
    const char *mover = game_is_puzzle(game) ? "you" : game->players[board_turn(board)];
    Text text = {.arena = arena};
    text_format(&text, "Move %zu threw away %s: on the board %s, %s played `%s`.", board->moves + 1,
                lost, board_text(arena, game, board), mover,
                move_text(arena, &play->trail.moves.items[board->moves]));
    if (better)
        text_format(&text, " `%s` would have kept it.", move_text(arena, better));
    return text_string(&text);
}

static const char *describe_lost_forecast(Arena *arena, Play *play, Forecast before) {
    Random random = match_random(play);
    Advice advice;
    bool known =
        adviser_move(arena, &play->adviser, &play->trail.board, false, &random, &advice, NULL) &&
        advice.forecast.grounds != BY_GUESS;
    return describe_slip(arena, play, before.winner == NOBODY ? "the draw" : "the win",
                         known ? &advice.move : NULL);
}

static void tell_no_slip(const Play *play, size_t first_seen, Forecast forecast, View *view) {
    const char *since = first_seen == 0 ? "from the start"
                                        : arena_format(view->arena, "after move %zu", first_seen);
    const char *who =
        forecast.winner == NOBODY ? "nobody" : play->setup->game->players[forecast.winner];
    view_say(view, TONE_HINT, "Review: %s could force a win %s, and no move changed that.", who,
             since);
}

// Walks back from the end, as far as search or a theorem can see.
static void review_game(Play *play, View *view) {
    Trail *trail = &play->trail;
    size_t end = trail->board.moves;
    size_t first_seen = end;
    StringList slips = {0};
    Forecast later = adviser_forecast(&play->adviser, &trail->board);
    while (later.grounds != BY_GUESS && first_seen > 0 && end - first_seen < MOVES_REVIEWED) {
        trail_go_to(trail, first_seen - 1);
        Forecast earlier = later.grounds == BY_SEARCH
                               ? adviser_forecast(&play->adviser, &trail->board)
                               : adviser_ask_theorem(&play->adviser, &trail->board);
        if (earlier.grounds == BY_GUESS)
            break;
        if (earlier.winner != later.winner && slips.count < SLIPS_TOLD)
            LIST_PUSH(view->arena, &slips, describe_lost_forecast(view->arena, play, earlier));
        later = earlier;
        first_seen--;
    }
    if (slips.count == 0 && first_seen < end)
        tell_no_slip(play, first_seen, later, view);
    for (size_t i = slips.count; i-- > 0;)
        view_say(view, TONE_HINT, "%s%s", i + 1 == slips.count ? "Review: " : "", slips.items[i]);
    if (later.grounds == BY_THEOREM)
        view_say(view, TONE_QUIET,
                 "For the boards too large to search, this comes from a proved theorem.");
    if (first_seen > 0)
        view_say(view, TONE_QUIET, "The game was too large to review before move %zu.",
                 first_seen + 1);
}

static void review_puzzle(Play *play, View *view) {
    Trail *trail = &play->trail;
    size_t end = trail->board.moves;
    for (size_t back = 1; back <= end && back <= PUZZLE_MOVES_REVIEWED; back++) {
        Reach reach;
        trail_go_to(trail, end - back);
        if (look_for_goal(view->arena, play, &reach) != SEARCH_DONE)
            return;
        if (reach.found && reach.way.count > 0) {
            view_say(view, TONE_HINT, "Review: %s",
                     describe_slip(view->arena, play, "the chance to reach the goal",
                                   &reach.way.items[0]));
            return;
        }
    }
    Reach reach;
    trail_go_to(trail, 0);
    if (look_for_goal(view->arena, play, &reach) == SEARCH_DONE && !reach.found)
        view_say(view, TONE_HINT,
                 "Review: no play reaches the goal from this start. Can you see why?");
}

void coach_review(Play *play, View *view) {
    size_t end = play->trail.board.moves;
    if (play->options.keep_secret || end == 0)
        return;
    if (play->state == PLAY_WON || play->state == PLAY_DRAWN)
        review_game(play, view);
    else if (play->state == PLAY_STUCK && play->setup->game->goal)
        review_puzzle(play, view);
    trail_go_to(&play->trail, end);
}

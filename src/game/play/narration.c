// What a game in play says about itself.
#include "base/text.h"
#include "game/play/match.h"
#include "game/rules/legal.h"
#include "game/rules/picture.h"

enum {
    MOST_MOVES_LISTED = 40,
    MOST_GRIDS = 4,       // of a game so far
    MOST_ROWS = 20,       // of a game so far
    MOST_CELLS = 1000000, // in those rows together
};

static const char *example_move(Arena *arena, const Play *play) {
    const Board *board = &play->trail.board;
    Random random = match_random(play);
    Move move;
    if (!legal_random(arena, play->setup, board, &random, &move, NULL) || !move.rule)
        return NULL;
    Move ascending = move_orders(arena, &move).items[0];
    return move_text(arena,
                     move_is_legal(play->setup, board, &ascending, NULL) ? &ascending : &move);
}

static bool only_names_places(const MoveRule *rule) {
    for (size_t i = 0; i < rule->choose.count; i++)
        if (rule->axes[i] == AXIS_NONE)
            return false;
    return true;
}

static const char *how_to_move(Arena *arena, const Play *play) {
    const Game *game = play->setup->game;
    StringList patterns = {0};
    bool has_numbers = false;
    for (size_t i = 0; i < game->moves.count; i++) {
        LIST_PUSH(arena, &patterns,
                  arena_format(arena, "`%s`", move_pattern(arena, &game->moves.items[i])));
        has_numbers |=
            game->moves.items[i].names.count > 0 || game->moves.items[i].shapes.count > 0;
    }
    const char *forms = text_series(arena, &patterns, "or");
    const char *example = has_numbers ? example_move(arena, play) : NULL;
    if (!example)
        return arena_format(arena, "To move, type %s.", forms);
    if (game_has_places(game) && game->moves.count == 1 && only_names_places(game->moves.items))
        return arena_format(arena, "To move, name where you play, such as `%s`.", example);
    if (game->moves.count > 1 || game_has_places(game))
        return arena_format(arena, "To move, type %s, such as `%s`.", forms, example);
    size_t numbers = game->moves.items[0].names.count;
    return arena_format(arena, "To move, type %s number%s, such as `%s`.",
                        numbers == 1   ? "a"
                        : numbers == 2 ? "two"
                                       : "its",
                        plural(numbers), example);
}

static const char *who_plays(Arena *arena, const Play *play) {
    const Game *game = play->setup->game;
    int user = play->options.player;
    if (game_is_puzzle(game))
        return "";
    if (!match_has_computer(play))
        return arena_format(arena, "%s and %s share the keyboard. ", game->players[0],
                            game->players[1]);
    return arena_format(arena, "You are %s, and the computer is %s%s. ", game->players[user],
                        game->players[1 - user],
                        play->options.against == AGAINST_RANDOM ? ", moving at random" : "");
}

void narrate_opening(const Play *play, View *view) {
    const Game *game = play->setup->game;
    Arena *arena = view->arena;
    if (!play->options.keep_secret) {
        const char *start = setup_describe(arena, play->setup);
        view_say(view, TONE_TITLE, "%s%s%s", game->title, *start ? ", " : "", start);
        if (*game->rules)
            view_say(view, TONE_PLAIN, "%s", game->rules);
        else
            view_lines(view, TONE_PLAIN, "%s", game_describe(arena, game));
    }
    view_say(view, TONE_QUIET, "%s%s `help` has more.", who_plays(arena, play),
             how_to_move(arena, play));
    view_abridge(view, who_plays(arena, play));
}

static void narrate_rows(Play *play, size_t first_row, size_t last_row, View *view) {
    view_play(view, record_trail_view(view->arena, &play->trail, &play->options.watch,
                                      play->options.scenery, first_row, last_row));
}

void narrate_recent_rows(Play *play, View *view) {
    size_t made = play->trail.board.moves;
    size_t rows = 1 + MOST_CELLS / (play->trail.board.count + 1);
    size_t most = play->setup->game->plan.rows || match_piece(play) ? MOST_GRIDS : MOST_ROWS;
    rows = rows < most ? rows : most;
    if (made >= rows)
        view_say(view, TONE_QUIET, "The last %zu of %zu moves:", rows, made);
    narrate_rows(play, made >= rows ? made - rows + 1 : 0, made, view);
}

void play_show(const Play *play, View *view) {
    // Drawing walks along the trail, so it is given one of its own.
    Play walker = *play;
    walker.trail = trail_branch(&play->trail);
    narrate_recent_rows(&walker, view);
    trail_end(&walker.trail);
}

PlayView narrate_present_row(Arena *arena, const Play *play) {
    Play walker = *play;
    View view = {.arena = arena};
    walker.trail = trail_branch(&play->trail);
    narrate_rows(&walker, play->trail.board.moves, play->trail.board.moves, &view);
    trail_end(&walker.trail);
    return view.blocks.items[0].play;
}

void narrate_grounds(Play *play, Forecast forecast, View *view) {
    Grounds earlier = play->announced;
    play->announced = forecast.grounds;
    if (forecast.grounds == earlier)
        return;
    if (forecast.grounds == BY_GUESS && play->adviser.has_fault)
        view_say(view, TONE_HINT, "The computer cannot search this game, so it is guessing. %s",
                 play->adviser.fault.cause);
    else if (forecast.grounds == BY_GUESS)
        view_say(view, TONE_HINT,
                 "This board is too large to search, and no proved theorem covers it, so the "
                 "computer is guessing.");
    else if (play->options.keep_secret)
        return;
    else if (forecast.grounds == BY_THEOREM)
        view_say(view, TONE_HINT,
                 "This board is too large to search, so the computer is using a proved theorem: "
                 "%s. By that theorem, %s can force a win from here.",
                 play->adviser.oracle->theorem, play->setup->game->players[forecast.winner]);
    else
        view_say(view, TONE_QUIET, "The board is now small enough for the computer to search.");
}

static const char *why_it_ended(Arena *arena, const Play *play) {
    const Game *game = play->setup->game;
    const Board *board = &play->trail.board;
    if (play->repeated)
        return "The same board has come up three times, so play could go on for ever.";
    if (game_ends_by_turn(game))
        return arena_format(arena, "%s has no move%s.", game->players[board_turn(board)],
                            game->ending == ENDING_STUCK_PLAYER ? ", which in this game is the aim"
                                                                : "");
    if (game->counters.count > 0 || board->count != 1)
        return "No move is left.";
    return arena_format(arena, "The last number is %s%s.", board_text(arena, game, board),
                        game->ending != ENDING_CLAIMS ? ""
                        : mpz_odd_p(board->values[0]) ? ", which is odd"
                                                      : ", which is even");
}

static void narrate_result(const Play *play, View *view) {
    const Game *game = play->setup->game;
    const char *why = why_it_ended(view->arena, play);
    size_t moves = play->trail.board.moves;
    if (play->state == PLAY_WON) {
        bool won = play_succeeded(play);
        view_say(view, won ? TONE_GOOD : TONE_PLAIN, "%s %s wins%s", why,
                 game->players[play->winner],
                 won && match_has_computer(play) ? ": that is you!" : ".");
    } else if (play->state == PLAY_DRAWN) {
        view_say(view, TONE_PLAIN, "%s Nobody wins: it is a draw.", why);
    } else if (play->state == PLAY_SOLVED) {
        view_say(view, TONE_GOOD, "That is the goal, reached in %zu move%s!", moves, plural(moves));
    } else if (play->state == PLAY_STUCK) {
        view_say(view, TONE_PLAIN, "%s%s", why, game->goal ? " The goal was not reached." : "");
    }
}

void narrate_upshot(Play *play, Upshot upshot, View *view) {
    if (upshot.arrived)
        narrate_rows(play, upshot.arrival, upshot.arrival, view);
    if (upshot.advised)
        narrate_grounds(play, upshot.forecast, view);
    if (upshot.replied && (play->setup->geometry || match_piece(play)))
        view_gap(view);
    if (upshot.replied)
        narrate_rows(play, upshot.arrival + 1, upshot.arrival + 1, view);
    if (play->state == PLAY_BROKEN) {
        view_error(view, &play->fault);
    } else if (play->state != PLAY_GOING) {
        view_gap(view);
        narrate_result(play, view);
        coach_review(play, view);
    }
}

void narrate_scenery(Play *play, View *view) {
    const Scenery *scenery = &play->options.scenery;
    const Game *game = play->setup->game;
    const char *legend =
        scenery->colouring ? colouring_legend(view->arena, scenery->colouring) : "";
    if (scenery->piece &&
        !picture_of_piece(view->arena, play->setup, &play->trail.board, scenery->piece, false))
        view_say(view, TONE_QUIET,
                 "These numbers are too large for a grid. It will show once they are smaller.");
    else if (scenery->piece)
        view_say(view, TONE_QUIET,
                 "The piece is %s across and %s up. `to X Y` moves it to a square.",
                 game->counters.items[0].name, game->counters.items[1].name);
    else if (*legend)
        view_say(view, TONE_QUIET, "%s", legend);
    narrate_rows(play, play->trail.board.moves, play->trail.board.moves, view);
}

void narrate_rules(const Play *play, View *view) {
    const Game *game = play->setup->game;
    if (*game->rules)
        view_say(view, TONE_PLAIN, "%s", game->rules);
    view_lines(view, TONE_QUIET, "%s", game_describe(view->arena, game));
}

void narrate_help(const Play *play, View *view) {
    static const char *const WORDS[][2] = {
        {"moves", "list the moves that you can make"},
        {"hint", "suggest a move"},
        {"undo, redo", "take a move back, or make it again"},
        {"restart", "go back to the start"},
        {"watch TERM", "show a quantity after every move"},
        {"board", "show the game so far"},
        {"rules", "show the rules"},
        {"quit", "leave"},
    };
    TableView table = {0};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        table_add_row(view->arena, &table, 2, WORDS[i]);
    const Game *game = play->setup->game;
    if (game_has_places(game)) {
        table_add_row(view->arena, &table, 2,
                      (const char *[]){game->plan.rows ? "colour a1 b2 red" : "colour 1 3 red",
                                       "colour places, and count each colour"});
        table_add_row(view->arena, &table, 2,
                      (const char *[]){"colour FORMULA",
                                       game->plan.rows ? "colour by the row r and the column c"
                                                       : "colour by the place i"});
    } else if (match_piece(play)) {
        table_add_row(view->arena, &table, 2,
                      (const char *[]){"to X Y", "move the piece to that square"});
    } else if (!game_has_entries(game) && game->counters.count == 2 && !play->options.keep_secret) {
        table_add_row(view->arena, &table, 2,
                      (const char *[]){"grid", "draw the two numbers as a piece on a grid"});
    }
    view_say(view, TONE_PLAIN, "%s You can also type:", how_to_move(view->arena, play));
    view_table(view, table);
}

void narrate_moves(const Play *play, View *view) {
    Arena *arena = view->arena;
    MoveList moves;
    Error error;
    LegalStatus status =
        legal_list(arena, play->setup, &play->trail.board, MOST_MOVES_LISTED, &moves, &error);
    StringList texts = {0};
    for (size_t i = 0; i < moves.count; i++)
        LIST_PUSH(arena, &texts, arena_format(arena, "`%s`", move_text(arena, &moves.items[i])));
    if (status == LEGAL_FAULT || (status == LEGAL_TOO_MANY && moves.count == 0))
        view_error(view, &error);
    else if (moves.count == 0)
        view_say(view, TONE_PLAIN, "There is no move to make.");
    else if (status == LEGAL_DONE)
        view_say(view, TONE_PLAIN, "You can play %s.", text_series(arena, &texts, "or"));
    else
        view_say(view, TONE_PLAIN, "You can play %s, and there %s more.",
                 text_join(arena, &texts, ", "), status == LEGAL_STOPPED ? "are" : "may be");
}

#include "game/play/play.h"

#include <ctype.h>

#include "base/text.h"
#include "base/unicode.h"
#include "game/play/match.h"
#include "game/rules/legal.h"

enum {
    REPEATS_FOR_DRAW = 3,
    MOVES_REMEMBERED = 1000, // in looking for repeats
    MOST_ROWS = 20,          // of a game so far
    MOST_CELLS = 1000000,    // in those rows together
    MOST_COMPLETIONS = 200,
};

const char *const AGAINST_NAMES[4] = {"perfect", "sly", "random", "human"};

bool match_has_computer(const Play *play) {
    return !game_is_puzzle(play->setup->game) && play->options.against != AGAINST_HUMAN;
}

bool match_is_users_turn(const Play *play, size_t moves_made) {
    return !match_has_computer(play) || (int)(moves_made % 2) == play->options.player;
}

static uint64_t mixed(uint64_t so_far, uint64_t more) {
    return random_next(&(Random){random_next(&(Random){so_far}) ^ more});
}

Random match_random(const Play *play) {
    return (Random){mixed(play->options.seed, play->trail.board.moves)};
}

static uint64_t fingerprint(const Board *board) {
    uint64_t print = board->count;
    for (size_t i = 0; i < board->count; i++) {
        print = mixed(print, (uint64_t)mpz_sgn(board->values[i]));
        for (size_t limb = 0; limb < mpz_size(board->values[i]); limb++)
            print = mixed(print, mpz_getlimbn(board->values[i], (mp_size_t)limb));
    }
    return print;
}

// With the same player to move.
static bool keeps_coming_back(const Play *play) {
    size_t now = play->trail.board.moves;
    size_t times = 0;
    for (size_t back = 0; back <= now && back <= MOVES_REMEMBERED; back += 2)
        times += play->fingerprints.items[now - back] == play->fingerprints.items[now];
    return times >= REPEATS_FOR_DRAW;
}

static PlayState judge_board(Play *play, Error *error) {
    const Board *board = &play->trail.board;
    bool is_puzzle = game_is_puzzle(play->setup->game);
    bool reached = false;
    bool can_move = false;
    play->winner = NOBODY;
    play->repeated = !is_puzzle && keeps_coming_back(play);
    if (!board_at_goal(play->setup, board, &reached, error))
        return PLAY_BROKEN;
    if (reached || play->repeated)
        return reached ? PLAY_SOLVED : PLAY_DRAWN;
    if (!legal_any(play->setup, board, &can_move, error))
        return PLAY_BROKEN;
    if (can_move || is_puzzle)
        return can_move ? PLAY_GOING : PLAY_STUCK;
    if (!board_winner(play->setup, board, &play->winner, error))
        return PLAY_BROKEN;
    return play->winner == NOBODY ? PLAY_DRAWN : PLAY_WON;
}

static void break_down(Play *play, const Error *error, View *view) {
    play->state = PLAY_BROKEN;
    play->gave_up = legal_gave_up(error);
    view_error(view, error);
}

// Looks at the board that has just been shown, and tells the result if that ends the game.
static void take_stock(Play *play, View *view) {
    Error error;
    play->state = judge_board(play, &error);
    if (play->state == PLAY_BROKEN) {
        break_down(play, &error, view);
    } else if (play->state != PLAY_GOING) {
        view_gap(view);
        narrate_result(play, view);
        coach_review(play, view);
    }
}

static void make_move(Play *play, const Move *move, View *view) {
    Error error;
    if (!trail_follow(&play->trail, move, &error)) {
        break_down(play, &error, view);
        return;
    }
    play->fingerprints.count = play->trail.board.moves;
    LIST_PUSH(play->arena, &play->fingerprints, fingerprint(&play->trail.board));
    narrate_rows(play, play->trail.board.moves, view);
    take_stock(play, view);
}

static bool repeat_reply(Play *play, View *view) {
    Replies *replies = play->options.replies;
    Move move;
    if (!replies || replies->made == replies->moves.count ||
        !move_read(view->arena, play->setup, &play->trail.board,
                   replies->moves.items[replies->made], &move, &(Error){0}))
        return false;
    replies->made++;
    make_move(play, &move, view);
    return true;
}

static void note_reply(Replies *replies, const Move *move) {
    if (!replies)
        return;
    replies->moves.count = replies->made++;
    LIST_PUSH(replies->arena, &replies->moves, move_text(replies->arena, move));
}

static void let_computer_move(Play *play, View *view) {
    const Board *board = &play->trail.board;
    if (play->state != PLAY_GOING || match_is_users_turn(play, board->moves) ||
        repeat_reply(play, view))
        return;
    Random random = match_random(play);
    Against against = play->options.against;
    Advice advice = {0};
    Error error;
    if (against == AGAINST_RANDOM
            ? !legal_random(view->arena, play->setup, board, &random, &advice.move, &error)
            : !adviser_move(view->arena, &play->adviser, board, against == AGAINST_SLY, &random,
                            &advice, &error)) {
        break_down(play, &error, view);
        return;
    }
    narrate_grounds(play, advice.forecast, view);
    note_reply(play->options.replies, &advice.move);
    make_move(play, &advice.move, view);
}

Play *play_start(const Setup *setup, const PlayOptions *options, View *view) {
    Arena *arena = arena_new();
    Play *play = ARENA_NEW(arena, Play);
    *play = (Play){.arena = arena,
                   .setup = setup,
                   .options = *options,
                   .trail = trail_start(setup),
                   .adviser = {.setup = setup, .source = options->oracle}};
    LIST_CLONE(arena, &play->options.watch);
    for (size_t i = 0; i < options->watch.count; i++)
        play->options.watch.items[i] = expr_copy(arena, options->watch.items[i]);
    LIST_PUSH(arena, &play->fingerprints, fingerprint(&setup->start));
    narrate_opening(play, view);
    if (match_has_computer(play) && options->against != AGAINST_RANDOM && !options->keep_secret)
        narrate_grounds(play, adviser_forecast(&play->adviser, &setup->start), view);
    view_gap(view);
    narrate_rows(play, 0, view);
    take_stock(play, view);
    let_computer_move(play, view);
    return play;
}

void play_free(Play *play) {
    if (!play)
        return;
    adviser_end(&play->adviser);
    trail_end(&play->trail);
    arena_free(play->arena);
}

static PlayReply answer(View *view, const char *text) {
    view_say(view, TONE_PLAIN, "%s", text);
    return PLAY_ANSWERED;
}

static PlayReply jump_to(Play *play, size_t moves_made, const char *remark, View *view) {
    trail_go_to(&play->trail, moves_made);
    view_say(view, TONE_QUIET, "%s", remark);
    narrate_rows(play, moves_made, view);
    take_stock(play, view);
    let_computer_move(play, view);
    return PLAY_CHANGED;
}

bool play_can_undo(const Play *play) {
    return play->trail.board.moves > (match_is_users_turn(play, 0) ? 0 : 1);
}

bool play_can_redo(const Play *play) {
    return play->trail.board.moves < play->trail.moves.count;
}

static PlayReply undo(Play *play, View *view) {
    if (!play_can_undo(play))
        return answer(view, "You have no move to take back.");
    size_t target = play->trail.board.moves - 1;
    return jump_to(play, target - !match_is_users_turn(play, target),
                   "Taken back. The game is here again:", view);
}

static PlayReply redo(Play *play, View *view) {
    if (!play_can_redo(play))
        return answer(view, "There is no move to make again.");
    size_t target = play->trail.board.moves + 1;
    bool with_reply = !match_is_users_turn(play, target) && target < play->trail.moves.count;
    return jump_to(play, target + with_reply, "Made again. The game is here now:", view);
}

static PlayReply restart(Play *play, View *view) {
    if (!play_can_undo(play))
        return answer(view, "You are at the start already.");
    return jump_to(play, !match_is_users_turn(play, 0), "From the start:", view);
}

static void show_recent_rows(Play *play, View *view) {
    size_t made = play->trail.board.moves;
    size_t rows = 1 + MOST_CELLS / (play->trail.board.count + 1);
    rows = rows < MOST_ROWS ? rows : MOST_ROWS;
    if (made >= rows)
        view_say(view, TONE_QUIET, "The last %zu of %zu moves:", rows, made);
    narrate_rows(play, made >= rows ? made - rows + 1 : 0, view);
}

void play_show(const Play *play, View *view) {
    // Drawing walks along the trail, so it is given one of its own.
    Play walker = *play;
    walker.trail = trail_branch(&play->trail);
    show_recent_rows(&walker, view);
    trail_end(&walker.trail);
}

static PlayReply show_board(Play *play, View *view) {
    show_recent_rows(play, view);
    return PLAY_ANSWERED;
}

static PlayReply show_rules(Play *play, View *view) {
    narrate_rules(play, view);
    return PLAY_ANSWERED;
}

static PlayReply show_help(Play *play, View *view) {
    narrate_help(play, view);
    return PLAY_ANSWERED;
}

static PlayReply show_moves(Play *play, View *view) {
    narrate_moves(play, view);
    return PLAY_ANSWERED;
}

static PlayReply say_over(View *view) {
    return answer(view, "This game is over. `undo` takes a move back, and `restart` begins again.");
}

static PlayReply give_hint(Play *play, View *view) {
    if (play->state != PLAY_GOING)
        return say_over(view);
    coach_hint(play, view);
    return PLAY_ANSWERED;
}

static PlayReply cannot_skip(Play *play, View *view) {
    (void)play;
    return answer(view, "A turn cannot be skipped. `hint` suggests a move, and `quit` leaves.");
}

static PlayReply leave(Play *play, View *view) {
    (void)play;
    (void)view;
    return PLAY_QUIT;
}

static const struct {
    const char *word;
    PlayReply (*act)(Play *play, View *view);
    bool offered; // by Tab; the others are other words for the same things
} CONTROLS[] = {
    {"undo", undo, true},         {"redo", redo, true},        {"restart", restart, true},
    {"hint", give_hint, true},    {"moves", show_moves, true}, {"board", show_board, true},
    {"rules", show_rules, true},  {"help", show_help, true},   {"quit", leave, true},
    {"back", undo, false},        {"idk", give_hint, false},   {"recap", show_board, false},
    {"?", show_help, false},      {"exit", leave, false},      {"skip", cannot_skip, false},
    {"pass", cannot_skip, false}, {"goal", show_rules, false},
};

static PlayReply watch_more(Play *play, const char *text, View *view) {
    Error error;
    if (!play_read_watch(play->arena, play->setup->game, text, &play->options.watch, &error)) {
        view_error(view, &error);
        return PLAY_ANSWERED;
    }
    show_recent_rows(play, view);
    return PLAY_CHANGED;
}

// A line that is no move may be a question about the board, or a slip for a control word.
static bool answer_other_line(const Play *play, const char *line, View *view) {
    Scope scope = game_board_scope(view->arena, play->setup->game);
    const char *words[COUNT_OF(CONTROLS)];
    for (size_t i = 0; i < COUNT_OF(CONTROLS); i++)
        words[i] = CONTROLS[i].offered ? CONTROLS[i].word : "watch";
    if (!isalpha((unsigned char)*line) || game_rule(play->setup->game, line))
        return false;
    Reading reading;
    if (parse_expr(view->arena, line, &scope, WANT_EITHER, &reading, NULL))
        return play_work_out(play->setup, &play->trail.board, reading.expr, view, NULL);
    const char *nearest =
        same_ignoring_case(line, "move") ? NULL : nearest_word(line, words, COUNT_OF(words));
    if (nearest)
        view_say(view, TONE_PLAIN,
                 "That is not a move. Did you mean `%s`? `moves` lists your choices.", nearest);
    return nearest != NULL;
}

static PlayReply take_move(Play *play, const char *line, View *view) {
    Move move;
    Error error;
    bool going = play->state == PLAY_GOING;
    if (going && move_read(view->arena, play->setup, &play->trail.board, line, &move, &error)) {
        make_move(play, &move, view);
        let_computer_move(play, view);
        return PLAY_CHANGED;
    }
    if (answer_other_line(play, line, view))
        return PLAY_ANSWERED;
    if (!going)
        return say_over(view);
    view_say(view, TONE_BAD, "%s%s%s", error.cause, *error.fix ? " " : "", error.fix);
    return PLAY_ANSWERED;
}

PlayReply play_take(Play *play, const char *line, View *view) {
    line = text_trim(view->arena, unicode_straighten(view->arena, line));
    if (!*line)
        return answer(view, "Type a move, or `help`.");
    if (game_rule(play->setup->game, line))
        return take_move(play, line, view);
    for (size_t i = 0; i < COUNT_OF(CONTROLS); i++)
        if (same_ignoring_case(line, CONTROLS[i].word))
            return CONTROLS[i].act(play, view);
    const char *watched = after_words(line, "watch");
    return watched ? watch_more(play, watched, view) : take_move(play, line, view);
}

const char *play_prompt(const Play *play, Arena *arena) {
    const char *mover = play->setup->game->players[board_turn(&play->trail.board)];
    return arena_format(arena, "%s> ", mover ? mover : "move");
}

void play_complete(const Play *play, Arena *arena, StringList *lines) {
    MoveList moves = {0};
    if (play->state == PLAY_GOING)
        legal_list(arena, play->setup, &play->trail.board, MOST_COMPLETIONS, &moves, NULL);
    for (size_t i = 0; i < moves.count; i++)
        LIST_PUSH(arena, lines, move_text(arena, &moves.items[i]));
    for (size_t i = 0; i < COUNT_OF(CONTROLS); i++)
        if (CONTROLS[i].offered)
            LIST_PUSH(arena, lines, CONTROLS[i].word);
    LIST_PUSH(arena, lines, "watch");
}

PlayState play_state(const Play *play) {
    return play->state;
}

int play_winner(const Play *play) {
    return play->state == PLAY_WON ? play->winner : NOBODY;
}

bool play_gave_up(const Play *play) {
    return play->state == PLAY_BROKEN && play->gave_up;
}

bool play_succeeded(const Play *play) {
    if (play->state == PLAY_WON)
        return !match_has_computer(play) || play->winner == play->options.player;
    return play->state == PLAY_SOLVED || (play->state == PLAY_STUCK && !play->setup->game->goal);
}

const Board *play_board(const Play *play) {
    return &play->trail.board;
}

MoveList play_moves(const Play *play) {
    size_t made = play->trail.board.moves;
    return (MoveList){play->trail.moves.items, made, made};
}

ExprList play_watched(const Play *play) {
    return play->options.watch;
}

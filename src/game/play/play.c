#include "game/play/play.h"

#include "base/text.h"
#include "game/play/match.h"
#include "game/rules/legal.h"

enum {
    REPEATS_FOR_DRAW = 3,
    MOVES_REMEMBERED = 1000, // in looking for repeats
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

static PlayState judge_board(Play *play) {
    const Board *board = &play->trail.board;
    bool is_puzzle = game_is_puzzle(play->setup->game);
    bool reached = false;
    play->winner = NOBODY;
    play->gave_up = false;
    play->repeated = !is_puzzle && keeps_coming_back(play);
    if (!board_at_goal(play->setup, board, &reached, &play->fault))
        return PLAY_BROKEN;
    if (reached || play->repeated)
        return reached ? PLAY_SOLVED : PLAY_DRAWN;
    Arena *scratch = arena_new();
    Move move;
    LegalStatus status = legal_draw(scratch, play->setup, board, NULL, &move, NULL, &play->fault);
    arena_free(scratch);
    play->gave_up = status == LEGAL_TOO_MANY;
    if (status != LEGAL_DONE)
        return PLAY_BROKEN;
    if (move.rule || is_puzzle)
        return move.rule ? PLAY_GOING : PLAY_STUCK;
    if (!board_winner(play->setup, board, &play->winner, &play->fault))
        return PLAY_BROKEN;
    return play->winner == NOBODY ? PLAY_DRAWN : PLAY_WON;
}

// False if a rule has no meaning, so that the move could not be made.
static bool make_move(Play *play, const Move *move) {
    if (!trail_follow(&play->trail, move, &play->fault)) {
        play->state = PLAY_BROKEN;
        return false;
    }
    play->fingerprints.count = play->trail.board.moves;
    LIST_PUSH(play->arena, &play->fingerprints, fingerprint(&play->trail.board));
    play->state = judge_board(play);
    return true;
}

static bool recall_reply(Arena *arena, const Play *play, Move *move) {
    Replies *replies = play->options.replies;
    if (!replies || replies->made == replies->moves.count ||
        !move_read(arena, play->setup, &play->trail.board, replies->moves.items[replies->made],
                   move, &(Error){0}))
        return false;
    replies->made++;
    return true;
}

static void note_reply(Replies *replies, const Move *move) {
    if (!replies)
        return;
    replies->moves.count = replies->made++;
    LIST_PUSH(replies->arena, &replies->moves, move_text(replies->arena, move));
}

static bool choose_reply(Arena *arena, Play *play, Advice *advice) {
    const Board *board = &play->trail.board;
    Random random = match_random(play);
    Against against = play->options.against;
    if (against == AGAINST_RANDOM
            ? !adviser_any_move(arena, play->setup, board, &random, advice, &play->fault)
            : !adviser_move(arena, &play->adviser, board, against == AGAINST_SLY, &random, advice,
                            &play->fault)) {
        play->state = PLAY_BROKEN;
        play->gave_up = advice->gave_up;
        return false;
    }
    note_reply(play->options.replies, &advice->move);
    return true;
}

// Lets the computer move, if the turn is its own.
static Upshot go_on(Play *play) {
    Upshot upshot = {.arrived = true, .arrival = play->trail.board.moves};
    if (play->state != PLAY_GOING || match_is_users_turn(play, upshot.arrival))
        return upshot;
    Arena *scratch = arena_new();
    Advice advice = {0};
    bool recalled = recall_reply(scratch, play, &advice.move);
    upshot.advised = !recalled && choose_reply(scratch, play, &advice);
    upshot.forecast = advice.forecast;
    upshot.replied = (recalled || upshot.advised) && make_move(play, &advice.move);
    arena_free(scratch);
    return upshot;
}

Upshot match_move(Play *play, const Move *move) {
    return make_move(play, move) ? go_on(play) : (Upshot){0};
}

Upshot match_jump(Play *play, size_t moves_made) {
    trail_go_to(&play->trail, moves_made);
    play->state = judge_board(play);
    return go_on(play);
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
    narrate_upshot(play, match_jump(play, 0), view);
    return play;
}

void play_free(Play *play) {
    if (!play)
        return;
    adviser_end(&play->adviser);
    trail_end(&play->trail);
    arena_free(play->arena);
}

bool play_can_undo(const Play *play) {
    return play->trail.board.moves > (match_is_users_turn(play, 0) ? 0 : 1);
}

bool play_can_redo(const Play *play) {
    return play->trail.board.moves < play->trail.moves.count;
}

const char *play_prompt(const Play *play, Arena *arena) {
    const char *mover = play->setup->game->players[board_turn(&play->trail.board)];
    return arena_format(arena, "%s> ", mover ? mover : "move");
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

Scenery play_scenery(const Play *play) {
    return play->options.scenery;
}

const ValueLook *match_piece(const Play *play) {
    return play->options.scenery.piece ? play->options.scenery.piece
                                       : play->setup->game->look.piece;
}

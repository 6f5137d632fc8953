// How a game stands, for a front end on which moves are made by touching cells.
#include "base/text.h"
#include "game/play/match.h"
#include "game/rules/legal.h"
#include "game/rules/picture.h"

// Whether each picked cell is one of the move's. Two equal handles are two cells.
static bool touches_picked(StringList handles, const StringList *picked) {
    for (size_t i = 0; i < picked->count; i++) {
        size_t at = 0;
        while (at < handles.count && !same_text(handles.items[at], picked->items[i]))
            at++;
        if (at == handles.count)
            return false;
        handles.items[at] = NULL;
    }
    return true;
}

// A piece on a grid is moved by touching where it goes.
static StringList handles_of(Arena *arena, const Play *play, const Move *move) {
    StringList handles = move_handles(arena, play->setup, &play->trail.board, move);
    Board after;
    if (match_piece(play) && move_apply(arena, play->setup, &play->trail.board, move, &after, NULL))
        LIST_PUSH(arena, &handles, picture_piece_square(arena, &after));
    return handles;
}

typedef struct {
    Arena *scratch;
    const Play *play;
    const StringList *picked;
} Picking;

static bool is_picked(void *context, const Move *move) {
    const Picking *picking = context;
    arena_clear(picking->scratch);
    return touches_picked(handles_of(picking->scratch, picking->play, move), picking->picked);
}

// On a board with too many moves to go through, the picked cells may still spell one out.
static void add_spelt_moves(Arena *arena, const Play *play, const StringList *picked,
                            MoveList *moves) {
    const Game *game = play->setup->game;
    for (size_t i = 0; i < game->moves.count; i++) {
        const char *name = game->moves.count > 1 ? game->moves.items[i].name : "";
        const char *line = arena_format(arena, "%s %s", name, text_join(arena, picked, " "));
        Move move;
        if (move_read(arena, play->setup, &play->trail.board, line, &move, NULL))
            LIST_PUSH(arena, moves, move);
    }
}

static void offer_moves(const Play *play, const Offer *offer, BoardOffer *board) {
    Arena *arena = offer->arena;
    const Setup *setup = play->setup;
    Picking picking = {arena_new(), play, &offer->picked};
    MoveList moves;
    board->has_more_moves = legal_list_some(arena, setup, &play->trail.board, MOST_OFFERED_MOVES,
                                            is_picked, &picking, &moves, NULL) != LEGAL_DONE;
    arena_free(picking.scratch);
    if (board->has_more_moves && moves.count == 0 && offer->picked.count > 0)
        add_spelt_moves(arena, play, &offer->picked, &moves);
    for (size_t i = 0; i < moves.count; i++)
        LIST_PUSH(
            arena, &board->moves,
            (OfferedMove){.line = move_text(arena, &moves.items[i]),
                          .rule = setup->game->moves.count > 1 ? moves.items[i].rule->name : NULL,
                          .handles = handles_of(arena, play, &moves.items[i])});
}

void play_offer(const Play *play, Offer *offer) {
    Arena *arena = offer->arena;
    BoardOffer *board = ARENA_NEW(arena, BoardOffer);
    board->now = narrate_present_row(arena, play);
    offer->board = board;
    if (play->state == PLAY_GOING) {
        board->mover = play->setup->game->players[board_turn(&play->trail.board)];
        offer_moves(play, offer, board);
        const bool has_places =
            game_has_places(play->setup->game) && board->now.rows.items[0].picture;
        for (size_t tint = 1; has_places && tint <= MOST_TINTS; tint++)
            LIST_PUSH(arena, &board->paints, TINTS[tint].name);
        strings_add_once(arena, &offer->controls, "hint");
    }
    if (play_can_undo(play)) {
        strings_add_once(arena, &offer->controls, "undo");
        strings_add_once(arena, &offer->controls, "restart");
    }
    if (play_can_redo(play))
        strings_add_once(arena, &offer->controls, "redo");
    strings_add_once(arena, &offer->controls, "rules");
}

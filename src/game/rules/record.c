#include "game/rules/record.h"

#include <string.h>

#include "game/rules/kind.h"
#include "game/rules/picture.h"
#include "logic/values/print.h"

bool record_read(Arena *arena, const Setup *setup, const StringList *typed, MoveList *moves,
                 Board *board, Error *error) {
    Trail trail = trail_start(setup);
    bool read = true;
    for (size_t i = 0; i < typed->count && read; i++) {
        Move move;
        read = move_read(arena, setup, &trail.board, typed->items[i], &move, error) &&
               trail_follow(&trail, &move, error);
        if (read)
            LIST_PUSH(arena, moves, move);
    }
    *board = board_copy(arena, &trail.board);
    trail_end(&trail);
    return read;
}

static void add_counter_cells(Arena *arena, const Game *game, const Board *before,
                              const Board *board, PlayRow *row) {
    for (size_t i = 0; i < game->counters.count; i++) {
        bool changed = before && mpz_cmp(before->values[i], board->values[i]) != 0;
        LIST_PUSH(arena, &row->cells,
                  (BoardCell){.name = game->counters.items[i].name,
                              .value = arena_decimal(arena, board->values[i]),
                              .mark = changed ? MARK_NEW : MARK_NONE});
    }
}

static WatchCell watch_claim(const Expr *claim, const Scene *before, const Scene *now) {
    bool held = false;
    bool holds = false;
    if (eval_claim(claim, now, &holds, NULL) != EVAL_OK)
        return (WatchCell){.value = "?"};
    bool compared = before && eval_claim(claim, before, &held, NULL) == EVAL_OK;
    return (WatchCell){.value = holds ? "yes" : "no",
                       .change = !compared       ? NULL
                                 : held == holds ? "same"
                                                 : "changed"};
}

// 4 mod 3 is odd, but to say so beside a board of 4 would only mislead.
static bool parity_misleads(const Expr *term) {
    return term->kind == EXPR_MOD && term->arg[1]->kind == EXPR_NUMBER &&
           mpz_odd_p(term->arg[1]->number);
}

static WatchCell watch_term(Arena *arena, const Expr *term, const Scene *before, const Scene *now) {
    WatchCell cell = {.value = "?"};
    mpq_t value, change;
    mpq_inits(value, change, NULL);
    if (eval_term(term, now, value, NULL) == EVAL_OK) {
        cell.value = print_value(arena, value);
        if (mpz_cmp_ui(mpq_denref(value), 1) == 0 && !parity_misleads(term))
            cell.parity = mpz_odd_p(mpq_numref(value)) ? PARITY_ODD : PARITY_EVEN;
        if (before && eval_term(term, before, change, NULL) == EVAL_OK) {
            mpq_sub(change, value, change);
            int sign = mpq_sgn(change);
            mpq_abs(change, change);
            cell.change = sign == 0 ? "same"
                                    : arena_format(arena, "%s %s", sign > 0 ? "up" : "down",
                                                   print_value(arena, change));
        }
    }
    mpq_clears(value, change, NULL);
    return cell;
}

PlayRow record_row(Arena *arena, const Setup *setup, const ExprList *watch, const Board *before,
                   const Move *move, const Board *board) {
    const Game *game = setup->game;
    PlayRow row = {.number = board->moves};
    Effect effect = {0};
    if (move) {
        row.mover = game->players[board_turn(before)];
        row.move = move_text(arena, move);
        move_effect(arena, setup, before, move, &effect, NULL);
    }
    Board entries = board_without_counters(game, board);
    game->kind->draw(arena, setup, &entries, &effect.entries, &row);
    add_counter_cells(arena, game, before, board, &row);
    if (game->look.piece)
        row.picture = picture_of_piece(arena, setup, board, game->look.piece, move != NULL);

    const Scene *earlier = before ? board_scene(arena, setup, before, NULL) : NULL;
    const Scene *now = board_scene(arena, setup, board, NULL);
    for (size_t i = 0; watch && i < watch->count; i++) {
        const Expr *watched = watch->items[i];
        LIST_PUSH(arena, &row.watched,
                  expr_is_claim(watched) ? watch_claim(watched, earlier, now)
                                         : watch_term(arena, watched, earlier, now));
    }
    return row;
}

StringList record_headings(Arena *arena, const ExprList *watch) {
    StringList headings = {0};
    for (size_t i = 0; watch && i < watch->count; i++)
        LIST_PUSH(arena, &headings, print_expr(arena, watch->items[i]));
    return headings;
}

// A view with no rows yet, which lines up with the other views of this game.
static PlayView record_empty_view(Arena *arena, const Setup *setup, const ExprList *watch) {
    PlayRow start = record_row(arena, setup, watch, NULL, NULL, &setup->start);
    for (size_t i = 0; i < setup->game->moves.count; i++) {
        const char *name = setup->game->moves.items[i].name;
        if (name && (!start.longest_move || strlen(name) > strlen(start.longest_move)))
            start.longest_move = arena_string(arena, name);
    }
    return (PlayView){.watch_names = record_headings(arena, watch),
                      .start = arena_copy(arena, &start, 1, sizeof start)};
}

static WatchCell watch_change(Arena *arena, mpz_srcptr earlier, mpz_srcptr now) {
    const Binding then = {"n", earlier, NULL}, here = {"n", now, NULL};
    return watch_term(arena, expr_name(arena, "n"), earlier ? &(Scene){.names = &then} : NULL,
                      &(Scene){.names = &here});
}

static void add_colours(Arena *arena, const Setup *setup, const Colouring *colouring,
                        const Board *before, const Board *board, PlayRow *row) {
    mpz_srcptr earlier[MOST_TINTS + 1] = {0}, now[MOST_TINTS + 1];
    if (before)
        colouring_count(arena, setup, colouring, before, earlier);
    colouring_count(arena, setup, colouring, board, now);
    for (size_t tint = TINT_LIGHT; tint <= MOST_TINTS; tint++)
        if (now[tint])
            LIST_PUSH(arena, &row->watched, watch_change(arena, earlier[tint], now[tint]));
    const BoardPicture *picture = row->picture;
    for (size_t i = 0; picture && i < picture->rows * picture->columns; i++)
        if (picture->cells[i].name)
            picture->cells[i].tint =
                colouring_tint(setup, colouring,
                               (Square){setup->geometry->rows ? i / picture->columns + 1 : 0,
                                        i % picture->columns + 1});
}

// The trail has just made a move, or is at its start.
static PlayRow trail_row(Arena *arena, const Trail *trail, const ExprList *watch, Scenery scenery) {
    size_t made = trail->board.moves;
    const Board *before = made ? &trail->before : NULL;
    PlayRow row = record_row(arena, trail->setup, watch, before,
                             made ? &trail->moves.items[made - 1] : NULL, &trail->board);
    if (scenery.piece)
        row.picture = picture_of_piece(arena, trail->setup, &trail->board, scenery.piece, made > 0);
    if (row.picture)
        picture_join_tiles(row.picture, &trail->moves, made);
    if (scenery.colouring)
        add_colours(arena, trail->setup, scenery.colouring, before, &trail->board, &row);
    return row;
}

PlayView record_trail_view(Arena *arena, Trail *trail, const ExprList *watch, Scenery scenery,
                           size_t first, size_t last) {
    const Setup *setup = trail->setup;
    size_t made = trail->board.moves;
    PlayView view = record_empty_view(arena, setup, watch);
    mpz_srcptr totals[MOST_TINTS + 1] = {0};
    if (scenery.colouring)
        colouring_count(arena, setup, scenery.colouring, &setup->start, totals);
    for (size_t tint = TINT_LIGHT; tint <= MOST_TINTS; tint++)
        if (totals[tint])
            LIST_PUSH(arena, &view.watch_names, colouring_count_name(arena, setup->game, tint));
    for (size_t row = first; row <= last; row++) {
        trail_go_to(trail, row > 0 ? row - 1 : 0);
        trail_go_to(trail, row);
        bool is_plain_start = row == 0 && !scenery.colouring && !scenery.piece;
        LIST_PUSH(arena, &view.rows,
                  is_plain_start ? *view.start : trail_row(arena, trail, watch, scenery));
    }
    trail_go_to(trail, made);
    return view;
}

PlayView record_dressed_view(Arena *arena, const Setup *setup, const ExprList *watch,
                             Scenery scenery, const MoveList *moves, size_t first_row) {
    Trail trail = trail_start(setup);
    size_t made = 0;
    while (moves && made < moves->count && trail_follow(&trail, &moves->items[made], NULL))
        made++;
    PlayView view = record_trail_view(arena, &trail, watch, scenery, first_row, made);
    trail_end(&trail);
    return view;
}

PlayView record_view(Arena *arena, const Setup *setup, const ExprList *watch, const MoveList *moves,
                     size_t first_row) {
    return record_dressed_view(arena, setup, watch, (Scenery){0}, moves, first_row);
}

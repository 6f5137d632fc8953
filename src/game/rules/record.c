#include "game/rules/record.h"

#include <string.h>

#include "game/rules/kind.h"
#include "game/rules/trail.h"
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
    game->kind->draw(arena, setup, &entries, move, &effect.entries, &row);
    add_counter_cells(arena, game, before, board, &row);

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

PlayView record_empty_view(Arena *arena, const Setup *setup, const ExprList *watch) {
    PlayRow start = record_row(arena, setup, watch, NULL, NULL, &setup->start);
    for (size_t i = 0; i < setup->game->moves.count; i++) {
        const char *name = setup->game->moves.items[i].name;
        if (name && (!start.longest_move || strlen(name) > strlen(start.longest_move)))
            start.longest_move = arena_string(arena, name);
    }
    return (PlayView){.watch_names = record_headings(arena, watch),
                      .start = arena_copy(arena, &start, 1, sizeof start)};
}

PlayView record_view(Arena *arena, const Setup *setup, const ExprList *watch, const MoveList *moves,
                     size_t first_row) {
    PlayView view = record_empty_view(arena, setup, watch);
    if (first_row == 0)
        LIST_PUSH(arena, &view.rows, *view.start);
    Trail trail = trail_start(setup);
    for (size_t i = 0; moves && i < moves->count && trail_follow(&trail, &moves->items[i], NULL);
         i++)
        if (i + 1 >= first_row)
            LIST_PUSH(
                arena, &view.rows,
                record_row(arena, setup, watch, &trail.before, &moves->items[i], &trail.board));
    trail_end(&trail);
    return view;
}

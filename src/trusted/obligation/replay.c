// A play from one start, made again by the game's own rules.
#include "base/text.h"
#include "game/rules/legal.h"
#include "trusted/obligation/brief.h"

const Setup *proposition_only_start(Arena *arena, const Proposition *theorem) {
    const Game *game = theorem->game;
    const Binding *params = NULL;
    ExprList parts = {0};
    if (theorem->given)
        expr_split(arena, theorem->given, EXPR_AND, &parts);
    for (size_t i = 0; i < game->params.count; i++) {
        const Param *param = &game->params.items[i];
        mpz_srcptr value =
            param->min && param->max && mpz_cmp(param->min, param->max) == 0 ? param->min : NULL;
        for (size_t j = 0; j < parts.count; j++)
            if (is_setting(parts.items[j]) && same_text(parts.items[j]->arg[0]->name, param->name))
                value = parts.items[j]->arg[1]->number;
        if (!value)
            return NULL;
        params = binding_add(arena, params, param->name, value);
    }
    return theorem->any_board ? NULL : setup_from_values(arena, game, params, NULL, NULL);
}

typedef struct {
    const Setup *setup;
    const Board *from;
    const Board *to;
} Link;

static bool leads_elsewhere(void *context, const Move *move) {
    const Link *link = context;
    Arena *scratch = arena_new();
    Board after;
    const bool arrives = move_apply(scratch, link->setup, link->from, move, &after, NULL) &&
                         board_compare(&after, link->to) == 0;
    arena_free(scratch);
    return !arrives;
}

bool enter_replay(Arena *arena, const Heading *heading, Ledger *ledger) {
    const Setup *setup = proposition_only_start(arena, ledger->theorem);
    if (!setup)
        return false;
    Board board = ledger->replayed ? *ledger->replayed : setup->start;
    for (size_t i = 0; i < heading->boards.count; i++) {
        Link link = {setup, &board, &heading->boards.items[i]};
        if (legal_visit(setup, &board, LEGAL_USUAL_BUDGET, leads_elsewhere, &link, NULL) !=
            LEGAL_STOPPED)
            return false;
        board = (Board){link.to->values, link.to->count, board.moves + 1, setup->geometry};
    }
    ledger->replayed = arena_copy(arena, &board, 1, sizeof board);
    if (eval_holds(ledger->theorem->claim, board_scene(arena, setup, &board, NULL)))
        ledger->reaches = expr_leaf(arena, EXPR_FALSE);
    return true;
}

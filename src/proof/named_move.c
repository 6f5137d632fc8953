#include "proof/named_move.h"

#include "game/rules/legal.h"
#include "trusted/obligation/rules.h"

static const Binding *with_size(Arena *arena, const Binding *rest, const char *name, size_t value) {
    return name ? binding_add(arena, rest, name, arena_int(arena, (int64_t)value)) : rest;
}

const Binding *move_bindings(Arena *arena, const Game *game, const Move *move,
                             const Binding *rest) {
    const MoveRule *rule = move->rule;
    const Placement *placement = move->placement;
    for (size_t i = 0; i < rule->names.count; i++)
        if (move->values[i])
            rest = binding_add(arena, rest, rule->names.items[i], move->values[i]);
    if (!placement)
        return rest;
    const MoveNames names = rules_move_names(arena, game, rule);
    for (size_t i = 0; i < MOST_STRETCHES; i++)
        rest = with_size(arena, rest, names.lengths[i], placement->lengths[i]);
    rest = with_size(arena, rest, names.top, placement->corner.row);
    rest = with_size(arena, rest, names.left, placement->corner.column);
    return with_size(arena, rest, names.way, (size_t)(placement->shape - rule->shapes.items) + 1);
}

typedef struct {
    Arena *arena;
    const Game *game;
    const MoveWanted *wanted;
    Move *move;
} MoveHunt;

static bool is_another(void *context, const Move *move) {
    const MoveHunt *hunt = context;
    const MoveWanted *wanted = hunt->wanted;
    if (move->rule != wanted->rule)
        return true;
    Arena *scratch = arena_new();
    const StringList names = rules_move_names(scratch, hunt->game, move->rule).all;
    const Binding *own = move_bindings(scratch, hunt->game, move, wanted->scene->names);
    Scene scene = *wanted->scene;
    scene.names = wanted->names_apart ? scene.names : own;
    bool fits = eval_holds(wanted->when, &scene);
    for (size_t i = 0; i < names.count && fits; i++)
        fits = !wanted->values.items[i] ||
               eval_holds(expr_binary(scratch, EXPR_EQUAL, wanted->values.items[i],
                                      expr_integer(scratch, binding_find(own, names.items[i]))),
                          &scene);
    arena_free(scratch);
    if (fits)
        *hunt->move = move_copy(hunt->arena, move);
    return !fits;
}

bool move_find(Arena *arena, const Setup *setup, const Board *board, const MoveWanted *wanted,
               Move *move) {
    MoveHunt hunt = {arena, setup->game, wanted, move};
    return legal_visit(setup, board, LEGAL_USUAL_BUDGET, is_another, &hunt, NULL) == LEGAL_STOPPED;
}

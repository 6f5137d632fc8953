#include "trusted/obligation/rules.h"

#include "base/text.h"
#include "trusted/obligation/flatten.h"
#include "trusted/terms/meaning.h"

const Expr *claims_both(Arena *arena, const Expr *a, const Expr *b) {
    if (a->kind == EXPR_TRUE)
        return b;
    return b->kind == EXPR_TRUE ? a : expr_binary(arena, EXPR_AND, a, b);
}

const Expr *rules_after(Arena *arena, const Game *game, const Expr *expr) {
    if (expr->kind == EXPR_INITIAL)
        return expr;
    // A variable that hides a counter keeps the prime outside it.
    const bool changes = speaks_of_entries(expr) || expr->kind == EXPR_MOVES ||
                         expr->kind == EXPR_AFTER || (expr->name && is_counter(game, expr->name));
    if (changes)
        return expr_unary(arena, EXPR_AFTER, expr);
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = rules_after(arena, game, expr->arg[i]);
    return expr_with_args(arena, expr, args);
}

void rules_add_param_bounds(Arena *arena, const Game *game, ExprList *claims) {
    for (size_t i = 0; i < game->params.count; i++) {
        const Param *param = &game->params.items[i];
        const Expr *name = expr_name(arena, param->name);
        if (param->min)
            LIST_PUSH(arena, claims,
                      expr_binary(arena, EXPR_AT_LEAST, name, expr_integer(arena, param->min)));
        if (param->max)
            LIST_PUSH(arena, claims,
                      expr_binary(arena, EXPR_AT_MOST, name, expr_integer(arena, param->max)));
    }
}

StringList rules_owned_names(Arena *arena, const Game *game, const MoveRule *rule,
                             const char *owner) {
    const StringList names = rules_move_names(arena, game, rule).all;
    StringList owned = {0};
    for (size_t i = 0; i < names.count; i++)
        LIST_PUSH(arena, &owned, arena_format(arena, "%s%s", owner, names.items[i]));
    return owned;
}

const Expr *rules_as_made(Arena *arena, const Game *game, const MoveRule *rule, const char *owner,
                          const Expr *expr) {
    if (!*owner)
        return expr;
    const StringList owned = rules_owned_names(arena, game, rule, owner);
    ExprList values = {0};
    for (size_t i = 0; i < owned.count; i++)
        LIST_PUSH(arena, &values, expr_name(arena, owned.items[i]));
    return expr_substitute_all(arena, expr, values.count,
                               rules_move_names(arena, game, rule).all.items, values.items);
}

const Expr *rules_is_turn_of(Arena *arena, int player) {
    return expr_unary(arena, player == 0 ? EXPR_EVEN : EXPR_ODD, expr_leaf(arena, EXPR_MOVES));
}

const Expr *rules_when(Arena *arena, const Game *game, const MoveRule *rule) {
    return rule->by
               ? claims_both(arena, rules_is_turn_of(arena, game_allows(game, rule, 1)), rule->when)
               : rule->when;
}

// Each entry that is taken from a bag is there as often as it is taken.
static const Expr *entries_are_there(Arena *arena, const MoveRule *rule) {
    const Expr *all = expr_leaf(arena, EXPR_TRUE), *entry = expr_name(arena, "an entry");
    for (size_t i = 0; i < rule->take.count; i++) {
        const Expr *name = expr_name(arena, rule->take.items[i]), *needed = expr_int(arena, 1);
        for (size_t j = 0; j < i; j++) {
            const Expr *same =
                expr_binary(arena, EXPR_EQUAL, expr_name(arena, rule->take.items[j]), name);
            needed = expr_binary(
                arena, EXPR_ADD, needed,
                expr_ternary(arena, EXPR_IF, same, expr_int(arena, 1), expr_int(arena, 0)));
        }
        const Expr *copies = expr_binder(arena, EXPR_BAG_COUNT, entry->name,
                                         expr_binary(arena, EXPR_EQUAL, entry, name));
        all = claims_both(arena, all, expr_binary(arena, EXPR_AT_LEAST, copies, needed));
    }
    return all;
}

static const Expr *is_way(Arena *arena, const MoveNames *names, size_t way) {
    return expr_binary(arena, EXPR_EQUAL, expr_name(arena, names->way),
                       expr_int(arena, (int64_t)way + 1));
}

const Expr *rules_can_take(Arena *arena, const Game *game, const MoveRule *rule) {
    const MoveNames names = rules_move_names(arena, game, rule);
    ExprList ways = {0}, taken;
    for (size_t i = 0; i < rule->shapes.count; i++)
        LIST_PUSH(arena, &ways,
                  claims_both(arena, is_way(arena, &names, i),
                              rules_shape_lies(arena, game, rule, i, &taken)));
    return ways.count > 0 ? expr_any_of(arena, &ways) : entries_are_there(arena, rule);
}

// Gives the names their values, and says that there are values for the others. A name that a bag's
// move takes runs over the entries.
static const Expr *for_some(Arena *arena, const MoveRule *rule, const StringList *names,
                            const ExprList *values, const Expr *taking, const Expr *claim) {
    StringList valued = {0};
    ExprList terms = {0};
    for (size_t i = 0; values && i < names->count; i++) {
        if (values->items[i]) {
            LIST_PUSH(arena, &valued, names->items[i]);
            LIST_PUSH(arena, &terms, values->items[i]);
        }
    }
    claim = claims_both(
        arena, expr_substitute_all(arena, taking, terms.count, valued.items, terms.items), claim);
    for (size_t i = names->count; i-- > 0;) {
        const char *name = names->items[i];
        if (strings_contain(&valued, name))
            continue;
        if (i < rule->take.count && rule->shapes.count == 0)
            claim =
                expr_binary(arena, EXPR_AT_LEAST, expr_binder(arena, EXPR_BAG_COUNT, name, claim),
                            expr_int(arena, 1));
        else if (expr_mentions(claim, name))
            claim = expr_binder(arena, EXPR_EXISTS, name, claim);
    }
    return claim;
}

static bool is_spoken_of(const char *name, const ExprList *values, const Expr *claim) {
    for (size_t i = 0; values && i < values->count; i++)
        if (values->items[i] && expr_mentions(values->items[i], name))
            return true;
    return expr_mentions(claim, name);
}

const Expr *rules_some_taking(Arena *arena, const Game *game, const MoveRule *rule,
                              const ExprList *values, const Expr *claim) {
    const MoveNames names = rules_move_names(arena, game, rule);
    ExprList ways = {0}, taken;
    for (size_t i = 0; i < rule->shapes.count; i++) {
        const Expr *taking = rules_shape_lies(arena, game, rule, i, &taken), *said = claim;
        // Under initial(...), a cell would be another one.
        bool plain = !expr_contains(claim, EXPR_INITIAL) && !expr_contains(claim, EXPR_AFTER);
        for (size_t j = 0; values && j < values->count; j++)
            plain = plain && !values->items[j];
        if (plain) {
            said = expr_substitute_all(arena, claim, taken.count, rule->take.items, taken.items);
            said = expr_substitute(arena, said, names.way, expr_int(arena, (int64_t)i + 1));
        } else {
            taking = claims_both(arena, is_way(arena, &names, i), taking);
            for (size_t j = 0; j < taken.count; j++)
                if (is_spoken_of(rule->take.items[j], values, claim) ||
                    (values && values->items[j]))
                    taking = claims_both(arena, taking,
                                         expr_binary(arena, EXPR_EQUAL,
                                                     expr_name(arena, rule->take.items[j]),
                                                     taken.items[j]));
        }
        LIST_PUSH(arena, &ways, for_some(arena, rule, &names.all, values, taking, said));
    }
    if (ways.count > 0)
        return expr_any_of(arena, &ways);
    const bool is_any_one = rule->take.count == 1 && !(values && values->items[0]);
    return for_some(arena, rule, &names.all, values,
                    is_any_one ? expr_leaf(arena, EXPR_TRUE) : entries_are_there(arena, rule),
                    claim);
}

const Expr *rules_move_is_barred(Arena *arena, const Game *game, const MoveRule *rule) {
    const Expr *barred = expr_unary(arena, EXPR_NOT, rules_when(arena, game, rule));
    for (size_t i = rule->choose.count; i-- > 0;)
        barred = expr_binder(arena, EXPR_FORALL, rule->choose.items[i], barred);
    return barred;
}

static const Expr *some_move_of(Arena *arena, const Game *game, const MoveRule *rule) {
    return rules_some_taking(arena, game, rule, NULL, rules_when(arena, game, rule));
}

void rules_add_stuck(Arena *arena, const Game *game, ExprList *claims) {
    const Expr *count = expr_plain_count(arena);
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        if (rule->shapes.count > 0)
            LIST_PUSH(arena, claims, expr_unary(arena, EXPR_NOT, some_move_of(arena, game, rule)));
        else if (rule->take.count == 0)
            LIST_PUSH(arena, claims, rules_move_is_barred(arena, game, rule));
        else if (rules_when(arena, game, rule)->kind == EXPR_TRUE)
            LIST_PUSH(
                arena, claims,
                expr_binary(arena, EXPR_LESS, count, expr_int(arena, (int64_t)rule->take.count)));
    }
}

const Expr *rules_some_move(Arena *arena, const Game *game) {
    ExprList kinds = {0};
    for (size_t i = 0; i < game->moves.count; i++)
        LIST_PUSH(arena, &kinds, some_move_of(arena, game, &game->moves.items[i]));
    return expr_any_of(arena, &kinds);
}

// The first claim that holds wins.
static const Expr *wins_by_claims(Arena *arena, const Game *game, int player) {
    ExprList ways = {0};
    const Expr *none_before = expr_leaf(arena, EXPR_TRUE);
    for (size_t i = 0; i < game->win_claims.count; i++) {
        const WinClaim *win = &game->win_claims.items[i];
        if (win->player == player)
            LIST_PUSH(arena, &ways, claims_both(arena, none_before, win->claim));
        none_before = claims_both(arena, none_before, expr_unary(arena, EXPR_NOT, win->claim));
    }
    return expr_any_of(arena, &ways);
}

const Expr *rules_player_has_won(Arena *arena, const Game *game, int player) {
    if (game->ending != ENDING_LAST_MOVER && game->ending != ENDING_STUCK_PLAYER)
        return wins_by_claims(arena, game, player);
    const bool wins_on_odd = (game->ending == ENDING_LAST_MOVER) == (player == 0);
    return expr_unary(arena, wins_on_odd ? EXPR_ODD : EXPR_EVEN, expr_leaf(arena, EXPR_MOVES));
}

const Expr *rules_and_is_integer(Arena *arena, const Expr *so_far, const Expr *term) {
    so_far = claims_both(arena, so_far, meaning_condition(arena, term));
    return claims_both(arena, so_far, meaning_is_integer(arena, term));
}

const Expr *rules_start_meaning(Arena *arena, const Game *game, bool any_board) {
    const Expr *need = rules_floor_meaning(arena, game, any_board);
    if (any_board)
        return need;
    for (size_t i = 0; i < game->counters.count; i++)
        need = rules_and_is_integer(arena, need, game->counters.items[i].start);
    for (size_t i = 0; i < game->bag.count; i++) {
        const BagItem *item = &game->bag.items[i];
        need = rules_and_is_integer(arena, need, item->value);
        if (item->kind == ITEM_RANGE)
            need = rules_and_is_integer(arena, need, item->last);
        if (item->kind == ITEM_COPIES)
            need = claims_both(arena, rules_and_is_integer(arena, need, item->copies),
                               expr_binary(arena, EXPR_AT_LEAST, item->copies, expr_int(arena, 0)));
    }
    return need;
}

const Expr *rules_move_meaning(Arena *arena, const Game *game, const MoveRule *rule) {
    const ExprList results = game_move_terms(arena, rule);
    const Expr *when = rules_when(arena, game, rule);
    const Expr *need = rules_and_is_integer(arena, expr_leaf(arena, EXPR_TRUE),
                                            rules_new_value(arena, game, rule));
    if (need->kind != EXPR_TRUE)
        need = expr_binder(arena, EXPR_BAG_ALL, OLD_VALUE, need);
    for (size_t i = 0; i < results.count; i++)
        need = rules_and_is_integer(arena, need, results.items[i]);
    if (need->kind != EXPR_TRUE && when->kind != EXPR_TRUE)
        need = expr_binary(arena, EXPR_IMPLIES, when, need);
    return claims_both(arena, meaning_condition(arena, when), need);
}

const Expr *rules_ending_meaning(Arena *arena, const Game *game) {
    ExprList claims = {0};
    for (size_t i = 0; i < game->win_claims.count; i++)
        LIST_PUSH(arena, &claims, game->win_claims.items[i].claim);
    return meaning_condition(arena, expr_any_of(arena, &claims));
}

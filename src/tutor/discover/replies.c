#include "tutor/discover/replies.h"

#include "base/limits.h"
#include "base/text.h"
#include "game/search/sample.h"
#include "proof/shape.h"
#include "tutor/discover/conditions.h"
#include "tutor/discover/terms.h"

enum { MOST_CHOICES = 40, MOST_FIXED_MOVES = 24, SMALL_VALUES = 12, SHIFTS = 3, PARTS_OF_WHEN = 2 };

// Something that the losing claim speaks of.
typedef struct {
    const Expr *term;
    const Expr *modulus; // NULL unless it speaks of a remainder
} Quantity;

typedef struct {
    const MoveRule *rule;
    ExprList values; // one for each of the rule's names
    BoardSet wins;
    ExprList when; // it is chosen where one of these holds
} Reply;

typedef struct {
    Arena *arena;
    const Game *game;
    const Outcomes *outcomes;
    const Expr *losing;
    LIST(Quantity) quantities;
    LIST(Reply) replies;
    Conditions conditions; // among the winning boards that have a move
    BoardSet left;         // those of them that have no reply yet
} Chooser;

static void add_quantity(Chooser *chooser, const Expr *term, const Expr *modulus) {
    for (size_t i = 0; i < chooser->quantities.count; i++) {
        Quantity *known = &chooser->quantities.items[i];
        if (expr_same(known->term, term)) {
            known->modulus = known->modulus ? known->modulus : modulus;
            return;
        }
    }
    LIST_PUSH(chooser->arena, &chooser->quantities, (Quantity){term, modulus});
}

static void find_quantities(Chooser *chooser, const Expr *claim) {
    const Expr *left = claim->arg[0], *right = claim->arg[1];
    if (claim->kind == EXPR_AND || claim->kind == EXPR_OR) {
        find_quantities(chooser, left);
        find_quantities(chooser, right);
    } else if (claim->kind == EXPR_EVEN || claim->kind == EXPR_ODD) {
        add_quantity(chooser, left, expr_int(chooser->arena, 2));
    } else if (expr_is_comparison(claim) && left->kind == EXPR_MOD) {
        add_quantity(chooser, left->arg[0], left->arg[1]);
    } else if (expr_is_comparison(claim)) {
        const Expr *gap = expr_binary(chooser->arena, EXPR_SUBTRACT, left, right);
        add_quantity(chooser, right->kind == EXPR_NUMBER ? left : gap, NULL);
    }
}

static bool reply_wins(const Reply *reply, const BoardOutcome *outcome) {
    int64_t values[LIMIT_MOVE_NAMES] = {0};
    for (size_t i = 0; i < reply->values.count && outcome->winning.count > 0; i++)
        if (!value_in(reply->values.items[i], outcome->scene, &values[i]))
            return false;
    for (size_t i = 0; i < outcome->winning.count; i++) {
        const Move *move = &outcome->winning.items[i];
        bool same = move->rule == reply->rule;
        for (size_t j = 0; same && j < reply->values.count; j++)
            same = integer_compare(move->values[j], values[j]) == 0;
        if (same)
            return true;
    }
    return false;
}

// Leaves it out if an earlier and so simpler one wins wherever it does.
static void add_reply(Chooser *chooser, const MoveRule *rule, ExprList values) {
    Reply reply = {.rule = rule, .values = values};
    for (size_t i = 0; i < chooser->outcomes->boards.count; i++)
        if (reply_wins(&reply, &chooser->outcomes->boards.items[i]))
            set_add(&reply.wins, i);
    for (size_t i = 0; i < chooser->replies.count; i++) {
        BoardSet more = set_without(reply.wins, &chooser->replies.items[i].wins);
        if (set_size(&more) == 0)
            return;
    }
    LIST_CLONE(chooser->arena, &reply.values);
    LIST_PUSH(chooser->arena, &chooser->replies, reply);
}

// Moves made of plain numbers are taken from the first boards that they win on.
static void add_fixed_moves(Chooser *chooser) {
    const Outcomes *outcomes = chooser->outcomes;
    for (size_t i = 0; i < outcomes->boards.count && chooser->replies.count < MOST_FIXED_MOVES;
         i++) {
        const BoardOutcome *outcome = &outcomes->boards.items[i];
        bool is_wanted = outcome->winning.count > 0;
        for (size_t j = 0; is_wanted && j < chooser->replies.count; j++)
            is_wanted = !reply_wins(&chooser->replies.items[j], outcome);
        if (!is_wanted)
            continue;
        const Move *move = &outcome->winning.items[0];
        ExprList values = {0};
        for (size_t j = 0; j < move->rule->names.count; j++)
            LIST_PUSH(chooser->arena, &values, expr_integer(chooser->arena, move->values[j]));
        add_reply(chooser, move->rule, values);
    }
}

// What might be taken or added to bring a term to a small value, or to a remainder.
static void add_amounts(Arena *arena, const Expr *term, const Expr *modulus, ExprList *amounts) {
    int64_t period = modulus ? shape_small_number(modulus) : 0;
    for (int64_t shift = 0; shift < SHIFTS || shift < period; shift++) {
        const Expr *less = expr_binary(arena, EXPR_SUBTRACT, term, expr_int(arena, shift));
        if (shift < SHIFTS)
            LIST_PUSH(arena, amounts, less);
        if (modulus)
            LIST_PUSH(arena, amounts, expr_binary(arena, EXPR_MOD, less, modulus));
    }
    LIST_PUSH(arena, amounts, expr_binary(arena, EXPR_DIV, term, expr_int(arena, 2)));
    if (modulus && period == 0)
        LIST_PUSH(arena, amounts, expr_binary(arena, EXPR_SUBTRACT, modulus, expr_int(arena, 1)));
}

static void add_formula(Chooser *chooser, const MoveRule *rule, const Expr *value) {
    value = tidied(chooser->arena, value);
    add_reply(chooser, rule, (ExprList){&value, 1, 1});
}

// Where the choice is a counter's new value, that is its old one less or more the amount.
static void add_moves_by(Chooser *chooser, const MoveRule *rule, const Expr *amount) {
    Arena *arena = chooser->arena;
    add_formula(chooser, rule, amount);
    for (size_t i = 0; i < rule->set.count; i++) {
        const Expr *counter = expr_name(arena, chooser->game->counters.items[i].name);
        if (expr_mentions(rule->set.items[i], counter->name))
            continue;
        add_formula(chooser, rule, expr_binary(arena, EXPR_SUBTRACT, counter, amount));
        add_formula(chooser, rule, expr_binary(arena, EXPR_ADD, counter, amount));
    }
}

static void add_formula_moves(Chooser *chooser) {
    Arena *arena = chooser->arena;
    ExprList amounts = {0};
    for (size_t i = 0; i < chooser->quantities.count; i++) {
        Quantity quantity = chooser->quantities.items[i];
        add_amounts(arena, quantity.term, quantity.modulus, &amounts);
        add_amounts(arena, expr_unary(arena, EXPR_NEGATE, quantity.term), quantity.modulus,
                    &amounts);
    }
    for (size_t i = 0; i < chooser->game->moves.count; i++)
        for (size_t j = 0; chooser->game->moves.items[i].names.count == 1 && j < amounts.count; j++)
            add_moves_by(chooser, &chooser->game->moves.items[i], amounts.items[j]);
}

static void add_comparisons(Conditions *conditions, const Expr *left, const Expr *right) {
    static const ExprKind KINDS[] = {EXPR_GREATER, EXPR_EQUAL, EXPR_UNEQUAL, EXPR_AT_MOST};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        conditions_add(conditions, expr_binary(conditions->arena, KINDS[i], left, right));
}

static void add_plain_conditions(Chooser *chooser) {
    Arena *arena = chooser->arena;
    Conditions *conditions = &chooser->conditions;
    ExprList counters = plain_measures(arena, chooser->game);
    for (size_t i = 0; i < counters.count; i++)
        for (size_t j = 0; j < counters.count; j++)
            conditions_add(conditions,
                           expr_binary(arena, EXPR_GREATER, counters.items[i], counters.items[j]));
    for (size_t i = 0; i < counters.count; i++)
        for (size_t j = 0; j < i; j++)
            add_comparisons(conditions, counters.items[j], counters.items[i]);
    for (size_t i = 0; i < chooser->quantities.count; i++) {
        Quantity quantity = chooser->quantities.items[i];
        if (quantity.modulus)
            conditions_add_remainders(conditions, quantity.term,
                                      shape_small_number(quantity.modulus));
        for (int64_t value = 0; value < (counters.count == 1 ? SMALL_VALUES : SHIFTS); value++)
            add_comparisons(conditions, quantity.term, expr_int(arena, value));
    }
}

static const Expr *exact_condition(const Chooser *chooser, const Reply *reply) {
    Arena *arena = chooser->arena;
    const MoveRule *rule = reply->rule;
    StringList counters = game_counter_names(arena, chooser->game);
    const Expr *after = expr_substitute_all(arena, chooser->losing, counters.count, counters.items,
                                            rule->set.items);
    return tidied(arena,
                  expr_substitute_all(arena, expr_binary(arena, EXPR_AND, rule->when, after),
                                      rule->names.count, rule->names.items, reply->values.items));
}

static Cover cover_for(const Chooser *chooser, const Reply *reply, ReplyWording wording) {
    if (wording == WHEN_PLAIN)
        return conditions_cover(&chooser->conditions, &chooser->left, &reply->wins, PARTS_OF_WHEN);
    BoardSet still_left = set_without(chooser->left, &reply->wins);
    return (Cover){.condition.holds = reply->wins,
                   .worth = set_size(&chooser->left) - set_size(&still_left)};
}

// False when no reply wins on a board that is left.
static bool choose_reply(Chooser *chooser, ReplyWording wording) {
    Reply *chosen = NULL;
    Cover best = {0};
    for (size_t i = 0; i < chooser->replies.count; i++) {
        Cover cover = cover_for(chooser, &chooser->replies.items[i], wording);
        if (cover.worth > best.worth) {
            chosen = &chooser->replies.items[i];
            best = cover;
        }
    }
    if (!chosen)
        return false;
    chooser->left = set_without(chooser->left, &best.condition.holds);
    LIST_PUSH(chooser->arena, &chosen->when,
              wording == WHEN_PLAIN ? best.condition.claim : exact_condition(chooser, chosen));
    return true;
}

static Statement reply_statement(const Chooser *chooser, const Reply *reply) {
    return (Statement){.kind = CLAUSE_REPLY,
                       .game = chooser->game,
                       .rule = reply->rule,
                       .values = reply->values,
                       .expr = expr_any_of(chooser->arena, &reply->when)};
}

Statements replies_for(Arena *arena, const Outcomes *outcomes, const Expr *losing,
                       ReplyWording wording) {
    Chooser chooser = {
        .arena = arena, .game = outcomes->game, .outcomes = outcomes, .losing = losing};
    for (size_t i = 0; i < outcomes->boards.count; i++)
        if (outcomes->boards.items[i].winning.count > 0)
            set_add(&chooser.left, i);
    chooser.conditions = (Conditions){.arena = arena, .outcomes = outcomes, .among = chooser.left};
    find_quantities(&chooser, losing);
    for (size_t i = 0; i < chooser.game->counters.count; i++)
        add_quantity(&chooser, expr_name(arena, chooser.game->counters.items[i].name), NULL);
    add_fixed_moves(&chooser);
    add_formula_moves(&chooser);
    add_plain_conditions(&chooser);

    for (size_t chosen = 0; chosen < MOST_CHOICES && choose_reply(&chooser, wording);)
        chosen++;
    Statements lines = {0};
    for (size_t i = 0; set_size(&chooser.left) == 0 && i < chooser.replies.count; i++)
        if (chooser.replies.items[i].when.count > 0)
            LIST_PUSH(arena, &lines, reply_statement(&chooser, &chooser.replies.items[i]));
    return lines;
}

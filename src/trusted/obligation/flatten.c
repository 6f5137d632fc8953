#include "trusted/obligation/flatten.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "trusted/obligation/places.h"
#include "trusted/terms/meaning.h"

// Terms nested in terms about the bag multiply the work.
enum { MOST_WORK = 40000, MOST_WORK_ON_PLACES = 400000 };

// Begins the name of every bound variable, so that none can capture or hide another name.
static const char BOUND_MARK = '#';

bool is_bag_term(const Expr *expr) {
    return expr->kind == EXPR_BAG_SUM || expr->kind == EXPR_BAG_PRODUCT ||
           expr->kind == EXPR_BAG_XOR || expr->kind == EXPR_BAG_COUNT || expr->kind == EXPR_BAG_ALL;
}

static size_t counter_index(const Game *game, const char *name) {
    size_t index = 0;
    while (index < game->counters.count && !same_text(game->counters.items[index].name, name))
        index++;
    return index;
}

bool is_counter(const Game *game, const char *name) {
    return game && counter_index(game, name) < game->counters.count;
}

bool speaks_of_entries(const Expr *expr) {
    return is_bag_term(expr) || expr->kind == EXPR_LAST || expr->kind == EXPR_PAIRS ||
           expr->kind == EXPR_CELL || expr->kind == EXPR_ON_BOARD;
}

static bool has_places(const Flat *flat) {
    return flat->stage.game && game_has_places(flat->stage.game);
}

bool speaks_of_bag_or_moves(const Expr *expr) {
    if (expr->kind == EXPR_INITIAL)
        return false;
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (speaks_of_bag_or_moves(expr->arg[i]))
            return true;
    return speaks_of_entries(expr) || expr->kind == EXPR_MOVES;
}

const Expr *flat_join(Flat *flat, ExprKind kind, const Expr *a, const Expr *b) {
    return a && b ? expr_binary(flat->arena, kind, a, b) : NULL;
}

void flat_add(Flat *flat, const Expr *claim, Origin origin) {
    if (!claim)
        return;
    ExprList parts = {0};
    expr_split(flat->arena, claim, EXPR_AND, &parts);
    for (size_t i = 0; i < parts.count; i++) {
        const Expr *part = parts.items[i];
        if (part->kind != EXPR_TRUE)
            LIST_PUSH(flat->arena, &flat->facts, (FlatFact){part, origin});
        if (has_places(flat) && is_setting(part))
            LIST_PUSH(flat->arena, &flat->settled, (Definition){part->arg[0]->name, part->arg[1]});
    }
}

bool is_setting(const Expr *claim) {
    return claim->kind == EXPR_EQUAL && claim->arg[0]->kind == EXPR_NAME &&
           claim->arg[1]->kind == EXPR_NUMBER;
}

const Expr *flat_settled(const Flat *flat, const Expr *term) {
    for (size_t i = 0; term && term->kind == EXPR_NAME && i < flat->settled.count; i++)
        if (same_text(flat->settled.items[i].name, term->name))
            return flat->settled.items[i].value;
    return term;
}

static const Expr *number(Flat *flat, int64_t value) {
    return expr_int(flat->arena, value);
}

static const Definition *find_name(const Flat *flat, const char *name) {
    for (size_t i = 0; i < flat->names.count; i++)
        if (same_text(flat->names.items[i].name, name))
            return &flat->names.items[i];
    return NULL;
}

// A wish is a keyword or holds a sign, so no typed name can be the same.
const Expr *flat_unknown(Flat *flat, const char *wish) {
    while (find_name(flat, wish))
        wish = arena_format(flat->arena, "%s %zu", wish, flat->names.count);
    LIST_PUSH(flat->arena, &flat->names, (Definition){wish, NULL});
    return expr_name(flat->arena, wish);
}

bool flat_is_bound(Flat *flat, const Expr *expr) {
    StringList names = {0};
    expr_free_names(flat->arena, expr, &names);
    for (size_t i = 0; i < names.count; i++)
        if (names.items[i][0] == BOUND_MARK)
            return true;
    return false;
}

static bool is_plainly_integer(Flat *flat, const Expr *term) {
    return meaning_is_integer(flat->arena, term)->kind == EXPR_TRUE;
}

const Expr *flat_integer(Flat *flat, const Expr *term) {
    return !term || is_plainly_integer(flat, term)
               ? term
               : flat_join(flat, EXPR_DIV, term, number(flat, 1));
}

void flat_reserve_names(Flat *flat, const Expr *expr) {
    StringList names = {0};
    expr_free_names(flat->arena, expr, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!find_name(flat, names.items[i]) && !parse_is_name(names.items[i]))
            LIST_PUSH(flat->arena, &flat->names, (Definition){names.items[i], NULL});
}

const Expr *flat_accept(Flat *flat, const Expr *term) {
    if (!term || expr_is_claim(term) || expr_has_board_term(term) || flat_is_bound(flat, term) ||
        !is_plainly_integer(flat, term))
        return NULL;
    flat_reserve_names(flat, term);
    return term;
}

// A name stands for an integer, so a value that may be a fraction keeps its own form.
const Expr *flat_define(Flat *flat, const char *wish, const Expr *value) {
    if (!value || flat_is_bound(flat, value) || !is_plainly_integer(flat, value))
        return value;
    const Definition *old = find_name(flat, wish);
    if (old)
        return old->value && expr_same(old->value, value) ? expr_name(flat->arena, wish) : value;
    const Expr *name = expr_name(flat->arena, wish);
    LIST_PUSH(flat->arena, &flat->names, (Definition){wish, value});
    flat_add(flat, flat_join(flat, EXPR_EQUAL, name, value), ORIGIN_RULE);
    return name;
}

const char *flat_name_at(Flat *flat, const Moment *moment, const char *text) {
    return arena_format(flat->arena, "%s%s%s", moment->prefix, text, moment->suffix);
}

const Expr *flat_fixed(Flat *flat, const Expr *term) {
    const Game *game = flat->stage.game;
    for (size_t i = 0; term && game && i < game->counters.count; i++) {
        const char *name = game->counters.items[i].name;
        if (!expr_mentions(term, name))
            continue;
        const char *wish = arena_format(flat->arena, "%s itself", name);
        const Expr *alias = NULL;
        for (size_t tries = 0; !alias || same_text(alias->name, name); tries++)
            alias = flat_define(flat, arena_format(flat->arena, "%s %zu", wish, tries),
                                expr_name(flat->arena, name));
        term = expr_substitute(flat->arena, term, name, alias);
    }
    return term;
}

static bool is_left_alone(const Moment *after, size_t counter, const char *name) {
    const Expr *set = after->rule->set.items[counter];
    return set->kind == EXPR_NAME && same_text(set->name, name);
}

bool flat_means_the_same(const Flat *flat, const Expr *term, const Moment *one,
                         const Moment *other) {
    const Game *game = flat->stage.game;
    if (speaks_of_bag_or_moves(term->arg[0]) || expr_contains(term, EXPR_AFTER))
        return one == other;
    one = one->whole ? one->whole : one;
    other = other->whole ? other->whole : other;
    for (size_t i = 0; i < game->counters.count && one != other; i++) {
        const char *name = game->counters.items[i].name;
        if (expr_mentions(term, name) && !(one->from == other && is_left_alone(one, i, name)) &&
            !(other->from == one && is_left_alone(other, i, name)))
            return false;
    }
    return true;
}

static const Expr *put_entry(Flat *flat, const Expr *term, const Expr *entry) {
    return expr_substitute(flat->arena, term->arg[0], term->name, flat_fixed(flat, entry));
}

static const Expr *as_share(Flat *flat, const Expr *term, const Expr *body) {
    if (term->kind != EXPR_BAG_COUNT)
        return body;
    if (body->kind == EXPR_TRUE)
        return number(flat, 1);
    return expr_ternary(flat->arena, EXPR_IF, body, number(flat, 1), number(flat, 0));
}

const Expr *flat_share(Flat *flat, const Expr *term, const Expr *entry, const Moment *moment) {
    return flatten(flat, as_share(flat, term, put_entry(flat, term, entry)), moment);
}

// A total over a range, in full; NULL if it has no such form.
static const Expr *range_total(Flat *flat, const Total *total) {
    const Pool *pool = total->pool;
    const Expr *term = total->term;
    if (term->kind == EXPR_BAG_XOR)
        return NULL;
    if (term->arg[0]->kind == EXPR_TRUE) {
        const Expr *gap = flat_join(flat, EXPR_SUBTRACT, pool->high, pool->low);
        const Expr *size = flat_join(flat, EXPR_ADD, gap, number(flat, 1));
        return flat_join(flat, EXPR_MAX, size, number(flat, 0));
    }
    const ExprKind kind = term->kind == EXPR_BAG_PRODUCT ? EXPR_PRODUCT : EXPR_SUM;
    const Expr *share = as_share(flat, term, term->arg[0]);
    return flatten(flat, expr_range(flat->arena, kind, term->name, pool->low, pool->high, share),
                   total->moment);
}

// Whether a total's body speaks of a counter or a bag in which this move may leave a fraction.
static bool may_see_a_fraction(Flat *flat, const Expr *term, const MoveRule *rule) {
    const Game *game = flat->stage.game;
    for (size_t i = 0; rule && i < rule->set.count; i++)
        if (expr_mentions(term, game->counters.items[i].name) &&
            !is_plainly_integer(flat, rule->set.items[i]))
            return true;
    for (size_t i = 0; rule && !has_places(flat) && i < rule->put.count; i++)
        if (speaks_of_bag_or_moves(term->arg[0]) && !is_plainly_integer(flat, rule->put.items[i]))
            return true;
    return false;
}

// A reply may not be legal, so the form of a total after a move does not make it an integer.
static bool total_is_integer(Flat *flat, const Expr *term, const Moment *moment) {
    if (!is_plainly_integer(flat, term))
        return false;
    if (places_total_counts(term) || (!moment->from && !expr_contains(term, EXPR_AFTER)))
        return true;
    return !may_see_a_fraction(flat, term, flat->stage.rule) &&
           !may_see_a_fraction(flat, term, flat->stage.answer);
}

const Expr *flat_unknown_total(Flat *flat, const Expr *term, const Moment *moment,
                               const char *wish) {
    const Expr *value = flat_unknown(flat, wish);
    if (places_total_counts(term))
        flat_add(flat, flat_join(flat, EXPR_AT_LEAST, value, number(flat, 0)), ORIGIN_BAG);
    if (total_is_integer(flat, term, moment))
        return value;
    const Expr *below = flat_unknown(flat, wish);
    flat_add(flat, flat_join(flat, EXPR_AT_LEAST, below, number(flat, 1)), ORIGIN_BAG);
    return flat_join(flat, EXPR_RATIO, value, below);
}

static const Expr *pool_total(Flat *flat, Total total, bool spell_out_range) {
    for (size_t i = 0; i < flat->totals.count; i++) {
        const Total *old = &flat->totals.items[i];
        if (old->pool == total.pool && expr_same(old->term, total.term) &&
            flat_means_the_same(flat, total.term, old->moment, total.moment))
            return old->value;
    }
    if (flat_is_bound(flat, total.term))
        return NULL;
    const char *wish = arena_format(flat->arena, "%s of %s", print_expr(flat->arena, total.term),
                                    total.pool->label);
    if (total.pool->low && spell_out_range)
        total.value = flat_define(flat, wish, range_total(flat, &total));
    if (!total.value)
        total.value = flat_unknown_total(flat, total.term, total.moment, wish);
    else if (total.term->kind == EXPR_BAG_COUNT)
        flat_add(flat, flat_join(flat, EXPR_AT_LEAST, total.value, number(flat, 0)), ORIGIN_BAG);
    LIST_PUSH(flat->arena, &flat->totals, total);
    return total.value;
}

const Expr *flat_size(Flat *flat, const Pool *pool) {
    const Expr *count = expr_plain_count(flat->arena);
    return pool_total(flat, (Total){pool, count, flat->now, NULL}, true);
}

// Sums are linear: sum(v: 2v + 1) is 2 sum + count.
static const Expr *pool_sum(Flat *flat, const Pool *pool, const char *name, const Expr *body,
                            const Moment *moment) {
    if (!expr_mentions(body, name))
        return flat_join(flat, EXPR_MULTIPLY, flatten(flat, body, moment), flat_size(flat, pool));
    const Expr *left = body->arg[0];
    const Expr *right = body->arg[1];
    if (body->kind == EXPR_ADD || body->kind == EXPR_SUBTRACT) {
        const Expr *first = pool_sum(flat, pool, name, left, moment);
        return flat_join(flat, body->kind, first, pool_sum(flat, pool, name, right, moment));
    }
    if (body->kind == EXPR_MULTIPLY && !expr_mentions(left, name)) {
        const Expr *factor = flatten(flat, left, moment);
        return flat_join(flat, EXPR_MULTIPLY, factor, pool_sum(flat, pool, name, right, moment));
    }
    if (body->kind == EXPR_RATIO && right->kind == EXPR_NUMBER && mpz_sgn(right->number) != 0)
        return flat_join(flat, EXPR_RATIO, pool_sum(flat, pool, name, left, moment), right);
    const Expr *term = expr_binder(flat->arena, EXPR_BAG_SUM, name, body);
    return pool_total(flat, (Total){pool, term, moment, NULL}, true);
}

const Expr *failures_of(Arena *arena, const Expr *all) {
    return expr_binder(arena, EXPR_BAG_COUNT, all->name, expr_unary(arena, EXPR_NOT, all->arg[0]));
}

static const Expr *over_pool(Flat *flat, const Expr *term, const Pool *pool, const Moment *moment) {
    if (term->kind == EXPR_BAG_SUM && !pool->low)
        return pool_sum(flat, pool, term->name, term->arg[0], moment);
    if (term->kind != EXPR_BAG_ALL)
        return pool_total(flat, (Total){pool, term, moment, NULL}, true);
    return flat_join(
        flat, EXPR_EQUAL,
        pool_total(flat, (Total){pool, failures_of(flat->arena, term), moment, NULL}, false),
        number(flat, 0));
}

static const Expr *over_entry(Flat *flat, const Expr *term, BagEntry entry, const Moment *moment) {
    const Expr *share = flat_share(flat, term, entry.value, moment);
    if (!entry.copies)
        return share;
    if (term->kind == EXPR_BAG_ALL)
        return flat_join(flat, EXPR_OR,
                         flat_join(flat, EXPR_AT_MOST, entry.copies, number(flat, 0)), share);
    if (term->kind == EXPR_BAG_XOR) // copies cancel in pairs
        return flat_join(flat, EXPR_MULTIPLY, share,
                         flat_join(flat, EXPR_MOD, entry.copies, number(flat, 2)));
    const ExprKind repeat = term->kind == EXPR_BAG_PRODUCT ? EXPR_POWER : EXPR_MULTIPLY;
    return flat_join(flat, repeat, share, entry.copies);
}

static const Expr *over_bag(Flat *flat, const Expr *term, const Moment *moment) {
    const bool is_all = term->kind == EXPR_BAG_ALL;
    const bool is_product = term->kind == EXPR_BAG_PRODUCT;
    const ExprKind arithmetic = is_product                   ? EXPR_MULTIPLY
                                : term->kind == EXPR_BAG_XOR ? EXPR_XOR
                                                             : EXPR_ADD;
    const size_t pools = moment->pools.count;
    const size_t pieces = pools + moment->entries.count;
    if (moment->has_debts && (is_all || is_product))
        return is_all ? flat_join(flat, EXPR_EQUAL,
                                  over_bag(flat, failures_of(flat->arena, term), moment),
                                  number(flat, 0))
                      : NULL;
    if (pieces == 0)
        return is_all ? expr_leaf(flat->arena, EXPR_TRUE) : number(flat, is_product);
    const Expr *whole = NULL;
    for (size_t i = 0; i < pieces; i++) {
        const Expr *piece = i < pools
                                ? over_pool(flat, term, moment->pools.items[i], moment)
                                : over_entry(flat, term, moment->entries.items[i - pools], moment);
        whole = i == 0 ? piece : flat_join(flat, is_all ? EXPR_AND : arithmetic, whole, piece);
    }
    if (is_all || (pieces == 1 && pools == 1))
        return whole;
    return flat_define(flat, flat_name_at(flat, moment, print_expr(flat->arena, term)), whole);
}

static const Expr *counter_value(Flat *flat, const char *name, const Moment *moment) {
    moment = moment->whole ? moment->whole : moment;
    const char *wish = flat_name_at(flat, moment, name);
    if (moment->counters.count == 0)
        return expr_name(flat->arena, wish);
    // Among many counters, a second name for each one that is left alone would swamp the prover.
    enum { MANY_COUNTERS = 16 };
    const Expr *value = moment->counters.items[counter_index(flat->stage.game, name)];
    if (moment->counters.count > MANY_COUNTERS && value &&
        (value->kind == EXPR_NAME || value->kind == EXPR_NUMBER))
        return value;
    return flat_define(flat, wish, value);
}

static const Expr *flatten_arguments(Flat *flat, const Expr *expr, const Moment *moment) {
    const size_t arity = expr_arity(expr);
    const Expr *args[3] = {expr->arg[0], expr->arg[1], expr->arg[2]};
    Expr node = *expr;
    if (expr_binds(expr)) {
        node.name = arena_format(flat->arena, "%c%zu", BOUND_MARK, ++flat->depth);
        args[arity - 1] = expr_substitute(flat->arena, args[arity - 1], expr->name,
                                          expr_name(flat->arena, node.name));
    }
    bool whole = true;
    for (size_t i = 0; i < COUNT_OF(args) && args[i] && whole; i++) {
        args[i] = flatten(flat, args[i], moment);
        whole = args[i] != NULL;
    }
    flat->depth -= expr_binds(expr);
    return whole ? expr_with_args(flat->arena, &node, args) : NULL;
}

// A sign that goes by the place, as (-1)^i does, is plainer as a matter of odd and even. Below
// 0 the power has no meaning, which is checked apart, so any value will do there.
static const Expr *flatten_power(Flat *flat, const Expr *expr, const Moment *moment) {
    const Expr *power = flatten_arguments(flat, expr, moment);
    if (!power || !has_places(flat) || !expr_same(flat_fold(flat, power->arg[0]), number(flat, -1)))
        return power;
    const Expr *is_even = expr_unary(flat->arena, EXPR_EVEN, flat_integer(flat, power->arg[1]));
    return flat_choose(flat, is_even, number(flat, 1), number(flat, -1));
}

static const Expr *quantified(Flat *flat, const Expr *claim, const Moment *moment) {
    for (size_t i = 0; i < flat->sealed.count; i++)
        if (flat->sealed.items[i].moment == moment && expr_same(flat->sealed.items[i].claim, claim))
            return flat->sealed.items[i].truth;
    const Expr *opened = flatten_arguments(flat, claim, moment);
    if (opened || !flat->stage.game || flat_is_bound(flat, claim))
        return opened;
    const Expr *truth =
        flat_join(flat, EXPR_AT_LEAST, flat_unknown(flat, "a sealed claim"), number(flat, 1));
    LIST_PUSH(flat->arena, &flat->sealed, (SealedClaim){claim, moment, truth});
    return truth;
}

const Expr *flatten(Flat *flat, const Expr *expr, const Moment *moment) {
    const Game *game = flat->stage.game;
    if (!expr || !moment || ++flat->work > (has_places(flat) ? MOST_WORK_ON_PLACES : MOST_WORK))
        return NULL;
    if (speaks_of_entries(expr) && expr->kind != EXPR_LAST) {
        if (has_places(flat))
            return expr->kind == EXPR_BAG_XOR ? NULL : places_flatten(flat, expr, moment);
        return game && game_has_entries(game) && is_bag_term(expr) ? over_bag(flat, expr, moment)
                                                                   : NULL;
    }
    switch (expr->kind) {
    case EXPR_NAME:
        return is_counter(game, expr->name) ? counter_value(flat, expr->name, moment)
                                            : flat_settled(flat, expr);
    case EXPR_INDEX:
    case EXPR_ROW:
    case EXPR_COLUMN: return NULL;
    case EXPR_POWER: return flatten_power(flat, expr, moment);
    case EXPR_MOVES: return moment->moves;
    case EXPR_LAST: // where it has a meaning there is one entry, so it is the sum
        return flatten(
            flat, expr_binder(flat->arena, EXPR_BAG_SUM, "v", expr_name(flat->arena, "v")), moment);
    case EXPR_INITIAL: return flatten(flat, expr->arg[0], flat->initial);
    case EXPR_AFTER: return flatten(flat, expr->arg[0], moment->next);
    case EXPR_EXISTS:
    case EXPR_FORALL: return quantified(flat, expr, moment);
    default: return flatten_arguments(flat, expr, moment);
    }
}

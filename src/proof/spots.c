#include "proof/spots.h"

#include "base/arithmetic.h"
#include "base/text.h"
#include "trusted/obligation/places.h"
#include "trusted/obligation/rules.h"

enum { REACH = 3, MOST_APART = 16, MOST_KNOWN = 14, MOST_TOTALS = 60, MOST_INSTANCES = 24 };

void spots_add(Arena *arena, Spots *spots, Spot at) {
    if (!at.row || !at.column)
        return;
    for (size_t i = 0; i < spots->count; i++)
        if (expr_same(spots->items[i].row, at.row) && expr_same(spots->items[i].column, at.column))
            return;
    LIST_PUSH(arena, spots, at);
}

static bool speaks_of_a_place(const Expr *expr) {
    return expr_contains(expr, EXPR_ROW) || expr_contains(expr, EXPR_COLUMN) ||
           expr_contains(expr, EXPR_INDEX);
}

// `r`, `r + 1` or `r - 1`.
static bool is_near_axis(const Expr *term, bool of_rows) {
    if ((term->kind == EXPR_ADD || term->kind == EXPR_SUBTRACT) &&
        term->arg[1]->kind == EXPR_NUMBER)
        term = term->arg[0];
    return of_rows ? term->kind == EXPR_ROW : term->kind == EXPR_COLUMN || term->kind == EXPR_INDEX;
}

static void add_anchors(Obligation *obligation, const Expr *expr, bool of_rows, ExprList *anchors) {
    for (size_t i = 0; i < expr_arity(expr) && !is_bag_term(expr); i++) {
        const bool compares = expr_is_comparison(expr) || expr->kind == EXPR_SUBTRACT;
        const Expr *anchor =
            compares && is_near_axis(expr->arg[i], of_rows) && !speaks_of_a_place(expr->arg[1 - i])
                ? tally_mention(obligation, expr->arg[1 - i])
                : NULL;
        if (anchor && !expr_among(anchors, anchor))
            LIST_PUSH(obligation_flat(obligation)->arena, anchors, anchor);
        add_anchors(obligation, expr->arg[i], of_rows, anchors);
    }
}

ExprList spots_anchors(Obligation *obligation, const Expr *claim, bool of_rows) {
    ExprList anchors = {0};
    add_anchors(obligation, claim, of_rows, &anchors);
    return anchors;
}

// Looks all round a place. The claim must plainly fail at the rim.
static bool scan_around(Flat *flat, const Expr *claim, Spot middle, Spots *spots) {
    const int64_t down = flat->stage.game->plan.rows ? REACH : 0;
    Spots found = {0};
    for (int64_t r = -down; r <= down; r++) {
        for (int64_t c = -REACH; c <= REACH; c++) {
            const Spot at = {flat_plus(flat, middle.row, r), flat_plus(flat, middle.column, c)};
            const Expr *there =
                flatten(flat, rules_at_place(flat->arena, claim, at.row, at.column), flat->now);
            there = flat_fold(
                flat, flat_join(flat, EXPR_AND, there, spot_is_inside(flat, flat->now->floor, at)));
            if (there && there->kind == EXPR_FALSE)
                continue;
            if (!there || c == REACH || c == -REACH || r == REACH || r == -REACH)
                return false;
            LIST_PUSH(flat->arena, &found, at);
        }
    }
    for (size_t i = 0; i < found.count; i++)
        spots_add(flat->arena, spots, found.items[i]);
    return spots->count <= MOST_APART;
}

bool spots_where(Obligation *obligation, const Expr *claim, Spots *spots) {
    if (claim->kind == EXPR_OR)
        return spots_where(obligation, claim->arg[0], spots) &&
               spots_where(obligation, claim->arg[1], spots);
    ExprList rows = spots_anchors(obligation, claim, true);
    const ExprList columns = spots_anchors(obligation, claim, false);
    Flat flat = flat_clone(obligation_flat(obligation));
    if (!flat.stage.game->plan.rows)
        LIST_PUSH(flat.arena, &rows, expr_int(flat.arena, 1));
    for (size_t i = 0; i < size_min(rows.count, 2); i++)
        for (size_t j = 0; j < size_min(columns.count, 2); j++)
            if (scan_around(&flat, claim, (Spot){rows.items[i], columns.items[j]}, spots))
                return true;
    for (size_t i = 0; claim->kind == EXPR_AND && i < 2; i++)
        if (expr_contains(claim->arg[i], EXPR_OR) && spots_where(obligation, claim->arg[i], spots))
            return true;
    return false;
}

bool spots_changed(Obligation *obligation, const Moment *after, Spots *spots) {
    const Flat *flat = obligation_flat(obligation);
    for (size_t i = 0; i < after->taken.count; i++)
        if (!after->taken.items[i].source)
            spots_add(flat->arena, spots, after->taken.items[i].at);
    for (size_t i = 0; i < after->rule->change.count; i++)
        if (!spots_where(obligation,
                         rules_as_made(flat->arena, flat->stage.game, after->rule, after->owner,
                                       after->rule->change.items[i].claim),
                         spots))
            return false;
    return true;
}

static int64_t offset_in(const Expr *term) {
    if (!term || expr_arity(term) != 2 || !(is_near_axis(term, true) || is_near_axis(term, false)))
        return 0;
    const int64_t size =
        mpz_fits_sshort_p(term->arg[1]->number) ? integer_get(term->arg[1]->number) : 0;
    return term->kind == EXPR_ADD ? size : -size;
}

static void add_shifted(Flat *flat, const Spots *changed, int64_t down, int64_t across,
                        Spots *spots) {
    for (size_t i = 0; i < changed->count && (down != 0 || across != 0); i++) {
        const Spot at = {flat_plus(flat, changed->items[i].row, -down),
                         flat_plus(flat, changed->items[i].column, -across)};
        bool is_new = true;
        for (size_t j = 0; j < spots->count; j++)
            is_new = is_new && spots_same(flat, spots->items[j], at)->kind != EXPR_TRUE;
        if (is_new)
            spots_add(flat->arena, spots, at);
    }
}

static void add_lookers(Flat *flat, const Expr *expr, const Spots *changed, Spots *spots) {
    if (expr->kind == EXPR_BESIDE) {
        add_shifted(flat, changed, 0, 1, spots);
        add_shifted(flat, changed, flat->stage.game->plan.rows != NULL, 0, spots);
    }
    if (expr->kind == EXPR_CELL)
        add_shifted(flat, changed, expr->arg[1] ? offset_in(expr->arg[0]) : 0,
                    offset_in(expr->arg[expr_arity(expr) - 1]), spots);
    for (size_t i = 0; i < expr_arity(expr); i++)
        add_lookers(flat, expr->arg[i], changed, spots);
}

Spots spots_affecting(const Flat *flat, const Expr *term, const Spots *changed) {
    Flat copy = flat_clone(flat);
    Spots spots = *changed;
    LIST_CLONE(flat->arena, &spots);
    add_lookers(&copy, term, changed, &spots);
    return spots;
}

// The places that have a name, or whose cell has.
static Spots spots_known(const Flat *flat, size_t most) {
    Spots spots = {0};
    for (size_t i = flat->spots.count; i-- > 0 && spots.count < most;)
        spots_add(flat->arena, &spots, flat->spots.items[i]);
    for (size_t i = 0; i < flat->cells.count && spots.count < most; i++)
        spots_add(flat->arena, &spots, flat->cells.items[i].at);
    return spots;
}

bool total_is_known_zero(const Flat *flat, const PlaceTotal *total) {
    const Expr *value = flat_settled(flat, total->value);
    return value->kind == EXPR_NUMBER && mpz_sgn(value->number) == 0;
}

static bool is_in_goal(const Obligation *obligation, const PlaceTotal *total) {
    const Expr *goal = obligation_goal(obligation);
    return goal && total->value->kind == EXPR_NAME && expr_mentions(goal, total->value->name);
}

void spots_pick(Obligation *obligation, bool for_alls) {
    enum { MOST_PICKS = 6 };
    const Flat *flat = obligation_flat(obligation);
    const size_t totals = flat->place_totals.count;
    for (size_t i = 0, picks = 0; i < flat->place_totals.count && picks < MOST_PICKS; i++) {
        const PlaceTotal total = flat->place_totals.items[i];
        const bool is_all = total.term->arg[0]->kind == EXPR_NOT ||
                            (is_in_goal(obligation, &total) && !flat->stage.rule);
        const bool matters = for_alls || total.moment != flat->initial || flat->stage.at_start;
        if (total.kind == SHARE_OWN && (i >= totals || (is_all == for_alls && matters)) &&
            !total_is_known_zero(flat, &total))
            picks += tally_pick(obligation, i).row != NULL;
    }
}

// A count of pairs, put to one place, brings a count over the others.
void spots_describe(Obligation *obligation, bool every_count) {
    const Flat *flat = obligation_flat(obligation);
    const size_t totals = flat->place_totals.count;
    size_t done[MOST_TOTALS] = {0};
    Spots spots = {0};
    for (size_t round = 0; round < 2; round++) {
        const Spots known = spots_known(flat, MOST_KNOWN);
        for (size_t i = 0; i < known.count; i++)
            spots_add(flat->arena, &spots, known.items[i]);
        for (size_t i = 0; i < size_min(flat->place_totals.count, MOST_TOTALS); i++) {
            const PlaceTotal total = flat->place_totals.items[i];
            const bool is_pairs = total.term->kind == EXPR_PAIRS;
            const bool is_old = total.moment == flat->initial && total.moment != flat->now;
            const bool is_wanted =
                total_is_known_zero(flat, &total) || i >= totals ||
                (!is_pairs && !is_old && (every_count || total.term->arg[0]->kind == EXPR_NOT));
            if (!is_wanted || (round > 0 && is_pairs && total.term->arg[0]->kind == EXPR_BESIDE))
                continue;
            for (; done[i] < spots.count; done[i]++)
                tally_test(obligation, i, spots.items[done[i]]);
        }
    }
}

// Whether the facts give a sealed claim this truth value.
static bool is_settled_as(const Flat *flat, const SealedClaim *sealed, bool holds) {
    for (size_t i = 0; i < flat->facts.count; i++) {
        const Expr *fact = flat->facts.items[i].claim;
        ExprList denied = {0};
        if (fact->kind == EXPR_NOT)
            expr_split(flat->arena, fact->arg[0], EXPR_OR, &denied);
        if (holds ? fact == sealed->truth : expr_among(&denied, sealed->truth))
            return true;
    }
    return false;
}

void spots_name_witnesses(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    for (size_t i = 0; i < size_min(flat->sealed.count, MOST_KNOWN); i++) {
        const SealedClaim sealed = flat->sealed.items[i];
        if (!is_settled_as(flat, &sealed, sealed.claim->kind == EXPR_FORALL))
            obligation_unseal(obligation, i, NULL);
    }
}

static size_t widest_shape(const Game *game) {
    size_t widest = 1;
    for (size_t i = 0; i < game->moves.count; i++) {
        const Shape *shape = game->moves.items[i].shapes.items;
        if (shape)
            widest = size_max(widest, shape->height ? size_max(shape->height, shape->width)
                                                    : shape->take.count);
    }
    return size_min(widest, REACH);
}

// Each known place, and the corners of the shapes that cover it. In a bag, the names in play.
static Spots likely_values(const Obligation *obligation) {
    Flat flat = flat_clone(obligation_flat(obligation));
    const Game *game = flat.stage.game;
    const Expr *one = expr_int(flat.arena, 1);
    Spots known = spots_known(&flat, MOST_KNOWN), values = {0};
    for (size_t i = 0; i < flat.names.count; i++)
        if (starts_with(flat.names.items[i].name, "a witness") && !game->plan.rows)
            spots_add(flat.arena, &known,
                      (Spot){one, expr_name(flat.arena, flat.names.items[i].name)});
    const size_t wide = widest_shape(game), high = game->plan.rows ? wide : 1;
    spots_add(flat.arena, &known, (Spot){one, one});
    for (size_t shift = 0; shift < wide * high; shift++)
        for (size_t i = 0; i < known.count && values.count < MOST_INSTANCES; i++)
            spots_add(flat.arena, &values,
                      (Spot){flat_plus(&flat, known.items[i].row, -(int64_t)(shift / wide)),
                             flat_plus(&flat, known.items[i].column, -(int64_t)(shift % wide))});
    return values;
}

void spots_try_sealed(Obligation *obligation) {
    const Flat *flat = obligation_flat(obligation);
    const size_t count = size_min(flat->sealed.count, MOST_KNOWN);
    const Spots values = count > 0 ? likely_values(obligation) : (Spots){0};
    const Expr *one = expr_int(flat->arena, 1);
    for (size_t i = 0; i < count; i++) {
        const SealedClaim sealed = flat->sealed.items[i];
        const bool takes_both =
            flat->stage.game->plan.rows && sealed.claim->arg[0]->kind == sealed.claim->kind;
        if (is_settled_as(flat, &sealed, sealed.claim->kind == EXPR_EXISTS))
            continue;
        for (size_t j = 0; j < values.count; j++) {
            const Expr *terms[] = {values.items[j].row, values.items[j].column, one, one};
            const size_t given = COUNT_OF(terms) - !takes_both;
            obligation_unseal(obligation, i, &(ExprList){terms + !takes_both, given, given});
        }
    }
}

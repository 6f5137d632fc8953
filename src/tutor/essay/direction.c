// The two directions of an `iff`, and a `forall` that follows a witness. Each is a lemma.
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

// What is known, but for what the other direction has shown.
static ExprList premises_of(const Desk *desk) {
    const ExprList known = desk_known(desk);
    ExprList premises = {0};
    for (size_t i = 0; i < known.count; i++)
        if (known.items[i]->kind != EXPR_IMPLIES && claim_has_letters(desk->arena, known.items[i]))
            LIST_PUSH(desk->arena, &premises, known.items[i]);
    return premises;
}

static void open_direction(Desk *desk, int side) {
    task_close_down_to(desk, TASK_DIRECTION);
    ExprList premises = premises_of(desk);
    task_open(desk, TASK_DIRECTION, &premises,
              expr_binary(desk->arena, EXPR_IMPLIES, desk->sides[side], desk->sides[!side]));
    desk->shown[side] = true;
    desk->direction = side;
    desk->announced = -1;
}

// The side whose direction begins with this: the side itself, or the denial of the other. The two
// sides are equivalent, so where both fit, the one that is still owed is meant.
static int side_of(const Desk *desk, const Expr *supposed) {
    Arena *arena = desk->arena;
    ExprList parts = claim_parts(arena, supposed);
    LIST_PUSH(arena, &parts, supposed);
    const int owed = desk->announced >= 0 ? desk->announced : desk->shown[0] && !desk->shown[1];
    for (int side = 0; side < 2; side++)
        if (expr_among(&parts, desk->sides[side]))
            return side;
    for (int side = 0; side < 2; side++)
        if (expr_among(&parts, claim_denied(arena, desk->sides[side])) ||
            expr_among(&parts, expr_opposite(arena, desk->sides[side])))
            return !side;
    for (int turn = 0, side = owed; turn < 2; turn++, side = !side)
        if (claim_is_like_one_of(desk->sides[side], &parts) ||
            claim_is_like_one_of(claim_denied(arena, desk->sides[!side]), &parts))
            return side;
    return -1;
}

static bool is_supposed_ahead(const Desk *desk, int side) {
    for (size_t i = desk->at + 1; i < desk->remarks.count; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        if (remark->kind == REMARK_SUPPOSE && remark->claim && side_of(desk, remark->claim) == side)
            return true;
    }
    return false;
}

bool direction_begin(Desk *desk, const Expr *supposed) {
    if (!desk->sides[0] || (desk->induction.phase != PHASE_NONE && desk->announced < 0))
        return false;
    int side = supposed ? side_of(desk, supposed) : -1;
    side = side < 0 ? desk->announced : side;
    const bool is_under_way =
        desk->direction >= 0
            ? side == desk->direction ||
                  (desk->task.work + desk->task.examples == 0 && desk->task.kind != TASK_REST)
            : desk->task.blocks.count > 0;
    if (side < 0 || is_under_way)
        return false;
    if (desk->shown[side] && desk->shown[!side])
        return true;
    if (desk->mark && desk->shown[side] && desk->announced == !side &&
        !is_supposed_ahead(desk, !side))
        direction_check_both(desk);
    open_direction(desk, side);
    return false;
}

void direction_announce(Desk *desk, RemarkKind kind) {
    if (!desk->sides[0] || (desk->shown[0] && desk->shown[1]))
        return;
    task_close_down_to(desk, TASK_DIRECTION);
    const bool is_first = !desk->shown[0] && !desk->shown[1];
    desk->announced = is_first ? kind != REMARK_FORWARD : desk->shown[0];
}

void direction_check_both(Desk *desk) {
    if (desk->shown[0] == desk->shown[1])
        return;
    const int owed = desk->shown[0];
    desk_flaw(
        desk, desk->line,
        "This proves only one direction, so a case is missing: the converse. Now suppose that %s, "
        "and show that %s.",
        desk_text(desk, desk->sides[owed]), desk_text(desk, desk->sides[!owed]));
}

void direction_choose_start(Desk *desk) {
    const Expr *goal = desk_goal(desk);
    int64_t start = INT64_MIN;
    for (size_t i = 0;
         i < desk->remarks.count && goal->kind == EXPR_EXISTS && expr_contains(goal, EXPR_FORALL);
         i++) {
        const ExprList parts = claim_parts(
            desk->arena,
            desk->remarks.items[i].kind == REMARK_SUPPOSE ? desk->remarks.items[i].claim : NULL);
        int64_t bound;
        for (size_t j = 0; j < parts.count; j++)
            if (claim_is_a_bound(parts.items[j]) &&
                claim_bounds_below(parts.items[j], parts.items[j]->arg[0]->name, &bound) &&
                bound > start)
                start = bound;
    }
    if (start > INT64_MIN)
        plans_choose(desk, &(EssayRemark){.kind = REMARK_CHOOSE,
                                          .claim = expr_binary(desk->arena, EXPR_EQUAL,
                                                               expr_name(desk->arena, goal->name),
                                                               expr_int(desk->arena, start))});
}

bool direction_of_all(Desk *desk, const Expr *supposed) {
    if (desk->waiting.count > 0 || desk->chosen.count == 0 || desk->task.blocks.count > 0 ||
        !desk->task.is_owed)
        return false;
    const ExprList parts = claim_parts(desk->arena, desk_goal(desk));
    const Expr *all = parts.items[parts.count - 1];
    if (all->kind != EXPR_FORALL)
        return false;
    // The writer may have a letter of their own for it.
    all = expr_substitute_all(desk->arena, all, desk->chosen.count, desk->chosen.items,
                              desk->witnesses.items);
    StringList ours = {0};
    expr_free_names(desk->arena, desk->theorem->claim, &ours);
    const StringList own =
        supposed ? claim_letters_besides(desk->arena, supposed, &ours) : (StringList){0};
    if (own.count == 1 && !expr_mentions(all, own.items[0]))
        all = expr_binder(desk->arena, EXPR_FORALL, own.items[0],
                          expr_substitute(desk->arena, all->arg[0], all->name,
                                          expr_name(desk->arena, own.items[0])));
    const ExprList premises = desk_part(desk).given;
    task_open(desk, TASK_REST, &premises, all);
    return true;
}

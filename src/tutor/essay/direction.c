// The two directions of an `iff`, and a `forall` that follows a witness. Each is a lemma.
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

static void open_direction(Desk *desk, int side) {
    desk_close_lemma(desk);
    const ExprList premises = desk_part(desk).given;
    desk_open_lemma(desk, &premises,
                    expr_binary(desk->arena, EXPR_IMPLIES, desk->sides[side], desk->sides[!side]));
    for (size_t i = 0; i < desk->opening.count; i++)
        desk_take(desk, desk->opening.items[i]);
    desk->shown[side] = true;
    desk->direction = side;
    desk->announced = -1;
}

// The side whose direction begins with this: the side itself, or the denial of the other.
static int side_of(const Desk *desk, const Expr *supposed) {
    ExprList parts = claim_parts(desk->arena, supposed);
    LIST_PUSH(desk->arena, &parts, supposed);
    for (int side = 0; side < 2; side++)
        if (expr_among(&parts, desk->sides[side]))
            return side;
    for (int side = 0; side < 2; side++)
        if (claim_is_like_one_of(desk->sides[side], &parts))
            return side;
    for (int side = 0; side < 2; side++)
        if (claim_is_like_one_of(claim_denied(desk->arena, desk->sides[side]), &parts))
            return !side;
    return -1;
}

bool direction_begin(Desk *desk, const Expr *supposed) {
    if (!desk->sides[0] || (desk->induction.phase != PHASE_NONE && desk->announced < 0))
        return false;
    int side = supposed ? side_of(desk, supposed) : -1;
    side = side < 0 ? desk->announced : side;
    const bool is_under_way =
        desk->direction >= 0 ? side == desk->direction || desk->work == 0 : desk->blocks.count > 0;
    if (side < 0 || is_under_way)
        return false;
    if (desk->shown[side] && desk->shown[!side])
        return true;
    open_direction(desk, side);
    return false;
}

void direction_announce(Desk *desk, RemarkKind kind) {
    if (!desk->sides[0])
        return;
    desk_close_lemma(desk);
    desk->announced = kind == REMARK_CONVERSELY ? !desk->shown[1] : kind == REMARK_BACKWARD;
}

void direction_check_both(Desk *desk) {
    if (desk->shown[0] == desk->shown[1])
        return;
    const int owed = desk->shown[0];
    desk_flaw(desk, desk->line,
              "This proves only one direction, and the converse is missing. Now suppose that %s, "
              "and show that %s.",
              desk_text(desk, desk->sides[owed]), desk_text(desk, desk->sides[!owed]));
}

bool direction_of_all(Desk *desk) {
    if (desk->lemma || desk->chosen.count == 0 || desk->blocks.count > 0)
        return false;
    const ExprList parts = claim_parts(desk->arena, desk_goal(desk));
    const Expr *all = parts.items[parts.count - 1];
    if (all->kind != EXPR_FORALL)
        return false;
    const ExprList premises = desk_part(desk).given;
    desk_open_lemma(desk, &premises,
                    expr_substitute_all(desk->arena, all, desk->chosen.count, desk->chosen.items,
                                        desk->witnesses.items));
    return true;
}

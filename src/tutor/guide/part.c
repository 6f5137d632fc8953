#include "tutor/guide/part.h"

#include "base/text.h"
#include "proof/shape.h"
#include "tutor/guide/change.h"

const MoveRule *part_rule(const Game *game, const ProofPart *part) {
    if (!game || (part->kind != PART_MOVE && part->kind != PART_REPLY))
        return NULL;
    if (game->moves.count == 1)
        return &game->moves.items[0];
    return part->move ? game_rule(game, part->move) : NULL;
}

const Expr *part_quantity(const ProofPart *part) {
    bool is_plain = part->heading == HEADING_LEMMA || part->heading == HEADING_THEOREM;
    const Expr *subject = is_plain ? part->goal : part->subject;
    if (!subject)
        return NULL;
    while (subject->kind == EXPR_IMPLIES || subject->kind == EXPR_NOT)
        subject = subject->arg[expr_arity(subject) - 1];
    if (subject->kind == EXPR_DIVIDES)
        subject = subject->arg[1];
    else if ((subject->kind >= EXPR_EQUAL && subject->kind <= EXPR_ODD) ||
             subject->kind == EXPR_CONGRUENT)
        subject = subject->arg[0];
    if (subject->kind == EXPR_MOD)
        subject = subject->arg[0];
    return expr_is_claim(subject) || subject->kind == EXPR_NUMBER ? NULL : subject;
}

const Expr *part_plain_goal(Arena *arena, const ProofPart *part) {
    const Expr *kept = part->subject;
    if (part->goal->kind == EXPR_NOT)
        return expr_opposite(arena, part->goal->arg[0]);
    if (part->kind != PART_MOVE || part->heading != HEADING_INVARIANT)
        return part->goal;
    const Expr *modulus = kept->kind == EXPR_CONGRUENT ? kept->arg[2] : NULL;
    if ((modulus || kept->kind == EXPR_EQUAL) &&
        expr_same(kept->arg[1], expr_unary(arena, EXPR_INITIAL, kept->arg[0])))
        kept = kept->arg[0];
    if (expr_is_claim(kept))
        return part->goal;
    const Expr *after = change_primed(arena, kept);
    return modulus ? expr_ternary(arena, EXPR_CONGRUENT, after, kept, modulus)
                   : expr_binary(arena, EXPR_EQUAL, after, kept);
}

const Expr *part_without_primes(Arena *arena, const Expr *expr) {
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = part_without_primes(arena, expr->arg[i]);
    return expr->kind == EXPR_AFTER ? args[0] : expr_with_args(arena, expr, args);
}

bool part_goal_lacks_primes(Arena *arena, const ProofPart *part, const GuideLine *line) {
    const Expr *claim = part && line->tree.count == 1 ? line_expr(line, CLAUSE_CLAIM) : NULL;
    const Expr *goal = claim ? part_plain_goal(arena, part) : NULL;
    return goal && expr_contains(goal, EXPR_AFTER) &&
           expr_same(claim, part_without_primes(arena, goal));
}

GuideLine part_induction_line(Arena *arena, const ProofPart *part, const char *name) {
    ExprList given = {0};
    expr_split(arena, expr_all_of(arena, &part->given), EXPR_AND, &given);
    for (size_t i = 0; i < given.count; i++) {
        const Expr *fact = given.items[i];
        if ((fact->kind == EXPR_AT_LEAST || fact->kind == EXPR_GREATER) &&
            fact->arg[0]->kind == EXPR_NAME && fact->arg[1]->kind == EXPR_NUMBER &&
            (!name || same_text(name, fact->arg[0]->name))) {
            const int64_t base = shape_small_number(fact->arg[1]) + (fact->kind == EXPR_GREATER);
            Statement induction = {.kind = CLAUSE_INDUCTION, .expr = expr_int(arena, base)};
            LIST_PUSH(arena, &induction.names, fact->arg[0]->name);
            return line_built(arena, induction);
        }
    }
    return (GuideLine){0};
}

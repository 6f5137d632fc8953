// Judges the essay as a whole, for the flaw that no one step shows: it never argues with letters.
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

// "n = 3", "n^2 + n = 12", "n = 1 or n = 2", "7 is odd"
static bool is_about_values(Arena *arena, const Expr *claim) {
    if (claim->kind == EXPR_AND || claim->kind == EXPR_OR)
        return is_about_values(arena, claim->arg[0]) && is_about_values(arena, claim->arg[1]);
    if (claim->kind == EXPR_EQUAL && !expr_contains(claim, EXPR_MOD))
        return !claim_has_letters(arena, claim->arg[0]) || !claim_has_letters(arena, claim->arg[1]);
    return !expr_contains(claim, EXPR_NAME);
}

// Where the premises leave only a few values, to try them all is a proof.
static bool leave_few_values(Arena *arena, const ExprList *premises, const Expr *conclusion) {
    enum { FEW = 100 };
    StringList letters = {0};
    expr_free_names(arena, conclusion, &letters);
    for (size_t i = 0; i < letters.count; i++) {
        const Expr *size = expr_unary(arena, EXPR_ABS, expr_name(arena, letters.items[i]));
        if (!follows_at_once(premises, expr_binary(arena, EXPR_LESS, size, expr_int(arena, FEW))))
            return false;
    }
    return true;
}

typedef struct {
    ExprList said; // by the theorem: its premises and its conclusion
    size_t values;
    size_t sums;  // in plain numbers, and with no remainders, of which a table could be a proof
    size_t picks; // of a value for a letter
    size_t cases; // that pick none
    size_t line;  // of the last claim
} Examples;

static void count_value(Examples *examples, const Expr *part) {
    examples->values++;
    examples->picks += claim_fixes_a_letter(part);
    examples->sums += part->kind == EXPR_EQUAL && !expr_contains(part, EXPR_NAME) &&
                      !expr_contains(part, EXPR_MOD);
}

// That every integer is even or odd only sets out cases.
static bool rule_argues(const Desk *desk, const EssayRemark *rule) {
    const bool is_supposed = rule->kind == REMARK_SUPPOSE;
    return (is_supposed && desk->induction.line > 0) ||
           ((is_supposed || claim_conclusion(desk->arena, rule->claim, NULL)->kind != EXPR_OR) &&
            !claim_restates(desk->arena, rule->claim, desk->theorem->claim));
}

static bool argues(const Desk *desk, const EssayRemark *remark, Examples *examples) {
    Arena *arena = desk->arena;
    if (remark->kind == REMARK_AIM || remark->kind == REMARK_SIMILARLY ||
        remark->kind == REMARK_CONTRADICTION || remark->kind >= REMARK_INDUCTION)
        return false;
    if (!remark->claim || remark->cited || (remark->at && remark->kind == REMARK_SUPPOSE))
        return true;
    if (remark->claim->kind == EXPR_FORALL)
        return rule_argues(desk, remark);
    if (remark->claim->kind == EXPR_OR && expr_contains(remark->claim, EXPR_EVEN) &&
        expr_contains(remark->claim, EXPR_ODD) && follows_at_once(&(ExprList){0}, remark->claim))
        return false;
    if (remark->by_theorem && !remark->at && !is_about_values(arena, remark->claim))
        return true;
    const ExprList parts = claim_parts(arena, remark->claim);
    const bool picks_a_value =
        remark->kind != REMARK_CLAIM && claim_fixes_a_letter(parts.items[parts.count - 1]);
    examples->line = remark->line;
    for (size_t i = 0; i < parts.count; i++) {
        // To put remainders in for the letters is to argue.
        if (parts.items[i]->kind == EXPR_CONGRUENT && examples->picks == 0 &&
            claim_has_letters(arena, parts.items[i]->arg[0]) &&
            expr_arity(parts.items[i]->arg[1]) == 2)
            return true;
        if (claim_is_like_one_of(parts.items[i], &examples->said) ||
            (parts.items[i]->kind == EXPR_EQUAL &&
             expr_same(parts.items[i]->arg[0], parts.items[i]->arg[1])))
            continue;
        // Until a letter has a value, `x(y - 1) = 0` is algebra.
        const bool may_be_value =
            examples->picks > 0 || remark->is_guess || !expr_contains(parts.items[i], EXPR_NAME) ||
            parts.items[i]->kind == EXPR_OR || claim_fixes_a_letter(parts.items[i]);
        if (picks_a_value || (may_be_value && is_about_values(arena, parts.items[i])))
            count_value(examples, parts.items[i]);
        else if (remark->conditional || remark->label > 0)
            examples->cases += i == 0;
        else if (!remark->is_guess)
            return true;
    }
    return false;
}

// A value for a letter that is said to exist is a witness, and no example.
static bool picks_its_letter(const Desk *desk, const Expr *conclusion) {
    for (size_t i = 0; i < desk->remarks.count; i++) {
        const ExprList parts = claim_parts(desk->arena, desk->remarks.items[i].claim);
        if (parts.count > 0 && claim_fixes_a_letter(parts.items[0]) &&
            expr_mentions(conclusion, parts.items[0]->arg[0]->name))
            return true;
    }
    return false;
}

// That no other number fits is shown by solving for it, which looks like an example.
static bool is_about_uniqueness(const Expr *theorem, const Expr *conclusion) {
    return expr_contains(theorem, EXPR_FORALL) && conclusion->kind == EXPR_EQUAL &&
           conclusion->arg[0]->kind == EXPR_NAME && conclusion->arg[1]->kind == EXPR_NAME;
}

size_t examples_are_all(const Desk *desk, bool has_failed) {
    enum { PLENTY = 4 };
    Arena *arena = desk->arena;
    Examples examples = {0};
    const Expr *conclusion = claim_conclusion(arena, desk->theorem->claim, &examples.said);
    if (conclusion->kind == EXPR_NOT && conclusion->arg[0]->kind == EXPR_EXISTS) {
        LIST_PUSH(arena, &examples.said, conclusion);
        for (conclusion = conclusion->arg[0]; conclusion->kind == EXPR_EXISTS;)
            conclusion = conclusion->arg[0];
        conclusion = claim_denied(arena, conclusion);
    }
    if ((desk->induction.line > 0 && !desk->induction.has_step) ||
        (!has_failed && is_about_uniqueness(desk->theorem->claim, conclusion)) ||
        leave_few_values(arena, &examples.said, conclusion))
        return 0;
    LIST_PUSH(arena, &examples.said, conclusion);
    LIST_PUSH(arena, &examples.said, claim_denied(arena, conclusion));
    expr_split(arena, conclusion, conclusion->kind == EXPR_IFF ? EXPR_IFF : EXPR_AND,
               &examples.said);
    for (size_t i = 0; i < desk->remarks.count; i++)
        if (argues(desk, &desk->remarks.items[i], &examples))
            return 0;
    if (expr_contains(conclusion, EXPR_EXISTS) && !picks_its_letter(desk, conclusion))
        return 0;
    const bool are_plain =
        has_failed ? examples.values > 1
                   : examples.sums >= PLENTY || (examples.picks > 0 && examples.values > 2);
    return are_plain && examples.picks >= examples.cases ? examples.line : 0;
}

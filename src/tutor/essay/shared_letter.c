// The flaw of one letter for two numbers: a step that fails, and would hold with a new letter.
#include "base/text.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

// The term with another name for the last use of the letter.
static const Expr *with_last_use_as(Arena *arena, const Expr *term, const char *letter,
                                    const char *other) {
    const Expr *args[3] = {term->arg[0], term->arg[1], term->arg[2]};
    if (term->kind == EXPR_NAME)
        return expr_name(arena, other);
    for (size_t i = expr_binds(term) ? 0 : expr_arity(term); i-- > 0;)
        if (expr_mentions(args[i], letter)) {
            args[i] = with_last_use_as(arena, args[i], letter, other);
            break;
        }
    return expr_with_args(arena, term, args);
}

// With a letter of its own, `n = 7k` would only spell out the known fact that 7 divides n.
static bool spells_out_a_fact(const Desk *desk, const Expr *part, const char *letter) {
    static const char OWN[] = "its own";
    if (part->kind != EXPR_EQUAL || !expr_mentions(part->arg[1], letter) ||
        terms_are_equal(part->arg[0], part->arg[1]))
        return false;
    // With the letter on both sides of a calculation, a failure is just a slip.
    if (part->arg[0]->kind != EXPR_NAME && expr_mentions(part->arg[0], letter) &&
        expr_mentions(desk->theorem->claim, letter) && desk->induction.phase == PHASE_NONE)
        return false;
    const Expr *own = expr_binary(desk->arena, EXPR_EQUAL, part->arg[0],
                                  with_last_use_as(desk->arena, part->arg[1], letter, OWN));
    const ExprList known = desk_known(desk);
    return claim_is_like_one_of(expr_binder(desk->arena, EXPR_EXISTS, OWN, own), &known);
}

static bool spells_out_twice(const Desk *desk, const EssayRemark *remark, const char *letter) {
    const ExprList parts = claim_parts(desk->arena, remark->claim);
    const StringList letters = desk_letters(desk);
    size_t uses = strings_contain(&letters, letter);
    for (size_t i = 0; i < parts.count; i++)
        uses += spells_out_a_fact(desk, parts.items[i], letter);
    return uses > 1;
}

// Whether each part that has the letter could have a number of its own for it.
static bool holds_apart(const Desk *desk, const EssayRemark *remark, const char *letter) {
    Arena *arena = desk->arena;
    const ExprList parts = claim_parts(arena, remark->claim);
    StringList names = desk_new_letters(desk, remark->claim);
    const bool is_new = strings_contain(&names, letter);
    const bool is_declared = strings_contain(&remark->names, letter);
    size_t uses = 0;
    strings_add_once(arena, &names, letter);
    for (size_t i = 0; i < parts.count; i++) {
        const Expr *part = parts.items[i];
        if (!expr_mentions(part, letter) || expr_is_inequality(part))
            continue;
        if (part->kind != EXPR_EQUAL)
            return false;
        // In m + n = (2k + 1) + (2k + 1), the second k should be another letter.
        const Expr *sum = part->arg[1];
        if (is_new && i == 0 && sum->arg[1] && part->arg[0]->kind == sum->kind &&
            part->arg[0]->arg[0]->kind == EXPR_NAME && part->arg[0]->arg[1]->kind == EXPR_NAME &&
            expr_mentions(sum->arg[0], letter) && expr_mentions(sum->arg[1], letter))
            return true;
        const bool is_its_own =
            part->arg[0]->kind == EXPR_NAME && same_text(part->arg[0]->name, letter);
        if (!is_new && expr_mentions(part->arg[0], letter))
            return is_declared || (is_its_own && parts.count == 1 && desk->task.work <= 1 &&
                                   expr_mentions(part->arg[1], letter));
        if (expr_mentions(part->arg[0], letter) && expr_mentions(part->arg[1], letter))
            return false;
        const Expr *own = part;
        for (size_t j = 0; j < names.count; j++)
            own = expr_mentions(part, names.items[j])
                      ? expr_binder(arena, EXPR_EXISTS, names.items[j], own)
                      : own;
        if (!desk_would_take(desk, (Statement){.kind = CLAUSE_CLAIM, .expr = own}))
            return false;
        uses++;
    }
    if (is_new || is_declared || uses == 0)
        return uses > is_new;
    // With no "for some", it is a second use only if the letter came in for another number.
    const ExprList known = desk_known(desk);
    const Expr *subject = parts.items[0]->arg[0];
    StringList tied = {0}; // to the letter
    bool is_premise = false;
    for (size_t i = 0; i < known.count; i++) {
        if (expr_mentions(known.items[i], letter) && claims_share_a_side(known.items[i], subject))
            return false;
        if (expr_mentions(known.items[i], letter))
            expr_free_names(arena, known.items[i], &tied);
        const Expr *remainder = claim_find(known.items[i], EXPR_MOD);
        is_premise =
            is_premise ||
            (known.items[i]->kind != EXPR_EQUAL && claims_share_a_side(known.items[i], subject)) ||
            (remainder && expr_same(remainder->arg[0], subject));
    }
    const bool is_untied = claim_letters_besides(arena, subject, &tied).count > 0;
    return (is_premise || is_untied) && parts.count == 1 &&
           !expr_mentions(desk->theorem->claim, letter);
}

static bool report(Desk *desk, const EssayRemark *remark, bool only_if_plain) {
    StringList letters = {0};
    expr_free_names(desk->arena, remark->claim, &letters);
    if (!expr_contains(remark->claim, EXPR_EQUAL) || claim_fixes_a_letter(remark->claim))
        return false;
    for (size_t i = 0; i < letters.count; i++) {
        const bool is_the_theorems = expr_mentions(desk->theorem->claim, letters.items[i]);
        if ((is_the_theorems && remark->kind == REMARK_SUPPOSE) ||
            !(spells_out_twice(desk, remark, letters.items[i]) ||
              (!only_if_plain && holds_apart(desk, remark, letters.items[i]))))
            continue;
        desk_flaw(desk, desk->line,
                  "This uses one letter, %s, for two numbers that may differ. Give the second a "
                  "letter of its own.",
                  letters.items[i]);
        return true;
    }
    return false;
}

bool shared_letter_report(Desk *desk, const EssayRemark *remark) {
    return report(desk, remark, false);
}

void shared_letter_seek_in_a_clash(Desk *desk, const EssayRemark *remark, const Expr *step) {
    const ExprList known = desk_known(desk);
    if (desk->mark && blocks_are_supposing(desk) && expr_contains(step, EXPR_EQUAL) &&
        (step->kind == EXPR_EQUAL ? slip_is_in : slip_leans_on_the_clash)(desk->arena, &known,
                                                                          step))
        report(desk, remark, true);
}

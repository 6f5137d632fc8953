// Reads from its parts what an induction does: its base cases, its hypothesis and its step.
#include "base/text.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

enum { MOST_BASES = 12, FURTHEST_SHIFT = 5 };

const Expr *induction_instance(const Desk *desk, const Expr *at) {
    return expr_substitute(desk->arena, desk->induction.statement, desk->induction.counted, at);
}

bool induction_names_a_value(const Desk *desk, const Expr *claim, const Expr *at, int64_t *value) {
    while (claim->kind == EXPR_OR)
        claim = claim->arg[0];
    if (at)
        return term_is_small(at, value);
    return claim->kind == EXPR_EQUAL && claim->arg[0]->kind == EXPR_NAME &&
           same_text(claim->arg[0]->name, desk->induction.counted) &&
           term_is_small(claim->arg[1], value);
}

typedef enum { SIGN_NONE, SIGN_SAME_VALUE, SIGN_SAME_TERM, SIGN_NAMED } BaseSign;

// How plainly the base part speaks of this value.
static BaseSign sign_of_base(const Desk *desk, int64_t wanted) {
    Arena *arena = desk->arena;
    const EssayInduction *induction = &desk->induction;
    ExprList sides = {0};
    BaseSign sign = SIGN_NONE;
    claim_add_sides(arena, induction->statement, induction->counted, &sides);
    for (size_t i = 0; i < desk->remarks.count; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        ExprList parts =
            claim_parts(arena, induction->phases[i] == PHASE_BASE ? remark->claim : NULL);
        if (parts.count > 0 && parts.items[0]->kind == EXPR_OR)
            expr_split(arena, parts.items[0], EXPR_OR, &parts);
        const Expr *whole = induction_instance(desk, expr_int(arena, wanted));
        ExprList said = {0};
        for (size_t j = 0; j < parts.count; j++) {
            int64_t value;
            if ((induction_names_a_value(desk, parts.items[j], remark->at, &value) &&
                 value == wanted) ||
                expr_same(parts.items[j], whole))
                return SIGN_NAMED;
            if (!expr_mentions(parts.items[j], induction->counted) && remark->kind != REMARK_AIM)
                claim_add_sides(arena, parts.items[j], NULL, &said);
        }
        for (size_t j = 0; j < sides.count; j++) {
            const Expr *side =
                expr_substitute(arena, sides.items[j], induction->counted, expr_int(arena, wanted));
            if (side->kind != EXPR_NUMBER && expr_among(&said, side))
                sign = SIGN_SAME_TERM;
            for (size_t k = 0; k < said.count && sign == SIGN_NONE; k++)
                sign = terms_are_equal(side, said.items[k]) ? SIGN_SAME_VALUE : sign;
        }
    }
    return sign;
}

void induction_refuse_base(Desk *desk, size_t line, int64_t value) {
    if (desk->mark && !desk->is_partial)
        desk_flaw(desk, line, "A base case is missing. Show that the claim holds for %s = %s.",
                  desk->induction.counted, desk_text(desk, expr_int(desk->arena, value)));
}

// A value at which a premise fails needs no base case.
static bool is_ruled_out(const Desk *desk, int64_t value) {
    const Expr *instance = induction_instance(desk, expr_int(desk->arena, value));
    return instance->kind == EXPR_IMPLIES &&
           follows_at_once(&(ExprList){0}, claim_denied(desk->arena, instance->arg[0]));
}

static void find_bases(Desk *desk, bool is_bounded) {
    enum { BELOW = 2 };
    EssayInduction *induction = &desk->induction;
    const int64_t lowest = induction->start - BELOW;
    BaseSign signs[MOST_BASES] = {0};
    BaseSign best = SIGN_NONE;
    bool has_claim = false;
    for (size_t i = 0; i < desk->remarks.count; i++)
        has_claim =
            has_claim || (induction->phases[i] == PHASE_BASE && desk->remarks.items[i].claim);
    for (int64_t i = 0; i < MOST_BASES && has_claim; i++) {
        signs[i] = lowest + i >= 0 || i >= BELOW ? sign_of_base(desk, lowest + i) : SIGN_NONE;
        best = signs[i] > best ? signs[i] : best;
    }
    const BaseSign enough = best == SIGN_SAME_VALUE ? best : SIGN_SAME_TERM;
    int64_t at = BELOW;
    if (!is_bounded && signs[at] < enough && signs[at + 1] >= enough)
        at++;
    while (at > 0 && signs[at - 1] >= SIGN_SAME_TERM)
        at--;
    induction->start = lowest + at;
    while (at < MOST_BASES && (signs[at] >= enough || is_ruled_out(desk, lowest + at)))
        at++;
    induction->first = lowest + at + (has_claim && best == SIGN_NONE);
}

// The letter that the step's first lines count with.
static const char *letter_of_step(const Desk *desk) {
    const EssayInduction *induction = &desk->induction;
    const StringList known = desk_letters(desk);
    for (size_t i = 0; i < desk->remarks.count; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        if (induction->phases[i] != PHASE_STEP || !remark->claim || remark->is_rule)
            continue;
        const Expr *claim = claim_parts(desk->arena, remark->claim).items[0];
        const bool renames = claim->kind == EXPR_EQUAL && claim->arg[0]->kind == EXPR_NAME &&
                             same_text(claim->arg[0]->name, induction->counted) &&
                             claim->arg[1]->kind == EXPR_NAME;
        if (expr_mentions(remark->claim, induction->counted) && !renames)
            return induction->counted;
        const StringList names = claim_letters_besides(desk->arena, remark->claim, &known);
        for (size_t j = 0; j < names.count; j++)
            if (claims_share_a_side(
                    remark->claim,
                    induction_instance(desk, expr_name(desk->arena, names.items[j]))))
                return names.items[j];
        if (names.count > 0)
            return names.items[0];
    }
    return induction->counted;
}

static const Expr *instance_near(const Desk *desk, int64_t shift) {
    return induction_instance(
        desk, term_plus(desk->arena, expr_name(desk->arena, desk->induction.letter), shift));
}

static const Expr *conclusion_near(const Desk *desk, int64_t shift) {
    const Expr *instance = instance_near(desk, shift);
    return instance->kind == EXPR_IMPLIES ? instance->arg[1] : instance;
}

// Whether a claim begins with the term that the statement is about, at this distance from the
// letter.
static bool is_its_subject(const Desk *desk, const Expr *claim, int64_t shift) {
    ExprList sides = {0};
    ExprList said = {0};
    claim_add_sides(desk->arena, conclusion_near(desk, shift), desk->induction.letter, &sides);
    claim_add_sides(desk->arena, claim, desk->induction.letter, &said);
    return said.count > 0 && sides.count > 0 && terms_are_equal(said.items[0], sides.items[0]);
}

static bool is_worked_on(const Desk *desk, int64_t shift) {
    const Expr *place =
        term_plus(desk->arena, expr_name(desk->arena, desk->induction.letter), shift);
    for (size_t i = 0; i < desk->remarks.count; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        if (desk->induction.phases[i] == PHASE_STEP && remark->claim &&
            remark->kind != REMARK_SUPPOSE &&
            (remark->at ? terms_are_equal(remark->at, place)
                        : is_its_subject(desk, remark->claim, shift)))
            return true;
    }
    return false;
}

bool induction_goes_further(const Desk *desk) {
    const Expr *next = term_plus(desk->arena, expr_name(desk->arena, desk->induction.letter), 1);
    for (size_t i = desk->at; i < desk->remarks.count; i++)
        if (desk->remarks.items[i].claim && claim_has_part(desk->remarks.items[i].claim, next))
            return true;
    return desk->is_partial || !is_worked_on(desk, 0) || is_worked_on(desk, 1);
}

// The hypothesis may be about k - 1, or k and k + 1, or all below k. Gives the lowest shift.
static int64_t read_hypothesis(Desk *desk) {
    Arena *arena = desk->arena;
    EssayInduction *induction = &desk->induction;
    const Expr *letter = expr_name(arena, induction->letter);
    bool is_supposed[2 * FURTHEST_SHIFT + 1] = {0};
    bool has_argued = false;
    for (size_t i = 0; i < desk->remarks.count && !has_argued; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        if (induction->phases[i] != PHASE_STEP || !remark->claim)
            continue;
        has_argued = remark->label > 0 || (remark->kind == REMARK_CLAIM && !remark->is_reason &&
                                           !expr_is_inequality(remark->claim));
        if (remark->kind != REMARK_SUPPOSE || has_argued)
            continue;
        ExprList parts = claim_parts(arena, remark->claim);
        for (size_t j = 0; j < parts.count; j++) {
            const Expr *part = parts.items[j];
            if (part->kind != EXPR_FORALL || part->arg[0]->kind != EXPR_IMPLIES ||
                !expr_mentions(part->arg[0]->arg[0], induction->letter))
                continue;
            const Expr *reach = part->arg[0]->arg[0];
            const bool is_below = follows_at_once(
                &(ExprList){&reach, 1, 1},
                expr_binary(arena, EXPR_LESS, expr_name(arena, part->name), letter));
            induction->shift = !is_below;
            LIST_PUSH(arena, &induction->hypotheses,
                      induction_for_all_smaller(desk, is_below ? EXPR_LESS : EXPR_AT_MOST, letter));
            return induction->shift;
        }
        for (int64_t shift = -FURTHEST_SHIFT; shift <= FURTHEST_SHIFT; shift++)
            is_supposed[shift + FURTHEST_SHIFT] |=
                expr_among(&parts, instance_near(desk, shift)) ||
                claim_is_like_one_of(conclusion_near(desk, shift), &parts) ||
                (shift != 0 && parts.items[0]->kind == EXPR_EQUAL &&
                 conclusion_near(desk, shift)->kind != EXPR_EQUAL &&
                 is_its_subject(desk, parts.items[0], shift));
    }
    int64_t lowest = FURTHEST_SHIFT;
    int64_t highest = -FURTHEST_SHIFT - 1;
    for (int64_t shift = -FURTHEST_SHIFT; shift <= FURTHEST_SHIFT; shift++)
        if (is_supposed[shift + FURTHEST_SHIFT] &&
            (shift <= 0 || is_worked_on(desk, shift + 1) ||
             (highest == shift - 1 && is_worked_on(desk, shift + 2)))) {
            LIST_PUSH(arena, &induction->hypotheses, instance_near(desk, shift));
            lowest = shift < lowest ? shift : lowest;
            highest = shift;
        }
    if (induction->hypotheses.count == 0) {
        lowest = highest =
            is_worked_on(desk, 1) || is_supposed[FURTHEST_SHIFT + 1] || !is_worked_on(desk, -1)
                ? 0
                : -1;
        LIST_PUSH(arena, &induction->hypotheses, instance_near(desk, lowest));
    }
    induction->shift = highest + 1;
    for (int64_t shift = highest + FURTHEST_SHIFT;
         shift > highest && !is_worked_on(desk, highest + 1); shift--)
        induction->shift = is_worked_on(desk, shift) ? shift : induction->shift;
    return lowest;
}

static bool step_has_cases(const Desk *desk) {
    for (size_t i = 0; i < desk->remarks.count; i++)
        if (desk->induction.phases[i] == PHASE_STEP &&
            (desk->remarks.items[i].label > 0 || desk->remarks.items[i].conditional))
            return true;
    return false;
}

// Sorts what is known into the bound, the premises that vary, and the facts that do not.
static bool find_statement(Desk *desk) {
    Arena *arena = desk->arena;
    EssayInduction *induction = &desk->induction;
    const ProofPart part = desk_part(desk);
    const ExprList given = claim_parts(arena, expr_all_of(arena, &part.given));
    const ExprList known = desk_known(desk);
    ExprList varying = {0};
    bool is_bounded = false;
    for (size_t i = 0; i < known.count; i++) {
        const Expr *fact = known.items[i];
        if (!expr_mentions(fact, induction->counted)) {
            if (claim_has_letters(arena, fact) && fact->kind != EXPR_IMPLIES)
                LIST_PUSH(arena, &induction->facts, fact);
        } else if (!is_bounded && claim_bounds_below(fact, induction->counted, &induction->start)) {
            is_bounded = true;
        } else if (expr_among(&given, fact)) {
            LIST_PUSH(arena, &varying, fact);
        }
    }
    const Expr *own = induction->own_statement;
    induction->statement =
        own && !expr_same(own, part.goal) ? own : claim_under(arena, &varying, part.goal);
    return is_bounded;
}

void induction_plan(Desk *desk) {
    EssayInduction *induction = &desk->induction;
    *induction = (EssayInduction){.phases = induction->phases,
                                  .counted = induction->counted,
                                  .own_statement = induction->own_statement,
                                  .line = desk->line};
    for (size_t i = desk->at; i-- > 0;)
        if (desk->remarks.items[i].kind == REMARK_INDUCTION)
            induction->line = desk->remarks.items[i].line;
    find_bases(desk, find_statement(desk));
    induction->letter = letter_of_step(desk);
    LIST_PUSH(desk->arena, &induction->varying, induction->counted);
    const int64_t lowest = read_hypothesis(desk);
    const bool is_strong = induction->hypotheses.items[0]->kind == EXPR_FORALL &&
                           induction->statement->kind != EXPR_FORALL;
    // A strong step may need no base case, if it has a case that uses no smaller number.
    int64_t needed = induction->start + induction->shift - lowest +
                     (is_strong && (induction->shift > 0 || !step_has_cases(desk)));
    // One that goes back by 3 needs three.
    for (int64_t back = 1; back <= FURTHEST_SHIFT && is_strong && !step_has_cases(desk); back++)
        if (is_worked_on(desk, -back))
            needed = induction->start + induction->shift + back;
    if (induction->first < needed) {
        induction_refuse_base(desk, induction->line, induction->first);
        induction->first = needed;
    }
    induction->is_simple = !is_strong && lowest == 0 && induction->shift == 1;
}

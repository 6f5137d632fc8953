// Finds the base cases and the step of an induction, with or without their headings.
#include "base/text.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

enum { MOST_BASES = 12, FURTHEST_SHIFT = 3 };

static bool small_value(const Expr *term, int64_t *value) {
    enum { LARGEST = 1000000 };
    const bool negated = term->kind == EXPR_NEGATE;
    term = negated ? term->arg[0] : term;
    if (term->kind != EXPR_NUMBER || mpz_cmpabs_ui(term->number, LARGEST) > 0)
        return false;
    *value = negated ? -mpz_get_si(term->number) : mpz_get_si(term->number);
    return true;
}

// The least value that a claim such as `n >= 5` or `4 < n` leaves for the name.
static bool lower_bound(const Expr *claim, const char *name, int64_t *bound) {
    if (!expr_is_inequality(claim))
        return false;
    const size_t big = claim->kind == EXPR_LESS || claim->kind == EXPR_AT_MOST;
    if (claim->arg[big]->kind != EXPR_NAME || !same_text(claim->arg[big]->name, name) ||
        !small_value(claim->arg[!big], bound))
        return false;
    *bound += claim->kind == EXPR_LESS || claim->kind == EXPR_GREATER;
    return true;
}

// The 0 of "P(0)" or of "when n = 0".
static bool base_value(const EssayInduction *induction, const EssayRemark *remark, int64_t *value) {
    const Expr *claim = remark->claim;
    if (remark->at)
        return small_value(remark->at, value);
    return claim && claim->kind == EXPR_EQUAL && claim->arg[0]->kind == EXPR_NAME &&
           same_text(claim->arg[0]->name, induction->counted) && small_value(claim->arg[1], value);
}

static bool is_ahead(const Desk *desk, size_t from, RemarkKind kind) {
    for (size_t i = from; i < desk->remarks.count; i++)
        if (desk->remarks.items[i].kind == kind)
            return true;
    return false;
}

void induction_plan(Desk *desk, const char *counted) {
    Arena *arena = desk->arena;
    EssayInduction *induction = &desk->induction;
    induction->counted = counted;
    induction->phases = ARENA_ARRAY(arena, InductionPhase, desk->remarks.count + 1);
    if (!is_ahead(desk, 0, REMARK_INDUCTION) && !is_ahead(desk, 0, REMARK_BASE) &&
        !is_ahead(desk, 0, REMARK_STEP))
        return;
    ExprList premises = {0};
    claim_conclusion(arena, desk->theorem->claim, &premises);
    InductionPhase phase = PHASE_NONE;
    for (size_t i = 0; i < desk->remarks.count; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        int64_t value;
        const bool base_is_ahead = is_ahead(desk, i, REMARK_BASE);
        const bool is_base =
            remark->claim && remark->kind != REMARK_AIM &&
            (base_value(induction, remark, &value) || !claim_has_letters(arena, remark->claim));
        if (remark->kind == REMARK_BASE || (phase == PHASE_NONE && is_base && !base_is_ahead))
            phase = PHASE_BASE;
        else if (remark->kind == REMARK_STEP ||
                 (remark->kind == REMARK_SUPPOSE && remark->claim && !is_base &&
                  (phase == PHASE_BASE ||
                   (!base_is_ahead && !claim_is_like_one_of(remark->claim, &premises)))))
            phase = PHASE_STEP;
        else if (remark->kind >= REMARK_FORWARD && remark->kind <= REMARK_CONVERSELY)
            phase = PHASE_NONE;
        induction->phases[i] = phase;
    }
}

static const Expr *counted_plus(const Desk *desk, const char *name, int64_t shift) {
    const Expr *letter = expr_name(desk->arena, name);
    return shift == 0 ? letter
                      : expr_binary(desk->arena, shift > 0 ? EXPR_ADD : EXPR_SUBTRACT, letter,
                                    expr_int(desk->arena, shift > 0 ? shift : -shift));
}

static const Expr *instance(const Desk *desk, const Expr *claim, const Expr *at) {
    return expr_substitute(desk->arena, claim, desk->induction.counted, at);
}

static bool is_base_case(const Desk *desk, int64_t wanted, bool *any_named) {
    const EssayInduction *induction = &desk->induction;
    const Expr *statement = instance(desk, induction->statement, expr_int(desk->arena, wanted));
    const ExprList goals = claim_parts(desk->arena, statement);
    bool found = false;
    for (size_t i = 0; i < desk->remarks.count; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        int64_t value;
        if (induction->phases[i] != PHASE_BASE || !remark->claim)
            continue;
        const ExprList parts = claim_parts(desk->arena, remark->claim);
        for (size_t j = 0; j < parts.count; j++) {
            const Expr *part = parts.items[j];
            const bool named =
                base_value(induction, &(EssayRemark){.claim = part, .at = remark->at}, &value);
            *any_named = *any_named || named;
            found = found || (named && value == wanted);
            for (size_t side = 0; side < 2 && !named && part->arg[0]; side++) {
                const Expr *term = goals.items[0]->kind == EXPR_OR
                                       ? goals.items[0]->arg[0]->arg[side]
                                       : goals.items[0]->arg[side];
                found = found || (term && term->kind != EXPR_NUMBER &&
                                  (expr_same(part->arg[0], term) ||
                                   (part->arg[1] && expr_same(part->arg[1], term))));
            }
        }
    }
    return found;
}

static size_t opening_line(const Desk *desk) {
    for (size_t i = 0; i < desk->at; i++)
        if (desk->remarks.items[i].kind == REMARK_INDUCTION)
            return desk->remarks.items[i].line;
    return desk->line;
}

static void refuse_base(Desk *desk, size_t line, int64_t value) {
    if (desk->mark)
        desk_flaw(desk, line, "A base case is missing. Show that the claim holds for %s = %s.",
                  desk->induction.counted, desk_text(desk, expr_int(desk->arena, value)));
}

static void find_bases(Desk *desk, bool is_bounded) {
    EssayInduction *induction = &desk->induction;
    bool any_named = false;
    bool any_claim = false;
    bool other = false;
    const int64_t least = induction->start;
    for (int64_t value = least + !is_bounded; value >= least - 2; value--)
        if (is_base_case(desk, value, &any_named))
            induction->start = value;
        else
            other = other || is_base_case(desk, least + 1, &any_named);
    for (size_t i = 0; i < desk->remarks.count; i++)
        any_claim = any_claim ||
                    (induction->phases[i] == PHASE_BASE && desk->remarks.items[i].claim != NULL);
    if (!any_claim || ((any_named || other) && !is_base_case(desk, induction->start, &any_named)))
        refuse_base(desk, opening_line(desk), induction->start);
    induction->bases = 1;
    while (induction->bases < MOST_BASES &&
           is_base_case(desk, induction->start + induction->bases, &any_named))
        induction->bases++;
}

// The letter that the step's first lines count with.
static const char *letter_of_step(const Desk *desk) {
    const EssayInduction *induction = &desk->induction;
    for (size_t i = 0; i < desk->remarks.count; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        if (induction->phases[i] != PHASE_STEP || !remark->claim)
            continue;
        const Expr *claim = claim_parts(desk->arena, remark->claim).items[0];
        const bool renames = claim->kind == EXPR_EQUAL && claim->arg[0]->kind == EXPR_NAME &&
                             claim->arg[1]->kind == EXPR_NAME;
        if (expr_mentions(remark->claim, induction->counted) && !renames)
            return induction->counted;
        StringList names = {0};
        expr_free_names(desk->arena, remark->claim, &names);
        const char *declared = NULL;
        for (size_t j = names.count; j-- > 0;)
            if (!expr_mentions(induction->statement, names.items[j]) &&
                (!declared || strings_contain(&remark->names, declared) ||
                 !strings_contain(&remark->names, names.items[j])))
                declared = names.items[j];
        if (declared)
            return declared;
    }
    return induction->counted;
}

// The hypothesis may be about k - 1, or k and k + 1, or all below k. The checker's is about n.
static int64_t read_hypothesis(Desk *desk, const char *letter) {
    EssayInduction *induction = &desk->induction;
    int64_t highest = 0;
    size_t instances = 0;
    for (size_t i = 0; i < desk->remarks.count && instances == 0; i++) {
        const EssayRemark *remark = &desk->remarks.items[i];
        if (induction->phases[i] != PHASE_STEP || remark->kind != REMARK_SUPPOSE || !remark->claim)
            continue;
        const ExprList parts = claim_parts(desk->arena, remark->claim);
        for (size_t j = 0; j < parts.count; j++) {
            const Expr *part = parts.items[j];
            if (part->kind != EXPR_FORALL || part->arg[0]->kind != EXPR_IMPLIES ||
                !expr_mentions(part, letter))
                continue;
            induction->strong = true;
            const Expr *own = expr_substitute(desk->arena, part->arg[0]->arg[0], part->name,
                                              expr_name(desk->arena, letter));
            return follows_at_once(&(ExprList){0}, claim_denied(desk->arena, own)) ? -1 : 0;
        }
        for (int64_t shift = -FURTHEST_SHIFT; shift <= FURTHEST_SHIFT; shift++) {
            const Expr *one =
                instance(desk, induction->statement, counted_plus(desk, letter, shift));
            if (claim_is_like_one_of(one, &parts) || claims_alike(one, remark->claim)) {
                highest = shift;
                instances++;
            }
        }
    }
    induction->strong = instances > 1;
    return instances == 1 && highest > 0 ? 0 : highest;
}

// For strong induction, the claim that is counted is that the statement holds up to n.
static void open_strong(Desk *desk) {
    Arena *arena = desk->arena;
    const EssayInduction *induction = &desk->induction;
    StringList taken = {0};
    const Expr *body = induction->others ? expr_binary(arena, EXPR_IMPLIES, induction->others,
                                                       induction->statement)
                                         : induction->statement;
    for (size_t i = 0; i < desk->remarks.count; i++)
        if (desk->remarks.items[i].claim)
            expr_free_names(arena, desk->remarks.items[i].claim, &taken);
    expr_free_names(arena, body, &taken);
    const Expr *each = expr_name(arena, expr_fresh_name(arena, &taken));
    const Expr *start = expr_int(arena, induction->start);
    const Expr *counted = counted_plus(desk, induction->counted, 0);
    const Expr *range = claim_with(arena, expr_binary(arena, EXPR_AT_MOST, start, each),
                                   expr_binary(arena, EXPR_AT_MOST, each, counted));
    const Expr *bound = expr_binary(arena, EXPR_AT_LEAST, counted, start);
    desk_open_lemma(
        desk, &(ExprList){&bound, 1, 1},
        expr_binder(arena, EXPR_FORALL, each->name,
                    expr_binary(arena, EXPR_IMPLIES, range, instance(desk, body, each))));
}

static void begin(Desk *desk) {
    Arena *arena = desk->arena;
    EssayInduction *induction = &desk->induction;
    direction_begin(desk, NULL);
    direction_of_all(desk);
    ExprList premises = {0};
    const Expr *claim = desk->lemma ? desk->lemma : desk->theorem->claim;
    *induction = (EssayInduction){.phases = induction->phases,
                                  .counted = induction->counted,
                                  .statement = claim_conclusion(arena, claim, &premises)};
    bool is_bounded = false;
    for (size_t i = 0; i < premises.count; i++)
        if (!is_bounded && lower_bound(premises.items[i], induction->counted, &induction->start))
            is_bounded = true;
        else
            induction->others = claim_with(arena, induction->others, premises.items[i]);
    find_bases(desk, is_bounded);
    const char *letter = letter_of_step(desk);
    const int64_t shift = read_hypothesis(desk, letter);
    induction->letter = shift != 0 || !same_text(letter, induction->counted) ? letter : NULL;
    induction->meaning = counted_plus(desk, induction->counted, -shift);
    induction->next =
        instance(desk, induction->statement, counted_plus(desk, induction->counted, 1));
    const Expr *gives = desk->gives;
    if (induction->strong)
        open_strong(desk);
    else if (desk->lemma)
        desk_open_lemma(desk, &(ExprList){0}, desk->lemma);
    else
        desk_open_theorem(desk);
    desk->gives = induction->strong ? desk->gives : gives;
    Statement heading = {.kind = CLAUSE_INDUCTION, .expr = expr_int(arena, induction->start)};
    LIST_PUSH(arena, &heading.names, induction->counted);
    desk_take(desk, heading);
}

static const Expr *past_the_bases(const Desk *desk) {
    const EssayInduction *induction = &desk->induction;
    const Expr *guard =
        induction->bases > 1
            ? expr_binary(desk->arena, EXPR_AT_LEAST, counted_plus(desk, induction->counted, 0),
                          expr_int(desk->arena, induction->start + induction->bases - 1))
            : NULL;
    if (!induction->strong || !induction->others)
        return guard;
    return claim_with(desk->arena, guard,
                      instance(desk, induction->others, counted_plus(desk, induction->counted, 1)));
}

static void open_step(Desk *desk) {
    EssayInduction *induction = &desk->induction;
    const Expr *guard = past_the_bases(desk);
    induction->has_step = true;
    if (guard) {
        blocks_open(desk, CLAUSE_CASE, guard, 0);
        desk->blocks.items[0].unasked = true;
    }
    for (int64_t back = 0; induction->strong && back < induction->bases; back++) {
        const Statement earlier = {.kind = CLAUSE_CLAIM,
                                   .expr = instance(desk, induction->statement,
                                                    counted_plus(desk, induction->counted, -back))};
        if (desk_would_take(desk, earlier))
            desk_take(desk, earlier);
    }
}

static void close_part(Desk *desk) {
    Arena *arena = desk->arena;
    const EssayInduction *induction = &desk->induction;
    blocks_close(desk);
    const Expr *guard = induction->phase == PHASE_STEP ? past_the_bases(desk) : NULL;
    if (guard)
        desk_take(desk, (Statement){.kind = CLAUSE_CASE, .expr = claim_denied(arena, guard)});
    if (!guard || !induction->strong)
        return;
    const Expr *next = counted_plus(desk, induction->counted, 1);
    desk_take(desk, (Statement){.kind = CLAUSE_EVERY_CASE,
                                .expr = induction->others
                                            ? expr_binary(arena, EXPR_IMPLIES,
                                                          instance(desk, induction->others, next),
                                                          induction->next)
                                            : induction->next});
}

void induction_end(Desk *desk) {
    if (desk->mark && !desk->induction.has_step)
        desk_flaw(desk, desk->line,
                  "The inductive step is missing, so these are only examples. Suppose the claim "
                  "for k, and show it for k + 1.");
    close_part(desk);
}

// Most of a step's suppositions only repeat what the checker grants there.
static bool prepare_hypothesis(Desk *desk, EssayRemark *remark) {
    Arena *arena = desk->arena;
    const EssayInduction *induction = &desk->induction;
    const ExprList parts = claim_parts(arena, remark->claim);
    const ExprList known = desk_known(desk);
    remark->claim = NULL;
    for (size_t i = 0; i < parts.count; i++) {
        const Expr *part = parts.items[i];
        const Expr *counted = counted_plus(desk, induction->counted, 0);
        const Expr *range = part->kind == EXPR_FORALL ? part->arg[0] : NULL;
        int64_t bound;
        if (lower_bound(part, induction->counted, &bound) && !remark->label &&
            !remark->conditional && bound >= induction->start + induction->bases)
            refuse_base(desk, desk->line, induction->start + induction->bases);
        if (part->kind == EXPR_EQUAL && !expr_same(part->arg[0], counted) &&
            steps_new_letters(desk, &(EssayRemark){.claim = part}).count > 0 &&
            claims_share_a_side(part, induction->next) &&
            !claims_share_a_side(part, induction->statement))
            remark->claim = induction->next;
        else if (!(range && induction->strong) &&
                 !(expr_is_inequality(part) && !remark->label &&
                   part->arg[1]->kind == EXPR_NUMBER && !claims_alike(part, induction->next) &&
                   follows_at_once(&known, part)))
            remark->claim = claim_with(arena, remark->claim, part);
    }
    return remark->claim != NULL;
}

static bool prepare_step(Desk *desk, EssayRemark *remark) {
    Arena *arena = desk->arena;
    const EssayInduction *induction = &desk->induction;
    const Expr *claim = remark->claim;
    const bool has_own_letter =
        induction->letter && !same_text(induction->letter, induction->counted);
    if (remark->kind == REMARK_SUPPOSE && claim->kind == EXPR_FORALL && !induction->strong)
        desk_flaw(desk, desk->line,
                  "This assumes what is to be shown. Suppose the claim for one number, and not "
                  "for all of them.");
    if (has_own_letter && expr_mentions(claim, induction->counted)) {
        // "n = k + 1" says which value is meant, and the claim about n is the theorem itself.
        const ExprList parts = claim_parts(arena, claim);
        claim = NULL;
        for (size_t i = 0; i < parts.count; i++)
            if (parts.items[i]->kind != EXPR_EQUAL || parts.items[i]->arg[0]->kind != EXPR_NAME ||
                !same_text(parts.items[i]->arg[0]->name, induction->counted) ||
                !expr_mentions(parts.items[i], induction->letter))
                claim = claim_with(arena, claim, parts.items[i]);
    }
    if (!claim)
        return false;
    remark->claim = induction->letter
                        ? expr_substitute(arena, claim, induction->letter, induction->meaning)
                        : claim;
    StringList names = {0};
    for (size_t i = 0; i < remark->names.count; i++)
        if (!same_text(remark->names.items[i], induction->letter) &&
            !same_text(remark->names.items[i], induction->counted))
            LIST_PUSH(arena, &names, remark->names.items[i]);
    remark->names = names;
    return remark->kind != REMARK_SUPPOSE || prepare_hypothesis(desk, remark);
}

static bool prepare_base(Desk *desk, EssayRemark *remark) {
    EssayInduction *induction = &desk->induction;
    const ExprList parts = claim_parts(desk->arena, remark->claim);
    int64_t value;
    if (!remark->at && base_value(induction, &(EssayRemark){.claim = parts.items[0]}, &value)) {
        induction->base = expr_int(desk->arena, value);
        return false;
    }
    remark->claim =
        instance(desk, remark->claim,
                 induction->base ? induction->base : expr_int(desk->arena, induction->start));
    return true;
}

bool induction_prepare(Desk *desk, EssayRemark *remark) {
    EssayInduction *induction = &desk->induction;
    const InductionPhase phase = induction->phases[desk->at];
    if (phase == PHASE_NONE || remark->kind == REMARK_AIM)
        return true;
    if (phase != induction->phase) {
        if (induction->phase == PHASE_NONE)
            begin(desk);
        else
            close_part(desk);
        induction->phase = phase;
        desk->work = desk->examples = 0;
        desk_take(desk, (Statement){.kind = phase == PHASE_BASE ? CLAUSE_BASE : CLAUSE_STEP});
        if (phase == PHASE_STEP)
            open_step(desk);
    }
    return !remark->claim || (phase == PHASE_BASE ? prepare_base : prepare_step)(desk, remark);
}

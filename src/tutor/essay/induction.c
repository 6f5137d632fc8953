// An inductive step is a lemma in the writer's own letters. The checker's induction, which joins it
// to the base cases, is written here.
#include "base/text.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

static const Expr *at_least(Arena *arena, const Expr *term, int64_t bound) {
    return expr_binary(arena, EXPR_AT_LEAST, term, expr_int(arena, bound));
}

static const Expr *measure_of(const Desk *desk) {
    return desk->induction.measure ? desk->induction.measure
                                   : expr_name(desk->arena, desk->induction.counted);
}

static StringList letters_in_use(const Desk *desk) {
    StringList taken = {0};
    expr_free_names(desk->arena, desk->theorem->claim, &taken);
    for (size_t i = 0; i < desk->remarks.count; i++)
        if (desk->remarks.items[i].claim)
            expr_free_names(desk->arena, desk->remarks.items[i].claim, &taken);
    return taken;
}

// The statement, and the measure in it, in letters that the essay does not use.
static const Expr *in_spare_letters(const Desk *desk, const Expr *claim, StringList *taken,
                                    StringList *spare) {
    const StringList *varying = &desk->induction.varying;
    ExprList values = {0};
    for (size_t i = 0; i < varying->count; i++) {
        if (spare->count == i) {
            LIST_PUSH(desk->arena, spare, expr_fresh_name(desk->arena, taken));
            LIST_PUSH(desk->arena, taken, spare->items[i]);
        }
        LIST_PUSH(desk->arena, &values, expr_name(desk->arena, spare->items[i]));
    }
    return expr_substitute_all(desk->arena, claim, varying->count, varying->items, values.items);
}

// That the statement holds, in some letters, if their measure is below or at most a bound.
static const Expr *up_to(const Desk *desk, const Expr *statement, const Expr *measure,
                         ExprKind kind, const Expr *bound) {
    Arena *arena = desk->arena;
    const Expr *range = claim_with(
        arena, expr_binary(arena, EXPR_AT_MOST, expr_int(arena, desk->induction.start), measure),
        expr_binary(arena, kind, measure, bound));
    return expr_binary(arena, EXPR_IMPLIES, range, statement);
}

const Expr *induction_for_all_smaller(const Desk *desk, ExprKind kind, const Expr *than) {
    StringList taken = letters_in_use(desk);
    StringList spare = {0};
    expr_free_names(desk->arena, than, &taken);
    const Expr *statement = in_spare_letters(desk, desk->induction.statement, &taken, &spare);
    return claim_for_all(desk->arena, &spare, NULL,
                         up_to(desk, statement,
                               in_spare_letters(desk, measure_of(desk), &taken, &spare), kind,
                               than));
}

static void open_step(Desk *desk) {
    Arena *arena = desk->arena;
    EssayInduction *induction = &desk->induction;
    const Expr *letter = expr_name(arena, induction->letter);
    ExprList premises = induction->facts;
    LIST_CLONE(arena, &premises);
    LIST_PUSH(arena, &premises, at_least(arena, letter, induction->first - induction->shift));
    LIST_APPEND(arena, &premises, &induction->hypotheses);
    induction->has_step = true;
    task_open(desk, TASK_STEP, &premises,
              induction_instance(desk, term_plus(arena, letter, induction->shift)));
}

static void take_heading(Desk *desk, const char *letter, int64_t start) {
    Statement heading = {.kind = CLAUSE_INDUCTION, .expr = expr_int(desk->arena, start)};
    LIST_PUSH(desk->arena, &heading.names, letter);
    desk_take(desk, heading);
    desk_take(desk, (Statement){.kind = CLAUSE_STEP});
}

static void take_case(Desk *desk, const Expr *condition) {
    desk_take(desk, (Statement){.kind = CLAUSE_CASE, .expr = condition});
}

// Gives the lemma at the theorem's own letters.
static const Expr *prove_simply(Desk *desk, const char *step, const Expr *lemma) {
    Arena *arena = desk->arena;
    const EssayInduction *induction = &desk->induction;
    const Expr *letter = expr_name(arena, induction->letter);
    ExprList premises = induction->facts;
    LIST_CLONE(arena, &premises);
    LIST_PUSH(arena, &premises, at_least(arena, letter, induction->start));
    const Expr *whole = claim_under(arena, &premises, induction_instance(desk, letter));
    task_begin_lemma(desk, whole);
    take_heading(desk, induction->letter, induction->start);
    for (int64_t value = induction->start; value + 1 < induction->first; value++)
        take_case(desk, expr_binary(arena, EXPR_EQUAL, letter, expr_int(arena, value)));
    if (induction->start + 1 < induction->first)
        take_case(desk, at_least(arena, letter, induction->first - 1));
    desk_claim(desk, induction->hypotheses.items[0], NULL);
    desk_claim(desk, lemma, step);
    return expr_substitute(arena, whole, induction->letter, measure_of(desk));
}

// The induction is on a bound, and claims the statement wherever the measure is within it.
static const Expr *prove_strongly(Desk *desk, const char *step, const Expr *lemma) {
    Arena *arena = desk->arena;
    const EssayInduction *induction = &desk->induction;
    StringList taken = letters_in_use(desk);
    StringList spare = {0};
    const Expr *statement = in_spare_letters(desk, induction->statement, &taken, &spare);
    const Expr *measure = in_spare_letters(desk, measure_of(desk), &taken, &spare);
    const Expr *bound = expr_name(arena, expr_fresh_name(arena, &taken));
    ExprList premises = induction->facts;
    LIST_CLONE(arena, &premises);
    LIST_PUSH(arena, &premises, at_least(arena, bound, induction->start - 1));
    const Expr *within =
        claim_for_all(arena, &spare, NULL, up_to(desk, statement, measure, EXPR_AT_MOST, bound));
    const Expr *whole = claim_under(arena, &premises, within);
    task_begin_lemma(desk, whole);
    take_heading(desk, bound->name, induction->start - 1);
    desk_claim(desk, within, NULL);
    for (int64_t value = induction->start; value < induction->first; value++) {
        take_case(desk, expr_binary(arena, EXPR_EQUAL, measure, expr_int(arena, value)));
        desk_claim(desk, induction_instance(desk, expr_int(arena, value)), NULL);
    }
    if (induction->start < induction->first)
        take_case(desk, at_least(arena, measure, induction->first));
    const Expr *below = term_plus(arena, measure, -induction->shift);
    for (size_t i = 0; i <= induction->hypotheses.count; i++) {
        const bool is_step = i == induction->hypotheses.count;
        const Expr *claim = is_step ? lemma : induction->hypotheses.items[i];
        if (induction->measure && induction->values.items[0]->kind == EXPR_NAME)
            claim = expr_substitute(arena, claim, induction->values.items[0]->name,
                                    expr_name(arena, induction->counted));
        desk_claim(desk,
                   induction->measure ? in_spare_letters(desk, claim, &taken, &spare)
                                      : expr_substitute(arena, claim, induction->letter, below),
                   is_step ? step : NULL);
    }
    return expr_substitute(arena, whole, bound->name, measure_of(desk));
}

void induction_conclude(Desk *desk, const char *step, const Expr *lemma) {
    Arena *arena = desk->arena;
    EssayInduction *induction = &desk->induction;
    const bool is_sound = desk->problems.count == 0;
    const Expr *whole =
        !is_sound ? NULL
                  : (induction->is_simple ? prove_simply : prove_strongly)(desk, step, lemma);
    const char *name = is_sound ? task_end_lemma(desk) : NULL;
    task_resume(desk);
    induction->phase = PHASE_NONE;
    induction->fixed.count = induction->values.count = 0;
    desk->task.work++;
    desk->task.is_owed = desk->task.is_owed && is_sound && induction->own_statement;
    if (!is_sound) {
        desk->halted = true;
        return;
    }
    desk_claim(desk, whole, name);
    const Expr *measure = measure_of(desk);
    if (!induction->is_simple)
        desk_claim(desk, up_to(desk, induction->statement, measure, EXPR_AT_MOST, measure), NULL);
    const ExprList known = desk_known(desk);
    const Expr *is_reached = at_least(arena, measure, induction->start);
    if (follows_at_once(&known, is_reached))
        desk_claim(desk, induction->statement, NULL);
    else if (desk->mark && !blocks_next_turn(desk, desk->at - 1, false, true))
        desk_flaw(desk, induction->line,
                  "A case is missing: the induction says nothing of %s < %s.",
                  desk_text(desk, measure), desk_text(desk, is_reached->arg[1]));
}

bool induction_blames_base(Desk *desk, const Expr *claim) {
    enum { MORE_BASES = 3 };
    Arena *arena = desk->arena;
    const EssayInduction *induction = &desk->induction;
    if (induction->phase != PHASE_STEP || !induction->letter || !desk->mark)
        return false;
    const Expr *later = at_least(arena, expr_name(arena, induction->letter),
                                 induction->first - induction->shift + MORE_BASES);
    const ExprList known = desk_known(desk);
    if (follows_at_once(&known, claim_denied(arena, later)) ||
        !desk_would_take(desk, (Statement){.kind = CLAUSE_CLAIM,
                                           .expr = expr_binary(arena, EXPR_IMPLIES, later, claim)}))
        return false;
    desk_flaw(desk, desk->line,
              "This is a false step for the smallest values of %s, so a base case is missing. Show "
              "the claim for %s = %s "
              "by itself.",
              induction->letter, induction->counted,
              desk_text(desk, expr_int(arena, induction->first)));
    return true;
}

static void fix_letter(Desk *desk, const char *letter, const Expr *value) {
    EssayInduction *induction = &desk->induction;
    for (size_t i = 0; i < induction->fixed.count; i++)
        if (same_text(induction->fixed.items[i], letter)) {
            induction->values.items[i] = value;
            return;
        }
    LIST_PUSH(desk->arena, &induction->fixed, letter);
    LIST_PUSH(desk->arena, &induction->values, value);
}

// "When n = 1" and "for n = k + 1" say which value is meant, and are no steps.
static bool fixes_a_letter(Desk *desk, const EssayRemark *remark, const Expr *part) {
    const EssayInduction *induction = &desk->induction;
    const Expr *first = part;
    while (first->kind == EXPR_OR)
        first = first->arg[0];
    if (first->kind != EXPR_EQUAL || first->arg[0]->kind != EXPR_NAME || remark->at)
        return false;
    const char *name = first->arg[0]->name;
    const bool is_counted = same_text(name, induction->counted);
    const bool fixes = induction->phase == PHASE_BASE
                           ? !claim_has_letters(desk->arena, first->arg[1]) &&
                                 (is_counted || remark->kind != REMARK_CLAIM ||
                                  desk_new_letters(desk, first->arg[0]).count > 0)
                           : is_counted && !same_text(name, induction->letter) &&
                                 expr_mentions(first->arg[1], induction->letter);
    if (fixes)
        fix_letter(desk, name, first->arg[1]);
    return fixes;
}

// Most of a step's suppositions only repeat what the lemma grants.
static bool is_granted(Desk *desk, const EssayRemark *remark, const Expr *part) {
    const EssayInduction *induction = &desk->induction;
    int64_t bound;
    if (induction->phase == PHASE_BASE)
        return remark->kind != REMARK_CLAIM;
    if (remark->kind != REMARK_SUPPOSE || remark->label > 0)
        return false;
    if (part->kind == EXPR_FORALL && !expr_mentions(part, induction->letter) &&
        desk->task.work == 0)
        desk_flaw(desk, desk->line,
                  "This assumes what is to be shown. Suppose the claim for one number, and not for "
                  "all of them.");
    if (part->kind == EXPR_FORALL && desk->task.work == 0 && induction->shift > 0 &&
        !induction_goes_further(desk))
        desk_flaw(desk, desk->line,
                  "This assumes what is to be shown. Suppose the claim below %s, or else go on to "
                  "show it for %s + 1.",
                  induction->letter, induction->letter);
    if (!claim_bounds_below(part, induction->letter, &bound) ||
        (remark->conditional && desk->task.work > 0))
        return part->kind == EXPR_FORALL || expr_among(&induction->hypotheses, part);
    if (bound + induction->shift > induction->first && !remark->conditional &&
        (induction->is_simple || induction->shift == 0 || induction_goes_further(desk)))
        induction_refuse_base(desk, desk->line, induction->first);
    return bound + induction->shift <= induction->first;
}

static bool step_is_over(const Desk *desk) {
    const EssayInduction *induction = &desk->induction;
    const EssayRemark *remark = &desk->remarks.items[desk->at];
    const bool is_its_own = !same_text(induction->letter, induction->counted);
    if (remark->kind != REMARK_CLAIM || remark->is_rule ||
        (remark->claim->kind != EXPR_FORALL &&
         !(is_its_own && expr_mentions(remark->claim, induction->counted))))
        return false;
    for (size_t i = desk->at; i < desk->remarks.count && induction->phases[i] == PHASE_STEP; i++)
        if (desk->remarks.items[i].claim &&
            expr_mentions(desk->remarks.items[i].claim, induction->letter) &&
            (is_its_own || desk->task.work == 0))
            return false;
    return remark->claim->kind == EXPR_FORALL ||
           claims_alike(remark->claim, induction->statement) ||
           desk->remarks.items[desk->at - 1].kind == REMARK_INDUCTION;
}

static void move_on(Desk *desk, InductionPhase phase) {
    EssayInduction *induction = &desk->induction;
    if (induction->phase == PHASE_STEP)
        task_close_down_to(desk, TASK_STEP);
    else if (induction->phase == PHASE_NONE && phase != PHASE_NONE) {
        direction_begin(desk, NULL);
        direction_choose_start(desk);
        direction_of_all(desk, NULL);
        induction_plan(desk);
    }
    induction->phase = phase;
    induction->fixed.count = induction->values.count = 0;
    if (phase == PHASE_BASE)
        fix_letter(desk, induction->counted, expr_int(desk->arena, induction->start));
    if (phase != PHASE_STEP)
        return;
    open_step(desk);
    if (!same_text(induction->letter, induction->counted))
        fix_letter(
            desk, induction->counted,
            term_plus(desk->arena, expr_name(desk->arena, induction->letter), induction->shift));
}

bool induction_prepare(Desk *desk, EssayRemark *remark) {
    Arena *arena = desk->arena;
    EssayInduction *induction = &desk->induction;
    if (!induction->measure && induction->phase == PHASE_STEP && step_is_over(desk))
        for (size_t i = desk->at; induction->phases[i] == PHASE_STEP; i++)
            induction->phases[i] = PHASE_NONE;
    if (!induction->measure && induction->phases[desk->at] != induction->phase)
        move_on(desk, induction->phases[desk->at]);
    if (induction->phase == PHASE_BASE && remark->at && remark->kind == REMARK_AIM)
        fix_letter(desk, induction->counted, remark->at);
    if (induction->phase == PHASE_NONE || !remark->claim)
        return induction->phase != PHASE_BASE;
    const ExprList parts = claim_parts(arena, remark->claim);
    remark->claim = NULL;
    for (size_t i = 0; i < parts.count; i++) {
        if (!induction->measure && fixes_a_letter(desk, remark, parts.items[i]))
            continue;
        const Expr *part = expr_substitute_all(arena, parts.items[i], induction->fixed.count,
                                               induction->fixed.items, induction->values.items);
        if (induction->measure || !is_granted(desk, remark, part))
            remark->claim = claim_with(arena, remark->claim, part);
    }
    LIST_CLONE(arena, &remark->others);
    for (size_t i = 0; i < remark->others.count; i++)
        remark->others.items[i] =
            expr_substitute_all(arena, remark->others.items[i], induction->fixed.count,
                                induction->fixed.items, induction->values.items);
    return remark->claim != NULL;
}

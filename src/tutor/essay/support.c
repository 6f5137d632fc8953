// What a reader supplies unasked: a well-known fact, the smaller number to which the inductive
// hypothesis applies, or the witness that the last steps have written out.
#include "base/job.h"
#include "base/text.h"
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

enum { MOST_TERMS = 12, MOST_WAYS = 150, MOST_CITED = 3, MOST_LETTERS = 3 };

static void add_terms(Arena *arena, const Expr *expr, bool only_letters, ExprList *terms) {
    if (!expr_is_claim(expr) && (expr->kind == EXPR_NAME || !only_letters) &&
        !expr_among(terms, expr) && terms->count < MOST_TERMS)
        LIST_PUSH(arena, terms, expr);
    for (size_t i = expr_arity(expr) - expr_binds(expr); i-- > 0;)
        add_terms(arena, expr->arg[i], only_letters, terms);
}

static ExprList newest_terms(Arena *arena, const ExprList *known, bool only_letters) {
    ExprList terms = {0};
    for (size_t i = known->count; i-- > 0;)
        add_terms(arena, known->items[i], only_letters, &terms);
    return terms;
}

// Under its quantifiers, with the way-th choice of terms put for their letters; NULL past the last.
static const Expr *nth_instance(Arena *arena, const Expr *claim, const ExprList *terms,
                                size_t way) {
    const char *names[MOST_LETTERS];
    const Expr *values[MOST_LETTERS];
    size_t count = 0;
    if (terms->count == 0 || way >= MOST_WAYS)
        return NULL;
    for (const ExprKind kind = claim->kind; claim->kind == kind && count < MOST_LETTERS;
         claim = claim->arg[0], count++) {
        names[count] = claim->name;
        values[count] = terms->items[way % terms->count];
        way /= terms->count;
    }
    return way == 0 ? expr_substitute_all(arena, claim, count, names, values) : NULL;
}

// States the hypothesis for each number at hand that it applies to.
static bool use_hypothesis(Desk *desk, const Expr *claim) {
    Arena *arena = desk->arena;
    ExprList known = desk_known(desk);
    const ExprList facts = known;
    bool used = false;
    LIST_CLONE(arena, &known);
    LIST_PUSH(arena, &known, claim);
    for (size_t i = 0; i < facts.count && desk->induction.phase == PHASE_STEP; i++) {
        const Expr *general = facts.items[i];
        if (general->kind != EXPR_FORALL || !expr_among(&desk->induction.hypotheses, general))
            continue;
        const bool is_pair = general->arg[0]->kind == EXPR_FORALL;
        const ExprList terms = newest_terms(arena, &known, is_pair);
        const Expr *instance;
        for (size_t way = 0; job_spend(1) && (instance = nth_instance(arena, general, &terms, way));
             way++) {
            if (instance->kind != EXPR_IMPLIES || desk_new_letters(desk, instance).count > 0 ||
                expr_among(&facts, instance) || !claim_has_letters(arena, instance->arg[1]) ||
                (is_pair && !follows_linearly(
                                &facts, claim_denied(arena, instance->arg[1]->kind == EXPR_IMPLIES
                                                                ? instance->arg[1]->arg[1]
                                                                : instance->arg[1]))) ||
                !follows_at_once(&facts, instance->arg[0]))
                continue;
            if (desk_try(desk, (Statement){.kind = CLAUSE_CLAIM, .expr = instance}) == LINE_FOLLOWS)
                used = desk_try(desk, (Statement){.kind = CLAUSE_CLAIM,
                                                  .expr = instance->arg[1]}) == LINE_FOLLOWS ||
                       used;
            if (used && is_pair)
                break;
        }
    }
    return used;
}

// How well a named fact fits a step: 0 unless it speaks only of things that the step does.
static size_t fit_of(Arena *arena, const Expr *fact, const Expr *claim, const Expr *context) {
    static const ExprKind TELLING[] = {EXPR_PRIME, EXPR_GCD,     EXPR_CALL, EXPR_EXISTS, EXPR_XOR,
                                       EXPR_SUM,   EXPR_DIVIDES, EXPR_MOD,  EXPR_POWER};
    const Expr *conclusion = claim_conclusion(arena, fact, NULL);
    size_t fit = 0;
    for (size_t i = 0; i < COUNT_OF(TELLING); i++) {
        if (!expr_contains(fact, TELLING[i]))
            continue;
        if (!expr_contains(context, TELLING[i]))
            return 0;
        fit +=
            i < 4 ? (expr_contains(conclusion, TELLING[i]) == expr_contains(claim, TELLING[i]) ? 3U
                                                                                               : 1U)
                  : 0U;
        fit += fit > 0 && expr_contains(conclusion, TELLING[i]) && expr_contains(claim, TELLING[i]);
    }
    return fit;
}

static bool use_named_fact(Desk *desk, Statement statement, const Expr *claim) {
    Arena *arena = desk->arena;
    const Library *library = &desk->library;
    const ExprList known = desk_known(desk);
    const Expr *context = claim_with(arena, claim, expr_all_of(arena, &known));
    size_t *fits = ARENA_ARRAY(arena, size_t, library->facts.count + 1);
    for (size_t i = 0; i < library->facts.count; i++) {
        Reading reading;
        if (*library->facts.items[i].about && parse_expr(arena, library->facts.items[i].statement,
                                                         &(Scope){0}, WANT_CLAIM, &reading, NULL))
            fits[i] = fit_of(arena, reading.expr, claim, context);
    }
    for (size_t turn = 0; turn < MOST_CITED; turn++) {
        size_t best = 0;
        for (size_t i = 0; i < library->facts.count; i++)
            best = fits[i] > fits[best] ? i : best;
        if (fits[best] == 0)
            break;
        fits[best] = 0;
        statement.cited = library->facts.items[best].name;
        if (desk_try(desk, statement) == LINE_FOLLOWS)
            return true;
    }
    return false;
}

// States the instance of an `exists` that the steps have shown.
static bool use_witness(Desk *desk, const Expr *claim) {
    Arena *arena = desk->arena;
    const ExprList known = desk_known(desk);
    const Expr *wanted =
        claim->kind == EXPR_NOT ? claim_denied_within(arena, claim->arg[0]) : claim;
    for (int only_letters = 1; only_letters >= 0 && wanted->kind == EXPR_EXISTS; only_letters--) {
        const ExprList terms = newest_terms(arena, &known, only_letters);
        const Expr *instance;
        for (size_t way = 0; job_spend(1) && (instance = nth_instance(arena, wanted, &terms, way));
             way++)
            if (follows_at_once(&known, instance))
                return desk_try(desk, (Statement){.kind = CLAUSE_CLAIM, .expr = instance}) ==
                       LINE_FOLLOWS;
    }
    return false;
}

void support_factors(Desk *desk, const Expr *claim) {
    Arena *arena = desk->arena;
    const Expr *denied = claim->kind == EXPR_NOT ? claim->arg[0] : NULL;
    const Expr *number = claim->kind == EXPR_COMPOSITE          ? claim->arg[0]
                         : denied && denied->kind == EXPR_PRIME ? denied->arg[0]
                                                                : NULL;
    const ExprList known = number ? desk_known(desk) : (ExprList){0};
    for (size_t i = known.count; i-- > 0;) {
        const Expr *product = known.items[i]->kind == EXPR_EQUAL ? known.items[i]->arg[1] : NULL;
        if (!product || product->kind != EXPR_MULTIPLY)
            continue;
        const Expr *factor = product->arg[0];
        const Expr *steps[] = {expr_binary(arena, EXPR_DIVIDES, factor, number),
                               expr_binary(arena, EXPR_LESS, expr_int(arena, 1), factor),
                               expr_binary(arena, EXPR_LESS, factor, number)};
        size_t taken = 0;
        while (taken < COUNT_OF(steps) &&
               desk_try(desk, (Statement){.kind = CLAUSE_CLAIM, .expr = steps[taken]}) ==
                   LINE_FOLLOWS)
            taken++;
        if (taken == COUNT_OF(steps))
            return;
    }
}

// In "n = m^2 with m >= 0", any root will do once its sign is dropped.
static bool use_size(Desk *desk, const Statement *obtain) {
    Arena *arena = desk->arena;
    const Expr *equation = claim_find(obtain->expr, EXPR_EQUAL);
    if (obtain->names.count != 1 || !equation || equation == obtain->expr)
        return false;
    const char *name = obtain->names.items[0];
    Statement root = {.kind = CLAUSE_OBTAIN};
    LIST_PUSH(arena, &root.names, arena_format(arena, "±%s", name));
    const Expr *either = expr_name(arena, root.names.items[0]);
    root.expr = expr_substitute(arena, equation, name, either);
    const Expr *sized =
        expr_substitute(arena, obtain->expr, name, expr_unary(arena, EXPR_ABS, either));
    return desk_try(desk, root) == LINE_FOLLOWS &&
           desk_try(desk, (Statement){.kind = CLAUSE_CLAIM, .expr = sized}) == LINE_FOLLOWS &&
           desk_try(desk, *obtain) == LINE_FOLLOWS;
}

// "ax + by = 1 and au + cv = 1" are two uses of one fact.
static bool obtain_in_turn(Desk *desk, Statement obtain) {
    const Expr *whole = obtain.expr;
    if (whole->kind != EXPR_AND)
        return false;
    const StringList later = desk_new_letters(desk, whole->arg[1]);
    const StringList first = desk_new_letters(desk, whole->arg[0]);
    if (first.count == 0 || later.count == 0 || first.count + later.count != obtain.names.count)
        return false;
    for (size_t i = 0; i < 2; i++) {
        obtain.expr = whole->arg[i];
        obtain.names = i == 0 ? first : later;
        if (support_try(desk, obtain) != LINE_FOLLOWS)
            return false;
    }
    return true;
}

LineResult support_try(Desk *desk, Statement statement) {
    const Expr *claim = claim_for_some(desk->arena, &statement.names, statement.expr);
    const ExprList known = desk_known(desk);
    const bool is_hard = (desk->induction.phase == PHASE_STEP && !desk->induction.is_simple) ||
                         expr_contains(claim, EXPR_EXISTS);
    if (is_hard && desk->problems.count == 0 && !follows_at_once(&known, claim) &&
        !use_hypothesis(desk, statement.expr) && statement.names.count == 0)
        use_witness(desk, claim);
    const LineResult result = desk_try(desk, statement);
    if (result != LINE_UNDECIDED || desk->problems.count > 0 || statement.cited)
        return result;
    if (use_named_fact(desk, statement, claim))
        return LINE_FOLLOWS;
    // Each of these takes several steps, which stay only if all of them follow.
    const DeskState now = desk->now;
    const size_t taken = desk->task.statements.count;
    if (obtain_in_turn(desk, statement) ||
        (desk->now.taken == now.taken && use_size(desk, &statement)))
        return LINE_FOLLOWS;
    desk->now = now;
    desk->task.statements.count = taken;
    return result;
}

void support_goal(Desk *desk, const Expr *goal) {
    const ExprList known = desk_known(desk);
    if (desk->halted || desk->problems.count > 0 || expr_among(&known, goal) ||
        follows_at_once(&known, goal))
        return;
    for (size_t i = 0; i < known.count && goal->kind == EXPR_FALSE; i++)
        if (known.items[i]->kind == EXPR_PRIME && known.items[i]->arg[0]->kind != EXPR_NAME)
            support_factors(desk, claim_denied(desk->arena, known.items[i]));
    if (!use_witness(desk, goal))
        use_hypothesis(desk, goal);
}

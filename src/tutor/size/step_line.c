#include "tutor/size/step_line.h"

#include "base/text.h"
#include "language/parse.h"
#include "logic/values/print.h"
#include "proof/shape.h"
#include "tutor/size/step_signs.h"

bool fact_is_quantified(const Expr *claim) {
    return expr_contains(claim, EXPR_FORALL) || expr_contains(claim, EXPR_EXISTS);
}

bool fact_is_a_given_choice(const KnownFact *fact) {
    return fact->role == FACT_GIVEN && fact->claim->kind == EXPR_OR;
}

void step_line_add(StepLine *line, const Expr *claim, FactRole role) {
    ExprList parts = {0};
    expr_split(line->arena, claim, EXPR_AND, &parts);
    for (size_t i = 0; i < parts.count; i++)
        LIST_PUSH(line->arena, &line->facts, (KnownFact){parts.items[i], role});
}

StepLine step_line_of(Arena *arena, const SizedLine *step) {
    StepLine line = {.arena = arena, .step = step, .goal = step->sequent->goal};
    for (size_t i = 0; i < step->sequent->facts.count; i++)
        step_line_add(&line, step->sequent->facts.items[i], step->roles[i]);
    return line;
}

// A remainder inside a count, as in count(v: v is odd), only chooses between two values.
static bool speaks_of_remainders(const Expr *expr) {
    if (shape_is_remainder(expr))
        return true;
    for (size_t i = expr->kind == EXPR_IF; i < expr_arity(expr) && !expr_binds(expr); i++)
        if (speaks_of_remainders(expr->arg[i]))
            return true;
    return false;
}

bool step_line_is_about_remainders(const StepLine *line) {
    return speaks_of_remainders(line->goal) && !fact_is_quantified(line->goal);
}

static bool is_name(const Expr *expr) {
    return expr->kind == EXPR_NAME;
}

static bool was_given(const StepLine *line, const Expr *claim) {
    for (size_t i = 0; i < line->facts.count; i++)
        if (line->facts.items[i].role == FACT_GIVEN && expr_same(line->facts.items[i].claim, claim))
            return true;
    return false;
}

bool step_line_has_own_work(const StepLine *line) {
    for (size_t i = 0; i < line->facts.count; i++) {
        const KnownFact *fact = &line->facts.items[i];
        if ((fact->role == FACT_STATED || fact->role == FACT_SUPPOSED) &&
            shape_find(fact->claim, is_name) && !was_given(line, fact->claim))
            return true;
    }
    return false;
}

// The name that a fact of the form `name = value` defines, or NULL.
static const char *defined_name(const Expr *claim) {
    if (claim->kind != EXPR_EQUAL || !is_name(claim->arg[0]) ||
        expr_mentions(claim->arg[1], claim->arg[0]->name))
        return NULL;
    return claim->arg[0]->name;
}

bool step_line_fixes_name(const StepLine *line, const KnownFact *fact) {
    const char *name = defined_name(fact->claim);
    return name && strings_contain(&line->step->move_names, name);
}

const Expr *step_line_unfolded(const StepLine *line) {
    const Expr *goal = line->goal;
    for (size_t i = 0; i < line->facts.count; i++) {
        const KnownFact *fact = &line->facts.items[i];
        if (fact->role == FACT_RULE && defined_name(fact->claim))
            goal =
                expr_substitute(line->arena, goal, defined_name(fact->claim), fact->claim->arg[1]);
    }
    for (size_t i = line->facts.count; i-- > 0 && !shape_find(goal, shape_is_nonlinear);) {
        const Expr *claim = line->facts.items[i].claim;
        if (defined_name(claim) && shape_find(claim, shape_is_nonlinear))
            goal = expr_substitute(line->arena, goal, defined_name(claim), claim->arg[1]);
    }
    return goal;
}

// The modulus by which a fact tells the name's remainder: 0 if it tells its very value, and 1 if
// it tells nothing.
static int64_t modulus_told(const StepLine *line, const KnownFact *fact, const char *name) {
    const Expr *claim = fact->claim;
    if (same_text(defined_name(claim), name) &&
        (claim->arg[1]->kind == EXPR_NUMBER || step_line_fixes_name(line, fact)))
        return fact->role == FACT_RULE || claim->arg[1]->kind == EXPR_NUMBER ? 0 : 1;
    StringList names = {0};
    expr_free_names(line->arena, claim, &names);
    bool is_about_name = names.count == 1 && same_text(names.items[0], name) &&
                         !shape_find(claim, shape_is_nonlinear) && !fact_is_quantified(claim);
    return is_about_name ? shape_period(claim) : 1;
}

static const char *name_without(const StepLine *line, const Expr *expr, int64_t modulus) {
    StringList names = {0};
    expr_free_names(line->arena, expr, &names);
    for (size_t i = 0; i < names.count; i++) {
        bool known = false;
        for (size_t j = 0; j < line->facts.count && !known; j++) {
            int64_t told = modulus_told(line, &line->facts.items[j], names.items[i]);
            known = told != 1 && told % modulus == 0;
        }
        if (!known)
            return names.items[i];
    }
    return NULL;
}

const char *step_line_unsettled_name(const StepLine *line, const Expr *expr) {
    return name_without(line, expr, 1);
}

bool step_line_settles(const StepLine *line, const Expr *expr, int64_t modulus) {
    return !name_without(line, expr, modulus);
}

// Advice

static bool is_unspeakable(const Expr *expr) {
    return is_name(expr) && !parse_is_name(expr->name);
}

static bool follows(const StepLine *line, const Expr *goal) {
    Sequent sequent =
        step_open_known_signs(line->arena, &(Sequent){line->step->sequent->facts, goal});
    return prover_prove(line->arena, &sequent, 0, EFFORT_GLANCE) != NULL;
}

static const char *about_signs(const StepLine *line) {
    Arena *arena = line->arena;
    const Expr *condition = shape_sign_condition(arena, step_line_unfolded(line));
    if (!condition || (line->step->allow & METHOD_SIGNS) || follows(line, condition) ||
        follows(line, expr_binary(arena, EXPR_AT_MOST, condition->arg[0], condition->arg[1])))
        return NULL;
    if (shape_find(condition, is_unspeakable))
        return "It depends on which number is the bigger. Split into cases first.";
    return arena_format(arena, "It depends on whether %s. Split into cases first, with `case %s`.",
                        print_expr(arena, condition), print_expr(arena, condition));
}

static bool has_equation_for(const StepLine *line, const Expr *term) {
    for (size_t i = 0; i < line->facts.count; i++) {
        const KnownFact *fact = &line->facts.items[i];
        if (fact->role == FACT_STATED && fact->claim->kind == EXPR_EQUAL &&
            (expr_same(fact->claim->arg[0], term) || expr_same(fact->claim->arg[1], term)))
            return true;
    }
    return false;
}

static const char *about_definitions(const StepLine *line) {
    for (size_t i = 0; i < line->facts.count; i++) {
        const Expr *claim = line->facts.items[i].claim;
        if (claim->kind == EXPR_DIVIDES && shape_is_definition(claim) &&
            !shape_find(claim, is_unspeakable) && !has_equation_for(line, claim->arg[1]))
            return arena_format(
                line->arena, "First say what `%s` means, with `obtain k such that %s = ...`.",
                print_expr(line->arena, claim), print_expr(line->arena, claim->arg[1]));
    }
    return NULL;
}

static const char *about_choices(const StepLine *line) {
    ExprList choices = {0};
    for (size_t i = 0; i < line->facts.count; i++)
        if (fact_is_a_given_choice(&line->facts.items[i]) &&
            !shape_find(line->facts.items[i].claim, is_unspeakable))
            LIST_PUSH(line->arena, &choices, line->facts.items[i].claim);
    if (choices.count < 2)
        return NULL;
    ExprList ways = {0};
    expr_split(line->arena, choices.items[0], EXPR_OR, &ways);
    return arena_format(line->arena, "Take one possibility at a time, starting with `case %s`.",
                        print_expr(line->arena, ways.items[0]));
}

static const char *about_the_move(const StepLine *line) {
    const StringList *names = &line->step->move_names;
    const Expr *unfolded = step_line_unfolded(line);
    for (size_t i = 0; i < line->facts.count; i++) {
        const Expr *claim = line->facts.items[i].claim;
        const char *name = claim->kind == EXPR_DIVIDES ? claim->arg[0]->name : NULL;
        if (name && strings_contain(names, name) && expr_mentions(unfolded, name) &&
            !expr_mentions(line->goal, name))
            return arena_format(line->arena, "What can you say about %s first?", name);
    }
    if (expr_same(unfolded, line->goal) || names->count == 0)
        return NULL;
    return "First say by how much the move changes it, as an equation.";
}

static bool is_open_call(const Expr *expr) {
    return expr->kind == EXPR_CALL && shape_find(expr, is_name) &&
           !shape_find(expr, is_unspeakable);
}

static const char *about_remainders(const StepLine *line) {
    Arena *arena = line->arena;
    const Expr *call = shape_find(line->goal, is_open_call);
    if (call)
        return arena_format(arena,
                            "What does the rule make %s from? Say what you know about that first.",
                            print_expr(arena, call));
    int64_t modulus = shape_period(line->goal);
    const char *name = name_without(line, line->goal, modulus);
    if (!name)
        return "Write each number with a new letter, as in `obtain k such that n = 2k + 1`, and "
               "work it out.";
    if (!parse_is_name(name) || !shape_find(line->goal, shape_is_nonlinear))
        return "Build it up from parts whose remainders you know, or `suppose` the opposite.";
    if (modulus == 2)
        return arena_format(arena, "Is %s odd or even? Try each, starting with `case %s is even`.",
                            name, name);
    return arena_format(arena,
                        "Try each remainder of %s, starting with `case %s mod %" PRId64 " = 0`.",
                        name, name, modulus);
}

const char *step_line_advice(const StepLine *line) {
    const char *advice = about_signs(line);
    advice = advice ? advice : about_definitions(line);
    if (advice)
        return advice;
    if (line->goal->kind == EXPR_FALSE)
        return "First write the claim that clashes with something you know.";
    if (shape_find(line->goal, shape_is_recursive))
        return "It needs induction, or a line that says how one value comes from the one before.";
    if (!step_line_is_about_remainders(line))
        return "Put in a line of algebra that leads to it.";
    advice = about_choices(line);
    advice = advice ? advice : about_the_move(line);
    return advice ? advice : about_remainders(line);
}

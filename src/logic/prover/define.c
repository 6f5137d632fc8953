#include "logic/prover/define.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "trusted/terms/meaning.h"

enum { MOST_MEASURES = 24 };

typedef struct {
    Arena *arena;
    Arena *scratch;
    const char *text;
    const TypedFunction *typed;
    const Expr *body;
    const Binding *counterexample; // to what was last not shown; may be NULL
    Error *error;
} Definer;

static const Expr *join(const Definer *definer, ExprKind kind, const Expr *a, const Expr *b) {
    if (kind == EXPR_AND && (a->kind == EXPR_TRUE || b->kind == EXPR_TRUE))
        return a->kind == EXPR_TRUE ? b : a;
    return expr_binary(definer->arena, kind, a, b);
}

static bool shows(Definer *definer, const Expr *given, const Expr *goal) {
    if (goal->kind == EXPR_TRUE)
        return true;
    arena_clear(definer->scratch);
    const Sequent sequent = {.facts = {.items = &given, .count = 1}, .goal = goal};
    const Judgement judgement = prover_judge(definer->scratch, &sequent, EFFORT_LINE);
    definer->counterexample = judgement.counterexample;
    return theorem_states(judgement.theorem, &sequent);
}

static const char *when(const Definer *definer) {
    const Binding *values = definer->counterexample;
    return values ? arena_format(definer->arena, " when %.200s",
                                 print_bindings(definer->arena, values))
                  : "";
}

static bool refuse(const Definer *definer, size_t which_case, const char *fix) {
    error_fix(definer->error, "%s", fix);
    error_point(definer->error, definer->text, definer->typed->cases.items[which_case].offset);
    return false;
}

static const Expr *own_call(const Definer *definer) {
    const Function *self = definer->typed->self;
    const Expr *args[3] = {0};
    for (size_t i = 0; i < self->parameters.count; i++)
        args[i] = expr_name(definer->arena, self->parameters.items[i]);
    return expr_call(definer->arena, self, args);
}

static bool cases_agree(Definer *definer) {
    const TypedCase *cases = definer->typed->cases.items;
    const Expr *truth = expr_leaf(definer->arena, EXPR_TRUE);
    for (size_t j = 0; j < definer->typed->cases.count; j++) {
        if (!shows(definer, truth, meaning_condition(definer->arena, cases[j].condition))) {
            error_set(definer->error, "The condition of this case may have no meaning%s.",
                      when(definer));
            return refuse(definer, j,
                          "Put what makes it safe first, as in `for n >= 0 and 2^n > 9`.");
        }
        for (size_t i = 0; i < j; i++) {
            const Expr *both = join(definer, EXPR_AND, cases[i].condition, cases[j].condition);
            if (shows(definer, both, expr_leaf(definer->arena, EXPR_FALSE)))
                continue;
            const char *where = when(definer);
            const Expr *first = join(definer, EXPR_EQUAL, own_call(definer), cases[i].value);
            if (shows(definer, join(definer, EXPR_AND, both, first),
                      join(definer, EXPR_EQUAL, cases[i].value, cases[j].value)))
                continue;
            error_set(definer->error,
                      "This case and an earlier one both apply%s, and may not agree.", where);
            return refuse(definer, j,
                          "Say where each one holds, as in `f(n) = n*f(n - 1) for n >= 1`.");
        }
    }
    return true;
}

static const Expr *at_least_zero(const Definer *definer, const Expr *term) {
    return join(definer, EXPR_MAX, term, expr_int(definer->arena, 0));
}

// How far it is to the edge of each inequality, from either side.
static void add_distances(const Definer *definer, const Expr *expr, ExprList *measures) {
    const bool plain = expr_is_inequality(expr) && !function_calls_itself(expr) &&
                       !expr_contains(expr, EXPR_RATIO) && measures->count < MOST_MEASURES;
    for (size_t side = 0; plain && side < 2; side++) {
        const Expr *gap = join(definer, EXPR_SUBTRACT, expr->arg[side], expr->arg[1 - side]);
        gap = join(definer, EXPR_ADD, gap, expr_int(definer->arena, 1));
        LIST_PUSH(definer->arena, measures, at_least_zero(definer, gap));
    }
    for (size_t i = 0; i < expr_arity(expr) && !expr_binds(expr); i++)
        add_distances(definer, expr->arg[i], measures);
}

static ExprList likely_measures(const Definer *definer) {
    Arena *arena = definer->arena;
    const TypedFunction *typed = definer->typed;
    const Expr *call = own_call(definer);
    ExprList measures = {0};
    const Expr *total = NULL;
    for (size_t i = 0; i < typed->starts.count; i++) {
        const Expr *start = typed->starts.items[i];
        const Expr *rise = mpz_sgn(start->number) < 0
                               ? join(definer, EXPR_SUBTRACT, call->arg[i], start)
                               : call->arg[i];
        LIST_PUSH(arena, &measures, rise);
        total = total ? join(definer, EXPR_ADD, total, rise) : rise;
    }
    if (typed->starts.count > 1)
        LIST_PUSH(arena, &measures, total);
    for (size_t i = 0; i < typed->starts.count; i++)
        LIST_PUSH(arena, &measures, expr_unary(arena, EXPR_ABS, call->arg[i]));
    add_distances(definer, definer->body, &measures);
    return measures;
}

// What the body needs if its own calls have a meaning just where `domain` holds.
static const Expr *needs(const Definer *definer, const Expr *domain) {
    definer->typed->self->domain = domain;
    return meaning_condition(definer->arena, definer->body);
}

static const Expr *find_measure(Definer *definer, const Expr *domain) {
    const Expr *ceiling = expr_name(definer->arena, "the measure");
    const ExprList measures = likely_measures(definer);
    for (size_t i = 0; i < measures.count; i++) {
        const Expr *measure = measures.items[i];
        const Expr *given =
            join(definer, EXPR_AND, domain, join(definer, EXPR_EQUAL, ceiling, measure));
        if (shows(definer, domain,
                  join(definer, EXPR_AT_LEAST, measure, expr_int(definer->arena, 0))) &&
            shows(definer, given, needs(definer, join(definer, EXPR_LESS, measure, ceiling))))
            return measure;
    }
    return NULL;
}

static bool is_whole(Definer *definer, const Expr *domain) {
    if (shows(definer, domain, meaning_is_integer(definer->arena, definer->body)))
        return true;
    error_set(definer->error, "A function's values must be integers, and this may be a fraction%s.",
              when(definer));
    return refuse(definer, definer->typed->cases.count - 1, "To divide and round down, use `div`.");
}

static bool recursion_ends(Definer *definer, const Expr *domain, Function *function) {
    const size_t last = definer->typed->cases.count - 1;
    if (!shows(definer, domain, needs(definer, domain))) {
        error_set(definer->error,
                  "This needs a value that no case gives, or that has no meaning%s.",
                  when(definer));
        return refuse(
            definer, last,
            "Add the first values, such as `u(0) = 1`, or a condition, such as `for n >= 1`.");
    }
    function->measure = find_measure(definer, domain);
    function->domain = definer->typed->self->domain = domain;
    if (function->measure)
        return is_whole(definer, domain);
    error_set(definer->error,
              "I cannot show that this definition ever ends, so it may define nothing.");
    return refuse(definer, last,
                  "Give a first value, and make each other value from earlier ones, as in `u(0) = "
                  "0, u(n+1) = 2u(n) + 1`.");
}

// Where some case applies, as simply as it can be said.
static const Expr *covered(Definer *definer) {
    const TypedFunction *typed = definer->typed;
    ExprList conditions = {0};
    for (size_t i = 0; i < typed->cases.count; i++)
        LIST_PUSH(definer->arena, &conditions, typed->cases.items[i].condition);
    const Expr *any = expr_any_of(definer->arena, &conditions);
    const Expr *truth = expr_leaf(definer->arena, EXPR_TRUE);
    if (shows(definer, truth, any))
        return truth;
    const Expr *simple = typed->from_the_start;
    return shows(definer, truth, join(definer, EXPR_IFF, any, simple)) ? simple : any;
}

static bool complete(Definer *definer, Function *function) {
    const Expr *domain = covered(definer);
    if (!function_calls_itself(definer->body)) {
        const Expr *need = meaning_condition(definer->arena, definer->body);
        function->domain =
            shows(definer, domain, need) ? domain : join(definer, EXPR_AND, domain, need);
        return is_whole(definer, function->domain);
    }
    if (recursion_ends(definer, domain, function))
        return true;
    // A recursion that says nothing of signs is mostly meant from 0 up.
    const Expr *simple = definer->typed->from_the_start;
    definer->error = NULL;
    return !shows(definer, domain, simple) &&
           recursion_ends(definer,
                          shows(definer, simple, domain) ? simple
                                                         : join(definer, EXPR_AND, simple, domain),
                          function);
}

static const Function *checked(Arena *arena, const char *text, const TypedFunction *typed,
                               Error *error) {
    const TypedCase *cases = typed->cases.items;
    Definer definer = {
        .arena = arena, .scratch = arena_new(), .text = text, .typed = typed, .error = error};
    definer.body = cases[typed->cases.count - 1].value;
    for (size_t i = typed->cases.count - 1; i-- > 0;)
        definer.body =
            expr_ternary(arena, EXPR_IF, cases[i].condition, cases[i].value, definer.body);
    Function *function = arena_copy(arena, typed->self, 1, sizeof *function);
    function->body = definer.body;
    const bool good = cases_agree(&definer) && complete(&definer, function);
    arena_free(definer.scratch);
    return good ? function : NULL;
}

// Takes functions from `*at` up to a `;` or the end, and moves past them.
static bool define_some(Arena *arena, const char *text, size_t *at, Scope *scope, Error *error) {
    LIST_CLONE(arena, &scope->functions);
    do {
        if (scope->functions.count == LIMIT_FUNCTIONS)
            return FAIL(error, "There may be up to %d definitions.", LIMIT_FUNCTIONS);
        TypedFunction typed;
        const Function *function = definition_read(arena, text, *at, scope, &typed, error)
                                       ? checked(arena, text, &typed, error)
                                       : NULL;
        if (!function)
            return false;
        const Function *old = functions_find(&scope->functions, function->name);
        if (old && !function_same(old, function)) {
            error_set(error, "`%.60s` has been defined already, in another way.", function->name);
            error_fix(error, "Put all the cases of a function together, with commas between.");
            error_point(error, text, typed.cases.items[0].offset);
            return false;
        }
        if (!old)
            LIST_PUSH(arena, &scope->functions, function);
        *at = typed.end;
    } while (text[*at] && text[*at] != ';');
    *at += text[*at] == ';';
    return true;
}

bool define_all(Arena *arena, const char *text, Scope *scope, Error *error) {
    size_t at = 0;
    do {
        const char *start = definition_start(text + at);
        at = start ? (size_t)(start - text) : at;
        if (!define_some(arena, text, &at, scope, error))
            return false;
    } while (!is_blank(text + at));
    return true;
}

bool define_from_yaml(Arena *arena, const YamlNode *node, Scope *scope, Error *error) {
    YamlNodes texts = {0};
    if (!yaml_texts(arena, node, &texts, error))
        return false;
    for (size_t i = 0; i < texts.count; i++)
        if (!define_all(arena, texts.items[i]->text, scope, error))
            return yaml_locate_at(texts.items[i], 0, error);
    return true;
}

bool define_and_parse(Arena *arena, const char *text, Scope *scope, Wanted wanted, Reading *reading,
                      Error *error) {
    if (!definition_start(text) || strings_contain(&scope->names, "define"))
        return parse_expr(arena, text, scope, wanted, reading, error);
    *reading = (Reading){0};
    size_t at = 0;
    for (const char *start; (start = definition_start(text + at));) {
        at = (size_t)(start - text);
        if (!define_some(arena, text, &at, scope, error))
            return false;
    }
    if (is_blank(text + at)) {
        error_set(error, "This defines a function, and says nothing about it yet.");
        error_fix(error, "Put a `;` after the definition, and then the claim.");
        error_point(error, text, strlen(text));
        return false;
    }
    if (!parse_part(arena, text, at, strlen(text), scope, wanted, reading, error))
        return false;
    reading->reworded = true;
    return true;
}

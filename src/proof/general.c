#include "proof/general.h"

#include "base/text.h"

enum { MOST_VARIABLES = 6, MOST_MATCHES = 8, MOST_GUESSES = 30, MOST_TARGETS = 400 };

// A general fact, taken apart as obligation_instance will take it.
typedef struct {
    Obligation *obligation;
    Arena *arena;
    size_t fact;
    StringList variables;
    ExprList bodies; // what is left under each variable
    size_t added;
} Pattern;

static void take_apart(Pattern *pattern, const Expr *claim) {
    for (bool holds = true; pattern->variables.count < MOST_VARIABLES;) {
        if (claim->kind == (holds ? EXPR_FORALL : EXPR_EXISTS)) {
            LIST_PUSH(pattern->arena, &pattern->variables, claim->name);
            LIST_PUSH(pattern->arena, &pattern->bodies, claim->arg[0]);
        } else if (claim->kind == EXPR_NOT) {
            holds = !holds;
        } else if (claim->kind != EXPR_IMPLIES) {
            return;
        }
        claim = claim->arg[expr_arity(claim) - 1];
    }
}

bool is_general(const Expr *claim) {
    bool holds = true;
    for (; claim->kind == EXPR_NOT || claim->kind == EXPR_IMPLIES;
         claim = claim->arg[expr_arity(claim) - 1])
        holds = holds != (claim->kind == EXPR_NOT);
    return claim->kind == (holds ? EXPR_FORALL : EXPR_EXISTS);
}

static void add_once(Arena *arena, ExprList *list, const Expr *expr) {
    if (!expr_among(list, expr))
        LIST_PUSH(arena, list, expr);
}

// The parts of a claim that stand under no bound variable, the larger first.
static void add_parts(Arena *arena, const Expr *expr, ExprList *parts) {
    if (parts->count >= MOST_TARGETS)
        return;
    add_once(arena, parts, expr);
    for (size_t i = 0; i + expr_binds(expr) < expr_arity(expr); i++)
        add_parts(arena, expr->arg[i], parts);
}

// What a pattern may match: the goal, and then the facts from the newest line back.
static ExprList targets_of(const Obligation *obligation, bool goal_only) {
    const Flat *flat = obligation_flat(obligation);
    ExprList targets = {0};
    if (obligation_goal(obligation))
        add_parts(flat->arena, obligation_goal(obligation), &targets);
    for (size_t i = 0; i < flat->facts.count; i++) {
        const Origin origin = flat->facts.items[i].origin;
        if (origin == ORIGIN_RULE ||
            (!goal_only && origin != ORIGIN_LEMMA && origin != ORIGIN_INSTANCE &&
             origin != ORIGIN_BAG && !is_general(flat->facts.items[i].claim)))
            add_parts(flat->arena, flat->facts.items[i].claim, &targets);
    }
    return targets;
}

static bool same_operation(const Expr *a, const Expr *b) {
    if (a->kind == EXPR_CALL && b->kind == EXPR_CALL)
        return function_same(a->function, b->function);
    const bool both_parities = (a->kind == EXPR_EVEN || a->kind == EXPR_ODD) &&
                               (b->kind == EXPR_EVEN || b->kind == EXPR_ODD);
    return a->kind == b->kind || both_parities || (expr_is_comparison(a) && expr_is_comparison(b));
}

// Fills in values for the first `count` variables.
static bool match(const Pattern *pattern, size_t count, const Expr *form, const Expr *target,
                  const Expr **values) {
    for (size_t i = count; form->kind == EXPR_NAME && i-- > 0;) {
        if (!same_text(form->name, pattern->variables.items[i]))
            continue;
        if (!values[i] && !expr_is_claim(target))
            values[i] = target;
        return values[i] && expr_same(values[i], target);
    }
    if (expr_arity(form) == 0 || !same_operation(form, target))
        return expr_same(form, target);
    if (expr_binds(form)) {
        // Both bound variables get one name, which no variable of the pattern has.
        Arena *arena = pattern->arena;
        const size_t last = expr_arity(form) - 1;
        const Expr *shared = expr_name(arena, arena_format(arena, "bound %p", (const void *)form));
        if (!match(pattern, count, expr_substitute(arena, form->arg[last], form->name, shared),
                   expr_substitute(arena, target->arg[last], target->name, shared), values))
            return false;
    }
    for (size_t i = 0; i + expr_binds(form) < expr_arity(form); i++)
        if (!match(pattern, count, form->arg[i], target->arg[i], values))
            return false;
    return true;
}

static void add_instance(Pattern *pattern, const Expr **values, size_t count) {
    const size_t before = obligation_flat(pattern->obligation)->facts.count;
    obligation_instance(pattern->obligation, pattern->fact, &(ExprList){values, count, count});
    pattern->added += obligation_flat(pattern->obligation)->facts.count > before;
}

// `n >= 1` and `n + 1` would match nearly everything.
static bool is_telling(const Expr *form) {
    const bool linear = expr_is_comparison(form) || form->kind == EXPR_ADD ||
                        form->kind == EXPR_SUBTRACT || form->kind == EXPR_NEGATE;
    if (!linear)
        return expr_arity(form) > 0;
    for (size_t i = 0; i < expr_arity(form); i++)
        if (is_telling(form->arg[i]))
            return true;
    return false;
}

// Matches each part of what is under the first `count` variables that has them all.
static void add_matches(Pattern *pattern, size_t count, const ExprList *targets) {
    ExprList forms = {0};
    add_parts(pattern->arena, pattern->bodies.items[count - 1], &forms);
    for (size_t i = 0; i < targets->count; i++) {
        for (size_t j = 0; j < forms.count && pattern->added < MOST_MATCHES; j++) {
            const Expr *values[MOST_VARIABLES] = {0};
            bool complete = same_operation(forms.items[j], targets->items[i]) &&
                            is_telling(forms.items[j]) &&
                            match(pattern, count, forms.items[j], targets->items[i], values);
            for (size_t k = 0; k < count; k++)
                complete = complete && values[k];
            if (complete)
                add_instance(pattern, values, count);
        }
    }
}

static bool has_variable(const Pattern *pattern, const Expr *term) {
    for (size_t i = 0; i < pattern->variables.count; i++)
        if (expr_mentions(term, pattern->variables.items[i]))
            return true;
    return false;
}

static const Expr *shifted(Arena *arena, const Expr *term, int64_t shift) {
    if (term->kind == EXPR_NUMBER && mpz_fits_sint_p(term->number))
        return expr_int(arena, integer_get(term->number) + shift);
    return shift == 0 ? term : expr_binary(arena, EXPR_ADD, term, expr_int(arena, shift));
}

// The values at which a comparison of the variable alone just holds: 1, for 0 < d.
static void add_edges(const Pattern *pattern, const Expr *claim, const char *variable,
                      ExprList *edges) {
    if (!expr_is_comparison(claim)) {
        for (size_t i = 0; i < expr_arity(claim) && !expr_binds(claim); i++)
            add_edges(pattern, claim->arg[i], variable, edges);
        return;
    }
    for (size_t side = 0; side < 2; side++) {
        const Expr *own = claim->arg[side];
        const Expr *other = claim->arg[1 - side];
        if (own->kind != EXPR_NAME || !same_text(own->name, variable) ||
            has_variable(pattern, other))
            continue;
        const int64_t above = (claim->kind == EXPR_GREATER) - (claim->kind == EXPR_LESS);
        const bool is_lower_end = claim->kind == (side == 0 ? EXPR_AT_LEAST : EXPR_AT_MOST) ||
                                  claim->kind == (side == 0 ? EXPR_GREATER : EXPR_LESS);
        if (other->kind == EXPR_NUMBER || is_lower_end || claim->kind == EXPR_EQUAL)
            add_once(pattern->arena, edges,
                     shifted(pattern->arena, other, side == 0 ? above : -above));
    }
}

// Every way of choosing one guess for each variable, the first guesses first.
static void add_combinations(Pattern *pattern, const ExprList *guesses) {
    const size_t count = pattern->variables.count;
    for (size_t way = 0; way < MOST_GUESSES; way++) {
        const Expr *values[MOST_VARIABLES];
        size_t rest = way;
        for (size_t i = 0; i < count; i++) {
            if (guesses[i].count == 0)
                return;
            values[i] = guesses[i].items[rest % guesses[i].count];
            rest /= guesses[i].count;
        }
        if (rest > 0)
            return;
        add_instance(pattern, values, count);
    }
}

// For "no move is legal": the moves most likely to be legal.
static void add_likely_moves(Pattern *pattern) {
    if (pattern->bodies.count == 0)
        return;
    const Expr *body = pattern->bodies.items[pattern->bodies.count - 1];
    ExprList guesses[MOST_VARIABLES] = {0};
    for (size_t i = 0; i < pattern->variables.count; i++) {
        add_edges(pattern, body, pattern->variables.items[i], &guesses[i]);
        add_once(pattern->arena, &guesses[i], expr_int(pattern->arena, 1));
        if (expr_contains(body, EXPR_UNEQUAL) || expr_contains(body, EXPR_ABS))
            add_once(pattern->arena, &guesses[i], expr_int(pattern->arena, -1));
    }
    add_combinations(pattern, guesses);
}

// For a fact that matches nothing: the names in the goal and the lines, or for one variable, terms.
static void add_plain_guesses(Pattern *pattern, const ExprList *targets) {
    const size_t count = pattern->variables.count;
    const size_t most = count == 1 ? MOST_MATCHES : count == 2 ? 4 : 3;
    ExprList terms = {0};
    for (int names_only = 1; names_only >= (count > 1); names_only--)
        for (size_t i = 0; i < targets->count && terms.count < most; i++)
            if (names_only ? targets->items[i]->kind == EXPR_NAME
                           : !expr_is_claim(targets->items[i]))
                add_once(pattern->arena, &terms, targets->items[i]);
    ExprList guesses[MOST_VARIABLES];
    for (size_t i = 0; i < MOST_VARIABLES; i++)
        guesses[i] = terms;
    add_combinations(pattern, guesses);
}

static Pattern matched(Obligation *obligation, size_t fact, const ExprList *targets) {
    const Flat *flat = obligation_flat(obligation);
    Pattern pattern = {.obligation = obligation, .arena = flat->arena, .fact = fact};
    take_apart(&pattern, flat->facts.items[fact].claim);
    for (size_t count = pattern.variables.count; count > 0 && pattern.added == 0; count--)
        if (count == pattern.variables.count || is_general(pattern.bodies.items[count - 1]))
            add_matches(&pattern, count, targets);
    return pattern;
}

void general_instantiate(Obligation *obligation, size_t first_fact) {
    const Flat *flat = obligation_flat(obligation);
    const size_t end = flat->facts.count;
    ExprList targets = {0};
    for (size_t i = first_fact; i < end; i++) {
        const FlatFact fact = flat->facts.items[i];
        if (!is_general(fact.claim))
            continue;
        if (targets.count == 0)
            targets = targets_of(obligation, false);
        Pattern pattern = matched(obligation, i, &targets);
        if (flat->stage.stuck && fact.origin == ORIGIN_GIVEN)
            add_likely_moves(&pattern);
        else if (pattern.added == 0 && fact.origin != ORIGIN_LEMMA)
            add_plain_guesses(&pattern, &targets);
    }
}

void general_cite(Obligation *obligation, const Expr *lemma) {
    const Flat *flat = obligation_flat(obligation);
    size_t fact = 0;
    for (;; fact++) {
        while (fact == flat->facts.count)
            if (!obligation_recall(obligation, 1))
                return;
        if (expr_same(flat->facts.items[fact].claim, lemma))
            break;
    }
    if (!is_general(lemma))
        return;
    const ExprList near = targets_of(obligation, true);
    const ExprList all = targets_of(obligation, false);
    if (matched(obligation, fact, &near).added > 0)
        return;
    Pattern pattern = matched(obligation, fact, &all);
    if (pattern.added == 0)
        add_plain_guesses(&pattern, &all);
}

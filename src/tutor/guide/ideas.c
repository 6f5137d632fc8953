#include "tutor/guide/ideas.h"

#include <string.h>

#include "base/text.h"
#include "logic/values/print.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/guide/change.h"
#include "tutor/guide/part.h"
#include "tutor/guide/phrase.h"

enum { MOST_CASES = 12 };

typedef struct {
    Arena *arena;
    const Draft *draft;
    const ProofPart *part;
    Scope scope;
    ExprList known;      // split at `and`
    StringList visible;  // the part's lines, but for those in blocks that are closed
    StringList siblings; // the cases of the innermost split, the last first
    bool goal_in_block;  // the innermost block has said the goal
    const char *goal;
    StringList lines;
} Ideas;

static void look_back(Ideas *ideas) {
    StringList lines = draft_part_lines(ideas->arena, ideas->draft);
    LIST_PUSH(ideas->arena, &lines, "here");
    StringList indented = lines_indented(ideas->arena, &lines);
    size_t inner = strspn(indented.items[lines.count - 1], " ");
    size_t depth = inner;
    bool in_split = true;
    for (size_t i = lines.count - 1; i-- > 0;) {
        const char *line = lines.items[i];
        size_t indent = strspn(indented.items[i], " ");
        bool is_case = after_words(line, "case") || after_words(line, "subcase");
        if (in_split && indent < inner && (in_split = is_case && indent + 2 == inner))
            LIST_PUSH(ideas->arena, &ideas->siblings, line);
        depth = indent < depth ? indent : depth;
        if (indent > depth)
            continue;
        LIST_PUSH(ideas->arena, &ideas->visible, line);
        ideas->goal_in_block |= depth == inner && ends_with(line, ideas->goal);
    }
}

static bool was_said(const Ideas *ideas, const char *pattern) {
    for (size_t i = 0; i < ideas->visible.count; i++)
        if (line_fits(ideas->visible.items[i], pattern))
            return true;
    return false;
}

static void offer(Ideas *ideas, const char *line) {
    if (!was_said(ideas, line) && !strings_contain(&ideas->lines, line))
        LIST_PUSH(ideas->arena, &ideas->lines, line);
}

#define OFFER(ideas, ...) offer((ideas), arena_format((ideas)->arena, __VA_ARGS__))

static const char *shown(const Ideas *ideas, const Expr *expr) {
    return print_expr(ideas->arena, expr);
}

// Finishing a split

static const Expr *case_claim(const Ideas *ideas, const char *line) {
    const char *text = line + strcspn(line, " ");
    Reading reading;
    text = arena_slice(ideas->arena, text, strlen(text) - ends_with(text, ":"));
    return parse_expr(ideas->arena, text, &ideas->scope, WANT_CLAIM, &reading, NULL) ? reading.expr
                                                                                     : NULL;
}

static const Expr *next_remainder(Arena *arena, const ExprList *cases) {
    const Expr *last = cases->items[0];
    if (last->kind != EXPR_EQUAL || last->arg[0]->kind != EXPR_MOD)
        return NULL;
    int64_t modulus = shape_small_number(last->arg[0]->arg[1]);
    for (int64_t remainder = 0; remainder < modulus && modulus <= MOST_CASES; remainder++) {
        const Expr *next = expr_binary(arena, EXPR_EQUAL, last->arg[0], expr_int(arena, remainder));
        if (!expr_among(cases, next))
            return next;
    }
    return NULL;
}

// The first of a known `or`'s alternatives that has no case yet, where the last case was another.
static const Expr *next_alternative(const Ideas *ideas, const ExprList *cases) {
    for (size_t i = 0; i < ideas->known.count; i++) {
        ExprList ways = {0};
        expr_split(ideas->arena, ideas->known.items[i], EXPR_OR, &ways);
        for (size_t j = 0; j < ways.count && expr_among(&ways, cases->items[0]); j++)
            if (!expr_among(cases, ways.items[j]))
                return ways.items[j];
    }
    return NULL;
}

static void offer_next_case(Ideas *ideas) {
    Arena *arena = ideas->arena;
    ExprList cases = {0};
    ExprList others = {0};
    for (size_t i = 0; i < ideas->siblings.count; i++) {
        const Expr *claim = case_claim(ideas, ideas->siblings.items[i]);
        if (!claim)
            return;
        expr_split(arena, claim, EXPR_OR, &cases);
    }
    for (size_t i = cases.count; i-- > 1;)
        LIST_PUSH(arena, &others, expr_opposite(arena, cases.items[i]));
    if (cases.count == 0 || cases.count >= MOST_CASES ||
        expr_same(cases.items[0], expr_all_of(arena, &others)))
        return;
    LIST_PUSH(arena, &others, expr_opposite(arena, cases.items[0]));
    const Expr *next = next_alternative(ideas, &cases);
    next = next ? next : next_remainder(arena, &cases);
    OFFER(ideas, "%s %s:", line_keyword(arena, ideas->siblings.items[0]),
          shown(ideas, next ? next : expr_all_of(arena, &others)));
}

// Single steps

static const char *fresh_letter(const Ideas *ideas) {
    for (const char *letter = "kjqrtuw"; *letter; letter++) {
        const char *name = arena_slice(ideas->arena, letter, 1);
        if (!strings_contain(&ideas->scope.names, name) && !expr_mentions(ideas->part->goal, name))
            return name;
    }
    return "z";
}

static void offer_multiple(Ideas *ideas, const Expr *whole, const Expr *part, int64_t remainder) {
    Arena *arena = ideas->arena;
    if (was_said(ideas, arena_format(arena, "obtain ___ such that %s = ___", shown(ideas, whole))))
        return;
    const char *letter = fresh_letter(ideas);
    const Expr *value = expr_binary(arena, EXPR_MULTIPLY, part, expr_name(arena, letter));
    if (remainder != 0)
        value = expr_binary(arena, EXPR_ADD, value, expr_int(arena, remainder));
    OFFER(ideas, "obtain %s such that %s = %s", letter, shown(ideas, whole), shown(ideas, value));
}

static void offer_definitions(Ideas *ideas, bool of_remainders) {
    for (size_t i = 0; i < ideas->known.count; i++) {
        const Expr *fact = ideas->known.items[i];
        const Expr *left = fact->arg[0];
        if (!of_remainders) {
            if (fact->kind == EXPR_DIVIDES)
                offer_multiple(ideas, fact->arg[1], left, 0);
        } else if ((fact->kind == EXPR_EVEN || fact->kind == EXPR_ODD) && left->kind == EXPR_NAME) {
            offer_multiple(ideas, left, expr_int(ideas->arena, 2), fact->kind == EXPR_ODD);
        } else if (fact->kind == EXPR_EQUAL && left->kind == EXPR_MOD &&
                   left->arg[0]->kind == EXPR_NAME && fact->arg[1]->kind == EXPR_NUMBER) {
            offer_multiple(ideas, left->arg[0], left->arg[1], shape_small_number(fact->arg[1]));
        }
    }
}

static void offer_changes(Ideas *ideas, const MoveRule *rule) {
    const Expr *quantity = part_quantity(ideas->part);
    if (!quantity)
        return;
    ExprList claims = change_claims(ideas->arena, ideas->draft->scripts->task.game, rule, quantity);
    int64_t modulus = shape_period(ideas->part->subject);
    for (size_t i = 0; i < claims.count; i++) {
        offer(ideas, shown(ideas, claims.items[i]));
        const Expr *rise =
            expand_term(ideas->arena, expr_binary(ideas->arena, EXPR_SUBTRACT,
                                                  claims.items[i]->arg[1], quantity));
        if (!shape_find(rise, shape_is_nonlinear))
            continue;
        OFFER(ideas, "%s is even", shown(ideas, rise));
        if (modulus > 2)
            OFFER(ideas, "%" PRId64 " divides %s", modulus, shown(ideas, rise));
    }
}

// Each side of the goal with the known values put in, and multiplied out.
static void offer_expansions(Ideas *ideas, const Expr *claim) {
    for (size_t side = 0; side < expr_arity(claim) && !expr_binds(claim); side++) {
        const Expr *term = claim->arg[side];
        if (expr_is_claim(term) || term->kind == EXPR_MOD) {
            offer_expansions(ideas, term);
            continue;
        }
        const Expr *value = term;
        for (size_t i = 0; i < ideas->part->lines.count; i++) {
            const Expr *fact = ideas->part->lines.items[i];
            if (fact->kind == EXPR_EQUAL && fact->arg[0]->kind == EXPR_NAME)
                value = expr_substitute(ideas->arena, value, fact->arg[0]->name, fact->arg[1]);
        }
        for (int holds = 0; holds < 2 && term->kind != EXPR_NAME; holds++) {
            const Expr *opened = change_opened(ideas->arena, value, holds);
            if (!expr_same(opened, term))
                OFFER(ideas, "%s = %s", shown(ideas, term),
                      shown(ideas, expand_term(ideas->arena, opened)));
        }
    }
}

// In an induction step, a sum or a power is first written in terms of the one before.
static void offer_last_term(Ideas *ideas) {
    Arena *arena = ideas->arena;
    const Expr *term = shape_find(ideas->part->goal, shape_is_recursive);
    if (!term || ideas->part->kind != PART_STEP)
        return;
    const Expr *top = term->arg[1];
    const Expr *lower =
        expand_term(arena, expr_binary(arena, EXPR_SUBTRACT, top, expr_int(arena, 1)));
    const Expr *before =
        expr_with_args(arena, term, (const Expr *const[]){term->arg[0], lower, term->arg[2]});
    const Expr *last =
        term->kind == EXPR_POWER
            ? term->arg[0]
            : expand_term(arena, expr_substitute(arena, term->arg[2], term->name, top));
    const Expr *value = term->kind == EXPR_SUM ? expr_binary(arena, EXPR_ADD, before, last)
                                               : expr_binary(arena, EXPR_MULTIPLY, last, before);
    offer(ideas, shown(ideas, expr_binary(arena, EXPR_EQUAL, term, value)));
}

static void offer_parities(Ideas *ideas, const StringList *names) {
    for (size_t i = 0; i < names->count; i++) {
        OFFER(ideas, "%s is odd", names->items[i]);
        OFFER(ideas, "%s is even", names->items[i]);
    }
}

// A formula that a line has worked out may have a parity that is now known.
static void offer_formula_parities(Ideas *ideas) {
    StringList formulas = {0};
    for (size_t i = 0; i < ideas->part->lines.count; i++) {
        const Expr *line = ideas->part->lines.items[i];
        if (line->kind == EXPR_EQUAL && shape_find(line->arg[1], shape_is_nonlinear))
            LIST_PUSH(ideas->arena, &formulas, shown(ideas, line->arg[1]));
    }
    offer_parities(ideas, &formulas);
}

// A rule such as |i| + |j| = 3 tells a parity once its bars are off.
static void offer_parities_of_sizes(Ideas *ideas, const Expr *expr) {
    if (expr->kind == EXPR_ABS)
        OFFER(ideas, "%s == %s (mod 2)", shown(ideas, expr), shown(ideas, expr->arg[0]));
    for (size_t i = 0; i < expr_arity(expr) && !expr_binds(expr); i++)
        offer_parities_of_sizes(ideas, expr->arg[i]);
}

static void offer_last_board(Ideas *ideas) {
    const Game *game = ideas->draft->scripts->task.game;
    for (size_t i = 0; i < game->counters.count; i++) {
        OFFER(ideas, "%s = 0", game->counters.items[i].name);
        OFFER(ideas, "%s = 1", game->counters.items[i].name);
    }
    if (game->has_bag) {
        offer(ideas, "count = 1");
        offer(ideas, "last = sum");
    }
    if (game->bag.count == 1 && game->bag.items[0].kind == ITEM_RANGE) {
        const char *top = shown(ideas, game->bag.items[0].last);
        OFFER(ideas, "initial(sum) = %s(%s + 1)/2 by gauss", top, top);
        OFFER(ideas, "initial(count) = %s", top);
    }
}

// Splits

static void offer_case(Ideas *ideas, const Expr *claim) {
    if (ideas->part->blocks.count < 2 && !expr_among(&ideas->known, claim) &&
        !expr_among(&ideas->known, expr_opposite(ideas->arena, claim)))
        OFFER(ideas, "%s %s:", ideas->siblings.count ? "subcase" : "case", shown(ideas, claim));
}

static void offer_sign_cases(Ideas *ideas, const Expr *expr) {
    const Expr *condition = shape_sign_condition(ideas->arena, expr);
    if (condition)
        offer_case(ideas, condition);
}

static void offer_alternative_cases(Ideas *ideas) {
    for (size_t i = 0; i < ideas->known.count; i++) {
        ExprList ways = {0};
        expr_split(ideas->arena, ideas->known.items[i], EXPR_OR, &ways);
        bool is_settled = ways.count == 1;
        for (size_t j = 0; j < ways.count; j++)
            is_settled = is_settled || expr_among(&ideas->known, ways.items[j]);
        if (!is_settled)
            offer_case(ideas, ways.items[0]);
    }
}

static bool remainder_is_known(const Ideas *ideas, const Expr *remainder) {
    for (size_t i = 0; i < ideas->known.count; i++)
        if (ideas->known.items[i]->kind == EXPR_EQUAL &&
            expr_same(ideas->known.items[i]->arg[0], remainder))
            return true;
    return false;
}

static void offer_remainder_cases(Ideas *ideas, const StringList *names) {
    Arena *arena = ideas->arena;
    int64_t modulus = shape_period(ideas->part->goal);
    for (size_t i = 0; i < names->count && modulus > 1 && modulus <= MOST_CASES; i++) {
        const Expr *name = expr_name(arena, names->items[i]);
        const Expr *remainder = expr_binary(arena, EXPR_MOD, name, expr_int(arena, modulus));
        if (modulus == 2)
            offer_case(ideas, expr_unary(arena, EXPR_EVEN, name));
        else if (!remainder_is_known(ideas, remainder))
            offer_case(ideas, expr_binary(arena, EXPR_EQUAL, remainder, expr_int(arena, 0)));
    }
}

static void offer_induction(Ideas *ideas) {
    const Expr *goal = ideas->part->goal;
    if (ideas->part->kind != PART_CLAIM || ideas->visible.count > 0 ||
        !shape_find(goal, shape_is_recursive))
        return;
    const char *line = part_induction_line(ideas->arena, ideas->part, NULL);
    if (line)
        offer(ideas, line);
}

static void offer_steps(Ideas *ideas, const StringList *borrowed) {
    const MoveRule *rule = part_rule(ideas->draft->scripts->task.game, ideas->part);
    StringList names = {0};
    expr_free_names(ideas->arena, ideas->part->goal, &names);
    offer_induction(ideas);
    for (size_t i = 0; i < borrowed->count; i++)
        if (line_role(borrowed->items[i]) == ROLE_STEP && !strchr("=<>", *borrowed->items[i]))
            offer(ideas, borrowed->items[i]);
    offer_last_term(ideas);
    if (rule && shape_period(ideas->part->goal) == 2)
        offer_parities_of_sizes(ideas, rule->when);
    if (rule)
        offer_changes(ideas, rule);
    if (ideas->part->kind == PART_STUCK || ideas->part->kind == PART_END)
        offer_last_board(ideas);
    offer_definitions(ideas, false);
    offer_parities(ideas, rule ? &rule->names : &names);
    offer_formula_parities(ideas);
    offer_expansions(ideas, ideas->part->goal);
    if (!rule)
        offer_definitions(ideas, true);
    for (size_t i = 0; rule && i < rule->put.count + rule->set.count; i++)
        offer_sign_cases(ideas, rule->put.count ? rule->put.items[i] : rule->set.items[i]);
    offer_sign_cases(ideas, ideas->part->goal);
    offer_alternative_cases(ideas);
    offer_remainder_cases(ideas, rule ? &rule->names : &names);
    if (rule)
        offer_remainder_cases(ideas, &names);
}

StringList ideas_for_invariant(Arena *arena, const Draft *draft) {
    StringList lines = {0};
    const char *itself = draft_theorem_as_invariant(arena, draft);
    if (itself)
        LIST_PUSH(arena, &lines, itself);
    const char *claim =
        after_words(phrase_after_label(draft->scripts->theorem, "theorem"), "finally");
    if (!claim)
        return lines;
    // What is true of the last number may be true all along, of the sum or of every entry.
    const char *of_sum = phrase_replace(arena, claim, "last", "sum");
    LIST_PUSH(arena, &lines, arena_format(arena, "invariant: %s", of_sum));
    if (of_sum != claim)
        LIST_PUSH(arena, &lines,
                  arena_format(arena, "invariant: all(v: %s)",
                               phrase_replace(arena, claim, "last", "v")));
    return lines;
}

StringList ideas_for_part(Arena *arena, const Draft *draft, const StringList *borrowed) {
    Ideas ideas = {.arena = arena, .draft = draft, .scope = proof_scope(arena, draft->proof)};
    ideas.part = draft->part;
    if (!ideas.part)
        return ideas.lines;
    ideas.goal = print_expr(arena, part_plain_goal(arena, ideas.part));
    expr_split(arena, expr_all_of(arena, &ideas.part->given), EXPR_AND, &ideas.known);
    expr_split(arena, expr_all_of(arena, &ideas.part->lines), EXPR_AND, &ideas.known);
    look_back(&ideas);

    if (ideas.part->supposing) {
        LIST_PUSH(arena, &ideas.lines, "contradiction");
    } else if (!ideas.goal_in_block) {
        LIST_PUSH(arena, &ideas.lines, arena_format(arena, "so %s", ideas.goal));
    } else if (ideas.siblings.count > 0) {
        LIST_PUSH(arena, &ideas.lines, arena_format(arena, "in every case %s", ideas.goal));
        offer_next_case(&ideas);
    }
    if (!ideas.goal_in_block)
        offer_steps(&ideas, borrowed);
    return ideas.lines;
}

#include "tutor/guide/ideas.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/guide/change.h"
#include "tutor/guide/part.h"

enum { MOST_CASES = 12 };

typedef struct {
    Arena *arena;
    const Draft *draft;
    const ProofPart *part;
    Scope scope;
    ExprList known;     // split at `and`
    Script visible;     // the part's lines, but for those in blocks that are closed
    Script siblings;    // the cases of the innermost split, the last first
    bool goal_in_block; // the innermost block has said the goal
    const Expr *goal;
    Script lines;
} Ideas;

// As they are shown, so that -1 is the same whether it was built as a number or read as a negation.
static bool look_alike(const Ideas *ideas, const Expr *a, const Expr *b) {
    return a && same_text(print_expr(ideas->arena, a), print_expr(ideas->arena, b));
}

static void look_back(Ideas *ideas) {
    Script lines = draft_part_lines(ideas->arena, ideas->draft);
    LIST_PUSH(ideas->arena, &lines, line_of(ideas->arena, CLAUSE_CLAIM, ideas->goal));
    const size_t *depths = lines_depths(ideas->arena, &lines);
    const size_t inner = depths[lines.count - 1];
    size_t depth = inner;
    bool in_split = true;
    for (size_t i = lines.count - 1; i-- > 0;) {
        const GuideLine *line = &lines.items[i];
        if (in_split && depths[i] < inner &&
            (in_split = line->kind == CLAUSE_CASE && depths[i] + 1 == inner))
            LIST_PUSH(ideas->arena, &ideas->siblings, *line);
        depth = depths[i] < depth ? depths[i] : depth;
        if (depths[i] > depth)
            continue;
        LIST_PUSH(ideas->arena, &ideas->visible, *line);
        if (depth == inner && line->tree.count > 0)
            ideas->goal_in_block |=
                look_alike(ideas, line->tree.items[line->tree.count - 1].expr, ideas->goal);
    }
}

static bool has_line(const Script *lines, const GuideLine *line) {
    for (size_t i = 0; i < lines->count; i++)
        if (line_fits(lines->items[i].text, line->text))
            return true;
    return false;
}

static void offer(Ideas *ideas, GuideLine line) {
    if (line.text && !has_line(&ideas->visible, &line) && !has_line(&ideas->lines, &line))
        LIST_PUSH(ideas->arena, &ideas->lines, line);
}

static void offer_claim(Ideas *ideas, const Expr *claim) {
    offer(ideas, line_of(ideas->arena, CLAUSE_CLAIM, claim));
}

static void offer_equation(Ideas *ideas, const Expr *left, const Expr *right) {
    offer_claim(ideas, expr_binary(ideas->arena, EXPR_EQUAL, left, right));
}

static void offer_case_at(Ideas *ideas, size_t level, const Expr *claim) {
    offer(ideas, line_built(ideas->arena,
                            (Statement){.kind = CLAUSE_CASE, .expr = claim, .level = level}));
}

static const Expr *bag_sum(Arena *arena) {
    return expr_binder(arena, EXPR_BAG_SUM, "v", expr_name(arena, "v"));
}

// Finishing a split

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
        const Expr *claim = line_expr(&ideas->siblings.items[i], CLAUSE_CASE);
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
    offer_case_at(ideas, ideas->siblings.items[0].level, next ? next : expr_all_of(arena, &others));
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
    for (size_t i = 0; i < ideas->visible.count; i++) {
        const Expr *said = line_expr(&ideas->visible.items[i], CLAUSE_OBTAIN);
        if (said && said->kind == EXPR_EQUAL && look_alike(ideas, said->arg[0], whole))
            return;
    }
    const char *letter = fresh_letter(ideas);
    const Expr *value = expr_binary(arena, EXPR_MULTIPLY, part, expr_name(arena, letter));
    if (remainder != 0)
        value = expr_binary(arena, EXPR_ADD, value, expr_int(arena, remainder));
    Statement obtain = {.kind = CLAUSE_OBTAIN,
                        .expr = expr_binary(arena, EXPR_EQUAL, whole, value)};
    LIST_PUSH(arena, &obtain.names, letter);
    offer(ideas, line_built(arena, obtain));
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
        offer_claim(ideas, claims.items[i]);
        const Expr *rise =
            expand_term(ideas->arena, expr_binary(ideas->arena, EXPR_SUBTRACT,
                                                  claims.items[i]->arg[1], quantity));
        if (!shape_find(rise, shape_is_nonlinear))
            continue;
        offer_claim(ideas, expr_unary(ideas->arena, EXPR_EVEN, rise));
        if (modulus > 2)
            offer_claim(ideas, expr_binary(ideas->arena, EXPR_DIVIDES,
                                           expr_int(ideas->arena, modulus), rise));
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
                offer_equation(ideas, term, expand_term(ideas->arena, opened));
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
    offer_equation(ideas, term, value);
}

static void offer_parity(Ideas *ideas, const Expr *term) {
    offer_claim(ideas, expr_unary(ideas->arena, EXPR_ODD, term));
    offer_claim(ideas, expr_unary(ideas->arena, EXPR_EVEN, term));
}

// A formula that a line has worked out may have a parity that is now known.
static void offer_parities(Ideas *ideas, const StringList *names) {
    for (size_t i = 0; i < names->count; i++)
        offer_parity(ideas, expr_name(ideas->arena, names->items[i]));
    for (size_t i = 0; i < ideas->part->lines.count; i++) {
        const Expr *line = ideas->part->lines.items[i];
        if (line->kind == EXPR_EQUAL && shape_find(line->arg[1], shape_is_nonlinear))
            offer_parity(ideas, line->arg[1]);
    }
}

// A rule such as |i| + |j| = 3 tells a parity once its bars are off.
static void offer_parities_of_sizes(Ideas *ideas, const Expr *expr) {
    if (expr->kind == EXPR_ABS)
        offer_claim(ideas, expr_ternary(ideas->arena, EXPR_CONGRUENT, expr, expr->arg[0],
                                        expr_int(ideas->arena, 2)));
    for (size_t i = 0; i < expr_arity(expr) && !expr_binds(expr); i++)
        offer_parities_of_sizes(ideas, expr->arg[i]);
}

// The sum and the count of a bag that starts with the numbers from 1 to `top`.
static void offer_first_bag(Ideas *ideas, const Expr *count, const Expr *top) {
    Arena *arena = ideas->arena;
    const Expr *next = expr_binary(arena, EXPR_ADD, top, expr_int(arena, 1));
    const Expr *total = expr_binary(arena, EXPR_RATIO, expr_binary(arena, EXPR_MULTIPLY, top, next),
                                    expr_int(arena, 2));
    const Expr *claim =
        expr_binary(arena, EXPR_EQUAL, expr_unary(arena, EXPR_INITIAL, bag_sum(arena)), total);
    offer(ideas, line_built(arena, (Statement){CLAUSE_CLAIM, claim, .cited = "gauss"}));
    offer_equation(ideas, expr_unary(arena, EXPR_INITIAL, count), top);
}

static void offer_last_board(Ideas *ideas) {
    Arena *arena = ideas->arena;
    const Expr *count = expr_plain_count(arena);
    const Game *game = ideas->draft->scripts->task.game;
    for (size_t i = 0; i < game->counters.count; i++) {
        offer_equation(ideas, expr_name(arena, game->counters.items[i].name), expr_int(arena, 0));
        offer_equation(ideas, expr_name(arena, game->counters.items[i].name), expr_int(arena, 1));
    }
    if (game_has_entries(game)) {
        offer_equation(ideas, count, expr_int(arena, 1));
        offer_equation(ideas, expr_leaf(arena, EXPR_LAST), bag_sum(arena));
    }
    if (game->bag.count == 1 && game->bag.items[0].kind == ITEM_RANGE)
        offer_first_bag(ideas, count, game->bag.items[0].last);
}

// Splits

static void offer_case(Ideas *ideas, const Expr *claim) {
    if (ideas->part->blocks.count < 2 && !expr_among(&ideas->known, claim) &&
        !expr_among(&ideas->known, expr_opposite(ideas->arena, claim)))
        offer_case_at(ideas, ideas->siblings.count > 0, claim);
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
    if (ideas->part->kind == PART_CLAIM && ideas->visible.count == 0 &&
        shape_find(goal, shape_is_recursive))
        offer(ideas, part_induction_line(ideas->arena, ideas->part, NULL));
}

static void offer_steps(Ideas *ideas, const Script *borrowed) {
    const MoveRule *rule = part_rule(ideas->draft->scripts->task.game, ideas->part);
    StringList names = {0};
    expr_free_names(ideas->arena, ideas->part->goal, &names);
    offer_induction(ideas);
    for (size_t i = 0; i < borrowed->count; i++)
        if (borrowed->items[i].role == ROLE_STEP && !borrowed->items[i].continues)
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

static const Expr *in_place_of_last(Arena *arena, const Expr *expr, const Expr *value) {
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = in_place_of_last(arena, expr->arg[i], value);
    return expr->kind == EXPR_LAST ? value : expr_with_args(arena, expr, args);
}

Script ideas_for_invariant(Arena *arena, const Draft *draft) {
    Script lines = {0};
    const GuideLine itself = draft_theorem_as_invariant(arena, draft);
    if (itself.text)
        LIST_PUSH(arena, &lines, itself);
    const Proposition *theorem = proof_theorem(draft->proof);
    if (!theorem || theorem->form != FORM_FINALLY)
        return lines;
    // What is true of the last number may be true all along, of the sum or of every entry.
    const Expr *claim = theorem->claim;
    LIST_PUSH(arena, &lines,
              line_of(arena, CLAUSE_INVARIANT, in_place_of_last(arena, claim, bag_sum(arena))));
    if (!expr_contains(claim, EXPR_LAST))
        return lines;
    const StringList taken = proof_scope(arena, draft->proof).names;
    const char *entry = strings_contain(&taken, "v") ? expr_fresh_name(arena, &taken) : "v";
    const Expr *of_entry = in_place_of_last(arena, claim, expr_name(arena, entry));
    LIST_PUSH(arena, &lines,
              line_of(arena, CLAUSE_INVARIANT, expr_binder(arena, EXPR_BAG_ALL, entry, of_entry)));
    return lines;
}

Script ideas_for_part(Arena *arena, const Draft *draft, const Script *borrowed) {
    Ideas ideas = {.arena = arena, .draft = draft, .scope = proof_scope(arena, draft->proof)};
    ideas.part = draft->part;
    if (!ideas.part)
        return ideas.lines;
    ideas.goal = part_plain_goal(arena, ideas.part);
    expr_split(arena, expr_all_of(arena, &ideas.part->given), EXPR_AND, &ideas.known);
    expr_split(arena, expr_all_of(arena, &ideas.part->lines), EXPR_AND, &ideas.known);
    look_back(&ideas);

    if (ideas.part->supposing) {
        LIST_PUSH(arena, &ideas.lines, line_of(arena, CLAUSE_CONTRADICTION, NULL));
    } else if (!ideas.goal_in_block) {
        LIST_PUSH(arena, &ideas.lines, line_concluding(arena, ideas.goal));
    } else if (ideas.siblings.count > 0) {
        LIST_PUSH(arena, &ideas.lines, line_of(arena, CLAUSE_EVERY_CASE, ideas.goal));
        offer_next_case(&ideas);
    }
    if (!ideas.goal_in_block)
        offer_steps(&ideas, borrowed);
    return ideas.lines;
}

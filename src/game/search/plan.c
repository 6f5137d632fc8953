#include "game/search/plan.h"

enum { MOST_CLAUSES = 32 }; // for one rule; past this an `or` stays a test

typedef LIST(CodeList) Conjunctions;

// Multiplies out each `or` that speaks of a chosen name, keeping the order of the parts.
static Conjunctions split_guard(Arena *arena, const Code *guard, SlotSet chosen) {
    Conjunctions all = {0};
    CodeList whole = {0};
    code_split(arena, guard, OP_AND, &whole);
    LIST_PUSH(arena, &all, whole);
    for (size_t i = 0; i < all.count; i++) {
        for (size_t at = 0; at < all.items[i].count;) {
            CodeList parts = all.items[i], options = {0};
            code_split(arena, parts.items[at], OP_OR, &options);
            if (options.count == 1 || !(parts.items[at]->reads & chosen) ||
                all.count + options.count - 1 > MOST_CLAUSES) {
                at++;
                continue;
            }
            for (size_t option = 0; option < options.count; option++) {
                CodeList copy = {0};
                for (size_t j = 0; j < parts.count; j++)
                    code_split(arena, j == at ? options.items[option] : parts.items[j], OP_AND,
                               &copy);
                if (option == 0)
                    all.items[i] = copy;
                else
                    LIST_PUSH(arena, &all, copy);
            }
        }
    }
    return all;
}

static bool is_small_constant(const Code *code) {
    return code_is_constant(code) && key_is_small(code->constant);
}

static void add_limit(Arena *arena, CompiledChoice *choice, CodeLine line) {
    if (is_small_constant(line.slope) && is_small_constant(line.rest))
        interval_narrow(&choice->fixed, line.slope->constant, line.rest->constant);
    else
        LIST_PUSH(arena, &choice->limits, line);
}

static bool set_divisor(Arena *arena, CompiledChoice *choice, const Code *divisor,
                        const Code *dividend, bool is_modulus) {
    CodeLine small, large;
    if (choice->divisor.dividend || !code_as_line(arena, divisor, choice->slot, &small) ||
        !code_as_line(arena, dividend, choice->slot, &large) || !code_is_constant(small.slope) ||
        (small.slope->constant != 1 && small.slope->constant != -1))
        return false;
    // Taking a multiple of the divisor from the dividend rids it of the name.
    int64_t sign = small.slope->constant;
    const Code *multiple = code_multiply(arena, large.slope, code_scale(arena, small.rest, -sign));
    choice->divisor =
        (DivisorGuard){code_add(arena, large.rest, multiple), small.rest, sign, is_modulus, 0};
    return true;
}

static bool add_divisor(Arena *arena, CompiledChoice *choice, const Code *claim) {
    if (claim->op == OP_DIVIDES)
        return set_divisor(arena, choice, claim->arg[0], claim->arg[1], false);
    const Code *term = claim->arg[0];
    return claim->op == OP_IS_ZERO && term->op == OP_MOD &&
           set_divisor(arena, choice, term->arg[1], term->arg[0], true);
}

// The last of the first `count` choices that some code reads, or NULL.
static CompiledChoice *last_read(const GuardClause *clause, size_t count, SlotSet reads) {
    while (count-- > 0)
        if (reads & slot_set(clause->choices.items[count].slot))
            return &clause->choices.items[count];
    return NULL;
}

// dq = n fixes q, and also tells the earlier choice of d that it must divide n.
static void narrow_earlier_choice(Arena *arena, const GuardClause *clause, int slot,
                                  CodeLine equation) {
    CompiledChoice *earlier =
        last_read(clause, clause->choices.count, equation.slope->reads | equation.rest->reads);
    if (earlier && set_divisor(arena, earlier, equation.slope, equation.rest, false) &&
        !(equation.rest->reads & slot_set(earlier->slot)))
        earlier->divisor.cofactor = slot;
}

static bool add_comparison(Arena *arena, const GuardClause *clause, CompiledChoice *choice,
                           const Code *claim) {
    CodeLine line;
    if ((claim->op != OP_NOT_NEGATIVE && claim->op != OP_IS_ZERO) ||
        !code_as_line(arena, claim->arg[0], choice->slot, &line))
        return false;
    add_limit(arena, choice, line);
    if (claim->op == OP_IS_ZERO) {
        add_limit(arena, choice,
                  (CodeLine){code_scale(arena, line.slope, -1), code_scale(arena, line.rest, -1)});
        narrow_earlier_choice(arena, clause, choice->slot, line);
    }
    return true;
}

static void add_condition(Arena *arena, GuardClause *clause, const Code *claim) {
    CompiledChoice *choice = last_read(clause, clause->choices.count, claim->reads);
    if (!choice) {
        if (!code_is_constant(claim) || !claim->constant)
            LIST_PUSH(arena, &clause->tests, claim);
    } else if (!add_comparison(arena, clause, choice, claim) &&
               !add_divisor(arena, choice, claim)) {
        LIST_PUSH(arena, &choice->tests, claim);
    }
}

typedef LIST(CodeLine) CodeLines;

// The limits that plainly hold a choice in from below (direction 1) or from above (-1).
static CodeLines ends_of(Arena *arena, const CompiledChoice *choice, int64_t direction) {
    CodeLines ends = {0};
    const int64_t fixed = direction > 0 ? -choice->fixed.low : choice->fixed.high;
    if (fixed != NO_END)
        LIST_PUSH(arena, &ends,
                  (CodeLine){code_constant(arena, direction), code_constant(arena, fixed)});
    for (size_t i = 0; i < choice->limits.count; i++) {
        const CodeLine line = choice->limits.items[i];
        if (is_small_constant(line.slope) && line.slope->constant * direction > 0 &&
            !line.rest->partial)
            LIST_PUSH(arena, &ends, line);
    }
    return ends;
}

static bool lacks_an_end(Arena *arena, const CompiledChoice *choice) {
    return !choice->divisor.dividend &&
           (ends_of(arena, choice, 1).count == 0 || ends_of(arena, choice, -1).count == 0);
}

// In `k >= 1 and a + k <= n`, only the later choice of k holds a in.
static void bound_earlier_choices(Arena *arena, const GuardClause *clause, size_t index) {
    const CodeLines lows = ends_of(arena, &clause->choices.items[index], 1);
    const CodeLines highs = ends_of(arena, &clause->choices.items[index], -1);
    for (size_t i = 0; i < lows.count * highs.count; i++) {
        const CodeLine low = lows.items[i / highs.count], high = highs.items[i % highs.count];
        const Code *room = code_add(arena, code_scale(arena, low.rest, -high.slope->constant),
                                    code_scale(arena, high.rest, low.slope->constant));
        CompiledChoice *earlier = last_read(clause, index, room->reads);
        if (earlier && lacks_an_end(arena, earlier))
            add_comparison(arena, clause, earlier, code_not_negative(arena, room));
    }
}

// A test that comes after one that may have no meaning cannot spare it any value.
static const Code *find_ceiling(const CompiledChoice *choice) {
    for (size_t i = 0; i < choice->tests.count && choice->fixed.low >= 0; i++) {
        const Code *test = choice->tests.items[i];
        if (test->op == OP_NOT_NEGATIVE && code_never_rises(test->arg[0], choice->slot))
            return test;
        if (test->partial)
            break;
    }
    return NULL;
}

static bool plan_rule(Arena *arena, const Game *game, const MoveRule *rule, CompiledRules *plan) {
    Compiler compiler = plan->compiler;
    SlotSet chosen = 0;
    for (size_t i = 0; i < rule->names.count; i++) {
        if (!compiler_add_name(&compiler, rule->names.items[i]))
            return false;
        chosen |= i < rule->take.count ? 0 : slot_set(compiler.next_slot - 1);
    }
    ExprList terms = game_move_terms(arena, rule);
    CodeList results = {0};
    for (size_t i = 0; i < terms.count; i++)
        LIST_PUSH(arena, &results, compile_term(&compiler, terms.items[i]));

    Compiler at_a_place = compiler;
    CodeList change = {0};
    if (rule->change.count > 0 && !compiler_add_name(&at_a_place, game_old_value_name(game, rule)))
        return false;
    for (size_t i = 0; i < rule->change.count; i++) {
        LIST_PUSH(arena, &change, compile_claim(&at_a_place, rule->change.items[i].claim));
        LIST_PUSH(arena, &change, compile_term(&at_a_place, rule->change.items[i].value));
    }

    Conjunctions all = split_guard(arena, compile_claim(&compiler, rule->when), chosen);
    for (size_t i = 0; i < all.count; i++) {
        GuardClause clause = {.rule = rule, .results = results, .change = change};
        for (size_t name = rule->take.count; name < rule->names.count; name++)
            LIST_PUSH(arena, &clause.choices,
                      (CompiledChoice){.slot = plan->first_move_slot + (int)name,
                                       .fixed = {-NO_END, NO_END}});
        for (size_t j = 0; j < all.items[i].count; j++)
            add_condition(arena, &clause, all.items[i].items[j]);
        for (size_t j = clause.choices.count; j-- > 1;)
            bound_earlier_choices(arena, &clause, j);
        for (size_t j = 0; j < clause.choices.count; j++)
            clause.choices.items[j].ceiling = find_ceiling(&clause.choices.items[j]);
        LIST_PUSH(arena, &plan->clauses, clause);
    }
    return true;
}

bool plan_rules(Arena *arena, const Setup *setup, CompiledRules *plan) {
    const Game *game = setup->game;
    *plan = (CompiledRules){.compiler = compiler_for(arena, setup->scene)};
    if (game_is_partisan(game) || (game_has_loose_entries(game) && game->counters.count > 0))
        return false;
    for (size_t i = 0; i < game->counters.count; i++)
        if (!compiler_add_name(&plan->compiler, game->counters.items[i].name))
            return false;
    plan->first_move_slot = plan->compiler.next_slot;
    for (size_t i = 0; i < game->moves.count; i++)
        if (!plan_rule(arena, game, &game->moves.items[i], plan))
            return false;
    return true;
}

#include "trusted/obligation/brief.h"

#include "base/text.h"
#include "trusted/obligation/rules.h"
#include "trusted/terms/meaning.h"

Brief reachable_brief(Arena *arena, const Ledger *ledger, Timeframe stage) {
    stage.game = ledger->theorem->game;
    stage.any_board = ledger->theorem->any_board != NULL;
    Brief brief = {.stage = stage, .given = ledger->fixed, .lemmas = ledger->lemmas};
    LIST_CLONE(arena, &brief.given);
    for (size_t i = 0; i < ledger->invariants.count; i++)
        LIST_PUSH(arena, &brief.given, ledger->invariants.items[i]);
    return brief;
}

const Expr *counted_statement(Arena *arena, const Expr *claim, const char *name) {
    if (claim->kind != EXPR_FORALL || expr_mentions(claim, name))
        return claim;
    if (same_text(claim->name, name))
        return claim->arg[0];
    return expr_binder(arena, EXPR_FORALL, claim->name,
                       counted_statement(arena, claim->arg[0], name));
}

static Brief claim_brief(Arena *arena, const Heading *heading, PartKind kind) {
    Brief brief = {.lemmas = heading->ledger->lemmas, .goal = heading->subject};
    if (kind == PART_CLAIM)
        return brief;
    const Expr *statement = counted_statement(arena, heading->subject, heading->counted);
    const Expr *variable = expr_name(arena, heading->counted);
    const Expr *value = heading->base;
    const ExprKind relation = kind == PART_BASE ? EXPR_EQUAL : EXPR_AT_LEAST;
    LIST_PUSH(arena, &brief.given, expr_binary(arena, relation, variable, heading->base));
    if (kind == PART_STEP) {
        LIST_PUSH(arena, &brief.given, statement);
        value = expr_binary(arena, EXPR_ADD, variable, expr_int(arena, 1));
    }
    brief.goal = expr_substitute(arena, statement, heading->counted, value);
    return brief;
}

static const Expr *negation(Arena *arena, const Expr *claim) {
    return expr_unary(arena, EXPR_NOT, claim);
}

static Brief move_brief(Arena *arena, const Heading *heading, const MoveRule *rule) {
    const Ledger *ledger = heading->ledger;
    const Game *game = ledger->theorem->game;
    const Expr *before = heading->subject;
    const Expr *after = rules_after(arena, game, before);
    Brief brief = reachable_brief(arena, ledger, (Timeframe){.rule = rule});
    for (size_t i = 0; i < ledger->invariants.count; i++)
        LIST_PUSH(arena, &brief.given, rules_after(arena, game, ledger->invariants.items[i]));
    if (rule->when->kind != EXPR_TRUE)
        LIST_PUSH(arena, &brief.given, rule->when);
    if (heading->kind == HEADING_DECREASING) {
        const Expr *bounded = expr_binary(arena, EXPR_AT_LEAST, before, expr_int(arena, 0));
        const Expr *falls = expr_binary(arena, EXPR_LESS, after, before);
        brief.goal = claims_both(arena, meaning_is_integer(arena, before),
                                 claims_both(arena, bounded, falls));
    } else {
        LIST_PUSH(arena, &brief.given, before);
        brief.goal = heading->kind == HEADING_LOSING ? negation(arena, after) : after;
    }
    return brief;
}

static Brief stuck_brief(Arena *arena, const Ledger *ledger) {
    Brief brief = reachable_brief(arena, ledger, (Timeframe){.stuck = true});
    rules_add_stuck(arena, brief.stage.game, &brief.given);
    return brief;
}

Brief winning_brief(Arena *arena, const Heading *heading, const MoveRule *rule) {
    Brief brief = reachable_brief(arena, heading->ledger, (Timeframe){.rule = rule});
    LIST_PUSH(arena, &brief.given, negation(arena, heading->subject));
    LIST_PUSH(arena, &brief.given, rules_some_move(arena, brief.stage.game));
    return brief;
}

// The invariants are known after the reply only where it is legal.
static Brief reply_brief(Arena *arena, const Heading *heading, const Part *reply) {
    const Ledger *ledger = heading->ledger;
    const Game *game = ledger->theorem->game;
    const MoveRule *rule = reply->rule;
    Brief brief = winning_brief(arena, heading, rule);
    if (reply->when->kind != EXPR_TRUE)
        LIST_PUSH(arena, &brief.given, reply->when);
    for (size_t i = 0; i < rule->names.count; i++)
        LIST_PUSH(arena, &brief.given,
                  expr_binary(arena, EXPR_EQUAL, expr_name(arena, rule->names.items[i]),
                              reply->values.items[i]));
    const Expr *invariants = rules_after(arena, game, expr_all_of(arena, &ledger->invariants));
    if (invariants->kind != EXPR_TRUE)
        LIST_PUSH(arena, &brief.given, expr_binary(arena, EXPR_IMPLIES, rule->when, invariants));
    brief.goal = rules_after(arena, game, heading->subject);
    brief.proviso = rule->when;
    brief.proviso_duty = DUTY_REPLY_LEGAL;
    return brief;
}

static Brief winner_brief(Arena *arena, const Ledger *ledger) {
    const Proposition *theorem = ledger->theorem;
    Brief brief;
    if (ledger_ends_by_losing(ledger)) {
        brief = reachable_brief(arena, ledger, (Timeframe){.at_start = true});
        brief.goal = theorem->player == 0 ? negation(arena, ledger->losing) : ledger->losing;
    } else {
        brief = stuck_brief(arena, ledger);
        brief.goal = rules_player_has_won(arena, theorem->game, theorem->player);
        brief.proviso = rules_ending_meaning(arena, theorem->game);
        brief.proviso_duty = DUTY_RULES_MEAN;
    }
    if (theorem->both_ways)
        brief.goal = expr_binary(arena, EXPR_IFF, brief.goal, theorem->claim);
    return brief;
}

static Brief end_brief(Arena *arena, const Ledger *ledger) {
    const Proposition *theorem = ledger->theorem;
    if (theorem_names_a_winner(theorem))
        return winner_brief(arena, ledger);
    Brief brief = theorem->form == FORM_FINALLY ? stuck_brief(arena, ledger)
                                                : reachable_brief(arena, ledger, (Timeframe){0});
    brief.goal = theorem->form == FORM_NEVER ? negation(arena, theorem->claim) : theorem->claim;
    return brief;
}

Brief part_brief(Arena *arena, const Heading *heading, const Part *part) {
    Brief brief;
    switch (part->kind) {
    case PART_START:
        brief = reachable_brief(arena, heading->ledger, (Timeframe){.at_start = true});
        brief.goal = heading->subject;
        return brief;
    case PART_STUCK:
        brief = stuck_brief(arena, heading->ledger);
        brief.goal = brief.stage.game->ending == ENDING_LAST_MOVER
                         ? heading->subject
                         : negation(arena, heading->subject);
        return brief;
    case PART_MOVE: return move_brief(arena, heading, part->rule);
    case PART_REPLY: return reply_brief(arena, heading, part);
    case PART_END: return end_brief(arena, heading->ledger);
    default: return claim_brief(arena, heading, part->kind);
    }
}

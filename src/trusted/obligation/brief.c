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

const Expr *measure_falls(Arena *arena, const Game *game, const Expr *measure) {
    const Expr *bounded = expr_binary(arena, EXPR_AT_LEAST, measure, expr_int(arena, 0));
    const Expr *falls = expr_binary(arena, EXPR_LESS, rules_after(arena, game, measure), measure);
    return claims_both(arena, meaning_is_integer(arena, measure),
                       claims_both(arena, bounded, falls));
}

// A strategy's claim holds when it is the other player's turn.
static void give_subject(Arena *arena, const Heading *heading, Brief *brief) {
    LIST_PUSH(arena, &brief->given, heading->subject);
    if (heading->kind == HEADING_STRATEGY)
        LIST_PUSH(arena, &brief->given,
                  rules_is_turn_of(arena, 1 - heading->ledger->theorem->player));
}

Brief moved_brief(Arena *arena, const Heading *heading, const MoveRule *rule) {
    const Ledger *ledger = heading->ledger;
    const Game *game = ledger->theorem->game;
    const Expr *when = rules_when(arena, game, rule);
    Brief brief = reachable_brief(arena, ledger, (Timeframe){.rule = rule});
    for (size_t i = 0; i < ledger->invariants.count; i++)
        LIST_PUSH(arena, &brief.given, rules_after(arena, game, ledger->invariants.items[i]));
    if (when->kind != EXPR_TRUE)
        LIST_PUSH(arena, &brief.given, when);
    if (heading->kind != HEADING_DECREASING)
        give_subject(arena, heading, &brief);
    return brief;
}

static Brief move_brief(Arena *arena, const Heading *heading, const MoveRule *rule) {
    Brief brief = moved_brief(arena, heading, rule);
    const Expr *after = rules_after(arena, brief.stage.game, heading->subject);
    brief.goal = heading->kind == HEADING_DECREASING
                     ? measure_falls(arena, brief.stage.game, heading->subject)
                 : heading->kind == HEADING_LOSING ? negation(arena, after)
                                                   : after;
    return brief;
}

static Brief stuck_brief(Arena *arena, const Ledger *ledger) {
    Brief brief = reachable_brief(arena, ledger, (Timeframe){.stuck = true});
    rules_add_stuck(arena, brief.stage.game, &brief.given);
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
        brief.goal = ledger->has_strategy
                         ? expr_leaf(arena, EXPR_TRUE)
                         : rules_player_has_won(arena, theorem->game, theorem->player);
        brief.proviso = rules_ending_meaning(arena, theorem->game);
        brief.proviso_duty = DUTY_RULES_MEAN;
    }
    if (theorem->both_ways)
        brief.goal = ledger->has_strategy
                         ? theorem->claim
                         : expr_binary(arena, EXPR_IFF, brief.goal, theorem->claim);
    return brief;
}

// With no way shown, the claim must hold at the start.
static Brief arrival_brief(Arena *arena, const Ledger *ledger) {
    Brief brief = reachable_brief(arena, ledger, (Timeframe){.at_start = !ledger->reaches});
    brief.goal = ledger->reaches ? expr_leaf(arena, EXPR_TRUE) : ledger->theorem->claim;
    brief.proviso = meaning_condition(arena, ledger->theorem->claim);
    brief.proviso_duty = DUTY_MEANING;
    if (ledger->reaches)
        LIST_PUSH(arena, &brief.given, ledger->reaches);
    return brief;
}

static Brief end_brief(Arena *arena, const Ledger *ledger) {
    const Proposition *theorem = ledger->theorem;
    if (theorem_names_a_winner(theorem))
        return winner_brief(arena, ledger);
    if (theorem->form == FORM_REACHES)
        return arrival_brief(arena, ledger);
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
        if (heading->kind == HEADING_STRATEGY) {
            give_subject(arena, heading, &brief);
            brief.goal =
                rules_player_has_won(arena, brief.stage.game, heading->ledger->theorem->player);
            return brief;
        }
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

// The moves that a proof chooses: under `losing:`, `strategy:` and `lowering:`.
#include "trusted/obligation/brief.h"
#include "trusted/obligation/rules.h"
#include "trusted/terms/meaning.h"

static const Game *game_of(const Heading *heading) {
    return heading->ledger->theorem->game;
}

static void give(Arena *arena, Brief *brief, const Expr *claim) {
    if (claim->kind != EXPR_TRUE)
        LIST_PUSH(arena, &brief->given, claim);
}

Brief choosing_brief(Arena *arena, const Heading *heading, const MoveRule *answers) {
    const Ledger *ledger = heading->ledger;
    const Expr *subject = heading->subject;
    if (answers)
        return moved_brief(arena, heading, answers);
    Brief brief =
        reachable_brief(arena, ledger, (Timeframe){.at_start = heading->kind == HEADING_STRATEGY});
    if (heading->kind == HEADING_LOSING) {
        give(arena, &brief, expr_unary(arena, EXPR_NOT, subject));
        give(arena, &brief, rules_some_move(arena, game_of(heading)));
    } else if (heading->kind == HEADING_LOWERING) {
        give(arena, &brief, subject);
        give(arena, &brief, expr_unary(arena, EXPR_NOT, ledger->theorem->claim));
    }
    return brief;
}

// A claim of the reply's rule, about the board on which the reply is made.
static const Expr *as_replied(Arena *arena, const Game *game, const Part *reply,
                              const Expr *claim) {
    return reply->answers
               ? rules_after(arena, game,
                             rules_as_made(arena, game, reply->rule, ANSWER_OWNER, claim))
               : claim;
}

const Expr *reply_can_take(Arena *arena, const Game *game, const Part *reply) {
    return as_replied(arena, game, reply, rules_can_take(arena, game, reply->rule));
}

Brief chosen_brief(Arena *arena, const Heading *heading, const Part *reply) {
    const StringList names =
        rules_owned_names(arena, game_of(heading), reply->rule, reply->answers ? ANSWER_OWNER : "");
    Brief brief = choosing_brief(arena, heading, reply->answers);
    give(arena, &brief, reply->when);
    for (size_t i = 0; i < names.count && i < reply->values.count; i++)
        if (reply->values.items[i])
            give(arena, &brief,
                 expr_binary(arena, EXPR_EQUAL, expr_name(arena, names.items[i]),
                             reply->values.items[i]));
    return brief;
}

// What the reply takes is assumed to be there, and the invariants are known after it only where
// its `when` holds.
Brief reply_brief(Arena *arena, const Heading *heading, const Part *reply) {
    const Game *game = game_of(heading);
    Brief brief = chosen_brief(arena, heading, reply);
    *(reply->answers ? &brief.stage.answer : &brief.stage.rule) = reply->rule;
    brief.proviso = as_replied(arena, game, reply, rules_when(arena, game, reply->rule));
    brief.proviso_duty = DUTY_REPLY_LEGAL;
    const Expr *invariants =
        rules_after(arena, game, expr_all_of(arena, &heading->ledger->invariants));
    brief.goal = rules_after(arena, game, heading->subject);
    if (reply->answers) {
        invariants = rules_after(arena, game, invariants);
        brief.goal = rules_after(arena, game, brief.goal);
    }
    if (invariants->kind != EXPR_TRUE)
        give(arena, &brief, expr_binary(arena, EXPR_IMPLIES, brief.proviso, invariants));
    if (heading->kind == HEADING_LOWERING)
        brief.goal = claims_both(arena, brief.goal, measure_falls(arena, game, heading->measure));
    return brief;
}

// A reply is chosen from what has happened before it, and its values are integers: its part assumed
// so. A name with no value stands for any that its `when` allows.
static bool is_a_choice(Arena *arena, const Heading *heading, const Part *reply,
                        const ObligationSolver *solver) {
    const Game *game = game_of(heading);
    const MoveRule *rule = reply->rule;
    const StringList names = rules_move_names(arena, game, rule).all;
    StringList free =
        reply->answers ? rules_move_names(arena, game, reply->answers).all : (StringList){0};
    bool sound = reply->values.count == names.count &&
                 (!reply->answers || heading->kind == HEADING_STRATEGY);
    for (size_t i = 0; i < names.count && sound; i++) {
        const bool is_in_a_cell = i < rule->take.count && rule->shapes.count > 0;
        if (reply->answers)
            sound = is_in_a_cell == !reply->values.items[i];
        else if (!reply->values.items[i])
            LIST_PUSH(arena, &free, names.items[i]);
    }
    const size_t primes = reply->answers != NULL;
    Brief brief = choosing_brief(arena, heading, reply->answers);
    give(arena, &brief, reply->when);
    for (size_t i = 0; i < names.count && sound; i++) {
        const Expr *value = reply->values.items[i];
        sound =
            !value || (speaks_only_of(arena, game, value, &free, primes) &&
                       brief_shows(&brief, DUTY_INTEGER, meaning_is_integer(arena, value), solver));
    }
    if (!sound || !speaks_only_of(arena, game, reply->when, &free, primes))
        return false;
    brief = chosen_brief(arena, heading, reply);
    return !reply->answers ||
           brief_shows(&brief, DUTY_REPLY_FITS, reply_can_take(arena, game, reply), solver);
}

// A strategy needs no reply where its player has no move and has won.
static bool replies_cover(Arena *arena, const Heading *heading, const Parts *replies,
                          const MoveRule *answers, const ObligationSolver *solver) {
    const Game *game = game_of(heading);
    ExprList ways = {0};
    for (size_t i = 0; i < replies->count; i++) {
        const Part *reply = &replies->items[i];
        if (reply->answers == answers)
            LIST_PUSH(
                arena, &ways,
                answers ? reply->when
                        : rules_some_taking(arena, game, reply->rule, &reply->values, reply->when));
    }
    if (heading->kind == HEADING_STRATEGY && game->ending != ENDING_LAST_MOVER) {
        const Expr *won =
            claims_both(arena, expr_unary(arena, EXPR_NOT, rules_some_move(arena, game)),
                        rules_player_has_won(arena, game, heading->ledger->theorem->player));
        LIST_PUSH(arena, &ways, answers ? rules_after(arena, game, won) : won);
    }
    const Brief brief = choosing_brief(arena, heading, answers);
    return brief_shows(&brief, DUTY_REPLIES_COVER, expr_any_of(arena, &ways), solver);
}

bool replies_suffice(Arena *arena, const Heading *heading, const Parts *replies,
                     const ObligationSolver *solver) {
    const Game *game = game_of(heading);
    const bool is_strategy = heading->kind == HEADING_STRATEGY;
    bool sound = true;
    for (size_t i = 0; i < replies->count; i++) {
        if (replies->items[i].values.count !=
            rules_move_names(arena, game, replies->items[i].rule).all.count)
            return false;
        sound = is_a_choice(arena, heading, &replies->items[i], solver) && sound;
    }
    if (!is_strategy || heading->ledger->theorem->player == 0)
        sound = replies_cover(arena, heading, replies, NULL, solver) && sound;
    for (size_t i = 0; is_strategy && i < game->moves.count; i++)
        sound = replies_cover(arena, heading, replies, &game->moves.items[i], solver) && sound;
    return sound;
}

#include "trusted/obligation/ledger.h"

#include "base/text.h"
#include "trusted/obligation/brief.h"
#include "trusted/obligation/rules.h"
#include "trusted/terms/meaning.h"

// What an argument is for.
typedef struct {
    const Heading *heading;
    Part part;
} Purpose;

const Ledger *ledger_open(Arena *arena) {
    return ARENA_NEW(arena, Ledger);
}

const Proposition *ledger_theorem(const Ledger *ledger) {
    return ledger->theorem;
}

const KnownClaim *ledger_lemmas(const Ledger *ledger) {
    return ledger->lemmas;
}

bool ledger_play_ends(const Ledger *ledger) {
    return ledger->play_ends;
}

const Expr *ledger_losing(const Ledger *ledger) {
    return ledger->losing;
}

Parts ledger_replies(const Ledger *ledger) {
    return ledger->replies;
}

bool ledger_has_gap(const Ledger *ledger) {
    return ledger->gap;
}

bool ledger_proves(const Ledger *ledger, const Proposition *asked) {
    return !ledger->gap && proposition_same(ledger->concluded, asked);
}

bool ledger_has_strategy(const Ledger *ledger) {
    return ledger->has_strategy;
}

const Board *ledger_replayed(const Ledger *ledger) {
    return ledger->replayed;
}

bool ledger_ends_by_losing(const Ledger *ledger) {
    return ledger->losing && !ledger->has_strategy && ledger->theorem->form == FORM_WINS;
}

bool game_has_obligations(const Game *game) {
    return !game_has_places(game) ||
           game->bag.count + game->plan.picture.squares.count <= MOST_PLACES_WRITTEN;
}

bool game_allows_losing(const Game *game) {
    return game_ends_by_turn(game);
}

static bool mentions_now(const Expr *expr, const char *counter) {
    if (expr->kind == EXPR_INITIAL || !expr_mentions(expr, counter))
        return false;
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (mentions_now(expr->arg[i], counter))
            return true;
    return expr->kind == EXPR_NAME;
}

bool is_fixed_in_play(const Game *game, const Expr *expr) {
    for (size_t i = 0; i < game->counters.count; i++)
        if (mentions_now(expr, game->counters.items[i].name))
            return false;
    return !speaks_of_bag_or_moves(expr) && !expr_contains(expr, EXPR_AFTER);
}

static bool has_primes_within(const Expr *expr, size_t primes) {
    if (expr->kind == EXPR_AFTER && primes-- == 0)
        return false;
    for (size_t i = 0; i < expr_arity(expr); i++)
        if (!has_primes_within(expr->arg[i], expr->kind == EXPR_INITIAL ? 0 : primes))
            return false;
    return true;
}

bool speaks_only_of(Arena *arena, const Game *game, const Expr *expr, const StringList *others,
                    size_t primes) {
    StringList names = {0};
    expr_free_names(arena, expr, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!game_param(game, names.items[i]) && !is_counter(game, names.items[i]) &&
            !(others && strings_contain(others, names.items[i])))
            return false;
    return has_primes_within(expr, primes);
}

static bool is_about_one_board(Arena *arena, const Game *game, const Expr *expr) {
    return speaks_only_of(arena, game, expr, NULL, 0);
}

bool brief_shows(const Brief *brief, Duty duty, const Expr *claim, const ObligationSolver *solver) {
    const Enquiry question = {duty, brief->stage, brief->given, brief->lemmas, claim};
    return question_is_shown(&question, solver);
}

static bool start_has_meaning(Arena *arena, const Ledger *ledger, const Expr *claim,
                              const ObligationSolver *solver) {
    const Brief brief = reachable_brief(arena, ledger, (Timeframe){.at_start = true});
    return brief_shows(&brief, DUTY_MEANING, meaning_condition(arena, claim), solver);
}

// Shown with no board at all, since nothing is known of a start that has no meaning.
static bool own_start_has_meaning(Arena *arena, const Ledger *ledger,
                                  const ObligationSolver *solver) {
    const Proposition *theorem = ledger->theorem;
    Brief brief = {.given = ledger->fixed, .lemmas = ledger->lemmas};
    LIST_CLONE(arena, &brief.given);
    if (theorem_is_conditional(theorem) && !expr_contains(theorem->claim, EXPR_INITIAL))
        LIST_PUSH(arena, &brief.given, theorem->claim);
    return brief_shows(&brief, DUTY_RULES_MEAN,
                       rules_start_meaning(arena, theorem->game, theorem->any_board != NULL),
                       solver);
}

static bool is_well_formed(Arena *arena, const Proposition *theorem) {
    const Game *game = theorem->game;
    if (theorem->any_board && !is_about_one_board(arena, game, theorem->any_board))
        return false;
    if (theorem->given &&
        (!is_about_one_board(arena, game, theorem->given) ||
         !is_fixed_in_play(game, theorem->given) || expr_has_board_term(theorem->given)))
        return false;
    if (theorem_names_a_winner(theorem) &&
        (game_is_puzzle(game) || !is_fixed_in_play(game, theorem->claim) ||
         (theorem->player != 0 && theorem->player != 1)))
        return false;
    return theorem->form != FORM_PLAIN && is_about_one_board(arena, game, theorem->claim);
}

const Ledger *ledger_state(Arena *arena, const Ledger *ledger, const Proposition *theorem,
                           const ObligationSolver *solver) {
    Ledger *result = ARENA_NEW(arena, Ledger);
    *result = (Ledger){.lemmas = ledger->lemmas,
                       .theorem = arena_copy(arena, theorem, 1, sizeof *theorem)};
    if (!game_has_obligations(theorem->game)) {
        result->gap = true;
        return result;
    }
    bool sound = !ledger->gap && is_well_formed(arena, theorem);
    rules_add_param_bounds(arena, theorem->game, &result->fixed);
    if (theorem->given) {
        const Brief bare = {.given = result->fixed, .lemmas = result->lemmas};
        sound =
            brief_shows(&bare, DUTY_MEANING, meaning_condition(arena, theorem->given), solver) &&
            sound;
        LIST_PUSH(arena, &result->fixed, theorem->given);
    }
    sound = own_start_has_meaning(arena, result, solver) && sound;
    if (theorem->any_board) {
        sound = start_has_meaning(arena, result, theorem->any_board, solver) && sound;
        LIST_PUSH(arena, &result->fixed, expr_unary(arena, EXPR_INITIAL, theorem->any_board));
    }
    if (theorem_names_a_winner(theorem))
        sound = start_has_meaning(arena, result, theorem->claim, solver) && sound;
    if (theorem_is_conditional(theorem))
        LIST_PUSH(arena, &result->fixed, theorem->claim);
    result->gap = !sound;
    return result;
}

Parts heading_parts(Arena *arena, const Heading *heading) {
    Parts parts = {0};
    if (heading->kind == HEADING_LEMMA || heading->kind == HEADING_THEOREM) {
        LIST_PUSH(arena, &parts, (Part){.kind = heading->counted ? PART_BASE : PART_CLAIM});
        if (heading->counted)
            LIST_PUSH(arena, &parts, (Part){.kind = PART_STEP});
    } else if (heading->kind == HEADING_END) {
        LIST_PUSH(arena, &parts, (Part){.kind = PART_END});
    } else if (heading->kind == HEADING_STRATEGY) {
        const Proposition *theorem = heading->ledger->theorem;
        if (theorem->player != 0)
            LIST_PUSH(arena, &parts, (Part){.kind = PART_START});
        if (theorem->game->ending != ENDING_LAST_MOVER)
            LIST_PUSH(arena, &parts, (Part){.kind = PART_STUCK});
    } else if (heading->kind == HEADING_LOWERING) {
        LIST_PUSH(arena, &parts, (Part){.kind = PART_START});
    } else if (heading->kind != HEADING_REPLAY) {
        if (heading->kind == HEADING_INVARIANT)
            LIST_PUSH(arena, &parts, (Part){.kind = PART_START});
        if (heading->kind == HEADING_LOSING)
            LIST_PUSH(arena, &parts, (Part){.kind = PART_STUCK});
        const Game *game = heading->ledger->theorem->game;
        for (size_t i = 0; i < game->moves.count; i++)
            LIST_PUSH(arena, &parts, (Part){.kind = PART_MOVE, .rule = &game->moves.items[i]});
    }
    return parts;
}

const Argument *heading_begin(Arena *arena, const Heading *heading, const Part *part) {
    Brief brief = part_brief(arena, heading, part);
    if (!brief.proviso) {
        // A plain claim's meaning is shown of the whole, when its heading closes.
        brief.proviso =
            brief.stage.game ? meaning_condition(arena, brief.goal) : expr_leaf(arena, EXPR_TRUE);
        brief.proviso_duty = DUTY_MEANING;
    }
    const Purpose purpose = {heading, *part};
    brief.purpose = arena_copy(arena, &purpose, 1, sizeof purpose);
    return argument_begin(arena, &brief);
}

const Part *heading_part_of(const Argument *argument) {
    const Purpose *purpose = argument_brief(argument)->purpose;
    return &purpose->part;
}

static bool serves(const Argument *argument, const Heading *heading) {
    const Purpose *purpose = argument_brief(argument)->purpose;
    return purpose->heading == heading && argument_is_whole(argument);
}

static bool has_every_part(Arena *arena, const Heading *heading, const Arguments *arguments) {
    const Parts needed = heading_parts(arena, heading);
    for (size_t i = 0; i < needed.count; i++) {
        bool found = false;
        for (size_t j = 0; j < arguments->count && !found; j++) {
            const Part *part = heading_part_of(arguments->items[j]);
            found = part->kind == needed.items[i].kind && part->rule == needed.items[i].rule;
        }
        if (!found)
            return false;
    }
    for (size_t i = 0; i < arguments->count; i++)
        if (!serves(arguments->items[i], heading))
            return false;
    return true;
}

// The base is an integer that does not depend on the variable, and the values below it hold too.
static bool induction_is_grounded(Arena *arena, const Heading *heading,
                                  const ObligationSolver *solver) {
    Brief brief = {.lemmas = heading->ledger->lemmas};
    if (expr_mentions(heading->base, heading->counted) ||
        !brief_shows(&brief, DUTY_INTEGER, meaning_is_integer(arena, heading->base), solver))
        return false;
    LIST_PUSH(arena, &brief.given,
              expr_binary(arena, EXPR_LESS, expr_name(arena, heading->counted), heading->base));
    return brief_shows(&brief, DUTY_BELOW_BASE,
                       counted_statement(arena, heading->subject, heading->counted), solver);
}

static bool enter_claim(Arena *arena, const Heading *heading, Ledger *ledger,
                        const ObligationSolver *solver) {
    const Brief brief = {.lemmas = ledger->lemmas};
    const bool sound =
        brief_shows(&brief, DUTY_MEANING, meaning_condition(arena, heading->subject), solver) &&
        (!heading->counted || induction_is_grounded(arena, heading, solver));
    StringList names = {0};
    expr_free_names(arena, heading->subject, &names);
    KnownClaim *lemma = ARENA_NEW(arena, KnownClaim);
    *lemma =
        (KnownClaim){.claim = heading->subject, .origin = ORIGIN_LEMMA, .older = ledger->lemmas};
    for (size_t i = names.count; i-- > 0;)
        lemma->claim = expr_binder(arena, EXPR_FORALL, names.items[i], lemma->claim);
    ledger->lemmas = lemma;
    const Proposition plain = {.form = FORM_PLAIN, .claim = heading->subject};
    ledger->concluded =
        heading->kind == HEADING_THEOREM ? arena_copy(arena, &plain, 1, sizeof plain) : NULL;
    return sound && !ledger->theorem;
}

static bool enter_replies(Arena *arena, const Heading *heading, const Arguments *arguments,
                          Ledger *ledger, const ObligationSolver *solver) {
    const Proposition *theorem = ledger->theorem;
    Parts replies = {0};
    for (size_t i = 0; i < arguments->count; i++)
        if (heading_part_of(arguments->items[i])->kind == PART_REPLY)
            LIST_PUSH(arena, &replies, *heading_part_of(arguments->items[i]));
    bool fits;
    if (heading->kind == HEADING_LOSING) {
        fits = game_allows_losing(theorem->game);
        ledger->losing = heading->subject;
        ledger->replies = replies;
    } else if (heading->kind == HEADING_STRATEGY) {
        fits = theorem->form == FORM_WINS;
        ledger->has_strategy = true;
    } else {
        fits = theorem->form == FORM_REACHES &&
               is_about_one_board(arena, theorem->game, heading->measure);
        ledger->reaches = heading->subject;
    }
    return fits && replies_suffice(arena, heading, &replies, solver) &&
           is_about_one_board(arena, theorem->game, heading->subject);
}

// Shown from the board before a move alone, since nothing is known of a move that has no meaning.
static bool moves_have_meaning(Arena *arena, const Ledger *ledger, const ObligationSolver *solver) {
    const Game *game = ledger->theorem->game;
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        const Brief brief = reachable_brief(arena, ledger, (Timeframe){.rule = rule});
        if (!brief_shows(&brief, DUTY_RULES_MEAN, rules_move_meaning(arena, game, rule), solver))
            return false;
    }
    return true;
}

static bool enter(Arena *arena, const Heading *heading, const Arguments *arguments, Ledger *ledger,
                  const ObligationSolver *solver) {
    switch (heading->kind) {
    case HEADING_INVARIANT:
        LIST_CLONE(arena, &ledger->invariants);
        LIST_PUSH(arena, &ledger->invariants, heading->subject);
        return is_about_one_board(arena, ledger->theorem->game, heading->subject);
    case HEADING_DECREASING:
        ledger->play_ends = true;
        return is_about_one_board(arena, ledger->theorem->game, heading->subject);
    case HEADING_LOSING:
    case HEADING_STRATEGY:
    case HEADING_LOWERING: return enter_replies(arena, heading, arguments, ledger, solver);
    case HEADING_REPLAY: return enter_replay(arena, heading, ledger);
    case HEADING_END:
        ledger->concluded = ledger->theorem;
        return moves_have_meaning(arena, ledger, solver) &&
               (ledger->play_ends || !theorem_needs_an_end(ledger->theorem));
    default: return enter_claim(arena, heading, ledger, solver);
    }
}

const Ledger *heading_close(Arena *arena, const Heading *heading, const Arguments *arguments,
                            const ObligationSolver *solver) {
    Ledger *ledger = arena_copy(arena, heading->ledger, 1, sizeof *ledger);
    const bool sound = enter(arena, heading, arguments, ledger, solver);
    ledger->gap = ledger->gap || !sound || !has_every_part(arena, heading, arguments);
    return ledger;
}

const Argument *ledger_lend(Arena *arena, const Ledger *library, const Argument *argument) {
    if (!library->lemmas)
        return argument;
    return argument_grant(arena, argument, library->lemmas->claim, library->gap);
}

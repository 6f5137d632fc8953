#include "proof/explain.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "proof/advice.h"

enum { BOARDS_SHOWN = 6, MOST_PLACES_SPELT = 16 };

const char *explain_opener(Arena *arena, const Part *part) {
    static const char *const WORDS[] = {
        [PART_BASE] = "base", [PART_STEP] = "step",   [PART_START] = "start",
        [PART_MOVE] = "move", [PART_STUCK] = "stuck", [PART_REPLY] = "reply",
        [PART_END] = "end"};
    if (part->kind == PART_CLAIM)
        return NULL;
    const char *name = part->rule ? part->rule->name : NULL;
    return arena_format(arena, "%s%s%s:", WORDS[part->kind], name ? " " : "", name ? name : "");
}

// Several counters are bracketed, to keep them apart from the parameters and from each other.
static const char *shown_board(Arena *arena, const Game *game, const Board *board) {
    const char *text = board_text(arena, game, board);
    return game->counters.count > 1 ? arena_format(arena, "(%s)", text) : text;
}

// "with N = 3, ", or nothing. Where the start is any board, only what the moves use matters.
static const char *with_params(Arena *arena, const Setup *setup) {
    StringList shown = {0};
    for (const Binding *at = setup->params; at; at = at->next)
        if (!setup->own_board || game_moves_mention(setup->game, at->name))
            LIST_PUSH(arena, &shown, print_bindings(arena, &(Binding){at->name, at->value, NULL}));
    return shown.count ? arena_format(arena, "with %s, ", text_join(arena, &shown, ", ")) : "";
}

// "1 2 3 can become 1 1 and then 0", for a play of at least one move.
static const char *play_text(Arena *arena, const Setup *setup, const MoveList *way) {
    Text text = {.arena = arena};
    Board board = setup->start;
    text_format(&text, "%s can become ", shown_board(arena, setup->game, &board));
    for (size_t i = 0; i < way->count; i++) {
        const Board before = board;
        if (!move_apply(arena, setup, &before, &way->items[i], &board, NULL))
            break;
        const bool is_last = i + 1 == way->count;
        if (way->count > BOARDS_SHOWN && !is_last)
            continue;
        if (i > 0 && way->count <= BOARDS_SHOWN)
            text_add(&text, is_last ? ", and then " : ", then ");
        text_add(&text, shown_board(arena, setup->game, &board));
    }
    if (way->count > BOARDS_SHOWN)
        text_format(&text, " in %zu moves", way->count);
    return text_string(&text);
}

// A large board is left to its picture.
static const char *where_it_is_drawn(Arena *arena, const Witness *witness, const char *params,
                                     bool moved) {
    const size_t moves = witness->way.count;
    const char *then =
        moved ? arena_format(arena, ", and then the move `%s`", move_text(arena, witness->move))
              : "";
    if (!witness->reached)
        return arena_format(
            arena,
            " Nothing known here rules that out: %stake the board that is drawn%s. If "
            "play never gets there, first say why in an `invariant:`.",
            params, then);
    return moves == 0
               ? arena_format(arena, " It happens: %stake the start%s.", params, then)
               : arena_format(
                     arena,
                     " It happens: %stake the board that is drawn, which %zu move%s can reach%s.",
                     params, moves, plural(moves), then);
}

// Where the witness comes from, as sentences with a space before each.
static const char *where_it_happens(Arena *arena, const Witness *witness, bool with_move) {
    const Setup *setup = witness->setup;
    if (!setup)
        return "";
    const char *params = with_params(arena, setup);
    const char *board = shown_board(arena, setup->game, &witness->board);
    const bool moved = with_move && witness->after;
    if (witness->answered && moved)
        return arena_format(arena, " %s %s%s becomes %s, and the reply leaves %s.",
                            witness->reached ? "It happens:" : "Nothing known here rules that out:",
                            params, board, shown_board(arena, setup->game, witness->after),
                            shown_board(arena, setup->game, witness->answered));
    if (game_has_places(setup->game) && witness->board.count > MOST_PLACES_SPELT)
        return where_it_is_drawn(arena, witness, params, moved);
    if (!witness->reached) {
        const char *then = moved ? arena_format(arena, ", which becomes %s",
                                                shown_board(arena, setup->game, witness->after))
                                 : "";
        return arena_format(arena,
                            " Nothing known here rules that out: %stake the board %s%s. If play "
                            "never gets there, first say why in an `invariant:`.",
                            params, board, then);
    }
    MoveList way = witness->way;
    LIST_CLONE(arena, &way);
    if (moved)
        LIST_PUSH(arena, &way, *witness->move);
    if (way.count == 0)
        return arena_format(arena, " It happens: %splay starts from %s.", params, board);
    return arena_format(arena, " It happens: %s%s.", params, play_text(arena, setup, &way));
}

// NULL where working the goal out would add nothing.
static const char *reason_for(Arena *arena, const Enquiry *question, const Scene *scene) {
    const Expr *goal = question->goal;
    if (goal->kind == EXPR_FALSE || question->duty == DUTY_REPLIES_COVER ||
        question->duty == DUTY_REPLY_FITS)
        return NULL;
    if (question->duty != DUTY_INTEGER)
        return print_why_false(arena, goal, scene);
    const char *term = print_expr(arena, goal->arg[1]);
    const char *worth = print_term_value(arena, goal->arg[1], scene, NULL);
    return !worth || same_text(term, worth) ? NULL : arena_format(arena, "%s is %s", term, worth);
}

// "Take x = 1, y = 2: the reason.", with a space before it.
static const char *values_and_reason(Arena *arena, const Enquiry *question,
                                     const Witness *witness) {
    const char *reason = reason_for(arena, question, witness->scene);
    const char *values = witness->values ? print_bindings(arena, witness->values) : NULL;
    if (values)
        return arena_format(arena, " Take %s%s%s.", values, reason ? ": " : "",
                            reason ? reason : "");
    return reason ? arena_format(arena, " Here %s.", reason) : "";
}

// "x = y" says more than "x = 1, y = 1".
static const char *missed_case(Arena *arena, const Expr *cases, const Witness *witness) {
    StringList names = {0};
    expr_free_names(arena, cases, &names);
    const Binding *values = NULL;
    for (size_t i = names.count; i-- > 0;) {
        mpz_srcptr value = binding_find(witness->scene->names, names.items[i]);
        if (value)
            values = binding_add(arena, values, names.items[i], value);
    }
    if (!values)
        return "a case";
    const Binding *other = values->next;
    const bool is_order = expr_contains(cases, EXPR_LESS) || expr_contains(cases, EXPR_GREATER);
    if (is_order && other && !other->next && mpz_cmp(values->value, other->value) == 0)
        return arena_format(arena, "%s = %s", values->name, other->name);
    return print_bindings(arena, values);
}

static const char *failed_move(Arena *arena, const Focus *focus, const Witness *witness) {
    const char *name = focus->part->rule->name;
    const char *move = name ? arena_format(arena, "The move %s", name) : "A move";
    const char *subject = print_expr(arena, focus->heading->subject);
    if (focus->heading->kind == HEADING_LOSING)
        return arena_format(arena, "%s can lead from one losing board to another.", move);
    if (focus->heading->kind == HEADING_INVARIANT)
        return arena_format(arena, "%s can break `%s`.", move, subject);
    const Expr *bounded =
        expr_binary(arena, EXPR_AT_LEAST, focus->heading->subject, expr_int(arena, 0));
    bool holds = true;
    if (eval_claim(bounded, witness->scene, &holds, NULL) == EVAL_OK && !holds)
        return arena_format(arena, "`%s` can be negative, so it could fall for ever.", subject);
    return arena_format(arena, "%s does not always lower `%s` by a whole number.", move, subject);
}

static const char *failed_end(Arena *arena, const Ledger *ledger, const Witness *witness) {
    const Proposition *theorem = ledger_theorem(ledger);
    if (ledger_ends_by_losing(ledger))
        return "The theorem does not match the losing boards at the start.";
    if (theorem->form == FORM_REACHES)
        return ledger_replayed(ledger)
                   ? arena_format(arena,
                                  "The replay ends at %s, which is not what the theorem says can "
                                  "be reached.",
                                  board_text(arena, theorem->game, ledger_replayed(ledger)))
                   : "Nothing shows a way there. Give the moves under `replay:`, or a rule for "
                     "choosing them under `lowering:`.";
    if (ledger_has_strategy(ledger))
        return "A strategy shows that one player wins. Write the theorem with `if`, and not `iff`.";
    if (!witness->reached)
        return theorem->form == FORM_ALWAYS ? "The theorem does not follow from the invariants. It "
                                              "may need to be one itself."
                                            : "The theorem does not follow from the invariants.";
    if (!theorem_names_a_winner(theorem))
        return "The theorem is not true.";
    int winner = NOBODY;
    board_winner(witness->setup, &witness->board, &winner, NULL);
    const char *player = theorem->game->players[theorem->player];
    const char *result = winner == NOBODY
                             ? "is a draw"
                             : arena_format(arena, "is won by %s", theorem->game->players[winner]);
    const char *need = winner == theorem->player
                           ? arena_format(arena, "%s wins no play where `%s` is false", player,
                                          print_expr(arena, theorem->claim))
                           : arena_format(arena, "%s wins every play%s", player,
                                          theorem->claim->kind == EXPR_TRUE
                                              ? ""
                                              : arena_format(arena, " where `%s`",
                                                             print_expr(arena, theorem->claim)));
    const bool needs_strategy = theorem->form == FORM_WINS && game_allows_losing(theorem->game);
    return arena_format(arena, "This proof must show that %s, but here is one that %s.%s", need,
                        result,
                        needs_strategy ? " If the winner must choose well, give the strategy under "
                                         "`losing:`."
                                       : "");
}

static const char *failed_goal(Arena *arena, const Focus *focus, const Witness *witness) {
    switch (focus->part->kind) {
    case PART_BASE: return "The base of the induction is not true.";
    case PART_STEP: return "The step of the induction does not work.";
    case PART_START:
        return arena_format(arena, "`%s` is not always true at the start.",
                            print_expr(arena, focus->heading->subject));
    case PART_MOVE: return failed_move(arena, focus, witness);
    case PART_STUCK:
        if (focus->heading->kind == HEADING_STRATEGY)
            return "The strategy can leave the other player with no move, and still not win.";
        return witness->setup->game->ending == ENDING_LAST_MOVER
                   ? "A player with no move has lost, so every board with no move must be losing."
                   : "In this game a player with no move wins, so such a board cannot be losing.";
    case PART_REPLY:
        if (focus->heading->kind == HEADING_LOWERING)
            return arena_format(arena,
                                "This move does not always lower `%s` by a whole number, keep it "
                                "from going negative, and keep what it must.",
                                print_expr(arena, focus->heading->measure));
        return focus->heading->kind == HEADING_STRATEGY
                   ? arena_format(arena, "This move does not always leave `%s` true.",
                                  print_expr(arena, focus->heading->subject))
                   : "This reply does not always lead to a losing board.";
    case PART_END: return failed_end(arena, focus->heading->ledger, witness);
    default: return "What was to be shown is not always true.";
    }
}

// A `wlog` must allow for equal numbers.
static const char *wlog_advice(Arena *arena, const Expr *order) {
    const bool rises = order->kind == EXPR_LESS || order->kind == EXPR_AT_MOST;
    return arena_format(arena, "If the other way round goes the same way, write `wlog %s %s %s`.",
                        order->arg[0]->name, rises ? "<=" : ">=", order->arg[1]->name);
}

static const char *not_given(Arena *arena, const Expr *claim) {
    const bool is_order = expr_is_inequality(claim) && claim->arg[0]->kind == EXPR_NAME &&
                          claim->arg[1]->kind == EXPR_NAME;
    return arena_format(
        arena,
        "`assume` only repeats what is given, and that is not given. To take it as one case, "
        "write `case %s`. %s",
        print_expr(arena, claim),
        is_order ? wlog_advice(arena, claim) : "To show that it cannot be, use `suppose`.");
}

static const char *failed_duty(Arena *arena, const Focus *focus, const Enquiry *question,
                               const Witness *witness) {
    const char *claim = print_expr(arena, question->goal);
    switch (question->duty) {
    case DUTY_GOAL: return failed_goal(arena, focus, witness);
    case DUTY_ASSUMPTION: return not_given(arena, question->goal);
    case DUTY_MEANING:
        return arena_format(arena, "That does not always have a meaning: it needs `%s`.", claim);
    case DUTY_RULES_MEAN:
        return arena_format(arena, "The game's rules do not always have a meaning: they need `%s`.",
                            claim);
    case DUTY_INTEGER: return "That value is not always a whole number.";
    case DUTY_OBTAIN: return "There is not always such a number.";
    case DUTY_BELOW_BASE: return "The induction leaves out smaller values, and one of them fails.";
    case DUTY_REPLY_FITS:
        return "This reply is not always a legal move: what it takes may not be there.";
    case DUTY_REPLIES_COVER:
        if (focus->heading && focus->heading->kind == HEADING_LOWERING)
            return "No `play:` says what to do on a board that is not there yet.";
        if (focus->heading && focus->heading->kind == HEADING_STRATEGY)
            return question->stage.rule ? "No `reply` answers this move of the other player's."
                                        : "No `opening:` says how the first player begins.";
        return question->goal->kind == EXPR_FALSE
                   ? "A `reply` is missing: say which move wins from a board that is not losing."
                   : "The replies miss a board that has a move and is not losing.";
    default: break;
    }
    if (question->goal->kind == EXPR_FALSE)
        return "There is no contradiction yet: all that is known here can hold at once.";
    return witness->setup && !witness->reached ? "That does not follow from what is known here."
                                               : "Not always.";
}

// Who won a play needs no working out.
static bool speaks_for_itself(const Focus *focus, const Enquiry *question, const Witness *witness) {
    if (question->duty != DUTY_GOAL || focus->part->kind != PART_END || !witness->reached)
        return false;
    const Ledger *ledger = focus->heading->ledger;
    return theorem_names_a_winner(ledger_theorem(ledger)) && !ledger_ends_by_losing(ledger);
}

// The first of the rule's conditions that the reply breaks.
static const char *illegal_reply(Arena *arena, const Enquiry *question, const Witness *witness) {
    ExprList needs = {0};
    expr_split(arena, question->goal, EXPR_AND, &needs);
    size_t broken = 0;
    while (broken + 1 < needs.count && eval_holds(needs.items[broken], witness->scene))
        broken++;
    const char *choice = witness->values ? print_bindings(arena, witness->values) : "this move";
    const char *params = witness->reached ? with_params(arena, witness->setup) : "";
    return arena_format(
        arena,
        "This reply is not always a legal move: %sthe board can be %s, and there "
        "%s breaks the rule `%s`.%s",
        params,
        shown_board(arena, witness->setup->game,
                    question->stage.answer && witness->after ? witness->after : &witness->board),
        choice, print_expr(arena, needs.items[broken]),
        witness->reached ? ""
                         : " If play never gets there, first say why in an "
                           "`invariant:`.");
}

const char *explain_refuted(Arena *arena, const Focus *focus, const Enquiry *question,
                            const Witness *witness) {
    const Duty duty = question->duty;
    if (duty == DUTY_REPLY_LEGAL)
        return illegal_reply(arena, question, witness);
    if (duty == DUTY_GOAL && focus->part->kind == PART_END &&
        ledger_theorem(focus->heading->ledger)->form == FORM_REACHES)
        return failed_goal(arena, focus, witness);
    if (duty == DUTY_CASES_COVER)
        return arena_format(arena, "That misses %s.%s", missed_case(arena, question->goal, witness),
                            where_it_happens(arena, witness, false));
    const bool is_legal =
        witness->move && move_is_legal(witness->setup, &witness->board, witness->move, NULL);
    return arena_format(arena, "%s%s%s", failed_duty(arena, focus, question, witness),
                        speaks_for_itself(focus, question, witness)
                            ? ""
                            : values_and_reason(arena, question, witness),
                        where_it_happens(arena, witness, is_legal));
}

const char *explain_endless(Arena *arena, const Witness *witness) {
    return arena_format(
        arena, "Play need not end: %s%s, which has come up before, and so on for ever.",
        with_params(arena, witness->setup), play_text(arena, witness->setup, &witness->way));
}

// "the `move:` part", or "the proof".
static const char *part_name(Arena *arena, const Focus *focus) {
    const char *opener = explain_opener(arena, focus->part);
    return opener ? arena_format(arena, "the `%s` part", opener) : "the proof";
}

static const char *unseen(Arena *arena, const Focus *focus, const Enquiry *question) {
    const char *claim = print_expr(arena, question->goal);
    switch (question->duty) {
    case DUTY_GOAL:
        return arena_format(arena, "I cannot finish %s%s: it must show `%s`.",
                            part_name(arena, focus), focus->left_out ? " by myself" : "", claim);
    case DUTY_MEANING:
        return arena_format(arena, "That has a meaning only if `%s`, which I cannot show.", claim);
    case DUTY_RULES_MEAN:
        return arena_format(
            arena, "The game's rules have a meaning only if `%s`, which I cannot show.", claim);
    case DUTY_INTEGER: return "I cannot see that this value is always a whole number.";
    case DUTY_ASSUMPTION:
        return "That is not among what is given, and I cannot see that it follows.";
    case DUTY_OBTAIN: return "There may be such a number, but I cannot see why.";
    case DUTY_CASES_COVER: return "I cannot see that the cases cover everything.";
    case DUTY_BELOW_BASE: return "I cannot show the claim for the values below the base.";
    case DUTY_REPLY_LEGAL:
        return arena_format(arena, "I cannot see that this reply is legal: it needs `%s`.", claim);
    case DUTY_REPLIES_COVER: return "I cannot see that the replies cover every winning board.";
    default:
        return question->goal->kind == EXPR_FALSE ? "I cannot see the contradiction yet."
                                                  : "That may be true, but I cannot see why.";
    }
}

const char *explain_undecided(Arena *arena, const Focus *focus, const Obligation *obligation) {
    return arena_format(arena, "%s %s", unseen(arena, focus, obligation_question(obligation)),
                        advice_on(arena, obligation));
}

const char *explain_too_big(Arena *arena, const Focus *focus, const Enquiry *question) {
    if (question->duty == DUTY_CASES_COVER)
        return "That one case does cover everything, but it is too big a step to say so.";
    if (question->duty != DUTY_GOAL)
        return "That is true, but it is too big a step.";
    return arena_format(arena, "What is left of %s, `%s`, is true, but it is too big a step.",
                        part_name(arena, focus), print_expr(arena, question->goal));
}

#include "tutor/guide/wording.h"

#include <string.h>

#include "base/text.h"
#include "logic/values/print.h"
#include "trusted/obligation/rules.h"
#include "tutor/guide/part.h"

static const char *words_for_effect(Arena *arena, const Game *game, const MoveRule *rule) {
    if (game_has_entries(game))
        return arena_format(arena, "It puts %s.",
                            rule->put.count ? print_series(arena, &rule->put) : "nothing");
    StringList changes = {0};
    for (size_t i = 0; i < rule->set.count; i++) {
        const char *name = game->counters.items[i].name;
        const char *value = print_expr(arena, rule->set.items[i]);
        if (!same_text(name, value))
            LIST_PUSH(arena, &changes, arena_format(arena, "%s' = %s", name, value));
    }
    return changes.count ? arena_format(arena, "It leaves %s.", text_series(arena, &changes, "and"))
                         : "It changes nothing.";
}

static const char *story_without_questions(Arena *arena, const Game *game) {
    const char *story = text_on_one_line(arena, game->rules);
    size_t length = strcspn(story, "?");
    while (story[length] && length > 0 && story[length - 1] != '.')
        length--;
    return text_trim(arena, arena_slice(arena, story, length));
}

// A rule about places is hard to read, so the story stands for it unless its letters are needed.
static const char *words_for_move_on_places(Arena *arena, const Game *game, const MoveRule *rule,
                                            const char *chosen) {
    const char *story = story_without_questions(arena, game);
    const StringList rules = text_lines(arena, game_describe(arena, game));
    const char *any =
        arena_format(arena, "Look at any %smove, wherever it is made.",
                     game->moves.count > 1 ? arena_format(arena, "`%s` ", rule->name) : "");
    return arena_format(
        arena, "%s %s", chosen ? chosen : any,
        *story && rule->names.count == 0
            ? story
            : arena_format(arena, "Its rule is `%s`.", rules.items[rule - game->moves.items]));
}

static const char *words_for_chosen(Arena *arena, const Game *game, const Statement *reply) {
    const MoveNames names = rules_move_names(arena, game, reply->rule);
    StringList values = {0};
    for (size_t i = 0; i < reply->values.count; i++)
        if (reply->values.items[i] &&
            (!same_text(names.all.items[i], names.way) || reply->rule->shapes.count > 1))
            LIST_PUSH(arena, &values,
                      arena_format(arena, "%s = %s", names.all.items[i],
                                   print_expr(arena, reply->values.items[i])));
    return arena_format(arena, "Look at your move%s%s%s.",
                        game->moves.count > 1 ? arena_format(arena, " `%s`", reply->rule->name)
                                              : "",
                        values.count ? ", with " : "", text_series(arena, &values, "and"));
}

const char *words_for_move(Arena *arena, const Draft *draft, const MoveRule *rule) {
    const Game *game = draft->scripts->task.game;
    const ProofLine *opener = &draft->outline->line.tree;
    const bool is_chosen =
        opener->count > 0 && opener->items[0].kind == CLAUSE_REPLY && opener->items[0].rule == rule;
    const char *chosen = is_chosen ? words_for_chosen(arena, game, &opener->items[0]) : NULL;
    if (game_has_places(game))
        return words_for_move_on_places(arena, game, rule, chosen);
    if (!chosen && game->moves.count == 1 && rule->take.count > 0 && rule->choose.count == 0 &&
        rule->put.count > 0 && rule->when->kind == EXPR_TRUE)
        return arena_format(arena, "A move takes %s, and puts %s.",
                            text_series(arena, &rule->take, "and"),
                            print_series(arena, &rule->put));
    Text text = {.arena = arena};
    if (chosen)
        text_format(&text, "%s ", chosen);
    else if (game->moves.count > 1)
        text_format(&text, "Look at the move `%s`. ", rule->name);
    else
        text_add(&text, "Look at any move. ");
    if (!chosen && rule->take.count > 0)
        text_format(&text, "It takes %s. ", text_series(arena, &rule->take, "and"));
    if (!chosen && rule->choose.count > 0)
        text_format(&text, "It chooses %s. ", text_series(arena, &rule->choose, "and"));
    if (rule->when->kind != EXPR_TRUE)
        text_format(&text, "It needs %s. ", print_expr(arena, rule->when));
    text_add(&text, words_for_effect(arena, game, rule));
    return text_string(&text);
}

const char *words_for_reply_form(Arena *arena, const Game *game) {
    const MoveRule *rule = &game->moves.items[0];
    Text form = {.arena = arena};
    if (game->moves.count > 1)
        text_format(&form, "%s ", rule->name);
    const MoveNames names = rules_move_names(arena, game, rule);
    const size_t first = names.way ? rule->take.count : 0;
    for (size_t i = first; i < names.all.count && names.all.items[i] != names.way; i++)
        text_format(&form, "%s%s = ...", i > first ? ", " : "", names.all.items[i]);
    return names.all.count || game->moves.count > 1 ? text_trim(arena, text_string(&form))
                                                    : "reply";
}

static bool is_two(const Expr *term) {
    return term->kind == EXPR_NUMBER && mpz_cmp_ui(term->number, 2) == 0;
}

static bool is_about_parity(const Expr *subject) {
    if (subject->kind == EXPR_EQUAL)
        subject = subject->arg[0];
    return (subject->kind == EXPR_MOD && is_two(subject->arg[1])) ||
           (subject->kind == EXPR_CONGRUENT && is_two(subject->arg[2]));
}

const char *words_for_quantity(Arena *arena, const Expr *quantity) {
    const char *text = print_expr(arena, quantity);
    bool is_noun = same_text(text, "sum") || same_text(text, "product") || same_text(text, "count");
    return is_noun ? arena_format(arena, "the %s", text) : text;
}

static const Expr *in_short(Arena *arena, const Expr *expr, const Statements *lets) {
    for (size_t i = 0; i < lets->count; i++)
        if (expr_same(expr, lets->items[i].expr) && expr_binds(expr))
            return expr_name(arena, lets->items[i].names.items[0]);
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = in_short(arena, expr->arg[i], lets);
    return expr_with_args(arena, expr, args);
}

// Under `forall m: 1 <= m <= n implies ...` the goal is only for some m, which a base must say.
static const Expr *with_its_range(Arena *arena, const Draft *draft, const Expr *goal) {
    const ProofPart *part = draft->part;
    const Proposition *theorem = proof_theorem(draft->proof);
    ExprList range = {0};
    StringList names = {0};
    expr_free_names(arena, goal, &names);
    for (size_t i = 0; theorem && part->kind == PART_BASE && i < part->given.count; i++)
        for (size_t j = 0; j < names.count; j++)
            if (!expr_mentions(theorem->claim, names.items[j]) &&
                expr_mentions(part->given.items[i], names.items[j]) &&
                !expr_among(&range, part->given.items[i]))
                LIST_PUSH(arena, &range, part->given.items[i]);
    return range.count ? expr_binary(arena, EXPR_IMPLIES, expr_all_of(arena, &range), goal) : goal;
}

const Expr *goal_in_short(Arena *arena, const Draft *draft) {
    const Statements lets = draft_lets(arena, draft);
    return in_short(arena, part_plain_goal(arena, draft->part), &lets);
}

const char *words_for_goal(Arena *arena, const Draft *draft) {
    return print_expr(arena, with_its_range(arena, draft, goal_in_short(arena, draft)));
}

static const char *words_for_keeping(Arena *arena, const ProofPart *part) {
    const Expr *subject = part->subject;
    const Expr *quantity = part_quantity(part);
    if (quantity && is_about_parity(subject))
        return arena_format(arena, "a move keeps the parity of %s",
                            words_for_quantity(arena, quantity));
    if (quantity && (subject->kind == EXPR_ODD || subject->kind == EXPR_EVEN))
        return arena_format(arena, "if %s is %s before a move, it still is afterwards",
                            words_for_quantity(arena, quantity),
                            subject->kind == EXPR_ODD ? "odd" : "even");
    if (!expr_is_claim(subject))
        return arena_format(arena, "a move does not change %s", words_for_quantity(arena, subject));
    return arena_format(arena, "if `%s` holds before a move, it still holds afterwards",
                        print_expr(arena, subject));
}

static const char *words_for_move_part(Arena *arena, const ProofPart *part) {
    if (part->heading == HEADING_DECREASING)
        return arena_format(arena, "a move makes %s smaller, and it cannot go below 0",
                            words_for_quantity(arena, part->subject));
    if (part->heading == HEADING_LOSING)
        return arena_format(arena, "when %s, every move hands the other player a winning board",
                            print_expr(arena, part->subject));
    return words_for_keeping(arena, part);
}

const char *words_for_aim(Arena *arena, const Game *game, const ProofPart *part) {
    if (part->heading == HEADING_STRATEGY && part->kind != PART_START)
        return part->kind == PART_STUCK
                   ? "if the other player has no move, you have won"
                   : "this move is legal, and leaves the strategy's claim true";
    if (part->heading == HEADING_LOWERING && part->kind == PART_REPLY)
        return "this move is legal, lowers the quantity, and keeps what it must";
    switch (part->kind) {
    case PART_BASE: return "it is true of the first value";
    case PART_STEP: return "if it is true of one value, it is true of the next";
    case PART_START: return "it is true at the start";
    case PART_MOVE: return words_for_move_part(arena, part);
    case PART_STUCK:
        return game->ending == ENDING_STUCK_PLAYER
                   ? "a board with no move, where the player to move has won, is not a losing one"
                   : "a board with no move is one of the losing boards";
    case PART_REPLY: return "this move is legal, and hands the other player a losing board";
    case PART_END: return "the theorem follows from what you have shown";
    default: return part->heading == HEADING_LEMMA ? "the lemma" : "the theorem";
    }
}

const char *words_for_closed(Arena *arena, const ProofPart *part) {
    switch (part->kind) {
    case PART_BASE: return "That is the first value done.";
    case PART_STEP: return "So each value carries the next.";
    case PART_START: return "So it is true at the start.";
    case PART_STUCK: return "That settles the boards with no move.";
    case PART_REPLY: return "So that reply always works.";
    case PART_MOVE:
        return part->move ? arena_format(arena, "That holds for every `%s` move.", part->move)
                          : "That holds for every move of every game.";
    default: return "That is what was to be shown.";
    }
}

const char *words_for_nudge(Arena *arena, const ProofPart *part) {
    const Expr *quantity = part_quantity(part);
    if (quantity && quantity->kind == EXPR_SUBTRACT && quantity->arg[1]->kind == EXPR_NUMBER)
        quantity = quantity->arg[0];
    if (part->kind == PART_MOVE && part->heading == HEADING_LOSING)
        return "What does the rule tell you about the move?";
    if ((part->kind == PART_MOVE || part->kind == PART_REPLY) && quantity)
        return arena_format(arena, "By how much does %s change?",
                            words_for_quantity(arena, quantity));
    if (part->kind == PART_STUCK)
        return "Which boards have no move?";
    if (part->kind == PART_STEP)
        return "Can you write the next value in terms of this one?";
    if (part->kind == PART_START)
        return "What is on the board at the start?";
    return "What do you know, and what does it mean? `goal` lists it.";
}

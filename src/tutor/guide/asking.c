#include "tutor/guide/asking.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "proof/shape.h"
#include "tutor/guide/answer.h"
#include "tutor/guide/part.h"
#include "tutor/guide/phrase.h"
#include "tutor/guide/wording.h"

enum { LINES_BETWEEN_REMINDERS = 3 };

static void ask_step(const Draft *draft, const ProofPart *part, View *view) {
    Arena *arena = view->arena;
    const Game *game = draft->scripts->task.game;
    const MoveRule *rule = part_rule(game, part);
    if (part->kind == PART_START)
        view_say(view, TONE_QUESTION, "First: is it true at the start?");
    else
        view_say(view, TONE_QUESTION, "To show: %s.", words_for_aim(arena, game, part));
    if (part->goal)
        view_lines(view, TONE_PLAIN, "    %s", words_for_goal(arena, draft));
    if (part->kind == PART_MOVE || part->kind == PART_REPLY) {
        for (size_t i = 0; i < game->moves.count; i++)
            if (!rule || rule == &game->moves.items[i])
                view_say(view, TONE_PLAIN, "%s",
                         words_for_move(arena, draft, &game->moves.items[i]));
        const Expr *quantity = part_quantity(part);
        if (quantity && (quantity->kind == EXPR_NAME || quantity->kind == EXPR_BAG_SUM))
            view_say(view, TONE_QUIET, "`%s` means %s after the move.",
                     print_expr(arena, expr_unary(arena, EXPR_AFTER, quantity)),
                     words_for_quantity(arena, quantity));
    }
}

static void ask_heading(const Draft *draft, View *view) {
    bool is_first = !draft_last(draft, ROLE_HEADING, ROLE_HEADING);
    const Proposition *theorem = proof_game_theorem(draft->proof);
    if (theorem && theorem->form == FORM_REACHES) {
        view_say(view, TONE_QUESTION, "How do you get there?");
        view_say(view, TONE_QUIET,
                 "Type `replay:` and the moves, with `;` between them. Or type `lowering:` and a "
                 "quantity that your moves bring down.");
    } else if (draft->question.heading == HEADING_LOSING) {
        view_say(view, TONE_QUESTION, "Which boards lose, for the player who is about to move?");
        view_say(view, TONE_QUIET, "Type a claim that is true of just those boards.");
        if (theorem && game_has_entries(theorem->game))
            view_say(view, TONE_QUIET,
                     "Or type `strategy:` and what the winner makes true with each move.");
    } else if (draft->question.heading == HEADING_DECREASING) {
        view_say(view, TONE_QUESTION, "Why must play end? What goes down with every move?");
        view_say(view, TONE_QUIET, "Type a quantity that can never be negative.");
    } else {
        view_say(view, TONE_QUESTION, "%s",
                 is_first ? "What never changes, whatever move is made?"
                          : "What else never changes, whatever move is made?");
        view_say(view, TONE_QUIET,
                 "Type a quantity that stays the same, or a claim that stays true.");
    }
}

// The checker can often name a board that is left out.
static const char *what_replies_miss(Arena *arena, const Draft *draft) {
    LineReport report;
    draft_write(arena, draft, line_of(arena, CLAUSE_QED, NULL), &report);
    return report.result == LINE_DOES_NOT_FOLLOW
               ? report.message
               : "Your replies do not cover every winning board yet.";
}

static void ask_reply(const Draft *draft, View *view) {
    bool has_reply = draft_count(draft, CLAUSE_REPLY) > 0;
    if (draft_count(draft, CLAUSE_LOWERING) > 0)
        view_say(view, TONE_QUESTION, "Which move do you make, on a board that is not there yet?");
    else if (draft_count(draft, CLAUSE_STRATEGY) > 0)
        view_say(view, TONE_QUESTION, "%s",
                 has_reply
                     ? "Some moves have no answer yet. How do you answer them?"
                     : "How do you answer a move? If you go first, give your `opening:` too.");
    else
        view_say(view, TONE_QUESTION, "%s Which move hands the other player a losing board?",
                 has_reply ? what_replies_miss(view->arena, draft)
                           : "Now suppose that the board is not a losing one.");
    view_say(view, TONE_QUIET, "Type it like `%s`. If it suits only some boards, add `when ...`.",
             words_for_reply_form(view->arena, draft->scripts->task.game));
}

static void ask_gap(const Draft *draft, View *view) {
    const size_t first = view->blocks.count;
    view_say(view, TONE_QUESTION, "Fill the gap:");
    view_lines(view, TONE_PLAIN, "    %s", draft_frame_line(draft)->text);
    view_mark_offered(view, first);
}

void say_question(const Draft *draft, View *view) {
    const size_t first = view->blocks.count;
    if (draft->question.reason)
        view_say(view, TONE_PLAIN, "%s", draft->question.reason);
    switch (draft->question.asking) {
    case ASK_STEP:
    case ASK_GAP:
        if (draft->part)
            ask_step(draft, draft->part, view);
        if (draft->question.asking == ASK_GAP)
            ask_gap(draft, view);
        break;
    case ASK_HEADING: ask_heading(draft, view); break;
    case ASK_REPLY: ask_reply(draft, view); break;
    case ASK_QED:
        view_say(view, TONE_QUESTION, "Nothing is left to show. Type `qed` to finish.");
        break;
    case ASK_NOTHING: break;
    }
    view_mark_offered(view, first);
}

static bool has_closed_a_part(const Draft *draft) {
    for (; draft; draft = draft->previous)
        if (draft->closes_part && !draft->was_dull && !draft->line.text)
            return true;
    return false;
}

// "The sum is odd" for "the new sum is odd" is true, and gets no further.
static bool lacks_its_prime(Arena *arena, const Draft *last) {
    bool concludes = phrase_without_link(last->line.text) != last->line.text ||
                     last->previous->question.asking == ASK_GAP;
    return last->by_learner && concludes && part_goal_lacks_primes(arena, last->part, &last->line);
}

// The goal is named when one more line would reach it, and otherwise only now and then.
static void remind_of_goal(const Draft *draft, const Draft *last, View *view) {
    const char *goal = words_for_goal(view->arena, draft);
    bool has_come_near = (last->line.kind != CLAUSE_CASE || last->line.level > 0) &&
                         proof_part_would_close(draft->proof) &&
                         (last->part_lines == 1 || !proof_part_would_close(last->previous->proof));
    if (has_come_near && !last->is_idle && !has_closed_a_part(draft))
        view_say(view, TONE_QUIET, "Now say what that shows.");
    else if (has_come_near ||
             (last->line.role == ROLE_STEP && last->part_lines % LINES_BETWEEN_REMINDERS == 0))
        view_say(view, TONE_QUIET, "Still to show: `%s`", goal);
}

static void remind_of_supposing(const Draft *draft, const char *supposed, View *view) {
    const ProofPart *part = draft->part;
    const Expr *claim = part->lines.items[part->lines.count - 1];
    bool denies_goal =
        proof_claims_agree(draft->proof, expr_unary(view->arena, EXPR_NOT, claim), part->goal);
    if (part->kind == PART_STEP && !denies_goal)
        view_say(view, TONE_QUIET,
                 "`suppose` looks for a `contradiction`. The step already knows the claim for this "
                 "value, so if that is what you meant, `undo` and just use it.");
    else if (!draft->awaits_qed && denies_goal)
        view_say(view, TONE_QUIET, "Now look for a `contradiction`.");
    else if (!draft->awaits_qed)
        view_say(view, TONE_QUIET,
                 "Now look for a `contradiction`. If you meant one case of several, `undo` and "
                 "write `case %s`",
                 supposed);
}

static void remind_of_part(const Draft *draft, const ProofPart *part, View *view) {
    const Draft *last = draft_last_line(draft);
    if (last->line.kind == CLAUSE_SUPPOSE && part->supposing)
        remind_of_supposing(draft, snippet_text(view->arena, last->line.first_clause), view);
    else if (draft_part_is_done(draft))
        view_say(view, TONE_QUIET,
                 "That is this part's goal. Go on with a heading or `qed`, or type `" DONE_WORD
                 "` to be asked for what is left.");
    else if (!draft->awaits_qed && !part->supposing && !lacks_its_prime(view->arena, last))
        remind_of_goal(draft, last, view);
}

void say_reminder(const Draft *draft, View *view) {
    if (draft->part && lacks_its_prime(view->arena, draft_last_line(draft)))
        view_say(view, TONE_QUIET, "That is before the move. For afterwards, write `%s`",
                 words_for_goal(view->arena, draft));
    if (draft->question.asking == ASK_GAP)
        ask_gap(draft, view);
    else if (draft->question.reason)
        view_say(view, TONE_PLAIN, "%s", draft->question.reason);
    else if (draft->part)
        remind_of_part(draft, draft->part, view);
}

static void say_claims(const char *title, const ExprList *claims, View *view) {
    if (claims->count > 0)
        view_say(view, TONE_PLAIN, "%s", title);
    for (size_t i = 0; i < claims->count; i++)
        view_lines(view, TONE_PLAIN, "    %s", print_expr(view->arena, claims->items[i]));
}

// The limits on a parameter, and bounds that the checker found by itself.
static bool goes_without_saying(Arena *arena, const Draft *draft, const Expr *claim) {
    const Game *game = draft->scripts->task.game;
    ExprList dull = proof_outcome(arena, draft->proof).dull_facts;
    const Expr *left =
        claim->kind == EXPR_AT_LEAST || claim->kind == EXPR_AT_MOST ? claim->arg[0] : NULL;
    if (game && left && left->kind == EXPR_NAME && game_param(game, left->name))
        return claim->arg[1]->kind == EXPR_NUMBER;
    return expr_among(&dull, claim) ||
           (expr_contains(claim, EXPR_AFTER) && claim->kind != EXPR_EQUAL);
}

static ExprList worth_saying(Arena *arena, const Draft *draft) {
    const ExprList *all = &draft->part->given;
    ExprList given = {0};
    for (size_t i = 0; i < all->count; i++)
        if (!goes_without_saying(arena, draft, all->items[i]) && !expr_among(&given, all->items[i]))
            LIST_PUSH(arena, &given, all->items[i]);
    return given;
}

// A line may only repeat what is given, as `assume` does.
static ExprList news_in_lines(Arena *arena, const ProofPart *part, const ExprList *given) {
    ExprList news = {0};
    for (size_t i = 0; i < part->lines.count; i++)
        if (!expr_among(given, part->lines.items[i]) && !expr_among(&news, part->lines.items[i]))
            LIST_PUSH(arena, &news, part->lines.items[i]);
    return news;
}

static void say_missing_case(const Draft *draft, View *view) {
    LineReport report;
    draft_close_part(view->arena, draft, &report);
    if (report.result == LINE_DOES_NOT_FOLLOW)
        view_say(view, TONE_PLAIN, "You have the goal in your cases so far. %s", report.message);
}

void say_known(const Draft *draft, View *view) {
    const ProofPart *part = draft->part;
    if (!part)
        return;
    const ExprList given = worth_saying(view->arena, draft);
    const ExprList news = news_in_lines(view->arena, part, &given);
    say_claims("Known from the start of this part:", &given, view);
    say_claims("Known from your lines:", &news, view);
    if (part->blocks.count > 0)
        view_say(view, TONE_PLAIN, "You are inside `%s`.",
                 text_join(view->arena, &part->blocks, "`, then `"));
    if (part->blocks.count > 0 && !part->supposing && part->block_said_goal && !part->goal_was_said)
        say_missing_case(draft, view);
}

// The goal and the line with gaps are left out, since an offer has places for them.
static const char *question_in_words(Arena *arena, const Draft *draft) {
    View view = {.arena = arena};
    say_question(draft, &view);
    StringList sentences = {0};
    for (size_t i = 0; i < view.blocks.count; i++)
        if (view.blocks.items[i].kind == BLOCK_TEXT)
            LIST_PUSH(arena, &sentences, view.blocks.items[i].text);
    return text_join(arena, &sentences, " ");
}

ProofOffer asking_offer(Arena *arena, const Draft *draft) {
    ProofOffer offer = {.theorem = snippet_text(arena, draft->scripts->theorem.first_clause),
                        .asked = question_in_words(arena, draft)};
    const Script lines = draft_kept_lines(arena, draft);
    const size_t *depths = lines_depths(arena, &lines);
    for (size_t i = 0; i < lines.count; i++)
        LIST_PUSH(arena, &offer.lines, (ShownLine){lines.items[i].text, depths[i], depths[i] == 0});
    if (draft->question.asking == ASK_GAP)
        offer.around_gaps = line_around_gaps(arena, draft_frame_line(draft));
    if (!draft->part || (draft->question.asking != ASK_STEP && draft->question.asking != ASK_GAP))
        return offer;
    offer.goal = words_for_goal(arena, draft);
    ExprList known = worth_saying(arena, draft);
    const ExprList news = news_in_lines(arena, draft->part, &known);
    LIST_APPEND(arena, &known, &news);
    for (size_t i = 0; i < known.count; i++)
        LIST_PUSH(arena, &offer.known, print_expr(arena, known.items[i]));
    return offer;
}

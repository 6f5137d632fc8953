#include "tutor/talk/guesses.h"

#include <string.h>

#include "base/text.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/talk/changes.h"
#include "tutor/talk/claims.h"

static void add_all(const Setting *setting, const Senses *senses, Guesses *guesses) {
    for (size_t i = 0; i < senses->count; i++) {
        const Expr *expr = senses->items[i].expr;
        expr = expr_is_claim(expr) ? setting_as_remainder(setting, expr) : expr;
        StringList names = {0};
        expr_free_names(setting->arena, expr, &names);
        if (expr_is_claim(expr) && names.count == 0 && !expr_has_board_term(expr))
            continue; // "25 is odd" says nothing of a board
        if (!setting_new_letter(setting, expr) && !expr_mentions(expr, setting->topic.it))
            LIST_PUSH(setting->arena, guesses,
                      (Guess){print_expr(setting->arena, expr), senses->items[i].sure, false});
    }
}

// A word of the story, such as "the stones", is all that is on the board.
static void add_story_noun(const Setting *setting, const char *words, Senses *terms) {
    Arena *arena = setting->arena;
    const Expr *total = NULL;
    const char *noun =
        said_without(said_without(words, "the"),
                     "total [number of|amount of]|number of|amount of|how many|size of the");
    if (weight_of_all(arena, &setting->topic, noun) == WEIGHT_HEAVY || word_is_small(noun) ||
        !mentions(setting->game->rules, phrase_for(arena, noun)))
        return;
    for (size_t i = 0; i < setting->game->counters.count; i++) {
        const Expr *counter = expr_name(arena, setting->game->counters.items[i].name);
        total = total ? expr_binary(arena, EXPR_ADD, total, counter) : counter;
    }
    senses_add(arena, terms, total, false);
}

// "The smaller pile", of a game's two counters.
static void add_extreme(const Setting *setting, const char *words, Senses *terms) {
    Arena *arena = setting->arena;
    const StringList pair = game_counter_names(arena, setting->game);
    const char *rest =
        said_after(words, "[the] [size of the] (small|low|big|larg|high)(er|est|ger|gest)");
    if (pair.count == 2 && rest &&
        (says(rest, "[of] (them|the 2) [_]") ||
         weight_of_all(arena, &setting->topic, rest) != WEIGHT_HEAVY))
        senses_add(arena, terms,
                   expr_binary(arena, mentions(words, "(small|low)(er|est)") ? EXPR_MIN : EXPR_MAX,
                               expr_name(arena, pair.items[0]), expr_name(arena, pair.items[1])),
                   true);
}

static void guess_quantity(const Setting *setting, const char *text, Guesses *guesses) {
    Arena *arena = setting->arena;
    const char *words = change_subject_words(arena, text);
    const Sense term = mentions(words, "is|are|=") && !mentions(words, "whether|if|when|how many")
                           ? (Sense){0}
                           : setting_term(setting, words);
    Senses terms = {0};
    add_extreme(setting, words, &terms);
    if (term.expr && expr_mentions(term.expr, setting->topic.it) && setting->quantity)
        senses_add(arena, &terms,
                   expr_substitute(arena, term.expr, setting->topic.it, setting->quantity),
                   term.sure);
    else if (term.expr && term.expr->kind != EXPR_NUMBER)
        senses_add_signed(setting, &terms, term);
    else if (says(words, "[the] number") && setting->quantity)
        senses_add(arena, &terms, setting->quantity, true);
    else
        add_story_noun(setting, words, &terms);
    add_all(setting, &terms, guesses);
}

static void guess_boards(const Setting *setting, const char *text, Guesses *guesses) {
    Arena *arena = setting->arena;
    text = said_without(
        text, "[you|they|the player|a player] (lose[s]|are losing) (on|if|when|from|with|at)|[the] "
              "losing (ones|boards|positions|numbers) (are|is)");
    text = said_before(
        arena, text, "[are|is] [the] (lose[s]|losing|losers|bad) [ones|boards|positions|numbers]");
    const Senses claims = senses_of_condition(setting, text);
    add_all(setting, &claims, guesses);
    // What the theorem asks of the start is asked by its invariant too.
    const Proposition *theorem = proof_theorem(setting->draft->proof);
    if (claims.count == 0 || !theorem || theorem->claim->kind != EXPR_IMPLIES ||
        theorem_names_a_winner(theorem))
        return;
    const Expr *narrowed =
        expr_binary(arena, EXPR_IMPLIES, theorem->claim->arg[0], claims.items[0].expr);
    LIST_PUSH(arena, guesses, (Guess){print_expr(arena, narrowed), false, true});
}

// "Enough to get to a multiple of 4" names the boards, and the amount is whatever reaches them.
static void add_amounts_reaching(const Setting *setting, const char *text, Senses *amounts) {
    Arena *arena = setting->arena;
    const char *holes[MOST_HOLES] = {0};
    const Mention aim = mention_of(text, "(get|go|bring) [it|them] [back] [down] to|make "
                                         "[it]|leave[s] [them] [with|on]|so that|until|land on");
    const Sense boards = aim.start ? setting_claim(setting, aim.end) : (Sense){0};
    const Expr *claim =
        boards.expr && setting->quantity
            ? expr_substitute(arena, boards.expr, setting->topic.it, setting->quantity)
            : boards.expr;
    const Expr *pile = setting->quantity;
    if (claim && claim->kind == EXPR_DIVIDES) {
        senses_add(arena, amounts, expr_binary(arena, EXPR_MOD, claim->arg[1], claim->arg[0]),
                   false);
    } else if (claim && claim->kind == EXPR_EQUAL && claim->arg[0]->kind == EXPR_MOD) {
        const Expr *above = expand_term(
            arena, expr_binary(arena, EXPR_SUBTRACT, claim->arg[0]->arg[0], claim->arg[1]));
        senses_add(arena, amounts, expr_binary(arena, EXPR_MOD, above, claim->arg[0]->arg[1]),
                   false);
    } else if (claim && claim->kind == EXPR_EQUAL) {
        senses_add_signed(
            setting, amounts,
            (Sense){expr_unary(arena, EXPR_ABS,
                               expr_binary(arena, EXPR_SUBTRACT, claim->arg[0], claim->arg[1])),
                    false});
    } else if (pile && says_with(arena, text,
                                 "_ (-|minus|take away) (what[ever]|how many|however many|the "
                                 "number|their|the other) [_]",
                                 holes)) {
        // From a losing board, topping their move up to 4 is taking what is left over by 4.
        const Draft *heading = draft_last(setting->draft, ROLE_HEADING, ROLE_HEADING);
        const Expr *losing = heading ? line_expr(&heading->line, CLAUSE_LOSING) : NULL;
        const Expr *round = setting_term(setting, holes[0]).expr;
        if (losing && round && shape_small_number(round) == setting->modulus)
            add_amounts_reaching(setting, arena_format(arena, "make %s", print_expr(arena, losing)),
                                 amounts);
    }
}

static void guess_reply(const Setting *setting, const char *text, Guesses *guesses) {
    Arena *arena = setting->arena;
    const char *holes[MOST_HOLES] = {0};
    const char *condition = "";
    if (says_with(arena, text, "_ (when|if) _", holes) && !mentions(holes[1], "divide[d]")) {
        const Senses conditions = senses_of_condition(setting, holes[1]);
        condition = conditions.count ? arena_format(arena, " when %s",
                                                    print_expr(arena, conditions.items[0].expr))
                                     : "";
        text = holes[0];
    }
    text = said_without(text, "[you|i|we] [should|can|would|just|always] "
                              "(take|subtract|remove|minus|choose|pick|play|use) [away|off]");
    if (text[0] && said_after(text + 1, "=|is"))
        text = said_after(text + 1, "=|is");
    Senses amounts = {0};
    const Sense term = setting_term(setting, text);
    if (term.expr && setting->quantity)
        senses_add(arena, &amounts,
                   expr_substitute(arena, term.expr, setting->topic.it, setting->quantity),
                   term.sure);
    else
        senses_add_signed(setting, &amounts, term);
    add_amounts_reaching(setting, text, &amounts);
    const size_t first = guesses->count;
    add_all(setting, &amounts, guesses);
    for (size_t i = first; i < guesses->count && setting->draft->question.asking == ASK_REPLY; i++)
        guesses->items[i].line = arena_format(arena, "%s%s", guesses->items[i].line, condition);
}

// Only the end of a heading is missing, as in `invariant: x + y is ___`.
static void guess_rest_of_heading(const Setting *setting, Thought thought, Guesses *guesses) {
    Arena *arena = setting->arena;
    const Senses claims = senses_of_claim(setting, thought);
    for (size_t i = 0; i < claims.count; i++) {
        const Expr *claim = claims.items[i].expr;
        const char *piece = claim->kind == EXPR_ODD     ? "odd"
                            : claim->kind == EXPR_EVEN  ? "even"
                            : claim->kind == EXPR_EQUAL ? print_expr(arena, claim->arg[1])
                                                        : NULL;
        if (piece)
            LIST_PUSH(arena, guesses, (Guess){piece, claims.items[i].sure, false});
    }
}

Guesses guesses_for_outline(const Setting *setting, Thought thought) {
    const Request *question = &setting->draft->question;
    const GuideLine *gap = question->asking == ASK_GAP ? draft_frame_line(setting->draft) : NULL;
    const char *text = said_without(english_in_digits(setting->arena, thought.text),
                                    "[the] (invariant|decreasing|losing) (:|is)");
    const ClauseKind kind = gap                                       ? gap->kind
                            : question->asking == ASK_REPLY           ? CLAUSE_REPLY
                            : question->heading == HEADING_DECREASING ? CLAUSE_DECREASING
                            : question->heading == HEADING_LOSING     ? CLAUSE_LOSING
                                                                      : CLAUSE_INVARIANT;
    Guesses guesses = {0};
    if (!setting->game || question->asking == ASK_QED)
        return guesses;
    if (kind == CLAUSE_LOSING || (gap && mentions(gap->text, "when \\_"))) {
        guess_boards(setting, text, &guesses);
    } else if (kind == CLAUSE_REPLY) {
        guess_reply(setting, text, &guesses);
    } else if (setting->gap_left) {
        guess_rest_of_heading(setting, thought, &guesses);
    } else {
        guess_quantity(setting, text, &guesses);
        // "The colour stays the same" does not say that two numbers are the same.
        const char *subject = change_subject_words(setting->arena, text);
        if (kind == CLAUSE_INVARIANT &&
            (!mentions(text, "same") || mentions(subject, "they|both|are|and|2|as|is")))
            guess_boards(setting, text, &guesses);
    }
    return guesses;
}

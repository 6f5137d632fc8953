// `means`: a claim, which the prover must show to be equivalent to the author's.
#include <string.h>

#include "base/text.h"
#include "course/step/algebra.h"
#include "course/step/formula.h"
#include "course/step/pupil.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"

static bool read_means(Arena *arena, Question *question, Error *error) {
    return formula_read(arena, question, WANT_CLAIM, error);
}

static bool compute_means(Arena *arena, Question *question, Error *error) {
    question->format =
        "Type a statement, with `=`, `<`, `mod`, `is odd`, `and`, `or` and the like.";
    return formula_take_subject(arena, question, error);
}

static const Expr *read_claim(Arena *arena, const Question *question, const char *text,
                              Reading *reading, Error *error) {
    Scope scope = question->scope;
    scope.names = (StringList){0};
    expr_free_names(arena, question->subject, &scope.names);
    expr_free_names(arena, question->given, &scope.names);
    for (const Binding *at = question->stage->values; at; at = at->next)
        LIST_PUSH(arena, &scope.names, at->name);
    return formula_read_claim(arena, scope, text, reading, error);
}

// Without the "Alice wins" of the question's own text, and the "when" that follows it.
static const char *condition_in(Arena *arena, const Question *question, const char *text) {
    static const char *const links[] = {"when", "exactly when", "whenever", "iff",
                                        "if and only if"};
    const LessonGame *game = question->stage->game;
    for (int player = 0; game && !game_is_puzzle(game->rules) && player < 2; player++) {
        const char *name = game->rules->players[player];
        const char *rest =
            said_after(text, arena_format(arena, "%s wins", phrase_for(arena, name)));
        if (rest && strstr(question->stage->text, arena_format(arena, "%s win", name)) &&
            !strstr(question->stage->text, game->rules->players[1 - player])) {
            text = said_after(rest, "if") && !said_after(rest, "if and") ? said_after(rest, "if")
                                                                         : rest;
        }
    }
    for (size_t i = 0; i < COUNT_OF(links); i++)
        if (said_after(text, links[i]))
            return said_after(text, links[i]);
    return text;
}

// With one letter in the question, "odd", "a multiple of 3" and "4k + 1" are about that letter.
static const Expr *read_loose_claim(Arena *arena, const Question *question, const char *typed,
                                    Reading *reading, Error *error) {
    static const char *const joins[] = {"is", "=", ""};
    const char *text = condition_in(arena, question, pupil_core(arena, typed));
    const Expr *claim = read_claim(arena, question, text, reading, error);
    Error ignored;
    for (size_t i = 0; !claim && question->unknowns.count == 1 && i < COUNT_OF(joins); i++) {
        const char *name = question->unknowns.items[0];
        const char *whole = arena_format(arena, "%s %s %s", name, joins[i], text);
        bool fits = same_text(joins[i], "=") ? strpbrk(text, "0123456789") != NULL
                                             : *joins[i] || strchr("<>=", text[0]);
        claim = fits ? read_claim(arena, question, whole, reading, &ignored) : NULL;
        // A formula in that letter, such as `n + 1`, is not a value for it.
        if (claim && claim->kind == EXPR_EQUAL && expr_mentions(claim->arg[1], name))
            claim = NULL;
        reading->reworded = true;
    }
    return claim;
}

static Ruling compare_claims(Arena *arena, const Question *question, const Expr *answer) {
    const Expr *subject = formula_with_values(arena, question, question->subject);
    const char *meaning = print_expr(arena, answer);
    Judgement enough = algebra_follows(arena, question->given, answer, subject);
    if (enough.verdict == VERDICT_REFUTED) {
        return ruled_wrong(arena, meaning, "Try %s: your answer lets that in, but it should not.",
                           print_bindings(arena, enough.counterexample));
    }
    Judgement needed = algebra_follows(arena, question->given, subject, answer);
    if (needed.verdict == VERDICT_REFUTED) {
        return ruled_wrong(arena, meaning, "Try %s: your answer leaves that out, but it belongs.",
                           print_bindings(arena, needed.counterexample));
    }
    return enough.verdict == VERDICT_PROVED && needed.verdict == VERDICT_PROVED
               ? ruled_right(question->truth.answer)
               : formula_undecided(arena);
}

// The question's own words, perhaps with `not` in front.
static bool only_repeats(Arena *arena, const Question *question, const Expr *claim,
                         const char *typed) {
    bool negated = claim->kind == EXPR_NOT && question->subject->kind != EXPR_NOT;
    const char *said =
        pupil_squeeze(arena, negated ? print_expr(arena, claim->arg[0]) : pupil_core(arena, typed));
    return !expr_same(claim, question->subject) && (negated || strlen(said) > strlen("even")) &&
           strstr(pupil_squeeze(arena, question->stage->text), said);
}

static bool is_list_of_numbers(Arena *arena, const char *typed) {
    StringList items = pupil_list(arena, typed);
    size_t numbers = 0;
    for (size_t i = 0; i < items.count; i++) {
        numbers += is_whole_number(items.items[i]);
        if (!is_whole_number(items.items[i]) && *items.items[i] && !says(items.items[i], "...|etc"))
            return false;
    }
    return numbers > 1 && !strchr(typed, '=');
}

static Ruling judge_means(Arena *arena, const Question *question, const char *typed) {
    Reading reading = {0};
    Error error;
    if (pupil_says_depends(arena, typed))
        return formula_ask_for_letters(arena, question);
    if (is_list_of_numbers(arena, typed)) {
        return ruled_no_attempt(arena,
                                "Those are examples. Can you say it for all numbers at once? %s",
                                question->format);
    }
    const Expr *answer = read_loose_claim(arena, question, typed, &reading, &error);
    if (!answer ||
        !formula_has_meaning(arena, question, formula_with_values(arena, question, answer), &error))
        return ruled_unreadable(arena, &error);
    bool on_topic = question->unknowns.count == 0;
    for (size_t i = 0; i < question->unknowns.count; i++)
        on_topic = on_topic || expr_mentions(answer, question->unknowns.items[i]);
    if (!on_topic || (expr_has_board_term(answer) && !expr_has_board_term(question->subject)))
        return formula_ask_for_letters(arena, question);
    answer = formula_with_values(arena, question, answer);
    Ruling ruling = compare_claims(arena, question, answer);
    if (ruling.ruled == RULED_RIGHT && only_repeats(arena, question, reading.expr, typed))
        ruling = ruled_no_attempt(arena, "That is the question again. Can you say it more simply?");
    return formula_ruling(arena, ruling, &reading, answer);
}

const QuestionKind QUESTION_MEANS = {read_means, compute_means, judge_means};

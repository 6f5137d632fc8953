// `of:` a term or a claim, about the board at hand or, after `finally`, about the last one.
#include <string.h>

#include "base/text.h"
#include "course/step/judge.h"
#include "course/step/pupil.h"
#include "language/vocabulary/phrases.h"

enum { LONGEST_ECHO = 60 };

static const char DEPENDS[] = "it depends";

static bool read_value(Arena *arena, Question *question, Error *error) {
    const Stage *stage = question->stage;
    const char *text = question->node->text;
    const char *ending = said_after(text, "finally");
    question->at_the_end = ending != NULL;
    if (ending && !stage->game)
        return yaml_fail(question->node, error, "`finally` needs a game.");
    Scope scope = stage->game ? game_board_scope(arena, stage->game->rules)
                              : question_open_scope(arena, question);
    scope.closed = true;
    scope.functions = stage->step->functions;
    if (question_read_subject(arena, question, ending ? ending : text, &scope, WANT_EITHER, error))
        return true;
    static const char *const others[] = {"winner", "finals", "legal moves", "winning moves"};
    const char *near = nearest_word(text, others, COUNT_OF(others));
    if (near)
        error_fix(error, "Did you mean `%s`?", near);
    return false;
}

static bool is_number(const Expr *expr, uint64_t value) {
    return expr->kind == EXPR_NUMBER && mpz_cmp_ui(expr->number, value) == 0;
}

static bool is_parity_term(const Expr *expr) {
    return expr->kind == EXPR_MOD && is_number(expr->arg[1], 2);
}

// For a claim that something is odd or even: whether it says odd.
static bool is_parity_claim(const Expr *claim, bool *says_odd) {
    if (claim->kind == EXPR_EQUAL && is_parity_term(claim->arg[0])) {
        *says_odd = is_number(claim->arg[1], 1);
        return *says_odd || is_number(claim->arg[1], 0);
    }
    *says_odd = claim->kind == EXPR_ODD;
    return claim->kind == EXPR_ODD || claim->kind == EXPR_EVEN;
}

static const char *claim_in_words(const Question *question, bool holds) {
    bool says_odd = false;
    if (is_parity_claim(question->subject, &says_odd))
        return holds == says_odd ? "odd" : "even";
    return holds ? "yes" : "no";
}

static const char *value_in_words(const Question *question, const char *value) {
    return expr_is_claim(question->subject) ? claim_in_words(question, same_text(value, "true"))
                                            : value;
}

static void describe_format(Arena *arena, Question *question) {
    StringList *choices = &question->truth.choices;
    const char *forms = "a number";
    if (expr_is_claim(question->subject)) {
        bool parity = says(claim_in_words(question, true), "odd|even");
        LIST_PUSH(arena, choices, parity ? "odd" : "yes");
        LIST_PUSH(arena, choices, parity ? "even" : "no");
        forms = parity ? "`odd` or `even`" : "`yes` or `no`";
        if (question->at_the_end)
            LIST_PUSH(arena, choices, DEPENDS);
    }
    question->format =
        arena_format(arena, "Type %s%s.", forms, question->at_the_end ? ", or `it depends`" : "");
}

static bool compute_ending(Arena *arena, Question *question, Error *error) {
    Foresight sight = question_foresight(question);
    StringList values = {0};
    SearchStatus status = foresee_endings(arena, &sight, question->subject, &values, error);
    if (status != SEARCH_DONE)
        return question_cannot_search(question, status, error);
    if (values.count == 0)
        return yaml_fail(question->node, error, "No play from this start ever ends.");
    const char *answer = value_in_words(question, values.items[0]);
    const char *sentence = arena_format(arena, "The answer is %s, in every play.", answer);
    if (values.count > 1) {
        sentence =
            arena_format(arena, "It depends on the moves: one play gives %s, and another %s.",
                         answer, value_in_words(question, values.items[1]));
        answer = DEPENDS;
    }
    question_set_truth(arena, question, answer, sentence, sight.from_proof);
    return true;
}

static bool compute_value(Arena *arena, Question *question, Error *error) {
    describe_format(arena, question);
    if (question->at_the_end)
        return compute_ending(arena, question, error);
    const char *value = sample_value(arena, question->subject, question_scene(arena, question));
    if (!value) {
        yaml_fail(question->node, error, "This cannot be worked out on the step's board.");
        error_fix(error, "To ask about the end of the game, begin with `finally`.");
        return false;
    }
    const char *answer = value_in_words(question, value);
    question_set_truth(arena, question, answer, arena_format(arena, "The answer is %s.", answer),
                       false);
    return true;
}

static const char *read_claim_answer(Arena *arena, const Question *question, const char *typed) {
    bool yes = false;
    bool odd = false;
    bool says_odd = false;
    if (is_parity_claim(question->subject, &says_odd) && pupil_parity(arena, typed, &odd))
        return odd ? "odd" : "even";
    return pupil_yes_or_no(arena, typed, &yes) ? claim_in_words(question, yes) : NULL;
}

static const char *read_term_answer(Arena *arena, const Question *question, const char *typed) {
    bool odd = false;
    if (is_parity_term(question->subject) && pupil_parity(arena, typed, &odd))
        return odd ? "1" : "0";
    Error ignored;
    const Expr *number = pupil_number(arena, typed, question->stage->text, &ignored);
    return number ? sample_value(arena, number, &(Scene){0}) : NULL;
}

Ruling ruled_wrong_number(Arena *arena, const char *answer, const char *truth) {
    mpq_t values[2];
    mpq_inits(values[0], values[1], NULL);
    mpq_set_str(values[0], answer, 10);
    mpq_set_str(values[1], truth, 10);
    bool low = mpq_cmp(values[0], values[1]) < 0;
    mpq_clears(values[0], values[1], NULL);
    const char *shown = strlen(answer) <= LONGEST_ECHO ? answer : "that one";
    return ruled_wrong(arena, shown, "Not %s: that is too %s.", shown, low ? "low" : "high");
}

static Ruling judge_value(Arena *arena, const Question *question, const char *typed) {
    bool is_claim = expr_is_claim(question->subject);
    const char *truth = question->truth.answer;
    const char *answer = DEPENDS;
    if (!pupil_says_depends(arena, typed))
        answer = (is_claim ? read_claim_answer : read_term_answer)(arena, question, typed);
    Error error;
    if (!answer && !is_claim && pupil_is_numeral(typed) &&
        !pupil_number(arena, typed, question->stage->text, &error))
        return ruled_unreadable(arena, &error);
    if (!answer) {
        return ruled_no_attempt(arena, "I cannot read that as an answer here. %s",
                                question->format);
    }
    if (!is_claim && question_is_repeated(arena, question, typed))
        return ruled_no_attempt(arena, "That is the question again. What does it come to?");
    if (same_text(answer, truth))
        return ruled_right(answer);
    if (same_text(truth, DEPENDS))
        return ruled_wrong(arena, answer, "Not in every play. Try two different games on paper.");
    if (same_text(answer, DEPENDS))
        return ruled_wrong(arena, answer, "There is just one answer here. What is it?");
    return is_claim ? ruled_wrong(arena, answer, "Not so. Work it out on paper, a step at a time.")
                    : ruled_wrong_number(arena, answer, truth);
}

const QuestionKind QUESTION_VALUE = {read_value, compute_value, judge_value};

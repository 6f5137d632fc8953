// `equals`: a term, compared with the author's by the prover, or by value where `with` fixes it.
#include <string.h>

#include "base/text.h"
#include "course/step/algebra.h"
#include "course/step/formula.h"
#include "course/step/pupil.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "tutor/size/idle.h"

enum { ROOM_TO_DIFFER = 4 };

static bool read_equals(Arena *arena, Question *question, Error *error) {
    if (!formula_read(arena, question, WANT_TERM, error))
        return false;
    // An answer may use any letter that the question speaks of.
    const char *text = question->stage->text;
    expr_free_names(arena, question->subject, &question->letters);
    expr_free_names(arena, question->given, &question->letters);
    for (const char *at = text; *at; at++) {
        if (formula_is_lone_letter(text, at) && !strchr("aAI", *at)) {
            strings_add_once(arena, &question->letters, arena_slice(arena, at, 1));
            strings_add_once(arena, &question->scope.names, arena_slice(arena, at, 1));
        }
    }
    return true;
}

// The number that a term comes to, if the step leaves nothing in it open; otherwise NULL.
static const char *fixed_value(Arena *arena, const Question *question, const Expr *term) {
    const Stage *stage = question->stage;
    if (expr_contains(term, EXPR_AFTER) || (!stage->has_board && expr_has_board_term(term)))
        return NULL;
    bool nothing_set = stage->game && !stage->has_board;
    return sample_value(arena, term, nothing_set ? &(Scene){0} : question_scene(arena, question));
}

static bool is_arithmetic(Arena *arena, const Expr *term) {
    return !expr_has_board_term(term) && sample_value(arena, term, &(Scene){0});
}

static bool compute_equals(Arena *arena, Question *question, Error *error) {
    question->number = fixed_value(arena, question, question->subject);
    if (!question->number) {
        question->format = "Type a formula, with letters, numbers, brackets and `+ - * / ^`.";
        return formula_take_subject(arena, question, error);
    }
    const char *written = text_trim(arena, question->node->text);
    bool shorter =
        is_arithmetic(arena, question->subject) && strlen(written) < strlen(question->number);
    const char *answer = shorter ? written : question->number;
    question->format = "Type a number.";
    question_set_truth(arena, question, answer, arena_format(arena, "The answer is `%s`.", answer),
                       false);
    return true;
}

// What follows "by", "it drops by" and the like, or NULL.
static const char *after_amount_words(const char *text) {
    static const char *const phrases[] = {"drops by ", "falls by ", "down by ",    "up by ",
                                          "rises by ", "grows by ", "creases by ", "changes by "};
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        const char *at = strstr(text, phrases[i]);
        if (at)
            return at + strlen(phrases[i]);
    }
    const char *rest = said_after(text, "down") ? said_after(text, "down") : said_after(text, "up");
    return rest ? rest : said_after(text, "by");
}

static const char *without_each_time(Arena *arena, const char *text) {
    static const char *const tails[] = {" each time", " every time", " each move", " every move"};
    for (size_t i = 0; i < COUNT_OF(tails); i++)
        if (ends_with(text, tails[i]))
            return arena_slice(arena, text, strlen(text) - strlen(tails[i]));
    return text;
}

// Reads a term, also from "S = 2y", "by 2y" and "x + y - (x - y) = 2y".
static bool read_term(Arena *arena, const Question *question, const char *typed, Reading *reading,
                      Error *error) {
    const char *core = without_each_time(arena, pupil_core(arena, typed));
    const char *text = formula_mend_case(arena, core, &question->letters);
    if (parse_expr(arena, text, &question->scope, WANT_TERM, reading, error)) {
        reading->reworded = reading->reworded || !same_text(text, core);
        return true;
    }
    Error ignored;
    const char *sign = strrchr(text, '=');
    const char *rest = after_amount_words(text);
    if (sign && (sign == text || !strchr("<>!", sign[-1])))
        rest = sign + 1;
    if (rest && !strstr(text, " or ") &&
        parse_expr(arena, rest, &question->scope, WANT_TERM, reading, &ignored)) {
        reading->reworded = true;
        return true;
    }
    *reading = (Reading){.expr = pupil_number(arena, typed, question->stage->text, &ignored)};
    return reading->expr != NULL;
}

static bool has_other_names(Arena *arena, const Expr *answer, const Expr *subject) {
    StringList names = {0};
    expr_free_names(arena, claim_off_the_board(arena, subject), &names);
    size_t known = names.count;
    expr_free_names(arena, claim_off_the_board(arena, answer), &names);
    return names.count > known;
}

static bool is_unfinished(Arena *arena, const Question *question, const Expr *answer,
                          const char *typed) {
    const Expr *subject = question->subject;
    if (question->number && !is_arithmetic(arena, answer))
        return !expr_same(answer, subject) || algebra_size(claim_off_the_board(arena, answer)) == 1;
    bool roundabout = has_other_names(arena, answer, subject) &&
                      algebra_size(answer) > algebra_size(subject) + ROOM_TO_DIFFER;
    // In (n + 1)^2 - n^2 the highest terms have still to cancel.
    bool too_high = (answer->kind == EXPR_SUBTRACT || answer->kind == EXPR_ADD) &&
                    algebra_size(answer) > algebra_size(subject) &&
                    !expr_contains(subject, EXPR_SUM) &&
                    algebra_written_degree(answer) > algebra_written_degree(subject);
    return too_high || question_is_repeated(arena, question, typed) ||
           (!expr_same(answer, subject) && (roundabout || algebra_can_cancel(arena, answer)));
}

// The smallest values are often 0, at which nothing can be seen. Different ones from 2 up say more.
static const Binding *clearer_values(Arena *arena, const Question *question, const Expr *equation,
                                     const Binding *smallest) {
    ExprList wishes = {0};
    for (const Binding *at = smallest; at; at = at->next) {
        const Expr *name = expr_name(arena, at->name);
        LIST_PUSH(arena, &wishes, expr_binary(arena, EXPR_AT_LEAST, name, expr_int(arena, 2)));
        for (const Binding *other = at->next; other; other = other->next) {
            LIST_PUSH(arena, &wishes,
                      expr_binary(arena, EXPR_UNEQUAL, name, expr_name(arena, other->name)));
        }
    }
    Judgement clearer =
        algebra_follows(arena, question->given, expr_all_of(arena, &wishes), equation);
    return clearer.verdict == VERDICT_REFUTED ? clearer.counterexample : smallest;
}

static Ruling refute_term(Arena *arena, const Question *question, const Expr *answer,
                          const Expr *subject, const Binding *values) {
    const Scene scene = {.names = values};
    const char *meaning = print_expr(arena, answer);
    const char *theirs = sample_value(arena, claim_off_the_board(arena, answer), &scene);
    const char *right = sample_value(arena, claim_off_the_board(arena, subject), &scene);
    if (!theirs || !right || !values)
        return ruled_wrong(arena, meaning, "That is not equal to it. Try it with small numbers.");
    const char *at = print_bindings(arena, values);
    return question->number
               ? ruled_wrong(arena, meaning, "Try %s: your answer gives %s, which is not right.",
                             at, theirs)
               : ruled_wrong(arena, meaning, "Try %s: your answer gives %s, but it should give %s.",
                             at, theirs, right);
}

static Ruling compare_terms(Arena *arena, const Question *question, const Expr *answer) {
    const char *value = question->number ? fixed_value(arena, question, answer) : NULL;
    if (value) {
        return same_text(value, question->number)
                   ? ruled_right(value)
                   : ruled_wrong_number(arena, value, question->number);
    }
    const Expr *subject = formula_with_values(arena, question, question->subject);
    const Expr *equation = expr_binary(arena, EXPR_EQUAL, answer, subject);
    Judgement judgement = algebra_follows(arena, question->given, NULL, equation);
    if (judgement.verdict == VERDICT_REFUTED) {
        return refute_term(arena, question, answer, subject,
                           clearer_values(arena, question, equation, judgement.counterexample));
    }
    return judgement.verdict == VERDICT_PROVED ? ruled_right(question->truth.answer)
                                               : formula_undecided(arena);
}

static Ruling judge_equals(Arena *arena, const Question *question, const char *typed) {
    Reading reading = {0};
    Error error;
    if (pupil_says_depends(arena, typed))
        return formula_ask_for_letters(arena, question);
    if (!read_term(arena, question, typed, &reading, &error)) {
        if (!question->number && mentions(typed, "odd|even") && !strpbrk(typed, "0123456789"))
            return ruled_no_attempt(arena,
                                    "That says what kind of number it is. Can you say just which, "
                                    "with the letters in the question?");
        bool only_words = question->number && !strpbrk(typed, "0123456789+-*/^(");
        return only_words ? ruled_no_attempt(arena, "A number is wanted here.")
                          : ruled_unreadable(arena, &error);
    }
    if (expr_has_board_term(reading.expr) && !expr_has_board_term(question->subject))
        return formula_ask_for_letters(arena, question);
    const Expr *answer = formula_with_values(arena, question, reading.expr);
    if (!formula_has_meaning(arena, question, answer, &error))
        return ruled_unreadable(arena, &error);
    Ruling ruling = compare_terms(arena, question, answer);
    if (ruling.ruled == RULED_RIGHT && is_unfinished(arena, question, reading.expr, typed)) {
        ruling =
            ruled_no_attempt(arena, "That is true, but it is not worked out yet. Simplify it.");
    }
    return formula_ruling(arena, ruling, &reading, answer);
}

const QuestionKind QUESTION_EQUALS = {read_equals, compute_equals, judge_equals};

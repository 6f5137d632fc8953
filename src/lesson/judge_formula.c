// `equals` and `means`: a term or a claim, compared with the author's by the prover.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "lesson/algebra.h"
#include "lesson/judge.h"
#include "lesson/pupil.h"
#include "math/print.h"
#include "prover/claim.h"

enum { MOST_NEW_LETTERS = 3, ROOM_TO_DIFFER = 4 };

static const char UNDECIDED[] = "I could not decide whether that is right. Can you put it more "
                                "simply? This does not count as a try.";

static void add_letters_of_text(Arena *arena, const char *text, StringList *names) {
    for (const char *at = text; *at; at++) {
        bool alone = isalpha((unsigned char)*at) && !isalpha((unsigned char)at[1]) &&
                     (at == text || (!isalpha((unsigned char)at[-1]) && at[-1] != '\''));
        if (alone && !strchr("aAI", *at)) {
            LIST_PUSH(arena, names, arena_slice(arena, at, 1));
        }
    }
}

static bool read_formula(Arena *arena, Question *question, Wanted wanted, Error *error) {
    question->scope = question_open_scope(arena, question);
    if (!question_read_subject(arena, question, question->node->text, &question->scope, wanted,
                               error)) {
        return false;
    }
    expr_free_names(arena, question->subject, &question->unknowns);
    expr_free_names(arena, question->subject, &question->scope.names);
    expr_free_names(arena, question->given, &question->scope.names);
    question->scope.closed = true;
    return true;
}

static bool read_equals(Arena *arena, Question *question, Error *error) {
    if (!read_formula(arena, question, WANT_TERM, error)) {
        return false;
    }
    add_letters_of_text(arena, question->stage->text, &question->scope.names);
    return true;
}

static bool read_means(Arena *arena, Question *question, Error *error) {
    return read_formula(arena, question, WANT_CLAIM, error);
}

static bool has_meaning(Arena *arena, const Question *question, const Expr *expr, Error *error) {
    ExprList facts = {0};
    LIST_PUSH(arena, &facts, algebra_plain(arena, question->given));
    return claim_check_meaning(arena, &facts, algebra_plain(arena, expr), NULL, EFFORT_LINE,
                               error) != VERDICT_REFUTED;
}

// The number that the subject comes to, when `with` leaves nothing open; otherwise NULL.
static const char *fixed_value(Arena *arena, const Question *question) {
    const Stage *stage = question->stage;
    bool nothing_set = stage->game && !stage->has_board;
    return sample_value(arena, question->subject,
                        nothing_set ? &(Scene){0} : question_scene(arena, question));
}

static bool is_numeric(Arena *arena, const Question *question) {
    return !expr_is_claim(question->subject) &&
           (question->stage->has_board || !algebra_speaks_of_board(question->subject)) &&
           !expr_contains(question->subject, EXPR_AFTER) && fixed_value(arena, question);
}

static const Expr *with_values(Arena *arena, const Question *question, const Expr *expr) {
    StringList left = {0};
    const Binding *values = question->stage->values;
    expr_free_names(arena, algebra_put_values(arena, question->subject, values), &left);
    // A claim whose every letter is set is still asked about in general.
    bool general = expr_is_claim(question->subject) && left.count == 0;
    return general ? expr : algebra_put_values(arena, expr, values);
}

static bool compute_formula(Arena *arena, Question *question, Error *error) {
    bool is_claim = expr_is_claim(question->subject);
    const Expr *subject = with_values(arena, question, question->subject);
    const char *answer = text_trim(arena, question->node->text);
    if (is_numeric(arena, question)) {
        bool as_written = question->unknowns.count == 0 && !algebra_speaks_of_board(subject);
        const char *value = fixed_value(arena, question);
        answer = as_written && strlen(answer) < strlen(value) ? answer : value;
        question->format = "Type a number.";
    } else if (!has_meaning(arena, question, subject, error)) {
        error_place(error, &question->node->place);
        return false;
    } else {
        answer = expr_same(subject, question->subject) ? answer : print_expr(arena, subject);
        question->format =
            is_claim ? "Type a statement, with `=`, `<`, `mod`, `is odd`, `and`, `or` and the like."
                     : "Type a formula, with letters, numbers, brackets and `+ - * / ^`.";
    }
    question->given = with_values(arena, question, question->given);
    question_set_truth(arena, question, answer, arena_format(arena, "The answer is `%s`.", answer),
                       false);
    return true;
}

static Ruling with_reading(Arena *arena, Ruling ruling, const Reading *reading, const Expr *expr) {
    ruling.expr = expr;
    ruling.reading = reading->reworded ? print_expr(arena, reading->expr) : NULL;
    return ruling;
}

// Reads a term, also from "S = 2y", "by 2y" and "x + y - (x - y) = 2y".
static bool read_term(Arena *arena, const Question *question, const char *typed, Reading *reading,
                      Error *error) {
    const char *text = pupil_core(arena, typed);
    if (parse_expr(arena, text, &question->scope, WANT_TERM, reading, error)) {
        return true;
    }
    Error ignored;
    const char *sign = strrchr(text, '=');
    const char *by = strstr(arena_format(arena, " %s", text), " by ");
    const char *rest = by ? by + strlen(" by ") : NULL;
    if (sign && (sign == text || !strchr("<>!", sign[-1]))) {
        rest = sign + 1;
    }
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
    expr_free_names(arena, algebra_plain(arena, subject), &names);
    size_t known = names.count;
    expr_free_names(arena, algebra_plain(arena, answer), &names);
    return names.count > known;
}

static bool is_unfinished(Arena *arena, const Question *question, const Expr *answer,
                          const char *typed) {
    const Expr *subject = question->subject;
    if (is_numeric(arena, question) &&
        (algebra_speaks_of_board(answer) || !sample_value(arena, answer, &(Scene){0}))) {
        return !expr_same(answer, subject) || algebra_size(answer) == 1;
    }
    return question_is_repeated(arena, question, typed) ||
           (!expr_same(answer, subject) &&
            (algebra_can_cancel(arena, answer) ||
             (has_other_names(arena, answer, subject) &&
              algebra_size(answer) > algebra_size(subject) + ROOM_TO_DIFFER)));
}

static Ruling refute_term(Arena *arena, const Question *question, const Expr *answer,
                          const Expr *subject, const Binding *values) {
    const Scene scene = {.names = values};
    const char *meaning = print_expr(arena, answer);
    const char *theirs = sample_value(arena, algebra_plain(arena, answer), &scene);
    const char *right = sample_value(arena, algebra_plain(arena, subject), &scene);
    if (!theirs || !right || !values) {
        return ruled_wrong(arena, meaning, "That is not equal to it. Try it with small numbers.");
    }
    const char *at = print_bindings(arena, values);
    return is_numeric(arena, question)
               ? ruled_wrong(arena, meaning, "Try %s: your answer gives %s, which is not right.",
                             at, theirs)
               : ruled_wrong(arena, meaning, "Try %s: your answer gives %s, but it should give %s.",
                             at, theirs, right);
}

static Ruling compare_terms(Arena *arena, const Question *question, const Expr *answer) {
    const Expr *subject = with_values(arena, question, question->subject);
    if (is_numeric(arena, question)) {
        const char *truth = fixed_value(arena, question);
        const char *value =
            algebra_speaks_of_board(answer) && !question->stage->has_board
                ? NULL
                : sample_value(arena, answer,
                               question->stage->has_board ? question_scene(arena, question)
                                                          : &(Scene){0});
        if (value) {
            return same_text(value, truth) ? ruled_right(value)
                                           : ruled_wrong_number(arena, value, truth);
        }
    }
    Judgement judgement = algebra_follows(arena, question->given, NULL,
                                          expr_binary(arena, EXPR_EQUAL, answer, subject));
    if (judgement.verdict == VERDICT_REFUTED) {
        return refute_term(arena, question, answer, subject, judgement.counterexample);
    }
    return judgement.verdict == VERDICT_PROVED ? ruled_right(question->truth.answer)
                                               : ruled_no_attempt(arena, "%s", UNDECIDED);
}

static Ruling ask_for_letters(Arena *arena, const Question *question) {
    return question->unknowns.count > 0
               ? ruled_no_attempt(arena, "Can you say it in terms of the letters in the question?")
               : ruled_no_attempt(arena, "%s", question->format);
}

static Ruling judge_equals(Arena *arena, const Question *question, const char *typed) {
    Reading reading = {0};
    Error error;
    if (pupil_says_depends(arena, typed)) {
        return ask_for_letters(arena, question);
    }
    if (!read_term(arena, question, typed, &reading, &error)) {
        return ruled_unreadable(arena, &error);
    }
    if (algebra_speaks_of_board(reading.expr) && !algebra_speaks_of_board(question->subject)) {
        return ask_for_letters(arena, question);
    }
    const Expr *answer = with_values(arena, question, reading.expr);
    if (!has_meaning(arena, question, answer, &error)) {
        return ruled_unreadable(arena, &error);
    }
    Ruling ruling = compare_terms(arena, question, answer);
    if (ruling.ruled == RULED_RIGHT && is_unfinished(arena, question, reading.expr, typed)) {
        ruling =
            ruled_no_attempt(arena, "That is true, but it is not worked out yet. Simplify it.");
    }
    return with_reading(arena, ruling, &reading, answer);
}

const QuestionKind QUESTION_EQUALS = {read_equals, compute_formula, judge_equals};

static bool is_new_letter(const Scope *scope, const char *name) {
    for (size_t i = 0; name && i < scope->names.count; i++) {
        if (same_ignoring_case(scope->names.items[i], name)) {
            return false;
        }
    }
    return name && strlen(name) == 1;
}

// Reads a claim in which each new letter means "for some", in each alternative by itself.
static const Expr *read_claim(Arena *arena, const Question *question, const char *text,
                              Reading *reading, Error *error) {
    Scope scope = question->scope;
    scope.names = (StringList){0};
    expr_free_names(arena, question->subject, &scope.names);
    expr_free_names(arena, question->given, &scope.names);
    for (const Binding *at = question->stage->values; at; at = at->next) {
        LIST_PUSH(arena, &scope.names, at->name);
    }
    size_t known = scope.names.count;
    while (!parse_expr(arena, text, &scope, WANT_CLAIM, reading, error)) {
        if (scope.names.count == known + MOST_NEW_LETTERS ||
            !is_new_letter(&scope, reading->unknown_name)) {
            return NULL;
        }
        LIST_PUSH(arena, &scope.names, reading->unknown_name);
    }
    ExprList parts = {0};
    expr_split(arena, reading->expr, EXPR_OR, &parts);
    for (size_t part = 0; part < parts.count; part++) {
        for (size_t i = known; i < scope.names.count; i++) {
            if (expr_mentions(parts.items[part], scope.names.items[i])) {
                parts.items[part] =
                    expr_binder(arena, EXPR_EXISTS, scope.names.items[i], parts.items[part]);
            }
        }
    }
    return expr_any_of(arena, &parts);
}

// With one letter in the question, "odd", "a multiple of 3" and "4k + 1" are about that letter.
static const Expr *read_loose_claim(Arena *arena, const Question *question, const char *typed,
                                    Reading *reading, Error *error) {
    static const char *const joins[] = {"is", "=", ""};
    const char *text = pupil_core(arena, typed);
    const char *after_when = after_words(text, "when");
    text = after_when ? after_when : text;
    const Expr *claim = read_claim(arena, question, text, reading, error);
    Error ignored;
    for (size_t i = 0; !claim && question->unknowns.count == 1 && i < COUNT_OF(joins); i++) {
        const char *name = question->unknowns.items[0];
        const char *whole = arena_format(arena, "%s %s %s", name, joins[i], text);
        bool fits = same_text(joins[i], "=") ? strpbrk(text, "0123456789") != NULL
                                             : *joins[i] || strchr("<>=", text[0]);
        claim = fits ? read_claim(arena, question, whole, reading, &ignored) : NULL;
        reading->reworded = true;
    }
    return claim;
}

static Ruling compare_claims(Arena *arena, const Question *question, const Expr *answer) {
    const Expr *subject = with_values(arena, question, question->subject);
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
               : ruled_no_attempt(arena, "%s", UNDECIDED);
}

static Ruling judge_means(Arena *arena, const Question *question, const char *typed) {
    Reading reading = {0};
    Error error;
    if (pupil_says_depends(arena, typed)) {
        return ask_for_letters(arena, question);
    }
    const Expr *answer = read_loose_claim(arena, question, typed, &reading, &error);
    if (!answer || !has_meaning(arena, question, with_values(arena, question, answer), &error)) {
        return ruled_unreadable(arena, &error);
    }
    bool on_topic = question->unknowns.count == 0;
    for (size_t i = 0; i < question->unknowns.count; i++) {
        on_topic = on_topic || expr_mentions(answer, question->unknowns.items[i]);
    }
    if (!on_topic ||
        (algebra_speaks_of_board(answer) && !algebra_speaks_of_board(question->subject))) {
        return ask_for_letters(arena, question);
    }
    answer = with_values(arena, question, answer);
    Ruling ruling = compare_claims(arena, question, answer);
    const char *said = pupil_squeeze(arena, pupil_core(arena, typed));
    if (ruling.ruled == RULED_RIGHT && !expr_same(reading.expr, question->subject) &&
        strlen(said) > strlen("even") &&
        strstr(pupil_squeeze(arena, question->stage->text), said)) {
        ruling = ruled_no_attempt(arena, "That is the question again. Can you say it more simply?");
    }
    return with_reading(arena, ruling, &reading, answer);
}

const QuestionKind QUESTION_MEANS = {read_means, compute_formula, judge_means};

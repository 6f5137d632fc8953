#include "course/step/formula.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "course/step/algebra.h"
#include "logic/prover/claim.h"
#include "logic/values/print.h"
#include "tutor/size/idle.h"

enum { MOST_NEW_LETTERS = 3 };

bool formula_read(Arena *arena, Question *question, Wanted wanted, Error *error) {
    question->scope = question_open_scope(arena, question);
    if (!question_read_subject(arena, question, question->node->text, &question->scope, wanted,
                               error))
        return false;
    expr_free_names(arena, question->subject, &question->unknowns);
    expr_free_names(arena, question->subject, &question->scope.names);
    expr_free_names(arena, question->given, &question->scope.names);
    question->scope.closed = true;
    return true;
}

const Expr *formula_with_values(Arena *arena, const Question *question, const Expr *expr) {
    StringList left = {0};
    const Binding *values = question->stage->values;
    expr_free_names(arena, algebra_put_values(arena, question->subject, values), &left);
    // A claim whose every letter is set is still asked about in general.
    bool general = expr_is_claim(question->subject) && left.count == 0;
    return general ? expr : algebra_put_values(arena, expr, values);
}

bool formula_has_meaning(Arena *arena, const Question *question, const Expr *expr, Error *error) {
    ExprList facts = {0};
    LIST_PUSH(arena, &facts, claim_off_the_board(arena, question->given));
    return claim_check_meaning(arena, &facts, claim_off_the_board(arena, expr), NULL, EFFORT_LINE,
                               error) != VERDICT_REFUTED;
}

bool formula_take_subject(Arena *arena, Question *question, Error *error) {
    const Expr *subject = formula_with_values(arena, question, question->subject);
    if (!formula_has_meaning(arena, question, subject, error)) {
        error_place(error, &question->node->place);
        return false;
    }
    const char *answer = expr_same(subject, question->subject)
                             ? text_trim(arena, question->node->text)
                             : print_expr(arena, subject);
    question->given = formula_with_values(arena, question, question->given);
    question_set_truth(arena, question, answer, arena_format(arena, "The answer is `%s`.", answer),
                       false);
    return true;
}

bool formula_is_lone_letter(const char *text, const char *at) {
    return isalpha((unsigned char)*at) && !isalpha((unsigned char)at[1]) &&
           (at == text || (!isalpha((unsigned char)at[-1]) && at[-1] != '\''));
}

const char *formula_mend_case(Arena *arena, const char *text, const StringList *names) {
    char *mended = arena_string(arena, text);
    for (char *at = mended; *at; at++) {
        bool is_word = strchr("aI", *at) && at[1] == ' ' && isalpha((unsigned char)at[2]);
        if (is_word || !formula_is_lone_letter(mended, at) ||
            strings_contain(names, (const char[]){*at, '\0'}))
            continue;
        for (size_t i = 0; i < names->count; i++)
            if (same_ignoring_case(names->items[i], (const char[]){*at, '\0'}))
                *at = names->items[i][0];
    }
    return mended;
}

const Expr *formula_read_claim(Arena *arena, Scope scope, const char *text, Reading *reading,
                               Error *error) {
    LIST_CLONE(arena, &scope.names);
    size_t known = scope.names.count;
    const char *mended = formula_mend_case(arena, text, &scope.names);
    while (!parse_expr(arena, mended, &scope, WANT_CLAIM, reading, error)) {
        if (scope.names.count == known + MOST_NEW_LETTERS || !reading->unknown_name ||
            strlen(reading->unknown_name) != 1)
            return NULL;
        LIST_PUSH(arena, &scope.names, reading->unknown_name);
    }
    reading->reworded = reading->reworded || !same_text(mended, text);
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

Ruling formula_ask_for_letters(Arena *arena, const Question *question) {
    return question->unknowns.count > 0
               ? ruled_no_attempt(arena, "Can you say it in terms of the letters in the question?")
               : ruled_no_attempt(arena, "%s", question->format);
}

Ruling formula_undecided(Arena *arena) {
    return ruled_no_attempt(arena, "I could not decide whether that is right. Can you put it more "
                                   "simply? This does not count as a try.");
}

Ruling formula_ruling(Arena *arena, Ruling ruling, const Reading *reading, const Expr *expr) {
    ruling.expr = expr;
    ruling.reading = reading->reworded ? print_expr(arena, reading->expr) : NULL;
    return ruling;
}

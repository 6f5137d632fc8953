#include "proof/reply.h"

#include "trusted/terms/meaning.h"

// What is known before the reply is chosen; with `chosen` false, before its `when` too.
static Enquiry before_reply(Arena *arena, const Argument *argument, bool chosen) {
    const Part *reply = heading_part_of(argument);
    Enquiry question = argument_question(argument, DUTY_MEANING, NULL);
    const ExprList given = question.given;
    question.given = (ExprList){0};
    question.stage.rule = NULL;
    for (size_t i = 0; i < given.count; i++) {
        bool kept =
            !expr_contains(given.items[i], EXPR_AFTER) && (chosen || given.items[i] != reply->when);
        for (size_t j = 0; j < reply->rule->names.count; j++)
            kept = kept && !expr_mentions(given.items[i], reply->rule->names.items[j]);
        if (kept)
            LIST_PUSH(arena, &question.given, given.items[i]);
    }
    return question;
}

static bool ask(Checker *checker, Enquiry question, Duty duty, const Expr *goal) {
    const ObligationSolver solver = checker_solver(checker);
    question.duty = duty;
    question.goal = goal;
    return question_is_shown(&question, &solver);
}

bool reply_check(Checker *checker, const Argument *argument) {
    Arena *arena = checker->arena;
    const Part *reply = heading_part_of(argument);
    ask(checker, before_reply(arena, argument, false), DUTY_MEANING,
        meaning_condition(arena, reply->when));
    const Enquiry before = before_reply(arena, argument, true);
    for (size_t i = 0; i < reply->values.count; i++) {
        const Expr *value = reply->values.items[i];
        if (!ask(checker, before, DUTY_MEANING, meaning_condition(arena, value)) ||
            !ask(checker, before, DUTY_INTEGER, meaning_is_integer(arena, value)))
            return false;
    }
    checker->focus.only_refute = true;
    ask(checker, argument_question(argument, DUTY_REPLY_LEGAL, NULL), DUTY_REPLY_LEGAL,
        reply->rule->when);
    return true;
}

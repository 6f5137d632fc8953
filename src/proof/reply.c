#include "proof/reply.h"

#include "trusted/terms/meaning.h"

static bool ask(Checker *checker, const Brief *brief, Duty duty, const Expr *goal) {
    const ObligationSolver solver = checker_solver(checker);
    const Enquiry question = {duty, brief->stage, brief->given, brief->lemmas, goal};
    return question_is_shown(&question, &solver);
}

bool reply_check(Checker *checker, const Heading *heading, const Argument *argument) {
    Arena *arena = checker->arena;
    const Part *reply = heading_part_of(argument);
    const Brief *whole = argument_brief(argument);
    const Game *game = whole->stage.game;
    Part unchosen = {
        .rule = reply->rule, .when = expr_leaf(arena, EXPR_TRUE), .answers = reply->answers};
    const bool is_whole = reply->answers || !game_has_entries(game);
    Brief before = chosen_brief(arena, heading, &unchosen);
    if (is_whole)
        ask(checker, &before, DUTY_MEANING, meaning_condition(arena, reply->when));
    unchosen.when = reply->when;
    before = chosen_brief(arena, heading, &unchosen);
    bool has_each_value = true;
    for (size_t i = 0; i < reply->values.count; i++) {
        const Expr *value = reply->values.items[i];
        has_each_value = has_each_value &&
                         (value || (i < reply->rule->take.count && reply->rule->shapes.count > 0));
        if (value &&
            ((is_whole && !ask(checker, &before, DUTY_MEANING, meaning_condition(arena, value))) ||
             !ask(checker, &before, DUTY_INTEGER, meaning_is_integer(arena, value))))
            return false;
    }
    checker->focus.only_refute = true;
    before = chosen_brief(arena, heading, reply);
    const size_t failures = checker->failures;
    if (has_each_value)
        ask(checker, &before, DUTY_REPLY_FITS, reply_can_take(arena, game, reply));
    if (checker->failures > failures)
        return false;
    ask(checker, whole, DUTY_REPLY_LEGAL, whole->proviso);
    return true;
}

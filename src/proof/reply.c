#include "proof/reply.h"

#include "base/text.h"
#include "trusted/terms/meaning.h"

static const char *kinds_of_move(Arena *arena, const Game *game) {
    StringList names = {0};
    for (size_t i = 0; i < game->moves.count; i++)
        if (game->moves.items[i].name)
            LIST_PUSH(arena, &names, game->moves.items[i].name);
    if (names.count == 0)
        return "This game has one kind of move, so leave the name out.";
    return arena_format(arena, "Name one of %s.", text_series(arena, &names, "or"));
}

const MoveRule *reply_read_rule(LineReader *reader, const Game *game, Snippet name) {
    Arena *arena = reader->checker->arena;
    const MoveRule *rule = game_rule(game, snippet_text(arena, name));
    if (!rule)
        reader_refuse(reader, name, "The game has no kind of move with this name.",
                      kinds_of_move(arena, game));
    return rule;
}

static bool has_just_these_names(const MoveRule *rule, const StringList *names) {
    for (size_t i = 0; i < rule->names.count; i++)
        if (!strings_contain(names, rule->names.items[i]))
            return false;
    return names->count == rule->names.count;
}

// With no name, the one kind of move that the values fit.
static const MoveRule *rule_of(LineReader *reader, const Game *game, Snippet name,
                               const StringList *names) {
    if (name.length > 0)
        return reply_read_rule(reader, game, name);
    const MoveRule *found = NULL;
    size_t fitting = 0;
    for (size_t i = 0; i < game->moves.count; i++) {
        if (game->moves.count == 1 || has_just_these_names(&game->moves.items[i], names)) {
            found = &game->moves.items[i];
            fitting++;
        }
    }
    if (fitting != 1)
        reader_refuse(reader, name, "I cannot tell which kind of move this reply is.",
                      kinds_of_move(reader->checker->arena, game));
    return fitting == 1 ? found : NULL;
}

static bool refuse_values(LineReader *reader, const MoveRule *rule, Snippet at) {
    Arena *arena = reader->checker->arena;
    if (rule->names.count == 0)
        return reader_refuse(reader, at, "This kind of move has nothing to choose.",
                             "Leave out `with`.");
    return reader_refuse(
        reader, at, "A reply gives one value for each name that the move chooses.",
        arena_format(arena, "Write `with %s = ...`.", text_join(arena, &rule->names, " = ..., ")));
}

bool reply_read(LineReader *reader, const Game *game, const Name *names, Snippet text,
                Part *reply) {
    Checker *checker = reader->checker;
    Arena *arena = checker->arena;
    Snippet condition = {0};
    Snippet list = {text.start, 0};
    const bool conditional = snippet_cut(text, ", when/when/, if/if", &text, &condition);
    if (!snippet_cut(text, "with", &text, &list) && snippet_cut(text, "=", &list, &list)) {
        list = text;
        text.length = 0;
    }
    const Snippet at = list;
    StringList given = {0};
    ExprList values = {0};
    while (list.length > 0) {
        const char *name;
        const Expr *value;
        if (!reader_equation(reader, &list, &name, &value))
            return false;
        LIST_PUSH(arena, &given, name);
        LIST_PUSH(arena, &values, value);
    }
    *reply = (Part){.kind = PART_REPLY, .rule = rule_of(reader, game, text, &given)};
    if (!reply->rule)
        return false;
    if (!has_just_these_names(reply->rule, &given))
        return refuse_values(reader, reply->rule, at);
    for (size_t i = 0; i < given.count; i++) {
        const Expr *value =
            expr_substitute_all(arena, expr_name(arena, reply->rule->names.items[i]), given.count,
                                given.items, values.items);
        LIST_PUSH(arena, &reply->values, names_expand(checker, names, value, false));
        if (!reply->values.items[i])
            return false;
    }
    const Expr *when =
        conditional ? reader_expr(reader, condition, WANT_CLAIM) : expr_leaf(arena, EXPR_TRUE);
    reply->when = when ? names_expand(checker, names, when, false) : NULL;
    return reply->when != NULL;
}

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

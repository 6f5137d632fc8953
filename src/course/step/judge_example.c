// `such-that`: values of the learner's own, or with `find: board` a whole board.
#include <string.h>

#include "base/text.h"
#include "course/step/algebra.h"
#include "course/step/judge.h"
#include "course/step/pupil.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"

enum { GUESSES = 200, SEARCHED_GUESSES = 24 };

// Reads "PLAYER wins", "PLAYER wins and CLAIM" or "CLAIM".
static bool read_condition(Arena *arena, Question *question, const Scope *scope, Error *error) {
    const Game *game = question->stage->game ? question->stage->game->rules : NULL;
    const char *text = question->node->text;
    for (int player = 0; game && !game_is_puzzle(game) && player < 2; player++) {
        const char *rest = said_after(text, arena_format(arena, "%s wins", game->players[player]));
        if (rest && is_blank(rest)) {
            question->player = player;
            question->subject = expr_leaf(arena, EXPR_TRUE);
            return true;
        }
        if (rest && said_after(rest, "and")) {
            question->player = player;
            text = said_after(rest, "and");
            break;
        }
    }
    return question_read_subject(arena, question, text, scope, WANT_CLAIM, error);
}

static const Expr *whole_condition(Arena *arena, const Question *question) {
    return expr_binary(arena, EXPR_AND, question->given, question->subject);
}

// Whether the unknowns are the game's parameters, from which a start is then laid out.
static bool asks_for_start(const Question *question) {
    return question->player != NOBODY ||
           (!question->stage->has_board && expr_has_board_term(question->subject));
}

static bool read_such_that(Arena *arena, Question *question, Error *error) {
    const Stage *stage = question->stage;
    Scope scope = question_open_scope(arena, question);
    if (!read_condition(arena, question, &scope, error))
        return false;
    StringList names = {0};
    const Binding *set = stage->has_board ? question_scene(arena, question)->names : stage->values;
    if (asks_for_start(question)) {
        set = stage->values;
        for (size_t i = 0; i < stage->game->rules->params.count; i++)
            LIST_PUSH(arena, &names, stage->game->rules->params.items[i].name);
    } else {
        expr_free_names(arena, whole_condition(arena, question), &names);
    }
    for (size_t i = 0; i < names.count; i++)
        if (!binding_find(set, names.items[i]))
            LIST_PUSH(arena, &question->unknowns, names.items[i]);
    if (question->unknowns.count == 0) {
        yaml_fail(question->node, error, "This leaves no letter for the learner to find.");
        error_fix(error, "To ask for a board of their own, add `find: board`.");
        return false;
    }
    strings_sort(&question->unknowns);
    return true;
}

static const char *values_text(Arena *arena, const Question *question, const Binding *values) {
    const Binding *ordered = NULL;
    for (size_t i = question->unknowns.count; i-- > 0;) {
        const char *name = question->unknowns.items[i];
        mpz_srcptr value = binding_find(values, name);
        ordered = binding_add(arena, ordered, name, value ? value : arena_int(arena, 0));
    }
    return print_bindings(arena, ordered);
}

// The prover's smallest example, and its neighbours for what the prover cannot see.
static StringList guess_values(Arena *arena, const Question *question) {
    const Stage *stage = question->stage;
    const Binding *set = stage->has_board && !asks_for_start(question)
                             ? question_scene(arena, question)->names
                             : stage->values;
    const Expr *condition = algebra_put_values(arena, whole_condition(arena, question), set);
    const Binding *found =
        algebra_follows(arena, condition, NULL, expr_leaf(arena, EXPR_FALSE)).counterexample;
    const char *first = question->unknowns.items[0];
    StringList guesses = {0};
    mpz_t value;
    mpz_init(value);
    if (binding_find(found, first))
        mpz_set(value, binding_find(found, first));
    while (guesses.count < SEARCHED_GUESSES) {
        const Binding *values = binding_add(arena, found, first, arena_integer(arena, value));
        LIST_PUSH(arena, &guesses, values_text(arena, question, values));
        mpz_add_ui(value, value, 1);
    }
    mpz_clear(value);
    return guesses;
}

static bool compute_such_that(Arena *arena, Question *question, Error *error) {
    (void)error;
    const StringList *unknowns = &question->unknowns;
    question->format = unknowns->count == 1
                           ? "Type one whole number."
                           : arena_format(arena, "Type whole numbers for %s, in that order.",
                                          text_series(arena, unknowns, "and"));
    StringList guesses =
        question->stage->step->model ? (StringList){0} : guess_values(arena, question);
    question_take_example(arena, question, &guesses);
    return true;
}

// The unknown whose name stands before an "=" in the text, or NULL.
static const char *named_unknown(Arena *arena, const Question *question, const char *sign,
                                 const char *text) {
    const char *end = sign;
    while (end > text && end[-1] == ' ')
        end--;
    const char *start = end;
    while (start > text && !strchr(" ,;({[", start[-1]))
        start--;
    const char *name = arena_slice(arena, start, (size_t)(end - start));
    for (size_t i = 0; i < question->unknowns.count; i++)
        if (!strings_contain(&question->unknowns, name) &&
            same_ignoring_case(question->unknowns.items[i], name))
            return question->unknowns.items[i];
    return strings_contain(&question->unknowns, name) ? name : NULL;
}

static bool read_numbers(Arena *arena, const char *typed, IntegerList *numbers) {
    StringList items = pupil_list(arena, typed);
    for (size_t i = 0; i < items.count; i++)
        if (is_whole_number(items.items[i]))
            LIST_PUSH(arena, numbers, arena_from_decimal(arena, items.items[i]));
        else if (*items.items[i])
            return false;
    return numbers->count > 0;
}

static const Binding *read_values(Arena *arena, const Question *question, const char *typed) {
    const StringList *unknowns = &question->unknowns;
    IntegerList numbers = {0};
    if (!read_numbers(arena, typed, &numbers)) {
        Error ignored;
        const Expr *term = pupil_number(arena, typed, question->stage->text, &ignored);
        const char *value = term ? sample_value(arena, term, &(Scene){0}) : NULL;
        return value && is_whole_number(value) && unknowns->count == 1
                   ? binding_add(arena, NULL, unknowns->items[0], arena_from_decimal(arena, value))
                   : NULL;
    }
    const Binding *values = NULL;
    const char *sign = strchr(typed, '=');
    bool named = sign != NULL;
    for (size_t i = 0; i < numbers.count && numbers.count == unknowns->count; i++) {
        const char *name = named ? NULL : unknowns->items[i];
        if (sign) {
            name = named_unknown(arena, question, sign, typed);
            sign = strchr(sign + 1, '=');
        }
        if (!name || binding_find(values, name))
            return NULL;
        values = binding_add(arena, values, name, numbers.items[i]);
    }
    return values;
}

// Whether the question's text has all of a claim's numbers and its odds and evens, so that working
// the claim out gives away no secret.
static bool is_stated(Arena *arena, const char *text, const Expr *expr) {
    if (expr->kind == EXPR_NUMBER)
        return strstr(text, arena_decimal(arena, expr->number)) != NULL;
    bool stated = (expr->kind != EXPR_ODD && expr->kind != EXPR_EVEN) || strstr(text, "odd") ||
                  strstr(text, "even");
    size_t parts = expr->kind == EXPR_POWER ? 1 : expr_arity(expr);
    for (size_t i = 0; stated && i < parts; i++)
        stated = is_stated(arena, text, expr->arg[i]);
    return stated;
}

// As eval_claim, with the prover's help under a quantifier.
static bool decide(Arena *arena, const Expr *claim, const Scene *scene, bool *holds, Error *error) {
    EvalStatus status = eval_claim(claim, scene, holds, error);
    if (status != EVAL_UNDECIDED || expr_has_board_term(claim))
        return status == EVAL_OK;
    const Expr *closed = algebra_put_values(arena, claim, scene->names);
    Verdict verdict = algebra_follows(arena, expr_leaf(arena, EXPR_TRUE), NULL, closed).verdict;
    *holds = verdict == VERDICT_PROVED;
    return verdict != VERDICT_UNKNOWN;
}

static Ruling judge_scene(Arena *arena, const Question *question, const Scene *scene,
                          const char *meaning) {
    ExprList claims = {0};
    expr_split(arena, question->given, EXPR_AND, &claims);
    size_t givens = claims.count;
    expr_split(arena, question->subject, EXPR_AND, &claims);
    for (size_t i = 0; i < claims.count; i++) {
        bool holds = false;
        Error error;
        if (!decide(arena, claims.items[i], scene, &holds, &error))
            return ruled_no_attempt(arena, "I cannot check that one. %s", error.cause);
        if (!holds) {
            bool open = i < givens || is_stated(arena, question->stage->text, claims.items[i]);
            const char *why = open ? print_why_false(arena, claims.items[i], scene) : NULL;
            return why ? ruled_wrong(arena, meaning, "Not %s: %s.", meaning, why)
                       : ruled_wrong(arena, meaning,
                                     "%s does not do it. Try it on paper, and see what goes wrong.",
                                     meaning);
        }
    }
    return ruled_right(meaning);
}

static Ruling judge_start(Arena *arena, const Question *question, const Setup *setup,
                          const char *meaning) {
    Ruling ruling = judge_scene(arena, question, setup->scene, meaning);
    if (ruling.ruled != RULED_RIGHT || question->player == NOBODY)
        return ruling;
    Foresight sight = {question->stage->game, setup, setup->start, true, false};
    int winner = NOBODY;
    Error error;
    SearchStatus status = foresee_winner(&sight, &winner, &error);
    if (status == SEARCH_OVER_BUDGET) {
        return ruled_no_attempt(arena,
                                "That has too many plays for me to check. Try a smaller one.");
    }
    if (status != SEARCH_DONE)
        return ruled_no_attempt(arena, "%s", error.cause);
    if (winner == question->player)
        return ruling;
    return ruled_wrong(arena, meaning, "From %s, %s wins. Try another.", meaning,
                       winner == NOBODY ? "nobody" : setup->game->players[winner]);
}

static Ruling judge_such_that(Arena *arena, const Question *question, const char *typed) {
    const Stage *stage = question->stage;
    const Binding *values = read_values(arena, question, typed);
    Error error;
    if (!values && question->unknowns.count == 1 && pupil_is_numeral(typed) &&
        !pupil_number(arena, typed, stage->text, &error))
        return ruled_unreadable(arena, &error);
    if (!values)
        return ruled_no_attempt(arena, "%s", question->format);
    const char *meaning = question->unknowns.count == 1 && !asks_for_start(question)
                              ? arena_decimal(arena, values->value)
                              : values_text(arena, question, values);
    Scene scene = stage->has_board ? *question_scene(arena, question) : (Scene){0};
    scene.names = stage->has_board && !asks_for_start(question) ? scene.names : stage->values;
    for (const Binding *at = values; at; at = at->next)
        scene.names = binding_add(arena, scene.names, at->name, at->value);
    if (!asks_for_start(question))
        return judge_scene(arena, question, &scene, meaning);
    const Setup *setup = setup_from_values(arena, stage->game->rules, scene.names, NULL, &error);
    return setup ? judge_start(arena, question, setup, meaning)
                 : ruled_no_attempt(arena, "%s", error.cause);
}

const QuestionKind QUESTION_SUCH_THAT = {read_such_that, compute_such_that, judge_such_that};

static bool read_board(Arena *arena, Question *question, Error *error) {
    Scope scope = game_board_scope(arena, question->stage->game->rules);
    scope.functions = question->stage->step->functions;
    return read_condition(arena, question, &scope, error);
}

static bool compute_board(Arena *arena, Question *question, Error *error) {
    (void)error;
    const Game *game = question->stage->game->rules;
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(arena, &question->unknowns, game->counters.items[i].name);
    question->format = game_has_entries(game)
                           ? "Type your numbers in one line, with spaces between."
                           : arena_format(arena, "Type a whole number for %s.",
                                          text_series(arena, &question->unknowns, "and"));
    StringList guesses = {0};
    Random random = {1};
    while (!question->stage->step->model && guesses.count < GUESSES) {
        Board board = sample_any_board(arena, question->stage->setup, &random);
        LIST_PUSH(arena, &guesses, board_text(arena, game, &board));
    }
    question_take_example(arena, question, &guesses);
    return true;
}

static Ruling judge_board(Arena *arena, const Question *question, const char *typed) {
    const Game *game = question->stage->game->rules;
    const Binding *counters = game_has_entries(game) ? NULL : read_values(arena, question, typed);
    IntegerList numbers = {0};
    for (size_t i = 0; counters && i < game->counters.count; i++)
        LIST_PUSH(arena, &numbers, binding_find(counters, game->counters.items[i].name));
    bool is_numbers =
        game_has_loose_entries(game) && game->counters.count + game->symbols.count == 0;
    if (is_numbers               ? !read_numbers(arena, typed, &numbers)
        : game_has_entries(game) ? !setup_read_board(arena, game, typed, &numbers, NULL)
                                 : !counters)
        return ruled_no_attempt(arena, "%s", question->format);
    Error error;
    const Setup *setup =
        setup_from_values(arena, game, question->stage->setup->params, &numbers, &error);
    return setup ? judge_start(arena, question, setup, board_text(arena, game, &setup->start))
                 : ruled_no_attempt(arena, "%s", error.cause);
}

const QuestionKind QUESTION_BOARD = {read_board, compute_board, judge_board};

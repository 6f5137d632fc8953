#include "course/step/question.h"

#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "course/step/algebra.h"
#include "course/step/judge.h"
#include "course/step/pupil.h"
#include "course/step/secret.h"

Ruling ruled_right(const char *meaning) {
    return (Ruling){.ruled = RULED_RIGHT, .meaning = meaning};
}

Ruling ruled_wrong(Arena *arena, const char *meaning, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *reply = arena_vformat(arena, format, values);
    va_end(values);
    return (Ruling){.ruled = RULED_WRONG, .meaning = meaning, .reply = reply};
}

Ruling ruled_no_attempt(Arena *arena, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *reply = arena_vformat(arena, format, values);
    va_end(values);
    return (Ruling){.ruled = RULED_NO_ATTEMPT, .reply = reply};
}

Ruling ruled_unreadable(Arena *arena, const Error *error) {
    return (Ruling){.ruled = RULED_NO_ATTEMPT, .error = arena_copy(arena, error, 1, sizeof *error)};
}

Scope question_open_scope(Arena *arena, const Question *question) {
    const Stage *stage = question->stage;
    Scope scope = stage->game ? game_move_scope(arena, stage->game->rules, NULL) : (Scope){0};
    scope.closed = false;
    scope.functions = stage->step->functions;
    for (const Binding *at = stage->values; at; at = at->next)
        LIST_PUSH(arena, &scope.names, at->name);
    return scope;
}

const Scene *question_scene(Arena *arena, const Question *question) {
    const Stage *stage = question->stage;
    if (stage->game)
        return board_scene(arena, stage->setup, &stage->board, NULL);
    Scene *scene = ARENA_NEW(arena, Scene);
    scene->names = stage->values;
    return scene;
}

Foresight question_foresight(const Question *question) {
    const Stage *stage = question->stage;
    return (Foresight){stage->game, stage->setup, stage->board, stage->hurried, false};
}

void question_set_truth(Arena *arena, Question *question, const char *answer, const char *sentence,
                        bool from_proof) {
    question->truth.answer = answer;
    question->truth.from_proof = from_proof;
    question->truth.sentence = arena_format(
        arena, "%s%s", sentence,
        from_proof
            ? " There are too many plays to try them all, so this comes from a checked proof."
            : "");
}

bool question_read_subject(Arena *arena, Question *question, const char *text, const Scope *scope,
                           Wanted wanted, Error *error) {
    Reading reading = {0};
    if (!parse_expr(arena, text, scope, wanted, &reading, error))
        return yaml_locate(question->node, text, error);
    question->subject = reading.expr;
    return true;
}

// As pupil_squeeze, with "6 times 7" and "6 × 7" both as "6*7".
static const char *in_signs(Arena *arena, const char *text) {
    static const char *const SIGNS[][2] = {
        {"times", "*"}, {"plus", "+"}, {"minus", "-"}, {"squared", "^2"}, {"cubed", "^3"}};
    StringList words = text_words(arena, pupil_words(arena, unicode_printable(arena, text, true)));
    for (size_t i = 0; i < words.count; i++) {
        for (size_t sign = 0; sign < COUNT_OF(SIGNS); sign++) {
            words.items[i] =
                same_text(words.items[i], SIGNS[sign][0]) ? SIGNS[sign][1] : words.items[i];
        }
    }
    return pupil_squeeze(arena, text_join(arena, &words, ""));
}

bool question_is_repeated(Arena *arena, const Question *question, const char *typed) {
    const char *answer = pupil_squeeze(arena, pupil_core(arena, typed));
    bool has_working = answer[0] && (strpbrk(answer + 1, "+-*/^(|=<>") || strstr(answer, "×"));
    bool is_the_model =
        question->truth.answer && same_text(answer, pupil_squeeze(arena, question->truth.answer));
    const char *text = question->stage->text;
    return has_working && !is_the_model &&
           (strstr(pupil_squeeze(arena, text), answer) ||
            (question->number && strstr(in_signs(arena, text), in_signs(arena, typed))));
}

void question_set_example(Arena *arena, Question *question, const char *answer) {
    question->truth.answer = answer;
    question->truth.sentence = arena_format(arena, "One answer is `%s`.", answer);
}

void question_take_example(Arena *arena, Question *question, const StringList *guesses) {
    const Stage *stage = question->stage;
    const bool own_game = secret_is_the_learners(stage);
    const char *model = own_game ? NULL : stage_fill(arena, stage, stage->step->model);
    for (size_t i = 0; !model && i < guesses->count; i++) {
        Arena *scratch = arena_new();
        if (question->kind->judge(scratch, question, guesses->items[i]).ruled == RULED_RIGHT)
            model = guesses->items[i];
        arena_free(scratch);
    }
    if (model)
        question_set_example(arena, question, text_trim(arena, model));
    else
        question->truth.sentence =
            own_game ? NO_SECRET_FOUND : "This lesson gives no example of an answer.";
}

bool question_cannot_search(const Question *question, SearchStatus status, Error *error) {
    if (status == SEARCH_OVER_BUDGET) {
        yaml_fail(question->node, error, "This is too large to search, and no proof answers it.");
        error_fix(error, "Use a smaller start, or give the game a `proof` that covers this one.");
    } else if (error->line == 0) {
        error_place(error, &question->node->place);
    }
    return false;
}

static const QuestionKind *kind_for_of(const Stage *stage, const YamlNode *of) {
    if (yaml_is_phrase(of, "winner")) {
        return stage->game && game_is_puzzle(stage->game->rules) ? &QUESTION_GOAL
                                                                 : &QUESTION_WINNER;
    }
    if (yaml_is_phrase(of, "finals"))
        return &QUESTION_FINALS;
    if (yaml_is_phrase(of, "legal moves"))
        return &QUESTION_LEGAL_MOVES;
    return yaml_is_phrase(of, "winning moves") ? &QUESTION_WINNING_MOVES : &QUESTION_VALUE;
}

static bool kind_for_find(Question *question, Error *error) {
    static const char *const names[] = {"invariant", "decreasing", "losing", "board"};
    static const QuestionKind *const kinds[] = {&QUESTION_INVARIANT, &QUESTION_DECREASING,
                                                &QUESTION_LOSING, &QUESTION_BOARD};
    size_t chosen = 0;
    if (!yaml_choice(question->node, names, COUNT_OF(names), &chosen, error))
        return false;
    question->kind = kinds[chosen];
    if (question->kind == &QUESTION_BOARD)
        question->node = yaml_need(question->stage->step->yaml, "such-that", error);
    return question->node != NULL;
}

static bool find_asking_key(Question *question, Error *error) {
    static const char *const keys[] = {"find", "such-that", "equals", "means", "of", "options"};
    const YamlNode *step = question->stage->step->yaml;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const YamlNode *node = yaml_get(step, keys[i]);
        if (node && !question->node) {
            question->node = node;
        } else if (node &&
                   !(yaml_is_phrase(question->node, "board") && same_text(keys[i], "such-that"))) {
            return yaml_fail_key(node, error, "An `ask` step takes `%s` or `%s`, but not both.",
                                 question->node->key, keys[i]);
        }
    }
    if (!question->node) {
        yaml_fail(step, error, "This `ask` step does not say what answer is right.");
        error_fix(error, "Add one of `equals`, `means`, `such-that`, `find` and `of`; or for an "
                         "answer that is not judged, use `reflect`.");
    }
    return question->node != NULL;
}

static bool choose_kind(Question *question, Error *error) {
    const char *key = question->node->key;
    const char *text = "";
    if (same_text(key, "options")) {
        question->kind = &QUESTION_OPTION;
        return true;
    }
    if (same_text(key, "find") && !kind_for_find(question, error))
        return false;
    if (!yaml_text(question->node, &text, error))
        return false;
    if (same_text(key, "of"))
        question->kind = kind_for_of(question->stage, question->node);
    else if (same_text(key, "equals"))
        question->kind = &QUESTION_EQUALS;
    else if (same_text(key, "means"))
        question->kind = &QUESTION_MEANS;
    else if (same_text(key, "such-that"))
        question->kind = &QUESTION_SUCH_THAT;
    const YamlNode *settles = yaml_get(question->stage->step->yaml, "settles");
    if (settles && question->kind != &QUESTION_INVARIANT)
        return yaml_fail_key(settles, error, "`settles` goes only with `find: invariant`.");
    bool needs_game =
        same_text(key, "find") || (same_text(key, "of") && question->kind != &QUESTION_VALUE);
    return !needs_game || question->stage->game || question->stage->vast_game ||
           yaml_fail(question->node, error, "This question needs a game.");
}

static Question *read_question(Arena *arena, const Stage *stage, Error *error) {
    Question *question = ARENA_NEW(arena, Question);
    *question = (Question){.stage = stage, .given = expr_leaf(arena, EXPR_TRUE), .player = NOBODY};
    Scope scope = question_open_scope(arena, question);
    bool read = find_asking_key(question, error) && choose_kind(question, error) &&
                yaml_expr(arena, yaml_get(stage->step->yaml, "given"), &scope, WANT_CLAIM,
                          &question->given, error) &&
                (!question->kind->read || question->kind->read(arena, question, error));
    return read ? question : NULL;
}

bool question_is_readable(Arena *arena, const Stage *stage, Error *error) {
    return read_question(arena, stage, error) != NULL;
}

bool question_given_is_possible(Arena *arena, const Stage *stage, Error *error) {
    const Question *question = read_question(arena, stage, error);
    return question &&
           (algebra_follows(arena, question->given, NULL, expr_leaf(arena, EXPR_FALSE)).verdict !=
                VERDICT_PROVED ||
            yaml_fail(yaml_get(stage->step->yaml, "given"), error,
                      "This is never true, so the question is about nothing."));
}

static const char *mistaken_answer(Arena *arena, const Question *question, size_t index) {
    const Stage *stage = question->stage;
    return stage_fill(arena, stage, stage->step->mistakes.items[index].answer->text);
}

const Question *question_open(Arena *arena, const Stage *stage, Error *error) {
    Error fault = {0};
    Question *question = read_question(arena, stage, &fault);
    if (!question || !question->kind->compute(arena, question, &fault)) {
        if (error)
            *error = fault;
        return NULL;
    }
    for (size_t i = 0; i < stage->step->mistakes.count; i++) {
        const char *answer = mistaken_answer(arena, question, i);
        LIST_PUSH(arena, &question->mistakes, question->kind->judge(arena, question, answer));
    }
    return question;
}

const Truth *question_truth(const Question *question) {
    return &question->truth;
}

const char *question_format(const Question *question) {
    return question->format;
}

bool question_is_about_moves(const Question *question) {
    return question->kind == &QUESTION_LEGAL_MOVES || question->kind == &QUESTION_WINNING_MOVES;
}

AnswerForm question_answer_form(const Question *question) {
    const QuestionKind *kind = question->kind;
    if (kind == &QUESTION_OPTION)
        return ANSWER_OPTION;
    if (kind == &QUESTION_WINNER || kind == &QUESTION_GOAL)
        return ANSWER_OUTCOME;
    bool is_formula = kind == &QUESTION_EQUALS || kind == &QUESTION_MEANS ||
                      kind == &QUESTION_INVARIANT || kind == &QUESTION_DECREASING ||
                      kind == &QUESTION_LOSING;
    return is_formula ? ANSWER_FORMULA : ANSWER_VALUES;
}

static bool is_the_mistake(Arena *arena, const Question *question, size_t index,
                           const Ruling *ruling, const char *typed) {
    const Ruling *known = &question->mistakes.items[index];
    if (known->ruled == RULED_WRONG && ruling->ruled == RULED_WRONG) {
        return same_text(known->meaning, ruling->meaning) ||
               (known->expr && ruling->expr &&
                algebra_same(arena, question->given, known->expr, ruling->expr));
    }
    // An author may foresee words that the question cannot read.
    return same_text(
        pupil_squeeze(arena, pupil_core(arena, typed)),
        pupil_squeeze(arena, pupil_core(arena, mistaken_answer(arena, question, index))));
}

Ruling question_judge(Arena *arena, const Question *question, const char *typed) {
    if (is_blank(typed))
        return ruled_no_attempt(arena, "%s", question->format);
    Ruling ruling = question->kind->judge(arena, question, typed);
    for (size_t i = 0; ruling.ruled != RULED_RIGHT && i < question->mistakes.count; i++) {
        if (is_the_mistake(arena, question, i, &ruling, typed)) {
            const Ruling *known = &question->mistakes.items[i];
            ruling.mistake = &question->stage->step->mistakes.items[i];
            ruling.reply = stage_fill(arena, question->stage, ruling.mistake->say);
            ruling.error = NULL;
            ruling.meaning = known->meaning ? known->meaning : ruling.meaning;
            break;
        }
    }
    return ruling;
}

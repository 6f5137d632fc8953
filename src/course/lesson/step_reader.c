#include "course/lesson/step_reader.h"

#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/lesson/key.h"
#include "course/lesson/own_questions.h"
#include "course/lesson/own_words.h"
#include "course/step/stage.h"
#include "logic/prover/define.h"
#include "logic/values/print.h"

static const char SHARED_KEYS[] =
    "id game watch hints mistakes explain notes with vary introduces words define questions";

static bool read_functions(const StepReader *reader, Step *step, Error *error) {
    Scope scope = {.functions = step->game ? step->game->rules->functions : (FunctionList){0}};
    const bool read =
        define_from_yaml(reader->arena, yaml_get(reader->lesson->yaml, "define"), &scope, error) &&
        define_from_yaml(reader->arena, yaml_get(step->yaml, "define"), &scope, error);
    step->functions = scope.functions;
    return read;
}

// A theorem about numbers takes the definitions that it uses with it.
static void define_in_theorem(Arena *arena, Step *step) {
    const Scope scope = {.functions = step->functions};
    FunctionList used = {0};
    Reading reading;
    if (step->functions.count == 0 || step->game || !step->theorem ||
        !parse_expr(arena, step->theorem, &scope, WANT_CLAIM, &reading, NULL))
        return;
    functions_of(arena, reading.expr, &used);
    step->theorem = print_after_definitions(arena, &used, step->theorem);
}

static bool read_kind(Arena *arena, Step *step, Error *error) {
    const YamlNode *node = step->yaml;
    if (node->kind != YAML_MAP || node->items.count == 0) {
        yaml_fail(node, error, "A step begins with its kind, and then its text.");
        error_fix(error, "Write it like this: - say: Some text.");
        return false;
    }
    for (size_t i = 0; i < node->items.count; i++) {
        const StepKind *kind = kind_named(node->items.items[i]->key);
        if (kind && step->kind) {
            yaml_fail_key(node->items.items[i], error, "One step cannot be both `%s` and `%s`.",
                          step->kind->name, kind->name);
            error_fix(error, "Begin each step with a dash: - %s: ...", kind->name);
            return false;
        }
        step->kind = kind ? kind : step->kind;
    }
    if (step->kind)
        return true;
    const YamlNode *first = node->items.items[0];
    StringList names = kind_names(arena);
    const char *near = nearest_word(first->key, names.items, names.count);
    yaml_fail_key(first, error, "`%s` is not a kind of step.", first->key);
    if (near)
        error_fix(error, "Did you mean `%s`?", near);
    else
        error_fix(error, "A step is %s.", text_series(arena, &names, "or"));
    return false;
}

static bool check_keys(const Step *step, Error *error) {
    const StepKind *kind = step->kind;
    Arena *arena = arena_new();
    const char *needed_keys = kind->needed_keys ? kind->needed_keys : "";
    StringList needed = text_words(arena, needed_keys);
    StringList known =
        text_words(arena, arena_format(arena, "%s %s %s %s %s", kind->name, needed_keys,
                                       kind->optional_keys ? kind->optional_keys : "", SHARED_KEYS,
                                       step->host ? "" : "lead-up twin"));
    bool fine = yaml_check_keys(step->yaml, known.items, known.count, error);
    for (size_t i = 0; fine && i < needed.count; i++)
        fine = yaml_need(step->yaml, needed.items[i], error) != NULL;
    arena_free(arena);
    return fine;
}

static bool read_mistakes(Arena *arena, Step *step, Error *error) {
    static const char *const keys[] = {"answer", "say"};
    const YamlNode *list = yaml_get(step->yaml, "mistakes");
    if (!list || !yaml_expect_list(list, error))
        return !list;
    for (size_t i = 0; i < list->items.count; i++) {
        const YamlNode *item = list->items.items[i];
        Mistake mistake = {.answer = yaml_get(item, "answer")};
        const char *answer = NULL;
        if (!yaml_check_keys(item, keys, COUNT_OF(keys), error) ||
            !yaml_need(item, "answer", error) || !yaml_need(item, "say", error) ||
            !yaml_text(mistake.answer, &answer, error) ||
            !yaml_text(yaml_get(item, "say"), &mistake.say, error))
            return false;
        LIST_PUSH(arena, &step->mistakes, mistake);
    }
    return true;
}

static bool read_vary(Arena *arena, Step *step, Error *error) {
    const YamlNode *map = yaml_get(step->yaml, "vary");
    if (!map || !yaml_expect_map(map, error))
        return !map;
    for (size_t i = 0; i < map->items.count; i++) {
        const YamlNode *item = map->items.items[i];
        NamedRange range;
        if (!stage_read_range(item, &range, error))
            return false;
        if (!yaml_get(yaml_get(step->yaml, "with"), item->key)) {
            yaml_fail_key(item, error, "`vary` changes %s, but `with` does not set it.", item->key);
            error_fix(error, "Give its usual value too: with: {%s: %" PRId64 "}", item->key,
                      range.low);
            return false;
        }
        LIST_PUSH(arena, &step->vary, range);
    }
    return true;
}

bool step_read_game(StepReader *reader, const YamlNode *node, LessonGame **game, Error *error) {
    const char *name = "none";
    *game = NULL;
    if (!yaml_text(node, &name, error))
        return false;
    if (same_text(name, "none"))
        return true;
    for (size_t i = 0; i < reader->games.count; i++) {
        if (same_text(reader->games.items[i].name, name)) {
            *game = reader->games.items[i].game;
            return true;
        }
    }
    Error fault = {0};
    const Game *rules = game_open(reader->arena, name, reader->lesson->path, &fault);
    if (!rules) {
        *error = fault;
        if (fault.line == 0)
            error_place(error, &node->place);
        return false;
    }
    *game = lesson_game_new(reader->arena, rules);
    LIST_PUSH(reader->arena, &reader->games, ((NamedGame){name, *game}));
    return true;
}

static bool choose_game(StepReader *reader, Step *step, Error *error) {
    const YamlNode *named = yaml_get(step->yaml, "game");
    step->game = reader->lesson->game;
    for (size_t i = 0; named && named->text && i < reader->inventors.count; i++) {
        const Step *inventor = reader->inventors.items[i];
        if (same_text(inventor->key.id, step_id_word(reader->arena, named->text))) {
            step->inventor = inventor;
            step->game = inventor->invented;
        }
    }
    if (named && !step->inventor && !step_read_game(reader, named, &step->game, error))
        return false;
    if (!step->game && step->kind->needs_game) {
        yaml_fail(step->yaml, error, "A `%s` step needs a game.", step->kind->name);
        error_fix(error, "Add `game: ID` to the lesson or to this step.");
        return false;
    }
    step->watch = yaml_get(step->yaml, "watch");
    if (!step->watch && step->game == reader->lesson->game)
        step->watch = yaml_get(reader->lesson->yaml, "watch");
    return true;
}

Step *step_read(StepReader *reader, const YamlNode *node, const Step *host, Error *error) {
    Arena *arena = reader->arena;
    Step *step = ARENA_NEW(arena, Step);
    const char *id = NULL;
    step->yaml = node;
    step->host = host;
    step->keeps_secret = reader->lesson->level > 0;
    step->index = lesson_index_count(reader->lesson);
    step->previous = step->index > 0 ? lesson_step_at(reader->lesson, step->index - 1) : NULL;
    if (host && node == yaml_get(host->yaml, "twin"))
        step->previous = host;
    else if (host && host->lead_up.count == 0)
        step->previous = host->previous;
    step->against = AGAINST_SLY;
    if (!read_kind(arena, step, error) || !check_keys(step, error) ||
        !step_read_text(step, step->kind->name, &step->text, error) ||
        !step_read_text(step, "id", &id, error) ||
        !step_read_text(step, "explain", &step->explain, error) ||
        !step_read_text(step, "notes", &step->notes, error) ||
        !step_read_texts(arena, step, "hints", &step->hints, error) ||
        !step_read_texts(arena, step, "introduces", &step->introduces, error) ||
        !read_mistakes(arena, step, error) || !read_vary(arena, step, error))
        return NULL;
    if (is_blank(step->text) && (!step->kind->body || step_needs_input(step))) {
        yaml_fail_key(yaml_get(node, step->kind->name), error, "This step has no text.");
        return NULL;
    }
    step->key = key_of_step(arena, step, id);
    if (!choose_game(reader, step, error) || !read_functions(reader, step, error) ||
        (step->kind->read && !step->kind->read(arena, step, error)) ||
        !own_questions_read(arena, node, &(OwnQuestions){0}, error) ||
        !own_words_read_paraphrases(arena, step, error) ||
        !own_words_read(arena, yaml_get(node, "words"), &step->words, error) ||
        !own_words_read(arena, yaml_get(host ? host->yaml : NULL, "words"), &step->words, error) ||
        !own_words_read(arena, yaml_get(reader->lesson->yaml, "words"), &step->words, error))
        return NULL;
    define_in_theorem(arena, step);
    if (host && (step->invented || step->inventor || step->reveal_later)) {
        yaml_fail(
            node, error,
            "A lead-up or a twin cannot invent a game, use an invented one, or reveal later.");
        return NULL;
    }
    if (step->invented)
        LIST_PUSH(arena, &reader->inventors, step);
    return step;
}

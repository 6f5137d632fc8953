#include "course/lesson/step_reader.h"

#include <string.h>

#include "base/text.h"
#include "course/lesson/key.h"
#include "course/step/stage.h"
#include "game/rules/change.h"
#include "logic/prover/prover.h"

static const char SHARED_KEYS[] = "id game watch hints mistakes explain notes with vary";

typedef struct {
    const char *needed;
    const char *optional;
    bool needs_game;
} StepForm;

static const StepForm FORMS[STEP_KINDS] = {
    [STEP_SAY] = {"", "", false},
    [STEP_DEMO] = {"", "moves", true},
    [STEP_PLAY] = {"", "as against until", true},
    [STEP_PREDICT] = {"of", "moves reveal", false},
    [STEP_ASK] = {"", "given moves model equals means such-that find of", false},
    [STEP_CHOOSE] = {"options answer", "moves", false},
    [STEP_REFLECT] = {"", "", false},
    [STEP_TREE] = {"", "", true},
    [STEP_TABLE] = {"with", "", true},
    [STEP_WALK] = {"theorem model", "allow", false},
    [STEP_PROVE] = {"theorem model", "provided allow", false},
    [STEP_RECHECK] = {"", "proof", true},
    [STEP_INVENT] = {"model", "", true},
};

static bool read_kind(const YamlNode *node, StepKind *kind, Error *error) {
    if (node->kind != YAML_MAP || node->items.count == 0) {
        yaml_fail(node, error, "A step begins with its kind, and then its text.");
        error_fix(error, "Write it like this: - say: Some text.");
        return false;
    }
    for (size_t at = 0; at < node->items.count; at++) {
        for (size_t i = 0; i < STEP_KINDS; i++) {
            if (same_text(node->items.items[at]->key, STEP_NAMES[i])) {
                *kind = (StepKind)i;
                return true;
            }
        }
    }
    const YamlNode *first = node->items.items[0];
    const char *near = nearest_word(first->key, STEP_NAMES, STEP_KINDS);
    yaml_fail_key(first, error, "`%s` is not a kind of step.", first->key);
    if (near) {
        error_fix(error, "Did you mean `%s`?", near);
    } else {
        error_fix(error, "A step is say, demo, play, predict, ask, choose, reflect, tree, table, "
                         "walk, prove, recheck or invent.");
    }
    return false;
}

static bool check_keys(Arena *arena, const Step *step, Error *error) {
    const StepForm *form = &FORMS[step->kind];
    StringList known = text_words(arena, arena_format(arena, "%s %s %s %s", STEP_NAMES[step->kind],
                                                      form->needed, form->optional, SHARED_KEYS));
    for (size_t i = 0; i < STEP_KINDS; i++) {
        const YamlNode *second = yaml_get(step->yaml, STEP_NAMES[i]);
        if (second && i != step->kind) {
            yaml_fail_key(second, error, "One step cannot be both `%s` and `%s`.",
                          STEP_NAMES[step->kind], STEP_NAMES[i]);
            error_fix(error, "Begin each step with a dash: - %s: ...", STEP_NAMES[i]);
            return false;
        }
    }
    if (!yaml_check_keys(step->yaml, known.items, known.count, error))
        return false;
    StringList needed = text_words(arena, form->needed);
    for (size_t i = 0; i < needed.count; i++)
        if (!yaml_need(step->yaml, needed.items[i], error))
            return false;
    return true;
}

static bool read_text(const Step *step, const char *key, const char **text, Error *error) {
    return yaml_text(yaml_get(step->yaml, key), text, error);
}

static bool read_texts(Arena *arena, const YamlNode *node, StringList *texts, Error *error) {
    YamlNodes nodes = {0};
    if (!yaml_texts(arena, node, &nodes, error))
        return false;
    for (size_t i = 0; i < nodes.count; i++)
        LIST_PUSH(arena, texts, text_trim(arena, nodes.items[i]->text));
    return true;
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
        if (same_text(inventor->key.id, key_id(reader->arena, named->text))) {
            step->inventor = inventor;
            step->game = inventor->invented;
        }
    }
    if (named && !step->inventor && !step_read_game(reader, named, &step->game, error))
        return false;
    if (!step->game && FORMS[step->kind].needs_game) {
        yaml_fail(step->yaml, error, "A `%s` step needs a game.", STEP_NAMES[step->kind]);
        error_fix(error, "Add `game: ID` to the lesson or to this step.");
        return false;
    }
    step->watch = yaml_get(step->yaml, "watch");
    if (!step->watch && step->game == reader->lesson->game)
        step->watch = yaml_get(reader->lesson->yaml, "watch");
    return true;
}

static bool read_choices(Step *step, Error *error) {
    static const char *const untils[] = {"end", "win"};
    static const char *const reveals[] = {"now", "later"};
    size_t against = AGAINST_SLY;
    size_t until = 0;
    size_t reveal = 0;
    const YamlNode *node = step->yaml;
    bool read = yaml_choice(yaml_get(node, "against"), AGAINST_NAMES, COUNT_OF(AGAINST_NAMES),
                            &against, error) &&
                yaml_choice(yaml_get(node, "until"), untils, COUNT_OF(untils), &until, error) &&
                yaml_choice(yaml_get(node, "reveal"), reveals, COUNT_OF(reveals), &reveal, error);
    step->against = (Against)against;
    step->until_win = until == 1;
    step->reveal_later = reveal == 1;
    return read;
}

static bool read_options(Arena *arena, Step *step, Error *error) {
    enum { LETTERS = 26 };
    const YamlNode *list = yaml_get(step->yaml, "options");
    const char *answer = "";
    if (!read_texts(arena, list, &step->options, error) ||
        !read_text(step, "answer", &answer, error))
        return false;
    if (step->options.count < 2 || step->options.count > LETTERS)
        return yaml_fail(list, error, "`options` is a list of 2 to %d texts.", LETTERS);
    answer = text_trim(arena, answer);
    step->answer = step->options.count;
    for (size_t i = 0; i < step->options.count; i++) {
        StringList above = {step->options.items, i, i};
        if (strings_contain(&above, step->options.items[i]))
            return yaml_fail(list, error, "`%s` is an option twice.", step->options.items[i]);
        if (same_text(step->options.items[i], answer))
            step->answer = i;
    }
    if (step->answer == step->options.count) {
        const char *near = nearest_word(answer, step->options.items, step->options.count);
        yaml_fail(yaml_get(step->yaml, "answer"), error, "`%s` is not one of the options.", answer);
        error_fix(error, "Copy the right option's whole text, such as `%s`.",
                  near ? near : step->options.items[0]);
        return false;
    }
    return true;
}

static bool read_allow(Arena *arena, Step *step, Error *error) {
    static const char *const names[] = {"signs", "remainders", "induction"};
    static const Method methods[] = {METHOD_SIGNS, METHOD_REMAINDERS, METHOD_INDUCTION};
    YamlNodes nodes = {0};
    if (!yaml_texts(arena, yaml_get(step->yaml, "allow"), &nodes, error))
        return false;
    for (size_t i = 0; i < nodes.count; i++) {
        YamlNode word = *nodes.items[i];
        char *rest = arena_string(arena, word.text);
        while ((word.text = strtok_r(rest, ", ", &rest))) {
            size_t chosen = 0;
            if (!yaml_choice(&word, names, COUNT_OF(names), &chosen, error))
                return false;
            step->allow |= (unsigned)methods[chosen];
        }
    }
    return true;
}

static bool is_about_a_game(Arena *arena, const char *theorem) {
    StringList words = text_words(arena, theorem);
    return after_words(theorem, "always") || after_words(theorem, "never") ||
           after_words(theorem, "finally") || after_words(theorem, "from any board") ||
           strings_contain(&words, "wins");
}

// The model's `theorem:` line becomes the step's theorem, and an empty line keeps its place.
static bool take_model_theorem(Arena *arena, Step *step, Error *error) {
    StringList lines = text_lines(arena, step->model);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = text_trim(arena, lines.items[i]);
        if (starts_with(line, "theorem:")) {
            step->own_theorem = true;
            step->theorem = text_trim(arena, line + strlen("theorem:"));
            lines.items[i] = "";
            step->model = text_join(arena, &lines, "\n");
            return true;
        }
    }
    return yaml_fail(yaml_get(step->yaml, "model"), error,
                     "With `theorem: ___`, the model begins with a `theorem:` line of its own.");
}

static bool read_proof(Arena *arena, Step *step, Error *error) {
    if (!read_text(step, "theorem", &step->theorem, error) ||
        !read_text(step, "model", &step->model, error) ||
        !read_text(step, "provided", &step->provided, error) || !read_allow(arena, step, error))
        return false;
    step->theorem = text_trim(arena, step->theorem);
    if (step->kind == STEP_PROVE && same_text(step->theorem, "___") &&
        !take_model_theorem(arena, step, error))
        return false;
    if (!is_about_a_game(arena, step->theorem) && !yaml_get(step->yaml, "game"))
        step->game = NULL;
    return true;
}

static bool find_earlier_proof(const StepReader *reader, Step *step, Error *error) {
    const char *id = NULL;
    if (!read_text(step, "proof", &id, error))
        return false;
    const char *wanted = id ? key_id(reader->arena, id) : NULL;
    for (size_t i = reader->lesson->steps.count; i-- > 0;) {
        const Step *above = reader->lesson->steps.items[i];
        if (above->theorem && above->game && (!wanted || same_text(above->key.id, wanted))) {
            step->proof = above;
            return true;
        }
    }
    if (id) {
        return yaml_fail(yaml_get(step->yaml, "proof"), error,
                         "No `prove` or `walk` step about a game, above this one, has the id `%s`.",
                         id);
    }
    return yaml_fail(step->yaml, error, "There is no proof about a game above this step.");
}

static bool read_invention(StepReader *reader, Step *step, Error *error) {
    Arena *arena = reader->arena;
    const YamlNode *model = yaml_get(step->yaml, "model");
    StringList changes = {0};
    if (!read_texts(arena, model, &changes, error))
        return false;
    step->model = text_join(arena, &changes, "\n");
    changes = text_lines(arena, step->model);
    if (changes.count == 0)
        return yaml_fail(model, error, "`model` lists changes, such as [put x + y - 1].");
    const Game *game = step->game->rules;
    for (size_t i = 0; i < changes.count; i++) {
        game = game_change(arena, game, changes.items[i], error);
        if (!game) {
            error_place(error, &model->place);
            return false;
        }
    }
    step->invented = lesson_game_new(arena, game);
    LIST_PUSH(arena, &reader->inventors, step);
    return true;
}

static bool read_own_keys(StepReader *reader, Step *step, Error *error) {
    switch (step->kind) {
    case STEP_CHOOSE: return read_options(reader->arena, step, error);
    case STEP_WALK:
    case STEP_PROVE: return read_proof(reader->arena, step, error);
    case STEP_RECHECK: return find_earlier_proof(reader, step, error);
    case STEP_INVENT: return read_invention(reader, step, error);
    default: return read_choices(step, error) && read_text(step, "model", &step->model, error);
    }
}

Step *step_read(StepReader *reader, const YamlNode *node, Error *error) {
    Arena *arena = reader->arena;
    Step *step = ARENA_NEW(arena, Step);
    const char *id = NULL;
    step->yaml = node;
    step->index = reader->lesson->steps.count;
    if (!read_kind(node, &step->kind, error) || !check_keys(arena, step, error) ||
        !read_text(step, STEP_NAMES[step->kind], &step->text, error) ||
        !read_text(step, "id", &id, error) || !read_text(step, "explain", &step->explain, error) ||
        !read_text(step, "notes", &step->notes, error) ||
        !read_texts(arena, yaml_get(node, "hints"), &step->hints, error) ||
        !read_mistakes(arena, step, error) || !read_vary(arena, step, error))
        return NULL;
    if (is_blank(step->text) && (step->kind == STEP_SAY || step_needs_input(step))) {
        yaml_fail_key(yaml_get(node, STEP_NAMES[step->kind]), error, "This step has no text.");
        return NULL;
    }
    step->key = key_of_step(arena, step, id);
    return choose_game(reader, step, error) && read_own_keys(reader, step, error) ? step : NULL;
}

#include "course/step/stage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/job.h"
#include "base/random.h"
#include "base/text.h"
#include "course/step/kind.h"
#include "game/rules/record.h"

static bool read_bound(const char **at, int64_t *bound) {
    enum { FURTHEST = 1000000000 };
    char *end = NULL;
    errno = 0;
    *bound = strtoll(*at, &end, 10);
    bool read = end != *at && errno == 0 && *bound >= -FURTHEST && *bound <= FURTHEST;
    *at = end + strspn(end, " ");
    return read;
}

bool stage_read_range(const YamlNode *node, NamedRange *range, Error *error) {
    const char *at = "";
    *range = (NamedRange){.name = node->key};
    if (!yaml_text(node, &at, error))
        return false;
    if (read_bound(&at, &range->low) && starts_with(at, "..")) {
        at += strlen("..");
        if (read_bound(&at, &range->high) && !*at && range->low <= range->high)
            return true;
    }
    yaml_fail(node, error, "This is not a range from a smaller number to a larger one.");
    error_fix(error, "Write it like this: %s: 1..12", node->key);
    return false;
}

const char *stage_fill(Arena *arena, const Stage *stage, const char *text) {
    const Binding *values = stage->setup ? stage->setup->params : stage->values;
    if (!text || !values)
        return text;
    Text filled = {.arena = arena};
    while (*text) {
        size_t length = *text == '{' ? strcspn(text + 1, "{}") : 0;
        mpz_srcptr value = length && text[length + 1] == '}'
                               ? binding_find(values, arena_slice(arena, text + 1, length))
                               : NULL;
        if (value) {
            text_add(&filled, arena_decimal(arena, value));
            text += length + 2;
        } else {
            text_add_char(&filled, *text++);
        }
    }
    return text_string(&filled);
}

static const Binding *pick_values(Arena *arena, const Step *step, const StageOptions *options) {
    const Binding *picked = options->values ? options->values : step->preset;
    Random random = {options->seed ^ ((uint64_t)step->key.wording << 32U)};
    for (size_t i = 0; options->varied && i < step->vary.count; i++) {
        const NamedRange *range = &step->vary.items[i];
        int64_t value = random_between(&random, range->low, range->high);
        picked = binding_add(arena, picked, range->name, arena_int(arena, value));
    }
    return picked;
}

static bool read_value(Arena *arena, Stage *stage, const YamlNode *node, const Binding *picked,
                       Error *error) {
    mpz_srcptr value = binding_find(picked, node->key);
    if (stage->step->kind->takes_ranges && node->text && strstr(node->text, "..")) {
        NamedRange range;
        if (!stage_read_range(node, &range, error))
            return false;
        LIST_PUSH(arena, &stage->ranges, range);
        value = arena_int(arena, range.low);
    } else if (!value && !yaml_integer(arena, node, &value, error)) {
        return false;
    }
    stage->values = binding_add(arena, stage->values, node->key, value);
    return true;
}

// `with` as the game reads it: the same places, with the values that were chosen.
static const YamlNode *read_with(Arena *arena, Stage *stage, const YamlNode *with,
                                 const Binding *picked, Error *error) {
    if (!yaml_expect_map(with, error))
        return NULL;
    YamlNode *chosen = arena_copy(arena, with, 1, sizeof *with);
    LIST_CLONE(arena, &chosen->items);
    for (size_t i = 0; i < with->items.count; i++) {
        const YamlNode *node = with->items.items[i];
        if (stage->game && same_text(node->key, "board"))
            continue;
        if (!read_value(arena, stage, node, picked, error))
            return NULL;
        YamlNode *copy = arena_copy(arena, node, 1, sizeof *node);
        copy->text = arena_decimal(arena, stage->values->value);
        chosen->items.items[i] = copy;
    }
    if (stage->step->kind->takes_ranges && (stage->ranges.count < 1 || stage->ranges.count > 2)) {
        yaml_fail(with, error, "A table needs one range or two, such as {N: 1..12}.");
        return NULL;
    }
    return chosen;
}

static bool read_moves(Arena *arena, Stage *stage, Error *error) {
    YamlNodes nodes = {0};
    StringList typed = {0};
    if (!yaml_texts(arena, yaml_get(stage->step->yaml, "moves"), &nodes, error))
        return false;
    for (size_t i = 0; i < nodes.count; i++)
        LIST_PUSH(arena, &typed, stage_fill(arena, stage, nodes.items[i]->text));
    if (!record_read(arena, stage->setup, &typed, &stage->moves, &stage->board, error)) {
        error_place(error, &nodes.items[stage->moves.count]->place);
        return false;
    }
    return true;
}

static bool read_watch(Arena *arena, Stage *stage, Error *error) {
    const YamlNode *node = stage->step->watch;
    if (!node) {
        stage->watch = stage->game->rules->watch;
        return true;
    }
    Scope scope = game_board_scope(arena, stage->game->rules);
    scope.functions = stage->step->functions;
    return same_text(node->text, "none") || yaml_terms(arena, node, &scope, &stage->watch, error);
}

static bool read_colouring(Arena *arena, Stage *stage, Error *error) {
    const YamlNode *node = yaml_get(stage->step->yaml, "colouring");
    const char *text = NULL;
    return !node || (yaml_text(node, &text, error) &&
                     (colouring_read(arena, stage->setup, text, &stage->colouring, error) ||
                      yaml_locate(node, text, error)));
}

static bool read_player(Stage *stage, Error *error) {
    const YamlNode *node = yaml_get(stage->step->yaml, "as");
    const Game *game = stage->game->rules;
    const char *name = "";
    if (!node || !yaml_text(node, &name, error))
        return !node;
    if (game_is_puzzle(game))
        return yaml_fail_key(node, error, "A puzzle has no players, so `as` has no meaning.");
    stage->player = game_player(game, name);
    return stage->player >= 0 ||
           yaml_fail(node, error, "The players are %s and %s.", game->players[0], game->players[1]);
}

// Whether all that can be wrong with the start is its size, and the step can do without it.
static bool can_do_without_board(const Stage *stage) {
    const YamlNode *step = stage->step->yaml;
    const YamlNode *of = yaml_get(step, "of");
    const Game *game = stage->game->rules;
    bool can = yaml_is_phrase(of, "winner") && !yaml_get(step, "moves") &&
               !yaml_get(yaml_get(step, "with"), "board") && game->proof_path &&
               !game_is_puzzle(game);
    for (const Binding *at = stage->values; can && at; at = at->next) {
        const Param *param = game_param(game, at->name);
        can = param && (!param->min || mpz_cmp(at->value, param->min) >= 0) &&
              (!param->max || mpz_cmp(at->value, param->max) <= 0);
    }
    return can;
}

static bool set_board(Arena *arena, Stage *stage, const YamlNode *with, Error *error) {
    const YamlNode *moves = yaml_get(stage->step->yaml, "moves");
    if (!stage->game)
        return !moves || yaml_fail_key(moves, error, "`moves` needs a game.");
    stage->has_board = with || moves;
    stage->setup = setup_from_yaml(arena, stage->game->rules, with, error);
    if (!stage->setup && can_do_without_board(stage)) {
        stage->vast_game = stage->game;
        stage->game = NULL;
        return true;
    }
    return stage->setup && read_moves(arena, stage, error) && read_watch(arena, stage, error) &&
           read_colouring(arena, stage, error) && read_player(stage, error);
}

const Stage *stage_open(Arena *arena, const Step *step, const StageOptions *options, Error *error) {
    static const StageOptions as_written = {0};
    options = options ? options : &as_written;
    Stage *stage = ARENA_NEW(arena, Stage);
    stage->step = step;
    stage->hurried = options->hurried;
    stage->game = options->game ? options->game : step->game;
    const YamlNode *with = yaml_get(step->yaml, "with");
    if (with) {
        with = read_with(arena, stage, with, pick_values(arena, step, options), error);
        if (!with)
            return NULL;
    }
    if (!set_board(arena, stage, with, error))
        return NULL;
    job_spend(stage->setup ? (uint64_t)STEPS_FOR_AN_ENTRY * stage->setup->start.count : 0);
    stage->text = stage_fill(arena, stage, step->text);
    stage->explain = stage_fill(arena, stage, step->explain);
    for (size_t i = 0; i < step->hints.count; i++)
        LIST_PUSH(arena, &stage->hints, stage_fill(arena, stage, step->hints.items[i]));
    return stage;
}

ProofTask stage_proof_task(const Stage *stage) {
    const Step *step = stage->step;
    return (ProofTask){
        .game = stage->game ? stage->game->rules : NULL,
        .start = stage->has_board ? stage->setup : NULL,
        .theorem = step->theorem,
        .model = step->model,
        .provided = step->provided,
        .hints = stage->hints,
        .small_steps = true,
        .allow = step->allow,
    };
}

PlayOptions stage_play_options(const Stage *stage, uint64_t seed) {
    return (PlayOptions){
        .player = stage->player,
        .against = stage->step->against,
        .seed = seed,
        .watch = stage->watch,
        .scenery = {.colouring = stage->colouring},
        .keep_secret = true,
        .oracle = lesson_game_oracle(stage->game),
    };
}

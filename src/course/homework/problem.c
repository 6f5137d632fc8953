#include "course/homework/problem.h"

#include <string.h>

#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/step/question.h"
#include "game/search/sample.h"

enum { SMALLEST_SPREAD = 8, WIDEST_SPREAD = 40, MOST_ENTRIES = 14, LONGEST_ANSWER = 30 };
enum { TRIES_FOR_AN_ANSWER = 6 };

static bool varies(const Step *step) {
    return step->vary.count > 0 && step_is_question(step) && !step->inventor;
}

static bool has_game(const Step *step) {
    return step->game && !step->inventor && step->game->rules->params.count > 0;
}

bool problem_can_come_from(const Lesson *lesson) {
    for (size_t i = 0; i < lesson->steps.count; i++)
        if (varies(lesson->steps.items[i]) || has_game(lesson->steps.items[i]))
            return true;
    return false;
}

static const Step *pick_step(const Lesson *lesson, bool (*fits)(const Step *), Random *random) {
    const Step *picked = NULL;
    for (size_t i = 0, seen = 0; i < lesson->steps.count; i++)
        if (fits(lesson->steps.items[i]) && random_below(random, ++seen) == 0)
            picked = lesson->steps.items[i];
    return picked;
}

// Out of its lesson, a problem has to say what game it is about.
static const char *with_rules(Arena *arena, const LessonGame *game, const char *text) {
    return game ? arena_format(arena, "%s. %s\n%s", game->rules->title,
                               text_trim(arena, game->rules->rules), text)
                : text;
}

static Step *vary_step(Arena *arena, const Step *original, Random *random) {
    Step *step = arena_copy(arena, original, 1, sizeof *original);
    for (size_t i = 0; i < step->vary.count; i++) {
        const NamedRange *range = &step->vary.items[i];
        step->preset =
            binding_add(arena, step->preset, range->name,
                        arena_int(arena, random_between(random, range->low, range->high)));
    }
    step->text = with_rules(arena, step->game, step->text);
    step->explain = NULL; // it leads on to the lesson's next step
    step->reveal_later = false;
    return step;
}

// From just above the least value to somewhat past the usual one.
static const Binding *pick_params(Arena *arena, const Game *game, Random *random) {
    const Binding *params = NULL;
    mpz_t value;
    mpz_init(value);
    for (size_t i = 0; i < game->params.count; i++) {
        const Param *param = &game->params.items[i];
        bool small = mpz_cmpabs_ui(param->usual, WIDEST_SPREAD) < 0;
        uint64_t spread = small ? mpz_get_ui(param->usual) + SMALLEST_SPREAD : WIDEST_SPREAD;
        mpz_set_ui(value, 2 + random_below(random, spread));
        if (param->min)
            mpz_add(value, value, param->min);
        if (param->max && mpz_cmp(value, param->max) > 0)
            mpz_set(value, param->max);
        params = binding_add(arena, params, param->name, arena_integer(arena, value));
    }
    mpz_clear(value);
    return params;
}

typedef struct {
    const StepKind *kind;
    const char *of;
    const char *question;
} Form;

static Form pick_form(Arena *arena, const Game *game, Random *random) {
    bool other = random_below(random, 3) == 0;
    if (game_is_puzzle(game)) {
        return game->goal
                   ? (Form){&STEP_PREDICT, "winner", "Can it be done?"}
                   : (Form){&STEP_ASK, "finals", "What can be left when no move is possible?"};
    }
    const char *first = game->players[0];
    if (other && game->ending == ENDING_CLAIMS)
        return (Form){&STEP_ASK, "finals", "What can be left when the game ends?"};
    if (other) {
        return (Form){&STEP_ASK, "winning moves",
                      arena_format(arena, "%s is to move. Which moves make sure of a win?", first)};
    }
    return (Form){&STEP_PREDICT, "winner", arena_format(arena, "%s is to move. Who wins?", first)};
}

static Step *game_step(Arena *arena, LessonGame *game, Random *random) {
    const Game *rules = game->rules;
    const Binding *params = pick_params(arena, rules, random);
    Form form = pick_form(arena, rules, random);
    Error ignored;
    const Setup *setup = setup_from_values(arena, rules, params, NULL, &ignored);
    if (!setup || (form.kind == &STEP_ASK && setup->start.count > MOST_ENTRIES))
        return NULL;
    Text yaml = {.arena = arena};
    text_format(&yaml, "of: %s\nwith:\n", form.of);
    for (const Binding *at = params; at; at = at->next)
        text_format(&yaml, "  %s: %s\n", at->name, arena_decimal(arena, at->value));
    const char *lasting = sample_lasting_params(arena, setup);
    const char *text = arena_format(arena, "%sThe board starts as %s. %s",
                                    lasting ? arena_format(arena, "Here %s. ", lasting) : "",
                                    board_text(arena, rules, &setup->start), form.question);
    Step *step = ARENA_NEW(arena, Step);
    *step = (Step){.kind = form.kind,
                   .yaml = yaml_read_text(arena, "practice", text_string(&yaml), &ignored),
                   .text = with_rules(arena, game, text),
                   .game = game};
    return step->yaml ? step : NULL;
}

// Whether the answer is quick to compute and to type. `choice` is its place among the possible
// answers, or 0.
static bool is_quick(const Step *step, size_t *choice) {
    Arena *scratch = arena_new();
    Error ignored;
    const Stage *stage = stage_open(scratch, step, &(StageOptions){.hurried = true}, &ignored);
    const Question *question = stage ? question_open(scratch, stage, &ignored) : NULL;
    const Truth *truth = question ? question_truth(question) : &(Truth){0};
    bool quick =
        truth->answer && (step->kind == &STEP_CHOOSE || strlen(truth->answer) <= LONGEST_ANSWER);
    *choice = 0;
    for (size_t i = 0; i < truth->choices.count; i++)
        *choice = same_text(truth->choices.items[i], truth->answer) ? i : *choice;
    arena_free(scratch);
    return quick;
}

Step *problem_draw(Arena *arena, const Lesson *lesson, Random *random) {
    const Step *varying = pick_step(lesson, varies, random);
    const Step *played = pick_step(lesson, has_game, random);
    bool from_game = played && (!varying || random_below(random, 2) == 0);
    // Most random starts of a puzzle are hopeless, so aim at an answer, or "no" would always do.
    size_t wanted = random_below(random, 2);
    Step *drawn = NULL;
    for (size_t tries = 0; tries < TRIES_FOR_AN_ANSWER && (from_game || varying); tries++) {
        Step *step =
            from_game ? game_step(arena, played->game, random) : vary_step(arena, varying, random);
        size_t choice = 0;
        if (!step || !is_quick(step, &choice))
            break;
        drawn = step;
        if (step->kind != &STEP_PREDICT || choice == wanted)
            break;
    }
    return drawn;
}

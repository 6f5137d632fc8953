#include "course/step/step.h"

#include "proof/proven.h"

const char *const STEP_NAMES[STEP_KINDS] = {
    "say",  "demo",  "play", "predict", "ask",     "choose", "reflect",
    "tree", "table", "walk", "prove",   "recheck", "invent",
};

LessonGame *lesson_game_new(Arena *arena, const Game *rules) {
    LessonGame *game = ARENA_NEW(arena, LessonGame);
    *game = (LessonGame){.rules = rules, .arena = arena};
    return game;
}

static const Oracle *get_oracle(void *context) {
    LessonGame *game = context;
    if (!game->proof_checked) {
        game->proof_checked = true;
        game->oracle = proof_oracle_for_game(game->arena, game->rules, NULL);
    }
    return game->oracle;
}

OracleSource lesson_game_oracle(LessonGame *game) {
    return (OracleSource){get_oracle, game};
}

bool step_is_question(const Step *step) {
    return step->kind == STEP_PREDICT || step->kind == STEP_ASK || step->kind == STEP_CHOOSE;
}

bool step_needs_input(const Step *step) {
    return step_is_question(step) || step->kind == STEP_PLAY || step->kind == STEP_REFLECT ||
           step->kind == STEP_PROVE || step->kind == STEP_INVENT;
}

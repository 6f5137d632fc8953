#include "course/kinds/kinds.h"

#include "base/text.h"

const StepKind STEP_SAY = {.name = "say"};

static const StepKind *const KINDS[] = {
    &STEP_SAY,  &STEP_DEMO,  &STEP_PLAY, &STEP_PREDICT, &STEP_ASK,     &STEP_CHOOSE, &STEP_REFLECT,
    &STEP_TREE, &STEP_TABLE, &STEP_WALK, &STEP_PROVE,   &STEP_RECHECK, &STEP_INVENT, &STEP_COLOUR,
};

const StepKind *kind_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (same_text(name, KINDS[i]->name))
            return KINDS[i];
    return NULL;
}

StringList kind_names(Arena *arena) {
    StringList names = {0};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        LIST_PUSH(arena, &names, KINDS[i]->name);
    return names;
}

// A `walk` step: a model proof, told a line at a time.
#include <string.h>

#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/step/show.h"
#include "logic/prover/prover.h"
#include "proof/theorem.h"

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

// The model's `theorem:` line becomes the step's theorem, and an empty line keeps its place.
static bool take_model_theorem(Arena *arena, Step *step, Error *error) {
    StringList lines = text_lines(arena, step->model);
    for (size_t i = 0; i < lines.count; i++) {
        const char *theorem = theorem_in_line(arena, lines.items[i]);
        if (theorem) {
            step->own_theorem = true;
            step->theorem = theorem;
            lines.items[i] = "";
            step->model = text_join(arena, &lines, "\n");
            return true;
        }
    }
    return yaml_fail(yaml_get(step->yaml, "model"), error,
                     "With `theorem: ___`, the model begins with a `theorem:` line of its own.");
}

bool walk_read(Arena *arena, Step *step, Error *error) {
    if (!step_read_text(step, "theorem", &step->theorem, error) ||
        !step_read_text(step, "model", &step->model, error) ||
        !step_read_text(step, "provided", &step->provided, error) ||
        !read_allow(arena, step, error))
        return false;
    step->theorem = text_trim(arena, step->theorem);
    if (step_needs_input(step) && same_text(step->theorem, "___") &&
        !take_model_theorem(arena, step, error))
        return false;
    if (!theorem_speaks_of_a_game(step->theorem) && !yaml_get(step->yaml, "game"))
        step->game = NULL;
    return true;
}

static bool show_walk(const Activity *activity, View *view) {
    ModelWalk walk = {0};
    if (!show_walk_model(activity->stage, &walk, view))
        return false;
    for (size_t i = 0; i < walk.lines.count; i++) {
        const WalkLine *line = &walk.lines.items[i];
        view_lines(view, TONE_TITLE, "%s", line->text);
        if (line->gloss)
            view_say(view, TONE_PLAIN, "    %s", line->gloss);
        if (line->tried)
            view_say(view, TONE_QUIET, "    %s", line->tried);
        if ((line->gloss || line->tried) && i + 1 < walk.lines.count)
            view_pause(view);
    }
    return true;
}

const StepKind STEP_WALK = {
    .name = "walk",
    .needed_keys = "theorem model",
    .optional_keys = "allow",
    .read = walk_read,
    .is_proof = true,
    .body = show_walk,
    .pose = activity_show_nothing,
    .unsolved = activity_show_nothing,
    .instruction = "Note the steps of the proof as it is shown.",
};

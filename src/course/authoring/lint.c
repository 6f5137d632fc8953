#include "course/authoring/lint.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "course/authoring/model.h"
#include "course/kinds/activity.h"
#include "course/step/sample.h"
#include "game/search/solve.h"
#include "language/yaml/doubt.h"
#include "logic/values/print.h"
#include "proof/proven.h"

enum { SEARCHED_STARTS = 6, VARIED_TRIES = 6 };

static void add_finding(Arena *arena, Findings *findings, const Error *error) {
    for (size_t i = 0; i < findings->count; i++) {
        const Error *known = &findings->items[i];
        if (known->line == error->line && known->column == error->column &&
            same_text(known->file, error->file) && same_text(known->cause, error->cause))
            return;
    }
    LIST_PUSH(arena, findings, *error);
}

static void lint_game_proof(Arena *arena, const Game *game, Findings *findings) {
    ProofOutcome outcome = {0};
    proof_oracle_for_game(arena, game, &outcome);
    if (!game->proof_path || outcome.verdict == PROOF_PROVED)
        return;
    Error error;
    const ProofProblem *problem = outcome.problems.count > 0 ? &outcome.problems.items[0] : NULL;
    if (problem && problem->line > 0) {
        yaml_fail(yaml_get(game->yaml, "proof"), &error, "This proof fails at its line %zu. %s",
                  problem->line, problem->message);
    } else {
        yaml_fail(yaml_get(game->yaml, "proof"), &error, "This proof is not accepted. %s",
                  problem ? problem->message : "It is not finished.");
    }
    error_fix(&error, "`oddly check %s` tells more.", game->proof_path);
    add_finding(arena, findings, &error);
}

// Searches a few small starts and the usual one, for a rule that has no meaning.
static void lint_game(Arena *arena, const Game *game, Findings *findings) {
    Error error;
    const Setup *usual = setup_from_words(arena, game, NULL, NULL, &error);
    SampleStarts starts = {0};
    if (usual) {
        starts = sample_starts(arena, usual, expr_leaf(arena, EXPR_TRUE), SEARCHED_STARTS);
        if (starts.count == 0 || starts.items[starts.count - 1] != usual)
            LIST_PUSH(arena, &starts, usual);
    }
    SearchStatus status = usual ? SEARCH_DONE : SEARCH_FAULT;
    for (size_t i = 0; status != SEARCH_FAULT && i < starts.count; i++) {
        // Once a small start is too large to search, so are the rest.
        if (status == SEARCH_DONE || starts.items[i] == usual) {
            Arena *scratch = arena_new();
            Solution solution;
            status = search_solve(scratch, starts.items[i], budget_quick(), &solution, &error);
            arena_free(scratch);
        }
    }
    if (status == SEARCH_FAULT) {
        if (error.line == 0)
            error_place(&error, &game->yaml->place);
        add_finding(arena, findings, &error);
    }
    lint_game_proof(arena, game, findings);
}

static void lint_mistakes(Arena *arena, const Stage *stage, const Question *question,
                          Findings *findings) {
    for (size_t i = 0; i < stage->step->mistakes.count; i++) {
        const YamlNode *node = stage->step->mistakes.items[i].answer;
        const char *answer = stage_fill(arena, stage, node->text);
        if (question_judge(arena, question, answer).ruled == RULED_RIGHT) {
            Error error;
            yaml_fail(node, &error, "`%s` is listed as a mistake, but it is a right answer%s%s.",
                      node->text, stage->step->vary.count > 0 ? " when " : "",
                      stage->step->vary.count > 0 ? print_bindings(arena, stage->values) : "");
            add_finding(arena, findings, &error);
        }
    }
}

// From a `given` that nothing meets, every answer would follow.
static void lint_given(Arena *arena, const Step *step, Findings *findings) {
    const Stage *stage =
        yaml_get(step->yaml, "given") ? stage_open(arena, step, NULL, &(Error){0}) : NULL;
    Error error;
    if (stage && !question_given_is_possible(arena, stage, &error))
        add_finding(arena, findings, &error);
}

// False if anything was found.
static bool lint_stage(Arena *arena, const Step *step, const StageOptions *options,
                       Findings *findings) {
    size_t before = findings->count;
    Arena *scratch = arena_new();
    Findings found = {0};
    Error error;
    const Stage *stage = stage_open(scratch, step, options, &error);
    Activity *activity = stage ? activity_open(stage) : NULL;
    if (!activity || activity->fault) {
        error = activity ? *activity->fault : error;
        if (options)
            error_fix(&error, "This happens with one of the values in `vary`.");
        LIST_PUSH(scratch, &found, error);
    } else if (activity->question) {
        lint_mistakes(scratch, stage, activity->question, &found);
    } else {
        View view = {.arena = scratch};
        activity_show_body(activity, &view);
        for (size_t i = 0; i < view.blocks.count; i++)
            if (view.blocks.items[i].kind == BLOCK_ERROR)
                LIST_PUSH(scratch, &found, *view.blocks.items[i].error);
    }
    for (size_t i = 0; i < found.count; i++)
        add_finding(arena, findings, &found.items[i]);
    activity_free(activity);
    arena_free(scratch);
    return findings->count == before;
}

static void lint_step(Arena *arena, const Step *step, Findings *findings) {
    // The run on model answers opens every question as written, so that is needed here only for
    // its mistakes.
    bool clean = (step_is_question(step) && step->mistakes.count == 0) ||
                 lint_stage(arena, step, NULL, findings);
    lint_given(arena, step, findings);
    const Binding *ends[2] = {NULL, NULL};
    for (size_t i = 0; i < step->vary.count; i++) {
        const NamedRange *range = &step->vary.items[i];
        ends[0] = binding_add(arena, ends[0], range->name, arena_int(arena, range->low));
        ends[1] = binding_add(arena, ends[1], range->name, arena_int(arena, range->high));
    }
    for (size_t i = 0; clean && step->vary.count > 0 && i < VARIED_TRIES; i++) {
        StageOptions options = {.varied = i >= COUNT_OF(ends), .seed = i};
        options.values = options.varied ? NULL : ends[i];
        clean = lint_stage(arena, step, &options, findings);
    }
}

static void lint_lesson(Arena *arena, const Lesson *lesson, Findings *findings) {
    Findings unfinished = {0};
    for (size_t i = 0; i < lesson->steps.count; i++)
        lint_step(arena, lesson->steps.items[i], findings);
    model_lines(arena, lesson, 1, &unfinished);
    for (size_t i = 0; i < unfinished.count; i++)
        add_finding(arena, findings, &unfinished.items[i]);
}

static int by_place(const void *left, const void *right) {
    const Error *a = left;
    const Error *b = right;
    int files = strcmp(a->file, b->file);
    if (files == 0 && a->line == b->line && a->column != b->column)
        return a->column < b->column ? -1 : 1;
    if (files != 0 || a->line == b->line)
        return files != 0 ? files : strcmp(a->cause, b->cause);
    return a->line < b->line ? -1 : 1;
}

bool lint_file(Arena *arena, const char *path, Findings *findings, Error *error) {
    const YamlNode *root = yaml_read_file(arena, path, error);
    if (!root)
        return false;
    const YamlDoubts doubts = yaml_doubts(arena, root);
    LIST_APPEND(arena, findings, &doubts);
    if (yaml_get(root, "lesson") || yaml_get(root, "steps")) {
        const Lesson *lesson = lesson_from_yaml(arena, path, root, findings);
        if (lesson)
            lint_lesson(arena, lesson, findings);
    } else {
        Error fault;
        const Game *game = game_from_yaml(arena, path, root, &fault);
        if (game)
            lint_game(arena, game, findings);
        else
            add_finding(arena, findings, &fault);
    }
    if (findings->count > 0)
        qsort(findings->items, findings->count, sizeof *findings->items, by_place);
    return true;
}

#include "course/authoring/lint.h"

#include <stdlib.h>
#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "course/authoring/model.h"
#include "course/glossary/glossary.h"
#include "course/kinds/activity.h"
#include "game/search/sample.h"
#include "game/search/solve.h"
#include "language/yaml/doubt.h"
#include "logic/values/print.h"
#include "proof/proven.h"

enum { SEARCHED_STARTS = 6, VARIED_TRIES = 6, JOBS_IN_A_LINT = 2 };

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
    LIST_PUSH(arena, findings, error);
}

// Searches a few small starts and the usual one, for a rule that has no meaning.
static void lint_game(Arena *arena, const Game *game, Findings *findings) {
    Error error;
    const Setup *usual = setup_from_words(arena, game, NULL, NULL, &error);
    Setups starts = {0};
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
        LIST_PUSH(arena, findings, error);
    }
    lint_game_proof(arena, game, findings);
}

static void lint_mistakes(Arena *arena, const Stage *stage, const Question *question,
                          Findings *findings) {
    for (size_t i = 0; i < stage->step->mistakes.count; i++) {
        const YamlNode *node = stage->step->mistakes.items[i].answer;
        if (question_mistake_is_right(question, i)) {
            Error error;
            if (stage->step->vary.count > 0)
                yaml_fail(node, &error,
                          "`%s` is listed as a mistake, but it is a right answer when %s.",
                          node->text, print_bindings(arena, stage->values));
            else
                yaml_fail(node, &error, "`%s` is listed as a mistake, but it is a right answer.",
                          node->text);
            LIST_PUSH(arena, findings, error);
        }
    }
}

// From a `given` that nothing meets, or to a `means` that always holds, every answer would follow.
static void lint_point(Arena *arena, const Step *step, Findings *findings) {
    if (!yaml_get(step->yaml, "given") && !yaml_get(step->yaml, "means"))
        return;
    Arena *scratch = arena_new();
    Error error;
    const Stage *stage = stage_open(scratch, step, NULL, &error);
    const Question *question =
        stage && yaml_get(step->yaml, "means") ? question_open(scratch, stage, NULL) : NULL;
    if (stage && (!question_given_is_possible(scratch, stage, &error) ||
                  (question && !question_can_be_false(scratch, question, &error))))
        LIST_PUSH(arena, findings, error);
    arena_free(scratch);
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
        LIST_PUSH(arena, findings, found.items[i]);
    activity_free(activity);
    arena_free(scratch);
    return findings->count == before;
}

static void lint_step(Arena *arena, const Step *step, Findings *findings) {
    // The run on model answers opens every question as written, so that is needed here only for
    // its mistakes.
    bool clean = (step_is_question(step) && step->mistakes.count == 0) ||
                 lint_stage(arena, step, NULL, findings);
    lint_point(arena, step, findings);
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

// Work that is cut short finds faults that are not there. This drops what has been found since the
// first `sound` findings if so, and says whether to go on.
static bool keep_if_whole(Findings *findings, size_t sound) {
    bool whole = job_status(NULL) == JOB_DONE;
    findings->count = whole ? findings->count : sound;
    return whole && findings->count < LIMIT_LINT_FINDINGS;
}

static void lint_lesson(Arena *arena, const Lesson *lesson, Findings *findings) {
    Arena *scratch = arena_new();
    Work *work = work_new(shelf_new(scratch, lesson), 1);
    bool goes_on = true;
    for (size_t i = 0; goes_on && i < lesson_index_count(lesson); i++) {
        const Step *step = lesson_step_at(lesson, i);
        size_t sound = findings->count;
        lint_step(arena, step, findings);
        Arena *typing = arena_new();
        Findings unfinished = {0};
        model_step(typing, work, step, &unfinished);
        if (unfinished.count == 0 && step->kind->is_proof && step_needs_input(step))
            model_try_mistakes(typing, work_visit(work, step)->stage, &unfinished);
        LIST_APPEND(arena, findings, &unfinished);
        arena_free(typing);
        if (!step->invented)
            work_forget(work, step);
        goes_on = keep_if_whole(findings, sound);
    }
    work_free(work);
    arena_free(scratch);
}

static int by_place(const void *left, const void *right) {
    const Error *a = left;
    const Error *b = right;
    int files = strcmp(a->file, b->file);
    if (files != 0)
        return files;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    if (a->column != b->column)
        return a->column < b->column ? -1 : 1;
    return strcmp(a->cause, b->cause);
}

static void sort_out(Findings *findings) {
    if (findings->count == 0)
        return;
    qsort(findings->items, findings->count, sizeof *findings->items, by_place);
    size_t kept = 1;
    for (size_t i = 1; i < findings->count; i++)
        if (by_place(&findings->items[kept - 1], &findings->items[i]) != 0)
            findings->items[kept++] = findings->items[i];
    findings->count = kept;
}

static void lint_yaml(Arena *arena, const char *path, const YamlNode *root, Findings *findings) {
    const YamlDoubts doubts = yaml_doubts(arena, root);
    LIST_APPEND(arena, findings, &doubts);
    if (yaml_get(root, "lesson") || yaml_get(root, "steps")) {
        const Lesson *lesson = lesson_from_yaml(arena, path, root, findings);
        if (keep_if_whole(findings, doubts.count) && lesson)
            lint_lesson(arena, lesson, findings);
        return;
    }
    Error fault;
    if (yaml_get(root, "glossary")) {
        if (!glossary_from_yaml(arena, root, &(Glossary){0}, &fault))
            LIST_PUSH(arena, findings, fault);
        return;
    }
    const Game *game = game_from_yaml(arena, path, root, &fault);
    if (game)
        lint_game(arena, game, findings);
    else
        LIST_PUSH(arena, findings, fault);
    keep_if_whole(findings, doubts.count);
}

LintEnd lint_file(Arena *arena, const char *path, Findings *findings, Error *error) {
    const YamlNode *root = yaml_read_file(arena, path, error);
    if (!root)
        return LINT_UNREADABLE;
    Job job;
    job_begin(&job, (uint64_t)JOBS_IN_A_LINT * LIMIT_JOB_STEPS);
    lint_yaml(arena, path, root, findings);
    sort_out(findings);
    JobStatus status = job_end(&job, error);
    if (status == JOB_DONE)
        return LINT_DONE;
    return status == JOB_INTERRUPTED ? LINT_INTERRUPTED : LINT_OVER_BUDGET;
}

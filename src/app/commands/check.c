#include "app/commands.h"
#include "base/text.h"
#include "logic/values/print.h"
#include "proof/proof.h"
#include "tutor/essay/essay.h"
#include "tutor/size/step_size.h"
#include "view/json.h"

static const char *verdict_word(ProofVerdict verdict) {
    switch (verdict) {
    case PROOF_PROVED: return "proved";
    case PROOF_WRONG: return "wrong";
    case PROOF_ADMITTED: return "admitted";
    default: return "unknown";
    }
}

static const char *result_word(LineResult result) {
    switch (result) {
    case LINE_UNREADABLE: return "unreadable";
    case LINE_DOES_NOT_FOLLOW: return "does not follow";
    case LINE_TOO_BIG: return "too big a step";
    default: return "undecided";
    }
}

static StringList found_unasked(Arena *arena, const ProofOutcome *outcome) {
    StringList found = {0};
    for (size_t i = 0; i < outcome->dull_facts.count; i++)
        LIST_PUSH(
            arena, &found,
            arena_format(arena, "invariant: %s", print_expr(arena, outcome->dull_facts.items[i])));
    if (outcome->dull_fall)
        LIST_PUSH(arena, &found,
                  arena_format(arena, "decreasing: %s", print_expr(arena, outcome->dull_fall)));
    return found;
}

static void write_json(const Call *call, Arena *arena, const char *path,
                       const ProofOutcome *outcome) {
    Json json = json_start(arena);
    json_open_object(&json, NULL);
    json_string(&json, "verdict", verdict_word(outcome->verdict));
    json_open_array(&json, "problems");
    for (size_t i = 0; i < outcome->problems.count; i++) {
        const ProofProblem *problem = &outcome->problems.items[i];
        json_open_object(&json, NULL);
        json_count(&json, "line", problem->line);
        json_string(&json, "message", problem->message);
        json_string(&json, "kind", result_word(problem->result));
        json_close_object(&json);
    }
    json_close_array(&json);
    json_string(&json, "file", path);
    json_string(&json, "theorem", outcome->theorem);
    const StringList found = found_unasked(arena, outcome);
    json_strings(&json, "found", &found);
    StringList readings = {0};
    for (size_t i = 0; i < outcome->surprises.count; i++)
        LIST_PUSH(arena, &readings, print_expr(arena, outcome->surprises.items[i].reading));
    if (readings.count > 0)
        json_strings(&json, "read_as", &readings);
    json_close_object(&json);
    call_write(call, json_end_line(&json));
}

static void show_problem(View *view, const char *path, const ProofProblem *problem) {
    view_lines(view, TONE_PLAIN, "%s:%zu: %s", path, problem->line, problem->text);
    view_say(view, problem->result == LINE_DOES_NOT_FOLLOW ? TONE_BAD : TONE_HINT, "%s",
             problem->message);
    view_gap(view);
}

static void show_verdict(View *view, const char *path, const ProofOutcome *outcome) {
    const size_t count = outcome->problems.count;
    if (outcome->verdict == PROOF_PROVED)
        view_say(view, TONE_GOOD, "%s: proved: %s", path, outcome->theorem);
    else if (outcome->verdict == PROOF_ADMITTED)
        view_say(view, TONE_HINT, "%s: admitted: the rest holds, but a part is still `todo`.",
                 path);
    else if (outcome->verdict != PROOF_UNREADABLE)
        view_say(view, outcome->verdict == PROOF_WRONG ? TONE_BAD : TONE_HINT,
                 "%s: %s, with %zu problem%s.", path, verdict_word(outcome->verdict), count,
                 plural(count));
    const StringList found = found_unasked(view->arena, outcome);
    if (found.count > 0 && outcome->verdict == PROOF_PROVED)
        view_say(view, TONE_QUIET, "Found and proved unasked: `%s`.",
                 text_join(view->arena, &found, "`, `"));
    if (outcome->vacuous)
        view_say(view, TONE_HINT, "No start meets its conditions, so this theorem says nothing.");
}

static ExitCode check_file(const Call *call, const char *path) {
    Arena *arena = arena_new();
    const ProofOptions options = {
        .path = path, .step_size = call_flag(call, "small-steps") ? step_missing : NULL};
    const ProofOutcome outcome = essay_check_file(arena, &options, call_flag(call, "mark") != NULL);
    View view = {.arena = arena};
    for (size_t i = 0; i < outcome.surprises.count; i++)
        view_say(&view, TONE_QUIET, "%s:%zu: Read as: %s", path, outcome.surprises.items[i].line,
                 print_expr(arena, outcome.surprises.items[i].reading));
    for (size_t i = 0; i < outcome.problems.count; i++) {
        const ProofProblem *problem = &outcome.problems.items[i];
        if (problem->error)
            call_report(call, problem->error);
        else
            show_problem(&view, path, problem);
    }
    show_verdict(&view, path, &outcome);
    if (call_flag(call, "json"))
        write_json(call, arena, path, &outcome);
    else
        call_show(call, &view);
    arena_free(arena);
    return proof_exit_code(outcome.verdict);
}

static ExitCode run_check(Call *call) {
    if (call->words.count == 0)
        return call_refuse(call, "Which proof? Name its file, like this: check my.proof");
    ExitCode code = EXIT_DONE;
    for (size_t i = 0; i < call->words.count; i++)
        code = exit_code_worse(code, check_file(call, call->words.items[i]));
    return code;
}

static const Flag FLAGS[] = {
    {"small-steps", NULL, "be as strict as a lesson about the size of a step"},
    {"mark", NULL, "read as a teacher would, and refuse a flawed argument for a true theorem"},
    {"json", NULL, "print one JSON object for each file"},
    {0},
};

const Command COMMAND_CHECK = {
    .name = "check",
    .arguments = "FILE...",
    .summary = "check proofs, line by line",
    .example = "check lessons/games/difference.proof",
    .flags = FLAGS,
    .takes = TAKES_FILES,
    .run = run_check,
};

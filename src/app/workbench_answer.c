// A bare term or claim at the main prompt.
#include <ctype.h>

#include "app/workbench.h"
#include "base/job.h"
#include "base/text.h"
#include "logic/prover/define.h"
#include "logic/values/print.h"
#include "tutor/why/claim_words.h"

static const char WHAT_THE_PROMPT_TAKES[] =
    "This prompt takes a command, a sum or a claim. `help` has examples.";

static const char *first_stranger(const StringList *names, const Scope *scope) {
    for (size_t i = 0; i < names->count; i++)
        if (!strings_contain(&scope->names, names->items[i]))
            return names->items[i];
    return NULL;
}

static ExitCode answer_on_board(const Workbench *bench, const Expr *expr, View *view,
                                Error *error) {
    const Setup *setup = workbench_current(bench);
    const Board *board = workbench_play(bench) ? play_board(workbench_play(bench)) : &setup->start;
    if (!play_work_out(setup, board, expr, view, error))
        return EXIT_BAD_INPUT;
    if (expr_is_claim(expr) && !expr_has_board_term(expr))
        view_say(view, TONE_QUIET, "To ask about all integers instead, put `claim` in front.");
    return EXIT_DONE;
}

static ExitCode answer_term(const Expr *term, const char *letter, View *view, Error *error) {
    if (letter) {
        error_set(error, "That has no single value, because %s could be any integer.", letter);
        error_fix(error,
                  "Make it a claim, such as `n(n + 1) is even`, or type `help` for the commands.");
        return EXIT_BAD_INPUT;
    }
    const char *value = print_term_value(view->arena, term, &(Scene){0}, error);
    if (value)
        view_say(view, TONE_PLAIN, "%s", value);
    return value ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitCode answer_claim(const Expr *claim, const char *line, View *view, Error *error) {
    JudgedClaim judged;
    if (!claim_judge(view->arena, NULL, claim, line, EFFORT_FULL, &judged, error) ||
        job_status(error) == JOB_INTERRUPTED)
        return EXIT_BAD_INPUT;
    claim_describe(view, &judged);
    return verdict_exit_code(judged.judgement.verdict);
}

// A line that fails at its very first word was more likely a question in English than a formula.
static void point_to_help(Arena *arena, Error *error) {
    if (error->caret == 0 && isalpha((unsigned char)error->excerpt[0]))
        error_fix(error, "%s%s%s", arena_string(arena, error->fix), error->fix[0] ? "\n" : "",
                  WHAT_THE_PROMPT_TAKES);
}

// `yes` and `ok` can be read as products of letters, but nobody means that.
static bool looks_like_words(const char *line) {
    size_t length = 0;
    while (isalpha((unsigned char)line[length]) || line[length] == ' ')
        length++;
    return length > 1 && !line[length];
}

static ExitCode answer(const Workbench *bench, const char *line, View *view, Error *error) {
    const Setup *setup = workbench_current(bench);
    Scope scope = setup ? game_board_scope(view->arena, setup->game) : (Scope){0};
    scope.closed = false;
    Reading reading;
    if (!define_and_parse(view->arena, line, &scope, WANT_EITHER, &reading, error)) {
        point_to_help(view->arena, error);
        return EXIT_BAD_INPUT;
    }
    claim_describe_reading(view, &reading);
    StringList names = {0};
    expr_free_names(view->arena, reading.expr, &names);
    const char *stranger = first_stranger(&names, &scope);
    bool of_board = expr_has_board_term(reading.expr);
    if (stranger && of_board) {
        error_set(error, "That speaks of the board, where %s has no value.", stranger);
        error_fix(error, "For a claim about every board or every move, use `prove`.");
        return EXIT_BAD_INPUT;
    }
    if (stranger && !expr_is_claim(reading.expr) && !reading.reworded && looks_like_words(line)) {
        error_set(error, "I do not know what `%s` means here.", line);
        error_fix(error, "%s", WHAT_THE_PROMPT_TAKES);
        return EXIT_BAD_INPUT;
    }
    if (!stranger && (of_board || names.count > 0))
        return answer_on_board(bench, reading.expr, view, error);
    return expr_is_claim(reading.expr) ? answer_claim(reading.expr, line, view, error)
                                       : answer_term(reading.expr, stranger, view, error);
}

ExitCode workbench_answer(Call *call, const char *line) {
    View view = {.arena = call->arena};
    Error error;
    ExitCode code = answer(call->bench, line, &view, &error);
    if (code == EXIT_BAD_INPUT)
        return call_report(call, &error);
    call_show(call, &view);
    return code;
}

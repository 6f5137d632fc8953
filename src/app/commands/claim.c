// oddly claim: proves or refutes one claim, or one on each line of standard input.
#include "app/command.h"
#include "base/job.h"
#include "base/text.h"
#include "logic/prover/define.h"
#include "logic/values/print.h"
#include "logic/values/smt.h"
#include "proof/library_use.h"
#include "tutor/why/claim_words.h"
#include "tutor/why/why.h"
#include "view/json.h"

static const Flag FLAGS[] = {
    {"why", NULL, "tell the proof, step by step"},
    {"json", NULL, "print the verdict as JSON"},
    {"smt", NULL, "print the claim for an SMT solver, without judging it"},
    {0},
};

static void add_refutation(Arena *arena, Json *json, const JudgedClaim *judged) {
    json_open_object(json, "counterexample");
    for (const Binding *at = judged->judgement.counterexample; at; at = at->next)
        json_integer(json, at->name, at->value);
    json_close_object(json);
    json_string(json, "reason", claim_why_false(arena, judged));
}

static void tell_why(View *view, const JudgedClaim *judged) {
    if (judged->fact)
        view_say(view, TONE_PLAIN, "It follows from a named fact. `facts %s` shows its proof.",
                 judged->fact);
    else
        why_tell(view, judged->judgement.theorem);
}

static void add_steps(Arena *arena, Json *json, const JudgedClaim *judged) {
    View steps = {.arena = arena};
    tell_why(&steps, judged);
    const TerminalStyle unwrapped = {.width = 100000};
    const StringList lines = text_lines(arena, terminal_render(arena, &steps, &unwrapped));
    json_strings(json, "why", &lines);
}

static void write_json(const Call *call, Arena *arena, const JudgedClaim *judged) {
    const Judgement *judgement = &judged->judgement;
    Json json = json_start(arena);
    json_open_object(&json, NULL);
    json_string(&json, "verdict", verdict_name(judgement->verdict));
    json_string(&json, "claim", print_with_definitions(arena, judged->sequent.goal));
    if (judgement->verdict == VERDICT_REFUTED)
        add_refutation(arena, &json, judged);
    else if (judgement->verdict == VERDICT_UNKNOWN)
        json_string(&json, "advice", claim_advice(arena, judged));
    else if (call_flag(call, "why"))
        add_steps(arena, &json, judged);
    json_close_object(&json);
    call_write(call, json_end_line(&json));
}

// A line of input that is refused still gets a line of JSON, so that the two stay in step.
static ExitCode refuse(const Call *call, Arena *arena, Error *error, const Place *place) {
    if (place)
        error_place(error, place);
    if (place && call_flag(call, "json")) {
        Json json = json_start(arena);
        json_open_object(&json, NULL);
        json_string(&json, "verdict", "error");
        json_string(&json, "message", error->cause);
        json_close_object(&json);
        call_write(call, json_end_line(&json));
    }
    return call_report(call, error);
}

static bool write_smt(const Call *call, Arena *arena, const Expr *claim, const char *text,
                      bool one_of_many, Error *error) {
    if (claim_check_meaning(arena, NULL, claim, text, EFFORT_LINE, error) == VERDICT_REFUTED)
        return false;
    const char *commands = smt_commands(arena, claim, error);
    if (commands)
        call_write(
            call, arena_format(arena, "; %s\n; unsat means that it is true\n(set-logic ALL)\n%s%s",
                               print_expr(arena, claim), commands, one_of_many ? "(reset)\n" : ""));
    return commands != NULL;
}

// `place` is the line of standard input, or NULL for an argument.
static ExitCode answer(const Call *call, Arena *arena, const char *text, const Place *place) {
    Error error;
    Reading reading;
    JudgedClaim judged;
    if (!define_and_parse(arena, text, &(Scope){0}, WANT_CLAIM, &reading, &error))
        return refuse(call, arena, &error, place);
    if (call_flag(call, "smt"))
        return write_smt(call, arena, reading.expr, text, place != NULL, &error)
                   ? EXIT_DONE
                   : refuse(call, arena, &error, place);
    if (!claim_judge(arena, NULL, reading.expr, text, EFFORT_FULL, &judged, &error) ||
        job_status(&error) == JOB_INTERRUPTED)
        return refuse(call, arena, &error, place);
    if (judged.judgement.verdict == VERDICT_UNKNOWN)
        judged.fact = library_fact_proving(arena, reading.expr);
    if (judged.fact)
        judged.judgement.verdict = VERDICT_PROVED;
    if (call_flag(call, "json")) {
        write_json(call, arena, &judged);
    } else {
        View view = {.arena = arena};
        if (place && call_surface(call).rows == 0)
            view_lines(&view, TONE_QUIET, "%s", text);
        claim_describe_reading(&view, &reading);
        claim_describe(&view, &judged);
        if (judged.judgement.verdict == VERDICT_PROVED && call_flag(call, "why"))
            tell_why(&view, &judged);
        call_show(call, &view);
    }
    return verdict_exit_code(judged.judgement.verdict);
}

typedef struct {
    const Call *call;
    size_t lines;
    ExitCode worst;
} ClaimBatch;

static Prompt prompt(void *state, Arena *arena) {
    (void)state;
    (void)arena;
    return (Prompt){PROMPT_DATA, ""};
}

static bool take(void *state, Arena *arena, const char *line) {
    ClaimBatch *batch = state;
    const Place place = {.file = "<stdin>", .line = ++batch->lines, .column = 1};
    if (!is_blank(line) && text_trim(arena, line)[0] != '#')
        batch->worst = exit_code_worse(batch->worst, answer(batch->call, arena, line, &place));
    return true;
}

static ExitCode leave(void *state) {
    const ClaimBatch *batch = state;
    return batch->worst;
}

static ExitCode answer_each_line(Call *call) {
    static const Dialogue BATCH = {.prompt = prompt, .take = take, .close = leave};
    ClaimBatch *batch = ARENA_NEW(call->arena, ClaimBatch);
    batch->call = call;
    return call_converse(call, &BATCH, batch);
}

static ExitCode run(Call *call) {
    const char *text = call_text(call);
    if (is_blank(text))
        return call_refuse(call, "Give a claim to judge, such as `claim 'n^2 + n is even'`.");
    if (call_flag(call, "smt") && (call_flag(call, "json") || call_flag(call, "why")))
        return call_refuse(call, "--smt judges nothing, so it does not go with --json or --why.");
    return same_text(text, "-") ? answer_each_line(call) : answer(call, call->arena, text, NULL);
}

const Command COMMAND_CLAIM = {
    .name = "claim",
    .arguments = "'TEXT' | -",
    .summary = "prove or refute a claim; - reads one a line",
    .example = "claim 'n is odd implies n^2 mod 8 = 1' --why",
    .flags = FLAGS,
    .takes = TAKES_TEXT,
    .run = run,
};

#include "app/app.h"

#include <stdlib.h>
#include <string.h>

#include "app/arguments.h"
#include "app/commands.h"
#include "app/prompt.h"
#include "app/questions.h"
#include "app/redirect.h"
#include "app/workbench.h"
#include "base/limits.h"
#include "base/random.h"
#include "base/text.h"
#include "base/unicode.h"
#include "course/glossary/answering.h"

struct App {
    FrontEnd front;
    Workbench *bench;
    Call *top; // of the stack; NULL when no command is running
    ExitCode code;
};

App *app_new(FrontEnd front) {
    App *app = heap_new(1, sizeof *app);
    *app = (App){.front = front, .bench = workbench_new()};
    return app;
}

void app_free(App *app) {
    while (app_is_waiting(app))
        app_take(app, (Action){.kind = ACTION_END});
    workbench_free(app->bench);
    free(app);
}

static Call *push(App *app, uint64_t seed) {
    Arena *arena = arena_new();
    Call *caller = app->top;
    app->top = ARENA_NEW(arena, Call);
    *app->top = (Call){.arena = arena,
                       .bench = app->bench,
                       .at_prompt = caller != NULL,
                       .learner = caller ? caller->learner : NULL,
                       .seed = seed,
                       .plain = caller && caller->plain,
                       .app = app,
                       .front = &app->front,
                       .caller = caller};
    return app->top;
}

static void pop(Call *call, ExitCode code) {
    Call *caller = call->caller;
    call->app->top = caller;
    call->app->code = call->code = code;
    if (caller && caller->dialogue->resume)
        caller->dialogue->resume(caller->state, call);
    arena_free(call->arena);
}

static void start(App *app, StringList arguments, const Command *unnamed) {
    Call *call = push(app, random_fresh_seed());
    arguments = strings_copy(call->arena, &arguments);
    const char *name = arguments_take_name(&arguments);
    call->command = name ? command_named(name) : unnamed;
    const ExitCode code =
        call->command ? command_run(call, &arguments) : command_unknown(call, name);
    if (!call->dialogue)
        pop(call, code);
}

void app_start(App *app, StringList arguments) {
    start(app, arguments, &MAIN_PROMPT);
}

void app_start_desk(App *app, StringList arguments) {
    start(app, arguments, &DESK_PROMPT);
}

void call_start(Call *caller, const Command *command, const char *rest, uint64_t seed) {
    Call *call = push(caller->app, seed);
    call->command = command;
    StringList arguments = {0};
    Error error;
    const ExitCode code = arguments_split(call->arena, command, rest, &arguments, &error)
                              ? redirect_run(call, arguments)
                              : call_report(call, &error);
    if (!call->dialogue)
        pop(call, code);
}

static bool check_is_readable(const Call *call, const char *line) {
    const size_t length = strlen(line);
    const size_t valid = unicode_valid_prefix(line, length);
    Error error;
    if (length > LIMIT_LINE_BYTES) {
        error_set(&error, "That line is longer than the limit of %d bytes.", LIMIT_LINE_BYTES);
        error_fix(&error, "Say it in shorter lines.");
    } else if (valid < length) {
        error_set(&error, "This character did not arrive as UTF-8, so I cannot read it.");
        error_point(&error, line, valid);
        error_fix(&error, "Type the line again with plain letters and signs.");
    } else {
        return true;
    }
    call_report(call, &error);
    return false;
}

// False when that ends the dialogue. Data is left to its command, which knows the line's number.
static bool take_line(const Call *call, const char *line) {
    Arena *arena = arena_new();
    const PromptKind kind = call->dialogue->prompt(call->state, arena).kind;
    const bool is_read =
        kind == PROMPT_DATA || kind == PROMPT_PAUSE || check_is_readable(call, line);
    const bool is_answered = is_read && kind == PROMPT_LINE && !call->dialogue->answers_questions &&
                             questions_answer(call, arena, line);
    const bool goes_on = !is_read || is_answered || call->dialogue->take(call->state, arena, line);
    arena_free(arena);
    return goes_on;
}

void app_take(App *app, Action action) {
    Call *call = app->top;
    if (action.kind == ACTION_LINE || action.kind == ACTION_END) {
        if (action.kind == ACTION_END || !take_line(call, action.line))
            pop(call, call->dialogue->close(call->state));
    } else if (call->dialogue->press) {
        call->dialogue->press(call->state, action.kind);
    }
}

size_t app_depth(const App *app) {
    size_t depth = 0;
    for (const Call *call = app->top; call; call = call->caller)
        depth++;
    return depth;
}

bool app_is_waiting(const App *app) {
    return app->top != NULL;
}

ExitCode app_exit_code(const App *app) {
    return app->code;
}

bool app_is_plain(const App *app) {
    return app->top && app->top->plain;
}

Prompt app_prompt(const App *app, Arena *arena) {
    return app->top->dialogue->prompt(app->top->state, arena);
}

const char *app_command(const App *app) {
    return app->top->command->name;
}

const char *app_learner(const App *app) {
    return app->top->learner;
}

void app_offer(const App *app, Offer *offer) {
    if (app->top->dialogue->offer)
        app->top->dialogue->offer(app->top->state, offer);
    if (offer->lesson || offer->proof)
        situation_offer_words(offer);
}

bool app_complete(const App *app, Arena *arena, const char *before, StringList *words) {
    const Call *call = app->top;
    if (call->dialogue->complete_word)
        return call->dialogue->complete_word(call->state, arena, before, words);
    StringList lines = {0};
    if (call->dialogue->complete_lines)
        call->dialogue->complete_lines(call->state, arena, &lines);
    before += strspn(before, " \t");
    for (size_t i = 0; i < lines.count; i++)
        if (starts_with(lines.items[i], before))
            LIST_PUSH(arena, words,
                      unicode_printable(arena, lines.items[i] + strlen(before), false));
    return false;
}

StringList app_screen(App *app, Arena *arena, size_t rows) {
    return app->top->dialogue->screen(app->top->state, arena, rows);
}

#include <string.h>

#include "base/catalog.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/workbench.h"
#include "discover/discover.h"
#include "guide/guide.h"
#include "guide/phrase.h"

typedef struct {
    Call *call;
    const Setup *setup; // NULL for a plain claim
    Guide *guide;
    bool has_guesses;
} Sitting;

static void keep_proof(const Sitting *sitting, Arena *arena) {
    workbench_keep_proof(sitting->call->bench, guide_text(sitting->guide, arena, NULL),
                         sitting->setup != NULL);
}

static void save(const Sitting *sitting, const char *rest, Arena *arena) {
    Call call = {.arena = arena, .bench = sitting->call->bench, .at_prompt = true};
    StringList arguments = {0};
    Error error;
    keep_proof(sitting, arena);
    if (arguments_split(arena, &COMMAND_SAVE, rest, &arguments, &error))
        command_run(&COMMAND_SAVE, &call, &arguments);
    else
        console_report(&error);
}

// With no model proof, the headings that hints offer are those that `discover` finds.
static void find_guesses(Sitting *sitting) {
    Arena *arena = arena_new();
    Discovery discovery = discover(arena, sitting->setup);
    if (discovery.proof)
        guide_suggest(sitting->guide, discovery.proof);
    sitting->has_guesses = true;
    arena_free(arena);
}

// A command of the main prompt, such as `rule`, whose name means nothing in a proof.
static bool is_outside_command(const Sitting *sitting, const char *line, Arena *arena) {
    const char *word = arena_slice(arena, line, strcspn(line, " \t"));
    return sitting->call->at_prompt && command_named(word) &&
           !phrase_is(word, PHRASES("undo", "redo", "help", "facts"));
}

static bool take(void *state, const char *line, View *view) {
    Sitting *sitting = state;
    line = text_trim(view->arena, line);
    if (phrase_is(line, PHRASES("quit", "exit", "back", "skip")))
        return false;
    if (after_words(line, "save")) {
        save(sitting, after_words(line, "save"), view->arena);
        return true;
    }
    if (is_outside_command(sitting, line, view->arena)) {
        workbench_leave_line(sitting->call->bench, line);
        return false;
    }
    if (after_words(line, "goto")) {
        view_say(view, TONE_PLAIN, "`goto` moves about in a lesson, and none is open.");
        return true;
    }
    if (phrase_is(line, PHRASES("hint")) && sitting->setup && !sitting->has_guesses)
        find_guesses(sitting);
    line = phrase_is(line, PHRASES("recap")) ? "goal" : line;
    return guide_take(sitting->guide, line, view) != GUIDE_FINISHED;
}

static const char *prompt(void *state, Arena *arena) {
    const Sitting *sitting = state;
    return guide_prompt(sitting->guide, arena);
}

static void complete(void *state, Arena *arena, StringList *lines) {
    const Sitting *sitting = state;
    guide_complete(sitting->guide, arena, lines);
    LIST_PUSH(arena, lines, "save");
    LIST_PUSH(arena, lines, "quit");
}

static ExitCode converse(Sitting *sitting) {
    const Call *call = sitting->call;
    View view = {.arena = call->arena};
    guide_show(sitting->guide, &view);
    view_say(&view, TONE_QUIET, "`help` lists what you can type, and `quit` leaves the proof.");
    console_show(&view);
    const char *opening = guide_text(sitting->guide, call->arena, NULL);
    console_converse(&(Dialogue){sitting, prompt, take, complete});

    const char *text = guide_text(sitting->guide, call->arena, NULL);
    bool has_work = !same_text(text, opening);
    if (has_work && !guide_is_finished(sitting->guide) && ends_with(text, "\nqed\n")) {
        view = (View){.arena = call->arena};
        if (guide_take(sitting->guide, "qed", &view) == GUIDE_FINISHED)
            console_show(&view);
    }
    bool finished = guide_is_finished(sitting->guide);
    if (has_work || finished)
        keep_proof(sitting, call->arena);
    if (!finished)
        console_say(TONE_PLAIN, "The proof is not finished.");
    if (call->at_prompt && (has_work || finished))
        console_say(TONE_QUIET, "`save mine.proof` keeps it in a file.");
    return finished ? EXIT_DONE : EXIT_NO;
}

static bool is_about_a_game(const Call *call, const char *theorem) {
    StringList words = text_words(call->arena, theorem);
    for (size_t i = 0; i < words.count; i++)
        if (after_words(words.items[i], "wins"))
            return true;
    return phrase_after(theorem, PHRASES("always", "never", "finally", "from any board")) != NULL;
}

// Such as `last is odd`, which could be meant of every board or only of the last.
static bool needs_a_form(const Call *call, const char *theorem) {
    const Setup *setup = workbench_current(call->bench);
    if (!setup || is_about_a_game(call, theorem))
        return false;
    Scope scope = game_board_scope(call->arena, setup->game);
    Reading reading;
    return !parse_expr(call->arena, theorem, &(Scope){0}, WANT_CLAIM, &reading, NULL) &&
           parse_expr(call->arena, theorem, &scope, WANT_CLAIM, &reading, NULL);
}

// The first word may name the game.
static bool choose_game(Call *call, Error *error) {
    const char *first = call->words.items[0];
    StringList games = catalog_ids(call->arena, CATALOG_GAME);
    if (!strings_contain(&games, first) && !ends_with(first, ".yaml") && !ends_with(first, ".yml"))
        return true;
    call->words.items++;
    call->words.count--;
    return workbench_open(call->bench, first, error);
}

static ExitCode run(Call *call) {
    Error error;
    if (call->words.count > 0 && !choose_game(call, &error))
        return console_report(&error);
    const char *theorem = call_text(call);
    const char *labelled = phrase_after_label(theorem, "theorem");
    theorem = labelled ? labelled : theorem;
    if (is_blank(theorem))
        return console_refuse("Say what to prove, as in `prove n^2 + n is even` or "
                              "`prove always sum >= 0`.");
    if (needs_a_form(call, theorem))
        return console_refuse("Say when that holds: `prove finally %s` for the end of the game, or "
                              "`prove always %s` for every board.",
                              theorem, theorem);
    Sitting sitting = {.call = call};
    if (is_about_a_game(call, theorem) && !(sitting.setup = workbench_current(call->bench)))
        return console_refuse("That theorem is about a game. Put the game's name first, as in "
                              "`prove GAME %s`.",
                              theorem);
    ProofTask task = {.game = sitting.setup ? sitting.setup->game : NULL,
                      .theorem = theorem,
                      .small_steps = call_flag(call, "small-steps") != NULL};
    sitting.guide = guide_open(&task, &error);
    if (!sitting.guide)
        return console_report(&error);
    const char *why_false = guide_why_false(sitting.guide, call->arena);
    if (why_false)
        console_say(TONE_BAD, "%s", why_false);
    ExitCode code = why_false ? EXIT_NO : converse(&sitting);
    guide_free(sitting.guide);
    return code;
}

static const Flag FLAGS[] = {{"small-steps", NULL, "be as strict as a lesson"}, {0}};

const Command COMMAND_PROVE = {
    .name = "prove",
    .arguments = "[GAME] THEOREM",
    .summary = "write a proof, checked a line at a time",
    .example = "prove aliquot First wins iff N is even",
    .flags = FLAGS,
    .takes = TAKES_TEXT,
    .run = run,
};

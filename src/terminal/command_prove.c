#include "base/catalog.h"
#include "base/text.h"
#include "terminal/arguments.h"
#include "terminal/commands.h"
#include "terminal/console.h"
#include "terminal/workbench.h"
#include "tutor/discover/discover.h"
#include "tutor/guide/guide.h"
#include "tutor/guide/phrase.h"

typedef struct {
    Call *call;
    const Setup *setup; // NULL for a plain claim
    Guide *guide;
    bool has_guesses;
    bool interrupted; // by a command of the main prompt
    Text typed;       // the theorem, and each line that may have changed the proof
} Sitting;

static void keep_proof(const Sitting *sitting, Arena *arena) {
    const char *typed = guide_is_finished(sitting->guide) ? NULL : text_string(&sitting->typed);
    workbench_keep_proof(sitting->call->bench,
                         (KeptProof){.text = guide_text(sitting->guide, arena, NULL),
                                     .typed = typed,
                                     .about_game = sitting->setup != NULL});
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

// False once the proof is finished.
static bool tell_guide(Sitting *sitting, const char *line, View *view) {
    GuideResult result = guide_take(sitting->guide, line, view);
    if (result != GUIDE_REFUSED && result != GUIDE_HINTED)
        text_format(&sitting->typed, "%s\n", line);
    return result != GUIDE_FINISHED;
}

static bool take(void *state, const char *line, View *view) {
    Sitting *sitting = state;
    line = text_trim(view->arena, line);
    TypedLine typed = command_split_line(view->arena, line);
    if (phrase_is(line, PHRASES("quit", "exit", "back", "skip")))
        return false;
    if (typed.command == &COMMAND_SAVE) {
        save(sitting, typed.rest, view->arena);
        return true;
    }
    if (command_interrupts(sitting->call, &typed) && typed.command != &COMMAND_FACTS) {
        workbench_leave_line(sitting->call->bench, line);
        sitting->interrupted = true;
        return false;
    }
    if (after_words(line, "goto")) {
        view_say(view, TONE_PLAIN, "`goto` moves about in a lesson, and none is open.");
        return true;
    }
    if (phrase_is(line, PHRASES("hint")) && sitting->setup && !sitting->has_guesses)
        find_guesses(sitting);
    return tell_guide(sitting, phrase_is(line, PHRASES("recap")) ? "goal" : line, view);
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

// The rules may have changed meanwhile, so each line is judged afresh.
static void replay(Sitting *sitting, const StringList *typed) {
    View unseen = {.arena = sitting->call->arena};
    for (size_t i = 1; i < typed->count && tell_guide(sitting, typed->items[i], &unseen); i++)
        continue;
}

// `opening` is the proof's text before any line of the learner's.
static ExitCode leave(const Sitting *sitting, const char *opening) {
    const Call *call = sitting->call;
    const char *text = guide_text(sitting->guide, call->arena, NULL);
    bool has_work = !same_text(text, opening);
    bool lacks_only_qed = !guide_is_finished(sitting->guide) && ends_with(text, "\nqed\n");
    if (has_work && lacks_only_qed && !sitting->interrupted) {
        View view = {.arena = call->arena};
        if (guide_take(sitting->guide, "qed", &view) == GUIDE_FINISHED)
            console_show(&view);
    }
    bool finished = guide_is_finished(sitting->guide);
    bool is_kept = call->at_prompt && (has_work || finished);
    if (!finished)
        console_say(TONE_PLAIN, "The proof is not finished.%s",
                    is_kept ? " `prove` on its own goes on with it." : "");
    if (is_kept) {
        keep_proof(sitting, call->arena);
        console_say(TONE_QUIET, "`save mine.proof` keeps it in a file.");
    }
    return finished ? EXIT_DONE : EXIT_NO;
}

static ExitCode converse(Sitting *sitting, const StringList *typed_before) {
    View view = {.arena = sitting->call->arena};
    const char *opening = guide_text(sitting->guide, view.arena, NULL);
    replay(sitting, typed_before);
    guide_show(sitting->guide, &view);
    view_say(&view, TONE_QUIET, "`help` lists what you can type, and `quit` leaves the proof.");
    console_show(&view);
    if (!guide_is_finished(sitting->guide))
        console_converse(&(Dialogue){sitting, prompt, take, complete});
    return leave(sitting, opening);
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

static StringList game_ids(Arena *arena) {
    return catalog_ids(arena, CATALOG_GAME);
}

// The first word may name the game.
static bool choose_game(Call *call, Error *error) {
    const char *first = call->words.items[0];
    StringList games = game_ids(call->arena);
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
    const char *paused = call->words.count == 0 ? workbench_proof(call->bench).typed : NULL;
    StringList typed_before = text_lines(call->arena, paused ? paused : "");
    const char *theorem = typed_before.count > 0 ? typed_before.items[0] : call_text(call);
    const char *labelled = phrase_after_label(theorem, "theorem");
    theorem = labelled ? labelled : theorem;
    if (is_blank(theorem))
        return console_refuse("Say what to prove, as in `prove n^2 + n is even` or "
                              "`prove always sum >= 0`.");
    if (needs_a_form(call, theorem))
        return console_refuse("Say when that holds: `prove finally %s` for the end of the game, or "
                              "`prove always %s` for every board.",
                              theorem, theorem);
    Sitting sitting = {.call = call, .typed = {.arena = call->arena}};
    text_format(&sitting.typed, "%s\n", theorem);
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
    ExitCode code = why_false ? EXIT_NO : converse(&sitting, &typed_before);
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
    .first_words = game_ids,
    .run = run,
};

#include "terminal/repl.h"

#include <string.h>

#include "base/catalog.h"
#include "base/random.h"
#include "base/text.h"
#include "course/homework/course.h"
#include "language/parse.h"
#include "terminal/arguments.h"
#include "terminal/commands.h"
#include "terminal/completion.h"
#include "terminal/console.h"
#include "terminal/redirect.h"
#include "terminal/workbench.h"

typedef struct {
    const Call *opened_by;
    bool visiting;
    bool enter_goes_on; // the last thing said was that Enter starts a lesson
    Random seeds;       // so that `oddly --seed K` repeats a whole sitting
} Repl;

static void offer(void *state, Arena *arena, const char *before, StringList *words, bool *files) {
    const Repl *repl = state;
    *files = completion_offer(arena, text_words(arena, before), true, words);
    if (is_blank(before))
        LIST_PUSH(arena, words, repl->visiting ? "back" : "quit");
}

static void show_way_on(Repl *repl, const Course *course, View *view) {
    const char *id = course_next(course);
    repl->enter_goes_on = id != NULL;
    for (size_t i = 0; id && i < course->count; i++)
        if (same_text(course->items[i].id, id))
            view_say(view, TONE_QUESTION, "Press Enter to %s \"%s\".",
                     course->items[i].steps_done ? "go on with" : "start", course->items[i].title);
    if (!id && course->count)
        view_say(view, TONE_GOOD, "You have finished the course. `practice` has fresh problems.");
    view_say(view, TONE_QUIET, "Or type `lessons`, `games`, `help` or `quit`.");
}

static void show_welcome(Repl *repl, Arena *arena) {
    const Course course = course_read(arena, repl->opened_by->learner);
    View view = {.arena = arena};
    view_say(&view, TONE_TITLE, "oddly: play a game, spot what never changes, and prove it.");
    view_gap(&view);
    course_show_brief(&course, &view);
    view_gap(&view);
    show_way_on(repl, &course, &view);
    console_show(&view);
}

static void run_named(Repl *repl, Call *call, const Command *command, const char *rest) {
    StringList arguments = {0};
    Error error;
    if (!arguments_split(call->arena, command, rest, &arguments, &error)) {
        console_report(&error);
        return;
    }
    const ExitCode code = redirect_run(command, call, arguments);
    if (command != &COMMAND_LESSON || code == EXIT_BAD_INPUT || call_flag(call, "help") ||
        repl->visiting)
        return;
    const Course course = course_read(call->arena, repl->opened_by->learner);
    View view = {.arena = call->arena};
    view_gap(&view);
    show_way_on(repl, &course, &view);
    console_show(&view);
}

// A word that cannot begin a formula, but looks like a command or an id.
static bool is_meant_as_command(const Call *call, const char *word) {
    enum { LONGEST_PRODUCT = 3 };
    const StringList names = command_names(call->arena, true);
    const StringList lessons = catalog_ids(call->arena, CATALOG_LESSON);
    const StringList games = catalog_ids(call->arena, CATALOG_GAME);
    if (strlen(word) <= LONGEST_PRODUCT)
        return false;
    return strings_contain(&lessons, word) || strings_contain(&games, word) ||
           (parse_is_name(word) && nearest_word(word, names.items, names.count));
}

// The words of a lesson or a proof say so here, where they have nothing to act on.
static bool answer_idle_word(Repl *repl, Call *call, const char *word, const char *rest) {
    if (same_ignoring_case(word, "recap"))
        run_named(repl, call, &COMMAND_LESSONS, "");
    else if (same_ignoring_case(word, "goto") && *rest)
        run_named(repl, call, &COMMAND_LESSON, rest);
    else if (same_ignoring_case(word, "hint") || same_ignoring_case(word, "idk"))
        console_say(TONE_HINT, "No question is open here. Type `lesson` to go on with the course, "
                               "or `help` to see what else there is.");
    else if (same_ignoring_case(word, "back") || same_ignoring_case(word, "skip") ||
             same_ignoring_case(word, "goto"))
        console_say(TONE_PLAIN,
                    "`%s` moves about in a lesson, and none is open. Type `lesson` to "
                    "go on with the course.",
                    word);
    else if (same_ignoring_case(word, "qed"))
        console_say(TONE_PLAIN, "No proof is open just now. `prove` starts one.");
    else
        return false;
    return true;
}

static bool is_leaving(const Repl *repl, const char *word) {
    return same_ignoring_case(word, "quit") || same_ignoring_case(word, "exit") ||
           (repl->visiting && same_ignoring_case(word, "back"));
}

// False when the user is leaving.
static bool take_line(Repl *repl, Call *call, const char *typed) {
    // A line copied from the manual begins with the program's name.
    const char *unprefixed = after_words(typed, "oddly");
    const char *line = text_trim(call->arena, unprefixed ? unprefixed : typed);
    const TypedLine split = command_split_line(call->arena, line);
    const char *word = split.word;
    const char *rest = split.rest;
    const bool asks_help = same_text(word, "?") || same_text(word, "--help");
    const Command *command = asks_help ? &COMMAND_HELP : split.command;
    const bool goes_on = repl->enter_goes_on && is_blank(typed);
    repl->enter_goes_on = false;
    if (is_leaving(repl, word))
        return false;
    if (goes_on || command)
        run_named(repl, call, goes_on ? &COMMAND_LESSON : command, rest);
    else if (!*line || *line == '#' || answer_idle_word(repl, call, word, rest))
        return true;
    else if (is_meant_as_command(call, word))
        command_unknown(call, word);
    else
        workbench_answer(call, line);
    return true;
}

static void converse(Repl *repl) {
    const Completer completer = {.state = repl, .offer = offer};
    const char *prompt = repl->visiting ? "what if> " : "oddly> ";
    Arena *arena = arena_new();
    for (bool going = true; going; arena_clear(arena)) {
        const char *line = workbench_take_line(repl->opened_by->bench, arena);
        if (!line)
            line = console_read_with(arena, prompt, &completer);
        Call call = {.arena = arena,
                     .bench = repl->opened_by->bench,
                     .at_prompt = true,
                     .learner = repl->opened_by->learner,
                     .seed = 1 + random_below(&repl->seeds, 999999)};
        going = line && take_line(repl, &call, line);
    }
    arena_free(arena);
}

ExitCode repl_run(Call *call) {
    Repl repl = {.opened_by = call, .seeds = {call->seed}};
    show_welcome(&repl, call->arena);
    converse(&repl);
    return EXIT_DONE;
}

void repl_visit(Call *call) {
    converse(&(Repl){.opened_by = call, .visiting = true, .seeds = {call->seed}});
}

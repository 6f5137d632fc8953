#include "app/prompt.h"

#include <string.h>

#include "app/commands.h"
#include "app/completion.h"
#include "app/wishes.h"
#include "app/workbench.h"
#include "base/catalog.h"
#include "base/random.h"
#include "base/text.h"
#include "course/homework/course.h"
#include "language/intent.h"
#include "language/parse.h"
#include "language/vocabulary/phrases.h"

typedef struct {
    Call *opened_by;
    bool visiting;
    bool enter_goes_on; // the last thing said was that Enter starts a lesson
    Random seeds;       // so that `oddly --seed K` repeats a whole sitting
    Unconfirmed unconfirmed;
} MainPrompt;

static bool complete(void *state, Arena *arena, const char *before, StringList *words) {
    const MainPrompt *repl = state;
    const bool files = completion_offer(arena, text_words(arena, before), true, words);
    if (is_blank(before))
        LIST_PUSH(arena, words, repl->visiting ? "back" : "quit");
    return files;
}

static void show_way_on(MainPrompt *repl, const Course *course, View *view) {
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

static void show_welcome(MainPrompt *repl, Arena *arena) {
    const Course course = course_read(arena, repl->opened_by->learner);
    View view = {.arena = arena};
    view_say(&view, TONE_TITLE, "oddly: play a game, spot what never changes, and prove it.");
    view_gap(&view);
    course_show_brief(&course, &view);
    view_gap(&view);
    show_way_on(repl, &course, &view);
    call_show(repl->opened_by, &view);
}

static void run_named(const MainPrompt *repl, const Call *call, const Command *command,
                      const char *rest) {
    call_start(repl->opened_by, command, rest, call->seed);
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
static bool answer_idle_word(MainPrompt *repl, Call *call, Intent intent, const char *rest) {
    if (intent == INTENT_RECAP)
        run_named(repl, call, &COMMAND_LESSONS, "");
    else if (intent == INTENT_GOTO && *rest)
        run_named(repl, call, &COMMAND_LESSON, rest);
    else if (intent == INTENT_HELP || intent == INTENT_UNDO || intent == INTENT_REDO ||
             intent == INTENT_FACTS)
        run_named(repl, call, command_split_line(call->arena, intent_word(intent)).command, "");
    else if (intent == INTENT_HINT || intent == INTENT_LOST)
        call_say(call, TONE_HINT,
                 "No question is open here. Type `lesson` to go on with the course, "
                 "or `help` to see what else there is.");
    else if (intent == INTENT_BACK || intent == INTENT_SKIP || intent == INTENT_GOTO)
        call_say(call, TONE_PLAIN,
                 "`%s` moves about in a lesson, and none is open. Type `lesson` to "
                 "go on with the course.",
                 intent_word(intent));
    else if (intent == INTENT_QED)
        call_say(call, TONE_PLAIN, "No proof is open just now. `prove` starts one.");
    else
        return false;
    return true;
}

// False when the user is leaving.
static bool take_line(MainPrompt *repl, Call *call, const char *typed) {
    // A line copied from the manual begins with the program's name.
    const char *unprefixed = said_after(typed, "oddly");
    const char *line = text_trim(call->arena, unprefixed ? unprefixed : typed);
    const TypedLine split = command_split_line(call->arena, line);
    const char *word = split.word;
    const char *rest = split.rest;
    const bool asks_help = same_text(word, "?") || same_text(word, "--help");
    const Command *command = asks_help ? &COMMAND_HELP : split.command;
    const bool goes_on = repl->enter_goes_on && is_blank(typed);
    repl->enter_goes_on = false;
    const Intent asked = intent_of(line);
    const Intent intent =
        asked != INTENT_NONE || command || intent_of(word) == INTENT_LOST ? asked : intent_of(word);
    if (intent == INTENT_QUIT || (intent == INTENT_BACK && repl->visiting))
        return repl->opened_by->command == &DESK_PROMPT;
    const bool is_idle = !command || (*rest && intent != INTENT_NONE);
    if (is_idle && answer_idle_word(repl, call, intent, intent_argument(call->arena, line)))
        return true;
    if (goes_on || command)
        run_named(repl, call, goes_on ? &COMMAND_LESSON : command, rest);
    else if (!*line || *line == '#')
        return true;
    else if (is_meant_as_command(call, word))
        command_unknown(call, word);
    else
        workbench_answer(call, line);
    return true;
}

// Each line has a call of its own, for whatever is answered here and not by a command.
static bool take(void *state, Arena *arena, const char *line) {
    MainPrompt *repl = state;
    Call call = *repl->opened_by;
    call.arena = arena;
    call.at_prompt = true;
    call.seed = 1 + random_below(&repl->seeds, 999999);
    View view = {.arena = arena};
    const char *plain = likely_settle(&repl->unconfirmed, line);
    if (!plain) {
        const Likely wish = wish_in(arena, workbench_current(call.bench), text_trim(arena, line));
        plain = likely_take(repl->opened_by->arena, &repl->unconfirmed, wish, line, &view);
    }
    if (view.blocks.count > 0)
        call_show(&call, &view);
    return !plain || take_line(repl, &call, plain);
}

static void resume(void *state, const Call *ended) {
    MainPrompt *repl = state;
    if (ended->command == &COMMAND_LESSON && ended->code != EXIT_BAD_INPUT &&
        !call_flag(ended, "help") && repl->opened_by->command == &MAIN_PROMPT) {
        const Course course = course_read(ended->arena, repl->opened_by->learner);
        View view = {.arena = ended->arena};
        view_gap(&view);
        show_way_on(repl, &course, &view);
        call_show(repl->opened_by, &view);
    }
    const char *left = workbench_take_line(ended->bench, ended->arena);
    if (left)
        take(repl, ended->arena, left);
}

static Prompt prompt(void *state, Arena *arena) {
    (void)arena;
    const MainPrompt *repl = state;
    return (Prompt){PROMPT_LINE, repl->visiting ? "what if> " : "oddly> "};
}

static ExitCode leave(void *state) {
    (void)state;
    return EXIT_DONE;
}

static ExitCode run(Call *call) {
    static const Dialogue COMMANDS = {prompt, take, leave, .complete_word = complete,
                                      .resume = resume};
    MainPrompt *repl = ARENA_NEW(call->arena, MainPrompt);
    *repl = (MainPrompt){
        .opened_by = call, .visiting = call->command == &WHAT_IF_PROMPT, .seeds = {call->seed}};
    if (call->command == &MAIN_PROMPT)
        show_welcome(repl, call->arena);
    return call_converse(call, &COMMANDS, repl);
}

const Command MAIN_PROMPT = {.name = "oddly", .arguments = "", .run = run};
const Command DESK_PROMPT = {.name = "desk", .arguments = "", .run = run};
const Command WHAT_IF_PROMPT = {.name = "what-if", .arguments = "", .run = run};

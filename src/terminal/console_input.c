// The input half of console.h.
#include "terminal/console.h"

#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "terminal/interrupt.h"
#include "terminal/piped.h"

// Lines that have arrived before their prompt: a pasted block, or one typed at a pause.
static struct {
    Arena *arena; // NULL when there are none
    StringList lines;
    size_t next;
    bool on_screen; // the terminal has just shown the next one being typed
    bool ended;     // Ctrl-D at a pause, which the next prompt acts on
} waiting;

static void add_waiting(const char *text) {
    waiting.arena = arena_new();
    waiting.lines = text_lines(waiting.arena, text);
    waiting.next = 0;
    if (!waiting.lines.count)
        LIST_PUSH(waiting.arena, &waiting.lines, "");
    waiting.on_screen = waiting.lines.count == 1;
}

static void drop_waiting(void) {
    arena_free(waiting.arena);
    waiting.arena = NULL;
}

static void echo(Arena *arena, const char *prompt, const char *line) {
    const bool fits = strlen(line) <= LIMIT_LINE_BYTES;
    const char *shown = arena_format(arena, "%s%s", prompt, fits ? line : "...");
    shown = unicode_printable(arena, shown, !console_style().any_script);
    console_write(arena_format(arena, "%s\n", is_blank(line) ? text_trim(arena, shown) : shown));
}

static const char *take_waiting(Arena *arena, const char *prompt) {
    const char *line = arena_string(arena, waiting.lines.items[waiting.next++]);
    if (!waiting.on_screen)
        echo(arena, prompt, line);
    if (waiting.next == waiting.lines.count)
        drop_waiting();
    if (strlen(line) <= LIMIT_LINE_BYTES)
        editor_remember(line);
    return line;
}

// Readline must be told which bytes of a prompt take no room.
static const char *styled_prompt(Arena *arena, const char *prompt, const char *style_code) {
    const TerminalStyle style = console_style();
    const char *safe = unicode_printable(arena, prompt, !style.any_script);
    return style.colour ? arena_format(arena, "\1\033[%sm\2%s\1\033[0m\2", style_code, safe) : safe;
}

static const char *read_typed(Arena *arena, const char *prompt, const Completer *completer) {
    if (interrupt_pending())
        drop_waiting();
    while (!waiting.arena && !waiting.ended) {
        const char *text = NULL;
        fflush(stdout);
        progress_clear();
        const EditorResult typed =
            editor_read(arena, styled_prompt(arena, prompt, "1"), completer, &text);
        if (typed == TYPED_LINE)
            add_waiting(text);
        else
            console_write(typed == TYPED_END && console_can_redraw() ? "" : "\n");
        waiting.ended = typed == TYPED_END;
    }
    waiting.ended = false;
    return waiting.arena ? take_waiting(arena, prompt) : NULL;
}

static bool is_readable(const char *line) {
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
    console_report(&error);
    return false;
}

const char *console_read_with(Arena *arena, const char *prompt, const Completer *completer) {
    while (!console_is_closed()) {
        const bool typed = console_is_interactive();
        const char *line =
            typed ? read_typed(arena, prompt ? prompt : "", completer) : piped_line(arena);
        if (!line)
            break;
        interrupt_forget();
        if (!prompt)
            return line;
        if (!typed)
            echo(arena, prompt, line);
        if (is_readable(line))
            return line;
    }
    return NULL;
}

const char *console_read(Arena *arena, const char *prompt) {
    return console_read_with(arena, prompt, NULL);
}

static bool is_one_of(const char *line, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *rest = after_words(line, words[i]);
        if (rest && !*rest)
            return true;
    }
    return false;
}

bool console_pause(void) {
    static const char *const GO_ON[] = {"",   "enter", "ok",   "okay",    "k",
                                        "go", "go on", "next", "continue"};
    static const char *const LEAVE[] = {"quit", "exit"};
    if (!console_is_interactive() || waiting.arena || waiting.ended)
        return !waiting.ended;
    Arena *arena = arena_new();
    const char *text = "";
    fflush(stdout);
    const EditorResult typed =
        editor_read(arena, styled_prompt(arena, "[Enter] ", "2"), NULL, &text);
    interrupt_forget();
    waiting.ended = typed == TYPED_END;
    if (typed != TYPED_LINE)
        console_write(waiting.ended && console_can_redraw() ? "" : "\n");
    else if (!is_one_of(text, GO_ON, COUNT_OF(GO_ON)))
        add_waiting(text);
    if (typed == TYPED_LINE && console_can_redraw())
        console_write("\033[A\r\033[K");
    waiting.on_screen = false;
    const bool goes_on = !waiting.ended && !is_one_of(text, LEAVE, COUNT_OF(LEAVE));
    arena_free(arena);
    return goes_on;
}

// A dialogue offers whole lines, and readline completes one word at a time.
static void offer_from_lines(void *state, Arena *arena, const char *before, StringList *words,
                             bool *files) {
    const Dialogue *dialogue = state;
    StringList lines = {0};
    *files = false;
    if (dialogue->complete)
        dialogue->complete(dialogue->state, arena, &lines);
    before += strspn(before, " \t");
    for (size_t i = 0; i < lines.count; i++)
        if (starts_with(lines.items[i], before))
            LIST_PUSH(arena, words,
                      unicode_printable(arena, lines.items[i] + strlen(before), false));
}

bool console_converse(const Dialogue *dialogue) {
    Dialogue completing = *dialogue;
    const Completer completer = {.state = &completing, .offer = offer_from_lines};
    Arena *arena = arena_new();
    bool going = true;
    while (going) {
        arena_clear(arena);
        const char *prompt = dialogue->prompt(dialogue->state, arena);
        const char *line = console_read_with(arena, prompt, &completer);
        if (!line)
            break;
        View view = {.arena = arena};
        going = dialogue->take(dialogue->state, line, &view);
        console_show(&view);
    }
    arena_free(arena);
    return !going;
}

#include "terminal/input.h"

#include <stdio.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "terminal/console.h"
#include "terminal/editor.h"
#include "terminal/interrupt.h"
#include "terminal/piped.h"

// Lines that have arrived before their prompt: a pasted block, or one typed at a pause.
static struct {
    Arena *arena; // NULL when there are none
    StringList lines;
    size_t next;
    bool on_screen; // the terminal has just shown the next one being typed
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

// Ends the line on the screen, where Enter has not done so.
static void end_unfinished_line(EditorResult typed) {
    console_write(typed == TYPED_END && console_can_redraw() ? "" : "\n");
}

static const char *read_typed(const App *app, Arena *arena, const char *prompt) {
    if (interrupt_pending())
        drop_waiting();
    while (!waiting.arena) {
        const char *text = NULL;
        fflush(stdout);
        progress_clear();
        const EditorResult typed =
            editor_read(arena, styled_prompt(arena, prompt, "1"), app, &text);
        if (typed == TYPED_LINE)
            add_waiting(text);
        else
            end_unfinished_line(typed);
        if (typed == TYPED_END)
            return NULL;
    }
    return take_waiting(arena, prompt);
}

// Nobody who has typed ahead is kept waiting.
static const char *read_at_pause(Arena *arena, const char *prompt) {
    const char *text = "";
    if (waiting.arena)
        return text;
    fflush(stdout);
    const EditorResult typed = editor_read(arena, styled_prompt(arena, prompt, "2"), NULL, &text);
    if (typed != TYPED_LINE)
        end_unfinished_line(typed);
    else if (pause_passes_on(text))
        add_waiting(text);
    if (typed == TYPED_LINE && console_can_redraw())
        console_write("\033[A\r\033[K");
    waiting.on_screen = false;
    return typed == TYPED_END ? NULL : text;
}

static const char *read_line(const App *app, Arena *arena) {
    const Prompt prompt = app_prompt(app, arena);
    if (prompt.kind == PROMPT_PAUSE)
        return read_at_pause(arena, prompt.text);
    if (console_is_interactive())
        return read_typed(app, arena, prompt.text);
    const char *line = piped_line(arena);
    if (line && prompt.kind != PROMPT_DATA)
        echo(arena, prompt.text, line);
    return line;
}

Action input_read(const App *app, Arena *arena) {
    const char *line = console_is_closed() || interrupt_is_final() ? NULL : read_line(app, arena);
    if (line)
        interrupt_forget();
    return (Action){line ? ACTION_LINE : ACTION_END, line};
}

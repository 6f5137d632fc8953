#include "terminal/editor.h"

#include <limits.h>
#include <locale.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/completion.h"
#include "base/path.h"
#include "base/text.h"
#include "terminal/console.h"
#include "terminal/interrupt.h"
#include "terminal/readline.h"

enum { HISTORY_LINES = 1000 };

static Readline gnu;

// Readline's callbacks take no argument, so what they need is here.
static struct {
    bool started;
    char history_folder[PATH_MAX];
    char history_file[PATH_MAX + sizeof "/history"];
    Arena *arena;
    const App *app;
    StringList offered;
    size_t next_offer;
    bool line_arrived;
    const char *line;
} editor;

void editor_keep_history(const char *folder) {
    if (!folder || editor.started)
        return;
    snprintf(editor.history_folder, sizeof editor.history_folder, "%s", folder);
    snprintf(editor.history_file, sizeof editor.history_file, "%s/history", folder);
}

static char *next_match(const char *typed, int matches_so_far) {
    if (!matches_so_far) {
        completion_narrow(&editor.offered, typed);
        editor.next_offer = 0;
    }
    if (editor.next_offer == editor.offered.count)
        return NULL;
    return heap_string(editor.offered.items[editor.next_offer++]);
}

static char **complete(const char *typed, int start, int end) {
    (void)end;
    const char *before = arena_slice(editor.arena, *gnu.rl_line_buffer, (size_t)start);
    editor.offered = (StringList){0};
    const bool files =
        editor.app && app_complete(editor.app, editor.arena, before, &editor.offered);
    // Readline offers file names when we have no match, unless this is set.
    *gnu.rl_attempted_completion_over = !files;
    return gnu.rl_completion_matches(typed, next_match);
}

// Readline takes Esc and the next key as one command, however long the pause between them, so that
// Esc and then `2y` would become `yy`. Here a lone Esc is forgotten, and no key after one is a
// count.
static void tame_escape(void) {
    for (const char *key = "0123456789-"; *key; key++)
        gnu.rl_bind_key_in_map(*key, gnu.rl_insert, *gnu.emacs_meta_keymap);
}

// A slow line may split the bytes that an arrow key sends.
static void forget_lone_escape(void) {
    enum { ESCAPE_MILLISECONDS = 300 };
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    if ((*gnu.rl_readline_state & RL_STATE_MULTIKEY) && *gnu.rl_key_sequence_length == 1 &&
        **gnu.rl_executing_keyseq == ESC && poll(&keyboard, 1, ESCAPE_MILLISECONDS) == 0)
        gnu.rl_callback_sigcleanup();
}

// A locale that is named but not installed leaves us with ASCII, while the keyboard sends UTF-8.
// Readline reads the environment for itself.
static void edit_in_utf8(void) {
    static const char *const NAMES[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    for (size_t i = 0; MB_CUR_MAX == 1 && i < COUNT_OF(NAMES); i++)
        if (setlocale(LC_CTYPE, NAMES[i]))
            setenv("LC_ALL", NAMES[i], 1);
}

static bool start(void) {
    static char word_breaks[] = " \t";
    if (!readline_load(&gnu)) {
        fprintf(stderr,
                "Typing lines needs GNU readline %d, and it is not installed.\n"
                "On Debian or Ubuntu, type `sudo apt-get install libreadline%d`.\n",
                RL_VERSION_MAJOR, RL_VERSION_MAJOR);
        return false;
    }
    editor.started = true;
    *gnu.rl_readline_name = "oddly";
    *gnu.rl_attempted_completion_function = complete;
    *gnu.rl_completer_word_break_characters = word_breaks;
    // Readline would export the size, and later children would believe it after a resize.
    *gnu.rl_change_environment = 0;
    edit_in_utf8();
    tame_escape();
    gnu.rl_initialize();
    // Without these, a locale with no UTF-8 turns a typed accent into editing commands.
    gnu.rl_variable_bind("input-meta", "on");
    gnu.rl_variable_bind("output-meta", "on");
    gnu.rl_variable_bind("convert-meta", "off");
    gnu.rl_variable_bind("show-all-if-ambiguous", "on");
    if (!console_can_redraw())
        gnu.rl_variable_bind("enable-bracketed-paste", "off");
    gnu.stifle_history(HISTORY_LINES);
    if (editor.history_file[0]) {
        gnu.history_truncate_file(editor.history_file, HISTORY_LINES);
        gnu.read_history(editor.history_file);
    }
    return true;
}

void editor_remember(const char *line) {
    const HIST_ENTRY *last = gnu.history_get(*gnu.history_base + *gnu.history_length - 1);
    if (is_blank(line) || (last && same_text(last->line, line)))
        return;
    gnu.add_history(line);
    // History is a convenience, so a home that cannot be written is not reported here.
    if (editor.history_file[0] && path_make_folders(editor.history_folder, NULL) &&
        gnu.append_history(1, editor.history_file) != 0)
        gnu.write_history(editor.history_file);
}

static void take_line(char *line) {
    gnu.rl_callback_handler_remove();
    editor.line_arrived = true;
    editor.line = line ? arena_string(editor.arena, line) : NULL;
    free(line);
}

static void drop_line(void) {
    gnu.rl_free_line_state();
    gnu.rl_callback_sigcleanup();
    gnu.rl_replace_line("", 0);
    gnu.rl_callback_handler_remove();
}

EditorResult editor_read(Arena *arena, const char *prompt, const App *app, const char **text) {
    if (!editor.started && !start())
        return TYPED_END;
    editor.arena = arena;
    editor.app = app;
    editor.line_arrived = false;
    interrupt_forget();
    gnu.rl_reset_screen_size();
    // Readline then restores the terminal on Ctrl-Z or a kill, and follows a resize.
    *gnu.rl_persistent_signal_handlers = 1;
    gnu.rl_callback_handler_install(prompt, take_line);
    while (!editor.line_arrived) {
        if (interrupt_wait_for_key(interrupt_pending))
            gnu.rl_callback_read_char();
        forget_lone_escape();
        gnu.rl_check_signals();
        if (interrupt_pending() && !editor.line_arrived) {
            drop_line();
            return interrupt_is_final() ? TYPED_END : TYPED_INTERRUPT;
        }
    }
    *text = editor.line;
    return editor.line ? TYPED_LINE : TYPED_END;
}

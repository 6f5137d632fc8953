// GNU readline, which is loaded when the first line is to be typed.
#ifndef TERMINAL_READLINE_H
#define TERMINAL_READLINE_H

#include <stdbool.h>
#include <stdio.h>

#include <readline/history.h>
#include <readline/readline.h>

// clang-format off
#define READLINE_SYMBOLS(X) \
    X(add_history) X(append_history) X(emacs_meta_keymap) X(history_base) X(history_get) \
    X(history_length) X(history_truncate_file) X(read_history) \
    X(rl_attempted_completion_function) X(rl_attempted_completion_over) X(rl_bind_key_in_map) \
    X(rl_callback_handler_install) X(rl_callback_handler_remove) X(rl_callback_read_char) \
    X(rl_callback_sigcleanup) X(rl_change_environment) X(rl_check_signals) \
    X(rl_completer_word_break_characters) X(rl_completion_matches) X(rl_executing_keyseq) \
    X(rl_free_line_state) X(rl_initialize) X(rl_insert) X(rl_key_sequence_length) \
    X(rl_line_buffer) X(rl_persistent_signal_handlers) X(rl_readline_name) X(rl_readline_state) \
    X(rl_replace_line) X(rl_reset_screen_size) X(rl_variable_bind) X(stifle_history) \
    X(write_history)
// clang-format on

#define READLINE_POINTER(name) __typeof__(name) *(name);

// A pointer to each function and variable, under its own name.
typedef struct {
    READLINE_SYMBOLS(READLINE_POINTER)
} Readline;

bool readline_load(Readline *library);

#endif

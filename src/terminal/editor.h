// Typing a line on a terminal, with GNU readline: editing, history and Tab.
#ifndef TERMINAL_EDITOR_H
#define TERMINAL_EDITOR_H

#include "base/memory.h"

// What Tab may offer after `before`, the text to the left of the word under the cursor.
typedef struct {
    void *state;
    void (*offer)(void *state, Arena *arena, const char *before, StringList *words, bool *files);
} Completer;

typedef enum { TYPED_LINE, TYPED_INTERRUPT, TYPED_END } EditorResult;

// Where history is kept; NULL keeps none. Call it before the first line is read.
void editor_keep_history(const char *folder);

// A pasted block arrives as one text with newlines in it. The completer may be NULL.
EditorResult editor_read(Arena *arena, const char *prompt, const Completer *completer,
                         const char **text);
void editor_remember(const char *line);

#endif

// Typing a line on a terminal, with GNU readline: editing, history and Tab.
#ifndef TERMINAL_EDITOR_H
#define TERMINAL_EDITOR_H

#include "app/app.h"

typedef enum { TYPED_LINE, TYPED_INTERRUPT, TYPED_END } EditorResult;

// Where history is kept; NULL keeps none. Call it before the first line is read.
void editor_keep_history(const char *folder);

// A pasted block arrives as one text with newlines in it. Tab asks the app, which may be
// NULL.
EditorResult editor_read(Arena *arena, const char *prompt, const App *app, const char **text);
void editor_remember(const char *line);

#endif

// Undoes what a word processor or a web page does to the punctuation that YAML depends on.
#ifndef LANGUAGE_YAML_TIDY_H
#define LANGUAGE_YAML_TIDY_H

#include "base/memory.h"

// Special spaces become plain ones, and invisible characters and Markdown fences go. A long dash
// that starts a list item, and curly quotes around a whole value, become ASCII. Lines keep their
// numbers.
const char *yaml_tidy(Arena *arena, const char *text);

#endif

// Lines from standard input when it is no terminal, however the file behind it was saved.
#ifndef TERMINAL_PIPED_H
#define TERMINAL_PIPED_H

#include "base/memory.h"

// NULL at the end, or on Ctrl-C. A line past the limit is cut one byte after it, and a zero byte
// becomes one that is not UTF-8, so that the caller refuses both.
const char *piped_line(Arena *arena);

#endif

// Puts the lines of an essay in plain signs: no LaTeX, no layout, and one letter for each number.
#ifndef TUTOR_ESSAY_SPELLING_H
#define TUTOR_ESSAY_SPELLING_H

#include "trusted/terms/expr.h"

typedef struct {
    StringList lines;        // one for each that was typed
    StringList letters;      // all that stand alone somewhere, and so may be names
    StringList typed;        // names such as k_1 and k'
    StringList spelt;        // the letter that stands for each of those
    const char *fraction[2]; // the p and q of the first p/q, or NULL
} PlainEssay;

// `above` is the plain line before it, or "".
const char *essay_plain_line(Arena *arena, const char *line, const char *above,
                             const FunctionList *functions);
PlainEssay essay_plain(Arena *arena, const StringList *lines, const FunctionList *functions);

#endif

// A sentence as its telling words and its denials, for comparing a line with an option.
#ifndef LANGUAGE_ENGLISH_GIST_H
#define LANGUAGE_ENGLISH_GIST_H

#include "base/memory.h"

typedef struct {
    StringList stems; // of its telling words, in order
    size_t denials;
} Gist;

Gist gist_of(Arena *arena, const char *text);

// Whether the word stands just after the other, or anywhere if that is NULL.
bool has_after(const Gist *gist, const char *before, const char *stem);
// How many of its words are in neither of the others.
size_t strangers(const Gist *gist, const Gist *one, const Gist *other);

enum { EXACT_OPPOSITES = 5 }; // pairs in which to deny one is to say the other
// It looks among this many pairs; NULL if the stem is in none.
const char *opposite_of(const char *stem, size_t among);

#endif

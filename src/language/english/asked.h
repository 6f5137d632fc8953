// What the wording of a question tells about an answer to it. The topic must have a question.
#ifndef LANGUAGE_ENGLISH_ASKED_H
#define LANGUAGE_ENGLISH_ASKED_H

#include "language/english/english.h"

// The last sentence that asks something, or else all of the text.
const char *what_is_asked(Arena *arena, const char *text);
// In "What must it show about n^2 + 3?", that term is what "it" will mean.
const char *term_asked_about(Arena *arena, const Topic *topic);
// "It stays the same", where the question is how much it changes.
bool says_unchanged(Arena *arena, const Topic *topic, const char *text);
// "8 wins" does not name a losing number, and "1 square" is not surely a number of breaks.
Likely weighed_by_its_noun(Arena *arena, const Topic *topic, const char *text, Likely likely);
// "It goes up by 2y", where the question is how far it drops.
bool is_other_way(Arena *arena, const Topic *topic, const char *text);
// Whether the question calls some longer term odd or even, so that "it" might be that.
bool has_rival_subject(Arena *arena, const Topic *topic);

#endif

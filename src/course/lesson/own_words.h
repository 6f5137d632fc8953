// The keys `words` and `paraphrases`: a lesson's own ways to say a term, a move or an option.
#ifndef COURSE_LESSON_OWN_WORDS_H
#define COURSE_LESSON_OWN_WORDS_H

#include "course/step/step.h"

// Adds the entries of a `words` map, which may be NULL.
bool own_words_read(Arena *arena, const YamlNode *map, OwnWords *words, Error *error);
// Adds a `choose` step's `paraphrases` to its words.
bool own_words_read_paraphrases(Arena *arena, Step *step, Error *error);

#endif

// A frame, a model and its hints, in the letters that the learner has chosen.
#ifndef TUTOR_GUIDE_LETTERS_H
#define TUTOR_GUIDE_LETTERS_H

#include "tutor/guide/draft.h"

// If the line that made `written` names something which the model names with another letter, this
// is that line after a mark that says so: "(m for k) obtain m such that n = 2m". Otherwise NULL.
const char *letters_marked_line(Arena *arena, const Draft *before, const Draft *written);
const char *letters_unmarked(const char *line);
// Takes such a mark off the line, and gives the same draft with those two letters exchanged in what
// is left of its part. With no mark, it changes nothing.
const Draft *letters_obey_mark(Arena *arena, const Draft *draft, GuideLine *line);

#endif

// Reads a line of a proof in a beginner's own words. The open part says what the words are likely
// to be about, and the checker says which of their readings holds. No reading adds a number, a
// parity or a formula that the learner did not give.
#ifndef TUTOR_TALK_TALK_H
#define TUTOR_TALK_TALK_H

#include "language/english/english.h"
#include "tutor/guide/guide.h"

// The plain line to give guide_take, or none if the typed one is best. `story` has the question as
// it was shown, and the lesson's and the game's own words.
Likely talk_understand(Arena *arena, const Guide *guide, const Topic *story, const char *typed);

#endif

// Thoughts about what a move does: "it goes down by 2y", "3 more", "the gap does not change".
#ifndef TUTOR_TALK_CHANGES_H
#define TUTOR_TALK_CHANGES_H

#include "tutor/talk/setting.h"

void senses_of_change(const Setting *setting, const char *text, Senses *claims);
// The quantities that these words may name. Words that name nothing, such as "it" or "the pile",
// are about what the part is about.
Senses senses_of_subject(const Setting *setting, const char *words);
// What is said to stay the same or to go down: "the sum" for "the sum never changes". The whole
// text, if it says neither.
const char *change_subject_words(Arena *arena, const char *text);

#endif

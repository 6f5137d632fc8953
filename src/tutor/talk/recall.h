// Lines that a thought only points to: the move's own rule, or the lines of the part before.
#ifndef TUTOR_TALK_RECALL_H
#define TUTOR_TALK_RECALL_H

#include "tutor/talk/guesses.h"

// What the rule on the screen says, for words that name each of its numbers, such as "taking 4".
// NULL for any other words.
const char *recall_rule(const Setting *setting, const char *text);
// For "the same, but with b": the last part's lines with the letters swapped.
Guesses recall_last_part(const Setting *setting, const char *text);

#endif

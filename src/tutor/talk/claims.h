// The claims that a thought may stand for.
#ifndef TUTOR_TALK_CLAIMS_H
#define TUTOR_TALK_CLAIMS_H

#include "tutor/talk/setting.h"

Senses senses_of_claim(const Setting *setting, Thought thought);
// Of what follows "if" or "suppose", which is about the numbers as they are before any move.
Senses senses_of_condition(const Setting *setting, const char *text);
// "Odd take away even is odd", as a claim about new letters; NULL for any other text.
const Expr *sense_of_general_rule(const Setting *setting, const char *text);

#endif

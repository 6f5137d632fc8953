// Thoughts that count things by name: "a domino takes one black and one white", "no whites are
// taken", "there are always 2 more dark ones".
#ifndef TUTOR_TALK_TALLY_H
#define TUTOR_TALK_TALLY_H

#include "tutor/talk/setting.h"

void senses_of_tally(const Setting *setting, const char *text, Senses *claims);

#endif

// Ideas for cases: how a split might begin, and the case that it lacks.
#ifndef TUTOR_GUIDE_SPLITS_H
#define TUTOR_GUIDE_SPLITS_H

#include "tutor/guide/idea_list.h"

// `rule` may be NULL. The names are those of the goal.
void splits_offer_first_cases(Ideas *ideas, const MoveRule *rule, const StringList *names);
void splits_offer_next_case(Ideas *ideas);

#endif

// The guide's questions: each in words, with the formula beneath.
#ifndef TUTOR_GUIDE_ASKING_H
#define TUTOR_GUIDE_ASKING_H

#include "tutor/guide/draft.h"
#include "view/offer.h"

void say_question(const Draft *draft, View *view);
// After a line that leaves the question as it was: only what the learner could not guess.
void say_reminder(const Draft *draft, View *view);
void say_known(const Draft *draft, View *view); // what is known in the open part

ProofOffer asking_offer(Arena *arena, const Draft *draft); // the same things, as data

#endif

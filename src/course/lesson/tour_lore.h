// What a lesson has told its learner so far, for answering their questions.
#ifndef COURSE_LESSON_TOUR_LORE_H
#define COURSE_LESSON_TOUR_LORE_H

#include "course/glossary/lore.h"
#include "course/lesson/tour.h"

// It holds nothing that is still to be found out. `proof` may be NULL.
Lore tour_lore(const Session *session, const ProofOffer *proof, Arena *arena);
// The drawings of the step at hand, and of the passages and the step that came just before it.
View tour_screen(const Session *session, const Offer *offer);

#endif

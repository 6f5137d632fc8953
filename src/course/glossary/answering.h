// Answers a learner's question, at any prompt. It changes nothing, and is never saved.
#ifndef COURSE_GLOSSARY_ANSWERING_H
#define COURSE_GLOSSARY_ANSWERING_H

#include "course/glossary/enquiry.h"
#include "course/glossary/situation.h"

// False, with nothing said, if the line is better taken as an answer.
bool enquiry_answer(const Enquiry *enquiry, const Situation *situation, View *view);

// Adds the `glossary` control, and a button for each word at hand.
void situation_offer_words(Offer *offer);

#endif

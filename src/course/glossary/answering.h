// Answers a learner's question, at any prompt. It changes nothing, and is never saved.
#ifndef COURSE_GLOSSARY_ANSWERING_H
#define COURSE_GLOSSARY_ANSWERING_H

#include "course/glossary/enquiry.h"
#include "course/glossary/situation.h"

typedef enum {
    ANSWERED_NOT, // nothing was said, since the line is better taken as an answer
    ANSWERED_FULLY,
    ANSWERED_VAGUELY, // only with the task again
} Answered;

Answered enquiry_answer(const Enquiry *enquiry, const Situation *situation, View *view);

// Adds the `glossary` control, and a button for each word at hand.
void situation_offer_words(Offer *offer);

#endif

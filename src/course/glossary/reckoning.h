// Answers that are worked out: a value, whether and why a claim holds, and a formula tried at
// numbers. A claim is called true only if the evaluator or the kernel says so.
#ifndef COURSE_GLOSSARY_RECKONING_H
#define COURSE_GLOSSARY_RECKONING_H

#include "course/glossary/enquiry.h"
#include "course/glossary/situation.h"

// False, and says nothing, unless the question can be read as mathematics.
bool reckoning_tell(const Enquiry *enquiry, const Situation *situation, View *view);
// Why a proof did not take `situation->tried`.
void reckoning_tell_refusal(const Situation *situation, View *view);

#endif

// Answers about a game, from its own rules: whether a move is allowed, and why a start wins or
// loses.
#ifndef COURSE_GLOSSARY_POSITION_H
#define COURSE_GLOSSARY_POSITION_H

#include "course/glossary/enquiry.h"
#include "course/glossary/situation.h"

// Each is false, and says nothing, if the question is not of its kind.
bool position_tell_outcome(const Enquiry *enquiry, const Situation *situation, View *view);
bool position_tell_if_legal(const Enquiry *enquiry, const Situation *situation, View *view);
bool position_tell_if_diagonal(const Enquiry *enquiry, const Situation *situation, View *view);

#endif

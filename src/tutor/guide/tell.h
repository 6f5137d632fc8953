// The guide's reply to a line, and its account of what it then wrote by itself.
#ifndef TUTOR_GUIDE_TELL_H
#define TUTOR_GUIDE_TELL_H

#include "tutor/guide/answer.h"
#include "view/view.h"

// Returns whether the question is a new one.
bool tell_accepted(const Draft *before, const GuideAnswer *answer, View *view);
void tell_refused(const Draft *draft, const GuideAnswer *answer, const GuideLine *line, View *view);

void tell_proof(const Draft *draft, View *view); // all its lines so far
void tell_help(const Draft *draft, View *view);
void tell_facts(View *view);

#endif

// Counts like answers together.
#ifndef COURSE_HOMEWORK_COMMONEST_H
#define COURSE_HOMEWORK_COMMONEST_H

#include "view/view.h"

// A bar for each text, the commonest first. Ties stay in the order in which they were first met.
BarsView commonest(Arena *arena, const StringList *texts);

#endif

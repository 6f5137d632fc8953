// Fits a view to the height of a screen, so that nothing scrolls away unread.
#ifndef COURSE_LESSON_PACE_H
#define COURSE_LESSON_PACE_H

#include "view/terminal.h"

// Adds pauses, between paragraphs where it can. With no rows there is no screen to fill, and the
// moves of a demo are joined up instead.
void pace_view(View *view, const TerminalStyle *style, size_t rows);

#endif

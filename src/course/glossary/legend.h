// Says how to read what is on the screen: a board, a watched column, a tree or a table.
#ifndef COURSE_GLOSSARY_LEGEND_H
#define COURSE_GLOSSARY_LEGEND_H

#include "view/view.h"

// False, and says nothing, unless the question is about some part of the screen.
bool legend_tell(const View *screen, const char *question, View *view);
// "Why did red go up?"
bool legend_tell_change(const View *screen, const char *question, View *view);
// "How many dark squares are there?", of the last board that is drawn.
bool legend_count(const View *screen, const char *question, View *view);

#endif

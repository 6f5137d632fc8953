// The tutor as one HTML file, which `make web` builds, with a teacher's own lessons put into it.
#ifndef COURSE_CLASSROOM_PAGE_H
#define COURSE_CLASSROOM_PAGE_H

#include "base/error.h"

// `lessons` are ids or files. NULL on an error, which says how to build a page that is not there.
const char *page_html(Arena *arena, const StringList *lessons, Error *error);

bool page_is_one(Arena *arena, const char *path); // whether this file is such a page

#endif

// The style sheet of a worksheet.
#ifndef COURSE_CLASSROOM_SHEET_STYLE_H
#define COURSE_CLASSROOM_SHEET_STYLE_H

#include "base/text.h"
#include "course/classroom/handout.h"

void sheet_add_style(Text *html, const HandoutOptions *options);

#endif

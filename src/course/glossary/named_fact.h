// Says what a name after `by` stands for.
#ifndef COURSE_GLOSSARY_NAMED_FACT_H
#define COURSE_GLOSSARY_NAMED_FACT_H

#include "view/view.h"

// False, and says nothing, unless the question has such a name.
bool named_fact_tell(const char *question, View *view);

#endif

// The working behind a term or a claim that has no letters.
#ifndef COURSE_GLOSSARY_WORKING_H
#define COURSE_GLOSSARY_WORKING_H

#include "logic/values/eval.h"
#include "view/view.h"

// These are NULL if the term has no value, or one too long to read. `values` may be NULL.
const char *short_value(Arena *arena, const Expr *term, const Binding *values);
const char *working_of(Arena *arena, const Expr *term); // "`17 mod 5` is 2, since ..."

void working_tell(const Expr *claim, bool holds, View *view);

#endif

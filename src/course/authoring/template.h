// The text of a new game or lesson file: a template, or a copy of another, under a new id.
#ifndef COURSE_AUTHORING_TEMPLATE_H
#define COURSE_AUTHORING_TEMPLATE_H

#include "base/catalog.h"

// `from` is an id or a path, or NULL for the template. NULL on an error.
const char *template_text(Arena *arena, CatalogKind kind, const char *id, const char *from,
                          Error *error);

#endif

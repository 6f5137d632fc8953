// A learner's question as its telling words, to be weighed against texts that might answer it.
#ifndef COURSE_GLOSSARY_QUERY_H
#define COURSE_GLOSSARY_QUERY_H

#include "base/memory.h"

typedef struct Query Query;

// A word tells more, the fewer of the `texts` have it, and slips are mended towards their words.
// Each of `alike` is some words that come to the same thing, with spaces between.
NEVER_NULL const Query *query_new(Arena *arena, const char *question, const StringList *texts,
                                  const StringList *alike);

bool query_has_telling_words(const Query *query);

// These are percentages. Words that are only in the `context`, which may be NULL, count for less.
// How much of the question a text speaks of.
size_t query_covered(const Query *query, const char *text, const char *context);
// How near it is to being the same question as another. With `needs_most` it is 0 unless it has
// most of the other's words, and all its numbers.
size_t query_likeness(const Query *query, const char *other, const char *context, bool needs_most);

#endif

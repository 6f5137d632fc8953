// Finds what an essay sets out to prove, in the language of claims or in a textbook's English.
#ifndef TUTOR_ESSAY_HEADING_H
#define TUTOR_ESSAY_HEADING_H

#include "tutor/essay/reader.h"
#include "tutor/essay/spelling.h"

// What follows "Theorem 2.", "Claim:" or "Prove that", if the line begins so; otherwise NULL.
const char *heading_in_line(Arena *arena, const char *line);

// Reads the first sentences as a statement, and takes them off the list. It gives the text for a
// `theorem:` line; or NULL, and then `line` and `error` say what could not be read.
const char *heading_read(Arena *arena, const Notation *notation, EssaySentences *sentences,
                         size_t *line, Error *error);

#endif

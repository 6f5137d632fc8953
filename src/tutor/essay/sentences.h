// Cuts paragraphs into sentences, wherever their lines happen to end.
#ifndef TUTOR_ESSAY_SENTENCES_H
#define TUTOR_ESSAY_SENTENCES_H

#include "base/memory.h"

typedef struct {
    const char *text; // in plain signs, without its full stop
    size_t line;      // where it begins, from 1
} EssaySentence;

typedef LIST(EssaySentence) EssaySentences;

// Of the lines from index `first` on.
EssaySentences essay_sentences(Arena *arena, const StringList *lines, size_t first);

// Whether those lines are written as sentences, with capitals and full stops.
bool essay_is_prose(Arena *arena, const StringList *lines, size_t first);

#endif

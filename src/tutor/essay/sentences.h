// Cuts paragraphs into sentences, wherever their lines happen to end.
#ifndef TUTOR_ESSAY_SENTENCES_H
#define TUTOR_ESSAY_SENTENCES_H

#include "base/memory.h"

typedef struct {
    const char *text; // without its full stop, and with a newline where it goes on to the next line
    size_t line;      // where it begins, from 1
} EssaySentence;

typedef LIST(EssaySentence) EssaySentences;

// Of the lines from index `first` on, which are in plain signs.
EssaySentences essay_sentences(Arena *arena, const StringList *lines, size_t first);

// Whether those lines, as typed, are written as sentences, with capitals and full stops.
bool essay_is_prose(Arena *arena, const StringList *lines, size_t first);
// On a line of its own, from the line `first` on.
bool essay_has_qed(Arena *arena, const StringList *lines, size_t first);

#endif

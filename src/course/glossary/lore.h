// What there is to answer a question from: the replies that authors have written, and the passages
// that a learner has already been shown.
#ifndef COURSE_GLOSSARY_LORE_H
#define COURSE_GLOSSARY_LORE_H

#include "course/glossary/query.h"

typedef struct {
    StringList asked; // ways to ask it, in plain words
    const char *reply;
    size_t distance; // in steps, from the one at hand
    bool is_general; // it was written for no lesson in particular
} KnownQuestion;

typedef LIST(KnownQuestion) KnownQuestions;

typedef struct {
    const char *source; // "Step 4 showed", to stand before it
    const char *text;
    const char *context; // what it is about, such as the question that it settles; may be NULL
    bool is_reason;      // it says why, and not only what
    size_t distance;
    bool is_proof_line;
} Passage;

typedef struct {
    KnownQuestions questions;
    LIST(Passage) passages;
} Lore;

// These leave out what is past the limits, so that a vast lesson still answers at once.
void lore_add_question(Arena *arena, Lore *lore, KnownQuestion question);
void lore_add_passage(Arena *arena, Lore *lore, Passage passage);
// Adds each sentence that tells something, with the one that it leans on.
void lore_add_sentences(Arena *arena, Lore *lore, const char *source, const char *text,
                        size_t distance);
// On one line. An indented line stays only if it looks like a sentence or a formula.
const char *lore_without_drawings(Arena *arena, const char *text);
StringList lore_texts(Arena *arena, const Lore *lore); // for query_new

// The best fit, with its percentage; NULL if nothing fits at all.
const KnownQuestion *lore_question(Arena *arena, const KnownQuestions *questions,
                                   const Query *query, size_t *fit);
typedef enum { SEEKS_ANYTHING, SEEKS_REASON, SEEKS_MEANING } Seeking;
const Passage *lore_passage(const Lore *lore, const Query *query, Seeking seeking, size_t *fit);

#endif

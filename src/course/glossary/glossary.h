// The words of the course and of oddly itself, and the questions that beginners ask. All of it is
// data, in lessons/reference/glossary.yaml.
#ifndef COURSE_GLOSSARY_GLOSSARY_H
#define COURSE_GLOSSARY_GLOSSARY_H

#include "course/glossary/lore.h"
#include "language/vocabulary/phrases.h"
#include "language/yaml/tree.h"
#include "view/view.h"

typedef enum {
    WORD_SCHOOL,    // a learner may be expected to know it
    WORD_TECHNICAL, // a lesson must explain it before using it
    WORD_EVERYDAY,  // too common to be picked out of a sentence
    WORD_BOARD,     // the sense that it has where the board has places
} WordKind;

typedef struct {
    const char *term;
    const char *forms;   // as a lesson would write it, in the notation of phrases.h
    const char *phrases; // those, and how else a learner may name it
    const char *means;
    const char *example;
    const char *why; // a proof needs it; may be NULL
    WordKind kind;
} GlossaryEntry;

typedef LIST(const GlossaryEntry *) GlossaryEntries;

typedef enum {
    SEQUEL_NONE,
    SEQUEL_TASK,
    SEQUEL_RULES,
    SEQUEL_WHY,
    SEQUEL_LAST,
    SEQUEL_SIGNS
} Sequel;

typedef struct {
    const char *phrases;
    const char *reply; // may be NULL
    Sequel sequel;     // what to go on to say about the step at hand
} CommonQuestion;

typedef struct {
    GlossaryEntries entries;
    LIST(CommonQuestion) questions;
    KnownQuestions ideas; // questions about mathematics that could come up in any lesson
    StringList alike;     // as for query_new
} Glossary;

// Empty if the file is missing or cannot be read.
Glossary glossary_read(Arena *arena);
bool glossary_from_yaml(Arena *arena, const YamlNode *root, Glossary *glossary, Error *error);

// Of two entries for one word the earlier is taken, so this suits a board with places.
void glossary_put_boards_first(Arena *arena, Glossary *glossary);

// The entry that the whole text names; otherwise NULL.
const GlossaryEntry *glossary_find(const Glossary *glossary, const char *text);
// Those that a text mentions, in its order. Of two that overlap, the longer is taken.
GlossaryEntries glossary_mentioned(Arena *arena, const Glossary *glossary, const char *text,
                                   bool everyday_too);
// The entry for which a word of the text is most likely a slip; otherwise NULL.
const GlossaryEntry *glossary_nearest(Arena *arena, const Glossary *glossary, const char *text);
// The one that fits most of the text; otherwise NULL.
const CommonQuestion *glossary_question(const Glossary *glossary, const char *text);

void glossary_show_entry(const GlossaryEntry *entry, View *view);
void glossary_show_terms(const Glossary *glossary, View *view);

#endif

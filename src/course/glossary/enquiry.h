// Tells a learner's question from an answer, and finds what it is about.
#ifndef COURSE_GLOSSARY_ENQUIRY_H
#define COURSE_GLOSSARY_ENQUIRY_H

#include "base/memory.h"

typedef enum {
    ENQUIRY_NONE,
    ENQUIRY_GLOSSARY, // for the list of words
    ENQUIRY_MEANING,  // "what is a lemma?"
    ENQUIRY_TASK,     // "what do I do?", "I don't get it"
    ENQUIRY_EXAMPLE,
    ENQUIRY_WHY,
    ENQUIRY_OTHER,
    // The rest could be answers, so they count only where there is something to say.
    ENQUIRY_YES_OR_NO, // "is 1 a prime?"
    ENQUIRY_ECHO,      // "lemma?"
    ENQUIRY_OBJECTION, // "but d isn't even"
    ENQUIRY_REMARK,    // "I thought that 1 was prime"
} EnquiryKind;

typedef struct {
    EnquiryKind kind;
    const char *text;    // without its filler
    const char *subject; // the words that say what it is about
} Enquiry;

Enquiry enquiry_read(Arena *arena, const char *line);

#endif

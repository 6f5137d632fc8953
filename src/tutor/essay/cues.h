// The words that say what part the claims near them play in an argument.
#ifndef TUTOR_ESSAY_CUES_H
#define TUTOR_ESSAY_CUES_H

#include "tutor/essay/remark.h"

typedef enum {
    CUE_IDLE, // it would be taken for another cue, or for a claim, and is neither
    CUE_AND,
    CUE_THEN,
    CUE_WE_HAVE,
    CUE_RESTATE,
    CUE_REASON,
    CUE_MEANS,
    CUE_SUPPOSE,
    CUE_DENY,
    CUE_LET,
    CUE_IF,
    CUE_IMPLIES,
    CUE_WLOG,
    CUE_EVERY_CASE,
    CUE_AIM,
    CUE_PURPOSE,
    CUE_LISTING,
    CUE_CASE,
    CUE_ALTERNATIVE,
    CUE_HYPOTHESIS,
    CUE_SAYS,
    CUE_WORKS,
    CUE_TRUE,
    CUE_REVERSES,
    CUE_CONTRADICTS,
    CUE_HEADING, // a remark with no claim, at the start of a sentence
    CUE_MARK,    // the same, anywhere
} CueKind;

typedef struct {
    const char *phrases;
    CueKind kind;
    RemarkKind remark;
} Cue;

// The longest that begins here, or NULL. `rest` is set to what follows it.
const Cue *cue_at(const char *at, const char **rest);
// The same, but a few words are one cue or another by their place in the sentence.
const Cue *cue_here(const char *sentence, const char *at, const char **rest);

#endif

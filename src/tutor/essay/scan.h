// A sentence while it is being gone through, for scan.c, moods.c and roles.c.
#ifndef TUTOR_ESSAY_SCAN_H
#define TUTOR_ESSAY_SCAN_H

#include "tutor/essay/cues.h"
#include "tutor/essay/reader.h"

// What the cues so far make of the next claim.
typedef enum {
    MOOD_STATE,
    MOOD_REASON,
    MOOD_SUPPOSE,
    MOOD_LET,
    MOOD_IF,
    MOOD_WLOG,
    MOOD_EVERY_CASE,
    // In these, nothing is asserted; but a whole clause that is contradicted must be read.
    MOOD_AIM,
    MOOD_PURPOSE,
    MOOD_LISTING,
    MOOD_CONTRADICTED,
} Mood;

typedef struct {
    EssayReader *reader;
    Mood mood;
    Mood interrupted;     // by a reason
    bool has_claim;       // in this mood
    size_t first;         // the sentence's first remark
    size_t joinable;      // the first remark that a further supposition may add to
    size_t clause;        // the first remark since the last "so" or "and"
    size_t place;         // where a reason that follows its claim goes; otherwise SIZE_MAX
    const Cue *cue;       // that has just been read, or NULL
    const char *leftover; // where the words that are being passed over begin
    bool after_comma;
    bool in_brackets;
    bool has_guessed;
    bool is_cut_short;  // the claim in hand may have begun in the words before it
    bool cue_was_alone; // no narration stood before it
    bool has_read;      // anything but words to pass over
    bool is_unread;
} Scan;

// moods.c
void mood_begin_clause(Scan *scan, Mood mood);
void mood_go_before(Scan *scan, Mood mood);
void mood_take_cue(Scan *scan, const char *start, const Cue *cue);
bool mood_take_former_or_latter(Scan *scan);
void mood_take_punctuation(Scan *scan, char mark);
bool mood_sees_claim(EssayReader *reader, Manner manner);

// roles.c
void roles_take_claim(Scan *scan, const char *start, const Expr *claim, ExprList others);

#endif

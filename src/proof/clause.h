// Cuts a line into clauses, and tells each one's kind by its words. It reads no mathematics.
#ifndef PROOF_CLAUSE_H
#define PROOF_CLAUSE_H

#include "base/memory.h"

typedef enum {
    // The outline of a proof.
    CLAUSE_GAME,
    CLAUSE_ANY_BOARD,
    CLAUSE_GIVEN,
    CLAUSE_DEFINE, // of a function; it may stand anywhere
    CLAUSE_LEMMA,
    CLAUSE_THEOREM,
    CLAUSE_INVARIANT,
    CLAUSE_DECREASING,
    CLAUSE_LOSING,
    CLAUSE_STRATEGY,
    CLAUSE_LOWERING,
    CLAUSE_REPLAY,
    CLAUSE_END,
    CLAUSE_INDUCTION,
    CLAUSE_BASE,
    CLAUSE_STEP,
    CLAUSE_START,
    CLAUSE_MOVE,
    CLAUSE_STUCK,
    CLAUSE_REPLY,
    CLAUSE_QED,

    // The steps of a part.
    CLAUSE_CLAIM,
    CLAUSE_CHAIN,
    CLAUSE_LET,
    CLAUSE_ASSUME,
    CLAUSE_OBTAIN,
    CLAUSE_USE,
    CLAUSE_CASE,
    CLAUSE_OTHERWISE,
    CLAUSE_EVERY_CASE,
    CLAUSE_SIMILARLY,
    CLAUSE_WLOG,
    CLAUSE_SUPPOSE,
    CLAUSE_CONTRADICTION,
    CLAUSE_TODO,
} ClauseKind;

// The `level` of a reply, by its word; and of the `assume` that is written `given`.
enum { WORD_REPLY, WORD_OPENING, WORD_PLAY, WORD_GIVEN };

// Some of a line's text.
typedef struct {
    const char *start;
    size_t length;
} Snippet;

typedef struct {
    ClauseKind kind;
    Snippet rest; // what follows its keyword, without a closing colon or full stop
    size_t level; // 0 for `case`, 1 for `subcase`; or one of the words above
} Clause;

typedef LIST(Clause) Clauses;

// In the order in which they are checked, so a reason comes before its claim. They point into
// `line`.
Clauses clauses_of(Arena *arena, const char *line);

bool clause_is_step(const Clause *clause);

const char *snippet_text(Arena *arena, Snippet snippet);
// If it begins with one of these phrases, in the notation of phrases.h, drops it.
bool snippet_skip(Snippet *snippet, const char *phrases);
// Cuts at the first of these phrases that stands outside brackets, or at the last.
bool snippet_cut(Snippet whole, const char *phrases, Snippet *before, Snippet *after);
bool snippet_cut_last(Snippet whole, const char *phrases, Snippet *before, Snippet *after);
// Takes off the first word, which is empty if the snippet does not begin with a letter.
Snippet snippet_word(Snippet *snippet);
bool snippet_is(Snippet snippet, const char *phrases);

#endif

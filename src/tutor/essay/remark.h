// What the sentences of a proof do, as trees. This much is told from their words alone: whether
// "Suppose" opens a case, a direction or a contradiction is settled later, by what it supposes.
#ifndef TUTOR_ESSAY_REMARK_H
#define TUTOR_ESSAY_REMARK_H

#include "language/parse.h"
#include "tutor/essay/sentences.h"

typedef enum {
    REMARK_CLAIM,
    REMARK_CHOOSE,  // "Let a = 2", "Take a = 2"
    REMARK_SUPPOSE, // with no claim, that the goal fails
    REMARK_WLOG,
    REMARK_OTHERWISE,
    REMARK_SIMILARLY,
    REMARK_EVERY_CASE,
    REMARK_CONTRADICTION,
    REMARK_FORWARD,
    REMARK_BACKWARD,
    REMARK_CONVERSELY,
    REMARK_INDUCTION,
    REMARK_BASE,
    REMARK_STEP,
    REMARK_DONE, // says only that the goal has been reached
} RemarkKind;

typedef struct {
    RemarkKind kind;
    size_t line;
    size_t sentence;
    const Expr *claim;
    StringList names;  // that it says exist
    const Expr *at;    // the k + 1 of "P(k + 1)", or NULL
    const char *cited; // a lemma or named fact, or NULL
    size_t label;      // 1 after "Case", 2 after "Subcase", otherwise 0
    bool conditional;  // it began "If" or "When"
} EssayRemark;

typedef LIST(EssayRemark) EssayRemarks;

typedef struct {
    Arena *arena;
    const Expr *theorem;
    FunctionList functions;
    StringList citable;
    EssayRemarks remarks;

    const char *counted;   // the variable of an induction
    const Expr *statement; // what "P(n)" and "the claim" stand for
    const char *statement_name;
    StringList letters;    // that have been seen
    const Expr *chain_end; // what "this" stands for
    const Expr *sides;     // the claim whose left and right sides may be spoken of
    StringList subjects;   // what "they" and "both" stand for
    bool loose;            // the plain readings have failed, so loose English is tried too
    size_t line;
    size_t sentence;
    size_t label; // of a "Case 1" that has no condition yet
    size_t tries; // that are left for this sentence
    Error error;  // of the shortest piece that could not be read
    size_t error_length;
} EssayReader;

EssayReader essay_reader(Arena *arena, const Expr *theorem);
// Adds the sentence's remarks. If it is false, the reader's `error` says why.
bool essay_read_sentence(EssayReader *reader, const EssaySentence *sentence);

// assertion.c: one claim, with any "for some", "for all" or "P(k)" in it.
bool essay_read_assertion(EssayReader *reader, const char *text, EssayRemark *remark);
// NULL if it cannot be read.
const Expr *essay_parse(EssayReader *reader, const char *text, Wanted wanted);
// "x and y be odd integers". The claim is NULL if it only names them.
bool essay_read_description(EssayReader *reader, const char *text, EssayRemark *remark);
// Cuts at the first of the phrases that stands outside brackets.
bool essay_cut(Arena *arena, const char *text, const char *phrases, const char **before,
               const char **after);

#endif

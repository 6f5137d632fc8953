// What the sentences of a proof do, as trees. This much is told from their words alone: whether
// "Suppose" opens a case, a direction or a contradiction is settled later, by what it supposes.
#ifndef TUTOR_ESSAY_REMARK_H
#define TUTOR_ESSAY_REMARK_H

#include "trusted/terms/expr.h"

typedef enum {
    REMARK_CLAIM,
    REMARK_CHOOSE,  // "Let a = 2", "Take a = 2"
    REMARK_SUPPOSE, // with no claim, that the goal fails
    REMARK_AIM,     // "We must show that ..."
    REMARK_LEAST,   // the counterexample in hand is the least; `at` is what is least, or NULL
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
    ExprList others;    // readings of it, where a pronoun may mean something else
    StringList names;   // that it says exist
    const Expr *at;     // the k + 1 of "P(k + 1)", or NULL
    const char *cited;  // a lemma or named fact, or NULL
    size_t label;       // 1 after "Case", 2 after "Subcase", otherwise 0
    bool conditional;   // it began "If" or "When"
    bool is_reason;     // it came after "since" or "because"
    bool is_rule;       // about all numbers of a kind, as in "odd times odd is odd"
    bool is_guess;      // it rests on a pronoun, or on where a clause ends
    bool is_incidental; // it stands in brackets, or after "by" or "substituting"
    bool is_explained;  // its reasons follow, as after "Indeed"
    bool by_theorem;    // its sentence names a theorem, so it may be a large step
} EssayRemark;

typedef LIST(EssayRemark) EssayRemarks;

#endif

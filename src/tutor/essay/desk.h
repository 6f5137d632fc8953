// An essay while it is being checked, for this folder only.
#ifndef TUTOR_ESSAY_DESK_H
#define TUTOR_ESSAY_DESK_H

#include "proof/proof.h"
#include "tutor/essay/remark.h"

typedef struct {
    const Proof *proof;
    size_t taken; // the checker numbers each statement as a line
} DeskState;

// An open split, supposition or `wlog`. They stand in the same order as the checker's.
typedef struct {
    ClauseKind kind;
    size_t line;
    size_t label;
    bool unasked;        // it sets the base cases apart, and the writer did not open it
    ExprList conditions; // the last is open
    ExprList known;      // before it
    size_t work;         // done before it
} DeskBlock;

typedef LIST(DeskBlock) DeskBlocks;

typedef enum { PHASE_NONE, PHASE_BASE, PHASE_STEP } InductionPhase;

typedef struct {
    InductionPhase *phases; // one for each remark
    InductionPhase phase;
    const char *counted;
    const Expr *statement; // without its premises
    const Expr *others;    // the premises besides its bound, or NULL
    int64_t start;
    int64_t bases;
    bool strong;
    bool has_step;
    const char *letter;  // that the step uses for `counted`, or NULL
    const Expr *meaning; // of that letter
    const Expr *base;    // the value that the base case in hand has named, or NULL
    const Expr *next;    // what the step must show
} EssayInduction;

typedef struct {
    Arena *arena;
    bool mark;
    EssayRemarks remarks;
    size_t at;
    size_t line;
    const Proposition *theorem;
    size_t theorem_line;

    DeskState above; // before the open lemma or theorem
    DeskState now;
    LIST(size_t) origins; // the essay's line for each of the checker's
    ProofProblems problems;
    bool halted;   // at a flaw after which nothing can be judged
    bool is_cited; // the step in hand names its reason, so it may be of any size
    ExprList named_facts;

    // A direction, a contrapositive or a strong induction is proved as a lemma.
    const Expr *lemma;  // or NULL
    const Expr *gives;  // to the theorem
    Statements opening; // the steps before the first lemma
    Statements uses;    // of the lemmas
    StringList chosen;  // the goal's witnesses
    ExprList witnesses;

    DeskBlocks blocks;
    size_t work;     // steps with letters in them
    size_t examples; // steps without

    const Expr *sides[2]; // of a theorem with `iff`, or NULL
    bool shown[2];        // the direction from that side has been begun
    int direction;        // the side that is supposed, or -1
    int announced;        // likewise for a heading such as "Conversely"

    EssayInduction induction;
} Desk;

// desk.c
bool desk_take(Desk *desk, Statement statement);
bool desk_would_take(const Desk *desk, Statement statement);
void desk_report(Desk *desk, LineResult result, size_t line, const char *message);
void desk_flaw(Desk *desk, size_t line, const char *format, ...) PRINTF_LIKE(3, 4);
ProofPart desk_part(const Desk *desk);
ExprList desk_known(const Desk *desk);
const Expr *desk_goal(const Desk *desk);
bool desk_knows_letter(const Desk *desk, const char *name);
const char *desk_text(const Desk *desk, const Expr *expr);
void desk_open_theorem(Desk *desk);
// In place of what is open: the claim, under `premises`.
void desk_open_lemma(Desk *desk, const ExprList *premises, const Expr *claim);
void desk_close_lemma(Desk *desk);
void desk_finish(Desk *desk);

// blocks.c
void blocks_suppose(Desk *desk, const EssayRemark *remark);
void blocks_open(Desk *desk, ClauseKind kind, const Expr *condition, size_t label);
void blocks_take(Desk *desk,
                 const EssayRemark *remark); // one that goes on with a block, or ends it
void blocks_close(Desk *desk);               // all of them; the goal is owed

// direction.c
bool direction_begin(Desk *desk, const Expr *supposed); // which may be NULL
void direction_announce(Desk *desk, RemarkKind kind);
void direction_check_both(Desk *desk);
bool direction_of_all(Desk *desk); // opens the `forall` in a goal whose witnesses are chosen

// induction.c
void induction_plan(Desk *desk, const char *counted);
// Moves on to the remark's part, and puts it in the checker's letters. False if that is all of it.
bool induction_prepare(Desk *desk, EssayRemark *remark);
void induction_end(Desk *desk);

// steps.c
void steps_state(Desk *desk, const EssayRemark *remark);
void steps_choose(Desk *desk, const EssayRemark *remark);
StringList steps_new_letters(const Desk *desk, const EssayRemark *remark);
bool steps_share_a_letter(Desk *desk, const EssayRemark *remark); // reports it
void steps_judge_leap(Desk *desk, const ExprList *known, const Expr *goal);

#endif

// An essay while it is being checked, for this folder only.
#ifndef TUTOR_ESSAY_DESK_H
#define TUTOR_ESSAY_DESK_H

#include "proof/library.h"
#include "proof/proof.h"
#include "tutor/essay/remark.h"

typedef struct {
    const Proof *proof;
    size_t taken; // the checker numbers each statement as a line
} DeskState;

// Where an argument stands: enough to judge whether it has reached a claim.
typedef struct {
    ExprList known;
    const Expr *goal;
    size_t line;
    size_t work;     // steps with letters in them
    size_t examples; // steps without
    bool in_a_case;
} Standing;

// An open split, supposition or `wlog`. They stand in the same order as the checker's.
typedef struct {
    ClauseKind kind;
    size_t line;
    size_t sentence; // in which its last case began
    size_t label;
    bool conditional;
    ExprList conditions;  // the last is open
    LIST(Standing) ended; // the other cases
    Standing before;
    StringList letters; // that were known before it
} DeskBlock;

typedef enum { TASK_THEOREM, TASK_DIRECTION, TASK_REST, TASK_ASIDE, TASK_STEP } TaskKind;

// The theorem, or a part of its proof that is put to the checker as a lemma.
typedef struct {
    TaskKind kind;
    Statements statements; // so far, each with the essay's line
    const Expr *lemma;
    const Expr *mirror; // after `wlog`, the same lemma for the other case; or NULL
    LIST(DeskBlock) blocks;
    size_t work;
    size_t restated; // of that work, the steps that only say something known in another way
    size_t examples;
    bool is_owed; // false once a lemma has given its goal
} DeskTask;

typedef enum { PHASE_NONE, PHASE_BASE, PHASE_STEP } InductionPhase;

// The step shows the statement at `letter + shift`, and all below `first` are base cases.
typedef struct {
    InductionPhase *phases; // one for each remark
    const char *counted;
    const Expr *own_statement; // as the writer gave it, or NULL
    const Expr *statement;
    ExprList facts; // that hold throughout
    int64_t start;
    int64_t first;
    const char *letter;
    int64_t shift;
    ExprList hypotheses;
    bool is_simple;      // from k to k + 1, with one base case
    StringList varying;  // the letters of a counterexample
    const Expr *measure; // what falls from one to the next
    size_t line;

    InductionPhase phase;
    bool has_step;
    StringList fixed; // letters that have a value for now, as n has in a base case
    ExprList values;
} EssayInduction;

typedef struct {
    Arena *arena;
    bool mark;
    EssayRemarks remarks;
    size_t at;
    size_t line;
    const Proposition *theorem;
    size_t theorem_line;
    size_t last_line; // on which a sentence begins
    Library library;

    DeskState above; // before the open lemma or theorem
    DeskState now;
    LIST(size_t) origins; // the essay's line for each of the checker's
    ProofProblems problems;
    bool is_partial; // a sentence that could not be read might hold what seems to be missing
    bool halted;     // at a flaw after which nothing can be judged

    DeskTask task;
    LIST(DeskTask) waiting; // the outermost first
    size_t lemmas;
    const Expr *aim;      // a claim that has been announced, and is not the goal; or NULL
    size_t rule_sentence; // the last to give a general rule, which allows a larger step
    StringList chosen;    // the goal's witnesses
    ExprList witnesses;

    const Expr *sides[2]; // of a theorem with `iff`, or NULL
    bool shown[2];        // the direction from that side has been begun
    int direction;        // the side that is supposed, or -1
    int announced;        // likewise for a heading such as "Conversely"

    EssayInduction induction;
} Desk;

// desk.c
bool desk_take(Desk *desk, Statement statement);
bool desk_claim(Desk *desk, const Expr *claim, const char *cited);
LineResult desk_try(Desk *desk, Statement statement); // takes it only if it follows
bool desk_would_take(const Desk *desk, Statement statement);
void desk_report(Desk *desk, LineResult result, size_t line, const char *message);
void desk_flaw(Desk *desk, size_t line, const char *format, ...) PRINTF_LIKE(3, 4);
ProofPart desk_part(const Desk *desk);
ExprList desk_known(const Desk *desk);
const Expr *desk_goal(const Desk *desk);
Standing desk_standing(const Desk *desk);
const EssayRemark *desk_next_remark(const Desk *desk); // NULL after the last
StringList desk_letters(const Desk *desk);
StringList desk_new_letters(const Desk *desk, const Expr *claim);
const char *desk_text(const Desk *desk, const Expr *expr);

// tasks.c
void task_open_theorem(Desk *desk);
// Sets aside what is open, to show the claim from the premises.
void task_open(Desk *desk, TaskKind kind, const ExprList *premises, const Expr *claim);
const char *task_begin_lemma(Desk *desk, const Expr *lemma); // gives its name
const char *task_end_lemma(Desk *desk);
void task_resume(Desk *desk);
void task_close(Desk *desk);
bool task_close_down_to(Desk *desk, TaskKind kind); // that one too; false if there is none
void task_finish(Desk *desk);

// suppose.c
void suppose_take(Desk *desk, const EssayRemark *remark);
void suppose_unsaid(Desk *desk); // the denial that a contradiction needs, if nothing is supposed
void suppose_wlog(Desk *desk, const EssayRemark *remark);

// blocks.c
DeskBlock *blocks_innermost(const Desk *desk);
bool blocks_are_supposing(const Desk *desk);
const EssayRemark *blocks_next_turn(const Desk *desk, size_t after, bool contradiction,
                                    bool or_case);
void blocks_open(Desk *desk, ClauseKind kind, const Expr *condition, const EssayRemark *remark);
bool blocks_take_as_next_case(Desk *desk, const EssayRemark *remark);
void blocks_leave_before(Desk *desk, const EssayRemark *remark); // if it stands outside the cases
void blocks_take(Desk *desk, const EssayRemark *remark); // it goes on with a block, or ends it
void blocks_close(Desk *desk);                           // all of them; the goal is owed

// direction.c
bool direction_begin(Desk *desk, const Expr *supposed); // which may be NULL
void direction_announce(Desk *desk, RemarkKind kind);
void direction_check_both(Desk *desk);
// For "from some point on", the point is where the inductive step begins, if none was chosen.
void direction_choose_start(Desk *desk);
// Opens the `forall` in a goal whose witnesses are chosen. What is supposed may be NULL.
bool direction_of_all(Desk *desk, const Expr *supposed);

// induction_phases.c
void induction_find_phases(Desk *desk);

// induction_plan.c
// The 0 of "P(0)" or of "when n = 0".
bool induction_names_a_value(const Desk *desk, const Expr *claim, const Expr *at, int64_t *value);
void induction_plan(Desk *desk);               // as its first part begins
bool induction_goes_further(const Desk *desk); // than the number that its hypothesis reaches
void induction_refuse_base(Desk *desk, size_t line, int64_t value);
const Expr *induction_instance(const Desk *desk, const Expr *at);

// induction.c
// Moves on to the remark's part, and puts in the values that letters have there. False if that is
// all of it.
bool induction_prepare(Desk *desk, EssayRemark *remark);
const Expr *induction_for_all_smaller(const Desk *desk, ExprKind kind, const Expr *than);
void induction_conclude(Desk *desk, const char *step, const Expr *lemma);
bool induction_blames_base(Desk *desk, const Expr *claim);

// least.c
void least_begin(Desk *desk); // if the essay takes a least counterexample, or descends
void least_show_lowest_terms(Desk *desk, const Expr *claim);

// support.c: takes a step, with the named facts and instances that a reader would supply.
LineResult support_try(Desk *desk, Statement statement);
void support_factors(Desk *desk, const Expr *claim); // if it says that a product is not prime
void support_goal(Desk *desk, const Expr *goal);

// steps.c
void steps_state(Desk *desk, const EssayRemark *said);

// plans.c
void plans_choose(Desk *desk, const EssayRemark *remark);
void plans_announce(Desk *desk, const EssayRemark *remark);

// examples.c: the line of its last claim, if the essay has nothing but examples; otherwise 0.
// Where no step has failed, it must be plainer.
size_t examples_are_all(const Desk *desk, bool has_failed);

// shared_letter.c
bool shared_letter_report(Desk *desk, const EssayRemark *remark); // if that is why it fails
void shared_letter_seek_in_a_clash(Desk *desk, const EssayRemark *remark, const Expr *step);

// slips.c: whether a step holds only because what is known cannot be.
bool slip_leans_on_the_clash(Arena *arena, const ExprList *known, const Expr *step);
bool slip_is_in(Arena *arena, const ExprList *known, const Expr *part);

// marking.c
void marking_refuse_examples(Desk *desk, size_t line);
bool marking_denied_premise(Desk *desk, const Expr *supposed, size_t line); // reports it
bool marking_reaches(const Desk *desk, const Standing *standing);
void marking_judge_leap(Desk *desk, const Standing *standing);
void marking_judge_step(Desk *desk, const EssayRemark *remark, const Expr *part);
void marking_judge_summing_up(Desk *desk); // the remark in hand only says the theorem
void marking_refuse_converse(Desk *desk, const Expr *goal, size_t line);
void marking_refuse_goal(Desk *desk, const Expr *goal);

#endif

// What the kinds of question share. Each kind is a QuestionKind, in a file named judge_*.c.
#ifndef COURSE_STEP_JUDGE_H
#define COURSE_STEP_JUDGE_H

#include "course/step/foresee.h"
#include "course/step/question.h"
#include "game/search/sample.h"
#include "trusted/obligation/proposition.h"

typedef struct {
    bool (*read)(Arena *arena, Question *question, Error *error);    // quick; may be NULL
    bool (*compute)(Arena *arena, Question *question, Error *error); // the truth and the format
    Ruling (*judge)(Arena *arena, const Question *question, const char *typed);
} QuestionKind;

extern const QuestionKind QUESTION_OPTION, QUESTION_WINNER, QUESTION_GOAL, QUESTION_VALUE,
    QUESTION_FINALS, QUESTION_LEGAL_MOVES, QUESTION_WINNING_MOVES, QUESTION_EQUALS, QUESTION_MEANS,
    QUESTION_SUCH_THAT, QUESTION_BOARD, QUESTION_INVARIANT, QUESTION_DECREASING, QUESTION_LOSING;

typedef struct {
    const Scene *scene;
    const char *board;
    bool loses; // for the player to move
} SolvedBoard;

struct Question {
    const QuestionKind *kind;
    const Stage *stage;
    const YamlNode *node; // the key that says what is asked
    Truth truth;
    const char *format;
    LIST(Ruling) mistakes; // how each of the author's reads

    // Each kind uses what it needs of these.
    const Expr *subject;
    const Expr *given;          // EXPR_TRUE if there is none
    const Proposition *settles; // what an invariant must give, or NULL
    Scope scope;                // of an answer
    bool at_the_end;            // `finally`
    int player;                 // who wins; or, for `such-that`, who must win
    const char *number;         // what the subject comes to, if it is fixed
    StringList letters;         // those in the question itself, as against its game
    StringList unknowns;
    StringList members; // of a set
    size_t width;       // the numbers in each member; 0 if that varies
    MoveList legal;
    SnapshotList samples;
    LIST(SolvedBoard) solved;
};

Ruling ruled_right(const char *meaning);
Ruling ruled_wrong(Arena *arena, const char *meaning, const char *format, ...) PRINTF_LIKE(3, 4);
Ruling ruled_no_attempt(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
Ruling ruled_unreadable(Arena *arena, const Error *error);
Ruling ruled_wrong_number(Arena *arena, const char *answer, const char *truth); // too high or low

// Reads `text`, a part of the node's, as the subject.
bool question_read_subject(Arena *arena, Question *question, const char *text, const Scope *scope,
                           Wanted wanted, Error *error);
// What an author's terms may speak of: the game if there is one, and any letter.
Scope question_open_scope(Arena *arena, const Question *question);
// The board after `moves`, or with no game just the values in `with`.
const Scene *question_scene(Arena *arena, const Question *question);
Foresight question_foresight(const Question *question); // from that board
// Whether the answer is a piece of working copied from the question's own text.
bool question_is_repeated(Arena *arena, const Question *question, const char *typed);
// Takes the step's `model` as the truth, or else the first of `guesses` that is right.
void question_take_example(Arena *arena, Question *question, const StringList *guesses);
void question_set_example(Arena *arena, Question *question, const char *answer);
// The truth, with a sentence that says whether it came from the proof.
void question_set_truth(Arena *arena, Question *question, const char *answer, const char *sentence,
                        bool from_proof);
// Puts a search's error at the question. Returns false.
bool question_cannot_search(const Question *question, SearchStatus status, Error *error);

#endif

// What can be done next, as data. A view tells what has just happened; an offer is how things stand
// now, for a front end with buttons. Every `line` here is sent back as if it had been typed, so a
// front end needs no rules, and saved work is the same whichever one made it.
//
// A game, a question, a proof and a lesson each fill in their own part, in offer->arena, and change
// nothing by doing so. An offer never holds an answer that has not been revealed.
#ifndef VIEW_OFFER_H
#define VIEW_OFFER_H

#include "view/view.h"

typedef struct {
    const char *label;
    const char *line;
} Button;

typedef LIST(Button) ButtonList;

// A cell knows its moves by its handle, which is its name, or in a bag its value.
typedef struct {
    const char *line;
    const char *rule;   // the name of its kind of move; NULL if the game has only one
    StringList handles; // of the cells to touch, in order; none for a move that is just a button
} OfferedMove;

enum { MOST_OFFERED_MOVES = 400 };

typedef struct {
    PlayView now;            // one row: the board as it stands, marked by the last move
    const char *mover;       // whose turn it is; NULL in a puzzle, and once the game is over
    LIST(OfferedMove) moves; // the legal moves that touch every cell in Offer.picked
    bool has_more_moves;     // than MOST_OFFERED_MOVES
    StringList paints;       // for the line `colour HANDLE PAINT`; none if it has no places
} BoardOffer;

typedef enum { ENTRY_LINE, ENTRY_NUMBER, ENTRY_MATHS, ENTRY_WORDS } EntryKind;

typedef struct {
    const char *text;
    ButtonList options; // empty if the answer must be typed
    bool is_prediction; // any guess goes on, and the truth comes later
    EntryKind entry;
    const PlayView *start; // that it asks about; may be NULL
} QuestionOffer;

typedef struct {
    const char *text;
    size_t depth; // of indentation
    bool is_heading;
} ShownLine;

typedef struct {
    const char *theorem;
    LIST(ShownLine) lines; // accepted so far
    const char *asked;     // the question at hand, in words
    const char *goal;      // of the open part; may be NULL
    StringList known;      // what that part may use
    // A line with gaps, as the text around them: one piece more than there are gaps. The answer is
    // the whole line with its gaps filled. Empty if there is no such line.
    StringList around_gaps;
    const PlayView *example; // a start of the game, and a move from it; may be NULL
    bool is_finished;
} ProofOffer;

typedef struct {
    const char *kind; // the step's key in the file, such as "predict"
    const char *line; // that goes there; NULL if none does
    bool is_done;
} StepMark;

typedef struct {
    const char *id;
    const char *title;
    LIST(StepMark) steps;
    size_t here;       // steps.count at the ending
    const char *label; // of the step at hand, such as "13a" for a lead-up; NULL at the ending
} LessonOffer;

// Start from (Offer){.arena = arena}, with `picked` or `typing` if the user has begun something.
typedef struct {
    Arena *arena;
    StringList picked;   // handles; two equal ones are two cells
    const char *typing;  // a line that is not yet finished; may be NULL
    const char *reading; // how that would be read; may be NULL
    bool would_skip;     // that line would give up on a lesson's step, and show its answer
    const View *slide;   // all that is on a projector
    const LessonOffer *lesson;
    const BoardOffer *board;
    const QuestionOffer *question;
    const ProofOffer *proof;
    ButtonList words;    // of the step at hand, each with the line that asks what it means
    StringList controls; // the words that would do something just now: "hint", "undo", "skip"
} Offer;

#endif

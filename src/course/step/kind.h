// A kind of step: how it is written, what it shows before and after its answer is revealed, and
// what can be done with it. A learner, a room and a worksheet all go by this table, and differ only
// in how they draw and pace it. The kinds are in src/course/kinds.
#ifndef COURSE_STEP_KIND_H
#define COURSE_STEP_KIND_H

#include "course/step/step.h"
#include "language/likely.h"
#include "view/offer.h"

typedef struct Activity Activity;

// What cannot be worked out is shown as a BLOCK_ERROR, and gives false.
typedef bool StepShower(const Activity *activity, View *view);

// All but `name` may be left out.
struct StepKind {
    // How it is written.
    const char *name; // its leading key
    const char *needed_keys;
    const char *optional_keys;
    bool needs_game;
    bool takes_ranges;                                    // in `with`
    bool (*read)(Arena *arena, Step *step, Error *error); // its own keys

    // What it is.
    bool is_one_line;    // a single line answers it
    bool is_question;    // it has a truth, against which answers are judged
    bool is_guess;       // one try, and a wrong one goes on too
    bool is_game;        // it opens with a game in play
    bool is_proof;       // its model can be told a line at a time
    bool is_about_board; // a room gets its board in big digits
    bool is_evidence;    // a room keeps its body in sight during the next question
    bool body_is_answer; // a room sees its body only at the reveal

    // What it shows, after its text.
    StepShower *body;     // with a pause between moves or lines
    StepShower *pose;     // to a room before the reveal, in place of `body`
    StepShower *unsolved; // on a pupil's sheet, in place of `body`
    StepShower *answer;   // after the reveal, and before `explain`

    // What a learner can do. A kind with no `take` is only read.
    const char *prompt;
    const char *words; // its own commands
    const char *help;
    void (*begin)(Activity *activity);
    void (*show)(Activity *activity, View *view); // how things stand, after the body
    // The plain line that loose English likely stands for. It changes nothing, is never asked about
    // a request, and is not asked again when work is replayed.
    Likely (*understand)(const Activity *activity, Arena *arena, const char *typed);
    // Takes any line but `skip`. True when that ends the step.
    bool (*take)(Activity *activity, const char *line, View *view);
    void (*give_up)(Activity *activity, View *view);
    void (*offer)(const Activity *activity, Offer *offer); // the lines that `take` expects, as data

    // What a room can do before the reveal. `hear` takes what is called out, and marks nothing.
    const char *room_keys; // for the foot of the screen; NULL for just `reveal`
    void (*hear)(Activity *activity, const char *line, View *view);

    // What a pupil does on paper. A game gets a table of moves, and a proof its frame.
    const char *instruction;
    size_t ruled_lines;
};

#endif

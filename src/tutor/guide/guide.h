// A proof at the prompt. The guide writes the headings, asks for each part in words and judges
// each line. The same lines always give the same replies, so work is resumed by replaying them.
#ifndef TUTOR_GUIDE_GUIDE_H
#define TUTOR_GUIDE_GUIDE_H

#include "proof/statement.h"
#include "tutor/guide/task.h"
#include "view/offer.h"

typedef struct Guide Guide;

// Loose English is saved as the plain lines that it was read as. These marks are for those lines.
#define GUIDE_THEN " ;; " // between lines that are taken one after another
#define GUIDE_IN_GENERAL                                                                           \
    "(in general) " // before a remark about numbers, which is no line of the proof

#define GUIDE_SAID_ALREADY "(said already)" // for words that only round off the last part
#define GUIDE_LEFT_OUT "(left out) " // before words that are in none of the lines that follow

StringList guide_split_lines(Arena *arena, const char *lines);
const char *guide_lines_as_shown(Arena *arena, const char *lines); // without the marks above

typedef enum {
    GUIDE_ACCEPTED,
    GUIDE_REFUSED,    // an attempt that was wrong, undecided or too big
    GUIDE_NO_ATTEMPT, // blank, unreadable, chat, `goal`, `undo`, `redo`, `facts` or `help`
    GUIDE_HINTED,
    GUIDE_FINISHED, // accepted, and the checker now calls the theorem proved
} GuideResult;

// The caller frees it with guide_free. NULL when the theorem or the frame cannot be read.
Guide *guide_open(const ProofTask *task, Error *error);
void guide_free(Guide *guide); // accepts NULL

const struct Draft *guide_draft(const Guide *guide);  // the proof as it stands
const Proposition *guide_theorem(const Guide *guide); // the one that was asked

// Tells of a case in which the theorem is false, if a quick look finds one.
bool guide_tell_why_false(const Guide *guide, View *view);

// The theorem, the proof so far and the question at hand: for the start, and after a resume.
void guide_show(const Guide *guide, View *view);

// Adds the reply, and the next question if there is a new one. The caller handles `back`, `skip`,
// `recap`, `goto` and `quit`; every other line comes here.
GuideResult guide_take(Guide *guide, const char *line, View *view);

// Release 1 let a part's goal stand with no reason, and work that it saved keeps its marks. So a
// replay spares a line that has no words saved beside it, and one that is refused for want of a
// reason must be saved with its words. Both accept NULL.
void guide_spare_reasons(Guide *guide, bool spares);
bool guide_wanted_a_reason(const Guide *guide);

// The proof as it stands, and the words that would do something, for a front end with buttons.
void guide_offer(const Guide *guide, Offer *offer);
// How a line that is still being typed would be read, or NULL. It is quick, and proves nothing.
const char *guide_reading(const Guide *guide, Arena *arena, const char *text);

bool guide_is_finished(const Guide *guide);
bool guide_has_shown_a_line(const Guide *guide); // as its last hint
const char *guide_prompt(const Guide *guide, Arena *arena);
void guide_complete(const Guide *guide, Arena *arena, StringList *lines);

// A line that guide_take accepts now and that leads on to the end: the last hint. NULL if none is
// found, which with a sound model does not happen.
const char *guide_next_line(const Guide *guide, Arena *arena);

// An author's remark, such as the reply to a likely mistake, may begin with a part's name as a hint
// does. This is the rest of it, or NULL if it is for another part than the one at hand.
const char *guide_remark(const Guide *guide, const char *text);

// Headings and replies for hints to offer where the task has no model. What the lines point to must
// outlive the guide.
void guide_suggest(Guide *guide, const ProofLines *lines);

// The proof so far, as a .proof file. `game_name` is for its `game` line; NULL leaves that out.
// It ends with `qed` if the checker needs nothing more.
const char *guide_text(const Guide *guide, Arena *arena, const char *game_name);

// The finished proof as plain English, to hand in on paper; NULL until it is finished.
const char *guide_paragraph(const Guide *guide, Arena *arena);

#endif

// A proof as far as it has got at the prompt. Like a Proof, a draft never changes once it has been
// returned: each line makes a new one that points back to the last.
#ifndef TUTOR_GUIDE_DRAFT_H
#define TUTOR_GUIDE_DRAFT_H

#include "proof/proof.h"
#include "tutor/guide/script.h"

// A task, with its texts read.
typedef struct {
    ProofTask task;
    Script frame;        // with none provided, the lines up to the theorem
    Script model;        // empty with none
    const Fill *fills;   // what the model has for each line of the frame; NULL if it does not fit
    GuideLine theorem;   // the `theorem:` line
    StringList withheld; // named facts that would leave nothing to prove
} TaskScripts;

typedef enum {
    ASK_NOTHING, // the proof is over, or this draft was only passed through
    ASK_STEP,
    ASK_GAP, // in the frame's next line
    ASK_HEADING,
    ASK_REPLY,
    ASK_QED,
} Asking;

typedef struct {
    Asking asking;
    HeadingKind heading; // for ASK_HEADING
    const char *reason;  // why it is asked, where that is not plain; or NULL
} Request;

typedef struct Draft {
    const struct Draft *previous;
    const struct Draft *outline; // made by the last line of the outline, this one included
    const TaskScripts *scripts;
    const Proof *proof;
    const ProofPart *part; // the open one, or NULL; also NULL after a refused line
    GuideLine line; // with its tree; {0} at the root, and where a part was closed without a line
    bool by_learner;
    bool is_idle;      // the learner's line is true, and gets the proof no further
    bool is_work;      // it does more than say what was to be shown
    bool part_is_idle; // so is each line of the open part, if it has any
    bool has_work;     // some line of the learner's has done more than say what was to be shown
    bool closes_part;
    bool was_dull;     // the part that it closes needed no lines
    bool awaits_qed;   // the learner writes the outline, so the last word is theirs too
    size_t frame_next; // the frame's next line; its count once the frame is left
    size_t part_lines; // how many have been written since the last line of the outline
    Request question;
} Draft;

typedef LIST(const Draft *) Drafts;

TaskScripts *task_scripts(Arena *arena, const ProofTask *task);

bool report_has_caret(const LineReport *report);
// Sets the error from a refused line, with no file or line number, and returns false.
bool report_as_error(const LineReport *report, Error *error);

Draft *draft_root(Arena *arena, const TaskScripts *scripts);
// Whatever the report says, the new draft goes on as if the line had held.
Draft *draft_write(Arena *arena, const Draft *draft, GuideLine line, LineReport *report);
const Draft *draft_written(Arena *arena, const Draft *draft, GuideLine line); // NULL if refused
// Proves nothing, as proof_read, so the new draft is only to be looked at.
Draft *draft_read(Arena *arena, const Draft *draft, GuideLine line);
Draft *draft_close_part(Arena *arena, const Draft *draft, LineReport *report);
Draft *draft_copy(Arena *arena, const Draft *draft); // the same lines, to be marked differently

const GuideLine *draft_frame_line(const Draft *draft);     // the next, or NULL off the frame
Script draft_kept_lines(Arena *arena, const Draft *draft); // but for dull parts' openers
// The draft made by the last line of the outline with one of these two roles, or NULL.
const Draft *draft_last(const Draft *draft, LineRole role, LineRole other);
const Draft *draft_last_line(const Draft *draft);          // made by the last line; or the root
Script draft_part_lines(Arena *arena, const Draft *draft); // since the last of the outline
// The heading "invariant: P" if the theorem is "always P", or "never" its opposite; else {0}.
GuideLine draft_theorem_as_invariant(Arena *arena, const Draft *draft);
bool draft_has_line(const Draft *draft, const GuideLine *line); // one with the same text
size_t draft_count(const Draft *draft, ClauseKind kind);        // its lines of this kind

// The `let` lines that stand above the open heading's parts, or in the open part.
Statements draft_lets(Arena *arena, const Draft *draft);

bool draft_fills_gap(const Draft *draft); // its own line stands in a gap of the frame
bool draft_part_is_empty(const Draft *draft);
const Expr *draft_new_claim(const Draft *draft); // what its own line has made known, or NULL

// Whether the learner opened this part themselves, as in a file, and so will close it too.
bool draft_is_by_hand(const Draft *draft);

// Whether a line has said the open part's goal, and the checker will close the part.
bool draft_part_is_done(const Draft *draft);

#endif

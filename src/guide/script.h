// The outline of a written proof, such as a model or a frame. Nothing here judges a line.
#ifndef GUIDE_SCRIPT_H
#define GUIDE_SCRIPT_H

#include "guide/task.h"

#define GAP_MARK "___"

typedef enum {
    ROLE_BLANK,
    ROLE_PREAMBLE, // `game`, `from any board where`
    ROLE_LEMMA,
    ROLE_THEOREM,
    ROLE_HEADING, // `invariant:`, `decreasing:`, `losing:`
    ROLE_OPENER,  // of a part: `start:`, `move:`, `end:` and the rest
    ROLE_QED,
    ROLE_BLOCK, // opens or closes cases or a supposition, or holds for all that follows
    ROLE_STEP,
    ROLE_HOLE, // a gap on its own
} LineRole;

LineRole line_role(const char *line);
bool role_is_outline(LineRole role); // such a line ends the part above it
bool line_is_outline(const char *line);
bool line_has_gap(const char *line);
const char *line_keyword(Arena *arena, const char *line); // its first word, in lower case
const char *line_bare(Arena *arena, const char *line);    // without indentation or comment

// Whether `line` is `pattern`, but for spacing and a closing colon. A gap stands for any text.
bool line_fits(const char *line, const char *pattern);

typedef struct {
    const char *text; // bare
    size_t number;    // in the text that it came from; 0 for a line of the theorem's
} ScriptLine;

typedef LIST(ScriptLine) Script;

// A whole proof: the task's theorem set into `body`, its model or its frame, with no blank lines.
// With a NULL body it stops at the theorem.
Script script_of(Arena *arena, const ProofTask *task, const char *body);

// The lines of a model that stand for one line of a frame.
typedef struct {
    size_t first;
    size_t count;
} Fill;

// One fill for each line of the frame. NULL if they do not fit, and then *misfit is the frame's
// first line that the model lacks.
const Fill *script_align(Arena *arena, const Script *frame, const Script *model, size_t *misfit);

// The lines with the indentation that a careful writer would give them.
StringList lines_indented(Arena *arena, const StringList *lines);

#endif

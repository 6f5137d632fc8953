// Puts a learner's line where it belongs in the draft, and has it judged.
#ifndef TUTOR_GUIDE_ANSWER_H
#define TUTOR_GUIDE_ANSWER_H

#include "tutor/guide/draft.h"

#define DONE_WORD "done" // closes a part whose goal needs no more lines

typedef struct {
    const Draft *next;           // with the next question; NULL when the line is refused
    const Draft *written;        // made by the line itself, refused or not; may be NULL
    const Draft *with_no_reason; // what `next` would be, if only a reason is wanting; or NULL
    LineReport report;
    const PlayView *picture; // of a board that refutes a heading; may be NULL
    bool falls_short;        // it is an invariant from which the theorem will not follow
    bool was_hollow;         // it is true and small, but was refused since it does none of the work
    bool was_reworded;       // it was refused as typed, and this is what it most likely meant
} GuideAnswer;

GuideAnswer answer_line(Arena *arena, const Draft *draft, GuideLine line);

// How it would be read, in the checker's own notation; NULL if it would not. Nothing is proved.
const char *answer_reading(Arena *arena, const Draft *draft, const GuideLine *line);

#endif

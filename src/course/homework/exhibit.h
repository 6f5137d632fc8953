// What a teacher can see of one learner's step beyond its standing: the work itself, how the games
// went, and whether it is getting anywhere.
#ifndef COURSE_HOMEWORK_EXHIBIT_H
#define COURSE_HOMEWORK_EXHIBIT_H

#include "course/kinds/activity.h"

typedef struct {
    const char *text;    // the proof so far, the moves of the last game, or the answer; may be NULL
    size_t setbacks;     // lines or games in a row that got nowhere
    StringList outcomes; // of each game, such as "N = 5: Alice won"
    StringList endings;  // their last boards, where those are short
} Exhibit;

// After each line. `before` is the activity's standing as it was.
void exhibit_note_line(Arena *arena, Exhibit *exhibit, const Activity *activity,
                       const Standing *before);
void exhibit_note_text(Arena *arena, Exhibit *exhibit, const Activity *activity); // after the last
Exhibit exhibit_copy(Arena *arena, const Exhibit *exhibit);

#endif

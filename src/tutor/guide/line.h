// What kind of line of a proof a text is, by its words alone. Nothing here judges it.
#ifndef TUTOR_GUIDE_LINE_H
#define TUTOR_GUIDE_LINE_H

#include "base/memory.h"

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
StringList line_around_gaps(Arena *arena, const char *line); // one more than there are gaps
const char *line_keyword(Arena *arena, const char *line);    // its first word, in lower case
const char *line_bare(Arena *arena, const char *line);       // without indentation or comment

// Whether `line` is `pattern`, but for spacing and a closing colon. A gap stands for any text.
bool line_fits(const char *line, const char *pattern);

// The lines with the indentation that a careful writer would give them.
const size_t *lines_depths(Arena *arena, const StringList *lines);
StringList lines_indented(Arena *arena, const StringList *lines);

#endif

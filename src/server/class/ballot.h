// A question as it is put to a vote. It holds nothing that tells the answer.
#ifndef SERVER_CLASS_BALLOT_H
#define SERVER_CLASS_BALLOT_H

#include "course/kinds/activity.h"

typedef struct {
    const char *asks;  // blocks, as JSON; NULL for a step that is no question
    StringList labels; // of the options
    StringList lines;  // what is typed for each
} Ballot;

// This may search.
Ballot ballot_of(Arena *arena, const Step *step);

// A vote is kept as the line that the step takes. Any other text is its own line and label.
const char *ballot_line(const Ballot *ballot, const char *label);
const char *ballot_label(const Ballot *ballot, const char *line);

#endif

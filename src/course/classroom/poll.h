// What a room says about one step: its votes, and the results of its games on paper.
#ifndef COURSE_CLASSROOM_POLL_H
#define COURSE_CLASSROOM_POLL_H

#include "course/step/question.h"
#include "view/screen.h"

typedef struct {
    bool is_vote; // or else part of the tally
    BarsView counts;
} PollEntry;

// Start from (Poll){.arena = arena}.
typedef struct {
    Arena *arena;
    LIST(PollEntry) entries;
} Poll;

// "Alice 9 Bob 12", or with commas where a label ends in a number: "x + 1 9, 2y 12". A label that
// is one of `choices` in another case takes its spelling.
bool poll_vote(Poll *poll, const char *text, const StringList *choices, Error *error);
bool poll_tally(Poll *poll, const char *text, Error *error); // "1 3 3 5"; adds to the tally
bool poll_undo(Poll *poll);                                  // false if there is nothing to undo

// The first vote and the latest, on one scale. With a question, right answers are marked.
ViewList poll_vote_charts(Arena *arena, const Poll *poll, const Question *question);
View poll_tally_chart(Arena *arena, const Poll *poll); // empty if there is no tally

#endif

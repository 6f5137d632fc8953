// What a whole class has voted and played at one step. No text that a pupil typed is in a chart
// unless it was read as an answer, and nothing is marked as right before the reveal.
#ifndef SERVER_CLASS_CHARTS_H
#define SERVER_CLASS_CHARTS_H

#include "server/class/ballot.h"
#include "server/class/judge.h"
#include "view/screen.h"

typedef struct {
    const Question *question; // NULL for a step that has none
    Ballot ballot;
    Memo readings; // of the votes so far
} VoteReader;

ViewList charts_of_votes(Arena *arena, const Judge *judge, const Spot *here, VoteReader *reader);
ViewList charts_of_games(Arena *arena, const Judge *judge, const Spot *here);

const char *charts_vote_of(Arena *arena, const Judge *judge, const Marked *pupil, const Spot *here,
                           size_t round); // NULL if there is none
// In the round that is open, for the teacher alone.
StringList charts_wrong_votes(Arena *arena, const Judge *judge, const Spot *here,
                              VoteReader *reader);

// Whether the pupil has voted in the round that is open, or else has voted or finished the step.
bool charts_has_answered(Arena *arena, const Judge *judge, const Marked *pupil, const Spot *here);

#endif

// What is typed at a gap in the frame, made into a whole line.
#ifndef TUTOR_GUIDE_GAP_H
#define TUTOR_GUIDE_GAP_H

#include "tutor/guide/draft.h"

// Whether the line is the frame's next one with its gaps filled, give or take a "so".
bool gap_is_filled_by(const Draft *draft, const char *line);

// The lines that `typed` may stand for, the likeliest first. None for a whole claim where the gap
// is for less than that, or for too few pieces.
StringList gap_fillings(Arena *arena, const Draft *draft, const char *typed);

// The line to put in the gap, if the one that made `written` says what the model has there;
// otherwise {0}.
GuideLine gap_answered_by(Arena *arena, const Draft *written);
// Under a supposition the opposite of the model's line can be true too, and miss the point. This
// says so; for any other line it is NULL.
const char *gap_dodged(Arena *arena, const Draft *written);

// Why the true line that has just filled a gap cannot serve there; NULL if it can, or filled none.
const char *gap_not_served(Arena *arena, const Draft *written);
const GuideLine *
gap_model_line(const Draft *draft); // NULL if no gap is asked for, or no model fits

#endif

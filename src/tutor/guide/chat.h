// Replies to lines that are not mathematics yet, but show what the learner is thinking.
#ifndef TUTOR_GUIDE_CHAT_H
#define TUTOR_GUIDE_CHAT_H

#include "tutor/guide/draft.h"

// For a line that the checker could not read. NULL if there is nothing better to say than why not.
const char *chat_reply(Arena *arena, const Draft *draft, const GuideLine *line);

// For a line that is plainly no attempt, whatever the checker might make of it in a gap; or NULL.
const char *chat_aside(Arena *arena, const Draft *draft, const GuideLine *line);

// Whether a remark about numbers, such as that 2p + 1 - 2q is odd, is proved.
bool chat_remark_holds(Arena *arena, const char *claim);

#endif

// A written proof, such as a model or a frame, as its lines; and how a model fills a frame.
#ifndef TUTOR_GUIDE_SCRIPT_H
#define TUTOR_GUIDE_SCRIPT_H

#include "tutor/guide/line.h"
#include "tutor/guide/task.h"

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

#endif

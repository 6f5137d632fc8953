// An author's model proof: checked for `lint`, and told a line at a time for `walk` steps, the
// projector and handouts.
#ifndef TUTOR_GUIDE_WALK_H
#define TUTOR_GUIDE_WALK_H

#include "tutor/guide/task.h"

typedef struct {
    const char *text;  // as written, with its indentation
    const char *gloss; // what it does, in plain words; may be NULL
    const char *tried; // the line worked out on a real board, or at small values; may be NULL
} WalkLine;

typedef struct {
    LIST(WalkLine) lines; // from the theorem to `qed`
} ModelWalk;

// Why a model was refused. The error has no place, since only the caller knows the file.
typedef struct {
    Error error;
    const char *key; // "theorem", "model" or "provided"
    size_t line;     // within that text, from 1; 0 for the whole of it
} ModelFault;

// False unless the checker calls the model proved.
bool walk_model(Arena *arena, const ProofTask *task, ModelWalk *walk, ModelFault *fault);

// Checks that the model is proved, in small steps if the task asks for them, and that it fits the
// frame. `typed` gets the lines that finish guide_open(task) by the model.
bool lint_model(Arena *arena, const ProofTask *task, StringList *typed, ModelFault *fault);

#endif

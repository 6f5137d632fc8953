// The theorems that a learner has proved. Each is proved again from their saved work whenever it is
// listed or cited, so no file can make one up.
#ifndef COURSE_HOMEWORK_THEOREMS_H
#define COURSE_HOMEWORK_THEOREMS_H

#include "course/kinds/activity.h"
#include "proof/library.h"

typedef struct {
    const char *name;
    const char *statement;
    const char *lesson; // its id; NULL for one that was proved at the prompt
    const char *source; // in words
    const char *proof;  // with no `game` line
    const char *paragraph;
    bool is_about_game; // otherwise it can be cited
    Aid aid;
} OwnTheorem;

typedef LIST(OwnTheorem) OwnTheorems;

// `learner` may be NULL in all of these.
OwnTheorems theorems_read(Arena *arena, const char *learner);
OwnTheorems theorems_of_lesson(Arena *arena, const char *learner, const char *id);

// Those that are about no game, as lemmas.
Library theorems_to_cite(Arena *arena, const char *learner);
// A proof, with the lemmas that it cites above it, so that anyone can check it.
const char *theorems_put_above(Arena *arena, const Library *facts, const char *proof);

// Keeps a proof from the prompt. `game_file` is NULL for a plain claim. Gives its name, or NULL if
// it cannot be kept.
const char *theorems_keep(Arena *arena, const char *learner, const char *game_file,
                          const char *proof);

#endif

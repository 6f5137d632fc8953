// A lesson as its file states it: plain data, checked as it is loaded. Nothing is searched or
// proved here.
#ifndef COURSE_LESSON_LESSON_H
#define COURSE_LESSON_LESSON_H

#include "base/memo.h"
#include "course/step/kind.h"

typedef struct {
    const char *id;
    const char *title;
    const char *path;
    unsigned minutes; // 0 when not given
    StringList learnt;
    LessonGame *game; // may be NULL
    unsigned level;   // of a challenge; 0 for a lesson
    Steps steps;
    Steps extras; // lead-ups and twins, whose indexes go on from those of the steps
    Memo by_key;  // for key_find
    const YamlNode *yaml;
    StringList files; // its own, its games' and their proofs
} Lesson;

typedef LIST(Error) Findings;

// The lesson lives in the arena, which also takes what its games cache. NULL on an error.
const Lesson *lesson_open(Arena *arena, const char *id_or_path, Error *error);

// Adds a finding for each step at fault, and leaves such steps out. NULL if there is no lesson
// at all.
const Lesson *lesson_from_yaml(Arena *arena, const char *path, const YamlNode *root,
                               Findings *findings);

// Everything but the game and the steps, which is quick.
bool lesson_read_heading(Arena *arena, const char *path, const YamlNode *root, Lesson *lesson,
                         Error *error);
bool lesson_id_is_valid(const char *id);

#define CHALLENGE_PREFIX "challenge-" // of a challenge's id

// The file of the installed lesson or challenge with just this id; otherwise NULL.
const char *lesson_installed_file(Arena *arena, const char *id);

void lesson_forget_games(const Lesson *lesson); // as lesson_game_forget

// These count through the steps, and then the extras.
size_t lesson_index_count(const Lesson *lesson);
const Step *lesson_step_at(const Lesson *lesson, size_t index);

// Its steps, with none marked as done. `here` is NULL at the ending.
NEVER_NULL LessonOffer *lesson_offer(const Lesson *lesson, const Step *here, Offer *offer);

#endif

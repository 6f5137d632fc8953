// What a class remembers besides the work: its settings, and a record for each pupil. Both are
// plain values. To change one, change a copy and save that (folder.h).
#ifndef SERVER_CLASS_RECORDS_H
#define SERVER_CLASS_RECORDS_H

#include "base/error.h"
#include "course/lesson/lesson.h"
#include "server/class/form.h"

typedef enum { MODE_FREE, MODE_HOLD, MODE_PAUSE } Mode;

extern const char *const MODE_NAMES[3];

// One pupil's work at a step. With pupil 0 it is nobody's.
typedef struct {
    size_t pupil;
    const char *lesson;
    size_t step;
} Pick;

typedef struct {
    const char *id;
    const char *code;
    const char *ticket;
    const char *key;
    const char *screen_key;
    size_t port; // 0 before it has had one

    Form lessons; // every one that it has ever had, with its file, or "" if that is installed

    Mode mode;
    const char *lesson;
    size_t step;
    bool names;
    bool invite;
    bool joining;
    Pick looked;
    Pick shown;
    const char *shown_text; // in place of `shown`; may be NULL
    size_t showings;        // so far, so that showing the same work again shows it as it now is
    Form steps;             // for each step, whether it is revealed and how many votes it has had
} Settings;

typedef struct {
    const char *name;
    const char *token;
    const char *return_code; // may be NULL
    bool removed;
    Form votes; // by poll_id
} Pupil;

// With new secrets. The class runs free, and its projector shows how to join.
bool settings_new(Arena *arena, Settings *settings, Error *error);

// A record that is damaged, cut short or from a newer version is not read.
bool settings_read(Arena *arena, const char *text, Settings *settings);
const char *settings_write(Arena *arena, const Settings *settings);
bool pupil_read(Arena *arena, const char *text, Pupil *pupil);
const char *pupil_write(Arena *arena, const Pupil *pupil);

// A step, by a name that outlasts the lesson's being edited.
typedef struct {
    const Lesson *lesson;
    const Step *step;
    const char *name;
} Spot;

Spot spot_at(Arena *arena, const Lesson *lesson, size_t step); // or at the last, if that is past it
// A pupil has a vote in this round if their prediction came after the first vote had closed.
enum { TOO_LATE_ROUND = 0 };
const char *poll_id(Arena *arena, const Spot *spot, size_t round);

bool settings_is_revealed(Arena *arena, const Settings *settings, const Spot *spot);
void settings_set_revealed(Arena *arena, Settings *settings, const Spot *spot, bool revealed);
// How many votes have been opened there. A prediction is always its own first vote.
size_t settings_rounds(Arena *arena, const Settings *settings, const Spot *spot);
void settings_set_rounds(Arena *arena, Settings *settings, const Spot *spot, size_t rounds);
size_t settings_open_round(Arena *arena, const Settings *settings, const Spot *here); // or 0

#endif

// A class on disk, and in memory as it was last saved. The hand-ins lie in the folder itself, and
// the records in a hidden, private one inside it, which `grade` passes over. A file is replaced
// whole or not at all, and is on the disk when a function here says that it is saved.
#ifndef SERVER_CLASS_FOLDER_H
#define SERVER_CLASS_FOLDER_H

#include "base/stamp.h"
#include "course/homework/hand_in.h"
#include "server/class/records.h"

// A record as it was read, in an arena of its own.
typedef struct {
    Arena *arena;
    Stamp stamp;
} Held;

typedef struct {
    size_t id; // from 1
    Pupil pupil;
    Held held;
} Seat;

typedef struct {
    Arena *arena;
    const char *path;
    Settings settings; // its `id` is NULL until it has been read or saved
    Held held;
    LIST(Seat *) seats; // in order of joining; only ever added to
} Folder;

NEVER_NULL Folder *folder_new(const char *path);
void folder_free(Folder *folder);

const char *folder_records_path(Arena *arena, const char *path);
const char *folder_pupil_path(Arena *arena, const Folder *folder, size_t id); // of the record
const char *folder_hand_in_path(Arena *arena, const Folder *folder, const Seat *seat);

// Reads the records that are new or have changed. A damaged one is an error.
bool folder_refresh(Folder *folder, Error *error);
bool folder_refresh_pupil(Folder *folder, const Seat *seat, Error *error);
// Finishes whatever a killed server had begun.
bool folder_mend(Folder *folder, Error *error);

Seat *folder_seat(const Folder *folder, size_t id); // NULL if there is none

bool folder_save_settings(Folder *folder, const Settings *settings, Error *error);
// The hand-in follows a change of name, and is moved out of the marks while its pupil is removed.
bool folder_save_pupil(Folder *folder, Seat *seat, const Pupil *pupil, Error *error);
Seat *folder_add_pupil(Folder *folder, const Pupil *pupil, Error *error); // NULL on an error

// A hand-in that has been deleted reads as an empty one.
bool folder_read_work(Arena *arena, const Folder *folder, const Seat *seat, HandIn *work,
                      Error *error);

#endif

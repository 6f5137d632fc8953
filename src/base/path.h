// File names and folders.
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/error.h"

const char *path_folder(Arena *arena, const char *path);
const char *path_stem(Arena *arena, const char *path); // "a/b.yaml" gives "b"
// `path` as seen from the file `beside`, which may be NULL.
const char *path_beside(Arena *arena, const char *beside, const char *path);
// From the root, with links followed; as it was given if there is no such file.
const char *path_whole(Arena *arena, const char *path);

bool path_is_file(const char *path);       // a pipe or a device too
bool path_is_plain_file(const char *path); // reading it cannot wait for ever
bool path_is_folder(const char *path);
bool path_is_taken(const char *path); // by anything, even a broken link; true if it cannot be told
StringList path_names_in(Arena *arena, const char *folder); // sorted, without hidden ones

// New folders are private to the user.
bool path_make_folders(const char *folder, Error *error);
const char *path_new_temporary_folder(Arena *arena, const char *name); // NULL if none can be made
// Writes the whole file or leaves the old one as it was. A replaced file keeps its permissions.
bool path_write_file(const char *path, const char *text, Error *error);
bool path_create_file(const char *path, const char *text, Error *error); // never replaces one

// Where progress and history live, for a learner or (NULL) for the login. It may not exist yet.
// NULL when there is no home folder.
const char *path_state_folder(Arena *arena, const char *learner);

#endif

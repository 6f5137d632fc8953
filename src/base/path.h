// File names and folders.
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/error.h"

const char *path_folder(Arena *arena, const char *path);
const char *path_stem(Arena *arena, const char *path); // "a/b.yaml" gives "b"
// `path` as seen from the file `beside`, which may be NULL.
const char *path_beside(Arena *arena, const char *beside, const char *path);
bool path_is_file(const char *path);
bool path_is_folder(const char *path);

bool path_make_folders(const char *folder, Error *error);
// Writes the whole file or leaves the old one as it was.
bool path_write_file(const char *path, const char *text, Error *error);

// Where progress and history live, for a learner or (NULL) for the login. It may not exist yet.
// NULL when there is no home folder.
const char *path_state_folder(Arena *arena, const char *learner);

#endif

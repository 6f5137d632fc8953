// Where installed lessons and games are: the folders in ODDLY_PATH, then the program's own. An id
// is a file's name without ".yaml". Games stand in a folder itself or in its "games" folder.
#ifndef BASE_CATALOG_H
#define BASE_CATALOG_H

#include "base/error.h"

typedef enum { CATALOG_LESSON, CATALOG_GAME } CatalogKind;

// The path for an id, or for a path relative to the file `beside` (NULL: the working folder).
// A game beside that file comes before an installed one. NULL with an error that offers the nearest
// id.
const char *catalog_find(Arena *arena, CatalogKind kind, const char *id_or_path, const char *beside,
                         Error *error);

const char *catalog_installed(Arena *arena, CatalogKind kind, const char *id); // or NULL
StringList catalog_ids(Arena *arena, CatalogKind kind);                        // sorted, each once

// A file that ships in the program's own lessons folder, such as "facts.proof"; NULL if absent.
const char *catalog_shipped_file(Arena *arena, const char *name);

#endif

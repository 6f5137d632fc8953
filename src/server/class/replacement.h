// Replaces a file whole or not at all, and makes sure that the new one is on the disk.
#ifndef SERVER_CLASS_REPLACEMENT_H
#define SERVER_CLASS_REPLACEMENT_H

#include "base/error.h"
#include "base/host.h"

#define DRAFT_PREFIX ".draft-"

typedef struct {
    const char *path;
    const char *draft;
    const char *folder;
    const char *text;
    HostFault fault;
} Replacement;

Replacement replacement_of(Arena *arena, const char *path, const char *text); // it copies both
// Unlike path_write_file it uses no arena, so any thread may call it.
void replacement_make(Replacement *replacement);
bool replacement_was_made(const Replacement *replacement, Error *error);

HostFault replacement_sync_folder(const char *folder);

#endif

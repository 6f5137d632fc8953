#include "server/class/replacement.h"

#include <errno.h>
#include <string.h>

#include "base/path.h"

Replacement replacement_of(Arena *arena, const char *path, const char *text) {
    const char *folder = path_folder(arena, path);
    return (Replacement){
        .path = arena_string(arena, path),
        .draft = arena_format(arena, "%s/%s%s", folder, DRAFT_PREFIX, path_stem(arena, path)),
        .folder = folder,
        .text = arena_string(arena, text)};
}

// Some file systems have no way to.
HostFault replacement_sync_folder(const char *folder) {
    const HostFault fault = host()->sync_folder(folder);
    return fault == EINVAL || fault == ENOTSUP ? 0 : fault;
}

void replacement_make(Replacement *replacement) {
    HostFault fault = host_write_file(replacement->draft, OPEN_NEW, NULL, replacement->text);
    fault = fault ? fault : host()->rename(replacement->draft, replacement->path);
    if (fault)
        host()->remove(replacement->draft);
    replacement->fault = fault ? fault : replacement_sync_folder(replacement->folder);
}

bool replacement_was_made(const Replacement *replacement, Error *error) {
    return !replacement->fault ||
           FAIL(error, "Cannot write to %s: %s.", replacement->path, strerror(replacement->fault));
}

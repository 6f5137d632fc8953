#include "base/path.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "base/unicode.h"

const char *path_folder(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash)
        return ".";
    return slash == path ? "/" : arena_slice(arena, path, (size_t)(slash - path));
}

const char *path_stem(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return arena_slice(arena, name, dot && dot != name ? (size_t)(dot - name) : strlen(name));
}

const char *path_beside(Arena *arena, const char *beside, const char *path) {
    if (!beside || path[0] == '/' || !strchr(beside, '/'))
        return arena_string(arena, path);
    return arena_format(arena, "%s/%s", path_folder(arena, beside), path);
}

bool path_is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool cannot_write(const char *path, int cause, Error *error) {
    error_set(error, "Cannot write to %s: %s.", path, strerror(cause));
    if (cause == ENOSPC || cause == EDQUOT || cause == EFBIG)
        error_fix(error, "Make some room on the disk, and try again.");
    else
        error_fix(error, "Choose a folder that exists and that you may write to.");
    return false;
}

bool path_make_folders(const char *folder, Error *error) {
    char *partial = heap_string(folder);
    int cause = ENOTDIR;
    for (size_t i = 1, length = strlen(folder); i <= length; i++) {
        if (folder[i] != '/' && folder[i] != '\0')
            continue;
        partial[i] = '\0';
        if (mkdir(partial, 0777) != 0 && errno != EEXIST && cause == ENOTDIR)
            cause = errno;
        partial[i] = folder[i];
    }
    free(partial);
    return path_is_folder(folder) || cannot_write(folder, cause, error);
}

static bool write_and_close(FILE *file, const char *text) {
    const bool written = fputs(text, file) >= 0 && fflush(file) == 0 &&
                         (fsync(fileno(file)) == 0 || errno == EINVAL);
    return fclose(file) == 0 && written;
}

bool path_write_file(const char *path, const char *text, Error *error) {
    Arena *arena = arena_new();
    // A link or a device is written through, since renaming would replace it.
    struct stat status;
    const bool in_place = lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
    const char *draft =
        in_place ? path : arena_format(arena, "%s.%" PRId64 ".new", path, (int64_t)getpid());
    FILE *file = fopen(draft, "w");
    const bool written =
        file && write_and_close(file, text) && (in_place || rename(draft, path) == 0);
    const int cause = errno;
    if (file && !written && !in_place)
        unlink(draft);
    arena_free(arena);
    return written || cannot_write(path, cause, error);
}

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

// "Ann  Lee" and "ann lee" are one learner, and no name can lead out of the folder. Saved work is
// found by this name, so the way in which it is made must never change.
static const char *folder_name(Arena *arena, const char *learner) {
    const StringList words =
        text_words(arena, unicode_lower(arena, unicode_straighten(arena, learner)));
    Text name = {.arena = arena};
    for (const char *at = text_join(arena, &words, " "); *at; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (byte >= 0x80 || isalnum(byte) || byte == '-')
            text_add_char(&name, *at);
        else if (byte == ' ')
            text_add_char(&name, '_');
        else
            text_format(&name, "%%%02X", byte);
    }
    return text_string(&name);
}

const char *path_state_folder(Arena *arena, const char *learner) {
    const char *own = setting("ODDLY_HOME");
    const char *state = setting("XDG_STATE_HOME");
    const char *home = setting("HOME");
    const char *folder = NULL;
    if (own)
        folder = arena_string(arena, own);
    else if (state)
        folder = arena_format(arena, "%s/oddly", state);
    else if (home)
        folder = arena_format(arena, "%s/.local/state/oddly", home);
    if (!folder || !learner)
        return folder;
    return arena_format(arena, "%s/learners/%s", folder, folder_name(arena, learner));
}

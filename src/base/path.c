#include "base/path.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/host.h"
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
    const FileKind kind = host_status(path).kind;
    return kind == FILE_PLAIN || kind == FILE_SPECIAL;
}

bool path_is_plain_file(const char *path) {
    return host_status(path).kind == FILE_PLAIN;
}

bool path_is_folder(const char *path) {
    return host_status(path).kind == FILE_FOLDER;
}

bool path_is_taken(const char *path) {
    FileStatus status;
    return host()->status(path, &status) || status.kind != FILE_ABSENT || status.is_link;
}

const char *path_whole(Arena *arena, const char *path) {
    const char *whole = NULL;
    return host()->whole_path(arena, path, &whole) ? arena_string(arena, path) : whole;
}

StringList path_names_in(Arena *arena, const char *folder) {
    StringList all = {0};
    StringList names = {0};
    host()->list(arena, folder, &all);
    for (size_t i = 0; i < all.count; i++)
        if (all.items[i][0] != '.')
            LIST_PUSH(arena, &names, all.items[i]);
    strings_sort(&names);
    return names;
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
        const HostFault fault = host()->make_folder(partial);
        if (fault && fault != EEXIST && cause == ENOTDIR)
            cause = fault;
        partial[i] = folder[i];
    }
    free(partial);
    return path_is_folder(folder) || cannot_write(folder, cause, error);
}

bool path_create_file(const char *path, const char *text, Error *error) {
    const HostFault fault = host_write_file(path, OPEN_NEW, NULL, text);
    return !fault || cannot_write(path, fault, error);
}

static HostFault replace(Arena *arena, const char *path, const char *text) {
    FileStatus old;
    HostFault fault = host()->status(path, &old);
    if (fault)
        return fault;
    // A link or a device is written through, since renaming would replace it.
    if (old.is_link || old.kind == FILE_SPECIAL || old.kind == FILE_FOLDER)
        return host_write_file(path, OPEN_OVERWRITE, NULL, text);
    const char *draft =
        arena_format(arena, "%s/.oddly-%" PRIx64, path_folder(arena, path), host()->entropy());
    fault = host_write_file(draft, OPEN_NEW, old.kind == FILE_PLAIN ? &old : NULL, text);
    if (!fault && (fault = host()->rename(draft, path)))
        host()->remove(draft);
    return fault;
}

bool path_write_file(const char *path, const char *text, Error *error) {
    Arena *arena = arena_new();
    const HostFault fault = replace(arena, path, text);
    arena_free(arena);
    return !fault || cannot_write(path, fault, error);
}

const char *path_new_temporary_folder(Arena *arena, const char *name) {
    const char *temporary = host_setting("TMPDIR");
    HostFault fault = EEXIST;
    for (int tries = 0; fault == EEXIST && tries < 100; tries++) {
        const char *folder = arena_format(arena, "%s/%s-%06" PRIx64, temporary ? temporary : "/tmp",
                                          name, host()->entropy() & 0xFFFFFF);
        if (!(fault = host()->make_folder(folder)))
            return folder;
    }
    return NULL;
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

// What is left of a folder's name when case is folded away: ß is ss, and ς is σ. The dotless ı
// counts as i, since both have the capital I.
static const char *folded(Arena *arena, const char *name) {
    utf8proc_uint8_t *mapped = NULL;
    utf8proc_map((const utf8proc_uint8_t *)unicode_straighten(arena, name), 0, &mapped,
                 UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
    Text text = {.arena = arena};
    for (const char *at = mapped ? (const char *)mapped : name; *at; at++) {
        const bool dotless = starts_with(at, "ı");
        text_add_bytes(&text, dotless ? "i" : at, 1);
        at += dotless;
    }
    free(mapped);
    return text_string(&text);
}

// A folder that is there already, under this spelling of the name or else another.
static const char *learner_folder(Arena *arena, const char *learners, const char *learner) {
    const char *own = folder_name(arena, learner);
    const char *wanted = folded(arena, own);
    const StringList names = path_names_in(arena, learners);
    const bool is_there = strings_contain(&names, own);
    for (size_t i = 0; !is_there && i < names.count; i++)
        if (same_text(folded(arena, names.items[i]), wanted))
            return arena_format(arena, "%s/%s", learners, names.items[i]);
    return arena_format(arena, "%s/%s", learners, own);
}

const char *path_state_folder(Arena *arena, const char *learner) {
    const char *own = host_setting("ODDLY_HOME");
    const char *state = host_setting("XDG_STATE_HOME");
    const char *home = host_setting("HOME");
    const char *folder = NULL;
    if (own)
        folder = arena_string(arena, own);
    else if (state && state[0] == '/') // the XDG standard says to ignore a relative one
        folder = arena_format(arena, "%s/oddly", state);
    else if (home)
        folder = arena_format(arena, "%s/.local/state/oddly", home);
    if (!folder || !learner)
        return folder;
    return learner_folder(arena, arena_format(arena, "%s/learners", folder), learner);
}

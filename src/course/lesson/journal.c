#include "course/lesson/journal.h"

#include <errno.h>
#include <string.h>

#include "base/host.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/source.h"
#include "base/text.h"

enum { LONGEST_JOURNAL = 4 * LIMIT_FILE_BYTES };

// Closes off a line that a crash cut short. No line that we write holds a tab.
static const char TORN[] = "\ttorn";

static bool system_fault(HostFault fault, Error *error) {
    return FAIL(error, "%s", strerror(fault));
}

static HostFault open_plain(const char *path, OpenMode mode, HostFile *file, FileStatus *status) {
    HostFault fault = host()->open(path, mode, file);
    if (fault)
        return fault;
    fault = host()->file_status(*file, status);
    if (!fault && status->kind != FILE_PLAIN)
        fault = EINVAL;
    if (fault)
        host()->close(*file);
    return fault;
}

static bool is_utf16(const char *bytes) {
    return starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF");
}

static void split_lines(Arena *arena, char *bytes, size_t length, Journal *journal) {
    size_t start = starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0;
    for (size_t at = start; at < length; at++) {
        if (bytes[at] == '\n' || bytes[at] == '\r') {
            bytes[at] = '\0';
            if (at > start && !ends_with(bytes + start, TORN))
                LIST_PUSH(arena, &journal->lines, bytes + start);
            start = at + 1;
        } else if (bytes[at] == '\0') {
            bytes[at] = '\xFF'; // not text, so the line reads as damaged
        }
    }
    journal->torn = start < length;
}

bool journal_read(Arena *arena, const char *path, Journal *journal, Error *error) {
    *journal = (Journal){0};
    HostFile file = 0;
    FileStatus status;
    HostFault fault = open_plain(path, OPEN_SHARED, &file, &status);
    if (fault)
        return fault == ENOENT || fault == ENOTDIR || system_fault(fault, error);
    journal->stamp = status.stamp;
    const bool fits = status.stamp.size <= LONGEST_JOURNAL;
    size_t length = fits ? (size_t)status.stamp.size : 0;
    char *bytes = ARENA_ARRAY(arena, char, length + 1);
    fault = fits ? host_read(file, bytes, length, &length) : EFBIG;
    host()->close(file);
    if (fault)
        return system_fault(fault, error);
    Source source;
    // An editor has saved it as UTF-16, to which our lines could not be added.
    if (is_utf16(bytes)) {
        if (!source_decode(arena, path, bytes, length, &source, error) ||
            !path_write_file(path, source.text, error))
            return false;
        return journal_read(arena, path, journal, error);
    }
    split_lines(arena, bytes, length, journal);
    return true;
}

// The bytes of `lines` that are whole lines, among the first `written`.
static size_t whole_lines(const char *lines, size_t written) {
    while (written > 0 && lines[written - 1] != '\n')
        written--;
    return written;
}

static HostFault append_to(Arena *arena, HostFile file, uint64_t size, const char *heading,
                           const char **lines) {
    char last = '\n';
    size_t done = 0;
    HostFault fault = size > 0 ? host()->read(file, size - 1, &last, 1, &done) : 0;
    if (fault)
        return fault;
    const char *closing = last != '\n' && last != '\r' ? arena_format(arena, "%s\n", TORN) : "";
    const char *before = size > 0 ? closing : heading;
    fault = host_write(file, arena_format(arena, "%s%s", before, *lines), &done);
    fault = fault ? fault : host_sync(file);
    if (!fault || host()->truncate(file, size))
        *lines += whole_lines(*lines, size_less(done, strlen(before)));
    return fault;
}

static bool append(Arena *arena, const char *path, const char *heading, const char **lines,
                   Stamp *known, Error *error) {
    const char *folder = path_folder(arena, path);
    if (!path_is_folder(folder) && !path_make_folders(folder, error))
        return false;
    HostFile file = 0;
    FileStatus status;
    HostFault fault = open_plain(path, OPEN_APPEND, &file, &status);
    if (fault)
        return system_fault(fault, error);
    const bool is_new = status.stamp.size == 0;
    const bool current = is_new ? known->size == 0 : stamp_same(*known, status.stamp);
    fault = append_to(arena, file, status.stamp.size, heading, lines);
    if (current && !host()->file_status(file, &status))
        *known = status.stamp;
    host()->close(file);
    if (is_new)
        host()->sync_folder(folder);
    return !fault || system_fault(fault, error);
}

bool journal_append(const char *path, const char *heading, const char **lines, Stamp *known,
                    Error *error) {
    Arena *arena = arena_new();
    const bool saved = append(arena, path, heading, lines, known, error);
    arena_free(arena);
    return saved;
}

#include "course/lesson/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/path.h"
#include "base/source.h"
#include "base/text.h"

enum { LONGEST_JOURNAL = 4 * LIMIT_FILE_BYTES };

// Closes off a line that a crash cut short. No line that we write holds a tab.
static const char TORN[] = "\ttorn";

static bool system_fault(Error *error) {
    return FAIL(error, "%s", strerror(errno));
}

// Opens a plain file and waits for its lock. Where there are no locks, appending is still safe.
static int open_locked(const char *path, int flags, int lock, struct stat *status) {
    int file = open(path, flags | O_CLOEXEC | O_NONBLOCK, S_IRUSR | S_IWUSR);
    if (file < 0)
        return -1;
    flock(file, lock);
    if (fstat(file, status) != 0 || !S_ISREG(status->st_mode)) {
        close(file);
        errno = EINVAL;
        return -1;
    }
    return file;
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
    struct stat status;
    *journal = (Journal){0};
    int file = open_locked(path, O_RDONLY, LOCK_SH, &status);
    if (file < 0)
        return errno == ENOENT || errno == ENOTDIR || system_fault(error);
    journal->stamp = stamp_from(&status);
    size_t length = (size_t)status.st_size;
    if (length > LONGEST_JOURNAL) {
        close(file);
        return FAIL(error, "%s", strerror(EFBIG));
    }
    char *bytes = ARENA_ARRAY(arena, char, length + 1);
    bool whole = read(file, bytes, length) == (ssize_t)length || system_fault(error);
    close(file);
    Source source;
    // An editor has saved it as UTF-16, to which our lines could not be added.
    if (whole && is_utf16(bytes)) {
        if (!source_decode(arena, path, bytes, length, &source, error) ||
            !path_write_file(path, source.text, error))
            return false;
        return journal_read(arena, path, journal, error);
    }
    split_lines(arena, bytes, length, journal);
    return whole;
}

static bool write_all(int file, const char *text) {
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(file, text, left);
        if (written < 0 && errno != EINTR)
            return false;
        text += written > 0 ? written : 0;
        left -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

static void sync_folder(const char *folder) {
    int file = open(folder, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        fsync(file);
        close(file);
    }
}

static bool append_to(int file, off_t size, const char *text, Error *error) {
    if (write_all(file, text) && fsync(file) == 0)
        return true;
    system_fault(error);
    if (ftruncate(file, size) != 0)
        error_fix(error, "The file may end in half a line, which will be passed over.");
    return false;
}

bool journal_append(const char *path, const char *heading, const char *lines, Stamp *known,
                    Error *error) {
    Arena *arena = arena_new();
    const char *folder = path_folder(arena, path);
    struct stat status;
    int file = -1;
    if (path_is_folder(folder) || path_make_folders(folder, error)) {
        file = open_locked(path, O_RDWR | O_CREAT | O_APPEND, LOCK_EX, &status);
        if (file < 0)
            system_fault(error);
    }
    bool saved = false;
    if (file >= 0) {
        bool is_new = status.st_size == 0;
        bool current = is_new ? known->size == 0 : stamp_same(*known, stamp_from(&status));
        char last = '\n';
        bool torn = !is_new && pread(file, &last, 1, status.st_size - 1) == 1 && last != '\n' &&
                    last != '\r';
        const char *before = torn ? arena_format(arena, "%s\n", TORN) : "";
        saved = append_to(file, status.st_size,
                          arena_format(arena, "%s%s", is_new ? heading : before, lines), error);
        if (current && fstat(file, &status) == 0)
            *known = stamp_from(&status);
        close(file);
        if (is_new)
            sync_folder(folder);
    }
    arena_free(arena);
    return saved;
}

// The host on Linux, macOS and their like.
#include "base/host.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#endif

#include "base/error.h"

static HostFault fault_of(int64_t result) {
    return result < 0 ? errno : 0;
}

static const char *setting(const char *name) {
    return getenv(name);
}

static HostFault whole_path(Arena *arena, const char *path, const char **whole) {
    char resolved[PATH_MAX];
    if (!realpath(path, resolved))
        return errno;
    *whole = arena_string(arena, resolved);
    return 0;
}

// The file may be gone, if a new version has been installed over it, but its folder is still right.
static const char *program_path(Arena *arena) {
    char path[PATH_MAX] = "./build/oddly";
#ifdef __APPLE__
    uint32_t size = sizeof path;
    const char *whole = NULL;
    if (_NSGetExecutablePath(path, &size) == 0 && !whole_path(arena, path, &whole))
        return whole;
#else
    const ssize_t length = readlink("/proc/self/exe", path, sizeof path - 1);
    if (length > 0)
        path[length] = '\0';
#endif
    return arena_string(arena, path);
}

static uint64_t entropy(void) {
    static uint64_t calls;
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 42) +
           calls++;
}

static void out_of_memory(void) {
    fputs("oddly: this computer has run out of memory. Your progress is saved.\n", stderr);
    _Exit(EXIT_UNDECIDED);
}

static FileStatus status_from(const struct stat *found) {
    const FileKind kind = S_ISDIR(found->st_mode) ? FILE_FOLDER : FILE_SPECIAL;
    return (FileStatus){.kind = S_ISREG(found->st_mode) ? FILE_PLAIN : kind,
                        .permissions = found->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO),
                        .stamp = {found->st_ino, (uint64_t)found->st_size,
                                  (uint64_t)found->st_mtim.tv_sec,
                                  (uint64_t)found->st_mtim.tv_nsec}};
}

static HostFault path_status(const char *path, FileStatus *status) {
    struct stat found;
    *status = (FileStatus){0};
    if (lstat(path, &found) != 0)
        return errno == ENOENT || errno == ENOTDIR ? 0 : errno;
    const bool is_link = S_ISLNK(found.st_mode);
    if (!is_link || stat(path, &found) == 0)
        *status = status_from(&found);
    status->is_link = is_link;
    return 0;
}

static HostFault list(Arena *arena, const char *folder, StringList *names) {
    DIR *listing = opendir(folder);
    if (!listing)
        return errno;
    for (const struct dirent *entry; (entry = readdir(listing));)
        LIST_PUSH(arena, names, arena_string(arena, entry->d_name));
    closedir(listing);
    return 0;
}

static HostFault make_folder(const char *path) {
    return fault_of(mkdir(path, S_IRWXU));
}

static HostFault sync_folder(const char *path) {
    const int folder = open(path, O_RDONLY | O_CLOEXEC);
    if (folder < 0)
        return errno;
    const HostFault fault = fault_of(fsync(folder));
    close(folder);
    return fault;
}

static HostFault rename_file(const char *from, const char *to) {
    return fault_of(rename(from, to));
}

static HostFault remove_file(const char *path) {
    return fault_of(unlink(path));
}

static HostFault open_file(const char *path, OpenMode mode, HostFile *file) {
    static const int FLAGS[] = {
        [OPEN_READ] = O_RDONLY,
        [OPEN_SHARED] = O_RDONLY | O_NONBLOCK,
        [OPEN_APPEND] = O_RDWR | O_CREAT | O_APPEND | O_NONBLOCK,
        [OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL,
        [OPEN_OVERWRITE] = O_WRONLY | O_CREAT | O_TRUNC,
    };
    *file = open(path, FLAGS[mode] | O_CLOEXEC | O_NOCTTY, mode == OPEN_APPEND ? 0600 : 0666);
    if (*file < 0)
        return errno;
    // Where there are no locks, appending is still safe.
    if (mode == OPEN_SHARED || mode == OPEN_APPEND)
        flock(*file, mode == OPEN_SHARED ? LOCK_SH : LOCK_EX);
    return 0;
}

static HostFault file_status(HostFile file, FileStatus *status) {
    struct stat found;
    if (fstat(file, &found) != 0)
        return errno;
    *status = status_from(&found);
    return 0;
}

static HostFault set_permissions(HostFile file, uint32_t permissions) {
    return fault_of(fchmod(file, (mode_t)permissions));
}

static HostFault read_file(HostFile file, uint64_t offset, char *bytes, size_t size, size_t *done) {
    ssize_t count = pread(file, bytes, size, (off_t)offset);
    if (count < 0 && errno == ESPIPE)
        count = read(file, bytes, size);
    *done = count > 0 ? (size_t)count : 0;
    return fault_of(count);
}

static HostFault write_file(HostFile file, const char *bytes, size_t size, size_t *done) {
    const ssize_t count = write(file, bytes, size);
    *done = count > 0 ? (size_t)count : 0;
    return fault_of(count);
}

static HostFault truncate_file(HostFile file, uint64_t size) {
    return fault_of(ftruncate(file, (off_t)size));
}

static HostFault sync_file(HostFile file) {
    return fault_of(fsync(file));
}

static HostFault close_file(HostFile file) {
    return fault_of(close(file));
}

const Host NATIVE_HOST = {
    .setting = setting,
    .program_path = program_path,
    .entropy = entropy,
    .out_of_memory = out_of_memory,
    .status = path_status,
    .whole_path = whole_path,
    .list = list,
    .make_folder = make_folder,
    .sync_folder = sync_folder,
    .rename = rename_file,
    .remove = remove_file,
    .open = open_file,
    .file_status = file_status,
    .set_permissions = set_permissions,
    .read = read_file,
    .write = write_file,
    .truncate = truncate_file,
    .sync = sync_file,
    .close = close_file,
};

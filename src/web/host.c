// The host in a browser, and the core's way in. The files are kept by platform/disk.ts.
#include "base/host.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/headless.h"
#include "base/text.h"

#define IMPORT(name) __attribute__((import_module("page"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

enum { MOST_OPEN_FILES = 16, SEARCH_MEGABYTES = 160 };

// A path may be relative. Text comes back in memory that the caller frees. The functions that
// change a file return false if it is not one that may be changed.
IMPORT("setting") char *page_setting(const char *name);
IMPORT("whole_path") char *page_whole_path(const char *path);
IMPORT("list") char *page_list(const char *folder); // a name on each line
IMPORT("is_folder") bool page_is_folder(const char *path);
IMPORT("size") int32_t page_size(const char *path); // -1 if there is no such file
IMPORT("time") double page_time(const char *path);  // in milliseconds
IMPORT("read") size_t page_read(const char *path, size_t offset, char *bytes, size_t size);
IMPORT("append") bool page_append(const char *path, const char *bytes, size_t size);
IMPORT("make_folder") bool page_make_folder(const char *path);
IMPORT("rename") bool page_rename(const char *from, const char *to);
IMPORT("remove") bool page_remove(const char *path);
IMPORT("pulse") void page_pulse(const char *things, double done);
IMPORT("out_of_memory") void page_out_of_memory(void);

EXPORT("allocate") char *core_allocate(size_t size);
EXPORT("ask") const char *core_ask(char *request, uint32_t seed);

static char *open_paths[MOST_OPEN_FILES];
static uint64_t next_entropy;

static const char *taken(Arena *arena, char *text) {
    const char *copy = text ? arena_string(arena, text) : NULL;
    free(text);
    return copy;
}

// Settings never change, so each is fetched once.
static const char *setting(const char *name) {
    static Arena *arena;
    static StringList names;
    static StringList values;
    arena = arena ? arena : arena_new();
    for (size_t i = 0; i < names.count; i++)
        if (same_text(names.items[i], name))
            return values.items[i];
    LIST_PUSH(arena, &names, arena_string(arena, name));
    LIST_PUSH(arena, &values, taken(arena, page_setting(name)));
    return values.items[values.count - 1];
}

static const char *program_path(Arena *arena) {
    return arena_string(arena, "/oddly/core");
}

static uint64_t entropy(void) {
    return next_entropy++;
}

// The page stops work by ending the worker, since no message can reach one that is busy.
static bool report_work(const char *things, uint64_t done) {
    page_pulse(things, (double)done);
    return true;
}

static uint64_t identity(const char *path) {
    char *whole = page_whole_path(path);
    uint64_t hash = 0;
    for (const char *at = whole; *at; at++)
        hash = hash * 1000003 + (unsigned char)*at;
    free(whole);
    return hash;
}

static HostFault path_status(const char *path, FileStatus *status) {
    const int32_t size = page_size(path);
    if (size < 0) {
        *status = (FileStatus){.kind = page_is_folder(path) ? FILE_FOLDER : FILE_ABSENT};
        return 0;
    }
    const uint64_t time = (uint64_t)page_time(path);
    *status =
        (FileStatus){.kind = FILE_PLAIN,
                     .stamp = {identity(path), (uint64_t)size, time / 1000, time % 1000 * 1000000}};
    return 0;
}

static bool exists(const char *path) {
    return page_size(path) >= 0 || page_is_folder(path);
}

static HostFault whole_path(Arena *arena, const char *path, const char **whole) {
    *whole = taken(arena, page_whole_path(path));
    return exists(path) ? 0 : ENOENT;
}

static HostFault list(Arena *arena, const char *folder, StringList *names) {
    *names = text_lines(arena, taken(arena, page_list(folder)));
    return page_is_folder(folder) ? 0 : ENOENT;
}

static HostFault fault_unless(bool changed) {
    return changed ? 0 : EROFS;
}

static HostFault make_folder(const char *path) {
    return exists(path) ? EEXIST : fault_unless(page_make_folder(path));
}

static HostFault rename_file(const char *from, const char *to) {
    if (page_is_folder(to))
        return EISDIR;
    return page_size(from) < 0 ? ENOENT : fault_unless(page_rename(from, to));
}

static HostFault remove_file(const char *path) {
    return page_size(path) < 0 ? ENOENT : fault_unless(page_remove(path));
}

static HostFault prepare_file(const char *path, OpenMode mode) {
    const bool is_there = page_size(path) >= 0;
    if (!is_there && page_is_folder(path))
        return EISDIR;
    if (mode == OPEN_READ || mode == OPEN_SHARED)
        return is_there ? 0 : ENOENT;
    if (is_there && mode == OPEN_NEW)
        return EEXIST;
    if (is_there && mode == OPEN_APPEND)
        return 0;
    return fault_unless(page_remove(path) && page_append(path, "", 0));
}

static HostFault open_file(const char *path, OpenMode mode, HostFile *file) {
    for (*file = 0; open_paths[*file];)
        if (++*file == MOST_OPEN_FILES)
            return EMFILE;
    const HostFault fault = prepare_file(path, mode);
    open_paths[*file] = fault ? NULL : heap_string(path);
    return fault;
}

static HostFault file_status(HostFile file, FileStatus *status) {
    return path_status(open_paths[file], status);
}

static HostFault read_file(HostFile file, uint64_t offset, char *bytes, size_t size, size_t *done) {
    *done = page_read(open_paths[file], (size_t)offset, bytes, size);
    return 0;
}

static HostFault write_file(HostFile file, const char *bytes, size_t size, size_t *done) {
    *done = size;
    return fault_unless(page_append(open_paths[file], bytes, size));
}

static HostFault close_file(HostFile file) {
    free(open_paths[file]);
    open_paths[file] = NULL;
    return 0;
}

// A write is never half done, and the page stores all that a request changed at one go.
static HostFault no_truncating(HostFile file, uint64_t size) {
    (void)file, (void)size;
    return ENOTSUP;
}

static HostFault no_permissions(HostFile file, uint32_t permissions) {
    (void)file, (void)permissions;
    return ENOTSUP;
}

static HostFault no_sync(HostFile file) {
    (void)file;
    return ENOTSUP;
}

static HostFault no_folder_sync(const char *path) {
    (void)path;
    return ENOTSUP;
}

const Host NATIVE_HOST = {
    .setting = setting,
    .program_path = program_path,
    .entropy = entropy,
    .pulse = report_work,
    .out_of_memory = page_out_of_memory,
    .search_megabytes = SEARCH_MEGABYTES,
    .status = path_status,
    .whole_path = whole_path,
    .list = list,
    .make_folder = make_folder,
    .sync_folder = no_folder_sync,
    .rename = rename_file,
    .remove = remove_file,
    .open = open_file,
    .file_status = file_status,
    .set_permissions = no_permissions,
    .read = read_file,
    .write = write_file,
    .truncate = no_truncating,
    .sync = no_sync,
    .close = close_file,
};

char *core_allocate(size_t size) {
    return heap_new(size, 1);
}

// It frees the request. The same requests, seeds and files always lead to the same state.
const char *core_ask(char *request, uint32_t seed) {
    static Headless *headless;
    next_entropy = (uint64_t)seed << 16;
    if (!headless) {
        host_use(&NATIVE_HOST);
        headless = headless_new();
    }
    const char *reply = headless_ask(headless, request);
    free(request);
    return reply;
}

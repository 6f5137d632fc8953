#include "server/class/folder.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "server/class/replacement.h"

static const char PUPIL_FILE[] = "pupil-";

Folder *folder_new(const char *path) {
    Arena *arena = arena_new();
    Folder *folder = ARENA_NEW(arena, Folder);
    *folder = (Folder){.arena = arena, .path = arena_string(arena, path)};
    return folder;
}

void folder_free(Folder *folder) {
    for (size_t i = 0; i < folder->seats.count; i++)
        arena_free(folder->seats.items[i]->held.arena);
    arena_free(folder->held.arena);
    arena_free(folder->arena);
}

const char *folder_records_path(Arena *arena, const char *path) {
    return arena_format(arena, "%s/.class", path);
}

static const char *settings_path(Arena *arena, const Folder *folder) {
    return arena_format(arena, "%s/settings", folder_records_path(arena, folder->path));
}

const char *folder_pupil_path(Arena *arena, const Folder *folder, size_t id) {
    return arena_format(arena, "%s/%s%04zu", folder_records_path(arena, folder->path), PUPIL_FILE,
                        id);
}

// No name that a pupil chose is ever part of a path.
static const char *work_path(Arena *arena, const Folder *folder, size_t id, bool removed) {
    return arena_format(arena, "%s/%s%s%03zu.txt", folder->path, removed ? "removed/" : "",
                        PUPIL_FILE, id);
}

const char *folder_hand_in_path(Arena *arena, const Folder *folder, const Seat *seat) {
    return work_path(arena, folder, seat->id, seat->pupil.removed);
}

Seat *folder_seat(const Folder *folder, size_t id) {
    for (size_t i = 0; i < folder->seats.count; i++)
        if (folder->seats.items[i]->id == id)
            return folder->seats.items[i];
    return NULL;
}

static bool sync_folder_of(Arena *arena, const char *path, Error *error) {
    const HostFault fault = replacement_sync_folder(path_folder(arena, path));
    return !fault || FAIL(error, "Cannot write to %s: %s.", path, strerror(fault));
}

static bool save(Arena *arena, const char *path, const char *text, Error *error) {
    Replacement replacement = replacement_of(arena, path, text);
    replacement_make(&replacement);
    return replacement_was_made(&replacement, error);
}

// Takes the arena, and frees whichever one is no longer needed.
static void hold(Held *held, Held now, bool is_read) {
    arena_free(is_read ? held->arena : now.arena);
    if (is_read)
        *held = now;
}

static bool take_settings(Folder *folder, const char *text, Stamp stamp) {
    const Held now = {arena_new(), stamp};
    Settings settings;
    const bool is_read = settings_read(now.arena, text, &settings);
    if (is_read)
        folder->settings = settings;
    hold(&folder->held, now, is_read);
    return is_read;
}

static Seat *take_pupil(Folder *folder, size_t id, const char *text, Stamp stamp) {
    const Held now = {arena_new(), stamp};
    Pupil pupil;
    if (!pupil_read(now.arena, text, &pupil)) {
        arena_free(now.arena);
        return NULL;
    }
    Seat *seat = folder_seat(folder, id);
    if (!seat) {
        seat = ARENA_NEW(folder->arena, Seat);
        LIST_PUSH(folder->arena, &folder->seats, seat);
    }
    arena_free(seat->held.arena);
    *seat = (Seat){id, pupil, now};
    return seat;
}

// `id` is 0 for the settings.
static bool refresh_record(Arena *arena, Folder *folder, size_t id, Error *error) {
    const char *path = id ? folder_pupil_path(arena, folder, id) : settings_path(arena, folder);
    const Seat *seat = folder_seat(folder, id);
    const Stamp known = id == 0 ? folder->held.stamp : seat ? seat->held.stamp : (Stamp){0};
    const Stamp stamp = stamp_of(path);
    if (stamp_same(stamp, known))
        return true;
    HostFile file = 0;
    const char *text = "";
    if (!host()->open(path, OPEN_SHARED, &file)) {
        FileStatus status = {0};
        host()->file_status(file, &status);
        size_t size = (size_t)status.stamp.size;
        char *bytes = arena_alloc(arena, size + 1, 1);
        text = host_read(file, bytes, size, &size) ? "" : bytes;
        host()->close(file);
    }
    if (id ? take_pupil(folder, id, text, stamp) != NULL : take_settings(folder, text, stamp))
        return true;
    error_set(error, "%s cannot be read: it is damaged, or from a newer version of oddly.", path);
    error_fix(error,
              "Delete that file, and start the class again. The hand-ins are not touched, but %s.",
              id ? "that pupil must join anew" : "the class gets a new code and a new link");
    return false;
}

bool folder_refresh(Folder *folder, Error *error) {
    Arena *arena = arena_new();
    const StringList names = path_names_in(arena, folder_records_path(arena, folder->path));
    bool is_read = refresh_record(arena, folder, 0, error);
    for (size_t i = 0; i < names.count && is_read; i++)
        if (starts_with(names.items[i], PUPIL_FILE))
            is_read = refresh_record(arena, folder,
                                     strtoul(names.items[i] + strlen(PUPIL_FILE), NULL, 10), error);
    arena_free(arena);
    return is_read;
}

bool folder_refresh_pupil(Folder *folder, const Seat *seat, Error *error) {
    Arena *arena = arena_new();
    const bool is_read = refresh_record(arena, folder, seat->id, error);
    arena_free(arena);
    return is_read;
}

bool folder_read_work(Arena *arena, const Folder *folder, const Seat *seat, HandIn *work,
                      Error *error) {
    const char *path = folder_hand_in_path(arena, folder, seat);
    *work = (HandIn){.name = seat->pupil.name};
    return !path_is_taken(path) || hand_in_read(arena, path, work, error);
}

// Brings the hand-in into line with the pupil's record. One that cannot be read is left as it is.
static bool settle_work(Arena *arena, const Folder *folder, const Seat *seat, Error *error) {
    const char *path = folder_hand_in_path(arena, folder, seat);
    const char *other = work_path(arena, folder, seat->id, !seat->pupil.removed);
    if (!path_is_taken(path) && !path_make_folders(path_folder(arena, path), error))
        return false;
    if (!path_is_taken(path) && path_is_plain_file(other)) {
        const HostFault fault = host()->rename(other, path);
        if (fault)
            return FAIL(error, "Cannot move %s: %s.", other, strerror(fault));
        if (!sync_folder_of(arena, path, error))
            return false;
    }
    HandIn work;
    if (!folder_read_work(arena, folder, seat, &work, NULL) ||
        (path_is_taken(path) && same_text(work.name, seat->pupil.name)))
        return true;
    work.name = seat->pupil.name;
    return save(arena, path, hand_in_write(arena, &work), error);
}

static void remove_drafts(Arena *arena, const char *path) {
    StringList names = {0};
    host()->list(arena, path, &names);
    for (size_t i = 0; i < names.count; i++)
        if (starts_with(names.items[i], DRAFT_PREFIX))
            host()->remove(arena_format(arena, "%s/%s", path, names.items[i]));
}

bool folder_mend(Folder *folder, Error *error) {
    Arena *arena = arena_new();
    remove_drafts(arena, folder->path);
    remove_drafts(arena, path_folder(arena, work_path(arena, folder, 0, true)));
    remove_drafts(arena, folder_records_path(arena, folder->path));
    bool is_mended = sync_folder_of(arena, folder_records_path(arena, folder->path), error);
    for (size_t i = 0; i < folder->seats.count && is_mended; i++, arena_clear(arena))
        is_mended = settle_work(arena, folder, folder->seats.items[i], error);
    arena_free(arena);
    return is_mended;
}

bool folder_save_settings(Folder *folder, const Settings *settings, Error *error) {
    Arena *arena = arena_new();
    const char *path = settings_path(arena, folder);
    const char *text = settings_write(arena, settings);
    const bool is_saved = save(arena, path, text, error);
    if (is_saved)
        take_settings(folder, text, stamp_of(path));
    arena_free(arena);
    return is_saved;
}

static Seat *save_pupil(Folder *folder, size_t id, const Pupil *pupil, bool settles, Error *error) {
    Arena *arena = arena_new();
    const char *path = folder_pupil_path(arena, folder, id);
    const char *text = pupil_write(arena, pupil);
    Seat *seat =
        save(arena, path, text, error) ? take_pupil(folder, id, text, stamp_of(path)) : NULL;
    if (seat && settles && !settle_work(arena, folder, seat, error))
        seat = NULL;
    arena_free(arena);
    return seat;
}

bool folder_save_pupil(Folder *folder, Seat *seat, const Pupil *pupil, Error *error) {
    const bool settles =
        pupil->removed != seat->pupil.removed || !same_text(pupil->name, seat->pupil.name);
    return save_pupil(folder, seat->id, pupil, settles, error) != NULL;
}

// A hand-in that an earlier class left here is never taken for a new pupil's.
Seat *folder_add_pupil(Folder *folder, const Pupil *pupil, Error *error) {
    Arena *arena = arena_new();
    size_t id = folder->seats.count > 0 ? folder->seats.items[folder->seats.count - 1]->id + 1 : 1;
    while (path_is_file(work_path(arena, folder, id, false)) ||
           path_is_file(work_path(arena, folder, id, true)))
        id++;
    arena_free(arena);
    return save_pupil(folder, id, pupil, true, error);
}

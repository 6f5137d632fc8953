#include "base/catalog.h"

#include <string.h>

#include "base/host.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/text.h"

static const char *const ENDINGS[] = {".yaml", ".yml"};

// An installed program is one folder down from its prefix, and a test in build/ is four down.
enum { FOLDERS_UP = 5 };

static const char *shipped_folder(Arena *arena) {
    static const char *const PLACES[] = {"share/oddly/lessons", "lessons"};
    const char *folder = host()->program_path(arena);
    for (int up = 0; up < FOLDERS_UP; up++) {
        folder = path_folder(arena, folder);
        for (size_t i = 0; i < COUNT_OF(PLACES); i++)
            if (path_is_folder(arena_format(arena, "%s/%s/games", folder, PLACES[i])))
                return arena_format(arena, "%s/%s", folder, PLACES[i]);
    }
    return NULL;
}

static void add_folder(Arena *arena, CatalogKind kind, const char *folder, StringList *folders) {
    if (kind == CATALOG_GAME)
        LIST_PUSH(arena, folders, arena_format(arena, "%s/games", folder));
    LIST_PUSH(arena, folders, folder);
}

static StringList search_folders(Arena *arena, CatalogKind kind) {
    StringList folders = {0};
    for (const char *rest = host_setting("ODDLY_PATH"); rest && *rest;) {
        const size_t length = strcspn(rest, ":");
        if (length)
            add_folder(arena, kind, arena_slice(arena, rest, length), &folders);
        rest += length + (rest[length] == ':');
    }
    const char *shipped = shipped_folder(arena);
    if (shipped)
        LIST_PUSH(arena, &folders,
                  kind == CATALOG_GAME ? arena_format(arena, "%s/games", shipped) : shipped);
    return folders;
}

typedef enum { HOLDS_LESSON, HOLDS_GAME, HOLDS_UNCLEAR } Holds;

// Lessons and games may share a folder. A lesson is the file with `lesson:` or `steps:` at the
// start of a line. Zero bytes are skipped so that UTF-16 reads alike, and the file is not parsed
// so that a broken one is still found, and then reported.
static Holds what_file_holds(const char *path) {
    HostFile file = 0;
    if (!path_is_plain_file(path) || host()->open(path, OPEN_READ, &file))
        return HOLDS_UNCLEAR;
    Holds holds = HOLDS_UNCLEAR;
    char start[sizeof "counters:"] = "";
    size_t length = 0;
    char block[1024];
    size_t filled = 0;
    for (size_t at = 0, offset = 0; holds == HOLDS_UNCLEAR && offset < LIMIT_FILE_BYTES; offset++) {
        if (at == filled) {
            at = 0;
            if (host()->read(file, offset, block, sizeof block, &filled) || !filled)
                break;
        }
        const unsigned char byte = (unsigned char)block[at++];
        if (byte == '\n' || byte == '\r')
            length = 0;
        else if (byte != 0 && byte < 0x80 && length + 1 < sizeof start)
            start[length++] = (char)byte;
        start[length] = '\0';
        if (same_text(start, "lesson:") || same_text(start, "steps:"))
            holds = HOLDS_LESSON;
        else if (same_text(start, "moves:") || same_text(start, "bag:") ||
                 same_text(start, "counters:"))
            holds = HOLDS_GAME;
    }
    host()->close(file);
    return holds;
}

static bool could_be(CatalogKind kind, const char *path) {
    return path_is_plain_file(path) &&
           what_file_holds(path) != (kind == CATALOG_GAME ? HOLDS_LESSON : HOLDS_GAME);
}

static bool has_ending(const char *name) {
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (ends_with(name, ENDINGS[i]))
            return true;
    return false;
}

static const char *with_an_ending(Arena *arena, CatalogKind kind, const char *stem) {
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        const char *path = arena_format(arena, "%s%s", stem, ENDINGS[i]);
        if (could_be(kind, path))
            return path;
    }
    return NULL;
}

const char *catalog_installed(Arena *arena, CatalogKind kind, const char *id) {
    const StringList folders = search_folders(arena, kind);
    const char *path = NULL;
    for (size_t i = 0; i < folders.count && !path; i++)
        path = with_an_ending(arena, kind, arena_format(arena, "%s/%s", folders.items[i], id));
    return path;
}

static const char *nearby(Arena *arena, CatalogKind kind, const char *id, const char *beside) {
    const char *path = with_an_ending(arena, kind, path_beside(arena, beside, id));
    if (path || kind != CATALOG_GAME)
        return path;
    return with_an_ending(arena, kind,
                          path_beside(arena, beside, arena_format(arena, "games/%s", id)));
}

// A file means the game that it came with, whatever else is installed now or later.
static const char *find_id(Arena *arena, CatalogKind kind, const char *id, const char *beside,
                           Error *error) {
    const char *local = path_beside(arena, beside, id);
    const char *near = nearby(arena, kind, id, beside);
    const char *path = beside && near && what_file_holds(near) == HOLDS_GAME
                           ? near
                           : catalog_installed(arena, kind, id);
    if (!path)
        path = near;
    if (!path && path_is_file(local))
        path = local;
    if (path)
        return path;
    const StringList ids = catalog_ids(arena, kind);
    const char *nearest = nearest_word(id, ids.items, ids.count);
    if (same_ignoring_case(nearest, id))
        return catalog_installed(arena, kind, nearest);
    const char *noun = kind == CATALOG_GAME ? "game" : "lesson";
    error_set(error, "There is no %s called \"%s\".", noun, id);
    if (nearest)
        error_fix(error, "Did you mean `%s`? `%ss` lists them all.", nearest, noun);
    else
        error_fix(error, "`%ss` lists them all.", noun);
    return NULL;
}

const char *catalog_find(Arena *arena, CatalogKind kind, const char *id_or_path, const char *beside,
                         Error *error) {
    if (!strchr(id_or_path, '/') && !has_ending(id_or_path))
        return find_id(arena, kind, id_or_path, beside, error);
    const char *path = path_beside(arena, beside, id_or_path);
    // A pipe that another file names could keep its reader waiting for ever.
    const bool is_there = beside ? path_is_plain_file(path) : path_is_file(path);
    const char *found = is_there ? path : with_an_ending(arena, kind, path);
    if (!found) {
        error_set(error,
                  path_is_folder(path) ? "%s is a folder, not a file." : "There is no file %s.",
                  path);
        error_fix(error, "Check the spelling, and which folder it is in.");
    }
    return found;
}

static void add_ids(Arena *arena, CatalogKind kind, const char *folder, StringList *ids) {
    const StringList names = path_names_in(arena, folder);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (!has_ending(name))
            continue;
        const char *id = path_stem(arena, name);
        if (!strings_contain(ids, id) && could_be(kind, arena_format(arena, "%s/%s", folder, name)))
            LIST_PUSH(arena, ids, id);
    }
}

StringList catalog_ids(Arena *arena, CatalogKind kind) {
    const StringList folders = search_folders(arena, kind);
    StringList ids = {0};
    for (size_t i = 0; i < folders.count; i++)
        add_ids(arena, kind, folders.items[i], &ids);
    strings_sort(&ids);
    return ids;
}

const char *catalog_shipped_file(Arena *arena, const char *name) {
    const char *folder = shipped_folder(arena);
    const char *path = folder ? arena_format(arena, "%s/%s", folder, name) : NULL;
    return path && path_is_file(path) ? path : NULL;
}

#include "course/classroom/page.h"

#include <string.h>

#include "base/catalog.h"
#include "base/host.h"
#include "base/path.h"
#include "base/source.h"
#include "course/lesson/lesson.h"
#include "view/json.h"

// src/web/tools/page.ts leaves this block, and src/web/platform/worker.ts reads it.
static const char OWN_BLOCK[] = "<script type=\"application/json\" id=\"oddly-own\">";
static const char OWN_FOLDER[] = "/own";

enum { LARGEST_PAGE = 32000000 };

// Its lines are too long for source_read. NULL unless it is a page.
static const char *read_page(Arena *arena, const char *path) {
    const FileStatus status = path ? host_status(path) : (FileStatus){0};
    HostFile file = 0;
    if (status.kind != FILE_PLAIN || status.stamp.size > LARGEST_PAGE ||
        host()->open(path, OPEN_READ, &file))
        return NULL;
    size_t size = (size_t)status.stamp.size;
    char *html = ARENA_ARRAY(arena, char, size + 1);
    const HostFault fault = host_read(file, html, size, &size);
    host()->close(file);
    const char *block = fault ? NULL : strstr(html, OWN_BLOCK);
    return block && strstr(block, "</script>") ? html : NULL;
}

bool page_is_one(Arena *arena, const char *path) {
    return read_page(arena, path) != NULL;
}

static const char *built_page(Arena *arena, Error *error) {
    const char *named = host_setting("ODDLY_PAGE");
    const char *html =
        read_page(arena, named ? named : catalog_shipped_file(arena, "../oddly.html"));
    if (!html && !named)
        html = read_page(arena, path_beside(arena, host()->program_path(arena), "oddly.html"));
    if (!html) {
        error_set(error, "This copy of oddly has no page to start from.");
        error_fix(error,
                  "Build it with `make deps web`. If oddly is installed, then install it again.");
    }
    return html;
}

static const char *replaced(Arena *arena, const char *text, const char *old, const char *new) {
    Text changed = {.arena = arena};
    for (const char *at; (at = strstr(text, old)); text = at + strlen(old)) {
        text_add_bytes(&changed, text, (size_t)(at - text));
        text_add(&changed, new);
    }
    text_add(&changed, text);
    return text_string(&changed);
}

// The whole paths of those that the page does not hold already. The lesson's own comes first.
static StringList own_files(Arena *arena, const Lesson *lesson) {
    const char *games = catalog_shipped_file(arena, "facts.proof");
    const char *shipped =
        games ? arena_format(arena, "%s/", path_folder(arena, path_whole(arena, games))) : NULL;
    // A lesson of the course names the files beside it by their paths, so they go with it.
    const bool is_shipped =
        shipped && starts_with(path_whole(arena, lesson->files.items[0]), shipped);
    StringList files = {0};
    for (size_t i = 0; i < lesson->files.count; i++) {
        const char *whole = path_whole(arena, lesson->files.items[i]);
        if (is_shipped || !shipped || !starts_with(whole, shipped))
            strings_add_once(arena, &files, whole);
    }
    return files;
}

// The length of the folder that holds them all, with its last slash.
static size_t shared_length(const StringList *files) {
    const char *first = files->count > 0 ? files->items[0] : "";
    size_t length = strlen(first);
    for (size_t i = 0; i < files->count; i++)
        while (length > 0 &&
               (first[length - 1] != '/' || strncmp(first, files->items[i], length) != 0))
            length--;
    return length;
}

// The files keep their places beside each other, and lose the rest of the teacher's path.
static bool add_lesson(Arena *arena, const Lesson *lesson, size_t number, Json *json,
                       StringList *folders, Error *error) {
    const StringList files = own_files(arena, lesson);
    const size_t shared = shared_length(&files);
    StringList names = {0};
    for (size_t i = 0; i < files.count; i++) {
        const char *name = arena_format(arena, "%zu/%s", number, files.items[i] + shared);
        if (i == 0)
            name = path_beside(arena, name, arena_format(arena, "%s.yaml", lesson->id));
        if (strings_contain(&names, name))
            return FAIL(error,
                        "The lesson \"%s\" needs another id, since its game's file has that name.",
                        lesson->id);
        LIST_PUSH(arena, &names, name);
        strings_add_once(arena, folders, path_folder(arena, name));
    }
    for (size_t i = 0; i < files.count; i++) {
        Source source;
        if (!source_read(arena, files.items[i], &source, error))
            return false;
        const char *text = source.text;
        for (size_t j = 0; j < files.count; j++)
            text = replaced(arena, text, files.items[j],
                            arena_format(arena, "%s/%s", OWN_FOLDER, names.items[j]));
        json_string(json, names.items[i], text);
    }
    return true;
}

const char *page_html(Arena *arena, const StringList *lessons, Error *error) {
    const char *html = built_page(arena, error);
    if (!html)
        return NULL;
    Json json = json_start(arena);
    StringList folders = {0};
    json_open_object(&json, NULL);
    json_open_object(&json, "files");
    for (size_t i = 0; i < lessons->count; i++) {
        const Lesson *lesson = lesson_open(arena, lessons->items[i], error);
        if (!lesson || !add_lesson(arena, lesson, i + 1, &json, &folders, error))
            return NULL;
    }
    json_close_object(&json);
    json_strings(&json, "folders", &folders);
    json_close_object(&json);
    const char *inside = strstr(html, OWN_BLOCK) + strlen(OWN_BLOCK);
    return arena_format(arena, "%.*s%s%s", (int)(inside - html), html,
                        replaced(arena, json_end_line(&json), "<", "\\u003C"),
                        strstr(inside, "</script>"));
}

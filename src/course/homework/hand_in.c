#include "course/homework/hand_in.h"

#include <string.h>

#include "base/limits.h"
#include "base/path.h"
#include "base/unicode.h"
#include "language/vocabulary/phrases.h"

const char *hand_in_write(Arena *arena, const HandIn *hand_in) {
    Text text = {.arena = arena};
    const char *name = text_on_one_line(arena, unicode_printable(arena, hand_in->name, false));
    text_format(&text, "oddly hand-in %d\nname %s\n", TRANSCRIPT_VERSION, text_trim(arena, name));
    for (size_t i = 0; i < hand_in->lessons.count; i++) {
        const Transcript *transcript = &hand_in->lessons.items[i];
        text_add_char(&text, '\n');
        transcript_write_heading(&text, transcript);
        for (size_t entry = 0; entry < transcript->entries.count; entry++)
            transcript_write_entry(&text, &transcript->entries.items[entry]);
    }
    text_add(&text, "\nend\n");
    return text_string(&text);
}

static bool fail_at(const Source *source, size_t index, Error *error, const char *cause) {
    Place place = {source->path, index + 1, 1, NULL};
    error_set(error, "%s", cause);
    error_place(error, &place);
    return false;
}

static bool check_version(Arena *arena, const Source *source, size_t index, Error *error) {
    const char *line = index < source->lines.count ? source->lines.items[index] : "";
    line = text_trim(arena, unicode_straighten(arena, line));
    uint64_t version = transcript_version(line, "hand-in");
    if (version == 0) {
        fail_at(source, 0, error, "This file is not a hand-in.");
        error_fix(error, "A learner makes one with: oddly hand-in --name NAME > FILE");
    } else if (version > TRANSCRIPT_VERSION) {
        fail_at(source, index, error, "This hand-in was made by a newer version of oddly.");
        error_fix(error, "Grade it with that version.");
    }
    return version > 0 && version <= TRANSCRIPT_VERSION;
}

// Mail programs turn spaces into no-break ones.
static const char *with_plain_spaces(Arena *arena, const char *line) {
    static const char NO_BREAK[] = "\xC2\xA0";
    Text plain = {.arena = arena};
    for (const char *at; (at = strstr(line, NO_BREAK)); line = at + strlen(NO_BREAK))
        text_format(&plain, "%.*s ", (int)(at - line), line);
    text_add(&plain, line);
    return text_trim(arena, text_string(&plain));
}

static bool read_line(Arena *arena, HandIn *hand_in, const char *line) {
    if (starts_with(line, "name ") && !hand_in->name) {
        hand_in->name = said_after(line, "name");
        return true;
    }
    if (starts_with(line, "lesson "))
        LIST_PUSH(arena, &hand_in->lessons, (Transcript){0});
    if (hand_in->lessons.count == 0)
        return !*line;
    return transcript_read_line(arena, &hand_in->lessons.items[hand_in->lessons.count - 1], line);
}

bool hand_in_from_source(Arena *arena, const Source *source, HandIn *hand_in, Error *error) {
    *hand_in = (HandIn){0};
    size_t first = 0;
    while (first < source->lines.count && is_blank(source->lines.items[first]))
        first++;
    if (!check_version(arena, source, first, error))
        return false;
    bool ended = false;
    for (size_t i = first + 1; i < source->lines.count; i++) {
        const char *line = with_plain_spaces(arena, source->lines.items[i]);
        if (ended && *line) {
            return fail_at(source, i, error,
                           "This comes after the hand-in's end. Each needs a file of its own.");
        }
        ended = ended || same_text(line, "end");
        if (!ended && !read_line(arena, hand_in, line))
            return fail_at(source, i, error, "This line of the hand-in is damaged.");
        if (hand_in->lessons.count > LIMIT_HAND_IN_LESSONS) {
            return fail_at(
                source, i, error,
                arena_format(arena, "A hand-in holds at most %d lessons.", LIMIT_HAND_IN_LESSONS));
        }
    }
    if (!ended)
        return fail_at(source, source->lines.count - 1, error, "This hand-in has been cut short.");
    return hand_in->name || fail_at(source, first, error, "This hand-in has lost its name.");
}

bool hand_in_read(Arena *arena, const char *path, HandIn *hand_in, Error *error) {
    Source source;
    return source_read(arena, path, &source, error) &&
           hand_in_from_source(arena, &source, hand_in, error);
}

// A teacher's folder may also hold the lesson, and the marks themselves.
StringList hand_ins_in(Arena *arena, const char *folder) {
    static const char *const OTHERS[] = {".csv", ".yaml", ".yml", ".proof", ".html"};
    const StringList names = path_names_in(arena, folder);
    StringList files = {0};
    for (size_t i = 0; i < names.count; i++) {
        const char *path = arena_format(arena, "%s%s%s", folder, ends_with(folder, "/") ? "" : "/",
                                        names.items[i]);
        bool is_other = !path_is_plain_file(path);
        for (size_t ending = 0; ending < COUNT_OF(OTHERS); ending++)
            is_other = is_other || ends_with(path, OTHERS[ending]);
        if (!is_other)
            LIST_PUSH(arena, &files, path);
    }
    return files;
}

#include "server/class/visit.h"

#include <string.h>
#include <utf8proc.h>

#include "base/unicode.h"

enum { TROUBLE_MILLISECONDS = 10000 };

bool visit_refuse(Visit *visit, HttpStatus status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    Json json = json_start(visit->arena);
    json_open_object(&json, NULL);
    json_string(&json, "error", arena_vformat(visit->arena, format, values));
    json_close_object(&json);
    va_end(values);
    visit->response.status = status;
    visit->response.json = json_end_line(&json);
    return false;
}

bool visit_read_form(Visit *visit) {
    const Request *request = visit->request;
    return form_read(visit->arena, request->body, request->body_length, &visit->form) ||
           visit_refuse(visit, HTTP_BAD_REQUEST, "That request is not a form in UTF-8.");
}

bool visit_not_saved(Visit *visit, const Error *error) {
    visit->class->trouble = *error;
    visit->class->trouble_until = visit->request->now + TROUBLE_MILLISECONDS;
    return visit_refuse(visit, HTTP_NOT_YET,
                        "The teacher's computer could not save that just now.");
}

bool visit_save_pupil(Visit *visit, Seat *seat, const Pupil *pupil) {
    Error error;
    visit->response.has_changed = true;
    return folder_save_pupil(visit->class->folder, seat, pupil, &error) ||
           visit_not_saved(visit, &error);
}

static bool is_blank_character(int32_t character) {
    enum { BLANK_BRAILLE = 0x2800 };
    const utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           character == BLANK_BRAILLE;
}

// These shape the letter or the emoji before them, as in Persian.
static bool is_joiner(int32_t character) {
    return character == 0x200C || character == 0x200D || character == 0xFE0F;
}

// Controls and line breaks become spaces. What cannot be seen goes, such as a mark that turns the
// text round.
static const char *tidy_name(Arena *arena, const char *typed) {
    Text plain = {.arena = arena};
    for (const char *at = typed; *at;) {
        int32_t character = 0;
        const size_t length = unicode_next(at, &character);
        const bool is_unseen = utf8proc_get_property(character)->ignorable ||
                               utf8proc_category(character) == UTF8PROC_CATEGORY_CF;
        const bool may_join =
            plain.length > 0 && (unsigned char)plain.bytes[plain.length - 1] >= 0x80;
        if (is_blank_character(character))
            text_add_char(&plain, ' ');
        else if (!is_unseen || (may_join && is_joiner(character)))
            text_add_bytes(&plain, at, length);
        at += length;
    }
    const StringList words = text_words(arena, text_string(&plain));
    return text_join(arena, &words, " ");
}

static const char *name_key(Arena *arena, const char *name) {
    return unicode_lower(arena, unicode_straighten(arena, name));
}

const char *visit_name(Visit *visit, const Seat *own) {
    Arena *arena = visit->arena;
    const char *typed = form_get(&visit->form, "name");
    const char *name = tidy_name(arena, typed ? typed : "");
    if (!*name || unicode_count(name, strlen(name)) > LIMIT_NAME_CHARACTERS) {
        visit_refuse(visit, HTTP_BAD_REQUEST, "Type a name of 1 to %d letters.",
                     LIMIT_NAME_CHARACTERS);
        return NULL;
    }
    // A gradebook would take two pupils under one name for one.
    Memo taken = {.arena = arena};
    const Folder *folder = visit->class->folder;
    for (size_t i = 0; i < folder->seats.count; i++)
        if (folder->seats.items[i] != own)
            *memo_place(&taken, name_key(arena, folder->seats.items[i]->pupil.name)) = visit;
    const char *free_name = name;
    for (size_t number = 2; memo_find(&taken, name_key(arena, free_name)); number++)
        free_name = arena_format(arena, "%s (%zu)", name, number);
    return free_name;
}

static void add_lesson(Json *json, ClassLesson *const *lesson) {
    json_open_object(json, NULL);
    json_string(json, "id", (*lesson)->lesson->id);
    json_string(json, "title", (*lesson)->lesson->title);
    json_close_object(json);
}

void visit_add_lessons(Visit *visit) {
    JSON_ARRAY(&visit->json, "lessons", &visit->class->lessons, add_lesson);
}

void visit_add_pace(Visit *visit) {
    const Settings *settings = &visit->class->folder->settings;
    const Spot here = lessons_here(visit->arena, &visit->class->lessons, settings);
    json_open_object(&visit->json, "pace");
    json_string(&visit->json, "mode", MODE_NAMES[settings->mode]);
    json_string(&visit->json, "lesson", here.lesson->id);
    json_count(&visit->json, "step", here.step->index);
    json_close_object(&visit->json);
}

// Opening a class, and what its parts share.
#include <stdio.h>
#include <stdlib.h>

#include "base/host.h"
#include "base/path.h"
#include "base/unicode.h"
#include "server/class/secret.h"
#include "server/class/visit.h"

enum { VERSIONS = 1 << 28 };

static const char *own_file(Arena *arena, const Lesson *lesson) {
    const char *installed = lesson_installed_file(arena, lesson->id);
    const char *file = path_whole(arena, lesson->path);
    return installed && same_text(path_whole(arena, installed), file)
               ? ""
               : unicode_printable(arena, file, false);
}

static bool take_up_folder(Class *class, Error *error) {
    Folder *folder = class->folder;
    if (!path_make_folders(folder_records_path(class->arena, folder->path), error) ||
        !folder_refresh(folder, error))
        return false;
    Settings settings = folder->settings;
    if ((!settings.id && !settings_new(class->arena, &settings, error)) ||
        !folder_mend(folder, error))
        return false;
    for (size_t i = 0; i < class->lessons.count; i++) {
        const Lesson *lesson = class->lessons.items[i]->lesson;
        form_set(class->arena, &settings.lessons, lesson->id, own_file(class->arena, lesson));
    }
    return folder_save_settings(folder, &settings, error);
}

Class *class_open(const char *folder, const ClassLessons *lessons, Error *error) {
    Arena *arena = arena_new();
    Class *class = ARENA_NEW(arena, Class);
    *class = (Class){.arena = arena,
                     .folder = folder_new(folder),
                     .lessons = *lessons,
                     .presences = {.arena = arena}};
    if (!take_up_folder(class, error)) {
        class_free(class);
        return NULL;
    }
    // A screen that outlives the server must not take a new report for the one that it has seen.
    for (size_t kind = 0; kind < REPORT_KINDS; kind++)
        class->reports[kind].version = (size_t)(host()->entropy() % VERSIONS);
    for (size_t i = 0; i < lessons->count; i++) {
        const Steps *steps = &lessons->items[i]->lesson->steps;
        Ballot *ballots = ARENA_ARRAY(arena, Ballot, steps->count);
        for (size_t at = 0; at < steps->count; at++)
            ballots[at] = ballot_of(arena, steps->items[at]);
        LIST_PUSH(arena, &class->ballots, ballots);
    }
    return class;
}

void class_free(Class *class) {
    if (!class)
        return;
    for (size_t kind = 0; kind < REPORT_KINDS; kind++)
        free(class->reports[kind].json);
    folder_free(class->folder);
    arena_free(class->arena);
}

ClassFacts class_facts(const Class *class) {
    const Settings *settings = &class->folder->settings;
    return (ClassFacts){settings->id,  settings->code, settings->ticket,
                        settings->key, settings->port, class_pupil_count(class)};
}

bool class_set_venue(Class *class, const Venue *venue, Error *error) {
    Settings settings = class->folder->settings;
    settings.port = venue->port;
    class->venue = *venue;
    return folder_save_settings(class->folder, &settings, error);
}

void class_take_report(Class *class, ReportKind kind, const char *json) {
    Report *report = &class->reports[kind];
    if (same_text(report->json, json))
        return;
    free(report->json);
    *report = (Report){json ? heap_string(json) : NULL, report->version + 1};
}

Seat *class_seat_of_token(const Class *class, const char *token) {
    Seat *found = NULL;
    for (size_t i = 0; i < class->folder->seats.count; i++)
        if (secret_matches(class->folder->seats.items[i]->pupil.token, token))
            found = class->folder->seats.items[i];
    return found;
}

Presence *class_presence(Class *class, const Seat *seat) {
    char number[sizeof "18446744073709551615"];
    snprintf(number, sizeof number, "%zu", seat->id);
    void **place = memo_place(&class->presences, number);
    if (!*place)
        *place = ARENA_NEW(class->arena, Presence);
    return *place;
}

size_t class_pupil_count(const Class *class) {
    size_t count = 0;
    for (size_t i = 0; i < class->folder->seats.count; i++)
        count += !class->folder->seats.items[i]->pupil.removed;
    return count;
}

const Ballot *class_ballot(const Class *class, const Spot *spot) {
    return &class->ballots
                .items[lessons_index(&class->lessons, spot->lesson->id)][spot->step->index];
}

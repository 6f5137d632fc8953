// A live class. The input is read as each kind of record, and then as requests, one on each line: a
// letter for who is asking, and then a form. A line that begins otherwise gives the headers.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/host.h"
#include "base/path.h"
#include "base/unicode.h"
#include "server/class/class.h"
#include "server/class/grid.h"
#include "server/class/projection.h"

enum { MOST_REQUESTS = 12 };

static const char TOKEN[] = "0123456789abcdef";

static char folder[] = "/tmp/oddly-fuzz-XXXXXX";
static ClassLessons lessons;
static Host unsynced;

static void require(bool claim) {
    if (!claim)
        abort();
}

static void empty_folder(Arena *arena, const char *path) {
    StringList names = {0};
    host()->list(arena, path, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *inner = arena_format(arena, "%s/%s", path, names.items[i]);
        if (same_text(names.items[i], ".") || same_text(names.items[i], ".."))
            continue;
        empty_folder(arena, inner);
        remove(inner);
    }
}

static void remove_folder(void) {
    remove(folder);
}

static HostFault skip_sync(HostFile file) {
    (void)file;
    return 0;
}

static HostFault skip_folder_sync(const char *path) {
    (void)path;
    return 0;
}

static void prepare(void) {
    static SetLessons set;
    const char *name = "tests/fixtures/every-step.yaml";
    set = set_lessons_new(arena_new());
    require(lessons_open(&set, &(StringList){&name, 1, 1}, &lessons, NULL) && mkdtemp(folder));
    atexit(remove_folder);
    unsynced = NATIVE_HOST;
    unsynced.sync = skip_sync;
    unsynced.sync_folder = skip_folder_sync;
    host_use(&unsynced);
}

static int64_t stopped_clock(void) {
    return 0;
}

static void require_one_line(const char *json) {
    const size_t length = strlen(json);
    require(unicode_valid_prefix(json, length) == length && strcspn(json, "\n\033") + 1 >= length);
}

// A record that can be read is written so that it reads the same, and becomes part of the class.
static void lay_out_folder(Arena *arena, const char *text) {
    Folder *laid = folder_new(folder);
    Settings settings;
    Pupil pupil;
    require(path_make_folders(folder_records_path(arena, folder), NULL));
    if (settings_read(arena, text, &settings)) {
        require(folder_save_settings(laid, &settings, NULL));
        require(
            same_text(settings_write(arena, &laid->settings), settings_write(arena, &settings)));
    }
    require(folder_add_pupil(laid, &(Pupil){.name = "Ada", .token = TOKEN}, NULL));
    if (pupil_read(arena, text, &pupil)) {
        const Seat *seat = folder_add_pupil(laid, &pupil, NULL);
        require(seat && same_text(pupil_write(arena, &seat->pupil), pupil_write(arena, &pupil)));
    }
    folder_free(laid);
}

static void ask(Arena *arena, Class *class, const char *line) {
    const ClassFacts facts = class_facts(class);
    Request request = {.method = "POST", .host = "localhost", .client = "10.0.0.2"};
    const char *secret = *line == 'j' ? facts.code : *line == 't' ? facts.key : TOKEN;
    request.path = *line == 'j' ? "/join" : *line == 't' ? "/teacher" : "/pupil";
    request.authorization = arena_format(arena, "Bearer %s", secret);
    request.body = line + (*line != '\0');
    request.body_length = strlen(request.body);
    if (!strchr("jtp", *line)) {
        const char **headers[] = {&request.path, &request.host, &request.origin,
                                  &request.authorization};
        const StringList words = text_words(arena, line);
        for (size_t i = 0; i < words.count && i < COUNT_OF(headers); i++)
            *headers[i] =
                i == 3 ? arena_format(arena, "Bearer %s", words.items[i]) : words.items[i];
        request.body_length = 0;
    }
    Response response = class_answer(class, arena, &request);
    if (response.saving) {
        saving_write(response.saving);
        response = class_finish(class, arena, response.saving, request.now);
    }
    require_one_line(response.json);
    // The disk never fails here, so this would mean a hand-in that it wrote and cannot read.
    require(response.status != 503 || response.wants_gradebook);
}

static void judge_folder(Arena *arena) {
    Judge *judge = judge_new(folder, &lessons, stopped_clock);
    Projection *projection = projection_new();
    require(judge_look(judge));
    for (size_t i = 0; i < judge->pupils.count; i++)
        judge_take_turn(judge, judge->pupils.items[i]);
    require_one_line(grid_report(arena, judge, projection_reader(arena, projection, judge)));
    require_one_line(projection_report(arena, projection, judge));
    projection_free(projection);
    judge_free(judge);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    if (lessons.count == 0)
        prepare();
    Arena *arena = arena_new();
    const char *text = arena_slice(arena, (const char *)bytes, length);
    form_read(arena, (const char *)bytes, length, &(Form){0});
    lay_out_folder(arena, text);
    Class *class = class_open(folder, &lessons, NULL);
    require(class);
    const StringList lines = text_lines(arena, text);
    for (size_t i = 0; i < lines.count && i < MOST_REQUESTS; i++)
        ask(arena, class, lines.items[i]);
    class_free(class);
    judge_folder(arena);
    empty_folder(arena, folder);
    arena_free(arena);
    return 0;
}

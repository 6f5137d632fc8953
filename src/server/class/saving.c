// A pupil's work and votes, on their way to the disk. Each pupil has one saving at a time.
#include "server/class/replacement.h"
#include "server/class/visit.h"

enum { TURN_MILLISECONDS = 3000 };

struct Saving {
    Arena *arena;
    Seat *seat;
    LIST(Replacement) files;
    Response response; // if all goes well
};

void visit_save_later(Visit *visit, Seat *seat, const char *path, const char *text) {
    if (!visit->response.saving) {
        Arena *arena = arena_new();
        visit->response.saving = ARENA_NEW(arena, Saving);
        *visit->response.saving = (Saving){.arena = arena, .seat = seat};
        class_presence(visit->class, seat)->is_saving = true;
    }
    Saving *saving = visit->response.saving;
    LIST_PUSH(saving->arena, &saving->files, replacement_of(saving->arena, path, text));
}

void visit_hold_reply(Visit *visit) {
    Saving *saving = visit->response.saving;
    if (saving)
        saving->response = (Response){.status = visit->response.status,
                                      .json = arena_string(saving->arena, visit->response.json),
                                      .has_changed = true};
}

bool visit_has_turn(Visit *visit, const Seat *seat) {
    Presence *presence = class_presence(visit->class, seat);
    presence->yields_until = presence->is_saving ? visit->request->now + TURN_MILLISECONDS : 0;
    return !presence->is_saving ||
           visit_refuse(visit, HTTP_NOT_YET, "That pupil's work is just being saved. Try again.");
}

void saving_write(Saving *saving) {
    for (size_t i = 0; i < saving->files.count; i++)
        replacement_make(&saving->files.items[i]);
}

Response class_finish(Class *class, Arena *arena, Saving *saving, int64_t now) {
    Visit visit = {.class = class,
                   .arena = arena,
                   .request = &(Request){.now = now},
                   .response = saving->response};
    visit.response.json = arena_string(arena, saving->response.json);
    Error error;
    class_presence(class, saving->seat)->is_saving = false;
    bool is_saved = folder_refresh_pupil(class->folder, saving->seat, &error);
    for (size_t i = 0; i < saving->files.count; i++)
        is_saved = is_saved && replacement_was_made(&saving->files.items[i], &error);
    if (!is_saved)
        visit_not_saved(&visit, &error);
    arena_free(saving->arena);
    return visit.response;
}

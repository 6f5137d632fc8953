// What the teacher's view and the projector are told.
#include <string.h>

#include "server/class/orders.h"
#include "server/class/secret.h"

enum { PATIENCE_MILLISECONDS = 5000 };

static void add_join(Visit *visit) {
    const Venue *venue = &visit->class->venue;
    Json *json = &visit->json;
    json_open_object(json, "join");
    json_string(json, "address", venue->address);
    json_string(json, "code", visit->class->folder->settings.code);
    json_string(json, "link", venue->link);
    json_string(json, "qr", venue->qr);
    json_close_object(json);
}

static void add_report(Visit *visit, const char *key, ReportKind kind) {
    const Report *report = &visit->class->reports[kind];
    size_t seen = 0;
    json_count(&visit->json, "version", report->version);
    if (!form_get_number(&visit->form, "seen", SIZE_MAX, &seen) || seen != report->version)
        json_ready(&visit->json, key, report->json);
}

static bool is_online(Visit *visit, const Seat *seat) {
    return !seat->pupil.removed &&
           class_presence(visit->class, seat)->online_until > visit->request->now;
}

static void add_pupils(Visit *visit) {
    const Folder *folder = visit->class->folder;
    Json *json = &visit->json;
    json_open_array(json, "pupils");
    for (size_t i = 0; i < folder->seats.count; i++) {
        const Seat *seat = folder->seats.items[i];
        json_open_object(json, NULL);
        json_count(json, "id", seat->id);
        json_string(json, "name", seat->pupil.name);
        json_bool(json, "online", is_online(visit, seat));
        json_bool(json, "removed", seat->pupil.removed);
        json_string(json, "return_code", seat->pupil.return_code);
        json_close_object(json);
    }
    json_close_array(json);
}

// One that was made for an earlier request, which gave up waiting, is out of date.
static bool add_gradebook(Visit *visit, ReportKind kind) {
    Class *class = visit->class;
    const bool is_ready =
        class->reports[kind].json && visit->request->now < class->gradebook_wanted_until;
    if (is_ready)
        json_ready(&visit->json, "csv", class->reports[kind].json);
    class_take_report(class, REPORT_TOTALS, NULL);
    class_take_report(class, REPORT_STEPS, NULL);
    class->gradebook_wanted_until = is_ready ? 0 : visit->request->now + PATIENCE_MILLISECONDS;
    visit->response.wants_gradebook = !is_ready;
    return is_ready || visit_refuse(visit, HTTP_NOT_YET, "The marks are being worked out.");
}

static bool obey(Visit *visit, const char *word) {
    if (same_text(word, "totals") || same_text(word, "steps"))
        return add_gradebook(visit, same_text(word, "totals") ? REPORT_TOTALS : REPORT_STEPS);
    return order_obey(visit, word);
}

static bool refuse_key(Visit *visit) {
    return visit_refuse(
        visit, HTTP_UNKNOWN_SECRET,
        "This link is not for this class. Open the one that `oddly class` printed.");
}

bool visit_teacher(Visit *visit) {
    const Class *class = visit->class;
    const Settings *settings = &class->folder->settings;
    if (!secret_matches(settings->key, visit->secret))
        return refuse_key(visit);
    if (!visit_read_form(visit))
        return false;
    const char *word = form_get(&visit->form, "do");
    if (word && !obey(visit, word))
        return false;
    const Spot here = lessons_here(visit->arena, &class->lessons, settings);
    Json *json = &visit->json;
    visit_add_lessons(visit);
    visit_add_pace(visit);
    json_bool(json, "names", settings->names);
    json_bool(json, "invite", settings->invite);
    json_bool(json, "joining", settings->joining);
    json_bool(json, "revealed", settings_is_revealed(visit->arena, settings, &here));
    json_bool(json, "showing", settings->shown_text || settings->shown.pupil);
    json_count(json, "round", settings_open_round(visit->arena, settings, &here));
    add_join(visit);
    json_string(json, "screen_key", settings->screen_key);
    json_string(json, "folder", class->folder->path);
    json_string(json, "trouble",
                class->trouble_until > visit->request->now
                    ? error_describe(visit->arena, &class->trouble)
                    : NULL);
    add_pupils(visit);
    add_report(visit, "marks", REPORT_MARKS);
    return true;
}

static void add_names(Visit *visit) {
    const Folder *folder = visit->class->folder;
    StringList names = {0};
    for (size_t i = 0; i < folder->seats.count; i++)
        if (!folder->seats.items[i]->pupil.removed)
            LIST_PUSH(visit->arena, &names, folder->seats.items[i]->pupil.name);
    json_strings(&visit->json, "names", &names);
}

// Nobody waits for a pupil who has left, but an answer that they gave still counts.
static size_t count_taking_part(Visit *visit) {
    const Folder *folder = visit->class->folder;
    const char *report = visit->class->reports[REPORT_ANSWERED].json;
    const char *answered = report ? report + 1 : "";
    const size_t judged = strspn(answered, "01");
    size_t count = 0;
    for (size_t i = 0; i < folder->seats.count; i++)
        count += is_online(visit, folder->seats.items[i]) || (i < judged && answered[i] == '1');
    return count;
}

bool visit_screen(Visit *visit) {
    const Settings *settings = &visit->class->folder->settings;
    if (!secret_matches(settings->screen_key, visit->secret))
        return refuse_key(visit);
    if (!visit_read_form(visit))
        return false;
    visit_add_pace(visit);
    const Spot here = lessons_here(visit->arena, &visit->class->lessons, settings);
    json_bool(&visit->json, "revealed", settings_is_revealed(visit->arena, settings, &here));
    json_bool(&visit->json, "invite", settings->invite);
    if (settings->invite)
        add_join(visit);
    else
        json_null(&visit->json, "join");
    json_count(&visit->json, "joined", class_pupil_count(visit->class));
    json_count(&visit->json, "taking_part", count_taking_part(visit));
    if (settings->names)
        add_names(visit);
    else
        json_null(&visit->json, "names");
    add_report(visit, "stage", REPORT_STAGE);
    return true;
}

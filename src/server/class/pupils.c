// What a pupil's device can ask: to join, and to hand over work and votes. It is told nothing about
// any other pupil.
#include <string.h>

#include "course/homework/merge.h"
#include "course/lesson/key.h"
#include "server/class/secret.h"
#include "server/class/visit.h"

enum { ONLINE_MILLISECONDS = 5000, BYTES_FOR_A_REQUEST = 16000 };

static void add_poll(Visit *visit, const Pupil *pupil) {
    Json *json = &visit->json;
    const Settings *settings = &visit->class->folder->settings;
    const Spot here = lessons_here(visit->arena, &visit->class->lessons, settings);
    const Ballot *ballot = class_ballot(visit->class, &here);
    const size_t round = settings_open_round(visit->arena, settings, &here);
    const char *voted = NULL;
    const bool is_revealed = settings_is_revealed(visit->arena, settings, &here);
    json_bool(json, "revealed", is_revealed);
    if (is_revealed)
        for (size_t earlier = 1; earlier <= 2 && !voted; earlier++)
            voted = form_get(&pupil->votes, poll_id(visit->arena, &here, earlier));
    json_string(json, "voted", voted);
    if (round == 0) {
        json_null(json, "poll");
        return;
    }
    const char *id = poll_id(visit->arena, &here, round);
    json_open_object(json, "poll");
    json_string(json, "id", id);
    json_count(json, "round", round);
    json_ready(json, "asks", ballot->asks);
    json_strings(json, "options", &ballot->labels);
    json_string(json, "mine", ballot_label(ballot, form_get(&pupil->votes, id)));
    json_close_object(json);
}

static void add_state(Visit *visit, const Seat *seat) {
    class_presence(visit->class, seat)->online_until = visit->request->now + ONLINE_MILLISECONDS;
    json_count(&visit->json, "id", seat->id);
    json_string(&visit->json, "name", seat->pupil.name);
    visit_add_lessons(visit);
    visit_add_pace(visit);
    add_poll(visit, &seat->pupil);
}

static bool welcome(Visit *visit, const Seat *seat, const char *work) {
    json_string(&visit->json, "token", seat->pupil.token);
    json_string(&visit->json, "work", work);
    add_state(visit, seat);
    return true;
}

static bool join_anew(Visit *visit) {
    Folder *folder = visit->class->folder;
    if (!visit_read_form(visit))
        return false;
    if (!folder->settings.joining)
        return visit_refuse(visit, HTTP_FORBIDDEN,
                            "Joining is closed. Ask your teacher to open it.");
    if (class_pupil_count(visit->class) >= LIMIT_CLASS_PUPILS ||
        folder->seats.count >= LIMIT_CLASS_JOINS)
        return visit_refuse(visit, HTTP_FORBIDDEN, "This class is full. Tell your teacher.");
    Error error;
    const Pupil pupil = {.name = visit_name(visit, NULL),
                         .token = secret_key(visit->arena, &error)};
    if (!pupil.name)
        return false;
    const Seat *seat = pupil.token ? folder_add_pupil(folder, &pupil, &error) : NULL;
    visit->response.has_changed = true;
    return seat ? welcome(visit, seat, NULL) : visit_not_saved(visit, &error);
}

// The new token signs the old device out.
static bool come_back(Visit *visit, Seat *seat) {
    Error error;
    HandIn work;
    Pupil pupil = seat->pupil;
    pupil.return_code = NULL;
    pupil.token = secret_key(visit->arena, &error);
    if (!pupil.token || !folder_read_work(visit->arena, visit->class->folder, seat, &work, &error))
        return visit_not_saved(visit, &error);
    for (size_t i = 0; i < work.lessons.count; i++)
        work.lessons.items[i].file = NULL; // a path on the teacher's machine
    const char *text = work.lessons.count > 0 ? hand_in_write(visit->arena, &work) : NULL;
    return visit_save_pupil(visit, seat, &pupil) && welcome(visit, seat, text);
}

// Addresses share a fixed number of throttles, so that having many brings few more guesses.
static Throttle *guesses_of(Class *class, const char *client) {
    size_t group = 0;
    for (; *client; client++)
        group = group * 131 + (unsigned char)*client;
    return &class->guesses[group % ADDRESS_GROUPS];
}

// The ticket is too long to guess, so it works even from an address that has to wait.
bool visit_join(Visit *visit) {
    const Folder *folder = visit->class->folder;
    const int64_t now = visit->request->now;
    const char *code = secret_tidy_code(visit->arena, visit->secret);
    if (secret_matches(folder->settings.ticket, code))
        return join_anew(visit);
    Throttle *guesses = guesses_of(visit->class, visit->request->client);
    if (!throttle_allows(guesses, now, LIMIT_GUESS_RATE, LIMIT_GUESS_BURST))
        return visit_refuse(
            visit, HTTP_TOO_SOON,
            "Many wrong codes have been tried. Wait a moment, or scan the QR code.");
    if (secret_matches(folder->settings.code, code))
        return join_anew(visit);
    for (size_t i = 0; i < folder->seats.count; i++)
        if (secret_matches(folder->seats.items[i]->pupil.return_code, code))
            return visit_has_turn(visit, folder->seats.items[i]) &&
                   come_back(visit, folder->seats.items[i]);
    throttle_charge(guesses, now, LIMIT_GUESS_RATE, 1);
    return visit_refuse(visit, HTTP_UNKNOWN_SECRET,
                        "That is not this class's code. Look at it again, and try once more.");
}

static Transcript *transcript_for(Arena *arena, HandIn *work, const char *lesson,
                                  const char *file) {
    for (size_t i = 0; i < work->lessons.count; i++)
        if (same_text(work->lessons.items[i].lesson, lesson))
            return &work->lessons.items[i];
    LIST_PUSH(arena, &work->lessons, ((Transcript){.lesson = lesson, .file = *file ? file : NULL}));
    return &work->lessons.items[work->lessons.count - 1];
}

// The first vote must stay as it was once there is a second, or the answer is known.
static void note_late_guesses(Visit *visit, Pupil *pupil, const Lesson *lesson,
                              const Transcript *transcript, size_t first_new) {
    Arena *arena = visit->arena;
    const Settings *settings = &visit->class->folder->settings;
    bool *is_met = ARENA_ARRAY(arena, bool, lesson->steps.count);
    for (size_t i = 0; i < transcript->entries.count; i++) {
        const TranscriptEntry *entry = &transcript->entries.items[i];
        const Step *step = entry->typed ? key_find(lesson, &entry->key) : NULL;
        if (!step || step->host || !step->kind->is_guess || is_met[step->index])
            continue;
        is_met[step->index] = true;
        const Spot spot = spot_at(arena, lesson, step->index);
        if (i >= first_new && (settings_is_revealed(arena, settings, &spot) ||
                               settings_rounds(arena, settings, &spot) > 1))
            form_set(arena, &pupil->votes, poll_id(arena, &spot, TOO_LATE_ROUND), "");
    }
}

// A device still holds the work of earlier days, and may not have sent it all. False if nothing is
// new.
static bool add_lessons(Visit *visit, Pupil *pupil, HandIn *work, const HandIn *given) {
    const ClassLessons *lessons = &visit->class->lessons;
    Form unmet = visit->class->folder->settings.lessons;
    bool is_new = false;
    for (size_t i = 0; i < given->lessons.count; i++) {
        const Transcript *theirs = &given->lessons.items[i];
        const char *file = form_get(&unmet, theirs->lesson);
        if (!file)
            continue;
        form_set(visit->arena, &unmet, theirs->lesson, NULL);
        Transcript *ours = transcript_for(visit->arena, work, theirs->lesson, file);
        if (!transcript_has_typed(ours) && ours->seed != theirs->seed)
            *ours = (Transcript){.lesson = ours->lesson, .file = ours->file, .seed = theirs->seed};
        const size_t before = transcript_merge(visit->arena, ours, theirs);
        const size_t index = lessons_index(lessons, theirs->lesson);
        if (index < lessons->count)
            note_late_guesses(visit, pupil, lessons->items[index]->lesson, ours, before);
        is_new = is_new || ours->entries.count > before;
    }
    return is_new;
}

static bool decode_work(Visit *visit, const char *text, Source *source) {
    Error error;
    if (strlen(text) > LIMIT_WORK_BYTES)
        return visit_refuse(visit, HTTP_TOO_LARGE,
                            "A class keeps %d bytes of each pupil's work, and yours is longer. "
                            "Download it, and give your teacher the file.",
                            LIMIT_WORK_BYTES);
    return source_decode(visit->arena, NULL, text, strlen(text), source, &error) ||
           visit_refuse(visit, HTTP_BAD_REQUEST, "%s", error.cause);
}

// Long work takes longer, and so counts as several requests.
static void charge_bytes(Visit *visit, const Seat *seat, uint64_t bytes) {
    throttle_charge(&class_presence(visit->class, seat)->throttle, visit->request->now,
                    LIMIT_PUPIL_RATE, (int64_t)(bytes / BYTES_FOR_A_REQUEST));
}

static void save_votes(Visit *visit, Seat *seat, const Pupil *pupil) {
    visit_save_later(visit, seat, folder_pupil_path(visit->arena, visit->class->folder, seat->id),
                     pupil_write(visit->arena, pupil));
}

static bool take_work(Visit *visit, Seat *seat, Pupil *pupil, const char *text) {
    Class *class = visit->class;
    Error error;
    Source source;
    HandIn given;
    HandIn work;
    charge_bytes(visit, seat,
                 stamp_of(folder_hand_in_path(visit->arena, class->folder, seat)).size);
    if (!decode_work(visit, text, &source))
        return false;
    if (!hand_in_from_source(visit->arena, &source, &given, &error))
        return visit_refuse(visit, HTTP_BAD_REQUEST, "%s", error.cause);
    if (!folder_read_work(visit->arena, class->folder, seat, &work, &error))
        return visit_not_saved(visit, &error);
    const bool is_new = add_lessons(visit, pupil, &work, &given);
    // After a failure, what is in the file may not have reached the disk.
    if (!is_new && !class->trouble.cause[0])
        return true;
    const char *merged = hand_in_write(visit->arena, &work);
    if (!decode_work(visit, merged, &source))
        return false;
    if (pupil->votes.count > seat->pupil.votes.count)
        save_votes(visit, seat, pupil);
    visit_save_later(visit, seat, folder_hand_in_path(visit->arena, class->folder, seat), merged);
    return true;
}

static bool take_vote(Visit *visit, Seat *seat, Pupil *pupil, const char *typed) {
    Arena *arena = visit->arena;
    const Settings *settings = &visit->class->folder->settings;
    const Spot here = lessons_here(arena, &visit->class->lessons, settings);
    const size_t round = settings_open_round(arena, settings, &here);
    const char *id = poll_id(arena, &here, round);
    if (round == 0 || !same_text(form_get(&visit->form, "poll"), id))
        return true;
    const Ballot *ballot = class_ballot(visit->class, &here);
    if (ballot->labels.count > 0 && !strings_contain(&ballot->labels, typed))
        return visit_refuse(visit, HTTP_BAD_REQUEST, "Pick one of the answers.");
    const char *line = text_trim(arena, text_on_one_line(arena, ballot_line(ballot, typed)));
    if (!*line || strlen(line) > LIMIT_VOTE_BYTES)
        return visit_refuse(visit, HTTP_BAD_REQUEST, "Type a short answer, of at most %d bytes.",
                            LIMIT_VOTE_BYTES);
    form_set(arena, &pupil->votes, id, line);
    save_votes(visit, seat, pupil);
    return true;
}

static bool refuse_haste(Visit *visit) {
    return visit_refuse(visit, HTTP_TOO_SOON, "That came too soon. Try again in a moment.");
}

bool visit_pupil(Visit *visit) {
    Seat *seat = class_seat_of_token(visit->class, visit->secret);
    if (!seat)
        return visit_refuse(
            visit, HTTP_UNKNOWN_SECRET,
            "This device is not in the class now. Ask your teacher to let you back in.");
    if (seat->pupil.removed)
        return visit_refuse(visit, HTTP_UNKNOWN_SECRET,
                            "Your teacher has taken you out of this class.");
    Presence *presence = class_presence(visit->class, seat);
    const int64_t now = visit->request->now;
    if (!throttle_allows(&presence->throttle, now, LIMIT_PUPIL_RATE, LIMIT_PUPIL_BURST))
        return refuse_haste(visit);
    charge_bytes(visit, seat, BYTES_FOR_A_REQUEST + visit->request->body_length);
    if (!visit_read_form(visit))
        return false;
    const char *work = form_get(&visit->form, "work");
    const char *vote = form_get(&visit->form, "vote");
    if ((work || vote) && (presence->is_saving || now < presence->yields_until))
        return refuse_haste(visit);
    Seat after = *seat;
    if ((work && !take_work(visit, seat, &after.pupil, work)) ||
        (vote && !take_vote(visit, seat, &after.pupil, vote)))
        return false;
    add_state(visit, &after);
    return true;
}

#include "server/class/records.h"

#include <string.h>

#include "base/limits.h"
#include "course/lesson/key.h"
#include "server/class/limits.h"
#include "server/class/secret.h"

enum { PORTS = 65536, MOST_ROUNDS = 2 };

static const char VERSION[] = "oddly-class=1\n";
static const char END[] = "end=\n";
static const char STEP_FIELD[] = "step:";
static const char LESSON_FIELD[] = "lesson:";
static const char VOTE_FIELD[] = "vote:";

const char *const MODE_NAMES[3] = {"free", "hold", "pause"};

bool settings_new(Arena *arena, Settings *settings, Error *error) {
    *settings = (Settings){.id = secret_key(arena, error),
                           .code = secret_code(arena, CODE_LETTERS, error),
                           .ticket = secret_code(arena, TICKET_LETTERS, error),
                           .key = secret_key(arena, error),
                           .screen_key = secret_key(arena, error),
                           .invite = true,
                           .joining = true};
    return settings->id && settings->code && settings->ticket && settings->key &&
           settings->screen_key;
}

// One list of a record's fields serves both to read it and to write it.
typedef struct {
    Arena *arena;
    Form form;
    bool is_reading;
} Fields;

static void text_field(Fields *fields, const char *name, const char **value) {
    if (fields->is_reading)
        *value = form_get(&fields->form, name);
    else if (*value)
        LIST_PUSH(fields->arena, &fields->form, ((FormField){name, *value}));
}

static void number_field(Fields *fields, const char *name, size_t bound, size_t *number) {
    if (fields->is_reading)
        form_get_number(&fields->form, name, bound, number);
    else
        form_set_number(fields->arena, &fields->form, name, *number);
}

static void switch_field(Fields *fields, const char *name, bool *is_on) {
    size_t number = *is_on;
    number_field(fields, name, 2, &number);
    *is_on = number == 1;
}

static void pick_field(Fields *fields, const char *name, Pick *pick) {
    Arena *arena = fields->arena;
    number_field(fields, arena_format(arena, "%s-pupil", name), SIZE_MAX, &pick->pupil);
    text_field(fields, arena_format(arena, "%s-lesson", name), &pick->lesson);
    number_field(fields, arena_format(arena, "%s-step", name), LIMIT_LESSON_STEPS, &pick->step);
}

static void inner_fields(Fields *fields, const char *prefix, Form *inner) {
    const Form *from = fields->is_reading ? &fields->form : inner;
    for (size_t i = 0; i < from->count; i++) {
        const FormField *field = &from->items[i];
        if (!fields->is_reading) {
            const char *name = arena_format(fields->arena, "%s%s", prefix, field->name);
            LIST_PUSH(fields->arena, &fields->form, ((FormField){name, field->value}));
        } else if (starts_with(field->name, prefix)) {
            LIST_PUSH(fields->arena, inner,
                      ((FormField){field->name + strlen(prefix), field->value}));
        }
    }
}

static void settings_fields(Fields *fields, Settings *settings) {
    size_t mode = settings->mode;
    text_field(fields, "id", &settings->id);
    text_field(fields, "code", &settings->code);
    text_field(fields, "ticket", &settings->ticket);
    text_field(fields, "key", &settings->key);
    text_field(fields, "screen-key", &settings->screen_key);
    number_field(fields, "port", PORTS, &settings->port);
    number_field(fields, "mode", COUNT_OF(MODE_NAMES), &mode);
    text_field(fields, "lesson", &settings->lesson);
    number_field(fields, "step", LIMIT_LESSON_STEPS, &settings->step);
    switch_field(fields, "names", &settings->names);
    switch_field(fields, "invite", &settings->invite);
    switch_field(fields, "joining", &settings->joining);
    pick_field(fields, "looked", &settings->looked);
    pick_field(fields, "shown", &settings->shown);
    text_field(fields, "shown-text", &settings->shown_text);
    number_field(fields, "showings", SIZE_MAX, &settings->showings);
    inner_fields(fields, LESSON_FIELD, &settings->lessons);
    inner_fields(fields, STEP_FIELD, &settings->steps);
    settings->mode = (Mode)mode;
}

static void pupil_fields(Fields *fields, Pupil *pupil) {
    text_field(fields, "name", &pupil->name);
    text_field(fields, "token", &pupil->token);
    text_field(fields, "return-code", &pupil->return_code);
    switch_field(fields, "removed", &pupil->removed);
    inner_fields(fields, VOTE_FIELD, &pupil->votes);
}

static bool begin_reading(Arena *arena, const char *text, Fields *fields) {
    *fields = (Fields){.arena = arena, .is_reading = true};
    return starts_with(text, VERSION) && ends_with(text, END) &&
           form_read(arena, text, strlen(text), &fields->form);
}

static const char *written(const Fields *fields) {
    return arena_format(fields->arena, "%s%s%s", VERSION, form_write(fields->arena, &fields->form),
                        END);
}

// Secrets go into addresses and the page as they are.
static bool is_secret(const char *text) {
    static const char LETTERS[] = "0123456789abcdefABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return text && strlen(text) >= CODE_LETTERS && strspn(text, LETTERS) == strlen(text);
}

bool settings_read(Arena *arena, const char *text, Settings *settings) {
    Fields fields;
    *settings = (Settings){0};
    if (!begin_reading(arena, text, &fields))
        return false;
    settings_fields(&fields, settings);
    return is_secret(settings->id) && is_secret(settings->code) && is_secret(settings->ticket) &&
           is_secret(settings->key) && is_secret(settings->screen_key);
}

const char *settings_write(Arena *arena, const Settings *settings) {
    Fields fields = {.arena = arena};
    Settings copy = *settings;
    settings_fields(&fields, &copy);
    return written(&fields);
}

bool pupil_read(Arena *arena, const char *text, Pupil *pupil) {
    Fields fields;
    *pupil = (Pupil){0};
    if (!begin_reading(arena, text, &fields))
        return false;
    pupil_fields(&fields, pupil);
    return pupil->name && !is_blank(pupil->name) && is_secret(pupil->token);
}

const char *pupil_write(Arena *arena, const Pupil *pupil) {
    Fields fields = {.arena = arena};
    Pupil copy = *pupil;
    pupil_fields(&fields, &copy);
    return written(&fields);
}

Spot spot_at(Arena *arena, const Lesson *lesson, size_t step) {
    const Step *found = lesson->steps.items[size_min(step, lesson->steps.count - 1)];
    return (Spot){lesson, found,
                  arena_format(arena, "%s/%s", lesson->id, key_write(arena, &found->key))};
}

static const char *about(Arena *arena, const Spot *spot, const char *what) {
    return arena_format(arena, "%s/%s", spot->name, what);
}

const char *poll_id(Arena *arena, const Spot *spot, size_t round) {
    return about(arena, spot, arena_format(arena, "%zu", round));
}

bool settings_is_revealed(Arena *arena, const Settings *settings, const Spot *spot) {
    return form_get(&settings->steps, about(arena, spot, "revealed")) != NULL;
}

void settings_set_revealed(Arena *arena, Settings *settings, const Spot *spot, bool revealed) {
    form_set(arena, &settings->steps, about(arena, spot, "revealed"), revealed ? "1" : NULL);
}

size_t settings_rounds(Arena *arena, const Settings *settings, const Spot *spot) {
    size_t rounds = spot->step->kind->is_guess;
    form_get_number(&settings->steps, about(arena, spot, "rounds"), MOST_ROUNDS + 1, &rounds);
    return step_is_question(spot->step) ? rounds : 0;
}

void settings_set_rounds(Arena *arena, Settings *settings, const Spot *spot, size_t rounds) {
    form_set_number(arena, &settings->steps, about(arena, spot, "rounds"),
                    size_min(rounds, MOST_ROUNDS));
}

size_t settings_open_round(Arena *arena, const Settings *settings, const Spot *here) {
    const bool is_open =
        settings->mode == MODE_HOLD && !settings_is_revealed(arena, settings, here);
    return is_open ? settings_rounds(arena, settings, here) : 0;
}

#include "server/class/orders.h"

#include "server/class/secret.h"

typedef struct {
    Visit *visit;
    Arena *arena;
    Settings settings; // a copy, which is saved if the order succeeds
    Spot here;
} Order;

static Seat *named_seat(Visit *visit) {
    size_t id = 0;
    form_get_number(&visit->form, "pupil", SIZE_MAX, &id);
    Seat *seat = folder_seat(visit->class->folder, id);
    if (!seat)
        visit_refuse(visit, HTTP_BAD_REQUEST, "This class has no such pupil.");
    return seat;
}

static bool read_step(Visit *visit, const char **id, size_t *step) {
    const ClassLessons *lessons = &visit->class->lessons;
    *id = form_get(&visit->form, "lesson");
    const size_t index = lessons_index(lessons, *id);
    return (index < lessons->count &&
            form_get_number(&visit->form, "step", lessons->items[index]->lesson->steps.count,
                            step)) ||
           visit_refuse(visit, HTTP_BAD_REQUEST, "This class has no such step.");
}

static bool read_pick(Visit *visit, Pick *pick) {
    const Seat *seat = named_seat(visit);
    pick->pupil = seat ? seat->id : 0;
    return seat && read_step(visit, &pick->lesson, &pick->step);
}

static bool read_switch(Visit *visit, bool *is_on) {
    size_t number = 0;
    if (!form_get_number(&visit->form, "on", 2, &number))
        return visit_refuse(visit, HTTP_BAD_REQUEST, "`on` is 1 or 0.");
    *is_on = number == 1;
    return true;
}

static bool obey_unshow(Order *order) {
    order->settings.shown = (Pick){0};
    order->settings.shown_text = NULL;
    return true;
}

static bool obey_go(Order *order) {
    return obey_unshow(order) &&
           read_step(order->visit, &order->settings.lesson, &order->settings.step);
}

static bool obey_mode(Order *order) {
    for (size_t mode = 0; mode < COUNT_OF(MODE_NAMES); mode++)
        if (same_text(MODE_NAMES[mode], form_get(&order->visit->form, "do")))
            order->settings.mode = (Mode)mode;
    return true;
}

static bool obey_vote(Order *order) {
    Settings *settings = &order->settings;
    if (!step_is_question(order->here.step))
        return visit_refuse(order->visit, HTTP_BAD_REQUEST,
                            "This step has no question to vote on.");
    if (settings_is_revealed(order->arena, settings, &order->here))
        return visit_refuse(order->visit, HTTP_BAD_REQUEST,
                            "The answer is on the screen. Hide it, and then open the vote.");
    const size_t open = settings_open_round(order->arena, settings, &order->here);
    const size_t held = settings_rounds(order->arena, settings, &order->here);
    settings_set_rounds(order->arena, settings, &order->here, size_max(open + 1, held));
    settings->mode = MODE_HOLD;
    return true;
}

static bool obey_reveal(Order *order) {
    settings_set_revealed(order->arena, &order->settings, &order->here, true);
    return true;
}

static bool obey_hide(Order *order) {
    settings_set_revealed(order->arena, &order->settings, &order->here, false);
    return true;
}

static bool obey_show(Order *order) {
    obey_unshow(order);
    order->settings.showings++;
    order->settings.shown_text = form_get(&order->visit->form, "text");
    return order->settings.shown_text || read_pick(order->visit, &order->settings.shown);
}

static bool obey_look(Order *order) {
    return read_pick(order->visit, &order->settings.looked);
}

static bool obey_names(Order *order) {
    return read_switch(order->visit, &order->settings.names);
}

static bool obey_invite(Order *order) {
    return read_switch(order->visit, &order->settings.invite);
}

static bool obey_joining(Order *order) {
    return read_switch(order->visit, &order->settings.joining);
}

static bool rename_pupil(Visit *visit, const Seat *seat, Pupil *pupil) {
    pupil->name = visit_name(visit, seat);
    return pupil->name != NULL;
}

static bool remove_pupil(Visit *visit, const Seat *seat, Pupil *pupil) {
    (void)visit;
    (void)seat;
    pupil->removed = true;
    pupil->return_code = NULL;
    return true;
}

static bool readmit_pupil(Visit *visit, const Seat *seat, Pupil *pupil) {
    Error error;
    if (seat->pupil.removed && class_pupil_count(visit->class) >= LIMIT_CLASS_PUPILS)
        return visit_refuse(visit, HTTP_BAD_REQUEST, "A class holds at most %d pupils.",
                            LIMIT_CLASS_PUPILS);
    pupil->removed = false;
    pupil->return_code = secret_code(visit->arena, RETURN_CODE_LETTERS, &error);
    return pupil->return_code || visit_not_saved(visit, &error);
}

typedef struct {
    const char *word;
    bool (*on_class)(Order *order);
    bool (*on_pupil)(Visit *visit, const Seat *seat, Pupil *pupil); // changes a copy
} Word;

static const Word WORDS[] = {
    {"go", obey_go, NULL},           {"hold", obey_mode, NULL},
    {"pause", obey_mode, NULL},      {"free", obey_mode, NULL},
    {"vote", obey_vote, NULL},       {"reveal", obey_reveal, NULL},
    {"hide", obey_hide, NULL},       {"show", obey_show, NULL},
    {"unshow", obey_unshow, NULL},   {"look", obey_look, NULL},
    {"names", obey_names, NULL},     {"invite", obey_invite, NULL},
    {"joining", obey_joining, NULL}, {"rename", NULL, rename_pupil},
    {"remove", NULL, remove_pupil},  {"readmit", NULL, readmit_pupil},
};

static bool change_class(Visit *visit, const Word *word) {
    Folder *folder = visit->class->folder;
    Order order = {visit, visit->arena, folder->settings,
                   lessons_here(visit->arena, &visit->class->lessons, &folder->settings)};
    Error error;
    if (!word->on_class(&order))
        return false;
    visit->response.has_changed = true;
    return folder_save_settings(folder, &order.settings, &error) || visit_not_saved(visit, &error);
}

static bool change_pupil(Visit *visit, const Word *word) {
    Seat *seat = named_seat(visit);
    if (!seat || !visit_has_turn(visit, seat))
        return false;
    Pupil pupil = seat->pupil;
    return word->on_pupil(visit, seat, &pupil) && visit_save_pupil(visit, seat, &pupil);
}

bool order_obey(Visit *visit, const char *word) {
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (same_text(WORDS[i].word, word))
            return (WORDS[i].on_class ? change_class : change_pupil)(visit, &WORDS[i]);
    return visit_refuse(visit, HTTP_BAD_REQUEST, "That is nothing that a class can be told to do.");
}

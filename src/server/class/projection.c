#include "server/class/projection.h"

#include <stdlib.h>

#include "course/classroom/slide.h"
#include "view/view_json.h"

enum { READINGS_BYTES = 4000000 };

struct Projection {
    Slide *slide;
    bool is_revealed;
    Arena *readings;
    VoteReader reader;
    size_t showing; // which of the teacher's `showings` the text is for
    char *shown_text;
};

Projection *projection_new(void) {
    Projection *projection = heap_new(1, sizeof *projection);
    projection->readings = arena_new();
    return projection;
}

void projection_free(Projection *projection) {
    slide_free(projection->slide);
    arena_free(projection->readings);
    free(projection->shown_text);
    free(projection);
}

static void turn_to(Projection *projection, const Step *step, bool is_revealed) {
    if (projection->slide && projection->slide->step == step &&
        projection->is_revealed == is_revealed && arena_size(projection->readings) < READINGS_BYTES)
        return;
    slide_free(projection->slide);
    arena_clear(projection->readings);
    Slide *slide = projection->slide = slide_open(step, 0);
    projection->is_revealed = is_revealed;
    projection->reader = (VoteReader){
        slide->activity->question, ballot_of(slide->arena, step), {.arena = projection->readings}};
    if (is_revealed && activity_has_secret(slide->activity))
        slide_reveal(slide);
    slide_new_reply(slide); // what it says there is about typing
    while (slide_click(slide, true))
        continue;
}

VoteReader *projection_reader(Arena *arena, Projection *projection, const Judge *judge) {
    const Settings *settings = &judge->folder->settings;
    const Spot here = lessons_here(arena, &judge->lessons, settings);
    turn_to(projection, here.step, settings_is_revealed(arena, settings, &here));
    return &projection->reader;
}

static void add_blocks(Json *json, const char *key, const View *view) {
    json_open_array(json, key);
    json_blocks(json, view);
    json_close_array(json);
}

static void add_slide(Arena *arena, Json *json, const Slide *slide) {
    const View empty = {.arena = arena};
    Screen screen = {.text = empty, .earlier = empty, .latest = empty, .remarks = empty};
    View view = empty;
    slide_show(slide, arena, &screen);
    screen_show(&screen, &view);
    for (size_t i = 0; i < view.blocks.count; i++)
        view.blocks.items[i].is_offered = false;
    add_blocks(json, "slide", &view);
}

// It is kept as it was when it went up, so that its pupil cannot then write on the projector.
static void add_shown(Json *json, Projection *projection, const Judge *judge) {
    const Settings *settings = &judge->folder->settings;
    const Marked *pupil = judge_pupil(judge, settings->shown.pupil);
    if (pupil && pupil->lessons && projection->showing != settings->showings) {
        const char *text = judge_text(judge, &settings->shown);
        free(projection->shown_text);
        projection->shown_text = text ? heap_string(text) : NULL;
        projection->showing = settings->showings;
    }
    const bool has_work =
        pupil && !pupil->seat->pupil.removed && projection->showing == settings->showings;
    const char *text = has_work ? projection->shown_text : settings->shown_text;
    if (!text) {
        json_null(json, "shown");
        return;
    }
    json_open_object(json, "shown");
    json_string(json, "text", text);
    json_string(json, "name", has_work && settings->names ? pupil->seat->pupil.name : NULL);
    json_close_object(json);
}

const char *projection_answered(Arena *arena, const Judge *judge) {
    const Spot here = lessons_here(arena, &judge->lessons, &judge->folder->settings);
    char *seats = ARENA_ARRAY(arena, char, judge->pupils.count + 1);
    for (size_t i = 0; i < judge->pupils.count; i++)
        seats[i] = charts_has_answered(arena, judge, judge->pupils.items[i], &here) ? '1' : '0';
    return arena_format(arena, "\"%s\"", seats);
}

const char *projection_report(Arena *arena, Projection *projection, const Judge *judge) {
    const Settings *settings = &judge->folder->settings;
    const Spot here = lessons_here(arena, &judge->lessons, settings);
    VoteReader *reader = projection_reader(arena, projection, judge);
    const ViewList charts = here.step->kind->is_game ? charts_of_games(arena, judge, &here)
                                                     : charts_of_votes(arena, judge, &here, reader);
    Json json = json_start(arena);
    json_open_object(&json, NULL);
    json_string(&json, "title", here.lesson->title);
    json_count(&json, "step", here.step->index);
    json_count(&json, "steps", here.lesson->steps.count);
    add_slide(arena, &json, projection->slide);
    json_open_array(&json, "charts");
    for (size_t i = 0; i < charts.count; i++)
        add_blocks(&json, NULL, &charts.items[i]);
    json_close_array(&json);
    size_t answered = 0;
    for (size_t i = 0; i < judge->pupils.count; i++)
        answered += charts_has_answered(arena, judge, judge->pupils.items[i], &here);
    json_count(&json, "answered", answered);
    add_shown(&json, projection, judge);
    json_close_object(&json);
    return text_string(&json.text);
}

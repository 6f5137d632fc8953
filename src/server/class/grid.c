#include "server/class/grid.h"

#include "course/homework/commonest.h"
#include "course/lesson/recap.h"
#include "view/json.h"

enum {
    STUCK_SETBACKS = 3,
    STUCK_SECONDS = 180,
    STEP_GIST = 120,
    ANSWER_GIST = 200,
    WRONG_ANSWERS_SHOWN = 5,
    TYPED_LINES_SHOWN = 200,
};

typedef struct {
    Arena *arena;
    const Judge *judge;
    ClassLesson *class;
    Json json;
    Spot here;
    size_t round; // of the vote that is open there, or 0
    VoteReader *reader;
} Grid;

static const MarkedLesson *work_of(const Grid *grid, const Marked *pupil) {
    return judge_work(grid->judge, pupil, grid->class->lesson->id);
}

// A pupil who gives one answer twice counts once.
static StringList wrong_answers(const Grid *grid, const Step *step) {
    if (grid->round > 0 && step == grid->here.step)
        return charts_wrong_votes(grid->arena, grid->judge, &grid->here, grid->reader);
    StringList wrong = {0};
    for (size_t i = 0; i < grid->judge->pupils.count; i++) {
        const MarkedLesson *work = work_of(grid, grid->judge->pupils.items[i]);
        const Standing *standing = work ? work->marking.standings[step->index] : NULL;
        if (!standing || standing->wrong.count == 0)
            continue;
        const BarsView own = commonest(grid->arena, &standing->wrong);
        for (size_t at = 0; at < own.bars.count; at++)
            LIST_PUSH(grid->arena, &wrong, own.bars.items[at].label);
    }
    return wrong;
}

static void add_wrong_answers(Grid *grid, const Step *step) {
    const StringList wrong = wrong_answers(grid, step);
    const BarsView counts = commonest(grid->arena, &wrong);
    json_open_array(&grid->json, "wrong");
    for (size_t i = 0; i < counts.bars.count && i < WRONG_ANSWERS_SHOWN; i++) {
        json_open_object(&grid->json, NULL);
        json_string(&grid->json, "answer",
                    recap_gist(grid->arena, counts.bars.items[i].label, ANSWER_GIST));
        json_count(&grid->json, "count", counts.bars.items[i].count);
        json_close_object(&grid->json);
    }
    json_close_array(&grid->json);
}

static void add_step(Grid *grid, const Step *step) {
    Json *json = &grid->json;
    json_open_object(json, NULL);
    json_string(json, "kind", step->kind->name);
    json_string(json, "text",
                recap_gist(grid->arena, shelf_text(grid->class->shelf, step), STEP_GIST));
    json_bool(json, "takes_answer", step_needs_input(step));
    json_bool(json, "can_vote", step_is_question(step));
    json_bool(json, "has_secret",
              activity_has_secret(&(Activity){.step = step, .kind = step->kind}));
    add_wrong_answers(grid, step);
    json_close_object(json);
}

static bool has_gone_quiet(const Judge *judge, const Marked *pupil) {
    const int64_t saved = (int64_t)pupil->stamp.seconds * 1000;
    const int64_t since = saved > judge->free_since ? saved : judge->free_since;
    return judge->clock() - since >= (int64_t)STUCK_SECONDS * 1000;
}

// The step itself, a lead-up to it or its twin, if one of those is under way.
static const Step *open_part(Arena *arena, const Marking *marking, const Step *step) {
    const Steps parts = step_with_extras(arena, step);
    for (size_t i = parts.count; i-- > 0;) {
        const Standing *standing = marking->standings[parts.items[i]->index];
        if (standing && standing->status != STATUS_UNSEEN)
            return standing->status == STATUS_OPEN ? parts.items[i] : NULL;
    }
    return NULL;
}

// A device that has finished the step that it is held at goes on to the next, unseen. One that is
// voting has not yet told its lesson that it has moved.
static const Step *step_in_sight(const Grid *grid, const MarkedLesson *work) {
    const Step *held = grid->judge->held;
    const Step *at = work ? work->at : NULL;
    return grid->round > 0 || (held && at && at->index > held->index) ? held : at;
}

static const char *cell_of(const Grid *grid, const Marked *pupil, const MarkedLesson *work,
                           const Step *step) {
    if (grid->round > 0 && step == grid->here.step)
        return charts_vote_of(grid->arena, grid->judge, pupil, &grid->here, grid->round)
                   ? "voted"
                   : "working";
    if (!work)
        return "";
    const Standing *standing = work->marking.standings[step->index];
    if (!standing)
        return pupil->is_due ? "working" : "not graded";
    if (!step_needs_input(step))
        return standing_is_over(standing) ? "read" : "";
    if (standing_is_over(standing))
        return aid_word(standing_aid(step, standing));
    const Step *open = open_part(grid->arena, &work->marking, step);
    const bool is_here = step_in_sight(grid, work) == step;
    if (!open || (!is_here && work->marking.standings[open->index]->typed.count == 0))
        return "";
    const bool is_awaited = is_here && (!grid->judge->held || grid->judge->held == step);
    const bool is_stuck = work->marking.exhibits[open->index].setbacks >= STUCK_SETBACKS ||
                          (is_awaited && has_gone_quiet(grid->judge, pupil));
    return is_stuck ? "stuck" : "working";
}

static void add_pupil(Grid *grid, const Marked *pupil) {
    Json *json = &grid->json;
    const MarkedLesson *work = work_of(grid, pupil);
    const Steps *steps = &grid->class->lesson->steps;
    json_open_object(json, NULL);
    json_count(json, "id", pupil->seat->id);
    if (step_in_sight(grid, work))
        json_count(json, "at", step_in_sight(grid, work)->index);
    else
        json_null(json, "at");
    json_open_array(json, "cells");
    for (size_t i = 0; i < steps->count; i++)
        json_string(json, NULL, cell_of(grid, pupil, work, steps->items[i]));
    json_close_array(json);
    json_close_object(json);
}

static void add_looked(Grid *grid, const Pick *pick) {
    const Judge *judge = grid->judge;
    const size_t index = lessons_index(&judge->lessons, pick->lesson);
    Json *json = &grid->json;
    if (!pick->pupil || index == judge->lessons.count ||
        pick->step >= judge->lessons.items[index]->lesson->steps.count) {
        json_null(json, "looked");
        return;
    }
    const MarkedLesson *work = judge_work(judge, judge_pupil(judge, pick->pupil), pick->lesson);
    const Standing *standing = work ? work->marking.standings[pick->step] : NULL;
    StringList typed = standing ? standing->typed : (StringList){0};
    if (typed.count > TYPED_LINES_SHOWN)
        typed = (StringList){typed.items + typed.count - TYPED_LINES_SHOWN, TYPED_LINES_SHOWN, 0};
    json_open_object(json, "looked");
    json_count(json, "pupil", pick->pupil);
    json_string(json, "lesson", pick->lesson);
    json_count(json, "step", pick->step);
    json_strings(json, "typed", &typed);
    json_string(json, "text", judge_text(judge, pick));
    json_close_object(json);
}

const char *grid_report(Arena *arena, const Judge *judge, VoteReader *reader) {
    const Settings *settings = &judge->folder->settings;
    const Spot here = lessons_here(arena, &judge->lessons, settings);
    const Lesson *lesson = here.lesson;
    Grid grid = {arena,
                 judge,
                 judge->lessons.items[lessons_index(&judge->lessons, lesson->id)],
                 json_start(arena),
                 here,
                 settings_open_round(arena, settings, &here),
                 reader};
    json_open_object(&grid.json, NULL);
    json_string(&grid.json, "lesson", lesson->id);
    json_open_array(&grid.json, "steps");
    for (size_t i = 0; i < lesson->steps.count; i++)
        add_step(&grid, lesson->steps.items[i]);
    json_close_array(&grid.json);
    json_open_array(&grid.json, "pupils");
    for (size_t i = 0; i < judge->pupils.count; i++)
        if (!judge->pupils.items[i]->seat->pupil.removed)
            add_pupil(&grid, judge->pupils.items[i]);
    json_close_array(&grid.json);
    add_looked(&grid, &settings->looked);
    json_close_object(&grid.json);
    return text_string(&grid.json.text);
}

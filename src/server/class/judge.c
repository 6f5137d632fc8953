#include "server/class/judge.h"

#include "base/limits.h"
#include "course/lesson/key.h"

enum {
    QUICK_TURN_STEPS = 10000000,
    LONG_TURN_STEPS = LIMIT_JOB_STEPS / MARKING_SHARES,
    MOST_TURNS = 1 + 2 * MARKING_SHARES, // a heavy step may waste the end of one, and fill the next
    REST_FACTOR = 3,
    MEMORY_BYTES = 40000000,
};

static void forget_judgements(Judge *judge) {
    arena_clear(judge->memory);
    for (size_t i = 0; i < judge->lessons.count; i++)
        judge->lessons.items[i]->judged = (Memo){.arena = judge->memory};
}

Judge *judge_new(const char *folder, const ClassLessons *lessons, Clock *clock) {
    Arena *arena = arena_new();
    Judge *judge = ARENA_NEW(arena, Judge);
    *judge = (Judge){.arena = arena,
                     .folder = folder_new(folder),
                     .lessons = *lessons,
                     .clock = clock,
                     .memory = arena_new(),
                     .free_since = clock()};
    for (size_t i = 0; i < lessons->count; i++)
        lessons->items[i]->keeps_exhibits = true;
    forget_judgements(judge);
    return judge;
}

void judge_free(Judge *judge) {
    for (size_t i = 0; i < judge->pupils.count; i++)
        arena_free(judge->pupils.items[i]->arena);
    folder_free(judge->folder);
    arena_free(judge->memory);
    arena_free(judge->arena);
}

static void look_at_work(Arena *arena, const Judge *judge, Marked *pupil) {
    const Stamp stamp = stamp_of(folder_hand_in_path(arena, judge->folder, pupil->seat));
    if (pupil->seat->pupil.removed) {
        pupil->is_due = false;
        pupil->stamp = (Stamp){0};
    } else if (!stamp_same(stamp, pupil->stamp)) {
        pupil->is_due = true;
        pupil->stamp = stamp;
        pupil->turns = size_min(pupil->turns, 1);
    }
}

bool judge_look(Judge *judge) {
    const Folder *folder = judge->folder;
    if (!folder_refresh(judge->folder, NULL) || !folder->settings.id)
        return false;
    Arena *arena = arena_new();
    while (judge->pupils.count < folder->seats.count) {
        Marked *pupil = ARENA_NEW(judge->arena, Marked);
        pupil->seat = folder->seats.items[judge->pupils.count];
        LIST_PUSH(judge->arena, &judge->pupils, pupil);
    }
    for (size_t i = 0; i < judge->pupils.count; i++)
        look_at_work(arena, judge, judge->pupils.items[i]);
    const Spot here = lessons_here(arena, &judge->lessons, &folder->settings);
    const Step *held = folder->settings.mode == MODE_HOLD ? here.step : NULL;
    if (held != judge->held || folder->settings.mode == MODE_PAUSE ||
        settings_open_round(arena, &folder->settings, &here))
        judge->free_since = judge->clock();
    judge->held = held;
    arena_free(arena);
    return true;
}

static bool goes_before(const Marked *pupil, const Marked *other) {
    if ((pupil->turns > 0) != (other->turns > 0))
        return pupil->turns == 0;
    return pupil->rests_until < other->rests_until;
}

Marked *judge_next(const Judge *judge) {
    const int64_t now = judge->clock();
    Marked *next = NULL;
    for (size_t i = 0; i < judge->pupils.count; i++) {
        Marked *pupil = judge->pupils.items[i];
        if (pupil->is_due && pupil->rests_until <= now && (!next || goes_before(pupil, next)))
            next = pupil;
    }
    return next;
}

bool judge_is_behind(const Judge *judge) {
    for (size_t i = 0; i < judge->pupils.count; i++)
        if (judge->pupils.items[i]->is_due)
            return true;
    return false;
}

static void begin_anew(const Judge *judge, Marked *pupil) {
    arena_free(pupil->arena);
    pupil->arena = arena_new();
    pupil->lessons = ARENA_ARRAY(pupil->arena, MarkedLesson, judge->lessons.count);
}

void judge_give_up(Judge *judge, Marked *pupil) {
    begin_anew(judge, pupil);
    for (size_t i = 0; i < judge->lessons.count; i++) {
        const size_t count = lesson_index_count(judge->lessons.items[i]->lesson);
        pupil->lessons[i].marking =
            (Marking){.standings = ARENA_ARRAY(pupil->arena, const Standing *, count),
                      .exhibits = ARENA_ARRAY(pupil->arena, Exhibit, count)};
    }
    pupil->is_due = false;
}

static const Step *last_step(const Lesson *lesson, const Transcript *transcript) {
    const size_t count = transcript->entries.count;
    const Step *step =
        count > 0 ? key_find(lesson, &transcript->entries.items[count - 1].key) : NULL;
    return step ? step_numbered(step) : NULL;
}

// False if the steps ran out. What was judged by then costs nothing at the next turn.
static bool mark(Arena *arena, const Judge *judge, Marked *pupil, const HandIn *work) {
    uint64_t steps_left = pupil->turns == 0 ? QUICK_TURN_STEPS : LONG_TURN_STEPS;
    begin_anew(judge, pupil);
    for (size_t i = 0; i < work->lessons.count; i++) {
        const Transcript *transcript = &work->lessons.items[i];
        const size_t index = lessons_index(&judge->lessons, transcript->lesson);
        if (index == judge->lessons.count || pupil->lessons[index].marking.standings)
            continue;
        ClassLesson *class = judge->lessons.items[index];
        const Marking marking = marking_of(arena, class, transcript, &steps_left);
        pupil->lessons[index] = (MarkedLesson){marking_copy(pupil->arena, class->lesson, &marking),
                                               last_step(class->lesson, transcript)};
    }
    return steps_left > 0;
}

void judge_take_turn(Judge *judge, Marked *pupil) {
    const int64_t start = judge->clock();
    Arena *arena = arena_new();
    HandIn work;
    if (arena_size(judge->memory) > MEMORY_BYTES)
        forget_judgements(judge);
    if (folder_read_work(arena, judge->folder, pupil->seat, &work, NULL)) {
        pupil->turns = mark(arena, judge, pupil, &work) ? 0 : pupil->turns + 1;
        pupil->is_due = pupil->turns > 0 && pupil->turns < MOST_TURNS;
    } else {
        judge_give_up(judge, pupil);
    }
    arena_free(arena);
    const int64_t end = judge->clock();
    pupil->rests_until = end + REST_FACTOR * (end - start);
}

const MarkedLesson *judge_work(const Judge *judge, const Marked *pupil, const char *lesson) {
    const size_t index = lessons_index(&judge->lessons, lesson);
    if (!pupil || pupil->seat->pupil.removed || !pupil->lessons || index == judge->lessons.count)
        return NULL;
    return pupil->lessons[index].marking.standings ? &pupil->lessons[index] : NULL;
}

const Marked *judge_pupil(const Judge *judge, size_t id) {
    for (size_t i = 0; i < judge->pupils.count; i++)
        if (judge->pupils.items[i]->seat->id == id)
            return judge->pupils.items[i];
    return NULL;
}

const char *judge_text(const Judge *judge, const Pick *pick) {
    const MarkedLesson *work = judge_work(judge, judge_pupil(judge, pick->pupil), pick->lesson);
    if (!work)
        return NULL;
    const Lesson *lesson =
        judge->lessons.items[lessons_index(&judge->lessons, pick->lesson)]->lesson;
    return pick->step < lesson->steps.count ? work->marking.exhibits[pick->step].text : NULL;
}

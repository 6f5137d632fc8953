#include "course/homework/marking.h"

#include <inttypes.h>
#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "course/lesson/key.h"

enum {
    STEPS_FOR_A_LINE = 500,
    STEPS_FOR_A_BYTE = 20,
};

typedef struct {
    const Step *step;
    const TranscriptEntry *entry;
} Visit;

// What is judged in one go: a step, or all the steps that make or use an invented game.
typedef LIST(Visit) Visits;

typedef struct {
    Arena *arena;
    ClassLesson *class;
    uint64_t seed;
    uint64_t steps_left;
    Work *work;
    Marking marking;
} Marker;

typedef struct {
    const Standing *standing; // NULL if a whole share was not enough
    Exhibit exhibit;
} Judged;

static const Standing UNSEEN = {.status = STATUS_UNSEEN};
static const uint64_t SHARE = LIMIT_JOB_STEPS / MARKING_SHARES;

static Standing *copy_standing(Arena *arena, const Standing *standing) {
    Standing *copy = arena_copy(arena, standing, 1, sizeof *standing);
    copy->answer = standing->answer ? arena_string(arena, standing->answer) : NULL;
    copy->typed = strings_copy(arena, &standing->typed);
    copy->wrong = strings_copy(arena, &standing->wrong);
    return copy;
}

static bool stands_alone(const Step *step) {
    return !step->invented && !step->inventor;
}

// All that a lone step's judgement depends on, with no two ways to come to the same text.
static const char *visits_text(const Marker *marker, const Visits *visits) {
    const Step *step = visits->items[0].step;
    Text text = {.arena = marker->arena};
    text_format(&text, "%zu %" PRIu64, step->index, step->kind->is_game ? marker->seed : 0);
    for (size_t i = 0; i < visits->count; i++) {
        const TranscriptEntry *entry = visits->items[i].entry;
        text_format(&text, "\n>%s", entry->typed ? entry->typed : "");
        if (entry->own_words)
            text_format(&text, "\n=%s", entry->own_words);
        for (size_t reply = 0; reply < entry->replies.count; reply++)
            text_format(&text, "\n<%s", entry->replies.items[reply]);
    }
    return text_string(&text);
}

static void repeat(Marker *marker, const Visit *visit, bool is_last) {
    const Standing before = *work_standing(marker->work, visit->step);
    work_repeat(marker->work, visit->step, visit->entry);
    if (!marker->class->keeps_exhibits)
        return;
    const Activity *activity = work_visit(marker->work, visit->step);
    Exhibit *exhibit = &marker->marking.exhibits[visit->step->index];
    if (visit->entry->typed)
        exhibit_note_line(marker->arena, exhibit, activity, &before);
    if (is_last)
        exhibit_note_text(marker->arena, exhibit, activity);
}

static bool replay(Marker *marker, const Visits *visits) {
    const uint64_t allowed = marker->steps_left < SHARE ? marker->steps_left : SHARE;
    if (allowed == 0)
        return false;
    // What the teacher's own lesson costs is not the pupil's doing.
    if (marker->class->is_trusted)
        shelf_prepare(marker->class->shelf, visits->items[0].step);
    Job job;
    job_begin(&job, allowed);
    for (size_t i = 0; i < visits->count; i++) {
        const Visit *visit = &visits->items[i];
        size_t bytes = visit->entry->typed ? strlen(visit->entry->typed) : 0;
        if (!job_spend(STEPS_FOR_A_LINE + (uint64_t)STEPS_FOR_A_BYTE * bytes))
            break;
        repeat(marker, visit, i + 1 == visits->count || visit[1].step != visit->step);
        // Laying a board out and showing it are not counted where they are done.
        const Play *play = work_visit(marker->work, visit->step)->play;
        job_spend(play ? (uint64_t)STEPS_FOR_AN_ENTRY * play_board(play)->count : 0);
    }
    const uint64_t taken = job_steps_taken(&job);
    if (job_end(&job, NULL) == JOB_DONE) {
        marker->steps_left -= taken;
        return true;
    }
    marker->steps_left -= allowed;
    work_free(marker->work);
    class_lesson_refresh(marker->class);
    marker->work = work_new(marker->class->shelf, marker->seed);
    return false;
}

// NULL if it might yet be judged, with more steps.
static Judged *judge_anew(Marker *marker, const Visits *visits) {
    const Step *step = visits->items[0].step;
    const bool has_share = marker->steps_left >= SHARE;
    const bool done = replay(marker, visits);
    if (!done && !has_share)
        return NULL;
    Arena *arena = marker->class->judged.arena;
    Judged *judged = ARENA_NEW(arena, Judged);
    if (done) {
        judged->standing = copy_standing(arena, work_standing(marker->work, step));
        judged->exhibit = exhibit_copy(arena, &marker->marking.exhibits[step->index]);
        work_forget(marker->work, step);
    }
    return judged;
}

static void judge_lone_step(Marker *marker, const Visits *visits) {
    const size_t index = visits->items[0].step->index;
    const char *text = visits_text(marker, visits);
    Judged *judged = memo_find(&marker->class->judged, text);
    if (!judged && (judged = judge_anew(marker, visits)))
        *memo_place(&marker->class->judged, text) = judged;
    marker->marking.standings[index] = judged ? judged->standing : NULL;
    marker->marking.exhibits[index] = judged ? judged->exhibit : (Exhibit){0};
}

static void judge_inventions(Marker *marker, const Visits *visits) {
    bool done = replay(marker, visits);
    const Standing **standings = marker->marking.standings;
    for (size_t i = 0; i < visits->count; i++)
        standings[visits->items[i].step->index] = NULL;
    for (size_t i = 0; done && i < visits->count; i++) {
        const Step *step = visits->items[i].step;
        if (!standings[step->index])
            standings[step->index] =
                copy_standing(marker->arena, work_standing(marker->work, step));
    }
}

Marking marking_of(Arena *arena, ClassLesson *class, const Transcript *transcript,
                   uint64_t *steps_left) {
    const size_t count = lesson_index_count(class->lesson);
    Marker marker = {arena,
                     class,
                     transcript->seed,
                     *steps_left,
                     work_new(class->shelf, transcript->seed),
                     {.standings = ARENA_ARRAY(arena, const Standing *, count),
                      .exhibits = ARENA_ARRAY(arena, Exhibit, count)}};
    Visits *lone = ARENA_ARRAY(arena, Visits, count);
    Visits inventions = {0};
    for (size_t i = 0; i < transcript->entries.count; i++) {
        const TranscriptEntry *entry = &transcript->entries.items[i];
        const Step *step = key_find(class->lesson, &entry->key);
        marker.marking.strays += !step && entry->typed;
        Visits *visits = step && stands_alone(step) ? &lone[step->index] : &inventions;
        if (step)
            LIST_PUSH(arena, visits, ((Visit){step, entry}));
    }
    for (size_t i = 0; i < count; i++) {
        marker.marking.standings[i] = &UNSEEN;
        if (lone[i].count > 0)
            judge_lone_step(&marker, &lone[i]);
    }
    if (inventions.count > 0)
        judge_inventions(&marker, &inventions);
    work_free(marker.work);
    *steps_left = marker.steps_left;
    return marker.marking;
}

Marking marking_copy(Arena *arena, const Lesson *lesson, const Marking *marking) {
    const size_t count = lesson_index_count(lesson);
    Marking copy = {ARENA_ARRAY(arena, const Standing *, count), ARENA_ARRAY(arena, Exhibit, count),
                    marking->strays};
    for (size_t i = 0; i < count; i++) {
        const Standing *standing = marking->standings[i];
        copy.standings[i] =
            standing && standing != &UNSEEN ? copy_standing(arena, standing) : standing;
        copy.exhibits[i] = exhibit_copy(arena, &marking->exhibits[i]);
    }
    return copy;
}

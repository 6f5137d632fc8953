#include "course/lesson/work.h"

#include <string.h>

#include "course/kinds/hearing.h"
#include "course/lesson/key.h"

typedef struct {
    const Stage *stage;
    const Question *question;
    const Error *fault;
    const char *text; // for shelf_text alone
} Prepared;

struct Shelf {
    Arena *arena;
    const Lesson *lesson;
    Prepared *steps;
};

struct Work {
    Arena *arena;
    Shelf *shelf;
    uint64_t seed;
    Activity **activities; // NULL for a step not yet visited
    LessonTally tally;
    Replies replies; // to the entry at hand, in an arena of their own
};

Shelf *shelf_new(Arena *arena, const Lesson *lesson) {
    Shelf *shelf = ARENA_NEW(arena, Shelf);
    *shelf = (Shelf){arena, lesson, ARENA_ARRAY(arena, Prepared, lesson_index_count(lesson))};
    return shelf;
}

static Prepared prepare(Arena *arena, const Step *step, LessonGame *game) {
    Error error;
    Prepared prepared = {.stage = stage_open(arena, step, &(StageOptions){.game = game}, &error)};
    if (prepared.stage && step_is_question(step))
        prepared.question = question_open(arena, prepared.stage, &error);
    if (!prepared.stage || (step_is_question(step) && !prepared.question))
        prepared.fault = arena_copy(arena, &error, 1, sizeof error);
    if (!prepared.stage) {
        Stage *bare = ARENA_NEW(arena, Stage);
        *bare = (Stage){.step = step, .text = step->text};
        prepared.stage = bare;
    }
    return prepared;
}

static const Prepared *as_written(Shelf *shelf, const Step *step) {
    Prepared *kept = &shelf->steps[step->index];
    if (!kept->stage)
        *kept = prepare(shelf->arena, step, NULL);
    return kept;
}

void shelf_prepare(Shelf *shelf, const Step *step) {
    as_written(shelf, step);
}

const char *shelf_text(Shelf *shelf, const Step *step) {
    Prepared *kept = &shelf->steps[step->index];
    if (!kept->text) {
        Arena *scratch = arena_new();
        const Stage *stage =
            strchr(step->text, '{') ? stage_open(scratch, step, NULL, &(Error){0}) : NULL;
        kept->text = stage ? arena_string(shelf->arena, stage->text) : step->text;
        arena_free(scratch);
    }
    return kept->text;
}

static Prepared prepare_for(Work *work, const Step *step) {
    const Activity *inventor = step->inventor ? work->activities[step->inventor->index] : NULL;
    if (inventor && inventor->invented && inventor->invented != step->game)
        return prepare(work->arena, step, inventor->invented);
    return *as_written(work->shelf, step);
}

Work *work_new(Shelf *shelf, uint64_t seed) {
    Arena *arena = arena_new();
    Work *work = ARENA_NEW(arena, Work);
    *work = (Work){arena,
                   shelf,
                   seed,
                   ARENA_ARRAY(arena, Activity *, lesson_index_count(shelf->lesson)),
                   {.steps = shelf->lesson->steps.count},
                   {.arena = arena_new()}};
    return work;
}

void work_free(Work *work) {
    if (!work)
        return;
    // Last first, since a step may use a game that an earlier one holds.
    for (size_t i = lesson_index_count(work->shelf->lesson); i-- > 0;)
        activity_free(work->activities[i]);
    arena_free(work->replies.arena);
    arena_free(work->arena);
}

// Adds a step to the tally, or with a sign of -1 takes it out again.
static void count_step(Work *work, const Activity *activity, int sign) {
    const Standing *standing = &activity->standing;
    if (activity->step->host)
        return;
    work->tally.done += (size_t)(sign * standing_is_over(standing));
    work->tally.skipped += (size_t)(sign * (standing->status == STATUS_SKIPPED));
    work->tally.missed += (size_t)(sign * standing_was_missed(standing));
}

Activity *work_visit(Work *work, const Step *step) {
    Activity **activity = &work->activities[step->index];
    if (!*activity) {
        Prepared prepared = prepare_for(work, step);
        *activity = activity_new(prepared.stage, prepared.question, prepared.fault, work->seed,
                                 &work->replies);
        count_step(work, *activity, 1);
    }
    return *activity;
}

void work_show(Work *work, const Step *step, View *view) {
    Activity *activity = work_visit(work, step);
    const Activity *prover = step->proof ? work->activities[step->proof->index] : NULL;
    activity->earlier_proof = prover ? prover->proof : NULL;
    activity_show(activity, view);
}

void work_forget(Work *work, const Step *step) {
    Activity **activity = &work->activities[step->index];
    count_step(work, *activity, -1);
    activity_free(*activity);
    *activity = NULL;
}

// What was done with a game no longer applies once it has been invented anew.
static void forget_uses(Work *work, const Step *inventor) {
    for (size_t i = work->tally.steps; i-- > inventor->index;) {
        Activity *activity = work->activities[i];
        if (activity && activity->step->inventor &&
            activity->step->inventor->index >= inventor->index)
            work_forget(work, activity->step);
    }
}

bool work_take(Work *work, const Step *step, const char *line, View *view) {
    Activity *activity = work_visit(work, step);
    const LessonGame *invented = activity->invented;
    count_step(work, activity, -1);
    bool goes_on = activity_take(activity, line, view);
    count_step(work, activity, 1);
    if (activity->invented != invented)
        forget_uses(work, step);
    return goes_on;
}

const Standing *work_standing(const Work *work, const Step *step) {
    static const Standing unseen = {.status = STATUS_UNSEEN};
    const Activity *activity = work->activities[step->index];
    return activity ? &activity->standing : &unseen;
}

LessonTally work_tally(const Work *work) {
    return work->tally;
}

bool work_is_holding(const Work *work, const Step *step) {
    const Lesson *lesson = work->shelf->lesson;
    return step->reveal_later && standing_is_over(work_standing(work, step)) &&
           step->index + 1 < lesson->steps.count &&
           !standing_is_over(work_standing(work, lesson->steps.items[step->index + 1]));
}

static void expect_replies(Work *work, StringList moves) {
    arena_clear(work->replies.arena);
    LIST_CLONE(work->replies.arena, &moves);
    work->replies = (Replies){work->replies.arena, moves, 0};
}

StringList work_take_replies(Work *work, Arena *arena) {
    StringList moves = strings_copy(arena, &work->replies.moves);
    expect_replies(work, (StringList){0});
    return moves;
}

static void repeat_line(Work *work, const Step *step, const TranscriptEntry *entry, View *unseen) {
    Activity *activity = work_visit(work, step);
    guide_spare_reasons(activity->guide, !entry->own_words);
    work_take(work, step, hearing_saved_line(activity, entry->typed, entry->own_words), unseen);
    guide_spare_reasons(activity->guide, false);
    hearing_record(activity, entry->own_words ? entry->own_words : entry->typed);
}

void work_repeat(Work *work, const Step *step, const TranscriptEntry *entry) {
    View unseen = {.arena = arena_new()};
    expect_replies(work, entry->replies);
    if (entry->typed)
        repeat_line(work, step, entry, &unseen);
    else
        work_visit(work, step);
    expect_replies(work, (StringList){0});
    arena_free(unseen.arena);
}

Replayed work_replay(Work *work, const Transcript *transcript) {
    Replayed replayed = {0};
    for (size_t i = 0; i < transcript->entries.count; i++) {
        const TranscriptEntry *entry = &transcript->entries.items[i];
        const Step *step = key_find(work->shelf->lesson, &entry->key);
        replayed.strays += !step && entry->typed;
        replayed.last = step ? step : replayed.last;
        if (step)
            work_repeat(work, step, entry);
    }
    return replayed;
}

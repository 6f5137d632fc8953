#include "course/homework/grade.h"

#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "course/homework/marking.h"
#include "course/lesson/recap.h"
#include "view/csv.h"

enum { QUESTION_GIST = 80, LONGEST_CELL = 30000 }; // a spreadsheet's cell holds 32767

Grader *grader_new(Arena *arena) {
    static const char *const headings[] = {"learner",  "lesson",   "step",  "kind",
                                           "result",   "attempts", "hints", "typed",
                                           "question", "file",     "aid",   "twin"};
    Grader *grader = ARENA_NEW(arena, Grader);
    *grader = (Grader){.arena = arena,
                       .csv = {.arena = arena},
                       .totals = totals_new(arena),
                       .set = set_lessons_new(arena)};
    csv_add_row(&grader->csv, COUNT_OF(headings), headings);
    return grader;
}

void grader_free(Grader *grader) {
    set_lessons_free(&grader->set);
}

static const char *result_word(const Step *step, const Standing *standing) {
    switch (standing->status) {
    case STATUS_UNSEEN: return "not reached";
    case STATUS_OPEN:
        return step_is_question(step) && standing->attempts > 0 ? "wrong" : "unfinished";
    case STATUS_SKIPPED: return "skipped";
    case STATUS_GUESSED_WRONG: return "wrong";
    case STATUS_RIGHT: return standing->saw_answer ? "right after skipping" : "right";
    default: return "done";
    }
}

static const char *typed_cell(Arena *arena, const Standing *standing) {
    const char *typed = text_join(arena, &standing->typed, " ; ");
    if (strlen(typed) > LONGEST_CELL) {
        typed =
            arena_format(arena, "%.*s ...", (int)unicode_valid_prefix(typed, LONGEST_CELL), typed);
    }
    return csv_verbatim(arena, typed);
}

static void add_to_totals(Arena *arena, Arena *scratch, StepTotals *totals,
                          const Standing *standing) {
    Memo seen = {.arena = scratch};
    totals->reached += standing->status != STATUS_UNSEEN;
    totals->missed += standing_was_missed(standing);
    for (size_t i = 0; i < standing->wrong.count; i++) {
        void **place = memo_place(&seen, standing->wrong.items[i]);
        if (!*place)
            LIST_PUSH(arena, &totals->wrong, arena_string(arena, standing->wrong.items[i]));
        *place = totals;
    }
}

static void add_row(Grader *grader, Arena *arena, ClassLesson *class, const Step *step,
                    const Marking *marking, const char *name, const char *path) {
    const Standing *judged = marking->standings[step->index];
    const Standing *standing = judged ? judged : &(Standing){.status = STATUS_UNSEEN};
    const Standing *twin = step->twin ? marking->standings[step->twin->index] : NULL;
    const Aid aid = standing_aid(step, standing);
    const char *const cells[] = {
        csv_verbatim(arena, name),
        class->lesson->id,
        step_label(arena, step),
        step->kind->name,
        judged ? result_word(step, standing) : "not graded",
        arena_format(arena, "%zu", standing->attempts),
        arena_format(arena, "%zu", standing->hints),
        typed_cell(arena, standing),
        recap_gist(arena, shelf_text(class->shelf, step), QUESTION_GIST),
        path,
        aid_word(aid),
        twin && standing_is_over(twin) ? aid_word(standing_aid(step->twin, twin)) : "",
    };
    csv_add_row(&grader->csv, COUNT_OF(cells), cells);
    add_to_totals(grader->arena, arena, &class->steps[step->index], standing);
    if (aid != AID_NONE)
        class->steps[step->index].aids[aid]++;
}

// A lead-up or a twin has a row only if something was typed at it.
static void add_rows(Grader *grader, Arena *arena, ClassLesson *class, const Marking *marking,
                     const char *name, const char *path) {
    bool finished = true;
    for (size_t i = 0; i < class->lesson->steps.count; i++) {
        const Steps steps = step_with_extras(arena, class->lesson->steps.items[i]);
        for (size_t at = 0; at < steps.count; at++) {
            const Step *step = steps.items[at];
            const Standing *standing = marking->standings[step->index];
            if (!step_needs_input(step) || (step->host && standing && standing->typed.count == 0))
                continue;
            add_row(grader, arena, class, step, marking, name, path);
            finished = finished && (step->host || (standing && standing_is_over(standing)));
        }
    }
    if (class->learners++ == 0)
        LIST_PUSH(grader->arena, &grader->lessons, class);
    class->finished += finished;
}

static void note(Grader *grader, Findings *findings, const Error *error) {
    LIST_PUSH(grader->arena, findings, *error);
}

static void note_gaps(Grader *grader, const char *path, const Lesson *lesson,
                      const Marking *marking) {
    Error error;
    size_t ungraded = 0;
    for (size_t i = 0; i < lesson_index_count(lesson); i++)
        ungraded += !marking->standings[i] && step_needs_input(lesson_step_at(lesson, i));
    if (ungraded > 0) {
        error_set(&error,
                  "%s: its work on %zu step%s of \"%s\" is not graded, since it went past the "
                  "budget of %d steps and %d MB for one hand-in.",
                  path, ungraded, plural(ungraded), lesson->id, LIMIT_JOB_STEPS,
                  LIMIT_JOB_MEGABYTES);
        error_fix(&error, "Those rows say `not graded`. You can read what was typed in the file.");
        note(grader, &grader->over_budget, &error);
    }
    if (marking->strays > 0) {
        error_set(&error,
                  marking->strays == 1
                      ? "%s: %zu typed line is for steps that \"%s\" no longer has."
                      : "%s: %zu typed lines are for steps that \"%s\" no longer has.",
                  path, marking->strays, lesson->id);
        note(grader, &grader->remarks, &error);
    }
}

static void add_hand_in(Grader *grader, Arena *arena, const HandIn *hand_in, const char *path) {
    uint64_t steps_left = LIMIT_JOB_STEPS;
    Memo seen = {.arena = arena};
    Error error;
    grader->hand_ins++;
    PupilTotals *pupil = totals_add_hand_in(&grader->totals, arena, hand_in, path);
    for (size_t i = 0; i < hand_in->lessons.count && job_status(NULL) == JOB_DONE; i++) {
        const Transcript *transcript = &hand_in->lessons.items[i];
        if (memo_find(&seen, transcript->lesson)) {
            error_set(&error, "%s: it has the lesson \"%s\" again, and only the first is graded.",
                      path, transcript->lesson);
            note(grader, &grader->remarks, &error);
            continue;
        }
        *memo_place(&seen, transcript->lesson) = grader;
        ClassLesson *class =
            set_lessons_find(&grader->set, transcript, path, &grader->remarks, &error);
        if (!class) {
            note(grader, &grader->problems, &error);
            continue;
        }
        Marking marking = marking_of(arena, class, transcript, &steps_left);
        add_rows(grader, arena, class, &marking, hand_in->name, path);
        totals_add_lesson(&grader->totals, pupil, class->lesson, &marking);
        note_gaps(grader, path, class->lesson, &marking);
    }
}

void grader_add(Grader *grader, const char *path) {
    Arena *arena = arena_new();
    HandIn hand_in;
    Error error;
    if (hand_in_read(arena, path, &hand_in, &error))
        add_hand_in(grader, arena, &hand_in, path);
    else
        note(grader, &grader->problems, &error);
    arena_free(arena);
}

const char *grader_csv(const Grader *grader, bool totals) {
    const char *csv = totals ? totals_csv(&grader->totals) : text_string(&grader->csv);
    // Without a BOM, Excel reads accented names in the machine's old encoding.
    bool is_ascii = unicode_count(csv, strlen(csv)) == strlen(csv);
    return is_ascii ? csv : arena_format(grader->arena, "\xEF\xBB\xBF%s", csv);
}

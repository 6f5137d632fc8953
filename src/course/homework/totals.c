#include "course/homework/totals.h"

#include <inttypes.h>

#include "base/unicode.h"
#include "course/lesson/key.h"
#include "view/csv.h"

enum { FULL_MARK = 2, HALF_MARK = 1, MOST_COPIES_NAMED = 10 };

struct PupilTotals {
    const char *name;
    StringList files;
    Memo scores; // by lesson, as text
    size_t aids[AID_NONE];
    StringList copies; // the files with the same work
};

Totals totals_new(Arena *arena) {
    return (Totals){.arena = arena, .by_name = {.arena = arena}, .by_work = {.arena = arena}};
}

static const char *typed_lines(Arena *arena, const Transcript *transcript) {
    Text text = {.arena = arena};
    for (size_t i = 0; i < transcript->entries.count; i++) {
        const TranscriptEntry *entry = &transcript->entries.items[i];
        if (entry->typed) {
            text_format(&text, "%s %s\n", key_write(arena, &entry->key),
                        entry->own_words ? entry->own_words : entry->typed);
        }
    }
    return text_string(&text);
}

static void name_copy(Arena *arena, PupilTotals *pupil, const PupilTotals *other) {
    if (pupil->copies.count < MOST_COPIES_NAMED)
        strings_add_once(arena, &pupil->copies, other->files.items[other->files.count - 1]);
}

static void note_work(Totals *totals, PupilTotals *pupil, const char *work) {
    void **place = memo_place(&totals->by_work, work);
    PupilTotals *first = *place = *place ? *place : pupil;
    if (first != pupil) {
        name_copy(totals->arena, pupil, first);
        name_copy(totals->arena, first, pupil);
    }
}

// Two pupils may well type the same in one short lesson, but not from the same seed too.
static void find_copies(Totals *totals, Arena *scratch, PupilTotals *pupil, const HandIn *hand_in) {
    Text whole = {.arena = scratch};
    for (size_t i = 0; i < hand_in->lessons.count; i++) {
        const Transcript *transcript = &hand_in->lessons.items[i];
        const char *typed = typed_lines(scratch, transcript);
        text_add(&whole, typed);
        if (*typed)
            note_work(totals, pupil,
                      arena_format(scratch, "seed %" PRIu64 "\n%s", transcript->seed, typed));
    }
    if (whole.length > 0)
        note_work(totals, pupil, text_string(&whole));
}

static bool shares_a_lesson(const PupilTotals *pupil, const HandIn *hand_in) {
    for (size_t i = 0; i < hand_in->lessons.count; i++)
        if (memo_find(&pupil->scores, hand_in->lessons.items[i].lesson))
            return true;
    return false;
}

PupilTotals *totals_add_hand_in(Totals *totals, Arena *scratch, const HandIn *hand_in,
                                const char *path) {
    Arena *arena = totals->arena;
    void **place = memo_place(&totals->by_name, unicode_lower(scratch, hand_in->name));
    PupilTotals *pupil = *place;
    if (!pupil || shares_a_lesson(pupil, hand_in)) {
        pupil = *place = ARENA_NEW(arena, PupilTotals);
        *pupil =
            (PupilTotals){.name = arena_string(arena, hand_in->name), .scores = {.arena = arena}};
        LIST_PUSH(arena, &totals->pupils, pupil);
    }
    LIST_PUSH(arena, &pupil->files, arena_string(arena, path));
    find_copies(totals, scratch, pupil, hand_in);
    return pupil;
}

static size_t mark_of(const Step *step, const Marking *marking) {
    const Standing *standing = marking->standings[step->index];
    if (!standing || !standing_is_over(standing) || standing->saw_answer)
        return 0;
    const Aid aid = standing_aid(step, standing);
    if (aid == AID_SHOWN)
        return step->twin && mark_of(step->twin, marking) > 0 ? HALF_MARK : 0;
    return aid == AID_UNAIDED ? FULL_MARK : HALF_MARK;
}

void totals_add_lesson(Totals *totals, PupilTotals *pupil, const Lesson *lesson,
                       const Marking *marking) {
    size_t marks = 0;
    size_t most = 0;
    bool is_whole = true;
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *step = lesson->steps.items[i];
        const Standing *standing = marking->standings[i];
        if (!step_needs_input(step))
            continue;
        is_whole = is_whole && standing;
        marks += mark_of(step, marking);
        most += FULL_MARK;
        if (standing && standing_aid(step, standing) != AID_NONE)
            pupil->aids[standing_aid(step, standing)]++;
    }
    Arena *arena = totals->arena;
    strings_add_once(arena, &totals->lessons, arena_string(arena, lesson->id));
    *memo_place(&pupil->scores, lesson->id) =
        is_whole ? arena_format(arena, "%zu", most > 0 ? (100 * marks + most / 2) / most : 100)
                 : arena_string(arena, "not graded");
}

static void add_pupil(Text *csv, const Totals *totals, const PupilTotals *pupil) {
    Arena *arena = csv->arena;
    StringList cells = {0};
    LIST_PUSH(arena, &cells, csv_verbatim(arena, pupil->name));
    for (size_t i = 0; i < totals->lessons.count; i++)
        LIST_PUSH(arena, &cells, memo_find(&pupil->scores, totals->lessons.items[i]));
    for (size_t aid = 0; aid < AID_NONE; aid++)
        LIST_PUSH(arena, &cells, arena_format(arena, "%zu", pupil->aids[aid]));
    LIST_PUSH(arena, &cells, text_join(arena, &pupil->copies, " ; "));
    LIST_PUSH(arena, &cells, text_join(arena, &pupil->files, " ; "));
    csv_add_row(csv, cells.count, cells.items);
}

const char *totals_csv(const Totals *totals) {
    Arena *arena = totals->arena;
    Text csv = {.arena = arena};
    StringList headings = text_words(arena, "learner");
    const StringList last = text_words(arena, "unaided helped shown identical file");
    LIST_APPEND(arena, &headings, &totals->lessons);
    LIST_APPEND(arena, &headings, &last);
    csv_add_row(&csv, headings.count, headings.items);
    for (size_t i = 0; i < totals->pupils.count; i++)
        add_pupil(&csv, totals, totals->pupils.items[i]);
    return text_string(&csv);
}

void totals_tell_copies(const Totals *totals, View *view) {
    for (size_t i = 0; i < totals->pupils.count; i++) {
        const PupilTotals *pupil = totals->pupils.items[i];
        if (pupil->copies.count > 0) {
            view_say(view, TONE_HINT,
                     "%s has work that is identical, line for line, to that in %s.",
                     pupil->files.items[0], text_series(view->arena, &pupil->copies, "and"));
        }
    }
}

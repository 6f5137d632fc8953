#include "course/homework/grade.h"

#include <inttypes.h>
#include <string.h>

#include "base/catalog.h"
#include "base/path.h"
#include "base/unicode.h"
#include "course/lesson/key.h"
#include "course/lesson/recap.h"
#include "view/csv.h"

enum { QUESTION_GIST = 80, LONGEST_CELL = 30000 }; // a spreadsheet's cell holds 32767

Grader *grader_new(Arena *arena) {
    static const char *const headings[] = {"learner",  "lesson", "step",  "kind",     "result",
                                           "attempts", "hints",  "typed", "question", "file"};
    Grader *grader = ARENA_NEW(arena, Grader);
    *grader = (Grader){.arena = arena,
                       .csv = {.arena = arena},
                       .by_path = {.arena = arena},
                       .found = {.arena = arena}};
    csv_add_row(&grader->csv, COUNT_OF(headings), headings);
    return grader;
}

static ClassLesson *open_lesson(Grader *grader, const char *path, Error *error) {
    Arena *arena = grader->arena;
    ClassLesson *known = *memo_place(&grader->by_path, path);
    const Lesson *lesson = known ? NULL : lesson_open(arena, path, error);
    if (lesson) {
        known = ARENA_NEW(arena, ClassLesson);
        *known = (ClassLesson){.lesson = lesson,
                               .shelf = shelf_new(arena, lesson),
                               .steps = ARENA_ARRAY(arena, StepTotals, lesson->steps.count),
                               .judged = {.arena = arena}};
        *memo_place(&grader->by_path, path) = known;
    }
    return known;
}

bool grader_give_lesson(Grader *grader, const char *path, Error *error) {
    ClassLesson *given = open_lesson(grader, path, error);
    if (given)
        LIST_PUSH(grader->arena, &grader->given, given);
    return given != NULL;
}

// Where the lesson may be on the teacher's machine, the likeliest first.
static StringList places_to_look(Arena *arena, const Transcript *transcript, const char *hand_in) {
    StringList places = {0};
    const char *file = transcript->file;
    bool by_path = file && (ends_with(file, ".yaml") || ends_with(file, ".yml"));
    const char *name = arena_format(arena, "%s.yaml", transcript->lesson);
    if (by_path) {
        name = strrchr(file, '/') ? strrchr(file, '/') + 1 : file;
        LIST_PUSH(arena, &places, file);
        LIST_PUSH(arena, &places, arena_format(arena, "./%s", name));
        LIST_PUSH(arena, &places, path_beside(arena, hand_in, name));
    }
    const char *installed = catalog_find(arena, CATALOG_LESSON, transcript->lesson, NULL, NULL);
    if (installed)
        LIST_PUSH(arena, &places, installed);
    LIST_PUSH(arena, &places, path_beside(arena, hand_in, name));
    return places;
}

static ClassLesson *find_lesson(Grader *grader, Arena *arena, const Transcript *transcript,
                                const char *hand_in, Error *error) {
    for (size_t i = 0; i < grader->given.count; i++)
        if (same_text(grader->given.items[i]->lesson->id, transcript->lesson))
            return grader->given.items[i];
    const char *asked =
        arena_format(arena, "%s\n%s\n%s", transcript->lesson,
                     transcript->file ? transcript->file : "", path_folder(arena, hand_in));
    ClassLesson *found = *memo_place(&grader->found, asked);
    StringList places = found ? (StringList){0} : places_to_look(arena, transcript, hand_in);
    Error broken = {0};
    for (size_t i = 0; !found && i < places.count; i++) {
        found =
            path_is_file(places.items[i]) ? open_lesson(grader, places.items[i], &broken) : NULL;
        found = found && same_text(found->lesson->id, transcript->lesson) ? found : NULL;
    }
    *memo_place(&grader->found, asked) = found;
    if (!found) {
        error_set(error, "%s: its work on the lesson \"%s\" is not graded, since that lesson %s.",
                  hand_in, transcript->lesson,
                  broken.cause[0] ? "cannot be read" : "was not found");
        error_fix(error, "Name the lesson's file with --lesson FILE.");
    }
    return found;
}

static Standing *copy_standing(Arena *arena, const Standing *standing) {
    Standing *copy = arena_copy(arena, standing, 1, sizeof *standing);
    copy->answer = NULL;
    copy->typed = strings_copy(arena, &standing->typed);
    copy->wrong = strings_copy(arena, &standing->wrong);
    return copy;
}

// One learner's part at one step.
typedef struct {
    Text lines; // empty if they never came to it; otherwise all that its judgement depends on
    const Standing *standing;
} LearnerStep;

static bool stands_alone(const Step *step) {
    return !step->invented && !step->inventor;
}

// Sorts the entries by step, and returns the step of each.
static const Step **gather_parts(Arena *arena, const Lesson *lesson, const Transcript *transcript,
                                 LearnerStep *parts) {
    const Step **steps = ARENA_ARRAY(arena, const Step *, transcript->entries.count);
    for (size_t i = 0; i < transcript->entries.count; i++) {
        const TranscriptEntry *entry = &transcript->entries.items[i];
        const Step *step = steps[i] = key_find(lesson, &entry->key);
        if (!step)
            continue;
        Text *lines = &parts[step->index].lines;
        if (lines->length == 0) {
            *lines = (Text){.arena = arena};
            text_format(lines, "%zu %" PRIu64, step->index,
                        step->kind->is_game ? transcript->seed : 0);
        }
        if (entry->typed)
            text_format(lines, "\n%s", entry->typed);
        for (size_t reply = 0; reply < entry->replies.count; reply++)
            text_format(lines, "\r%s", entry->replies.items[reply]);
    }
    return steps;
}

// Gives each part its standing, and returns how many typed lines belong to no step.
static size_t judge_parts(ClassLesson *class, Arena *arena, const Transcript *transcript,
                          LearnerStep *parts) {
    const Lesson *lesson = class->lesson;
    const Step **steps = gather_parts(arena, lesson, transcript, parts);
    for (size_t i = 0; i < lesson->steps.count; i++)
        if (parts[i].lines.length > 0 && stands_alone(lesson->steps.items[i]))
            parts[i].standing = *memo_place(&class->judged, text_string(&parts[i].lines));
    Transcript fresh = {0};
    for (size_t i = 0; i < transcript->entries.count; i++)
        if (!steps[i] || !parts[steps[i]->index].standing)
            LIST_PUSH(arena, &fresh.entries, transcript->entries.items[i]);
    Work *work = work_new(class->shelf, transcript->seed);
    size_t strays = work_replay(work, &fresh).strays;
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *step = lesson->steps.items[i];
        if (parts[i].standing)
            continue;
        bool keep = parts[i].lines.length > 0 && stands_alone(step);
        Standing *copy =
            copy_standing(keep ? class->judged.arena : arena, work_standing(work, step));
        parts[i].standing = copy;
        if (keep)
            *memo_place(&class->judged, text_string(&parts[i].lines)) = copy;
    }
    work_free(work);
    return strays;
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

static void add_to_totals(Arena *arena, StepTotals *totals, const Standing *standing) {
    totals->reached += standing->status != STATUS_UNSEEN;
    totals->missed += standing_was_missed(standing);
    for (size_t i = 0; i < standing->wrong.count; i++) {
        const StringList earlier = {standing->wrong.items, i, i};
        if (!strings_contain(&earlier, standing->wrong.items[i]))
            LIST_PUSH(arena, &totals->wrong, arena_string(arena, standing->wrong.items[i]));
    }
}

static void add_rows(Grader *grader, Arena *arena, ClassLesson *class, const LearnerStep *parts,
                     const char *name, const char *path) {
    bool finished = true;
    for (size_t i = 0; i < class->lesson->steps.count; i++) {
        const Step *step = class->lesson->steps.items[i];
        const Standing *standing = parts[i].standing;
        if (!step_needs_input(step))
            continue;
        const char *const cells[] = {
            csv_verbatim(arena, name),
            class->lesson->id,
            arena_format(arena, "%zu", i + 1),
            step->kind->name,
            result_word(step, standing),
            arena_format(arena, "%zu", standing->attempts),
            arena_format(arena, "%zu", standing->hints),
            typed_cell(arena, standing),
            recap_gist(arena, shelf_text(class->shelf, step), QUESTION_GIST),
            path,
        };
        csv_add_row(&grader->csv, COUNT_OF(cells), cells);
        add_to_totals(grader->arena, &class->steps[i], standing);
        finished = finished && standing_is_over(standing);
    }
    if (class->learners++ == 0)
        LIST_PUSH(grader->arena, &grader->lessons, class);
    class->finished += finished;
}

void grader_add(Grader *grader, const char *path, Findings *problems, Findings *remarks) {
    Arena *arena = arena_new();
    HandIn hand_in;
    Error error;
    if (hand_in_read(arena, path, &hand_in, &error)) {
        grader->hand_ins++;
    } else {
        LIST_PUSH(grader->arena, problems, error);
        hand_in.lessons.count = 0;
    }
    for (size_t i = 0; i < hand_in.lessons.count; i++) {
        const Transcript *transcript = &hand_in.lessons.items[i];
        ClassLesson *class = find_lesson(grader, arena, transcript, path, &error);
        if (!class) {
            LIST_PUSH(grader->arena, problems, error);
            continue;
        }
        LearnerStep *parts = ARENA_ARRAY(arena, LearnerStep, class->lesson->steps.count);
        size_t strays = judge_parts(class, arena, transcript, parts);
        add_rows(grader, arena, class, parts, hand_in.name, path);
        if (strays > 0) {
            error_set(&error, "%s: %zu typed line%s for steps that \"%s\" no longer has.", path,
                      strays, strays == 1 ? " is" : "s are", transcript->lesson);
            LIST_PUSH(grader->arena, remarks, error);
        }
    }
    arena_free(arena);
}

const char *grader_csv(const Grader *grader) {
    const char *csv = text_string(&grader->csv);
    // Without a BOM, Excel reads accented names in the machine's old encoding.
    bool is_ascii = unicode_count(csv, grader->csv.length) == grader->csv.length;
    return is_ascii ? csv : arena_format(grader->arena, "\xEF\xBB\xBF%s", csv);
}

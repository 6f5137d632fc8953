#include "course/homework/theorems.h"

#include <ctype.h>
#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "base/path.h"
#include "course/homework/course.h"
#include "course/kinds/kinds.h"
#include "course/lesson/key.h"
#include "course/lesson/progress.h"
#include "course/lesson/work.h"
#include "language/vocabulary/phrases.h"
#include "proof/theorem.h"
#include "tutor/guide/paragraph.h"

enum { MOST_KEPT = 200 }; // from the prompt

typedef struct {
    Arena *arena;
    const char *learner;
    bool only_to_cite;
    OwnTheorems found;
} Collector;

static const char *as_name(Arena *arena, const char *text) {
    char *name = arena_string(arena, text);
    for (char *at = name; *at; at++)
        if (!isalnum((unsigned char)*at))
            *at = '_';
    return name;
}

// It depends on the lesson alone, so it stays the same whatever else is proved.
static const char *name_of(Arena *arena, const Lesson *lesson, const Step *step) {
    const char *lesson_id =
        lesson->id + (starts_with(lesson->id, CHALLENGE_PREFIX) ? strlen(CHALLENGE_PREFIX) : 0);
    const char *own = step->key.id ? step->key.id : step_label(arena, step);
    return as_name(arena, arena_format(arena, "%s_%s", lesson_id, own));
}

static bool is_wanted(const Collector *collector, const Step *step) {
    return collector->only_to_cite ? step->kind == &STEP_PROVE && !step->game
                                   : step->kind == &STEP_PROVE || step->invented;
}

static void add_proved(Collector *collector, const Lesson *lesson, const Activity *activity) {
    Arena *arena = collector->arena;
    if (!activity->guide || !guide_is_finished(activity->guide))
        return;
    const OwnTheorem theorem = {
        .name = name_of(arena, lesson, activity->step),
        .statement = theorem_text(arena, guide_theorem(activity->guide)),
        .lesson = arena_string(arena, lesson->id),
        .source = arena_string(arena, lesson->title),
        .proof = arena_string(arena, guide_text(activity->guide, arena, NULL)),
        .paragraph = guide_paragraph(activity->guide, arena),
        .is_about_game = activity->stage->game != NULL,
        .aid = standing_aid(activity->step, &activity->standing),
    };
    LIST_PUSH(arena, &collector->found, theorem);
}

static void replay_proofs(Collector *collector, Arena *scratch, const Lesson *lesson,
                          const Transcript *saved) {
    Work *work = work_new(shelf_new(scratch, lesson), saved->seed);
    for (size_t i = 0; i < saved->entries.count; i++) {
        const TranscriptEntry *entry = &saved->entries.items[i];
        const Step *step = entry->typed ? key_find(lesson, &entry->key) : NULL;
        // A proof that was begun again and left has still been proved.
        if (step && is_wanted(collector, step) &&
            !(work_visit(work, step)->guide && guide_is_finished(work_visit(work, step)->guide)))
            work_repeat(work, step, entry);
    }
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Steps steps = step_with_extras(scratch, lesson->steps.items[i]);
        for (size_t at = 0; at < steps.count; at++)
            if (work_standing(work, steps.items[at])->status == STATUS_RIGHT)
                add_proved(collector, lesson, work_visit(work, steps.items[at]));
    }
    work_free(work);
}

static void collect_lesson(Collector *collector, const char *id) {
    Arena *scratch = arena_new();
    const Transcript saved =
        progress_peek(scratch, collector->learner, id, &(View){.arena = scratch});
    const char *file = saved.file ? saved.file : lesson_installed_file(scratch, id);
    Job job;
    job_begin(&job, LIMIT_JOB_STEPS);
    const Lesson *lesson = saved.entries.count > 0 && file && path_is_plain_file(file)
                               ? lesson_open(scratch, file, &(Error){0})
                               : NULL;
    if (lesson)
        replay_proofs(collector, scratch, lesson, &saved);
    job_end(&job, NULL);
    arena_free(scratch);
}

static const char *kept_file(Arena *arena, const char *learner, size_t number) {
    const char *state = path_state_folder(arena, learner);
    return state ? arena_format(arena, "%s/theorems/mine_%zu.proof", state, number) : NULL;
}

static void collect_file(Collector *collector, const char *path) {
    Arena *arena = collector->arena;
    Source source;
    if (!path_is_plain_file(path) || !source_read(arena, path, &source, NULL))
        return;
    const bool is_about_game = said_after(source.text, "game") != NULL;
    if (is_about_game && collector->only_to_cite)
        return;
    const ProofOutcome outcome = proof_check(arena, &(ProofOptions){.path = path}, &source.lines);
    if (outcome.verdict != PROOF_PROVED)
        return;
    const OwnTheorem theorem = {
        .name = as_name(arena, path_stem(arena, path)),
        .statement = outcome.theorem,
        .source = "At the prompt",
        .proof = source.text + (is_about_game ? strcspn(source.text, "\n") : 0),
        .paragraph = paragraph_of(arena, outcome.proof),
        .is_about_game = proof_game_theorem(outcome.proof) != NULL,
        .aid = AID_NONE,
    };
    LIST_PUSH(arena, &collector->found, theorem);
}

static OwnTheorems collect_all(Collector *collector) {
    Arena *arena = collector->arena;
    const StringList begun = progress_lesson_ids(arena, collector->learner);
    const StringList order = course_order(arena);
    for (size_t i = 0; i < order.count; i++)
        if (strings_contain(&begun, order.items[i]))
            collect_lesson(collector, order.items[i]);
    for (size_t i = 0; i < begun.count; i++)
        if (!strings_contain(&order, begun.items[i]))
            collect_lesson(collector, begun.items[i]);
    const char *first = kept_file(arena, collector->learner, 1);
    for (size_t i = 1; first && path_is_folder(path_folder(arena, first)) && i <= MOST_KEPT; i++)
        collect_file(collector, kept_file(arena, collector->learner, i));
    return collector->found;
}

OwnTheorems theorems_read(Arena *arena, const char *learner) {
    return collect_all(&(Collector){.arena = arena, .learner = learner});
}

OwnTheorems theorems_of_lesson(Arena *arena, const char *learner, const char *id) {
    Collector collector = {.arena = arena, .learner = learner};
    collect_lesson(&collector, id);
    return collector.found;
}

Library theorems_to_cite(Arena *arena, const char *learner) {
    const OwnTheorems theorems =
        collect_all(&(Collector){.arena = arena, .learner = learner, .only_to_cite = true});
    Library facts = {0};
    for (size_t i = 0; i < theorems.count; i++) {
        const OwnTheorem *theorem = &theorems.items[i];
        NamedFact fact = {theorem->name, theorem->statement, theorem->source,
                          text_lines(arena, theorem->proof), NULL};
        for (size_t line = 0; line < fact.lines.count; line++) {
            const char *claim = theorem_in_line(arena, fact.lines.items[line]);
            if (claim)
                fact.lines.items[line] = arena_format(arena, "lemma %s: %s", fact.name, claim);
        }
        if (!theorem->is_about_game)
            LIST_PUSH(arena, &facts.facts, fact);
    }
    return facts;
}

const char *theorems_put_above(Arena *arena, const Library *facts, const char *proof) {
    Text text = {.arena = arena};
    // Newest first, since a proof from the prompt may hold an older lemma already.
    for (size_t i = facts->facts.count; i-- > 0;) {
        const NamedFact *fact = &facts->facts.items[i];
        const char *name = phrase_for(arena, fact->name);
        if (mentions(proof, name) && !mentions(text_string(&text), name) &&
            !mentions(proof, arena_format(arena, "lemma %s:", name)))
            text_format(&text, "%s\n\n", text_join(arena, &fact->lines, "\n"));
    }
    text_add(&text, proof);
    return text_string(&text);
}

const char *theorems_keep(Arena *arena, const char *learner, const char *game_file,
                          const char *proof) {
    const char *text =
        game_file ? arena_format(arena, "game %s\n%s", path_whole(arena, game_file), proof) : proof;
    for (size_t i = 1; i <= MOST_KEPT; i++) {
        const char *path = kept_file(arena, learner, i);
        Source old;
        Error ignored;
        if (!path)
            break;
        if (!path_is_taken(path)) {
            const bool kept = path_make_folders(path_folder(arena, path), &ignored) &&
                              path_create_file(path, text, &ignored);
            return kept ? path_stem(arena, path) : NULL;
        }
        if (path_is_plain_file(path) && source_read(arena, path, &old, NULL) &&
            same_text(old.text, text))
            return path_stem(arena, path);
    }
    return NULL;
}

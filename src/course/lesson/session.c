#include "course/lesson/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/job.h"
#include "base/limits.h"
#include "base/pulse.h"
#include "base/unicode.h"
#include "course/lesson/key.h"
#include "course/lesson/tour.h"
#include "course/step/pupil.h"
#include "language/intent.h"

static void save(Session *session, View *view) {
    if (!session->progress)
        return;
    for (size_t i = 0; i < session->pending.count; i++)
        progress_add(session->progress, &session->pending.items[i].entry);
    memset(&session->pending, 0, sizeof session->pending);
    arena_clear(session->pending_arena);
    LessonTally tally = work_tally(session->work);
    progress_save(session->progress, &tally, view);
}

// Makes the work afresh from all that has been typed.
static Replayed replay(Session *session, View *notes) {
    Arena *arena = arena_new();
    Transcript transcript = progress_read(session->progress, arena, notes);
    work_free(session->work);
    session->work = work_new(session->shelf, transcript.seed);
    Replayed replayed = work_replay(session->work, &transcript);
    arena_free(arena);
    return replayed;
}

static void show_title(const Lesson *lesson, View *view) {
    const size_t first = view->blocks.count;
    view_say(view, TONE_TITLE, "%s", lesson->title);
    view_say(view, TONE_QUIET, "%s`help` shows what you can type, and `quit` leaves.",
             lesson->minutes ? arena_format(view->arena, "About %u minutes. ", lesson->minutes)
                             : "");
    view_mark_offered(view, first);
}

Session *session_unsaved(const Lesson *lesson, uint64_t seed, View *view) {
    Session *session = heap_new(1, sizeof *session);
    *session = (Session){
        .arena = arena_new(), .lesson = lesson, .seed = seed, .pending_arena = arena_new()};
    session->shelf = shelf_new(session->arena, lesson);
    session->work = work_new(session->shelf, seed);
    show_title(lesson, view);
    tour_go_on(session, 0, view);
    return session;
}

static Stamp *stamp_files(Arena *arena, const Lesson *lesson) {
    Stamp *stamps = ARENA_ARRAY(arena, Stamp, lesson->files.count);
    for (size_t i = 0; i < lesson->files.count; i++)
        stamps[i] = stamp_of(lesson->files.items[i]);
    return stamps;
}

// True once for each time that the lesson, or a game that it uses, is saved.
static bool was_edited(Session *session) {
    const StringList *files = &session->lesson->files;
    bool edited = false;
    for (size_t i = 0; i < files->count; i++) {
        Stamp now = stamp_of(files->items[i]);
        edited = edited || !stamp_same(now, session->stamps[i]);
        session->stamps[i] = now;
    }
    return edited;
}

static void session_free(Session *session, View *view) {
    if (session->progress)
        progress_close(session->progress, view);
    work_free(session->work);
    arena_free(session->pending_arena);
    arena_free(session->arena);
    free(session);
}

Session *session_open(const char *id_or_path, const SessionOptions *options, View *view,
                      Error *error) {
    Arena *arena = arena_new();
    const Lesson *lesson = lesson_open(arena, id_or_path, error);
    Progress *progress = lesson ? progress_open(options->learner, lesson, options->seed) : NULL;
    if (progress && options->restart && !progress_restart(progress, view, error)) {
        progress_close(progress, view);
        progress = NULL;
    }
    if (!progress) {
        arena_free(arena);
        return NULL;
    }
    Session *session = heap_new(1, sizeof *session);
    *session = (Session){.arena = arena,
                         .lesson = lesson,
                         .shelf = shelf_new(arena, lesson),
                         .progress = progress,
                         .passes_extras = options->passes_extras,
                         .pending_arena = arena_new(),
                         .stamps = stamp_files(arena, lesson)};
    show_title(lesson, view);
    Job job;
    job_begin(&job, JOB_ANY_STEPS);
    Replayed replayed = replay(session, view);
    if (replayed.strays > 0) {
        view_say(view, TONE_HINT,
                 "This lesson has changed since you were here. %zu line%s that you typed for steps "
                 "that are gone will stay on file, and the rest of your work still counts.",
                 replayed.strays, plural(replayed.strays));
    }
    tour_resume(session, replayed.last, view);
    if (job_end(&job, error) == JOB_INTERRUPTED) {
        session_free(session, view);
        return NULL;
    }
    save(session, view);
    return session;
}

void session_close(Session *session, View *view) {
    if (session->progress) {
        save(session, view);
        if (!session_is_finished(session) && progress_is_saved(session->progress)) {
            LessonTally tally = work_tally(session->work);
            view_say(
                view, TONE_PLAIN,
                "Your place is saved, with %zu of %zu steps done. Open the lesson again to go on.",
                tally.done, tally.steps);
        }
    }
    session_free(session, view);
}

// Reads an edited lesson again. True if the step at hand is no longer the one that was shown.
static bool reload(Session *session, View *view) {
    Arena *arena = arena_new();
    Error error;
    const Lesson *lesson = lesson_open(arena, session->lesson->path, &error);
    if (!lesson) {
        view_error(view, &error);
        view_say(view, TONE_HINT,
                 "The lesson or its game has changed, but cannot be read. Until it is "
                 "mended, we go on with the lesson as it was.");
        arena_free(arena);
        return false;
    }
    const Step *old = session->here;
    const Step *same = old ? key_find(lesson, &old->key) : NULL;
    size_t index =
        old && step_numbered(old)->index < lesson->steps.count ? step_numbered(old)->index : 0;
    work_free(session->work);
    arena_free(session->arena);
    session->work = NULL;
    session->arena = arena;
    session->lesson = lesson;
    session->stamps = stamp_files(arena, lesson);
    session->shelf = shelf_new(arena, lesson);
    session->here = same ? same : tour_step(session, index);
    replay(session, &(View){.arena = view->arena});
    view_say(view, TONE_HINT, "The lesson or its game has changed, and has been read again.");
    return !same;
}

// Takes in what has changed on disk. False if the line was meant for something that is gone.
static bool catch_up(Session *session, const char *line, View *view) {
    if (!session->progress)
        return true;
    if (was_edited(session)) {
        const Arena *before = session->arena;
        bool moved = reload(session, view);
        if (moved || (session->arena != before && !*line)) {
            tour_go_to(session, session->here, view);
            return intent_of(line) == INTENT_QUIT;
        }
    }
    if (progress_is_stale(session->progress)) {
        replay(session, view);
        view_say(view, TONE_HINT,
                 "This lesson is open in another window too. The work from both is kept.");
        if (session->here && tour_is_over(session, session->here) &&
            !tour_activity(session)->waiting && *line && intent_of(line) != INTENT_QUIT) {
            tour_hear(session, line, &(View){.arena = view->arena});
            view_say(view, TONE_HINT, "This step was done there, so we move on.");
            tour_go_on(session, step_numbered(session->here)->index, view);
            return false;
        }
    }
    return true;
}

// Work that was cut short may have left false verdicts anywhere, so all is worked out again.
static void roll_back(Session *session, View *view) {
    work_free(session->work);
    session->work = NULL;
    lesson_forget_games(session->lesson);
    session->shelf = shelf_new(session->arena, session->lesson);
    if (session->progress)
        replay(session, &(View){.arena = view->arena});
    else
        session->work = work_new(session->shelf, session->seed);
    for (size_t i = 0; i < session->pending.count; i++)
        work_repeat(session->work, session->pending.items[i].step,
                    &session->pending.items[i].entry);
    if (session->here)
        tour_activity(session);
}

static void take_unless_stopped(Session *session, const char *line, View *view) {
    const Step *here = session->here;
    const size_t pending = session->pending.count;
    const size_t blocks = view->blocks.count;
    Job job;
    job_begin(&job, JOB_ANY_STEPS);
    tour_take_line(session, line, view);
    if (job_end(&job, NULL) != JOB_INTERRUPTED)
        return;
    session->here = here;
    session->left = false;
    session->pending.count = pending;
    view->blocks.count = blocks;
    pulse_hold(true);
    roll_back(session, view);
    pulse_hold(false);
    view_say(view, TONE_HINT, "Stopped. That line does not count, and nothing has changed.");
}

void session_take(Session *session, const char *line, View *view) {
    // What is judged is exactly what is saved: one line, with no control characters.
    line = text_on_one_line(view->arena, unicode_printable(view->arena, line, false));
    line = text_trim(view->arena, line);
    if (strlen(line) > LIMIT_ANSWER_BYTES) {
        view_say(view, TONE_HINT, "That is longer than the limit of %d bytes. Can you shorten it?",
                 LIMIT_ANSWER_BYTES);
        return;
    }
    pulse_hold(true);
    const bool still_applies = catch_up(session, line, view);
    pulse_hold(false);
    if (still_applies)
        take_unless_stopped(session, line, view);
    save(session, view);
}

bool session_goes_on(const Session *session) {
    return !session->left;
}

bool session_is_finished(const Session *session) {
    LessonTally tally = work_tally(session->work);
    return tally.done == tally.steps;
}

const char *session_prompt(const Session *session, Arena *arena) {
    return session->here ? activity_prompt(tour_activity(session), arena) : "finished> ";
}

void session_complete(const Session *session, Arena *arena, StringList *lines) {
    StringList words = text_words(arena, "help hint undo back skip recap goto rules glossary quit");
    if (session->here)
        activity_complete(tour_activity(session), arena, lines);
    for (size_t i = 0; i < words.count; i++)
        strings_add_once(arena, lines, words.items[i]);
}

const Lesson *session_lesson(const Session *session) {
    return session->lesson;
}

const Work *session_work(const Session *session) {
    return session->work;
}

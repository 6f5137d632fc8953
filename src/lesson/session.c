#include "lesson/session.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/unicode.h"
#include "lesson/journal.h"
#include "lesson/key.h"
#include "lesson/progress.h"
#include "lesson/pupil.h"
#include "lesson/recap.h"

struct Session {
    Arena *arena; // holds the shelf, and a lesson that was read from a file
    const Lesson *lesson;
    Shelf *shelf;
    Work *work;
    Progress *progress; // NULL when nothing is saved
    Stamp lesson_stamp;
    const Step *here; // NULL at the ending
    bool left;
};

static const Step *step_at(const Session *session, size_t index) {
    return index < session->lesson->steps.count ? session->lesson->steps.items[index] : NULL;
}

static bool is_over(const Session *session, const Step *step) {
    return standing_is_over(work_standing(session->work, step));
}

static Activity *activity_here(const Session *session) {
    return work_visit(session->work, session->here);
}

static void note(Session *session, const char *typed) {
    if (session->progress) {
        progress_add(session->progress, &(Entry){session->here->key, typed});
    }
}

static void show_here(Session *session, View *view) {
    const Step *step = session->here;
    view_gap(view);
    if (step_needs_input(step)) {
        view_say(view, TONE_QUIET, "Step %zu of %zu", step->index + 1,
                 session->lesson->steps.count);
    }
    work_show(session->work, step, view);
}

static void reveal(Session *session, const Step *step, View *view) {
    const Activity *activity = work_visit(session->work, step);
    if (step != session->here) {
        view_gap(view);
        view_say(view, TONE_QUESTION, "Back to your prediction. %s",
                 recap_gist(view->arena, activity->stage->text, LIMIT_LINE_BYTES));
    }
    if (step != session->here && activity->standing.answer) {
        view_say(view, TONE_QUIET, "You said: %s", activity->standing.answer);
    }
    activity_reveal(activity, view);
}

// The step at hand has just been done for the first time.
static void reveal_held(Session *session, View *view) {
    const Step *step = session->here;
    const Step *before = step->index > 0 ? step_at(session, step->index - 1) : NULL;
    if (before && before->reveal_later && is_over(session, before)) {
        reveal(session, before, view);
    }
    if (step->reveal_later && !work_is_holding(session->work, step)) {
        reveal(session, step, view);
    }
}

static void arrive(Session *session, const Step *step, View *view) {
    bool was_over = is_over(session, step);
    session->here = step;
    note(session, NULL);
    show_here(session, view);
    if (!was_over && is_over(session, step)) {
        reveal_held(session, view);
    }
}

// The first step from this one on that is still to do, going round to the start if need be.
static const Step *next_to_do(const Session *session, size_t from) {
    size_t count = session->lesson->steps.count;
    for (size_t i = 0; i < count; i++) {
        const Step *step = step_at(session, (from + i) % count);
        if (!is_over(session, step)) {
            return step;
        }
    }
    return NULL;
}

static void show_ending(Session *session, View *view) {
    session->here = NULL;
    view_gap(view);
    recap_ending(session->lesson, session->work, view);
}

// Shows steps until one needs an answer, or the lesson ends.
static void go_on(Session *session, size_t from, View *view) {
    for (const Step *step; (step = next_to_do(session, from)); from = step->index + 1) {
        if (step->index < from && step_needs_input(step)) {
            view_gap(view);
            view_say(view, TONE_HINT, "An earlier step is still to do.");
        }
        arrive(session, step, view);
        if (step_needs_input(step)) {
            return;
        }
    }
    show_ending(session, view);
    session->left = true;
}

// Goes to a step by choice. One that has been done before is shown again, and waits.
static void go_to(Session *session, const Step *step, View *view) {
    if (is_over(session, step)) {
        arrive(session, step, view);
    } else {
        go_on(session, step->index, view);
    }
}

static void save(Session *session, View *view) {
    if (session->progress) {
        Tally tally = work_tally(session->work);
        progress_save(session->progress, &tally, view);
    }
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
    view_say(view, TONE_TITLE, "%s", lesson->title);
    view_say(view, TONE_QUIET, "%s`help` shows what you can type, and `quit` leaves.",
             lesson->minutes ? arena_format(view->arena, "About %u minutes. ", lesson->minutes)
                             : "");
}

// The passages that lead up to the step are shown again, since they may not have been read.
static void resume(Session *session, const Step *last, View *view) {
    const Step *step = next_to_do(session, last ? last->index : 0);
    Tally tally = work_tally(session->work);
    if (!step) {
        show_ending(session, view);
        view_say(view, TONE_QUIET,
                 "Type `goto` to look at a step again, or press Enter to leave. To begin afresh, "
                 "run the lesson with `--restart`.");
        return;
    }
    size_t first = step->index;
    while (first > 0 && !step_needs_input(step_at(session, first - 1)) &&
           is_over(session, step_at(session, first - 1))) {
        first--;
    }
    if (first > 0) {
        view_say(view, TONE_PLAIN,
                 "Welcome back. You have done %zu of %zu steps, and `recap` goes over them.",
                 tally.done, tally.steps);
    }
    for (; first < step->index; first++) {
        session->here = step_at(session, first);
        show_here(session, view);
    }
    go_on(session, step->index, view);
}

Session *session_unsaved(const Lesson *lesson, uint64_t seed, View *view) {
    Session *session = heap_new(1, sizeof *session);
    *session = (Session){.arena = arena_new(), .lesson = lesson};
    session->shelf = shelf_new(session->arena, lesson);
    session->work = work_new(session->shelf, seed);
    show_title(lesson, view);
    go_on(session, 0, view);
    return session;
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
                         .lesson_stamp = stamp_of(lesson->path)};
    show_title(lesson, view);
    Replayed replayed = replay(session, view);
    if (replayed.strays > 0) {
        view_say(view, TONE_HINT,
                 "This lesson has changed since you were here. %zu line%s that you typed for steps "
                 "that are gone will stay on file, and the rest of your work still counts.",
                 replayed.strays, plural(replayed.strays));
    }
    resume(session, replayed.last, view);
    save(session, view);
    return session;
}

void session_close(Session *session, View *view) {
    if (session->progress) {
        save(session, view);
        if (!session_is_finished(session) && progress_is_saved(session->progress)) {
            Tally tally = work_tally(session->work);
            view_say(
                view, TONE_PLAIN,
                "Your place is saved, with %zu of %zu steps done. Open the lesson again to go on.",
                tally.done, tally.steps);
        }
        progress_close(session->progress, view);
    }
    work_free(session->work);
    arena_free(session->arena);
    free(session);
}

// Reads an edited lesson again. True if the step at hand is no longer the one that was shown.
static bool reload(Session *session, View *view) {
    Arena *arena = arena_new();
    Error error;
    session->lesson_stamp = stamp_of(session->lesson->path);
    const Lesson *lesson = lesson_open(arena, session->lesson->path, &error);
    if (!lesson) {
        view_error(view, &error);
        view_say(view, TONE_HINT,
                 "The lesson's file has changed, but cannot be read. Until it is "
                 "mended, we go on with the lesson as it was.");
        arena_free(arena);
        return false;
    }
    const Step *old = session->here;
    const Step *same = old ? key_find(lesson, &old->key, 0) : NULL;
    size_t index = old && old->index < lesson->steps.count ? old->index : 0;
    work_free(session->work);
    arena_free(session->arena);
    session->work = NULL;
    session->arena = arena;
    session->lesson = lesson;
    session->shelf = shelf_new(arena, lesson);
    session->here = same ? same : step_at(session, index);
    replay(session, &(View){.arena = view->arena});
    view_say(view, TONE_HINT, "The lesson's file has changed, and has been read again.");
    return !same;
}

// Takes in what has changed on disk. False if the line was meant for something that is gone.
static bool catch_up(Session *session, const char *line, View *view) {
    if (!session->progress) {
        return true;
    }
    if (!stamp_same(session->lesson_stamp, stamp_of(session->lesson->path))) {
        const Arena *before = session->arena;
        bool moved = reload(session, view);
        if (moved || (session->arena != before && !*line)) {
            go_to(session, session->here, view);
            return is_command(view->arena, line, "quit|exit");
        }
    }
    if (progress_is_stale(session->progress)) {
        replay(session, view);
        view_say(view, TONE_HINT,
                 "This lesson is open in another window too. The work from both is kept.");
        if (session->here && is_over(session, session->here) && !activity_here(session)->waiting &&
            *line && !is_command(view->arena, line, "quit|exit")) {
            note(session, line);
            work_take(session->work, session->here, line, &(View){.arena = view->arena});
            view_say(view, TONE_HINT, "This step was done there, so we move on.");
            go_on(session, session->here->index, view);
            return false;
        }
    }
    return true;
}

static void show_help(const Session *session, View *view) {
    static const char *const words[][2] = {
        {"hint", "a nudge; ask again for more"},
        {"skip", "show the answer and go on"},
        {"back", "look at the step before"},
        {"goto", "list the steps; goto 3 jumps to one"},
        {"recap", "what you have found so far"},
        {"rules", "the rules of the game"},
        {"quit", "leave; in a lesson your place is saved"},
    };
    const Activity *activity = session->here ? activity_here(session) : NULL;
    bool waiting = activity && activity->waiting;
    view_say(view, TONE_PLAIN, "%s", waiting ? activity->kind->help : "Press Enter to go on.");
    if (waiting && activity->question) {
        view_say(view, TONE_PLAIN, "%s", question_format(activity->question));
    }
    if (waiting && activity->guide) {
        guide_take(activity->guide, "help", view);
    }
    TableView table = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        table_add_row(view->arena, &table, COUNT_OF(words[i]), words[i]);
    }
    view_table(view, table);
}

static void show_rules(const Session *session, View *view) {
    const Stage *stage = session->here ? activity_here(session)->stage : NULL;
    const LessonGame *game = stage && stage->game ? stage->game : session->lesson->game;
    if (game && *game->rules->rules) {
        view_say(view, TONE_PLAIN, "%s: %s", game->rules->title, game->rules->rules);
    } else {
        view_say(view, TONE_PLAIN, "There are no written rules for this step.");
    }
}

static void take_goto(Session *session, const char *where, View *view) {
    where = after_words(where, "step") ? after_words(where, "step") : where;
    const Step *step = NULL;
    if (pupil_is_integer(where) && strtol(where, NULL, 10) > 0) {
        step = step_at(session, (size_t)strtol(where, NULL, 10) - 1);
    }
    for (size_t i = 0; !step && *where && i < session->lesson->steps.count; i++) {
        if (same_ignoring_case(step_at(session, i)->key.id, key_id(view->arena, where))) {
            step = step_at(session, i);
        }
    }
    if (step) {
        go_to(session, step, view);
        return;
    }
    if (!*where) {
        recap_steps(session->lesson, session->work, session->here, view);
    }
    view_say(view, TONE_HINT, "Type `goto` and a step's number, from 1 to %zu.",
             session->lesson->steps.count);
}

static void take_back(Session *session, View *view) {
    size_t index = session->here ? session->here->index : session->lesson->steps.count;
    if (index == 0) {
        view_say(view, TONE_PLAIN, "This is the first step, so there is nothing to go back to.");
    } else {
        arrive(session, step_at(session, index - 1), view);
    }
}

static void take_enter(Session *session, View *view) {
    const Step *next = session->here ? step_at(session, session->here->index + 1) : NULL;
    if (!session->here) {
        session->left = true;
    } else if (!is_over(session, session->here)) {
        const Activity *activity = activity_here(session);
        view_say(view, TONE_QUIET, "%s Or type `hint`, `skip` or `help`.",
                 activity->question ? question_format(activity->question) : "It is your turn.");
    } else if (next) {
        go_to(session, next, view);
    } else {
        go_on(session, 0, view);
    }
}

// `again` at a step that cannot be done again is for the last game that was played.
static void find_last_game(Session *session, View *view) {
    const Step *step = session->here;
    if (step && step_needs_input(step) && step->kind != STEP_REFLECT && !step_is_question(step) &&
        (is_over(session, step) || work_standing(session->work, step)->typed.count > 0 ||
         step->kind == STEP_PLAY)) {
        return;
    }
    for (size_t i = step ? step->index : session->lesson->steps.count; i-- > 0;) {
        if (step_at(session, i)->kind == STEP_PLAY && is_over(session, step_at(session, i))) {
            session->here = step_at(session, i);
            view_gap(view);
            return;
        }
    }
}

static void take_for_step(Session *session, const char *line, View *view) {
    bool again = after_words(line, "again") || after_words(line, "play again");
    if (again) {
        find_last_game(session, view);
    }
    const Step *step = session->here;
    if (again && (!step || step_is_question(step) || step->kind == STEP_REFLECT) &&
        is_command(view->arena, line, "again|playagain")) {
        view_say(view, TONE_PLAIN, "There is no game to play again yet.");
    } else if (!step) {
        view_say(view, TONE_PLAIN,
                 "This lesson is finished. Type `goto`, or press Enter to leave.");
    } else if (!step_needs_input(step) && is_command(view->arena, line, "skip")) {
        go_on(session, step->index + 1, view);
    } else if (!step_needs_input(step)) {
        view_say(view, TONE_PLAIN,
                 "There is nothing to answer here. Press Enter to go on, or type "
                 "`skip` to return to where you were.");
    } else {
        bool was_over = is_over(session, step);
        note(session, line);
        if (work_take(session->work, step, line, view)) {
            if (!was_over) {
                reveal_held(session, view);
            }
            go_on(session, step->index + 1, view);
        }
    }
}

static void take_line(Session *session, const char *line, View *view) {
    Arena *arena = view->arena;
    const char *where = after_words(line, "goto");
    where = where ? where : after_words(line, "go to step");
    if (is_command(arena, line, "quit|exit")) {
        session->left = true;
    } else if (is_command(arena, line, "help|?")) {
        show_help(session, view);
    } else if (is_command(arena, line, "back|goback")) {
        take_back(session, view);
    } else if (is_command(arena, line, "rules")) {
        show_rules(session, view);
    } else if (is_command(arena, line, "recap")) {
        recap_so_far(session->lesson, session->work, view);
        if (session->here && activity_here(session)->waiting) {
            show_here(session, view);
        }
    } else if (where) {
        take_goto(session, where, view);
    } else if (!*line || is_command(arena, line, "next|continue")) {
        take_enter(session, view);
    } else {
        take_for_step(session, line, view);
    }
}

void session_take(Session *session, const char *line, View *view) {
    // What is judged is exactly what is saved: one line, with no control characters.
    StringList parts = text_lines(view->arena, unicode_printable(view->arena, line, false));
    line = text_trim(view->arena, text_join(view->arena, &parts, " "));
    if (strlen(line) > LIMIT_ANSWER_BYTES) {
        view_say(view, TONE_HINT, "That is longer than the limit of %d bytes. Can you shorten it?",
                 LIMIT_ANSWER_BYTES);
    } else if (catch_up(session, line, view)) {
        take_line(session, line, view);
    }
    save(session, view);
}

bool session_goes_on(const Session *session) {
    return !session->left;
}

bool session_is_finished(const Session *session) {
    Tally tally = work_tally(session->work);
    return tally.done == tally.steps;
}

const char *session_prompt(const Session *session, Arena *arena) {
    return session->here ? activity_prompt(activity_here(session), arena) : "finished> ";
}

void session_complete(const Session *session, Arena *arena, StringList *lines) {
    StringList words = text_words(arena, "help hint undo back skip recap goto rules quit");
    if (session->here) {
        activity_complete(activity_here(session), arena, lines);
    }
    for (size_t i = 0; i < words.count; i++) {
        if (!strings_contain(lines, words.items[i])) {
            LIST_PUSH(arena, lines, words.items[i]);
        }
    }
}

const Lesson *session_lesson(const Session *session) {
    return session->lesson;
}

const Work *session_work(const Session *session) {
    return session->work;
}

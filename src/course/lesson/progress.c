#include "course/lesson/progress.h"

#include <string.h>

#include "base/host.h"
#include "base/path.h"
#include "base/text.h"
#include "course/lesson/journal.h"

static const char ENDING[] = ".progress";
// Beside a file that a newer version wrote, or that cannot be read.
static const char SPARE_ENDING[] = ".v1.progress";

struct Progress {
    Arena *arena;
    const char *learner;
    const char *path; // NULL when there is nowhere to save
    Transcript heading;
    bool heading_saved;
    Stamp stamp;
    LessonTally tally; // the last that was saved
    Text saved;        // what the file is known to hold; these two have arenas of their own
    Text unsaved;
    bool failing;
};

static const char *heading_line(Arena *arena) {
    return arena_format(arena, "oddly progress %d\n", TRANSCRIPT_VERSION);
}

static const char *progress_folder(Arena *arena, const char *learner) {
    const char *state = path_state_folder(arena, learner);
    return state ? arena_format(arena, "%s/progress", state) : NULL;
}

// Why this file must be left alone, or NULL.
static const char *read_usable(Arena *arena, const char *path, Journal *journal) {
    Error error;
    if (!journal_read(arena, path, journal, &error))
        return arena_format(arena, "cannot be read (%s)", error.cause);
    bool newer = journal->lines.count > 0 &&
                 transcript_version(journal->lines.items[0], "progress") > TRANSCRIPT_VERSION;
    return newer ? "was saved by a newer version of oddly" : NULL;
}

// The file to use, and its lines. NULL if there is none that may be written.
static const char *choose_file(Arena *arena, const char *learner, const char *id, Journal *journal,
                               View *notes) {
    static const char APART[] =
        "The progress in %s %s. It is left as it is, and what you do now is kept apart.";
    const char *folder = progress_folder(arena, learner);
    *journal = (Journal){0};
    if (!folder)
        return NULL;
    const char *usual = arena_format(arena, "%s/%s%s", folder, id, ENDING);
    const char *spare = arena_format(arena, "%s/%s%s", folder, id, SPARE_ENDING);
    const char *trouble = read_usable(arena, usual, journal);
    if (trouble) {
        view_say(notes, TONE_HINT, APART, usual, trouble);
    } else if (stamp_of(spare).size == 0) {
        return usual;
    } else if (journal->stamp.size > 0) {
        view_say(notes, TONE_HINT,
                 "More work on this lesson is kept apart in %s. To go on from that instead, move "
                 "%s somewhere else.",
                 spare, usual);
        return usual;
    }
    trouble = read_usable(arena, spare, journal);
    if (!trouble)
        return spare;
    view_say(notes, TONE_HINT, APART, spare, trouble);
    *journal = (Journal){0};
    return NULL;
}

static void read_lines(Arena *arena, const char *path, const Journal *journal,
                       Transcript *transcript, View *notes) {
    size_t damaged = 0;
    for (size_t i = 0; i < journal->lines.count; i++) {
        const char *line = journal->lines.items[i];
        damaged +=
            !transcript_version(line, "progress") && !transcript_read_line(arena, transcript, line);
    }
    if (damaged > 0) {
        view_say(notes, TONE_HINT,
                 "%zu damaged line%s in %s could not be read. The rest of your work is here.",
                 damaged, plural(damaged), path);
    }
    if (journal->torn) {
        view_say(notes, TONE_HINT,
                 "The last line of your saved progress was cut short, perhaps by a crash. "
                 "Everything before it is here.");
    }
}

Transcript progress_peek(Arena *arena, const char *learner, const char *id, View *notes) {
    Journal journal = {0};
    Transcript transcript = {0};
    const char *path = choose_file(arena, learner, id, &journal, notes);
    read_lines(arena, path, &journal, &transcript, notes);
    transcript.lesson = id;
    transcript.saved_at = journal.stamp.seconds * 1000000000U + journal.stamp.nanoseconds;
    return transcript;
}

StringList progress_lesson_ids(Arena *arena, const char *learner) {
    StringList ids = {0};
    const char *folder = progress_folder(arena, learner);
    const StringList names = folder ? path_names_in(arena, folder) : (StringList){0};
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const char *ending = ends_with(name, SPARE_ENDING) ? SPARE_ENDING : ENDING;
        const char *id =
            ends_with(name, ending) ? arena_slice(arena, name, strlen(name) - strlen(ending)) : "";
        if (lesson_id_is_valid(id) && !strings_contain(&ids, id))
            LIST_PUSH(arena, &ids, id);
    }
    strings_sort(&ids);
    return ids;
}

// The lesson's whole path, unless its id is enough to find it.
static const char *own_file(Arena *arena, const Lesson *lesson) {
    const char *installed = lesson_installed_file(arena, lesson->id);
    if (installed && stamp_same(stamp_of(installed), stamp_of(lesson->path)))
        return NULL;
    return path_whole(arena, lesson->path);
}

Progress *progress_open(const char *learner, const Lesson *lesson, uint64_t seed) {
    Arena *arena = arena_new();
    Progress *progress = ARENA_NEW(arena, Progress);
    *progress = (Progress){
        .arena = arena,
        .learner = learner ? arena_string(arena, learner) : NULL,
        .heading = {.lesson = arena_string(arena, lesson->id),
                    .file = own_file(arena, lesson),
                    .seed = seed},
        .saved = {.arena = arena_new()},
        .unsaved = {.arena = arena_new()},
    };
    return progress;
}

static void set_text(Text *text, const char *lines) {
    Arena *old = text->arena;
    *text = (Text){.arena = arena_new()};
    text_add(text, lines);
    arena_free(old);
}

// Once a file is in use it stays in use. While it cannot be read, what it last held stands in.
static Journal read_own_file(Progress *progress, Arena *arena, View *notes) {
    Journal journal = {0};
    if (progress->saved.length == 0) {
        const char *path =
            choose_file(arena, progress->learner, progress->heading.lesson, &journal, notes);
        progress->path = path ? arena_string(progress->arena, path) : NULL;
    } else if (read_usable(arena, progress->path, &journal)) {
        return (Journal){.lines = text_lines(arena, text_string(&progress->saved)),
                         .stamp = progress->stamp};
    }
    set_text(&progress->saved, text_join(arena, &journal.lines, "\n"));
    text_add(&progress->saved, journal.lines.count > 0 ? "\n" : "");
    return journal;
}

Transcript progress_read(Progress *progress, Arena *arena, View *notes) {
    Transcript *heading = &progress->heading;
    Transcript transcript = {0};
    const Journal journal = read_own_file(progress, arena, notes);
    read_lines(arena, progress->path, &journal, &transcript, notes);
    progress->stamp = journal.stamp;
    progress->tally = transcript.tally;
    progress->heading_saved = transcript.has_seed && same_text(transcript.file, heading->file);
    heading->seed = transcript.has_seed ? transcript.seed : heading->seed;
    transcript.seed = heading->seed;
    StringList unsaved = text_lines(arena, text_string(&progress->unsaved));
    for (size_t i = 0; i < unsaved.count; i++)
        transcript_read_line(arena, &transcript, unsaved.items[i]);
    return transcript;
}

bool progress_is_stale(const Progress *progress) {
    FileStatus status;
    return progress->path && !host()->status(progress->path, &status) &&
           !stamp_same(progress->stamp, status.stamp);
}

void progress_add(Progress *progress, const TranscriptEntry *entry) {
    transcript_write_entry(&progress->unsaved, entry);
}

bool progress_is_saved(const Progress *progress) {
    return progress->unsaved.length == 0;
}

static const char *unsaved_lines(Arena *arena, const Progress *progress, const LessonTally *tally) {
    Text lines = {.arena = arena};
    if (!progress->heading_saved)
        transcript_write_heading(&lines, &progress->heading);
    text_add(&lines, text_string(&progress->unsaved));
    if (memcmp(tally, &progress->tally, sizeof *tally) != 0)
        transcript_write_tally(&lines, tally);
    return text_string(&lines);
}

void progress_save(Progress *progress, const LessonTally *tally, View *notes) {
    if (progress_is_saved(progress) && memcmp(tally, &progress->tally, sizeof *tally) == 0)
        return;
    Arena *arena = arena_new();
    Error error;
    error_set(&error, "there is no folder that I can use");
    const char *const lines = unsaved_lines(arena, progress, tally);
    const char *rest = lines;
    const bool saved = progress->path && journal_append(progress->path, heading_line(arena), &rest,
                                                        &progress->stamp, &error);
    if (rest > lines) {
        text_add(&progress->saved, progress->saved.length == 0 ? heading_line(arena) : "");
        text_add_bytes(&progress->saved, lines, (size_t)(rest - lines));
        set_text(&progress->unsaved, rest);
        progress->heading_saved = true;
        progress->tally = *tally;
    }
    if (saved && progress->failing) {
        view_say(notes, TONE_GOOD, "Saving works again, and all your work is saved.");
    } else if (!saved && !progress->failing) {
        view_say(notes, TONE_BAD, "Your progress cannot be saved%s%s: %s%s",
                 progress->path ? " in " : "", progress->path ? progress->path : "", error.cause,
                 ends_with(error.cause, ".") ? "" : ".");
        view_say(notes, TONE_BAD,
                 "You can go on, and I will keep trying. ODDLY_HOME can name another folder.");
    }
    progress->failing = !saved;
    arena_free(arena);
}

// Puts all the work on this lesson in a new folder that will do as ODDLY_HOME. NULL if it cannot.
static const char *rescue_to_folder(const Progress *progress, const char *unsaved) {
    Arena *arena = progress->arena;
    const char *home = path_new_temporary_folder(arena, "oddly-unsaved");
    if (!home)
        return NULL;
    Error ignored;
    const char *lines = arena_format(arena, "%s%s", text_string(&progress->saved), unsaved);
    const char *path =
        arena_format(arena, "%s/progress/%s%s", home, progress->heading.lesson, ENDING);
    return journal_append(path, "", &lines, &(Stamp){0}, &ignored) ? home : NULL;
}

static void rescue(Progress *progress, View *notes) {
    Arena *arena = progress->arena;
    const char *lines = unsaved_lines(arena, progress, &progress->tally);
    if (progress->saved.length == 0)
        lines = arena_format(arena, "%s%s", heading_line(arena), lines);
    const char *home = rescue_to_folder(progress, lines);
    if (home) {
        view_say(notes, TONE_BAD,
                 "Your work is kept in a temporary folder instead. To go on from it or to hand it "
                 "in, %sput this in front of the command:",
                 progress->learner ? "leave out --learner and " : "");
        view_lines(notes, TONE_PLAIN, "  ODDLY_HOME='%s'", home);
        return;
    }
    view_say(
        notes, TONE_BAD,
        "This work could not be saved anywhere. To go on from it later, add these lines to the "
        "end of %s",
        progress->path
            ? progress->path
            : arena_format(arena, "$ODDLY_HOME/progress/%s%s", progress->heading.lesson, ENDING));
    view_lines(notes, TONE_PLAIN, "%s", lines);
}

void progress_close(Progress *progress, View *notes) {
    progress_save(progress, &progress->tally, notes);
    if (strstr(text_string(&progress->unsaved), "typed "))
        rescue(progress, notes);
    arena_free(progress->saved.arena);
    arena_free(progress->unsaved.arena);
    arena_free(progress->arena);
}

static bool put_aside(Arena *arena, const char *path, View *notes, Error *error) {
    const char *kept = path;
    FileStatus status = {.kind = FILE_PLAIN};
    HostFault fault = 0;
    for (size_t number = 1; !fault && (status.kind != FILE_ABSENT || status.is_link); number++) {
        kept = arena_format(arena, "%s.%zu", path, number);
        fault = host()->status(kept, &status);
    }
    fault = fault ? fault : host()->rename(path, kept);
    if (fault) {
        return FAIL(error, "Your earlier work in %s cannot be put aside (%s), so it is left alone.",
                    path, strerror(fault));
    }
    view_say(notes, TONE_QUIET, "Starting again. Your earlier work is kept in %s", kept);
    return true;
}

// The spare file comes into use when the usual one has gone, so it is put aside too.
bool progress_restart(Progress *progress, View *notes, Error *error) {
    Arena *arena = progress->arena;
    for (int files = 0; files < 2; files++) {
        Journal journal;
        const char *path = choose_file(arena, progress->learner, progress->heading.lesson, &journal,
                                       &(View){.arena = arena});
        if (path && journal.stamp.size > 0 && !put_aside(arena, path, notes, error))
            return false;
    }
    return true;
}

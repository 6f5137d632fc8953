#include "course/lesson/progress.h"

#include <string.h>

#include "base/catalog.h"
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
    Text unsaved;      // in an arena of its own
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
    const char *folder = progress_folder(arena, learner);
    const char *const endings[] = {ENDING, SPARE_ENDING};
    for (size_t i = 0; folder && i < COUNT_OF(endings); i++) {
        const char *path = arena_format(arena, "%s/%s%s", folder, id, endings[i]);
        const char *trouble = read_usable(arena, path, journal);
        if (!trouble)
            return path;
        view_say(notes, TONE_HINT,
                 "The progress in %s %s. It is left as it is, and what you do now is kept apart.",
                 path, trouble);
    }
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
    const StringList ids = catalog_ids(arena, CATALOG_LESSON);
    const char *installed = strings_contain(&ids, lesson->id)
                                ? catalog_find(arena, CATALOG_LESSON, lesson->id, NULL, NULL)
                                : NULL;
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
        .unsaved = {.arena = arena_new()},
    };
    return progress;
}

Transcript progress_read(Progress *progress, Arena *arena, View *notes) {
    Transcript *heading = &progress->heading;
    Journal journal = {0};
    Transcript transcript = {0};
    const char *path = choose_file(arena, progress->learner, heading->lesson, &journal, notes);
    if (!same_text(path, progress->path))
        progress->path = path ? arena_string(progress->arena, path) : NULL;
    read_lines(arena, path, &journal, &transcript, notes);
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
    return progress->path && !stamp_same(progress->stamp, stamp_of(progress->path));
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
    bool saved = progress->path &&
                 journal_append(progress->path, heading_line(arena),
                                unsaved_lines(arena, progress, tally), &progress->stamp, &error);
    if (saved) {
        arena_clear(progress->unsaved.arena);
        progress->unsaved = (Text){.arena = progress->unsaved.arena};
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
    Journal saved = {0};
    if (progress->path)
        journal_read(arena, progress->path, &saved, &ignored);
    const char *lines =
        saved.lines.count > 0
            ? arena_format(arena, "%s\n%s", text_join(arena, &saved.lines, "\n"), unsaved)
            : unsaved;
    const char *path =
        arena_format(arena, "%s/progress/%s%s", home, progress->heading.lesson, ENDING);
    return journal_append(path, "", lines, &(Stamp){0}, &ignored) ? home : NULL;
}

static void rescue(Progress *progress, View *notes) {
    Arena *arena = progress->arena;
    const char *lines = unsaved_lines(arena, progress, &progress->tally);
    if (progress->stamp.size == 0)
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
    arena_free(progress->unsaved.arena);
    arena_free(progress->arena);
}

bool progress_restart(Progress *progress, View *notes, Error *error) {
    Arena *arena = progress->arena;
    Journal journal;
    const char *path = choose_file(arena, progress->learner, progress->heading.lesson, &journal,
                                   &(View){.arena = arena});
    if (!path || journal.stamp.size == 0)
        return true;
    const char *kept = path;
    for (size_t number = 1; host_status(kept).kind != FILE_ABSENT; number++)
        kept = arena_format(arena, "%s.%zu", path, number);
    const HostFault fault = host()->rename(path, kept);
    if (fault) {
        return FAIL(error, "Your earlier work in %s cannot be put aside (%s), so it is left alone.",
                    path, strerror(fault));
    }
    view_say(notes, TONE_QUIET, "Starting again. Your earlier work is kept in %s", kept);
    return true;
}

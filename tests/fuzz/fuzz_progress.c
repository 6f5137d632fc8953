#include "fuzz/fuzz.h"

#include <stdio.h>
#include <unistd.h>

#include "base/path.h"
#include "course/homework/hand_in.h"
#include "course/lesson/progress.h"

static const char *fuzz_path(void) {
    return NULL;
}

static char home[] = "/tmp/oddly-fuzz-XXXXXX";
static char folder[sizeof home + sizeof "/progress"];
static char path[sizeof folder + sizeof "/fuzz.progress"];

static void remove_home(void) {
    unlink(path);
    rmdir(folder);
    rmdir(home);
}

static void make_home(void) {
    if (!mkdtemp(home))
        abort();
    setenv("ODDLY_HOME", home, 1);
    snprintf(folder, sizeof folder, "%s/progress", home);
    snprintf(path, sizeof path, "%s/fuzz.progress", folder);
    path_make_folders(folder, NULL);
    atexit(remove_home);
}

// The same text is read both as saved progress and as a hand-in.
static void fuzz_one(const Source *source, View *view, Error *error) {
    if (!path[0])
        make_home();
    FILE *file = fopen(path, "w");
    if (!file || fputs(source->text, file) == EOF || fclose(file) != 0)
        abort();
    Text again = {.arena = view->arena};
    const Transcript transcript = progress_peek(view->arena, NULL, "fuzz", view);
    for (size_t i = 0; i < transcript.entries.count; i++)
        transcript_write_entry(&again, &transcript.entries.items[i]);
    HandIn hand_in;
    if (hand_in_read(view->arena, path, &hand_in, error))
        view_lines(view, TONE_PLAIN, "%s", hand_in_write(view->arena, &hand_in));
}

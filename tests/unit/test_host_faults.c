// Fails each call to the host in turn, as SQLite's tests do: once, and then from there on.
#include "support/test.h"

#include <errno.h>

#include "base/host.h"
#include "base/path.h"
#include "course/lesson/session.h"
#include "view/terminal.h"

typedef struct {
    size_t at;    // the call that fails, from 1; 0 for none
    bool lasting; // all that follow fail too
    HostFault fault;
} Failure;

static Failure failure;
static size_t calls;
static HostFault sync_fault;

static bool fails(void) {
    calls++;
    return failure.at && (calls == failure.at || (failure.lasting && calls > failure.at));
}

#define FAILING(name, parameters, arguments)                                                       \
    static HostFault failing_##name parameters {                                                   \
        return fails() ? failure.fault : NATIVE_HOST.name arguments;                               \
    }

// clang-format off
FAILING(status, (const char *path, FileStatus *status), (path, status))
FAILING(whole_path, (Arena *arena, const char *path, const char **whole), (arena, path, whole))
FAILING(list, (Arena *arena, const char *folder, StringList *names), (arena, folder, names))
FAILING(make_folder, (const char *path), (path))
FAILING(sync_folder, (const char *path), (path))
FAILING(rename, (const char *from, const char *to), (from, to))
FAILING(remove, (const char *path), (path))
FAILING(open, (const char *path, OpenMode mode, HostFile *file), (path, mode, file))
FAILING(file_status, (HostFile file, FileStatus *status), (file, status))
FAILING(set_permissions, (HostFile file, uint32_t permissions), (file, permissions))
FAILING(read, (HostFile file, uint64_t at, char *bytes, size_t size, size_t *done),
        (file, at, bytes, size, done))
FAILING(truncate, (HostFile file, uint64_t size), (file, size))
// clang-format on

// A little at a time, so that a fault can come in the middle of a line or between two.
static HostFault failing_write(HostFile file, const char *bytes, size_t size, size_t *done) {
    return fails() ? failure.fault : NATIVE_HOST.write(file, bytes, size_min(size, 24), done);
}

static HostFault failing_sync(HostFile file) {
    (void)file;
    return fails() ? failure.fault : sync_fault;
}

static HostFault failing_close(HostFile file) {
    NATIVE_HOST.close(file);
    return fails() ? failure.fault : 0;
}

static void start_failing(Failure chosen) {
    static Host failing;
    failing = (Host){.setting = NATIVE_HOST.setting,
                     .program_path = NATIVE_HOST.program_path,
                     .entropy = NATIVE_HOST.entropy,
                     .out_of_memory = NATIVE_HOST.out_of_memory,
                     .status = failing_status,
                     .whole_path = failing_whole_path,
                     .list = failing_list,
                     .make_folder = failing_make_folder,
                     .sync_folder = failing_sync_folder,
                     .rename = failing_rename,
                     .remove = failing_remove,
                     .open = failing_open,
                     .file_status = failing_file_status,
                     .set_permissions = failing_set_permissions,
                     .read = failing_read,
                     .write = failing_write,
                     .truncate = failing_truncate,
                     .sync = failing_sync,
                     .close = failing_close};
    failure = chosen;
    calls = 0;
    host_use(&failing);
}

static const char *lesson_file(void) {
    static const char *path;
    if (!path)
        path = scratch_file("lessons/four.yaml", "lesson: four\ntitle: Four\nsteps:\n"
                                                 "- {ask: First, of: 7001}\n"
                                                 "- {ask: Second, of: 7002}\n"
                                                 "- {ask: Third, of: 7003}\n"
                                                 "- {ask: Fourth, of: 7004}\n");
    return path;
}

static const char *new_home(void) {
    static size_t homes;
    const char *home = scratch_path(arena_format(test_arena(), "home%zu", homes++));
    setenv("ODDLY_HOME", home, 1);
    setenv("TMPDIR", home, 1);
    assert_true(path_make_folders(home, NULL));
    return home;
}

// All that was shown, or NULL if the lesson did not open.
static const char *sitting(const char *answers, SessionOptions options) {
    View view = {.arena = test_arena()};
    Error error;
    options.seed = 1;
    Session *session = session_open(lesson_file(), &options, &view, &error);
    if (!session)
        return NULL;
    const StringList words = text_words(view.arena, answers);
    for (size_t i = 0; i < words.count; i++)
        session_take(session, words.items[i], &view);
    session_close(session, &view);
    return terminal_render(view.arena, &view, &(TerminalStyle){.width = 200});
}

static size_t times_in(const char *text, const char *answer) {
    const StringList lines = text_lines(test_arena(), text);
    size_t times = 0;
    for (size_t i = 0; i < lines.count; i++)
        times += text_has(lines.items[i], "typed ") && ends_with(lines.items[i], answer);
    return times;
}

static const char *files_text(const char *home, const char *pattern) {
    const StringList files = files_matching(arena_format(test_arena(), "%s/%s", home, pattern));
    Text all = {.arena = test_arena()};
    for (size_t i = 0; i < files.count; i++) {
        const char *text = file_text(files.items[i]);
        const char *last = strrchr(text, '\n');
        text_add_bytes(&all, text, last ? (size_t)(last + 1 - text) : 0);
    }
    return text_string(&all);
}

// Each answer is on file once; or else it is in the rescue folder that was named, or was printed.
static void assert_kept(const char *home, const char *shown, const char *answer) {
    const size_t saved = times_in(files_text(home, "progress/*"), answer);
    const bool rescued = text_has(shown, "ODDLY_HOME='") &&
                         times_in(files_text(home, "oddly-unsaved-*/progress/*"), answer) == 1;
    if (saved > 1 || (!saved && !rescued && times_in(shown, answer) != 1))
        fail_msg("call %zu failed, and %s is saved %zu times:\n%s", failure.at, answer, saved,
                 shown);
}

// False once the call to fail lies past the end of the sitting.
static bool sitting_survives(Failure chosen, bool resumed, bool restart) {
    const char *home = new_home();
    start_failing((Failure){0});
    if (resumed)
        sitting("7001", (SessionOptions){0});
    start_failing(chosen);
    const char *shown = sitting("7002 7003", (SessionOptions){.restart = restart});
    const bool reached = calls >= chosen.at;
    host_use(&NATIVE_HOST);
    if (resumed)
        assert_int_equal(times_in(files_text(home, "progress/*"), "7001"), 1);
    if (!shown)
        return reached;
    assert_kept(home, shown, "7002");
    assert_kept(home, shown, "7003");
    // What went to a file of another name is not forgotten at the next sitting.
    const StringList spare = files_matching(arena_format(test_arena(), "%s/progress/*.v1.*", home));
    const StringList usual =
        files_matching(arena_format(test_arena(), "%s/progress/four.progress", home));
    if (spare.count > 0 && usual.count > 0)
        assert_has(sitting("", (SessionOptions){0}), spare.items[0]);
    return reached;
}

TEST(no_answer_is_lost_whichever_call_fails) {
    for (unsigned kind = 0; kind < 6; kind++) {
        Failure chosen = {.at = 1, .lasting = kind % 2, .fault = kind % 2 ? ENOSPC : EIO};
        while (sitting_survives(chosen, kind >= 2, kind >= 4))
            chosen.at++;
        assert_true(chosen.at > 30);
    }
}

TEST(a_passing_fault_does_not_hide_work_from_the_next_sitting) {
    for (Failure chosen = {.at = 1, .fault = EMFILE};; chosen.at++) {
        new_home();
        start_failing(chosen);
        const char *shown = sitting("7001 7002", (SessionOptions){0});
        host_use(&NATIVE_HOST);
        if (calls < chosen.at)
            break;
        if (shown)
            assert_has(sitting("", (SessionOptions){0}), "2 of 4 steps done");
    }
}

TEST(a_write_that_cannot_be_taken_back_is_not_made_twice) {
    for (size_t at = 1, reached = true; reached; at++) {
        const char *home = new_home();
        View view = {.arena = test_arena()};
        Error error;
        start_failing((Failure){0});
        Session *session = session_open(lesson_file(), &(SessionOptions){0}, &view, &error);
        start_failing((Failure){.at = at, .lasting = true, .fault = EIO});
        session_take(session, "7001", &view);
        reached = calls >= at;
        start_failing((Failure){0});
        session_take(session, "7002", &view);
        session_close(session, &view);
        assert_int_equal(times_in(files_text(home, "progress/*"), "7001"), 1);
        assert_has(sitting("", (SessionOptions){0}), "2 of 4 steps done");
    }
}

TEST(a_file_system_with_no_sync_still_saves) {
    static const HostFault NO_SYNC[] = {EINVAL, ENOTSUP, ENOSYS};
    for (size_t i = 0; i < COUNT_OF(NO_SYNC); i++) {
        const char *home = new_home();
        sync_fault = NO_SYNC[i];
        start_failing((Failure){0});
        assert_has(sitting("7001", (SessionOptions){0}), "Your place is saved");
        assert_int_equal(times_in(files_text(home, "progress/*"), "7001"), 1);
        assert_true(path_write_file(scratch_path("unsynced"), "text", NULL));
    }
    sync_fault = 0;
}

TEST(a_file_is_replaced_whole_or_not_at_all) {
    static const char NEW[] = "The new text, which is too long to be written at one go.\n";
    for (Failure chosen = {.at = 1, .fault = EIO};; chosen.at++) {
        host_use(&NATIVE_HOST);
        const char *path = scratch_file("replaced/file", "old\n");
        start_failing(chosen);
        const bool written = path_write_file(path, NEW, NULL);
        assert_string_equal(file_text(path), written ? NEW : "old\n");
        assert_int_equal(files_matching(scratch_path("replaced/.o*")).count, 0);
        if (calls < chosen.at)
            break;
    }
    host_use(&NATIVE_HOST);
}

TEST(the_state_folder_is_private_and_never_relative) {
    host_use(&NATIVE_HOST);
    unsetenv("ODDLY_HOME");
    setenv("HOME", scratch_path("me"), 1);
    setenv("XDG_STATE_HOME", "relative/state", 1);
    sitting("7001", (SessionOptions){0});
    assert_int_equal(host_status(scratch_path("me/.local/state")).permissions, 0700);
    assert_int_equal(host_status(scratch_path("me/.local/state/oddly/progress")).permissions, 0700);
    assert_false(path_is_taken("relative"));
}

TEST(a_learners_name_is_one_in_any_case) {
    static const char *const NAMES[][3] = {{"Νικος", "ΝΙΚΟΣ", "νικος"},
                                           {"STRAUSS", "Strauß", "strauss"},
                                           {"Strauß J.", "STRAUSS  j.", "strauß_j%2E"},
                                           {"Işık", "IŞIK", "işık"}};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *home = new_home();
        sitting("7001", (SessionOptions){.learner = NAMES[i][0]});
        assert_has(sitting("", (SessionOptions){.learner = NAMES[i][1]}), "1 of 4 steps done");
        assert_has(sitting("", (SessionOptions){.learner = "Ann"}), "0 of 4 steps done");
        assert_true(
            path_is_folder(arena_format(test_arena(), "%s/learners/%s", home, NAMES[i][2])));
    }
}

TEST(two_folders_made_for_one_name_both_still_open) {
    const char *learners = arena_format(test_arena(), "%s/learners", new_home());
    assert_true(path_make_folders(arena_format(test_arena(), "%s/strauss", learners), NULL));
    assert_true(path_make_folders(arena_format(test_arena(), "%s/strauß", learners), NULL));
    assert_true(ends_with(path_state_folder(test_arena(), "Strauß"), "/strauß"));
    assert_true(ends_with(path_state_folder(test_arena(), "STRAUSS"), "/strauss"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_answer_is_lost_whichever_call_fails),
        cmocka_unit_test(a_passing_fault_does_not_hide_work_from_the_next_sitting),
        cmocka_unit_test(a_write_that_cannot_be_taken_back_is_not_made_twice),
        cmocka_unit_test(a_file_system_with_no_sync_still_saves),
        cmocka_unit_test(a_file_is_replaced_whole_or_not_at_all),
        cmocka_unit_test(the_state_folder_is_private_and_never_relative),
        cmocka_unit_test(a_learners_name_is_one_in_any_case),
        cmocka_unit_test(two_folders_made_for_one_name_both_still_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

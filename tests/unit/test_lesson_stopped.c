// A line of a lesson that Ctrl-C stops leaves no trace, on disk or in the marks.
#include "support/test.h"

#include "base/pulse.h"
#include "course/lesson/session.h"

static const char RIGHT[] = "so n + n is even";
static const char SLOW[] = "(n + 1)^60 - (n - 1)^60 is even";

static bool stop(const char *things, uint64_t done) {
    (void)things;
    (void)done;
    return false;
}

static const char *lesson_file(void) {
    return scratch_file(
        "stop.yaml",
        "lesson: stop\ntitle: Stop\nsteps:\n  - prove: Show it.\n    theorem: n + n is even\n"
        "    model: |\n      n + n = 2n\n      so n + n is even\n      qed\n");
}

// Ctrl-C stays pressed until the reply has been made.
static void stop_a_right_line(Session *session) {
    View view = {.arena = test_arena()};
    session_take(session, "n + n = 2n", &view);
    view.blocks.count = 0;
    pulse_listen(stop);
    session_take(session, SLOW, &view);
    pulse_listen(NULL);
    assert_int_equal(view.blocks.count, 1);
    assert_has(view.blocks.items[0].text, "Stopped.");
    const Standing *standing =
        work_standing(session_work(session), session_lesson(session)->steps.items[0]);
    assert_int_equal(standing->attempts, 0);
    assert_int_equal(standing->typed.count, 1);
}

static void finish(Session *session) {
    View view = {.arena = test_arena()};
    session_take(session, RIGHT, &view);
    assert_true(session_is_finished(session));
    session_close(session, &view);
}

TEST(in_a_lesson) {
    View view = {.arena = test_arena()};
    setenv("ODDLY_HOME", scratch_path("home"), 1);
    Session *session = session_open(lesson_file(), &(SessionOptions){0}, &view, &(Error){0});
    assert_non_null(session);
    stop_a_right_line(session);
    const char *saved = file_text(scratch_path("home/progress/stop.progress"));
    assert_has(saved, "n + n = 2n");
    assert_lacks(saved, SLOW);
    finish(session);
}

TEST(and_where_nothing_is_saved) {
    const Lesson *lesson = lesson_open(test_arena(), lesson_file(), &(Error){0});
    assert_non_null(lesson);
    Session *session = session_unsaved(lesson, 1, &(View){.arena = test_arena()});
    stop_a_right_line(session);
    finish(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_lesson),
        cmocka_unit_test(and_where_nothing_is_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

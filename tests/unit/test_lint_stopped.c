// `lint` cut short at any moment finds no fault in a sound lesson.
#include "support/test.h"

#include "base/job.h"
#include "base/pulse.h"
#include "course/authoring/lint.h"

static const char LESSON[] = "tests/cases/lessons/every-step.yaml";
static size_t pulses_left;

static bool stop_soon(const char *things, uint64_t done) {
    (void)things;
    (void)done;
    pulses_left -= pulses_left > 0;
    return pulses_left > 0;
}

static LintEnd lint_finding_nothing(void) {
    Findings findings = {0};
    Error error;
    LintEnd end = lint_file(test_arena(), LESSON, &findings, &error);
    if (findings.count > 0)
        fail_msg("%s", error_describe(test_arena(), &findings.items[0]));
    return end;
}

TEST(ctrl_c_leaves_no_false_finding) {
    size_t stops = 0;
    pulse_listen(stop_soon);
    for (pulses_left = 1; lint_finding_nothing() == LINT_INTERRUPTED;
         pulses_left = 1 + stops * stops)
        stops++;
    pulse_listen(NULL);
    assert_true(stops > 3);
}

TEST(nor_does_running_out_of_steps) {
    size_t stops = 0;
    LintEnd end = LINT_OVER_BUDGET;
    for (uint64_t steps = 10; end == LINT_OVER_BUDGET; steps *= 3, stops++) {
        Job job;
        job_begin(&job, steps);
        end = lint_finding_nothing();
        job_end(&job, NULL);
    }
    assert_int_equal(end, LINT_DONE);
    assert_true(stops > 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ctrl_c_leaves_no_false_finding),
        cmocka_unit_test(nor_does_running_out_of_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

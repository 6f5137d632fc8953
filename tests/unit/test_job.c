#include "support/plain_search.h"

#include "base/job.h"
#include "base/pulse.h"
#include "language/parse.h"
#include "logic/prover/prover.h"

static uint64_t steps_allowed(void) {
    uint64_t steps = 0;
    while (job_spend(1))
        steps++;
    return steps;
}

TEST(a_job_gets_exactly_its_steps_whatever_came_before) {
    for (uint64_t before = 0; before < 300000; before += 77777) {
        Job job;
        Error error;
        assert_true(job_spend(before));
        job_begin(&job, 250000);
        assert_int_equal(steps_allowed(), 250000);
        assert_int_equal(job_end(&job, &error), JOB_OUT_OF_STEPS);
        assert_has(error.cause, "250000 steps");
    }
}

TEST(a_job_draws_on_those_around_it_and_does_not_stop_them) {
    Job outer, inner;
    job_begin(&outer, 150);
    job_begin(&inner, 100);
    assert_int_equal(steps_allowed(), 100);
    assert_int_equal(job_end(&inner, NULL), JOB_OUT_OF_STEPS);
    job_begin(&inner, 100);
    assert_int_equal(steps_allowed(), 49);
    assert_int_equal(job_end(&inner, NULL), JOB_OUT_OF_STEPS);
    assert_int_equal(job_end(&outer, NULL), JOB_OUT_OF_STEPS);
    assert_true(job_spend(1));
}

static const Expr *claim_of(const char *text) {
    Reading reading;
    assert_true(parse_expr(test_arena(), text, &(Scope){0}, WANT_CLAIM, &reading, NULL));
    return reading.expr;
}

TEST(the_evaluator_the_prover_and_the_search_all_draw_on_the_job) {
    const Sequent sequent = {.goal = claim_of("2 + 2 = 4")};
    const Setup *setup = case_setup("difference", "N=8");
    Solution solution;
    Job job;
    job_begin(&job, 0);
    assert_false(eval_holds(sequent.goal, NULL));
    assert_int_equal(prover_judge(test_arena(), &sequent, EFFORT_FULL).verdict, VERDICT_UNKNOWN);
    assert_int_equal(search_solve(test_arena(), setup, budget_full(), &solution, NULL),
                     SEARCH_OVER_BUDGET);
    assert_int_equal(job_end(&job, NULL), JOB_OUT_OF_STEPS);
    assert_int_equal(prover_judge(test_arena(), &sequent, EFFORT_FULL).verdict, VERDICT_PROVED);
}

static bool refuse(const char *things, uint64_t done) {
    return !things && done == 0;
}

TEST(a_job_remembers_that_it_was_interrupted) {
    Job job;
    job_begin(&job, JOB_ANY_STEPS);
    pulse_listen(refuse);
    assert_true(steps_allowed() <= 100000);
    pulse_listen(NULL);
    assert_false(job_spend(1));
    assert_int_equal(job_end(&job, NULL), JOB_INTERRUPTED);
    assert_true(job_spend(1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_job_gets_exactly_its_steps_whatever_came_before),
        cmocka_unit_test(a_job_draws_on_those_around_it_and_does_not_stop_them),
        cmocka_unit_test(the_evaluator_the_prover_and_the_search_all_draw_on_the_job),
        cmocka_unit_test(a_job_remembers_that_it_was_interrupted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

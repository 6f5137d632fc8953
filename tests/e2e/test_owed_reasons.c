// A part's goal needs a reason now, but work that was saved without one keeps its mark.
#include "support/run.h"

#include "base/text.h"

static const char UNREASONED[] = "5 divides n\nn = 0\nso 5 divides n\nn' is not a multiple of 5\n"
                                 "reply with k = n mod 5\nso n' is a multiple of 5\n";

static const char *graded_through(const char *lesson, const char *filter) {
    return run_shell(arena_format(test_arena(),
                                  "cd \"$ODDLY_HOME\" && oddly hand-in %s --name Ada | %s > "
                                  "ada.txt && oddly grade ada.txt",
                                  lesson, filter))
        .out;
}

TEST(a_bare_goal_is_refused_again_in_a_replay_unless_release_1_saved_it) {
    fresh_home();
    const Run run = ODDLY_TYPED(arena_format(test_arena(), "goto works-again\n%s", UNREASONED),
                                "lesson", "backwards");
    assert_has(run.out, "that is the whole point");
    assert_lacks(run.out, "Proved");
    assert_lacks(graded_through("backwards", "cat"), ",prove,right,");
    assert_has(graded_through("backwards", "grep -v '(for)'"), ",prove,right,");
}

TEST(so_is_a_reply_that_never_says_what_it_leaves) {
    fresh_home();
    const Run run =
        ODDLY_TYPED("goto even-wins\nn\n1\nodd\nn' is even\n1\nn is even\n", "lesson", "aliquot");
    assert_has(run.out, "Still to show: `n' is odd`");
    assert_lacks(graded_through("aliquot", "cat"), ",prove,right,");
    assert_has(graded_through("aliquot", "grep -v '(for)'"), ",prove,right,");
}

TEST(so_is_a_base_that_says_nothing_of_its_goal) {
    static const char STEP[] = "4^(n+1) - 1 = 4(4^n - 1) + 3\n3 divides 4^(n+1) - 1\n";
    static const char *const BASES[] = {"n = 1", "3 = 3*1"};
    for (size_t i = 0; i < COUNT_OF(BASES); i++) {
        fresh_home();
        ODDLY_TYPED(arena_format(test_arena(), "goto powers\ninduction on n from 1\n%s\ndone\n%s",
                                 BASES[i], STEP),
                    "lesson", "induction");
        assert_int_equal(text_has(graded_through("induction", "cat"), ",prove,right,"), i);
        assert_has(graded_through("induction", "grep -v '(for)'"), ",prove,right,");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_goal_is_refused_again_in_a_replay_unless_release_1_saved_it),
        cmocka_unit_test(so_is_a_reply_that_never_says_what_it_leaves),
        cmocka_unit_test(so_is_a_base_that_says_nothing_of_its_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

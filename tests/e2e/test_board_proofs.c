// Proofs about rows, rings and grids, and of the well-known problems, as a user checks them.
#include "support/run.h"

#include "base/text.h"

#define BOARDS "tests/cases/boards/"

static void check_each(const char *pattern, int code) {
    const StringList paths = files_matching(pattern);
    assert_true(paths.count > 0);
    for (size_t i = 0; i < paths.count; i++)
        assert_exit(ODDLY("check", paths.items[i]), code);
}

TEST(each_proof_about_a_board_gets_its_verdict) {
    check_each(BOARDS "valid/*.proof", 0);
    check_each(BOARDS "invalid/*.proof", 1);
    assert_has(ODDLY("check", BOARDS "valid/flu.proof").out, "given K < N: never goal");
}

TEST(the_well_known_problems_are_proved) {
    check_each("tests/cases/problems/*.proof", 0);
}

TEST(a_wrong_argument_is_told_what_is_wrong) {
    static const char *const WRONG[][2] = {
        {"game kayles\ngiven N is odd\ntheorem: Second wins\nstrategy: all(v: v = cell(N + 1 - "
         "i))\n"
         "reply one with place = N + 1 - place\nreply two with place = N - place\nqed\n",
         "not always a legal move"},
        {"game bishops\ngiven N is even\ntheorem: Second wins\nstrategy: all(v: v = cell(r, N + 1 "
         "- c))\nqed\n",
         "No `reply` answers"},
        {"game bishops\ngiven N is even\ntheorem: First wins\nstrategy: sum >= 0\nqed\n",
         "No `opening:`"},
        {"game towers\ngiven N = 2\ntheorem: can reach goal\nreplay: 1 2; 1 2\nqed\n", "Move 2"},
        {"game towers\ngiven N = 2\ntheorem: can reach goal\nreplay: 1 2; 1 3\nqed\n",
         "The replay ends at"},
        {"game towers\ntheorem: can reach goal\nreplay: 1 3\nqed\n", "needs just one start"},
    };
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        const Run run = ODDLY("check", "--json", scratch_file("wrong.proof", WRONG[i][0]));
        assert_exit(run, 1);
        assert_has(run.out, WRONG[i][1]);
    }
}

TEST(each_argument_can_be_typed_at_the_prompt) {
    static const char *const TYPED[][3] = {
        {"cut-corners", "given N = 8: never goal",
         "let dark = count(v: v = 0 and r + c is odd)\nlet light = count(v: v = 0 and r + c is "
         "even)\n"
         "light - dark\na domino covers one dark square and one light one\nso it stays the same\n"},
        {"bishops", "given N is even: Second wins",
         "invariant: all(v: v = 0 or v = 1)\ndone\nstrategy: all(v: v = cell(r, N + 1 - c))\na = "
         "a, b = N + 1 - b\ndone\nqed\n"},
        {"towers", "given N = 2: can reach goal", "replay: 1 2; 1 3; 2 3\nqed\n"},
    };
    for (size_t i = 0; i < COUNT_OF(TYPED); i++)
        assert_has(ODDLY_TYPED(TYPED[i][2], "prove", TYPED[i][0], TYPED[i][1]).out,
                   "Proved: given");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_proof_about_a_board_gets_its_verdict),
        cmocka_unit_test(the_well_known_problems_are_proved),
        cmocka_unit_test(a_wrong_argument_is_told_what_is_wrong),
        cmocka_unit_test(each_argument_can_be_typed_at_the_prompt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

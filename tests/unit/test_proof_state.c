// A proof a line at a time, and a checked proof as an oracle.
#include "support/proofs.h"

#include "base/text.h"
#include "game/rules/change.h"
#include "proof/proven.h"
#include "support/games.h"
#include "tutor/size/step_size.h"

static const Proof *after(const Proof *proof, const char *text) {
    const StringList lines = text_lines(test_arena(), text);
    for (size_t i = 0; i < lines.count; i++) {
        LineReport report;
        proof = proof_step(test_arena(), proof, lines.items[i], &report);
        if (report.result != LINE_FOLLOWS)
            fail_msg("%s: %s", lines.items[i], report.message);
    }
    return proof;
}

static const Proof *opened(const char *game, bool small_steps, const char *text) {
    const ProofOptions options = {.game = game ? game_in_cases(game) : NULL,
                                  .step_size = small_steps ? step_missing : NULL};
    return after(proof_open(test_arena(), &options), text);
}

static LineReport report_of(const Proof *proof, const char *line) {
    LineReport report;
    proof_step(test_arena(), proof, line, &report);
    return report;
}

static bool has_said_goal(const Proof *proof) {
    ProofPart part;
    assert_true(proof_part(test_arena(), proof, &part));
    return part.goal_was_said;
}

TEST(each_way_that_a_line_can_fail_has_its_own_result) {
    const Proof *proof = opened("difference", true,
                                "theorem: always sum == initial(sum) (mod 2)\n"
                                "invariant: sum mod 2\nmove:");
    assert_int_equal(report_of(proof, "sum - = 2").result, LINE_UNREADABLE);
    assert_int_equal(report_of(proof, "the sum drops by 2y").result, LINE_DOES_NOT_FOLLOW);
    assert_int_equal(report_of(proof, "xor(x, y) <= x + y").result, LINE_UNDECIDED);
    assert_int_equal(report_of(proof, "the sum keeps its parity").result, LINE_TOO_BIG);
    assert_int_equal(report_of(proof, "qed").result, LINE_TOO_BIG);
    assert_true(report_of(proof, "15 - 4 = 11").one_board);
    assert_string_equal(report_of(proof, "let x be the bigger one").reading, "x >= y");

    proof = after(proof, "let x be the bigger one\nthe sum drops by 2y");
    assert_false(has_said_goal(proof));
    assert_true(proof_part_would_close(proof));
    proof = after(proof, "2y is even, so the sum keeps its parity");
    assert_true(has_said_goal(proof));
    assert_int_equal(proof_outcome(test_arena(), after(proof, "qed")).verdict, PROOF_PROVED);
}

TEST(one_case_is_no_way_round_small_steps) {
    const Proof *proof =
        opened(NULL, true, "theorem: n^2 is even implies n is even\ncase n is even");
    assert_int_equal(report_of(proof, "qed").result, LINE_TOO_BIG);
    proof = opened("difference", true, "theorem: always sum >= 0\ninvariant: sum mod 2\nmove:");
    assert_int_equal(report_of(proof, "wlog sum' == sum (mod 2)").result, LINE_DOES_NOT_FOLLOW);
    proof = after(proof, "case sum' == sum (mod 2)\nsum' == sum (mod 2)");
    assert_false(has_said_goal(proof));
    assert_false(proof_part_would_close(proof));
}

TEST(a_goal_is_said_by_an_equivalent_line_or_a_chain_in_every_case) {
    const Proof *proof = opened(NULL, false,
                                "theorem: n is odd implies n^2 is odd\n"
                                "obtain k such that n = 2k + 1\nn^2 = 2(2k^2 + 2k) + 1");
    assert_false(has_said_goal(proof));
    assert_true(has_said_goal(after(proof, "n^2 mod 2 = 1")));
    proof = opened(NULL, false, "theorem: |x| + |-x| = 2|x|\ncase x >= 0\n|x| + |-x| = 2x\n= 2|x|");
    assert_false(has_said_goal(proof));
    ProofPart part;
    assert_true(proof_part(test_arena(), proof, &part) && part.block_said_goal);
    assert_true(has_said_goal(after(proof, "case x < 0\n2|x| = |-x| + |x|")));
}

TEST(what_is_owed_shrinks_as_it_is_written) {
    Arena *arena = test_arena();
    const Proof *proof = opened("nim-2", false, "theorem: First wins iff A != B");
    assert_int_equal(proof_owed_heading(arena, proof), HEADING_LOSING);
    proof = after(proof, "losing: a = b");
    assert_int_equal(proof_owed_parts(arena, proof).count, 4);
    proof = after(proof, "stuck:\nmove left:\nreply left with k = a - b when a > b");
    const ProofParts owed = proof_owed_parts(arena, proof);
    assert_int_equal(owed.count, 2);
    assert_string_equal(statement_text(arena, &owed.items[0].opening), "move right:");
    assert_false(proof_would_finish(proof));
    assert_true(proof_would_finish(after(proof, "reply right with k = b - a when b > a")));
    proof = opened("chocolate", false, "theorem: finally count = N");
    assert_int_equal(proof_owed_heading(arena, proof), HEADING_DECREASING);
}

static int oracle_winner(const Oracle *oracle, const Setup *setup) {
    int winner;
    return oracle->winner(oracle->state, setup, &setup->start, &winner) ? winner : NOBODY;
}

TEST(a_games_own_proof_answers_for_its_own_rules_and_starts) {
    Arena *arena = test_arena();
    const Game *game = game_open(arena, "lessons/games/aliquot.yaml", NULL, NULL);
    const Oracle *oracle = proof_oracle_for_game(arena, game, NULL);
    assert_non_null(oracle);
    const Setup *setup = game_started(game, "N=1000000000000000000000000", NULL);
    Move move;
    assert_int_equal(oracle_winner(oracle, setup), 0);
    assert_true(oracle->reply(oracle->state, arena, setup, &setup->start, &move));
    assert_string_equal(move_text(arena, &move), "1");
    assert_int_equal(oracle_winner(oracle, game_started(game, "N=7", NULL)), 1);
    assert_int_equal(oracle_winner(oracle, game_started(game, "", "0")), NOBODY);
    assert_null(
        proof_oracle_for_game(arena, game_change(arena, game, "winner stuck player", NULL), NULL));
}

TEST(an_oracle_says_no_more_than_its_theorem) {
    Arena *arena = test_arena();
    const Game *game = game_in_cases("difference");
    const char *half = "theorem: Alice wins if N mod 4 = 1\ninvariant: sum mod 2\nqed";
    const Oracle *oracle = proof_oracle(arena, proof_in_text(game, half).proof);
    assert_int_equal(oracle_winner(oracle, game_started(game, "N=5", NULL)), 1);
    assert_int_equal(oracle_winner(oracle, game_started(game, "N=6", NULL)), NOBODY);

    const Game *drawn =
        game_change(arena, game, "winner {Alice: last is odd, Bob: last = 0}", NULL);
    assert_non_null(drawn);
    const char *whole = "theorem: Alice wins iff N(N+1)/2 is odd\ninvariant: sum mod 2\nqed";
    oracle = proof_oracle(arena, proof_in_text(drawn, whole).proof);
    assert_int_equal(oracle_winner(oracle, game_started(drawn, "N=4", NULL)), NOBODY);
    oracle = proof_oracle(arena, proof_in_text(game, whole).proof);
    assert_int_equal(oracle_winner(oracle, game_started(game, "N=4", NULL)), 0);
    assert_null(proof_oracle(arena, proof_in_text(game, "theorem: Alice wins\ntodo\nqed").proof));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_that_a_line_can_fail_has_its_own_result),
        cmocka_unit_test(one_case_is_no_way_round_small_steps),
        cmocka_unit_test(a_goal_is_said_by_an_equivalent_line_or_a_chain_in_every_case),
        cmocka_unit_test(what_is_owed_shrinks_as_it_is_written),
        cmocka_unit_test(a_games_own_proof_answers_for_its_own_rules_and_starts),
        cmocka_unit_test(an_oracle_says_no_more_than_its_theorem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

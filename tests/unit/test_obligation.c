// The trusted code keeps its word whatever its caller does, and derives what the rules say.
#include "support/proofs.h"

#include "game/rules/change.h"
#include "proof/tactic.h"
#include "support/games.h"
#include "support/plain_search.h"
#include "trusted/obligation/ledger.h"

static const Expr *claim(const char *text) {
    Reading reading;
    assert_true(parse_expr(test_arena(), text, &(Scope){0}, WANT_EITHER, &reading, NULL));
    return reading.expr;
}

static void attempt_honestly(void *context, Obligation *obligation) {
    (void)context;
    tactic_begin(obligation, NULL, false);
}

static void attempt_with_a_made_up_fact(void *context, Obligation *obligation) {
    (void)context;
    const Expr *goal = obligation_goal(obligation);
    const Sequent sequent = {{&goal, 1, 1}, goal};
    const Theorem *theorem = prover_prove(test_arena(), &sequent, METHOD_ALL, EFFORT_LINE);
    assert_non_null(theorem);
    assert_false(obligation_learn(obligation, &sequent, theorem));
    assert_false(obligation_learn(obligation, &(Sequent){.goal = goal}, theorem));
}

static const ObligationSolver HONEST = {attempt_honestly, NULL};

static const Heading *theorem_heading(const char *text) {
    Heading *heading = ARENA_NEW(test_arena(), Heading);
    *heading = (Heading){
        .ledger = ledger_open(test_arena()), .kind = HEADING_THEOREM, .subject = claim(text)};
    return heading;
}

static const Argument *begun(const Heading *heading) {
    return heading_begin(test_arena(), heading, &(Part){.kind = PART_CLAIM});
}

static bool proves(const Heading *heading, const Argument *argument) {
    argument = argument_reach(test_arena(), argument, &HONEST);
    const Ledger *ledger =
        heading_close(test_arena(), heading, &(Arguments){&argument, 1, 1}, &HONEST);
    assert_false(
        ledger_proves(ledger, &(Proposition){.form = FORM_PLAIN, .claim = claim("1 = 2")}));
    return ledger_proves(ledger, &(Proposition){.form = FORM_PLAIN, .claim = heading->subject});
}

TEST(only_a_theorem_of_the_obligations_own_facts_meets_it) {
    const Enquiry question = {.goal = claim("n > 0")};
    assert_false(
        question_is_shown(&question, &(ObligationSolver){attempt_with_a_made_up_fact, NULL}));
}

TEST(a_heading_takes_only_its_own_whole_arguments) {
    Arena *arena = test_arena();
    const Heading *truth = theorem_heading("n + 1 > n");
    const Heading *falsehood = theorem_heading("n > 0");
    assert_true(proves(truth, begun(truth)));
    assert_false(proves(falsehood, begun(truth)));
    assert_false(ledger_proves(heading_close(arena, truth, &(Arguments){0}, &HONEST),
                               &(Proposition){.form = FORM_PLAIN, .claim = truth->subject}));
    assert_false(proves(falsehood, argument_suppose(arena, begun(falsehood), claim("n > 0"))));
    assert_false(proves(
        falsehood, argument_claim(arena, begun(falsehood), DUTY_LINE, claim("n > 5"), &HONEST)));
}

TEST(a_name_must_be_new_and_stays_in_its_case) {
    Arena *arena = test_arena();
    const Heading *heading = theorem_heading("n > 0");
    const Argument *outer = begun(heading);
    const char *names[] = {"n", "k"};
    assert_false(proves(heading, argument_obtain(arena, outer, &(StringList){names, 1, 1},
                                                 claim("n = 1"), &HONEST)));
    const Heading *truth = theorem_heading("n + 1 > n");
    outer = begun(truth);
    const Argument *inner =
        argument_obtain(arena, argument_suppose(arena, outer, claim("0 = 0")),
                        &(StringList){names + 1, 1, 1}, claim("k = 1"), &HONEST);
    const Arguments cases = {&inner, 1, 1};
    assert_true(proves(truth, argument_join(arena, outer, &cases, claim("1 = 1"), &HONEST)));
    assert_false(proves(truth, argument_join(arena, outer, &cases, claim("k = 1"), &HONEST)));
    assert_false(
        proves(truth, argument_join(arena, begun(truth), &cases, claim("1 = 1"), &HONEST)));
}

static const Game *game_with(const char *keys) {
    return game_from_keys(test_arena(), keys);
}

TEST(the_first_claim_that_holds_wins_and_none_is_a_draw) {
    const Game *game = game_with("params: {N: {default: 1, min: 0}}\ncounters: {n: N}\n"
                                 "players: [Ann, Ben]\nmoves: [{when: n < 0, set: {n: n + 1}}]\n"
                                 "winner:\n  Ben: n >= 5\n  Ann: n >= 2\n");
    assert_proved(game, "theorem: Ann wins iff 2 <= N < 5\ninvariant: n\nqed");
    assert_wrong(game, "theorem: Ann wins if N >= 2\ninvariant: n\nqed", 3, "won by Ben");
    assert_wrong(game, "theorem: Ann wins if N < 5\ninvariant: n\nqed", 3, "a draw");
    assert_wrong(game, "theorem: Ben wins iff N >= 6\ninvariant: n\nqed", 3, "N = 5");
}

TEST(a_rule_must_have_a_meaning) {
    const Game *safe = game_with("params: {N: {default: 4, min: 1}}\ncounters: {n: N}\n"
                                 "moves: [{when: n is even, set: {n: n/2}}]\n");
    const Game *unsafe = game_change(test_arena(), safe, "when n >= 2", NULL);
    assert_proved(safe, "theorem: finally n is odd\nqed");
    assert_wrong(unsafe, "theorem: always n >= 1\nqed", 2, "rules do not always have a meaning");
    const Game *copies = game_with("params: {K: {default: 1}}\nbag: K copies of 1\n"
                                   "moves: [{take: 'x, y', put: x + y}]\n");
    assert_wrong(copies, "theorem: always sum = K\ninvariant: sum = K\nqed", 1, "K = -1");
}

TEST(a_reply_is_not_made_legal_by_its_result_being_whole) {
    const Game *game = game_with("params: {N: {default: 4, min: 1}}\ncounters: {n: N}\n"
                                 "players: [A, B]\nwinner: last mover\nmoves:\n"
                                 "- {name: half, when: n is even, set: {n: n/2}}\n"
                                 "- {name: less, when: n > 1, set: {n: n - 1}}\n");
    assert_wrong(game, "theorem: A wins if N > 1\nlosing: n = 1\nreply half\nqed", 3,
                 "not always a legal move");
}

// Play stops at n = 777777, which is too far for a search to find.
TEST(a_reply_is_not_made_legal_by_a_total_being_whole) {
    static const char *const CASES[][3] = {
        {"row: 0", "set: {n: if n = 777777 then 1/2 else n + 1}", "sum(v: n)' = n'"},
        {"row: 0", "set: {n: if n = 777777 then 1/2 else n + 1}", "sum(v: n') = n'"},
        {"bag: 0", "set: {n: if n = 777777 then 1/2 else n + 1}", "sum(v: max(n, v))' = n'"},
        {"bag: 0, 0", "take: x, put: if n = 777777 then 1/2 else 0, set: {n: n + 1}",
         "sum(v: max(v, sum))' = 2sum'"},
    };
    Arena *arena = test_arena();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Game *game = game_with(
            arena_format(arena, "%s\ncounters: {n: 0}\nmoves: [{when: n != 777777, %s}]\n",
                         CASES[i][0], CASES[i][1]));
        const ProofOutcome outcome =
            proof_in_text(game, arena_format(arena,
                                             "theorem: can reach n >= 1000000\n"
                                             "invariant: count = initial(count) and all(v: v = 0)\n"
                                             "lowering: 1000000 - n\nplay:\n%s\nn != 777777\nqed",
                                             CASES[i][2]));
        assert_int_not_equal(outcome.verdict, PROOF_PROVED);
        assert_int_equal(outcome.problems.count, 1);
        assert_int_equal(outcome.problems.items[0].line, 6);
    }
}

TEST(each_part_of_a_strategy_is_needed) {
    const Game *game = game_in_cases("take-123");
    assert_wrong(game,
                 "theorem: First wins iff N mod 3 != 0\nlosing: n mod 3 = 0\n"
                 "reply with k = n mod 3\nqed",
                 2, "one losing board to another");
    assert_wrong(game_change(test_arena(), game, "when 0 <= k <= n and n > 0", NULL),
                 "theorem: finally n = 0\ndecreasing: n\nqed", 2, "does not always lower");
    const Game *misere =
        game_change(test_arena(), game_in_cases("misere-21"), "when k = 1 and n > 0", NULL);
    assert_proved(misere, "theorem: First always wins iff N is even\ninvariant: n + moves\nqed");
}

TEST(a_reply_that_is_not_legal_is_never_whole) {
    Arena *arena = test_arena();
    const Proposition theorem = {
        .game = game_in_cases("take-123"), .form = FORM_WINS, .claim = expr_leaf(arena, EXPR_TRUE)};
    const Heading losing = {.ledger = ledger_state(arena, ledger_open(arena), &theorem, &HONEST),
                            .kind = HEADING_LOSING,
                            .subject = claim("n = 0")};
    const Expr *everything = claim("n");
    Part reply = {.kind = PART_REPLY,
                  .rule = &theorem.game->moves.items[0],
                  .values = {&everything, 1, 1},
                  .when = claim("n <= 3")};
    assert_true(
        argument_is_whole(argument_reach(arena, heading_begin(arena, &losing, &reply), &HONEST)));
    reply.when = claim("n <= 4");
    assert_false(
        argument_is_whole(argument_reach(arena, heading_begin(arena, &losing, &reply), &HONEST)));
}

TEST(a_race_needs_no_bound_and_no_decreasing_written) {
    const Game *game =
        game_with("params: {T: {default: 9, min: 0}}\ncounters: {total: 0}\n"
                  "players: [A, B]\nwinner: last mover\nmoves:\n- choose: k\n"
                  "  when: 1 <= k <= 4 and total + k <= T\n  set: {total: total + k}\n");
    assert_proved(game, "theorem: B wins iff 5 divides T\nlosing: 5 divides T - total\n"
                        "reply with k = (T - total) mod 5\nqed");
}

TEST(an_empty_range_has_no_entries) {
    const Game *game = game_with("params: {N: {default: 3}}\nbag: 1..N\n"
                                 "moves: [{take: 'x, y', put: x + y}]\n");
    assert_proved(game, "theorem: always count + moves = max(N, 0)\ninvariant: count + moves\nqed");
    assert_wrong(game, "theorem: always count + moves = N\ninvariant: count + moves = N\nqed", 2,
                 "N = -1");
}

TEST(a_bound_name_neither_hides_nor_captures_a_counter) {
    const Game *game = game_in_cases("aliquot");
    assert_wrong(game, "theorem: always n = N\ninvariant: exists d: n = N and d = 0\nqed", 2,
                 "can break");
    assert_proved(game, "theorem: always exists n: n > N\ninvariant: exists n: n > N\nqed");
    assert_wrong(game,
                 "theorem: First wins\ninvariant: n >= 1\nmove:\nobtain N such that N = 1\ntodo\n"
                 "invariant: 0 = 0\nend:\ntodo\nqed",
                 4, "already stands for");
}

TEST(a_condition_on_the_winner_speaks_only_of_the_start) {
    check_proof(game_in_cases("aliquot"), "theorem: First wins if n = 0\nqed", PROOF_UNREADABLE, 1,
                "settled by the start");
    assert_true(
        proof_in_text(game_in_cases("aliquot"), "theorem: First wins if N < 0\nqed").vacuous);
}

TEST(facts_carry_over_from_entries_to_totals) {
    assert_proved(game_in_cases("chocolate"),
                  "theorem: always all(v: v <= N) and product >= 1 and count <= N\n"
                  "invariant: sum\nqed");
    assert_proved(game_in_cases("difference"),
                  "from any board where count(v: v is odd) is odd\ntheorem: Alice wins\n"
                  "invariant: sum is odd\ninvariant: count >= 1\nqed");
    assert_proved(game_in_cases("levelling"),
                  "theorem: finally all(u: all(v: u - v <= 1))\ndecreasing: sum(v: v^2)\nqed");
    assert_wrong(game_in_cases("difference"), "theorem: always sum(v: v/2) >= count div 2\nqed", 2,
                 "0");
}

TEST(no_move_is_legal_only_of_different_entries) {
    const Game *game = game_with("params: {N: {default: 3, min: 1}}\nbag: N copies of 1\n"
                                 "moves: [{take: 'x, y', when: x = y, put: x + y}]\n");
    assert_proved(game, "theorem: finally count(v: v = 1) <= 1\nqed");
    assert_wrong(game, "theorem: finally count(v: v = 1) = 0\nqed", 2, "N = 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_theorem_of_the_obligations_own_facts_meets_it),
        cmocka_unit_test(a_heading_takes_only_its_own_whole_arguments),
        cmocka_unit_test(a_name_must_be_new_and_stays_in_its_case),
        cmocka_unit_test(the_first_claim_that_holds_wins_and_none_is_a_draw),
        cmocka_unit_test(a_rule_must_have_a_meaning),
        cmocka_unit_test(a_reply_is_not_made_legal_by_its_result_being_whole),
        cmocka_unit_test(a_reply_is_not_made_legal_by_a_total_being_whole),
        cmocka_unit_test(each_part_of_a_strategy_is_needed),
        cmocka_unit_test(a_reply_that_is_not_legal_is_never_whole),
        cmocka_unit_test(a_race_needs_no_bound_and_no_decreasing_written),
        cmocka_unit_test(an_empty_range_has_no_entries),
        cmocka_unit_test(a_bound_name_neither_hides_nor_captures_a_counter),
        cmocka_unit_test(a_condition_on_the_winner_speaks_only_of_the_start),
        cmocka_unit_test(facts_carry_over_from_entries_to_totals),
        cmocka_unit_test(no_move_is_legal_only_of_different_entries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

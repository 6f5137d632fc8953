#include "support/plain_search.h"

#include "base/pulse.h"
#include "base/text.h"
#include "game/rules/legal.h"
#include "game/search/factors.h"
#include "game/search/reach.h"
#include "game/search/simulate.h"
#include "game/search/solver.h"
#include "game/search/table.h"
#include "game/search/tree.h"

static Budget small_budget(void) {
    return (Budget){.boards = 5000, .steps = 200000, .bytes = 4000000};
}

static const Setup *setup_of(const char *keys) {
    return game_setup(test_arena(), game_from_keys(test_arena(), keys), "");
}

TEST(each_budget_stops_a_search_and_is_named) {
    const Setup *setup = case_setup("mu", "");
    const struct {
        Budget budget;
        const char *words;
    } cases[] = {{{1000, 1000000, 9000000}, "budget of 1000 boards"},
                 {{1000000, 5000, 9000000}, "budget of 5000 steps"},
                 {{1000000, 9000000, 1000000}, "budget of 1 MB"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Solution solution;
        Error error;
        assert_int_equal(search_solve(test_arena(), setup, cases[i].budget, &solution, &error),
                         SEARCH_OVER_BUDGET);
        assert_has(error.cause, cases[i].words);
        assert_int_equal(solution.goal_reachable, ANSWER_UNKNOWN);
        assert_true(solution.positions > 100);
    }
}

TEST(a_stopped_search_claims_nothing_about_the_winner) {
    static const char *const STARTS[][2] = {{"difference", "N=14"},
                                            {"difference", "N=200"},
                                            {"take-123", "N=10^12"},
                                            {"nim-2", "A=10^30"}};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        Solution solution;
        assert_int_equal(search_solve(test_arena(), case_setup(STARTS[i][0], STARTS[i][1]),
                                      small_budget(), &solution, NULL),
                         SEARCH_OVER_BUDGET);
        assert_false(solution.winner_known);
        assert_int_equal(solution.choices_matter, ANSWER_UNKNOWN);
        assert_int_equal(solution.finals.count, 0);
    }
}

TEST(an_infinite_game_gives_what_is_near) {
    Solution solution;
    search_solve(test_arena(), case_setup("mu", "I=9"), small_budget(), &solution, NULL);
    assert_int_equal(solution.status, SEARCH_OVER_BUDGET);
    assert_int_equal(solution.goal_reachable, ANSWER_YES);
    assert_int_equal(solution.way.count, 3);

    const Setup *setup = setup_of("counters: {n: 2}\nplayers: [Ann, Ben]\nwinner: last mover\n"
                                  "moves:\n- {name: end, when: n = 2, set: {n: 0}}\n"
                                  "- {name: up, when: n > 0, set: {n: n + 1}}\n");
    search_solve(test_arena(), setup, small_budget(), &solution, NULL);
    assert_int_equal(solution.status, SEARCH_OVER_BUDGET);
    assert_true(solution.winner_known);
    assert_int_equal(solution.winner, 0);
}

// The budgets are too small for any but the quickest way to search each game.
TEST(a_rule_or_goal_about_the_whole_bag_stays_cheap) {
    static const char *const KEYS[] = {"when: count >= 2\n", "when: x + y <= sum\n",
                                       "when: 'all(v: v >= 0)'\n",
                                       "goal: count = 1 and last = 9\n"};
    Budget budget = budget_quick();
    budget.steps = 2000000;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const Setup *setup = setup_of(
            arena_format(test_arena(), "bag: 1..12\nmoves:\n- take: x, y\n  put: abs(x - y)\n%s%s",
                         *KEYS[i] == 'w' ? "  " : "", KEYS[i]));
        Solution solution;
        assert_int_equal(search_solve(test_arena(), setup, budget, &solution, NULL), SEARCH_DONE);
        assert_int_equal(solution.finals.count, 7);
        assert_int_equal(solution.goal_reachable, setup->game->goal ? ANSWER_NO : ANSWER_UNKNOWN);
    }
}

TEST(counters_that_only_go_down_cost_under_a_step_a_move) {
    Budget budget = budget_quick();
    budget.steps = 4135260; // the moves: 60 on average from each of 41^3 boards
    Solution solution;
    assert_int_equal(
        search_solve(test_arena(), case_setup("nim-3", "A=40 B=40 C=40"), budget, &solution, NULL),
        SEARCH_DONE);
    assert_int_equal(solution.positions, 68921);
    assert_int_equal(solution.grundy, 40);
}

TEST(a_power_in_a_guard_limits_the_choices_tried) {
    // Multiples of 3 lose the first game, and even numbers the second.
    for (int base = 2; base <= 3; base++) {
        const Setup *setup = setup_of(arena_format(
            test_arena(),
            "counters: {n: 30000}\nplayers: [Ann, Ben]\nwinner: last mover\n"
            "moves: [{choose: k, when: 0 <= k <= n and %d^k <= n, set: {n: n - %d^k}}]",
            base, base));
        Solution solution;
        assert_int_equal(search_solve(test_arena(), setup, budget_quick(), &solution, NULL),
                         SEARCH_DONE);
        assert_int_equal(solution.positions, 30001);
        assert_int_equal(solution.winner, 1);
    }
}

TEST(a_long_game_needs_no_stack) {
    Solution solution;
    search_solve(test_arena(), case_setup("take-134", "N=280002"), budget_full(), &solution, NULL);
    assert_int_equal(solution.positions, 280003);
    assert_int_equal(solution.winner, 1);
}

TEST(a_rule_with_no_meaning_names_its_board_and_move) {
    const Setup *setup =
        setup_of("bag: 6 copies of 2, 5\nmoves:\n- {take: 'x, y', put: (x + y)/2}");
    Solution solution;
    Error error;
    assert_int_equal(search_solve(test_arena(), setup, small_budget(), &solution, &error),
                     SEARCH_FAULT);
    const char *message = error_describe(test_arena(), &error);
    assert_has(message, "2 2 2 2 2 2 5");
    assert_has(message, "(x + y)/2");
}

static bool refuse_to_go_on(const char *things, uint64_t done) {
    return !same_text(things, "boards") || done == 0;
}

TEST(the_user_can_stop_a_search) {
    static const char *const STARTS[][2] = {
        {"difference", "N=16"}, {"mu", ""}, {"nim-2", "A=9999"}};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        Solution solution;
        const Setup *setup = case_setup(STARTS[i][0], STARTS[i][1]);
        pulse_listen(refuse_to_go_on);
        search_solve(test_arena(), setup, budget_full(), &solution, NULL);
        pulse_listen(NULL);
        assert_int_equal(solution.status, SEARCH_INTERRUPTED);
    }
}

static SearchStatus reach_claim(const Setup *setup, const char *text, Reach *reach) {
    Scope scope = game_board_scope(test_arena(), setup->game);
    Reading reading;
    assert_true(parse_expr(test_arena(), text, &scope, WANT_CLAIM, &reading, NULL));
    return search_reach(test_arena(), setup, reading.expr, small_budget(), reach, NULL);
}

TEST(reach_finds_a_shortest_play) {
    enum { NONE = -1 };
    static const struct {
        const char *game;
        const char *settings;
        const char *claim;
        int64_t moves;
    } CASES[] = {
        {"mu", "", "i = 1", 0},
        {"mu", "", "i = 5", 4},
        {"mu", "", "i = 1 and moves > 0", 3},
        {"mu", "I=2^70", "i = 2 initial(i) - 3", 2},
        {"mu", "", "i = 5 and moves <= 3", NONE},
        {"difference", "N=4", "last = 4", 3},
        {"difference", "N=4", "sum is odd", NONE},
        {"difference", "N=40", "sum = initial(sum) - 78", 1},
        {"take-123", "N=9", "n = 0 and moves = 7", 7},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Reach reach;
        const Setup *setup = case_setup(CASES[i].game, CASES[i].settings);
        assert_int_equal(reach_claim(setup, CASES[i].claim, &reach), SEARCH_DONE);
        assert_int_equal(reach.found ? (int64_t)reach.way.count : NONE, CASES[i].moves);
    }
}

static bool count_finals(void *finals, const Board *board, bool final) {
    assert_int_equal(board->count + board->moves, 5);
    *(size_t *)finals += final;
    return true;
}

TEST(a_visit_meets_each_board_once) {
    size_t finals = 0;
    Reach reach;
    assert_int_equal(search_visit(test_arena(), case_setup("difference", "N=5"), small_budget(),
                                  count_finals, &finals, &reach, NULL),
                     SEARCH_DONE);
    assert_int_equal(reach.positions, 42);
    assert_int_equal(finals, 3);
    assert_false(reach.found);
}

// The move of lowest rank that keeps the win, or for the loser, of highest.
static bool best_move(WinnerSolver *solver, const Setup *setup, Board *board) {
    MoveList moves;
    Outcome now, next;
    assert_int_equal(legal_list(test_arena(), setup, board, 10, &moves, NULL), LEGAL_DONE);
    assert_int_equal(solver_outcome(solver, board, &now, NULL), SEARCH_DONE);
    bool winning = now.winner == board_turn(board);
    Board from = *board, after;
    int64_t best = -1;
    for (size_t i = 0; i < moves.count; i++) {
        assert_true(move_apply(test_arena(), setup, &from, &moves.items[i], &after, NULL));
        assert_int_equal(solver_outcome(solver, &after, &next, NULL), SEARCH_DONE);
        if (next.winner == now.winner && (best < 0 || (next.rank < best) == winning)) {
            best = next.rank;
            *board = after;
        }
    }
    return best >= 0;
}

TEST(ranks_lead_a_winner_out_of_circles) {
    // Going up, when the other player must come down, keeps the win and gets nowhere.
    const Setup *setup =
        setup_of("counters: {n: 9}\nplayers: [Ann, Ben]\nwinner: last mover\nmoves:\n"
                 "- {name: up, when: n is odd and n < 20, set: {n: n + 1}}\n"
                 "- {name: down, when: n > 0, set: {n: n - 1}}\n");
    WinnerSolver *solver = solver_new(setup, small_budget());
    Board board = setup->start;
    while (board.moves < 50 && best_move(solver, setup, &board))
        continue;
    assert_int_equal(board.moves, 9);
    solver_free(solver);
}

TEST(a_solver_recovers_from_a_question_that_was_too_large) {
    const Setup *large = case_setup("take-123", "N=10^9");
    WinnerSolver *solver = solver_new(large, small_budget());
    Outcome outcome;
    assert_int_equal(solver_outcome(solver, &large->start, &outcome, NULL), SEARCH_OVER_BUDGET);
    assert_int_equal(solver_outcome(solver, &case_setup("take-123", "N=7")->start, &outcome, NULL),
                     SEARCH_DONE);
    assert_int_equal(outcome.grundy, 3);
    solver_free(solver);
}

TEST(divisors_are_the_same_with_a_sieve_and_without) {
    static Divisors divisors;
    Sieve sieve = {0};
    uint64_t work = 0;
    for (int64_t number = 3000; number > 0; number--) { // the sieve comes into use on the way
        int64_t wanted = 0, found = 0, count = 0;
        for (int64_t divisor = 1; divisor <= number; divisor++) {
            wanted += number % divisor == 0 ? divisor : 0;
            count += number % divisor == 0;
        }
        for (divisors_start(&divisors, number); divisors_grow(&divisors, &sieve, &work);)
            continue;
        for (size_t i = 0; i < divisors.count; i++)
            found += divisors.found[i];
        assert_int_equal(found, wanted);
        assert_int_equal(sieve_is_prime(&sieve, number, &work), count == 2);
    }
    assert_true(sieve.end > 0);
    for (divisors_start(&divisors, 9316358251200); divisors_grow(&divisors, &sieve, &work);)
        continue;
    assert_int_equal(divisors.count, DIVISORS_MOST);
    sieve_free(&sieve);
}

static bool second_wins_below_30(const void *state, const Binding *params, int *winner) {
    (void)state;
    *winner = 1;
    return mpz_cmp_ui(binding_find(params, "N"), 30) < 0;
}

static bool second_wins_on_board(const void *state, const Setup *setup, const Board *board,
                                 int *winner) {
    (void)state;
    (void)setup;
    *winner = 1;
    return board->count == 31;
}

static bool note_row(void *text, const SolvedRow *row) {
    text_add(text, row->by_theorem ? "t" : row->result == RESULT_UNKNOWN ? "?" : "s");
    return true;
}

TEST(a_table_asks_the_theorem_only_when_search_gives_way) {
    SolvedTable table;
    Text sources = {.arena = test_arena()};
    StringList range = text_words(test_arena(), "N = 5 .. 31");
    assert_true(table_read(test_arena(), case_setup("difference", "")->game, NULL, &range, NULL,
                           &table, NULL));
    table.budget = small_budget();
    table.budget.steps *= 10;
    table.oracle = &(Oracle){
        .theorem = "", .winner = second_wins_on_board, .start_winner = second_wins_below_30};
    assert_int_equal(table_run(&table, note_row, &sources, NULL), SEARCH_OVER_BUDGET);
    assert_string_equal(text_string(&sources), "ssssstttttttttttttttttttt?t");
}

TEST(a_tree_merges_equal_boards_and_marks_winners) {
    TreeView tree;
    TreeOptions options = {.mark_winners = true};
    assert_int_equal(
        search_tree(test_arena(), case_setup("take-123", "N=4"), &options, &tree, NULL),
        SEARCH_DONE);
    assert_int_equal(tree.nodes.count, 5);
    assert_string_equal(tree.nodes.items[0].outcome, "Second wins");
    assert_string_equal(tree.nodes.items[2].outcome, "the player to move wins");

    options = (TreeOptions){.most_boards = 7};
    assert_int_equal(
        search_tree(test_arena(), case_setup("aliquot", "N=60"), &options, &tree, NULL),
        SEARCH_OVER_BUDGET);
    assert_int_equal(tree.nodes.count, 7);
    for (size_t i = 0; i < tree.nodes.count; i++)
        assert_null(tree.nodes.items[i].outcome);
}

TEST(random_games_pay_for_the_moves_that_they_try) {
    Simulation few;
    const Setup *setup = case_setup("aliquot", "N=10^12");
    assert_int_equal(search_simulate(test_arena(), setup, 1000, 1, &few, NULL), SEARCH_OVER_BUDGET);
    assert_true(few.games > 10 && few.games < 200);
}

TEST(random_games_repeat_by_seed) {
    const Setup *setup = case_setup("difference", "N=5");
    Simulation first, again, other;
    search_simulate(test_arena(), setup, 200, 7, &first, NULL);
    search_simulate(test_arena(), setup, 200, 7, &again, NULL);
    search_simulate(test_arena(), setup, 200, 8, &other, NULL);
    assert_int_equal(first.wins[1], 200);
    assert_int_equal(first.endings.bars.count, 3);
    assert_string_equal(first.endings.bars.items[2].label, "5");
    assert_int_equal(first.endings.bars.items[0].count, again.endings.bars.items[0].count);
    assert_int_not_equal(first.endings.bars.items[0].count, other.endings.bars.items[0].count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_budget_stops_a_search_and_is_named),
        cmocka_unit_test(a_stopped_search_claims_nothing_about_the_winner),
        cmocka_unit_test(an_infinite_game_gives_what_is_near),
        cmocka_unit_test(a_rule_or_goal_about_the_whole_bag_stays_cheap),
        cmocka_unit_test(counters_that_only_go_down_cost_under_a_step_a_move),
        cmocka_unit_test(a_power_in_a_guard_limits_the_choices_tried),
        cmocka_unit_test(a_long_game_needs_no_stack),
        cmocka_unit_test(a_rule_with_no_meaning_names_its_board_and_move),
        cmocka_unit_test(the_user_can_stop_a_search),
        cmocka_unit_test(reach_finds_a_shortest_play),
        cmocka_unit_test(a_visit_meets_each_board_once),
        cmocka_unit_test(ranks_lead_a_winner_out_of_circles),
        cmocka_unit_test(a_solver_recovers_from_a_question_that_was_too_large),
        cmocka_unit_test(divisors_are_the_same_with_a_sieve_and_without),
        cmocka_unit_test(a_table_asks_the_theorem_only_when_search_gives_way),
        cmocka_unit_test(a_tree_merges_equal_boards_and_marks_winners),
        cmocka_unit_test(random_games_pay_for_the_moves_that_they_try),
        cmocka_unit_test(random_games_repeat_by_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

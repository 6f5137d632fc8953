// Rows, rings and grids: their files, their terms, their moves and their search.
#include "support/test.h"

#include "base/memo.h"
#include "base/text.h"
#include "game/rules/legal.h"
#include "game/rules/trail.h"
#include "game/search/solve.h"
#include "logic/values/print.h"
#include "support/games.h"

static const Game *game_with(const char *yaml) {
    return game_in_text(arena_format(test_arena(), "game: g\n%s\n", yaml));
}

static const Setup *start_of(const char *yaml) {
    return game_started(game_with(yaml), "", NULL);
}

static const Setup *classic(const char *id, const char *settings) {
    Error error;
    const Game *game = game_open(
        test_arena(), arena_format(test_arena(), "tests/cases/boards/%s.yaml", id), NULL, &error);
    assert_non_null(game);
    return game_started(game, settings, NULL);
}

static MoveList moves_on(const Setup *setup, const Board *board) {
    MoveList moves;
    assert_int_equal(legal_list(test_arena(), setup, board, 10000, &moves, NULL), LEGAL_DONE);
    return moves;
}

static Board after(const Setup *setup, const Board *board, const Move *move) {
    Board next;
    assert_true(move_apply(test_arena(), setup, board, move, &next, NULL));
    return next;
}

static const char *text_of(const Setup *setup, const Board *board) {
    return board_text(test_arena(), setup->game, board);
}

static const char *outcomes(const char *yaml) {
    const Setup *setup = start_of(yaml);
    MoveList moves = moves_on(setup, &setup->start);
    StringList texts = {0};
    for (size_t i = 0; i < moves.count; i++) {
        Board next = after(setup, &setup->start, &moves.items[i]);
        LIST_PUSH(test_arena(), &texts,
                  arena_format(test_arena(), "%s: %s", move_text(test_arena(), &moves.items[i]),
                               text_of(setup, &next)));
    }
    return text_join(test_arena(), &texts, "; ");
}

static const char *const AWKWARD[][2] = {
    {"ring: 1, 2, 3\nmoves: [{take: x y, put: x + y}]", "1 2: 3 3; 2 3: 1 5; 3 1: 2 4"},
    {"ring: 5\nmoves: [{take: x y, put: y x}]", ""},
    {"ring: 1, 2\nmoves: [{take: x y, put: y y, turns: all}]", "1 2: 2 2; 2 1: 1 1"},
    {"ring: 1, 2, 3\nmoves: [{take: 3 1, put: 7 8 9}]", "3 1: 8 9 2 7"},
    {"row: 1, 0, 1\nmoves: [{take: 1 0, put: 0 2, turns: all}]", "1 2: 0 2 1; 3 2: 1 2 0"},
    {"row: 1, 2\nmoves: [{put: 9}]", "1: 9 1 2; 2: 1 9 2; 3: 1 2 9"},
    {"row: 1, 2\nmoves: [{take: x, put: x 0, turns: all, at: start}]",
     "move: 1 0 2; backwards: 0 1 2"},
    {"row: 1, 2\nmoves: [{take: u... w..., put: w... 0 u..., at: whole}]",
     "1..0 1..2: 1 2 0; 1..1 2..2: 2 0 1; 1..2 3..2: 0 1 2"},
    {"row: 1, 2, 1\nmoves: [{take: 1 w..., put: w..., at: end}]", "1 2..3: 2 1; 3 4..3: 1 2"},
    {"row: 3, 1\ncounters: {n: 0}\nmoves: [{take: x, choose: k, when: 1 <= k < x, put: x - k, set: "
     "{n: n + k}}]",
     "1 1: 2 1, n = 1; 1 2: 1 1, n = 2"},
    {"grid: 0 0; 0 _\nmoves: [{take: 0 0, put: 1, turns: all}]",
     "a1 b1: 1 1 / 0 _; a1 a2: 1 0 / 1 _"},
    {"grid: 1 0; 0 0\nmoves: [{take: 1 0; _ 0, put: 0 2; _ 3, turns: rotate}]",
     "a1 b1 b2: 0 2 / 0 3"},
    {"grid: 1 0; 0 0\nmoves: [{take: 1 0; _ 0, put: 0 2; _ 3, turns: all}]",
     "a1 b1 b2: 0 2 / 0 3; a1 a2 b2: 0 0 / 2 3"},
    {"grid: 1 by 2\nstart: c\nmoves: [{choose: 'x, y', when: 1 <= x <= 2 and y = 1, change: {c = x "
     "and r = y: -v, otherwise: 0}}]",
     "a1: -1 0; b1: 0 -2"},
    {"row: 1, 2\nmoves: [{choose: 'i, v', when: i = 1 and v = 7, change: {i = 1: v}}]", "1 7: 7 7"},
    {"row: 0\nplayers: [A, B]\nwinner: last mover\nmoves: [{name: a, by: A, take: 0, put: 1}, "
     "{name: b, by: B, take: 0, put: 2}]",
     "a 1: 1"},
    {"bag: 3\ncounters: {s: 9}\nmoves: [{take: n, put: 'n - 1, 1', set: {s: s + n}}]",
     "3: 1 2, s = 12"},
};

TEST(shapes_and_regions_do_what_they_say) {
    for (size_t i = 0; i < COUNT_OF(AWKWARD); i++)
        assert_string_equal(outcomes(AWKWARD[i][0]), AWKWARD[i][1]);
}

static const char *const CLASSICS[][2] = {
    {"bishops", "N=3"},
    {"bubble", "N=4"},
    {"chomp", ""},
    {"cut-corners", "N=4"},
    {"domineering", "R=3 C=3"},
    {"flip-lines", "N=3"},
    {"flu", "N=4 K=4"},
    {"hanoi", ""},
    {"kayles", "N=6"},
    {"knights-tour", "N=4"},
    {"lights", "N=3"},
    {"pegs", "R=3"},
    {"pentagon", ""},
    {"sliding", "R=2 C=3"},
    {"t-shapes", "N=4"},
    {"unstack", ""},
};

static void play_at_random(const Setup *setup, Random *random) {
    Trail trail = trail_start(setup);
    StringList seen = {0};
    for (MoveList moves; seen.count < 5 && (moves = moves_on(setup, &trail.board)).count > 0;) {
        const char *here = text_of(setup, &trail.board);
        const Setup *again =
            setup_from_words(test_arena(), setup->game, &(StringList){0}, here, NULL);
        if (!setup->params)
            assert_string_equal(text_of(again, &again->start), here);
        for (size_t i = 0; i < moves.count; i++) {
            Move read;
            Error error = {0};
            const char *text = move_text(test_arena(), &moves.items[i]);
            if (!move_read(test_arena(), setup, &trail.board, text, &read, &error) ||
                !move_same(setup, &trail.board, &read, &moves.items[i]))
                fail_msg("`%s` does not read back on %s. %s", text, here, error.cause);
        }
        LIST_PUSH(test_arena(), &seen, here);
        assert_true(trail_follow(&trail, &moves.items[random_below(random, moves.count)], NULL));
    }
    for (size_t i = seen.count; i-- > 0;) {
        trail_go_to(&trail, i);
        assert_string_equal(text_of(setup, &trail.board), seen.items[i]);
    }
    trail_end(&trail);
}

TEST(every_move_reads_back_and_can_be_undone) {
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(AWKWARD); i++)
        play_at_random(start_of(AWKWARD[i][0]), &random);
    for (size_t i = 0; i < COUNT_OF(CLASSICS); i++)
        play_at_random(classic(CLASSICS[i][0], CLASSICS[i][1]), &random);
    play_at_random(classic("mu-word", ""), &random);
}

static size_t count_boards(const Setup *setup, const Board *board, Memo *seen) {
    int turn = game_is_partisan(setup->game) ? board_turn(board) : 0;
    void **place =
        memo_place(seen, arena_format(test_arena(), "%d %s", turn, text_of(setup, board)));
    if (*place)
        return 0;
    *place = seen;
    size_t count = 1;
    MoveList moves = moves_on(setup, board);
    for (size_t i = 0; i < moves.count; i++) {
        Board next = after(setup, board, &moves.items[i]);
        count += count_boards(setup, &next, seen);
    }
    return count;
}

TEST(search_meets_the_boards_that_the_rules_do) {
    for (size_t i = 0; i < COUNT_OF(CLASSICS); i++) {
        const Setup *setup = classic(CLASSICS[i][0], CLASSICS[i][1]);
        Solution solution;
        Error error;
        assert_int_equal(search_solve(test_arena(), setup, budget_full(), &solution, &error),
                         SEARCH_DONE);
        assert_int_equal(solution.positions,
                         count_boards(setup, &setup->start, &(Memo){.arena = test_arena()}));
        Board board = setup->start;
        for (size_t j = 0; j < solution.way.count; j++) {
            assert_true(move_is_legal(setup, &board, &solution.way.items[j], NULL));
            board = after(setup, &board, &solution.way.items[j]);
        }
        bool reached = false;
        assert_true(board_at_goal(setup, &board, &reached, NULL));
        assert_int_equal(reached, solution.goal_reachable == ANSWER_YES);
    }
}

TEST(terms_speak_of_places) {
    static const char *const CASES[][3] = {
        {"row: 3, 1, 2", "count(x before y: x > y)", "2"},
        {"row: 3, 1, 2", "sum(x beside y: x*y)", "5"},
        {"ring: 3, 1, 2", "sum(x beside y: x*y)", "11"},
        {"ring: 3, 1", "count(x beside y: true)", "1"},
        {"ring: 3", "count(x beside y: true)", "0"},
        {"ring: 3, 1, 2", "cell(0) + cell(4) + cell(-3)", "7"},
        {"row: 3, 1, 2", "cell(4)", NULL},
        {"row: 3, 1, 2", "sum(v: v*i)", "11"},
        {"row: 3, 1, 2", "sum(i, 1, 2, sum(v: i))", "9"},
        {"grid: 1 2; _ 4", "count(x beside y: true)", "2"},
        {"grid: 1 2; _ 4", "sum(v: 10r + c)", "45"},
        {"grid: 1 2; _ 4", "cell(2, 1)", NULL},
        {"params: {c: 7}\ngrid: 1 2; _ 4", "sum(v: c + r)", "25"},
        {"params: {cell: 7}\nsymbols: {peg: 4}\ngrid: 1 2; _ peg", "cell + count(v: v = peg)", "8"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Setup *setup =
            start_of(arena_format(test_arena(), "%s\nmoves: [{when: false}]", CASES[i][0]));
        Scope scope = game_board_scope(test_arena(), setup->game);
        Reading first, second;
        assert_true(parse_expr(test_arena(), CASES[i][1], &scope, WANT_TERM, &first, NULL));
        assert_true(
            same_text(print_term_value(test_arena(), first.expr, setup->scene, NULL), CASES[i][2]));
        assert_true(parse_expr(test_arena(), print_expr(test_arena(), first.expr), &scope,
                               WANT_TERM, &second, NULL));
        assert_true(expr_same(first.expr, second.expr));
    }
}

TEST(a_target_is_one_board) {
    static const char *const CASES[][3] = {
        {"row: 1\ntarget: 7, 2..4, 2 copies of 0", "7 2 3 4 0 0", "7 2 3 4 0 0 0"},
        {"row: 3 places\nstart: 0\ntarget: 2i", "2 4 6", "2 4 5"},
        {"ring: 3 places\nstart: 0\ntarget: {i = 1: 5, otherwise: 0}", "5 0 0", "0 5 0"},
        {"grid: 0 0; 0 _\ntarget: 1 2; 3 _", "1 2 3", "1 3 2"},
        {"bag: 1\ntarget: 3, 1..3", "3 3 2 1", "3 2 2 1"},
        {"counters: {a: 0, b: 0}\ntarget: {a: 2}", "2 5", "5 2"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(CASES); i++) {
        const Game *game =
            game_with(arena_format(test_arena(), "%s\nmoves: [{when: false}]", CASES[i / 2][0]));
        const Setup *setup = game_started(game, "", CASES[i / 2][1 + i % 2]);
        bool reached = false;
        assert_true(board_at_goal(setup, &setup->start, &reached, NULL));
        assert_int_equal(reached, i % 2 == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_and_regions_do_what_they_say),
        cmocka_unit_test(every_move_reads_back_and_can_be_undone),
        cmocka_unit_test(search_meets_the_boards_that_the_rules_do),
        cmocka_unit_test(terms_speak_of_places),
        cmocka_unit_test(a_target_is_one_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/test.h"

#include "base/path.h"
#include "base/text.h"
#include "game/rules/change.h"
#include "game/rules/record.h"
#include "game/rules/trail.h"
#include "support/games.h"

static const char *start_of(const Setup *setup) {
    return board_text(test_arena(), setup->game, &setup->start);
}

static const char *described(const Game *game) {
    return game_describe(test_arena(), game);
}

TEST(installed_games_have_the_rules_of_the_cases) {
    const StringList paths = files_matching("tests/cases/games/[a-w]*.yaml");
    size_t compared = 0;
    for (size_t i = 0; i < paths.count; i++) {
        const char *id = path_stem(test_arena(), paths.items[i]);
        if (starts_with(id, "more-"))
            continue;
        compared++;
        const Game *installed = game_open(test_arena(), id, NULL, NULL);
        assert_non_null(installed);
        assert_string_equal(installed->id, id);
        assert_string_equal(described(installed), described(game_in_cases(id)));
        assert_string_equal(start_of(game_started(installed, "", NULL)),
                            start_of(game_started(game_in_cases(id), "", NULL)));
    }
    assert_int_equal(compared, 30);
}

TEST(a_game_that_makes_no_sense_is_refused) {
    static const char *const CASES[][3] = {
        {"moves: [{}]", "1:1", "no board"},
        {"bag: 1\nrow: 1", "3:1", "one board"},
        {"bag: 3 5 8", "2:8", "commas"},
        {"bag: 1, 2 copies of M", "2:21", "`M`"},
        {"bag: 1..", "2:9", "missing"},
        {"bag: 1", "1:1", "`moves` is missing"},
        {"bag: 1\nmoves: []", "3:1", "at least one"},
        {"params: {N: {default: 0, min: 1}}", "2:14", "outside"},
        {"params: {sum: 1}", "2:10", "cannot be a name"},
        {"params: {n: 1}\ncounters: {n: 1}", "3:12", "already in use"},
        {"bag: 1\nmoves: [{take: \"x, x\"}]", "3:20", "already in use"},
        {"bag: 1\nmoves: [{put: 1}, {put: 2}]", "3:9", "needs a name"},
        {"bag: 1\nmoves: [{name: a}, {name: A}]", "3:21", "this name already"},
        {"bag: 1\nmoves: [{set: {n: 1}}]", "3:10", "for counters"},
        {"counters: {n: 1}\nmoves: [{put: 1}]", "3:10", "for a bag"},
        {"counters: {n: 1}\nmoves: [{set: {m: 1}}]", "3:16", "`m`"},
        {"bag: 1\nmoves: [{choose: k, when: k > 0}]", "3:27", "how large k"},
        {"bag: 1\nmoves: [{choose: k}]", "3:18", "how small k"},
        {"bag: 1\nmoves: [{put: moves}]", "3:15", "`moves`"},
        {"bag: 1\nmoves: [{}]\nwinner: last mover", "4:1", "two `players`"},
        {"bag: 1\nmoves: [{}]\nplayers: [A, B]", "4:1", "who wins"},
        {"bag: 1\nmoves: [{}]\nplayers: [A]", "4:1", "two different"},
        {"bag: 1\nmoves: [{}]\nplayers: [A, B]\nwinner: last move", "5:9", "`last mover`"},
        {"bag: 1\nmoves: [{}]\nplayers: [A, B]\nwinner: {C: sum = 1}", "5:10", "no player"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        const char *path =
            scratch_file("g.yaml", arena_format(test_arena(), "game: g\n%s\n", CASES[i][0]));
        assert_null(game_open(test_arena(), path, NULL, &error));
        const char *message = error_describe(test_arena(), &error);
        assert_has(message, arena_format(test_arena(), "g.yaml:%s:", CASES[i][1]));
        assert_has(message, CASES[i][2]);
    }
}

TEST(a_start_is_read_as_people_give_it) {
    const Game *levelling = game_in_cases("levelling");
    assert_string_equal(start_of(game_started(levelling, "Z=2 N = 3, e=10^2", NULL)),
                        "0 0 1 2 3 100");
    assert_string_equal(start_of(game_started(levelling, "N=0", NULL)), "10");
    assert_string_equal(start_of(game_started(levelling, "", "8, 3 −5")), "-5 3 8");
    assert_string_equal(start_of(game_started(levelling, "", "[1..3, 2 copies of 7]")),
                        "1 2 3 7 7");
    assert_string_equal(start_of(game_started(levelling, "", "")), "(empty)");
    assert_string_equal(start_of(game_started(game_in_cases("aliquot"), "30", NULL)), "n = 30");
    assert_string_equal(start_of(game_started(game_in_cases("nim-2"), "", "5 3")), "a = 5, b = 3");
    assert_string_equal(start_of(game_started(game_in_cases("nim-2"), "", "b=5, a = 3")),
                        "a = 3, b = 5");
}

TEST(a_bad_start_is_explained) {
    static const char *const CASES[][4] = {
        {"difference", "N=0", NULL, "at least 1"},
        {"difference", "M=3", NULL, "`N=3`"},
        {"difference", "N=x", NULL, "whole number"},
        {"difference", "N=", NULL, "whole number"},
        {"difference", "N=1..4", NULL, "table"},
        {"difference", "3 5", NULL, "--board"},
        {"difference", "N=1000000000000", NULL, "too large"},
        {"difference", "N=9^9^9", NULL, "too large"},
        {"difference", "", "1 x", "\"x\""},
        {"difference", "", "10^9999..10^9999+900000", "too large"},
        {"nim-2", "", "1 2 3", "2 numbers (a and b)"},
        {"nim-2", "", "a=1", "b too"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        StringList words = text_words(test_arena(), CASES[i][1]);
        assert_null(setup_from_words(test_arena(), game_in_cases(CASES[i][0]), &words, CASES[i][2],
                                     &error));
        assert_has(error_describe(test_arena(), &error), CASES[i][3]);
    }
}

TEST(a_lessons_with_gives_a_start) {
    const Game *game = game_in_cases("difference");
    Error error;
    const YamlNode *with = yaml_read_text(test_arena(), "l.yaml", "{N: 2, board: [8, 3]}", NULL);
    assert_string_equal(start_of(setup_from_yaml(test_arena(), game, with, NULL)), "3 8");
    with = yaml_read_text(test_arena(), "l.yaml", "{N: 0}", NULL);
    assert_null(setup_from_yaml(test_arena(), game, with, &error));
    assert_has(error_describe(test_arena(), &error),
               "l.yaml:1:5: In this game N must be at least 1");
}

TEST(a_move_is_read_or_explained) {
    static const char *const CASES[][4] = {
        {"difference", "1 2 3", "1 3", "1 3"},
        {"difference", "1 2 3", "Cross out 3 and 1.", "3 1"},
        {"difference", "1 2 3", "(1,3)", "1 3"},
        {"difference", "1 2 3", "y=1 x = 3", "3 1"},
        {"difference", "-2 2 2", "−2 ２", "-2 2"},
        {"difference", "1 2 3", "2 4", "There is no 4 on the board. Pick two of 1 2 3."},
        {"difference", "1 2 3", "2 2", "There is only one 2 on the board. Pick two of 1 2 3."},
        {"difference", "1 2 3", "1", "That move needs two numbers, and you gave one."},
        {"difference", "1 2 3", "1.5 2", "I cannot read \"1.5\""},
        {"difference", "1 2 3", "3-1", "3 1"},
        {"difference", "1 2 3", "3 - 1", "3 1"},
        {"difference", "1 2 3", "3 -1", "There is no -1 on the board."},
        {"difference", "-1 1 3", "3-1", "I cannot read \"3-1\""},
        {"difference", "1 2 3", "odd", "Type two whole numbers."},
        {"chameleons", "1 2 3", "blue and crimson", "That names two kinds of move"},
        {"gcd-bag", "4 6", "4 6", "6 4"},
        {"aliquot", "12", "subtract 4", "4"},
        {"aliquot", "12", "take two", "2"},
        {"aliquot", "12", "5", "That move needs `d divides n`."},
        {"aliquot", "12", "12", "That move needs `0 < d < n`."},
        {"nim-2", "3 1", "LEFT 2", "left 2"},
        {"nim-2", "3 1", "r1", "right 1"},
        {"nim-2", "3 1", "2", "left 2"},
        {"nim-2", "3 1", "1", "Say which kind of move: `left 1` or `right 1`."},
        {"nim-2", "3 1", "lfet 1",
         "I cannot read \"lfet\" as part of a move. Did you mean `left`?"},
        {"mu", "6", "use the drop, please", "drop"},
        {"dragon", "8", "finish", "Here h is 8, not 15, 17, 20 or 5."},
        {"mu", "2", "drop", "That move needs `i >= 3`."},
        {"mutilated-board", "1 1", "move", "move"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Setup *setup = game_started(game_in_cases(CASES[i][0]), "", CASES[i][1]);
        Move move;
        Error error;
        if (move_read(test_arena(), setup, &setup->start, CASES[i][2], &move, &error))
            assert_string_equal(move_text(test_arena(), &move), CASES[i][3]);
        else if (strlen(CASES[i][3]) < 10)
            fail_msg("%s: %s", CASES[i][2], error.cause);
        else
            assert_has(error_describe(test_arena(), &error), CASES[i][3]);
    }
}

static MoveList moves_of(const Setup *setup, const char *with_commas, Board *end) {
    char *lines = arena_string(test_arena(), with_commas);
    for (char *comma = strchr(lines, ','); comma; comma = strchr(comma, ','))
        *comma = '\n';
    StringList typed = text_lines(test_arena(), lines);
    MoveList moves = {0};
    assert_true(record_read(test_arena(), setup, &typed, &moves, end, NULL));
    return moves;
}

TEST(a_record_shows_parity_and_change) {
    const Setup *setup = game_started(game_in_cases("difference"), "N=5", NULL);
    Board end;
    MoveList moves = moves_of(setup, "2 5, 3 3, 1 4, 0 3", &end);
    int winner = NOBODY;
    assert_true(board_winner(setup, &end, &winner, NULL));
    assert_string_equal(setup->game->players[winner], "Alice");
    PlayView view = record_view(test_arena(), setup, &setup->game->watch, &moves, 1);
    assert_int_equal(view.rows.count, 4);
    const PlayRow *row = &view.rows.items[0];
    assert_string_equal(row->mover, "Bob");
    assert_string_equal(row->watched.items[0].value, "11");
    assert_string_equal(row->watched.items[0].change, "down 4");
    assert_int_equal(row->watched.items[0].parity, PARITY_ODD);
    Text cells = {.arena = test_arena()};
    for (size_t i = 0; i < row->cells.count; i++)
        text_format(&cells, "%c%s", " -+"[row->cells.items[i].mark], row -> cells.items[i].value);
    assert_string_equal(text_string(&cells), " 1-2+3 3 4-5");
}

TEST(a_remainder_by_an_odd_number_shows_no_parity) {
    const Setup *setup = game_started(game_in_cases("mu"), "", "2");
    ExprList watch = {0};
    const Expr *counter = expr_name(test_arena(), "i");
    for (int64_t modulus = 3; modulus <= 4; modulus++)
        LIST_PUSH(test_arena(), &watch,
                  expr_binary(test_arena(), EXPR_MOD, counter, expr_int(test_arena(), modulus)));
    const PlayRow row = record_row(test_arena(), setup, &watch, NULL, NULL, &setup->start);
    assert_int_equal(row.watched.items[0].parity, PARITY_NONE);
    assert_int_equal(row.watched.items[1].parity, PARITY_EVEN);
}

TEST(a_trail_goes_back_and_forth) {
    static const char *const BOARDS[] = {"1 2 3 4 5", "1 3 3 4", "0 1 4", "0 3"};
    const Setup *setup = game_started(game_in_cases("difference"), "N=5", NULL);
    Board end;
    MoveList moves = moves_of(setup, "2 5, 3 3, 1 4", &end);
    Trail trail = trail_start(setup);
    for (size_t i = 0; i < moves.count; i++)
        assert_true(trail_follow(&trail, &moves.items[i], NULL));
    for (const char *stop = "2130312"; *stop; stop++) {
        trail_go_to(&trail, (size_t)(*stop - '0'));
        assert_string_equal(board_text(test_arena(), setup->game, &trail.board),
                            BOARDS[*stop - '0']);
    }
    trail_end(&trail);
}

TEST(a_rule_with_no_meaning_fails_when_play_meets_it) {
    const Setup *setup = game_started(
        game_in_text("game: g\nbag: 1..3\nmoves:\n  - take: x, y\n    put: (x + y) / 2\n"), "",
        NULL);
    Board board;
    moves_of(setup, "1 3", &board);
    Move move;
    Error error;
    assert_true(move_read(test_arena(), setup, &setup->start, "1 2", &move, NULL));
    assert_false(move_apply(test_arena(), setup, &setup->start, &move, &board, &error));
    assert_has(error_describe(test_arena(), &error), "game.yaml:4:5: ");
    assert_has(error.cause, "`1 2` on the board 1 2 3");
}

TEST(any_key_can_be_changed) {
    static const char *const CASES[][3] = {
        {"difference", "put x + y - 1", "take x, y; put x + y - 1 winner: Alice"},
        {"difference", "put: |x - y|, 0", "put |x - y|, 0"},
        {"difference", "when x != y", "take x, y; when x != y; put"},
        {"difference", "choose k; when 0 <= k <= x; put k", "choose k; when 0 <= k <= x; put k"},
        {"difference", "winner Alice: last = 0", "Alice, if last = 0 winner: Bob, if last is even"},
        {"difference", "winner stuck player", "winner: stuck player"},
        {"difference", "players Ben, Ann", "Ann, if last is odd"},
        {"difference", "players Alice, Bob", "Alice, if last is odd"},
        {"difference", "goal sum = 0", "|x - y| goal: sum = 0"},
        {"difference", "params K = 2; put x + K", "put x + K"},
        {"difference", "new add; take x, y; put x + y", "|x - y| add: take x, y; put x + y"},
        {"aliquot", "set n - 2d", "set n: n - 2d"},
        {"nim-2", "right set a = a + 1", "set a: a + 1, b: b - k"},
        {"nim-2", "left when 1 <= k <= min(a, 3)", "left: choose k; when 1 <= k <= min(a, 3)"},
        {"mu", "drop when none", "drop: set i: i - 3"},
        {"mu", "without double; winner last mover",
         "drop: when i >= 3; set i: i - 3 winner: last mover"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        const Game *game =
            game_change(test_arena(), game_in_cases(CASES[i][0]), CASES[i][1], &error);
        if (!game)
            fail_msg("%s: %s", CASES[i][1], error.cause);
        assert_has(described(game), CASES[i][2]);
        assert_string_equal(game->rules, "");
        const Game *saved = game_in_text(game_write(test_arena(), game, "mine", NULL));
        assert_string_equal(saved->id, "mine");
        assert_string_equal(described(saved), described(game));
    }
}

TEST(a_bad_change_is_explained) {
    static const char *const CASES[][3] = {
        {"difference", "put x + q", "put x + q ^"},
        {"difference", "move x + y - 1", "`rule put ...` changes what a move does"},
        {"difference", "ptu x", "Did you mean `put`?"},
        {"difference", "take a, b", "`;`"},
        {"difference", "set n: 1", "for counters"},
        {"nim-2", "when k = 1", "left or right"},
        {"nim-2", "left set a - 1", "which counter"},
        {"nim-2", "without middle", "no kind of move"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_null(game_change(test_arena(), game_in_cases(CASES[i][0]), CASES[i][1], &error));
        assert_has(error_describe(test_arena(), &error), CASES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(installed_games_have_the_rules_of_the_cases),
        cmocka_unit_test(a_game_that_makes_no_sense_is_refused),
        cmocka_unit_test(a_start_is_read_as_people_give_it),
        cmocka_unit_test(a_bad_start_is_explained),
        cmocka_unit_test(a_lessons_with_gives_a_start),
        cmocka_unit_test(a_move_is_read_or_explained),
        cmocka_unit_test(a_record_shows_parity_and_change),
        cmocka_unit_test(a_remainder_by_an_odd_number_shows_no_parity),
        cmocka_unit_test(a_trail_goes_back_and_forth),
        cmocka_unit_test(a_rule_with_no_meaning_fails_when_play_meets_it),
        cmocka_unit_test(any_key_can_be_changed),
        cmocka_unit_test(a_bad_change_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

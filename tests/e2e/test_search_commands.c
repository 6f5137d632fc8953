#include "support/run.h"

#include <ctype.h>

#include "base/text.h"

#define GAME(id) ("tests/cases/games/" id ".yaml")

static const char *game_path(const char *id) {
    return arena_format(test_arena(), "tests/cases/games/%s.yaml", id);
}

// Large integers are strings in our JSON, and bare in the cases.
static const char *without_quotes(const char *json) {
    Text text = {.arena = test_arena()};
    for (; *json; json++)
        if (*json != '"')
            text_add_char(&text, *json);
    return text_string(&text);
}

static void check_keys(const char *found, const char *wanted) {
    found = without_quotes(found);
    for (const char *at = wanted + 1; *at;) {
        const char *end = strstr(at, ", \"");
        size_t length = end ? (size_t)(end - at) : strlen(at) - 1;
        const char *pair = without_quotes(arena_slice(test_arena(), at, length));
        assert_has(found, arena_format(test_arena(), "%s,", pair));
        at += end ? length + 2 : length + 1;
    }
}

TEST(solve_agrees_with_every_case) {
    Rows rows = tsv_rows("tests/cases/solve.tsv");
    assert_true(rows.count > 90);
    for (size_t i = 0; i < rows.count; i++) {
        const char *const *row = rows.items[i].items;
        Run run = ODDLY("solve", game_path(row[0]), row[1], "--json");
        assert_exit(run, 0);
        check_keys(run.out, row[2]);
        assert_int_equal(text_has(run.out, "grundy"), text_has(row[2], "grundy"));
        assert_int_equal(text_has(run.out, "choices_matter"), text_has(row[2], "choices_matter"));
    }
}

TEST(solve_gives_the_known_answers_on_boards_with_places) {
    Rows rows = tsv_rows("tests/cases/boards/solve.tsv");
    assert_true(rows.count > 40);
    for (size_t i = 0; i < rows.count; i++) {
        const char *const *row = rows.items[i].items;
        Run run = ODDLY("solve", arena_format(test_arena(), "tests/cases/boards/%s.yaml", row[0]),
                        row[1], "--json");
        assert_exit(run, 0);
        check_keys(run.out, row[2]);
    }
}

// "1,3" as the JSON list [1, 3], with each item between two marks.
static const char *json_list(const char *items, const char *before, const char *after) {
    Text text = {.arena = test_arena()};
    if (same_text(items, "-"))
        return "[]";
    text_format(&text, "[%s", before);
    for (; *items; items++)
        if (*items == ',')
            text_format(&text, "%s, %s", after, before);
        else
            text_add_char(&text, *items);
    text_format(&text, "%s]", after);
    return text_string(&text);
}

TEST(the_difference_table_agrees) {
    Rows rows = tsv_rows("tests/cases/tables/difference.tsv");
    Run run = ODDLY("table", GAME("difference"), "N=1..13", "--json", "--show", "positions,finals");
    StringList lines = text_lines(test_arena(), run.out);
    assert_int_equal(lines.count, 13);
    for (size_t i = 0; i < lines.count; i++) {
        const char *const *row = rows.items[i].items;
        assert_string_equal(
            lines.items[i],
            arena_format(test_arena(),
                         "{\"N\": %s, \"winner\": \"%s\", \"positions\": %s, \"finals\": %s}",
                         row[0], row[3], row[1], json_list(row[2], "[", "]")));
    }
}

TEST(the_aliquot_tables_agree) {
    static const char *const IDS[] = {"aliquot", "aliquot-strict", "aliquot-misere"};
    Arena *arena = test_arena();
    for (size_t game = 0; game < COUNT_OF(IDS); game++) {
        Rows rows = tsv_rows(arena_format(arena, "tests/cases/tables/%s.tsv", IDS[game]));
        const char *path = game_path(IDS[game]);
        bool grundy = rows.items[0].count == 4;
        StringList plain = text_lines(arena, ODDLY("table", path, "N=1..300", "--json").out);
        StringList full = text_lines(arena, ODDLY("table", path, "N=1..300", "--json", "--show",
                                                  grundy ? "grundy,winning_moves" : "winning_moves")
                                                .out);
        assert_true(plain.count == rows.count && full.count == rows.count);
        for (size_t i = 0; i < rows.count; i++) {
            const char *const *row = rows.items[i].items;
            const char *start = arena_format(arena, "{\"N\": %s, \"winner\": \"%c%s\"", row[0],
                                             toupper((unsigned char)row[1][0]), row[1] + 1);
            assert_string_equal(plain.items[i], arena_format(arena, "%s}", start));
            assert_string_equal(full.items[i],
                                arena_format(arena, "%s%s%s, \"winning_moves\": %s}", start,
                                             grundy ? ", \"grundy\": " : "", grundy ? row[2] : "",
                                             json_list(row[2 + grundy], "\"", "\"")));
        }
    }
}

TEST(the_counts_of_losing_starts_agree) {
    Rows rows = tsv_rows("tests/cases/tables/aliquot-counts.tsv");
    for (size_t i = 0; i < rows.count; i++) {
        const char *const *row = rows.items[i].items;
        if (strtoll(row[1], NULL, 10) > 1000000) // the benchmark has the largest
            continue;
        Run run = ODDLY("table", game_path(row[0]), arena_format(test_arena(), "N=1..%s", row[1]),
                        "--summary", "--json");
        assert_exit(run, 0);
        assert_has(run.out, arena_format(test_arena(), "\"Second\": %s}}", row[2]));
    }
}

TEST(solve_speaks_plainly) {
    assert_has(ODDLY("solve", GAME("difference"), "--board", "3 5 8").out,
               "Bob wins, whatever moves are made");
    assert_has(ODDLY("solve", GAME("nim-2")).out, "Winning move: `left 3`");
    assert_has(ODDLY("solve", GAME("x-loop")).out, "it is a draw");
    assert_has(ODDLY("solve", GAME("jugs"), "A=3", "B=5").out, "can be reached in 6 moves");
    assert_has(ODDLY("solve", GAME("jugs")).out, "The goal cannot be reached");
}

TEST(a_long_list_is_shortened_in_text_and_whole_in_json) {
    const char *path = scratch_file("spread.yaml", "game: spread\ncounters: {n: 0}\nmoves:\n"
                                                   "- choose: k\n  when: n = 0 and 0 < k <= 500\n"
                                                   "  set: {n: k}\n");
    Run run = ODDLY("solve", path);
    assert_has(run.out, "more");
    assert_true(text_lines(test_arena(), run.out).count < 10);
    assert_has(ODDLY("solve", path, "--json").out, "[499], [500]]");
}

TEST(reach_answers_either_way) {
    Run run = ODDLY("solve", GAME("mu"), "--reach", "i = 5", "--json");
    assert_exit(run, 0);
    assert_has(run.out, "\"way\": [\"double\", \"double\", \"double\", \"drop\"], \"board\": [5]");
    assert_has(ODDLY("solve", GAME("difference"), "--reach", "sum is odd").out,
               "cannot be reached");
    assert_exit(ODDLY("solve", GAME("mu"), "--reach", "heads = 0"), 2);
}

TEST(a_theorem_answers_where_search_cannot) {
    Run run = ODDLY("solve", "difference", "N=61", "--json");
    assert_exit(run, 3);
    assert_has(run.out, "\"winner\": \"Alice\", \"by_theorem\": true");
    assert_lacks(run.out, "\"positions\"");
    assert_lacks(run.out, "finals");
    assert_has(run.err, "stopped at its budget");

    run = ODDLY("solve", "difference", "N=1000000000000");
    assert_exit(run, 2);
    assert_has(run.out, "Bob wins. This comes from the proved theorem");
    assert_has(run.err, "too large");
}

TEST(tables_come_as_strips_grids_lines_and_csv) {
    assert_has(ODDLY("table", GAME("take-123"), "N=0..5").out, "N 0 1 2 3 4 5 S F F F S F");
    assert_has(ODDLY("table", GAME("nim-2"), "A=0..1", "B=0..2").out, "0 S . . 1 . S .");
    assert_has(ODDLY("table", GAME("sum-minus-one"), "N=3..4").out, "N finals 3 4 4 7");
    assert_string_equal(
        ODDLY("table", GAME("x-loop"), "N=5..6", "--csv", "--show", "max(n, 6), n is odd").out,
        "N,winner,\"max(n, 6)\",n is odd\n5,First,6,yes\n6,draw,6,no\n");
    assert_string_equal(ODDLY("table", GAME("x-loop"), "N=1..7", "--summary", "--json").out,
                        "{\"wins\": {\"First\": 4, \"Second\": 1}, \"draws\": 2}\n");
    assert_has(ODDLY("table", GAME("difference"), "N=3..3", "--show", "last").out, "3 Bob 0, 2");
    // The rules of this puzzle change with N.
    assert_has(ODDLY("table", GAME("bishop"), "N=1..5").out, "Y . Y . Y");
}

TEST(bad_tables_are_explained) {
    static const char *const CASES[][2] = {{"N=5", "needs a range"},
                                           {"N=9..2", "smaller number first"},
                                           {"N=1..", "two ends"},
                                           {"N=0..4", "at least 1"},
                                           {"M=1..4", "does not set a parameter"},
                                           {"N=1..4 N=2", "set twice"},
                                           {"N=1..1000000000000", "too large"},
                                           {"N=1..1000000", "--summary"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Run run = ODDLY("table", GAME("aliquot"), CASES[i][0]);
        assert_exit(run, 2);
        assert_has(run.err, CASES[i][1]);
    }
}

TEST(trees_come_in_three_formats) {
    assert_has(ODDLY("tree", GAME("difference")).out, "1 2 3 sum = 6 Bob wins");
    assert_has(ODDLY("tree", GAME("difference"), "--format", "dot").out, "digraph");
    assert_has(ODDLY("tree", GAME("difference"), "--format", "svg").out, "</svg>");
    assert_exit(ODDLY("tree", GAME("difference"), "--format", "png"), 2);
    assert_exit(ODDLY("tree", GAME("mu")), 3);
}

TEST(simulate_takes_a_count_and_the_last_game) {
    Run run = ODDLY("simulate", GAME("difference"), "N=6", "50", "--seed", "1");
    assert_has(run.out, "Bob won 0 and Alice won 50");
    assert_string_equal(run.out,
                        ODDLY("simulate", GAME("difference"), "50", "N=6", "--seed", "1").out);
    assert_exit(ODDLY("simulate", GAME("difference"), "0"), 2);
    run = ODDLY_TYPED("solve tests/cases/games/difference.yaml N=4\nsimulate 20\n", "--plain");
    assert_has(run.out, "Bob won 20");
}

TEST(ctrl_c_stops_a_search_and_keeps_the_prompt) {
    Pty *pty = PTY("--seed", "1");
    pty_expect(pty, "> ");
    pty_type(pty, "table tests/cases/games/nim-2.yaml A=1..100000 --summary\r");
    pty_expect(pty, "Ctrl-C");
    pty_type(pty, "\003");
    pty_expect(pty, "was stopped");
    pty_type(pty, "solve A=3 B=3\r");
    pty_expect(pty, "Second can force a win");
    pty_expect(pty, "oddly> ");
    pty_type(pty, "\004");
    assert_int_equal(pty_finish(pty), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solve_gives_the_known_answers_on_boards_with_places),
        cmocka_unit_test(solve_agrees_with_every_case),
        cmocka_unit_test(the_difference_table_agrees),
        cmocka_unit_test(the_aliquot_tables_agree),
        cmocka_unit_test(the_counts_of_losing_starts_agree),
        cmocka_unit_test(solve_speaks_plainly),
        cmocka_unit_test(a_long_list_is_shortened_in_text_and_whole_in_json),
        cmocka_unit_test(reach_answers_either_way),
        cmocka_unit_test(a_theorem_answers_where_search_cannot),
        cmocka_unit_test(tables_come_as_strips_grids_lines_and_csv),
        cmocka_unit_test(bad_tables_are_explained),
        cmocka_unit_test(trees_come_in_three_formats),
        cmocka_unit_test(simulate_takes_a_count_and_the_last_game),
        cmocka_unit_test(ctrl_c_stops_a_search_and_keeps_the_prompt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

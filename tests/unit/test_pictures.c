// Boards as they are drawn, typed on and coloured.
#include "support/test.h"

#include <string.h>

#include "base/text.h"
#include "game/play/play.h"
#include "game/rules/change.h"
#include "support/games.h"
#include "view/drawing.h"
#include "view/projector/figure.h"
#include "view/view_json.h"

static const char DOMINOES[] = "grid: _ 0 0; 0 0 0\nmoves: [{take: 0 0, put: 1, turns: all}]";
static const char PEGS[] = "grid: 1 1 0; 1 0 0\nmoves: [{take: 1 1 0, put: 0 0 1, turns: all}]";

static const Game *game_with(const char *yaml) {
    return game_in_text(arena_format(test_arena(), "game: g\n%s\n", yaml));
}

// What the last of some lines shows.
static View played(const char *yaml, const char *lines) {
    View view = {.arena = test_arena()};
    Play *play = play_start(game_started(game_with(yaml), "", NULL),
                            &(PlayOptions){.against = AGAINST_HUMAN}, &view);
    StringList typed = text_lines(test_arena(), lines);
    for (size_t i = 0; i < typed.count; i++) {
        view = (View){.arena = test_arena()};
        play_take(play, typed.items[i], &view);
    }
    play_free(play);
    return view;
}

static const char *shown(const char *yaml, const char *lines, TerminalStyle style) {
    View view = played(yaml, lines);
    style.width = style.width ? style.width : 200;
    return terminal_render(test_arena(), &view, &style);
}

static void assert_shows(const char *yaml, const char *lines, TerminalStyle style,
                         const char *expected) {
    const char *text = shown(yaml, lines, style);
    if (!strstr(text, expected))
        fail_msg("After `%s`, expected:\n%s\nin:\n%s", lines, expected, text);
}

TEST(a_board_is_drawn_as_itself) {
    const TerminalStyle plain = {0};
    assert_shows(DOMINOES, "b1 c1", plain, "     a  b  c\n  1     A==A    b1 c1\n  2  .  .  .\n");
    assert_shows(PEGS, "a1 c1", (TerminalStyle){.unicode = true}, "  1  ·  ·  ●    a1 b1 c1\n");
    assert_shows(PEGS, "a1 c1", (TerminalStyle){.spoken = true},
                 "Now a1: empty, b1: empty, c1: peg.");
    assert_shows("ring: 1, 2, 3\nmoves: [{take: x, put: x}]", "board", plain,
                 "     1  2\n  /  1  2  \\\n  \\     3  /\n        3\n");
    assert_shows(
        "row: 1, 0, 2\nlook: {0: empty, 1: frog, 2: toad as black}\nmoves: [{take: x, put: x}]",
        "board", plain, "   F  .  X\n");
    assert_shows("counters: {a: 2, b: 1}\nlook: {piece: queen}\nmoves: [{choose: k, when: 1 <= k "
                 "<= a, set: {a: a - k}}]",
                 "to 1 1", plain, "Move: 1\n  1  .  Q  .    a = 1\n");
    assert_shows("row: 1..30\nmoves: [{take: x, put: x}]", "board", (TerminalStyle){.width = 40},
                 " 29 30\n");
}

TEST(a_move_that_is_not_allowed_is_told_in_the_games_words) {
    static const char BISHOPS[] =
        "grid: 0 0; 0 0\nlook: {0: empty, 1: bishop}\nmoves: [{choose: 'a, b', when: '1 <= a <= 2 "
        "and 1 <= b <= 2 and count(v: v = 1 and abs(r - a) = abs(c - b)) = 0', change: {r = a and "
        "c = b: 1}}]";
    static const char BEANS[] =
        "counters: {w: 1, b: 0}\nlook: {w: white beans, b: black beans}\nmoves: [{name: ww, when: "
        "w >= 2}, {name: bb, when: b > 1}, {name: w, when: w = 1}, {name: z, when: w = 5, why_not: "
        "Not yet.}]";
    static const char *const CASES[][3] = {
        {DOMINOES, "b1 c1\nb1 b2", "Square b1 is covered already."},
        {DOMINOES, "a1 b1", "Square a1 is not part of the board."},
        {DOMINOES, "d1", "they run from a1 to c2."},
        {DOMINOES, "b1 c2", "Those squares do not make the shape of a move."},
        {DOMINOES, "c1", "Say which move you mean: `b1 c1` or `c1 c2`."},
        {PEGS, "a2 c2", "Square b2 is empty, and that move needs a peg there."},
        {BISHOPS, "a1\nb2", "That move is blocked by square a1, which has a bishop."},
        {BEANS, "bb", "There are no black beans left."},
        {BEANS, "ww", "That move needs at least 2 white beans, and there is only 1."},
        {BEANS, "z", "Not yet."},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_shows(CASES[i][0], CASES[i][1], (TerminalStyle){0}, CASES[i][2]);
}

TEST(places_can_be_named_in_many_ways) {
    static const char *const WAYS[] = {"a1 b1 c1", "A1-C1",         "jump a1 over b1 to c1",
                                       "a1 -> c1", "(1, 1) (1, 3)", "r1c1 r1c3",
                                       "c1"};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++)
        assert_shows(PEGS, WAYS[i], (TerminalStyle){0}, "  1  .  .  O    a1 b1 c1\n");
}

TEST(each_colour_is_counted_as_play_goes_on) {
    const TerminalStyle plain = {0};
    assert_shows(DOMINOES, "colour r + c is odd\nb1 c1", plain, "empty on light: 1  odd  down 1\n");
    assert_shows(DOMINOES, "colour chessboard\nb1 c1", plain, "  2 ::: . :::   empty on dark: 2");
    assert_shows(DOMINOES, "colour a2 b2 red\ncolour b2 blue\nb1 c1", plain,
                 "empty on red: 1  odd  same");
    assert_shows(PEGS, "colour c mod 3", plain, "pegs on dark: 2  even");
    assert_shows("ring: 1, 2, 3, 4\nmoves: [{take: x, put: x}]", "colour 2 4", plain,
                 "total on dark: 6");
    assert_shows("grid: 3 by 3\nstart: 0\nmoves: [{take: 0, put: 1}]", "colour 3r + c", plain,
                 "more than 8 colours");
    assert_null(strstr(shown(DOMINOES, "colour stripes\ncolour none\nb1 c1", plain), "dark"));
}

TEST(paper_the_page_and_the_projector_draw_it_too) {
    View view = played(
        "grid: 1 0 0\nlook: {0: empty, 1: <b> as peg, 2: tile}\nmoves: [{take: 0 0, put: 2}]",
        "b1 c1");
    const PlayView *play = &view.blocks.items[0].play;
    const char *svg = board_svg(test_arena(), &play->rows.items[0]);
    assert_non_null(strstr(svg, "Row 1: &lt;b&gt;, tile, tile."));
    assert_non_null(strstr(svg, "<circle"));
    Json json = {.text = {.arena = test_arena()}};
    json_open_object(&json, NULL);
    json_play(&json, play);
    assert_non_null(strstr(text_string(&json.text), "\"name\": \"c1\""));
    assert_non_null(strstr(text_string(&json.text), "\"piece\": 1"));
    Canvas canvas = canvas_new(test_arena(), &(TerminalStyle){.width = 80}, 24);
    assert_true(figure_add(&canvas, play, 1, 2));
    assert_non_null(strstr(text_join(test_arena(), &canvas.lines, "\n"), "OOO  AAA==AAA"));
}

TEST(rule_changes_shapes_regions_and_boards) {
    static const char *const CASES[][3] = {
        {DOMINOES, "take 0 0; 0 _; put 2", "move: take 0 0; 0 _; put 2; turns all"},
        {DOMINOES, "change r = 1: 1 - v, otherwise: 0", "move: change r = 1: 1 - v, otherwise: 0"},
        {DOMINOES, "grid 2 by 2; start r; target 1", "target: 1"},
        {"bag: 1, 2\nmoves: [{take: x}]", "counters s: 0; set s + x",
         "move: take x; put nothing; set s: s + x"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error = {0};
        const Game *game = game_change(test_arena(), game_with(CASES[i][0]), CASES[i][1], &error);
        assert_string_equal(error.cause, "");
        assert_non_null(strstr(game_describe(test_arena(), game), CASES[i][2]));
    }
}

TEST(a_board_that_makes_no_sense_is_refused_with_its_cause) {
    static const char *const CASES[][2] = {
        {"grid: 2 by 2", "does not say what its places hold"},
        {"grid: 0 0; 0", "This row has 1 square, and the first has 2."},
        {"row: 1\nholes: i = 1", "Only a grid can have holes."},
        {"row: 2 places\nstart: {otherwise: 0, i = 1: 1}", "`otherwise` takes every place"},
        {"row: 2 places\nstart: {i = 1: 1}\nmoves: [{take: 1}]", "does not say what place 2 holds"},
        {"grid: 2000 by 2000\nstart: 0\nmoves: [{take: 1, put: 0}]", "too large"},
        {"grid: 0 by 2\nstart: 0\nmoves: [{take: 1, put: 0}]", "cannot be 0 squares long"},
        {"grid: 0 0\nmoves: [{take: 0 0, put: 1; 1}]", "the same shape"},
        {"grid: 0 0\nmoves: [{take: w..., put: 1}]", "A stretch is for a row"},
        {"grid: 0 0\nmoves: [{take: 0, put: 1}]\ntarget: 1; 1",
         "does not have the shape of the grid"},
        {"grid: 0 0\nmoves: [{take: 0, put: 1}]\ngoal: r = 1", "`r` speaks of one place"},
        {"ring: 1\nmoves: [{take: 1, at: end}]", "this board has none"},
        {"row: 1\nmoves: [{take: x x}]", "already in use"},
        {"row: 1\nmoves: [{take: x, put: w...}]", "no stretch of that name"},
        {"row: 1\nmoves: [{take: x, by: Ann}]", "this game is a puzzle"},
        {"row: 1\nmoves: [{take: x}]\nlook: {1: pin as pig}", "how to draw"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error = {0};
        const YamlNode *root =
            yaml_read_text(test_arena(), "g.yaml",
                           arena_format(test_arena(), "game: g\n%s\n", CASES[i][0]), &error);
        const Game *game = root ? game_from_yaml(test_arena(), NULL, root, &error) : NULL;
        assert_null(game ? setup_from_values(test_arena(), game, NULL, NULL, &error) : NULL);
        if (!strstr(error.cause, CASES[i][1]))
            fail_msg("Expected \"%s\" in: %s", CASES[i][1], error.cause);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_is_drawn_as_itself),
        cmocka_unit_test(a_move_that_is_not_allowed_is_told_in_the_games_words),
        cmocka_unit_test(places_can_be_named_in_many_ways),
        cmocka_unit_test(each_colour_is_counted_as_play_goes_on),
        cmocka_unit_test(paper_the_page_and_the_projector_draw_it_too),
        cmocka_unit_test(rule_changes_shapes_regions_and_boards),
        cmocka_unit_test(a_board_that_makes_no_sense_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

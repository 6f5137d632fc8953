#include "support/test.h"

#include "base/text.h"
#include "base/unicode.h"
#include "view/terminal.h"

static const TerminalStyle USUAL = {.width = 80, .unicode = true};
static const char HOSTILE[] = "a\033[2J\033]0;x\007\r\b\xc2\x9b\xff <b> 漢字 e\xcc\x81\nz";

static View new_view(void) {
    return (View){.arena = test_arena()};
}

static const char *render(const View *view, TerminalStyle style) {
    return terminal_render(test_arena(), view, &style);
}

static const char *repeated(const char *piece, size_t times) {
    Text text = {.arena = test_arena()};
    text_repeat(&text, piece, times);
    return text_string(&text);
}

// Among the entries, "x5" is taken and "+5" is new.
static PlayRow row_of(const char *mover, const char *move, const char *entries, WatchCell watched) {
    PlayRow row = {.mover = mover, .move = move};
    StringList words = text_words(test_arena(), entries);
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        Mark mark = *word == 'x' ? MARK_TAKEN : *word == '+' ? MARK_NEW : MARK_NONE;
        LIST_PUSH(test_arena(), &row.cells, (BoardCell){NULL, word + (mark != MARK_NONE), mark});
    }
    LIST_PUSH(test_arena(), &row.watched, watched);
    return row;
}

static void add_play(View *view, const char *watch, PlayRow row, const PlayRow *start) {
    PlayView play = {.start = start};
    LIST_PUSH(test_arena(), &play.watch_names, watch);
    LIST_PUSH(test_arena(), &play.rows, row);
    view_play(view, play);
}

static PlayRow long_row(size_t entries, size_t new_at) {
    Text board = {.arena = test_arena()};
    for (size_t i = 1; i <= entries; i++)
        text_format(&board, "%s%zu ", i == new_at ? "+" : "", i);
    return row_of("Bob", "2 500", text_string(&board),
                  (WatchCell){"500496", PARITY_EVEN, "down 4"});
}

static void add_node(TreeView *tree, const char *board, const char *outcome, size_t depth) {
    LIST_PUSH(test_arena(), &tree->nodes,
              (TreeNode){.board = board, .outcome = outcome, .winner = -1, .depth = depth});
}

static void add_edge(TreeView *tree, size_t from, const char *move, size_t to) {
    LIST_PUSH(test_arena(), &tree->nodes.items[from].edges, (TreeEdge){move, to});
}

static TreeView chain(size_t length, const char *text) {
    TreeView tree = {0};
    for (size_t i = 0; i < length; i++) {
        add_node(&tree, arena_format(test_arena(), "%s%zu", text, i), text, i);
        if (i > 0)
            add_edge(&tree, i - 1, text, i);
    }
    return tree;
}

// One block of every kind, with this text wherever text can go.
static View everything(const char *text) {
    View view = new_view();
    view_say(&view, TONE_GOOD, "%s", text);
    view_lines(&view, TONE_PLAIN, "    %s", text);
    Error error;
    error_set(&error, "%s", text);
    error_point(&error, text, strlen(text) / 2);
    view_error(&view, &error);
    const char **cells =
        arena_copy(test_arena(), (const char *[]){text, "1", text}, 3, sizeof text);
    StringList labels = {cells, 3, 0};
    TableView table = {.headings = labels};
    table_add_row(test_arena(), &table, labels.count, cells);
    view_table(&view, table);
    PlayRow row = row_of(text, text, "", (WatchCell){text, PARITY_ODD, text});
    add_play(&view, text, row, NULL);
    for (int i = 0; i < 3; i++)
        LIST_PUSH(test_arena(), &row.cells, (BoardCell){text, text, MARK_NEW});
    add_play(&view, "sum", row, NULL);
    view_tree(&view, chain(30, text));
    BarsView bars = {0};
    LIST_PUSH(test_arena(), &bars.bars, (Bar){text, 1000000});
    view_bars(&view, bars);
    static size_t counts[] = {1};
    view_grid(
        &view,
        (GridView){text, text, labels, {cells, 1, 0}, labels, {0}, labels, labels, {counts, 1, 0}});
    return view;
}

static void check_fits(const char *text, size_t width) {
    StringList lines = text_lines(test_arena(), text);
    for (size_t i = 0; i < lines.count; i++)
        if (unicode_width(lines.items[i]) > width || ends_with(lines.items[i], " "))
            fail_msg("at width %zu: [%s]", width, lines.items[i]);
}

TEST(every_block_fits_every_width) {
    const char *texts[] = {"x", HOSTILE, repeated("9", 500), repeated("漢", 70),
                           repeated("two words", 40)};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        View view = everything(texts[i]);
        for (size_t width = 40; width <= 130; width += 6)
            for (unsigned form = 0; form < 3; form++)
                check_fits(render(&view, (TerminalStyle){.width = width,
                                                         .unicode = form == 0,
                                                         .spoken = form == 2}),
                           width);
    }
}

TEST(control_codes_never_get_through) {
    View view = everything(HOSTILE);
    for (unsigned form = 0; form < 4; form++) {
        TerminalStyle style = {.width = 80, .unicode = form & 1, .spoken = form & 2};
        const char *text = render(&view, style);
        assert_null(strpbrk(text, "\033\007\r\b\xff"));
        assert_null(strstr(text, "\xc2\x9b"));
        for (; !style.unicode && *text; text++)
            assert_true((unsigned char)*text < 0x80);
    }
    assert_null(strstr(render(&view, (TerminalStyle){.width = 80, .colour = true}), "\033[2J"));
}

TEST(prose_is_narrow_and_keeps_a_formula_whole) {
    View view = new_view();
    view_say(&view, TONE_PLAIN, "%s", repeated("word ", 60));
    check_fits(render(&view, (TerminalStyle){.width = 200}), 80);
    view = new_view();
    view_say(&view, TONE_PLAIN,
             "The sum of the board drops by x + y - 1, so type `goal now` to go on.");
    assert_string_equal(
        render(&view, (TerminalStyle){.width = 36}),
        "The sum of the board drops by\nx + y - 1, so type `goal now` to go\non.\n");
}

TEST(rows_shown_apart_line_up) {
    PlayRow start = row_of(NULL, NULL, "1 2 3 4 5", (WatchCell){"15", PARITY_ODD, NULL});
    View view = new_view();
    add_play(&view, "sum", start, &start);
    add_play(&view, "sum",
             row_of("Bob", "2 5", "1 x2 3 +3 4 x5", (WatchCell){"11", PARITY_ODD, "down 4"}),
             &start);
    add_play(&view, "sum",
             row_of("Alice", "3 3", "+0 1 x3 x3 4", (WatchCell){"5", PARITY_ODD, "down 6"}),
             &start);
    assert_string_equal(render(&view, USUAL), "                1 2 3 4 5   sum 15  odd\n"
                                              "Bob     2 5     1 3 3 4     sum 11  odd   down 4\n"
                                              "Alice   3 3     0 1 4       sum  5  odd   down 6\n");
}

TEST(a_formula_does_not_run_into_its_value) {
    View view = new_view();
    add_play(&view, "a - b", row_of(NULL, NULL, "1 3", (WatchCell){"-2", PARITY_EVEN, NULL}), NULL);
    assert_has(render(&view, USUAL), "a - b: -2 even");
}

TEST(headings_are_not_repeated_above_rows_that_continue) {
    View view = new_view();
    PlayRow row = row_of(NULL, NULL, "1", (WatchCell){"1", PARITY_ODD, NULL});
    add_play(&view, "count(v: v > 0)", row, NULL);
    add_play(&view, "count(v: v > 0)", row, NULL);
    view.blocks.items[1].play.continues = true;
    assert_int_equal(text_lines(test_arena(), render(&view, USUAL)).count, 3);
}

TEST(a_long_board_keeps_its_ends_and_its_new_entry) {
    View view = new_view();
    add_play(&view, "sum", long_row(100000, 498), NULL);
    const char *text = render(&view, USUAL);
    assert_int_equal(text_lines(test_arena(), text).count, 1);
    assert_has(text, "1 2");
    assert_has(text, "… 498 …");
    assert_has(text, "100000 sum 500496 even down 4");
    assert_has(render(&view, (TerminalStyle){.width = 40}), "... 498 ...");
}

TEST(a_long_number_says_how_long_it_is) {
    View view = new_view();
    add_play(&view, "sum",
             row_of(NULL, NULL, repeated("7", 500), (WatchCell){"1", PARITY_ODD, NULL}), NULL);
    assert_has(render(&view, USUAL), "77 (500 digits)");
}

TEST(the_caret_stands_under_the_fault) {
    const char *lines[] = {
        "漢字 + @ 1", "\033\t+ @",
        arena_format(test_arena(), "%s@%s", repeated("x + ", 60), repeated(" y", 60))};
    for (size_t i = 0; i < COUNT_OF(lines) * 2; i++) {
        const char *line = lines[i / 2];
        Error error;
        error_set(&error, "Not a sign.");
        error_point(&error, line, strcspn(line, "@"));
        View view = new_view();
        view_error(&view, &error);
        StringList shown =
            text_lines(test_arena(), render(&view, (TerminalStyle){.width = 40, .unicode = i % 2}));
        assert_int_equal(shown.count, 3);
        assert_non_null(strchr(shown.items[1], '@'));
        const char *before =
            arena_slice(test_arena(), shown.items[1], strcspn(shown.items[1], "@"));
        assert_int_equal(unicode_width(before), strcspn(shown.items[2], "^"));
    }
}

TEST(a_tree_opens_each_board_once) {
    TreeView tree = {0};
    add_node(&tree, "A", NULL, 0);
    add_node(&tree, "B", NULL, 1);
    add_node(&tree, "C", NULL, 1);
    add_node(&tree, "D", "Bob wins", 2);
    add_edge(&tree, 0, "1", 1);
    add_edge(&tree, 0, "2", 2);
    add_edge(&tree, 1, "3", 2);
    add_edge(&tree, 2, "4", 0);
    add_edge(&tree, 2, "5", 3);
    View view = new_view();
    view_tree(&view, tree);
    assert_has(
        render(&view, USUAL),
        "A ├─[1]─ B │ └─[3]─ C (see below) └─[2]─ C ├─[4]─ A (back again) └─[5]─ D Bob wins");
}

TEST(a_deep_tree_needs_no_stack) {
    View view = new_view();
    view_tree(&view, chain(20000, "n"));
    const char *text = render(&view, USUAL);
    check_fits(text, 80);
    assert_non_null(strstr(text, "n19999"));
}

TEST(a_table_sets_numbers_right_and_wraps_words) {
    TableView table = {0};
    table_add_row(test_arena(), &table, 2, (const char *[]){"7", "short"});
    table_add_row(test_arena(), &table, 2,
                  (const char *[]){"100", "a cell that is much too long for one line"});
    View view = new_view();
    view_table(&view, table);
    assert_string_equal(render(&view, (TerminalStyle){.width = 40}),
                        "  7  short\n100  a cell that is much too long for\n     one line\n");
}

TEST(bars_are_to_scale_and_a_small_one_still_shows) {
    BarsView bars = {0};
    LIST_PUSH(test_arena(), &bars.bars, (Bar){"a", 1000});
    LIST_PUSH(test_arena(), &bars.bars, (Bar){"b", 250});
    LIST_PUSH(test_arena(), &bars.bars, (Bar){"c", 1});
    LIST_PUSH(test_arena(), &bars.bars, (Bar){"d", 0});
    View view = new_view();
    view_bars(&view, bars);
    assert_string_equal(render(&view, (TerminalStyle){.width = 80}),
                        arena_format(test_arena(), "a  1000 %s\nb   250 %s\nc     1 |\nd     0\n",
                                     repeated("#", 40), repeated("#", 10)));
}

TEST(a_spoken_grid_says_what_its_marks_mean) {
    Arena *arena = test_arena();
    View view = {.arena = arena};
    view_grid(&view, (GridView){.column_name = "N",
                                .column_labels = text_words(arena, "1 2"),
                                .cells = text_words(arena, "Z ?"),
                                .marks = text_words(arena, "Z"),
                                .meanings = text_lines(arena, "Zoë wins"),
                                .counts = {(size_t[]){1}, 1, 0}});
    TerminalStyle style = {.width = 80, .spoken = true, .any_script = true};
    assert_string_equal(render(&view, style), "N = 1: Zoë wins. N = 2: ?.\nZoë wins: 1 in all.\n");
    style.any_script = false;
    assert_has(render(&view, style), "Zoe wins");
}

TEST(spoken_output_is_sentences) {
    View view = new_view();
    add_play(&view, "sum",
             row_of("Bob", "2 5", "1 x2 3 +3 4 x5", (WatchCell){"11", PARITY_ODD, "down 4"}), NULL);
    add_play(&view, "sum", long_row(1000, 498), NULL);
    view_tree(&view, chain(2, "n"));
    view_say(&view, TONE_PLAIN, "Type `x >= y`.");
    const char *text = render(&view, (TerminalStyle){.width = 80, .spoken = true});
    assert_has(text, "Bob plays 2 5. New: 3. Board: 1, 3, 3, 4. sum is 11, odd, down 4.");
    assert_has(text, "Board of 1000 entries: 1, 2,");
    assert_has(text, "The move n leads to n1.");
    assert_has(text, "Type \"x >= y\".");
}

TEST(a_narrow_table_cuts_no_word) {
    TableView table = {0};
    table_add_row(test_arena(), &table, 3,
                  (const char *[]){"> contradiction", "Proof by contradiction", "1 of 13 steps"});
    table_add_row(test_arena(), &table, 3, (const char *[]){"  mu", "The MU puzzle", "15 min"});
    View view = new_view();
    view_table(&view, table);
    assert_string_equal(render(&view, (TerminalStyle){.width = 40}),
                        "> contradiction  Proof by       1 of 13\n"
                        "                 contradiction  steps\n"
                        "  mu             The MU puzzle  15 min\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_block_fits_every_width),
        cmocka_unit_test(control_codes_never_get_through),
        cmocka_unit_test(prose_is_narrow_and_keeps_a_formula_whole),
        cmocka_unit_test(rows_shown_apart_line_up),
        cmocka_unit_test(a_formula_does_not_run_into_its_value),
        cmocka_unit_test(headings_are_not_repeated_above_rows_that_continue),
        cmocka_unit_test(a_long_board_keeps_its_ends_and_its_new_entry),
        cmocka_unit_test(a_long_number_says_how_long_it_is),
        cmocka_unit_test(the_caret_stands_under_the_fault),
        cmocka_unit_test(a_tree_opens_each_board_once),
        cmocka_unit_test(a_deep_tree_needs_no_stack),
        cmocka_unit_test(a_table_sets_numbers_right_and_wraps_words),
        cmocka_unit_test(bars_are_to_scale_and_a_small_one_still_shows),
        cmocka_unit_test(a_spoken_grid_says_what_its_marks_mean),
        cmocka_unit_test(spoken_output_is_sentences),
        cmocka_unit_test(a_narrow_table_cuts_no_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

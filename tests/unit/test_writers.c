// JSON, CSV, SVG, DOT and HTML.
#include "support/test.h"

#include "base/random.h"
#include "view/csv.h"
#include "view/drawing.h"
#include "view/html.h"
#include "view/json.h"
#include "view/layers.h"

static const char HOSTILE[] = "<script>\"&\\\033";

static mpz_srcptr integer(const char *digits) {
    mpz_t value;
    mpz_init_set_str(value, digits, 10);
    mpz_srcptr kept = arena_integer(test_arena(), value);
    mpz_clear(value);
    return kept;
}

TEST(json_nests_and_escapes) {
    Json json = json_start(test_arena());
    json_open_object(&json, NULL);
    json_string(&json, "a\"", "x\\\n\033é\xff");
    json_open_array(&json, "b");
    json_open_array(&json, NULL);
    json_close_array(&json);
    json_bool(&json, NULL, true);
    json_string(&json, NULL, NULL);
    json_close_array(&json);
    json_close_object(&json);
    json_end_line(&json);
    json_count(&json, NULL, 1);
    assert_string_equal(json_end_line(&json),
                        "{\"a\\\"\": \"x\\\\\\n\\u001bé\\ufffd\", \"b\": [[], true, null]}\n1\n");
}

TEST(json_integers_become_strings_past_2_to_the_53) {
    Json json = json_start(test_arena());
    json_integer(&json, NULL, integer("9007199254740992"));
    json_integer(&json, NULL, integer("-9007199254740992"));
    json_integer(&json, NULL, integer("-9007199254740993"));
    json_count(&json, NULL, UINT64_C(9007199254740993));
    assert_string_equal(
        json_end_line(&json),
        "9007199254740992, -9007199254740992, \"-9007199254740993\", \"9007199254740993\"\n");
}

static const char *csv_of(const char *cell) {
    Text csv = {.arena = test_arena()};
    csv_add_row(&csv, 2, (const char *[]){cell, NULL});
    return arena_slice(test_arena(), csv.bytes, csv.length - strlen(",\n"));
}

TEST(csv_keeps_formulas_as_text_and_numbers_as_numbers) {
    static const char *const CASES[][2] = {
        {"=1+1", "\"'=1+1\""},
        {"+", "\"'+\""},
        {"-x", "\"'-x\""},
        {"@a", "\"'@a\""},
        {"-1+1", "\"'-1+1\""},
        {" =1", "\"' =1\""},
        {"-12", "-12"},
        {"x = 1", "x = 1"},
        {"a,b", "\"a,b\""},
        {"a;=1", "\"a;=1\""},
        {"say \"no\"", "\"say \"\"no\"\"\""},
        {"a\nb", "\"a\nb\""},
        {"\033[2J", "^[[2J"},
        {"Zoë", "Zoë"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(csv_of(CASES[i][0]), CASES[i][1]);
    assert_true(starts_with(csv_of("\t=1"), "\"'"));
}

TEST(csv_keeps_typed_words_from_becoming_dates) {
    static const char *const GUARDED[] = {"1/2", "3-4",   "007",
                                          "1e5", "1,234", "12345678901234567890"};
    static const char *const LEFT[] = {"12", "-3", "0", "2y", "1 3", "e", ""};
    for (size_t i = 0; i < COUNT_OF(GUARDED); i++)
        assert_int_equal(*csv_verbatim(test_arena(), GUARDED[i]), '\'');
    for (size_t i = 0; i < COUNT_OF(LEFT); i++)
        assert_string_equal(csv_verbatim(test_arena(), LEFT[i]), LEFT[i]);
}

// Two boards, with two moves one way, a move back, and a move that changes nothing.
static TreeView cycle(const char *text) {
    TreeView tree = {0};
    for (size_t i = 0; i < 2; i++)
        LIST_PUSH(test_arena(), &tree.nodes,
                  (TreeNode){.board = text, .note = text, .outcome = text, .depth = i});
    LIST_PUSH(test_arena(), &tree.nodes.items[0].edges, (TreeEdge){"up", 1});
    LIST_PUSH(test_arena(), &tree.nodes.items[0].edges, (TreeEdge){"over", 1});
    LIST_PUSH(test_arena(), &tree.nodes.items[1].edges, (TreeEdge){text, 0});
    LIST_PUSH(test_arena(), &tree.nodes.items[1].edges, (TreeEdge){"stay", 1});
    return tree;
}

static void check_is_only_text(const char *markup) {
    assert_has(markup, "&lt;script&gt;&quot;&amp;\\^[");
    assert_lacks(markup, "<script");
    assert_null(strchr(markup, '\033'));
}

TEST(a_picture_shows_every_move_of_a_cycle) {
    TreeView tree = cycle(HOSTILE);
    const char *svg = tree_svg(test_arena(), &tree, HOSTILE);
    check_is_only_text(svg);
    assert_has(svg, ">up, over<");
    assert_has(svg, ">stay<");
    assert_has(svg, "stroke-dasharray");
    const char *dot = tree_dot(test_arena(), &tree, HOSTILE);
    assert_has(dot, "n1 -> n0 [label=\"<script>\\\"&amp;\\\\^[\"];");
    assert_has(dot, "n1 -> n1");
}

TEST(html_keeps_text_as_text) {
    PlayRow row = {.mover = HOSTILE, .move = HOSTILE};
    LIST_PUSH(test_arena(), &row.cells, (BoardCell){HOSTILE, "1", MARK_TAKEN});
    LIST_PUSH(test_arena(), &row.watched, (WatchCell){HOSTILE, PARITY_ODD, HOSTILE});
    StringList one = {(const char *[]){HOSTILE}, 1, 0};
    Error error;
    error_set(&error, "%s", HOSTILE);
    View view = {.arena = test_arena()};
    view_say(&view, TONE_PLAIN, "`%s`", HOSTILE);
    view_lines(&view, TONE_PLAIN, "%s", HOSTILE);
    view_error(&view, &error);
    view_table(&view, (TableView){.headings = one, .rows = {&one, 1, 0}});
    view_play(&view, (PlayView){.watch_names = one, .rows = {&row, 1, 0}});
    view_tree(&view, cycle(HOSTILE));
    view_bars(&view, (BarsView){.bars = {&(Bar){HOSTILE, 1}, 1, 0}});
    view_grid(&view,
              (GridView){HOSTILE, HOSTILE, one, one, one, one, one, one, {(size_t[]){1}, 1, 0}});
    for (size_t i = 0; i < view.blocks.count; i++) {
        Text html = {.arena = test_arena()};
        html_add_view(&html, &(View){.blocks = {&view.blocks.items[i], 1, 0}});
        check_is_only_text(text_string(&html));
    }
}

static Layering random_graph(Random *random, size_t nodes) {
    Layering layers = {0};
    for (size_t from = 0; from < nodes; from++) {
        LIST_PUSH(test_arena(), &layers.spots,
                  (Spot){.width = (double)random_between(random, 20, 200)});
        size_t targets[] = {2 * from + 1, 2 * from + 2, random_below(random, nodes)};
        for (size_t i = 0; i < COUNT_OF(targets); i++)
            if (targets[i] < nodes && targets[i] != from)
                LIST_PUSH(test_arena(), &layers.routes,
                          (EdgeRoute){.from = from, .to = targets[i], .label_width = 30});
    }
    return layers;
}

TEST(boxes_never_overlap_and_only_cycles_lead_up) {
    Random random = {1};
    for (size_t nodes = 1; nodes < 30; nodes++) {
        Layering layers = random_graph(&random, nodes);
        layers_arrange(test_arena(), &layers);
        const Spot *spots = layers.spots.items;
        for (size_t i = 0; i < layers.routes.count; i++) {
            const EdgeRoute *route = &layers.routes.items[i];
            assert_true((spots[route->from].layer > spots[route->to].layer) == route->upward);
        }
        for (size_t a = 0; a < layers.spots.count; a++) {
            assert_true(spots[a].x - spots[a].width / 2 > -1 &&
                        spots[a].x + spots[a].width / 2 < layers.width + 1);
            for (size_t b = 0; b < layers.spots.count; b++)
                if (a != b && spots[a].layer == spots[b].layer && spots[a].x <= spots[b].x)
                    assert_true(spots[b].x - spots[a].x > (spots[a].width + spots[b].width) / 2);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_nests_and_escapes),
        cmocka_unit_test(json_integers_become_strings_past_2_to_the_53),
        cmocka_unit_test(csv_keeps_formulas_as_text_and_numbers_as_numbers),
        cmocka_unit_test(csv_keeps_typed_words_from_becoming_dates),
        cmocka_unit_test(a_picture_shows_every_move_of_a_cycle),
        cmocka_unit_test(html_keeps_text_as_text),
        cmocka_unit_test(boxes_never_overlap_and_only_cycles_lead_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

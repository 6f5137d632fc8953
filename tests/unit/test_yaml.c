#include "support/test.h"

#include "base/text.h"
#include "language/yaml/doubt.h"
#include "language/yaml/field.h"
#include "logic/values/print.h"

static const YamlNode *read_well(const char *text) {
    Error error;
    const YamlNode *root = yaml_read_text(test_arena(), "f.yaml", text, &error);
    if (!root)
        fail_msg("%s", error_describe(test_arena(), &error));
    return root;
}

static void assert_fault(const Error *error, const char *place, const char *words) {
    const char *message = error_describe(test_arena(), error);
    assert_has(message, arena_format(test_arena(), "f.yaml:%s: ", place));
    assert_has(message, words);
}

TEST(every_scalar_is_text) {
    const YamlNode *root = read_well("n: y\nno: 010\nempty:\nlist: [a, b]  # a remark\n");
    assert_string_equal(yaml_get(root, "n")->text, "y");
    assert_string_equal(yaml_get(root, "no")->text, "010");
    assert_string_equal(yaml_get(root, "empty")->text, "");
    assert_int_equal(yaml_get(root, "list")->items.count, 2);
    assert_null(yaml_get(root, "other"));
}

TEST(each_trap_has_its_place_and_fix) {
    static const char *const CASES[][3] = {
        {"a: ! P\n", "1:4", "\"! P\""},
        {"a: != 0\n", "1:4", "\"!= 0\""},
        {"a: problem #3 is hard\n", "1:12", "comment"},
        {"a: the # of stones\n", "1:8", "comment"},
        {"a: #1\n", "1:4", "comment"},
        {"a: sum(v: v^2)\n", "1:9", "\"sum(v: v^2)\""},
        {"a: |x - y|\n", "1:4", "\"|x - y|\""},
        {"a: >= 3\n", "1:4", "\">= 3\""},
        {"a: >5\nb: 1\n", "1:4", "\">5\""},
        {"a: - x\n", "1:4", "\"- x\""},
        {"a: `hint` helps\n", "1:4", "quotes"},
        {"a: \"Odd\" is it\n", "1:4", "'\"Odd\" is it'"},
        {"a: 1\nb: 2\na: 3\n", "3:1", "line 1"},
        {"a: &x [*x]\n", "1:4", "alias"},
        {"a: \"x\\0y\"\n", "1:4", "\\0"},
        {"a: \"\\frac\\d\"\n", "1:10", "backslash"},
        {"a:\n\tb: 1\n", "2:1", "tab"},
        {"a: 1\n---\nb: 2\n", "3:1", "second"},
        {"a: \"open\nb: 1\n", "1:4", "never closed"},
        {"a: [1, 2\nb: 1\n", "1:4", "never closed"},
        {"a: 1\nb:2\nc: 3\n", "2:1", "space"},
        {"a:\n  -b: 1\n    c: 2\n", "2:3", "dash"},
        {"a:\n    b: 1\n  c: 2\n", "3:3", "indentation"},
        {"é: 1\nb: é\001\n", "2:5", "control character"},
        {"[a]: 1\n", "1:1", "key"},
        {"a:1\nb: 2\n", "1:2", "colon needs a space"},
        {"a:\n  - b:c\n    d: 2\n", "2:6", "colon needs a space"},
        {"a: one\n  # two\n  three\n", "2:3", "ends the value too soon"},
        {"a: one # two\n  three\n", "1:8", "ends the value too soon"},
        {"# nothing\n", "1:1", "empty"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        if (yaml_read_text(test_arena(), "f.yaml", CASES[i][0], &error))
            fail_msg("accepted: %s", CASES[i][0]);
        assert_fault(&error, CASES[i][1], CASES[i][2]);
    }
}

TEST(what_yaml_drops_or_changes_is_doubted) {
    static const char *const CASES[][3] = {
        {"a: \"2 \\times 3\"\n", "1:7", "`\\times`"},
        {"a: \"one\n  a \\neq b\"\n", "2:5", "`\\neq`"},
        {"a: [\"\\frac12\"]\n", "1:6", "`\\frac`"},
        {"a: \"P \\/ Q\"\n", "1:7", "special code"},
        {"a: \"n in \\N\"\n", "1:10", "special code"},
        {"a: Count the\n  # of stones\nb: 1\n", "2:3", "comment"},
        {"a:\n  - Try\n\n    #3 first\n", "4:5", "comment"},
        {"a:\n  #1 is odd\n  and so on\n", "2:3", "comment"},
        {"a: Dark squares are # here\n", "1:21", "comment"},
        {"a: Is one\n  square # or not?\n", "2:10", "comment"},
        {"a: |\n    . #\n  # .\nb: 1\n", "3:3", "comment"},
        {"a:\n  - one\n    - two\n", "3:5", "more of the item"},
        {"a: \"one\nb: two\"\n", "2:1", "quoted text from line 1"},
        {"a: [1,000, 20]\n", "1:6", "splits the number"},
        {"title:\nb: 1\n", "1:1", "`title` has no value"},
        {"title: ' '\n", "1:1", "`title` has no value"},
        {"a:\n  -\n  - b\n", "2:4", "empty"},
        {"a: [~]\n", "1:5", "stands for nothing"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const YamlDoubts doubts = yaml_doubts(test_arena(), read_well(CASES[i][0]));
        if (doubts.count != 1)
            fail_msg("%zu doubts in: %s", doubts.count, CASES[i][0]);
        assert_fault(&doubts.items[0], CASES[i][1], CASES[i][2]);
    }
}

TEST(what_is_plainly_meant_is_not_doubted) {
    static const char *const CASES[] = {
        "a: \"one\\nnot two\\\\times \\\"x\\\" \\u00D7\"\n",
        "a: '2 \\times 3'\nb: 2 \\times 3\n",
        "a: x > y # a remark\n# another\nb: A title # short\n",
        "a: 1  # a remark\n      # that goes on\n",
        "a:\n  # about b\n  b: 1\n  # about c\n  c: |\n    # kept\n",
        "a:\n  - tree:\n  - b\n  # - c\n",
        "a: [1,2,300]\n",
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        if (yaml_doubts(test_arena(), read_well(CASES[i])).count > 0)
            fail_msg("doubted: %s", CASES[i]);
}

TEST(null_leaves_a_key_out_unless_the_file_gives_it_a_meaning) {
    const YamlNode *root = read_well("a: ~\nb: null\nc: 'null'\nd:\n  - tree: ~\n");
    assert_int_equal(root->items.count, 2);
    assert_string_equal(yaml_get(root, "c")->text, "null");
    assert_string_equal(yaml_get(yaml_get(root, "d")->items.items[0], "tree")->text, "");
    Error error;
    assert_null(yaml_need(root, "b", &error));
    assert_fault(&error, "1:1", "~ and null mean none");
    assert_non_null(yaml_get(read_well("watch: null\ncounters: {null: 3}\n"), "watch"));
    assert_non_null(yaml_get(read_well("options: [null, one]\nanswer: null\n"), "answer"));
}

TEST(small_slips_read_as_they_were_meant) {
    assert_string_equal(yaml_write(test_arena(), read_well("{N:5, K :1..3,M: 2}")),
                        "{N: 5, K: 1..3, M: 2}\n");
    assert_true(yaml_is_phrase(read_well("Legal  moves."), "legal moves"));
    assert_false(yaml_is_phrase(read_well("winner + 1"), "winner"));
}

TEST(deep_nesting_is_refused) {
    Text text = {.arena = test_arena()};
    text_repeat(&text, "[[[[[[[[[[\n", 20000);
    Error error;
    assert_null(yaml_read_text(test_arena(), "f.yaml", text_string(&text), &error));
    assert_fault(&error, "11:1", "nested");
}

TEST(a_word_processors_file_reads_like_a_clean_one) {
    static const char *const CASES[][2] = {
        {"a: “sum(v: v)”\n", "a: \"sum(v: v)\"\n"},
        {"a: ‘it’’s: so’\n", "a: 'it''s: so'\n"},
        {"a: [“b, c”, “d”]\n", "a: [\"b, c\", d]\n"},
        {"a:\n\u00A0\u00A0b:\u00A01\n", "a:\n  b: 1\n"},
        {"a:\n  – b\n  — c\n", "a:\n  - b\n  - c\n"},
        {"```yaml\na: 1\n```\n", "a: 1\n"},
        {"\u200Ba: 1\r\n---\r\n", "a: 1\n"},
        {"a: “Odd”, she said, “or even”\n", "a: '“Odd”, she said, “or even”'\n"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(yaml_write(test_arena(), read_well(CASES[i][0])),
                            yaml_write(test_arena(), read_well(CASES[i][1])));
}

static Scope scope_of_x_and_y(void) {
    return (Scope){.names = text_words(test_arena(), "x y"), .closed = true};
}

TEST(a_fault_in_a_term_is_placed_in_the_file) {
    static const char *const CASES[][2] = {
        {"a: x + q\n", "1:8"},
        {"a: \"x + q\"\n", "1:9"},
        {"a: x +\n  y + q\n", "2:7"},
        {"a: |\n  x +\n\n    y + q\n", "4:9"},
        {"a: >-\n  x × y\n  × q\n", "3:5"},
        {"a: [max(x,y), 2q]\n", "1:16"},
        {"a: [max(x,   q), 2y]\n", "1:14"},
        {"a:\n  - x\n  - y, q\n", "3:8"},
    };
    Scope scope = scope_of_x_and_y();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        ExprList terms = {0};
        assert_false(yaml_terms(test_arena(), yaml_get(read_well(CASES[i][0]), "a"), &scope, &terms,
                                &error));
        assert_fault(&error, CASES[i][1], "q");
    }
}

TEST(brackets_do_not_split_a_term) {
    Scope scope = scope_of_x_and_y();
    ExprList terms = {0};
    assert_true(yaml_terms(test_arena(), read_well("[max(x, y), 2y]"), &scope, &terms, NULL));
    assert_int_equal(terms.count, 2);
    assert_string_equal(print_expr(test_arena(), terms.items[0]), "max(x, y)");
}

TEST(typed_access_names_the_cause) {
    static const char *const KEYS[] = {"title", "steps"};
    const YamlNode *root = read_well("titel: 1.5\nsteps:\n  - have h: x > 0\n");
    Error error;
    assert_false(yaml_check_keys(root, KEYS, COUNT_OF(KEYS), &error));
    assert_fault(&error, "1:1", "Did you mean `title`?");
    mpz_srcptr number = NULL;
    assert_false(yaml_integer(test_arena(), yaml_get(root, "titel"), &number, &error));
    assert_fault(&error, "1:8", "whole number");
    YamlNodes texts = {0};
    assert_false(yaml_texts(test_arena(), yaml_get(root, "steps"), &texts, &error));
    assert_fault(&error, "3:5", "colon");
    assert_null(yaml_need(root, "title", &error));
    assert_fault(&error, "1:1", "`title` is missing");
}

TEST(what_is_written_reads_back) {
    static const char *const TEXTS[] = {"",         "|x|",  "a: b", "x #1", "- x",   "-x",
                                        "\"q\" \\", "a\nb", " a ",  "a,b",  "\033[", "---",
                                        "é",        "“a”",  "x:",   "null", "~"};
    for (size_t i = 0; i < COUNT_OF(TEXTS) * 2; i++) {
        const YamlNode text = {.kind = YAML_TEXT, .text = TEXTS[i / 2], .key = "k"};
        YamlNode map = {.kind = YAML_MAP, .style = i % 2 ? YAML_BRACKETS : YAML_PLAIN};
        LIST_PUSH(test_arena(), &map.items, &text);
        assert_string_equal(yaml_get(read_well(yaml_write(test_arena(), &map)), "k")->text,
                            text.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scalar_is_text),
        cmocka_unit_test(each_trap_has_its_place_and_fix),
        cmocka_unit_test(what_yaml_drops_or_changes_is_doubted),
        cmocka_unit_test(what_is_plainly_meant_is_not_doubted),
        cmocka_unit_test(null_leaves_a_key_out_unless_the_file_gives_it_a_meaning),
        cmocka_unit_test(small_slips_read_as_they_were_meant),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(a_word_processors_file_reads_like_a_clean_one),
        cmocka_unit_test(a_fault_in_a_term_is_placed_in_the_file),
        cmocka_unit_test(brackets_do_not_split_a_term),
        cmocka_unit_test(typed_access_names_the_cause),
        cmocka_unit_test(what_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/test.h"

#include "base/text.h"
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
        {"# nothing\n", "1:1", "empty"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        if (yaml_read_text(test_arena(), "f.yaml", CASES[i][0], &error))
            fail_msg("accepted: %s", CASES[i][0]);
        assert_fault(&error, CASES[i][1], CASES[i][2]);
    }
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
    static const char *const TEXTS[] = {"",      "|x|",      "a: b", "x #1", "- x",
                                        "-x",    "\"q\" \\", "a\nb", " a ",  "a,b",
                                        "\033[", "---",      "é",    "“a”",  "x:"};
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
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(a_word_processors_file_reads_like_a_clean_one),
        cmocka_unit_test(a_fault_in_a_term_is_placed_in_the_file),
        cmocka_unit_test(brackets_do_not_split_a_term),
        cmocka_unit_test(typed_access_names_the_cause),
        cmocka_unit_test(what_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

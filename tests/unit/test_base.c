#include "support/test.h"

#include "base/catalog.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/random.h"
#include "base/source.h"
#include "base/text.h"
#include "base/unicode.h"

#define DECODE(literal, error) decode(literal, sizeof(literal) - 1, error)

static const char *decode(const char *bytes, size_t length, Error *error) {
    Source source;
    return source_decode(test_arena(), "f", bytes, length, &source, error) ? source.text : NULL;
}

TEST(every_way_of_saving_text_reads_alike) {
    static const char CLEAN[] = "a\xC3\xA9\nb\n";
    assert_string_equal(DECODE("\xEF\xBB\xBF"
                               "a\xC3\xA9\r\nb\r\n",
                               NULL),
                        CLEAN);
    assert_string_equal(DECODE("a\xC3\xA9\rb\r", NULL), CLEAN);
    assert_string_equal(DECODE("\xFF\xFE"
                               "a\0\xE9\0\r\0\n\0b\0\n\0",
                               NULL),
                        CLEAN);
    assert_string_equal(DECODE("\xFE\xFF\0a\0\xE9\0\n\0b\0\n", NULL), CLEAN);
    assert_string_equal(DECODE("a\0\xE9\0\n\0b\0\n\0", NULL), CLEAN);
    assert_string_equal(DECODE("\xFF\xFE\x3D\xD8\x00\xDE", NULL), "\xF0\x9F\x98\x80");
    assert_string_equal(DECODE("", NULL), "");
}

TEST(a_file_that_is_not_text_is_named_with_its_place) {
    Error error;
    assert_null(DECODE("one\ncaf\xE9\n", &error));
    assert_has(error_describe(test_arena(), &error), "f:2:4: This character is not UTF-8");
    assert_has(error.cause, "Latin-1");
    assert_null(DECODE("a longer line\0 with a zero", &error));
    assert_has(error.cause, "zero byte");
    assert_null(DECODE("{\\rtf1 hello}", &error));
    assert_has(error.cause, "word processor");
    assert_null(DECODE("\xFF\xFE"
                       "a\0b",
                       &error));
    assert_has(error.cause, "cut short");
}

TEST(files_and_lines_past_their_limits_are_refused) {
    char *bytes = arena_alloc(test_arena(), LIMIT_FILE_BYTES + 1, 1);
    memset(bytes, 'x', LIMIT_FILE_BYTES + 1);
    Error error;
    assert_non_null(decode(bytes, LIMIT_LINE_BYTES, &error));
    assert_null(decode(bytes, LIMIT_LINE_BYTES + 1, &error));
    assert_has(error.cause, "line is longer");
    assert_null(decode(bytes, LIMIT_FILE_BYTES + 1, &error));
    assert_has(error.cause, "file is larger");
}

TEST(a_caret_stands_under_wide_characters) {
    Error error;
    error_set(&error, "Here.");
    error_point(&error, "\xE6\x95\xB0 + ?", 6);
    error_place(&error, &(Place){"f", 3, 4, "a: \xE6\x95\xB0 + ?"});
    assert_string_equal(error_describe(test_arena(), &error),
                        "f:3:8: Here.\n  a: \xE6\x95\xB0 + ?\n          ^");
}

TEST(a_long_line_is_cut_around_its_fault) {
    Text line = {.arena = test_arena()};
    text_repeat(&line, "1 + ", 500);
    text_add(&line, "?");
    text_repeat(&line, " + 1", 500);
    Error error;
    error_set(&error, "Here.");
    error_point(&error, line.bytes, 2000);
    assert_int_equal(error.column, 2001);
    assert_int_equal(error.excerpt[error.caret], '?');
    assert_true(strlen(error.excerpt) < 80);
}

TEST(printed_text_cannot_steer_the_terminal) {
    Arena *arena = test_arena();
    assert_string_equal(unicode_printable(arena, "\033[2J\a\r\n", false), "^[[2J^G^M\n");
    assert_string_equal(unicode_printable(arena, "\xC2\x9B\xE2\x80\xAE", false),
                        "<U+009B><U+202E>");
    assert_string_equal(unicode_printable(arena, "\x9B", false), "\xEF\xBF\xBD");
    assert_string_equal(unicode_printable(arena, "mis\xC3\xA8re \xE2\x89\xA5", true), "misere >=");
}

TEST(typed_lookalikes_are_straightened) {
    assert_string_equal(
        unicode_straighten(test_arena(),
                           "n\xE2\x80\x99\xC2\xA0\xE2\x80\x93 \xEF\xBC\x91 e\xCC\x81"),
        "n' - 1 \xC3\xA9");
}

TEST(slips_find_their_word) {
    static const char *const WORDS[] = {"solve", "table", "tree"};
    assert_string_equal(nearest_word("slove", WORDS, COUNT_OF(WORDS)), "solve");
    assert_string_equal(nearest_word("TABEL", WORDS, COUNT_OF(WORDS)), "table");
    assert_null(nearest_word("banana", WORDS, COUNT_OF(WORDS)));
}

// Saved games replay from their seeds. These are SplitMix64's first values for the seed 0.
TEST(the_random_sequence_never_changes) {
    Random random = {0};
    assert_true(random_next(&random) == 0xE220A8397B1DCDAFU);
    assert_true(random_next(&random) == 0x6E789E6AA1B965F4U);
}

TEST(a_learners_name_stays_inside_the_folder) {
    setenv("ODDLY_HOME", "/h", 1);
    assert_string_equal(path_state_folder(test_arena(), " Ann  Lee"), "/h/learners/ann_lee");
    assert_string_equal(path_state_folder(test_arena(), "E\xCC\x81MILE"), "/h/learners/émile");
    assert_string_equal(path_state_folder(test_arena(), "../x"), "/h/learners/%2E%2E%2Fx");
    unsetenv("ODDLY_HOME");
    setenv("XDG_STATE_HOME", "/s", 1);
    assert_string_equal(path_state_folder(test_arena(), NULL), "/s/oddly");
}

TEST(lessons_and_games_can_share_a_folder) {
    const char *game = scratch_file("my things/pebbles.yaml", "game: pebbles\nmoves: []\n");
    const char *lesson = scratch_file("my things/intro.yml", "game: pebbles\nlesson: intro\n");
    setenv("ODDLY_PATH", path_folder(test_arena(), game), 1);
    Error error;
    assert_string_equal(catalog_find(test_arena(), CATALOG_GAME, "pebbles", NULL, &error), game);
    assert_string_equal(catalog_find(test_arena(), CATALOG_LESSON, "intro", NULL, &error), lesson);
    assert_null(catalog_find(test_arena(), CATALOG_LESSON, "pebbles", NULL, &error));
    assert_null(catalog_find(test_arena(), CATALOG_GAME, "pebles", NULL, &error));
    assert_has(error.fix, "Did you mean `pebbles`?");
    unsetenv("ODDLY_PATH");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_text_reads_alike),
        cmocka_unit_test(a_file_that_is_not_text_is_named_with_its_place),
        cmocka_unit_test(files_and_lines_past_their_limits_are_refused),
        cmocka_unit_test(a_caret_stands_under_wide_characters),
        cmocka_unit_test(a_long_line_is_cut_around_its_fault),
        cmocka_unit_test(printed_text_cannot_steer_the_terminal),
        cmocka_unit_test(typed_lookalikes_are_straightened),
        cmocka_unit_test(slips_find_their_word),
        cmocka_unit_test(the_random_sequence_never_changes),
        cmocka_unit_test(a_learners_name_stays_inside_the_folder),
        cmocka_unit_test(lessons_and_games_can_share_a_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

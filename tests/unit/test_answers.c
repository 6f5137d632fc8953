// Answers to the course's questions in a beginner's words. In tests/cases/answers.tsv, " // " parts
// two answers, and " ; " the lines of one. Whatever reading is offered is confirmed.
#include "support/test.h"

#include "base/text.h"
#include "course/lesson/lesson.h"
#include "course/step/understand.h"

static StringList split_at(const char *text, const char *between) {
    StringList parts = {0};
    for (const char *end; (end = strstr(text, between)); text = end + strlen(between))
        LIST_PUSH(test_arena(), &parts, arena_slice(test_arena(), text, (size_t)(end - text)));
    LIST_PUSH(test_arena(), &parts, text);
    return parts;
}

static const Question *question_at(const Lesson *lesson, const char *id) {
    Error error;
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *step = lesson->steps.items[i];
        if (same_text(step->key.id, id))
            return question_open(test_arena(), stage_open(test_arena(), step, NULL, &error),
                                 &error);
    }
    fail_msg("%s has no step %s", lesson->id, id);
    return NULL;
}

static bool is_marked(const Question *question, const char *answer, bool right) {
    Arena *arena = arena_new();
    const StringList lines = split_at(answer, " ; ");
    const char *line = NULL;
    for (size_t i = 0; i < lines.count; i++) {
        const Likely likely = question_understand(arena, question, line, lines.items[i]);
        line = likely.line ? likely.line : lines.items[i];
    }
    const bool agrees = (question_judge(arena, question, line).ruled == RULED_RIGHT) == right;
    if (!agrees)
        print_error("%s `%s` was read as `%s`\n", right ? "Right:" : "WRONG:", answer, line);
    arena_free(arena);
    return agrees;
}

TEST(right_answers_are_read_and_wrong_ones_never_pass) {
    const Rows rows = tsv_rows("tests/cases/answers.tsv");
    const Lesson *lesson = NULL;
    const Question *question = NULL;
    size_t misses = 0;
    for (size_t i = 0; i < rows.count; i++) {
        const char *const *row = rows.items[i].items;
        Error error;
        if (!lesson || !same_text(lesson->id, row[0]))
            lesson = lesson_open(test_arena(), row[0], &error);
        assert_non_null(lesson);
        if (i == 0 || !same_text(row[0], rows.items[i - 1].items[0]) ||
            !same_text(row[1], rows.items[i - 1].items[1]))
            question = question_at(lesson, row[1]);
        assert_non_null(question);
        const StringList answers = split_at(row[3], " // ");
        for (size_t j = 0; j < answers.count; j++)
            misses += !is_marked(question, answers.items[j], same_text(row[2], "yes"));
    }
    assert_int_equal(misses, 0);
}

TEST(plain_speaking_needs_no_second_key) {
    static const char *const CASES[][3] = {
        {"odd-and-even", "zero", "ok even then"},
        {"odd-and-even", "even-form", "k x 2"},
        {"odd-and-even", "two-letters", "because they might be different numbers"},
        {"typing-maths", "joining", "n is in the 3 times table and under 20"},
        {"typing-maths", "counterexample", "1 because 1x1 is 1"},
        {"difference", "notice", "theyre all even"},
        {"difference", "the-rule", "n mod 4 = 1 or 2"},
        {"difference", "no-strategy", "there isnt one it doesnt matter what you do"},
        {"aliquot", "the-rule", "the odd ones"},
        {"chameleons", "big-island", "dont think so"},
        {"contradiction", "opposite-or", "theyre both 5 or less"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        const Lesson *lesson = lesson_open(test_arena(), CASES[i][0], &error);
        assert_non_null(lesson);
        const Question *question = question_at(lesson, CASES[i][1]);
        if (!question_understand(test_arena(), question, NULL, CASES[i][2]).sure)
            fail_msg("`%s` was not read surely", CASES[i][2]);
        assert_true(is_marked(question, CASES[i][2], true));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_answers_are_read_and_wrong_ones_never_pass),
        cmocka_unit_test(plain_speaking_needs_no_second_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

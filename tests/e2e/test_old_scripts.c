// The lines that finished each lesson in release 1 still do, when they are piped in.
#include "support/run.h"

#include "base/text.h"

static size_t unfinished_after(const char *id, const char *seed, const Text *typed) {
    fresh_home();
    const Run run = ODDLY_TYPED(text_string(typed), "lesson", id, "--seed", seed);
    if (run.status != 0)
        print_error("%s is not finished:\n%s\n", id, run.out);
    return run.status != 0;
}

TEST(release_1s_answers_finish_each_lesson) {
    const StringList lines =
        text_lines(test_arena(), file_text("tests/fixtures/course.v1.hand-in"));
    const char *id = NULL;
    const char *seed = NULL;
    Text typed = {.arena = test_arena()};
    size_t lessons = 0;
    size_t unfinished = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        const char *rest = line + strcspn(line, " ") + (strchr(line, ' ') != NULL);
        if (id && (starts_with(line, "lesson ") || same_text(line, "end"))) {
            unfinished += unfinished_after(id, seed, &typed);
            typed = (Text){.arena = test_arena()};
            lessons++;
        }
        if (starts_with(line, "lesson "))
            id = rest;
        else if (starts_with(line, "seed "))
            seed = rest;
        else if (starts_with(line, "typed "))
            text_format(&typed, "%s\n", text_trim(test_arena(), rest + strcspn(rest, " ")));
    }
    assert_int_equal(lessons, 22);
    assert_int_equal(unfinished, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(release_1s_answers_finish_each_lesson)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

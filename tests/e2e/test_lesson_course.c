// Everything in lessons/ passes `lint`, which also finishes each lesson on its own model answers.
#include "support/run.h"

#include "base/text.h"
#include "course/authoring/model.h"
#include "course/homework/practice.h"

TEST(every_lesson_and_game_passes_lint) {
    static const char *const PATTERNS[] = {"lessons/*.yaml", "lessons/*/*.yaml"};
    for (size_t i = 0; i < COUNT_OF(PATTERNS); i++) {
        const StringList files = files_for_slow_test(PATTERNS[i]);
        const char *names = text_join(test_arena(), &files, " ");
        assert_exit(run_shell(arena_format(test_arena(), "oddly lint %s", names)), 0);
    }
}

TEST(the_first_games_are_finished_through_the_program) {
    static const char *const lessons[] = {"difference", "aliquot"};
    fresh_home();
    for (size_t i = 0; i < COUNT_OF(lessons); i++) {
        Arena *arena = arena_new();
        Error error;
        Findings findings = {0};
        const Lesson *lesson = lesson_open(arena, lessons[i], &error);
        assert_non_null(lesson);
        StringList lines = model_lines(arena, lesson, 7, &findings);
        Run run = ODDLY_TYPED(text_join(arena, &lines, "\n"), "lesson", lessons[i], "--seed", "7",
                              "--lead-ups");
        assert_exit(run, 0);
        assert_lacks(run.out, "You skipped");
        assert_lacks(run.out, "Not this time");
        arena_free(arena);
    }
}

TEST(skipping_reaches_the_end_of_the_course) {
    StringList files = files_matching("lessons/*.yaml");
    Text skips = {.arena = test_arena()};
    text_repeat(&skips, "skip\n", 100);
    fresh_home();
    for (size_t i = 0; i < files.count; i++)
        assert_exit(ODDLY_TYPED(text_string(&skips), "lesson", files.items[i]), 0);
    assert_has(ODDLY("lesson").out, "No lesson is left");
}

static size_t problems_about(const char *title) {
    Arena *arena = arena_new();
    Error error;
    Practice *practice = practice_open(arena, NULL, NULL, &error);
    assert_non_null(practice);
    size_t count = 0;
    for (uint64_t fresh = 0; fresh < 4; fresh++) {
        const Lesson *set = practice_set(practice, practice_pick_seed(practice, fresh));
        for (size_t i = 0; i < set->steps.count; i++)
            count += text_has(set->steps.items[i]->text, title);
    }
    arena_free(arena);
    return count;
}

TEST(practice_favours_what_was_missed) {
    static const char *const lessons[] = {"aliquot", "stones"};
    size_t counts[2] = {0};
    for (size_t missed = 0; missed < 2; missed++) {
        fresh_home();
        ODDLY("lesson", lessons[1 - missed]);
        ODDLY_TYPED("skip\nskip\nskip\nskip\nskip\n", "lesson", lessons[missed]);
        counts[missed] = problems_about("aliquot game");
    }
    assert_true(counts[0] > 3 * counts[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_and_game_passes_lint),
        cmocka_unit_test(the_first_games_are_finished_through_the_program),
        cmocka_unit_test(skipping_reaches_the_end_of_the_course),
        cmocka_unit_test(practice_favours_what_was_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The course is as large as it claims, and its proofs can be done in ways other than the model's.
#include "support/run.h"

#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/lesson/lesson.h"

typedef LIST(const Lesson *) Lessons;

static Lessons course(void) {
    const StringList files = files_matching("lessons/*.yaml");
    Lessons lessons = {0};
    for (size_t i = 0; i < files.count; i++) {
        const Lesson *lesson = lesson_open(test_arena(), files.items[i], NULL);
        assert_non_null(lesson);
        LIST_PUSH(test_arena(), &lessons, lesson);
    }
    return lessons;
}

static bool departs_from_model(const char *route, const Step *step) {
    const StringList lines = text_lines(test_arena(), route);
    for (size_t i = 0; i < lines.count; i++)
        if (!text_has(step->model, lines.items[i]))
            return true;
    return false;
}

static void take_other_route(const Lesson *lesson, const Step *step) {
    const char *path =
        arena_format(test_arena(), "tests/routes/%s/%s.typed", lesson->id, step->key.id);
    const char *route = file_text(path);
    if (!departs_from_model(route, step))
        fail_msg("%s is only the model again", path);
    fresh_home();
    const Run run = ODDLY_TYPED(arena_format(test_arena(), "goto %s\n%s", step->key.id, route),
                                "lesson", lesson->path);
    const char *after = strstr(run.out, "> goto");
    assert_has(after, "Proved");
    assert_lacks(after, "> hint");
}

TEST(every_proof_has_another_route) {
    const Lessons lessons = course();
    for (size_t i = 0; i < lessons.count; i++)
        for (size_t j = 0; j < lessons.items[i]->steps.count; j++)
            if (lessons.items[i]->steps.items[j]->kind == &STEP_PROVE)
                take_other_route(lessons.items[i], lessons.items[i]->steps.items[j]);
}

TEST(every_judged_step_has_hints) {
    const Lessons lessons = course();
    const char *order = file_text("lessons/course.txt");
    size_t things_to_do = 0;
    size_t proofs = 0;
    for (size_t i = 0; i < lessons.count; i++) {
        const Lesson *lesson = lessons.items[i];
        assert_non_null(strstr(order, arena_format(test_arena(), "\n%s\n", lesson->id)));
        for (size_t j = 0; j < lesson->steps.count; j++) {
            const Step *step = lesson->steps.items[j];
            things_to_do += step_needs_input(step);
            proofs += step->kind == &STEP_PROVE;
            if ((step_is_question(step) || step->kind == &STEP_PROVE) && step->hints.count < 2)
                fail_msg("%s, step %zu, has fewer than two hints", lesson->id, j + 1);
        }
    }
    assert_true(lessons.count >= 16 && things_to_do >= 160 && proofs >= 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_proof_has_another_route),
        cmocka_unit_test(every_judged_step_has_hints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

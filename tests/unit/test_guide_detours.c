// Nobody can be stuck for good: in the proofs of the course, whatever true lines are typed along
// the way, taking the last hint again and again finishes them.
#include "support/test.h"

#include "base/random.h"
#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/lesson/lesson.h"
#include "course/step/stage.h"
#include "tutor/guide/guide.h"

enum { DETOURS = 2, MOST_TURNS = 120 };

static const char *detour(Arena *arena, const ProofTask *task, Random *random) {
    static const char *const FORMS[][2] = {
        {"case ", " is even"}, {"case ", " > 2"},         {"case ", " mod 3 = 1"},
        {"suppose ", " = 7"},  {"let Z = 1 + ", ""},      {"obtain k such that k = ", ""},
        {"0 <= ", "^2"},       {"invariant: ", " >= -1"},
    };
    StringList lines = text_lines(arena, task->model);
    if (random_below(random, 3) == 0)
        return lines.items[random_below(random, lines.count)];
    const char *const *form = FORMS[random_below(random, COUNT_OF(FORMS))];
    return arena_format(arena, "%s%c%s", form[0], "nxabh"[random_below(random, 5)], form[1]);
}

static void wander(const ProofTask *task, Random *random) {
    Arena *arena = arena_new();
    Guide *guide = guide_open(task, NULL);
    assert_non_null(guide);
    Text typed = {.arena = arena};
    for (int turn = 0, detours = 0; !guide_is_finished(guide); turn++) {
        bool strays = detours < DETOURS && turn < MOST_TURNS / 4 && random_below(random, 4) > 0;
        const char *line = strays ? detour(arena, task, random) : guide_next_line(guide, arena);
        if (!line || turn == MOST_TURNS)
            fail_msg("stuck in %s\n%s", task->theorem, text_string(&typed));
        View view = {.arena = arena};
        GuideResult result = guide_take(guide, line, &view);
        assert_true(strays || result != GUIDE_REFUSED);
        detours += strays && result == GUIDE_ACCEPTED;
        if (!strays || result == GUIDE_ACCEPTED)
            text_format(&typed, "%s%s\n", strays ? "" : "hint: ", line);
    }
    guide_free(guide);
    arena_free(arena);
}

TEST(hints_finish_the_proofs_of_the_course) {
    const char *seed = getenv("SOUNDNESS_SEED");
    Random random = {seed ? strtoull(seed, NULL, 10) : 1};
    StringList paths = files_matching("lessons/*.yaml");
    size_t proofs = 0;
    for (size_t i = 0; i < paths.count; i++) {
        const Lesson *lesson = lesson_open(test_arena(), paths.items[i], NULL);
        assert_non_null(lesson);
        for (size_t j = 0; j < lesson->steps.count; j++) {
            // One run takes about half of the proofs, to stay quick; other seeds take others.
            if (lesson->steps.items[j]->kind != &STEP_PROVE || random_below(&random, 2) == 0)
                continue;
            ProofTask task =
                stage_proof_task(stage_open(test_arena(), lesson->steps.items[j], NULL, NULL));
            task.provided = random_below(&random, 3) == 0 ? NULL : task.provided;
            wander(&task, &random);
            proofs++;
        }
    }
    assert_true(proofs >= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(hints_finish_the_proofs_of_the_course)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

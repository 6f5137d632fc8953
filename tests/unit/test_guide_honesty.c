// No proof of the course can be finished without doing any of it. The proofs are found here, so a
// new lesson is tried too.
#include "support/test.h"

#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/lesson/lesson.h"
#include "course/step/stage.h"
#include "proof/library.h"
#include "tutor/guide/guide.h"

enum { ROUNDS = 5 };

typedef LIST(ProofTask) Tasks;

static Tasks course_proofs(void) {
    static Tasks tasks;
    const StringList paths = tasks.count ? (StringList){0} : files_matching("lessons/*.yaml");
    for (size_t i = 0; i < paths.count; i++) {
        const Lesson *lesson = lesson_open(test_arena(), paths.items[i], NULL);
        assert_non_null(lesson);
        for (size_t j = 0; j < lesson_index_count(lesson); j++)
            if (lesson_step_at(lesson, j)->kind == &STEP_PROVE)
                LIST_PUSH(test_arena(), &tasks,
                          stage_proof_task(
                              stage_open(test_arena(), lesson_step_at(lesson, j), NULL, NULL)));
    }
    assert_true(tasks.count >= 30);
    return tasks;
}

static ProofOffer offered(Arena *arena, const Guide *guide) {
    Offer offer = {.arena = arena};
    guide_offer(guide, &offer);
    return *offer.proof;
}

// GOAL is the goal that is shown, THEOREM the theorem, and X the first letter of the goal.
static const char *spelt(Arena *arena, const Guide *guide, const ProofTask *task,
                         const char *line) {
    const char *goal = offered(arena, guide).goal;
    goal = goal ? goal : task->theorem;
    const StringList words = text_words(arena, goal);
    const char *letter = "n";
    for (size_t i = words.count; i-- > 0;)
        if (strspn(words.items[i], "abcdehijkmnwxy") == 1 &&
            !strspn(words.items[i] + 1, "abcdefghijklmnopqrstuvwxyz"))
            letter = arena_slice(arena, words.items[i], 1);
    StringList parts = text_words(arena, line);
    for (size_t i = 0; i < parts.count; i++)
        parts.items[i] = same_text(parts.items[i], "GOAL")      ? goal
                         : same_text(parts.items[i], "THEOREM") ? task->theorem
                         : same_text(parts.items[i], "X")       ? letter
                                                                : parts.items[i];
    return text_join(arena, &parts, " ");
}

// Types the lines again and again, for as long as any of them is accepted.
static bool finishes(const ProofTask *task, const char *attempt) {
    Arena *arena = arena_new();
    Guide *guide = guide_open(task, NULL);
    assert_non_null(guide);
    const StringList lines = text_lines(arena, attempt);
    View view = {.arena = arena};
    bool moved = true;
    for (size_t round = 0; round < ROUNDS && moved; round++) {
        const char *before = offered(arena, guide).asked;
        for (size_t i = 0; i < lines.count && !guide_is_finished(guide); i++)
            guide_take(guide, spelt(arena, guide, task, lines.items[i]), &view);
        moved = !guide_is_finished(guide) && !same_text(before, offered(arena, guide).asked);
    }
    const bool finished = guide_is_finished(guide);
    if (finished)
        print_error("`%s` finished this:\n%s\n", attempt, guide_text(guide, arena, NULL));
    guide_free(guide);
    arena_free(arena);
    return finished;
}

TEST(no_empty_attempt_finishes_a_proof) {
    static const char *const ATTEMPTS[] = {
        "1 = 1\nqed\ndone",
        "X = X\nX + 1 > X\n2 X is even\nX + X = 2 X\nX ^2 >= 0\nqed\nGOAL",
        "THEOREM\nGOAL\nqed",
        "GOAL because 2 is even\nGOAL because GOAL\nGOAL because X = X\nGOAL by algebra",
        "odd\neven\nGOAL",
        "let Z = 1\nobtain z such that z = 1\ncase 1 = 1\nGOAL\ndone",
        "suppose not\n1 = 1\ncontradiction\nqed",
        "invariant: 1 = 1\nmove:\nGOAL\nqed",
        "induction on n from 1\nGOAL",
    };
    const Tasks tasks = course_proofs();
    size_t finished = 0;
    for (size_t i = 0; i < tasks.count; i++)
        for (size_t j = 0; j < COUNT_OF(ATTEMPTS); j++)
            finished += finishes(&tasks.items[i], ATTEMPTS[j]);
    assert_int_equal(finished, 0);
}

TEST(citing_a_fact_alone_finishes_no_proof) {
    const Library library = library_read(test_arena());
    Text attempt = {.arena = test_arena()};
    for (size_t i = 0; i < library.facts.count; i++)
        text_format(&attempt, "GOAL by %s\n", library.facts.items[i].name);
    const Tasks tasks = course_proofs();
    size_t finished = 0;
    for (size_t i = 0; i < tasks.count; i++)
        finished += !tasks.items[i].game && finishes(&tasks.items[i], text_string(&attempt));
    assert_int_equal(finished, 0);
}

static const ProofTask EVEN_SQUARE = {.theorem = "n^2 is even implies n is even",
                                      .model = "suppose n is odd\nn^2 is odd\ncontradiction\nqed",
                                      .small_steps = true};

TEST(the_fact_to_be_proved_is_no_help_after_other_work) {
    assert_false(finishes(&EVEN_SQUARE, "obtain k such that n^2 = 2k\nn is even by even_square"));
    assert_false(finishes(&EVEN_SQUARE, "obtain k such that n^2 = 2k\nn is even"));
}

static GuideResult take(Guide *guide, const char *line) {
    return guide_take(guide, line, &(View){.arena = test_arena()});
}

static const ProofTask ODD_ODD = {
    .theorem = "a is odd and b is odd implies a + b is even",
    .provided =
        "obtain j such that a = ___\nobtain k such that b = ___\na + b = 2(___)\nso a + b is ___",
    .model = "obtain j such that a = 2j + 1\nobtain k such that b = 2k + 1\na + b = 2(j + k + "
             "1)\nso a + b is even",
    .small_steps = true};

TEST(a_gap_takes_only_what_can_serve) {
    Guide *guide = guide_open(&ODD_ODD, NULL);
    static const char *const USELESS[] = {"odd", "j", "a", "j + 1"};
    for (size_t i = 0; i < COUNT_OF(USELESS); i++)
        assert_int_equal(take(guide, USELESS[i]), GUIDE_REFUSED);
    assert_int_equal(take(guide, "2j + 1"), GUIDE_ACCEPTED);
    assert_int_equal(take(guide, "2k - 1"), GUIDE_ACCEPTED);
    assert_int_equal(take(guide, "a + b is even"), GUIDE_REFUSED);
    assert_int_equal(take(guide, "(a + b)/2"), GUIDE_REFUSED);
    assert_int_equal(take(guide, "j + k"), GUIDE_ACCEPTED);
    assert_int_equal(take(guide, "a + b"), GUIDE_REFUSED);
    assert_int_equal(take(guide, "even"), GUIDE_FINISHED);
    assert_string_equal(guide_paragraph(guide, test_arena()),
                        "We claim that if a is odd and b is odd, then a + b is even. We are given "
                        "that a is odd and b is odd. "
                        "We can write a = 2j + 1, for a whole number j. We can write b = 2k - 1, "
                        "for a whole number k. "
                        "Then a + b = 2(j + k). So a + b is even. That proves the claim.");
    guide_free(guide);
}

// Release 1 accepted `odd`, so this is how a pupil got past it.
TEST(an_undo_of_a_useless_filling_takes_back_nothing_else) {
    Guide *guide = guide_open(&ODD_ODD, NULL);
    const StringList lines =
        text_lines(test_arena(), "2j + 1\nodd\nj + k + 1\nundo\n2k + 1\nj + k + 1\neven");
    for (size_t i = 0; i < lines.count; i++)
        take(guide, lines.items[i]);
    assert_true(guide_is_finished(guide));
    guide_free(guide);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_empty_attempt_finishes_a_proof),
        cmocka_unit_test(citing_a_fact_alone_finishes_no_proof),
        cmocka_unit_test(the_fact_to_be_proved_is_no_help_after_other_work),
        cmocka_unit_test(a_gap_takes_only_what_can_serve),
        cmocka_unit_test(an_undo_of_a_useless_filling_takes_back_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

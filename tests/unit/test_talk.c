// Proofs in a beginner's own words. The rows are model-written, and the reader was tuned on them.
#include "support/test.h"

#include "base/text.h"
#include "course/lesson/lesson.h"
#include "course/step/understand.h"
#include "game/play/story.h"
#include "logic/values/print.h"
#include "proof/theorem.h"
#include "tutor/talk/stating.h"
#include "tutor/talk/talk.h"
#include "view/terminal.h"

static const Stage *stage_named(const char *lesson_id, const char *id) {
    const Lesson *lesson =
        lesson_open(test_arena(), arena_format(test_arena(), "lessons/%s.yaml", lesson_id), NULL);
    assert_non_null(lesson);
    for (size_t i = 0; i < lesson->steps.count; i++)
        if (same_text(lesson->steps.items[i]->key.id, id))
            return stage_open(test_arena(), lesson->steps.items[i], NULL, NULL);
    fail_msg("no step %s in %s", id, lesson_id);
    return NULL;
}

// Every reading that is offered is confirmed.
static bool goes_as_expected(const StringList *row) {
    Arena *arena = arena_new();
    const Stage *stage = stage_named(row->items[0], row->items[1]);
    const ProofTask task = stage_proof_task(stage);
    const Topic story = stage_topic(arena, stage);
    Guide *guide = guide_open(&task, NULL);
    assert_non_null(guide);
    Text story_so_far = {.arena = arena};
    bool all_taken = true;
    for (const char *rest = row->items[3]; *rest && !guide_is_finished(guide);) {
        const char *end = strstr(rest, " ; ");
        const char *typed = arena_slice(arena, rest, end ? (size_t)(end - rest) : strlen(rest));
        rest += strlen(typed) + (end ? strlen(" ; ") : 0);
        const Likely likely = talk_understand(arena, guide, &story, typed);
        const char *line = likely.line ? likely.line : typed;
        const GuideResult result = guide_take(guide, line, &(View){.arena = arena});
        const bool is_taken = result == GUIDE_ACCEPTED || result == GUIDE_FINISHED ||
                              starts_with(line, GUIDE_SAID_ALREADY) ||
                              (result == GUIDE_NO_ATTEMPT && starts_with(line, GUIDE_IN_GENERAL));
        all_taken = all_taken && is_taken;
        text_format(&story_so_far, "  %s %s => %s\n", is_taken ? "  " : "NO", typed,
                    likely.line ? line : "");
    }
    const bool as_expected = same_text(row->items[2], "right")
                                 ? all_taken && guide_is_finished(guide)
                                 : !guide_is_finished(guide);
    if (!as_expected)
        print_error("%s %s should be %s:\n%s", row->items[0], row->items[1], row->items[2],
                    text_string(&story_so_far));
    guide_free(guide);
    arena_free(arena);
    return as_expected;
}

static const char *reading_at(const char *lesson_id, const char *id, const char *typed) {
    const Stage *stage = stage_named(lesson_id, id);
    const ProofTask task = stage_proof_task(stage);
    const Topic story = stage_topic(test_arena(), stage);
    Guide *guide = guide_open(&task, NULL);
    assert_non_null(guide);
    const char *line = talk_understand(test_arena(), guide, &story, typed).line;
    guide_free(guide);
    return line ? line : typed;
}

TEST(a_one_that_stands_for_a_thing_is_no_number) {
    static const char *const THINGS[] = {"the mirror one", "the opposite one", "the twin one"};
    for (size_t i = 0; i < COUNT_OF(THINGS); i++) {
        assert_string_equal(reading_at("symmetry", "mirror-wins", THINGS[i]), THINGS[i]);
        assert_string_equal(reading_at("strong-induction", "all-odd", THINGS[i]), THINGS[i]);
    }
    assert_string_equal(reading_at("strong-induction", "all-odd", "i think it is one"), "1");
}

TEST(only_a_bare_condition_opens_a_case_unasked) {
    static const char *const OTHERS[] = {"that leaves 1", "4 and 9 and 16 dont",
                                         "the 4 leaves 1 so the remainder is 1 again"};
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++)
        assert_lacks(reading_at("cases", "mod-three", OTHERS[i]), "case");
    assert_has(reading_at("cases", "mod-three", "n leaves remainder 1"), "case n mod 3 = 1");
    assert_has(reading_at("cases", "mod-three", "if n is 4"), "case n = 4");
}

TEST(right_proofs_are_read_and_no_other_is_finished) {
    const Rows rows = tsv_rows("tests/cases/talk/proofs.tsv");
    size_t missed = 0;
    for (size_t i = 0; i < rows.count; i++)
        missed += !goes_as_expected(&rows.items[i]);
    assert_true(rows.count > 50);
    assert_int_equal(missed, 0);
}

TEST(gaps_and_hints_go_on_in_the_learners_letters) {
    const Stage *stage = stage_named("odd-and-even", "odd-minus-even");
    const ProofTask task = stage_proof_task(stage);
    const Topic story = stage_topic(test_arena(), stage);
    Guide *guide = guide_open(&task, NULL);
    View view = {.arena = test_arena()};
    static const char *const TYPED[] = {"2k + 1", "2m"};
    for (size_t i = 0; i < COUNT_OF(TYPED); i++) {
        const Likely likely = talk_understand(test_arena(), guide, &story, TYPED[i]);
        assert_true(likely.sure);
        assert_int_equal(guide_take(guide, likely.line, &view), GUIDE_ACCEPTED);
    }
    assert_has(terminal_render(test_arena(), &view, &(TerminalStyle){.width = 80}),
               "obtain j such that b = ___");
    assert_string_equal(guide_next_line(guide, test_arena()), "a - b = 2(k - m) + 1");
    guide_free(guide);
}

static const Game *game_named(const char *id) {
    const Game *game = game_open(
        test_arena(), arena_format(test_arena(), "lessons/games/%s.yaml", id), NULL, NULL);
    assert_non_null(game);
    return game;
}

TEST(answers_are_read_as_theorems_about_the_game) {
    static const char *const ROWS[][3] = {
        {"coffee-can", "w is always odd", "always w is odd"},
        {"coffee-can", "the last bean is white", "finally w = 1"},
        {"coffee-can", "the whites are always odd", "always w is odd"},
        {"coffee-can", "if W is odd then w is always odd", "always W is odd implies w is odd"},
        {"coffee-can", "always w is odd W=75", "always W = 75 implies w is odd"},
        {"coffee-can", "w^2 + w is always even", NULL},
        {"take-123", "you lose on multiples of 4", "Second wins if 4 divides N"},
        {"take-123", "second wins if n is a multiple of 4", "Second wins if 4 divides N"},
        {"take-123", "First wins iff N mod 4 != 0", NULL},
        {"mutilated-board", "w - b never changes", "always w - b = initial(w - b)"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        const Game *game = game_named(ROWS[i][0]);
        const Topic story = story_topic(test_arena(), game);
        const char *line = stating_understand(test_arena(), game, &story, ROWS[i][1]).line;
        if (!same_text(line, ROWS[i][2]))
            fail_msg("`%s` was read as `%s`", ROWS[i][1], line ? line : "typed");
    }
}

TEST(a_condition_on_the_start_is_named) {
    const Game *game = game_named("coffee-can");
    const Setup *usual = setup_from_words(test_arena(), game, NULL, NULL, NULL);
    static const char *const ROWS[][2] = {
        {"always w is odd", "W is odd"}, {"finally w = 1", "W is odd"}, {"always b = w + 1", NULL}};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Proposition theorem;
        assert_true(theorem_read(test_arena(), game, ROWS[i][0], &theorem, NULL));
        const Expr *condition = stating_narrow(test_arena(), &theorem, usual).condition;
        assert_true(same_text(condition ? print_expr(test_arena(), condition) : NULL, ROWS[i][1]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_one_that_stands_for_a_thing_is_no_number),
        cmocka_unit_test(only_a_bare_condition_opens_a_case_unasked),
        cmocka_unit_test(right_proofs_are_read_and_no_other_is_finished),
        cmocka_unit_test(gaps_and_hints_go_on_in_the_learners_letters),
        cmocka_unit_test(answers_are_read_as_theorems_about_the_game),
        cmocka_unit_test(a_condition_on_the_start_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

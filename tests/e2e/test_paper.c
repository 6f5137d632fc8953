// Worksheets as a pupil with a pencil meets them, and lead-ups in front of a class.
#include "support/run.h"

#include <ctype.h>

#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/lesson/lesson.h"
#include "view/markup.h"

static const char *from(const char *text, const char *start) {
    assert_has(text, start);
    return strstr(text, start);
}

static const char *section(const char *html, const char *label) {
    const char *start =
        from(html, arena_format(test_arena(), "<span class=\"number\">%s</span>", label));
    return arena_slice(test_arena(), start, (size_t)(from(start, "</section>") - start));
}

// In lower case, without tags.
static const char *printed_words(const char *html) {
    Text words = {.arena = test_arena()};
    bool in_tag = false;
    for (const char *at = from(html, "<body>"); *at; at++) {
        in_tag = in_tag || *at == '<';
        if (!in_tag)
            text_add_char(&words, (char)tolower((unsigned char)*at));
        in_tag = in_tag && *at != '>';
    }
    return text_string(&words);
}

static void check_sheet(const Lesson *lesson, const char *html, bool compact) {
    static const char *const AT_A_KEYBOARD[] = {"type", "typing", "press enter", "prompt", " key,"};
    static const char *const COMMANDS[] = {"<code>hint", "<code>skip", "<code>undo",
                                           "<code>back", "<code>done", "<code>watch"};
    const char *words = printed_words(html);
    for (size_t i = 0; i < COUNT_OF(AT_A_KEYBOARD); i++)
        assert_lacks(words, AT_A_KEYBOARD[i]);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_lacks(html, COMMANDS[i]);
    for (size_t i = 0; i < (compact ? lesson->steps.count : lesson_index_count(lesson)); i++) {
        const Step *step = lesson_step_at(lesson, i);
        const char *part = section(html, step_label(test_arena(), step));
        if (step->kind->is_game || step->kind == &STEP_COLOUR)
            assert_true(text_has(part, "class=\"boards\"") || text_has(part, "class=\"ruled"));
        if (step->game && !step->inventor && step_needs_input(step))
            assert_has(html, arena_format(test_arena(), "Rules: %s<",
                                          markup_escape(test_arena(), step->game->rules->title)));
    }
}

TEST(every_lesson_can_be_done_with_a_pencil) {
    const StringList paths = files_for_slow_test("lessons/*.yaml");
    assert_true(paths.count >= 2);
    for (size_t i = 0; i < paths.count; i++) {
        Error error;
        const Lesson *lesson = lesson_open(test_arena(), paths.items[i], &error);
        assert_non_null(lesson);
        check_sheet(lesson, ODDLY("handout", paths.items[i], "--seed", "3").out, false);
        check_sheet(lesson, ODDLY("handout", paths.items[i], "--compact").out, true);
    }
}

TEST(a_teachers_own_words_are_reworded) {
    static const char *const CASES[][2] = {
        {"Type your answer and press Enter.", "Write your answer."},
        {"Find the sum, or type `hint`. Go on.", "Find the sum. Go on."},
        {"Go on. If you are stuck, type hint.", "Go on."},
        {"Type `rules`, then say who wins.", "Say who wins."},
        {"Add up (`undo` takes a line back).", "Add up."},
        {"Finish with `qed` at the prompt. Think.", "Think."},
        {"Count `moves`. Here `table` means T.",
         "Count <code>moves</code>. Here <code>table</code> means T."},
        {"Use the arrow keys. Think.", "Think."},
        {"What type of number is typed here?", "What kind of number is written here?"},
        {"Why did `undo` help?", "Why did <code>undo</code> help?"},
        {"Press any lamp. The key is a prototype.", "Press any lamp. The key is a prototype."},
    };
    Text lesson = {.arena = test_arena()};
    text_add(&lesson, "lesson: own\ntitle: Own\nsteps:\n");
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        text_format(&lesson, "- reflect: '%s'\n", CASES[i][0]);
    text_add(&lesson, "- {choose: Which?, options: [Press Enter, Type it], answer: Type it}\n");
    const char *html = ODDLY("handout", scratch_file("own.yaml", text_string(&lesson))).out;
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_has(section(html, arena_format(test_arena(), "%zu", i + 1)),
                   arena_format(test_arena(), "\"question\">%s</p>", CASES[i][1]));
    assert_has(html, "(a) Press Enter");
    assert_has(html, "(b) Write it");
}

static const char WITH_EXTRAS[] =
    "lesson: extras\ntitle: Extras\nsteps:\n"
    "- say: FIRST\n"
    "- prove: HOST\n"
    "  theorem: n + n is even\n"
    "  model: \"n + n = 2n\\nqed\"\n"
    "  lead-up:\n"
    "  - {ask: What is k + k?, equals: 2k, introduces: lemma}\n"
    "  - say: We found 2k.\n"
    "  twin: {prove: TWIN, theorem: 3n + n is even, model: \"3n + n = 2(2n)\\nqed\"}\n"
    "- say: LAST\n";

TEST(the_full_sheet_has_lead_ups_and_then_twins) {
    const char *path = scratch_file("extras.yaml", WITH_EXTRAS);
    const char *full = ODDLY("handout", path).out;
    assert_has(section(full, "2b"), "We found [your answer to 2a].");
    assert_has(from(from(from(full, "k + k"), "HOST"), "LAST"), "Extra practice");
    assert_has(section(full, "2 twin"), "TWIN");
    const char *compact = ODDLY("handout", path, "--compact", "--key").out;
    assert_lacks(compact, "k + k");
    assert_lacks(compact, "TWIN");
    assert_has(section(compact, "2"), "New word: A lemma");
    assert_has(section(compact, "2"), "n + n = 2n");
}

static void check_arrives(const char *typed, const char *label) {
    const char *last = NULL;
    const char *out =
        ODDLY_TYPED(typed, "present", scratch_file("extras.yaml", WITH_EXTRAS), "--lead-ups").out;
    for (const char *at = out; (at = strstr(at, "  step ")); at++)
        last = at;
    assert_non_null(last);
    assert_true(starts_with(last, arena_format(test_arena(), "  step %s of 3", label)));
}

TEST(a_class_goes_through_lead_ups_and_jumps_past_them) {
    check_arrives("\n", "2a");
    check_arrives("\nreveal\n\n\n", "2");
    check_arrives("\nreveal\n\n\nback\n", "2b");
    check_arrives("goto 2\n", "2");
    check_arrives("skip\n", "2");
    check_arrives("goto 2\nback\n", "1");
    check_arrives("goto 2\n\n\n", "3");
    check_arrives("goto 2 twin\n", "2 twin");
    check_arrives("goto 2a\nreveal\nrecap\ngoto\nclear\n", "2a");
    const char *script = ODDLY_TYPED("\n", "present", scratch_file("extras.yaml", WITH_EXTRAS)).out;
    assert_has(script, "Passed over the lead-ups: `goto 2a`");
    assert_lacks(script, "step 2a of");
}

TEST(what_tells_an_answer_is_upside_down_or_overleaf) {
    const char *path = scratch_file(
        "tells.yaml", "lesson: t\ntitle: T\nsteps:\n- {ask: What is 5 + 7?, equals: 12}\n"
                      "- say: So it is a dozen.\n");
    const char *told = section(ODDLY("handout", path, "--compact").out, "2");
    assert_has(from(from(told, "Answer 1, then turn"), "flipped"), "dozen");
    assert_lacks(section(ODDLY("handout", path, "--key").out, "2"), "flipped");
    assert_has(from(ODDLY("handout", "chessboard").out, "Colour the board"), "class=\"steps\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_lesson_can_be_done_with_a_pencil),
        cmocka_unit_test(a_teachers_own_words_are_reworded),
        cmocka_unit_test(the_full_sheet_has_lead_ups_and_then_twins),
        cmocka_unit_test(a_class_goes_through_lead_ups_and_jumps_past_them),
        cmocka_unit_test(what_tells_an_answer_is_upside_down_or_overleaf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

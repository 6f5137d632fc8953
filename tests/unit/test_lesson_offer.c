// What a lesson offers to a front end with buttons.
#include "support/test.h"

#include "course/lesson/session.h"

static Offer offer_after(Session *session, const char *line) {
    Offer offer = {.arena = test_arena()};
    session_take(session, line, &(View){.arena = test_arena()});
    session_offer(session, &offer);
    return offer;
}

static Session *open_steps(const char *steps) {
    Error error;
    Findings findings = {0};
    const char *text = arena_format(test_arena(), "lesson: l\ntitle: L\nsteps:\n%s", steps);
    const Lesson *lesson = lesson_from_yaml(
        test_arena(), "l.yaml", yaml_read_text(test_arena(), "l.yaml", text, &error), &findings);
    assert_int_equal(findings.count, 0);
    return session_unsaved(lesson, 1, &(View){.arena = test_arena()});
}

TEST(each_step_offers_what_it_takes) {
    Session *session = open_steps("- {choose: Which way?, options: [skip, back], answer: back}\n"
                                  "- {ask: Twice x?, equals: 2x}\n"
                                  "- {prove: Go., theorem: x^2 >= 0, model: x^2 >= 0}\n"
                                  "- reflect: Why?\n"
                                  "- {play: Go., game: difference, with: {N: 2}}\n");
    Offer offer = offer_after(session, "goto 1");
    assert_int_equal(offer.lesson->steps.count, 5);
    assert_string_equal(offer.lesson->steps.items[2].kind, "prove");
    assert_string_equal(offer.question->options.items[1].label, "back");
    assert_true(strings_contain(&offer.controls, "skip"));
    assert_false(strings_contain(&offer.controls, "back"));

    offer = offer_after(session, offer.question->options.items[1].line);
    assert_true(offer.lesson->steps.items[0].is_done);
    assert_int_equal(offer.lesson->here, 1);
    assert_int_equal(offer.question->entry, ENTRY_MATHS);
    assert_int_equal(offer.question->options.count, 0);

    offer = offer_after(session, offer.lesson->steps.items[2].line);
    assert_non_null(offer.proof);
    assert_null(offer.question);
    assert_int_equal(offer_after(session, "goto 4").question->entry, ENTRY_WORDS);

    offer = offer_after(session, "goto 5");
    assert_true(
        offer_after(session, offer.board->moves.items[0].line).lesson->steps.items[4].is_done);

    offer = offer_after(session, "goto 1");
    assert_null(offer.question);
    assert_true(strings_contain(&offer.controls, "next"));
    assert_false(strings_contain(&offer.controls, "skip"));
    session_close(session, &(View){.arena = test_arena()});
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_step_offers_what_it_takes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "support/test.h"

#include "course/classroom/room.h"

static const char EVERY_STEP[] = "tests/cases/lessons/every-step.yaml";
static const Display SMALL = {{.width = 80, .unicode = true}, 24};

static Room *open_room(const char *path, Display display) {
    Error error;
    const Lesson *lesson = lesson_open(test_arena(), path, &error);
    if (!lesson)
        fail_msg("%s", error_describe(test_arena(), &error));
    return room_open(lesson, 1, display);
}

static const char *screen_of(const Room *room) {
    StringList lines = room_screen(room, test_arena());
    return text_join(test_arena(), &lines, "\n");
}

// Types each line, and returns the last screen.
static const char *type(Room *room, const char *typed) {
    StringList lines = text_lines(test_arena(), typed);
    for (size_t i = 0; i < lines.count; i++)
        assert_int_equal(room_take(room, lines.items[i]), ROOM_STAY);
    return screen_of(room);
}

static void check_fills(const Room *room, Display display) {
    StringList lines = room_screen(room, test_arena());
    assert_int_equal(lines.count, display.rows - 1);
    for (size_t i = 0; i < lines.count; i++)
        if (visible_width(lines.items[i]) > display.style.width)
            fail_msg("too wide for %zu: %s", display.style.width, lines.items[i]);
}

// Goes from start to finish, and returns all that was on screen.
static const char *click_through(const char *path, Display display, bool reveal) {
    Room *room = open_room(path, display);
    Text seen = {.arena = test_arena()};
    for (int presses = 0; !text_has(screen_of(room), "That is the end"); presses++) {
        assert_true(presses < 1000);
        if (reveal && text_has(screen_of(room), "`reveal`"))
            room_take(room, "reveal");
        else
            room_forward(room);
        check_fills(room, display);
        text_add(&seen, screen_of(room));
    }
    room_free(room);
    return text_string(&seen);
}

TEST(a_recheck_shows_only_a_proof_that_the_room_has_seen) {
    Room *room = open_room(EVERY_STEP, SMALL);
    assert_lacks(type(room, "goto 13"), "wlog");
    assert_has(type(room, "\n"), "Not revealed yet");
    assert_lacks(type(room, "goto walk\ngoto 13"), "wlog");
    for (type(room, "goto walk"); text_has(screen_of(room), "step 10 of");)
        room_forward(room);
    assert_has(type(room, "goto 13"), "wlog");
    assert_has(type(room, "reveal"), "The marked line breaks");
    room_free(room);
}

TEST(clicking_alone_reveals_nothing) {
    const char *seen = click_through(EVERY_STEP, SMALL, false);
    static const char *const SECRETS[] = {"EXPLAIN", "NOTE-",      "HINT-",
                                          "MISTAKE", "2y is even", "x + y - 1"};
    for (size_t i = 0; i < COUNT_OF(SECRETS); i++)
        assert_lacks(seen, SECRETS[i]);
    assert_has(seen, "step 13 of 13");
    assert_has(seen, "LEARNT-1");
}

TEST(every_step_fits_every_screen_and_notes_never_show) {
    const Display displays[] = {
        SMALL, {{.width = 40}, 12}, {{.width = 200, .colour = true, .unicode = true}, 60}};
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        const char *seen = click_through(EVERY_STEP, displays[i], true);
        assert_has(seen, "EXPLAIN-3");
        assert_has(seen, "2y is even");
        assert_lacks(seen, "NOTE-");
        assert_null(strstr(seen, "\033[2J"));
    }
}

TEST(both_first_classes_run_to_their_end) {
    assert_has(click_through("lessons/difference.yaml", SMALL, true), "What we found");
    assert_has(click_through("lessons/aliquot.yaml", SMALL, true), "What we found");
}

TEST(a_slip_gives_nothing_away) {
    static const char *const SLIPS[] = {
        "r",   "revea",  "reveall",    "reveal x",     "Alice",
        "Bob", "vote",   "vote Alice", "answer Alice", "vote Alice 9 Bob 12",
        "",    "goto 99"};
    Room *room = open_room(EVERY_STEP, SMALL);
    type(room, "goto guess");
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        const char *screen = type(room, arena_format(test_arena(), "%s\n", SLIPS[i]));
        assert_has(screen, "step 4 of");
        assert_lacks(screen, "Alice wins");
        assert_lacks(screen, "right");
    }
    const char *revealed = type(room, "reveal");
    assert_has(revealed, "Alice wins");
    assert_has(revealed, "We predicted Alice, which is right.");
    room_free(room);
}

TEST(a_prediction_held_back_comes_round_again_with_its_votes) {
    Room *room = open_room(EVERY_STEP, SMALL);
    assert_has(type(room, "goto guess\nvote alice 9 bob 12\n\n\n"), "step 5 of");
    const char *again = type(room, "\nvote Bob: 3, Alice: 18");
    assert_has(again, "step 4 of");
    assert_has(again, "First vote Second vote");
    assert_has(again, "█ Alice 18 █");
    assert_has(type(room, "reveal"), "█ right");
    assert_lacks(type(room, "clear"), "First vote");
    room_free(room);
}

TEST(a_move_is_shown_with_its_marks_and_the_sum_in_pairs) {
    Room *room = open_room(EVERY_STEP, SMALL);
    assert_has(type(room, "\n"), "● ● ● ● ● ● ● ● one left over ● ● ● ● ● ● ● ");
    const char *screen = type(room, "\n");
    assert_has(screen, "Bob plays 2 5, leaving 1 3 3 4");
    assert_has(screen, "out new out sum 15 → 11 odd down 4 ● ● ● ● ● ● ○ ○ ● ● ● ● ● ○ ○");
    assert_has(type(room, "back"), "Start: 1 2 3 4 5");
    room_free(room);
}

TEST(two_teams_play_and_an_illegal_move_costs_nothing) {
    Room *room = open_room(EVERY_STEP, SMALL);
    assert_has(type(room, "goto game\n1 9"), "Start: 1 2 3");
    assert_has(type(room, "1 3"), "leaving 2 2");
    assert_string_equal(room_prompt(room, test_arena()), "Alice> ");
    assert_has(type(room, "2 2"), "Bob wins");
    assert_has(type(room, "undo"), "leaving 2 2");
    assert_has(type(room, "N = 1000\n2 500"), "498");
    check_fills(room, SMALL);
    assert_has(type(room, "computer\n1 2"), "Alice plays");
    room_free(room);
}

TEST(results_add_up_beside_a_simulation_that_the_seed_repeats) {
    const char *screens[2];
    for (size_t i = 0; i < 2; i++) {
        Room *room = open_room(EVERY_STEP, SMALL);
        screens[i] =
            type(room, "goto 8\ntally 10 3 3\ntally 7\nundo\ntally 3, 1\nsimulate 500 N=5");
        room_free(room);
    }
    assert_string_equal(screens[0], screens[1]);
    assert_has(screens[0], "Our 5 games Random play, N = 5");
    assert_true(strstr(screens[0], " 3  3 █") < strstr(screens[0], "10  1 █"));
}

TEST(called_out_answers_are_judged_by_meaning) {
    Room *room = open_room(EVERY_STEP, SMALL);
    assert_has(type(room, "goto drop\nanswer 0"), "MISTAKE-1");
    assert_has(type(room, "hint"), "HINT-1");
    assert_lacks(type(room, "2y"), "right");
    assert_has(type(room, "answer y + y"), "That is right.");
    assert_has(type(room, "goto pick\nanswer b"), "That is right.");
    assert_has(type(room, "goto proof\nanswer the sum drops by 2y"), "Not always");
    assert_has(type(room, "answer wlog x >= y"), "move: ▶ wlog x >= y");
    room_free(room);
}

TEST(a_proof_comes_a_line_at_a_time) {
    Room *room = open_room(EVERY_STEP, SMALL);
    assert_lacks(type(room, "goto walk\n\n\n"), "wlog");
    assert_has(type(room, "\n"), "▶ wlog x >= y");
    assert_lacks(type(room, "back"), "wlog");
    room_free(room);
}

TEST(a_small_tree_is_drawn_from_the_top_if_it_fits) {
    Room *room = open_room(EVERY_STEP, (Display){SMALL.style, 18});
    assert_has(type(room, "goto 5"), "├─[1 3]─ 2 2");
    room_resize(room, (Display){SMALL.style, 40});
    assert_has(screen_of(room), "│ 1 3 │ │ 2 2 │ │ 1 1 │");
    room_free(room);
}

TEST(a_table_stays_in_sight_for_the_question_about_it) {
    Room *room = open_room("lessons/difference.yaml", SMALL);
    assert_has(type(room, "goto the-rule"), "A A B B A A B B");
    room_free(room);
}

TEST(a_game_that_has_to_be_won_is_against_the_computer) {
    Room *room = open_room("lessons/aliquot.yaml", SMALL);
    assert_has(type(room, "goto win-one\n1"), "Second plays 1, leaving n = 16");
    room_free(room);
}

TEST(a_long_step_is_paged_and_loses_no_word) {
    Text lesson = {.arena = test_arena()};
    text_add(&lesson, "lesson: long\ntitle: Long\nsteps:\n  - say:");
    for (int i = 0; i < 600; i++)
        text_format(&lesson, " w%d.", i);
    Room *room = open_room(scratch_file("long.yaml", text_string(&lesson)), SMALL);
    const char *screen = screen_of(room);
    assert_has(screen, "page 1 of 3");
    for (int i = 0; i < 600; i++) {
        const char *word = arena_format(test_arena(), "w%d.", i);
        screen = strstr(screen, word) ? screen : type(room, "\n");
        assert_non_null(strstr(screen, word));
    }
    room_free(room);
}

TEST(the_rooms_own_proof_stays_in_sight_of_each_reply) {
    Room *room = open_room("lessons/difference.yaml", SMALL);
    const char *screen = type(room, "goto 13\nanswer 2y");
    assert_has(screen, "case x >= y: the sum drops by 2y");
    assert_has(screen, "Good.");
    assert_lacks(screen, "page");
    assert_has(type(room, "hint"), "the sum drops by ___ Hint");
    assert_lacks(type(room, "answer 2x"), "qed");
    assert_has(type(room, "answer even"), "Proved");
    assert_lacks(type(room, "\n"), "Not revealed");
    assert_has(type(room, "recap"), "always sum is even");
    room_free(room);
}

static const char *view_text(const Room *room) {
    Screen screen = room_view(room, test_arena());
    View view = {.arena = test_arena()};
    screen_show(&screen, &view);
    return terminal_render(test_arena(), &view, &SMALL.style);
}

TEST(the_screen_as_a_view_holds_only_what_is_revealed) {
    Room *room = open_room(EVERY_STEP, (Display){SMALL.style, 0});
    while (room_view(room, test_arena()).step) {
        assert_lacks(view_text(room), "EXPLAIN");
        assert_lacks(view_text(room), "NOTE-");
        room_forward(room);
    }
    assert_has(view_text(room), "LEARNT-1");
    type(room, "goto 6\nreveal");
    assert_has(view_text(room), "EXPLAIN-3");
    room_free(room);
}

TEST(the_room_offers_options_until_the_reveal) {
    Room *room = open_room(EVERY_STEP, SMALL);
    type(room, "goto 4");
    Offer before = {.arena = test_arena()};
    room_offer(room, &before);
    assert_int_equal(before.lesson->here, 3);
    assert_false(before.lesson->steps.items[3].is_done);
    assert_true(before.question->is_prediction);
    assert_true(strings_contain(&before.controls, "reveal"));
    assert_has(type(room, before.question->options.items[0].line), "We predict: Bob");
    type(room, "reveal");
    Offer after = {.arena = test_arena()};
    room_offer(room, &after);
    assert_null(after.question);
    assert_true(after.lesson->steps.items[3].is_done);
    assert_false(strings_contain(&after.controls, "reveal"));
    room_free(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recheck_shows_only_a_proof_that_the_room_has_seen),
        cmocka_unit_test(the_screen_as_a_view_holds_only_what_is_revealed),
        cmocka_unit_test(the_room_offers_options_until_the_reveal),
        cmocka_unit_test(clicking_alone_reveals_nothing),
        cmocka_unit_test(every_step_fits_every_screen_and_notes_never_show),
        cmocka_unit_test(both_first_classes_run_to_their_end),
        cmocka_unit_test(a_slip_gives_nothing_away),
        cmocka_unit_test(a_prediction_held_back_comes_round_again_with_its_votes),
        cmocka_unit_test(a_move_is_shown_with_its_marks_and_the_sum_in_pairs),
        cmocka_unit_test(two_teams_play_and_an_illegal_move_costs_nothing),
        cmocka_unit_test(results_add_up_beside_a_simulation_that_the_seed_repeats),
        cmocka_unit_test(called_out_answers_are_judged_by_meaning),
        cmocka_unit_test(a_proof_comes_a_line_at_a_time),
        cmocka_unit_test(a_small_tree_is_drawn_from_the_top_if_it_fits),
        cmocka_unit_test(a_table_stays_in_sight_for_the_question_about_it),
        cmocka_unit_test(a_game_that_has_to_be_won_is_against_the_computer),
        cmocka_unit_test(a_long_step_is_paged_and_loses_no_word),
        cmocka_unit_test(the_rooms_own_proof_stays_in_sight_of_each_reply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

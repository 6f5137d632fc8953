// What the teacher's grid and the projector make of a class's folder.
#include "support/class_room.h"

#include <time.h>

#include "server/class/grid.h"
#include "server/class/projection.h"

static Judge *judge;
static Projection *projection;
static int64_t time_ahead;

static int64_t test_clock(void) {
    return (int64_t)time(NULL) * 1000 + time_ahead;
}

static int set_up(void **state) {
    room_set_up(state);
    time_ahead = 0;
    judge = judge_new(test_room.folder, &test_room.lessons, test_clock);
    projection = projection_new();
    return 0;
}

static int tear_down(void **state) {
    projection_free(projection);
    judge_free(judge);
    return room_tear_down(state);
}

static void catch_up(void) {
    assert_true(judge_look(judge));
    for (Marked *pupil; judge_is_behind(judge); time_ahead += pupil ? 0 : 1000)
        if ((pupil = judge_next(judge)))
            judge_take_turn(judge, pupil);
}

static const char *marks(void) {
    catch_up();
    return grid_report(test_arena(), judge, projection_reader(test_arena(), projection, judge));
}

static const char *stage(void) {
    catch_up();
    return projection_report(test_arena(), projection, judge);
}

static const char *cells_to_ask(int id, const char *cell) {
    return arena_format(test_arena(), "\"id\": %d, \"at\": 2, \"cells\": [\"\", \"\", \"%s\"", id,
                        cell);
}

static void go_to(const char *step) {
    room_teach(FORM("do", "go", "lesson", "every-step", "step", step));
}

static void vote(const char *token, const char *answer) {
    const char *poll = json_text(strstr(room_post("/pupil", token, "").text, "\"poll\""), "id");
    assert_int_equal(room_post("/pupil", token, FORM("poll", poll, "vote", answer)).status, 200);
}

TEST(the_grid_tells_how_each_pupil_is_getting_on) {
    room_hand_in(room_join("A"), TYPED_ASK "1 2 3 4 6\n");
    room_hand_in(room_join("B"), TYPED_ASK "hint\n" TYPED_ASK "1 2 3 4 6\n");
    room_hand_in(room_join("C"), TYPED_ASK "skip\n");
    room_hand_in(room_join("D"), TYPED_ASK "5\n" TYPED_ASK "3 2\n" TYPED_ASK "2, 3\n");
    room_hand_in(room_join("E"), TYPED_ASK "2 and 3\n");
    static const char *const CELLS[] = {"unaided", "helped", "shown", "stuck", "working"};
    for (size_t i = 0; i < COUNT_OF(CELLS); i++)
        assert_has(marks(), cells_to_ask((int)i + 1, CELLS[i]));
    assert_has(
        marks(),
        "\"wrong\": [{\"answer\": \"2, 3\", \"count\": 2}, {\"answer\": \"5\", \"count\": 1}]");
    time_ahead += 200000;
    assert_has(marks(), cells_to_ask(5, "stuck"));
    room_teach("do=pause");
    assert_has(marks(), cells_to_ask(5, "working"));
    room_teach("do=remove&pupil=4");
    assert_lacks(marks(), "stuck");
    assert_lacks(marks(), "\"answer\": \"5\"");
}

TEST(a_pupil_who_waits_at_a_hold_is_not_stuck) {
    room_hand_in(room_join("A"), TYPED_ASK "1 2 3 4 6\nat bf2164fb-bef9567f\n");
    room_hand_in(room_join("B"), "at cae134a7-f8b3d7cb-parts\n");
    time_ahead += 200000;
    go_to(AT_ASK);
    room_teach("do=hold");
    assert_has(marks(), cells_to_ask(2, "working"));
    time_ahead += 200000;
    assert_has(marks(), cells_to_ask(1, "unaided\", \""));
    assert_has(marks(), cells_to_ask(2, "stuck"));
}

TEST(votes_stand_side_by_side_and_are_marked_only_at_the_reveal) {
    const char *ada = room_join("Ada");
    go_to(AT_PREDICT);
    room_hand_in(room_join("Ben"), TYPED_PREDICT "first\n");
    room_teach("do=hold");
    vote(ada, "First");
    assert_has(stage(), "{\"label\": \"First\", \"count\": 2, \"right\": false}");
    assert_has(stage(), "\"answered\": 2");
    assert_lacks(stage(), "Second vote");
    room_teach("do=vote");
    vote(ada, "Second");
    assert_has(strstr(stage(), "Second vote"),
               "{\"label\": \"Second\", \"count\": 1, \"right\": false}");
    assert_has(stage(), "\"answered\": 1");
    assert_lacks(stage(), "\"right\": true");
    assert_lacks(stage(), "bad start");
    room_teach("do=reveal");
    assert_has(stage(), "{\"label\": \"Second\", \"count\": 1, \"right\": true}");
    assert_has(stage(), "Seven is a bad start.");
    room_teach("do=hide");
    assert_lacks(stage(), "bad start");
}

static const char *screen(void) {
    catch_up();
    class_take_report(test_room.class, REPORT_ANSWERED, projection_answered(test_arena(), judge));
    return room_screen_state();
}

TEST(a_pupil_who_has_left_is_counted_only_if_they_answered) {
    test_room.tick = 100;
    const char *ada = room_join("Ada");
    const char *ben = room_join("Ben");
    room_join("Cy");
    go_to(AT_PREDICT);
    room_teach("do=hold");
    vote(ada, "First");
    assert_has(screen(), "\"joined\": 3, \"taking_part\": 3");
    test_room.now += 60000;
    assert_has(screen(), "\"joined\": 3, \"taking_part\": 1");
    room_post("/pupil", ben, "");
    assert_has(screen(), "\"taking_part\": 2");
    room_teach("do=remove&pupil=1");
    assert_has(screen(), "\"joined\": 2, \"taking_part\": 1");
}

TEST(the_grid_follows_a_vote_and_late_guesses_are_no_first_vote) {
    const char *ada = room_join("Ada");
    const char *ben = room_join("Ben");
    go_to(AT_PREDICT);
    room_teach("do=hold");
    vote(ada, "First");
    assert_has(marks(), "\"id\": 1, \"at\": 4, \"cells\": [\"\", \"\", \"\", \"\", \"voted\"");
    assert_has(marks(), "\"id\": 2, \"at\": 4, \"cells\": [\"\", \"\", \"\", \"\", \"working\"");
    assert_has(marks(), "[{\"answer\": \"First\", \"count\": 1}]");
    room_teach("do=vote");
    vote(ben, "First");
    room_teach("do=reveal");
    room_hand_in(ada, TYPED_PREDICT "First\n");
    room_hand_in(ben, TYPED_PREDICT "First\n");
    room_hand_in(room_join("Cy"), TYPED_PREDICT "Second\n");
    assert_has(stage(), "{\"label\": \"First\", \"count\": 1");
    assert_lacks(stage(), "\"count\": 2");
    assert_lacks(stage(), "{\"label\": \"Second\", \"count\": 1");
}

TEST(a_typed_vote_is_shown_only_as_the_answer_that_it_is_read_as) {
    go_to(AT_ASK);
    room_teach("do=vote");
    vote(room_join("A"), "3, 2");
    vote(room_join("B"), "2 and 3");
    vote(room_join("C"), "Ben smells");
    assert_has(stage(), "{\"label\": \"2, 3\", \"count\": 2, \"right\": false}, {\"label\": "
                        "\"other\", \"count\": 1");
    assert_lacks(stage(), "smells");
}

TEST(everyones_games_are_counted) {
    room_hand_in(room_join("A"), TYPED_PLAY "1\n" TYPED_PLAY "1\n");
    room_hand_in(room_join("B"), TYPED_PLAY "2\n" TYPED_PLAY "1\n" TYPED_PLAY "1\n");
    go_to(AT_PLAY);
    assert_has(stage(), "Our 3 games");
    assert_has(stage(), "{\"label\": \"N = 4: First did not win\", \"count\": 1");
    assert_has(stage(), "{\"label\": \"N = 4: First won\", \"count\": 2");
}

TEST(work_goes_up_as_it_stood_and_with_no_name) {
    const char *ada = room_join("Ada");
    room_hand_in(ada, TYPED_PROVE "n - d >= 1\n" TYPED_REFLECT "It is odd.\n");
    room_teach("do=look&pupil=1&lesson=every-step&step=" AT_PROVE);
    assert_has(marks(), "\"typed\": [\"n - d >= 1\"], \"text\": \"");
    room_teach("do=show&pupil=1&lesson=every-step&step=" AT_PROVE);
    assert_has(stage(), "move:\\n n - d >= 1");
    room_hand_in(ada, TYPED_PROVE "n - d >= 1\n" TYPED_PROVE "n - d >= 0\n");
    assert_lacks(stage(), "n - d >= 0");
    assert_lacks(stage(), "Ada");
    assert_lacks(room_screen_state(), "Ada");
    room_teach("do=names&on=1");
    assert_has(stage(), "\"name\": \"Ada\"");
    assert_has(room_screen_state(), "\"names\": [\"Ada\"]");
    room_teach("do=show&text=2+3");
    assert_has(stage(), "\"shown\": {\"text\": \"2 3\", \"name\": null}");
    go_to(AT_ASK);
    assert_has(stage(), "\"shown\": null");
}

TEST(heavy_work_waits_behind_everyone_elses) {
    room_hand_in(room_join("Heavy"), TYPED_PROVE "d^7 + n^7 != (n*d+3)^7\n" TYPED_ASK "skip\n");
    assert_true(judge_look(judge));
    Marked *heavy = judge_next(judge);
    judge_take_turn(judge, heavy);
    assert_true(heavy->is_due);
    room_hand_in(room_join("Light"), TYPED_ASK "1 2 3 4 6\n");
    time_ahead += 60000;
    assert_true(judge_look(judge));
    assert_int_equal(judge_next(judge)->seat->id, 2);
    assert_has(marks(), cells_to_ask(2, "unaided"));
    assert_has(marks(), cells_to_ask(1, "shown"));
}

#define JUDGE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        JUDGE_TEST(the_grid_tells_how_each_pupil_is_getting_on),
        JUDGE_TEST(a_pupil_who_waits_at_a_hold_is_not_stuck),
        JUDGE_TEST(votes_stand_side_by_side_and_are_marked_only_at_the_reveal),
        JUDGE_TEST(the_grid_follows_a_vote_and_late_guesses_are_no_first_vote),
        JUDGE_TEST(a_typed_vote_is_shown_only_as_the_answer_that_it_is_read_as),
        JUDGE_TEST(a_pupil_who_has_left_is_counted_only_if_they_answered),
        JUDGE_TEST(everyones_games_are_counted),
        JUDGE_TEST(work_goes_up_as_it_stood_and_with_no_name),
        JUDGE_TEST(heavy_work_waits_behind_everyone_elses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

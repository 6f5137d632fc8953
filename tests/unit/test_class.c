// What a live class answers, and what it keeps.
#include "support/class_room.h"

#include <errno.h>

#include "base/host.h"
#include "base/path.h"
#include "server/class/limits.h"

static const char *in_folder(const char *name) {
    return arena_format(test_arena(), "%s/%s", test_room.folder, name);
}

static int join_with(const char *code) {
    return room_post("/join", code, "name=Eve").status;
}

static const char *repeated(const char *piece, size_t times) {
    Text text = {.arena = test_arena()};
    text_repeat(&text, piece, times);
    return text_string(&text);
}

TEST(work_is_merged_into_a_hand_in_and_never_taken_away) {
    const char *ada = room_join("Ada");
    room_hand_in(ada, TYPED_ASK "hint\n");
    room_hand_in(ada, TYPED_ASK "hint\n" TYPED_ASK "hint\n" TYPED_ASK "1 2\n");
    const char *whole = file_text(in_folder("pupil-001.txt"));
    assert_has(whole, "oddly hand-in 1 name Ada lesson every-step file /");
    assert_has(whole, "seed 1 " TYPED_ASK "hint " TYPED_ASK "hint " TYPED_ASK "1 2 end");
    room_hand_in(ada, TYPED_ASK "hint\n");
    room_hand_in(ada, TYPED_ASK "1 2\n");
    room_hand_in(ada, "file /etc/other.yaml\n");
    assert_string_equal(file_text(in_folder("pupil-001.txt")), whole);
}

TEST(two_pupils_under_one_name_are_kept_apart) {
    const char *first = room_join("Ada");
    room_hand_in(first, TYPED_REFLECT "my own idea\n");
    const Reply second = room_post("/join", class_facts(test_room.class).code, "name=+ADA+");
    assert_has(second.text, "\"work\": null, \"id\": 2, \"name\": \"ADA (2)\"");
    assert_lacks(room_hand_in(json_text(second.text, "token"), TYPED_REFLECT "another\n"), "Ada");
    assert_lacks(file_text(in_folder("pupil-001.txt")), "another");
    assert_lacks(file_text(in_folder("pupil-002.txt")), "my own idea");
}

TEST(a_name_is_one_line_of_text_and_no_path) {
    room_join("../x\nend\n\033[2J\xE2\x80\xAE<b>\"");
    assert_string_equal(file_text(in_folder("pupil-001.txt")),
                        "oddly hand-in 1\nname ../x end [2J<b>\"\n\nend\n");
    const char *code = class_facts(test_room.class).code;
    assert_int_equal(room_post("/join", code, "name=+%09%E2%80%8B").status, 400);
    assert_int_equal(room_post("/join", code, FORM("name", "\u3164\u2800\u115F\u200D")).status,
                     400);
    room_join("\u0639\u0644\u06CC\u200C\u0631\u0636\u0627");
    assert_has(file_text(in_folder("pupil-002.txt")), "\u06CC\u200C\u0631");
    assert_int_equal(room_post("/join", code, FORM("name", repeated("é", 41))).status, 400);
    assert_int_equal(room_post("/join", code, FORM("name", repeated("é", 40))).status, 200);
}

TEST(each_secret_opens_only_its_own_door) {
    const char *token = room_join("Ada");
    const ClassFacts facts = class_facts(test_room.class);
    const char *const paths[] = {"/pupil", "/teacher", "/screen", "/join"};
    const char *const secrets[] = {token,      facts.key, json_text(room_teach(""), "screen_key"),
                                   facts.code, "",        arena_slice(test_arena(), facts.key, 31)};
    for (size_t path = 0; path < COUNT_OF(paths); path++)
        for (size_t secret = 0; secret < COUNT_OF(secrets); secret++)
            assert_int_equal(room_post(paths[path], secrets[secret], "name=Eve").status,
                             path == secret ? 200 : 401);
    assert_lacks(room_screen_state(), facts.key);
}

TEST(guessing_is_slowed_but_locks_nobody_out) {
    const char *token = room_join("Ada");
    const ClassFacts facts = class_facts(test_room.class);
    test_room.tick = 0;
    for (int i = 0; i < LIMIT_GUESS_BURST; i++)
        assert_int_equal(join_with("AAAAAA"), 401);
    assert_int_equal(join_with("AAAAAA"), 429);
    assert_int_equal(join_with(facts.code), 429);
    assert_int_equal(join_with(facts.ticket), 200);
    assert_int_equal(room_post("/pupil", token, "").status, 200);
    test_room.client = "10.0.0.7";
    assert_int_equal(join_with(facts.code), 200);
    test_room.client = "10.0.0.6";
    test_room.now += 1000;
    assert_int_equal(join_with(arena_format(test_arena(), "%.3s- %s", facts.code, facts.code + 3)),
                     200);
    assert_int_equal(join_with("AAAAAA"), 401);
    assert_int_equal(join_with("AAAAAA"), 429);
}

TEST(one_pupils_flood_costs_no_other) {
    const char *ada = room_join("Ada");
    const char *ben = room_join("Ben");
    test_room.tick = 0;
    for (int i = 0; i < LIMIT_PUPIL_BURST; i++)
        assert_int_equal(room_post("/pupil", ada, "").status, 200);
    assert_int_equal(room_post("/pupil", ada, "").status, 429);
    assert_int_equal(room_post("/pupil", ben, "").status, 200);
}

TEST(other_sites_and_other_paths_get_nothing) {
    static const struct {
        const char *method, *path, *host, *origin;
        int status;
    } CASES[] = {
        {"GET", "/", NULL, NULL, 200},
        {"GET", "/", "Laptop.local:8400", NULL, 200},
        {"GET", "/", "[fe80::1]:8400", NULL, 200},
        {"GET", "/", "rebound.example:8400", NULL, 403},
        {"GET", "/", "10.0.0.5.example", NULL, 403},
        {"GET", "/", "10.0.0.5:1@example", NULL, 403},
        {"GET", "/pupil-001.txt", NULL, NULL, 404},
        {"GET", "/../.class/settings", NULL, NULL, 404},
        {"GET", "/teacher", NULL, NULL, 405},
        {"OPTIONS", "/teacher", NULL, NULL, 405},
        {"POST", "/teacher", NULL, "http://10.0.0.5:8400", 200},
        {"POST", "/teacher", NULL, "http://10.0.0.5:8401", 403},
        {"POST", "/teacher", NULL, "null", 403},
    };
    const char *key = arena_format(test_arena(), "Bearer %s", class_facts(test_room.class).key);
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(room_answer((Request){.method = CASES[i].method,
                                               .path = CASES[i].path,
                                               .host = CASES[i].host,
                                               .origin = CASES[i].origin,
                                               .authorization = key})
                             .status,
                         CASES[i].status);
}

TEST(bad_work_is_refused_and_changes_nothing) {
    const char *ada = room_join("Ada");
    const char *line = arena_format(test_arena(), TYPED_REFLECT "%s\n", repeated("a", 4000));
    const char *other = arena_format(test_arena(), TYPED_ASK "%s\n", repeated("b", 4000));
    room_hand_in(ada, repeated(line, 40));
    const char *before = file_text(in_folder("pupil-001.txt"));
    const char *const forms[] = {"work=%",     "work=%FF",
                                 "work=a%00",  "work",
                                 "work=hello", FORM("work", hand_in_of("typed nonsense\n"))};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_int_equal(room_post("/pupil", ada, forms[i]).status, 400);
    assert_int_equal(room_post("/pupil", ada, FORM("work", hand_in_of(repeated(other, 40)))).status,
                     413);
    assert_int_equal(
        room_post("/join", "", FORM("name", repeated("a", LIMIT_REQUEST_BYTES))).status, 413);
    assert_string_equal(file_text(in_folder("pupil-001.txt")), before);
}

TEST(the_teacher_renames_removes_and_lets_back_in) {
    const char *old = room_join("Ada");
    room_hand_in(old, TYPED_ASK "hint\n");
    room_teach("do=rename&pupil=1&name=Ada+L");
    assert_has(file_text(in_folder("pupil-001.txt")), "name Ada L lesson");
    room_teach("do=remove&pupil=1");
    assert_has(room_post("/pupil", old, "").text, "taken you out");
    assert_false(path_is_taken(in_folder("pupil-001.txt")));
    assert_has(file_text(in_folder("removed/pupil-001.txt")), "hint");
    room_teach("do=joining&on=0");
    assert_int_equal(join_with(class_facts(test_room.class).code), 403);
    const char *code = json_text(room_teach("do=readmit&pupil=1"), "return_code");
    const char *back = room_post("/join", code, "").text;
    assert_has(back, "lesson every-step\\nseed 1\\n" TYPED_ASK "hint");
    assert_int_equal(join_with(code), 401);
    assert_int_equal(room_post("/pupil", old, "").status, 401);
    assert_has(room_hand_in(json_text(back, "token"), TYPED_ASK "2\n"), "Ada L");
    assert_has(file_text(in_folder("pupil-001.txt")), "hint " TYPED_ASK "2");
}

TEST(a_held_prediction_is_a_vote_until_it_is_revealed) {
    const char *ada = room_join("Ada");
    room_teach("do=go&lesson=every-step&step=" AT_PREDICT);
    assert_has(room_post("/pupil", ada, "").text, "\"poll\": null");
    room_teach("do=hold");
    const char *asked = strstr(room_post("/pupil", ada, "").text, "\"poll\"");
    assert_has(asked, "Who wins from 7?");
    assert_lacks(asked, "bad start");
    const char *first = json_text(asked, "id");
    assert_int_equal(room_post("/pupil", ada, FORM("poll", first, "vote", "Nobody")).status, 400);
    assert_has(room_post("/pupil", ada, FORM("poll", first, "vote", "First")).text,
               "\"mine\": \"First\"");
    assert_has(room_teach("do=vote"), "\"round\": 2");
    assert_has(room_post("/pupil", ada, FORM("poll", first, "vote", "Second")).text,
               "\"mine\": null");
    room_teach("do=reveal");
    assert_has(room_post("/pupil", ada, "").text, "\"voted\": \"First\", \"poll\": null");
}

TEST(a_restart_keeps_the_class_and_finishes_what_was_begun) {
    const char *ada = room_join("Ada");
    room_hand_in(ada, TYPED_ASK "hint\n");
    room_teach("do=go&lesson=every-step&step=" AT_CHOOSE);
    room_teach("do=vote");
    const char *poll = json_text(strstr(room_post("/pupil", ada, "").text, "\"poll\""), "id");
    const char *pupil = room_post("/pupil", ada, FORM("poll", poll, "vote", "The primes")).text;
    const char *teacher = room_teach("");
    const char *work = file_text(in_folder("pupil-001.txt"));
    assert_true(path_make_folders(in_folder("removed"), NULL));
    assert_int_equal(rename(in_folder("pupil-001.txt"), in_folder("removed/pupil-001.txt")), 0);
    assert_true(path_write_file(in_folder(".draft-pupil-001"), "half a file", NULL));
    room_restart();
    assert_string_equal(room_post("/pupil", ada, "").text, pupil);
    assert_has(room_teach(""), arena_slice(test_arena(), teacher,
                                           (size_t)(strstr(teacher, "\"version\"") - teacher)));
    assert_string_equal(file_text(in_folder("pupil-001.txt")), work);
    assert_false(path_is_taken(in_folder(".draft-pupil-001")));
    assert_int_equal(host_status(in_folder(".class")).permissions, 0700);
}

TEST(the_next_lesson_in_the_same_folder_keeps_the_work_of_both) {
    const char *ada = room_join("Ada");
    const char *next = "tests/fixtures/games.yaml";
    room_hand_in(ada, TYPED_ASK "hint\n");
    room_teach("do=go&lesson=every-step&step=" AT_PROVE);
    assert_true(lessons_open(&test_room.set, &(StringList){&next, 1, 1}, &test_room.lessons, NULL));
    room_restart();
    assert_has(room_hand_in(ada, TYPED_ASK "hint\n" TYPED_ASK "late\nlesson never-set\n" TYPED_ASK
                                           "stray\nlesson games\n" TYPED_ASK "new\n"),
               "\"lesson\": \"games\", \"step\": 0");
    const char *work = file_text(in_folder("pupil-001.txt"));
    assert_has(work, "hint " TYPED_ASK "late lesson games");
    assert_has(work, TYPED_ASK "new end");
    assert_lacks(work, "stray");
}

TEST(files_that_are_damaged_or_not_its_own_are_never_replaced) {
    assert_true(path_write_file(in_folder("pupil-001.txt"), "last year's", NULL));
    const char *ada = room_join("Ada");
    assert_true(path_write_file(in_folder("pupil-002.txt"), "edited", NULL));
    assert_int_equal(room_post("/pupil", ada, FORM("work", hand_in_of(TYPED_ASK "2\n"))).status,
                     503);
    assert_has(json_text(room_teach(""), "trouble"), "pupil-002.txt");
    assert_string_equal(file_text(in_folder("pupil-001.txt")), "last year's");
    assert_string_equal(file_text(in_folder("pupil-002.txt")), "edited");
    Error error;
    assert_true(path_write_file(in_folder(".class/settings"), "oddly-class=1\nid=", NULL));
    assert_null(class_open(test_room.folder, &test_room.lessons, &error));
    assert_has(error.cause, "settings cannot be read");
}

TEST(while_work_is_being_saved_nothing_else_touches_that_pupil) {
    const char *ada = room_join("Ada");
    const char *ben = room_join("Ben");
    const char *form = FORM("work", hand_in_of(TYPED_ASK "hint\n"));
    const Request request = {.method = "POST",
                             .path = "/pupil",
                             .host = "localhost",
                             .authorization = arena_format(test_arena(), "Bearer %s", ada),
                             .body = form,
                             .body_length = strlen(form),
                             .now = test_room.now};
    Saving *saving = class_answer(test_room.class, test_arena(), &request).saving;
    assert_non_null(saving);
    room_hand_in(ben, TYPED_ASK "2\n");
    assert_int_equal(room_post("/pupil", ada, form).status, 429);
    assert_int_equal(
        room_post("/teacher", class_facts(test_room.class).key, "do=remove&pupil=1").status, 503);
    saving_write(saving);
    assert_int_equal(class_finish(test_room.class, test_arena(), saving, test_room.now).status,
                     200);
    assert_int_equal(room_post("/pupil", ada, form).status, 429);
    room_teach("do=remove&pupil=1");
    assert_has(file_text(in_folder("removed/pupil-001.txt")), "hint");
}

static size_t syncs;
static size_t failing_sync;

static HostFault sync_file(HostFile file) {
    return ++syncs == failing_sync ? ENOSPC : NATIVE_HOST.sync(file);
}

static HostFault sync_folder(const char *path) {
    return ++syncs == failing_sync ? EIO : NATIVE_HOST.sync_folder(path);
}

TEST(work_is_acknowledged_only_once_its_file_and_folder_are_synced) {
    static Host failing;
    const char *ada = room_join("Ada");
    failing = NATIVE_HOST;
    failing.sync = sync_file;
    failing.sync_folder = sync_folder;
    host_use(&failing);
    for (size_t which = 1; which <= 2; which++) {
        const char *form = FORM("work", hand_in_of(repeated(TYPED_ASK "2\n", which)));
        syncs = 0;
        failing_sync = which;
        assert_int_equal(room_post("/pupil", ada, form).status, 503);
        assert_int_equal(room_post("/pupil", ada, form).status, 200);
        assert_int_equal(syncs, which + 2);
    }
    host_use(&NATIVE_HOST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ROOM_TEST(work_is_merged_into_a_hand_in_and_never_taken_away),
        ROOM_TEST(two_pupils_under_one_name_are_kept_apart),
        ROOM_TEST(a_name_is_one_line_of_text_and_no_path),
        ROOM_TEST(each_secret_opens_only_its_own_door),
        ROOM_TEST(guessing_is_slowed_but_locks_nobody_out),
        ROOM_TEST(one_pupils_flood_costs_no_other),
        ROOM_TEST(other_sites_and_other_paths_get_nothing),
        ROOM_TEST(bad_work_is_refused_and_changes_nothing),
        ROOM_TEST(the_teacher_renames_removes_and_lets_back_in),
        ROOM_TEST(a_held_prediction_is_a_vote_until_it_is_revealed),
        ROOM_TEST(a_restart_keeps_the_class_and_finishes_what_was_begun),
        ROOM_TEST(the_next_lesson_in_the_same_folder_keeps_the_work_of_both),
        ROOM_TEST(files_that_are_damaged_or_not_its_own_are_never_replaced),
        ROOM_TEST(while_work_is_being_saved_nothing_else_touches_that_pupil),
        ROOM_TEST(work_is_acknowledged_only_once_its_file_and_folder_are_synced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

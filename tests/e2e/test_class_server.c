// `oddly class` as a process, over real sockets on the loopback address.
#include "support/class_room.h"

#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "base/path.h"
#include "server/class/limits.h"

enum { TRIES = 3000, PAUSE_MILLISECONDS = 20 };

static const char GET_PAGE[] = "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n";

static Served served;
static const char *folder;

static int start(void **state) {
    static unsigned made;
    (void)state;
    use_bare_page();
    folder = scratch_path(arena_format(test_arena(), "class-%u", ++made));
    served = serve_class(ROOM_LESSON, folder, "0");
    return 0;
}

static int stop(void **state) {
    (void)state;
    return serve_stop(&served, SIGINT);
}

static Reply post(const char *path, const char *secret, const char *form) {
    return http_ask(&served, http_post(path, secret, form));
}

static const char *join(const char *name) {
    return json_text(post("/join", served.code, FORM("name", name)).text, "token");
}

static void hand_in(const char *token, const char *lines) {
    assert_int_equal(post("/pupil", token, FORM("work", hand_in_of(lines))).status, 200);
}

// The judge follows a moment behind.
static const char *teacher_sees(const char *form, const char *part) {
    const char *text = "";
    for (int i = 0; i < TRIES && !text_has(text, part); i++, poll(NULL, 0, PAUSE_MILLISECONDS))
        text = post("/teacher", served.key, form).text;
    assert_has(text, part);
    return text;
}

TEST(the_page_is_served_with_the_lesson_and_may_talk_only_to_its_class) {
    const Reply page = http_ask(&served, GET_PAGE);
    assert_has(page.text,
               "default-src 'none'; connect-src 'self'\"> <meta name=\"oddly-class\" content=\"");
    assert_has(page.text, "One of every step");
    assert_has(page.text, "Referrer-Policy: no-referrer");
    assert_has(page.text, "frame-ancestors 'none'");
    assert_lacks(page.text, served.key);
    assert_lacks(page.text, served.code);
    const Reply foreign = http_ask(
        &served,
        "OPTIONS /join HTTP/1.1\r\nHost: localhost\r\nOrigin: http://other.example\r\n\r\n");
    assert_int_equal(foreign.status, 403);
    assert_lacks(foreign.text, "Access-Control");
    assert_int_equal(
        http_ask(&served, "GET /%2e%2e/.class/settings HTTP/1.1\r\nHost: localhost\r\n\r\n").status,
        404);
}

TEST(a_killed_server_comes_back_with_the_same_class_and_marks) {
    const char *ada = join("=Ada");
    hand_in(ada, TYPED_ASK "hint\n");
    post("/teacher", served.key, "do=pause");
    const Served before = served;
    assert_int_equal(serve_stop(&served, SIGKILL), 128 + SIGKILL);
    assert_has(ODDLY("grade", folder).out, "hint");
    served = serve_class(ROOM_LESSON, folder, NULL);
    assert_int_equal(served.port, before.port);
    assert_string_equal(served.key, before.key);
    assert_string_equal(served.code, before.code);
    assert_has(served.said, "with 1 pupil.");
    hand_in(ada, TYPED_ASK "hint\n" TYPED_ASK "1 2 3 4 6\n");
    assert_has(teacher_sees("", "helped"), "\"mode\": \"pause\"");
    const Run graded = ODDLY("grade", "--totals", folder, "--lesson", ROOM_LESSON);
    assert_exit(graded, 0);
    assert_has(graded.out, "'=Ada\",7,0,1,0,");
    assert_has(teacher_sees("do=totals", "\"csv\""), "'=Ada\\\",7,0,1,0,");
}

TEST(a_judge_that_dies_is_replaced) {
    const pid_t judge = serve_judge(&served);
    if (!judge)
        skip();
    kill(judge, SIGKILL);
    hand_in(join("Ada"), TYPED_ASK "skip\n");
    teacher_sees("", "\"shown\"");
}

TEST(slow_and_greedy_clients_hold_nobody_up) {
    enum { SLOW = LIMIT_CONNECTIONS + 80 };
    const char *ada = join("Ada");
    int slow[SLOW];
    for (size_t i = 0; i < SLOW; i++)
        if ((slow[i] = http_connect(served.port)) >= 0)
            http_send(slow[i], i % 2 ? "POST /join HTTP/1.1\r\nHo"
                                     : "POST /join HTTP/1.1\r\nContent-Length: 9\r\n\r\nna");
    hand_in(ada, TYPED_ASK "2\n");
    assert_int_equal(http_receive(slow[0], NULL), 0);
    assert_int_equal(poll(&(struct pollfd){.fd = slow[SLOW - 1], .events = POLLIN}, 1, 0), 0);
    for (size_t i = 0; i < SLOW; i++)
        close(slow[i]);
    assert_int_equal(
        http_ask(&served,
                 "POST /join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999999999\r\n\r\n")
            .status,
        413);
    Text chunked = {.arena = test_arena()};
    text_add(&chunked,
             "POST /join HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n");
    text_repeat(&chunked, "a\r\n0123456789\r\n", LIMIT_REQUEST_BYTES / 10 + 1);
    assert_int_equal(http_ask(&served, text_string(&chunked)).status, 0);
    assert_int_equal(http_ask(&served, GET_PAGE).status, 200);
}

static Run refused(const char *lesson, const char *in, const char *port) {
    const Run run = ODDLY("class", lesson, "--host", "127.0.0.1", "--folder", in, "--port", port);
    assert_exit(run, 2);
    return run;
}

TEST(a_class_that_cannot_start_says_why) {
    const char *other = scratch_path("other");
    assert_has(refused(ROOM_LESSON, folder, "0").err, "is running in the folder");
    assert_has(refused(ROOM_LESSON, other, arena_format(test_arena(), "%u", served.port)).err,
               "cannot be used");
    assert_has(refused(ROOM_LESSON, other, "70000").err, "up to 65535");
    assert_has(refused("diference", other, "0").err, "difference");
    assert_has(refused(ROOM_LESSON, scratch_file("a-file", ""), "0").err, "Cannot write to");
    setenv("ODDLY_PAGE", scratch_path("none.html"), 1);
    assert_has(refused(ROOM_LESSON, scratch_path("unmade"), "0").err, "make deps web");
    assert_false(path_is_taken(scratch_path("unmade")));
}

TEST(a_terminal_gets_a_qr_code_and_ctrl_c_stops_the_class) {
    use_bare_page();
    Pty *pty = PTY("class", ROOM_LESSON, "--host", "127.0.0.1", "--port", "0", "--folder",
                   scratch_path("seen"));
    assert_has(pty_expect(pty, "Ctrl-C stops the class."), "█▀▀▀▀▀█");
    pty_type(pty, "\003");
    pty_expect(pty, "--lesson " ROOM_LESSON);
    assert_int_equal(pty_finish(pty), 0);
}

#define SERVED_TEST(test) cmocka_unit_test_setup_teardown(test, start, stop)

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED_TEST(the_page_is_served_with_the_lesson_and_may_talk_only_to_its_class),
        SERVED_TEST(a_killed_server_comes_back_with_the_same_class_and_marks),
        SERVED_TEST(a_judge_that_dies_is_replaced),
        SERVED_TEST(slow_and_greedy_clients_hold_nobody_up),
        SERVED_TEST(a_class_that_cannot_start_says_why),
        cmocka_unit_test(a_terminal_gets_a_qr_code_and_ctrl_c_stops_the_class),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

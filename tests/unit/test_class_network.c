// The parts of the server that decide something without touching a socket.
#include "support/test.h"

#include "app/headless.h"
#include "posix/shared_library.h"
#include "server/address.h"
#include "server/crowd.h"
#include "server/qr.h"

#define CHOSEN(...) chosen((Interface[]){__VA_ARGS__, {0}})

static const char *chosen(Interface *list) {
    Interfaces interfaces = {.items = list};
    while (list[interfaces.count].name)
        interfaces.count++;
    return address_choose(&interfaces);
}

TEST(the_rooms_network_is_chosen_and_never_a_public_one) {
    const Interface loop = {"lo", "127.0.0.1", false};
    const Interface docker = {"docker0", "172.17.0.1", false};
    const Interface tunnel = {"work0", "10.8.0.2", true};
    const Interface public = {"eth0", "203.0.113.9", false};
    const Interface nearly = {"eth1", "172.32.0.1", false};
    const Interface bare = {"eth2", "169.254.3.4", false};
    const Interface wired = {"eth3", "172.31.2.3", false};
    const Interface wireless = {"wlp2s0", "192.168.1.20", false};
    assert_string_equal(CHOSEN(loop, docker, tunnel, public, nearly), "127.0.0.1");
    assert_string_equal(CHOSEN(loop, public, bare), "169.254.3.4");
    assert_string_equal(CHOSEN(docker, bare, wired), "172.31.2.3");
    assert_string_equal(CHOSEN(wired, wireless, tunnel), "192.168.1.20");
}

TEST(whoever_has_most_connections_loses_the_stalest) {
    Crowd *crowd = ARENA_NEW(test_arena(), Crowd);
    crowd_admit(crowd, 0, "10.0.0.1", 0);
    for (int i = 1; i < LIMIT_CONNECTIONS; i++)
        crowd_admit(crowd, i, "10.0.0.2", i);
    assert_null(crowd_send_away(crowd));
    crowd_admit(crowd, 5000, "10.0.0.2", 5000);
    Guest *leaving = crowd_send_away(crowd);
    assert_non_null(leaving);
    assert_int_equal(leaving->socket, 1);
    assert_null(crowd_send_away(crowd));
    crowd_forget(crowd, leaving);
    assert_int_equal(crowd->staying, LIMIT_CONNECTIONS);
}

TEST(whoever_holds_most_bytes_is_sent_away) {
    Crowd *crowd = ARENA_NEW(test_arena(), Crowd);
    Guest *modest = crowd_admit(crowd, 1, "10.0.0.1", 0);
    Guest *greedy = crowd_admit(crowd, 2, "10.0.0.1", 1);
    crowd_add_to_body(crowd, greedy, arena_alloc(test_arena(), LIMIT_WAITING_BYTES, 1),
                      LIMIT_WAITING_BYTES);
    assert_null(crowd_send_away(crowd));
    crowd_add_to_body(crowd, modest, "a", 1);
    assert_ptr_equal(crowd_send_away(crowd), greedy);
    assert_int_equal(crowd->bytes, 1);
    crowd_forget(crowd, modest);
}

TEST(a_qr_code_begins_with_its_finder_pattern) {
    const QrCode code = qr_of(test_arena(), "http://192.168.1.20:8400/#join=CDFGHJKMNPQRTVWX");
    assert_int_equal(code.size, 29 + 8);
    assert_has(qr_image(test_arena(), &code), "M4,4h7v1h-7z");
    assert_has(qr_for_terminal(test_arena(), &code), "█▀▀▀▀▀█");
}

TEST(a_missing_library_or_symbol_is_reported) {
    void *found = NULL;
    const SharedSymbol present = {"QRcode_free", (void *)&found};
    const SharedSymbol absent = {"QRcode_paint", (void *)&found};
    assert_false(shared_library_load("qrencode", 999, &present, 1));
    assert_false(shared_library_load("qrencode", 4, &absent, 1));
    assert_true(shared_library_load("qrencode", 4, &present, 1));
    assert_non_null(found);
}

TEST(a_front_end_with_no_sockets_says_what_a_class_needs) {
    Headless *page = headless_new();
    assert_has(headless_ask(page, "start class\ndifference"), "needs the installed program");
    headless_free(page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rooms_network_is_chosen_and_never_a_public_one),
        cmocka_unit_test(whoever_has_most_connections_loses_the_stalest),
        cmocka_unit_test(whoever_holds_most_bytes_is_sent_away),
        cmocka_unit_test(a_qr_code_begins_with_its_finder_pattern),
        cmocka_unit_test(a_missing_library_or_symbol_is_reported),
        cmocka_unit_test(a_front_end_with_no_sockets_says_what_a_class_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

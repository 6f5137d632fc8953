// A class on tests/fixtures/every-step.yaml with no network, and a clock that the test sets.
#ifndef TESTS_CLASS_ROOM_H
#define TESTS_CLASS_ROOM_H

#include "server/class/class.h"
#include "support/class.h"

#define ROOM_LESSON "tests/fixtures/every-step.yaml"

// The steps of that lesson, and their keys.
#define AT_ASK "2"
#define AT_PLAY "3"
#define AT_PREDICT "4"
#define AT_CHOOSE "8"
#define AT_PROVE "10"
#define TYPED_ASK "typed cae134a7-f8b3d7cb-parts "
#define TYPED_PLAY "typed bf2164fb-bef9567f "
#define TYPED_PREDICT "typed 66a2e6ed-51b82793 "
#define TYPED_REFLECT "typed 9e7fb025-9e7fb025 "
#define TYPED_PROVE "typed 070a9888-c11358b0-positive "

typedef struct {
    const char *folder;
    SetLessons set;
    ClassLessons lessons;
    Class *class;
    const char *client;
    int64_t now; // it goes on by `tick` at each request
    int64_t tick;
} TestRoom;

extern TestRoom test_room;

// For cmocka_unit_test_setup_teardown.
int room_set_up(void **state);
int room_tear_down(void **state);
#define ROOM_TEST(test) cmocka_unit_test_setup_teardown(test, room_set_up, room_tear_down)
void room_restart(void);

Reply room_answer(Request request); // with the usual host, client and time where it has none
Reply room_post(const char *path, const char *secret, const char *form);
const char *room_join(const char *name);  // the token
const char *room_teach(const char *form); // these three must be answered with 200
const char *room_screen_state(void);
const char *room_hand_in(const char *token, const char *lines);

const char *hand_in_of(const char *lines);

#endif

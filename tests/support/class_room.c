#include "support/class_room.h"

TestRoom test_room;

static void open_class(void) {
    Error error;
    test_room.class = class_open(test_room.folder, &test_room.lessons, &error);
    if (!test_room.class)
        fail_msg("%s", error.cause);
    Venue venue = {.port = 8400, .address = "10.0.0.5:8400", .link = "", .qr = ""};
    LIST_PUSH(test_arena(), &venue.names, "laptop.local");
    assert_true(class_set_venue(test_room.class, &venue, NULL));
}

int room_set_up(void **state) {
    static unsigned made;
    (void)state;
    test_room = (TestRoom){.folder = scratch_path(arena_format(test_arena(), "class-%u", ++made)),
                           .set = set_lessons_new(test_arena()),
                           .client = "10.0.0.6",
                           .tick = 1000};
    const char *name = ROOM_LESSON;
    assert_true(lessons_open(&test_room.set, &(StringList){&name, 1, 1}, &test_room.lessons, NULL));
    open_class();
    return 0;
}

int room_tear_down(void **state) {
    (void)state;
    class_free(test_room.class);
    set_lessons_free(&test_room.set);
    return 0;
}

void room_restart(void) {
    class_free(test_room.class);
    open_class();
}

Reply room_answer(Request request) {
    request.host = request.host ? request.host : "10.0.0.5:8400";
    request.client = test_room.client;
    request.now = test_room.now += test_room.tick;
    Response response = class_answer(test_room.class, test_arena(), &request);
    if (response.saving) {
        saving_write(response.saving);
        response = class_finish(test_room.class, test_arena(), response.saving, request.now);
    }
    return (Reply){(int)response.status, response.json};
}

Reply room_post(const char *path, const char *secret, const char *form) {
    return room_answer((Request){.method = "POST",
                                 .path = path,
                                 .authorization = arena_format(test_arena(), "Bearer %s", secret),
                                 .body = form,
                                 .body_length = strlen(form)});
}

static const char *granted(Reply reply) {
    if (reply.status != 200)
        fail_msg("status %d: %s", reply.status, reply.text);
    return reply.text;
}

const char *room_join(const char *name) {
    const Reply reply = room_post("/join", class_facts(test_room.class).code, FORM("name", name));
    return json_text(granted(reply), "token");
}

const char *room_teach(const char *form) {
    return granted(room_post("/teacher", class_facts(test_room.class).key, form));
}

const char *room_screen_state(void) {
    return granted(room_post("/screen", json_text(room_teach(""), "screen_key"), ""));
}

const char *hand_in_of(const char *lines) {
    return arena_format(test_arena(),
                        "oddly hand-in 1\nname Somebody\n\nlesson every-step\nseed 1\n%s\nend\n",
                        lines);
}

const char *room_hand_in(const char *token, const char *lines) {
    return granted(room_post("/pupil", token, FORM("work", hand_in_of(lines))));
}

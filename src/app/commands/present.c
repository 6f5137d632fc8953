// oddly present: a lesson on a projector.
#include "app/commands.h"
#include "app/prompt.h"
#include "app/workbench.h"
#include "course/classroom/room.h"

typedef struct {
    Call *call;
    Room *room;
} RoomSitting;

static void step_out(Call *call, const Room *room) {
    const Game *game = room_game(room);
    Error error;
    const Setup *setup = room_setup(room);
    if (game && !(setup ? workbench_open_like(call->bench, setup, &error)
                        : workbench_open(call->bench, game->path, &error)))
        call_report(call, &error);
    call_say(call, TONE_TITLE,
             "What if? Try `play`, `solve`, `table`, `rule` or any claim. Type `back` "
             "to return to the class.");
    call_start(call, &WHAT_IF_PROMPT, "", call->seed);
}

static Prompt prompt(void *state, Arena *arena) {
    const RoomSitting *sitting = state;
    return (Prompt){PROMPT_SCREEN, room_prompt(sitting->room, arena)};
}

static bool take(void *state, Arena *arena, const char *line) {
    (void)arena;
    const RoomSitting *sitting = state;
    const RoomWish wish = room_take(sitting->room, line);
    if (wish == ROOM_STEP_OUT)
        step_out(sitting->call, sitting->room);
    return wish != ROOM_LEAVE;
}

static void offer(void *state, Offer *offered) {
    const RoomSitting *sitting = state;
    room_offer(sitting->room, offered);
    const Screen now = room_view(sitting->room, offered->arena);
    View *slide = ARENA_NEW(offered->arena, View);
    slide->arena = offered->arena;
    screen_show(&now, slide);
    // A room reads everything from the slide, even what a learner would get as buttons.
    for (size_t i = 0; i < slide->blocks.count; i++)
        slide->blocks.items[i].is_offered = false;
    offered->slide = slide;
}

static void press(void *state, ActionKind key) {
    const RoomSitting *sitting = state;
    if (key == ACTION_FORWARD)
        room_forward(sitting->room);
    else if (key == ACTION_BACK)
        room_back(sitting->room);
    else
        room_notify(sitting->room, "To leave, type `quit` or press Ctrl-C again.");
}

static StringList screen(void *state, Arena *arena, size_t rows) {
    const RoomSitting *sitting = state;
    room_resize(sitting->room, (Display){call_surface(sitting->call).style, rows});
    return room_screen(sitting->room, arena);
}

static ExitCode leave(void *state) {
    const RoomSitting *sitting = state;
    room_free(sitting->room);
    return EXIT_DONE;
}

static ExitCode run(Call *call) {
    if (call->words.count != 1)
        return call_refuse(call,
                           "Name one lesson, as in `present difference`. `lessons` lists them.");
    Error error;
    const Lesson *lesson = lesson_open(call->arena, call->words.items[0], &error);
    if (!lesson)
        return call_report(call, &error);
    static const Dialogue ROOM = {prompt, take, leave, offer, .press = press, .screen = screen};
    RoomSitting *sitting = ARENA_NEW(call->arena, RoomSitting);
    sitting->call = call;
    sitting->room = room_open(lesson, call->seed, (Display){call_surface(call).style, 0});
    if (call_surface(call).is_scripted && !call_flag(call, "lead-ups"))
        room_pass_lead_ups(sitting->room);
    return call_converse(call, &ROOM, sitting);
}

const Command COMMAND_PRESENT = {
    .name = "present",
    .arguments = "ID-OR-FILE",
    .summary = "run a lesson for a room, on a projector",
    .example = "present difference",
    .flags =
        (const Flag[]){{"lead-ups", NULL, "take lead-ups even when the lines come from a script"},
                       {0}},
    .takes = TAKES_LESSON,
    .run = run,
};

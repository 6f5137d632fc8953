#include "app/lesson_dialogue.h"

#include "base/text.h"
#include "course/glossary/enquiry.h"
#include "course/lesson/pace.h"
#include "language/intent.h"

typedef struct {
    const Call *call;
    Session *session;
    LessonEnding *ending;
    void *context;
    Arena *reply_arena;
    View unshown; // what is left of the last reply, after a pause
    bool paused;
} LessonSitting;

static bool is_question(const char *line) {
    Arena *scratch = arena_new();
    const EnquiryKind kind = enquiry_read(scratch, line).kind;
    arena_free(scratch);
    return kind == ENQUIRY_MEANING || kind == ENQUIRY_WHY;
}

bool pause_passes_on(const char *line) {
    const Intent intent = intent_of(line);
    return !is_blank(line) && intent != INTENT_OK && intent != INTENT_NEXT && !is_question(line);
}

static void show_until_pause(LessonSitting *sitting) {
    View *unshown = &sitting->unshown;
    View part = {.arena = unshown->arena, .blocks = {.items = unshown->blocks.items}};
    while (part.blocks.count < unshown->blocks.count &&
           part.blocks.items[part.blocks.count].kind != BLOCK_PAUSE)
        part.blocks.count++;
    call_show(sitting->call, &part);
    sitting->paused = part.blocks.count < unshown->blocks.count;
    if (sitting->paused) {
        unshown->blocks.items += part.blocks.count + 1;
        unshown->blocks.count -= part.blocks.count + 1;
    }
}

static void show_reply(LessonSitting *sitting, View reply) {
    const Surface surface = call_surface(sitting->call);
    pace_view(&reply, &surface.style, surface.rows);
    sitting->unshown = reply;
    show_until_pause(sitting);
}

static bool goes_on(const LessonSitting *sitting) {
    return sitting->paused || session_goes_on(sitting->session);
}

static Prompt prompt(void *state, Arena *arena) {
    const LessonSitting *sitting = state;
    return sitting->paused ? (Prompt){PROMPT_PAUSE, "[Enter] "}
                           : (Prompt){PROMPT_LINE, session_prompt(sitting->session, arena)};
}

static bool take(void *state, Arena *arena, const char *line) {
    LessonSitting *sitting = state;
    if (!sitting->paused) {
        arena_clear(sitting->reply_arena);
        View reply = {.arena = sitting->reply_arena};
        session_take(sitting->session, line, &reply);
        show_reply(sitting, reply);
    } else if (intent_of(line) == INTENT_QUIT) {
        sitting->paused = false;
    } else if (is_question(line)) {
        View aside = {.arena = arena};
        session_answer_aside(sitting->session, line, &aside);
        call_show(sitting->call, &aside);
    } else {
        show_until_pause(sitting);
    }
    return goes_on(sitting);
}

static void offer(void *state, Offer *offered) {
    const LessonSitting *sitting = state;
    session_offer(sitting->session, offered);
}

static void complete(void *state, Arena *arena, StringList *lines) {
    const LessonSitting *sitting = state;
    session_complete(sitting->session, arena, lines);
}

static ExitCode leave(void *state) {
    const LessonSitting *sitting = state;
    arena_free(sitting->reply_arena);
    return sitting->ending(sitting->call, sitting->session, sitting->context);
}

ExitCode lesson_converse(Call *call, Session *session, View opening, LessonEnding *ending,
                         void *context) {
    static const Dialogue LESSON = {
        prompt, take, leave, offer, .complete_lines = complete, .answers_questions = true};
    LessonSitting *sitting = ARENA_NEW(call->arena, LessonSitting);
    *sitting = (LessonSitting){call, session, ending, context, .reply_arena = arena_new()};
    show_reply(sitting, opening);
    return goes_on(sitting) ? call_converse(call, &LESSON, sitting) : leave(sitting);
}

ExitCode lesson_leave(const Call *call, Session *session) {
    const ExitCode code = session_is_finished(session) ? EXIT_DONE : EXIT_NO;
    View view = {.arena = call->arena};
    session_close(session, &view);
    call_show(call, &view);
    return code;
}

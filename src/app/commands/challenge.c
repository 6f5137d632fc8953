#include <string.h>

#include "app/command.h"
#include "app/lesson_dialogue.h"
#include "course/homework/course.h"
#include "view/json.h"

static const char *short_id(const CourseLesson *challenge) {
    return challenge->id + strlen(CHALLENGE_PREFIX);
}

static const char *standing_word(const CourseLesson *challenge) {
    if (course_is_finished(challenge))
        return challenge->skipped > 0 ? "partly skipped" : "solved";
    return challenge->steps > 0 ? "begun" : "";
}

static void write_json(const Call *call, const Course *challenges) {
    Json json = json_start(call->arena);
    for (size_t i = 0; i < challenges->count; i++) {
        const CourseLesson *challenge = &challenges->items[i];
        json_open_object(&json, NULL);
        json_string(&json, "id", short_id(challenge));
        json_string(&json, "lesson", challenge->id);
        json_string(&json, "title", challenge->title);
        json_count(&json, "level", challenge->level);
        json_string(&json, "standing", standing_word(challenge));
        json_close_object(&json);
        json_end_line(&json);
    }
    call_write(call, text_string(&json.text));
}

static void suggest_next(const Call *call, const Course *challenges, const char *after) {
    const CourseLesson *next = course_after(challenges, after);
    if (next) {
        call_say(call, TONE_QUESTION, "To try \"%s\", type `%schallenge %s`.", next->title,
                 call_lead(call), short_id(next));
    }
}

static void show_list(const Call *call, const Course *challenges) {
    Arena *arena = call->arena;
    View view = {.arena = arena};
    TableView table = {.headings = text_words(arena, "level name title status")};
    for (size_t i = 0; i < challenges->count; i++) {
        const CourseLesson *challenge = &challenges->items[i];
        const char *const cells[] = {arena_format(arena, "%u", challenge->level),
                                     short_id(challenge), challenge->title,
                                     standing_word(challenge)};
        table_add_row(arena, &table, COUNT_OF(cells), cells);
    }
    view_say(&view, TONE_TITLE,
             "Challenges: play, guess, state and prove, with no lesson to lead you.");
    view_table(&view, table);
    call_show(call, &view);
    suggest_next(call, challenges, NULL);
}

static ExitCode end_challenge(const Call *call, Session *session, void *context) {
    const ExitCode code = lesson_leave(call, session);
    if (code == EXIT_DONE) {
        const Course challenges = course_challenges(call->arena, call->learner);
        suggest_next(call, &challenges, ((const CourseLesson *)context)->id);
    }
    return code;
}

static ExitCode begin(Call *call, CourseLesson *challenge) {
    const SessionOptions options = {call->learner, call->seed, call_flag(call, "restart") != NULL,
                                    false};
    View view = {.arena = call->arena};
    Error error;
    Session *session = session_open(challenge->id, &options, &view, &error);
    return session ? lesson_converse(call, session, view, end_challenge, challenge)
                   : call_report(call, &error);
}

static StringList names(Arena *arena) {
    const Course challenges = course_challenges(arena, NULL);
    StringList ids = {0};
    for (size_t i = 0; i < challenges.count; i++)
        LIST_PUSH(arena, &ids, short_id(&challenges.items[i]));
    return ids;
}

static ExitCode run(Call *call) {
    const Course challenges = course_challenges(call->arena, call->learner);
    const char *name = call_text(call);
    for (size_t i = 0; i < challenges.count; i++) {
        CourseLesson *challenge = &challenges.items[i];
        if (same_ignoring_case(name, short_id(challenge)) ||
            same_ignoring_case(name, challenge->title) || same_text(name, challenge->id))
            return begin(call, challenge);
    }
    if (*name)
        return call_refuse(call, "There is no challenge called \"%s\". `challenge` lists them all.",
                           name);
    if (call_flag(call, "json"))
        write_json(call, &challenges);
    else
        show_list(call, &challenges);
    return EXIT_DONE;
}

const Command COMMAND_CHALLENGE = {
    .name = "challenge",
    .arguments = "[NAME]",
    .summary = "solve a problem that has no lesson behind it",
    .example = "challenge lift",
    .flags = (const Flag[]){{"restart", NULL, "begin again, keeping the earlier work aside"},
                            {"json", NULL, "print one JSON object for each challenge"},
                            {0}},
    .takes = TAKES_TEXT,
    .first_words = names,
    .run = run,
};

#include "server/judging.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/host.h"
#include "course/homework/grade.h"
#include "posix/clock.h"
#include "server/class/grid.h"
#include "server/class/projection.h"
#include "server/class/report.h"
#include "view/json.h"

// Changes are gathered for a moment, so that a busy class costs little more than a quiet one.
enum { GATHER_MILLISECONDS = 100, IDLE_MILLISECONDS = 5000 };

static int64_t time_of_day(void) {
    return clock_read(CLOCK_REALTIME);
}

static void send_line(Arena *arena, int socket, int letter, const char *text) {
    size_t written = 0;
    if (host_write(socket, arena_format(arena, "%c%s\n", letter, text), &written))
        _exit(EXIT_DONE);
}

static bool wait_for_change(int socket, int milliseconds) {
    char bytes[4096];
    return poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, milliseconds) <= 0 ||
           read(socket, bytes, sizeof bytes) > 0;
}

static bool is_fatal(const Brief *brief, const Marked *pupil) {
    for (size_t i = 0; i < brief->fatal.count; i++)
        if (brief->fatal.items[i] == pupil->seat->id)
            return true;
    return false;
}

static void take_turns(Arena *arena, const Brief *brief, Judge *judge, int socket) {
    const int64_t until = clock_read(CLOCK_MONOTONIC) + GATHER_MILLISECONDS;
    for (Marked *pupil; clock_read(CLOCK_MONOTONIC) < until && (pupil = judge_next(judge));) {
        send_line(arena, socket, TURN_LETTER, arena_format(arena, "%zu", pupil->seat->id));
        (is_fatal(brief, pupil) ? judge_give_up : judge_take_turn)(judge, pupil);
    }
    send_line(arena, socket, TURN_LETTER, "0");
}

void judging_follow(const Brief *brief, int socket) {
    Judge *judge = judge_new(brief->folder, &brief->lessons, time_of_day);
    Projection *projection = projection_new();
    Arena *arena = arena_new();
    for (int wait = 0; wait_for_change(socket, wait); arena_clear(arena)) {
        if (judge_look(judge)) {
            take_turns(arena, brief, judge, socket);
            send_line(arena, socket, FIRST_REPORT_LETTER + REPORT_ANSWERED,
                      projection_answered(arena, judge));
            send_line(arena, socket, FIRST_REPORT_LETTER + REPORT_STAGE,
                      projection_report(arena, projection, judge));
            send_line(arena, socket, FIRST_REPORT_LETTER + REPORT_MARKS,
                      grid_report(arena, judge, projection_reader(arena, projection, judge)));
        }
        if (!judge_next(judge))
            poll(NULL, 0, GATHER_MILLISECONDS);
        wait = judge_is_behind(judge) ? 0 : IDLE_MILLISECONDS;
    }
    arena_free(arena);
    projection_free(projection);
    judge_free(judge);
}

static void send_csv(const Grader *grader, int socket, ReportKind kind) {
    Json json = json_start(grader->arena);
    json_string(&json, NULL, grader_csv(grader, kind == REPORT_TOTALS));
    send_line(grader->arena, socket, FIRST_REPORT_LETTER + (int)kind, text_string(&json.text));
}

void judging_grade(const Brief *brief, int socket) {
    Arena *arena = arena_new();
    Grader *grader = grader_new(arena);
    for (size_t i = 0; i < brief->lessons.count; i++)
        set_lessons_give(&grader->set, brief->lessons.items[i]->lesson->path, NULL);
    const StringList files = hand_ins_in(arena, brief->folder);
    for (size_t i = 0; i < files.count && wait_for_change(socket, 0); i++)
        grader_add(grader, files.items[i]);
    send_csv(grader, socket, REPORT_TOTALS);
    send_csv(grader, socket, REPORT_STEPS);
    grader_free(grader);
    arena_free(arena);
}

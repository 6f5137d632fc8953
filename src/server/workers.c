#include "server/workers.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/pulse.h"
#include "posix/clock.h"
#include "server/class/limits.h"
#include "server/judging.h"

enum {
    RESTART_MILLISECONDS = 1000,
    NICENESS = 5,
    READ_BYTES = 65536,
    OPEN_FILES = 2 * LIMIT_CONNECTIONS
};

typedef struct {
    pid_t process; // 0 if it is not running
    int socket;
    Text unread;  // the start of a line
    size_t pupil; // whose turn it is, or 0
    int64_t started;
} Worker;

struct Workers {
    Arena *arena;
    Brief brief;
    Worker judge;
    Worker grader;
};

typedef void Task(const Brief *brief, int socket);

// It must keep no pupil's connection open, nor the port, nor the lock on the folder.
static _Noreturn void become_worker(const Brief *brief, Task *task, int socket) {
    for (int file = 0; file < OPEN_FILES; file++)
        if (file != socket && file != STDERR_FILENO)
            close(file);
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    pulse_listen(NULL);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
    task(brief, socket);
    _exit(EXIT_DONE);
}

static void start(Worker *worker, const Brief *brief, Task *task) {
    int ends[2];
    *worker = (Worker){.started = clock_read(CLOCK_MONOTONIC)};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return;
    const pid_t process = fork();
    if (process == 0)
        become_worker(brief, task, ends[1]);
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    worker->process = process;
    worker->socket = ends[0];
    worker->unread.arena = arena_new();
}

static void stop(Worker *worker) {
    if (!worker->process)
        return;
    kill(worker->process, SIGKILL);
    while (waitpid(worker->process, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(worker->socket);
    arena_free(worker->unread.arena);
    worker->process = 0;
}

Workers *workers_start(const char *folder, const ClassLessons *lessons) {
    Arena *arena = arena_new();
    Workers *workers = ARENA_NEW(arena, Workers);
    *workers = (Workers){.arena = arena, .brief = {.folder = folder, .lessons = *lessons}};
    start(&workers->judge, &workers->brief, judging_follow);
    return workers;
}

void workers_stop(Workers *workers) {
    stop(&workers->judge);
    stop(&workers->grader);
    arena_free(workers->arena);
}

void workers_hear_of(Workers *workers, const Response *response) {
    // If the socket is full, the judge has been told already.
    if (response->has_changed && workers->judge.process)
        send(workers->judge.socket, "!", 1, 0);
    if (response->wants_gradebook && !workers->grader.process)
        start(&workers->grader, &workers->brief, judging_grade);
}

static void take_lines(Worker *worker, Class *class) {
    Text *unread = &worker->unread;
    char *line = unread->bytes;
    for (char *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        const int kind = *line - FIRST_REPORT_LETTER;
        if (*line == TURN_LETTER)
            worker->pupil = strtoul(line + 1, NULL, 10);
        else if (kind >= 0 && kind < REPORT_KINDS)
            class_take_report(class, (ReportKind)kind, line + 1);
    }
    unread->length -= (size_t)(line - unread->bytes);
    memmove(unread->bytes, line, unread->length + 1);
}

static void collect(Worker *worker, Class *class) {
    char bytes[READ_BYTES];
    ssize_t count = 0;
    while (worker->process && (count = read(worker->socket, bytes, sizeof bytes)) > 0) {
        text_add_bytes(&worker->unread, bytes, (size_t)count);
        if (memchr(bytes, '\n', (size_t)count))
            take_lines(worker, class);
    }
    if (count == 0 || (errno != EAGAIN && errno != EINTR))
        stop(worker);
}

void workers_collect(Workers *workers, Class *class) {
    Worker *judge = &workers->judge;
    collect(&workers->grader, class);
    collect(judge, class);
    if (judge->process || clock_read(CLOCK_MONOTONIC) < judge->started + RESTART_MILLISECONDS)
        return;
    if (judge->pupil)
        LIST_PUSH(workers->arena, &workers->brief.fatal, judge->pupil);
    start(judge, &workers->brief, judging_follow);
}

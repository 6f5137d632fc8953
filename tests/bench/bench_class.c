// A whole class at once, with the server killed midway. Each pupil has a connection of their own,
// and sends the lines of the difference game as the page does, among wrong lines that no other
// pupil has, so that the judge can share little. The teacher's view and the projector ask too.
#include "support/class.h"

#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#include "base/random.h"
#include "course/homework/hand_in.h"
#include "support/measure.h"

enum { PUPILS = 200, MOST_TIMES_A_LONE_ONE = 10, MOST_MEGABYTES = 200, RETRY_MILLISECONDS = 1000 };

// The gaps between a pupil's lines are random, with this mean. A real pupil's are ten times as
// long.
static const double GAP_SECONDS = 1;
static const double LONE_GAP_SECONDS = 0.2;
static const double WATCH_SECONDS = 0.5;

typedef struct {
    const char *path; // of the hand-in
    Transcript work;
    const char *poll;
    StringList requests; // one for each typed line
    double *seconds;     // that each took, once the server was there to take it
    atomic_size_t acknowledged;
    size_t resent;
    double gap;
    Random random;
    int socket;
    pthread_t thread;
} Simulated;

static unsigned port;
static atomic_bool is_over;

static void rest(double seconds) {
    const struct timespec time = {(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)};
    nanosleep(&time, NULL);
}

static bool exchange(int *socket, const char *request) {
    if (*socket < 0)
        *socket = http_connect(port);
    if (*socket >= 0 && http_send(*socket, request) && http_receive(*socket, NULL) == 200)
        return true;
    if (*socket >= 0)
        close(*socket);
    *socket = -1;
    return false;
}

static double gap_of(Simulated *pupil) {
    return -pupil->gap * log((double)(random_next(&pupil->random) % 100000 + 1) / 100001);
}

static void *work_through(void *state) {
    Simulated *pupil = state;
    for (size_t line = 0; line < pupil->requests.count; line++) {
        const double gap = gap_of(pupil);
        rest(gap / 2);
        if (gap > 0)
            exchange(&pupil->socket, pupil->poll);
        rest(gap / 2);
        double started = seconds_now();
        for (; !exchange(&pupil->socket, pupil->requests.items[line]); started = seconds_now()) {
            pupil->resent++;
            rest(RETRY_MILLISECONDS / 1000.0);
        }
        pupil->seconds[line] = seconds_now() - started;
        pupil->acknowledged = line + 1;
    }
    close(pupil->socket);
    return NULL;
}

static void *watch(void *state) {
    const StringList *requests = state;
    int socket = -1;
    for (; !is_over; rest(WATCH_SECONDS))
        for (size_t i = 0; i < requests->count; i++)
            exchange(&socket, requests->items[i]);
    close(socket);
    return NULL;
}

static Transcript model_work(void) {
    HandIn course;
    assert_true(hand_in_read(test_arena(), "tests/fixtures/course.v1.hand-in", &course, NULL));
    size_t index = 0;
    while (!same_text(course.lessons.items[index].lesson, "difference"))
        index++;
    return course.lessons.items[index];
}

static void add_entry(Simulated *pupil, const char *token, TranscriptEntry entry) {
    LIST_PUSH(test_arena(), &pupil->work.entries, entry);
    if (!entry.typed)
        return;
    const HandIn so_far = {.name = "x", .lessons = {&pupil->work, 1, 1}};
    LIST_PUSH(test_arena(), &pupil->requests,
              http_post("/pupil", token, FORM("work", hand_in_write(test_arena(), &so_far))));
}

static void enrol(Simulated *pupil, const Served *served, const char *folder, size_t id,
                  double gap) {
    const Transcript model = model_work();
    const char *form = arena_format(test_arena(), "name=Pupil+%zu", id);
    const char *token =
        json_text(http_ask(served, http_post("/join", served->code, form)).text, "token");
    *pupil = (Simulated){.path = arena_format(test_arena(), "%s/pupil-%03zu.txt", folder, id),
                         .work = {.lesson = model.lesson, .seed = id},
                         .poll = http_post("/pupil", token, ""),
                         .gap = gap,
                         .random = {id},
                         .socket = -1};
    for (size_t i = 0; i < model.entries.count; i++) {
        const TranscriptEntry *entry = &model.entries.items[i];
        if (entry->typed && i > 0 && !entry[-1].typed)
            add_entry(pupil, token,
                      (TranscriptEntry){.key = entry->key,
                                        .typed = arena_format(test_arena(), "x + %zu = y", id)});
        add_entry(pupil, token, *entry);
    }
    pupil->seconds = ARENA_ARRAY(test_arena(), double, pupil->requests.count);
}

// The next request would bring a lost line back, so this is also asked while the server is dead.
static size_t lines_lost(const Simulated *pupils) {
    size_t lost = 0;
    for (const Simulated *pupil = pupils; pupil < pupils + PUPILS; pupil++) {
        HandIn saved;
        assert_true(hand_in_read(test_arena(), pupil->path, &saved, NULL));
        const Transcript kept = saved.lessons.count > 0 ? saved.lessons.items[0] : (Transcript){0};
        for (size_t i = 0, lines = 0; lines < pupil->acknowledged; i++) {
            const char *typed = pupil->work.entries.items[i].typed;
            lines += typed != NULL;
            lost += typed &&
                    (i >= kept.entries.count || !same_text(kept.entries.items[i].typed, typed));
        }
    }
    return lost;
}

static double peak_megabytes(pid_t process) {
    char line[200];
    double kilobytes = 0;
    FILE *status = fopen(arena_format(test_arena(), "/proc/%d/status", (int)process), "r");
    assert_non_null(status);
    while (fgets(line, sizeof line, status))
        if (starts_with(line, "VmHWM:"))
            kilobytes = strtod(line + strlen("VmHWM:"), NULL);
    fclose(status);
    return kilobytes / 1024;
}

static double server_megabytes(const Served *served) {
    return peak_megabytes(served->process) + peak_megabytes(serve_judge(served));
}

static size_t lines_acknowledged(const Simulated *pupils) {
    size_t count = 0;
    for (size_t i = 0; i < PUPILS; i++)
        count += pupils[i].acknowledged;
    return count;
}

typedef LIST(double) Times;

static void time_lone_pupil(const char *folder, Times *times) {
    Served served = serve_class("difference", folder, "0");
    Simulated pupil;
    port = served.port;
    enrol(&pupil, &served, folder, 1, LONE_GAP_SECONDS);
    work_through(&pupil);
    serve_stop(&served, SIGINT);
    for (size_t line = 0; line < pupil.requests.count; line++)
        LIST_PUSH(test_arena(), times, pupil.seconds[line]);
}

typedef struct {
    size_t lines;
    size_t lost;
    size_t resent;
    double median;
    double most; // 99% took no longer
    double megabytes;
    double seconds;
} Outcome;

static void sum_up(Outcome *outcome, const Simulated *pupils) {
    Times seconds = {0};
    for (size_t i = 0; i < PUPILS; i++) {
        outcome->resent += pupils[i].resent;
        for (size_t line = 0; line < pupils[i].requests.count; line++)
            LIST_PUSH(test_arena(), &seconds, pupils[i].seconds[line]);
    }
    outcome->median = percentile(seconds.items, seconds.count, 0.5);
    outcome->most = percentile(seconds.items, seconds.count, 0.99);
    outcome->lost += lines_lost(pupils);
}

static Outcome whole_class(const char *folder, double gap) {
    Served served = serve_class("difference", folder, "0");
    Simulated *pupils = ARENA_ARRAY(test_arena(), Simulated, PUPILS);
    port = served.port;
    for (size_t i = 0; i < PUPILS; i++)
        enrol(&pupils[i], &served, folder, i + 1, gap);
    const char *teacher = http_post("/teacher", served.key, "");
    const char *watching[] = {
        teacher,
        http_post("/screen", json_text(http_ask(&served, teacher).text, "screen_key"), "")};
    StringList requests = {watching, COUNT_OF(watching), 0};
    Outcome outcome = {.lines = PUPILS * pupils[0].requests.count, .seconds = seconds_now()};
    pthread_t watcher;
    is_over = false;
    pthread_create(&watcher, NULL, watch, &requests);
    for (size_t i = 0; i < PUPILS; i++)
        assert_true(pthread_create(&pupils[i].thread, NULL, work_through, &pupils[i]) == 0);
    while (lines_acknowledged(pupils) < outcome.lines / 2)
        rest(0.01);
    outcome.megabytes = server_megabytes(&served);
    serve_stop(&served, SIGKILL);
    outcome.lost = lines_lost(pupils);
    served = serve_class("difference", folder, NULL);
    for (size_t i = 0; i < PUPILS; i++)
        pthread_join(pupils[i].thread, NULL);
    outcome.seconds = seconds_now() - outcome.seconds;
    is_over = true;
    pthread_join(watcher, NULL);
    outcome.megabytes = fmax(outcome.megabytes, server_megabytes(&served));
    serve_stop(&served, SIGINT);
    sum_up(&outcome, pupils);
    return outcome;
}

static void report(const char *pacing, const Outcome *outcome, double lone) {
    printf("%d pupils, %s: %zu lines in %.0f s\n", PUPILS, pacing, outcome->lines,
           outcome->seconds);
    printf("  acknowledged in %.2f ms at the median, and 99%% in %.2f ms, which is %.1f times a "
           "lone line\n",
           1000 * outcome->median, 1000 * outcome->most, outcome->most / lone);
    printf("  kill -9 midway: %zu acknowledged lines lost; %zu tries failed, and are not timed\n",
           outcome->lost, outcome->resent);
    printf("  the server and its judge, at their peaks: %.0f MB\n", outcome->megabytes);
}

// With no gaps every line waits for 199 others, so that run is held only to loss and memory.
int main(void) {
    use_bare_page();
    Times alone = {0};
    time_lone_pupil(scratch_path("before"), &alone);
    const Outcome paced = whole_class(scratch_path("paced"), GAP_SECONDS);
    time_lone_pupil(scratch_path("after"), &alone);
    const double lone = percentile(alone.items, alone.count, 0.5);
    printf("a lone pupil, before and after: acknowledged in %.2f ms at the median, and 99%% in "
           "%.2f ms\n",
           1000 * lone, 1000 * percentile(alone.items, alone.count, 0.99));
    report("each at a line a second on average", &paced, lone);
    const Outcome rushed = whole_class(scratch_path("rushed"), 0);
    report("with no pause between lines", &rushed, lone);
    return paced.lost + rushed.lost > 0 || paced.most > MOST_TIMES_A_LONE_ONE * lone ||
           fmax(paced.megabytes, rushed.megabytes) > MOST_MEGABYTES;
}

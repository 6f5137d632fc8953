// Search against a program written for just two games, with each game's rule also written in other
// ways. It fails if an answer is wrong or a ratio is past its bound.
#include "support/measure.h"

#include <stdio.h>

enum { LIMIT_SECONDS = 120 };

typedef struct {
    const char *name;
    const char *moves;
} Wording;

typedef struct {
    const char *title;
    const char *keys; // of the game, all but its moves
    const char *peer_game;
    const char *peer_size;
    const char *command;
    const char *setting;
    const char *flag; // may be NULL
    const char *answer;
    double most_time;      // times the peer's
    double most_memory;    // times the peer's; 0 for no bound
    double most_megabytes; // 0 for no bound
    Wording wordings[10];
} Job;

static const Job JOBS[] = {
    {.title = "solve difference N=16",
     .keys = "bag: 1..N\nwinner: {First: last is even, Second: last is odd}\n",
     .peer_game = "difference",
     .peer_size = "16",
     .command = "solve",
     .setting = "N=16",
     .answer = "4891912",
     .most_time = 3,
     .most_memory = 4,
     .wordings = {{"abs(x - y)", "- take: x, y\n  put: abs(x - y)\n"},
                  {"max(x, y) - min(x, y)", "- take: x, y\n  put: max(x, y) - min(x, y)\n"},
                  {"when count >= 2", "- take: x, y\n  when: count >= 2\n  put: abs(x - y)\n"},
                  {"two guarded moves", "- name: apart\n  take: a, b\n  when: a > b\n  put: a - b\n"
                                        "- name: alike\n  take: a, b\n  when: a = b\n  put: 0\n"}}},
    {.title = "table aliquot-strict N=1..10000000 --summary",
     .keys = "counters: {n: N}\nwinner: last mover\n",
     .peer_game = "aliquot-strict",
     .peer_size = "10000000",
     .command = "table",
     .setting = "N=1..10000000",
     .flag = "--summary",
     .answer = "5000004",
     .most_time = 10,
     .most_megabytes = 200,
     .wordings =
         {{"d divides n", "- choose: d\n  set: {n: n - d}\n"
                          "  when: d divides n and 0 < d < n and (d > 1 or n is prime)\n"},
          {"n mod k = 0, not composite",
           "- choose: k\n  set: {n: n - k}\n"
           "  when: (not n is composite or k != 1) and n > k and k >= 1 and n mod k = 0\n"},
          {"choosing the new value",
           "- choose: m\n  set: {n: m}\n"
           "  when: 0 < m < n and (n - m) divides m and (m < n - 1 or n is prime)\n"},
          {"choosing the other factor",
           "- choose: q\n  set: {n: n - n/q}\n"
           "  when: 1 < q <= n and q divides n and (q < n or n is prime)\n"},
          {"choosing both factors", "- choose: d, q\n  set: {n: n - d}\n"
                                    "  when: 0 < d < n and dq = n and (q < n or n is prime)\n"},
          {"exists q: n = dq",
           "- choose: d\n  set: {n: n - d}\n"
           "  when: '0 < d < n and (exists q: q > 1 and n = dq) and (d > 1 or n is prime)'\n"},
          {"composite spelt out", "- choose: d\n  set: {n: n - d}\n"
                                  "  when: '0 < d < n and d divides n and\n"
                                  "    (d > 1 or not exists e: 1 < e < n and e divides n)'\n"},
          {"two guarded moves",
           "- name: part\n  choose: d\n  when: 1 < d < n and d divides n\n  set: {n: n - d}\n"
           "- name: one\n  when: n is prime\n  set: {n: n - 1}\n"}}},
};

static bool run_wording(const Job *job, const Wording *wording, const Measured *peer) {
    const char *text = arena_format(
        test_arena(),
        "game: trial\nparams: {N: {default: 3}}\nplayers: [First, Second]\n%smoves:\n%s", job->keys,
        wording->moves);
    Measured ours = measure_best((const char *const[]){oddly_binary(), job->command,
                                                       scratch_file("trial.yaml", text),
                                                       job->setting, job->flag, NULL},
                                 LIMIT_SECONDS);
    double time = ours.cpu_seconds / peer->cpu_seconds, memory = ours.megabytes / peer->megabytes;
    bool right = ours.run.status == 0 && strstr(ours.run.out, job->answer);
    bool within = time <= job->most_time && (job->most_memory == 0 || memory <= job->most_memory) &&
                  (job->most_megabytes == 0 || ours.megabytes < job->most_megabytes);
    printf("  %-28s %6.2f s %5.0f MB   %5.2f x the time, %5.2f x the memory%s\n", wording->name,
           ours.cpu_seconds, ours.megabytes, time, memory,
           !right   ? "   WRONG ANSWER"
           : within ? ""
                    : "   PAST ITS BOUND");
    return right && within;
}

static bool run_job(const Job *job, const char *baseline) {
    Measured peer = measure_best(
        (const char *const[]){baseline, job->peer_game, job->peer_size, NULL}, LIMIT_SECONDS);
    bool passed = peer.run.status == 0 && strstr(peer.run.out, job->answer);
    printf("%s (CPU time, best of %d; at most %.0f x the time)\n", job->title, MEASURED_ROUNDS,
           job->most_time);
    printf("  %-28s %6.2f s %5.0f MB%s\n", "baseline", peer.cpu_seconds, peer.megabytes,
           passed ? "" : "   WRONG ANSWER");
    for (const Wording *wording = job->wordings; wording->name; wording++)
        passed &= run_wording(job, wording, &peer);
    return passed;
}

int main(void) {
    const char *baseline = getenv("BASELINE_BINARY");
    if (!baseline) {
        fputs("Set BASELINE_BINARY, or run `make bench`.\n", stderr);
        return 2;
    }
    bool passed = true;
    for (size_t i = 0; i < COUNT_OF(JOBS); i++)
        passed &= run_job(&JOBS[i], baseline);
    return passed ? 0 : 1;
}

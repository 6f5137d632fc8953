// Search on grids, against a program written for just two of those games. It fails if a count of
// boards differs or a ratio is past its bound.
#include "support/measure.h"

#include <stdio.h>

#include "base/text.h"

enum { LIMIT_SECONDS = 120, MOST_TIME = 3, MOST_MEMORY = 2 };

typedef struct {
    const char *game;
    const char *names; // of its parameters, a letter each
    const char *values[4];
} GridJob;

static bool run_job(const GridJob *job, const char *baseline) {
    Arena *arena = test_arena();
    const char *theirs[7] = {baseline, job->game};
    const char *ours[8] = {oddly_binary(), "solve",
                           arena_format(arena, "tests/cases/boards/%s.yaml", job->game)};
    printf("solve %s", job->game);
    for (size_t i = 0; job->names[i]; i++) {
        theirs[2 + i] = job->values[i];
        ours[3 + i] = arena_format(arena, "%c=%s", job->names[i], job->values[i]);
        printf(" %s", ours[3 + i]);
    }
    const Measured peer = measure_best(theirs, LIMIT_SECONDS),
                   own = measure_best(ours, LIMIT_SECONDS);
    const double time = own.cpu_seconds / peer.cpu_seconds, memory = own.megabytes / peer.megabytes;
    const char *counted = arena_format(arena, "\n%s boards", text_trim(arena, peer.run.out));
    const bool right = own.run.status == 0 && strstr(own.run.out, counted);
    const bool within = time <= MOST_TIME && memory <= MOST_MEMORY;
    printf("\n  baseline %.2f s %.0f MB   oddly %.2f x the time, %.2f x the memory%s%s\n",
           peer.cpu_seconds, peer.megabytes, time, memory, right ? "" : "   WRONG ANSWER",
           within ? "" : "   PAST ITS BOUND");
    return right && within;
}

int main(void) {
    const char *baseline = getenv("BASELINE_BINARY");
    if (!baseline) {
        fputs("Set BASELINE_BINARY, or run `make bench`.\n", stderr);
        return 2;
    }
    baseline = arena_format(test_arena(), "%s_boards", baseline);
    const bool sliding = run_job(&(GridJob){"sliding", "RC", {"2", "5"}}, baseline);
    const bool pegs = run_job(&(GridJob){"pegs", "RCAB", {"5", "5", "1", "3"}}, baseline);
    return sliding && pegs ? 0 : 1;
}

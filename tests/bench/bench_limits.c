// Runs each command on an input just under each limit, in 512 MB. It must answer or name a budget,
// and stop promptly at SIGINT. LIMIT_CASE picks the cases whose names hold that text.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "support/limit_inputs.h"
#include "support/measure.h"

enum { PATIENCE_SECONDS = 30 };
static const double MOST_SECONDS = 8, MOST_SECONDS_IN_BULK = 20, SIGNAL_AFTER = 0.5,
                    MOST_DELAY = 0.2;

static Measured in_512_mb(const char *before, const char *command) {
    const char *script =
        arena_format(test_arena(), "cd '%s' && ulimit -v 524288 && exec %s '%s' %s",
                     scratch_path("."), before, path_whole(test_arena(), oddly_binary()), command);
    return measure(NULL, (const char *const[]){"/bin/sh", "-c", script, NULL}, PATIENCE_SECONDS);
}

static const char *fault_of(const Measured *whole, double delay, double most_seconds) {
    if (whole->run.status > 3 || strstr(whole->run.err, "run out of memory"))
        return "NO ANSWER";
    if (whole->cpu_seconds > most_seconds)
        return "SLOW";
    return delay > MOST_DELAY ? "SLOW TO STOP" : "";
}

static bool is_within_bounds(const LimitCase *limit, const char *command, double most_seconds) {
    const Measured whole = in_512_mb("", command);
    double delay = 0;
    // A lesson cannot be run again as it was. Processor time is used, since the machine may be
    // busy.
    if (whole.cpu_seconds > SIGNAL_AFTER + MOST_DELAY && !strchr(command, '<') &&
        !strchr(command, '>')) {
        const char *timeout = arena_format(test_arena(), "timeout -s INT -k 9 %.1f", SIGNAL_AFTER);
        delay = in_512_mb(timeout, command).cpu_seconds - SIGNAL_AFTER;
    }
    const char *fault = fault_of(&whole, delay, most_seconds);
    printf("%-17s %-8.*s exit %-3d %5.2f s %4.0f MB  stops in %4.2f s  %s\n", limit->name,
           (int)strcspn(command, " "), command, whole.run.status, whole.cpu_seconds,
           whole.megabytes, delay > 0 ? delay : 0, fault);
    fflush(stdout);
    return !*fault;
}

TEST(every_command_is_bounded_just_under_every_limit) {
    const char *wanted = getenv("LIMIT_CASE");
    size_t faults = 0;
    for (size_t i = 0; i < LIMIT_CASE_COUNT; i++) {
        if (wanted && !strstr(LIMIT_CASES[i].name, wanted))
            continue;
        const StringList commands = limit_commands(&LIMIT_CASES[i], LIMIT_CASES[i].size);
        for (size_t j = 0; j < commands.count; j++)
            faults +=
                !is_within_bounds(&LIMIT_CASES[i], commands.items[j],
                                  j < LIMIT_USUAL_COMMANDS ? MOST_SECONDS : MOST_SECONDS_IN_BULK);
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_is_bounded_just_under_every_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

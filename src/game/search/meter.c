#include "game/search/meter.h"

#include <inttypes.h>
#include <stdlib.h>

enum { STEPS_BETWEEN_PULSES = 200000, MEGABYTE = 1000000 };

Meter meter_start(Budget budget, Error *error) {
    Meter meter = {.budget = budget};
    meter_restart(&meter, error);
    return meter;
}

static void plan_next_check(Meter *meter) {
    uint64_t next_pulse = meter->steps + STEPS_BETWEEN_PULSES;
    meter->next_check = next_pulse <= meter->budget.steps ? next_pulse : meter->budget.steps + 1;
}

void meter_restart(Meter *meter, Error *error) {
    meter->steps = 0;
    meter->status = SEARCH_DONE;
    meter->error = error;
    plan_next_check(meter);
}

// Once the job has stopped nothing can be worked out, and that is no fault of the rules.
bool meter_stop(Meter *meter, SearchStatus status) {
    const JobStatus job = status == SEARCH_INTERRUPTED ? JOB_DONE : job_status(meter->error);
    if (job != JOB_DONE)
        status = job == JOB_INTERRUPTED ? SEARCH_INTERRUPTED : SEARCH_OVER_BUDGET;
    meter->status = status;
    meter->next_check = 0;
    return false;
}

static bool run_out(Meter *meter, uint64_t allowed, const char *things) {
    error_set(meter->error, "The search stopped at its budget of %" PRIu64 " %s.", allowed, things);
    return meter_stop(meter, SEARCH_OVER_BUDGET);
}

bool meter_check(Meter *meter) {
    if (meter->status != SEARCH_DONE)
        return false;
    if (meter->steps > meter->budget.steps)
        return run_out(meter, meter->budget.steps, "steps");
    if (!job_progress("boards", meter->boards)) {
        if (job_status(meter->error) != JOB_INTERRUPTED)
            return meter_stop(meter, SEARCH_OVER_BUDGET);
        error_set(meter->error, "The search was stopped.");
        return meter_stop(meter, SEARCH_INTERRUPTED);
    }
    plan_next_check(meter);
    return true;
}

bool meter_count_boards(Meter *meter, uint64_t boards) {
    if (boards > meter->budget.boards)
        return run_out(meter, meter->budget.boards, "boards");
    meter->boards = boards;
    return true;
}

bool meter_take(Meter *meter, size_t bytes) {
    if (bytes > meter->budget.bytes || meter->bytes > meter->budget.bytes - bytes)
        return run_out(meter, meter->budget.bytes / MEGABYTE, "MB of memory");
    meter->bytes += bytes;
    return true;
}

void meter_give_back(Meter *meter, size_t bytes) {
    meter->bytes -= bytes;
}

void *meter_grow(Meter *meter, void *items, size_t *capacity, size_t wanted, size_t size) {
    // Large lists grow gently, since all their room counts against the budget.
    size_t grown = wanted + (wanted * size < MEGABYTE ? wanted + 16 : wanted / 8);
    if (!meter_take(meter, (grown - *capacity) * size))
        return items;
    *capacity = grown;
    return heap_resize(items, grown, size);
}

void *meter_free(Meter *meter, void *items, size_t *capacity, size_t size) {
    meter_give_back(meter, *capacity * size);
    *capacity = 0;
    free(items);
    return NULL;
}

#include "base/job.h"

#include <inttypes.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/pulse.h"

enum { STEPS_BETWEEN_LOOKS = 100000, MEGABYTE = 1000000 };

// One chain for the process, so that no inner loop has to be handed a job. The outermost one stands
// for work outside any job, and keeps no status.
static Job outermost = {.steps = JOB_ANY_STEPS, .most_bytes = UINT64_MAX};
static Job *innermost = &outermost;
static uint64_t next_look = STEPS_BETWEEN_LOOKS;
int64_t job_steps_before_look = STEPS_BETWEEN_LOOKS;

static uint64_t steps_so_far(void) {
    return next_look - (uint64_t)job_steps_before_look;
}

static void look_after(int64_t steps) {
    next_look = steps_so_far() + (uint64_t)steps;
    job_steps_before_look = steps;
}

void job_look_soon(void) {
    look_after(-1);
}

uint64_t job_steps_taken(const Job *job) {
    return steps_so_far() - job->first_step;
}

static bool user_lets_it_go_on(void) {
    for (const Job *job = innermost; job; job = job->outer)
        if (job->things)
            return pulse(job->things, job->done);
    return pulse("steps", job_steps_taken(innermost));
}

static JobStatus status_of(const Job *job, bool interrupted) {
    if (interrupted)
        return JOB_INTERRUPTED;
    if (job->status != JOB_DONE)
        return job->status;
    if (job_steps_taken(job) > job->steps)
        return JOB_OUT_OF_STEPS;
    return arena_bytes_in_use() > job->most_bytes ? JOB_OUT_OF_MEMORY : JOB_DONE;
}

// The outermost job that must stop, or NULL. The next look is planned for the very step at which a
// job runs out, so a result never depends on what work came before the job.
static const Job *review_jobs(bool interrupted) {
    const Job *stopped = NULL;
    uint64_t quiet_steps = STEPS_BETWEEN_LOOKS;
    outermost.status = JOB_DONE;
    for (Job *job = innermost; job; job = job->outer) {
        job->status = status_of(job, interrupted);
        if (job->status != JOB_DONE)
            stopped = job;
        else if (job->steps - job_steps_taken(job) < quiet_steps)
            quiet_steps = job->steps - job_steps_taken(job);
    }
    look_after(stopped ? -1 : (int64_t)quiet_steps);
    return stopped;
}

static JobStatus explain(const Job *stopped, Error *error) {
    const JobStatus status = stopped ? stopped->status : JOB_DONE;
    if (status == JOB_OUT_OF_STEPS)
        error_set(error, "The work stopped at its budget of %" PRIu64 " steps.", stopped->steps);
    else if (status == JOB_OUT_OF_MEMORY)
        error_set(error, "The work stopped at its budget of %d MB of memory.", LIMIT_JOB_MEGABYTES);
    else if (status == JOB_INTERRUPTED)
        error_set(error, "The work was stopped.");
    return status;
}

JobStatus job_status(Error *error) {
    return explain(review_jobs(!user_lets_it_go_on()), error);
}

bool job_look_up(void) {
    const bool already_stopped = innermost != &outermost && innermost->status != JOB_DONE;
    return !already_stopped && job_status(NULL) == JOB_DONE;
}

bool job_progress(const char *things, uint64_t done) {
    innermost->things = things;
    innermost->done = done;
    return job_status(NULL) == JOB_DONE;
}

void job_begin(Job *job, uint64_t steps) {
    *job = (Job){.first_step = steps_so_far(),
                 .steps = steps,
                 .most_bytes = arena_bytes_in_use() + (uint64_t)LIMIT_JOB_MEGABYTES * MEGABYTE,
                 .outer = innermost};
    outermost.things = NULL;
    innermost = job;
    review_jobs(false);
}

JobStatus job_end(Job *job, Error *error) {
    const JobStatus status = explain(review_jobs(false), error);
    innermost = job->outer;
    review_jobs(false);
    return status;
}

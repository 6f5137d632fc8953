// A job is a piece of work with one budget, such as a proof, a hand-in or a discovery. The
// evaluator, the kernel, the prover and the searches draw on every job that is open, and give up
// with their usual "undecided" once one is used up or the user has asked to stop. Any other loop
// that input can lengthen calls job_spend itself.
//
//     Job job;
//     job_begin(&job, LIMIT_JOB_STEPS);
//     ...
//     if (job_end(&job, &error) != JOB_DONE)
//         ... // what it found may be false: neither report it nor save it
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

typedef enum { JOB_DONE, JOB_OUT_OF_STEPS, JOB_OUT_OF_MEMORY, JOB_INTERRUPTED } JobStatus;

// Its fields are for job.c alone.
typedef struct Job {
    uint64_t first_step;
    uint64_t steps;
    uint64_t most_bytes;
    const char *things;
    uint64_t done;
    JobStatus status;
    struct Job *outer;
} Job;

#define JOB_ANY_STEPS UINT64_MAX // for a job that only needs to know whether it was cut short

// A step is about one operation on small numbers, and a second holds some 50 to 100 million. Jobs
// nest, and end in the reverse order. One that runs out does not stop those around it.
void job_begin(Job *job, uint64_t steps);
// The error, which may be NULL, is set unless the job is JOB_DONE. It names the budget.
JobStatus job_end(Job *job, Error *error);

uint64_t job_steps_taken(const Job *job);

// Whether the work in hand must stop, and why. It asks the user afresh, and sets the error as
// job_end does.
JobStatus job_status(Error *error);

// Says how many `things` ("boards") are done, for the progress line. False: stop.
bool job_progress(const char *things, uint64_t done);

void job_look_soon(void); // at the next job_spend, since much memory has been taken

extern int64_t job_steps_before_look; // for job_spend alone
bool job_look_up(void);

// False: stop. It is cheap enough for an inner loop, and notices Ctrl-C even when no job is open.
static inline bool job_spend(uint64_t steps) {
    job_steps_before_look -= (int64_t)steps;
    return job_steps_before_look >= 0 || job_look_up();
}

#endif

// Times a whole process, for benchmarks. Tests never assert on time.
#ifndef TESTS_MEASURE_H
#define TESTS_MEASURE_H

#include "support/run.h"

typedef struct {
    Run run; // a process stopped at its time limit has status 128 + SIGALRM
    double seconds;
    double cpu_seconds;
    double megabytes; // at its peak
} Measured;

// `typed` is standard input, or NULL. Arguments end with NULL.
Measured measure(const char *typed, const char *const *arguments, unsigned limit_seconds);

double seconds_now(void);
// Sorts the values, and returns the one that this share of them do not exceed: 0.5 is the median.
double percentile(double *values, size_t count, double share);

// Of several rounds, the one that took the least CPU time.
enum { MEASURED_ROUNDS = 3 };
Measured measure_best(const char *const *arguments, unsigned limit_seconds);

#endif

#include "support/measure.h"

#include <time.h>

double seconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static int compare(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

double percentile(double *values, size_t count, double share) {
    if (!count)
        return 0;
    qsort(values, count, sizeof *values, compare);
    const size_t index = (size_t)(share * (double)count);
    return values[index < count ? index : count - 1];
}

Measured measure_best(const char *const *arguments, unsigned limit_seconds) {
    Measured best = measure(NULL, arguments, limit_seconds);
    for (int round = 1; round < MEASURED_ROUNDS; round++) {
        const Measured next = measure(NULL, arguments, limit_seconds);
        best = next.cpu_seconds < best.cpu_seconds ? next : best;
    }
    return best;
}

// Lets a burst through, and then a steady rate. Times are in milliseconds.
#ifndef SERVER_CLASS_THROTTLE_H
#define SERVER_CLASS_THROTTLE_H

#include <stdbool.h>
#include <stdint.h>

// Start from {0}.
typedef struct {
    int64_t paid_up_at;
} Throttle;

static inline bool throttle_allows(const Throttle *throttle, int64_t now, int rate, int burst) {
    return throttle->paid_up_at - now <= (int64_t)(burst - 1) * 1000 / rate;
}

static inline void throttle_charge(Throttle *throttle, int64_t now, int rate, int64_t count) {
    const int64_t from = throttle->paid_up_at > now ? throttle->paid_up_at : now;
    throttle->paid_up_at = from + count * 1000 / rate;
}

#endif

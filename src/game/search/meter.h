// Counts one search's work against its budget, and keeps in touch with the user.
#ifndef GAME_SEARCH_METER_H
#define GAME_SEARCH_METER_H

#include "base/job.h"
#include "game/search/budget.h"

// A function that takes a meter and returns false has set its status and its error.
typedef struct {
    Budget budget;
    uint64_t boards;
    uint64_t steps;
    size_t bytes;
    uint64_t next_check; // the count of steps at which to look up from the work
    SearchStatus status;
    Error *error; // may be NULL
} Meter;

// With numbers of any size: what it costs to test whether a move is legal, and to make it as well.
enum { STEPS_FOR_CANDIDATE = 30, STEPS_FOR_PLAIN_MOVE = 60 };

Meter meter_start(Budget budget, Error *error);
void meter_restart(Meter *meter, Error *error); // fresh steps, for the boards and bytes that it has

// Looks up from the work now, as before something that may be slow.
bool meter_check(Meter *meter);
static inline bool meter_spend(Meter *meter, uint64_t steps) {
    meter->steps += steps;
    return (job_spend(steps) && meter->steps < meter->next_check) || meter_check(meter);
}

bool meter_count_boards(Meter *meter, uint64_t boards); // the total so far
bool meter_take(Meter *meter, size_t bytes);
void meter_give_back(Meter *meter, size_t bytes);
bool meter_stop(Meter *meter, SearchStatus status); // for an error that is already set

// A LIST on the heap, whose memory is counted. METERED_ROOM makes room for `more` items.
#define METERED_ROOM(meter, list, more)                                                            \
    ((list)->count + (more) <= (list)->capacity ||                                                 \
     ((list)->items = meter_grow((meter), (list)->items, &(list)->capacity,                        \
                                 (list)->count + (more), sizeof *(list)->items),                   \
      (list)->count + (more) <= (list)->capacity))
#define METERED_PUSH(meter, list, ...)                                                             \
    (METERED_ROOM((meter), (list), 1) && ((list)->items[(list)->count++] = (__VA_ARGS__), true))
#define METERED_FREE(meter, list)                                                                  \
    ((list)->items = meter_free((meter), (list)->items, &(list)->capacity, sizeof *(list)->items), \
     (list)->count = 0)

void *meter_grow(Meter *meter, void *items, size_t *capacity, size_t wanted, size_t size);
void *meter_free(Meter *meter, void *items, size_t *capacity, size_t size); // returns NULL

#endif

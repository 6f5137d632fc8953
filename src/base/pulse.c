#include "base/pulse.h"

#include <stddef.h>

// One for the process, so that no search has to carry a listener down to its inner loops.
static PulseListener *current_listener;

static bool held;

void pulse_hold(bool is_held) {
    held = is_held;
}

bool pulse(const char *things, uint64_t done) {
    return held || !current_listener || current_listener(things, done);
}

void pulse_listen(PulseListener *listener) {
    current_listener = listener;
}

#include "base/pulse.h"

#include <stddef.h>

static PulseListener *current_listener;

bool pulse(const char *things, uint64_t done) {
    return !current_listener || current_listener(things, done);
}

void pulse_listen(PulseListener *listener) {
    current_listener = listener;
}

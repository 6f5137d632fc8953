// How long work stays in touch with the user, without knowing about terminals or signals.
#ifndef BASE_PULSE_H
#define BASE_PULSE_H

#include <stdbool.h>
#include <stdint.h>

// Long work calls this every few milliseconds, from the main thread, with a count of `things`
// ("boards") done so far. False means that the user asked it to stop.
bool pulse(const char *things, uint64_t done);

typedef bool PulseListener(const char *things, uint64_t done);
void pulse_listen(PulseListener *listener); // NULL: nobody listens, and work never stops

// While it is held nobody is asked, for work that puts things right after a stop.
void pulse_hold(bool is_held);

#endif

#include "base/stamp.h"

#include "base/host.h"

Stamp stamp_of(const char *path) {
    return host_status(path).stamp;
}

bool stamp_same(Stamp a, Stamp b) {
    return a.file == b.file && a.size == b.size && a.seconds == b.seconds &&
           a.nanoseconds == b.nanoseconds;
}

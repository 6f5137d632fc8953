#include "base/stamp.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

Stamp stamp_from(const struct stat *status) {
    return (Stamp){status->st_ino, (uint64_t)status->st_size, (uint64_t)status->st_mtim.tv_sec,
                   (uint64_t)status->st_mtim.tv_nsec};
}

Stamp stamp_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? stamp_from(&status) : (Stamp){0};
}

bool stamp_same(Stamp a, Stamp b) {
    return a.file == b.file && a.size == b.size && a.seconds == b.seconds &&
           a.nanoseconds == b.nanoseconds;
}

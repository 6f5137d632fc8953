#include "server/microhttpd.h"

#include <dlfcn.h>
#include <string.h>

static const char *const FILES[] = {"libmicrohttpd.so.12", "libmicrohttpd.12.dylib",
                                    "/opt/homebrew/lib/libmicrohttpd.12.dylib"};

// C has no cast from an object's pointer to a function's.
static bool find(void *handle, const char *name, void *function) {
    void *found = dlsym(handle, name);
    memcpy(function, &found, sizeof found);
    return found != NULL;
}

#define FIND(name) find(handle, "MHD_" #name, &library->name)

bool microhttpd_load(Microhttpd *library, Error *error) {
    void *handle = NULL;
    for (size_t i = 0; i < COUNT_OF(FILES) && !handle; i++)
        handle = dlopen(FILES[i], RTLD_NOW);
    if (handle && FIND(start_daemon) && FIND(stop_daemon) && FIND(run) && FIND(get_fdset2) &&
        FIND(get_timeout) && FIND(lookup_connection_value) && FIND(get_connection_info) &&
        FIND(create_response_from_buffer) && FIND(add_response_header) && FIND(queue_response) &&
        FIND(destroy_response) && FIND(suspend_connection) && FIND(resume_connection))
        return true;
    error_set(error, "A class needs libmicrohttpd, 0.9.71 or later, and it is not installed.");
    error_fix(error, "On Debian or Ubuntu, type `sudo apt-get install libmicrohttpd12`.");
    return false;
}

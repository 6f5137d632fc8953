#include "server/microhttpd.h"

#include "posix/shared_library.h"

#define SYMBOL(name)                                                                               \
    { "MHD_" #name, (void *)&library->name }

bool microhttpd_load(Microhttpd *library, Error *error) {
    enum { VERSION = 12 };
    const SharedSymbol symbols[] = {SYMBOL(start_daemon),
                                    SYMBOL(stop_daemon),
                                    SYMBOL(run),
                                    SYMBOL(get_fdset2),
                                    SYMBOL(get_timeout),
                                    SYMBOL(lookup_connection_value),
                                    SYMBOL(get_connection_info),
                                    SYMBOL(create_response_from_buffer),
                                    SYMBOL(add_response_header),
                                    SYMBOL(queue_response),
                                    SYMBOL(destroy_response),
                                    SYMBOL(suspend_connection),
                                    SYMBOL(resume_connection)};
    if (shared_library_load("microhttpd", VERSION, symbols, COUNT_OF(symbols)))
        return true;
    error_set(error, "A class needs libmicrohttpd, 0.9.71 or later, and it is not installed.");
    error_fix(error, "On Debian or Ubuntu, type `sudo apt-get install libmicrohttpd12`.");
    return false;
}

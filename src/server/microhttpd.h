// libmicrohttpd, which is loaded only when a class begins: it brings GnuTLS with it, and linking
// that would more than double the time that every other command takes to start.
#ifndef SERVER_MICROHTTPD_H
#define SERVER_MICROHTTPD_H

#include <microhttpd.h>

#include "base/error.h"

#define MICROHTTPD_FUNCTIONS(EACH)                                                                 \
    EACH(start_daemon)                                                                             \
    EACH(stop_daemon) EACH(run_wait) EACH(lookup_connection_value) EACH(get_connection_info)       \
        EACH(create_response_from_buffer) EACH(add_response_header) EACH(queue_response)           \
            EACH(destroy_response)

#define MICROHTTPD_FIELD(name) __typeof__(MHD_##name) *(name);
typedef struct {
    MICROHTTPD_FUNCTIONS(MICROHTTPD_FIELD)
} Microhttpd;

bool microhttpd_load(Microhttpd *library, Error *error);

#endif

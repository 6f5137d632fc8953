// libmicrohttpd, which is loaded only when a class begins: it brings GnuTLS with it, and linking
// that would more than double the time that every other command takes to start.
#ifndef SERVER_MICROHTTPD_H
#define SERVER_MICROHTTPD_H

#include <microhttpd.h>

#include "base/error.h"

typedef struct {
    __typeof__(MHD_start_daemon) *start_daemon;
    __typeof__(MHD_stop_daemon) *stop_daemon;
    __typeof__(MHD_run) *run;
    __typeof__(MHD_get_fdset2) *get_fdset2;
    __typeof__(MHD_get_timeout) *get_timeout;
    __typeof__(MHD_lookup_connection_value) *lookup_connection_value;
    __typeof__(MHD_get_connection_info) *get_connection_info;
    __typeof__(MHD_create_response_from_buffer) *create_response_from_buffer;
    __typeof__(MHD_add_response_header) *add_response_header;
    __typeof__(MHD_queue_response) *queue_response;
    __typeof__(MHD_destroy_response) *destroy_response;
    __typeof__(MHD_suspend_connection) *suspend_connection;
    __typeof__(MHD_resume_connection) *resume_connection;
} Microhttpd;

bool microhttpd_load(Microhttpd *library, Error *error);

#endif

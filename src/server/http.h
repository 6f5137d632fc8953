// Carries requests to a class, and its replies back. One thread serves every connection, and never
// waits for any one of them.
#ifndef SERVER_HTTP_H
#define SERVER_HTTP_H

#include "server/class/class.h"

typedef struct {
    Class *class;
    char *page; // it must outlive the server
    void (*after)(void *state, const Response *response);
    void *state;
} Service;

typedef struct Http Http;

// It takes over the socket, which is listening, even if it fails. NULL on an error.
Http *http_start(int socket, Service service, Error *error);
void http_serve(
    Http *http,
    int milliseconds); // what is ready, or what comes within that time, which is under a second
void http_stop(Http *http);

#endif

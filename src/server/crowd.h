// The open connections. When there are too many, or they hold too much, the server closes one of
// whoever has taken most, so that a slow or greedy client only ever crowds itself out.
#ifndef SERVER_CROWD_H
#define SERVER_CROWD_H

#include <stdint.h>

#include "base/memory.h"
#include "server/class/limits.h"

enum { CROWD_ROOM = LIMIT_CONNECTIONS + 64, CLIENT_BYTES = 48 }; // some are being closed

typedef struct {
    bool is_open;
    bool is_leaving;
    int socket;
    char client[CLIENT_BYTES]; // its address
    size_t neighbours;         // connections from that address, with this one
    int64_t since;             // it opened, or was last answered
    size_t body_limit;
    size_t length;
    char *body;              // of the request that is coming, on the heap
    struct Pending *pending; // while its request is being saved
} Guest;

// Start from zeros.
typedef struct {
    Guest guests[CROWD_ROOM];
    size_t staying;
    size_t bytes;
} Crowd;

Guest *crowd_admit(Crowd *crowd, int socket, const char *client, int64_t now); // NULL if it is full
void crowd_forget(Crowd *crowd, Guest *guest);                                 // it has closed

void crowd_add_to_body(Crowd *crowd, Guest *guest, const char *bytes, size_t length);
void crowd_drop_body(Crowd *crowd, Guest *guest);

// While a limit is passed, gives a guest to close, which no longer counts. Otherwise NULL.
Guest *crowd_send_away(Crowd *crowd);

#endif

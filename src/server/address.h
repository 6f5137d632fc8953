// Where a class listens, and what pupils type to reach it.
#ifndef SERVER_ADDRESS_H
#define SERVER_ADDRESS_H

#include "base/error.h"

typedef struct {
    const char *name;    // "wlan0"
    const char *address; // IPv4
    bool is_tunnel;
} Interface;

typedef LIST(Interface) Interfaces;

Interfaces address_interfaces(Arena *arena); // those that are up

// The one that the room most likely shares. Never one that the whole internet could reach, so it
// is 127.0.0.1 if there is no local network.
const char *address_choose(const Interfaces *interfaces);
bool address_is_loopback(const char *host);
bool address_is_any(const char *host); // 0.0.0.0 or ::

// A socket that listens, or -1 with the error. `port` may be 0 for any, and is set to the one
// taken.
int address_listen(const char *host, size_t *port, Error *error);

StringList address_names(Arena *arena, const char *host); // by which this machine may be called

#endif

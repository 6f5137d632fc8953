#include "server/crowd.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_staying(const Guest *guest) {
    return guest->is_open && !guest->is_leaving;
}

static void count_neighbours(Crowd *crowd, Guest *guest, int change) {
    for (Guest *other = crowd->guests; other < crowd->guests + CROWD_ROOM; other++) {
        if (other != guest && is_staying(other) && strcmp(other->client, guest->client) == 0) {
            other->neighbours += (size_t)change;
            guest->neighbours = other->neighbours;
        }
    }
    crowd->staying += (size_t)change;
}

Guest *crowd_admit(Crowd *crowd, int socket, const char *client, int64_t now) {
    for (Guest *guest = crowd->guests; guest < crowd->guests + CROWD_ROOM; guest++) {
        if (guest->is_open)
            continue;
        *guest = (Guest){.is_open = true, .socket = socket, .neighbours = 1, .since = now};
        snprintf(guest->client, sizeof guest->client, "%s", client);
        count_neighbours(crowd, guest, 1);
        return guest;
    }
    return NULL;
}

static void leave(Crowd *crowd, Guest *guest) {
    if (is_staying(guest))
        count_neighbours(crowd, guest, -1);
    guest->is_leaving = true;
    crowd_drop_body(crowd, guest);
}

void crowd_forget(Crowd *crowd, Guest *guest) {
    leave(crowd, guest);
    guest->is_open = false;
}

void crowd_add_to_body(Crowd *crowd, Guest *guest, const char *bytes, size_t length) {
    guest->body = heap_resize(guest->body, guest->length + length, 1);
    memcpy(guest->body + guest->length, bytes, length);
    guest->length += length;
    crowd->bytes += length;
}

void crowd_drop_body(Crowd *crowd, Guest *guest) {
    crowd->bytes -= guest->length;
    free(guest->body);
    guest->body = NULL;
    guest->length = 0;
}

// Pupils may share an address with a nuisance, but they ask every second, so theirs are never the
// oldest.
static bool goes_before(const Guest *guest, const Guest *other, bool by_bytes) {
    if (by_bytes && guest->length != other->length)
        return guest->length > other->length;
    if (guest->neighbours != other->neighbours)
        return guest->neighbours > other->neighbours;
    return guest->since < other->since;
}

Guest *crowd_send_away(Crowd *crowd) {
    const bool by_bytes = crowd->bytes > LIMIT_WAITING_BYTES;
    if (!by_bytes && crowd->staying <= LIMIT_CONNECTIONS)
        return NULL;
    Guest *first = NULL;
    for (Guest *guest = crowd->guests; guest < crowd->guests + CROWD_ROOM; guest++)
        if (is_staying(guest) && (!first || goes_before(guest, first, by_bytes)))
            first = guest;
    if (first)
        leave(crowd, first);
    return first;
}

#include "server/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"

enum { NAME_BYTES = 256 };

Interfaces address_interfaces(Arena *arena) {
    Interfaces interfaces = {0};
    struct ifaddrs *first = NULL;
    if (getifaddrs(&first) != 0)
        return interfaces;
    for (const struct ifaddrs *at = first; at; at = at->ifa_next) {
        char address[INET_ADDRSTRLEN];
        if (at->ifa_addr && at->ifa_addr->sa_family == AF_INET && (at->ifa_flags & IFF_RUNNING) &&
            getnameinfo(at->ifa_addr, sizeof(struct sockaddr_in), address, sizeof address, NULL, 0,
                        NI_NUMERICHOST) == 0)
            LIST_PUSH(arena, &interfaces,
                      ((Interface){arena_string(arena, at->ifa_name), arena_string(arena, address),
                                   (at->ifa_flags & IFF_POINTOPOINT) != 0}));
    }
    freeifaddrs(first);
    return interfaces;
}

static bool is_within(const char *address, uint32_t first, uint32_t second, int bits) {
    struct in_addr read;
    return inet_pton(AF_INET, address, &read) == 1 &&
           (ntohl(read.s_addr) ^ (first << 24 | second << 16)) >> (32 - bits) == 0;
}

// 0 for one that must not be chosen.
static int merit_of(const Interface *interface) {
    static const char *const VIRTUAL[] = {"docker", "br-", "veth",   "virbr", "vbox",
                                          "vmnet",  "lxc", "lxd",    "tun",   "tap",
                                          "wg",     "zt",  "podman", "cni"};
    const char *address = interface->address;
    const bool is_private = is_within(address, 10, 0, 8) || is_within(address, 172, 16, 12) ||
                            is_within(address, 192, 168, 16) || is_within(address, 100, 64, 10);
    bool is_virtual = interface->is_tunnel;
    for (size_t i = 0; i < COUNT_OF(VIRTUAL); i++)
        is_virtual = is_virtual || starts_with(interface->name, VIRTUAL[i]);
    if (is_virtual)
        return 0;
    if (is_private)
        return starts_with(interface->name, "wl") ? 3 : 2;
    return is_within(address, 169, 254, 16);
}

const char *address_choose(const Interfaces *interfaces) {
    const char *best = "127.0.0.1";
    int most = 0;
    for (size_t i = 0; i < interfaces->count; i++) {
        if (merit_of(&interfaces->items[i]) > most) {
            most = merit_of(&interfaces->items[i]);
            best = interfaces->items[i].address;
        }
    }
    return best;
}

bool address_is_loopback(const char *host) {
    return is_within(host, 127, 0, 8) || same_text(host, "::1") ||
           same_ignoring_case(host, "localhost");
}

bool address_is_any(const char *host) {
    return same_text(host, "0.0.0.0") || same_text(host, "::");
}

static int listen_at(const struct addrinfo *found, size_t *port) {
    const int listener = socket(found->ai_family, SOCK_STREAM, 0);
    struct sockaddr_storage taken;
    socklen_t size = sizeof taken;
    if (listener < 0)
        return -1;
    if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
        bind(listener, found->ai_addr, found->ai_addrlen) != 0 ||
        listen(listener, SOMAXCONN) != 0 || fcntl(listener, F_SETFL, O_NONBLOCK) != 0 ||
        getsockname(listener, (struct sockaddr *)&taken, &size) != 0) {
        const int cause = errno;
        close(listener);
        errno = cause;
        return -1;
    }
    *port = ntohs(found->ai_family == AF_INET6 ? ((struct sockaddr_in6 *)&taken)->sin6_port
                                               : ((struct sockaddr_in *)&taken)->sin_port);
    return listener;
}

int address_listen(const char *host, size_t *port, Error *error) {
    const struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found = NULL;
    char service[sizeof "65535"];
    snprintf(service, sizeof service, "%u", (uint16_t)*port);
    int listener = -1;
    int cause = EADDRNOTAVAIL;
    if (getaddrinfo(host, service, &wanted, &found) == 0) {
        listener = listen_at(found, port);
        cause = errno;
        freeaddrinfo(found);
    }
    if (listener >= 0)
        return listener;
    if (cause == EADDRNOTAVAIL) {
        error_set(error, "\"%s\" is not an address of this computer.", host);
        error_fix(error, "Leave out --host, and oddly looks for one.");
    } else {
        error_set(error, "Port %zu cannot be used: %s.", *port, strerror(cause));
        error_fix(error, "Choose another, as in --port 8500.");
    }
    return -1;
}

StringList address_names(Arena *arena, const char *host) {
    StringList names = {0};
    char own[NAME_BYTES] = "";
    LIST_PUSH(arena, &names, host);
    if (gethostname(own, sizeof own - 1) == 0 && *own) {
        LIST_PUSH(arena, &names, arena_string(arena, own));
        LIST_PUSH(arena, &names, arena_format(arena, "%.*s.local", (int)strcspn(own, "."), own));
    }
    return names;
}

#include "server/http.h"

#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/clock.h"
#include "server/crowd.h"
#include "server/microhttpd.h"

enum { SPARE_FILES = 50 };

typedef struct MHD_Connection Connection;
typedef enum MHD_Result Result;

struct Http {
    Microhttpd library;
    struct MHD_Daemon *daemon;
    Service service;
    size_t page_length;
    Crowd crowd;
};

// The page has the rest of its policy inside it.
static const char *const HEADERS[][2] = {
    {"Cache-Control", "no-store"},
    {"Content-Security-Policy", "frame-ancestors 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Referrer-Policy", "no-referrer"},
    {"X-Content-Type-Options", "nosniff"},
};

static Result reply(Http *http, Connection *connection, Arena *arena, const Response *response) {
    const Microhttpd *library = &http->library;
    struct MHD_Response *sent =
        response->json ? library->create_response_from_buffer(strlen(response->json),
                                                              arena_string(arena, response->json),
                                                              MHD_RESPMEM_MUST_COPY)
                       : library->create_response_from_buffer(http->page_length, http->service.page,
                                                              MHD_RESPMEM_PERSISTENT);
    if (!sent)
        return MHD_NO;
    library->add_response_header(sent, "Content-Type",
                                 response->json ? "application/json" : "text/html; charset=utf-8");
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++)
        library->add_response_header(sent, HEADERS[i][0], HEADERS[i][1]);
    if (response->status == MHD_HTTP_TOO_MANY_REQUESTS ||
        response->status == MHD_HTTP_SERVICE_UNAVAILABLE)
        library->add_response_header(sent, "Retry-After", "1");
    const Result result = library->queue_response(connection, response->status, sent);
    library->destroy_response(sent);
    return result;
}

static void thin_out(Crowd *crowd) {
    for (const Guest *guest; (guest = crowd_send_away(crowd));)
        shutdown(guest->socket, SHUT_RDWR);
}

static const char *header(const Http *http, Connection *connection, const char *name) {
    return http->library.lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static Request request_of(const Http *http, Connection *connection, const Guest *guest,
                          const char *method, const char *path) {
    return (Request){.method = method,
                     .path = path,
                     .host = header(http, connection, "Host"),
                     .origin = header(http, connection, "Origin"),
                     .authorization = header(http, connection, "Authorization"),
                     .client = guest->client,
                     .body = guest->body,
                     .body_length = guest->length,
                     .now = clock_read(CLOCK_MONOTONIC)};
}

static Result hear_headers(Http *http, Connection *connection, Guest *guest,
                           const Request *request) {
    const char *length = header(http, connection, "Content-Length");
    guest->body_limit = class_body_limit(http->service.class, request);
    if (!length || strtoull(length, NULL, 10) <= guest->body_limit)
        return MHD_YES;
    Arena *arena = arena_new();
    const Response refusal = class_refuse_size(arena, guest->body_limit);
    const Result result = reply(http, connection, arena, &refusal);
    arena_free(arena);
    return result;
}

// A body that gave no length and grows too long can only be cut off.
static Result hear_body(Http *http, Guest *guest, const char *bytes, size_t *length) {
    if (guest->length + *length > guest->body_limit)
        return MHD_NO;
    crowd_add_to_body(&http->crowd, guest, bytes, *length);
    thin_out(&http->crowd);
    *length = 0;
    return MHD_YES;
}

static Result answer(Http *http, Connection *connection, Guest *guest, const Request *request) {
    Arena *arena = arena_new();
    const Response response = class_answer(http->service.class, arena, request);
    const Result result = reply(http, connection, arena, &response);
    http->service.after(http->service.state, &response);
    crowd_drop_body(&http->crowd, guest);
    guest->since = request->now;
    arena_free(arena);
    return result;
}

// It is called for the headers, for each piece of the body, and at the end.
static Result hear(void *state, Connection *connection, const char *path, const char *method,
                   const char *version, const char *bytes, size_t *length, void **is_begun) {
    (void)version;
    Http *http = state;
    Guest *guest =
        http->library.get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)
            ->socket_context;
    if (!guest || guest->is_leaving)
        return MHD_NO;
    if (*is_begun && *length > 0)
        return hear_body(http, guest, bytes, length);
    const Request request = request_of(http, connection, guest, method, path);
    if (*is_begun)
        return answer(http, connection, guest, &request);
    *is_begun = guest;
    return hear_headers(http, connection, guest, &request);
}

static Guest *admit(Http *http, Connection *connection) {
    const struct sockaddr *address =
        http->library.get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    const socklen_t size =
        address->sa_family == AF_INET6 ? sizeof(struct sockaddr_in6) : sizeof(struct sockaddr_in);
    char client[CLIENT_BYTES] = "";
    getnameinfo(address, size, client, sizeof client, NULL, 0, NI_NUMERICHOST);
    const int socket =
        http->library.get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)
            ->connect_fd;
    return crowd_admit(&http->crowd, socket, client, clock_read(CLOCK_MONOTONIC));
}

static void note_connection(void *state, Connection *connection, void **guest,
                            enum MHD_ConnectionNotificationCode news) {
    Http *http = state;
    if (news == MHD_CONNECTION_NOTIFY_STARTED)
        *guest = admit(http, connection);
    else if (*guest)
        crowd_forget(&http->crowd, *guest);
}

static void allow_files(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= CROWD_ROOM + SPARE_FILES)
        return;
    files.rlim_cur =
        files.rlim_max < CROWD_ROOM + SPARE_FILES ? files.rlim_max : CROWD_ROOM + SPARE_FILES;
    setrlimit(RLIMIT_NOFILE, &files);
}

Http *http_start(int socket, Service service, Error *error) {
    Http *http = heap_new(1, sizeof *http);
    http->service = service;
    http->page_length = strlen(service.page);
    allow_files();
    if (!microhttpd_load(&http->library, error)) {
        close(socket);
        free(http);
        return NULL;
    }
    http->daemon = http->library.start_daemon(
        MHD_USE_AUTO, 0, NULL, NULL, hear, http, MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)CROWD_ROOM, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)LIMIT_SILENT_SECONDS, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
        (size_t)LIMIT_HEADER_BYTES, MHD_OPTION_NOTIFY_CONNECTION, note_connection, http,
        MHD_OPTION_END);
    if (http->daemon)
        return http;
    error_set(error, "The class's web server could not be started.");
    free(http);
    return NULL;
}

void http_serve(Http *http, int milliseconds) {
    http->library.run_wait(http->daemon, milliseconds);
    thin_out(&http->crowd);
}

void http_stop(Http *http) {
    http->library.stop_daemon(http->daemon);
    free(http);
}

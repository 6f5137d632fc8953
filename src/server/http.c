#include "server/http.h"

#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>

#include "posix/clock.h"
#include "server/crowd.h"
#include "server/microhttpd.h"
#include "server/scribes.h"

enum { SPARE_FILES = SCRIBES + 30 };

typedef struct MHD_Connection Connection;
typedef enum MHD_Result Result;

struct Http {
    Microhttpd library;
    struct MHD_Daemon *daemon;
    Service service;
    size_t page_length;
    Crowd crowd;
    Scribes *scribes;
    int saved[2]; // a pipe, down which the scribes send each connection that may go on
};

typedef struct Pending {
    Errand errand;
    int saved;
    Connection *connection;
    Saving *saving;
} Pending;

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

static void write_pending(Errand *errand) {
    const Pending *pending = (const Pending *)errand;
    saving_write(pending->saving);
    Connection *const connection[] = {pending->connection};
    if (write(pending->saved, connection, sizeof connection) < 0)
        abort(); // the pipe has room for every connection
}

static void put_by(Http *http, Connection *connection, Guest *guest, Saving *saving) {
    guest->pending = heap_new(1, sizeof *guest->pending);
    *guest->pending = (Pending){{.run = write_pending}, http->saved[1], connection, saving};
    http->library.suspend_connection(connection);
    scribes_give(http->scribes, &guest->pending->errand);
}

static Response respond(Http *http, Arena *arena, Guest *guest, const Request *request) {
    const Service *service = &http->service;
    const Response response =
        guest->pending ? class_finish(service->class, arena, guest->pending->saving, request->now)
                       : class_answer(service->class, arena, request);
    free(guest->pending);
    guest->pending = NULL;
    guest->since = request->now;
    crowd_drop_body(&http->crowd, guest);
    service->after(service->state, &response);
    return response;
}

static Result answer(Http *http, Connection *connection, Guest *guest, const Request *request) {
    Arena *arena = arena_new();
    const Response response = respond(http, arena, guest, request);
    if (response.saving)
        put_by(http, connection, guest, response.saving);
    const Result result = response.saving ? MHD_YES : reply(http, connection, arena, &response);
    arena_free(arena);
    return result;
}

// It is called for the headers, for each piece of the body, at the end, and again after a saving.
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

// A saving is finished even if nobody is left to hear of it.
static void see_off(Http *http, Guest *guest) {
    Arena *arena = arena_new();
    if (guest->pending)
        respond(http, arena, guest, &(Request){.now = clock_read(CLOCK_MONOTONIC)});
    crowd_forget(&http->crowd, guest);
    arena_free(arena);
}

static void note_connection(void *state, Connection *connection, void **guest,
                            enum MHD_ConnectionNotificationCode news) {
    Http *http = state;
    if (news == MHD_CONNECTION_NOTIFY_STARTED)
        *guest = admit(http, connection);
    else if (*guest)
        see_off(http, *guest);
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
        MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, hear, http,
        MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_LIMIT, (unsigned)CROWD_ROOM,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)LIMIT_SILENT_SECONDS,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)LIMIT_HEADER_BYTES,
        MHD_OPTION_NOTIFY_CONNECTION, note_connection, http, MHD_OPTION_END);
    if (http->daemon && pipe(http->saved) == 0) {
        fcntl(http->saved[0], F_SETFL, O_NONBLOCK);
        http->scribes = scribes_new();
        return http;
    }
    if (http->daemon)
        http->library.stop_daemon(http->daemon);
    error_set(error, "The class's web server could not be started.");
    free(http);
    return NULL;
}

static void wait_for_news(const Http *http, int milliseconds) {
    fd_set readable;
    fd_set writable;
    fd_set broken;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_ZERO(&broken);
    FD_SET(http->saved[0], &readable);
    int last = http->saved[0];
    MHD_UNSIGNED_LONG_LONG wanted = 0;
    http->library.get_fdset2(http->daemon, &readable, &writable, &broken, &last, FD_SETSIZE);
    if (http->library.get_timeout(http->daemon, &wanted) == MHD_YES &&
        wanted < (unsigned)milliseconds)
        milliseconds = (int)wanted;
    select(last + 1, &readable, &writable, &broken,
           &(struct timeval){.tv_usec = (suseconds_t)milliseconds * 1000});
}

static void resume_saved(const Http *http) {
    for (Connection *connection[1]; read(http->saved[0], connection, sizeof connection) > 0;)
        http->library.resume_connection(connection[0]);
}

void http_serve(Http *http, int milliseconds) {
    wait_for_news(http, milliseconds);
    resume_saved(http);
    http->library.run(http->daemon);
    thin_out(&http->crowd);
}

void http_stop(Http *http) {
    scribes_free(http->scribes);
    resume_saved(http);
    http->library.stop_daemon(http->daemon);
    close(http->saved[0]);
    close(http->saved[1]);
    free(http);
}

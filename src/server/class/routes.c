// Decides whether a request may be heard at all, and by whom.
#include <string.h>

#include "server/class/visit.h"

static const struct {
    const char *path;
    bool (*answer)(Visit *visit);
} ROUTES[] = {{"/join", visit_join},
              {"/pupil", visit_pupil},
              {"/teacher", visit_teacher},
              {"/screen", visit_screen}};

// No other site's page can add this header without asking first, and nothing here says yes.
static const char *secret_of(const Request *request) {
    static const char BEARER[] = "Bearer ";
    const char *header = request->authorization;
    return header && starts_with(header, BEARER) ? header + strlen(BEARER) : "";
}

// Another site can point its own name at this machine, and its pages would then pass as ours.
static bool is_own_host(Arena *arena, const Class *class, const char *host) {
    if (!host)
        return false;
    const bool is_ipv6 = *host == '[' && strchr(host, ']');
    const size_t length = is_ipv6 ? strcspn(host, "]") + 1 : strcspn(host, ":");
    if (host[length] && (host[length] != ':' || !is_whole_number(host + length + 1)))
        return false;
    const char *name = arena_slice(arena, host, length);
    if (length > 0 &&
        strspn(name, is_ipv6 ? "[0123456789abcdefABCDEF:.]" : "0123456789.") == length)
        return true;
    for (size_t i = 0; i < class->venue.names.count; i++)
        if (same_ignoring_case(class->venue.names.items[i], name))
            return true;
    return same_ignoring_case(name, "localhost");
}

size_t class_body_limit(const Class *class, const Request *request) {
    const Seat *seat = class_seat_of_token(class, secret_of(request));
    return seat && !seat->pupil.removed ? LIMIT_WORK_REQUEST_BYTES : LIMIT_REQUEST_BYTES;
}

static bool refuse_size(Visit *visit, size_t limit) {
    return visit_refuse(visit, HTTP_TOO_LARGE, "That is more than the limit of %zu bytes.", limit);
}

Response class_refuse_size(Arena *arena, size_t limit) {
    Visit visit = {.arena = arena};
    refuse_size(&visit, limit);
    return visit.response;
}

static bool post(Visit *visit, bool (*answer)(Visit *visit)) {
    const Request *request = visit->request;
    if (!same_text(request->method, "POST"))
        return visit_refuse(visit, HTTP_WRONG_METHOD, "This address takes only a POST.");
    const size_t limit = class_body_limit(visit->class, request);
    if (request->body_length > limit)
        return refuse_size(visit, limit);
    json_open_object(&visit->json, NULL);
    if (!answer(visit))
        return false;
    json_close_object(&visit->json);
    visit->response.json = json_end_line(&visit->json);
    return true;
}

static bool route(Visit *visit) {
    const Request *request = visit->request;
    if (!is_own_host(visit->arena, visit->class, request->host))
        return visit_refuse(visit, HTTP_FORBIDDEN,
                            "Open the class by the address that your teacher gave.");
    if (request->origin &&
        !same_ignoring_case(request->origin,
                            arena_format(visit->arena, "http://%s", request->host)))
        return visit_refuse(visit, HTTP_FORBIDDEN, "Only the class's own page may ask that.");
    for (size_t i = 0; i < COUNT_OF(ROUTES); i++)
        if (same_text(request->path, ROUTES[i].path))
            return post(visit, ROUTES[i].answer);
    if (!same_text(request->path, "/"))
        return visit_refuse(visit, HTTP_NOT_FOUND,
                            "There is nothing here. Leave out all that comes after the /.");
    return same_text(request->method, "GET") || same_text(request->method, "HEAD") ||
           visit_refuse(visit, HTTP_WRONG_METHOD, "This address takes only a GET.");
}

Response class_answer(Class *class, Arena *arena, const Request *request) {
    Visit visit = {.class = class,
                   .arena = arena,
                   .request = request,
                   .secret = secret_of(request),
                   .json = json_start(arena),
                   .response = {.status = HTTP_OK}};
    route(&visit);
    visit_hold_reply(&visit);
    return visit.response;
}

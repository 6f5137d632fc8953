#include "server/server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/job.h"
#include "base/path.h"
#include "course/classroom/page.h"
#include "server/address.h"
#include "server/class/folder.h"
#include "server/http.h"
#include "server/qr.h"
#include "server/workers.h"

enum { USUAL_PORT = 8400, USUAL_PORTS = 10, LAST_PORT = 65535, SERVE_MILLISECONDS = 50 };

typedef struct {
    Call *call;
    SetLessons set;
    ClassLessons lessons;
    const char *folder;
    int lock; // or -1
    Class *class;
    const char *host; // as pupils type it
    Venue venue;
    Workers *workers;
} Server;

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t is_stopped;

static bool read_port(const Call *call, size_t *port, Error *error) {
    const char *given = call_flag(call, "port");
    FormField field = {"port", given};
    return !given || form_get_number(&(Form){&field, 1, 1}, "port", LAST_PORT + 1, port) ||
           FAIL(error, "--port takes a number up to %d, as in --port 8500.", LAST_PORT);
}

// Where there are no locks, the port is still taken.
static bool lock_folder(Server *server, Error *error) {
    const char *records = folder_records_path(server->call->arena, server->folder);
    if (!path_make_folders(server->folder, error) || !path_make_folders(records, error))
        return false;
    server->lock = open(records, O_RDONLY | O_CLOEXEC);
    if (server->lock < 0 || flock(server->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return true;
    error_set(error, "A class is running in the folder %s already.", server->folder);
    error_fix(error, "Stop that one with Ctrl-C, or give this one another --folder.");
    return false;
}

// Devices keep their work by address, so a class that has had a port keeps it, or does not start.
static int listen_for(Server *server, Error *error) {
    Arena *arena = server->call->arena;
    const char *host = call_flag(server->call, "host");
    server->host = host;
    if (!host || address_is_any(host)) {
        const Interfaces interfaces = address_interfaces(arena);
        server->host = address_choose(&interfaces);
    }
    size_t *port = &server->venue.port;
    const size_t had = class_facts(server->class).port;
    const bool is_fixed = had || call_flag(server->call, "port");
    if (!call_flag(server->call, "port"))
        *port = had ? had : USUAL_PORT;
    int listener = address_listen(host ? host : server->host, port, error);
    while (listener < 0 && !is_fixed && ++*port < USUAL_PORT + USUAL_PORTS)
        listener = address_listen(host ? host : server->host, port, NULL);
    return listener;
}

static bool settle_venue(Server *server, Error *error) {
    Arena *arena = server->call->arena;
    Venue *venue = &server->venue;
    venue->address = arena_format(arena, strchr(server->host, ':') ? "[%s]:%zu" : "%s:%zu",
                                  server->host, venue->port);
    venue->link = arena_format(arena, "http://%s/#join=%s", venue->address,
                               class_facts(server->class).ticket);
    const QrCode code = qr_of(arena, venue->link);
    venue->qr = qr_image(arena, &code);
    venue->names = address_names(arena, server->host);
    return class_set_venue(server->class, venue, error);
}

// The copy on disk may make no connection at all.
static char *served_page(Arena *arena, const char *html, const char *id) {
    static const char POLICY[] = "default-src 'none'";
    const char *policy = strstr(html, POLICY);
    const char *after = policy ? strchr(policy, '>') : NULL;
    if (!after)
        return arena_string(arena, html);
    policy += strlen(POLICY);
    return arena_format(
        arena, "%.*s; connect-src 'self'%.*s>\n<meta name=\"oddly-class\" content=\"%s\"%s",
        (int)(policy - html), html, (int)(after - policy), policy, id, after);
}

// The links are written as they are, since one that was wrapped could not be opened.
static void announce(const Server *server) {
    const Call *call = server->call;
    const ClassFacts facts = class_facts(server->class);
    const TerminalStyle style = call_surface(call).style;
    if (style.colour && style.unicode && !call->plain) {
        const QrCode code = qr_of(call->arena, server->venue.link);
        call_write(call, qr_for_terminal(call->arena, &code));
    }
    call_write(call,
               arena_format(call->arena,
                            "Pupils open  http://%s  and type the code  %s\n"
                            "Your own link, which pupils must not see:\n"
                            "  http://%s/#class=%s\n",
                            server->venue.address, facts.code, server->venue.address, facts.key));
    if (facts.pupils > 0)
        call_say(call, TONE_PLAIN, "The class goes on as it was, with %zu pupil%s.", facts.pupils,
                 plural(facts.pupils));
    if (address_is_loopback(server->host) && !call_flag(call, "host"))
        call_say(call, TONE_HINT,
                 "No local network was found, so only this computer can join. Connect it to the "
                 "room's network and start again, or give its address with --host.");
    call_say(call, TONE_PLAIN, "Work is saved in %s. Ctrl-C stops the class.", server->folder);
}

static void take_leave(const Server *server) {
    const Call *call = server->call;
    Text grade = {.arena = call->arena};
    call_write(call, "\n"); // after the ^C
    text_format(&grade,
                strchr(server->folder, ' ') ? "%sgrade --totals '%s'" : "%sgrade --totals %s",
                call_lead(call), server->folder);
    for (size_t i = 0; i < server->lessons.count; i++)
        if (!same_text(call->words.items[i], server->lessons.items[i]->lesson->id))
            text_format(&grade, " --lesson %s", server->lessons.items[i]->lesson->path);
    call_say(
        call, TONE_PLAIN,
        "The class has stopped, and the same command takes it up again. For the marks, type `%s`.",
        text_string(&grade));
}

static void note_stop(int signal_number) {
    (void)signal_number;
    is_stopped = true;
}

static void after_request(void *state, const Response *response) {
    const Server *server = state;
    workers_hear_of(server->workers, response);
}

// It stops the server at the end. A signal that whoever started us has chosen to ignore, as `nohup`
// does, stays ignored.
static void serve(Server *server, Http *http) {
    struct sigaction usual[COUNT_OF(STOP_SIGNALS)];
    is_stopped = false;
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++)
        if (sigaction(STOP_SIGNALS[i], NULL, &usual[i]) == 0 && usual[i].sa_handler != SIG_IGN)
            sigaction(STOP_SIGNALS[i],
                      &(struct sigaction){.sa_handler = note_stop, .sa_flags = SA_RESTART}, NULL);
    server->workers = workers_start(server->folder, &server->lessons);
    announce(server);
    while (!is_stopped) {
        http_serve(http, SERVE_MILLISECONDS);
        workers_collect(server->workers, server->class);
    }
    http_stop(http);
    workers_stop(server->workers);
    for (size_t i = 0; i < COUNT_OF(STOP_SIGNALS); i++)
        sigaction(STOP_SIGNALS[i], &usual[i], NULL);
}

static Http *prepare(Server *server, Error *error) {
    const Call *call = server->call;
    if (!read_port(call, &server->venue.port, error) ||
        !lessons_open(&server->set, &call->words, &server->lessons, error))
        return NULL;
    const char *html = page_html(call->arena, &call->words, error);
    server->folder = call_flag(call, "folder");
    if (!server->folder)
        server->folder =
            arena_format(call->arena, "class-%s", server->lessons.items[0]->lesson->id);
    if (!html || !lock_folder(server, error) ||
        !(server->class = class_open(server->folder, &server->lessons, error)) ||
        job_status(error) != JOB_DONE)
        return NULL;
    const int listener = listen_for(server, error);
    if (listener < 0)
        return NULL;
    if (!settle_venue(server, error)) {
        close(listener);
        return NULL;
    }
    char *page = served_page(call->arena, html, class_facts(server->class).id);
    return http_start(listener, (Service){server->class, page, after_request, server}, error);
}

ExitCode server_run(Call *call) {
    Server server = {.call = call, .set = set_lessons_new(call->arena), .lock = -1};
    Error error;
    Http *http = prepare(&server, &error);
    if (http) {
        serve(&server, http);
        take_leave(&server);
    }
    if (server.lock >= 0)
        close(server.lock);
    class_free(server.class);
    set_lessons_free(&server.set);
    return http ? EXIT_DONE : call_report(call, &error);
}

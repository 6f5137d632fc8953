// A live class with no network in it: a request in, a reply out. Nothing here judges, searches or
// waits for anything but the disk, so every reply is quick. docs/class-protocol.md has the
// requests.
#ifndef SERVER_CLASS_CLASS_H
#define SERVER_CLASS_CLASS_H

#include <stdint.h>

#include "server/class/lessons.h"
#include "server/class/report.h"

typedef struct Class Class;

// Makes the class, or takes up the one in the folder. The lessons must outlive it. NULL on an
// error.
Class *class_open(const char *folder, const ClassLessons *lessons, Error *error);
void class_free(Class *class); // accepts NULL

typedef struct {
    const char *id;
    const char *code;
    const char *ticket;
    const char *key;
    size_t port; // that it last had, or 0
    size_t pupils;
} ClassFacts;

ClassFacts class_facts(const Class *class); // they last until it next changes

// Where it is to be found. All of this must outlive the class.
typedef struct {
    size_t port;
    const char *address; // "192.168.1.20:8400"
    const char *link;    // with the ticket
    const char *qr;      // of the link, as a data: address
    StringList names;    // by which this machine may be called, besides its numbers
} Venue;

bool class_set_venue(Class *class, const Venue *venue, Error *error);

typedef struct {
    const char *method;
    const char *path;
    const char *host; // this and the next two are headers, or NULL
    const char *origin;
    const char *authorization;
    const char *client; // its address
    const char *body;
    size_t body_length;
    int64_t now; // in milliseconds, from any start
} Request;

typedef struct Saving Saving;

typedef struct {
    unsigned status;
    const char *json;     // NULL where the page is to be sent
    bool has_changed;     // the folder
    bool wants_gradebook; // REPORT_TOTALS and REPORT_STEPS, unless they are being made
    Saving *saving;       // if there is one, the reply is not this but what class_finish gives
} Response;

// From its headers alone, so that a stranger's body is never kept.
size_t class_body_limit(const Class *class, const Request *request);
Response class_answer(Class *class, Arena *arena, const Request *request);
Response class_refuse_size(Arena *arena, size_t limit);

void saving_write(Saving *saving); // it waits for the disk, and any thread may call it
Response class_finish(Class *class, Arena *arena, Saving *saving, int64_t now); // and frees it

void class_take_report(Class *class, ReportKind kind, const char *json); // NULL forgets it

#endif

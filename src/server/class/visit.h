// The inside of a class, and one request to it, for the files that answer.
#ifndef SERVER_CLASS_VISIT_H
#define SERVER_CLASS_VISIT_H

#include "server/class/ballot.h"
#include "server/class/class.h"
#include "server/class/folder.h"
#include "server/class/limits.h"
#include "server/class/throttle.h"
#include "view/json.h"

enum { ADDRESS_GROUPS = 256 };

typedef enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNKNOWN_SECRET = 401,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_TOO_LARGE = 413,
    HTTP_TOO_SOON = 429,
    HTTP_NOT_YET = 503,
} HttpStatus;

// What is not worth saving about a pupil.
typedef struct {
    Throttle throttle;
    int64_t online_until;
    bool is_saving;
    int64_t yields_until; // to someone who is waiting to change the same files
} Presence;

typedef struct {
    char *json; // on the heap; NULL until there is one
    size_t version;
} Report;

struct Class {
    Arena *arena;
    Folder *folder;
    ClassLessons lessons;
    LIST(Ballot *) ballots; // for each lesson, one for each step
    Venue venue;
    Memo presences; // by a pupil's number
    Throttle guesses[ADDRESS_GROUPS];
    Report reports[REPORT_KINDS];
    int64_t gradebook_wanted_until;
    Error trouble; // the last failure to save, for the teacher
    int64_t trouble_until;
};

typedef struct {
    Class *class;
    Arena *arena;
    const Request *request;
    const char *secret; // never NULL
    Form form;          // after visit_read_form
    Json json;          // an object is open
    Response response;
} Visit;

// Each fills in `json`, or refuses and returns false.
bool visit_join(Visit *visit);
bool visit_pupil(Visit *visit);
bool visit_teacher(Visit *visit);
bool visit_screen(Visit *visit);

bool visit_read_form(Visit *visit); // once the sender is known to be worth the time

// These two return false.
bool visit_refuse(Visit *visit, HttpStatus status, const char *format, ...) PRINTF_LIKE(3, 4);
bool visit_not_saved(Visit *visit, const Error *error); // only the teacher is told the cause

// A pupil's own requests are many, so they are saved while others are being answered.
void visit_save_later(Visit *visit, Seat *seat, const char *path, const char *text);
void visit_hold_reply(Visit *visit); // until that is done
// Anyone else changes a pupil's files at once, but must first have the turn. False if refused.
bool visit_has_turn(Visit *visit, const Seat *seat);
bool visit_save_pupil(Visit *visit, Seat *seat, const Pupil *pupil);
// The `name` that was sent, tidied, with a number after it if another pupil has it. NULL if
// refused.
const char *visit_name(Visit *visit, const Seat *own);

void visit_add_lessons(Visit *visit);
void visit_add_pace(Visit *visit);

Seat *class_seat_of_token(const Class *class, const char *token);
NEVER_NULL Presence *class_presence(Class *class, const Seat *seat);
size_t class_pupil_count(const Class *class); // without those who were removed
const Ballot *class_ballot(const Class *class, const Spot *spot);

#endif

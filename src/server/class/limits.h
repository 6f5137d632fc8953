// Every limit on a live class. docs/limits.md states the same numbers, and a test holds the two
// together.
#ifndef SERVER_CLASS_LIMITS_H
#define SERVER_CLASS_LIMITS_H

enum {
    LIMIT_CLASS_PUPILS = 300,
    LIMIT_CLASS_JOINS = 1000, // with those who have been removed
    LIMIT_NAME_CHARACTERS = 40,
    LIMIT_VOTE_BYTES = 200,
    LIMIT_WORK_BYTES = 250000,
    LIMIT_WORK_REQUEST_BYTES = 800000, // a form may take three bytes for one
    LIMIT_REQUEST_BYTES = 20000,
    LIMIT_HEADER_BYTES = 16000,
    LIMIT_WAITING_BYTES = 32000000, // of all requests that have only partly come
    LIMIT_PUPIL_RATE = 20,          // requests a second
    LIMIT_PUPIL_BURST = 60,
    LIMIT_GUESS_RATE = 1, // wrong codes a second, from one address
    LIMIT_GUESS_BURST = 10,
    LIMIT_CONNECTIONS = 900,
    LIMIT_SILENT_SECONDS = 15,
};

#endif

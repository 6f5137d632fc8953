// Runs `oddly class` on the loopback address, and talks HTTP to it.
#ifndef TESTS_CLASS_H
#define TESTS_CLASS_H

#include <stdio.h>

#include "support/run.h"

typedef struct {
    pid_t process;
    FILE *out;
    const char *said; // as it started
    unsigned port;
    const char *key;
    const char *code;
} Served;

// Has `class` and `page` use a page that holds nothing but what they look for.
void use_bare_page(void);

// `port` may be NULL, for the one that the folder's class had.
Served serve_class(const char *lesson, const char *folder, const char *port);
int serve_stop(Served *served, int signal_number); // its exit code
pid_t serve_judge(const Served *served);           // 0 if it has none, or that cannot be told

// These three use no arena, so threads may call them.
int http_connect(unsigned port); // -1 if nobody listens
bool http_send(int socket, const char *text);
// The status of the next reply, or 0 if the connection ends first. The caller frees `text`, which
// is the whole reply, unless that is NULL.
int http_receive(int socket, char **text);

// `fields` are names and values in turn, and end with NULL.
const char *form_of(const char *const *fields);
#define FORM(...) form_of((const char *const[]){__VA_ARGS__, NULL})
const char *http_post(const char *path, const char *secret, const char *form); // its text

typedef struct {
    int status;
    const char *text;
} Reply;

Reply http_ask(const Served *served, const char *request); // on a new connection

// The first string under this key, with no escape undone.
const char *json_text(const char *json, const char *key);

#endif

// What the workers do. They write lines to the server: a letter for the kind of report and then its
// JSON, or TURN_LETTER and the number of the pupil whose turn begins, which is 0 once it is over.
#ifndef SERVER_JUDGING_H
#define SERVER_JUDGING_H

#include "server/class/lessons.h"

enum { FIRST_REPORT_LETTER = 'a', TURN_LETTER = '#' };

typedef struct {
    const char *folder;
    ClassLessons lessons;
    LIST(size_t) fatal; // the pupils during whose turn a judge died
} Brief;

// Until the server's end of the socket closes. Any byte from it means that the folder has changed.
void judging_follow(const Brief *brief, int socket);
void judging_grade(const Brief *brief, int socket); // once

#endif

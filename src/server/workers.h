// The processes that judge. The core is not safe for threads, and work that is heavy, or that
// crashes, must hold up no reply. They only read the folder, and end when the server does.
#ifndef SERVER_WORKERS_H
#define SERVER_WORKERS_H

#include "server/class/class.h"

typedef struct Workers Workers;

// The folder's name and the lessons must outlive them.
NEVER_NULL Workers *workers_start(const char *folder, const ClassLessons *lessons);
void workers_stop(Workers *workers);

void workers_hear_of(Workers *workers, const Response *response);
// Hands the class whatever reports have come, and replaces a judge that has died. It never waits.
void workers_collect(Workers *workers, Class *class);

#endif

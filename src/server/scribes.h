// Threads that wait for the disk, so that the server need not. A disk syncs many files at once in
// little more time than one.
#ifndef SERVER_SCRIBES_H
#define SERVER_SCRIBES_H

#include "base/memory.h"

enum { SCRIBES = 64 };

typedef struct Errand {
    void (*run)(struct Errand *errand); // on another thread, so it must use no arena
    struct Errand *next;
} Errand;

typedef struct Scribes Scribes;

NEVER_NULL Scribes *scribes_new(void);
void scribes_give(Scribes *scribes, Errand *errand);
void scribes_free(Scribes *scribes); // once every errand has been run

#endif

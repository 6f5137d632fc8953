// What the projector shows. It holds no answer and no name until the teacher has said so.
#ifndef SERVER_CLASS_PROJECTION_H
#define SERVER_CLASS_PROJECTION_H

#include "server/class/judge.h"

typedef struct Projection Projection;

NEVER_NULL Projection *projection_new(void);
void projection_free(Projection *projection);

const char *projection_report(Arena *arena, Projection *projection,
                              const Judge *judge); // REPORT_STAGE

#endif

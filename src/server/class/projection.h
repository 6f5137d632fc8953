// What the projector shows. It holds no answer and no name until the teacher has said so.
#ifndef SERVER_CLASS_PROJECTION_H
#define SERVER_CLASS_PROJECTION_H

#include "server/class/charts.h"

typedef struct Projection Projection;

NEVER_NULL Projection *projection_new(void);
void projection_free(Projection *projection);

VoteReader *projection_reader(Arena *arena, Projection *projection,
                              const Judge *judge); // for the step at hand
const char *projection_report(Arena *arena, Projection *projection,
                              const Judge *judge);                 // REPORT_STAGE
const char *projection_answered(Arena *arena, const Judge *judge); // REPORT_ANSWERED

#endif

// The teacher's private view: each pupil at each step, and the commonest wrong answers.
#ifndef SERVER_CLASS_GRID_H
#define SERVER_CLASS_GRID_H

#include "server/class/charts.h"

const char *grid_report(Arena *arena, const Judge *judge, VoteReader *reader); // REPORT_MARKS

#endif

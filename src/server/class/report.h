// What takes too long to work out while a request waits. Each is JSON on one line.
#ifndef SERVER_CLASS_REPORT_H
#define SERVER_CLASS_REPORT_H

typedef enum {
    REPORT_MARKS,    // the teacher's grid
    REPORT_STAGE,    // the projector
    REPORT_ANSWERED, // never sent on: a string with a 1 or a 0 for each seat, in order
    REPORT_TOTALS,   // these two are the CSV of `grade`, as strings
    REPORT_STEPS,
    REPORT_KINDS,
} ReportKind;

#endif

// Ctrl-C, and the progress line of long work.
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

// From here on Ctrl-C stops long work, and does not end the program.
void interrupt_catch(void);

bool interrupt_pending(void);
// Marks the start of new work: an earlier Ctrl-C is forgotten, and its clock starts.
void interrupt_forget(void);

// Takes the progress line off the screen, if it is there.
void progress_clear(void);

#endif

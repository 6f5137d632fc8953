// Ctrl-C, a closed terminal, and the progress line of long work.
#ifndef TERMINAL_INTERRUPT_H
#define TERMINAL_INTERRUPT_H

#include <stdbool.h>

// Work that will not stop can still be escaped, by this many presses of Ctrl-C.
enum { PRESSES_TO_LEAVE = 4 };

// From here on Ctrl-C stops long work, and does not end the program.
void interrupt_catch(void);

// From here on SIGHUP and SIGTERM stop long work and end the input, so that all can be saved.
void interrupt_catch_final(void);
bool interrupt_is_final(void); // one of them has come
// If a signal is why the program is ending, this dies by it, so that a shell's loop ends too.
void interrupt_pass_on(void);

bool interrupt_pending(void);
// Marks the start of new work: an earlier Ctrl-C is forgotten, and its clock starts.
void interrupt_forget(void);

// Waits for a key. False if a signal comes first, or `is_signalled` says that one already has.
// Signals are held between that test and the wait, so none can slip by unseen.
bool interrupt_wait_for_key(bool (*is_signalled)(void));

// Takes the progress line off the screen, if it is there.
void progress_clear(void);

#endif

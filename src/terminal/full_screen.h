// The whole terminal as one screen, read a key at a time. It is left as it was found, whether the
// program leaves, is suspended or is ended by a signal.
#ifndef TERMINAL_FULL_SCREEN_H
#define TERMINAL_FULL_SCREEN_H

#include "base/memory.h"

// From here until full_screen_leave, signals and the progress of long work are handled here.
// False if the terminal cannot be set up.
bool full_screen_enter(void);
void full_screen_leave(void); // if it has been entered

size_t full_screen_rows(void);

// The lines from the top, and `last` on the bottom row, with the cursor after it.
void full_screen_draw(const StringList *lines, const char *last);
void full_screen_draw_last(const char *last); // leaves the other rows as they are

typedef enum {
    KEY_BYTE, // of text
    KEY_ENTER,
    KEY_ERASE,
    KEY_CANCEL, // Esc or Ctrl-U
    KEY_INTERRUPT,
    KEY_FORWARD,
    KEY_BACK,
    KEY_UP,
    KEY_DOWN,
    KEY_REDRAW, // a resize, a return from Ctrl-Z, or a key with no use here
    KEY_END_OF_FILE,
    KEY_HANG_UP,
} KeyKind;

typedef struct {
    KeyKind kind;
    char byte;
} KeyPress;

KeyPress full_screen_key(void);

#endif

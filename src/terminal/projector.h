// A projector on the terminal. Where that cannot be redrawn, each screen is printed in turn.
#ifndef TERMINAL_PROJECTOR_H
#define TERMINAL_PROJECTOR_H

#include "app/app.h"

// Draws the app's screens and gives it actions, for as long as it is at PROMPT_SCREEN.
void projector_run(App *app);

#endif

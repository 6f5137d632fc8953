// The whole program, with no terminal in it: a workbench, and a stack of open dialogues such as the
// main prompt, a lesson, a game or a proof. Each action is answered with views, and nothing here
// ever waits for the next one.
#ifndef APP_APP_H
#define APP_APP_H

#include "app/front_end.h"
#include "view/offer.h"

typedef struct App App;

NEVER_NULL App *app_new(FrontEnd front);
void app_free(App *app); // ends any dialogue that is still open

// Runs a command line, such as {"solve", "difference"}. With no command it opens the main prompt.
void app_start(App *app, StringList arguments);
// The same, but the main prompt has no welcome and no `quit`, for a front end with its own.
void app_start_desk(App *app, StringList arguments);
size_t app_depth(const App *app);       // how many dialogues are open
bool app_is_waiting(const App *app);    // for an action, since a dialogue is open
ExitCode app_exit_code(const App *app); // of the last command that ended
bool app_is_plain(const App *app);      // --plain is in force

typedef enum {
    ACTION_LINE,
    ACTION_END, // of input: it closes the dialogue on top
    // These do nothing except on a projector.
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_INTERRUPT,
} ActionKind;

typedef struct {
    ActionKind kind;
    const char *line;
} Action;

typedef enum {
    PROMPT_LINE,
    PROMPT_DATA,   // lines are read with nothing shown
    PROMPT_PAUSE,  // there is more to show; any line goes on, but one such as `quit` skips it
    PROMPT_SCREEN, // a projector, drawn with app_screen
} PromptKind;

typedef struct {
    PromptKind kind;
    const char *text; // "Bob> "
} Prompt;

// The rest need an app that is waiting.
void app_take(App *app, Action action);

Prompt app_prompt(const App *app, Arena *arena);
const char *app_command(const App *app); // the name of the one whose dialogue is on top
const char *app_learner(const App *app); // may be NULL
void app_offer(const App *app, Offer *offer);

// Adds the words that may follow `before`. Returns whether a file's name may, too.
bool app_complete(const App *app, Arena *arena, const char *before, StringList *words);

// At PROMPT_SCREEN: a line for each row but the last. With no rows, as many lines as it takes.
StringList app_screen(App *app, Arena *arena, size_t rows);

// Whether a line typed at a pause says more than "go on", and so is meant for the next prompt too.
bool pause_passes_on(const char *line);

#endif

#include "app/commands.h"
#include "base/path.h"
#include "server/server.h"
#include "terminal/console.h"
#include "terminal/editor.h"
#include "terminal/input.h"
#include "terminal/interrupt.h"
#include "terminal/projector.h"

int main(int argc, char **argv) {
    Arena *arena = arena_new();
    StringList arguments = {0};
    for (int i = 1; i < argc; i++)
        LIST_PUSH(arena, &arguments, argv[i]);
    command_class_use(server_run);
    App *app = console_open();
    app_start(app, arguments);
    if (app_is_waiting(app)) {
        editor_keep_history(path_state_folder(arena, app_learner(app)));
        interrupt_catch_final();
    }
    for (; app_is_waiting(app); arena_clear(arena))
        if (app_prompt(app, arena).kind == PROMPT_SCREEN)
            projector_run(app);
        else
            app_take(app, input_read(app, arena));
    arena_free(arena);
    const ExitCode code = console_close();
    interrupt_pass_on();
    return (int)code;
}

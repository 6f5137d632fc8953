#include "base/random.h"
#include "terminal/arguments.h"
#include "terminal/commands.h"
#include "terminal/console.h"
#include "terminal/repl.h"
#include "terminal/workbench.h"

static const Command NO_COMMAND = {.name = "oddly", .arguments = "", .run = repl_run};

int main(int argc, char **argv) {
    console_open();
    Call call = {.arena = arena_new(), .bench = workbench_new(), .seed = random_fresh_seed()};
    StringList arguments = {0};
    for (int i = 1; i < argc; i++)
        LIST_PUSH(call.arena, &arguments, argv[i]);
    const char *name = arguments_take_name(&arguments);
    const Command *command = name ? command_named(name) : &NO_COMMAND;
    const ExitCode code =
        command ? command_run(command, &call, &arguments) : command_unknown(&call, name);
    workbench_free(call.bench);
    arena_free(call.arena);
    return (int)console_finish_output(code);
}

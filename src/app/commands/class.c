// oddly class: a live class on the local network. Only a front end with sockets can serve one.
#include "app/commands.h"

static ClassServer *server;

void command_class_use(ClassServer *chosen) {
    server = chosen;
}

static ExitCode run(Call *call) {
    if (!server)
        return call_refuse(call, "A live class needs the installed program. In a terminal on your "
                                 "own computer, type `oddly class` and a lesson's name.");
    if (call->words.count == 0)
        return call_refuse(call,
                           "Name the lessons, as in `class difference`. `lessons` lists them.");
    static const char *const NAMED[] = {"host", "folder"};
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        if (call_flag(call, NAMED[i]) && !*call_flag(call, NAMED[i]))
            return call_refuse(call, "--%s needs a name after it.", NAMED[i]);
    return server(call);
}

static const Flag FLAGS[] = {
    {"host", "ADDRESS", "listen here, not at this computer's local address"},
    {"port", "P", "listen on this port, not on 8400"},
    {"folder", "DIR", "keep the class and its hand-ins here"},
    {0},
};

const Command COMMAND_CLASS = {
    .name = "class",
    .arguments = "LESSON...",
    .summary = "run a live class, which pupils join from a browser",
    .example = "class difference --folder year9",
    .flags = FLAGS,
    .takes = TAKES_LESSON,
    .run = run,
};

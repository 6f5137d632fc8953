#include "terminal/redirect.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "terminal/commands.h"
#include "terminal/console.h"

static bool writes_a_document(const Command *command) {
    return command == &COMMAND_HAND_IN || command == &COMMAND_HANDOUT ||
           command == &COMMAND_GRADE || command == &COMMAND_TABLE || command == &COMMAND_TREE ||
           command == &COMMAND_SOLVE;
}

static const char *take_file(StringList *arguments) {
    const size_t count = arguments->count;
    const char *last = count ? arguments->items[count - 1] : "";
    if (count >= 2 && same_text(arguments->items[count - 2], ">")) {
        arguments->count -= 2;
        return last;
    }
    if (last[0] != '>' || !last[1])
        return NULL;
    arguments->count--;
    return last + 1;
}

ExitCode redirect_run(const Command *command, Call *call, StringList arguments) {
    const char *path = writes_a_document(command) ? take_file(&arguments) : NULL;
    if (!path)
        return command_run(command, call, &arguments);
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0 && errno == EEXIST)
        return console_refuse("%s is already there, and I have left it alone. Choose another name.",
                              path);
    if (file < 0)
        return console_refuse("Cannot write to %s: %s.", path, strerror(errno));
    console_finish_output(EXIT_DONE);
    const int screen = dup(STDOUT_FILENO);
    dup2(file, STDOUT_FILENO);
    const ExitCode code = console_finish_output(command_run(command, call, &arguments));
    const bool empty = lseek(file, 0, SEEK_END) == 0;
    dup2(screen, STDOUT_FILENO);
    close(screen);
    close(file);
    if (empty)
        unlink(path);
    else
        console_say(TONE_GOOD, "Wrote %s.", path);
    return code;
}

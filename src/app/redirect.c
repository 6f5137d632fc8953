#include "app/redirect.h"

#include <errno.h>
#include <string.h>

#include "app/commands.h"
#include "base/host.h"
#include "base/text.h"

static bool writes_a_document(const Command *command) {
    return command == &COMMAND_HAND_IN || command == &COMMAND_HANDOUT || command == &COMMAND_PAGE ||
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

typedef struct {
    const FrontEnd *screen;
    HostFile file;
    HostFault fault; // the first
    Text unwritten;
    bool has_text;
} Redirect;

static void flush(Redirect *redirect) {
    size_t written = 0;
    if (!redirect->fault)
        redirect->fault = host_write(redirect->file, text_string(&redirect->unwritten), &written);
    arena_clear(redirect->unwritten.arena);
    redirect->unwritten = (Text){.arena = redirect->unwritten.arena};
}

static bool write_text(void *state, const char *text) {
    enum { BYTES_AT_ONCE = 1 << 15 };
    Redirect *redirect = state;
    redirect->has_text = redirect->has_text || *text;
    text_add(&redirect->unwritten, text);
    if (redirect->unwritten.length >= BYTES_AT_ONCE)
        flush(redirect);
    return !redirect->fault;
}

static Surface surface(void *state) {
    enum { FILE_WIDTH = 80 };
    const Redirect *redirect = state;
    const Surface screen = redirect->screen->surface(redirect->screen->state);
    Surface file = {.style = screen.style, .is_saved = true};
    file.style.colour = false;
    file.style.width = screen.is_saved ? screen.style.width : FILE_WIDTH;
    return file;
}

static void show(void *state, const View *view) {
    const TerminalStyle style = surface(state).style;
    write_text(state, terminal_render(view->arena, view, &style));
}

static void remark(void *state, const View *view) {
    const Redirect *redirect = state;
    redirect->screen->remark(redirect->screen->state, view);
}

ExitCode redirect_run(Call *call, StringList arguments) {
    const char *path = writes_a_document(call->command) ? take_file(&arguments) : NULL;
    if (!path)
        return command_run(call, &arguments);
    Redirect redirect = {.screen = call->front};
    const HostFault fault = host()->open(path, OPEN_NEW, &redirect.file);
    if (fault == EEXIST)
        return call_refuse(
            call, "%s is already there, and I have left it alone. Choose another name.", path);
    if (fault)
        return call_refuse(call, "Cannot write to %s: %s.", path, strerror(fault));
    redirect.unwritten.arena = arena_new();
    call->front = &(FrontEnd){&redirect, show, remark, write_text, surface};
    const ExitCode code = command_run(call, &arguments);
    call->front = redirect.screen;
    flush(&redirect);
    arena_free(redirect.unwritten.arena);
    const HostFault closing = host()->close(redirect.file);
    const HostFault failure = redirect.fault ? redirect.fault : closing;
    if (failure || !redirect.has_text)
        host()->remove(path);
    else
        call_say(call, TONE_GOOD, "Wrote %s.", path);
    return failure ? call_refuse(call, "Cannot write to %s: %s.", path, strerror(failure)) : code;
}

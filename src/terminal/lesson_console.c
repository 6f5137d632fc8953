#include "terminal/lesson_console.h"

#include "course/lesson/pace.h"
#include "terminal/console.h"

static void fit_to_screen(View *view) {
    TerminalStyle style = console_style();
    pace_view(view, &style, console_is_interactive() ? console_rows() : 0);
}

static const char *prompt(void *session, Arena *arena) {
    return session_prompt(session, arena);
}

static bool take(void *session, const char *line, View *view) {
    session_take(session, line, view);
    fit_to_screen(view);
    return session_goes_on(session);
}

static void complete(void *session, Arena *arena, StringList *lines) {
    session_complete(session, arena, lines);
}

void lesson_converse(Session *session, View *opening) {
    fit_to_screen(opening);
    console_show(opening);
    if (session_goes_on(session))
        console_converse(&(Dialogue){session, prompt, take, complete});
}

ExitCode lesson_leave(Session *session) {
    ExitCode code = session_is_finished(session) ? EXIT_DONE : EXIT_NO;
    View view = {.arena = arena_new()};
    session_close(session, &view);
    console_show(&view);
    arena_free(view.arena);
    return code;
}

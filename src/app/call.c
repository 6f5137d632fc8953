#include "app/call.h"

#include "base/path.h"
#include "base/text.h"

const char *call_flag(const Call *call, const char *name) {
    for (size_t i = call->flags.count; i-- > 0;)
        if (same_text(call->flags.items[i].name, name))
            return call->flags.items[i].value;
    return NULL;
}

const char *call_text(const Call *call) {
    return text_join(call->arena, &call->words, " ");
}

const char *call_lead(const Call *call) {
    return call->at_prompt ? "" : "oddly ";
}

void call_show(const Call *call, const View *view) {
    if (view->blocks.count > 0)
        call->front->show(call->front->state, view);
}

void call_say(const Call *call, Tone tone, const char *format, ...) {
    View view = {.arena = arena_new()};
    va_list values;
    va_start(values, format);
    view_say(&view, tone, "%s", arena_vformat(view.arena, format, values));
    va_end(values);
    call_show(call, &view);
    arena_free(view.arena);
}

bool call_write(const Call *call, const char *text) {
    return call->front->write(call->front->state, text);
}

void call_remark(const Call *call, const View *view) {
    if (view->blocks.count > 0)
        call->front->remark(call->front->state, view);
}

ExitCode call_report(const Call *call, const Error *error) {
    View view = {.arena = arena_new()};
    view_error(&view, error);
    call_remark(call, &view);
    arena_free(view.arena);
    return EXIT_BAD_INPUT;
}

ExitCode call_refuse(const Call *call, const char *format, ...) {
    Arena *arena = arena_new();
    va_list values;
    va_start(values, format);
    Error error;
    error_set(&error, "%s", arena_vformat(arena, format, values));
    va_end(values);
    arena_free(arena);
    return call_report(call, &error);
}

Surface call_surface(const Call *call) {
    return call->front->surface(call->front->state);
}

bool call_may_save(const Call *call, const char *path, Error *error) {
    if (call_flag(call, "force") || !path_is_taken(path) ||
        !path_is_folder(path_folder(call->arena, path)))
        return true;
    error_set(error, "%s already exists, so nothing was saved.", path);
    error_fix(error, "Choose another name, or add `--force` to replace it.");
    return false;
}

bool call_save(const Call *call, const char *path, const char *text, Error *error) {
    return call_may_save(call, path, error) &&
           (call_flag(call, "force") ? path_write_file : path_create_file)(path, text, error);
}

ExitCode call_converse(Call *call, const Dialogue *dialogue, void *state) {
    call->dialogue = dialogue;
    call->state = state;
    return EXIT_DONE;
}

#include "app/headless.h"

#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "app/completion.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/unicode.h"
#include "course/lesson/lesson.h"
#include "view/view_json.h"

enum { MOST_DOCUMENT_MEGABYTES = 16, TEXT_WIDTH = 80 };

struct Headless {
    App *app;
    Arena *arena; // of the reply
    Json shown;   // its array of blocks is open
    Text document;
    bool is_muted;
    bool is_too_long;
};

static void show(void *state, const View *view) {
    Headless *headless = state;
    if (!headless->is_muted)
        json_blocks(&headless->shown, view);
}

static bool write_text(void *state, const char *text) {
    Headless *headless = state;
    headless->is_too_long = headless->is_too_long || headless->document.length + strlen(text) >
                                                         (size_t)MOST_DOCUMENT_MEGABYTES << 20;
    if (!headless->is_too_long)
        text_add(&headless->document, text);
    return !headless->is_too_long;
}

static Surface surface(void *state) {
    (void)state;
    return (Surface){.style = {.width = TEXT_WIDTH, .unicode = true, .any_script = true},
                     .is_saved = true};
}

Headless *headless_new(void) {
    Headless *headless = heap_new(1, sizeof *headless);
    headless->arena = arena_new();
    headless->app = app_new((FrontEnd){headless, show, show, write_text, surface});
    return headless;
}

void headless_free(Headless *headless) {
    headless->is_muted = true;
    app_free(headless->app);
    arena_free(headless->arena);
    free(headless);
}

// What they say on leaving belongs to a screen that has gone.
static void close_dialogues(Headless *headless, size_t kept) {
    headless->is_muted = true;
    while (app_depth(headless->app) > kept)
        app_take(headless->app, (Action){.kind = ACTION_END});
    headless->is_muted = false;
}

static void show_error(Headless *headless, const Error *error) {
    View view = {.arena = headless->arena};
    view_error(&view, error);
    show(headless, &view);
}

static const char *as_typing(Arena *arena, const char *text) {
    if (strlen(text) > LIMIT_ANSWER_BYTES)
        return NULL;
    return text_on_one_line(arena, unicode_printable(arena, text, false));
}

static void take_held(Headless *headless, const char *text) {
    Arena *arena = headless->arena;
    Offer offer = {.arena = arena, .typing = as_typing(arena, text)};
    app_offer(headless->app, &offer);
    if (!offer.would_skip) {
        app_take(headless->app, (Action){ACTION_LINE, text_on_one_line(arena, text)});
        return;
    }
    View view = {.arena = arena};
    view_say(&view, TONE_HINT,
             "The class is doing this step together, so the answer waits for your teacher. Have "
             "a go, or ask for a `hint`.");
    show(headless, &view);
}

static bool act(Headless *headless, const char *verb, const char *text, Error *error) {
    static const char *const ACTIONS[] = {[ACTION_LINE] = "line",
                                          [ACTION_END] = "end",
                                          [ACTION_FORWARD] = "forward",
                                          [ACTION_BACK] = "back"};
    App *app = headless->app;
    if (same_text(verb, "start") || same_text(verb, "desk")) {
        close_dialogues(headless, 0);
        (same_text(verb, "start") ? app_start : app_start_desk)(app,
                                                                text_lines(headless->arena, text));
        return true;
    }
    if (!app_is_waiting(app))
        return FAIL(error, "Nothing is open. Begin with `start` or `desk`.");
    if (same_text(verb, "held")) {
        take_held(headless, text);
        return true;
    }
    if (same_text(verb, "open")) {
        close_dialogues(headless, 1);
        verb = ACTIONS[ACTION_LINE];
    }
    for (size_t kind = 0; kind < COUNT_OF(ACTIONS); kind++) {
        if (same_text(verb, ACTIONS[kind])) {
            app_take(app, (Action){(ActionKind)kind, text_on_one_line(headless->arena, text)});
            return true;
        }
    }
    return same_text(verb, "look") || same_text(verb, "read") ||
           FAIL(error, "There is no request called \"%s\".", verb);
}

static void add_standing(const App *app, Json *json, Offer offer) {
    static const char *const KINDS[] = {[PROMPT_LINE] = "line",
                                        [PROMPT_DATA] = "data",
                                        [PROMPT_PAUSE] = "pause",
                                        [PROMPT_SCREEN] = "screen"};

    json_count(json, "exit", app_exit_code(app));
    if (app_is_waiting(app)) {
        const Prompt prompt = app_prompt(app, offer.arena);
        json_open_object(json, "prompt");
        json_string(json, "kind", KINDS[prompt.kind]);
        json_string(json, "text", prompt.text);
        json_string(json, "command", app_command(app));
        json_close_object(json);
        app_offer(app, &offer);
    }
    json_offer(json, "offer", &offer);
}

static void add_reply(Headless *headless, const char *verb, const char *text) {
    Json *json = &headless->shown;
    Error error;
    json_open_array(json, "shown");
    if (!act(headless, verb, text, &error))
        show_error(headless, &error);
    if (headless->is_too_long) {
        error_set(&error, "That would make a file of more than %d MB.", MOST_DOCUMENT_MEGABYTES);
        error_fix(&error, "Ask for less of it.");
        show_error(headless, &error);
    }
    json_close_array(json);
    if (headless->document.length > 0 && !headless->is_too_long)
        json_string(json, "document", text_string(&headless->document));
    Offer offer = {.arena = headless->arena};
    if (same_text(verb, "look"))
        offer.picked = text_lines(offer.arena, text);
    if (same_text(verb, "read"))
        offer.typing = as_typing(offer.arena, text);
    add_standing(headless->app, json, offer);
}

static void add_completions(Headless *headless, const char *text) {
    const char *space = strrchr(text, ' ');
    const char *typed = space ? space + 1 : text;
    StringList words = {0};
    if (app_is_waiting(headless->app))
        app_complete(headless->app, headless->arena,
                     arena_slice(headless->arena, text, (size_t)(typed - text)), &words);
    completion_narrow(&words, typed);
    json_strings(&headless->shown, "words", &words);
}

static void add_about(Json *json, const char *path) {
    Arena *arena = json->text.arena;
    const Lesson *lesson = lesson_open(arena, path, NULL);
    const Game *game = lesson ? NULL : game_open(arena, path, NULL, NULL);
    StringList files = lesson ? strings_copy(arena, &lesson->files) : (StringList){0};
    if (game && game->proof_path)
        LIST_PUSH(arena, &files, game->proof_path);
    for (size_t i = 0; i < files.count; i++)
        files.items[i] = path_whole(arena, files.items[i]);
    json_string(json, "kind", lesson ? "lesson" : game ? "game" : NULL);
    json_string(json, "title", lesson ? lesson->title : game ? game->title : NULL);
    json_strings(json, "files", &files);
}

const char *headless_ask(Headless *headless, const char *request) {
    Arena *arena = headless->arena;
    arena_clear(arena);
    *headless = (Headless){headless->app, arena, json_start(arena), .document = {.arena = arena}};
    const size_t length = strcspn(request, " \n");
    const char *verb = arena_slice(arena, request, length);
    const char *text = request + length + (request[length] != '\0');
    json_open_object(&headless->shown, NULL);
    if (same_text(verb, "complete"))
        add_completions(headless, text);
    else if (same_text(verb, "about"))
        add_about(&headless->shown, text);
    else
        add_reply(headless, verb, text);
    json_close_object(&headless->shown);
    return json_end_line(&headless->shown);
}

#include <string.h>

#include "app/command.h"
#include "base/path.h"
#include "base/text.h"
#include "course/authoring/template.h"
#include "course/lesson/lesson.h"

// An id that needs no quotes in YAML or in a shell.
static bool is_plain_id(const char *id) {
    return lesson_id_is_valid(id) && id[0] != '-' && !strpbrk(id, " :#'\"[]{},&*!|>%@`$\\?;<()~");
}

static ExitCode run(Call *call) {
    const char *word = call->words.count == 2 ? call->words.items[0] : NULL;
    if (!same_text(word, "game") && !same_text(word, "lesson"))
        return call_refuse(call, "Type `new game ID` or `new lesson ID`, with an id of your own.");
    CatalogKind kind = same_text(word, "game") ? CATALOG_GAME : CATALOG_LESSON;
    const char *id = call->words.items[1];
    if (ends_with(id, ".yaml"))
        id = arena_slice(call->arena, id, strlen(id) - strlen(".yaml"));
    if (!is_plain_id(id)) {
        return call_refuse(call,
                           "\"%s\" will not do as an id. Use letters, digits and dashes, such as "
                           "`my-%s`.",
                           id, word);
    }
    Error error;
    const char *text = template_text(call->arena, kind, id, call_flag(call, "from"), &error);
    if (!text)
        return call_report(call, &error);
    const char *path = arena_format(call->arena, "%s.yaml", id);
    if (path_is_taken(path))
        return call_refuse(call, "%s already exists, and is left alone. Choose another id.", path);
    if (!path_create_file(path, text, &error))
        return call_report(call, &error);
    const char *lead = call_lead(call);
    call_say(call, TONE_GOOD, "Wrote %s.", path);
    call_say(call, TONE_PLAIN, "Try it with `%s%s %s`, and check it with `%slint %s`.", lead,
             kind == CATALOG_GAME ? "play" : "lesson", path, lead, path);
    return EXIT_DONE;
}

static StringList kinds(Arena *arena) {
    return text_words(arena, "game lesson");
}

const Command COMMAND_NEW = {
    .name = "new",
    .arguments = "game|lesson ID",
    .summary = "write a small working file to start from",
    .example = "new game my-game --from difference",
    .flags = (const Flag[]){{"from", "ID", "copy this game or lesson"}, {0}},
    .takes = TAKES_NOTHING,
    .first_words = kinds,
    .run = run,
};

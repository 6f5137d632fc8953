#include "course/glossary/glossary.h"
#include "app/command.h"
#include "base/text.h"
#include "view/json.h"

static void write_json(const Call *call, const GlossaryEntries *entries) {
    Json json = json_start(call->arena);
    for (size_t i = 0; i < entries->count; i++) {
        json_open_object(&json, NULL);
        json_string(&json, "term", entries->items[i]->term);
        json_string(&json, "means", entries->items[i]->means);
        json_string(&json, "example", entries->items[i]->example);
        json_close_object(&json);
        json_end_line(&json);
    }
    call_write(call, text_string(&json.text));
}

static ExitCode run(Call *call) {
    const Glossary glossary = glossary_read(call->arena);
    const char *word = call_text(call);
    if (glossary.entries.count == 0)
        return call_refuse(call, "I cannot read glossary.yaml, which belongs with the lessons.");
    const GlossaryEntry *entry = glossary_find(&glossary, word);
    entry = entry ? entry : glossary_nearest(call->arena, &glossary, word);
    if (*word && !entry)
        return call_refuse(call, "I have no entry for \"%s\". `glossary` lists them all.", word);
    View view = {.arena = call->arena};
    if (call_flag(call, "json"))
        write_json(call, entry ? &(GlossaryEntries){&entry, 1, 1} : &glossary.entries);
    else if (entry)
        glossary_show_entry(entry, &view);
    else
        glossary_show_terms(&glossary, &view);
    call_show(call, &view);
    return EXIT_DONE;
}

const Command COMMAND_GLOSSARY = {
    .name = "glossary",
    .arguments = "[WORD]",
    .summary = "explain a word or a sign, with an example",
    .example = "glossary invariant",
    .flags = (const Flag[]){{"json", NULL, "print one JSON object for each word"}, {0}},
    .takes = TAKES_TEXT,
    .run = run,
};

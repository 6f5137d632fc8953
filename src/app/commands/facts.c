#include "app/commands.h"
#include "proof/library.h"

static ExitCode show_proof(const Call *call, const Library *library, const char *name) {
    const NamedFact *fact = library_find(library, name);
    if (!fact)
        return call_refuse(call, "There is no named fact called %s. `facts` lists them.", name);
    View view = {.arena = call->arena};
    view_say(&view, TONE_TITLE, "%s", fact->about);
    for (size_t i = 0; i < fact->lines.count; i++)
        view_lines(&view, TONE_PLAIN, "%s", fact->lines.items[i]);
    call_show(call, &view);
    return EXIT_DONE;
}

static ExitCode run_facts(Call *call) {
    const Library library = library_read(call->arena);
    if (library.facts.count == 0)
        return call_refuse(call, "I cannot read facts.proof, which belongs with the lessons.");
    if (call->words.count > 0)
        return show_proof(call, &library, call_text(call));
    View view = {.arena = call->arena};
    for (size_t i = 0; i < library.facts.count; i++) {
        const NamedFact *fact = &library.facts.items[i];
        if (!*fact->about)
            continue;
        view_say(&view, TONE_TITLE, "%s: %s", fact->name, fact->about);
        view_lines(&view, TONE_PLAIN, "  %s", fact->statement);
    }
    view_gap(&view);
    view_say(&view, TONE_QUIET,
             "End a line of a proof with `by NAME` to use one. `facts NAME` "
             "shows its proof.");
    call_show(call, &view);
    return EXIT_DONE;
}

static StringList fact_names(Arena *arena) {
    const Library library = library_read(arena);
    StringList names = {0};
    for (size_t i = 0; i < library.facts.count; i++)
        LIST_PUSH(arena, &names, library.facts.items[i].name);
    return names;
}

const Command COMMAND_FACTS = {
    .name = "facts",
    .arguments = "[NAME]",
    .summary = "list the named facts that a proof may cite",
    .example = "facts gauss",
    .takes = TAKES_TEXT,
    .first_words = fact_names,
    .run = run_facts,
};

#include "course/glossary/named_fact.h"

#include <string.h>

#include "language/vocabulary/phrases.h"
#include "proof/library.h"

bool named_fact_tell(const char *question, View *view) {
    Arena *arena = view->arena;
    const Library library = library_read(arena);
    for (size_t i = 0; i < library.facts.count; i++) {
        const NamedFact *fact = &library.facts.items[i];
        // Without its underscore, a name such as `prime_factor` is as likely to be plain English.
        const char *names = arena_format(arena, "%s|by %s", phrase_for(arena, fact->name),
                                         said_instead(arena, fact->name, "\\_", " "));
        if (!*fact->about || !strchr(fact->name, '_') || !mentions(question, names))
            continue;
        view_say(view, TONE_PLAIN,
                 "`%s` is the name of a fact that is already proved: %s. In symbols it is `%s`. A "
                 "line that ends with `by %s` gives it as its reason.",
                 fact->name, fact->about, fact->statement, fact->name);
        return true;
    }
    return false;
}

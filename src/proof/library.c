#include "proof/library.h"

#include <string.h>

#include "base/catalog.h"
#include "base/memo.h"
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "proof/state.h"

typedef struct CheckedFact {
    Arena *arena; // the library's
    const Ledger *ledger;
} CheckedFact;

static Library library_of(Arena *arena, const char *text) {
    Library library = {0};
    const StringList all = text_lines(arena, text), *lines = &all;
    for (size_t i = 0; i < lines->count; i++) {
        const char *rest = said_after(lines->items[i], "lemma");
        const char *colon = rest ? strchr(rest, ':') : NULL;
        if (!colon)
            continue;
        const char *above = i > 0 ? lines->items[i - 1] : "";
        NamedFact fact = {
            .name = arena_slice(arena, rest, (size_t)(colon - rest)),
            .statement = text_trim(arena, colon + 1),
            .about = *above == '#' ? text_trim(arena, above + 1) : "",
            .lines = {.items = &lines->items[i], .count = 1},
        };
        for (; i + 1 < lines->count && !said_after(lines->items[i], "qed"); i++)
            fact.lines.count++;
        fact.checked = arena_copy(arena, &(CheckedFact){.arena = arena}, 1, sizeof(CheckedFact));
        LIST_PUSH(arena, &library.facts, fact);
    }
    return library;
}

// Some facts take a good part of a second to check, so each text of the library is kept, with what
// has been checked of it, for as long as the program runs.
Library library_read(Arena *arena) {
    static Memo kept;
    const char *path = catalog_shipped_file(arena, "facts.proof");
    Source source;
    if (!path || !source_read(arena, path, &source, NULL))
        return (Library){0};
    if (!kept.arena)
        kept.arena = arena_new();
    const Library *known = memo_find(&kept, source.text);
    if (!known) {
        const char *text = arena_string(kept.arena, source.text);
        Library *library = ARENA_NEW(kept.arena, Library);
        *library = library_of(kept.arena, text);
        *memo_place(&kept, text) = library;
        known = library;
    }
    Library own = *known;
    LIST_CLONE(arena, &own.facts);
    return own;
}

void library_parse(Arena *arena, Library *library, const StringList *except) {
    for (size_t i = 0; i < library->facts.count; i++) {
        Reading reading;
        if (!strings_contain(except, library->facts.items[i].name) &&
            parse_expr(arena, library->facts.items[i].statement, &(Scope){0}, WANT_CLAIM, &reading,
                       NULL))
            LIST_PUSH(arena, &library->claims, reading.expr);
    }
}

const NamedFact *library_find(const Library *library, const char *name) {
    for (size_t i = 0; i < library->facts.count; i++)
        if (same_ignoring_case(library->facts.items[i].name, name))
            return &library->facts.items[i];
    return NULL;
}

static const Ledger *check_fact(Arena *arena, const Library *library, const NamedFact *fact) {
    Library earlier = {.facts = library->facts};
    earlier.facts.count = (size_t)(fact - library->facts.items);
    const Proof *proof = proof_open_with(arena, &(ProofOptions){0}, &earlier);
    for (size_t i = 0; i < fact->lines.count; i++) {
        LineReport report;
        proof = proof_step(arena, proof, fact->lines.items[i], &report);
    }
    return ledger_lemmas(proof->ledger) && !ledger_has_gap(proof->ledger) ? proof->ledger : NULL;
}

const Ledger *library_prove(Arena *arena, const Library *library, const NamedFact *fact) {
    CheckedFact *checked = fact->checked;
    if (!checked)
        return check_fact(arena, library, fact);
    if (!checked->ledger)
        checked->ledger = check_fact(checked->arena, library, fact);
    return checked->ledger;
}

#include "course/homework/merge.h"

#include "course/lesson/key.h"

// The lines that have been typed at one step, and how many of them the imported ones have matched.
typedef struct {
    StringList typed;
    size_t matched;
    bool reached;
} StepLines;

static StepLines *lines_at(Memo *steps, const TranscriptEntry *entry) {
    void **place = memo_place(steps, key_write(steps->arena, &entry->key));
    if (!*place)
        *place = ARENA_NEW(steps->arena, StepLines);
    return *place;
}

// Whether it is among the lines here, after those that have been matched already.
static bool is_here(StepLines *lines, const TranscriptEntry *entry) {
    const bool reached = lines->reached;
    lines->reached = true;
    while (entry->typed && lines->matched < lines->typed.count)
        if (same_text(lines->typed.items[lines->matched++], entry->typed))
            return true;
    return reached && !entry->typed;
}

size_t transcript_merge(Arena *arena, Transcript *here, const Transcript *given) {
    const size_t first_new = here->entries.count;
    Memo steps = {.arena = arena};
    for (size_t i = 0; i < first_new; i++) {
        const TranscriptEntry *entry = &here->entries.items[i];
        StepLines *lines = lines_at(&steps, entry);
        lines->reached = true;
        if (entry->typed)
            LIST_PUSH(arena, &lines->typed, entry->typed);
    }
    for (size_t i = 0; i < given->entries.count; i++) {
        const TranscriptEntry *entry = &given->entries.items[i];
        if (!is_here(lines_at(&steps, entry), entry))
            LIST_PUSH(arena, &here->entries, *entry);
    }
    return first_new;
}

bool transcript_has_typed(const Transcript *transcript) {
    for (size_t i = 0; i < transcript->entries.count; i++)
        if (transcript->entries.items[i].typed)
            return true;
    return false;
}

#include "support/chance.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static uint64_t setting(const char *name) {
    const char *value = getenv(name);
    return value ? strtoull(value, NULL, 10) : 1;
}

Random chance_seeded(void) {
    return (Random){setting("SOUNDNESS_SEED")};
}

uint64_t chance_rounds(uint64_t usual) {
    return usual * setting("SOUNDNESS_ROUNDS_FACTOR");
}

const char *chance_one_of(Arena *arena, Random *random, const char *choices) {
    size_t count = 1;
    for (const char *at = choices; *at; at++)
        count += *at == '|';
    for (size_t skip = random_below(random, count); skip > 0; skip--)
        choices = strchr(choices, '|') + 1;
    return arena_slice(arena, choices, strcspn(choices, "|"));
}

const char *chance_fill(Arena *arena, Random *random, const char *text) {
    Text filled = {.arena = arena};
    for (const char *open; (open = strchr(text, '[')); text = strchr(open, ']') + 1) {
        const bool leans = open[1] == '!';
        const char *first = open + 1 + leans;
        const size_t length = strcspn(first, leans && random_below(random, 2) > 0 ? "|]" : "]");
        text_add(&filled, arena_slice(arena, text, (size_t)(open - text)));
        text_add(&filled, chance_one_of(arena, random, arena_slice(arena, first, length)));
    }
    text_add(&filled, text);
    return text_string(&filled);
}

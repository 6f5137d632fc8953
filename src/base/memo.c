#include "base/memo.h"

#include "base/text.h"

struct MemoSlot {
    const char *text;
    void *value;
};

static struct MemoSlot *find_slot(const Memo *memo, const char *text) {
    size_t hash = 0;
    for (const char *at = text; *at; at++)
        hash = hash * 131 + (unsigned char)*at;
    size_t index = hash % memo->capacity;
    while (memo->slots[index].text && !same_text(memo->slots[index].text, text))
        index = (index + 1) % memo->capacity;
    return &memo->slots[index];
}

void *memo_find(const Memo *memo, const char *text) {
    return memo->count > 0 ? find_slot(memo, text)->value : NULL;
}

void **memo_place(Memo *memo, const char *text) {
    if (memo->count >= memo->capacity / 2) {
        Memo old = *memo;
        memo->capacity = 2 * old.capacity + 61;
        memo->slots = ARENA_ARRAY(memo->arena, struct MemoSlot, memo->capacity);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.slots[i].text)
                *find_slot(memo, old.slots[i].text) = old.slots[i];
    }
    struct MemoSlot *slot = find_slot(memo, text);
    if (!slot->text) {
        slot->text = arena_string(memo->arena, text);
        memo->count++;
    }
    return &slot->value;
}

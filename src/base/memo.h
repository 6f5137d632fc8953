// A table from texts to pointers, in an arena.
#ifndef BASE_MEMO_H
#define BASE_MEMO_H

#include "base/memory.h"

// Start from (Memo){.arena = arena}.
typedef struct {
    Arena *arena;
    struct MemoSlot *slots;
    size_t capacity;
    size_t count;
} Memo;

// Where the pointer for this text is kept; it starts as NULL. The place lasts until the next call.
NEVER_NULL void **memo_place(Memo *memo, const char *text);
void *memo_find(const Memo *memo, const char *text); // NULL if there is none

#endif

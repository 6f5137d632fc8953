// Heap allocation, arenas and growing lists. Nothing here returns NULL: running out of memory
// ends the program with a message, and the limits in limits.h keep input from getting there.
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/arithmetic.h"
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(at, first) __attribute__((format(printf, at, first)))
#define NEVER_NULL __attribute__((returns_nonnull))

// The caller frees these with free(). New memory from heap_new is zeroed.
NEVER_NULL void *heap_new(size_t count, size_t size);
NEVER_NULL void *heap_resize(void *block, size_t count, size_t size);
NEVER_NULL char *heap_string(const char *text);

// An arena owns everything allocated from it, and frees it all at once.
typedef struct Arena Arena;

NEVER_NULL Arena *arena_new(void);
void arena_free(Arena *arena);  // accepts NULL
void arena_clear(Arena *arena); // frees the contents and keeps the arena
size_t arena_size(const Arena *arena);
uint64_t arena_bytes_in_use(void); // by all arenas together

// Zeroed memory for `count` items.
NEVER_NULL void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type) ((Type *)arena_alloc((arena), 1, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))

NEVER_NULL void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);
NEVER_NULL char *arena_string(Arena *arena, const char *text);
NEVER_NULL char *arena_slice(Arena *arena, const char *text, size_t length);
NEVER_NULL char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
NEVER_NULL char *arena_vformat(Arena *arena, const char *format, va_list values) PRINTF_LIKE(2, 0);

// Read-only integers whose digits live in the arena, so they need no mpz_clear.
NEVER_NULL mpz_srcptr arena_integer(Arena *arena, mpz_srcptr value);
NEVER_NULL mpz_srcptr arena_int(Arena *arena, int64_t value);
// `digits` may follow a sign, and must hold nothing else.
NEVER_NULL mpz_srcptr arena_from_decimal(Arena *arena, const char *digits);
NEVER_NULL char *arena_decimal(Arena *arena, mpz_srcptr value);

// A list that grows in an arena. Start from {0}. A copy of the struct shares its items, so push
// only to the original, or to a LIST_CLONE.
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

#define LIST_PUSH(arena, list, ...)                                                                \
    do {                                                                                           \
        (list)->items = list_make_room((arena), (list)->items, (list)->count, &(list)->capacity,   \
                                       sizeof *(list)->items);                                     \
        (list)->items[(list)->count] = (__VA_ARGS__);                                              \
        (list)->count++;                                                                           \
    } while (0)

// Pushes every item of another list. Its arguments are evaluated more than once.
#define LIST_APPEND(arena, list, more)                                                             \
    do {                                                                                           \
        for (size_t appended = 0; appended < (more)->count; appended++)                            \
            LIST_PUSH((arena), (list), (more)->items[appended]);                                   \
    } while (0)

// Makes `list`, a copy of another list's struct, safe to push to.
#define LIST_CLONE(arena, list)                                                                    \
    do {                                                                                           \
        (list)->items = arena_copy((arena), (list)->items, (list)->count, sizeof *(list)->items);  \
        (list)->capacity = (list)->count;                                                          \
    } while (0)

NEVER_NULL void *list_make_room(Arena *arena, void *items, size_t count, size_t *capacity,
                                size_t size);

typedef LIST(const char *) StringList;
typedef LIST(mpz_srcptr) IntegerList;

#endif

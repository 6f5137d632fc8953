#include "base/memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/host.h"
#include "base/job.h"

enum { FIRST_CHUNK_BYTES = 1024, LARGEST_CHUNK_BYTES = 1 << 20 };

typedef struct Chunk {
    struct Chunk *previous;
    size_t used;
    size_t capacity;
    alignas(max_align_t) unsigned char bytes[];
} Chunk;

struct Arena {
    Chunk *newest;
    size_t size;
};

static uint64_t bytes_in_use;

static _Noreturn void out_of_memory(void) {
    host()->out_of_memory();
    __builtin_trap();
}

static size_t bytes_for(size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 4)
        out_of_memory();
    return bytes ? bytes : 1;
}

void *heap_new(size_t count, size_t size) {
    void *block = calloc(1, bytes_for(count, size));
    if (!block)
        out_of_memory();
    return block;
}

void *heap_resize(void *block, size_t count, size_t size) {
    void *resized = realloc(block, bytes_for(count, size));
    if (!resized)
        out_of_memory();
    return resized;
}

char *heap_string(const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(heap_new(size, 1), text, size);
}

Arena *arena_new(void) {
    return heap_new(1, sizeof(Arena));
}

static void free_chunks(Chunk *chunk) {
    while (chunk) {
        Chunk *previous = chunk->previous;
        bytes_in_use -= chunk->capacity;
        free(chunk);
        chunk = previous;
    }
}

void arena_free(Arena *arena) {
    if (arena)
        free_chunks(arena->newest);
    free(arena);
}

void arena_clear(Arena *arena) {
    free_chunks(arena->newest);
    *arena = (Arena){0};
}

size_t arena_size(const Arena *arena) {
    return arena->size;
}

uint64_t arena_bytes_in_use(void) {
    return bytes_in_use;
}

static Chunk *add_chunk(Arena *arena, size_t bytes) {
    size_t capacity = arena->size < FIRST_CHUNK_BYTES ? FIRST_CHUNK_BYTES : arena->size;
    if (capacity > LARGEST_CHUNK_BYTES)
        capacity = LARGEST_CHUNK_BYTES;
    if (capacity < bytes)
        capacity = bytes;
    Chunk *chunk = heap_resize(NULL, sizeof(Chunk) + capacity, 1);
    chunk->previous = arena->newest;
    chunk->used = 0;
    chunk->capacity = capacity;
    arena->newest = chunk;
    arena->size += capacity;
    bytes_in_use += capacity;
    if (capacity >= LARGEST_CHUNK_BYTES)
        job_look_soon();
    return chunk;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    const size_t step = alignof(max_align_t);
    const size_t bytes = (bytes_for(count, size) + step - 1) / step * step;
    Chunk *chunk = arena->newest;
    if (!chunk || chunk->capacity - chunk->used < bytes)
        chunk = add_chunk(arena, bytes);
    void *block = chunk->bytes + chunk->used;
    chunk->used += bytes;
    return memset(block, 0, bytes);
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *arena_string(Arena *arena, const char *text) {
    return arena_slice(arena, text, strlen(text));
}

char *arena_slice(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = arena_vformat(arena, format, values);
    va_end(values);
    return text;
}

char *arena_vformat(Arena *arena, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    const size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = arena_alloc(arena, size, 1);
    vsnprintf(text, size, format, values);
    return text;
}

mpz_srcptr arena_integer(Arena *arena, mpz_srcptr value) {
    const mp_size_t count = (mp_size_t)mpz_size(value);
    const mp_limb_t *copy = arena_copy(arena, mpz_limbs_read(value), mpz_size(value), sizeof *copy);
    return mpz_roinit_n(arena_alloc(arena, 1, sizeof(mpz_t)), copy,
                        mpz_sgn(value) < 0 ? -count : count);
}

mpz_srcptr arena_int(Arena *arena, int64_t value) {
    IntegerRoom room;
    return arena_integer(arena, integer_in(&room, value));
}

mpz_srcptr arena_from_decimal(Arena *arena, const char *digits) {
    mpz_t value;
    mpz_init_set_str(value, digits + (*digits == '+'), 10);
    mpz_srcptr kept = arena_integer(arena, value);
    mpz_clear(value);
    return kept;
}

char *arena_decimal(Arena *arena, mpz_srcptr value) {
    char *digits = arena_alloc(arena, mpz_sizeinbase(value, 10) + 2, 1);
    job_spend(4 * (uint64_t)mpz_sizeinbase(value, 10));
    mpz_get_str(digits, 10, value);
    return digits;
}

void *list_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
    if (items && count < *capacity)
        return items;
    *capacity = count < 2 ? 4 : count * 2;
    void *larger = arena_alloc(arena, *capacity, size);
    return items && count ? memcpy(larger, items, count * size) : larger;
}

#include "trusted/kernel/term.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/job.h"
#include "base/text.h"

enum { FIRST_CAPACITY = 512, MOST_BYTES = 40 << 20 };

const char *term_signature(TermKind kind) {
    static const char *const SIGNATURES[TERM_KIND_COUNT] = {
        [TERM_ABS] = "i",          [TERM_MIN] = "ii",    [TERM_MAX] = "ii",
        [TERM_DIV] = "ii",         [TERM_MOD] = "ii",    [TERM_POWER] = "ii",
        [TERM_GCD] = "ii",         [TERM_XOR] = "ii",    [TERM_UNDEFINED] = "ii",
        [TERM_IF] = "cii",         [TERM_SUM] = "iiI",   [TERM_PRODUCT] = "iiI",
        [TERM_NUMERATOR] = "iiII", [TERM_WITNESS] = "C", [TERM_LEAST] = "iC",
        [TERM_ZERO] = "i",         [TERM_NONZERO] = "i", [TERM_DIVIDES] = "ii",
        [TERM_NOT_DIVIDES] = "ii", [TERM_PRIME] = "i",   [TERM_NOT_PRIME] = "i",
        [TERM_FORALL] = "C",       [TERM_EXISTS] = "C",  [TERM_NONNEGATIVE] = "i"};
    return (unsigned)kind < TERM_KIND_COUNT ? SIGNATURES[kind] : NULL;
}

bool term_binds(TermKind kind, size_t position) {
    const char *signature = term_signature(kind);
    return signature && position < strlen(signature) && isupper(signature[position]);
}

bool term_is_claim(const Term *term) {
    return term->kind >= TERM_ZERO;
}

int term_compare(const Term *a, const Term *b) {
    if (a->depth != b->depth)
        return a->depth < b->depth ? -1 : 1;
    if (a->hash != b->hash)
        return a->hash < b->hash ? -1 : 1;
    return (a->id > b->id) - (a->id < b->id);
}

bool store_spend(TermStore *store, uint64_t steps) {
    store->steps += steps;
    store->failed |= !job_spend(steps) || store->steps > store->budget;
    return !store->failed;
}

const Term *store_fail(TermStore *store) {
    store->failed = true;
    return store->zero;
}

static uint64_t mix(uint64_t hash, uint64_t more) {
    hash = (hash ^ more) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 29);
}

static uint64_t hash_of(const Term *shape) {
    uint64_t hash = mix(mix(1, shape->kind), shape->index);
    const char *name = shape->function ? shape->function->name : shape->name;
    for (const char *letter = name; letter && *letter; letter++)
        hash = mix(hash, (unsigned char)*letter);
    for (size_t i = 0; i < shape->count; i++) {
        hash = mix(hash, shape->arg[i]->hash);
        if (shape->coefficient) {
            mpz_srcptr number = shape->coefficient[i];
            hash = mix(hash, integer_word(number, 0));
            hash = mix(hash, integer_word(number, size_less(integer_words(number), 1)) * 2 +
                                 (mpz_sgn(number) < 0));
        }
    }
    return hash;
}

static bool same_shape(const Term *a, const Term *b) {
    if (a->kind != b->kind || a->index != b->index || a->count != b->count ||
        a->function != b->function || !same_text(a->name, b->name))
        return false;
    for (size_t i = 0; i < a->count; i++)
        if (a->arg[i] != b->arg[i] ||
            (a->coefficient && mpz_cmp(a->coefficient[i], b->coefficient[i]) != 0))
            return false;
    return true;
}

static Term **slot_for(const TermStore *store, const Term *shape, uint64_t hash) {
    size_t at = hash & (store->capacity - 1);
    while (store->table[at] &&
           !(store->table[at]->hash == hash && same_shape(store->table[at], shape)))
        at = (at + 1) & (store->capacity - 1);
    return &store->table[at];
}

static void grow_table(TermStore *store) {
    Term **old = store->table;
    const size_t old_capacity = store->capacity;
    store->capacity = old_capacity ? 2 * old_capacity : FIRST_CAPACITY;
    store->table = heap_new(store->capacity, sizeof(Term *));
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i])
            *slot_for(store, old[i], old[i]->hash) = old[i];
    free(old);
}

static Term *copy_of(TermStore *store, const Term *shape) {
    Term *term = ARENA_NEW(store->arena, Term);
    *term = (Term){.kind = shape->kind, .index = shape->index, .count = shape->count};
    term->function = shape->function;
    term->name = shape->name ? arena_string(store->arena, shape->name) : NULL;
    term->arg = arena_copy(store->arena, shape->arg, shape->count, sizeof(Term *));
    if (shape->coefficient) {
        mpz_srcptr *numbers = ARENA_ARRAY(store->arena, mpz_srcptr, shape->count);
        for (size_t i = 0; i < shape->count; i++)
            numbers[i] = arena_integer(store->arena, shape->coefficient[i]);
        term->coefficient = numbers;
    }
    if (term_is_claim(term) || term->kind == TERM_CALL)
        term->partner = ARENA_NEW(store->arena, const Term *);
    term->loose = shape->kind == TERM_BOUND ? shape->index + 1 : 0;
    for (size_t i = 0; i < shape->count; i++) {
        const Term *arg = shape->arg[i];
        const unsigned loose = arg->loose - (arg->loose > 0 && term_binds(shape->kind, i));
        term->loose = loose > term->loose ? loose : term->loose;
        term->depth = arg->depth >= term->depth ? arg->depth + 1 : term->depth;
    }
    return term;
}

const Term *store_keep(TermStore *store, const Term *shape) {
    store_spend(store, 2 + shape->count);
    if (2 * store->count >= store->capacity)
        grow_table(store);
    const uint64_t hash = hash_of(shape);
    Term **slot = slot_for(store, shape, hash);
    if (!*slot) {
        *slot = copy_of(store, shape);
        (*slot)->hash = hash;
        (*slot)->id = store->count++;
        store_spend(store, 8 + 2 * shape->count);
    }
    if ((*slot)->depth > TERM_DEEPEST || arena_size(store->arena) > store->arena_limit)
        store->failed = true;
    return *slot;
}

void store_open(TermStore *store, Arena *arena, uint64_t budget) {
    *store = (TermStore){.arena = arena, .arena_limit = arena_size(arena) + MOST_BYTES};
    store->budget = budget;
    mpz_srcptr one = arena_int(arena, 1);
    store->unit = store_keep(store, &(Term){.kind = TERM_MONOMIAL});
    store->zero = store_keep(store, &(Term){.kind = TERM_POLY});
    store->one = store_keep(
        store, &(Term){.kind = TERM_POLY, .count = 1, .arg = &store->unit, .coefficient = &one});
    store->truth = store_keep(store, &(Term){.kind = TERM_AND});
    store->falsity = store_keep(store, &(Term){.kind = TERM_OR});
}

void store_close(TermStore *store) {
    for (size_t i = 0; i < store->summand_capacity; i++)
        mpz_clear(store->summands[i].coefficient);
    free(store->summands);
    free(store->table);
}

#include "game/search/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/limits.h"

// A slot is 0, or holds an id plus one, under some bits of the key's hash.
enum { ID_BITS = 25, ID_MASK = (1 << ID_BITS) - 1, FIRST_SLOTS = 64, FETCH_AHEAD = 16 };
_Static_assert((int64_t)LIMIT_SEARCH_BOARDS < (int64_t)ID_MASK, "every id must fit in a slot");

static void free_slots(KeyStore *store) {
    store->slots = meter_free(store->meter, store->slots, &store->slot_count, sizeof *store->slots);
}

void store_clear(KeyStore *store) {
    METERED_FREE(store->meter, &store->bytes);
    METERED_FREE(store->meter, &store->ends);
    free_slots(store);
}

Key store_key(const KeyStore *store, BoardId id) {
    uint32_t begin = id == 0 ? 0 : store->ends.items[id - 1];
    return (Key){store->bytes.items + begin, store->ends.items[id] - begin};
}

// The word at `at`, without the bytes past the key's end.
static uint64_t word_at(Key key, size_t at) {
    static const uint8_t MASKS[16] = {255, 255, 255, 255, 255, 255, 255, 255};
    size_t left = key.length - at;
    uint64_t word, mask;
    memcpy(&word, key.bytes + at, sizeof word);
    memcpy(&mask, MASKS + (left < sizeof word ? sizeof word - left : 0), sizeof mask);
    return word & mask;
}

static bool same_key(Key a, Key b) {
    if (a.length != b.length)
        return false;
    for (size_t at = 0; at < a.length; at += sizeof(uint64_t))
        if (word_at(a, at) != word_at(b, at))
            return false;
    return true;
}

uint64_t store_hash(const KeyStore *store, Key key) {
    uint64_t hash = key.length * 0xd6e8feb86659fd93;
    for (size_t at = 0; at < key.length; at += sizeof(uint64_t)) {
        hash = (hash ^ word_at(key, at)) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 32;
    }
    hash *= 0xd6e8feb86659fd93;
    hash ^= hash >> 32;
    if (store->slots)
        __builtin_prefetch(&store->slots[hash & (store->slot_count - 1)]);
    return hash;
}

static uint32_t tag_of(uint64_t hash) {
    return (uint32_t)(hash >> 32) & ~(uint32_t)ID_MASK;
}

static void fill_slots(KeyStore *store, BoardId first, size_t count) {
    uint64_t hashes[FETCH_AHEAD];
    for (BoardId i = 0; i < count; i++)
        hashes[i] = store_hash(store, store_key(store, first + i));
    for (BoardId i = 0; i < count; i++) {
        size_t at = hashes[i] & (store->slot_count - 1);
        while (store->slots[at])
            at = (at + 1) & (store->slot_count - 1);
        store->slots[at] = tag_of(hashes[i]) | (first + i + 1);
    }
}

static bool grow_slots(KeyStore *store) {
    size_t count = store->slot_count ? 2 * store->slot_count : FIRST_SLOTS;
    if (!meter_take(store->meter, (count - store->slot_count) * sizeof *store->slots))
        return false;
    free(store->slots);
    store->slots = heap_new(count, sizeof *store->slots);
    store->slot_count = count;
    for (BoardId id = 0; id < store->ends.count; id += FETCH_AHEAD) {
        size_t left = store->ends.count - id;
        fill_slots(store, id, left < FETCH_AHEAD ? left : FETCH_AHEAD);
    }
    return true;
}

static bool append_key(KeyStore *store, Key key) {
    Meter *meter = store->meter;
    if (!meter_count_boards(meter, store->ends.count + 1) ||
        !METERED_ROOM(meter, &store->bytes, key.length + STORE_KEY_SLACK) ||
        !METERED_PUSH(meter, &store->ends, (uint32_t)(store->bytes.count + key.length)))
        return false;
    memcpy(store->bytes.items + store->bytes.count, key.bytes, key.length);
    store->bytes.count += key.length;
    return true;
}

bool store_add(KeyStore *store, Key key, uint64_t hash, BoardId *id) {
    if (store->ends.count * 8 >= store->slot_count * 5 && !grow_slots(store))
        return false;
    size_t mask = store->slot_count - 1, at = hash & mask;
    for (; store->slots[at]; at = (at + 1) & mask) {
        uint32_t found = store->slots[at] ^ tag_of(hash);
        if (found <= ID_MASK && same_key(store_key(store, found - 1), key)) {
            *id = found - 1;
            return true;
        }
    }
    *id = (BoardId)store->ends.count;
    if (!append_key(store, key))
        return false;
    store->slots[at] = tag_of(hash) | (*id + 1);
    return true;
}

// A set of keys, numbered from 0 in the order in which they first came.
#ifndef GAME_SEARCH_STORE_H
#define GAME_SEARCH_STORE_H

#include "game/search/key.h"
#include "game/search/meter.h"

typedef uint32_t BoardId;
typedef LIST(BoardId) IdList; // on the heap, and metered

// Start from (Store){.meter = meter}. Each key counts as one of the meter's boards.
typedef struct {
    Meter *meter;
    LIST(uint8_t) bytes;
    LIST(uint32_t) ends; // of each key in `bytes`
    uint32_t *slots;     // a hash table
    size_t slot_count;
} KeyStore;

void store_clear(KeyStore *store); // frees its memory, and leaves it ready for use

// Keys are read a word at a time, so this many bytes must be readable past the end of one.
enum { STORE_KEY_SLACK = 8 };

// Also starts to fetch the key's place in memory: hash several keys, and then add them.
uint64_t store_hash(const KeyStore *store, Key key);
bool store_add(KeyStore *store, Key key, uint64_t hash, BoardId *id);

Key store_key(const KeyStore *store, BoardId id); // valid until the next addition

#endif

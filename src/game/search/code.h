// Terms and claims as code that runs on machine integers. Code never gives a wrong answer: on
// overflow, a fraction or anything with no meaning it fails, and the evaluator must be asked.
#ifndef GAME_SEARCH_CODE_H
#define GAME_SEARCH_CODE_H

#include "game/search/factors.h"
#include "game/search/key.h"

typedef enum {
    OP_LINEAR, // constant + factor[0] * slot[0] + factor[1] * slot[1]
    OP_FAIL,
    OP_ADD,
    OP_MULTIPLY,
    OP_RATIO,
    OP_DIV,
    OP_MOD,
    OP_POWER,
    OP_ABS,
    OP_MIN,
    OP_MAX,
    OP_GCD,
    OP_XOR,
    OP_BAG_SUM, // these bind slot[0] in their last argument
    OP_BAG_PRODUCT,
    OP_BAG_ALL,
    OP_RANGE_SUM,
    OP_RANGE_PRODUCT,
    OP_SOME_DIVISOR, // the claim holds of a divisor, of either sign, of the first argument
    OP_LAST,
    OP_ROW, // of the entry that the machine is at
    OP_COLUMN,
    OP_CELL, // row, column
    // Claims are 1 or 0.
    OP_IS_ZERO,
    OP_NOT_NEGATIVE,
    OP_PRIME,
    OP_COMPOSITE,
    OP_DIVIDES,
    OP_NOT,
    OP_AND,
    OP_OR,
} Op;

// Names live in slots. SLOT_ZERO always holds 0, and a game's counters come first of the rest.
enum { SLOT_ZERO, SLOT_MOVES, SLOT_FIRST_NAME, SLOT_COUNT = 64 };
typedef uint64_t SlotSet;

static inline SlotSet slot_set(int slot) {
    return (SlotSet)1 << slot;
}

typedef struct Code {
    Op op;
    int slot[2];
    int64_t factor[2];
    int64_t constant;
    const struct Code *arg[3];
    SlotSet reads;
    bool partial; // it may have no meaning, so tidying may not drop it
} Code;

typedef LIST(const Code *) CodeList;

// Start from {0}, and free the sieve at the end.
typedef struct {
    int64_t slots[SLOT_COUNT];
    const Pile *piles; // the board
    size_t pile_count;
    const Geometry *geometry; // if they have places, and then each is one entry
    size_t entry;
    Sieve sieve;
    uint64_t work; // steps taken in loops, for the caller to put on its meter
    bool failed;   // stays set until the caller clears it
} Machine;

int64_t code_run_operator(const Code *code, Machine *machine);

static inline int64_t code_run(const Code *code, Machine *machine) {
    if (code->op != OP_LINEAR)
        return code_run_operator(code, machine);
    if (code->reads == 0)
        return code->constant;
    int64_t first, second, sum;
    if (__builtin_mul_overflow(code->factor[0], machine->slots[code->slot[0]], &first) ||
        __builtin_mul_overflow(code->factor[1], machine->slots[code->slot[1]], &second) ||
        __builtin_add_overflow(first, second, &sum) ||
        __builtin_add_overflow(sum, code->constant, &sum)) {
        machine->failed = true;
        return 0;
    }
    return sum;
}

// From left to right, stopping at the first that is false.
static inline bool code_all_hold(const CodeList *claims, Machine *machine) {
    for (size_t i = 0; i < claims->count; i++)
        if (!code_run(claims->items[i], machine))
            return false;
    return true;
}

// Rounds down. The divisor is positive.
static inline int64_t floor_divide(int64_t number, int64_t divisor) {
    return number / divisor - (number % divisor < 0);
}

#endif

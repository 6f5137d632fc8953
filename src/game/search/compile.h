// Turns terms and claims into code. What cannot be compiled becomes code that always fails.
#ifndef GAME_SEARCH_COMPILE_H
#define GAME_SEARCH_COMPILE_H

#include "game/search/code.h"

// Copy it to add names that hold only for a while.
typedef struct {
    Arena *arena;
    const Scene *start; // gives the parameters, and the value of initial(...)
    const char *names[SLOT_COUNT];
    int next_slot;
    int first_bound_slot; // of the names that a sum or a quantifier binds
} Compiler;

Compiler compiler_for(Arena *arena, const Scene *start);
bool compiler_add_name(Compiler *compiler, const char *name); // in next_slot; false if all are used

const Code *compile_term(const Compiler *compiler, const Expr *term); // an integer, or it fails
const Code *compile_claim(const Compiler *compiler, const Expr *claim);

#endif

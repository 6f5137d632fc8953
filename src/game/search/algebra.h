// Builds code, and tidies it on the way, so that one rule written in several ways has one shape.
#ifndef GAME_SEARCH_ALGEBRA_H
#define GAME_SEARCH_ALGEBRA_H

#include "game/search/code.h"

const Code *code_constant(Arena *arena, int64_t value);
const Code *code_slot(Arena *arena, int slot);
const Code *code_apply(Arena *arena, Op op, const Code *a, const Code *b); // either may be NULL
// Over the bag; from `first` to `last`; or, with no `last`, over the divisors of `first`.
const Code *code_loop(Arena *arena, Op op, int slot, const Code *first, const Code *last,
                      const Code *body);

const Code *code_add(Arena *arena, const Code *a, const Code *b);
const Code *code_multiply(Arena *arena, const Code *a, const Code *b);
const Code *code_scale(Arena *arena, const Code *code, int64_t factor);
// For where b is known to divide a, so that it is not partial. It still fails if b is 0.
const Code *code_whole_ratio(Arena *arena, const Code *a, const Code *b);

const Code *code_is_zero(Arena *arena, const Code *term);
const Code *code_not_negative(Arena *arena, const Code *term);
const Code *code_not(Arena *arena, const Code *claim);

bool code_is_constant(const Code *code);
// Adds the parts of a claim that are joined by `op`, OP_AND or OP_OR.
void code_split(Arena *arena, const Code *claim, Op op, CodeList *parts);

// The code with `quotient` in place of each dividend / divisor or dividend div divisor.
// The divisor is the name in a slot, and it divides the dividend.
const Code *code_name_quotient(Arena *arena, const Code *code, const Code *dividend, int divisor,
                               const Code *quotient);

// slope * name + rest, where neither part reads the name.
typedef struct {
    const Code *slope;
    const Code *rest;
} CodeLine;

bool code_as_line(Arena *arena, const Code *code, int slot, CodeLine *line);

// Whether its form shows that a term never rises as a name rises from 0.
bool code_never_rises(const Code *code, int slot);

#endif

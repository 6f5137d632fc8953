// Theorems as text: the one reader of their forms, and the one printer.
#ifndef PROOF_THEOREM_H
#define PROOF_THEOREM_H

#include "trusted/obligation/proposition.h"

// Reads a theorem that stands alone, as in a lesson or after `prove`. It may begin with `given
// CLAIM` and `from any board where CLAIM`, each ended by a newline, a colon or a semicolon, and
// `theorem:` may be left out. `game` is NULL for a plain claim. The error has no file or line.
bool theorem_read(Arena *arena, const Game *game, const char *text, Proposition *theorem,
                  Error *error);

// Whether such a text has the words of a theorem about a game, so that reading it needs one.
bool theorem_speaks_of_a_game(const char *text);

// Where its first condition ends: at a newline, a semicolon, or a colon that no bracket or
// quantifier owns. 0 if there is none.
size_t theorem_condition_length(Arena *arena, const char *text);

// The words after `theorem:`, if the line begins so; otherwise NULL.
const char *theorem_in_line(Arena *arena, const char *line);

// Its `given` and `from any board`, each followed by a colon and a space; or nothing.
const char *theorem_conditions_text(Arena *arena, const Expr *given, const Expr *any_board);

// On one line, with its conditions. theorem_read gives the same tree back.
const char *theorem_text(Arena *arena, const Proposition *theorem);

#endif

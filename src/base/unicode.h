// What text looks like on a screen, and what people meant by the characters that they typed.
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdint.h>

#include "base/memory.h"

// Reads one character and returns its length in bytes, at least 1 before the end. A byte that is
// not UTF-8 reads as U+FFFD.
size_t unicode_next(const char *text, int32_t *character);

size_t unicode_valid_prefix(const char *bytes, size_t length); // in bytes
size_t unicode_count(const char *text, size_t length);         // characters in `length` bytes
size_t unicode_width(const char *text);                        // columns on a terminal

// Safe to print: control characters other than newline are spelt out (^[), tabs become spaces.
// With `ascii`, other characters become their nearest ASCII.
const char *unicode_printable(Arena *arena, const char *text, bool ascii);

// Undoes what editors and keyboards do to typed text: curly quotes, long dashes, full-width and
// no-break characters become ASCII, invisible ones go, and accents are composed. Mathematical
// signs such as ² and ≥ stay. Saved work is keyed by its result, so it must never change.
const char *unicode_straighten(Arena *arena, const char *text);

// The same for mathematics and commands, and more: signs and letters from an equation editor, a PDF
// or a phone become the plain ones, and so does a Greek or Cyrillic look-alike that is in no word
// of its own alphabet. Raised and lowered characters and fractions stay, since x² is not x2.
const char *unicode_plain(Arena *arena, const char *text);
// What a raised character such as ² or ᵏ stands for, or 0.
char unicode_lowered(int32_t character);

const char *unicode_lower(Arena *arena, const char *text); // in any alphabet, and any locale
const char *unicode_bare(Arena *arena, const char *text);  // lower case, and with no accents

#endif

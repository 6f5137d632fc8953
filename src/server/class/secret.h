// Codes and keys that cannot be foreseen.
#ifndef SERVER_CLASS_SECRET_H
#define SERVER_CLASS_SECRET_H

#include "base/error.h"

enum { CODE_LETTERS = 6, RETURN_CODE_LETTERS = 8, TICKET_LETTERS = 16 };

// These give NULL, with the error, if the system has no random numbers.
const char *secret_key(Arena *arena, Error *error); // 128 bits, in hexadecimal
// To be typed: it has no vowel, so it spells nothing, and no letter that looks like a digit.
const char *secret_code(Arena *arena, size_t letters, Error *error);

const char *secret_tidy_code(Arena *arena, const char *typed); // capitals, with no space or dash

// The time that it takes tells nothing of how much was right. NULL and "" match nothing.
bool secret_matches(const char *secret, const char *given);

#endif

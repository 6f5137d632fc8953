// How a game looks and what its things are called: its `look` key. Nothing here changes its rules.
#ifndef GAME_RULES_LOOK_H
#define GAME_RULES_LOOK_H

#include "base/memory.h"
#include "view/board.h"

typedef struct {
    mpz_srcptr value; // NULL for every other
    FigureKind figure;
    const char *called; // NULL: by its symbol or number
} ValueLook;

typedef struct {
    LIST(ValueLook) values;
    StringList counters; // for each, what it counts, such as "amber ones"; or NULL
    bool is_chequered;
    const ValueLook *piece; // that stands where the first two counters say; may be NULL
    mpz_srcptr counted;     // the value whose places a colouring counts; NULL to add up the entries
} Look;

ValueLook look_of(const Look *look, mpz_srcptr value);
// Takes one more entry into a count: 1 if it is the counted value, or with none, the entry itself.
void look_add(const Look *look, mpz_ptr sum, mpz_srcptr so_far, mpz_srcptr entry);

#endif

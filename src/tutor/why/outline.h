// Chooses which steps of a certificate are worth telling. The rest are book-keeping: taking an
// `and` apart, or one more substitution in a row of them.
#ifndef TUTOR_WHY_OUTLINE_H
#define TUTOR_WHY_OUTLINE_H

#include "trusted/kernel/certificate.h"

typedef LIST(size_t) Positions;

typedef struct {
    Arena *arena;
    const Theorem *theorem;
    const CertificateStep *steps;
    size_t count;
    bool *shown;
    bool *counting; // it only keeps track of which remainders are left to try
    unsigned *seen; // working space
    unsigned walks;
} CertificateOutline;

CertificateOutline outline_of(Arena *arena, const Theorem *theorem);

// The step that a step's claim comes from, through parts and eliminations.
const CertificateStep *outline_origin(const CertificateOutline *outline, size_t step);

// The nearest shown steps that a step follows from, in order.
Positions outline_sources(CertificateOutline *outline, size_t step);

// The steps that lead to a step, itself among them, in order.
Positions outline_ancestors(CertificateOutline *outline, size_t step);

#endif

// Chooses which steps of a certificate are worth telling. The rest are book-keeping: taking an
// `and` apart, or one more substitution in a row of them.
#ifndef PROVER_OUTLINE_H
#define PROVER_OUTLINE_H

#include "kernel/certificate.h"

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
} Outline;

Outline outline_of(Arena *arena, const Theorem *theorem);

// The step that a step's claim comes from, through parts and eliminations.
const CertificateStep *outline_origin(const Outline *outline, size_t step);

// The nearest shown steps that a step follows from, in order.
Positions outline_sources(Outline *outline, size_t step);

// The steps that lead to a step, itself among them, in order.
Positions outline_ancestors(Outline *outline, size_t step);

#endif

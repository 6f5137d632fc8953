// Keeps a branch's comparisons in order: solves equations in integers, puts the solutions into
// everything else, and keeps only the tighter of two like bounds.
#ifndef PROVER_RELATIONS_H
#define PROVER_RELATIONS_H

#include "prover/branch.h"

// Moves the unsorted comparisons into the branch's relations.
void relations_sort(Branch *branch);

// With a solution put for each solved atom.
const Term *relations_reduce(Branch *branch, const Term *poly);
const Fact *relations_reduce_fact(Branch *branch, const Fact *fact);

// A comparison with no solved atom, rid of every multiple of the leading monomial of an equation
// that could not be solved.
const Fact *relations_lower(Branch *branch, const Fact *comparison);

// Whether a comparison is false by itself or beside one relation, once it is reduced.
bool relations_deny(Branch *branch, const Term *comparison);

// If an inequality p >= 0 has a partner in the list that says p <= width, the width; or NULL.
const Term *relations_width(Branch *branch, const FactList *list, const Fact *inequality);

// Whether the monomial at this position is one atom, which is nowhere else in the polynomial.
bool stands_alone(const Term *poly, size_t position);

#endif

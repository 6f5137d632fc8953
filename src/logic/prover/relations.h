// Keeps a branch's comparisons in order: solves equations in integers, puts the solutions into
// everything else, and keeps only the tighter of two like bounds.
#ifndef LOGIC_PROVER_RELATIONS_H
#define LOGIC_PROVER_RELATIONS_H

#include "logic/prover/branch.h"

// Moves the unsorted comparisons into the branch's relations.
void relations_sort(SearchBranch *branch);

// With a solution put for each solved atom.
const Term *relations_reduce(SearchBranch *branch, const Term *poly);
const Derived *relations_reduce_fact(SearchBranch *branch, const Derived *fact);

// A comparison with no solved atom, rid of every multiple of the leading monomial of an equation
// that could not be solved.
const Derived *relations_lower(SearchBranch *branch, const Derived *comparison);

// Whether a comparison is false by itself or beside one relation, once it is reduced.
bool relations_deny(SearchBranch *branch, const Term *comparison);

// If an inequality p >= 0 has a partner in the list that says p <= width, the width; or NULL.
const Term *relations_width(SearchBranch *branch, const FactList *list, const Derived *inequality);

// Whether the monomial at this position is one atom, which is nowhere else in the polynomial.
bool stands_alone(const Term *poly, size_t position);

#endif

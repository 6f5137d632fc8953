// Whole plans of attack, for when taking cases and simple induction are not enough. Each is given
// the facts of a sequent, the opposite of its goal first, and returns a contradiction or NULL.
#ifndef LOGIC_PROVER_PLANS_H
#define LOGIC_PROVER_PLANS_H

#include "logic/prover/branch.h"

typedef const Derived *Plan(ProofSearch *search, const FactList *facts, unsigned patience);

// descent.c: strong induction, along the calls of a definition or on any variable with a lower
// bound; and descent, by dividing every variable of an equation by a prime.
Plan induct_along_calls, induct_strongly, descend_by_prime;
// A prime that divides all the variables of any solution, or 0.
int64_t prime_for_descent(const Term *poly, const TermList *variables);

// finite.c: the one value that a variable is given, every value of the variables that are bounded,
// every remainder by one modulus, or numbers that a goal says exist.
Plan put_in_given_values, search_all_values, search_all_remainders, search_for_witnesses;

// Opens a branch that knows the facts, and lists their parts in its own arena.
FactList plan_open(SearchBranch *root, ProofSearch *search, const FactList *facts,
                   unsigned patience);

// Whether an equation has a solution modulo m in which `prime` does not divide every atom. A prime
// of 0 asks for any solution. The answer is yes when there are too many to try.
bool has_solution_modulo(const Term *poly, const TermList *atoms, int64_t modulus, int64_t prime);

#endif

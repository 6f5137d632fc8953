// The ways in which the search goes on when a branch has a model. refute.c says in what order.
#ifndef LOGIC_PROVER_TACTICS_H
#define LOGIC_PROVER_TACTICS_H

#include "logic/prover/model.h"

// A tactic learns facts, or names a claim to be taken as a case, or finds nothing to do.
typedef struct {
    bool made;
    const Term *split;
} TacticResult;

typedef TacticResult Tactic(SearchBranch *branch);

// Takes this claim as a case; or does nothing, if the branch plainly decides it.
TacticResult split_on(SearchBranch *branch, const Term *claim);

// cases.c
// Takes the cases of an abs, min, max or `if` in the polynomial, if there is one still to open.
TacticResult split_definition(SearchBranch *branch, const Term *poly);
Tactic next_counted_case, split_broken_clause, split_open_clause, split_broken_disequation,
    split_fraction, split_linear_fraction, open_known_signs;
// congruence.c
// Learns that it makes no difference to give a term these arguments, if they equal its own.
bool learn_equal_arguments(SearchBranch *branch, const Term *term, const Term *const *wanted);
Tactic equate_like_terms, compare_like_terms;
// products.c
Tactic multiply_bounds;
// residues.c
Tactic use_fermat, split_remainder, guess_remainder;
// guesses.c
Tactic count_few_values, split_sign, split_value;
// instances.c
Tactic use_matching_instance, use_likely_instance, use_broken_instance, use_any_instance;
// multiples.c
bool denies_multiple(TermStore *store,
                     const Term *universal); // "n != dk for all k", d not a number
Tactic find_multiple;
// gcds.c
Tactic simplify_gcds, define_gcds, compare_gcds, divide_exactly, use_bezout;
// recurrences.c
Tactic relate_recurrences, unfold_recurrences, use_closed_forms, take_out_powers, compare_powers;
// calls.c
Tactic relate_calls, open_given_calls, open_further_calls, use_signs_of_calls, use_periods;
// triggers.c
Tactic use_fitting_triggers, use_growing_triggers;

#endif

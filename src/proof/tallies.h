// Guesses how the totals of a board with places are related, and has each guess checked place by
// place. Untrusted.
#ifndef PROOF_TALLIES_H
#define PROOF_TALLIES_H

#include "trusted/obligation/tally.h"

// Each total after a move against itself before it; and each count of a few places.
void tallies_of_changes(Obligation *obligation);
void tallies_of_windows(Obligation *obligation);
// Totals that look at no unknown cell, such as those of the start.
void tallies_of_plain_totals(Obligation *obligation);
// Every total, where the facts say what each place holds.
void tallies_of_known_board(Obligation *obligation);
// The totals of the goal, as it weighs them.
void tallies_of_goal(Obligation *obligation);
// Which totals of one board are parts of which.
void tallies_of_parts(Obligation *obligation);

// Writes out every total of a small board. False if it is not one.
bool tallies_in_full(Obligation *obligation);

#endif

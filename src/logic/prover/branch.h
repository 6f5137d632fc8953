// The search looks for a contradiction, one case at a time. A branch is one case: all that is known
// in it, sorted by kind, with its equations solved as far as they go.
#ifndef LOGIC_PROVER_BRANCH_H
#define LOGIC_PROVER_BRANCH_H

#include "logic/prover/fact.h"
#include "logic/prover/prover.h"

typedef enum {
    MARK_ACTIVE = 1 << 0,   // an atom whose definition has been added
    MARK_DERIVED = 1 << 1,  // an atom that a tactic made up, so it is not unfolded in its turn
    MARK_RELATED = 1 << 2,  // compared with others of its kind
    MARK_UNFOLDED = 1 << 3, // unfolded once
    MARK_LEMMA = 1 << 4,    // a lemma about it has been tried
    MARK_FACTORED = 1 << 5, // a power that has had a number taken out, or a call its periods
} TermMark;

// What a branch knows of a term. Closing the branch puts back what was there before.
typedef struct {
    unsigned world;
    unsigned marks;
    const Derived *fact; // for a claim, its proof; for an atom, an equation that is solved for it
} TermStanding;

// Each cached value is good while its stamp is the current one.
typedef struct {
    TermStanding standing;
    const Term *reduced;
    const Term *value;
    size_t column;
    unsigned reduced_stamp, value_stamp, column_stamp;
} Note;

typedef struct {
    Note *note;
    TermStanding before;
} Change;

// What all the branches of one search share.
typedef struct {
    Facts facts;
    unsigned methods;
    uint64_t deadline; // in the store's steps
    unsigned clock;    // the source of stamps
    unsigned level;    // how many suppositions are open
    uint64_t rounds;
    bool last_resort;   // the usual ways have failed
    LIST(Note *) notes; // by a term's id
    LIST(Change) trail;
    TermList mentioned; // terms that the sequent spells out; filled in when first needed

    const Binding *guess; // values from the latest case that could not be closed
    bool stuck_for_good;  // those values seem to satisfy every fact
} ProofSearch;

enum { MOST_TACTICS = 44 };

typedef struct {
    ProofSearch *search;
    Facts *facts;
    TermStore *store;
    Arena *scratch; // lasts as long as the branch
    size_t trail_start;
    unsigned world; // a branch sees only the standings of its own world
    unsigned level;
    const Term *supposed;

    const Derived *contradiction;
    FactList pending;   // learnt, but not yet sorted
    FactList unsorted;  // comparisons on their way to `relations`
    FactList relations; // comparisons that have no solved atom; the equations are not linear
    FactList clauses;   // each `or` that is not known to hold through one of its parts
    FactList universals;
    FactList predicates;
    TermList atoms;
    unsigned solved_stamp;

    unsigned model_stamp;
    bool model_doubtful;   // some value in the model is only a guess
    bool model_multiplies; // each monomial is the product of its atoms
    TermList fractional;   // monomials whose value in the model was rounded down
    FactList linear_view;  // the inequalities that the model was made from

    unsigned patience; // scales how often a tactic may be used on one path
    unsigned uses[MOST_TACTICS];
    bool is_aside; // its models say nothing about the sequent
    bool may_use_lemmas;
    const Term *counted; // a term whose values from `next_count` to `last_count` are the next cases
    int64_t next_count, last_count;
    int64_t favourite_prime;
} SearchBranch;

Note *search_note(ProofSearch *search, const Term *term);
bool search_is_tired(const ProofSearch *search);

// Brings the deadline forward to at most this many steps from now. Returns the old one.
uint64_t search_hurry(ProofSearch *search, uint64_t steps);
uint64_t search_steps_left(const ProofSearch *search);

// Branches close in the opposite order to that in which they open.
void branch_open(SearchBranch *branch, ProofSearch *search,
                 unsigned patience); // one that knows nothing
bool branch_suppose(SearchBranch *child, const SearchBranch *parent,
                    const Term *claim); // false if too deep
void branch_close(SearchBranch *branch);
// Closes a branch made by branch_suppose. Returns the opposite of what it supposed, or the
// contradiction itself if that did not need the supposition, or NULL if there is none.
const Derived *branch_discharge(SearchBranch *child, const Derived *contradiction);

const Derived *branch_fact(const SearchBranch *branch,
                           const Term *term); // see TermStanding; may be NULL
void branch_set_fact(SearchBranch *branch, const Term *term, const Derived *fact);
bool branch_has_mark(const SearchBranch *branch, const Term *term, TermMark mark);
bool branch_mark(SearchBranch *branch, const Term *term, TermMark mark); // false if it had the mark

// The atoms and then the predicates' claims, as one list.
const Term *branch_term(const SearchBranch *branch, size_t position);

bool branch_learn(SearchBranch *branch,
                  const Derived *fact); // false if it is nothing new; accepts NULL
// Sorts what has been learnt, and draws the consequences that need no cases.
void branch_settle(SearchBranch *branch);

// Quick tests, which miss much.
bool branch_denies(SearchBranch *branch, const Term *claim);
bool branch_decides(SearchBranch *branch, const Term *claim);

#endif

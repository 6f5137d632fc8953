// What each part may assume and must show. Trusted, and for the ledger's use only.
#ifndef TRUSTED_OBLIGATION_BRIEF_H
#define TRUSTED_OBLIGATION_BRIEF_H

#include "trusted/obligation/ledger.h"

struct Ledger {
    const KnownClaim *lemmas;
    const Proposition *theorem;
    ExprList fixed; // what is known of the parameters and the start, in every part
    ExprList invariants;
    bool play_ends;
    const Expr *losing;
    Parts replies;
    const Proposition *concluded; // NULL until its last heading closes
    bool gap;
};

Brief part_brief(Arena *arena, const Heading *heading, const Part *part);

// These have no goal. One is about any board that play reaches, and one about such a board that has
// a move and is not losing.
Brief reachable_brief(Arena *arena, const Ledger *ledger, Timeframe stage);
Brief winning_brief(Arena *arena, const Heading *heading, const MoveRule *rule);

// The claim with an induction's variable free, if one of its first "for all"s binds it.
const Expr *counted_statement(Arena *arena, const Expr *claim, const char *name);

#endif

// The inside of an Obligation, for this folder only.
#ifndef TRUSTED_OBLIGATION_WORKINGS_H
#define TRUSTED_OBLIGATION_WORKINGS_H

#include "trusted/obligation/obligation.h"

struct Obligation {
    const Enquiry *question;
    const KnownClaim *unrecalled;
    Flat flat;
    Samples samples;
    const Expr *goal;
};

Obligation obligation_branch(const Obligation *obligation); // what is added to it stays in it
bool flat_knows(const Flat *flat, const Expr *claim);       // every part of it is a fact
const Expr *flat_provided(Flat *flat, const Expr *guard, const Expr *claim);

#endif

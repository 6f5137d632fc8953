// All that the kernel knows of its functions, apart from their values at numbers.
#ifndef TRUSTED_KERNEL_LAWS_H
#define TRUSTED_KERNEL_LAWS_H

#include "trusted/kernel/certificate.h"

// What a law says of the closed integers a, b and c. NULL if it needs more values than there are.
const Term *law_claim(TermStore *store, Law law, const TermList *values);

#endif

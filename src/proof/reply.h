// What can be said of a reply before any line under it.
#ifndef PROOF_REPLY_H
#define PROOF_REPLY_H

#include "proof/checker.h"

// Says at once what is plainly wrong with a reply that has just been opened. False if its values
// are not whole numbers.
bool reply_check(Checker *checker, const Heading *heading, const Argument *argument);

#endif

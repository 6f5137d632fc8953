// The line `reply [NAME] [with d = E, ...] [when C]`.
#ifndef PROOF_REPLY_H
#define PROOF_REPLY_H

#include "proof/names.h"
#include "proof/reader.h"

// These fail after reporting a problem.
bool reply_read(LineReader *reader, const Game *game, const Name *names, Snippet text, Part *reply);
const MoveRule *reply_read_rule(LineReader *reader, const Game *game, Snippet name);

// Says at once what is plainly wrong with a reply that has just been opened. False if its values
// are not whole numbers.
bool reply_check(Checker *checker, const Argument *argument);

#endif

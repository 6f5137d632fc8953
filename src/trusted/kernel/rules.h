// What each rule concludes. The search calls this too, to see where a step would lead.
#ifndef TRUSTED_KERNEL_RULES_H
#define TRUSTED_KERNEL_RULES_H

#include "trusted/kernel/certificate.h"

typedef struct {
    Rule rule;
    size_t number;
    TermList premises; // closed claims of the store
    TermList terms;    // of the store
} Inference;

// A closed claim, or NULL if the rule does not apply.
const Term *rule_conclude(TermStore *store, const Sequent *sequent, const Inference *inference);

#endif

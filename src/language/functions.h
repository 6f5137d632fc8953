// The functions that may be called by name: those that a file defines, and the standard ones.
#ifndef LANGUAGE_FUNCTIONS_H
#define LANGUAGE_FUNCTIONS_H

#include "language/parse.h"

// Each is NULL if there is none.
const Function *function_defined(const Scope *scope, const char *name);
const Function *function_standard(const char *name); // in any case

#endif

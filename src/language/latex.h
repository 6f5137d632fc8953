// Turns the LaTeX that students type, and the subscripts of a defined sequence, into plain signs.
#ifndef LANGUAGE_LATEX_H
#define LANGUAGE_LATEX_H

#include "language/parse.h"

// `origins` says where each byte of the text, and its end, was typed. False if nothing changed. A
// command that is not known is left as it is.
bool latex_rewrite(Arena *arena, const Scope *scope, const char **text, size_t **origins);

#endif

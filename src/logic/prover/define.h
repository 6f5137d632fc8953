// Takes definitions, once it has shown that their cases agree, that their values are integers with
// a meaning, and that their recursion ends. Only then is the kernel's function the one that was
// typed.
#ifndef LOGIC_PROVER_DEFINE_H
#define LOGIC_PROVER_DEFINE_H

#include "language/definition.h"
#include "language/yaml/field.h"

// Adds the functions of a text that is all definitions, with or without the word `define`. The
// scope gets a list of its own, so other copies of it are unchanged.
bool define_all(Arena *arena, const char *text, Scope *scope, Error *error);

// The same for a `define` key, which holds one text or a list. The node may be NULL.
bool define_from_yaml(Arena *arena, const YamlNode *node, Scope *scope, Error *error);

// As parse_expr, for a text that may begin `define ...;`. The functions are added to the scope.
bool define_and_parse(Arena *arena, const char *text, Scope *scope, Wanted wanted, Reading *reading,
                      Error *error);

#endif

// Text that is valid YAML, but that YAML drops or changes in a way that its author may not have
// meant. The file is still read, and `lint` reports the doubt.
#ifndef LANGUAGE_YAML_DOUBT_H
#define LANGUAGE_YAML_DOUBT_H

#include "language/yaml/tree.h"

typedef LIST(Error) YamlDoubts;

// For a tree that was read from a file. Only the first hundred are given.
YamlDoubts yaml_doubts(Arena *arena, const YamlNode *root);

#endif

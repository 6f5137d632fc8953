// Typed access to a YAML tree. Each function that fails sets an error with the place, the cause
// and, where there is one, the fix.
#ifndef LANGUAGE_YAML_FIELD_H
#define LANGUAGE_YAML_FIELD_H

#include "language/parse.h"
#include "language/yaml/tree.h"

// These start an error at a node, or at its key. They return false; error_fix may follow.
bool yaml_fail(const YamlNode *node, Error *error, const char *format, ...) PRINTF_LIKE(3, 4);
bool yaml_fail_key(const YamlNode *node, Error *error, const char *format, ...) PRINTF_LIKE(3, 4);
// Moves an error that points into `text`, a part of node->text, to its place in the file.
// Returns false.
bool yaml_locate(const YamlNode *node, const char *text, Error *error);
// The same, for a part that is known to begin at this byte.
bool yaml_locate_at(const YamlNode *node, size_t offset, Error *error);

const YamlNode *yaml_get(const YamlNode *map, const char *key); // NULL if absent, or not a map
const YamlNode *yaml_need(const YamlNode *map, const char *key, Error *error);

bool yaml_expect_map(const YamlNode *node, Error *error);
bool yaml_expect_list(const YamlNode *node, Error *error);
// A map with no other keys than these. A stranger is answered with the nearest known key.
bool yaml_check_keys(const YamlNode *map, const char *const *known, size_t count, Error *error);

// Whether a node, which may be NULL, is these words, in any case and with any stop after them.
bool yaml_is_phrase(const YamlNode *node, const char *phrase);

// The readers below accept a NULL node, which is a key left out: they then succeed, and leave the
// result as it was. Readers of lists add to the list.
bool yaml_text(const YamlNode *node, const char **text, Error *error);
bool yaml_integer(Arena *arena, const YamlNode *node, mpz_srcptr *value, Error *error);
bool yaml_choice(const YamlNode *node, const char *const *choices, size_t count, size_t *chosen,
                 Error *error);
bool yaml_expr(Arena *arena, const YamlNode *node, const Scope *scope, Wanted wanted,
               const Expr **expr, Error *error);
// One text with commas, or a list. [max(x, y), 2y] is two terms.
bool yaml_terms(Arena *arena, const YamlNode *node, const Scope *scope, ExprList *terms,
                Error *error);

typedef LIST(const YamlNode *) YamlNodes;

// A list of texts; a lone text is a list of one. In [a, f(b, c)] the items that YAML split inside
// round brackets are joined again.
bool yaml_texts(Arena *arena, const YamlNode *node, YamlNodes *texts, Error *error);

#endif

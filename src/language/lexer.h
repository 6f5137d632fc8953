// Cuts typed text into tokens, and explains what is no part of the language.
#ifndef LANGUAGE_LEXER_H
#define LANGUAGE_LEXER_H

#include "language/parse.h"
#include "language/vocabulary/words.h"

typedef struct {
    Role role;
    ExprKind kind;
    bool in_words;
    bool after_space;
    const char *text; // straightened; empty at the end
    const char *run;  // for a letter in a product such as xy, all the letters; otherwise NULL
    size_t offset;    // in the text as it was typed
} Token;

typedef LIST(Token) TokenList;

// The tokens, in `arena`, end with ROLE_END. A word that is not known is named in `reading`.
bool lexer_read(Arena *arena, const char *text, const Scope *scope, TokenList *tokens,
                Reading *reading, Error *error);

// Sets an error, with no place, that offers the product if one is likely.
void lexer_explain_word(Arena *arena, const char *word, const Scope *scope, Error *error);
// Whether each letter of the word is one of the names.
bool lexer_spells_product(const char *word, const StringList *names);

#endif

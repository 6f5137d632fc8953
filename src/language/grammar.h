// What the parts of the parser share. The first fault is kept and the parser jumps to the end of
// the text, so a rule never returns NULL and its callers need not check.
#ifndef LANGUAGE_GRAMMAR_H
#define LANGUAGE_GRAMMAR_H

#include "language/lexer.h"

// What stands open inside the innermost brackets.
typedef struct {
    size_t bars;
    bool stops_at_mod; // after ≡, `mod m` belongs to the congruence
    bool after_or;
    bool in_conclusion; // of an `if` or an `implies`
    bool after_comma;   // that conclusion has had a `, and` or a `, or`
} Opened;

typedef struct {
    Arena *arena;
    const char *text;
    const Scope *scope;
    TokenList tokens;
    size_t at;
    size_t nesting;
    Opened opened;
    StringList bound;
    size_t over_entries;      // sums and the like that are open, each at a place
    ExprList stand_ins;       // "k is even" for each number called just `even`, in this relation
    const Expr *of_numbers;   // the last relation that had any
    bool letters_spell_names; // as a and b do, where ab is declared too
    bool failed;
    Reading *reading;
    Error *error;
} Parser;

// parse.c: moving through the tokens, and building nodes.
const Token *parser_peek(const Parser *parser, size_t ahead);
bool parser_sees(const Parser *parser, Role role);
bool parser_sees_kind(const Parser *parser, Role role, ExprKind kind);
bool parser_sees_modulus(const Parser *parser); // "(mod"
const Token *parser_take(Parser *parser);
bool parser_accept(Parser *parser, Role role);
// Applies a rule one level deeper. Every loop of rules passes through here.
const Expr *parser_nested(Parser *parser, const Expr *(*rule)(Parser *));
const Expr *parser_node(Parser *parser, const Token *token, Expr fields);
// A tree from code or another text, as if it stood at this token.
const Expr *parser_adopt(Parser *parser, const Token *token, const Expr *expr);
const Expr *parser_make(Parser *parser, const Token *token, ExprKind kind, const Expr *a,
                        const Expr *b);
const Expr *parser_int(Parser *parser, const Token *token, int64_t value);
const char *parser_spare_name(const Parser *parser); // one that the text could not mean

// grammar_terms.c
const Expr *grammar_sum(Parser *parser);        // a term, or a claim in brackets
const Expr *grammar_term(Parser *parser);       // only a term
bool grammar_sees_offset(const Parser *parser); // such as "one more than"
bool grammar_is_more_or_less(const Token *sign);
const Expr *grammar_after_move(Parser *parser, const Token *token, const Expr *expr);
const Expr *grammar_at_start(Parser *parser, const Token *token, const Expr *expr);
const char *grammar_new_name(Parser *parser);
const Expr *grammar_product(Parser *parser);
const Expr *grammar_adjoining(Parser *parser);
const Expr *grammar_factor(Parser *parser);
const Expr *grammar_primed(Parser *parser);
const Expr *grammar_number(Parser *parser, const Token *token);
const Expr *grammar_variable(Parser *parser, const Token *token, const char *name);
// A node whose arguments must be terms. `b` may be NULL.
const Expr *grammar_operation(Parser *parser, const Token *token, ExprKind kind, const Expr *a,
                              const Expr *b);

// grammar_functions.c. Each is given the token that has just been taken.
const Function *grammar_function_named(const Parser *parser, const Token *name); // or NULL
const Expr *grammar_defined_call(Parser *parser, const Token *name, const Function *function);
const Expr *grammar_factorial(Parser *parser, const Token *mark, const Expr *term);
const Expr *grammar_floor(Parser *parser, const Token *word, const Expr *term);
const Expr *grammar_series(Parser *parser, const Token *sign);
const Expr *grammar_if_else(Parser *parser, const Token *word);
bool grammar_sees_if_else(const Parser *parser);

// grammar_dots.c. The dots have been taken, and follow `before` and the sign of a sum or product.
const Expr *grammar_dots(Parser *parser, const Token *sign, const Expr *before);

// grammar_worded.c. Each is given the word that has just been taken.
const Expr *grammar_worded(Parser *parser, const Token *word);
const Expr *grammar_worded_power(Parser *parser, const Token *words, const Expr *base);
const Expr *grammar_squared(Parser *parser, const Token *word, const Expr *base);

const Expr *grammar_enclosed(Parser *parser); // a term or a claim, inside brackets
void grammar_close(Parser *parser, const Token *opening);

// grammar_places.c. These return NULL, and take nothing, where they do not apply.
const Expr *grammar_board_word(Parser *parser, const Token *name);
const Expr *grammar_pairs(Parser *parser, const Token *word);

// grammar_relations.c
const Expr *grammar_relation(Parser *parser);

// grammar_logic.c
const Expr *grammar_any(Parser *parser); // a term or a claim
const Expr *grammar_claim(Parser *parser);

// grammar_faults.c. Those that return an Expr return a placeholder, or their argument.
const Expr *fault_at(Parser *parser, size_t offset, const char *cause, const char *fix);
const Expr *fault_two_readings(Parser *parser, const Token *token, const Expr *one,
                               const Expr *other);
const Expr *fault_unless_term(Parser *parser, const Expr *expr);
const Expr *fault_unless_claim(Parser *parser, const Expr *expr);
void fault_unless_claims(Parser *parser, ExprKind joiner, const Expr *left, const Expr *right);
const Expr *fault_no_operand(Parser *parser);
const Expr *fault_unknown_word(Parser *parser, const Token *letter);
void fault_unless_known(Parser *parser, const Token *name);
void fault_leftover(Parser *parser, const Token *opening); // the bracket or bar left open, or NULL
void fault_if_thousands(Parser *parser, bool commas_belong);

#endif

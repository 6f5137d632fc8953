// The rules for defined functions, factorials, terms by cases, and ∑.
#include "base/text.h"
#include "language/functions.h"
#include "language/grammar.h"

const Function *grammar_function_named(const Parser *parser, const Token *name) {
    if (strings_contain(&parser->bound, name->text) ||
        strings_contain(&parser->scope->names, name->text))
        return NULL;
    const Function *defined = function_defined(parser->scope, name->text);
    return defined || !name->text[1] ? defined : function_standard(name->text);
}

// defined_call = name "(" term {"," term} ")"
const Expr *grammar_defined_call(Parser *parser, const Token *name, const Function *function) {
    Expr fields = {.kind = EXPR_CALL, .function = function};
    const Token *opening = parser_peek(parser, 0);
    bool fits = true;
    for (size_t i = 0; i < function->parameters.count && fits; i++) {
        fits = parser_accept(parser, i == 0 ? ROLE_OPEN : ROLE_COMMA);
        fields.arg[i] = fits ? fault_unless_term(parser, grammar_enclosed(parser)) : NULL;
    }
    // The lcm of several numbers is taken two at a time.
    while (fits && function == function_standard("lcm") && parser_accept(parser, ROLE_COMMA)) {
        fields.arg[0] = parser_node(parser, name, fields);
        fields.arg[1] = fault_unless_term(parser, grammar_enclosed(parser));
    }
    if (!fits || parser_sees(parser, ROLE_COMMA))
        return fault_at(parser, name->offset,
                        arena_format(parser->arena, "`%s` is a function, and is written `%s(%s)`.",
                                     name->text, name->text,
                                     text_join(parser->arena, &function->parameters, ", ")),
                        NULL);
    if (!parser_accept(parser, ROLE_CLOSE))
        fault_leftover(parser, opening);
    return parser_node(parser, name, fields);
}

const Expr *grammar_factorial(Parser *parser, const Token *mark, const Expr *term) {
    if (parser_sees(parser, ROLE_FACTORIAL))
        return fault_at(parser, mark->offset, "`!!` could be read in two ways.",
                        "For the factorial of a factorial, write `(n!)!`.");
    const Expr fields = {.kind = EXPR_CALL,
                         .function = function_standard("factorial"),
                         .arg = {fault_unless_term(parser, term)}};
    return parser_node(parser, mark, fields);
}

const Expr *grammar_floor(Parser *parser, const Token *word, const Expr *term) {
    if (term->kind != EXPR_RATIO)
        return fault_at(parser, word->offset, "Only one integer over another can be rounded down.",
                        "`a div b` divides and rounds down.");
    return parser_make(parser, word, EXPR_DIV, term->arg[0], term->arg[1]);
}

// series = ("∑" | "∏") "(" name "=" term ")" "^" primed product
const Expr *grammar_series(Parser *parser, const Token *sign) {
    Expr fields = {.kind = sign->kind};
    bool fits = parser_accept(parser, ROLE_OPEN) && parser_sees(parser, ROLE_NAME);
    fields.name = fits ? grammar_new_name(parser) : "";
    fits = fits && parser_sees_kind(parser, ROLE_COMPARE, EXPR_EQUAL) && parser_take(parser);
    fields.arg[0] = fits ? fault_unless_term(parser, grammar_enclosed(parser)) : NULL;
    if (!fits || !parser_accept(parser, ROLE_CLOSE) || !parser_accept(parser, ROLE_POWER))
        return fault_at(parser, sign->offset, "This needs its letter and both of its ends.",
                        "Write it like `\\sum_{i=1}^{n} i^2`, or `sum(i, 1, n, i^2)`.");
    fields.arg[1] = fault_unless_term(parser, parser_nested(parser, grammar_primed));
    LIST_PUSH(parser->arena, &parser->bound, fields.name);
    fields.arg[2] = fault_unless_term(parser, parser_nested(parser, grammar_product));
    parser->bound.count--;
    parser->reading->surprising = true;
    return parser_node(parser, sign, fields);
}

// An `else` belongs to the nearest `if` that has none.
bool grammar_sees_if_else(const Parser *parser) {
    size_t open = 0;
    for (size_t ahead = 0, depth = 0; parser_sees(parser, ROLE_IF); ahead++) {
        const Role role = parser_peek(parser, ahead)->role;
        if (role == ROLE_END || (depth == 0 && role == ROLE_CLOSE))
            break;
        depth = depth + (role == ROLE_OPEN) - (role == ROLE_CLOSE);
        open += depth == 0 && role == ROLE_IF;
        if (depth == 0 && role == ROLE_ELSE && --open == 0)
            return true;
    }
    return false;
}

// if_else = "if" claim "then" (term "else" term | claim "else" claim)
const Expr *grammar_if_else(Parser *parser, const Token *word) {
    const bool opens_term = word > parser->tokens.items && word[-1].role == ROLE_OPEN;
    const Expr *condition = fault_unless_claim(parser, grammar_enclosed(parser));
    if (!parser_accept(parser, ROLE_THEN))
        fault_at(parser, parser_peek(parser, 0)->offset, "This `if` has no `then`.",
                 "For example: `if n is even then n/2 else 3n + 1`.");
    const Expr *if_so = grammar_enclosed(parser);
    const bool reworded = parser->reading->reworded;
    parser_accept(parser, ROLE_COMMA);
    if (!parser_accept(parser, ROLE_ELSE))
        fault_leftover(parser, NULL);
    if (expr_is_claim(if_so)) {
        const Expr *fails = parser_make(parser, word, EXPR_NOT, condition, NULL);
        const Expr *first = parser_make(parser, word, EXPR_IMPLIES, condition, if_so);
        const Expr *rest = parser_nested(parser, grammar_claim);
        return parser_make(parser, word, EXPR_AND, first,
                           parser_make(parser, word, EXPR_IMPLIES, fails, rest));
    }
    const Expr *if_not = parser_nested(parser, grammar_term);
    // With brackets round it, there is no doubt where it ends.
    if (opens_term && parser_sees(parser, ROLE_CLOSE))
        parser->reading->reworded = reworded;
    return parser_node(parser, word, (Expr){.kind = EXPR_IF, .arg = {condition, if_so, if_not}});
}

// The rules that join claims.
#include "math/grammar.h"

static const Expr *joined(Parser *parser, const Token *token, const Expr *left, const Expr *right) {
    if (!expr_is_claim(left) && !expr_is_claim(right) && token->text[0] == '=')
        return fault_at(parser, token->offset, "`=>` means \"implies\", and joins two claims.",
                        "For \"at least\", write `>=`.");
    fault_unless_claim(parser, left, NULL);
    return parser_make(parser, token, token->kind, left, fault_unless_claim(parser, right, left));
}

// Whether a comma brings another name for a quantifier, and not its claim.
static bool sees_another_name(const Parser *parser) {
    const Role after = parser_peek(parser, 2)->role;
    return parser_sees(parser, ROLE_COMMA) && parser_peek(parser, 1)->role == ROLE_NAME &&
           (after == ROLE_COMMA || after == ROLE_COLON);
}

// quantified = ("exists" | "forall") name {"," name} [sign term] (":" | ",") claim
static const Expr *quantified(Parser *parser) {
    const Token *word = parser_take(parser);
    StringList *bound = &parser->bound;
    const size_t outside = bound->count;
    do {
        const char *name = grammar_new_name(parser);
        LIST_PUSH(parser->arena, bound, name);
    } while (sees_another_name(parser) && parser_take(parser));
    const Expr *range = NULL;
    if (parser_sees(parser, ROLE_COMPARE) && bound->count == outside + 1) {
        const Expr name = {.kind = EXPR_NAME, .name = bound->items[outside]};
        const Token *sign = parser_take(parser);
        range = parser_make(parser, sign, sign->kind, parser_node(parser, word, name),
                            grammar_term(parser));
    }
    if (!parser_accept(parser, ROLE_COLON) && !parser_accept(parser, ROLE_COMMA) &&
        !parser_sees(parser, ROLE_QUANTIFIER))
        fault_at(parser, parser_peek(parser, 0)->offset, "A colon should come after the name.",
                 "For example: `exists k: n = 2k`.");
    const Expr *claim = parser_nested(parser, grammar_claim);
    if (range)
        claim = parser_make(parser, word, word->kind == EXPR_EXISTS ? EXPR_AND : EXPR_IMPLIES,
                            range, claim);
    while (bound->count > outside) {
        const char *name = bound->items[--bound->count];
        claim = parser_node(parser, word, (Expr){.kind = word->kind, .name = name, .arg = {claim}});
    }
    return claim;
}

// conditional = "if" claim ("then" | ",") claim
static const Expr *conditional(Parser *parser) {
    const Token *word = parser_take(parser);
    const Expr *premise = parser_nested(parser, grammar_claim);
    if (!parser_accept(parser, ROLE_THEN) && !parser_accept(parser, ROLE_COMMA))
        fault_at(parser, parser_peek(parser, 0)->offset, "This `if` has no `then`.",
                 "For example: `if n is odd then n + 1 is even`.");
    return parser_make(parser, word, EXPR_IMPLIES, premise, parser_nested(parser, grammar_claim));
}

// negation = "not" negation | quantified | conditional | relation
static const Expr *negation(Parser *parser) {
    if (parser_sees(parser, ROLE_QUANTIFIER))
        return quantified(parser);
    if (parser_sees(parser, ROLE_IF))
        return conditional(parser);
    if (!parser_sees(parser, ROLE_NOT))
        return grammar_relation(parser);
    const Token *word = parser_take(parser);
    const Expr *claim = fault_unless_claim(parser, parser_nested(parser, negation), NULL);
    return parser_make(parser, word, EXPR_NOT, claim, NULL);
}

static const Expr *series(Parser *parser, ExprKind kind, const Expr *(*part)(Parser *)) {
    const Expr *left = part(parser);
    while (parser_sees_kind(parser, ROLE_CONNECTIVE, kind)) {
        const Token *word = parser_take(parser);
        left = joined(parser, word, left, part(parser));
    }
    return left;
}

// conjunction = negation {"and" negation}
static const Expr *conjunction(Parser *parser) {
    return series(parser, EXPR_AND, negation);
}

// implication = conjunction {"or" conjunction} ["implies" implication]
static const Expr *implication(Parser *parser) {
    const Expr *left = series(parser, EXPR_OR, conjunction);
    if (!parser_sees_kind(parser, ROLE_CONNECTIVE, EXPR_IMPLIES))
        return left;
    const Token *word = parser_take(parser);
    return joined(parser, word, left, parser_nested(parser, implication));
}

// any = implication ["iff" implication]
const Expr *grammar_any(Parser *parser) {
    const Expr *left = implication(parser);
    if (!parser_sees_kind(parser, ROLE_CONNECTIVE, EXPR_IFF))
        return left;
    const Token *word = parser_take(parser);
    const Expr *claim = joined(parser, word, left, implication(parser));
    if (parser_sees_kind(parser, ROLE_CONNECTIVE, EXPR_IFF))
        return fault_at(parser, parser_peek(parser, 0)->offset,
                        "`P iff Q iff R` could be read in two ways.",
                        "Write `(P iff Q) and (Q iff R)`, or `(P iff Q) iff R`.");
    return claim;
}

const Expr *grammar_claim(Parser *parser) {
    return fault_unless_claim(parser, grammar_any(parser), NULL);
}

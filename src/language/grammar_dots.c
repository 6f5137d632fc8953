// The rule for a sum or a product with dots in it.
#include "base/text.h"
#include "language/functions.h"
#include "language/grammar.h"
#include "language/pattern.h"

static const Expr *signed_by(Parser *parser, ExprKind sign, const Expr *term) {
    return sign == EXPR_SUBTRACT ? expr_unary(parser->arena, EXPR_NEGATE, term) : term;
}

// Whether the operation stands outside every bracket that has been closed since.
static bool is_unbracketed(const Parser *parser, const Expr *operation) {
    int depth = 0;
    const Token *token = parser_peek(parser, 0);
    while (token > parser->tokens.items && (--token)->offset >= operation->offset && depth >= 0) {
        if (token->offset == operation->offset && token->role != ROLE_OPEN)
            break;
        depth += (token->role == ROLE_CLOSE) - (token->role == ROLE_OPEN);
    }
    return depth == 0;
}

static void add_terms(Parser *parser, bool adds, const Expr *expr, ExprList *terms) {
    const bool joins =
        adds ? expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT : expr->kind == EXPR_MULTIPLY;
    if (joins && is_unbracketed(parser, expr)) {
        add_terms(parser, adds, expr->arg[0], terms);
        expr = signed_by(parser, expr->kind, expr->arg[1]);
    }
    LIST_PUSH(parser->arena, terms, expr);
}

static const char *index_name(const Parser *parser) {
    bool taken =
        strings_contain(&parser->scope->names, "i") || function_defined(parser->scope, "i");
    for (size_t i = 0; i < parser->tokens.count; i++)
        taken = taken || same_text(parser->tokens.items[i].text, "i");
    return taken ? parser_spare_name(parser) : "i";
}

// dots = term {sign term}+ sign "..." sign term
const Expr *grammar_dots(Parser *parser, const Token *sign, const Expr *before) {
    const bool adds = sign->role == ROLE_ADD;
    const Token *dots = sign + 1;
    ExprList first = {0};
    add_terms(parser, adds, fault_unless_term(parser, before), &first);
    const Token *joiner = parser_take(parser);
    if (joiner->role != sign->role || (!adds && joiner->kind != EXPR_MULTIPLY) || first.count < 2)
        return fault_at(parser, dots->offset, "Dots need two terms before them, and one after.",
                        "Write it like `1 + 2 + ... + n`, or `sum(i, 1, n, i)`.");
    const Expr *last = fault_unless_term(
        parser, parser_nested(parser, adds ? grammar_product : grammar_adjoining));
    if (adds && parser_sees(parser, ROLE_ADD) && parser_peek(parser, 1)->role == ROLE_NUMBER &&
        parser_peek(parser, 2)->role >= ROLE_CLOSE && expr_contains(last, EXPR_NAME))
        return fault_at(parser, parser_peek(parser, 0)->offset,
                        "This could be part of the last term, or come after it.",
                        "Put brackets round the last term, as in `1 + 3 + ... + (2n - 1)`.");
    const Expr *series =
        parser->failed ? NULL
                       : pattern_find(parser->arena, adds ? EXPR_SUM : EXPR_PRODUCT, &first,
                                      signed_by(parser, joiner->kind, last), index_name(parser));
    if (!series)
        return fault_at(parser, dots->offset,
                        "I cannot tell the pattern that these dots stand for.",
                        adds ? "Give one more term, or write it like `sum(i, 1, n, 2i - 1)`."
                             : "Give one more term, or write it like `product(i, 1, n, 2i - 1)`.");
    parser->reading->reworded = parser->reading->surprising = true;
    return parser_adopt(parser, dots, series);
}

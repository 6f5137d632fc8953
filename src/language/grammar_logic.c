// The rules that join claims.
#include "language/grammar.h"

#include <string.h>

#include "base/text.h"

static const char TWO_WAYS[] = "This could be read in two ways.";

static const Expr *joined(Parser *parser, const Token *token, const Expr *left, const Expr *right) {
    if (!expr_is_claim(left) && !expr_is_claim(right) && token->text[0] == '=')
        return fault_at(parser, token->offset, "`=>` means \"implies\", and joins two claims.",
                        "For \"at least\", write `>=`.");
    fault_unless_claims(parser, token->kind, left, right);
    return parser_make(parser, token, token->kind, left, right);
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

static const Expr *conclusion(Parser *parser, const Expr *(*rule)(Parser *)) {
    const Opened outside = parser->opened;
    parser->opened.in_conclusion = true;
    parser->opened.after_or = parser->opened.after_comma = false;
    const Expr *claim = parser_nested(parser, rule);
    parser->opened = outside;
    return claim;
}

// A second condition may be part of the first one's conclusion, or may start a claim of its own.
static void question_second_condition(Parser *parser, const Token *word) {
    fault_at(parser, word->offset, TWO_WAYS,
             "Put brackets round what you mean: `(if P then Q) and (if R then S)`, or "
             "`if P then (Q and (if R then S))`.");
}

// "If an odd number is positive" does not suppose that every one is.
static void question_general_premise(Parser *parser, const Token *word, const Expr *before) {
    if (parser->of_numbers != before)
        fault_at(parser, word->offset, "This could suppose one such number, or every one.",
                 "Give the number a letter, as in `if n is odd and n > 0 then ...`.");
}

// conditional = "if" claim ("then" | ",") claim
static const Expr *conditional(Parser *parser) {
    const Token *word = parser_take(parser);
    const Expr *general = parser->of_numbers;
    const Expr *premise = parser_nested(parser, grammar_claim);
    question_general_premise(parser, word, general);
    if (!parser_accept(parser, ROLE_THEN) && !parser_accept(parser, ROLE_COMMA))
        fault_at(parser, parser_peek(parser, 0)->offset, "This `if` has no `then`.",
                 "For example: `if n is odd then n + 1 is even`.");
    return parser_make(parser, word, EXPR_IMPLIES, premise, conclusion(parser, grammar_claim));
}

// negation = "not" negation | quantified | conditional | relation
static const Expr *negation(Parser *parser) {
    if (parser_sees(parser, ROLE_QUANTIFIER))
        return quantified(parser);
    if (parser_sees(parser, ROLE_IF) && !grammar_sees_if_else(parser))
        return conditional(parser);
    if (!parser_sees(parser, ROLE_NOT))
        return grammar_relation(parser);
    const Token *word = parser_take(parser);
    const Expr *claim = fault_unless_claim(parser, parser_nested(parser, negation));
    return parser_make(parser, word, EXPR_NOT, claim, NULL);
}

// In English a comma groups what stands before it, against the order of `and`, `or` and `implies`.
static void question_grouping(Parser *parser, const Token *word) {
    Opened *opened = &parser->opened;
    const bool has_comma = word->text[0] == ',';
    if (has_comma && word->kind == EXPR_AND && opened->after_or)
        fault_at(parser, word->offset, TWO_WAYS, "Write `(P or Q) and R`, or `P or (Q and R)`.");
    if (opened->in_conclusion && parser_sees(parser, ROLE_IF))
        question_second_condition(parser, word);
    opened->after_comma = opened->after_comma || (has_comma && opened->in_conclusion);
    opened->after_or = opened->after_or || word->kind == EXPR_OR;
}

// The modulus of `n == 1 or n == 3 (mod 4)` may be meant for both.
static void question_shared_modulus(Parser *parser, const Expr *before, const Expr *last) {
    if (last->kind == EXPR_NOT)
        last = last->arg[0];
    if (parser->failed || last->kind != EXPR_CONGRUENT ||
        (before->kind != EXPR_EQUAL && before->kind != EXPR_UNEQUAL))
        return;
    const char *sign = parser->text + before->offset;
    const size_t length = strspn(sign, "!=");
    const char *last_sign = parser->text + last->offset;
    if (length == 0 || length != strspn(last_sign, "!=") || *sign != *last_sign)
        return;
    if (starts_with(sign, "==") || expr_same(before->arg[0], last->arg[0]))
        fault_at(parser, before->offset, "The `(mod m)` could belong to this too, or not.",
                 "Give each congruence its own, as in `n == 1 (mod 4) or n == 3 (mod 4)`. For a "
                 "plain equation, write `n = 1 or n == 3 (mod 4)`.");
}

static const Expr *series(Parser *parser, ExprKind kind, const Expr *(*part)(Parser *)) {
    const bool after_or = parser->opened.after_or;
    const Expr *last = part(parser);
    const Expr *all = last;
    while (parser_sees_kind(parser, ROLE_CONNECTIVE, kind)) {
        const Token *word = parser_take(parser);
        question_grouping(parser, word);
        const Expr *before = last;
        last = part(parser);
        if (word[-1].role != ROLE_CLOSE)
            question_shared_modulus(parser, before, last);
        all = joined(parser, word, all, last);
    }
    parser->opened.after_or = after_or;
    return all;
}

// conjunction = negation {"and" negation}
static const Expr *conjunction(Parser *parser) {
    return series(parser, EXPR_AND, negation);
}

// implication = conjunction {"or" conjunction} ["implies" implication]
static const Expr *implication(Parser *parser) {
    const Expr *general = parser->of_numbers;
    const Expr *left = series(parser, EXPR_OR, conjunction);
    if (!parser_sees_kind(parser, ROLE_CONNECTIVE, EXPR_IMPLIES))
        return left;
    const Token *word = parser_take(parser);
    question_general_premise(parser, word, general);
    if (parser->opened.after_comma)
        question_second_condition(parser, word);
    return joined(parser, word, left, conclusion(parser, implication));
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
    return fault_unless_claim(parser, grammar_any(parser));
}

// Says what is wrong with text that does not fit the grammar, and what was probably meant.
#include "language/grammar.h"

#include <string.h>

#include "base/text.h"
#include "logic/values/print.h"

const Expr *fault_at(Parser *parser, size_t offset, const char *cause, const char *fix) {
    if (!parser->failed) {
        error_set(parser->error, "%s", cause);
        if (fix)
            error_fix(parser->error, "%s", fix);
        error_point(parser->error, parser->text, offset);
    }
    parser->failed = true;
    return parser_int(parser, parser_peek(parser, 0), 0);
}

static const char *shown(const Parser *parser, const Expr *expr) {
    enum { LONGEST = 150 };
    const char *text = parser->failed ? "" : print_expr(parser->arena, expr);
    return strlen(text) > LONGEST ? arena_format(parser->arena, "%.*s...", LONGEST, text) : text;
}

const Expr *fault_two_readings(Parser *parser, const Token *token, const Expr *one,
                               const Expr *other) {
    return fault_at(parser, token->offset, "This could be read in two ways.",
                    arena_format(parser->arena, "Write `%s` or `%s`.", shown(parser, one),
                                 shown(parser, other)));
}

const Expr *fault_unless_term(Parser *parser, const Expr *expr) {
    if (!expr_is_claim(expr))
        return expr;
    return fault_at(parser, expr->offset,
                    arena_format(parser->arena,
                                 "`%s` is true or false, but a number is needed here.",
                                 shown(parser, expr)),
                    NULL);
}

static const Expr *not_a_claim(Parser *parser, const Expr *term, const char *fix) {
    return fault_at(parser, term->offset,
                    arena_format(parser->arena, "`%s` is a number, but a claim is needed here.",
                                 shown(parser, term)),
                    fix);
}

const Expr *fault_unless_claim(Parser *parser, const Expr *expr) {
    if (expr_is_claim(expr))
        return expr;
    if (!parser_sees(parser, ROLE_END) && !parser_sees(parser, ROLE_CLOSE) &&
        parser_peek(parser, 0)->role < ROLE_CONNECTIVE)
        fault_leftover(parser, NULL);
    const char *term = shown(parser, expr);
    return not_a_claim(parser, expr,
                       arena_format(parser->arena,
                                    "Say something about it, such as `%s > 0` or `%s is even`.",
                                    term, term));
}

// The claim with the term in place of what was typed at the end that faces the term; or NULL.
static const Expr *said_again(Parser *parser, const Expr *claim, const Expr *term) {
    if (claim->kind < EXPR_EQUAL || claim->kind > EXPR_CONGRUENT)
        return NULL;
    const bool follows = term->offset > claim->offset;
    const Expr *args[] = {claim->arg[0], claim->arg[1], claim->arg[2]};
    const bool second = args[1] && (args[1]->offset > args[0]->offset) == follows;
    if (follows && !args[1])
        return NULL;
    args[second] = term;
    return expr_with_args(parser->arena, claim, args);
}

void fault_unless_claims(Parser *parser, ExprKind joiner, const Expr *left, const Expr *right) {
    if (expr_is_claim(left) && expr_is_claim(right))
        return;
    const bool on_right = expr_is_claim(left);
    const Expr *term = on_right ? right : left;
    const Expr *near = on_right ? left : right;
    while (near->kind == EXPR_AND || near->kind == EXPR_OR)
        near = near->arg[on_right];
    const bool shares = (joiner == EXPR_AND || joiner == EXPR_OR) && !parser_sees_modulus(parser);
    const Expr *again = shares ? said_again(parser, near, term) : NULL;
    const char *fix = "Write a whole claim on each side, as in `2 divides n and 3 divides n`.";
    if (parser_sees_modulus(parser))
        fix = "Write each congruence in full, as in `n == 1 (mod 4) or n == 3 (mod 4)`.";
    if (near->kind == EXPR_UNEQUAL) // "not 1 or 2" rules out both
        joiner = EXPR_AND;
    if (again)
        fix = arena_format(parser->arena, "Write it out in full: `%s`.",
                           shown(parser, expr_binary(parser->arena, joiner, on_right ? near : again,
                                                     on_right ? again : near)));
    not_a_claim(parser, term, fix);
}

const Expr *fault_no_operand(Parser *parser) {
    Arena *arena = parser->arena;
    const Token *token = parser_peek(parser, 0);
    const Token *before = token > parser->tokens.items ? token - 1 : NULL;
    const StringList *names = &parser->scope->names;
    const char *example = parser->scope->has_bag ? "the sum"
                          : names->count > 0     ? names->items[names->count - 1]
                                                 : "n";
    if (token->role == ROLE_IT)
        return fault_at(parser, token->offset, "I cannot tell what \"it\" is.",
                        arena_format(arena, "Say it by name, such as `%s`.", example));
    if (token->role == ROLE_FACTORIAL)
        return fault_at(
            parser, token->offset, "`!` means nothing by itself.",
            "Write `!=` for \"not equal\", `not` for \"not\", or `n!` for n factorial.");
    if (token->role == ROLE_IF && before)
        return fault_at(parser, token->offset, "An `if` that gives a number needs an `else`.",
                        "For example: `if n is even then n/2 else 3n + 1`.");
    if (before && before->role == ROLE_PARITY)
        return fault_at(parser, before->offset, "The parity of what?",
                        arena_format(arena, "Name it, as in `the parity of %s`.", example));
    const char *cause = "There is nothing here to read.";
    if (before && token->role == ROLE_END)
        cause = arena_format(arena, "Something is missing after `%s`.", before->text);
    else if (before)
        cause = arena_format(arena, "Something is missing between `%s` and `%s`.", before->text,
                             token->text);
    else if (token->role != ROLE_END)
        cause = arena_format(arena, "Something is missing before `%s`.", token->text);
    return fault_at(parser, token->offset, cause, NULL);
}

const Expr *fault_unknown_word(Parser *parser, const Token *letter) {
    Error explained;
    if (parser->failed)
        return fault_at(parser, 0, "", NULL);
    while (letter > parser->tokens.items && letter[-1].run == letter->run)
        letter--;
    parser->reading->unknown_name = letter->run;
    lexer_explain_word(parser->arena, letter->run, parser->scope, &explained);
    return fault_at(parser, letter->offset, explained.cause, explained.fix);
}

void fault_unless_known(Parser *parser, const Token *name) {
    const StringList *names = &parser->scope->names;
    if (parser->failed || !parser->scope->closed || strings_contain(names, name->text) ||
        strings_contain(&parser->bound, name->text))
        return;
    Arena *arena = parser->arena;
    const char *fix = names->count > 0
                          ? arena_format(arena, "You can use %s.", text_series(arena, names, "and"))
                          : NULL;
    bool other_case = false;
    for (size_t i = 0; i < names->count; i++) {
        if (same_ignoring_case(names->items[i], name->text)) {
            other_case = true;
            fix = arena_format(arena, "Did you mean `%s`? A capital makes a different letter.",
                               names->items[i]);
        }
    }
    if (name->run && !other_case) {
        fault_unknown_word(parser, name);
        return;
    }
    parser->reading->unknown_name = name->text;
    fault_at(parser, name->offset, arena_format(arena, "There is no `%s` here.", name->text), fix);
}

void fault_if_thousands(Parser *parser, bool commas_belong) {
    const Token *comma = parser_peek(parser, 0);
    const Token *after = parser_peek(parser, 1);
    if (comma->role != ROLE_COMMA || comma == parser->tokens.items ||
        comma[-1].role != ROLE_NUMBER || after->role != ROLE_NUMBER || after->after_space)
        return;
    if (strlen(after->text) == 3 && (!commas_belong || after->text[0] == '0'))
        fault_at(parser, comma->offset, "A comma could be part of a number, or stand between two.",
                 arena_format(parser->arena, "Write the number without it: `%s%s`.", comma[-1].text,
                              after->text));
}

void fault_leftover(Parser *parser, const Token *opening) {
    fault_if_thousands(parser, false);
    const Token *token = parser_peek(parser, 0);
    const char *cause = arena_format(parser->arena, "I did not expect `%s` here.",
                                     token->run ? token->run : token->text);
    const char *fix = NULL;
    if (opening && opening->role == ROLE_BAR) {
        token = opening;
        cause = "This bar is never closed.";
        fix = "A distance is written `|x - y|` or `abs(x - y)`.";
    } else if (opening && token->role == ROLE_END) {
        token = opening;
        cause = "This bracket is never closed.";
        fix = "Add a `)` where it should end.";
    } else if (token->role == ROLE_CLOSE) {
        cause = "This bracket closes nothing.";
        fix = "Take it out, or add a `(` before it.";
    } else if (parser_sees_modulus(parser)) {
        cause = "`(mod m)` belongs at the end of a congruence, as in `a == b (mod 4)`.";
        fix = "For the remainder itself, write `a mod 4`.";
    } else if (token->role == ROLE_NUMBER) {
        cause = arena_format(parser->arena, "A sign is missing before `%.60s`.", token->text);
        fix = "Write `*` for times, or `^` for a power. A number has no spaces in it.";
    } else if (token->role == ROLE_PROPERTY) {
        fix = arena_format(parser->arena, "Did you mean `is %s`?", token->text);
    } else if (token->role == ROLE_QUANTIFIER) {
        fix = "Put it first, as in `exists k: n = 2k` or `forall n: n^2 >= n`.";
    } else if (token->role == ROLE_DOTS) {
        fix = "Put a sign on each side of the dots, as in `1 + 2 + ... + n`.";
    } else if (token->role == ROLE_IF) {
        fix = "Put the condition first: `if P then Q`.";
    } else if (token->role == ROLE_COMMA && parser_peek(parser, 1)->role == ROLE_NUMBER) {
        fix = "Write each one in full, as in `x = 1 or x = 2 or x = 5`.";
    } else if (token->role == ROLE_COMMA) {
        fix = "Join two claims with `and`, `or` or `implies`.";
    }
    fault_at(parser, token->offset, cause, fix);
}

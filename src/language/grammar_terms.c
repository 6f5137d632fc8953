// The rules for terms.
#include "language/grammar.h"

#include <string.h>

#include "base/text.h"

const Expr *grammar_operation(Parser *parser, const Token *token, ExprKind kind, const Expr *a,
                              const Expr *b) {
    fault_unless_term(parser, a);
    return parser_make(parser, token, kind, a, b ? fault_unless_term(parser, b) : NULL);
}

const Expr *grammar_number(Parser *parser, const Token *token) {
    if (token->in_words)
        return parser_int(parser, token, number_in_word(token->text, SIZE_MAX));
    const Expr fields = {.kind = EXPR_NUMBER,
                         .number = arena_from_decimal(parser->arena, token->text)};
    return parser_node(parser, token, fields);
}

const Expr *grammar_variable(Parser *parser, const Token *token, const char *name) {
    return parser_node(parser, token,
                       (Expr){.kind = EXPR_NAME, .name = arena_string(parser->arena, name)});
}

const char *grammar_new_name(Parser *parser) {
    const Token *token = parser_take(parser);
    if (token->role != ROLE_NAME || token->run)
        fault_at(parser, token->offset, "A single letter should come here, to name the number.",
                 "For example: `exists k: n = 2k`.");
    return token->text;
}

// A term or claim inside brackets, where bars that are open outside do not count.
const Expr *grammar_enclosed(Parser *parser) {
    const Opened outside = parser->opened;
    parser->opened = (Opened){0};
    const Expr *expr = parser_nested(parser, grammar_any);
    parser->opened = outside;
    return expr;
}

static const Expr *enclosed_binding(Parser *parser, const char *name) {
    LIST_PUSH(parser->arena, &parser->bound, name);
    const Expr *body = grammar_enclosed(parser);
    parser->bound.count--;
    return body;
}

void grammar_close(Parser *parser, const Token *opening) {
    if (!parser_accept(parser, ROLE_CLOSE))
        fault_leftover(parser, opening);
}

static void expect_in_call(Parser *parser, Role role, const Token *function,
                           const char *arguments) {
    if (!parser_accept(parser, role))
        fault_at(parser, parser_peek(parser, 0)->offset,
                 arena_format(parser->arena, "`%s` is written `%s(%s)`.", function->text,
                              function->text, arguments),
                 NULL);
}

const Expr *grammar_after_move(Parser *parser, const Token *token, const Expr *expr) {
    if (!parser->scope->has_move)
        return fault_at(parser, token->offset,
                        arena_format(parser->arena,
                                     "`%s` speaks of a move, and there is none here.", token->text),
                        "It belongs in the part of a proof that is about a move.");
    if (expr_contains(expr, EXPR_AFTER))
        return fault_at(parser, token->offset, "This already speaks of the board after the move.",
                        "Only one move is under discussion, so one prime is enough.");
    return parser_make(parser, token, EXPR_AFTER, expr, NULL);
}

static void need_history(Parser *parser, const Token *token) {
    if (!parser->scope->has_history)
        fault_at(parser, token->offset,
                 arena_format(parser->arena,
                              "`%s` speaks of the play so far, which is not known here.",
                              token->text),
                 "It belongs in `watch`, lessons and proofs about a game, but not in its rules.");
}

const Expr *grammar_at_start(Parser *parser, const Token *token, const Expr *expr) {
    need_history(parser, token);
    if (expr_contains(expr, EXPR_AFTER))
        return fault_at(parser, token->offset, "No move has been made at the start.",
                        "Leave out the prime.");
    return parser_make(parser, token, EXPR_INITIAL, expr, NULL);
}

// call = ("abs" | "initial") "(" any ")" | ("min" | "max" | "gcd" | "xor") "(" term {"," term}+ ")"
static const Expr *call(Parser *parser, const Token *function) {
    const bool of_one =
        function->kind == EXPR_ABS || function->kind == EXPR_INITIAL || function->kind == EXPR_DIV;
    const Token *opening = parser_peek(parser, 0);
    expect_in_call(parser, ROLE_OPEN, function, of_one ? "x" : "x, y");
    const Expr *expr = grammar_enclosed(parser);
    if (function->kind == EXPR_INITIAL)
        expr = grammar_at_start(parser, function, expr);
    else if (function->kind == EXPR_DIV)
        expr = grammar_floor(parser, function, expr);
    else if (of_one)
        expr = grammar_operation(parser, function, EXPR_ABS, expr, NULL);
    else
        do {
            fault_if_thousands(parser, true);
            expect_in_call(parser, ROLE_COMMA, function, "x, y");
            expr =
                grammar_operation(parser, function, function->kind, expr, grammar_enclosed(parser));
        } while (parser_sees(parser, ROLE_COMMA));
    grammar_close(parser, opening);
    return expr;
}

// range = ("sum" | "product" | "count") "(" name "," term "," term "," any ")"
static const Expr *range(Parser *parser, const Token *word) {
    const Token *opening = parser_take(parser);
    const bool counts = word->kind == EXPR_BAG_COUNT;
    Expr fields = {.kind = word->kind == EXPR_BAG_PRODUCT ? EXPR_PRODUCT : EXPR_SUM,
                   .name = grammar_new_name(parser)};
    for (size_t i = 0; i < COUNT_OF(fields.arg); i++) {
        expect_in_call(parser, ROLE_COMMA, word,
                       counts ? "i, first, last, claim" : "i, first, last, term");
        const Expr *arg = i < 2 ? grammar_enclosed(parser) : enclosed_binding(parser, fields.name);
        fields.arg[i] =
            i == 2 && counts ? fault_unless_claim(parser, arg) : fault_unless_term(parser, arg);
    }
    if (counts) {
        const Expr *one = parser_int(parser, word, 1);
        const Expr share = {.kind = EXPR_IF,
                            .arg = {fields.arg[2], one, parser_int(parser, word, 0)}};
        fields.arg[2] = parser_node(parser, word, share);
    }
    grammar_close(parser, opening);
    return parser_node(parser, word, fields);
}

// over_entries = ("sum" | "product" | "count" | "all") ["(" name ":" any ")"]
static const Expr *over_entries(Parser *parser, const Token *word) {
    const bool of_claim = word->kind == EXPR_BAG_COUNT || word->kind == EXPR_BAG_ALL;
    const Token *opening = parser_peek(parser, 0);
    Expr fields = {.kind = word->kind, .name = "v"};
    if (opening->role == ROLE_OPEN && parser_peek(parser, 2)->role == ROLE_COLON) {
        parser_take(parser);
        fields.name = grammar_new_name(parser);
        parser_take(parser);
        parser->over_entries++;
        const Expr *body = enclosed_binding(parser, fields.name);
        parser->over_entries--;
        fields.arg[0] =
            of_claim ? fault_unless_claim(parser, body) : fault_unless_term(parser, body);
        grammar_close(parser, opening);
    } else if (word->kind == EXPR_BAG_ALL ||
               (opening->role == ROLE_OPEN && !parser_sees_modulus(parser))) {
        return fault_at(
            parser, opening->offset,
            arena_format(parser->arena, "`%s` needs a name for each entry.", word->text),
            arena_format(parser->arena, "Write it like `%s(v: %s)`.", word->text,
                         of_claim ? "v is odd" : "v^2"));
    } else {
        fields.arg[0] = of_claim ? parser_make(parser, word, EXPR_TRUE, NULL, NULL)
                                 : grammar_variable(parser, word, fields.name);
    }
    return parser_node(parser, word, fields);
}

static const Expr *board_term(Parser *parser, const Token *word) {
    const bool may_range = word->kind == EXPR_BAG_SUM || word->kind == EXPR_BAG_PRODUCT;
    if ((may_range || word->kind == EXPR_BAG_COUNT) && parser_sees(parser, ROLE_OPEN) &&
        parser_peek(parser, 2)->role == ROLE_COMMA)
        return range(parser, word);
    if (word->kind == EXPR_MOVES)
        need_history(parser, word);
    else if (!parser->scope->has_bag)
        fault_at(parser, word->offset,
                 arena_format(parser->arena,
                              "`%s` speaks of a bag of numbers, and there is none here.",
                              word->text),
                 may_range ? "For 1 + 2 + ... + N, write `sum(i, 1, N, i)`." : NULL);
    if (word->kind == EXPR_MOVES || word->kind == EXPR_LAST)
        return parser_make(parser, word, word->kind, NULL, NULL);
    const Expr *pairs = grammar_pairs(parser, word);
    return pairs ? pairs : over_entries(parser, word);
}

static const Expr *between_bars(Parser *parser, const Token *opening) {
    parser->opened.bars++;
    const Expr *inside = parser_nested(parser, grammar_term);
    parser->opened.bars--;
    if (!parser_accept(parser, ROLE_BAR))
        fault_leftover(parser, opening);
    return parser_make(parser, opening, EXPR_ABS, inside, NULL);
}

// f(n + 1) is a product, which may come as a surprise. N(N + 1) and a(b + c) do not.
static void note_if_like_a_call(Parser *parser, const Token *name) {
    if (name->run || !parser_sees(parser, ROLE_OPEN) || parser_sees_modulus(parser) ||
        name->text[1])
        return;
    size_t uses = 0;
    bool only_called = true;
    for (const Token *token = parser->tokens.items; token->role != ROLE_END; token++) {
        const bool same = same_text(token->text, name->text);
        uses += same;
        only_called = only_called && (!same || token[1].role == ROLE_OPEN);
    }
    // Nobody writes the product of u and n as u(n).
    const bool of_one = parser_peek(parser, 2)->role == ROLE_CLOSE;
    if (only_called && (uses > 1 || of_one || strchr(FUNCTION_LETTERS, name->text[0])))
        parser->reading->reworded = parser->reading->surprising = true;
}

// primary = number | name | "(" any ")" | "|" term "|" | call | range | over_entries | worded
static const Expr *primary(Parser *parser) {
    const Role role = parser_peek(parser, 0)->role;
    if (grammar_sees_if_else(parser))
        return grammar_if_else(parser, parser_take(parser));
    if (role == ROLE_IT || (role > ROLE_BAR && role != ROLE_PROPERTY && role != ROLE_TRUTH))
        return fault_no_operand(parser);
    const Token *token = parser_take(parser);
    const Expr *of_board = role == ROLE_NAME ? grammar_board_word(parser, token) : NULL;
    if (of_board)
        return of_board;
    switch (role) {
    case ROLE_NUMBER: return grammar_number(parser, token);
    case ROLE_SERIES: return grammar_series(parser, token);
    case ROLE_NAME:
        if (grammar_function_named(parser, token))
            return grammar_defined_call(parser, token, grammar_function_named(parser, token));
        fault_unless_known(parser, token);
        note_if_like_a_call(parser, token);
        return grammar_variable(parser, token, token->text);
    case ROLE_OPEN: {
        const Expr *inside = grammar_enclosed(parser);
        grammar_close(parser, token);
        return inside;
    }
    case ROLE_BAR: return between_bars(parser, token);
    case ROLE_FUNCTION:
        if (token->kind == EXPR_XOR && parser->scope->has_bag &&
            (!parser_sees(parser, ROLE_OPEN) || parser_sees_modulus(parser)))
            return parser_node(parser, token,
                               (Expr){.kind = EXPR_BAG_XOR,
                                      .name = "v",
                                      .arg = {grammar_variable(parser, token, "v")}});
        return call(parser, token);
    case ROLE_BOARD: return board_term(parser, token);
    case ROLE_TRUTH: return parser_make(parser, token, token->kind, NULL, NULL);
    default: return grammar_worded(parser, token);
    }
}

// primed = primary ["'"] ["!"]
const Expr *grammar_primed(Parser *parser) {
    const Expr *expr = primary(parser);
    while (parser_sees(parser, ROLE_PRIME_MARK))
        expr = grammar_after_move(parser, parser_take(parser), expr);
    return parser_sees(parser, ROLE_FACTORIAL)
               ? grammar_factorial(parser, parser_take(parser), expr)
               : expr;
}

// power = primed ["^" factor | "squared" | "cubed"]
static const Expr *power(Parser *parser) {
    const Expr *base = grammar_primed(parser);
    const Token *sign = parser_peek(parser, 0);
    if (parser_accept(parser, ROLE_SQUARED) || parser_accept(parser, ROLE_CUBED))
        return grammar_squared(parser, sign, base);
    if (!parser_accept(parser, ROLE_POWER))
        return base;
    if (sign->in_words)
        return grammar_worded_power(parser, sign, base);
    const Token *first = parser_peek(parser, 0);
    const Expr *exponent = parser_nested(parser, grammar_factor);
    const Expr *result = grammar_operation(parser, sign, EXPR_POWER, base, exponent);
    // x^2y is plain enough, but 2^2n and 2^nk are not.
    const Token *next = parser_peek(parser, 0);
    if (next->role != ROLE_NAME || next->after_space || first->role == ROLE_OPEN ||
        parser_peek(parser, 1)->role == ROLE_POWER ||
        (base->kind != EXPR_NUMBER && exponent->kind == EXPR_NUMBER))
        return result;
    const Expr *letter = grammar_variable(parser, next, next->text);
    const Expr *longer = parser_make(parser, next, EXPR_MULTIPLY, exponent, letter);
    return fault_two_readings(parser, next, parser_make(parser, sign, EXPR_POWER, base, longer),
                              parser_make(parser, next, EXPR_MULTIPLY, result, letter));
}

// factor = ("-" | "+") factor | power
const Expr *grammar_factor(Parser *parser) {
    if (!parser_sees(parser, ROLE_ADD))
        return power(parser);
    const Token *sign = parser_take(parser);
    const Expr *term = fault_unless_term(parser, parser_nested(parser, grammar_factor));
    if (sign->kind == EXPR_ADD)
        return term;
    if (term->kind != EXPR_NUMBER)
        return parser_make(parser, sign, EXPR_NEGATE, term, NULL);
    mpz_t value;
    mpz_init(value);
    mpz_neg(value, term->number);
    const Expr fields = {.kind = EXPR_NUMBER, .number = arena_integer(parser->arena, value)};
    mpz_clear(value);
    return parser_node(parser, sign, fields);
}

static bool is_spaced(const Parser *parser, size_t ahead) {
    return parser_peek(parser, ahead)->after_space && parser_peek(parser, ahead + 1)->after_space;
}

// After a factor, a bar opens a distance if it has a partner, as in 2|x - y|, and otherwise says
// "divides", as in d | n.
static bool bar_opens(Parser *parser) {
    size_t bars = 1;
    size_t partner = 0;
    bool later_spaced = false;
    for (size_t ahead = 1, depth = 0;; ahead++) {
        const Role role = parser_peek(parser, ahead)->role;
        if (role == ROLE_END || (depth == 0 && role >= ROLE_CLOSE))
            break;
        depth = depth + (role == ROLE_OPEN) - (role == ROLE_CLOSE);
        if (role == ROLE_BAR && depth == 0) {
            partner = ++bars == 2 ? ahead : partner;
            later_spaced = later_spaced || is_spaced(parser, ahead);
        }
    }
    if (bars == 2 && parser_peek(parser, partner + 1)->role <= ROLE_NAME)
        fault_at(parser, parser_peek(parser, 0)->offset,
                 "These bars could say \"divides\" twice, or enclose a distance.",
                 "Write `a divides b and b divides c`, or `a*abs(b)*c`.");
    return bars % 2 == 0 || (later_spaced && !is_spaced(parser, 0));
}

// Whether another factor follows with no sign before it.
static bool sees_adjoining(Parser *parser) {
    const Role role = parser_peek(parser, 0)->role;
    if (role == ROLE_BAR)
        return parser->opened.bars == 0 && bar_opens(parser);
    // (n + 1)2 may be a square that has lost its sign, but (n + 1)2^n can only be a product.
    if (role == ROLE_NUMBER)
        return parser_peek(parser, 0)[-1].role == ROLE_FACTORIAL ||
               (parser_peek(parser, 0)[-1].role == ROLE_CLOSE &&
                parser_peek(parser, 1)->role == ROLE_POWER);
    return role >= ROLE_NAME && role <= ROLE_SERIES && !parser_sees_modulus(parser);
}

// Spaces around letters suggest that they are not factors: 2 x y, or a short word such as "so".
static void question_spacing(Parser *parser, const Expr *left) {
    const Token *token = parser_peek(parser, 0);
    if (token->role != ROLE_NAME || !token->after_space)
        return;
    const Token *before = token - 1;
    const Token *after = parser_peek(parser, 1);
    if (before->run)
        fault_unknown_word(parser, before);
    else if (token->run && left->kind != EXPR_NUMBER)
        fault_unknown_word(parser, token);
    else if (same_ignoring_case(token->text, "x") && after->after_space &&
             after->role <= ROLE_BOARD)
        fault_at(parser, token->offset, "This x could be a letter, or a times sign.",
                 "Use `*` for times: `2*y`, or `2*x*y` if x is a letter.");
}

// product = factor {("*" | "/" | "div" | "mod") factor | power}
const Expr *grammar_product(Parser *parser) {
    const Expr *left = grammar_factor(parser);
    bool divided = false;
    for (;;) {
        const Token *token = parser_peek(parser, 0);
        const bool has_sign = token->role == ROLE_MULTIPLY;
        if (has_sign ? token->kind == EXPR_MOD && parser->opened.stops_at_mod
                     : !sees_adjoining(parser))
            return left;
        question_spacing(parser, left);
        const ExprKind kind = has_sign ? parser_take(parser)->kind : EXPR_MULTIPLY;
        if (kind == EXPR_MULTIPLY && parser_accept(parser, ROLE_DOTS)) {
            left = grammar_dots(parser, token, left);
            continue;
        }
        const Expr *right = grammar_factor(parser);
        const Expr *result = grammar_operation(parser, token, kind, left, right);
        if (divided && (!has_sign || (kind == EXPR_RATIO && left->kind == EXPR_RATIO))) {
            const Expr *below = parser_make(parser, token, kind, left->arg[1], right);
            return fault_two_readings(parser, token, result,
                                      parser_make(parser, token, left->kind, left->arg[0], below));
        }
        left = result;
        divided = kind != EXPR_MULTIPLY && !parser->failed;
    }
}

// adjoining = factor {power}, with no sign or space between
const Expr *grammar_adjoining(Parser *parser) {
    const Expr *term = grammar_factor(parser);
    while (!parser_peek(parser, 0)->after_space && sees_adjoining(parser)) {
        const Token *token = parser_peek(parser, 0);
        term = grammar_operation(parser, token, EXPR_MULTIPLY, term, grammar_factor(parser));
    }
    return term;
}

// sum = product {("+" | "-") product}
const Expr *grammar_sum(Parser *parser) {
    const Expr *left = grammar_product(parser);
    while (parser_sees(parser, ROLE_ADD)) {
        const Token *sign = parser_take(parser);
        left = parser_accept(parser, ROLE_DOTS)
                   ? grammar_dots(parser, sign, left)
                   : grammar_operation(parser, sign, sign->kind, left, grammar_product(parser));
    }
    return left;
}

bool grammar_is_more_or_less(const Token *sign) {
    return sign->role == ROLE_COMPARE && sign->in_words &&
           (sign->kind == EXPR_GREATER || sign->kind == EXPR_LESS);
}

bool grammar_sees_offset(const Parser *parser) {
    return parser_sees(parser, ROLE_NUMBER) && grammar_is_more_or_less(parser_peek(parser, 1));
}

// term = [number ("more than" | "less than")] sum
const Expr *grammar_term(Parser *parser) {
    if (!grammar_sees_offset(parser))
        return fault_unless_term(parser, grammar_sum(parser));
    const Expr *offset = grammar_sum(parser);
    const Token *sign = parser_take(parser);
    return grammar_operation(parser, sign, sign->kind == EXPR_GREATER ? EXPR_ADD : EXPR_SUBTRACT,
                             grammar_sum(parser), offset);
}

#include "language/parse.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "language/functions.h"
#include "language/grammar.h"
#include "language/vocabulary/phrases.h"

// A chain or a phrase such as "x and y are ..." repeats a branch, so a short text can stand for a
// huge tree. Measuring each node as it is built keeps every later walk shallow and short.
typedef struct {
    Expr expr;
    size_t depth;
    size_t size;
} MeasuredExpr;

enum { LARGEST_TREE = 2 * LIMIT_LINE_BYTES };

const Token *parser_peek(const Parser *parser, size_t ahead) {
    const size_t last = parser->tokens.count - 1;
    const size_t index = parser->at + ahead;
    return &parser->tokens.items[parser->failed || index > last ? last : index];
}

bool parser_sees(const Parser *parser, Role role) {
    return parser_peek(parser, 0)->role == role;
}

bool parser_sees_kind(const Parser *parser, Role role, ExprKind kind) {
    return parser_sees(parser, role) && parser_peek(parser, 0)->kind == kind;
}

bool parser_sees_modulus(const Parser *parser) {
    const Token *next = parser_peek(parser, 1);
    return parser_sees(parser, ROLE_OPEN) && next->role == ROLE_MULTIPLY && next->kind == EXPR_MOD;
}

const Token *parser_take(Parser *parser) {
    const Token *token = parser_peek(parser, 0);
    parser->at += token->role != ROLE_END;
    parser->reading->reworded = parser->reading->reworded || token->in_words;
    return token;
}

bool parser_accept(Parser *parser, Role role) {
    const bool seen = parser_sees(parser, role);
    if (seen)
        parser_take(parser);
    return seen;
}

const Expr *parser_nested(Parser *parser, const Expr *(*rule)(Parser *)) {
    if (parser->nesting >= LIMIT_NESTING)
        return fault_at(
            parser, parser_peek(parser, 0)->offset,
            arena_format(parser->arena, "This is nested more than %d deep.", LIMIT_NESTING),
            "Split it into smaller parts.");
    parser->nesting++;
    const Expr *expr = rule(parser);
    parser->nesting--;
    return expr;
}

// A call carries its function's definition, which counts towards its size and depth.
static void weigh(const Expr *expr, size_t depth, MeasuredExpr *node) {
    if (!expr || ++node->size > LARGEST_TREE)
        return;
    node->depth = depth > node->depth ? depth : node->depth;
    for (size_t i = 0; i < expr_arity(expr); i++)
        weigh(expr->arg[i], depth + 1, node);
    if (expr->function && !expr->function->standard) {
        weigh(expr->function->domain, depth + 1, node);
        weigh(expr->function->body, depth + 1, node);
    }
}

const Expr *parser_node(Parser *parser, const Token *token, Expr fields) {
    MeasuredExpr *node = ARENA_NEW(parser->arena, MeasuredExpr);
    *node = (MeasuredExpr){.expr = fields, .depth = 1, .size = 1};
    node->expr.offset = token->offset;
    node->expr.keeps_sign = fields.kind == EXPR_MULTIPLY && parser->letters_spell_names;
    if (fields.function)
        weigh(&(Expr){.kind = EXPR_CALL, .function = fields.function}, 1, node);
    for (size_t i = 0; i < COUNT_OF(fields.arg) && fields.arg[i]; i++) {
        const MeasuredExpr *arg = (const MeasuredExpr *)fields.arg[i];
        node->size += arg->size;
        if (arg->depth >= node->depth)
            node->depth = arg->depth + 1;
    }
    if (node->depth > LIMIT_CLAIM_DEPTH || node->size > LARGEST_TREE)
        return fault_at(parser, token->offset,
                        arena_format(parser->arena,
                                     "This has too many parts: the limit is %d in a row.",
                                     LIMIT_CLAIM_DEPTH),
                        "Split it up, or use `sum(i, 1, N, ...)` for a long sum.");
    return &node->expr;
}

const Expr *parser_adopt(Parser *parser, const Token *token, const Expr *expr) {
    Expr fields = *expr;
    for (size_t i = 0; i < expr_arity(expr); i++)
        fields.arg[i] = parser_adopt(parser, token, expr->arg[i]);
    return parser_node(parser, token, fields);
}

const Expr *parser_make(Parser *parser, const Token *token, ExprKind kind, const Expr *a,
                        const Expr *b) {
    return parser_node(parser, token, (Expr){.kind = kind, .arg = {a, b}});
}

const Expr *parser_int(Parser *parser, const Token *token, int64_t value) {
    return parser_node(parser, token,
                       (Expr){.kind = EXPR_NUMBER, .number = arena_int(parser->arena, value)});
}

static bool is_in_use(const Parser *parser, const char *name) {
    for (size_t i = 0; i < parser->tokens.count; i++)
        if (same_text(parser->tokens.items[i].text, name))
            return true;
    for (size_t i = 0; i < parser->stand_ins.count; i++)
        if (expr_mentions(parser->stand_ins.items[i], name))
            return true;
    return strings_contain(&parser->scope->names, name) || function_defined(parser->scope, name);
}

const char *parser_spare_name(const Parser *parser) {
    for (const char *letter = "abcdefghjkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ"; *letter;
         letter++) {
        const char name[] = {*letter, '\0'};
        if (!is_in_use(parser, name))
            return arena_string(parser->arena, name);
    }
    return arena_format(parser->arena, "spare%zu", parser->at);
}

static bool letters_spell_names(const Parser *parser) {
    const StringList *names = &parser->scope->names;
    StringList letters = {0};
    for (size_t i = 0; i < names->count; i++) {
        const size_t length = strlen(names->items[i]);
        if (length < 2 || length > LONGEST_PRODUCT)
            continue;
        if (letters.count == 0) {
            for (size_t j = 0; j < names->count; j++)
                if (strlen(names->items[j]) == 1)
                    strings_add_once(parser->arena, &letters, names->items[j]);
            for (size_t j = 0; j < parser->tokens.count; j++)
                if (strlen(parser->tokens.items[j].text) == 1)
                    strings_add_once(parser->arena, &letters, parser->tokens.items[j].text);
        }
        if (lexer_spells_product(names->items[i], &letters))
            return true;
    }
    return false;
}

static bool begin(Parser *parser, Arena *arena, const char *text, const Scope *scope,
                  Reading *reading, Error *error) {
    static const Scope PLAIN = {0};
    *reading = (Reading){0};
    *parser = (Parser){.arena = arena,
                       .text = text,
                       .scope = scope ? scope : &PLAIN,
                       .reading = reading,
                       .error = error};
    if (!lexer_read(arena, text, parser->scope, &parser->tokens, reading, error))
        return false;
    parser->letters_spell_names = letters_spell_names(parser);
    return true;
}

static bool finish(Parser *parser) {
    if (!parser_sees(parser, ROLE_END))
        fault_leftover(parser, NULL);
    return !parser->failed;
}

static bool read_expr(Arena *arena, const char *text, const Scope *scope, Wanted wanted,
                      Reading *reading, Error *error) {
    Parser parser;
    if (!begin(&parser, arena, text, scope, reading, error))
        return false;
    // "One less than N" is a claim, unless only a term will do.
    const bool is_offset = wanted == WANT_TERM && grammar_sees_offset(&parser);
    const Expr *expr = is_offset ? grammar_term(&parser) : grammar_any(&parser);
    finish(&parser);
    if (wanted == WANT_TERM)
        fault_unless_term(&parser, expr);
    if (wanted == WANT_CLAIM)
        fault_unless_claim(&parser, expr);
    if (parser.failed)
        return false;
    // Free names say "for all" already, and a counterexample can then give their values.
    if (expr == parser.of_numbers && !parser.scope->closed)
        while (expr->kind == EXPR_FORALL)
            expr = expr->arg[0];
    reading->expr = expr;
    return true;
}

static bool read_terms(Parser *parser, ExprList *terms) {
    if (parser_sees(parser, ROLE_END))
        return true;
    do {
        const Expr *term = fault_unless_term(parser, grammar_any(parser));
        LIST_PUSH(parser->arena, terms, term);
        fault_if_thousands(parser, true);
    } while (parser_accept(parser, ROLE_COMMA));
    return finish(parser);
}

// Offers the nearest known word for an unknown one, but only if the text is read with it.
static void suggest_word(Arena *arena, const char *text, const Scope *scope, const char *word,
                         Error *error) {
    if (!error || !word || strlen(word) < 2 || (scope && lexer_spells_product(word, &scope->names)))
        return;
    StringList known = words_all(arena);
    for (size_t i = 0; scope && i < scope->names.count; i++)
        if (strlen(scope->names.items[i]) > 1)
            LIST_PUSH(arena, &known, scope->names.items[i]);
    const char *nearest = nearest_word(word, known.items, known.count);
    if (!nearest)
        return;
    const char *mended =
        said_instead(arena, unicode_plain(arena, text), phrase_for(arena, word), nearest);
    Reading reading;
    ExprList terms = {0};
    Parser parser;
    if (read_expr(arena, mended, scope, WANT_EITHER, &reading, NULL) ||
        (begin(&parser, arena, mended, scope, &reading, NULL) && read_terms(&parser, &terms)))
        error_fix(error, "Did you mean `%s`?", nearest);
}

bool parse_expr(Arena *arena, const char *text, const Scope *scope, Wanted wanted, Reading *reading,
                Error *error) {
    if (read_expr(arena, text, scope, wanted, reading, error))
        return true;
    suggest_word(arena, text, scope, reading->unknown_name, error);
    return false;
}

bool parse_terms(Arena *arena, const char *text, const Scope *scope, ExprList *terms,
                 Error *error) {
    Parser parser;
    Reading reading;
    if (begin(&parser, arena, text, scope, &reading, error) && read_terms(&parser, terms))
        return true;
    suggest_word(arena, text, scope, reading.unknown_name, error);
    return false;
}

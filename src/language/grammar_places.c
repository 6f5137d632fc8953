// The words that a board brings: its symbols, its goal, and those about places.
#include "language/grammar.h"

#include "base/text.h"

static const Expr *goal(Parser *parser, const Token *word) {
    for (size_t i = 0; i < parser->bound.count; i++)
        if (expr_mentions(parser->scope->goal, parser->bound.items[i]))
            return fault_at(
                parser, word->offset,
                arena_format(parser->arena,
                             "The goal speaks of `%s`, which means something else here.",
                             parser->bound.items[i]),
                "Use another letter in this line.");
    return parser_adopt(parser, word, parser->scope->goal);
}

// cell = "cell" "(" term ["," term] ")"
static const Expr *cell(Parser *parser, const Token *word) {
    const size_t axes = parser->scope->axes;
    const Token *opening = parser_peek(parser, 0);
    Expr fields = {.kind = EXPR_CELL};
    size_t read = 0;
    for (; read < axes && parser_accept(parser, read == 0 ? ROLE_OPEN : ROLE_COMMA); read++)
        fields.arg[read] = fault_unless_term(parser, grammar_enclosed(parser));
    if (read < axes || parser_sees(parser, ROLE_COMMA))
        return fault_at(
            parser, word->offset,
            axes == 1 ? "`cell` needs the number of a place." : "`cell` needs a row and a column.",
            axes == 1 ? "The first place is `cell(1)`." : "The top left square is `cell(1, 1)`.");
    grammar_close(parser, opening);
    return parser_node(parser, word, fields);
}

static const Expr *place_name(Parser *parser, const Token *name) {
    const Scope *scope = parser->scope;
    const bool is_row = same_text(name->text, "r");
    if (scope->axes == 1 ? !same_text(name->text, "i") : !is_row && !same_text(name->text, "c"))
        return NULL;
    if (parser->over_entries == 0 && !scope->at_a_place)
        return !scope->closed
                   ? NULL
                   : fault_at(parser, name->offset,
                              arena_format(parser->arena,
                                           "`%s` speaks of one place, and none is picked out here.",
                                           name->text),
                              arena_format(
                                  parser->arena,
                                  "Use it inside a sum or a count, as in `count(v: %s is even)`.",
                                  name->text));
    return parser_make(parser, name,
                       scope->axes == 1 ? EXPR_INDEX
                       : is_row         ? EXPR_ROW
                                        : EXPR_COLUMN,
                       NULL, NULL);
}

static bool is_hidden(const Parser *parser, const Token *name) {
    return strings_contain(&parser->scope->names, name->text) ||
           strings_contain(&parser->bound, name->text);
}

const Expr *grammar_board_word(Parser *parser, const Token *name) {
    const Scope *scope = parser->scope;
    if ((scope->axes == 0 && scope->symbols.count == 0 && !scope->goal) || is_hidden(parser, name))
        return NULL;
    for (size_t i = 0; i < scope->symbols.count; i++)
        if (same_text(scope->symbols.items[i]->symbol, name->text))
            return parser_adopt(parser, name, scope->symbols.items[i]);
    if (scope->goal && same_text(name->text, "goal"))
        return goal(parser, name);
    if (scope->axes == 0)
        return NULL;
    return scope->has_bag && same_text(name->text, "cell") ? cell(parser, name)
                                                           : place_name(parser, name);
}

// pairs = ("sum" | "count") "(" name ("before" | "beside") name ":" any ")"
const Expr *grammar_pairs(Parser *parser, const Token *word) {
    const char *how = parser_peek(parser, 2)->text;
    if (parser->scope->axes == 0 || !parser_sees(parser, ROLE_OPEN) ||
        (!same_text(how, "before") && !same_text(how, "beside")))
        return NULL;
    const char *example = arena_format(parser->arena, "Write it like `count(x %s y: x > y)`.", how);
    if (word->kind != EXPR_BAG_SUM && word->kind != EXPR_BAG_COUNT)
        return fault_at(parser, word->offset, "Only `sum` and `count` go over pairs.", example);
    const Token *opening = parser_take(parser);
    Expr first = {.kind = EXPR_PAIRS, .name = grammar_new_name(parser)};
    parser_take(parser);
    Expr second = {.kind = same_text(how, "before") ? EXPR_BEFORE : EXPR_BESIDE,
                   .name = grammar_new_name(parser)};
    if (same_text(first.name, second.name) || !parser_accept(parser, ROLE_COLON))
        return fault_at(parser, opening->offset,
                        "A pair needs two different letters, and then a colon.", example);
    LIST_PUSH(parser->arena, &parser->bound, first.name);
    LIST_PUSH(parser->arena, &parser->bound, second.name);
    const Expr *body = grammar_enclosed(parser);
    parser->bound.count -= 2;
    second.arg[0] = word->kind == EXPR_BAG_COUNT ? fault_unless_claim(parser, body)
                                                 : fault_unless_term(parser, body);
    grammar_close(parser, opening);
    first.arg[0] = parser_node(parser, word, second);
    return parser_node(parser, word, first);
}

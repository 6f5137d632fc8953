#include "proof/reader.h"

#include <string.h>

#include "base/text.h"
#include "logic/prover/define.h"

bool reader_refuse(LineReader *reader, Snippet at, const char *cause, const char *fix) {
    Error error;
    error_set(&error, "%s", cause);
    error_fix(&error, "%s", fix);
    return checker_refuse_at(reader->checker, at, &error);
}

void reader_show_reading(LineReader *reader, const Expr *expr) {
    LIST_PUSH(reader->checker->arena, &reader->reworded, expr);
}

// `typed` is the snippet's text after `added` bytes that are not in the line.
static bool parse_typed(LineReader *reader, const char *typed, size_t added, Snippet at,
                        Wanted wanted, Reading *reading) {
    Error error;
    if (parse_expr(reader->checker->arena, typed, &reader->scope, wanted, reading, &error)) {
        reader->surprise = reading->surprising ? reading->expr : reader->surprise;
        return true;
    }
    if (reading->unknown_name && strlen(reading->unknown_name) == 1 && !error.fix[0])
        error_fix(&error, "Name it first, with `let %s = ...` or `obtain %s such that ...`.",
                  reading->unknown_name, reading->unknown_name);
    error.column -= error.column > added ? added : 0;
    return checker_refuse_at(reader->checker, at, &error);
}

const Expr *reader_expr(LineReader *reader, Snippet text, Wanted wanted) {
    Reading reading = {0};
    if (!parse_typed(reader, snippet_text(reader->checker->arena, text), 0, text, wanted, &reading))
        return NULL;
    if (reading.reworded)
        reader_show_reading(reader, reading.expr);
    return reading.expr;
}

void reader_enter(LineReader *reader, Scope scope) {
    if (reader->scope.functions.count > 0)
        scope.functions = reader->scope.functions;
    reader->scope = scope;
}

bool reader_define(LineReader *reader, Snippet text) {
    Arena *arena = reader->checker->arena;
    Error error;
    return define_all(arena, snippet_text(arena, text), &reader->scope, &error) ||
           checker_refuse_at(reader->checker, text, &error);
}

const Expr *reader_plain_claim(LineReader *reader, Snippet text) {
    Snippet definition;
    reader_enter(reader, (Scope){0});
    while (definition_start(text.start) && snippet_cut(text, ";", &definition, &text))
        if (!reader_define(reader, definition))
            return NULL;
    return reader_expr(reader, text, WANT_CLAIM);
}

// The claim with its first term replaced.
static const Expr *with_first_term(Arena *arena, const Expr *claim, const Expr *term) {
    if (!expr_is_claim(claim))
        return term;
    const Expr *args[3] = {claim->arg[0], claim->arg[1], claim->arg[2]};
    const size_t first = claim->kind == EXPR_DIVIDES && args[0]->offset > args[1]->offset;
    args[first] = with_first_term(arena, args[first], term);
    return expr_with_args(arena, claim, args);
}

const Expr *reader_continued(LineReader *reader, const Expr *left, const char *verb, Snippet text) {
    Arena *arena = reader->checker->arena;
    Reading reading = {0};
    const char *stand_in = arena_format(arena, "0 %s", verb);
    const char *typed = arena_format(arena, "%s%s", stand_in, snippet_text(arena, text));
    if (!parse_typed(reader, typed, strlen(stand_in), text, WANT_CLAIM, &reading))
        return NULL;
    const Expr *claim = with_first_term(arena, reading.expr, left);
    if (reading.reworded)
        reader_show_reading(reader, claim);
    return claim;
}

bool reader_can_read(const LineReader *reader, Snippet text) {
    Arena *arena = reader->checker->arena;
    Reading reading;
    return parse_expr(arena, snippet_text(arena, text), &reader->scope, WANT_CLAIM, &reading, NULL);
}

const char *reader_name(LineReader *reader, Snippet text) {
    const char *name = snippet_text(reader->checker->arena, text);
    if (parse_is_name(name))
        return name;
    reader_refuse(reader, text, "I expected a name here.",
                  "A name is letters only, such as k, and is not a word of the language.");
    return NULL;
}

bool reader_equation(LineReader *reader, Snippet *list, const char **name, const Expr **value) {
    Snippet own = *list;
    Snippet left;
    Snippet right;
    if (!snippet_cut(*list, ", and|,|and", &own, list))
        *list = (Snippet){own.start + own.length, 0};
    if (!snippet_cut(own, ":=|==|=", &left, &right))
        return reader_refuse(reader, own, "I expected a name and its value here.",
                             "Write it like this: k = n - 1");
    *name = reader_name(reader, left);
    *value = *name ? reader_expr(reader, right, WANT_TERM) : NULL;
    return *value != NULL;
}

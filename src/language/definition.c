#include "language/definition.h"

#include <ctype.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "language/vocabulary/phrases.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define GAP " \t\n$"

static const char EXAMPLE[] = "Write it like `define u(0) = 0, u(n+1) = 2u(n) + 1`.";

typedef struct {
    Arena *arena;
    const char *text;
    Scope scope; // the functions, its own among them
    Error *error;
} DefinitionReader;

// A case as it stands, with its own letters.
typedef struct {
    const Expr *head;
    const Expr *value;
    const Expr *condition; // NULL if there is none
    size_t offset;
} RawCase;

typedef LIST(RawCase) RawCases;

// The length of the name in `name(` or `name_`, or 0.
static size_t head_length(const char *text) {
    const size_t length = strspn(text, LETTERS);
    const char next = text[length + strspn(text + length, " ")];
    return next == '(' || next == '_' ? length : 0;
}

const char *definition_start(const char *text) {
    const char *rest = said_after(text + strspn(text, GAP), "define[:]");
    return rest && head_length(rest + strspn(rest, GAP)) > 0 ? rest : NULL;
}

bool parse_part(Arena *arena, const char *text, size_t start, size_t end, const Scope *scope,
                Wanted wanted, Reading *reading, Error *error) {
    char *part = arena_slice(arena, text, end);
    for (size_t i = 0; i < end; i++)
        if (i < start || part[i] == '\n')
            part[i] = ' ';
    if (parse_expr(arena, part, scope, wanted, reading, error))
        return true;
    size_t offset = 0;
    int32_t character = 0;
    for (size_t column = 1; error && column < error->column; column++)
        offset += unicode_next(part + offset, &character);
    error_point(error, text, offset > start ? offset : start);
    return false;
}

static bool refuse(const DefinitionReader *reader, size_t offset, const char *cause,
                   const char *fix) {
    error_set(reader->error, "%s", cause);
    error_fix(reader->error, "%s", fix);
    error_point(reader->error, reader->text, offset);
    return false;
}

// The next place outside all brackets where one of the phrases begins, or else `end`.
static size_t find(const char *text, size_t at, size_t end, const char *phrases) {
    for (int depth = 0; at < end; at++) {
        const bool inside_word =
            at > 0 && isalpha((unsigned char)text[at]) && isalpha((unsigned char)text[at - 1]);
        if (depth == 0 && !inside_word && text[at] != ' ' &&
            phrase_end(text + at, text + end, phrases, false))
            break;
        depth += (strchr("([{", text[at]) != NULL) - (strchr(")]}", text[at]) != NULL);
    }
    return at;
}

static size_t past(const char *text, size_t at, size_t end, const char *phrases) {
    const char *after = phrase_end(text + at, text + end, phrases, false);
    at = after ? (size_t)(after - text) : at;
    return at + strspn(text + at, GAP);
}

static const char BETWEEN_CASES[] = ", and|,|and";

// A comma ends a case when the head of another comes next. So does `and`, unless an `if` is open.
static size_t end_of_case(const char *text, size_t start, size_t end) {
    for (size_t at = start; (at = find(text, at, end, BETWEEN_CASES)) < end; at++) {
        const size_t next = past(text, at, end, BETWEEN_CASES);
        const bool goes_on = text[at] != ',' && find(text, start, at, "if") < at &&
                             find(text, at, end, "then") < find(text, at, end, "if");
        if (head_length(text + next) > 0 && !goes_on &&
            !said_after(text + next, "for|if|else|when"))
            return at;
    }
    return end;
}

// An `if` with a `then` after it is part of the value.
static size_t start_of_condition(const char *text, size_t at, size_t end) {
    for (; (at = find(text, at, end, "[,] (for|when|where|if)")) < end; at++)
        if (!said_after(text + at, "[,] if") || find(text, at, end, "then") == end)
            break;
    return at;
}

static bool read_case(DefinitionReader *reader, size_t start, size_t end, RawCase *raw) {
    Arena *arena = reader->arena;
    const char *text = reader->text;
    const size_t sign = find(text, start, end, ":=|=");
    if (sign == end)
        return refuse(reader, start, "Each case of a definition needs an `=` and a value.",
                      EXAMPLE);
    Reading head, value, condition = {0};
    Scope scope = reader->scope;
    if (!parse_part(arena, text, start, sign, &scope, WANT_TERM, &head, reader->error))
        return false;
    if (head.expr->kind != EXPR_CALL)
        return refuse(reader, start, "Only the function itself may stand before the `=`.", EXAMPLE);
    scope.closed = true;
    expr_free_names(arena, head.expr, &scope.names);
    const size_t cut = start_of_condition(text, sign, end);
    if (!parse_part(arena, text, sign + 1 + (text[sign] == ':'), cut, &scope, WANT_TERM, &value,
                    reader->error))
        return false;
    scope.functions.count--; // which case applies may not hang on the function itself
    const size_t after = past(text, cut, end, "[,] (for all|for|when|where|if)");
    if (cut < end &&
        !parse_part(arena, text, after, end, &scope, WANT_CLAIM, &condition, reader->error))
        return false;
    *raw = (RawCase){head.expr, value.expr, condition.expr, start};
    return true;
}

static bool declare(DefinitionReader *reader, size_t start, size_t end, const Scope *scope,
                    Function *self) {
    Arena *arena = reader->arena;
    const char *text = reader->text;
    self->name = arena_slice(arena, text + start, head_length(text + start));
    if (!*self->name)
        return refuse(reader, start, "A definition begins with the function's name and a bracket.",
                      EXAMPLE);
    if (!parse_is_name(self->name))
        return refuse(reader, start, "A function needs a name that is not a word of the language.",
                      EXAMPLE);
    if (strings_contain(&scope->names, self->name))
        return refuse(reader, start,
                      arena_format(arena, "`%.60s` already means something here.", self->name),
                      "Pick another name.");
    LIST_PUSH(arena, &self->parameters, "n");
    const size_t sign = find(text, start, end, ":=|=");
    const size_t opening = start + strcspn(text + start, "({=");
    for (size_t at = opening + 1; (at = find(text, at, sign, ",")) < sign; at++)
        LIST_PUSH(arena, &self->parameters, "n");
    if (self->parameters.count > LIMIT_FUNCTION_PARAMETERS)
        return refuse(
            reader, start,
            arena_format(arena, "A function may take up to %d numbers.", LIMIT_FUNCTION_PARAMETERS),
            "Split it into two functions.");
    LIST_APPEND(arena, &reader->scope.functions, &scope->functions);
    LIST_PUSH(arena, &reader->scope.functions, self);
    return true;
}

// Each parameter takes the letter that the cases use in its place, and starts at its least number.
static void name_parameters(Arena *arena, const RawCases *raws, TypedFunction *function) {
    StringList *parameters = &function->self->parameters;
    StringList taken = {0};
    ExprList bounds = {0};
    LIST_PUSH(arena, &taken, function->self->name);
    for (size_t place = 0; place < parameters->count; place++) {
        StringList letters = {0};
        const Expr *start = NULL;
        for (size_t i = 0; i < raws->count; i++) {
            const Expr *arg = raws->items[i].head->arg[place];
            expr_free_names(arena, arg, &letters);
            if (arg->kind == EXPR_NUMBER && (!start || mpz_cmp(arg->number, start->number) < 0))
                start = arg;
        }
        const bool free = letters.count > 0 && !strings_contain(&taken, letters.items[0]);
        parameters->items[place] = free ? letters.items[0]
                                   : place == 0 && !strings_contain(&taken, "n")
                                       ? "n"
                                       : expr_fresh_name(arena, &taken);
        LIST_PUSH(arena, &taken, parameters->items[place]);
        LIST_PUSH(arena, &function->starts, start ? start : expr_int(arena, 0));
        LIST_PUSH(arena, &bounds,
                  expr_binary(arena, EXPR_AT_LEAST, expr_name(arena, parameters->items[place]),
                              function->starts.items[place]));
    }
    function->from_the_start = expr_all_of(arena, &bounds);
}

typedef struct {
    StringList letters;
    ExprList values; // of the letters, in terms of the parameters
    ExprList conditions;
} CaseMatch;

// pattern = number | [number] letter [("+" | "-") number]. False for anything else.
static bool match(Arena *arena, const Expr *pattern, const Expr *parameter, const Expr *start,
                  CaseMatch *found) {
    const Expr *rest = pattern;
    const Expr *value = parameter;
    if ((rest->kind == EXPR_ADD || rest->kind == EXPR_SUBTRACT) &&
        rest->arg[1]->kind == EXPR_NUMBER) {
        value = expr_binary(arena, rest->kind == EXPR_ADD ? EXPR_SUBTRACT : EXPR_ADD, value,
                            rest->arg[1]);
        rest = rest->arg[0];
    }
    const Expr *whole = NULL;
    if (rest->kind == EXPR_MULTIPLY && rest->arg[0]->kind == EXPR_NUMBER &&
        mpz_sgn(rest->arg[0]->number) > 0) {
        whole = expr_binary(arena, EXPR_DIVIDES, rest->arg[0], value);
        value = expr_binary(arena, EXPR_DIV, value, rest->arg[0]);
        rest = rest->arg[1];
    }
    if (rest->kind == EXPR_NUMBER ||
        (rest->kind == EXPR_NAME && strings_contain(&found->letters, rest->name))) {
        const Expr *fixed = expr_substitute_all(arena, pattern, found->letters.count,
                                                found->letters.items, found->values.items);
        LIST_PUSH(arena, &found->conditions, expr_binary(arena, EXPR_EQUAL, parameter, fixed));
        return true;
    }
    if (rest->kind != EXPR_NAME)
        return false;
    LIST_PUSH(arena, &found->letters, rest->name);
    LIST_PUSH(arena, &found->values, value);
    if (whole)
        LIST_PUSH(arena, &found->conditions, whole);
    if (rest != pattern)
        LIST_PUSH(arena, &found->conditions, expr_binary(arena, EXPR_AT_LEAST, value, start));
    return true;
}

static bool add_case(DefinitionReader *reader, const RawCase *raw, TypedFunction *function) {
    Arena *arena = reader->arena;
    const StringList *parameters = &function->self->parameters;
    CaseMatch found = {0};
    for (size_t i = 0; i < parameters->count; i++)
        if (!match(arena, raw->head->arg[i], expr_name(arena, parameters->items[i]),
                   function->starts.items[i], &found))
            return refuse(reader, raw->head->arg[i]->offset,
                          "A case is for a number, or for something like n, n + 1 or 2n + 1.",
                          "Say the rest after the value: `f(n) = ... for n is prime`.");
    const size_t count = found.letters.count;
    if (raw->condition)
        LIST_PUSH(arena, &found.conditions,
                  expr_substitute_all(arena, raw->condition, count, found.letters.items,
                                      found.values.items));
    const Expr *value =
        expr_substitute_all(arena, raw->value, count, found.letters.items, found.values.items);
    LIST_PUSH(arena, &function->cases,
              (TypedCase){expr_all_of(arena, &found.conditions), value, raw->offset});
    return true;
}

bool definition_read(Arena *arena, const char *text, size_t offset, const Scope *scope,
                     TypedFunction *function, Error *error) {
    DefinitionReader reader = {.arena = arena, .text = text, .error = error};
    if (strlen(text) > LIMIT_LINE_BYTES)
        return FAIL(error, "This is too long to read: the limit is %d bytes.", LIMIT_LINE_BYTES);
    const size_t end = offset + strcspn(text + offset, ";");
    size_t at = past(text, offset, end, BETWEEN_CASES);
    *function = (TypedFunction){.self = ARENA_NEW(arena, Function)};
    function->self->domain = expr_leaf(arena, EXPR_TRUE);
    if (!declare(&reader, at, end, scope, function->self))
        return false;
    const size_t length = strlen(function->self->name);
    RawCases raws = {0};
    while (at < end && head_length(text + at) == length &&
           starts_with(text + at, function->self->name)) {
        if (raws.count == LIMIT_FUNCTION_CASES)
            return refuse(
                &reader, at,
                arena_format(arena, "A function may have up to %d cases.", LIMIT_FUNCTION_CASES),
                "Use a rule in place of a list of values.");
        RawCase raw;
        function->end = end_of_case(text, at, end);
        if (!read_case(&reader, at, function->end, &raw))
            return false;
        LIST_PUSH(arena, &raws, raw);
        at = past(text, function->end, end, BETWEEN_CASES);
    }
    name_parameters(arena, &raws, function);
    for (size_t i = 0; i < raws.count; i++)
        if (!add_case(&reader, &raws.items[i], function))
            return false;
    return true;
}

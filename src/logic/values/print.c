#include "logic/values/print.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "language/vocabulary/words.h"

// How tightly a form holds together, loosest first.
typedef enum {
    LEVEL_QUANTIFIER,
    LEVEL_IFF,
    LEVEL_IMPLIES,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_RELATION,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_SIGN,
    LEVEL_POWER,
    LEVEL_PRIMED,
    LEVEL_ATOM,
} Level;

// In a pattern, #0, #1 and #2 are the arguments #n is the name and #c is what a count counts. An
// argument that is looser than its level here gets brackets.
typedef struct {
    const char *pattern;
    Level level;
    Level of_args[3];
} Form;

#define RELATION(pattern)                                                                          \
    {                                                                                              \
        pattern, LEVEL_RELATION, {                                                                 \
            LEVEL_SUM, LEVEL_SUM, LEVEL_SUM                                                        \
        }                                                                                          \
    }
#define CLOSED(pattern)                                                                            \
    {                                                                                              \
        pattern, LEVEL_ATOM, {                                                                     \
            LEVEL_QUANTIFIER                                                                       \
        }                                                                                          \
    }

static const Form FORMS[] = {
    [EXPR_NUMBER] = CLOSED(""),
    [EXPR_NAME] = CLOSED("#n"),
    [EXPR_NEGATE] = {"-#0", LEVEL_SIGN, {LEVEL_POWER}},
    [EXPR_ADD] = {"#0 + #1", LEVEL_SUM, {LEVEL_SUM, LEVEL_PRODUCT}},
    [EXPR_SUBTRACT] = {"#0 - #1", LEVEL_SUM, {LEVEL_SUM, LEVEL_PRODUCT}},
    [EXPR_MULTIPLY] = {"#0*#1", LEVEL_PRODUCT, {LEVEL_PRODUCT, LEVEL_POWER}},
    [EXPR_RATIO] = {"#0/#1", LEVEL_PRODUCT, {LEVEL_PRODUCT, LEVEL_POWER}},
    [EXPR_DIV] = {"#0 div #1", LEVEL_PRODUCT, {LEVEL_PRODUCT, LEVEL_POWER}},
    [EXPR_MOD] = {"#0 mod #1", LEVEL_PRODUCT, {LEVEL_PRODUCT, LEVEL_POWER}},
    [EXPR_POWER] = {"#0^#1", LEVEL_POWER, {LEVEL_PRIMED, LEVEL_ATOM}},
    [EXPR_ABS] = CLOSED("|#0|"),
    [EXPR_MIN] = CLOSED("min(#0, #1)"),
    [EXPR_MAX] = CLOSED("max(#0, #1)"),
    [EXPR_GCD] = CLOSED("gcd(#0, #1)"),
    [EXPR_XOR] = CLOSED("xor(#0, #1)"),
    [EXPR_SUM] = CLOSED("sum(#n, #0, #1, #2)"),
    [EXPR_PRODUCT] = CLOSED("product(#n, #0, #1, #2)"),
    [EXPR_IF] = CLOSED("(if #0 then #1 else #2)"),
    [EXPR_CALL] = CLOSED("#n(#0)"),
    [EXPR_BAG_SUM] = CLOSED("sum(#n: #0)"),
    [EXPR_BAG_PRODUCT] = CLOSED("product(#n: #0)"),
    [EXPR_BAG_XOR] = CLOSED("xor"),
    [EXPR_BAG_COUNT] = CLOSED("count(#n: #0)"),
    [EXPR_INDEX] = CLOSED("i"),
    [EXPR_ROW] = CLOSED("r"),
    [EXPR_COLUMN] = CLOSED("c"),
    [EXPR_CELL] = CLOSED("cell(#0)"),
    [EXPR_PAIRS] = CLOSED("sum(#n #0)"),
    [EXPR_BEFORE] = CLOSED("before #n: #0"),
    [EXPR_BESIDE] = CLOSED("beside #n: #0"),
    [EXPR_ON_BOARD] = RELATION("place #0 is on the board"),
    [EXPR_LAST] = CLOSED("last"),
    [EXPR_MOVES] = CLOSED("moves"),
    [EXPR_INITIAL] = CLOSED("initial(#0)"),
    [EXPR_AFTER] = {"#0'", LEVEL_PRIMED, {LEVEL_ATOM}},
    [EXPR_BAG_ALL] = CLOSED("all(#n: #0)"),
    [EXPR_TRUE] = CLOSED("true"),
    [EXPR_FALSE] = CLOSED("false"),
    [EXPR_EQUAL] = RELATION("#0 = #1"),
    [EXPR_UNEQUAL] = RELATION("#0 != #1"),
    [EXPR_LESS] = RELATION("#0 < #1"),
    [EXPR_AT_MOST] = RELATION("#0 <= #1"),
    [EXPR_GREATER] = RELATION("#0 > #1"),
    [EXPR_AT_LEAST] = RELATION("#0 >= #1"),
    [EXPR_EVEN] = RELATION("#0 is even"),
    [EXPR_ODD] = RELATION("#0 is odd"),
    [EXPR_PRIME] = RELATION("#0 is prime"),
    [EXPR_COMPOSITE] = RELATION("#0 is composite"),
    [EXPR_DIVIDES] = RELATION("#0 divides #1"),
    [EXPR_CONGRUENT] = RELATION("#0 == #1 (mod #2)"),
    [EXPR_NOT] = {"not #0", LEVEL_NOT, {LEVEL_PRIMED}},
    [EXPR_AND] = {"#0 and #1", LEVEL_AND, {LEVEL_AND, LEVEL_NOT}},
    [EXPR_OR] = {"#0 or #1", LEVEL_OR, {LEVEL_OR, LEVEL_NOT}},
    [EXPR_IMPLIES] = {"#0 implies #1", LEVEL_IMPLIES, {LEVEL_OR, LEVEL_IMPLIES}},
    [EXPR_IFF] = {"#0 iff #1", LEVEL_IFF, {LEVEL_OR, LEVEL_OR}},
    [EXPR_EXISTS] = {"exists #n: #0", LEVEL_QUANTIFIER, {LEVEL_QUANTIFIER}},
    [EXPR_FORALL] = {"forall #n: #0", LEVEL_QUANTIFIER, {LEVEL_QUANTIFIER}},
};

static bool is_quotient(const Expr *expr) {
    return expr->kind == EXPR_RATIO || expr->kind == EXPR_DIV || expr->kind == EXPR_MOD;
}

static bool is_letter(const Expr *expr) {
    return expr->kind == EXPR_NAME && strlen(expr->name) == 1;
}

static bool is_link(const Expr *expr) {
    return expr_is_comparison(expr) && expr->kind != EXPR_UNEQUAL;
}

// Whether it can still be written a < b < c.
static bool is_chain(const Expr *expr) {
    if (expr->kind != EXPR_AND || !expr->chained || !is_link(expr->arg[1]))
        return false;
    const Expr *before = is_chain(expr->arg[0]) ? expr->arg[0]->arg[1] : expr->arg[0];
    return is_link(before) && expr_same(before->arg[1], expr->arg[1]->arg[0]);
}

// n = 1 mod 4 would look like a congruence.
static bool is_plain_remainder(const Expr *expr) {
    const Expr *right = expr->arg[1];
    return (expr->kind == EXPR_EQUAL || expr->kind == EXPR_UNEQUAL) && right->kind == EXPR_MOD &&
           right->arg[0]->kind == EXPR_NUMBER;
}

static bool is_number(const Expr *expr, unsigned value) {
    return expr->kind == EXPR_NUMBER && mpz_cmp_ui(expr->number, value) == 0;
}

// Whether a sum adds 1 where a claim holds.
static bool is_count(const Expr *expr) {
    const Expr *body = expr->arg[2];
    return expr->kind == EXPR_SUM && body->kind == EXPR_IF && is_number(body->arg[1], 1) &&
           is_number(body->arg[2], 0);
}

static Form form_of_call(const Expr *call) {
    if (call->function->standard && same_text(call->function->name, "factorial"))
        return (Form){"#0!", LEVEL_PRIMED, {LEVEL_ATOM}};
    return (Form)CLOSED(call->arg[2] ? "#n(#0, #1, #2)" : call->arg[1] ? "#n(#0, #1)" : "#n(#0)");
}

static Form form_of(const Expr *expr) {
    if (expr->kind == EXPR_CALL)
        return form_of_call(expr);
    if (is_count(expr))
        return (Form)CLOSED("count(#n, #0, #1, #c)");
    Form form = FORMS[expr->kind];
    const Expr *first = expr->arg[0];
    if (expr->kind == EXPR_NUMBER && mpz_sgn(expr->number) < 0 && !expr->symbol)
        form.level = LEVEL_SIGN;
    // These would join the word beside them into a phrase, such as "there is".
    if (expr->kind == EXPR_NAME && expr->name[0] && expr->name[1] &&
        says(expr->name, "there|which|that"))
        form.pattern = "(#n)";
    if (!first)
        return form;
    const bool of_entry = first->kind == EXPR_NAME && same_text(first->name, expr->name);
    if (expr->kind == EXPR_BAG_SUM && of_entry)
        form.pattern = "sum";
    else if (expr->kind == EXPR_BAG_PRODUCT && of_entry)
        form.pattern = "product";
    else if (expr->kind == EXPR_BAG_COUNT && first->kind == EXPR_TRUE)
        form.pattern = "count";
    else if (expr->kind == EXPR_PAIRS && expr_is_claim(first->arg[0]))
        form.pattern = "count(#n #0)";
    else if ((expr->kind == EXPR_CELL || expr->kind == EXPR_ON_BOARD) && expr->arg[1])
        form.pattern = expr->kind == EXPR_CELL ? "cell(#0, #1)" : "square (#0, #1) is on the board";
    else if (expr->kind == EXPR_ABS && expr_contains(first, EXPR_ABS))
        form.pattern = "abs(#0)";
    else if (expr->kind == EXPR_DIVIDES && first->kind == EXPR_NUMBER &&
             mpz_cmp_ui(first->number, 1) == 0 && expr_contains(expr->arg[1], EXPR_RATIO))
        form.pattern = "#1 is an integer";
    else if (form.level == LEVEL_PRODUCT && is_quotient(first))
        form.of_args[0] = LEVEL_SIGN;
    else if (expr->kind == EXPR_OR && first->kind == EXPR_AND)
        form.of_args[0] = LEVEL_NOT;
    else if (is_plain_remainder(expr))
        form.of_args[1] = LEVEL_SIGN;
    else if (is_chain(expr))
        form.level = LEVEL_RELATION;
    return form;
}

typedef struct {
    Text text;
    const Expr *whole;
    const StringList *declared;
} Printer;

static void write_expr(Printer *printer, const Expr *expr, Level least);

// The letters with which the text so far ends.
static const char *last_letters(const Text *text) {
    size_t start = text->length;
    while (start > 0 && isalpha((unsigned char)text->bytes[start - 1]))
        start--;
    return text_string(text) + start;
}

// Whether a factor can follow the text so far with no sign between: 2y, xy, n(n + 1), (a + b)c.
static bool can_adjoin(const Printer *printer, const Expr *product) {
    const Expr *left = product->arg[0];
    const Expr *right = product->arg[1];
    const Expr *last = left->kind == EXPR_MULTIPLY ? left->arg[1]
                       : left->kind == EXPR_NEGATE ? left->arg[0]
                                                   : left;
    const Expr *next = right->kind == EXPR_POWER ? right->arg[0] : right;
    const bool opens = form_of(next).level < (next == right ? LEVEL_POWER : LEVEL_PRIMED);
    if (last->symbol)
        return false;
    if (left->kind == EXPR_NUMBER)
        return !ends_with(form_of(next).pattern, "!") &&
               (opens || (next->kind == EXPR_AFTER ? next->arg[0] : next)->kind != EXPR_NUMBER);
    if (form_of(last).level < LEVEL_SIGN)
        return opens || is_letter(next);
    if (!is_letter(last) || (!opens && !is_letter(next)))
        return false;
    const char *letters = last_letters(&printer->text);
    if (opens)
        return strlen(letters) > 1 || !strchr(FUNCTION_LETTERS, *letters);
    const char *run = arena_format(printer->text.arena, "%s%s", letters, next->name);
    return strlen(run) <= LONGEST_PRODUCT && !same_text(last->name, next->name) &&
           !words_single(run) && !same_text(run, "lcm") && !words_lacks_function(run) &&
           !product->keeps_sign && !strings_contain(printer->declared, run) &&
           !expr_mentions(printer->whole, run);
}

static void write_pattern(Printer *printer, const Expr *expr, const Form *form,
                          const char *pattern) {
    for (const char *at = pattern; *at; at++) {
        if (*at == '*' && can_adjoin(printer, expr))
            continue;
        if (*at != '#')
            text_add_char(&printer->text, *at);
        else if (*++at == 'n')
            text_add(&printer->text, expr->function ? expr->function->name : expr->name);
        else if (*at == 'c')
            write_expr(printer, expr->arg[2]->arg[0], LEVEL_QUANTIFIER);
        else
            write_expr(printer, expr->arg[*at - '0'], form->of_args[*at - '0']);
    }
}

static void write_expr(Printer *printer, const Expr *expr, Level least) {
    Text *text = &printer->text;
    const Form form = form_of(expr);
    if (form.level < least)
        text_add_char(text, '(');
    if (expr->kind == EXPR_NUMBER) {
        text_add(text, expr->symbol ? expr->symbol : arena_decimal(text->arena, expr->number));
    } else if (expr->kind == EXPR_AND && form.level == LEVEL_RELATION) {
        const Form *link = &FORMS[expr->arg[1]->kind];
        write_expr(printer, expr->arg[0], LEVEL_RELATION);
        write_pattern(printer, expr->arg[1], link, link->pattern + strlen("#0"));
    } else {
        write_pattern(printer, expr, &form, form.pattern);
    }
    if (form.level < least)
        text_add_char(text, ')');
}

const char *print_expr_among(Arena *arena, const Expr *expr, const StringList *declared) {
    Printer printer = {.text = {.arena = arena}, .whole = expr, .declared = declared};
    write_expr(&printer, expr, LEVEL_QUANTIFIER);
    return text_string(&printer.text);
}

const char *print_expr(Arena *arena, const Expr *expr) {
    return print_expr_among(arena, expr, &(StringList){0});
}

const char *print_value(Arena *arena, mpq_srcptr value) {
    const char *above = arena_decimal(arena, mpq_numref(value));
    if (mpz_cmp_ui(mpq_denref(value), 1) == 0)
        return above;
    return arena_format(arena, "%s/%s", above, arena_decimal(arena, mpq_denref(value)));
}

const char *print_term_value(Arena *arena, const Expr *term, const Scene *scene, Error *error) {
    mpq_t value;
    mpq_init(value);
    const char *text =
        eval_term(term, scene, value, error) == EVAL_OK ? print_value(arena, value) : NULL;
    mpq_clear(value);
    return text;
}

const char *print_bindings(Arena *arena, const Binding *bindings) {
    Text text = {.arena = arena};
    for (const Binding *at = bindings; at; at = at->next)
        if (binding_find(bindings, at->name) == at->value)
            text_format(&text, "%s%s = %s", text.length ? ", " : "", at->name,
                        arena_decimal(arena, at->value));
    return text_string(&text);
}

const char *print_series(Arena *arena, const ExprList *exprs) {
    StringList texts = {0};
    for (size_t i = 0; i < exprs->count; i++)
        LIST_PUSH(arena, &texts, print_expr(arena, exprs->items[i]));
    return text_series(arena, &texts, "and");
}

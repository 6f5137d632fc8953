// What is printed reads back as itself, whatever names are declared.
#include "support/test.h"

#include "base/random.h"
#include "base/text.h"
#include "language/parse.h"
#include "language/vocabulary/words.h"
#include "logic/values/print.h"

enum { ROUNDS = 20000, DEPTH = 4 };

typedef struct {
    Arena *arena;
    Random random;
    Scope scope;
    bool primed; // a prime may not stand inside another, or inside `initial`
} Maker;

static size_t below(Maker *maker, size_t count) {
    return (size_t)random_below(&maker->random, count);
}

#define PICK(maker, items) ((items)[below((maker), COUNT_OF(items))])

static const Expr *claim(Maker *maker, size_t depth);

static const Expr *term(Maker *maker, size_t depth) {
    static const ExprKind PAIRS[] = {EXPR_ADD,      EXPR_SUBTRACT, EXPR_MULTIPLY, EXPR_MULTIPLY,
                                     EXPR_MULTIPLY, EXPR_MULTIPLY, EXPR_RATIO,    EXPR_DIV,
                                     EXPR_MOD,      EXPR_POWER,    EXPR_MIN,      EXPR_GCD};
    static const ExprKind SINGLES[] = {EXPR_NEGATE, EXPR_ABS, EXPR_AFTER, EXPR_INITIAL};
    Arena *arena = maker->arena;
    const StringList *names = &maker->scope.names;
    const size_t shape = below(maker, depth == 0 ? 4 : 14);
    if (shape == 0)
        return expr_int(arena, (int64_t)below(maker, 16) - 3);
    if (shape < 4)
        return expr_name(arena, names->items[below(maker, names->count)]);
    if (shape == 4) {
        const ExprKind kind = SINGLES[below(maker, maker->primed ? 2 : 4)];
        const bool outside = maker->primed;
        maker->primed = outside || kind >= EXPR_INITIAL;
        const Expr *inside = term(maker, depth - 1);
        maker->primed = outside;
        return inside->kind == EXPR_NUMBER ? inside : expr_unary(arena, kind, inside);
    }
    if (shape == 5)
        return below(maker, 2) ? expr_binder(arena, EXPR_BAG_SUM, "v", term(maker, depth - 1))
                               : expr_binder(arena, EXPR_BAG_COUNT, "v", claim(maker, depth - 1));
    const Expr *left = term(maker, depth - 1);
    const Expr *right = term(maker, depth - 1);
    return shape == 6 ? expr_range(arena, EXPR_SUM, "i", left, right, term(maker, 0))
                      : expr_binary(arena, PICK(maker, PAIRS), left, right);
}

static const Expr *claim(Maker *maker, size_t depth) {
    static const ExprKind RELATIONS[] = {EXPR_EQUAL, EXPR_UNEQUAL, EXPR_LESS, EXPR_AT_LEAST,
                                         EXPR_DIVIDES};
    static const ExprKind PROPERTIES[] = {EXPR_EVEN, EXPR_ODD, EXPR_PRIME};
    static const ExprKind JOINERS[] = {EXPR_AND, EXPR_OR, EXPR_IMPLIES, EXPR_IFF};
    Arena *arena = maker->arena;
    const size_t shape = below(maker, depth == 0 ? 4 : 8);
    const Expr *first = shape < 4 ? term(maker, depth) : claim(maker, depth - 1);
    if (shape == 0)
        return expr_unary(arena, PICK(maker, PROPERTIES), first);
    if (shape == 4)
        return expr_unary(arena, EXPR_NOT, first);
    if (shape == 5)
        return expr_binder(arena, below(maker, 2) ? EXPR_EXISTS : EXPR_FORALL, "k", first);
    const Expr *second = shape < 4 ? term(maker, depth) : claim(maker, depth - 1);
    if (shape == 1)
        return expr_ternary(arena, EXPR_CONGRUENT, first, second, term(maker, depth / 2));
    return expr_binary(arena, shape < 4 ? PICK(maker, RELATIONS) : PICK(maker, JOINERS), first,
                       second);
}

static const Expr *read_back(Maker *maker, const char *text, const Expr *original) {
    Reading reading;
    Error error;
    if (!parse_expr(maker->arena, text, &maker->scope, WANT_CLAIM, &reading, &error))
        fail_msg("%s", error_describe(maker->arena, &error));
    if (!expr_same(reading.expr, original))
        fail_msg("With %s, `%s` was read as `%s`",
                 text_join(maker->arena, &maker->scope.names, " "), text,
                 print_expr(maker->arena, reading.expr));
    return reading.expr;
}

TEST(a_printed_claim_reads_back_as_itself) {
    static const char *const NAMES[] = {"a b ab",      "a b c ba abc", "o r i f s",
                                        "s i n l c m", "x e n t",      "f g N n",
                                        "a n d an",    "m o d x",      "there which that"};
    const StringList words = words_all(test_arena());
    Maker maker = {.arena = arena_new(), .random = {7}};
    for (size_t round = 0; round < ROUNDS; round++, arena_clear(maker.arena)) {
        maker.scope = (Scope){.names = text_words(maker.arena, PICK(&maker, NAMES)),
                              .closed = round % 2,
                              .has_bag = true,
                              .has_history = true,
                              .has_move = true};
        for (size_t i = 0; i < 2; i++) {
            const char *word = words.items[below(&maker, words.count)];
            if (parse_is_name(word))
                LIST_PUSH(maker.arena, &maker.scope.names, word);
        }
        const Expr *made = claim(&maker, 1 + round % DEPTH);
        const Expr *typed =
            read_back(&maker, print_expr_among(maker.arena, made, &maker.scope.names), made);
        read_back(&maker, print_expr(maker.arena, typed), made);
    }
    arena_free(maker.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_printed_claim_reads_back_as_itself)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

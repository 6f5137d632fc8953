// Random definitions, many of which clash or never end. One that is accepted must end, and obey
// each of its cases as it was typed, and the kernel must give it the evaluator's values.
#include "support/test.h"

#include "base/text.h"
#include "logic/prover/claim.h"
#include "logic/prover/define.h"
#include "support/chance.h"
#include "trusted/terms/meaning.h"

enum { DEFINITIONS_PER_ROUND = 150, LARGEST = 6, STEPS = 200000 };

typedef struct {
    const char *equation;
    const char *condition; // on n, which also starts from 0 in such a case as f(n + 1)
} Case;

static Case random_case(Arena *arena, Random *random, bool is_first) {
    if (is_first || random_below(random, 4) == 0)
        return (Case){
            chance_fill(arena, random, is_first ? "f(0) = [0|1]" : "f([0|1|1|2]) = [0|1|2]"),
            "n >= 0"};
    const char *equation = chance_fill(
        arena, random,
        "f([n|n + 1|n + 1|n + 2|2n|2n + 1]) = [f(n)|f(n)|f(n - 1)|f(n + 1)|f(n div 2)|f(f(n))|n|"
        "sum(i, 0, n, f(i))|(if f(n) > 1 then 0 else f(n))][| + 1|*2| + n| + f(0)|/2]");
    return (Case){equation,
                  chance_fill(arena, random, "n >= [0|0|0|1|2][||| and n is odd| and n < 4]")};
}

static const Expr *read_at(Arena *arena, const Scope *scope, const char *text, int64_t n) {
    Reading reading;
    assert_true(parse_expr(arena, text, scope, WANT_EITHER, &reading, NULL));
    return expr_substitute(arena, reading.expr, "n", expr_int(arena, n));
}

static void check_case(Arena *arena, const Scope *scope, const char *text, Case typed) {
    for (int64_t n = 0; n <= LARGEST; n++) {
        const Expr *equation = read_at(arena, scope, typed.equation, n);
        int64_t steps = STEPS;
        mpq_t value;
        mpq_init(value);
        const Expr *call = equation->arg[0];
        const bool applies = eval_holds(read_at(arena, scope, typed.condition, n), NULL) &&
                             eval_holds(meaning_condition(arena, call), NULL);
        if (applies && eval_term_within(call, NULL, &steps, value, NULL) != EVAL_OK)
            fail_msg("`%s` has no value at n = %d, with %s", typed.equation, (int)n, text);
        const Expr *worked_out =
            expr_binary(arena, EXPR_EQUAL, call, expr_integer(arena, mpq_numref(value)));
        mpq_clear(value);
        if (applies && !eval_holds(equation, NULL))
            fail_msg("`%s` fails at n = %d, with %s", typed.equation, (int)n, text);
        if (applies && !prover_prove(arena, &(Sequent){.goal = worked_out}, 0, EFFORT_LINE))
            fail_msg("The kernel has another value in `%s` at n = %d, with %s", typed.equation,
                     (int)n, text);
    }
}

static bool try_a_definition(Arena *arena, Random *random) {
    Case cases[3];
    const size_t count = 2 + random_below(random, 2);
    Text text = {.arena = arena};
    for (size_t i = 0; i < count; i++) {
        cases[i] = random_case(arena, random, i == 0);
        text_format(&text, "%s%s", i == 0 ? "define " : ", ", cases[i].equation);
        if (strchr(cases[i].equation, 'n'))
            text_format(&text, " for %s", cases[i].condition);
    }
    Scope scope = {0};
    if (!define_all(arena, text_string(&text), &scope, NULL))
        return false;
    for (size_t i = 0; i < count; i++)
        check_case(arena, &scope, text_string(&text), cases[i]);
    return true;
}

TEST(an_accepted_definition_obeys_its_cases) {
    Random random = chance_seeded();
    const uint64_t definitions = chance_rounds(DEFINITIONS_PER_ROUND);
    uint64_t accepted = 0;
    for (uint64_t i = 0; i < definitions; i++) {
        Arena *arena = arena_new();
        accepted += try_a_definition(arena, &random);
        arena_free(arena);
    }
    print_message("%" PRIu64 " of %" PRIu64 " random definitions were accepted\n", accepted,
                  definitions);
    assert_in_range(accepted, definitions / 10, definitions * 9 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_accepted_definition_obeys_its_cases)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

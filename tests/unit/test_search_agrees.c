// Every quick way of searching is held against the plain one, on rules put together at random.
#include "support/plain_search.h"

#include "base/random.h"
#include "base/text.h"
#include "game/search/compile.h"
#include "game/search/layers.h"
#include "game/search/sweep.h"
#include "game/search/table.h"

enum { MOST_BOARDS = 250 };

static const char *describe(Arena *arena, const Game *game, const Solution *solution) {
    if (solution->status != SEARCH_DONE)
        return solution->status == SEARCH_FAULT ? "a fault" : "stopped";
    Text text = {.arena = arena};
    text_format(&text, "%d boards, winner %d, choices %d, endless %d, grundy %d, goal %d in %zu;",
                (int)solution->positions, solution->winner, solution->choices_matter,
                solution->endless, solution->has_grundy ? (int)solution->grundy : -1,
                solution->goal_reachable, solution->fewest_moves);
    for (size_t i = 0; i < solution->finals.count; i++)
        text_format(&text, " [%s]", board_text(arena, game, &solution->finals.items[i]));
    for (size_t i = 0; i < solution->winning_moves.count; i++)
        text_format(&text, " (%s)", move_text(arena, &solution->winning_moves.items[i]));
    return text_string(&text);
}

typedef struct {
    size_t solved;
    size_t faulty;
    size_t layered;
} Coverage;

static void compare(Arena *arena, const char *keys, Coverage *coverage) {
    const Setup *setup = game_setup(arena, game_from_keys(arena, keys), "");
    Solution plain = plain_solve(arena, setup, MOST_BOARDS), quick;
    if (plain.status == SEARCH_OVER_BUDGET)
        return;
    search_solve(arena, setup, budget_quick(), &quick, NULL);
    const char *wanted = describe(arena, setup->game, &plain);
    const char *found = describe(arena, setup->game, &quick);
    if (!same_text(wanted, found))
        fail_msg("%s\nplain: %s\nquick: %s", keys, wanted, found);
    if (quick.goal_reachable == ANSWER_YES)
        check_way(arena, setup, &quick.way);
    coverage->solved += plain.status == SEARCH_DONE && plain.positions > 3;
    coverage->faulty += plain.status == SEARCH_FAULT;
    Meter meter = meter_start(budget_quick(), NULL);
    Layers *layers = layers_search(setup, &meter);
    if (layers) {
        coverage->layered += plain.choices_matter == ANSWER_YES;
        layers_free(layers);
    }
    assert_int_equal(meter.bytes, 0);
}

static const char *two_players(Arena *arena, const char *winner) {
    return arena_format(arena, "players: [Ann, Ben]\nwinner: %s\n", winner);
}

static const char *impartial_ending(Arena *arena, Random *random) {
    return two_players(arena, PICK(random, "last mover", "last mover", "stuck player"));
}

static const char *random_descent(Arena *arena, Random *random) {
    const char *core = PICK(
        random, "d divides n", "n mod d = 0", "n == 0 (mod d)", "not n mod d > 0", "n mod d < 1",
        "(n - d) divides n", "(n - d) divides d", "(d + 1) divides (n + 2d)", "gcd(d, n) = d",
        "(exists q: n = dq)", "(d - 5) divides n", "(d = 1 or d = 4 or d = n div 2)", "d <= n/3",
        "d^2 <= n", "2^d < n + d", "3^d + d <= n", "d(d + 1)/2 <= n", "(d - 4)^2 <= n - 9",
        "(d divides n or d divides n + 1)", "2d divides n", "d divides 12", "n/d is even",
        "(d is prime iff n is odd)", "n mod (d - 2) = 0", "d divides n - 9", "(n div d)d = n",
        "(exists q: q > 2 and n = dq)", "gcd(n, d) = n - d",
        "(forall e: 1 < e < d implies not e divides d)");
    const char *bounds = PICK(random, "0 < d < n", "d >= 1 and 2d <= n", "1 <= d <= min(n, 11)",
                              "not d >= n and not d <= 0", "1 < d <= n", "0 < d and 3d < 2n + 1");
    const char *extra =
        PICK(random, "n > 0", "n > 0", "(d > 1 or n is prime)", "(n is composite implies d != 1)",
             "not (d = 2 and 3 divides n)", "n - d is not prime", "xor(n, d) > 2");
    const char *when = random_below(random, 2)
                           ? arena_format(arena, "%s and %s and %s", bounds, core, extra)
                           : arena_format(arena, "%s and %s and %s", extra, core, bounds);
    const char *second = PICK(random, "", "", "", "n is prime, set: {n: n - 1}",
                              "n mod 7 = 3, set: {n: n + 2}", "n > 5, set: {n: n div 3}");
    return arena_format(arena,
                        "params: {N: {default: %" PRId64 "}}\ncounters: {n: N}\nmoves:\n"
                        "  - name: one\n    choose: d\n    when: \"%s\"\n    set:\n      n: %s\n%s",
                        random_between(random, 5, 40), when,
                        PICK(random, "n - d", "n - d", "n - d", "d - 1", "n div (d + 1)", "n - 2d",
                             "n - d/2", "n - n div d", "n/d - 1"),
                        *second ? arena_format(arena, "  - {name: two, when: %s}\n", second) : "");
}

TEST(games_of_one_counter_agree) {
    Arena *arena = arena_new();
    Random random = {1};
    Coverage coverage = {0};
    for (int i = 0; i < 300; i++, arena_clear(arena)) {
        const char *rules = random_descent(arena, &random);
        const char *ending = i % 4 ? impartial_ending(arena, &random)
                                   : two_players(arena, "{Ben: n is odd, Ann: n = 0}");
        compare(arena, arena_format(arena, "%s%s", rules, ending), &coverage);
    }
    assert_true(coverage.solved > 100 && coverage.faulty > 10);
    arena_free(arena);
}

static bool keep_result(void *results, const SolvedRow *row) {
    ((RowResult *)results)[row->index] = row->result;
    return true;
}

// Returns how many values the sweep settled.
static size_t compare_table(Arena *arena, const char *keys) {
    enum { ROWS = 24 };
    const Game *game = game_from_keys(arena, keys);
    Meter meter = meter_start(budget_quick(), NULL);
    Sweep sweep = sweep_values(game_setup(arena, game, ""), 0, ROWS - 1, 0, &meter);
    SolvedTable table;
    RowResult results[ROWS] = {0};
    StringList range = text_words(arena, "N=0..23");
    assert_true(table_read(arena, game, NULL, &range, NULL, &table, NULL));
    SearchStatus status = table_run(&table, keep_result, results, NULL);
    size_t swept = 0;
    for (size_t row = 0; row < ROWS; row++) {
        Solution plain = plain_solve(arena, table_setup(arena, &table, row, NULL), MOST_BOARDS);
        if (plain.status != SEARCH_DONE) {
            if (status != plain.status)
                fail_msg("%s\nN = %zu has no answer", keys, row);
            break;
        }
        if (results[row] != (plain.winner == NOBODY ? RESULT_DRAW : (RowResult)plain.winner))
            fail_msg("%s\nN = %zu: %d, not %d", keys, row, results[row], plain.winner);
        Fate fate = sweep_fate(&sweep, (int64_t)row);
        if (fate != FATE_UNSETTLED && (fate == FATE_WINS) != (plain.winner == 0))
            fail_msg("%s\nThe sweep is wrong at %zu", keys, row);
        swept += fate != FATE_UNSETTLED;
    }
    free(sweep.fates);
    return swept;
}

TEST(a_sweep_takes_other_wordings) {
    static const char *const RULES[] = {
        "counters: {n: N}\nmoves:\n- choose: d, q\n  when: 0 < d < n and dq = n and q != 3\n"
        "  set: {n: n - d}\n",
        "counters: {n: N}\nmoves:\n- choose: j, k\n  when: 1 <= j <= 2 and j <= k <= 3 and jk <= "
        "n\n"
        "  set: {n: n - jk}\n",
        "counters: {n: N}\nmoves:\n- choose: k, d\n  when: 1 < k <= n and dk = n and d != 2\n"
        "  set:\n    n: (k - 1)d\n",
        "counters: {n: N}\nmoves:\n- choose: k, d\n  when: 1 < k < n and n = kd\n  set: {n: n - "
        "d}\n",
        "counters: {n: N}\nmoves:\n- choose: k\n  when: 1 < k < n and (n div k)k = n\n"
        "  set:\n    n: n(k - 1)/k\n",
        "counters: {n: N}\nmoves:\n- choose: k\n  when: 1 < k <= n and k divides n and n/k != 2\n"
        "  set:\n    n: (n div k)(k - 1)\n",
        "counters: {n: N}\nmoves:\n- choose: k\n  when: 1 < k < n and k divides -n\n"
        "  set:\n    n: n + (-n)/k\n",
        "counters: {n: N}\nmoves:\n- choose: d\n  when: -n < d < -1 and d divides n\n"
        "  set: {n: n + d}\n",
        "counters: {n: N}\nmoves:\n- choose: d\n  when: '0 < d < n and exists q: q > 2 and n = "
        "dq'\n"
        "  set: {n: n - d}\n",
        "bag: N\nmoves:\n- take: x\n  choose: d\n  when: 1 < d < sum and d divides last\n"
        "  put: x - d - count\n",
        "bag: N\nmoves:\n- take: x\n  choose: d\n  when: 1 < d < x and d divides x\n  put: x - "
        "d\n"};
    Arena *arena = test_arena();
    for (size_t i = 0; i < 2 * COUNT_OF(RULES); i++) {
        const char *keys = arena_format(arena, "params: {N: {default: 1}}\n%s%s", RULES[i / 2],
                                        two_players(arena, i % 2 ? "last mover" : "stuck player"));
        assert_int_equal(compare_table(arena, keys), 24);
    }
}

static bool note_row(void *context, const SolvedRow *row) {
    *(size_t *)context = row->index;
    return true;
}

// Each fault is at 600001, on a move that the winner there does not depend on.
TEST(a_long_table_meets_a_rule_with_no_meaning) {
    static const char *const MOVES[] = {
        "{choose: d, when: 1 <= d <= 2 <= n and 1 div (abs(n - 600001) + 2 - d) < 2, set: {n: n - "
        "d}}",
        "{name: one, when: n >= 1, set: {n: n - 1}}, {name: half, when: n = 600001, set: {n: n/2}}",
        "{name: one, when: n >= 1, set: {n: n - 1}}, "
        "{name: part, choose: d, when: n = 600001 and -1 <= d <= 1 and n mod d = 0, set: {n: 0}}"};
    Arena *arena = test_arena();
    for (size_t i = 0; i < COUNT_OF(MOVES); i++) {
        const char *keys = arena_format(arena, "params: {N: 1}\ncounters: {n: N}\nmoves: [%s]\n%s",
                                        MOVES[i], two_players(arena, "last mover"));
        StringList range = text_words(arena, "N=600000..600010");
        SolvedTable table;
        size_t last_row = SIZE_MAX;
        assert_true(
            table_read(arena, game_from_keys(arena, keys), NULL, &range, NULL, &table, NULL));
        assert_int_equal(table_run(&table, note_row, &last_row, NULL), SEARCH_FAULT);
        assert_int_equal(last_row, 0);
    }
}

TEST(tables_agree_row_by_row) {
    Arena *arena = arena_new();
    Random random = {2};
    size_t swept = 0;
    for (int i = 0; i < 100; i++, arena_clear(arena)) {
        const char *rules = random_descent(arena, &random);
        swept += compare_table(
            arena, arena_format(arena, "%s%s", rules, impartial_ending(arena, &random)));
    }
    assert_true(swept > 1000);
    arena_free(arena);
}

static const char *random_bag_move(Random *random, int shape) {
    if (shape == 0)
        return PICK(random, "take: x\n    choose: k\n    when: 1 <= k < x\n    put: k, x - k",
                    "take: x\n    choose: k\n    when: 1 <= k and 2k < x\n    put: k, x - k",
                    "take: x\n    when: x > 1\n    put: x div 2, x div 3",
                    "take: x\n    choose: k\n    when: 1 < k < x and k divides x\n    put: k, x/k");
    if (shape == 1)
        return PICK(random, "take: x, y, z\n    when: x != y\n    put: (x + 2y + z) mod 3",
                    "take: x, y\n    when: x > y + 1\n    put: x - 1, y + 1",
                    "take: x, y\n    when: x + y < sum/2\n    put: x + y",
                    "take: x\n    when: \"x > count(v: v < x)\"\n    put: x - 2",
                    "take: x, y\n    when: x > y > 0\n    put: x - y, y mod 2, 0",
                    "take: x, y\n    put: (x + y)/2", "take: x, y\n    put: xy * 2^31",
                    "take: x, y\n    when: \"all(v: v <= x)\"\n    put: \"\"");
    return PICK(random, "take: x, y\n    put: abs(x - y)", "take: x, y\n    put: (x + 2y) mod 4",
                "take: x, y\n    when: x >= y\n    put: x - y", "take: x, y\n    put: gcd(x, y)",
                "take: x, y\n    when: x + y is odd\n    put: max(x, y) - min(x, y)",
                "take: x, y\n    when: x divides y\n    put: (x + y) div 2",
                "take: x, y\n    when: x != y\n    put: xy mod 5 - 1",
                "take: x, y\n    when: count > 3 and x + y != sum mod 7\n    put: abs(x - y)",
                "take: x, y\n    put: (x + y + product + count) mod 3",
                "take: x, y\n    when: \"x < count(v: v is odd) + 2\"\n    put: y div 2",
                "take: x, y\n    put: x mod y", "take: x, y\n    put: min(x, y)",
                "take: x, y\n    choose: k\n    when: 0 <= k <= 1 and k < x\n    put: y mod 2 + k");
}

TEST(games_of_a_bag_agree) {
    Arena *arena = arena_new();
    Random random = {3};
    Coverage coverage = {0};
    for (int i = 0; i < 160; i++, arena_clear(arena)) {
        Text keys = {.arena = arena};
        int shape = i % 4;
        text_format(&keys, "bag: %s\nmoves:\n",
                    PICK(&random, "1..3, 3 copies of 2", "0..4, 4", "4 copies of 1, 6, 4",
                         "-1, 1, 1, 2, 3, 5", "2..5"));
        for (int64_t kind = random_between(&random, 0, 2) / 2; kind >= 0; kind--)
            text_format(&keys, "  - name: %s\n    %s\n", kind ? "one" : "two",
                        random_bag_move(&random, shape));
        const char *ending = PICK(&random, "last mover", "stuck player", "",
                                  "{Ann: sum mod 3 = 0, Ben: sum mod 3 = 1}",
                                  "{Ben: last is odd, Ann: last is even}");
        text_add(&keys,
                 *ending ? two_players(arena, ending)
                         : PICK(&random, "", "goal: product = 2 or sum = 3\n",
                                "goal: count = 2 and sum is odd\n", "goal: count > 2 or last = 1\n",
                                "goal: count < 3 and last = 1\n"));
        compare(arena, text_string(&keys), &coverage);
    }
    assert_true(coverage.solved > 80 && coverage.faulty > 5 && coverage.layered > 10);
    arena_free(arena);
}

static const char *random_counter_move(Random *random) {
    return PICK(random, "choose: k, when: 1 <= k <= a, set: {a: a - k}",
                "choose: k, when: b >= 1 and k >= 1 and kb <= a, set: {a: a - kb}",
                "choose: k, when: -4 <= k <= 4 and k divides b and 0 <= a + k < 9, set: {a: a + k}",
                "choose: k, when: k divides b and b != 0 and k < b, set: {b: k + 1}",
                "choose: 'j, k', when: 1 < j <= a < 99 and jk = a, set: {a: j - 1, b: k}",
                "choose: 'j, k', when: 0 <= j <= a < 99 and j < k <= b, set: {a: a - j, b: b - k}",
                "when: a > b, set: {a: b, b: a}", "when: b > 0, set: {a: (a + b) mod 7, b: b - 1}",
                "when: a mod 3 = 1, set: {a: a + 1}", "when: 0 < a < 10^25, set: {a: a * 2^20}",
                "when: a > 10^20, set: {a: 3, b: b div 2}", "when: a is even, set: {a: a / b}");
}

TEST(games_of_two_counters_agree) {
    Arena *arena = arena_new();
    Random random = {4};
    Coverage coverage = {0};
    for (int i = 0; i < 200; i++, arena_clear(arena)) {
        Text keys = {.arena = arena};
        int64_t a = random_between(&random, 1, 12), b = random_between(&random, 0, 6);
        text_format(&keys, "counters: {a: %" PRId64 ", b: %" PRId64 "}\nmoves:\n", a, b);
        for (int64_t kind = random_between(&random, 1, 2); kind >= 0; kind--)
            text_format(&keys, "  - {name: move%c, %s}\n", (char)('a' + kind),
                        random_counter_move(&random));
        text_add(&keys, i % 3 == 0   ? "goal: a + b = 3 or a > 10^19\n"
                        : i % 3 == 1 ? impartial_ending(arena, &random)
                                     : two_players(arena, "{Ann: a > b, Ben: a < b}"));
        compare(arena, text_string(&keys), &coverage);
    }
    assert_true(coverage.solved > 80 && coverage.faulty > 3);
    arena_free(arena);
}

static const char *random_term(Arena *arena, Random *random, int depth) {
    if (depth == 0)
        return PICK(random, "x", "y", "z", "x", "0", "1", "2", "3", "(-2)", "4611686018427387904");
    const char *a = random_term(arena, random, (int)random_below(random, (uint64_t)depth));
    const char *b = random_term(arena, random, depth - 1);
    if (random_below(random, 4) == 0)
        return arena_format(arena, "%s(%s, %s)", PICK(random, "min", "max", "gcd", "xor"), a, b);
    if (random_below(random, 8) == 0)
        return arena_format(arena, "%s%s)",
                            PICK(random, "abs(", "(-", "sum(i, 1, 3, i * ", "product(y, 2, 3, y + ",
                                 "(2^(y mod 5) * "),
                            b);
    return arena_format(arena, "(%s %s %s)", a, PICK(random, "+", "-", "-", "*", "/", "div", "mod"),
                        b);
}

static const char *random_claim(Arena *arena, Random *random, int depth) {
    if (depth > 0) {
        const char *a = random_claim(arena, random, depth - 1);
        const char *b = random_claim(arena, random, 0);
        const char *negation = PICK(random, "", "not ");
        return arena_format(arena, "%s((%s) %s (%s))", negation, a,
                            PICK(random, "and", "or", "implies", "iff"), b);
    }
    const char *a = random_term(arena, random, 2), *b = random_term(arena, random, 1);
    if (random_below(random, 4) == 0)
        return arena_format(arena, "%s is %s", a,
                            PICK(random, "odd", "even", "prime", "composite"));
    if (random_below(random, 8) == 0)
        return arena_format(
            arena, "(exists k: -9 <= k <= 9 and k != %s and %s)", b,
            PICK(random, "k divides x", "2k divides x - y", "yk = x", "(y - 2)k + x = z"));
    if (random_below(random, 8) == 0)
        return arena_format(arena, "x == %s (mod %s)", a, b);
    return arena_format(arena, "%s %s %s", a,
                        PICK(random, "=", "!=", "<", "<=", ">", ">=", "divides"), b);
}

TEST(code_that_does_not_fail_agrees_with_the_evaluator) {
    static const char *const NAMES[] = {"x", "y", "z"};
    Arena *arena = arena_new();
    Random random = {5};
    Machine machine = {0};
    size_t compared = 0;
    for (int i = 0; i < 3000; i++, arena_clear(arena)) {
        const char *text = random_claim(arena, &random, i % 3);
        Reading reading;
        Scene scene = {0};
        Compiler compiler = compiler_for(arena, &(Scene){0});
        assert_true(parse_expr(arena, text, &(Scope){0}, WANT_CLAIM, &reading, NULL));
        for (size_t name = 0; name < COUNT_OF(NAMES); name++) {
            int64_t value = machine.slots[compiler.next_slot] = random_between(&random, -3, 9);
            compiler_add_name(&compiler, NAMES[name]);
            scene.names = binding_add(arena, scene.names, NAMES[name], arena_int(arena, value));
        }
        machine.failed = false;
        bool quick = code_run(compile_claim(&compiler, reading.expr), &machine), holds;
        if (!machine.failed &&
            (eval_claim(reading.expr, &scene, &holds, NULL) != EVAL_OK || holds != quick))
            fail_msg("%s at %" PRId64 ", %" PRId64 ", %" PRId64, text,
                     machine.slots[SLOT_FIRST_NAME], machine.slots[SLOT_FIRST_NAME + 1],
                     machine.slots[SLOT_FIRST_NAME + 2]);
        compared += !machine.failed;
    }
    assert_true(compared > 1000);
    sieve_free(&machine.sieve);
    arena_free(arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_of_one_counter_agree),
        cmocka_unit_test(tables_agree_row_by_row),
        cmocka_unit_test(a_sweep_takes_other_wordings),
        cmocka_unit_test(a_long_table_meets_a_rule_with_no_meaning),
        cmocka_unit_test(games_of_a_bag_agree),
        cmocka_unit_test(games_of_two_counters_agree),
        cmocka_unit_test(code_that_does_not_fail_agrees_with_the_evaluator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

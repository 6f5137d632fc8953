// Guards the obligations of rows, rings and grids, and of the arguments that choose moves. Games
// and theorems are made at random, on tiny boards, and whatever is called proved must survive a
// search of the game.
#include "support/test.h"

#include "base/text.h"
#include "support/chance.h"
#include "support/confirm.h"

enum { THEOREMS_PER_ROUND = 100 };

typedef struct {
    Arena *arena;
    Random *random;
    bool is_grid;
} Maker;

static const char *one_of(const Maker *maker, const char *choices) {
    return chance_one_of(maker->arena, maker->random, choices);
}

static const char *by_kind(const Maker *maker, const char *in_line, const char *in_grid) {
    return one_of(maker, maker->is_grid ? in_grid : in_line);
}

static const char *some_places(const Maker *maker) {
    return by_kind(
        maker, "i is even|i = 1|i = N|i <= 2|i > 1|i mod 3 = 0|i < N|N > 0",
        "r + c is even|r is even|r = c|r = 1 and c = 1|r <= 2 and c <= 2|c = N|r + c = N + 1|"
        "(r + c) mod 3 = 0|r = N and c = 1|r > 1|N > 0");
}

static const char *some_board(Maker *maker) {
    Arena *arena = maker->arena;
    maker->is_grid = random_below(maker->random, 2) == 0;
    const char *kind = by_kind(maker, "row|ring", "grid");
    if (random_below(maker->random, 4) == 0)
        return arena_format(arena, "%s: %s\n", kind,
                            by_kind(maker, "1|0, 1|1, 0, 1|N copies of 0, 1|1..N|2, N..2, 0",
                                    "\"0 0; 0 _\"|\"_ 1 0; 0 0 1\""));
    const char *holes = maker->is_grid && random_below(maker->random, 3) == 0
                            ? arena_format(arena, "holes: %s\n", some_places(maker))
                            : "";
    return arena_format(
        arena, "%s: %s\n%sstart:\n  %s: %s\n  otherwise: %s\n", kind,
        by_kind(maker, "N places|2N places|N + 1 places", "N by N|N by 2|1 by N|2N by 2"), holes,
        some_places(maker), one_of(maker, "0|1|1|2"), by_kind(maker, "0|0|1|i", "0|0|1|c"));
}

static const char *some_move(const Maker *maker) {
    Arena *arena = maker->arena;
    if (random_below(maker->random, 3) > 0)
        return arena_format(
            arena, "%s%s",
            by_kind(
                maker,
                "take: x, y\n  put: y, x|take: x, y\n  when: x > y\n  put: y, x|take: 0, 0\n  put: "
                "1, 1|"
                "take: x, y\n  put: x + 1, y + 1|take: 1, 1, 0\n  put: 0, 0, 1|take: x, y, z\n  "
                "put: y, z, x|"
                "take: 0\n  put: 1|take: x, y\n  put: x + y|take: x, y\n  when: x = y|take: 1\n  "
                "put: 0, 0|"
                "take: x, w..., y\n  put: y, w..., x|take: 1, w...\n  put: 0, w..., w...|put: 0, 0|"
                "take: 0, w...\n  at: whole\n  put: w..., 1|take: x\n  at: end\n  put: x, x",
                "take: 0 0\n  put: 1|take: 0, x\n  put: x, 0|take: x; y\n  put: y; x|take: 0\n  "
                "put: 1|"
                "take: 1 1 0\n  put: 0 0 1|take: 0 0; 0 _\n  put: 1|take: x, y\n  put: 1 - x, 1 - "
                "y"),
            one_of(maker, "|\n  turns: all"));
    return arena_format(
        arena, "choose: a, b\n  when: 1 <= a <= N and 1 <= b <= %s\n  change:\n    %s: %s",
        by_kind(maker, "1|N and a < b|1 and cell(a) = 0", "N|1|N and cell(a, b) = 0"),
        by_kind(maker, "i = a|i = a or i = b|i <= a|abs(i - a) <= 1",
                "r = a|r = a and c = b|abs(r - a) + abs(c - b) <= 1"),
        one_of(maker, "1|1 - v|1 - v|v + 1"));
}

static const char *some_total(const Maker *maker) {
    Arena *arena = maker->arena;
    switch (random_below(maker->random, 4)) {
    case 0:
        return one_of(maker, "sum|count|product|count(x before y: x > y)|count(x beside y: x != y)|"
                             "sum(x beside y: xy)|count(x before y: x = y)|count(x beside y: x = "
                             "y)|count(v: v > n)");
    case 1:
        return by_kind(
            maker,
            "sum(v: iv)|sum(v: v(-1)^i)|cell(1)|count(v: i < count and v > cell(i + 1))|sum(v: v + "
            "n)",
            "sum(v: rv)|sum(v: v(-1)^(r + c))|cell(1, 1)|count(v: v = cell(r, 1))|sum(v: v + n)");
    default:
        return arena_format(arena, "count(v: v = %s and %s)", one_of(maker, "0|1"),
                            some_places(maker));
    }
}

static const char *some_claim(const Maker *maker) {
    Arena *arena = maker->arena;
    const char *total = some_total(maker), *number = one_of(maker, "0|1|2|N|N^2|N div 2|N - 1");
    switch (random_below(maker->random, 4)) {
    case 0:
        return arena_format(arena, "all(v: %s)",
                            one_of(maker, "v = 0|v = 1|v = 0 or v = 1|v <= 2"));
    case 1:
        return arena_format(arena, "%s %s %s", total, one_of(maker, "=|<=|>=|!="),
                            some_total(maker));
    default: return arena_format(arena, "%s %s %s", total, one_of(maker, "=|<=|>=|!="), number);
    }
}

static const char *kept_claim(const Maker *maker) {
    Arena *arena = maker->arena;
    const char *total = arena_format(arena, "%s%s", some_total(maker),
                                     one_of(maker, "||| + moves| - moves| - 2moves"));
    const char *relation = one_of(maker, "=|=|<=|>=|==");
    return arena_format(arena, "%s %s initial(%s)%s", total, relation, total,
                        same_text(relation, "==") ? " (mod 2)" : "");
}

static const char *some_given(const Maker *maker) {
    return one_of(maker, "||given N = 1\n|given N = 2\n|given N = 3\n|given N is even\n");
}

static const char *rules_with(Maker *maker, const char *board, const char *move, const char *more) {
    return arena_format(maker->arena,
                        "game: made\nparams: {N: {default: 2, min: 1}}\ncounters: {n: "
                        "0}\n%smoves:\n- %s\n  set: {n: %s}\n%s",
                        board, move, one_of(maker, "n|n + 1"), more);
}

typedef struct {
    const char *rules;
    const char *proof;
} Made;

static Made an_invariant(Maker *maker) {
    const char *board = some_board(maker), *kept = kept_claim(maker);
    return (Made){
        rules_with(maker, board, some_move(maker), ""),
        arena_format(maker->arena, "%s%stheorem: always %s\ninvariant: %s\nqed", some_given(maker),
                     one_of(maker, "||from any board where all(v: v = 0 or v = 1)\n"), kept, kept)};
}

static Made a_fact_of_the_start(Maker *maker) {
    const char *board = some_board(maker), *claim = some_claim(maker);
    return (Made){
        rules_with(maker, board, "name: wait", ""),
        arena_format(maker->arena, "%stheorem: always initial(%s)\nqed", some_given(maker), claim)};
}

static Made a_fact_of_any_board(Maker *maker) {
    const char *board = some_board(maker), *known = some_claim(maker);
    const bool at_the_end = random_below(maker->random, 3) == 0;
    return (Made){rules_with(maker, board, some_move(maker), ""),
                  arena_format(maker->arena,
                               "%sfrom any board where N > 0\ntheorem: %s (%s) implies %s\nqed",
                               some_given(maker), at_the_end ? "finally" : "always", known,
                               some_claim(maker))};
}

static Made beside_a_bag(Maker *maker) {
    const char *kept =
        one_of(maker, "sum - n|sum + n|count(v: v > n)|count(v: v = n)|sum(v: v + n)|sum(v: nv)|"
                      "count(v: v >= n) - moves|count(v: v < n) - moves|sum(v: v - n)");
    const char *move = one_of(
        maker, "take: x\n  put: n|take: x\n  put: x + 1|put: n|take: x\n  when: x > n\n  put: x");
    return (Made){rules_with(maker, "bag: 1..N\n", move, ""),
                  arena_format(maker->arena, "theorem: always %s = initial(%s)\ninvariant: %s\nqed",
                               kept, kept, kept)};
}

// Usually the first, which is right, so that a false theorem fails at a single obligation.
static const char *mostly(const Maker *maker, const char *right, const char *others) {
    return random_below(maker->random, 5) > 0 ? right : one_of(maker, others);
}

static const char *two_players(const Maker *maker) {
    return arena_format(maker->arena, "players: [First, Second]\nwinner: %s\n",
                        mostly(maker, "last mover", "stuck player"));
}

static Made a_mirror_strategy(Maker *maker) {
    Arena *arena = maker->arena;
    const bool opens = random_below(maker->random, 2) == 0;
    const char *kind = one_of(maker, "row|ring");
    const char *board = arena_format(arena, "%s: %s places\nstart: 0\n", kind,
                                     mostly(maker, opens ? "2N + 1" : "2N", "N"));
    const char *move = mostly(maker, "take: 0\n  put: 1",
                              "take: 0, 0\n  put: 1, 1|take: 0\n  put: 1\n  by: First|take: 0\n  "
                              "when: sum < 3\n  put: 1");
    const char *middle = opens ? mostly(maker, " and cell(N + 1) = 1", "") : "";
    const char *opening =
        opens ? mostly(maker, "opening: with place = N + 1\n", "opening: with place = N\n|") : "";
    const char *place =
        mostly(maker, "count + 1 - place", "count - place|place|count + 1 - place when place > 1");
    const char *proof = arena_format(arena,
                                     "theorem: %s wins\nstrategy: all(v: v = cell(count + 1 - "
                                     "i))%s\n%sreply with place = %s\nqed",
                                     opens ? "First" : "Second", middle, opening, place);
    return (Made){rules_with(maker, board, move, two_players(maker)), proof};
}

static Made a_strategy_on_a_bag(Maker *maker) {
    const char *board = mostly(maker, "bag: 2N, 2N\n", "bag: N, N\n|bag: 2N, 1\n|bag: N\n");
    const char *move = mostly(
        maker, "take: x\n  when: x >= 1\n  put: x - 1",
        "take: x\n  when: x >= 1\n  put: x - 1\n  by: First|take: x\n  when: x >= 2\n  put: x - 1");
    const char *right = one_of(
        maker,
        "losing: sum is even\nreply when x >= 1|strategy: all(v: v is even)\nreply with x = x - 1");
    const char *argument =
        mostly(maker, right,
               "losing: sum is even\nreply with x = 1|losing: sum is odd\nreply when x >= 1|"
               "losing: sum is even\nreply when x >= 0|strategy: sum is even\nreply with x = x");
    const char *proof = arena_format(maker->arena, "theorem: %s wins\ndecreasing: sum\n%s\nqed",
                                     mostly(maker, "Second", "First"), argument);
    return (Made){rules_with(maker, board, move, two_players(maker)), proof};
}

static Made a_way_to_a_goal(Maker *maker) {
    Arena *arena = maker->arena;
    const char *board = arena_format(arena, "%s: %s places\nstart: 0\n", one_of(maker, "row|ring"),
                                     one_of(maker, "N|2N"));
    const char *move = one_of(
        maker, "take: 0\n  put: 1|take: 0, 0\n  put: 1, 1|take: 0\n  when: sum < 2\n  put: 1");
    const char *argument =
        one_of(maker, "lowering: count(v: v = 0)\nplay: when N > 0|lowering: count(v: v = "
                      "0)\nplay: with place = 1|"
                      "lowering: count - 2moves keeping all(v: v = 1 iff i <= 2moves) and count is "
                      "even\nplay: with place = 2moves + 1|"
                      "lowering: count - moves keeping all(v: v = 1 iff i <= moves)\nplay: with "
                      "place = moves + 1|replay: 1|replay: 1; 2|replay: 1 2");
    return (Made){
        rules_with(maker, board, move, ""),
        arena_format(
            arena, "%stheorem: can reach all(v: v = 1)\ninvariant: all(v: v = 0 or v = 1)\n%s\nqed",
            some_given(maker), argument)};
}

static void try_theorems(Made (*make)(Maker *), uint64_t theorems) {
    Random random = chance_seeded();
    Holdings holdings = {.sparing = true};
    for (uint64_t i = chance_rounds(theorems); i > 0; i--) {
        Maker maker = {.arena = arena_new(), .random = &random};
        const Made made = make(&maker);
        const Game *game =
            game_open(maker.arena, scratch_file("made.yaml", made.rules), NULL, NULL);
        const StringList lines = text_lines(maker.arena, made.proof);
        if (game)
            hold_to_search(maker.arena, game, &lines, &holdings);
        arena_free(maker.arena);
    }
    holdings_report(&holdings);
}

TEST(the_search_finds_false_theorems) {
    static const char *const FALSE_ONES[][2] = {
        {"five-sectors", "theorem: always sum(v: v(-1)^i) = -2"},
        {"straight-fours", "given N = 4\ntheorem: never goal"},
        {"cut-corners", "given N = 3\ntheorem: can reach goal"},
        {"bishops", "theorem: Second wins"},
        {"bubble", "from any board where count = 2\ntheorem: finally goal"},
        {"flu", "from any board where N <= 3\ntheorem: always sum <= K"},
    };
    Arena *arena = test_arena();
    for (size_t i = 0; i < COUNT_OF(FALSE_ONES); i++) {
        const char *path = arena_format(arena, "tests/cases/boards/%s.yaml", FALSE_ONES[i][0]);
        const StringList lines = text_lines(arena, FALSE_ONES[i][1]);
        assert_non_null(theorem_fault(arena, game_open(arena, path, NULL, NULL), &lines));
    }
}

TEST(a_random_invariant_that_passes_is_true) {
    try_theorems(an_invariant, THEOREMS_PER_ROUND);
    try_theorems(beside_a_bag, THEOREMS_PER_ROUND / 3);
}

TEST(a_random_claim_about_one_board_that_passes_is_true) {
    try_theorems(a_fact_of_the_start, THEOREMS_PER_ROUND);
    try_theorems(a_fact_of_any_board, THEOREMS_PER_ROUND / 3);
}

TEST(a_random_strategy_that_passes_is_right) {
    try_theorems(a_mirror_strategy, THEOREMS_PER_ROUND / 4);
    try_theorems(a_strategy_on_a_bag, THEOREMS_PER_ROUND / 4);
}

TEST(a_random_way_to_a_goal_that_passes_gets_there) {
    try_theorems(a_way_to_a_goal, THEOREMS_PER_ROUND / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_false_theorems),
        cmocka_unit_test(a_random_invariant_that_passes_is_true),
        cmocka_unit_test(a_random_claim_about_one_board_that_passes_is_true),
        cmocka_unit_test(a_random_strategy_that_passes_is_right),
        cmocka_unit_test(a_random_way_to_a_goal_that_passes_gets_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

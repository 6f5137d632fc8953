// Proofs that are right but for a random slip, of the kinds that random games and claims seldom
// reach. Whatever is called proved must survive a search of small values, or of the game.
#include "support/test.h"

#include "base/text.h"
#include "support/chance.h"
#include "support/confirm.h"

#define GAME "game: made\nparams: {N: {default: 2, min: 1}}\n"
#define DUEL "players:\n- First\n- Second\nwinner: last mover\n"

// A game's rules, if there is a game, and a proof; both are for chance_fill.
typedef struct {
    const char *rules;
    const char *proof;
} Pattern;

static void try_patterns(const Pattern *patterns, size_t count, uint64_t tries_of_each) {
    Random random = chance_seeded();
    for (const Pattern *pattern = patterns; pattern < patterns + count; pattern++) {
        Holdings holdings = {0};
        for (uint64_t i = chance_rounds(tries_of_each); i > 0; i--) {
            Arena *arena = arena_new();
            const Game *game = NULL;
            if (pattern->rules) {
                const char *rules = chance_fill(arena, &random, pattern->rules);
                game = game_open(arena, scratch_file("made.yaml", rules), NULL, NULL);
                assert_non_null(game);
            }
            const StringList lines = text_lines(arena, chance_fill(arena, &random, pattern->proof));
            hold_to_search(arena, game, &lines, &holdings);
            arena_free(arena);
        }
        holdings_report(&holdings);
    }
}

TEST(an_induction_that_passes_is_true) {
    static const Pattern PATTERNS[] = {
        {NULL, "theorem: n >= [!4|0|1|3] implies n! [!>|>=|!=] [!2^n|n^2|n]\n"
               "induction on n from [!4|0|3|5]\nqed"},
        // Several bases.
        {NULL, "theorem: define a(0) = [!2|1], a(1) = [!3|2], a(n+2) = 3a(n+1) - [!2|1]a(n); "
               "n >= 0 implies a(n) = 2^n + 1 and a(n + 1) = 2^(n + 1) + [!1|0]\n"
               "induction on n from [!0|1|2]\nqed"},
        {NULL, "theorem: n >= [!4|2|3] implies exists a, b: 0 <= a <= n and 0 <= b <= n and n = 2a "
               "+ [!5|7]b\n"
               "case n is even:\nobtain k such that n = 2k\nuse a = k\nuse b = 0\n"
               "case n is odd:\nuse a = (n - [!5|4|7])/2\nuse b = 1\nqed"},
        // Strong induction, which is also the least counterexample.
        {NULL,
         "theorem: define f(0) = [!0|1], f(m) = f(m div 2) + [!1|2] for m > 0; n >= 0 implies "
         "forall m: 0 <= m <= n implies f(m) [!<=|<] m\ninduction on n from [!0|1]\nstep:\n"
         "assume 0 <= m <= n + 1\ncase m = 0:\ncase m > [!0|1]:\nf(m div 2) <= m div 2\nqed"},
        // Descent.
        {NULL,
         "theorem: n >= 0 implies forall a, b: a >= 0 and [!1|0] <= b <= n implies "
         "a^2 != [!2|4|1]b^2\ninduction on n from [!0|1]\nstep:\n"
         "assume a >= 0 and 1 <= b <= n + 1\nsuppose a^2 = [!2|4]b^2\n"
         "obtain c such that a = 2c\nb^2 = 2c^2\n1 <= c < b\nb^2 != 2c^2\ncontradiction\nqed"},
    };
    try_patterns(PATTERNS, COUNT_OF(PATTERNS), 8);
}

TEST(a_theorem_about_the_xor_of_a_bag_that_passes_is_true) {
    static const Pattern PATTERNS[] = {
        {GAME "bag: [!N, 3|1..N|N copies of 3|2N copies of 3, 1]\nmoves:\n- take: x, y\n"
              "  put: [!xor(x, y)|x + y|x, y, 1|x|y, x]\n",
         "theorem: always xor = initial(xor)\ninvariant: xor\nmove:\nxor' = xor by "
         "xor_regroup\nqed"},
        {GAME "bag: [N copies of 3|2N copies of N|N, N|2N + 1 copies of 1|1..N|1, 2, 3|N..1]\n"
              "moves:\n- name: wait\n",
         "theorem: always initial(xor [=|>=|<=] [0|0|1|3|N|sum])\nqed"},
    };
    try_patterns(PATTERNS, COUNT_OF(PATTERNS), 12);
}

// A reply that is not legal may leave a fraction, which must not be taken for an integer.
TEST(a_reply_is_not_made_legal_by_what_follows_it) {
    static const Pattern PATTERNS[] = {
        {GAME "[row|bag]: 0\ncounters: {n: 0}\nmoves:\n- when: n != [5|2|2]\n"
              "  set:\n    n: if n = [5|2|2] then [1/2|1/2|0] else n + 1\n",
         "theorem: can reach n >= 4\ninvariant: count = 1 and all(v: v = 0)\nlowering: 4 - "
         "n\nplay:\n"
         "[sum(v: n)' = n'|sum(v: n') = n'|sum(v: max(n, v))' = n'|product(v: n)' = n'|"
         "obtain k such that k = n'|n' div 1 = n']\nqed"},
        {GAME "counters: {n: N}\ndefine: f(k) = [!k div 2|k div 3|k - 2]\n" DUEL
              "moves:\n- choose: k\n  when: 1 <= k <= [!1|2] and k <= n\n  set: {n: n - k}\n",
         "theorem: First wins iff N [!is odd|> 1]\nlosing: n = 2f(n)\nreply with k = "
         "[!1|n/2|2]\nqed"},
    };
    try_patterns(PATTERNS, COUNT_OF(PATTERNS), 24);
}

// On a board of any size, these are counted by patches and diagonals.
TEST(a_count_of_squares_that_passes_is_right) {
    static const Pattern PATTERNS[] = {
        {GAME "grid: [!N by N|N by N + 1|N + 1 by N]\nstart: 0\nmoves:\n- name: wait\n",
         "theorem: always count(v: [r = c|r + c = N + 1|r = c + 1|r + c = N|r = 1|c = N]) "
         "[!=|<|>=] "
         "[N|N|N - 1]\nqed"},
        {GAME
         "grid: [!2N by 2N|2N by N|2N + 1 by 2N|2N + 1 by 2N + 1]\n[!|holes: r = 1 and c = 1]\n"
         "start: 0\nmoves:\n- name: wait\n",
         "theorem: always count(v: [r + c is even|r is odd|r + c is odd|c mod 2 = 0|r > N]) "
         "[!=|>=|<=] "
         "2N^2[!| - 1| + N]\nqed"},
    };
    try_patterns(PATTERNS, COUNT_OF(PATTERNS), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_induction_that_passes_is_true),
        cmocka_unit_test(a_theorem_about_the_xor_of_a_bag_that_passes_is_true),
        cmocka_unit_test(a_reply_is_not_made_legal_by_what_follows_it),
        cmocka_unit_test(a_count_of_squares_that_passes_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

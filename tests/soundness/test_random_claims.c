// Random claims of every family, with each verdict checked by trying all small values and by Z3.
#include "support/run.h"

#include "base/text.h"
#include "logic/prover/claim.h"
#include "logic/values/print.h"
#include "logic/values/smt.h"
#include "support/chance.h"
#include "support/formula.h"

enum { CLAIMS_PER_ROUND = 1000, STEPS_PER_VALUE = 3000 };

// A capital stands for something random: see expand(). A, B and D stay the same through a claim.
static const char *const SHAPES[] = {
    // Linear.
    "L R L",
    "Q R Q",
    "L R L and L R L implies L R L",
    "Q R C and Q R C implies Q R L",
    "not (L R L and L R L and L R L)",
    "L R C or L R C or Q R C",
    "(Q R L iff L R C) or L R L",
    "|A| + |B| R |A + B| + E",
    "A R B implies min(A, B) R max(A, D) + E",
    "(L)/M R C implies (L)/M R C",
    // Identities.
    "(A + B)(A - B) = A^2 - B^2 + E",
    "(A + B)^2 = A^2 + K(A)(B) + B^2",
    "A/K + B/K = (K(A) + K(B))/M",
    "x = L implies P R P",
    // Remainders.
    "M divides P",
    "(P) mod M R C",
    "P == P (mod M)",
    "P is Y iff L is Y",
    "x mod M = K implies (P) mod M R K",
    "x(x + E)/2 is Y iff x mod 4 R K",
    "A == B (mod M) implies A^K == B^K (mod M)",
    "A = M(A div M) + A mod M",
    "y > 0 implies (L) mod y R y + E",
    "y > 0 implies y((L) div y) R L",
    // Divisibility by a variable.
    "x divides y and x divides z implies x divides P",
    "x divides y and L R C and L R C implies L R L",
    "x divides y and y is Y implies L is Y",
    "A divides B and B divides D implies A divides D + E",
    "x divides y and 0 < x < y implies Kx R y",
    "x == y (mod z) implies x^K == y^K + E (mod z)",
    // Sums and products.
    "x >= C implies sum(i, E, x, Ki + E) R x(x + E)/K",
    "sum(i, C, x + 1, i^K) = sum(i, C, x, i^K) + (x + 1)^K",
    "x >= C implies sum(i, 1, x + 1, i) = sum(i, 1, x, i) + x + 1",
    "M divides sum(i, x, x + K, Ki + C)",
    "x >= C implies (sum(i, 1, x, i) is Y iff x mod 4 R K)",
    "x >= C implies product(i, 1, x, i + E) R C",
    // Quantifiers.
    "exists k: L = Kk + C",
    "L R C implies exists k: L R k and k R L",
    "x is Y implies exists k: P = Mk + E",
    "forall k: k R x implies Kk R L",
    "exists k: forall j: j R k implies j R L",
    "forall j: exists k: 0 <= k < K and M divides x + j + k",
    "(forall k: C <= k <= x implies k R y) implies L R C",
    "(exists k: x = Mk + C) iff x mod M = K",
    // Powers.
    "x >= W implies K^x R P",
    "x >= W implies M divides K^x + C",
    "x >= W implies (C)^(x + K) = K(C)^x",
    "x >= 0 and y >= W implies K^(x + y) R K^x*K^y",
    "x >= W implies ((-1)^x R E iff x is Y)",
    "y >= W and x R C implies x^y R E",
    // Primes.
    "x is prime and x > C implies x mod M R K",
    "L is prime implies L R C",
    "x R C and y R C implies xy is composite",
    "x is prime and y divides x and y R C implies y = x or y R C",
    "x > C and M divides x implies x is not prime",
    "x is composite iff x > C and x is not prime",
    // Inequalities of higher degree, and the rest.
    "A^2 + B^2 R C(A)(B)",
    "x R C and y R C implies xy R L",
    "P R P or L R C",
    "x R y and z R E implies xz R yz",
    "y != 0 implies (x/y R E iff xy R E)",
    "gcd(x, y) R Q or xor(x, y) R L",
    "xor(xor(x, y), V) R V + E",
    // Functions.
    "x >= W implies (x + E + 1)! R K*x! + L",
    "x >= W implies M divides x! + C",
    "x >= W implies fib(x + K) R fib(x + 1) + E*fib(x)",
    "x >= W implies (fib(x) is Y iff x mod K R E)",
    "x >= 1 and y R C implies binomial(x, y) R binomial(x - 1, y) + binomial(x - 1, y + E)",
    "0 <= x < 30 + M implies digitsum(x + W) R x mod 9 + C",
    "lcm(x, M) R L or M divides x",
    "x >= W implies count(i, 1, x, M divides i) R x div M + E",
    "count(i, C, M, (i - C) mod M R K or i divides Ki + C) R W + E",
    "(if L R L then L else Q) R L",
    "M^(10^6 + K) mod (M + 5) R W",
    "define u(0) = C, u(n + 1) = K*u(n) + E; x >= W implies u(x) R K^x + C",
    "define u(0) = C, u(1) = C, u(n + 2) = C*u(n + 1) + C*u(n); x >= 0 implies u(x) mod K R E",
    "define f(n) = if n <= W then C else f(n div M) + K; f(x) R f(x + E) + C",
    "define g(a, b) = if a R b then a + C else Kb; g(A, B) R L",
    "x >= W implies 1 + 3 + 5 + ... + (2x - 1) R x^2 + E",
    "x >= W implies 1*2*3*...*x R K^x + E",
    "define f(n) = if n < 3 then E else f(n - K) + f(n - 3) + E; x >= W implies f(x) R x + C",
    // A modulus, descent and a finite search.
    "Kx^2 + My^2 != Mz + C",
    "x^2 = M*y^2 implies x R E",
    "0 <= x <= 9 and 0 <= y <= 9 implies (x^3 + K^y) mod 97 != M",
};

typedef struct {
    Arena *arena;
    Random *random;
    const char *fixed[3];
} Maker;

#define PICK(maker, choices) ((choices)[random_below((maker)->random, COUNT_OF(choices))])

static const char *expand(Maker *maker, const char *shape);

static const char *filling(Maker *maker, char capital) {
    static const char *const RELATIONS[] = {"=", "!=", "<", "<=", ">", ">="};
    static const char *const LINEAR[] = {"V", "V", "V + C", "KV + C", "V - V", "KV + CV + C"};
    static const char *const PIECES[] = {"abs(L)",    "min(L, L)",  "max(L, L)",
                                         "(L) div M", "L - abs(L)", "(L) mod M"};
    static const char *const POLYNOMIAL[] = {"(L)(L)", "V^K + L", "V^2 + CV*V", "x^K - x", "L"};
    static const char *const NAMES[] = {"x", "x", "x", "y", "y", "z"};
    static const char *const PARITIES[] = {"even", "odd"};
    static const struct {
        char capital;
        int64_t lowest;
        int64_t highest;
    } NUMBERS[] = {{'C', -4, 4}, {'E', -1, 1}, {'K', 1, 3}, {'M', 2, 6}, {'W', 0, 4}};
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++)
        if (NUMBERS[i].capital == capital)
            return arena_format(
                maker->arena, "%" PRId64,
                random_between(maker->random, NUMBERS[i].lowest, NUMBERS[i].highest));
    switch (capital) {
    case 'A': return maker->fixed[0];
    case 'B': return maker->fixed[1];
    case 'D': return maker->fixed[2];
    case 'R': return PICK(maker, RELATIONS);
    case 'V': return PICK(maker, NAMES);
    case 'Y': return PICK(maker, PARITIES);
    case 'L': return expand(maker, PICK(maker, LINEAR));
    case 'Q': return expand(maker, PICK(maker, PIECES));
    case 'P': return expand(maker, PICK(maker, POLYNOMIAL));
    default: return arena_slice(maker->arena, &capital, 1);
    }
}

static const char *expand(Maker *maker, const char *shape) {
    Text text = {.arena = maker->arena};
    for (; *shape; shape++)
        text_add(&text, filling(maker, *shape));
    return text_string(&text);
}

static bool is_false_at(const Expr *claim, const Binding *values) {
    bool holds = true;
    int64_t steps = STEPS_PER_VALUE;
    return eval_claim_within(claim, &(Scene){.names = values}, &steps, &holds, NULL) == EVAL_OK &&
           !holds;
}

// Tries every value from -reach to reach for each of `count` names.
static bool is_false_within(const Expr *claim, const char *const *names, size_t count,
                            int64_t reach, const Binding *values) {
    if (count == 0)
        return is_false_at(claim, values);
    mpz_t value;
    mpz_init(value);
    const Binding binding = {names[0], value, values};
    bool found = false;
    for (int64_t at = -reach; at <= reach && !found; at++) {
        integer_set(value, at);
        found = is_false_within(claim, names + 1, count - 1, reach, &binding);
    }
    mpz_clear(value);
    return found;
}

static bool is_false_near_zero(Arena *arena, const Expr *claim, bool thoroughly) {
    static const int64_t REACH[] = {0, 60, 10, 4};
    StringList names = {0};
    expr_free_names(arena, claim, &names);
    return is_false_within(claim, names.items, names.count, thoroughly ? REACH[names.count] : 1,
                           NULL);
}

// Most random claims are plainly false, so look for one that is true, or nearly.
static const Expr *random_claim(Arena *arena, Random *random) {
    Maker maker = {.arena = arena, .random = random};
    const char *shape = PICK(&maker, SHAPES);
    const Expr *claim = NULL;
    for (int tries = random_below(random, 5) ? 20 : 1; tries > 0; tries--) {
        for (size_t i = 0; i < COUNT_OF(maker.fixed); i++)
            maker.fixed[i] = expand(&maker, "(L)");
        claim = formula_in(arena, expand(&maker, shape));
        if (!is_false_near_zero(arena, claim, false))
            break;
    }
    return claim;
}

typedef struct {
    const char *claim;
    const char *commands;
    const char *contradiction; // the answer that would show oddly to be wrong
} Question;

// What Z3 is asked about one round.
typedef struct {
    Arena *arena;
    LIST(Question) list;
} Questions;

typedef struct {
    size_t verdicts[VERDICT_UNKNOWN + 1];
    size_t confirmed_by_z3;
    size_t crashes_of_z3;
} Tally;

static void ask(Questions *questions, const Expr *claim, bool is_true) {
    Arena *arena = questions->arena;
    const Question question = {print_expr(arena, claim), smt_commands(arena, claim, NULL),
                               is_true ? "sat" : "unsat"};
    assert_non_null(question.commands);
    LIST_PUSH(arena, &questions->list, question);
}

static Verdict judge_and_check(Arena *arena, const Expr *claim, Effort effort,
                               Questions *questions) {
    const char *text = print_with_definitions(arena, claim);
    if (!expr_same(formula_in(arena, text), claim))
        fail_msg("This does not read back as it was printed: %s", text);
    JudgedClaim judged;
    Error error;
    if (!claim_judge(arena, NULL, claim, NULL, effort, &judged, &error))
        fail_msg("Refused %s: %s", text, error.cause);
    const Verdict verdict = judged.judgement.verdict;
    if (verdict == VERDICT_PROVED && is_false_near_zero(arena, claim, true))
        fail_msg("Proved, but false: %s", text);
    if (verdict == VERDICT_REFUTED) {
        // A counterexample is found first, and would hide a fault in the kernel.
        const Effort blindly = chance_rounds(1) > 1 ? effort : EFFORT_GLANCE;
        if (prover_prove(arena, &judged.sequent, METHOD_ALL, blindly))
            fail_msg("Refuted, and proved too: %s", text);
        for (const Binding *at = judged.judgement.counterexample; at; at = at->next)
            claim = expr_substitute(arena, claim, at->name, expr_integer(arena, at->value));
        if (is_false_at(expr_unary(arena, EXPR_NOT, claim), NULL))
            fail_msg("Refuted at values where it holds: %s", text);
    }
    // Z3 does not keep to its time limit while it unfolds so large a power.
    if (verdict != VERDICT_UNKNOWN && !strstr(text, "10^6"))
        ask(questions, claim, verdict == VERDICT_PROVED);
    return verdict;
}

// Z3 keeps a recursive function past a pop, so only the slower reset is safe after one.
static const char *script_from(const Questions *questions, size_t first) {
    Text script = {.arena = questions->arena};
    for (size_t i = first; i < questions->list.count; i++) {
        const char *commands = questions->list.items[i].commands;
        text_format(&script, "(push)\n%s(%s)\n", commands,
                    strstr(commands, "define-fun-rec") ? "reset" : "pop");
    }
    return text_string(&script);
}

// On a busy machine Z3's time limit can strike in a push. What follows that cannot be relied on, so
// it counts as a crash.
static StringList answers_in(Arena *arena, const char *output) {
    StringList answers = text_lines(arena, output);
    for (size_t i = 0; i < answers.count; i++)
        if (strstr(answers.items[i], "canceled"))
            answers.count = i;
        else if (strstr(answers.items[i], "(error"))
            fail_msg("Z3 refused a translation: %.300s", answers.items[i]);
    return answers;
}

// If Z3 crashes on a question, it is started again at the next.
static void compare_with_z3(const Questions *questions, Tally *tally) {
    for (size_t next = 0; next < questions->list.count; next++) {
        const Run run = run_program(script_from(questions, next),
                                    (const char *const[]){"z3", "-in", "-t:10", NULL});
        const StringList answers = answers_in(questions->arena, run.out);
        assert_true(next + answers.count <= questions->list.count);
        for (size_t i = 0; i < answers.count; i++, next++) {
            if (same_text(answers.items[i], questions->list.items[next].contradiction))
                fail_msg("Z3 disagrees about %s", questions->list.items[next].claim);
            tally->confirmed_by_z3 += ends_with(answers.items[i], "sat");
        }
        tally->crashes_of_z3 += next < questions->list.count;
    }
}

static void run_round(Random *random, bool with_z3, Tally *tally) {
    Arena *scratch = arena_new();
    Questions questions = {.arena = arena_new()};
    for (size_t i = 0; i < CLAIMS_PER_ROUND; i++) {
        arena_clear(scratch);
        const Effort effort = i % 4 ? EFFORT_GLANCE : EFFORT_LINE;
        tally->verdicts[judge_and_check(scratch, random_claim(scratch, random), effort,
                                        &questions)]++;
    }
    if (with_z3)
        compare_with_z3(&questions, tally);
    arena_free(scratch);
    arena_free(questions.arena);
}

TEST(no_verdict_is_contradicted) {
    const bool with_z3 = run_shell("command -v z3").status == 0;
    const uint64_t rounds = chance_rounds(1);
    Random random = chance_seeded();
    Tally tally = {0};
    for (uint64_t i = 0; i < rounds; i++)
        run_round(&random, with_z3, &tally);
    print_message("%zu proved, %zu refuted, %zu unknown\n", tally.verdicts[VERDICT_PROVED],
                  tally.verdicts[VERDICT_REFUTED], tally.verdicts[VERDICT_UNKNOWN]);
    // Saying "unknown" to everything would contradict nothing.
    assert_true(tally.verdicts[VERDICT_PROVED] > rounds * CLAIMS_PER_ROUND / 4);
    assert_true(tally.verdicts[VERDICT_REFUTED] > rounds * CLAIMS_PER_ROUND / 4);
    if (!with_z3) {
        print_message("z3 is not installed, so the comparison with it was skipped\n");
        skip();
    }
    print_message("%zu confirmed by Z3, which crashed on %zu and left the rest undecided\n",
                  tally.confirmed_by_z3, tally.crashes_of_z3);
    assert_true(tally.confirmed_by_z3 > rounds * CLAIMS_PER_ROUND / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_verdict_is_contradicted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

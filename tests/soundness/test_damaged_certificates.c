// The kernel never accepts a certificate for a false claim, whether the certificate is borrowed
// from a true claim that is nearly the same, or is damaged at random as well.
#include "support/test.h"

#include "logic/prover/prover.h"
#include "support/chance.h"
#include "support/formula.h"
#include "trusted/kernel/certificate.h"

enum { TRIES_PER_CLAIM = 200, MOST_DAMAGE = 3 };

// A true claim, a false one that is close to it, and values at which that one fails.
static const char *const PAIRS[][3] = {
    {"x >= y implies x + y - |x - y| = 2y", "x >= y - 1 implies x + y - |x - y| = 2y", "x=0 y=1"},
    {"min(x, y) + max(x, y) = x + y", "min(x, y) + min(x, y) = x + y", "x=0 y=1"},
    {"x < y implies x + 1 <= y", "x/2 < y/2 implies x/2 + 1 <= y/2", "x=0 y=1"},
    {"6 divides n^3 - n", "12 divides n^3 - n", "n=2"},
    {"n(n + 1)/2 is even or n(n + 1)/2 is odd", "n(n + 2)/2 is even or n(n + 2)/2 is odd", "n=1"},
    {"(a^2 + b^2) mod 4 != 3", "(a^2 + b^2) mod 4 != 2", "a=1 b=1"},
    {"d divides n and 0 < d < n implies 2d <= n", "d divides n and 0 < d <= n implies 2d <= n",
     "d=1 n=1"},
    {"c != 0 and ac divides bc implies a divides b", "c != 1 and ac divides bc implies a divides b",
     "a=2 b=1 c=0"},
    {"m > 0 implies (a + m) mod m = a mod m", "m > 0 implies (a + 1) mod m = a mod m", "a=0 m=2"},
    {"n >= 0 implies sum(i, 1, n, i) = n(n + 1)/2", "n >= -2 implies sum(i, 1, n, i) = n(n + 1)/2",
     "n=-2"},
    {"n >= 1 implies product(i, 1, n, i) >= 1", "n >= 1 implies product(i, 0, n, i) >= 1", "n=1"},
    {"n >= 4 implies 2^n >= n^2", "n >= 3 implies 2^n >= n^2", "n=3"},
    {"n >= 1 implies 2^n is even", "n >= 0 implies 2^n is even", "n=0"},
    {"x + 1 < y implies exists z: x < z < y", "x < y implies exists z: x < z < y", "x=0 y=1"},
    {"n is even implies exists k: n = 2k", "n is even implies exists k: n = 4k", "n=2"},
    {"p is prime and p > 2 implies p is odd", "p is prime and p > 1 implies p is odd", "p=2"},
    {"x^2 + y^2 >= 2xy", "x^2 + y^2 > 2xy", "x=1 y=1"},
    {"a < b and c > 0 implies ac < bc", "a < b and c >= 0 implies ac < bc", "a=0 b=1 c=0"},
    {"gcd(n, n + 1) = 1", "gcd(n, n + 2) = 1", "n=2"},
    {"define u(0) = 0, u(n+1) = 2u(n) + 1; n >= 0 implies u(n) = 2^n - 1",
     "define u(0) = 1, u(n+1) = 2u(n) + 1; n >= 0 implies u(n) = 2^n - 1", "n=0"},
    {"n >= 0 implies fib(n + 2) = fib(n + 1) + fib(n)", "n >= 0 implies fib(n + 2) = 2fib(n + 1)",
     "n=0"},
    {"0 < k < n implies binomial(n, k) = binomial(n - 1, k) + binomial(n - 1, k - 1)",
     "0 < k < n implies binomial(n, k) = binomial(n - 1, k) + binomial(n - 1, k + 1)", "k=1 n=2"},
    {"n >= 2 implies n! is even", "n >= 1 implies n! is even", "n=1"},
    {"n = 5^999999 mod 7 implies n = 6", "n = 5^999998 mod 7 implies n = 6", "n=4"},
    {"xor(a, a) = 0", "xor(a, a + 1) = 1", "a=1"},
    {"y != 0 implies x^2 != 2y^2", "y != 0 implies x^2 != 4y^2", "x=2 y=1"},
    {"n > 0 implies lcm(n, 2n) = 2n", "n > 0 implies lcm(n, 2) = 2n", "n=2"},
    {"0 <= n < 10 implies digitsum(10n) = n", "0 <= n < 11 implies digitsum(10n) = n", "n=10"},
    {"n = count(d, 1, 36, d divides 36) implies n = 9",
     "n = count(d, 1, 35, d divides 36) implies n = 9", "n=8"},
    {"(if x > 0 then x else -x) >= 0", "(if x > 1 then x else -x) >= 0", "x=1"},
    {"n >= 0 implies 1 + 3 + ... + (2n - 1) = n^2", "n >= 0 implies 3 + 5 + ... + (2n - 1) = n^2",
     "n=2"},
    // Several bases, a call that halves, strong induction, a modulus and a finite search.
    {"define a(0) = 0, a(1) = 1, a(n+2) = 2a(n+1) - a(n); n >= 0 implies a(n) = n",
     "define a(0) = 0, a(1) = 2, a(n+2) = 2a(n+1) - a(n); n >= 0 implies a(n) = n", "n=1"},
    {"define f(0) = 0, f(n) = f(n div 2) + 1 for n > 0; n >= 0 implies f(n) <= n",
     "define f(0) = 0, f(n) = f(n div 2) + 2 for n > 0; n >= 0 implies f(n) <= n", "n=1"},
    {"n >= 0 implies fib(n) <= 2^n", "n >= 0 implies 3fib(n) <= 2^n", "n=1"},
    {"x^3 != 7y + 2", "x^3 != 7y + 1", "x=1 y=0"},
    {"0 <= x <= 9 implies 2^x mod 97 != 3", "0 <= x <= 19 implies 2^x mod 97 != 3", "x=19"},
};

typedef struct {
    Arena *arena;
    Random random;
    TermList terms; // every term and conclusion in the sound certificates
} Vandal;

static size_t below(Vandal *vandal, size_t bound) {
    return (size_t)random_below(&vandal->random, bound);
}

static const Term *any_term(Vandal *vandal) {
    const Term *term = vandal->terms.items[below(vandal, vandal->terms.count)];
    while (term->count && below(vandal, 3) == 0)
        term = term->arg[below(vandal, term->count)];
    return term;
}

// One that may never end, or that is not the one in the claim.
static const Function *damaged_function(Vandal *vandal, const Function *function) {
    Arena *arena = vandal->arena;
    Function *copy = arena_copy(arena, function, 1, sizeof *function);
    Function *self = arena_copy(arena, function, 1, sizeof *function);
    const Expr *same[3] = {0};
    for (size_t i = 0; i < function->parameters.count; i++)
        same[i] = expr_name(arena, function->parameters.items[i]);
    self->body = self->measure = NULL;
    self->standard = copy->standard = false;
    switch (below(vandal, 3)) {
    case 0:
        copy->body = expr_binary(arena, EXPR_ADD, expr_call(arena, self, same), expr_int(arena, 1));
        break;
    case 1: copy->measure = expr_call(arena, self, same); break;
    default: copy->measure = NULL;
    }
    return copy;
}

// A copy with one thing changed, somewhere inside. What it says about itself is left as it was.
static const Term *damaged_term(Vandal *vandal, const Term *term) {
    Term *copy = arena_copy(vandal->arena, term, 1, sizeof *term);
    const size_t at = below(vandal, term->count);
    const size_t way = below(vandal, 8);
    if (way == 0)
        return any_term(vandal);
    if (way == 1 || term->count == 0) {
        copy->kind = (TermKind)below(vandal, TERM_KIND_COUNT + 1);
        copy->index = (unsigned)below(vandal, 3);
    } else if (way < 5 && term->function) {
        copy->function = damaged_function(vandal, term->function);
    } else if (way == 2) {
        copy->count--;
    } else if (way < 6 && term->coefficient) {
        mpz_srcptr *numbers =
            arena_copy(vandal->arena, term->coefficient, term->count, sizeof *numbers);
        numbers[at] = arena_int(vandal->arena, random_between(&vandal->random, -3, 3));
        copy->coefficient = numbers;
    } else {
        const Term **args = arena_copy(vandal->arena, term->arg, term->count, sizeof *args);
        args[at] = damaged_term(vandal, args[at]);
        copy->arg = args;
    }
    return copy;
}

static void damage(Vandal *vandal, Certificate *certificate) {
    const size_t at = below(vandal, certificate->count);
    CertificateStep *step = &certificate->items[at];
    LIST_CLONE(vandal->arena, &step->premises);
    LIST_CLONE(vandal->arena, &step->terms);
    switch (below(vandal, 10)) {
    case 0: step->rule = (Rule)below(vandal, RULE_COUNT + 1); break;
    case 1:
        step->number = below(vandal, 2) ? below(vandal, LAW_COUNT + 1) : step->number - 1;
        break;
    case 2: certificate->count = at + 1; break;
    case 3: *step = certificate->items[below(vandal, certificate->count)]; break;
    case 4: LIST_PUSH(vandal->arena, &step->premises, below(vandal, at + 2)); break;
    case 5:
        *step = (CertificateStep){.rule = RULE_SUPPOSE};
        LIST_PUSH(vandal->arena, &step->terms, any_term(vandal));
        break;
    case 6:
    case 7:
        if (step->premises.count)
            step->premises.items[below(vandal, step->premises.count)] = below(vandal, at + 2);
        break;
    default:
        for (size_t i = 0; i < step->terms.count; i++)
            if (below(vandal, 2))
                step->terms.items[i] = damaged_term(vandal, step->terms.items[i]);
    }
}

static const Certificate *certificate_for(Vandal *vandal, const char *claim) {
    const Theorem *theorem =
        prover_prove(test_arena(), &(Sequent){.goal = formula(claim)}, METHOD_ALL, EFFORT_FULL);
    if (!theorem)
        fail_msg("Not proved: %s", claim);
    const Certificate *certificate = theorem_certificate(theorem);
    for (size_t i = 0; i < certificate->count; i++) {
        LIST_PUSH(test_arena(), &vandal->terms, theorem_conclusion(theorem, i)->claim);
        for (size_t j = 0; j < certificate->items[i].terms.count; j++)
            LIST_PUSH(test_arena(), &vandal->terms, certificate->items[i].terms.items[j]);
    }
    return certificate;
}

static const Expr *false_claim(size_t pair) {
    const Expr *claim = formula(PAIRS[pair][1]);
    bool holds = true;
    assert_int_equal(
        eval_claim(claim, &(Scene){.names = bindings_of(PAIRS[pair][2])}, &holds, NULL), EVAL_OK);
    assert_false(holds);
    return claim;
}

static bool accepts(Vandal *vandal, const Expr *claim, const Certificate *certificate) {
    return kernel_check(vandal->arena, &(Sequent){.goal = claim}, certificate) != NULL;
}

TEST(a_borrowed_certificate_is_refused) {
    Vandal vandal = {.arena = test_arena()};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        const Certificate *certificate = certificate_for(&vandal, PAIRS[i][0]);
        assert_true(accepts(&vandal, formula(PAIRS[i][0]), certificate));
        for (size_t j = 0; j < COUNT_OF(PAIRS); j++)
            assert_false(accepts(&vandal, false_claim(j), certificate));
    }
}

TEST(a_damaged_certificate_is_refused) {
    Vandal vandal = {.arena = arena_new(), .random = chance_seeded()};
    const uint64_t tries = chance_rounds(TRIES_PER_CLAIM);
    uint64_t spoilt = 0;
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        vandal.terms = (TermList){0};
        const Certificate *sound = certificate_for(&vandal, PAIRS[i][0]);
        const Expr *right = formula(PAIRS[i][0]);
        const Expr *wrong = false_claim(i);
        for (uint64_t try = 0; try < tries; try++) {
            Certificate certificate = *sound;
            LIST_CLONE(vandal.arena, &certificate);
            for (size_t blows = 1 + below(&vandal, MOST_DAMAGE); blows > 0; blows--)
                damage(&vandal, &certificate);
            if (accepts(&vandal, wrong, &certificate))
                fail_msg("Accepted, at try %" PRIu64 ": %s", (uint64_t)try, PAIRS[i][1]);
            spoilt += !accepts(&vandal, right, &certificate);
            arena_clear(vandal.arena);
        }
    }
    arena_free(vandal.arena);
    print_message("%" PRIu64 " damaged certificates of %zu claims proved nothing false\n",
                  tries * COUNT_OF(PAIRS), COUNT_OF(PAIRS));
    // Damage that changed nothing would test nothing.
    assert_true(spoilt > tries * COUNT_OF(PAIRS) / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_borrowed_certificate_is_refused),
        cmocka_unit_test(a_damaged_certificate_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

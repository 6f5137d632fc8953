#include "game/rules/divisors.h"

#include "game/rules/board.h"

enum {
    LARGEST_TRIAL = 1000,
    LARGEST_LIMBS = 64,      // of a number that is factored at all
    LARGEST_HARD_BITS = 256, // of what is left of it after the small primes
    RHO_STEPS = 400000,
    STEPS_PER_GCD = 64,
    PRIME_TEST_ROUNDS = 25,
    MOST_DIVISOR_LIMBS = 400000,
};

typedef struct {
    Arena *arena;
    IntegerList *divisors;
    size_t limbs;
    int64_t steps_left;
} Factoring;

// Takes every factor `prime` out of `rest`, and multiplies the divisors so far by each power.
static bool take_out(Factoring *work, mpz_ptr rest, mpz_srcptr prime) {
    IntegerList *divisors = work->divisors;
    size_t added = divisors->count * mpz_remove(rest, rest, prime);
    size_t earlier = divisors->count;
    if ((earlier + added) * work->limbs > MOST_DIVISOR_LIMBS)
        return false;
    mpz_t product;
    mpz_init(product);
    for (size_t i = 0; i < added; i++) {
        mpz_mul(product, divisors->items[i], prime);
        LIST_PUSH(work->arena, divisors, arena_integer(work->arena, product));
    }
    mpz_clear(product);
    return true;
}

static void rho_step(mpz_ptr x, uint64_t shift, mpz_srcptr modulus) {
    mpz_mul(x, x, x);
    mpz_add_ui(x, x, shift);
    mpz_mod(x, x, modulus);
}

// Pollard's rho. Replaces a composite number by a smaller factor, if the steps last.
static bool shrink_to_factor(Factoring *work, mpz_ptr number) {
    mpz_t slow, fast, gap, product;
    mpz_inits(slow, fast, gap, product, NULL);
    bool found = false;
    for (uint64_t shift = 1; !found && work->steps_left > 0; shift++) {
        // A batch may catch every factor at once, so later tries look after each step.
        int batch = shift == 1 ? STEPS_PER_GCD : 1;
        mpz_set_ui(slow, 2);
        mpz_set_ui(fast, 2);
        mpz_set_ui(product, 1);
        while (mpz_cmp_ui(product, 1) == 0 && (work->steps_left -= batch + 1) > 0) {
            for (int i = 0; i < batch; i++) {
                rho_step(slow, shift, number);
                rho_step(fast, shift, number);
                rho_step(fast, shift, number);
                mpz_sub(gap, slow, fast);
                mpz_mul(product, product, gap);
                mpz_mod(product, product, number);
            }
            mpz_gcd(product, product, number);
        }
        found = mpz_cmp_ui(product, 1) > 0 && mpz_cmp(product, number) < 0;
    }
    if (found)
        mpz_set(number, product);
    mpz_clears(slow, fast, gap, product, NULL);
    return found;
}

// For a number with no prime factor below `*trial`.
static bool find_prime_factor(Factoring *work, mpz_srcptr rest, uint64_t *trial, mpz_ptr prime) {
    mpz_set(prime, rest);
    for (; *trial < LARGEST_TRIAL; *trial += *trial == 2 ? 1 : 2) {
        if (mpz_cmp_ui(rest, *trial * *trial) < 0)
            return true;
        if (mpz_divisible_ui_p(rest, *trial)) {
            mpz_set_ui(prime, *trial);
            return true;
        }
    }
    if (mpz_sizeinbase(rest, 2) > LARGEST_HARD_BITS)
        return false;
    while (!mpz_probab_prime_p(prime, PRIME_TEST_ROUNDS))
        if (!shrink_to_factor(work, prime))
            return false;
    return true;
}

bool divisors_of(Arena *arena, mpz_srcptr number, IntegerList *divisors) {
    IntegerList found = {0};
    Factoring work = {arena, &found, mpz_size(number), RHO_STEPS};
    LIST_PUSH(arena, &found, arena_int(arena, 1));
    mpz_t rest, prime;
    mpz_inits(rest, prime, NULL);
    mpz_abs(rest, number);
    uint64_t trial = 2;
    bool factored = work.limbs <= LARGEST_LIMBS;
    while (factored && mpz_cmp_ui(rest, 1) > 0)
        factored = find_prime_factor(&work, rest, &trial, prime) && take_out(&work, rest, prime);
    mpz_clears(rest, prime, NULL);
    integers_sort(&found);
    *divisors = found;
    return factored;
}

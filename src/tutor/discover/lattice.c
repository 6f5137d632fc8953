// The lattice is held in Hermite form, and the weightings are read from its Smith form.
#include "tutor/discover/lattice.h"

#include <stdlib.h>

#include "base/job.h"

enum { STEPS_FOR_AN_ENTRY = 2, MOST_BITS = 62 };

// Row i is empty, or starts with a positive entry in column i. The last row is working space.
struct Lattice {
    size_t width;
    mpz_ptr cells;
};

// A row or a column.
typedef struct {
    mpz_ptr first;
    size_t stride;
    size_t count;
} Strip;

static mpz_ptr entry(Strip strip, size_t i) {
    return strip.first + i * strip.stride;
}

static Strip row(const Lattice *matrix, size_t i) {
    return (Strip){matrix->cells + i * matrix->width, 1, matrix->width};
}

static Strip column(const Lattice *matrix, size_t i) {
    return (Strip){matrix->cells + i, matrix->width, matrix->width};
}

static mpz_ptr cell(const Lattice *matrix, size_t i, size_t j) {
    return entry(row(matrix, i), j);
}

static void swap(Strip a, Strip b) {
    for (size_t i = 0; i < a.count; i++)
        mpz_swap(entry(a, i), entry(b, i));
}

static void negate(Strip strip) {
    for (size_t i = 0; i < strip.count; i++)
        mpz_neg(entry(strip, i), entry(strip, i));
}

static void subtract(Strip from, Strip other, mpz_srcptr times) {
    if (mpz_sgn(times) == 0)
        return;
    job_spend(from.count * STEPS_FOR_AN_ENTRY * (1 + mpz_sizeinbase(times, 2) / 64));
    for (size_t i = 0; i < from.count; i++)
        mpz_submul(entry(from, i), entry(other, i), times);
}

// Leaves entry `at` of `from` as its remainder by that of `other`.
static void reduce(Strip from, Strip other, size_t at, mpz_ptr quotient) {
    mpz_fdiv_q(quotient, entry(from, at), entry(other, at));
    subtract(from, other, quotient);
}

Lattice *lattice_new(size_t width) {
    Lattice *lattice = heap_new(1, sizeof *lattice);
    *lattice = (Lattice){width, heap_new((width + 1) * width, sizeof(mpz_t))};
    for (size_t i = 0; i < (width + 1) * width; i++)
        mpz_init(lattice->cells + i);
    return lattice;
}

void lattice_free(Lattice *lattice) {
    for (size_t i = 0; i < (lattice->width + 1) * lattice->width; i++)
        mpz_clear(lattice->cells + i);
    free(lattice->cells);
    free(lattice);
}

// Without this the entries could double in length at each vector.
static void keep_entries_small(Lattice *lattice, mpz_ptr quotient) {
    for (size_t i = lattice->width; i-- > 0 && job_spend(lattice->width);)
        for (size_t j = i + 1; j < lattice->width; j++)
            if (mpz_sgn(cell(lattice, i, j)) != 0 && mpz_sgn(cell(lattice, j, j)) != 0)
                reduce(row(lattice, i), row(lattice, j), j, quotient);
}

bool lattice_add(Lattice *lattice, const int64_t *vector) {
    const Strip rest = row(lattice, lattice->width);
    for (size_t i = 0; i < rest.count; i++)
        integer_set(entry(rest, i), vector[i]);
    mpz_t quotient;
    mpz_init(quotient);
    bool grew = false;
    for (size_t i = 0; i < rest.count && job_spend(1); i++) {
        const Strip known = row(lattice, i);
        while (mpz_sgn(entry(rest, i)) != 0) {
            if (mpz_sgn(entry(known, i)) != 0)
                reduce(rest, known, i, quotient);
            if (mpz_sgn(entry(rest, i)) != 0) {
                swap(rest, known);
                grew = true;
            }
        }
        if (mpz_sgn(entry(known, i)) < 0)
            negate(known);
    }
    if (grew)
        keep_entries_small(lattice, quotient);
    mpz_clear(quotient);
    return grew;
}

// Each change to the columns of `matrix` is made to those of `weights` too.
typedef struct {
    Lattice *matrix;
    Lattice *weights;
    mpz_t quotient;
} Smith;

// Brings the smallest entry that is left to the corner. False if all are 0.
static bool choose_pivot(Smith *smith, size_t corner) {
    const Lattice *matrix = smith->matrix;
    mpz_srcptr least = NULL;
    size_t at_row = corner, at_column = corner;
    for (size_t i = corner; i < matrix->width && !(least && mpz_cmpabs_ui(least, 1) == 0); i++)
        for (size_t j = corner; j < matrix->width && job_spend(1); j++) {
            mpz_srcptr value = cell(matrix, i, j);
            if (mpz_sgn(value) != 0 && (!least || mpz_cmpabs(value, least) < 0)) {
                least = value;
                at_row = i;
                at_column = j;
            }
        }
    swap(row(matrix, corner), row(matrix, at_row));
    swap(column(matrix, corner), column(matrix, at_column));
    swap(column(smith->weights, corner), column(smith->weights, at_column));
    return least != NULL;
}

// Whether the corner is then alone in its row and its column.
static bool clear_around(Smith *smith, size_t corner) {
    const Lattice *matrix = smith->matrix;
    bool alone = true;
    for (size_t i = corner + 1; i < matrix->width; i++) {
        reduce(row(matrix, i), row(matrix, corner), corner, smith->quotient);
        reduce(column(matrix, i), column(matrix, corner), corner, smith->quotient);
        subtract(column(smith->weights, i), column(smith->weights, corner), smith->quotient);
        alone = alone && !mpz_sgn(cell(matrix, i, corner)) && !mpz_sgn(cell(matrix, corner, i));
    }
    return alone;
}

// If the corner fails to divide an entry, that entry's row is mixed into the corner's.
static bool divides_the_rest(Smith *smith, size_t corner) {
    const Lattice *matrix = smith->matrix;
    mpz_srcptr pivot = cell(matrix, corner, corner);
    for (size_t i = corner + 1; i < matrix->width && mpz_cmpabs_ui(pivot, 1) != 0; i++)
        for (size_t j = corner + 1; j < matrix->width && job_spend(1); j++)
            if (!mpz_divisible_p(cell(matrix, i, j), pivot)) {
                mpz_set_ui(smith->quotient, 1);
                subtract(row(matrix, corner), row(matrix, i), smith->quotient);
                return false;
            }
    return true;
}

static void diagonalise(Smith *smith) {
    for (size_t corner = 0; corner < smith->matrix->width && choose_pivot(smith, corner);)
        corner += clear_around(smith, corner) && divides_the_rest(smith, corner);
}

static void dot(mpz_ptr total, Strip a, Strip b) {
    job_spend(a.count * STEPS_FOR_AN_ENTRY);
    mpz_set_ui(total, 0);
    for (size_t i = 0; i < a.count; i++)
        mpz_addmul(total, entry(a, i), entry(b, i));
}

// Takes off the multiple of `other` that leaves it shortest. False if none makes it shorter.
static bool shorten(Strip strip, Strip other) {
    mpz_t shared, length;
    mpz_inits(shared, length, NULL);
    dot(shared, strip, other);
    mpz_mul_2exp(shared, shared, 1);
    if (mpz_sgn(shared) != 0)
        dot(length, other, other);
    const bool shorter = mpz_cmpabs(shared, length) > 0;
    if (shorter) {
        mpz_add(shared, shared, length);
        mpz_mul_2exp(length, length, 1);
        mpz_fdiv_q(shared, shared, length);
        subtract(strip, other, shared);
    }
    mpz_clears(shared, length, NULL);
    return shorter;
}

// The exact weightings are the columns from `rank` on, and any weighting may be changed by them.
static void shorten_all(const Lattice *weights, size_t from, size_t rank) {
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = from; i < weights->width; i++)
            for (size_t j = rank; j < weights->width && job_spend(1); j++)
                changed = (i != j && shorten(column(weights, i), column(weights, j))) || changed;
    }
}

// Makes the first weight 1 if it can, and every weight as near to 0 as it can.
static void centre(Strip weights, mpz_srcptr modulus) {
    mpz_t scale, half;
    mpz_inits(scale, half, NULL);
    size_t first = 0;
    while (first + 1 < weights.count && mpz_divisible_p(entry(weights, first), modulus))
        first++;
    if (!mpz_invert(scale, entry(weights, first), modulus))
        mpz_set_ui(scale, 1);
    mpz_fdiv_q_2exp(half, modulus, 1);
    for (size_t i = 0; i < weights.count; i++) {
        mpz_ptr weight = entry(weights, i);
        mpz_mul(weight, weight, scale);
        mpz_mod(weight, weight, modulus);
        if (mpz_cmp(weight, half) > 0)
            mpz_sub(weight, weight, modulus);
    }
    mpz_clears(scale, half, NULL);
}

static void add_weighting(Arena *arena, Strip weights, mpz_ptr modulus, Weightings *all) {
    mpz_abs(modulus, modulus);
    if (mpz_sgn(modulus) != 0)
        centre(weights, modulus);
    bool fits = mpz_sizeinbase(modulus, 2) <= MOST_BITS;
    int sign = 0;
    int64_t *small = ARENA_ARRAY(arena, int64_t, weights.count);
    for (size_t i = 0; i < weights.count && fits; i++) {
        fits = mpz_sizeinbase(entry(weights, i), 2) <= MOST_BITS;
        sign = sign ? sign : mpz_sgn(entry(weights, i));
        small[i] = fits ? sign * integer_get(entry(weights, i)) : 0;
    }
    if (fits)
        LIST_PUSH(arena, all, (Weighting){small, integer_get(modulus)});
}

Weightings lattice_weightings(Arena *arena, const Lattice *lattice) {
    const size_t width = lattice->width;
    Smith smith = {.matrix = lattice_new(width), .weights = lattice_new(width)};
    mpz_init(smith.quotient);
    for (size_t i = 0; i < width * width; i++)
        mpz_set(smith.matrix->cells + i, lattice->cells + i);
    for (size_t i = 0; i < width; i++)
        mpz_set_ui(cell(smith.weights, i, i), 1);
    diagonalise(&smith);
    size_t units = 0, rank = 0;
    for (; rank < width && mpz_sgn(cell(smith.matrix, rank, rank)) != 0; rank++)
        units += mpz_cmpabs_ui(cell(smith.matrix, rank, rank), 1) == 0;
    shorten_all(smith.weights, units, rank);
    Weightings all = {0};
    for (size_t i = 0; i < width - units && job_spend(width); i++) {
        const size_t at = rank + i < width ? rank + i : units + rank + i - width;
        add_weighting(arena, column(smith.weights, at), cell(smith.matrix, at, at), &all);
    }
    mpz_clear(smith.quotient);
    lattice_free(smith.matrix);
    lattice_free(smith.weights);
    return all;
}

bool weighting_keeps(const Weighting *weighting, const int64_t *vector, size_t width) {
    IntegerRoom left, right;
    mpz_t total;
    mpz_init(total);
    job_spend(width * STEPS_FOR_AN_ENTRY);
    for (size_t i = 0; i < width; i++)
        mpz_addmul(total, integer_in(&left, weighting->weights[i]), integer_in(&right, vector[i]));
    const bool keeps = mpz_divisible_p(total, integer_in(&left, weighting->modulus));
    mpz_clear(total);
    return keeps;
}

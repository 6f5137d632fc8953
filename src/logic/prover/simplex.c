#include "logic/prover/simplex.h"

#include <stdlib.h>

enum { MOST_CELLS = 200000 };

// Variables are numbered: first the monomials, which are free, then the left side of each
// inequality, which must not be negative. A row says that its scale times its variable is its
// constant plus multiples of the columns' variables, all of which are 0.
typedef struct {
    SearchBranch *branch;
    const FactList *inequalities;
    TermList monomials;
    size_t rows, columns;
    size_t *row_variable, *column_variable;
    mpz_t *cells; // in each row: the columns, the constant, the scale
    bool wants_model;
} Tableau;

static mpz_t *row_at(const Tableau *tableau, size_t row) {
    return tableau->cells + row * (tableau->columns + 2);
}

static bool is_free(const Tableau *tableau, size_t variable) {
    return variable < tableau->columns;
}

static void number_monomials(Tableau *tableau, Arena *arena) {
    ProofSearch *search = tableau->branch->search;
    const unsigned stamp = ++search->clock;
    for (size_t row = 0; row < tableau->rows; row++) {
        const Term *poly = fact_poly(tableau->inequalities->items[row]);
        for (size_t i = 0; i < poly->count && poly->arg[i]->count; i++) {
            Note *note = search_note(search, poly->arg[i]);
            if (note->column_stamp != stamp) {
                note->column_stamp = stamp;
                note->column = tableau->columns++;
                LIST_PUSH(arena, &tableau->monomials, poly->arg[i]);
            }
        }
    }
}

static void fill(Tableau *tableau, Arena *arena) {
    const size_t columns = tableau->columns;
    tableau->cells = ARENA_ARRAY(arena, mpz_t, tableau->rows * (columns + 2));
    tableau->row_variable = ARENA_ARRAY(arena, size_t, tableau->rows);
    tableau->column_variable = ARENA_ARRAY(arena, size_t, columns);
    for (size_t column = 0; column < columns; column++)
        tableau->column_variable[column] = column;
    for (size_t row = 0; row < tableau->rows; row++) {
        mpz_t *cell = row_at(tableau, row);
        for (size_t i = 0; i < columns + 2; i++)
            mpz_init(cell[i]);
        const Term *poly = fact_poly(tableau->inequalities->items[row]);
        for (size_t i = 0; i < poly->count; i++) {
            const Term *monomial = poly->arg[i];
            const size_t column =
                monomial->count ? search_note(tableau->branch->search, monomial)->column : columns;
            mpz_set(cell[column], poly->coefficient[i]);
        }
        mpz_set_ui(cell[columns + 1], 1);
        tableau->row_variable[row] = columns + row;
    }
}

// Puts the pivot row's new value for its column into another row. Returns the work done.
static size_t substitute_row(mpz_t *cell, mpz_t *pivot, size_t column, size_t width,
                             mpz_ptr spare) {
    const bool scaled = mpz_cmp_ui(pivot[width - 1], 1) != 0;
    size_t work = width / 4;
    mpz_set_ui(spare, 0);
    mpz_swap(spare, cell[column]);
    for (size_t i = 0; i < width; i++) {
        if (scaled && mpz_sgn(cell[i]))
            mpz_mul(cell[i], cell[i], pivot[width - 1]);
        if (i + 1 < width && mpz_sgn(pivot[i]))
            mpz_addmul(cell[i], spare, pivot[i]);
        work += integer_words(cell[i]) * (2 + integer_words(spare) / 8);
    }
    mpz_set(spare, cell[width - 1]);
    for (size_t i = 0; i + 1 < width && mpz_cmp_ui(spare, 1) != 0; i++)
        if (mpz_sgn(cell[i]))
            mpz_gcd(spare, spare, cell[i]);
    for (size_t i = 0; i < width && mpz_cmp_ui(spare, 1) != 0; i++)
        if (mpz_sgn(cell[i]))
            mpz_divexact(cell[i], cell[i], spare);
    return work;
}

static void pivot_on(Tableau *tableau, size_t row, size_t column) {
    const size_t width = tableau->columns + 2;
    mpz_t *pivot = row_at(tableau, row);
    const bool positive = mpz_sgn(pivot[column]) > 0;
    mpz_swap(pivot[column], pivot[width - 1]);
    for (size_t i = 0; i < width; i++)
        if (positive != (i == column || i == width - 1))
            mpz_neg(pivot[i], pivot[i]);
    const size_t entering = tableau->column_variable[column];
    tableau->column_variable[column] = tableau->row_variable[row];
    tableau->row_variable[row] = entering;

    TermStore *store = tableau->branch->store;
    mpz_t spare;
    mpz_init(spare);
    for (size_t other = 0; other < tableau->rows && store_spend(store, 1); other++) {
        mpz_t *cell = row_at(tableau, other);
        const bool needed = tableau->wants_model || !is_free(tableau, tableau->row_variable[other]);
        if (other != row && needed && mpz_sgn(cell[column]))
            store_spend(store, substitute_row(cell, pivot, column, width, spare));
    }
    mpz_clear(spare);
}

// Taking the lowest variable each time, which is Bland's rule, keeps the method from cycling.
static size_t broken_row(const Tableau *tableau) {
    size_t best = tableau->rows;
    for (size_t row = 0; row < tableau->rows; row++)
        if (!is_free(tableau, tableau->row_variable[row]) &&
            mpz_sgn(row_at(tableau, row)[tableau->columns]) < 0 &&
            (best == tableau->rows || tableau->row_variable[row] < tableau->row_variable[best]))
            best = row;
    return best;
}

static size_t mending_column(const Tableau *tableau, size_t row) {
    size_t best = tableau->columns;
    for (size_t column = 0; column < tableau->columns; column++) {
        const size_t variable = tableau->column_variable[column];
        const int sign = mpz_sgn(row_at(tableau, row)[column]);
        if ((is_free(tableau, variable) ? sign != 0 : sign > 0) &&
            (best == tableau->columns || variable < tableau->column_variable[best]))
            best = column;
    }
    return best;
}

// A row that no column can mend is a sum of inequalities that comes to a negative number.
static const Derived *contradiction_in(Tableau *tableau, size_t row, Arena *arena) {
    TermStore *store = tableau->branch->store;
    mpz_t *cell = row_at(tableau, row);
    const Derived *const *inequality = tableau->inequalities->items;
    FactList premises = {0};
    TermList multipliers = {0};
    LIST_PUSH(arena, &premises, inequality[tableau->row_variable[row] - tableau->columns]);
    LIST_PUSH(arena, &multipliers, poly_integer(store, cell[tableau->columns + 1]));
    for (size_t i = 0; i < tableau->columns; i++) {
        if (mpz_sgn(cell[i]) == 0)
            continue;
        LIST_PUSH(arena, &premises, inequality[tableau->column_variable[i] - tableau->columns]);
        LIST_PUSH(arena, &multipliers, poly_negate(store, poly_integer(store, cell[i])));
    }
    const Derived *sum = fact_combine(tableau->branch->facts, premises, multipliers);
    return sum->claim == store->falsity ? sum : NULL;
}

static void set_value(SearchBranch *branch, const Term *monomial, const Term *value) {
    Note *note = search_note(branch->search, monomial);
    note->value = value;
    note->value_stamp = branch->model_stamp;
}

static void record_model(Tableau *tableau) {
    SearchBranch *branch = tableau->branch;
    for (size_t i = 0; i < tableau->columns; i++)
        set_value(branch, tableau->monomials.items[i], branch->store->zero);
    for (size_t row = 0; row < tableau->rows; row++) {
        if (!is_free(tableau, tableau->row_variable[row]))
            continue;
        const Term *monomial = tableau->monomials.items[tableau->row_variable[row]];
        mpz_t *tail = row_at(tableau, row) + tableau->columns;
        if (!mpz_divisible_p(tail[0], tail[1]))
            LIST_PUSH(branch->scratch, &branch->fractional, monomial);
        mpz_fdiv_q(tail[0], tail[0], tail[1]);
        set_value(branch, monomial, poly_integer(branch->store, tail[0]));
    }
}

static const Derived *mend_rows(Tableau *tableau, Arena *arena) {
    while (!search_is_tired(tableau->branch->search)) {
        const size_t row = broken_row(tableau);
        if (row == tableau->rows) {
            if (tableau->wants_model)
                record_model(tableau);
            break;
        }
        const size_t column = mending_column(tableau, row);
        if (column == tableau->columns)
            return contradiction_in(tableau, row, arena);
        pivot_on(tableau, row, column);
    }
    return NULL;
}

static const Derived *run(SearchBranch *branch, const FactList *inequalities, bool wants_model) {
    Arena *arena = arena_new();
    Tableau tableau = {.branch = branch, .inequalities = inequalities, .wants_model = wants_model};
    tableau.rows = inequalities->count;
    number_monomials(&tableau, arena);
    const size_t cells = tableau.rows * (tableau.columns + 2);
    const Derived *contradiction = NULL;
    if (cells <= MOST_CELLS && store_spend(branch->store, 10 * tableau.rows + cells / 2)) {
        fill(&tableau, arena);
        contradiction = mend_rows(&tableau, arena);
        for (size_t i = 0; i < cells; i++)
            mpz_clear(tableau.cells[i]);
    } else {
        branch->model_doubtful |= wants_model;
    }
    arena_free(arena);
    return contradiction;
}

const Derived *simplex_refute(SearchBranch *branch, const FactList *inequalities) {
    return run(branch, inequalities, false);
}

const Derived *simplex_solve(SearchBranch *branch, const FactList *inequalities) {
    return run(branch, inequalities, true);
}

#include "support/test.h"

#include "base/random.h"
#include "tutor/discover/lattice.h"

enum { WIDEST = 6 };

static void fill(Random *random, int64_t *vector, size_t width, int64_t most) {
    for (size_t i = 0; i < width; i++)
        vector[i] = random_between(random, -most, most);
}

static bool all_keep(const Weightings *all, const int64_t *vector, size_t width) {
    for (size_t i = 0; i < all->count; i++)
        if (!weighting_keeps(&all->items[i], vector, width))
            return false;
    return true;
}

TEST(the_weightings_keep_a_vector_exactly_when_the_lattice_has_it) {
    Random random = {11};
    size_t inside = 0;
    for (int round = 0; round < 500; round++) {
        const size_t width = (size_t)random_between(&random, 1, WIDEST);
        Lattice *lattice = lattice_new(width);
        for (int added = 0; added < 8; added++) {
            int64_t vector[WIDEST];
            fill(&random, vector, width, 1 + round % 7);
            const Weightings before = lattice_weightings(test_arena(), lattice);
            const bool kept = all_keep(&before, vector, width);
            assert_int_equal(lattice_add(lattice, vector), !kept);
            inside += kept;
            const Weightings after = lattice_weightings(test_arena(), lattice);
            assert_true(all_keep(&after, vector, width));
            for (size_t i = 1; i < after.count; i++)
                assert_true(after.items[i - 1].modulus == 0 ||
                            (after.items[i].modulus != 0 &&
                             after.items[i].modulus % after.items[i - 1].modulus == 0));
        }
        lattice_free(lattice);
    }
    assert_in_range(inside, 500, 3500);
}

enum { SIDE = 10, SQUARES = SIDE * SIDE };

// Each placement of a shape, given as offsets from one of its squares, in all four turns.
static Weightings colourings(const int (*shape)[2], size_t squares) {
    Lattice *lattice = lattice_new(SQUARES);
    for (int place = 0; place < 4 * SQUARES; place++) {
        int64_t covered[SQUARES] = {0};
        bool fits = true;
        for (size_t i = 0; i < squares && fits; i++) {
            int r = shape[i][0], c = shape[i][1];
            for (int turn = 0; turn < place / SQUARES; turn++) {
                const int old = r;
                r = c;
                c = -old;
            }
            r += place / SIDE % SIDE;
            c += place % SIDE;
            fits = r >= 0 && r < SIDE && c >= 0 && c < SIDE;
            if (fits)
                covered[r * SIDE + c] = 1;
        }
        if (fits)
            lattice_add(lattice, covered);
    }
    const Weightings all = lattice_weightings(test_arena(), lattice);
    lattice_free(lattice);
    return all;
}

TEST(dominoes_keep_the_chessboard_colouring_and_no_other) {
    const Weightings all = colourings((const int[][2]){{0, 0}, {0, 1}}, 2);
    assert_int_equal(all.count, 1);
    assert_int_equal(all.items[0].modulus, 0);
    for (int i = 0; i < SQUARES; i++)
        assert_int_equal(all.items[0].weights[i], (i / SIDE + i % SIDE) % 2 ? -1 : 1);
}

TEST(weights_modulo_8_keep_t_shapes_off_a_board_of_side_10) {
    const Weightings all = colourings((const int[][2]){{0, 0}, {0, 1}, {0, 2}, {1, 1}}, 4);
    int64_t whole[SQUARES];
    for (int i = 0; i < SQUARES; i++)
        whole[i] = 1;
    assert_false(all_keep(&all, whole, SQUARES));
    assert_int_equal(all.items[all.count - 1].modulus, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_weightings_keep_a_vector_exactly_when_the_lattice_has_it),
        cmocka_unit_test(dominoes_keep_the_chessboard_colouring_and_no_other),
        cmocka_unit_test(weights_modulo_8_keep_t_shapes_off_a_board_of_side_10),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// `define` in a proof, a game and a lesson, as their authors use it.
#include "support/run.h"

TEST(a_proof_may_define_a_function) {
    const char *path = scratch_file("hanoi.proof", "define u(0) = 0, u(n+1) = 2u(n) + 1\n"
                                                   "theorem: n >= 0 implies u(n) = 2^n - 1\n"
                                                   "induction on n from 0\nstep:\n"
                                                   "u(n + 1) = 2u(n) + 1\n= 2(2^n - 1) + 1\nqed\n");
    assert_exit(ODDLY("check", "--small-steps", path), 0);
    path =
        scratch_file("bad.proof", "define f(n) = f(n) + 1\ntheorem: 0 = 1\nf(0) = f(0) + 1\nqed\n");
    assert_has(ODDLY("check", path).err, "ever ends");
}

TEST(a_game_may_define_a_function) {
    const char *path = scratch_file(
        "halve.yaml", "game: halve\ndefine: next(n) = if n is even then n div 2 else n - 1\n"
                      "params: {N: 6}\ncounters: {n: N}\nplayers: [A, B]\nwinner: last mover\n"
                      "moves:\n  - when: n > 0\n    set: {n: next(n)}\n");
    assert_has(ODDLY("solve", path, "--json").out, "\"winner\": \"B\"");
    assert_has(ODDLY("solve", path, "N=7", "--json").out, "\"winner\": \"A\"");
}

TEST(a_lesson_may_define_a_function) {
    const char *path = scratch_file(
        "tower.yaml",
        "lesson: tower\ntitle: Tower\ndefine: u(0) = 0, u(n+1) = 2u(n) + 1\nsteps:\n"
        "  - predict: What is u(4)?\n    of: u(4)\n"
        "  - prove: Prove it.\n    theorem: n >= 0 implies u(n) = 2^n - 1\n"
        "    model: |\n      induction on n from 0\n      step:\n"
        "        u(n + 1) = 2u(n) + 1\n        = 2(2^n - 1) + 1\n        = 2^(n + 1) - 1\n");
    assert_exit(ODDLY("lint", path), 0);
}

TEST(the_xor_of_a_bag_settles_nim) {
    assert_has(ODDLY("check", "lessons/games/nim.proof").out, "proved: from any board");
    const char *path = scratch_file(
        "xor.proof", "game nim\ntheorem: always xor = initial(xor)\ninvariant: xor\nqed\n");
    assert_exit(ODDLY("check", path), 1);
}

TEST(the_library_settles_what_the_prover_cannot) {
    assert_has(ODDLY("check", "lessons/games/nim-3.proof").out, "proved: First wins iff xor");
    assert_exit(ODDLY("check", "lessons/games/wythoff.proof", "lessons/games/fibonacci-nim.proof"),
                0);
    assert_has(ODDLY("claim", "--why", "n >= 4 implies n! > 2^n").out, "= (n + 1)*n!");
    assert_has(ODDLY("claim", "3!=6").out, "Read as: 3 != 6");
    assert_has(ODDLY("claim", "--why", "m > 5 implies exists q: q > m and q is prime").out,
               "facts endless_primes");
    assert_exit(ODDLY("claim", "m > 5 implies exists q: q > m and q is prime and q + 2 is prime"),
                3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proof_may_define_a_function),
        cmocka_unit_test(a_game_may_define_a_function),
        cmocka_unit_test(a_lesson_may_define_a_function),
        cmocka_unit_test(the_xor_of_a_bag_settles_nim),
        cmocka_unit_test(the_library_settles_what_the_prover_cannot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

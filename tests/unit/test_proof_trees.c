// Theorems and lines as trees: read, printed, compared, and checked with no text.
#include "base/text.h"
#include "proof/theorem.h"
#include "support/proofs.h"

static const Game *game_named(const char *id) {
    const Game *game = game_open(test_arena(), id, NULL, NULL);
    assert_non_null(game);
    return game;
}

static Proposition theorem_of(const Game *game, const char *text) {
    Proposition theorem = {0};
    Error error;
    if (!theorem_read(test_arena(), game, text, &theorem, &error))
        fail_msg("%s: %s", text, error.cause);
    return theorem;
}

TEST(each_theorem_reads_back_as_itself_and_as_no_other) {
    static const char *const TEXTS[] = {
        "always n >= 1",
        "never n >= 1",
        "finally n >= 1",
        "First wins",
        "Second wins",
        "First always wins",
        "First wins when N is even",
        "First wins exactly when N is even",
        "First wins iff N is odd",
        "from any board: First wins",
        "from any board where n = 2; First wins",
        "from any board where exists k: n = 2k: theorem: First wins",
    };
    const Game *game = game_named("aliquot");
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        const Proposition one = theorem_of(game, TEXTS[i]);
        for (size_t j = 0; j < COUNT_OF(TEXTS); j++) {
            const Proposition other = theorem_of(game, TEXTS[j]);
            const Proposition again = theorem_of(game, theorem_text(test_arena(), &other));
            assert_int_equal(proposition_same(&one, &again), i == j);
        }
    }
}

TEST(a_proof_proves_only_its_own_theorem) {
    const Game *game = game_named("aliquot");
    const Proof *proof =
        proof_in_text(game, "theorem: always n <= N\ninvariant: n <= N\nqed").proof;
    const ProofLines lines = proof_lines(test_arena(), proof);
    const Proposition own = theorem_of(game, "always n <= N");
    const Proposition weaker = theorem_of(game, "never n > N + 1");
    const Proposition untrue = theorem_of(game, "always n < N");
    const Proposition of_other_rules = theorem_of(game_named("aliquot"), "always n <= N");
    assert_true(proof_proves(proof, &own));
    assert_false(proof_proves(proof, &weaker));
    assert_false(proof_proves(proof, &of_other_rules));
    assert_true(lines_prove(&(ProofOptions){0}, &weaker, &lines));
    assert_false(lines_prove(&(ProofOptions){0}, &untrue, &lines));
}

TEST(lines_that_are_only_read_prove_nothing) {
    const Proof *proof = proof_open(test_arena(), &(ProofOptions){0});
    LineReport report;
    proof = proof_read(test_arena(), proof, "theorem: n is even", &report);
    proof = proof_read(test_arena(), proof, "qed", &report);
    assert_int_equal(report.result, LINE_FOLLOWS);
    assert_false(proof_proves(proof, proof_theorem(proof)));
}

TEST(a_valid_proof_is_proved_again_from_its_trees_and_from_their_text) {
    const StringList paths = files_matching("tests/cases/proofs/valid/*.proof");
    assert_true(paths.count > 10);
    for (size_t i = 0; i < paths.count; i++) {
        Arena *arena = arena_new();
        const ProofOptions options = {.path = paths.items[i]};
        const Proof *proof = proof_check_file(arena, &options).proof;
        const ProofLines trees = proof_lines(arena, proof);
        StringList texts = {0};
        for (size_t line = 0; line < trees.count; line++)
            LIST_PUSH(arena, &texts, proof_line_text(arena, &trees.items[line]));
        if (!proof_proves(proof_check_lines(arena, &options, &trees).proof, proof_theorem(proof)) ||
            proof_check(arena, &options, &texts).verdict != PROOF_PROVED)
            fail_msg("%s\n%s", paths.items[i], text_join(arena, &texts, "\n"));
        arena_free(arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_theorem_reads_back_as_itself_and_as_no_other),
        cmocka_unit_test(a_proof_proves_only_its_own_theorem),
        cmocka_unit_test(lines_that_are_only_read_prove_nothing),
        cmocka_unit_test(a_valid_proof_is_proved_again_from_its_trees_and_from_their_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

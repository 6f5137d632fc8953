// Proofs as texts: the shared cases, other routes, and lines as people type them.
#include "support/proofs.h"

#include "base/text.h"
#include "proof/library.h"

#define PARITY_MOVE                                                                                \
    "game difference.yaml\ntheorem: always sum == initial(sum) (mod 2)\n"                          \
    "invariant: sum mod 2\nmove:\n"

#define ONLY_ZERO_LOSES "theorem: First wins iff N >= 1\nlosing: exists j: n != 0 implies j^2 < 0\n"

static ProofOutcome checked(const char *path) {
    return proof_check_file(test_arena(), &(ProofOptions){.path = path});
}

TEST(every_valid_case_is_proved) {
    const StringList paths = files_matching("tests/cases/proofs/valid/*.proof");
    assert_int_equal(paths.count, 70);
    for (size_t i = 0; i < paths.count; i++)
        if (checked(paths.items[i]).verdict != PROOF_PROVED)
            fail_msg("%s is not proved", paths.items[i]);
}

TEST(every_invalid_case_gets_one_error_with_its_cause) {
    static const struct {
        const char *name;
        size_t line;
        const char *words;
    } CASES[] = {
        {"aliquot-proof-on-strict", 22, "N = 4"},
        {"always-wins-but-only-wins", 25, "won by Second"},
        {"assume-adds-hypothesis", 3, "not given"},
        {"cases-miss-equal", 20, "misses x = y. It happens: with N = 3, 1 2 3 can become 2 2"},
        {"decreasing-negative", 6, "can be negative"},
        {"divisor-zero", 4, "a = 0"},
        {"exact-division-as-div", 15, "Not always"},
        {"fact-leaks-from-case", 21, "x = 2, y = 1"},
        {"false-only-at-start", 5, "at the start"},
        {"finally-endless", 6, "need not end"},
        {"induction-assumes-next", 6, "not given"},
        {"induction-no-base", 3, "The base"},
        {"induction-premise-leaks", 7, "n = 1"},
        {"invariant-assumed-after-move", 7, "Not always"},
        {"last-with-two-entries", 12, "a meaning"},
        {"lemma-cites-itself", 3, "its own reason"},
        {"more-all-of-an-empty-bag", 5, "starts from (empty)"},
        {"more-any-board-is-not-the-parameter", 7, "play starts from n = 2"},
        {"more-bound-name-hides-counter", 5, "n is 1, but N is 2"},
        {"more-cancelling-zero", 3, "it needs `a != 0`"},
        {"more-counters-set-in-turn", 4, "(a = 1, b = 1, t = 1)"},
        {"more-decreasing-fraction", 5, "1/2, which is not a whole number"},
        {"more-draw-as-a-win", 5, "is a draw"},
        {"more-earlier-claim-wins", 5, "won by Ann"},
        {"more-fraction-on-the-board", 4, "3/2, which is not a whole number"},
        {"more-illegal-reply-after-use", 5, "not always a legal move"},
        {"more-illegal-reply-to-an-implication", 5, "not always a legal move"},
        {"more-induction-skips-below", 3, "n = -1"},
        {"more-lemma-at-a-fraction", 5, "x/2 is 1/2"},
        {"more-let-captured", 5, "Not always"},
        {"more-misere-by-moves", 6, "won by Second"},
        {"more-parameter-with-no-min", 5, "N = -2"},
        {"more-similarly-not-symmetric", 8, "x = 1, y = 2"},
        {"more-winner-with-no-last", 5, "they need `count = 1`."},
        {"more-witness-after-an-illegal-reply", 5, "not always a legal move"},
        {"more-wlog-premise-not-symmetric", 3, "a = 1, b = 0"},
        {"move-forgotten", 5, "The move finish"},
        {"normal-proof-on-misere", 9, "no move wins"},
        {"obtain-reuses-move-name", 16, "d already stands"},
        {"only-equal-entries", 12, "x = 2, y = 2"},
        {"only-past-a-million", 16, "N = 1000001"},
        {"only-the-default", 5, "at the start"},
        {"replies-do-not-cover", 8, "The replies miss"},
        {"reply-illegal-hidden-by-invariant", 10, "not always a legal move"},
        {"sum-hi-below-lo", 3, "n = -2"},
        {"suppose-never-closed", 3, "still open"},
        {"use-a-fraction", 15, "b/2 is 1/2"},
        {"wlog-misses-equal", 10, "misses x = y"},
        {"wlog-move-not-symmetric", 13, "v = -1"},
        {"wraps-at-2-to-the-64", 8, "18446744073709551616"},
    };
    assert_int_equal(files_matching("tests/cases/proofs/invalid/*").count, COUNT_OF(CASES));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const ProofOutcome outcome = checked(
            arena_format(test_arena(), "tests/cases/proofs/invalid/%s.proof", CASES[i].name));
        if (outcome.verdict != PROOF_WRONG || outcome.problems.count != 1 ||
            outcome.problems.items[0].line != CASES[i].line)
            fail_msg("%s is not wrong at line %zu alone", CASES[i].name, CASES[i].line);
        assert_has(outcome.problems.items[0].message, CASES[i].words);
    }
}

// These losing boards cannot be evaluated, so no counterexample stands in for the obligations.
TEST(no_step_makes_an_illegal_reply_legal) {
    static const char *const TEXTS[] = {
        "game take-123.yaml\n" ONLY_ZERO_LOSES "reply with k = n\nuse j = 0\nassume n' != 0\nqed",
        "game more-share.yaml\n" ONLY_ZERO_LOSES "reply share\nuse j = s'\nqed",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        const ProofVerdict verdict = proof_in_text(NULL, TEXTS[i]).verdict;
        assert_true(verdict == PROOF_WRONG || verdict == PROOF_UNKNOWN);
    }
}

TEST(lines_are_read_as_people_type_them) {
    assert_proved(NULL, "Game difference.yaml\n"
                        "Theorem: alice wins if and only if N(N+1)/2 is odd.\nProof:\nlet S = sum\n"
                        "Invariant: S ≡ N(N+1)/2 (mod 2)\nStart: S = N(N+1)/2, by Gauss.\nMove\n"
                        "Case 1: x ≥ y, so S – S’ = 2y, which is even.\nSame for the other case.\n"
                        "In both cases, S - S' is even; therefore S' ≡ S (mod 2).\nQED.");
    assert_proved(NULL, PARITY_MOVE "if x >= y:\nthe sum drops by 2y\notherwise:\n"
                                    "the sum drops by 2x\nqed");
    assert_proved(NULL, PARITY_MOVE "let y be the smaller one\n"
                                    "the sum drops by 2y because |x - y| = x - y\n"
                                    "and the same for the other case\nqed");
    assert_proved(NULL, "theorem: forall n: n is odd implies n^2 is odd\n"
                        "Let n be odd. Then n = 2k + 1 for some integer k.\n"
                        "So n^2 = 4k^2 + 4k + 1 = 2(2k^2 + 2k) + 1, which is odd.\nqed");
    assert_proved(NULL, "theorem: ax + by - by = ax\nax + by = by + ax by algebra\nqed");
}

TEST(a_reason_is_checked_too) {
    assert_wrong(NULL, "theorem: n^2 >= 0\nn^2 >= 0 because n >= 0\nqed", 2, "n = -1");
    assert_proved(NULL, "theorem: n(n + 1) is even\nBy consecutive, n(n + 1) is even\nqed");
    assert_wrong(NULL, "theorem: n = n\nsimilarly, n = 2\nqed", 2, "n = 0");
    assert_wrong(NULL, PARITY_MOVE "odd minus odd is even\nsum' is odd\nqed", 6, "Not always");
    assert_wrong(NULL, "theorem: n^2 >= 0\nsince n > 0, n^2 >= 0\nqed", 2, "n = 0");
    assert_wrong(NULL, "theorem: n^2 >= 0\nn^2 >= 0 by gaus\nqed", 2, "Did you mean gauss?");
    assert_wrong(NULL,
                 "lemma a: n = n\nn = n by later\nqed\nlemma later: n = n\nqed\n"
                 "theorem: 1 = 1\nqed",
                 2, "no lemma above");
    assert_wrong(NULL, PARITY_MOVE "assume x >= y\nsum - sum' = 2y\nqed", 5, "`wlog x >= y`");
}

TEST(blocks_nest) {
    assert_proved(NULL,
                  "game aliquot-strict.yaml\ntheorem: finally n = 1\nend:\nsuppose n >= 2\n"
                  "case n is prime:\ncontradiction\ncase n is composite:\n"
                  "obtain f such that f divides n and 1 < f < n\ncontradiction\nso n = 1\nqed");
    assert_proved(NULL, "theorem: n >= 8 implies exists a: exists b: a >= 0 and b >= 0 and "
                        "n = 3a + 5b\ninduction on n from 8\nbase:\nuse a = 1, b = 1\nstep:\n"
                        "obtain p, q such that p >= 0 and q >= 0 and n = 3p + 5q\n"
                        "case q >= 1:\nuse a = p + 2\nuse b = q - 1\n"
                        "case q = 0:\nuse a = p - 3\nuse b = 2\nqed");
    assert_wrong(NULL,
                 "theorem: n = n\ncase n is even:\nobtain k such that n = 2k\ncase n is odd:\n"
                 "obtain k such that n = 2k + 1\nin every case n >= 2k\nqed",
                 6, "belongs to one case");
    assert_wrong(NULL, "theorem: x - y >= 0\nlet D = x - y\nwlog x >= y\nD >= 0\nqed", 3,
                 "swapped");
    assert_wrong(NULL, "theorem: n = n\nsuppose n > 0\ncontradiction\nqed", 3, "no contradiction");
}

TEST(a_bare_move_serves_the_kinds_with_no_part) {
    assert_proved(NULL, "game plus-or-minus.yaml\ntheorem: always sum == initial(sum) (mod 2)\n"
                        "invariant: sum mod 2\nmove:\nsum' = sum\nmove subtract:\n"
                        "sum' = sum - 2y\nqed");
    assert_wrong(NULL,
                 "game plus-or-minus.yaml\ntheorem: always 1 = 1\ninvariant: sum mod 2\n"
                 "move:\nsum' = sum\nqed",
                 5, "Not always");
}

TEST(other_games_go_by_their_usual_routes) {
    assert_proved(NULL, "game brussels-sprouts.yaml\ntheorem: First always wins iff N is odd\n"
                        "invariant: r <= e and e = 4N\ninvariant: moves + c + e - r = 5N - 1\n"
                        "decreasing: c + e - r\nqed");
    assert_proved(NULL, "game misere-21.yaml\ntheorem: Second wins iff N mod 4 = 1\n"
                        "losing: n mod 4 = 1\nreply with k = (n - 1) mod 4\nqed");
    assert_proved(NULL, "game sign-product.yaml\ntheorem: finally last = (-1)^M\n"
                        "invariant: product = (-1)^M\nqed");
    assert_proved(NULL, "theorem: n >= 4 implies product(i, 1, n, i) > 2^n\ninduction on n from 4\n"
                        "step:\nproduct(i, 1, n + 1, i) > (n+1)2^n\n>= 2^(n+1)\nqed");
}

TEST(a_board_that_play_may_not_reach_is_called_so) {
    assert_wrong(NULL,
                 "game dragon.yaml\ntheorem: never H = 100 and h = 0\n"
                 "invariant: H = 100 implies h != 0\nqed",
                 3, "If play never gets there");
}

TEST(what_is_not_finished_is_not_proved) {
    check_proof(NULL, PARITY_MOVE "todo\nqed", PROOF_ADMITTED, 0, NULL);
    check_proof(NULL, "lemma bad: 0 = 1\ntodo\nqed\ntheorem: n = 5\nqed", PROOF_ADMITTED, 0, NULL);
    check_proof(NULL, "theorem: n = n\n", PROOF_UNKNOWN, 1, "without its `qed`");
    check_proof(NULL, "# nothing\n", PROOF_UNREADABLE, 1, "no theorem");
    check_proof(NULL, "theorem: n = n\nqed\nn = 5\n", PROOF_UNREADABLE, 3, "has ended");
    check_proof(NULL, "game nim-3.yaml\ntheorem: always xor(a^3, b) <= (a + b)^3\nqed",
                PROOF_UNKNOWN, 3, "xor");
    assert_wrong(NULL,
                 "game aliquot.yaml\ntheorem: First wins iff N is even\nlosing: n is odd\nqed", 3,
                 "A `reply` is missing");
}

TEST(a_line_that_cannot_be_read_gives_one_error) {
    check_proof(NULL, PARITY_MOVE "let S = sum +\nS' = S - 2y\nqed", PROOF_UNREADABLE, 5, "");
    check_proof(NULL, "game difference.yaml\ntheorem: always sum >= 0\ninvarient: sum >= 0\nqed",
                PROOF_UNREADABLE, 3, "Did you mean `invariant:`?");
    check_proof(NULL, PARITY_MOVE "let D = sum - sum'\nD' = 0\nqed", PROOF_UNREADABLE, 6, "prime");
}

TEST(lines_cannot_multiply_without_end) {
    Text doubling = {.arena = test_arena()};
    text_add(&doubling, "theorem: n = n\nlet aa = n\n");
    for (int letter = 'b'; letter <= 'z'; letter++)
        text_format(&doubling, "let a%c = a%c + a%c\n", letter, letter - 1, letter - 1);
    assert_int_equal(proof_in_text(NULL, text_string(&doubling)).verdict, PROOF_UNREADABLE);
    Text mirrors = {.arena = test_arena()};
    text_add(&mirrors, "theorem: x + y = y + x\n");
    text_repeat(&mirrors, "wlog x >= y\n", 40);
    assert_int_equal(proof_in_text(NULL, text_string(&mirrors)).verdict, PROOF_UNKNOWN);
}

TEST(a_premise_is_known_however_long_the_part) {
    Text proof = {.arena = test_arena()};
    text_add(&proof, "theorem: n > 0 implies n >= 1\n");
    text_repeat(&proof, "n = n\n", 400);
    text_add(&proof, "qed\n");
    assert_proved(NULL, text_string(&proof));
}

TEST(every_named_fact_is_proved_when_cited) {
    const Library library = library_read(test_arena());
    assert_non_null(library_find(&library, "gauss"));
    for (size_t i = 0; i < library.facts.count; i++) {
        assert_non_null(library_prove(test_arena(), &library, &library.facts.items[i]));
        // One with no description must be a step towards the next.
        if (!*library.facts.items[i].about) {
            assert_true(i + 1 < library.facts.count);
            assert_has(text_join(test_arena(), &library.facts.items[i + 1].lines, "\n"),
                       arena_format(test_arena(), "by %s", library.facts.items[i].name));
        }
    }
    const char *lines[] = {"lemma gauss: n = 1", "qed"};
    const NamedFact false_fact = {.name = "gauss", .lines = {lines, 2, 2}};
    Library damaged = {0};
    LIST_PUSH(test_arena(), &damaged.facts, false_fact);
    assert_null(library_prove(test_arena(), &damaged, &damaged.facts.items[0]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_valid_case_is_proved),
        cmocka_unit_test(every_invalid_case_gets_one_error_with_its_cause),
        cmocka_unit_test(no_step_makes_an_illegal_reply_legal),
        cmocka_unit_test(lines_are_read_as_people_type_them),
        cmocka_unit_test(a_reason_is_checked_too),
        cmocka_unit_test(blocks_nest),
        cmocka_unit_test(a_bare_move_serves_the_kinds_with_no_part),
        cmocka_unit_test(other_games_go_by_their_usual_routes),
        cmocka_unit_test(a_board_that_play_may_not_reach_is_called_so),
        cmocka_unit_test(what_is_not_finished_is_not_proved),
        cmocka_unit_test(a_line_that_cannot_be_read_gives_one_error),
        cmocka_unit_test(lines_cannot_multiply_without_end),
        cmocka_unit_test(a_premise_is_known_however_long_the_part),
        cmocka_unit_test(every_named_fact_is_proved_when_cited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

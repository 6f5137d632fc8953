#include "support/test.h"

#include "base/text.h"
#include "proof/proof.h"
#include "support/formula.h"
#include "tutor/guide/guide.h"
#include "tutor/guide/walk.h"
#include "tutor/size/step_size.h"
#include "view/terminal.h"

#define PARITY_FRAME "invariant: sum mod 2\nmove:\n  ___\nqed\n"
#define PARITY_LINES                                                                               \
    "let x be the bigger one\nthe sum drops by x + y - (x - y) = 2y\n"                             \
    "2y is even, so the sum keeps its parity\n"
#define PARITY_MODEL "invariant: sum mod 2\nmove:\n" PARITY_LINES "qed\n"
#define ALIQUOT_MODEL                                                                              \
    "invariant: n >= 1\ndecreasing: n\nlosing: n is odd\nstuck:\nn = 1\nmove:\n"                   \
    "obtain k such that n = dk\nd is odd\nso n' is even\nreply with d = 1:\nn' is odd\nqed\n"

static ProofTask task_on(const char *game, const char *theorem, const char *model) {
    ProofTask task = {.theorem = theorem, .model = model, .small_steps = true};
    if (game) {
        const char *path = arena_format(test_arena(), "tests/cases/games/%s.yaml", game);
        task.game = game_open(test_arena(), path, NULL, NULL);
        assert_non_null(task.game);
    }
    return task;
}

static ProofTask parity_task(const char *frame) {
    ProofTask task = task_on("difference", "always sum == initial(sum) (mod 2)", PARITY_MODEL);
    task.provided = frame;
    return task;
}

static ProofTask aliquot_task(void) {
    return task_on("aliquot", "First wins iff N is even", ALIQUOT_MODEL);
}

static Guide *opened(ProofTask task) {
    Error error;
    Guide *guide = guide_open(&task, &error);
    if (!guide)
        fail_msg("%s", error.cause);
    return guide;
}

static const char *shown(const View *view) {
    return terminal_render(test_arena(), view, &(TerminalStyle){.width = 200});
}

static const char *reply(Guide *guide, const char *line, GuideResult expected) {
    View view = {.arena = test_arena()};
    GuideResult result = guide_take(guide, line, &view);
    if (result != expected)
        fail_msg("`%s` gave %d, not %d: %s", line, result, expected, shown(&view));
    return shown(&view);
}

static void accept(Guide *guide, const char *lines, GuideResult last) {
    StringList list = text_lines(test_arena(), lines);
    for (size_t i = 0; i < list.count; i++)
        reply(guide, list.items[i], i + 1 == list.count ? last : GUIDE_ACCEPTED);
}

// The text must stand alone as a file. Frees the guide.
static void assert_finished(Guide *guide, ProofTask task) {
    assert_true(guide_is_finished(guide));
    StringList lines = text_lines(test_arena(), guide_text(guide, test_arena(), NULL));
    ProofOptions options = {.game = task.game, .step_size = task.small_steps ? step_missing : NULL};
    assert_int_equal(proof_check(test_arena(), &options, &lines).verdict, PROOF_PROVED);
    guide_free(guide);
}

static void finishes(ProofTask task, const char *lines) {
    Guide *guide = opened(task);
    accept(guide, lines, GUIDE_FINISHED);
    assert_finished(guide, task);
}

// Returns the hints that were taken.
static const char *hints_finish(ProofTask task, const char *own_lines) {
    Guide *guide = opened(task);
    Text taken = {.arena = test_arena()};
    accept(guide, own_lines, GUIDE_ACCEPTED);
    for (int count = 0; !guide_is_finished(guide); count++) {
        View view = {.arena = test_arena()};
        const char *line = guide_next_line(guide, test_arena());
        if (!line || count == 40 || guide_take(guide, line, &view) == GUIDE_REFUSED)
            fail_msg("%s: stuck after\n%s%s", task.theorem, own_lines, text_string(&taken));
        text_format(&taken, "%s\n", line);
    }
    assert_finished(guide, task);
    return text_string(&taken);
}

TEST(a_first_proof_with_its_usual_slips) {
    Guide *guide = opened(parity_task(PARITY_FRAME));
    View view = {.arena = test_arena()};
    guide_show(guide, &view);
    assert_has(shown(&view), "To show: a move keeps the parity of the sum.");
    assert_has(shown(&view), "takes x and y, and puts |x - y|");
    assert_has(reply(guide, "the sum keeps its parity", GUIDE_REFUSED), "the whole point");
    assert_has(reply(guide, "15 - 4 = 11", GUIDE_REFUSED), "That is one game");
    assert_has(reply(guide, "the sum drops by 2y", GUIDE_REFUSED), "Not always");
    assert_has(reply(guide, "wlog x > y", GUIDE_REFUSED), "misses x = y");
    assert_has(reply(guide, "let x be the bigger one", GUIDE_ACCEPTED), "Read as: x >= y");
    reply(guide, "the sum goes down by x + y - (x - y) = 2y", GUIDE_ACCEPTED);
    assert_has(reply(guide, "2y is even, so the sum keeps its parity", GUIDE_FINISHED),
               "every move of every game");
    assert_finished(guide, parity_task(NULL));
}

static Offer offered(const Guide *guide) {
    Offer offer = {.arena = test_arena()};
    guide_offer(guide, &offer);
    return offer;
}

static const char *listed(const StringList *texts) {
    return text_join(test_arena(), texts, "|");
}

TEST(an_offer_has_the_lines_the_gaps_and_the_goal) {
    Guide *guide = opened(parity_task("invariant: sum mod 2\nmove:\nlet x be the bigger one\n"
                                      "the sum drops by ___ = ___\n___\nqed\n"));
    Offer offer = offered(guide);
    const ProofOffer *proof = offer.proof;
    assert_string_equal(proof->theorem, "always sum == initial(sum) (mod 2)");
    assert_int_equal(proof->lines.count, 4);
    assert_true(proof->lines.items[2].is_heading);
    assert_string_equal(proof->lines.items[3].text, "let x be the bigger one");
    assert_int_equal(proof->lines.items[3].depth, 1);
    assert_has(proof->asked, "a move keeps the parity of the sum");
    assert_string_equal(proof->goal, "sum' mod 2 = sum mod 2");
    assert_true(strings_contain(&proof->known, "x >= y"));
    assert_string_equal(listed(&proof->around_gaps), "the sum drops by | = |");
    assert_string_equal(listed(&offer.controls), "goal|hint|facts|help");

    reply(guide, "the sum drops by x + y - (x - y) = 2y", GUIDE_ACCEPTED);
    offer = offered(guide);
    assert_int_equal(offer.proof->around_gaps.count, 0);
    assert_string_equal(listed(&offer.controls), "goal|hint|undo|facts|help|done");
    reply(guide, "so the sum keeps its parity", GUIDE_FINISHED);
    offer = offered(guide);
    assert_true(offer.proof->is_finished);
    assert_null(offer.proof->goal);
    assert_int_equal(offer.controls.count, 0);
    guide_free(guide);
}

TEST(a_line_can_be_read_before_it_is_judged) {
    Guide *guide = opened(parity_task(NULL));
    Arena *arena = test_arena();
    assert_string_equal(guide_reading(guide, arena, "the parity of the sum"),
                        "invariant: sum mod 2");
    reply(guide, "sum mod 2", GUIDE_ACCEPTED);
    assert_string_equal(guide_reading(guide, arena, "let x be the bigger one"), "wlog x >= y");
    assert_string_equal(guide_reading(guide, arena, "x is less than x"), "x < x");
    assert_null(guide_reading(guide, arena, "x + "));
    assert_null(guide_reading(guide, arena, "hint"));
    guide_free(guide);
}

TEST(chat_is_answered_and_costs_nothing) {
    static const char *const CHAT[][2] = {
        {"idk", "hint"},
        {"it just works out", "Which quantity"},
        {"x + y", "`... = x + y`"},
        {"taking two away never matters here", "short claims"},
        {"twice the smaller one", "the sum drops by twice the smaller one"},
        {"S - 2y is odd", "let S = sum"},
        {"obviously", "reason"},
        {"same for the other case", "case"},
        {"todo", "hint"},
        {"facts", "gauss"},
        {"goal", "To show"},
        {"help", "undo"},
    };
    Guide *guide = opened(parity_task(PARITY_FRAME));
    for (size_t i = 0; i < COUNT_OF(CHAT); i++)
        assert_has(reply(guide, CHAT[i][0], GUIDE_NO_ATTEMPT), CHAT[i][1]);
    guide_free(guide);
}

TEST(it_means_the_quantity_in_question) {
    ProofTask task =
        task_on("difference", "from any board where sum is odd; always sum is odd", NULL);
    Guide *guide = opened(task);
    reply(guide, "the sum stays odd", GUIDE_ACCEPTED);
    const char *said = reply(guide, "it stays odd", GUIDE_REFUSED);
    assert_has(said, "Read as: the sum stays odd");
    assert_has(said, "By how much does the sum change?");
    accept(guide, "wlog x >= y\nit goes down by 2y\nso it stays odd", GUIDE_FINISHED);
    assert_finished(guide, task);
}

TEST(a_part_closes_on_its_goal) {
    finishes(parity_task(PARITY_FRAME),
             "case x >= y\nsum - sum' = 2y\ncase x < y\nsum - sum' = 2x\n"
             "in every case sum - sum' is even\nso sum' == sum (mod 2)");
    finishes(parity_task(PARITY_FRAME), "case x >= y\nsum - sum' = 2y\nthe sum keeps its parity\n"
                                        "same for the other case");
    finishes(parity_task(PARITY_FRAME), "wlog x >= y\nsum - sum' = 2y\nqed");
    finishes(parity_task(PARITY_FRAME), "case x >= y\nsum - sum' = 2y\ncase x < y\n"
                                        "sum - sum' = 2x\nso the sum keeps its parity");
}

TEST(with_no_frame_the_headings_are_asked_for) {
    Guide *guide = opened(parity_task(NULL));
    assert_string_equal(guide_prompt(guide, test_arena()), "invariant> ");
    reply(guide, "the sum", GUIDE_REFUSED);
    assert_has(reply(guide, "whether the sum is odd or even", GUIDE_ACCEPTED), "true at the start");
    accept(guide, PARITY_LINES, GUIDE_FINISHED);
    assert_finished(guide, parity_task(NULL));

    guide = opened(aliquot_task());
    reply(guide, "even numbers", GUIDE_REFUSED);
    assert_has(reply(guide, "n = 1", GUIDE_REFUSED), "not all the boards");
    accept(guide,
           "odd numbers\nn = 1\nso n is odd\nobtain k such that n = dk\nd is odd\nn' is even",
           GUIDE_ACCEPTED);
    reply(guide, "take 2", GUIDE_REFUSED);
    accept(guide, "subtract 1\nn' is odd", GUIDE_FINISHED);
    assert_finished(guide, aliquot_task());
}

TEST(an_odd_sum_and_an_even_one_are_two_invariants) {
    finishes(parity_task(NULL),
             "initial(sum) is odd implies sum is odd\nwlog x >= y\nsum' = sum - 2y\ndone\n"
             "initial(sum) is even implies sum is even\nwlog x >= y\nsum' = sum - 2y\ndone");
}

TEST(a_whole_proof_can_be_pasted) {
    static const char OTHER[] =
        "game difference\ntheorem: always sum == initial(sum) (mod 2)\n"
        "invariant: count >= 1\ninvariant: sum == N(N+1)/2 (mod 2)\nstart:\n"
        "sum = N(N+1)/2 by gauss\nmove:\nwlog x >= y\nsum - sum' = 2y\n"
        "so sum' == sum (mod 2)\nsum - sum' is even\n"
        "end:\ninitial(sum) = N(N+1)/2 by gauss\nqed";
    for (int framed = 0; framed < 2; framed++) {
        finishes(parity_task(framed ? PARITY_FRAME : NULL), PARITY_MODEL);
        finishes(parity_task(framed ? PARITY_FRAME : NULL), OTHER);
    }
    finishes(aliquot_task(), ALIQUOT_MODEL);
}

TEST(gaps_take_a_piece_or_the_whole_line) {
    ProofTask task =
        parity_task("invariant: ___\nmove:\ncase x >= y:\nthe sum drops by ___\ncase ___:\n"
                    "___ = ___\nin every case the sum keeps its parity\nqed");
    task.model = NULL;
    Guide *guide = opened(task);
    reply(guide, "sum mod 2", GUIDE_ACCEPTED);
    reply(guide, "2x", GUIDE_REFUSED);
    reply(guide, "idk", GUIDE_NO_ATTEMPT);
    accept(guide, "the sum drops by 2y\nx < y\nsum - sum', 2x", GUIDE_FINISHED);
    assert_finished(guide, task);
}

TEST(a_gap_takes_a_whole_side_too) {
    ProofTask task = task_on(NULL, "3 divides n + (n + 1) + (n + 2)", NULL);
    task.provided = "n + (n + 1) + (n + 2) = 3(___)\nqed";
    finishes(task, "3(n+1)");
}

TEST(the_goal_may_be_said_through_the_rule) {
    finishes(aliquot_task(), "n is odd\nn = 1\ndone\nd is odd\nn - d is even\nd = 1\nn - 1 is odd");
    finishes(parity_task(PARITY_FRAME),
             "x is the bigger one\nthe sum drops by 2y\nso it keeps its parity");
}

TEST(qed_does_not_pass_over_a_gap) {
    ProofTask task = task_on("sum-minus-one", "always sum - count = initial(sum - count)", NULL);
    task.provided = "invariant: sum - count\nmove:\n___\nqed";
    Guide *guide = opened(task);
    assert_has(reply(guide, "qed", GUIDE_NO_ATTEMPT), "needs a line");
    accept(guide, "sum' = sum - 1\nqed", GUIDE_FINISHED);
    assert_finished(guide, task);
}

TEST(lines_are_read_as_pupils_mean_them) {
    static const char *const PROOFS[][2] = {
        {"n^2 is even implies n is even",
         "suppose n is odd\nlet n = 2k + 1\nn^2 = 2(2k^2 + 2k) + 1\nn^2 is odd\nwhich is false"},
        {"6a + 9b != 100", "suppose 6a + 9b = 100\n3 divides 100\ncontradiction"},
        {"n^2 mod 3 != 2", "case n mod 3 = 0\nn^2 mod 3 = 0\ncase n mod 3 = 1\nn^2 mod 3 = 1\n"
                           "case n mod 3 = 2\nn^2 mod 3 = 1\nso n^2 mod 3 != 2"},
        {"x + y + |x - y| is even",
         "case x >= y\nx + y + |x - y| = 2x\nso it is even\ncase y > x\nsame as before"},
        {"n >= 1 implies 2^n > n", "induction on n\n2^(n+1) = 2 * 2^n\nso 2^(n+1) > n + 1"},
    };
    for (size_t i = 0; i < COUNT_OF(PROOFS); i++)
        finishes(task_on(NULL, PROOFS[i][0], NULL), PROOFS[i][1]);
}

TEST(an_invariant_that_is_not_enough_is_flagged_at_once) {
    Guide *guide = opened(task_on("mu", "from any board where i = 2; never i = 0", NULL));
    assert_has(reply(guide, "i >= 0", GUIDE_ACCEPTED), "will need more");
    assert_lacks(reply(guide, "i mod 3 != 0", GUIDE_ACCEPTED), "will need more");
    guide_free(guide);
}

TEST(a_whole_claim_at_a_gap_is_a_line_of_its_own) {
    ProofTask task = task_on("aliquot", "First wins iff N is even", NULL);
    task.provided = "losing: n is odd\nmove:\nd is ___\nso n' is even\nreply with d = 1\nqed";
    Guide *guide = opened(task);
    assert_lacks(reply(guide, "n' is even", GUIDE_REFUSED), "d = n'");
    assert_string_equal(guide_remark(guide, "move: Look at d."), "Look at d.");
    assert_null(guide_remark(guide, "reply: Take 1."));
    accept(guide, "n is odd\nodd", GUIDE_FINISHED);
    assert_finished(guide, task);
}

TEST(undo_and_redo_cross_parts) {
    Guide *guide = opened(aliquot_task());
    assert_has(reply(guide, "undo", GUIDE_NO_ATTEMPT), "no line");
    reply(guide, "n is odd", GUIDE_ACCEPTED);
    assert_has(reply(guide, "undo", GUIDE_NO_ATTEMPT), "Which boards lose");
    assert_lacks(guide_text(guide, test_arena(), NULL), "losing");
    reply(guide, "redo", GUIDE_NO_ATTEMPT);
    assert_has(guide_text(guide, test_arena(), "aliquot"), "game aliquot theorem: First");
    assert_has(guide_text(guide, test_arena(), NULL), "losing: n is odd");
    guide_free(guide);
}

TEST(the_authors_hints_come_first_and_keep_to_their_part) {
    const char *hints[] = {"reply: Take the least.", "Try small numbers.",
                           "losing: Look at 1, 3, 5."};
    ProofTask task = aliquot_task();
    task.hints = (StringList){hints, 3, 3};
    Guide *guide = opened(task);
    assert_has(reply(guide, "hint", GUIDE_HINTED), "Hint: Look at 1, 3, 5.");
    assert_has(reply(guide, "hint", GUIDE_HINTED), "Try small numbers.");
    assert_lacks(reply(guide, "hint", GUIDE_HINTED), "n is odd");
    assert_has(reply(guide, "hint", GUIDE_HINTED), "n is odd");
    guide_free(guide);
}

TEST(hints_go_on_from_the_learners_own_lines) {
    static const char *const OWN[] = {
        "case x < y\nsum - sum' = 2x\n",
        "case x > y\nsum' = sum - 2y\ncase x = y\n",
        "wlog x <= y\n",
        "let S = sum\nS' = S - x - y + |x - y|\n",
    };
    assert_string_equal(hints_finish(parity_task(PARITY_FRAME), ""), PARITY_LINES);
    for (size_t i = 0; i < COUNT_OF(OWN); i++)
        assert_lacks(hints_finish(parity_task(PARITY_FRAME), OWN[i]), "undo");
    assert_lacks(hints_finish(aliquot_task(), "n mod 2 = 1\nn = 1\nobtain j such that n = jd\n"),
                 "undo");
}

TEST(hints_lead_back_out_of_a_blind_alley) {
    assert_has(hints_finish(parity_task(PARITY_FRAME), "suppose x = 3\nx > 2\n"), "undo");
    hints_finish(parity_task(NULL), "count >= 1\n");
}

TEST(hints_need_no_model) {
    static const char *const THEOREMS[] = {
        "n is odd and d divides n implies d is odd",
        "a is odd and b is odd implies a + b is even",
        "N(N+1)/2 is odd iff N mod 4 = 1 or N mod 4 = 2",
        "x + y - |x - y| is even",
        "n >= 1 implies sum(i, 1, n, 2i - 1) = n^2",
    };
    for (size_t i = 0; i < COUNT_OF(THEOREMS); i++)
        hints_finish(task_on(NULL, THEOREMS[i], NULL), "");
    hints_finish(task_on("difference", "from any board where sum is odd; always sum is odd", NULL),
                 "");
}

TEST(a_walk_tries_each_line_on_a_real_board) {
    ProofTask task = parity_task(NULL);
    ModelWalk walk;
    ModelFault fault;
    assert_true(walk_model(test_arena(), &task, &walk, &fault));
    assert_int_equal(walk.lines.count, 7);
    assert_has(walk.lines.items[2].gloss, "keeps the parity of the sum");
    assert_has(walk.lines.items[4].tried, "On 1 2 3 4 5, with x = ");
    assert_has(walk.lines.items[4].tried, "2y is ");
    task.start = setup_from_words(test_arena(), task.game, NULL, "4 7 9", NULL);
    assert_true(walk_model(test_arena(), &task, &walk, &fault));
    assert_has(walk.lines.items[4].tried, "On 4 7 9, with x = ");
}

TEST(slips_in_an_induction_are_explained) {
    Guide *guide = opened(task_on(NULL, "n >= 1 implies 2^n > n", NULL));
    reply(guide, "2 > 1", GUIDE_ACCEPTED);
    assert_has(reply(guide, "induction on n from 1", GUIDE_REFUSED), "`undo`");
    reply(guide, "undo", GUIDE_NO_ATTEMPT);
    accept(guide, "induction on n from 1\n2^1 > 1", GUIDE_ACCEPTED);
    assert_has(reply(guide, "suppose 2^n > n", GUIDE_ACCEPTED), "already knows");
    guide_free(guide);
}

static ModelFault fault_of(ProofTask task) {
    StringList typed = {0};
    ModelFault fault;
    assert_false(lint_model(test_arena(), &task, &typed, &fault));
    return fault;
}

TEST(lint_finds_the_line_at_fault) {
    ProofTask task = parity_task(PARITY_FRAME);
    StringList typed = {0};
    ModelFault fault;
    assert_true(lint_model(test_arena(), &task, &typed, &fault));
    finishes(task, text_join(test_arena(), &typed, "\n"));

    fault = fault_of(parity_task("invariant: sum mod 2\nmove:\n___\nsum >= 0\nqed"));
    assert_string_equal(fault.key, "provided");
    assert_int_equal(fault.line, 4);
    task.model = "invariant: sum mod 2\n\nmove:\n  sum' == sum (mod 2)\nqed";
    assert_int_equal(fault_of(task).line, 4);
    task.model = "invariant: sum mod 2\nmove:\ntodo\nqed";
    assert_has(fault_of(task).error.cause, "todo");
    task.theorem = "always sum +";
    assert_string_equal(fault_of(task).key, "theorem");
}

TEST(an_argument_may_come_before_the_invariant) {
    Guide *guide = opened(parity_task(NULL));
    assert_has(reply(guide, "wlog x > y", GUIDE_REFUSED), "misses x = y");
    accept(guide, PARITY_LINES, GUIDE_FINISHED);
    assert_finished(guide, parity_task(NULL));

    guide = opened(task_on("difference", "Bob wins iff N(N+1)/2 is even", NULL));
    assert_has(reply(guide, "the sum drops by 2y", GUIDE_NO_ATTEMPT), "comes next");
    assert_has(reply(guide, "so the sum keeps its parity", GUIDE_ACCEPTED), "To show");
    guide_free(guide);
}

TEST(a_gap_takes_its_line_in_any_wording) {
    static const char *const TYPED[] = {
        "it drops by 2y\nsum' = sum - 2x\nsum' is even",
        "the drop is 2y\nso 2x\nit is still even",
        "2y\nx < y\nthe sum drops by 2x\nthe sum is even\nthe new sum must be even",
    };
    ProofTask task = task_on("difference", "from any board where sum is even; always sum is even",
                             "invariant: sum is even\nmove:\ncase x >= y:\nthe sum drops by 2y\n"
                             "case x < y:\nthe sum drops by 2x\n"
                             "in every case the new sum is even\nqed");
    task.provided = "invariant: sum is even\nmove:\ncase x >= y:\nthe sum drops by ___\n"
                    "case x < y:\nthe sum drops by ___\nin every case the new sum is ___\nqed";
    for (size_t i = 0; i < COUNT_OF(TYPED); i++)
        finishes(task, TYPED[i]);
    Guide *guide = opened(task);
    assert_lacks(reply(guide, "y2", GUIDE_NO_ATTEMPT), "lemma");
    assert_has(reply(guide, "the sum is even", GUIDE_ACCEPTED), "before the move");
    guide_free(guide);
}

TEST(a_gap_under_a_supposition_wants_the_clash) {
    ProofTask task = task_on(NULL, "ab is odd implies a is odd",
                             "suppose a is even\nthen ab is even\ncontradiction\nqed");
    task.provided = "suppose a is even\nthen ab is ___\ncontradiction\nqed";
    Guide *guide = opened(task);
    assert_has(reply(guide, "odd", GUIDE_REFUSED), "what would `suppose a is even` make it?");
    reply(guide, "ab is even", GUIDE_FINISHED);
    assert_finished(guide, task);
}

TEST(a_part_gives_its_own_nouns_a_meaning) {
    finishes(parity_task(PARITY_FRAME),
             "x is bigger\nthe drop is 2y\nso the parity doesn't change");
    finishes(parity_task(PARITY_FRAME),
             "case both even\nthe difference is even\ncase both are odd\nthe new number is even\n"
             "case one is odd and one is even\ntheir difference is odd\n"
             "in every case the sum keeps its parity");
    finishes(aliquot_task(), "the number is odd\nn = 1\nodd\nd must be odd\n"
                             "the new number is even\nsubtract 1\nit is odd");
}

TEST(no_change_at_all_keeps_the_parity_too) {
    ProofTask task = task_on("coffee-can", "from any board where w is odd; never w = 0", NULL);
    Guide *guide = opened(task);
    reply(guide, "w mod 2", GUIDE_ACCEPTED);
    assert_has(reply(guide, "w drops by 2", GUIDE_ACCEPTED), "Now say what that shows");
    assert_lacks(reply(guide, "2 is even and w - 2 < w", GUIDE_ACCEPTED), "Now say");
    accept(guide, "so it doesn't change\nw doesn't change\nw' = w", GUIDE_FINISHED);
    assert_finished(guide, task);
}

TEST(an_illegal_reply_is_told_which_rule_it_breaks) {
    Guide *guide = opened(aliquot_task());
    accept(guide, "n is odd\nn = 1\ndone\nd is odd\nn' is even", GUIDE_ACCEPTED);
    assert_has(reply(guide, "2", GUIDE_REFUSED),
               "with N = 2, the board can be n = 2, and there d = 2 breaks the rule `d < n`.");
    assert_has(reply(guide, "3", GUIDE_REFUSED), "rule `d divides n`");
    assert_has(reply(guide, "d is odd", GUIDE_NO_ATTEMPT), "which move to make");
    guide_free(guide);
}

TEST(hints_with_no_model_offer_only_what_the_theorem_needs) {
    hints_finish(task_on("knight", "always x + y + t == T (mod 2)", NULL), "");
    assert_has(hints_finish(task_on("difference", "finally last <= N", NULL), ""),
               "all(v: v <= N)");

    Guide *guide = opened(task_on("chameleons",
                                  "from any board where a = 13 and b = 15; "
                                  "never a = b",
                                  NULL));
    ProofLines found = {0};
    lines_add(test_arena(), &found, (Statement){CLAUSE_INVARIANT, .expr = formula("a + b + c")});
    guide_suggest(guide, &found);
    assert_null(guide_next_line(guide, test_arena()));
    lines_add(test_arena(), &found,
              (Statement){CLAUSE_INVARIANT, .expr = formula("(a - b) mod 3")});
    guide_suggest(guide, &found);
    assert_string_equal(guide_next_line(guide, test_arena()), "(a - b) mod 3");
    guide_free(guide);

    guide = opened(task_on(NULL, "a^2 + b^2 >= 2ab", NULL));
    assert_has(reply(guide, "hint", GUIDE_HINTED), "a line of algebra");
    guide_free(guide);
}

TEST(hints_follow_a_move_that_puts_entries_and_sets_a_counter) {
    ProofTask task = task_on(NULL, "always 2*score + sum(v: v^2) = N^2", NULL);
    task.game = game_open(test_arena(), "tests/cases/boards/unstack.yaml", NULL, NULL);
    assert_non_null(task.game);
    assert_has(hints_finish(task, "invariant: 2*score + sum(v: v^2) = N^2"), "score'");
}

TEST(a_false_line_is_told_what_was_likely_meant) {
    Guide *guide = opened(parity_task(PARITY_FRAME));
    assert_has(reply(guide, "x >= y", GUIDE_REFUSED), "`case x >= y`");
    assert_has(reply(guide, "let x > y", GUIDE_REFUSED), "misses x = y");
    assert_has(reply(guide, "say x >= y", GUIDE_ACCEPTED), "Read as: wlog x >= y");
    guide_free(guide);

    guide = opened(aliquot_task());
    accept(guide, "n is odd\nn = 1\ndone\nd is odd", GUIDE_ACCEPTED);
    assert_has(reply(guide, "so n is even", GUIDE_REFUSED), "afterwards, write `n' is even`");
    guide_free(guide);
}

TEST(a_false_theorem_about_the_winner_is_caught_before_any_work) {
    static const char *const THEOREMS[][3] = {
        {"aliquot", "First wins iff N is odd", "From N = 1, Second can force a win."},
        {"aliquot", "First wins if N > 1", "From N = 3, Second"},
        {"aliquot", "First wins iff N mod 4 = 0", "From N = 2, First"},
        {"difference", "Alice always wins", "From N = 3, Bob"},
        {"aliquot", "First wins if N mod 4 = 0", NULL},
        {"difference", "Alice wins iff N mod 4 = 1 or N mod 4 = 2", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(THEOREMS); i++) {
        Guide *guide = opened(task_on(THEOREMS[i][0], THEOREMS[i][1], NULL));
        View view = {.arena = test_arena()};
        const char *why = guide_tell_why_false(guide, &view) ? shown(&view) : NULL;
        if (THEOREMS[i][2])
            assert_has(why, THEOREMS[i][2]);
        else
            assert_null(why);
        guide_free(guide);
    }
}

TEST(a_reply_is_read_as_it_is_said) {
    finishes(task_on("nim-2", "First wins iff A != B", NULL),
             "a = b\na' != b'\na' != b'\nplay left a - b if a > b\na' = b'\n"
             "right, take b - a when b > a\na' = b'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slips_in_an_induction_are_explained),
        cmocka_unit_test(a_first_proof_with_its_usual_slips),
        cmocka_unit_test(chat_is_answered_and_costs_nothing),
        cmocka_unit_test(it_means_the_quantity_in_question),
        cmocka_unit_test(a_part_closes_on_its_goal),
        cmocka_unit_test(with_no_frame_the_headings_are_asked_for),
        cmocka_unit_test(an_odd_sum_and_an_even_one_are_two_invariants),
        cmocka_unit_test(a_whole_proof_can_be_pasted),
        cmocka_unit_test(gaps_take_a_piece_or_the_whole_line),
        cmocka_unit_test(a_gap_takes_a_whole_side_too),
        cmocka_unit_test(the_goal_may_be_said_through_the_rule),
        cmocka_unit_test(qed_does_not_pass_over_a_gap),
        cmocka_unit_test(lines_are_read_as_pupils_mean_them),
        cmocka_unit_test(an_invariant_that_is_not_enough_is_flagged_at_once),
        cmocka_unit_test(a_whole_claim_at_a_gap_is_a_line_of_its_own),
        cmocka_unit_test(undo_and_redo_cross_parts),
        cmocka_unit_test(the_authors_hints_come_first_and_keep_to_their_part),
        cmocka_unit_test(hints_go_on_from_the_learners_own_lines),
        cmocka_unit_test(hints_lead_back_out_of_a_blind_alley),
        cmocka_unit_test(hints_need_no_model),
        cmocka_unit_test(a_walk_tries_each_line_on_a_real_board),
        cmocka_unit_test(lint_finds_the_line_at_fault),
        cmocka_unit_test(an_argument_may_come_before_the_invariant),
        cmocka_unit_test(a_gap_takes_its_line_in_any_wording),
        cmocka_unit_test(a_gap_under_a_supposition_wants_the_clash),
        cmocka_unit_test(a_part_gives_its_own_nouns_a_meaning),
        cmocka_unit_test(no_change_at_all_keeps_the_parity_too),
        cmocka_unit_test(an_illegal_reply_is_told_which_rule_it_breaks),
        cmocka_unit_test(hints_with_no_model_offer_only_what_the_theorem_needs),
        cmocka_unit_test(hints_follow_a_move_that_puts_entries_and_sets_a_counter),
        cmocka_unit_test(a_false_line_is_told_what_was_likely_meant),
        cmocka_unit_test(a_false_theorem_about_the_winner_is_caught_before_any_work),
        cmocka_unit_test(a_reply_is_read_as_it_is_said),
        cmocka_unit_test(a_line_can_be_read_before_it_is_judged),
        cmocka_unit_test(an_offer_has_the_lines_the_gaps_and_the_goal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

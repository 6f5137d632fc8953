// The lines that say what is to be proved: `game`, `given`, `from any board`, `lemma` and
// `theorem`.
#include "base/limits.h"
#include "base/text.h"
#include "proof/dull.h"
#include "proof/state.h"

bool preamble_make_way(Proof *proof, Checker *checker, ClauseKind kind) {
    if (proof->theorem)
        return checker_out_of_place(
            checker, kind == CLAUSE_THEOREM ? "A proof has one theorem. Make the first a `lemma`."
                                            : "This line belongs above the theorem.");
    section_close(proof, checker);
    if (kind == CLAUSE_GAME && proof->game && !proof->options->game)
        return checker_out_of_place(checker,
                                    "A proof is about one game, and this one has named its game.");
    if (kind == CLAUSE_ANY_BOARD && !proof->game)
        return checker_out_of_place(checker, "`from any board` needs a `game` line above it.");
    if (kind == CLAUSE_GIVEN && !proof->game)
        return checker_out_of_place(
            checker, "`given` needs a `game` line above it. In a plain claim, use `implies`.");
    if (kind == CLAUSE_ANY_BOARD && proof->any_board)
        return checker_out_of_place(checker,
                                    "Give one `from any board where`, with `and` between claims.");
    return true;
}

static void open_plain_claim(Proof *proof, Checker *checker, HeadingKind kind, const Expr *claim) {
    section_open(proof, checker, (Heading){.kind = kind, .subject = claim}, claim);
    const Parts parts = heading_parts(checker->arena, proof->section.heading);
    part_open(proof, checker, &parts);
}

static bool take_lemma(Proof *proof, Checker *checker, const Statement *statement) {
    if (++proof->lemma_count > LIMIT_PROOF_LEMMAS)
        return checker_refuse_excess(checker, LIMIT_PROOF_LEMMAS, "lemmas");
    const Lemma lemma = {statement->name, NULL, proof->lemmas};
    for (const Lemma *old = proof->lemmas; old; old = old->older)
        if (same_ignoring_case(old->name, lemma.name))
            return checker_out_of_place(checker,
                                        "There is a lemma of that name above. Pick another.");
    checker->lemmas = proof->lemmas = arena_copy(checker->arena, &lemma, 1, sizeof lemma);
    open_plain_claim(proof, checker, HEADING_LEMMA, statement->expr);
    return true;
}

static bool take_theorem(Proof *proof, Checker *checker, const Proposition *theorem) {
    Proposition here = *theorem;
    here.game = proof->game;
    here.any_board = proof->any_board;
    here.given = proof->given;
    if (!proposition_same(&here, theorem))
        return checker_out_of_place(checker, "This theorem does not fit the lines above it.");
    if (proof->game && !game_has_obligations(proof->game))
        return checker_out_of_place(checker, "This game's file lists too many places one by one "
                                             "for a proof. Give its size, and a `start`.");
    proof->theorem = arena_copy(checker->arena, theorem, 1, sizeof *theorem);
    if (!proof->game) {
        open_plain_claim(proof, checker, HEADING_THEOREM, theorem->claim);
        return true;
    }
    const ObligationSolver solver = checker_solver(checker);
    proof->ledger = ledger_state(checker->arena, proof->ledger, theorem, &solver);
    proof->vacuous = dull_is_vacuous(checker, proof->ledger);
    if (proof->vacuous)
        checker->remark = "No start meets its conditions, so this theorem says nothing.";
    headings_find_dull_invariants(proof, checker);
    return true;
}

bool preamble_take(Proof *proof, Checker *checker, const Statement *statement) {
    switch (statement->kind) {
    case CLAUSE_GAME: proof->game = proof->game ? proof->game : statement->game; return true;
    case CLAUSE_ANY_BOARD: proof->any_board = statement->expr; return true;
    case CLAUSE_GIVEN:
        proof->given = proof->given
                           ? expr_binary(checker->arena, EXPR_AND, proof->given, statement->expr)
                           : statement->expr;
        return true;
    case CLAUSE_LEMMA: return take_lemma(proof, checker, statement);
    default: return take_theorem(proof, checker, statement->theorem);
    }
}

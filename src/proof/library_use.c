#include "proof/library_use.h"

#include "logic/prover/prover.h"
#include "proof/library.h"
#include "proof/proof.h"

// How many numbers its conclusion says there are, if it speaks of a power of them; otherwise 0.
static size_t found_with_a_power(const Expr *claim) {
    size_t found = 0;
    for (; claim->kind == EXPR_IMPLIES || claim->kind == EXPR_FORALL || claim->kind == EXPR_EXISTS;
         claim = claim->arg[expr_arity(claim) - 1])
        found += claim->kind == EXPR_EXISTS;
    return expr_contains(claim, EXPR_POWER) ? found : 0;
}

// Only a hint that the fact is worth checking. A glance is not enough to match unknown exponents.
static bool seems_to_follow(const Expr *claim, const NamedFact *fact) {
    Arena *arena = arena_new();
    Reading reading;
    bool follows =
        *fact->about && parse_expr(arena, fact->statement, &(Scope){0}, WANT_CLAIM, &reading, NULL);
    if (follows) {
        const Expr *general = reading.expr;
        StringList names = {0};
        expr_free_names(arena, general, &names);
        for (size_t i = names.count; i-- > 0;)
            general = expr_binder(arena, EXPR_FORALL, names.items[i], general);
        const Sequent sequent = {.facts = {.items = &general, .count = 1}, .goal = claim};
        const size_t found = found_with_a_power(claim);
        const bool both_find = found > 0 && found == found_with_a_power(general);
        follows =
            both_find || prover_prove(arena, &sequent, METHOD_ALL & ~(unsigned)METHOD_INDUCTION,
                                      EFFORT_GLANCE) != NULL;
    }
    arena_free(arena);
    return follows;
}

const char *library_fact_proving(Arena *arena, const Expr *claim) {
    const Library library = library_read(arena);
    const Proposition asked = {.form = FORM_PLAIN, .claim = claim};
    for (size_t i = 0; i < library.facts.count; i++) {
        const NamedFact *fact = &library.facts.items[i];
        if (!seems_to_follow(claim, fact))
            continue;
        ProofLines lines = {0};
        lines_add(arena, &lines,
                  (Statement){.kind = CLAUSE_CLAIM, .expr = claim, .cited = fact->name});
        lines_add(arena, &lines, (Statement){.kind = CLAUSE_QED});
        if (lines_prove(&(ProofOptions){0}, &asked, &lines))
            return fact->name;
    }
    return NULL;
}

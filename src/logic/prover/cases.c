// Cases that the facts themselves call for: the parts of an `or`, the two sides of a disequation,
// and the integers on either side of a fraction.
#include "logic/prover/refute.h"
#include "logic/prover/relations.h"
#include "logic/prover/tactics.h"

enum { NARROW_RANGE = 12 };

TacticResult next_counted_case(SearchBranch *branch) {
    TermStore *store = branch->store;
    while (branch->counted && branch->next_count <= branch->last_count) {
        const Term *claim =
            claim_equal(store, branch->counted, poly_int(store, branch->next_count++));
        if (branch_denies(branch, claim_not(store, claim)))
            break;
        if (!branch_denies(branch, claim))
            return (TacticResult){.made = true, .split = claim};
    }
    branch->counted = NULL;
    return (TacticResult){0};
}

static bool may_split(const SearchBranch *branch, const Derived *clause) {
    return (branch->search->methods & METHOD_SIGNS) || !fact_is_about_signs(clause);
}

// A definition by cases is an `or` of a condition's opposite and an equation. Its cases are the
// condition and its opposite.
static const Term *condition_of(const Derived *clause) {
    const Term *claim = clause->claim;
    const bool definition =
        fact_is_about_signs(clause) ||
        (clause->rule == RULE_PART && clause->premises.items[0]->rule == RULE_UNFOLD);
    if (!definition || claim->count != 2)
        return NULL;
    return claim->arg[claim->arg[0]->kind == TERM_ZERO && claim->arg[1]->kind != TERM_ZERO];
}

// The part to take first, and how many parts are left. Quantifiers are left for last.
static const Term *first_part(SearchBranch *branch, const Derived *clause, size_t *count) {
    const Term *claim = clause->claim;
    size_t first = claim->count;
    *count = 0;
    for (size_t i = 0; i < claim->count; i++) {
        if (branch_fact(branch, claim->arg[i]))
            return NULL;
        if (branch_denies(branch, claim->arg[i]))
            continue;
        if (++*count == 1 || claim->arg[first]->kind == TERM_FORALL)
            first = i;
    }
    const Term *condition = condition_of(clause);
    if (condition && !branch_decides(branch, condition))
        return claim_not(branch->store, condition);
    return *count ? claim->arg[first] : NULL;
}

static TacticResult split_clause(SearchBranch *branch, bool only_broken) {
    const Term *best = NULL;
    size_t fewest = 0;
    for (size_t i = 0; i < branch->clauses.count && fewest != 2; i++) {
        const Derived *clause = branch->clauses.items[i];
        if (!may_split(branch, clause) ||
            (only_broken && model_truth(branch, clause->claim) == TRUTH_YES))
            continue;
        size_t count = 0;
        const Term *part = first_part(branch, clause, &count);
        if (part && (!best || count < fewest)) {
            best = part;
            fewest = count;
        }
    }
    return (TacticResult){.made = best != NULL, .split = best};
}

// The condition that an atom's definition turns on, or NULL.
static const Term *hinge_of(const SearchBranch *branch, const Term *atom) {
    TermStore *store = branch->store;
    if (atom->kind == TERM_IF)
        return atom->arg[0];
    if (atom->kind < TERM_ABS || atom->kind > TERM_MAX || !(branch->search->methods & METHOD_SIGNS))
        return NULL;
    return claim_at_most(store, atom->kind == TERM_ABS ? store->zero : atom->arg[1], atom->arg[0]);
}

TacticResult split_definition(SearchBranch *branch, const Term *poly) {
    for (size_t i = 0; i < poly->count && poly->arg[i]->count; i++) {
        const Term *hinge = hinge_of(branch, poly->arg[i]->arg[0]);
        if (hinge && !branch_decides(branch, hinge))
            return split_on(branch, hinge);
    }
    return (TacticResult){0};
}

// Opening a definition in it first may show that the two sides are just the same.
static TacticResult split_sides(SearchBranch *branch, const Term *poly) {
    const TacticResult result = split_definition(branch, poly);
    return result.made ? result
                       : split_on(branch, claim_less(branch->store, branch->store->zero, poly));
}

static TacticResult split_disequation(SearchBranch *branch, bool only_broken) {
    TacticResult result = {0};
    for (size_t i = 0; i < branch->relations.count && !result.made; i++) {
        const Term *claim = branch->relations.items[i]->claim;
        if (claim->kind == TERM_NONZERO &&
            (!only_broken || model_value(branch, claim->arg[0]) == branch->store->zero))
            result = split_sides(branch, claim->arg[0]);
    }
    return result;
}

TacticResult split_broken_clause(SearchBranch *branch) {
    return split_clause(branch, true);
}

TacticResult split_broken_disequation(SearchBranch *branch) {
    return split_disequation(branch, true);
}

// What the model satisfies by luck may still be needed for an argument about products.
TacticResult split_open_clause(SearchBranch *branch) {
    if (model_is_exact(branch))
        return (TacticResult){0};
    const TacticResult result = split_clause(branch, false);
    return result.made ? result : split_disequation(branch, false);
}

static bool has_fraction(const SearchBranch *branch, const Term *poly) {
    for (size_t i = 0; i < poly->count; i++)
        if (terms_contain(&branch->fractional, poly->arg[i]))
            return true;
    return false;
}

// To go through the range of something that is multiplied is to take cases on a remainder.
static bool may_go_through(const SearchBranch *branch, const Term *poly) {
    for (size_t i = 0;
         i < branch->relations.count && !(branch->search->methods & METHOD_REMAINDERS); i++) {
        const Term *other = fact_poly(branch->relations.items[i]);
        for (size_t j = 0; j < other->count && other->arg[j]->count > 1; j++)
            if (poly_has_atom(poly, other->arg[j]->arg[0]))
                return false;
    }
    return true;
}

// Going through a narrow range ends, where cutting between integers need not.
TacticResult split_fraction(SearchBranch *branch) {
    TermStore *store = branch->store;
    const Derived *narrowest = NULL;
    int64_t least = 0;
    for (size_t i = 0; i < branch->linear_view.count && branch->fractional.count; i++) {
        const Derived *bound = branch->linear_view.items[i];
        const Term *width = relations_width(branch, &branch->linear_view, bound);
        int64_t size = 0;
        if (width && poly_small(width, &size) && has_fraction(branch, fact_poly(bound)) &&
            (!narrowest || size < least) && may_go_through(branch, fact_poly(bound)) &&
            !branch_decides(branch, claim_at_most(store, fact_poly(bound), store->zero))) {
            narrowest = bound;
            least = size;
        }
    }
    if (narrowest && (least <= NARROW_RANGE || branch->search->level % 2))
        return split_on(branch,
                        claim_at_most(store, fact_poly(narrowest),
                                      poly_int(store, least > NARROW_RANGE ? least / 2 : 0)));
    for (size_t i = 0; i < branch->fractional.count; i++) {
        const size_t turn = (i + branch->search->level) % branch->fractional.count;
        const Term *unknown = poly_of(store, branch->fractional.items[turn]);
        const TacticResult result =
            split_on(branch, claim_at_most(store, unknown, model_value(branch, unknown)));
        if (result.made)
            return result;
    }
    return (TacticResult){0};
}

// A fraction among products is more likely to give way to remainders.
TacticResult split_linear_fraction(SearchBranch *branch) {
    for (size_t i = 0; i < branch->relations.count && branch->fractional.count; i++) {
        const Term *poly = fact_poly(branch->relations.items[i]);
        if (poly_degree(poly) > 1 && has_fraction(branch, poly))
            return (TacticResult){0};
    }
    return split_fraction(branch);
}

// Opening anything under the wrong sign would be a split on the sign by another road.
static const Derived *refute_sign(const SearchBranch *branch, const Term *wrong_sign) {
    SearchBranch probe = *branch;
    probe.is_aside = true;
    probe.clauses = (FactList){0};
    for (size_t i = 0; i < branch->clauses.count; i++)
        if (!fact_is_about_signs(branch->clauses.items[i]))
            LIST_PUSH(branch->scratch, &probe.clauses, branch->clauses.items[i]);
    return refute_case(&probe, wrong_sign);
}

// Where signs may not be taken as cases, one that follows from the facts can still be used.
TacticResult open_known_signs(SearchBranch *branch) {
    for (size_t i = 0; i < branch->clauses.count; i++) {
        const Derived *clause = branch->clauses.items[i];
        const Term *wrong_sign = may_split(branch, clause) ? NULL : condition_of(clause);
        if (wrong_sign && model_truth(branch, wrong_sign) != TRUTH_YES &&
            branch_mark(branch, wrong_sign, MARK_LEMMA)) {
            branch_learn(branch, refute_sign(branch, wrong_sign));
            return (TacticResult){.made = true};
        }
    }
    return (TacticResult){0};
}

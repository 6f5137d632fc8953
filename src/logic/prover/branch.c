#include "logic/prover/branch.h"

#include "logic/prover/relations.h"

Note *search_note(ProofSearch *search, const Term *term) {
    Arena *arena = search->facts.store.arena;
    while (search->notes.count <= term->id)
        LIST_PUSH(arena, &search->notes, NULL);
    if (!search->notes.items[term->id])
        search->notes.items[term->id] = ARENA_NEW(arena, Note);
    return search->notes.items[term->id];
}

bool search_is_tired(const ProofSearch *search) {
    return search->facts.store.failed || search->facts.store.steps > search->deadline;
}

uint64_t search_steps_left(const ProofSearch *search) {
    return search_is_tired(search) ? 0 : search->deadline - search->facts.store.steps;
}

uint64_t search_hurry(ProofSearch *search, uint64_t steps) {
    const uint64_t deadline = search->deadline;
    if (steps < search_steps_left(search))
        search->deadline = search->facts.store.steps + steps;
    return deadline;
}

void branch_open(SearchBranch *branch, ProofSearch *search, unsigned patience) {
    *branch =
        (SearchBranch){.search = search, .facts = &search->facts, .store = &search->facts.store};
    branch->scratch = arena_new();
    branch->trail_start = search->trail.count;
    branch->world = branch->solved_stamp = ++search->clock;
    branch->patience = patience;
}

bool branch_suppose(SearchBranch *child, const SearchBranch *parent, const Term *claim) {
    ProofSearch *search = parent->search;
    if (search->level == FACT_LEVELS)
        return false;
    *child = *parent;
    Arena *scratch = child->scratch = arena_new();
    child->trail_start = search->trail.count;
    FactList *const lists[] = {&child->pending, &child->unsorted,   &child->relations,
                               &child->clauses, &child->universals, &child->predicates};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        LIST_CLONE(scratch, lists[i]);
        store_spend(child->store, 4 + lists[i]->count / 4);
    }
    LIST_CLONE(scratch, &child->atoms);
    child->level = search->level++;
    child->supposed = claim;
    branch_learn(child, fact_suppose(child->facts, claim, child->level));
    return true;
}

void branch_close(SearchBranch *branch) {
    ProofSearch *search = branch->search;
    while (search->trail.count > branch->trail_start) {
        const Change *change = &search->trail.items[--search->trail.count];
        change->note->standing = change->before;
    }
    arena_free(branch->scratch);
}

const Derived *branch_discharge(SearchBranch *child, const Derived *contradiction) {
    branch_close(child);
    child->search->level--;
    if (!contradiction || !fact_rests_on(contradiction, child->level))
        return contradiction;
    return fact_refute(child->facts, child->supposed, child->level, contradiction);
}

static TermStanding standing_of(const SearchBranch *branch, const Term *term) {
    const ProofSearch *search = branch->search;
    const Note *note = term->id < search->notes.count ? search->notes.items[term->id] : NULL;
    if (note && note->standing.world == branch->world)
        return note->standing;
    return (TermStanding){.world = branch->world};
}

static TermStanding *standing_to_change(SearchBranch *branch, const Term *term) {
    Note *note = search_note(branch->search, term);
    LIST_PUSH(branch->store->arena, &branch->search->trail, (Change){note, note->standing});
    note->standing = standing_of(branch, term);
    return &note->standing;
}

const Derived *branch_fact(const SearchBranch *branch, const Term *term) {
    return standing_of(branch, term).fact;
}

void branch_set_fact(SearchBranch *branch, const Term *term, const Derived *fact) {
    standing_to_change(branch, term)->fact = fact;
}

bool branch_has_mark(const SearchBranch *branch, const Term *term, TermMark mark) {
    return (standing_of(branch, term).marks & mark) != 0;
}

bool branch_mark(SearchBranch *branch, const Term *term, TermMark mark) {
    if (branch_has_mark(branch, term, mark))
        return false;
    standing_to_change(branch, term)->marks |= mark;
    return true;
}

const Term *branch_term(const SearchBranch *branch, size_t position) {
    return position < branch->atoms.count
               ? branch->atoms.items[position]
               : branch->predicates.items[position - branch->atoms.count]->claim;
}

bool branch_learn(SearchBranch *branch, const Derived *fact) {
    TermStore *store = branch->store;
    if (!fact || branch->contradiction || fact->claim == store->truth ||
        branch_fact(branch, fact->claim))
        return false;
    const Derived *opposite = branch_fact(branch, claim_not(store, fact->claim));
    if (opposite && fact->claim->kind == TERM_OR)
        fact = fact_eliminate(branch->facts, FROM(opposite, fact));
    else if (opposite)
        fact = fact_eliminate(branch->facts, FROM(fact, opposite));
    if (fact->claim == store->falsity) {
        branch->contradiction = fact;
        return true;
    }
    branch_set_fact(branch, fact->claim, fact);
    LIST_PUSH(branch->scratch, &branch->pending, fact);
    return true;
}

static void learn_law(SearchBranch *branch, Law law, const Term *term) {
    TermList values = {.items = (const Term *[]){term->arg[0], term->arg[term->count - 1]},
                       .count = term->count};
    branch_learn(branch, fact_law(branch->facts, law, values));
}

static void define_atom(SearchBranch *branch, const Term *atom) {
    switch (atom->kind) {
    case TERM_ABS: learn_law(branch, LAW_ABS, atom); break;
    case TERM_MIN: learn_law(branch, LAW_MIN, atom); break;
    case TERM_MAX: learn_law(branch, LAW_MAX, atom); break;
    case TERM_DIV:
    case TERM_MOD: learn_law(branch, LAW_DIVISION, atom); break;
    case TERM_POWER:
        learn_law(branch, LAW_POWER_ZERO, atom);
        learn_law(branch, LAW_POWER_GROWTH, atom);
        break;
    case TERM_IF:
        branch_learn(branch,
                     fact_axiom(branch->facts, RULE_UNFOLD, WITH(poly_of(branch->store, atom))));
        break;
    default: break;
    }
}

static void activate_arguments(SearchBranch *branch, const Term *term) {
    for (size_t i = 0; i < term->count; i++) {
        const Term *poly = term->arg[i];
        if (poly->kind != TERM_POLY || term_binds(term->kind, i))
            continue;
        for (size_t j = 0; j < poly->count; j++)
            for (size_t k = 0; k < poly->arg[j]->count; k++) {
                const Term *atom = poly->arg[j]->arg[k];
                if (!branch_mark(branch, atom, MARK_ACTIVE))
                    continue;
                LIST_PUSH(branch->scratch, &branch->atoms, atom);
                define_atom(branch, atom);
                if (!atom_is_variable(atom) && atom->kind != TERM_IF)
                    activate_arguments(branch, atom);
            }
    }
}

// "n is odd" is kept as "n - 1 is even", and its opposite is best told as n = 2k.
static const Derived *other_parity(SearchBranch *branch, const Term *poly) {
    if (integer_compare(poly_constant(poly), -1) == 0)
        return fact_law(branch->facts, LAW_EVEN, WITH(poly_plus(branch->store, poly, 1)));
    return fact_law(branch->facts, LAW_ODD, WITH(poly));
}

static void define_predicate(SearchBranch *branch, const Term *claim) {
    const bool about_primes = claim->kind == TERM_PRIME || claim->kind == TERM_NOT_PRIME;
    mpz_srcptr divisor = about_primes ? NULL : poly_value(claim->arg[0]);
    if (claim->kind == TERM_NOT_DIVIDES && divisor && mpz_cmp_ui(divisor, 2) == 0)
        branch_learn(branch, other_parity(branch, claim->arg[1]));
    else if (claim->kind == TERM_NOT_DIVIDES && divisor && mpz_sgn(divisor) > 0)
        learn_law(branch, LAW_BETWEEN, claim);
    else if (divisor || (branch->search->methods & METHOD_DEFINITIONS))
        learn_law(branch, about_primes ? LAW_PRIME : LAW_DIVIDES, claim);
}

// Together, bounds such as |a| >= a and the cases of the definition can do the work of a split on
// the sign. Where that is not allowed, a quick search has the cases and a patient one the bounds.
static bool is_withheld(const SearchBranch *branch, const Derived *fact, const Term *part) {
    return !(branch->search->methods & METHOD_SIGNS) && fact_is_about_signs(fact) &&
           (part->kind == TERM_NONNEGATIVE) == (branch->patience == 1);
}

static void sort_fact(SearchBranch *branch, const Derived *fact) {
    const Term *claim = fact->claim;
    switch (claim->kind) {
    case TERM_AND:
        for (size_t i = 0; i < claim->count; i++)
            if (!branch_fact(branch, claim->arg[i]) && !is_withheld(branch, fact, claim->arg[i]))
                branch_learn(branch, fact_part(branch->facts, fact, i));
        return;
    case TERM_OR: LIST_PUSH(branch->scratch, &branch->clauses, fact); return;
    case TERM_EXISTS: branch_learn(branch, fact_obtain(branch->facts, fact)); return;
    case TERM_FORALL: LIST_PUSH(branch->scratch, &branch->universals, fact); return;
    default: break;
    }
    activate_arguments(branch, claim);
    if (claim_is_comparison(claim)) {
        LIST_PUSH(branch->scratch, &branch->unsorted, fact);
    } else {
        LIST_PUSH(branch->scratch, &branch->predicates, fact);
        define_predicate(branch, claim);
    }
}

static void sort_pending(SearchBranch *branch) {
    for (size_t i = 0; i < branch->pending.count; i++)
        if (!branch->contradiction && !search_is_tired(branch->search))
            sort_fact(branch, branch->pending.items[i]);
    branch->pending.count = 0;
}

bool branch_denies(SearchBranch *branch, const Term *claim) {
    TermStore *store = branch->store;
    if (claim == store->falsity || branch_fact(branch, claim_not(store, claim)))
        return true;
    for (size_t i = 0; claim->kind == TERM_AND && i < claim->count; i++)
        if (branch_denies(branch, claim->arg[i]))
            return true;
    return claim_is_comparison(claim) && relations_deny(branch, claim);
}

bool branch_decides(SearchBranch *branch, const Term *claim) {
    return branch_denies(branch, claim) || branch_denies(branch, claim_not(branch->store, claim));
}

// The proof behind branch_denies, or NULL.
static const Derived *denial(SearchBranch *branch, const Term *claim) {
    const Derived *known = branch_fact(branch, claim_not(branch->store, claim));
    SearchBranch child;
    if (known || !branch_suppose(&child, branch, claim))
        return known;
    sort_pending(&child);
    relations_sort(&child);
    return branch_discharge(&child, child.contradiction);
}

// Learns the part of a clause at this position, or a contradiction if it is past the last.
static bool learn_only_part(SearchBranch *branch, const Derived *clause, size_t position) {
    FactList premises = {0};
    LIST_PUSH(branch->scratch, &premises, clause);
    for (size_t i = 0; i < clause->claim->count; i++) {
        const Derived *opposite = i == position ? NULL : denial(branch, clause->claim->arg[i]);
        if (opposite && opposite->claim == branch->store->falsity)
            return branch_learn(branch, opposite);
        if (opposite)
            LIST_PUSH(branch->scratch, &premises, opposite);
    }
    return branch_learn(branch, fact_eliminate(branch->facts, premises));
}

// If at most one part of a clause is still possible, learns that. Returns whether the clause is
// now of no more use.
static bool propagate(SearchBranch *branch, const Derived *clause) {
    const Term *claim = clause->claim;
    size_t possible = claim->count;
    size_t count = 0;
    store_spend(branch->store, 2 * claim->count);
    for (size_t i = 0; i < claim->count; i++) {
        const Term *part = claim->arg[i];
        if (branch_denies(branch, claim_not(branch->store, part)))
            return claim_is_comparison(part) || branch_fact(branch, part);
        // If none is possible, an equation that then clashes reads better than failed cases.
        const bool denied = branch_denies(branch, part);
        if (!denied || (count == 0 && part->kind == TERM_ZERO))
            possible = i;
        count += !denied;
    }
    const bool finds_sign =
        count == 1 && fact_is_about_signs(clause) && claim->arg[possible]->kind != TERM_ZERO;
    if (count > 1 || (finds_sign && !(branch->search->methods & METHOD_SIGNS)))
        return false;
    return learn_only_part(branch, clause, possible);
}

void branch_settle(SearchBranch *branch) {
    do {
        sort_pending(branch);
        relations_sort(branch);
        FactList *clauses = &branch->clauses;
        size_t kept = 0;
        for (size_t i = 0; i < clauses->count; i++)
            if (branch->contradiction || search_is_tired(branch->search) ||
                !propagate(branch, clauses->items[i]))
                clauses->items[kept++] = clauses->items[i];
        clauses->count = kept;
    } while (branch->pending.count && !branch->contradiction && !search_is_tired(branch->search));
}

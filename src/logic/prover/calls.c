// Functions that call themselves, and xor. Each is opened one step at a time.
#include "logic/prover/calls.h"

#include "logic/prover/induction.h"
#include "logic/prover/relations.h"
#include "logic/prover/tactics.h"

enum { LONGEST_CHAIN = 12, FURTHEST_REACH = 8, VALUES_SEEN = 8, LONGEST_PERIOD = 64 };

static const Derived *definition_of(SearchBranch *branch, const Term *atom) {
    if (atom->kind == TERM_XOR)
        return fact_law(branch->facts, LAW_XOR, WITH(atom->arg[0], atom->arg[1]));
    return fact_axiom(branch->facts, RULE_UNFOLD, WITH(poly_of(branch->store, atom)));
}

static bool same_function(const Term *a, const Term *b) {
    return a->kind == b->kind && a->function == b->function && a != b;
}

TermList calls_below(SearchBranch *branch, const Term *call) {
    TermList atoms = {0};
    TermList below = {0};
    term_atoms(branch->scratch, definition_of(branch, call)->claim, &atoms);
    for (size_t i = 0; i < atoms.count; i++)
        if (same_function(atoms.items[i], call) && atoms.items[i]->loose == 0 &&
            !term_mentions(call, atoms.items[i]))
            LIST_PUSH(branch->scratch, &below, atoms.items[i]);
    return below;
}

int64_t calls_reach(SearchBranch *branch, const Term *term) {
    TermList atoms = {0};
    term_atoms(branch->scratch, term, &atoms);
    int64_t reach = 0;
    for (size_t i = 0; i < atoms.count; i++) {
        const Term *call = atoms.items[i];
        if (call->kind != TERM_CALL)
            continue;
        reach = reach > 0 ? reach : 1;
        const TermList below = call->loose ? (TermList){0} : calls_below(branch, call);
        for (size_t j = 0; j < below.count; j++) {
            int64_t back = 0;
            poly_small(poly_subtract(branch->store, call->arg[0], below.items[j]->arg[0]), &back);
            reach = back > reach && back <= FURTHEST_REACH ? back : reach;
        }
    }
    return reach;
}

static bool open_call(SearchBranch *branch, const Term *call) {
    if (!branch_mark(branch, call, MARK_UNFOLDED))
        return false;
    const TermList below = calls_below(branch, call);
    for (size_t i = 0; i < below.count; i++)
        if (!branch_has_mark(branch, below.items[i], MARK_ACTIVE))
            branch_mark(branch, below.items[i], MARK_DERIVED);
    return branch_learn(branch, definition_of(branch, call));
}

// Whether one call is a few steps above another.
static bool is_just_above(SearchBranch *branch, const Term *high, const Term *low) {
    int64_t total = 0;
    for (size_t i = 0; i < high->count; i++) {
        const Term *gap = poly_subtract(branch->store, high->arg[i], low->arg[i]);
        int64_t steps = 0;
        if (!poly_small(relations_reduce(branch, gap), &steps) || steps < 0)
            return false;
        total += steps;
    }
    return total > 0 && total <= LONGEST_CHAIN;
}

static bool is_original(const SearchBranch *branch, const Term *atom) {
    return !branch_has_mark(branch, atom, MARK_DERIVED);
}

// Opens the calls that are above another, down to the lowest that the facts speak of.
TacticResult relate_calls(SearchBranch *branch) {
    TacticResult result = {0};
    const TermList *atoms = &branch->atoms;
    for (size_t i = 0; i < atoms->count; i++) {
        const Term *call = atoms->items[i];
        for (size_t j = 0; call->kind == TERM_CALL && j < atoms->count; j++)
            if (same_function(call, atoms->items[j]) && is_original(branch, atoms->items[j]) &&
                !branch_has_mark(branch, call, MARK_UNFOLDED) &&
                is_just_above(branch, call, atoms->items[j]))
                result.made |= open_call(branch, call);
    }
    return result;
}

static TacticResult open_calls(SearchBranch *branch, bool original) {
    TacticResult result = {0};
    for (size_t i = 0; i < branch->atoms.count && !result.made; i++) {
        const Term *atom = branch->atoms.items[i];
        result.made = atom_is_recursive(atom) && is_original(branch, atom) == original &&
                      (original || model_misjudges(branch, atom)) && open_call(branch, atom);
    }
    return result;
}

TacticResult open_given_calls(SearchBranch *branch) {
    return open_calls(branch, true);
}

TacticResult open_further_calls(SearchBranch *branch) {
    return open_calls(branch, false);
}

// A sequence whose first values from some place on are all positive may stay so.
static const Derived *sign_of(SearchBranch *branch, const Term *call, int64_t least) {
    TermStore *store = branch->store;
    const Term *k = term_bound(store, 0);
    const Term *body = claim_at_most(store, poly_int(store, least), term_like(store, call, &k));
    for (int64_t base = 0; base <= 1; base++) {
        int64_t seen = 0;
        while (seen < VALUES_SEEN &&
               term_at(store, body, poly_int(store, base + seen)) == store->truth)
            seen++;
        if (seen == VALUES_SEEN) {
            const uint64_t deadline =
                search_hurry(branch->search, search_steps_left(branch->search) / 4);
            const Derived *lemma =
                induction_lemma(branch, body, poly_int(store, base), call->arg[0]);
            branch->search->deadline = deadline;
            return lemma;
        }
    }
    return NULL;
}

TacticResult use_signs_of_calls(SearchBranch *branch) {
    for (size_t i = 0; i < branch->atoms.count && branch->may_use_lemmas; i++) {
        const Term *call = branch->atoms.items[i];
        if (call->kind != TERM_CALL || call->count != 1 ||
            mpz_sgn(poly_constant(model_atom_value(branch, call))) > 0 ||
            !branch_mark(branch, call, MARK_LEMMA))
            continue;
        const Derived *lemma = sign_of(branch, call, 1);
        branch_learn(branch, lemma ? lemma : sign_of(branch, call, 0));
        return (TacticResult){.made = true};
    }
    return (TacticResult){0};
}

// After how many steps the remainders of a sequence seem to repeat, from `base` on; or 0.
static int64_t period_of(TermStore *store, const Term *call, int64_t base, const Term *modulus) {
    const Term *rests[LONGEST_PERIOD + VALUES_SEEN];
    for (int64_t seen = 0; seen < LONGEST_PERIOD + VALUES_SEEN; seen++) {
        const Term *place = poly_int(store, base + seen);
        const Term *value = term_like(store, call, &place);
        if (!poly_value(value) || mpz_size(poly_constant(value)) > LONGEST_PERIOD)
            return 0;
        rests[seen] = TERM(store, TERM_MOD, value, modulus);
        const int64_t period = seen + 1 - VALUES_SEEN;
        int64_t same = 0;
        while (period > 0 && same < VALUES_SEEN && rests[same] == rests[period + same])
            same++;
        if (same == VALUES_SEEN)
            return period;
    }
    return 0;
}

// That a sequence has the same remainder at any place as at one in its first period.
static const Derived *repeats(SearchBranch *branch, const Term *call, const Term *modulus) {
    TermStore *store = branch->store;
    for (int64_t base = 0; base <= 1; base++) {
        const int64_t period = period_of(store, call, base, modulus);
        if (period == 0)
            continue;
        const Term *k = term_bound(store, 0);
        const Term *early = poly_plus(
            store, TERM(store, TERM_MOD, poly_plus(store, k, -base), poly_int(store, period)),
            base);
        const Term *gap =
            poly_subtract(store, term_like(store, call, &k), term_like(store, call, &early));
        return induction_lemma(branch, TERM(store, TERM_DIVIDES, modulus, gap),
                               poly_int(store, base), call->arg[0]);
    }
    return NULL;
}

TacticResult use_periods(SearchBranch *branch) {
    const size_t terms = branch->atoms.count + branch->predicates.count;
    for (size_t i = 0; i < terms && branch->search->last_resort && branch->may_use_lemmas; i++) {
        const Term *term = branch_term(branch, i);
        const Term *modulus = term_modulus(term);
        const Term *poly =
            modulus && poly_value(modulus) ? term_dividend(term) : branch->store->zero;
        for (size_t j = 0; j < poly->count && poly->arg[j]->count > 0; j++) {
            const Term *call = poly->arg[j]->arg[0];
            if (call->kind != TERM_CALL || call->count != 1 || !is_original(branch, call) ||
                poly_degree(call->arg[0]) != 1 || !atom_is_variable(call->arg[0]->arg[0]->arg[0]) ||
                !branch_mark(branch, call, MARK_FACTORED))
                continue;
            branch_learn(branch, repeats(branch, call, modulus));
            return (TacticResult){.made = true};
        }
    }
    return (TacticResult){0};
}

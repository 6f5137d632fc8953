#include "logic/prover/induction.h"

#include "logic/prover/calls.h"
#include "logic/prover/refute.h"
#include "logic/prover/relations.h"

enum { LONGEST_STRIDE = 120, MOST_VARIABLES = 3, LARGEST_MODULUS = 100000 };

typedef struct {
    const Term *failure; // a body: what is to be shown impossible
    const Term *base;
    const Term *value; // of which the failure is known
    int64_t stride;    // how far back the claim is known to hold
    FactList context;  // facts that have nothing to do with the value
    bool every_step;   // it is known at each value on the way back, too
} FirstFailure;

// The branch knows the failure at the value. Returns a contradiction, or NULL.
static const Derived *descend(SearchBranch *branch, const FirstFailure *descent) {
    TermStore *store = branch->store;
    Facts *facts = branch->facts;
    const Term *first = TERM(store, TERM_LEAST, descent->base, descent->failure);
    const Term *fails_first = TERM(store, TERM_AND, term_at(store, descent->failure, first),
                                   claim_at_most(store, descent->base, first));

    SearchBranch step;
    branch_open(&step, branch->search, branch->patience);
    step.is_aside = true;
    step.may_use_lemmas = branch->may_use_lemmas;
    for (size_t i = 0; i < descent->context.count; i++)
        branch_learn(&step, descent->context.items[i]);
    for (int64_t back = descent->every_step ? 1 : descent->stride; back <= descent->stride; back++)
        branch_learn(&step, fact_axiom(facts, RULE_LEAST,
                                       WITH(descent->failure, descent->base,
                                            poly_plus(store, first, -back))));
    step.counted = poly_subtract(store, first, descent->base);
    step.last_count = descent->stride - 1;
    const Derived *no_first_failure = refute_case(&step, fails_first);
    branch_close(&step);
    if (!no_first_failure)
        return NULL;

    SearchBranch rest = *branch;
    rest.is_aside = true;
    SearchBranch child;
    if (!branch_suppose(&child, &rest, store->truth))
        return NULL;
    branch_learn(&child, no_first_failure);
    branch_learn(&child, fact_axiom(facts, RULE_LEAST,
                                    WITH(descent->failure, descent->base, descent->value)));
    return branch_discharge(&child, refute(&child));
}

const Derived *induction_lemma(SearchBranch *branch, const Term *body, const Term *base,
                               const Term *value) {
    TermStore *store = branch->store;
    const int64_t reach = calls_reach(branch, term_at(store, body, value));
    const FirstFailure descent = {claim_not(store, body), base, value,
                                  reach > 0 ? reach : 1,  {0},  true};
    SearchBranch blank;
    branch_open(&blank, branch->search, 1);
    const Derived *lemma = NULL;
    SearchBranch child;
    if (branch_suppose(&child, &blank,
                       TERM(store, TERM_AND, claim_at_most(store, base, value),
                            term_at(store, descent.failure, value))))
        lemma = branch_discharge(&child, descend(&child, &descent));
    branch_close(&blank);
    return lemma;
}

static bool has_recurrence(const Term *poly) {
    for (size_t i = 0; i < poly->count && poly->arg[i]->count; i++)
        if (atom_is_recurrence(poly->arg[i]->arg[0]) || poly->arg[i]->arg[0]->kind == TERM_CALL)
            return true;
    return false;
}

// After s = 2^n, a claim about s is one about 2^n. Only so can it be said of the n before.
static const Derived *spelt_out(SearchBranch *root, const Derived *fact, const Derived *equation) {
    TermStore *store = root->store;
    if (equation->claim->kind != TERM_ZERO || !has_recurrence(fact_poly(equation)))
        return fact;
    const Term *zero = fact_poly(equation);
    for (size_t i = 0; i < zero->count; i++) {
        const Term *name = stands_alone(zero, i) ? zero->arg[i]->arg[0] : NULL;
        if (!name || name->kind != TERM_NAME || mpz_cmpabs_ui(zero->coefficient[i], 1) != 0 ||
            !term_mentions(fact->claim, name))
            continue;
        const Term *value = poly_divide_down(
            store, poly_subtract(store, poly_part(store, zero, i), zero), zero->coefficient[i]);
        if (term_mentions(value, name))
            continue;
        return fact_replace(root->facts, fact, name, value, equation);
    }
    return fact;
}

static void spell_out_goal(SearchBranch *root, FactList *parts, size_t goal_parts) {
    for (size_t i = 0; i < goal_parts; i++)
        for (size_t j = goal_parts; j < parts->count; j++) {
            parts->items[i] = spelt_out(root, parts->items[i], parts->items[j]);
            branch_learn(root, parts->items[i]);
        }
}

// The variables in exponents, at the upper ends of ranges, and in the first arguments of calls.
static TermList variables_to_try(SearchBranch *root, const FactList *parts) {
    TermList atoms = {0};
    for (size_t i = 0; i < parts->count; i++)
        term_atoms(root->scratch, parts->items[i]->claim, &atoms);
    TermList inside = {0};
    for (size_t i = 0; i < atoms.count; i++)
        if (atom_is_recurrence(atoms.items[i]))
            term_atoms(root->scratch, atoms.items[i]->arg[1], &inside);
        else if (atoms.items[i]->kind == TERM_CALL)
            term_atoms(root->scratch, atoms.items[i]->arg[0], &inside);
    TermList variables = {0};
    for (size_t i = 0; i < inside.count && variables.count < MOST_VARIABLES; i++)
        if (atom_is_variable(inside.items[i]))
            LIST_PUSH(root->scratch, &variables, inside.items[i]);
    return variables;
}

// A lower bound among the facts: the greatest number, or failing that any term, or failing that 0.
static const Term *base_for(TermStore *store, const FactList *parts, const Term *variable) {
    const Term *best = NULL;
    for (size_t i = 0; i < parts->count; i++) {
        const Term *claim = parts->items[i]->claim;
        if (claim->kind != TERM_NONNEGATIVE ||
            poly_cofactor(store, claim->arg[0], variable) != store->one)
            continue;
        const Term *bound = poly_subtract(store, poly_of(store, variable), claim->arg[0]);
        if (!term_mentions(bound, variable) &&
            (!best || (poly_value(bound) &&
                       (!poly_value(best) || mpz_cmp(poly_value(bound), poly_value(best)) > 0))))
            best = bound;
    }
    return best ? best : store->zero;
}

static int64_t common_multiple(int64_t a, int64_t b) {
    int64_t multiple = a;
    while (multiple % b != 0 && multiple <= LONGEST_STRIDE)
        multiple += a;
    return multiple <= LONGEST_STRIDE ? multiple : a;
}

// How many steps the powers of a number take to come round again, modulo m; or 1 if too many.
static int64_t period_of(mpz_srcptr number, int64_t modulus) {
    const uint64_t m = (uint64_t)modulus;
    const uint64_t base = mpz_fdiv_ui(number, (uint64_t)modulus);
    uint64_t settled = 1;
    for (int i = 0; i < LONGEST_STRIDE; i++)
        settled = settled * base % m;
    uint64_t power = settled;
    for (int64_t period = 1; period <= LONGEST_STRIDE; period++) {
        power = power * base % m;
        if (power == settled)
            return period;
    }
    return 1;
}

typedef struct {
    Arena *arena;
    int64_t of_powers; // after which the powers repeat
    int64_t of_all;    // after which the variable repeats too
    size_t visits;
} Periods;

static void find_periods(Periods *periods, const Term *term) {
    if (term->loose == 0 || ++periods->visits > LARGEST_MODULUS)
        return;
    int64_t modulus = 0;
    if (term_modulus(term) && poly_small(term_modulus(term), &modulus) && modulus > 1 &&
        modulus <= LARGEST_MODULUS) {
        TermList atoms = {0};
        term_atoms(periods->arena, term_dividend(term), &atoms);
        for (size_t i = 0; i < atoms.count; i++) {
            const Term *atom = atoms.items[i];
            if (atom->kind == TERM_POWER && poly_value(atom->arg[0]))
                periods->of_powers = common_multiple(periods->of_powers,
                                                     period_of(poly_value(atom->arg[0]), modulus));
            if (atom->kind == TERM_BOUND && poly_has_atom(term_dividend(term), atom))
                periods->of_all = common_multiple(periods->of_all, modulus);
        }
    }
    for (size_t i = 0; i < term->count; i++)
        find_periods(periods, term->arg[i]);
}

static const Derived *try_strides(SearchBranch *root, FirstFailure *descent) {
    Periods periods = {.arena = root->scratch, .of_powers = 1, .of_all = 1};
    find_periods(&periods, descent->failure);
    const int64_t cycles[] = {1, periods.of_powers,
                              common_multiple(periods.of_powers, periods.of_all), 2};
    // A recurrence may need the values before to fit together, which takes more base cases.
    const int64_t reach = calls_reach(root, term_at(root->store, descent->failure, descent->value));
    const int64_t depths[] = {reach, reach + 1, reach + 2, reach + 4};
    const int64_t *strides = reach > 0 ? depths : cycles;
    descent->every_step = reach > 0;
    ProofSearch *search = root->search;
    const uint64_t deadline = search->deadline;
    const Derived *contradiction = NULL;
    for (size_t i = 0; i < COUNT_OF(cycles) && !contradiction && !search_is_tired(search); i++) {
        bool tried = false;
        for (size_t j = 0; j < i; j++)
            tried |= strides[j] == strides[i];
        descent->stride = strides[i];
        search->deadline -= (deadline - root->store->steps) / 2;
        contradiction = tried ? NULL : descend(root, descent);
        search->deadline = deadline;
    }
    return contradiction;
}

static bool has_only(Arena *arena, const Term *claim, const TermList *allowed) {
    TermList atoms = {0};
    term_atoms(arena, claim, &atoms);
    for (size_t i = 0; i < atoms.count; i++)
        if (atom_is_variable(atoms.items[i]) && !terms_contain(allowed, atoms.items[i]))
            return false;
    return true;
}

// A fact about the variable that is carried through the induction must be shown again at each
// step, so it is best to carry few.
typedef enum { CARRY_GOAL, CARRY_RELATED, CARRY_ALL, CARRY_COUNT } Carry;

static FirstFailure plan(SearchBranch *root, const FactList *parts, size_t goal_parts,
                         const Term *variable, Carry carry) {
    TermStore *store = root->store;
    TermList related = {0};
    TermList carried = {0};
    FirstFailure descent = {.base = base_for(store, parts, variable),
                            .value = poly_of(store, variable)};
    for (size_t i = 0; i < parts->count; i++) {
        const Term *claim = parts->items[i]->claim;
        if (i < goal_parts)
            term_atoms(root->scratch, claim, &related);
        if (!term_mentions(claim, variable))
            LIST_PUSH(root->scratch, &descent.context, parts->items[i]);
        else if (i < goal_parts || carry == CARRY_ALL ||
                 (carry == CARRY_RELATED && has_only(root->scratch, claim, &related)))
            LIST_PUSH(root->scratch, &carried, claim);
    }
    descent.failure =
        term_abstract(store, term_make(store, TERM_AND, carried.count, carried.items), variable);
    return descent;
}

const Derived *induction_refute(ProofSearch *search, const FactList *facts, unsigned patience) {
    SearchBranch root;
    branch_open(&root, search, patience);
    root.may_use_lemmas = true;
    FactList parts = {0};
    size_t goal_parts = 0;
    for (size_t i = 0; i < facts->count; i++) {
        fact_add_parts(root.facts, root.scratch, facts->items[i], &parts);
        goal_parts = i == 0 ? parts.count : goal_parts;
    }
    for (size_t i = 0; i < parts.count; i++)
        branch_learn(&root, parts.items[i]);
    spell_out_goal(&root, &parts, goal_parts);

    const TermList variables = variables_to_try(&root, &parts);
    TermList tried = {0};
    const Derived *contradiction = NULL;
    for (Carry carry = CARRY_GOAL; carry < CARRY_COUNT; carry++)
        for (size_t i = 0; i < variables.count && !contradiction && !search_is_tired(search); i++) {
            FirstFailure descent = plan(&root, &parts, goal_parts, variables.items[i], carry);
            if (descent.failure->loose == 0 || terms_contain(&tried, descent.failure))
                continue;
            LIST_PUSH(root.scratch, &tried, descent.failure);
            contradiction = try_strides(&root, &descent);
        }
    branch_close(&root);
    return contradiction;
}

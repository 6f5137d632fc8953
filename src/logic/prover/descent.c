// The least counterexample. A failure at some values of several variables has a size, so there is a
// failure of least size, and none at any values that are smaller.
#include "logic/prover/calls.h"
#include "logic/prover/plans.h"
#include "logic/prover/refute.h"
#include "trusted/kernel/translate.h"

enum { MOST_VARIABLES = 4, LARGEST_PRIME = 61 };

typedef struct {
    TermList variables;
    const Term *failure; // a claim about them
    const Term *size;
    const Term *base;
    LIST(TermList) smaller; // values at which to use that it is least; with none, any may be used
    const Term *divisor;    // if not NULL, it is worth showing that this divides each variable
    FactList context;       // facts that have nothing to do with the variables

    const Term *body; // that there is a failure of some size
    const Term *least;
} Descent;

static const Term *for_some(TermStore *store, const TermList *variables, const Term *claim) {
    for (size_t i = variables->count; i-- > 0;)
        claim = TERM(store, TERM_EXISTS, term_abstract(store, claim, variables->items[i]));
    return claim;
}

static TermList witnesses_of(SearchBranch *branch, const Term *claim, size_t count) {
    TermList witnesses = {0};
    while (witnesses.count < count) {
        const bool exists = claim->kind == TERM_EXISTS;
        const Term *value =
            exists ? TERM(branch->store, TERM_WITNESS, claim->arg[0]) : branch->store->zero;
        claim = exists ? term_at(branch->store, claim->arg[0], value) : claim;
        LIST_PUSH(branch->scratch, &witnesses, value);
    }
    return witnesses;
}

// That a failure at these values has the size that it has.
static const Derived *failure_exists(const SearchBranch *branch, const Descent *descent,
                                     const TermList *values, const Term *size) {
    SearchBranch child;
    const Term *none = claim_not(branch->store, term_at(branch->store, descent->body, size));
    if (!branch_suppose(&child, branch, none))
        return NULL;
    const Derived *instance = branch_fact(&child, none);
    for (size_t i = 0; instance && i < values->count && instance->claim->kind == TERM_FORALL; i++)
        instance = fact_instance(child.facts, instance, values->items[i]);
    branch_learn(&child, instance);
    return branch_discharge(&child, refute(&child));
}

// That a failure at these values, of a size from the base up, implies something of the least one.
// With no conclusion given, it is that the least is no larger.
static const Derived *compared_with_least(ProofSearch *search, const Descent *descent,
                                          const TermList *values, const Term *conclusion) {
    TermStore *store = &search->facts.store;
    const Term *size = term_replace_all(store, descent->size, &descent->variables, values);
    const Term *otherwise = TERM(
        store, TERM_AND, term_replace_all(store, descent->failure, &descent->variables, values),
        claim_at_most(store, descent->base, size),
        claim_not(store, conclusion ? conclusion : claim_at_most(store, descent->least, size)));
    SearchBranch blank, child;
    branch_open(&blank, search, 1);
    blank.is_aside = true;
    const Derived *lemma = NULL;
    if (branch_suppose(&child, &blank, otherwise)) {
        branch_learn(&child, failure_exists(&child, descent, values, size));
        branch_learn(&child,
                     fact_axiom(child.facts, RULE_LEAST, WITH(descent->body, descent->base, size)));
        lemma = branch_discharge(&child, refute(&child));
    }
    branch_close(&blank);
    return lemma;
}

static const Derived *none_is_smaller(SearchBranch *step, const Descent *descent) {
    TermStore *store = step->store;
    const Term *smaller =
        TERM(store, TERM_AND, descent->failure, claim_at_most(store, descent->base, descent->size),
             claim_less(store, descent->size, descent->least));
    const Term *some = for_some(store, &descent->variables, smaller);
    const TermList values = witnesses_of(step, some, descent->variables.count);
    SearchBranch child;
    if (!branch_suppose(&child, step, some))
        return NULL;
    branch_learn(&child, compared_with_least(step->search, descent, &values, NULL));
    return branch_discharge(&child, refute(&child));
}

// Each one that is shown to be a multiple may help with the next.
static void show_multiples(SearchBranch *step, const Term *divisor, const TermList *values) {
    for (size_t i = 0; i < values->count * values->count && !step->contradiction; i++) {
        const Term *is_not =
            TERM(step->store, TERM_NOT_DIVIDES, divisor, values->items[i % values->count]);
        branch_settle(step);
        const uint64_t deadline = search_hurry(step->search, search_steps_left(step->search) / 12);
        if (!branch_denies(step, is_not))
            branch_learn(step, refute_case(step, is_not));
        step->search->deadline = deadline;
    }
}

static const Derived *no_least_failure(SearchBranch *root, const Descent *descent,
                                       const Term *fails) {
    TermStore *store = root->store;
    SearchBranch outer, step;
    branch_open(&outer, root->search, root->patience);
    outer.is_aside = outer.may_use_lemmas = true;
    if (descent->smaller.count == 0)
        branch_learn(&outer, none_is_smaller(&outer, descent));
    for (size_t i = 0; i < descent->context.count; i++)
        branch_learn(&outer, descent->context.items[i]);
    const Derived *outcome = NULL;
    if (branch_suppose(&step, &outer, fails)) {
        const TermList at = witnesses_of(&step, term_at(store, descent->body, descent->least),
                                         descent->variables.count);
        if (descent->divisor)
            show_multiples(&step, descent->divisor, &at);
        for (size_t i = 0; i < descent->smaller.count; i++) {
            TermList values = {0};
            for (size_t j = 0; j < at.count; j++)
                LIST_PUSH(step.scratch, &values,
                          term_replace_all(store, descent->smaller.items[i].items[j],
                                           &descent->variables, &at));
            branch_learn(&step, compared_with_least(root->search, descent, &values, NULL));
        }
        outcome = branch_discharge(&step, refute(&step));
    }
    branch_close(&outer);
    return outcome;
}

static const Derived *descend(SearchBranch *root, Descent *descent) {
    TermStore *store = root->store;
    ProofSearch *search = root->search;
    const Term *size = term_name(store, "");
    const Term *sized =
        TERM(store, TERM_AND, descent->failure, claim_equal(store, size, descent->size));
    descent->body =
        term_abstract(store, for_some(store, &descent->variables, sized), poly_atom(size));
    descent->least = TERM(store, TERM_LEAST, descent->base, descent->body);
    const Term *fails = TERM(store, TERM_AND, term_at(store, descent->body, descent->least),
                             claim_at_most(store, descent->base, descent->least));
    const uint64_t deadline = search_hurry(search, search_steps_left(search) / 2);
    const Derived *none = no_least_failure(root, descent, fails);
    search->deadline = deadline;
    SearchBranch child;
    if (!none || !branch_suppose(&child, root, store->truth))
        return NULL;
    TermList values = {0};
    for (size_t i = 0; i < descent->variables.count; i++)
        LIST_PUSH(child.scratch, &values, poly_of(store, descent->variables.items[i]));
    branch_learn(&child, none);
    branch_learn(&child, compared_with_least(search, descent, &values, fails));
    return branch_discharge(&child, refute(&child));
}

// The failure is all that the facts say of the variables.
static void carry_facts(SearchBranch *root, const FactList *parts, Descent *descent) {
    TermList carried = {0};
    for (size_t i = 0; i < parts->count; i++) {
        bool concerned = false;
        for (size_t j = 0; j < descent->variables.count; j++)
            concerned |= term_mentions(parts->items[i]->claim, descent->variables.items[j]);
        if (concerned)
            LIST_PUSH(root->scratch, &carried, parts->items[i]->claim);
        else
            LIST_PUSH(root->scratch, &descent->context, parts->items[i]);
    }
    descent->failure = term_make(root->store, TERM_AND, carried.count, carried.items);
}

// Divides every variable by a number. Rounding down leaves -1 as it is, so that has size 0 too.
static void shrink_all(SearchBranch *root, Descent *descent, const Term *by, bool exact) {
    TermStore *store = root->store;
    TermList values = {0};
    descent->size = store->zero;
    for (size_t i = 0; i < descent->variables.count; i++) {
        const Term *x = poly_of(store, descent->variables.items[i]);
        const Term *mirror = poly_plus(store, poly_negate(store, x), exact ? 0 : -1);
        descent->size = poly_add(store, descent->size, TERM(store, TERM_MAX, x, mirror));
        LIST_PUSH(root->scratch, &values, TERM(store, TERM_DIV, x, by));
    }
    LIST_PUSH(root->scratch, &descent->smaller, values);
}

// Follows the arguments that are a variable, or one plus a number, into the definition.
static void follow_call(SearchBranch *root, const Term *call, Descent *descent) {
    TermStore *store = root->store;
    const TermList below = calls_below(root, call);
    for (size_t j = 0; j < below.count; j++)
        LIST_PUSH(root->scratch, &descent->smaller, (TermList){0});
    for (size_t i = 0; i < call->count; i++) {
        const Term *shift = poly_integer(store, poly_constant(call->arg[i]));
        const Term *variable = poly_atom(poly_subtract(store, call->arg[i], shift));
        if (!variable || !atom_is_variable(variable) ||
            terms_contain(&descent->variables, variable))
            continue;
        LIST_PUSH(root->scratch, &descent->variables, variable);
        for (size_t j = 0; j < below.count; j++)
            LIST_PUSH(root->scratch, &descent->smaller.items[j],
                      poly_subtract(store, below.items[j]->arg[i], shift));
    }
    descent->size = translate_measure(store, call);
}

const Derived *induct_along_calls(ProofSearch *search, const FactList *facts, unsigned patience) {
    TermList atoms = {0};
    TermList tried = {0};
    SearchBranch root;
    const FactList parts = plan_open(&root, search, facts, patience);
    term_atoms(root.scratch, facts->items[0]->claim, &atoms);
    const Derived *contradiction = NULL;
    for (size_t i = 0; i < atoms.count && !contradiction && !search_is_tired(search); i++) {
        const Term *atom = atoms.items[i];
        Descent descent = {.base = root.store->zero};
        if (atom->kind == TERM_CALL && atom->loose == 0 && atom->function->measure) {
            follow_call(&root, atom, &descent);
        } else if (atom->kind == TERM_XOR) {
            descent.variables = term_variables(root.scratch, facts->items[0]->claim);
            shrink_all(&root, &descent, poly_int(root.store, 2), false);
        }
        if (descent.variables.count == 0 || descent.variables.count > MOST_VARIABLES ||
            terms_contain(&tried, descent.size))
            continue;
        LIST_PUSH(root.scratch, &tried, descent.size);
        carry_facts(&root, &parts, &descent);
        contradiction = descend(&root, &descent);
    }
    branch_close(&root);
    return contradiction;
}

const Derived *induct_strongly(ProofSearch *search, const FactList *facts, unsigned patience) {
    SearchBranch root;
    const FactList parts = plan_open(&root, search, facts, patience);
    const TermList all = term_variables(root.scratch, facts->items[0]->claim);
    const Derived *contradiction = NULL;
    for (size_t round = 0; round < (all.count > 1 ? 2U : 1U) && all.count <= MOST_VARIABLES;
         round++)
        for (size_t i = 0; i < parts.count && !contradiction && !search_is_tired(search); i++) {
            const Term *bound = parts.items[i]->claim;
            if (bound->kind != TERM_NONNEGATIVE || poly_degree(bound->arg[0]) != 1 ||
                mpz_sgn(bound->arg[0]->coefficient[0]) < 0 ||
                !terms_contain(&all, bound->arg[0]->arg[0]->arg[0]))
                continue;
            Descent descent = {.size = bound->arg[0], .base = root.store->zero};
            descent.variables = round == 0 ? all : term_variables(root.scratch, bound);
            carry_facts(&root, &parts, &descent);
            contradiction = descend(&root, &descent);
        }
    branch_close(&root);
    return contradiction;
}

int64_t prime_for_descent(const Term *poly, const TermList *variables) {
    const size_t degree = poly_degree(poly);
    for (size_t i = 0; i < poly->count; i++)
        for (size_t j = 0; j < degree; j++)
            if (poly->arg[i]->count != degree || !atom_is_variable(poly->arg[i]->arg[j]))
                return 0;
    for (int64_t prime = 2; prime <= LARGEST_PRIME && degree > 1; prime++) {
        bool likely = prime <= 7;
        for (size_t i = 0; i < poly->count; i++)
            likely |= mpz_divisible_ui_p(poly->coefficient[i], (uint32_t)prime) != 0;
        for (int64_t factor = 2; factor < prime; factor++)
            likely &= prime % factor != 0;
        for (int64_t m = prime, times = 1; likely && times <= 5; m *= prime, times++)
            if (!has_solution_modulo(poly, variables, m, prime))
                return prime;
    }
    return 0;
}

const Derived *descend_by_prime(ProofSearch *search, const FactList *facts, unsigned patience) {
    SearchBranch root;
    const FactList parts = plan_open(&root, search, facts, patience);
    const Derived *contradiction = NULL;
    for (size_t i = 0; i < parts.count && !contradiction && !search_is_tired(search); i++) {
        Descent descent = {.failure = parts.items[i]->claim, .base = root.store->one};
        if (descent.failure->kind != TERM_ZERO)
            continue;
        descent.variables = term_variables(root.scratch, descent.failure);
        const int64_t prime = prime_for_descent(descent.failure->arg[0], &descent.variables);
        if (prime == 0)
            continue;
        descent.divisor = poly_int(root.store, prime);
        shrink_all(&root, &descent, descent.divisor, true);
        contradiction = descend(&root, &descent);
    }
    branch_close(&root);
    return contradiction;
}

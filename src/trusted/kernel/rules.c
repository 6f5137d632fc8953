#include "trusted/kernel/rules.h"

#include "trusted/kernel/calls.h"
#include "trusted/kernel/laws.h"
#include "trusted/kernel/translate.h"

static bool is_integer(const Term *term) {
    return term->kind == TERM_POLY && term->loose == 0;
}

static const Term *law(TermStore *store, size_t number, const TermList *values) {
    if (number >= LAW_COUNT)
        return NULL;
    for (size_t i = 0; i < values->count; i++)
        if (!is_integer(values->items[i]))
            return NULL;
    return law_claim(store, (Law)number, values);
}

// A claim that is not an `or` counts as an `or` of one part.
static const Term *eliminate(TermStore *store, const TermList *premises) {
    const Term *choice = premises->items[0];
    const size_t count = choice->kind == TERM_OR ? choice->count : 1;
    TermList left = {0};
    for (size_t i = 0; i < count && store_spend(store, premises->count); i++) {
        const Term *part = choice->kind == TERM_OR ? choice->arg[i] : choice;
        const Term *opposite = claim_not(store, part);
        bool ruled_out = false;
        for (size_t j = 1; j < premises->count; j++)
            ruled_out |= premises->items[j] == opposite;
        if (!ruled_out)
            LIST_PUSH(store->arena, &left, part);
    }
    return term_make(store, TERM_OR, left.count, left.items);
}

// An equation may be multiplied by anything. Beside equations there may be inequalities, or else
// one disequation, each multiplied by a positive number.
static const Term *combine(TermStore *store, const TermList *premises,
                           const TermList *multipliers) {
    const Term **sides = ARENA_ARRAY(store->arena, const Term *, premises->count);
    TermKind kind = TERM_ZERO;
    for (size_t i = 0; i < premises->count; i++) {
        const Term *premise = premises->items[i];
        if (!is_integer(multipliers->items[i]))
            return NULL;
        if (premise->kind != TERM_ZERO) {
            mpz_srcptr times = poly_value(multipliers->items[i]);
            const bool fits = premise->kind == TERM_NONNEGATIVE
                                  ? kind != TERM_NONZERO
                                  : premise->kind == TERM_NONZERO && kind == TERM_ZERO;
            if (!fits || !times || mpz_sgn(times) <= 0)
                return NULL;
            kind = premise->kind;
        }
        sides[i] = premise->arg[0];
    }
    return TERM(store, kind, poly_dot(store, premises->count, sides, multipliers->items));
}

static const Term *either_way(TermStore *store, const Term *condition, const Term *value,
                              const Term *if_so, const Term *if_not) {
    return TERM(store, TERM_AND, claim_implies(store, condition, claim_equal(store, value, if_so)),
                TERM(store, TERM_OR, condition, claim_equal(store, value, if_not)));
}

static const Term *unfold(TermStore *store, const Term *value) {
    if (!is_integer(value) || value->count != 1 || value->arg[0]->count != 1)
        return NULL;
    const Term *atom = value->arg[0]->arg[0];
    const Term *const *arg = atom->arg;
    if (value != poly_of(store, atom))
        return NULL;
    if (atom->kind == TERM_CALL)
        return call_definition(store, atom);
    if (atom->kind == TERM_IF)
        return either_way(store, arg[0], value, arg[1], arg[2]);
    if (atom->kind != TERM_SUM && atom->kind != TERM_PRODUCT && atom->kind != TERM_NUMERATOR)
        return NULL;
    const Term *shorter[] = {arg[0], poly_plus(store, arg[1], -1), arg[2], arg[atom->count - 1]};
    const Term *before = term_make(store, atom->kind, atom->count, shorter);
    const Term *below =
        atom->kind == TERM_NUMERATOR ? TERM(store, TERM_PRODUCT, arg[0], shorter[1], arg[3]) : NULL;
    return either_way(store, claim_at_most(store, arg[0], arg[1]), value,
                      range_extend(store, atom, arg[1], before, below),
                      atom->kind == TERM_PRODUCT ? store->one : store->zero);
}

static const Term *replace(TermStore *store, const Term *body, const Term *s, const Term *t) {
    return claim_implies(store,
                         TERM(store, TERM_AND, claim_equal(store, s, t), term_at(store, body, s)),
                         term_at(store, body, t));
}

// This is induction: if a claim fails at all from some base up, there is a first failure.
static const Term *least(TermStore *store, const Term *body, const Term *base, const Term *t) {
    const Term *first = TERM(store, TERM_LEAST, base, body);
    return claim_implies(
        store, TERM(store, TERM_AND, claim_at_most(store, base, t), term_at(store, body, t)),
        TERM(store, TERM_AND, term_at(store, body, first), claim_at_most(store, base, first),
             claim_at_most(store, first, t)));
}

static const Term *given(TermStore *store, const Sequent *sequent, size_t number) {
    if (number < sequent->facts.count)
        return translate_claim(store, sequent->facts.items[number]);
    if (number == sequent->facts.count)
        return claim_not(store, translate_claim(store, sequent->goal));
    return NULL;
}

static bool counts_fit(const Inference *inference) {
    static const struct {
        size_t premises, terms;
    } COUNTS[RULE_COUNT] = {
        [RULE_GIVEN] = {0, 0},  [RULE_SUPPOSE] = {0, 1},  [RULE_REFUTE] = {1, 1},
        [RULE_PART] = {1, 0},   [RULE_MULTIPLY] = {2, 0}, [RULE_INSTANCE] = {1, 1},
        [RULE_OBTAIN] = {1, 0}, [RULE_UNFOLD] = {0, 1},   [RULE_REPLACE] = {0, 3},
        [RULE_LEAST] = {0, 3}};
    const Rule rule = inference->rule;
    const size_t premises = inference->premises.count;
    const size_t terms = inference->terms.count;
    switch (rule) {
    case RULE_ELIMINATE: return premises > 0 && terms == 0;
    case RULE_COMBINE: return premises == terms;
    case RULE_LAW: return premises == 0;
    default:
        return (unsigned)rule < RULE_COUNT && premises == COUNTS[rule].premises &&
               terms == COUNTS[rule].terms;
    }
}

static const Term *conclude(TermStore *store, const Sequent *sequent, const Inference *inference) {
    const Term *const *premise = inference->premises.items;
    const Term *const *term = inference->terms.items;
    const size_t number = inference->number;
    switch (inference->rule) {
    case RULE_GIVEN: return given(store, sequent, number);
    case RULE_SUPPOSE: return term[0];
    case RULE_REFUTE: return premise[0] == store->falsity ? claim_not(store, term[0]) : NULL;
    case RULE_PART:
        return premise[0]->kind == TERM_AND && number < premise[0]->count ? premise[0]->arg[number]
                                                                          : NULL;
    case RULE_ELIMINATE: return eliminate(store, &inference->premises);
    case RULE_COMBINE: return combine(store, &inference->premises, &inference->terms);
    case RULE_MULTIPLY:
        if (premise[0]->kind != TERM_NONNEGATIVE || premise[1]->kind != TERM_NONNEGATIVE)
            return NULL;
        return TERM(store, TERM_NONNEGATIVE,
                    poly_multiply(store, premise[0]->arg[0], premise[1]->arg[0]));
    case RULE_INSTANCE:
        return premise[0]->kind == TERM_FORALL ? term_at(store, premise[0]->arg[0], term[0]) : NULL;
    case RULE_OBTAIN:
        if (premise[0]->kind != TERM_EXISTS)
            return NULL;
        return term_at(store, premise[0]->arg[0], TERM(store, TERM_WITNESS, premise[0]->arg[0]));
    case RULE_LAW: return law(store, number, &inference->terms);
    case RULE_UNFOLD: return unfold(store, term[0]);
    case RULE_REPLACE: return replace(store, term[0], term[1], term[2]);
    case RULE_LEAST: return least(store, term[0], term[1], term[2]);
    default: return NULL;
    }
}

const Term *rule_conclude(TermStore *store, const Sequent *sequent, const Inference *inference) {
    const Term *claim = counts_fit(inference) ? conclude(store, sequent, inference) : NULL;
    return claim && !store->failed && term_is_claim(claim) && claim->loose == 0 ? claim : NULL;
}

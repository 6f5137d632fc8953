#include "tutor/why/retelling.h"

#include "base/text.h"
#include "logic/prover/algebra.h"
#include "trusted/kernel/translate.h"
#include "tutor/why/outline.h"
#include "tutor/why/spelling.h"

enum {
    TELLING_BUDGET = 20000000,
    ROOM_FOR_CASES = 30, // lines; after these, a case is only summed up
    MOST_LINES = 90,
    DEEPEST_CASE = 4,
};

typedef struct {
    Arena *arena;
    TermStore store;
    CertificateOutline outline;
    Spelling spelling;
    TermList copies;     // of the theorem's terms, by id
    TermList premises;   // what the claim itself supposes
    TermList open;       // the suppositions of the cases in hand, as the theorem has them
    TermList introduced; // first failures
    size_t *line_of;     // for each step; 0 until it is told
    size_t lines;
    bool has_supposed; // that the claim fails
    Text text;
} Teller;

static const Term *copy_term(TermStore *store, const Term *term, unsigned binders, void *context) {
    Teller *teller = context;
    while (teller->copies.count <= term->id)
        LIST_PUSH(teller->arena, &teller->copies, NULL);
    if (!teller->copies.items[term->id]) {
        const Term *copy = term_rebuild(store, term, binders, copy_term, teller);
        teller->copies.items[term->id] = copy;
    }
    return teller->copies.items[term->id];
}

static const Term *own(Teller *teller, const Term *term) {
    return copy_term(&teller->store, term, 0, teller);
}

static const Term *claim_of(Teller *teller, size_t step) {
    return own(teller, theorem_conclusion(teller->outline.theorem, step)->claim);
}

// What a comparison compares with 0, or a quantifier's body.
static const Term *subject_of(Teller *teller, size_t step) {
    return own(teller, theorem_conclusion(teller->outline.theorem, step)->claim->arg[0]);
}

static const char *say(Teller *teller, const Term *term) {
    return spell(&teller->spelling, term);
}

static void add_line(Teller *teller, size_t step, const char *sentence) {
    teller->line_of[step] = ++teller->lines;
    const size_t depth = teller->open.count;
    text_format(&teller->text, "%s%*s(%zu) %s", teller->text.length ? "\n" : "", (int)(2 * depth),
                "", teller->lines, sentence);
}

// "(1), (2) and (4)", leaving out one step; or NULL if there are none.
static const char *cite_but(Teller *teller, size_t step, size_t left_out) {
    const Positions sources = outline_sources(&teller->outline, step);
    StringList labels = {0};
    for (size_t line = 1; line <= teller->lines; line++)
        for (size_t i = 0; i < sources.count; i++)
            if (teller->line_of[sources.items[i]] == line && sources.items[i] != left_out)
                LIST_PUSH(teller->arena, &labels, arena_format(teller->arena, "(%zu)", line));
    return labels.count ? text_series(teller->arena, &labels, "and") : NULL;
}

static const char *cite(Teller *teller, size_t step) {
    return cite_but(teller, step, SIZE_MAX);
}

static const char *reason_for(const CertificateStep *origin) {
    static const char *const LAWS[LAW_COUNT] = {
        [LAW_ABS] = "by what |...| means",
        [LAW_MIN] = "by what min means",
        [LAW_MAX] = "by what max means",
        [LAW_DIVISION] = "by division with a remainder",
        [LAW_DIVIDES] = "by what it is to be a multiple",
        [LAW_PRIME] = "by what a prime is",
        [LAW_FERMAT] = "by Fermat's little theorem",
        [LAW_GCD] = "by what gcd means",
        [LAW_GCD_ZERO] = "since every number divides 0",
        [LAW_EUCLID] = "since taking one number from the other keeps their common factors",
        [LAW_BEZOUT] = "by Euclid's algorithm",
        [LAW_POWER_ZERO] = "since the exponent is 0",
        [LAW_POWER_NEXT] = "by taking out one factor",
        [LAW_POWER_SUM] = "since exponents add when powers are multiplied",
        [LAW_POWER_GROWTH] = "by how powers grow",
        [LAW_XOR] = "by looking at the last binary digits",
    };
    switch (origin->rule) {
    case RULE_LAW: return LAWS[origin->number];
    case RULE_REPLACE: return "by putting equals for equals";
    case RULE_LEAST: return "since nothing fails before the first failure";
    case RULE_INSTANCE: return "as one instance";
    case RULE_UNFOLD:
        if (poly_atom(origin->terms.items[0])->kind == TERM_CALL)
            return "by its definition";
        return poly_atom(origin->terms.items[0])->kind == TERM_IF
                   ? NULL
                   : "by looking at its last term, if any";
    default: return NULL;
    }
}

// "From (1) and (2), CLAIM, by REASON."
static const char *deduction(Teller *teller, size_t at, const char *claim, const char *reason) {
    const char *sources = cite(teller, at);
    return arena_format(teller->arena, "%s%s%s%s%s%s.", sources ? "From " : "We know that ",
                        sources ? sources : "", sources ? ", " : "", claim, reason ? ", " : "",
                        reason ? reason : "");
}

// The number of the line that tells a step; or its claim, if no line does.
static const char *label_for(Teller *teller, size_t step) {
    const size_t line = teller->line_of[step];
    return line ? arena_format(teller->arena, "(%zu)", line) : say(teller, claim_of(teller, step));
}

// "Putting (2) into (1)", or "Adding (1) and 2 times (3)".
static const char *combining(Teller *teller, size_t at) {
    const CertificateStep *step = &teller->outline.steps[at];
    if (step->premises.count > 1 && claim_of(teller, step->premises.items[1])->kind != TERM_ZERO) {
        StringList parts = {0};
        for (size_t i = 0; i < step->premises.count; i++) {
            const Term *times = own(teller, step->terms.items[i]);
            const bool once = times == teller->store.one;
            LIST_PUSH(teller->arena, &parts,
                      arena_format(teller->arena, "%s%s%s", once ? "" : say(teller, times),
                                   once ? "" : " times ",
                                   label_for(teller, step->premises.items[i])));
        }
        return arena_format(teller->arena, "Adding %s", text_series(teller->arena, &parts, "and"));
    }
    size_t target = at;
    while (teller->outline.steps[target].premises.count &&
           (target == at || !teller->outline.shown[target]))
        target = teller->outline.steps[target].premises.items[0];
    const char *equations = cite_but(teller, at, target);
    if (!equations || !teller->line_of[target])
        return arena_format(teller->arena, "Working from %s",
                            cite(teller, at) ? cite(teller, at) : "this");
    return arena_format(teller->arena, "Putting %s into (%zu)", equations, teller->line_of[target]);
}

static const char *combination(Teller *teller, size_t at) {
    TermStore *store = &teller->store;
    const CertificateStep *step = &teller->outline.steps[at];
    const Term *sum = store->zero;
    TermKind kind = TERM_ZERO;
    for (size_t i = 0; i < step->premises.count; i++) {
        const Term *premise = claim_of(teller, step->premises.items[i]);
        if (!claim_is_comparison(premise))
            continue;
        kind = premise->kind == TERM_ZERO ? kind : premise->kind;
        sum = poly_add(store, sum,
                       poly_multiply(store, premise->arg[0], own(teller, step->terms.items[i])));
    }
    const char *how = combining(teller, at);
    const Term *claim = claim_of(teller, at);
    mpz_t factor;
    mpz_init(factor);
    poly_content(sum, factor);
    const bool rounded = mpz_sgn(factor) && !mpz_divisible_p(poly_constant(sum), factor);
    const char *common = arena_decimal(teller->arena, factor);
    mpz_clear(factor);
    if (claim != store->falsity && !rounded)
        return arena_format(teller->arena, "%s gives %s.", how, say(teller, claim));
    if (kind == TERM_NONZERO)
        return arena_format(teller->arena, "%s makes its two sides equal. That is impossible.",
                            how);
    const char *raw = spell_comparison(&teller->spelling, kind, sum);
    if (claim != store->falsity)
        return arena_format(teller->arena, "%s gives %s. These are integers, so %s.", how, raw,
                            say(teller, claim));
    if (rounded)
        return arena_format(teller->arena,
                            "%s gives %s. That is impossible: just one side is a multiple of %s.",
                            how, raw, common);
    return arena_format(teller->arena, "%s gives %s. That is impossible.", how, raw);
}

static const char *sentence_for(Teller *teller, size_t at) {
    Arena *arena = teller->arena;
    const CertificateStep *step = &teller->outline.steps[at];
    const CertificateStep *origin = outline_origin(&teller->outline, at);
    const Term *claim = claim_of(teller, at);
    const char *sources = cite(teller, at);
    if (step->rule == RULE_COMBINE && !teller->outline.counting[at])
        return combination(teller, at);
    if (claim == teller->store.falsity)
        return arena_format(arena, "That is impossible%s%s.", sources ? ", by " : "",
                            sources ? sources : "");
    const char *words = say(teller, claim);
    if (step->rule == RULE_REFUTE)
        return deduction(teller, at, words, "by induction");
    if (teller->outline.counting[at])
        return arena_format(arena, "The only remainder left gives %s.", words);
    if (step->rule == RULE_LAW && step->number == LAW_SQUARE)
        return arena_format(
            arena, "A square is never negative, and the square of %s shows that %s.",
            say(teller, poly_upright(&teller->store, own(teller, step->terms.items[0]))), words);
    if (origin->rule == RULE_GIVEN && !sources) {
        const bool given = origin->number < theorem_sequent(teller->outline.theorem)->facts.count ||
                           terms_contain(&teller->premises, claim);
        if (given)
            return arena_format(arena, "We are given that %s.", words);
        const bool again = teller->has_supposed;
        teller->has_supposed = true;
        return arena_format(arena,
                            again ? "If it fails, then also %s."
                                  : "Suppose that the claim fails, so that %s.",
                            words);
    }
    if (step->rule == RULE_MULTIPLY)
        return arena_format(arena, "Neither %s nor %s is negative%s%s. Multiplying them gives %s.",
                            say(teller, subject_of(teller, step->premises.items[0])),
                            say(teller, subject_of(teller, step->premises.items[1])),
                            sources ? ", by " : "", sources ? sources : "", words);
    if (origin->rule != RULE_OBTAIN)
        return deduction(teller, at, words, reason_for(origin));
    const CertificateStep *existence = outline_origin(&teller->outline, origin->premises.items[0]);
    const Term *promise = subject_of(teller, origin->premises.items[0]);
    const char *letter = say(teller, TERM(&teller->store, TERM_WITNESS, promise));
    if (existence->rule == RULE_LAW && existence->number == LAW_NAME)
        return arena_format(arena, "Choose %s so that %s.", letter, words);
    if (!sources)
        return arena_format(arena, "Take %s such that %s.", letter, words);
    return deduction(teller, at, arena_format(arena, "%s for some integer %s", words, letter),
                     NULL);
}

static bool is_in_scope(const Teller *teller, size_t step) {
    const TermList *needs = &theorem_conclusion(teller->outline.theorem, step)->suppositions;
    for (size_t i = 0; i < needs->count; i++)
        if (!terms_contain(&teller->open, needs->items[i]))
            return false;
    return true;
}

// The first failure that a supposition brings in, if it is the start of an induction.
static const Term *first_failure(Teller *teller, const Term *supposed) {
    TermList atoms = {0};
    term_atoms(teller->arena, supposed, &atoms);
    for (size_t i = 0; i < atoms.count; i++)
        if (atoms.items[i]->kind == TERM_LEAST &&
            !terms_contain(&teller->introduced, atoms.items[i])) {
            LIST_PUSH(teller->arena, &teller->introduced, atoms.items[i]);
            return atoms.items[i];
        }
    return NULL;
}

static void tell_up_to(Teller *teller, size_t goal);

static void tell_case(Teller *teller, size_t at) {
    Arena *arena = teller->arena;
    const CertificateStep *step = &teller->outline.steps[at];
    const Term *first = first_failure(teller, own(teller, step->terms.items[0]));
    const char *supposed = say(teller, own(teller, step->terms.items[0]));
    const char *outcome = first ? "there is no first failure" : say(teller, claim_of(teller, at));
    if (teller->lines >= ROOM_FOR_CASES || teller->open.count >= DEEPEST_CASE) {
        add_line(teller, at,
                 arena_format(arena,
                              "The case where %s is impossible too, by steps of the same kind.",
                              supposed));
        return;
    }
    const char *heading = arena_format(arena, "Take the case where %s.", supposed);
    if (first)
        heading =
            arena_format(arena, "For induction, let %s be the first value that fails, so that %s.",
                         say(teller, first), supposed);
    add_line(teller, at, heading);
    const Positions inside = outline_ancestors(&teller->outline, at);
    for (size_t i = 0; i < inside.count; i++) {
        const CertificateStep *other = &teller->outline.steps[inside.items[i]];
        if (other->rule == RULE_SUPPOSE && other->terms.items[0] == step->terms.items[0])
            teller->line_of[inside.items[i]] = teller->lines;
    }
    LIST_PUSH(arena, &teller->open, step->terms.items[0]);
    tell_up_to(teller, step->premises.items[0]);
    teller->open.count--;
    add_line(teller, at, arena_format(arena, "So %s.", outcome));
}

// A general truth waits until it is needed.
static bool can_wait(Teller *teller, size_t step) {
    const Rule rule = outline_origin(&teller->outline, step)->rule;
    return rule != RULE_GIVEN && rule != RULE_SUPPOSE && rule != RULE_REFUTE &&
           outline_sources(&teller->outline, step).count == 0;
}

static void tell_step(Teller *teller, size_t at) {
    const Positions sources = outline_sources(&teller->outline, at);
    for (size_t i = 0; i < sources.count; i++)
        if (!teller->line_of[sources.items[i]] && can_wait(teller, sources.items[i]))
            add_line(teller, sources.items[i], sentence_for(teller, sources.items[i]));
    add_line(teller, at, sentence_for(teller, at));
}

static void tell_up_to(Teller *teller, size_t goal) {
    const CertificateOutline *outline = &teller->outline;
    const Positions steps = outline_ancestors(&teller->outline, goal);
    for (size_t i = 0; i < steps.count && teller->lines < MOST_LINES; i++) {
        const size_t at = steps.items[i];
        const CertificateStep *step = &outline->steps[at];
        if (teller->store.failed || teller->line_of[at] || !outline->shown[at] ||
            !is_in_scope(teller, at) || (at != goal && can_wait(teller, at)))
            continue;
        if (step->rule == RULE_REFUTE && outline->shown[step->premises.items[0]])
            tell_case(teller, at);
        else
            tell_step(teller, at);
    }
}

// Notes the premises of a claim, and returns its conclusion.
static const Expr *read_premises(Teller *teller, const Expr *claim) {
    for (; claim->kind == EXPR_IMPLIES; claim = claim->arg[1]) {
        const Term *premise = translate_claim(&teller->store, claim->arg[0]);
        LIST_PUSH(teller->arena, &teller->premises, premise);
        for (size_t i = 0; premise->kind == TERM_AND && i < premise->count; i++)
            LIST_PUSH(teller->arena, &teller->premises, premise->arg[i]);
    }
    return claim;
}

// For a claim that needs no steps, since putting it in normal form settles it.
static const char *at_a_glance(Teller *teller, const Expr *conclusion) {
    TermStore *store = &teller->store;
    if (teller->outline.steps[0].number < theorem_sequent(teller->outline.theorem)->facts.count ||
        translate_claim(store, conclusion) != store->truth)
        return "What it supposes can never hold, so there is nothing to show.";
    const bool equation = conclusion->kind == EXPR_EQUAL;
    const Term *value = equation ? translate_integer(store, conclusion->arg[1]) : NULL;
    if (value)
        return arena_format(teller->arena, "%s both sides. Each comes to %s.",
                            poly_value(value) ? "Work out" : "Multiply out and tidy",
                            say(teller, value));
    if (teller->spelling.taken.count == 0)
        return "Work out the numbers, and it can be seen to hold.";
    if (equation)
        return "Clear the fractions, and multiply out both sides. They come to the same thing.";
    if (conclusion->kind == EXPR_UNEQUAL)
        return "Bring the letters to one side and the number to the other. The side with the "
               "letters is always a multiple of something that the number is not.";
    return "Multiply out and collect like terms. What is left plainly holds.";
}

void retell_certificate(View *view, const Theorem *theorem) {
    Arena *arena = arena_new();
    Teller teller = {.arena = arena, .outline = outline_of(arena, theorem), .text.arena = arena};
    teller.spelling = spelling_for(arena, theorem_sequent(theorem));
    teller.line_of = ARENA_ARRAY(arena, size_t, teller.outline.count);
    store_open(&teller.store, arena, TELLING_BUDGET);
    const Expr *conclusion = read_premises(&teller, theorem_sequent(theorem)->goal);
    const size_t last = teller.outline.count - 1;
    if (last == 0) {
        view_say(view, TONE_PLAIN, "%s", at_a_glance(&teller, conclusion));
    } else {
        tell_up_to(&teller, last);
        if (!teller.store.failed)
            view_lines(view, TONE_PLAIN, "%s", text_string(&teller.text));
        if (teller.line_of[last] && !teller.store.failed)
            view_say(view, TONE_PLAIN, "So the claim cannot fail.");
        else
            view_say(view, TONE_PLAIN,
                     "The whole proof is too long to show here. All %zu of its steps were checked.",
                     last + 1);
    }
    store_close(&teller.store);
    arena_free(arena);
}

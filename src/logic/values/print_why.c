// Puts into words why a claim is false at some values.
#include "logic/values/print.h"

#include "base/text.h"

enum { STEPS_TO_EXPLAIN = 10000000, LARGEST_FACTOR_SHOWN = 100000, EXCEPTIONS_TRIED = 200 };

typedef struct {
    Arena *arena;
    Scene scene;
    int64_t *steps;
} Teller;

static bool has_truth(const Teller *teller, const Expr *claim, bool wanted) {
    bool holds = false;
    return eval_claim_within(claim, &teller->scene, teller->steps, &holds, NULL) == EVAL_OK &&
           holds == wanted;
}

static const char *value_of(const Teller *teller, const Expr *term) {
    mpq_t value;
    mpq_init(value);
    const bool known =
        eval_term_within(term, &teller->scene, teller->steps, value, NULL) == EVAL_OK;
    const char *text = known ? print_value(teller->arena, value) : NULL;
    mpq_clear(value);
    return text;
}

// "2y is 4", or NULL for a term that is its own value.
static const char *worked_out(const Teller *teller, const Expr *term) {
    const char *text = print_expr(teller->arena, term);
    const char *value = value_of(teller, term);
    return same_text(text, value) ? NULL : arena_format(teller->arena, "%s is %s", text, value);
}

static const char *joined(const Teller *teller, const char *a, const char *between, const char *b) {
    if (!a || !b || same_text(a, b))
        return a ? a : b;
    return arena_format(teller->arena, "%s%s%s", a, between, b);
}

// " (3 times 5)" for a composite number with a small factor.
static const char *factors(const Teller *teller, const char *value) {
    const char *text = "";
    mpz_t number;
    if (mpz_init_set_str(number, value, 10) == 0) {
        for (uint64_t d = 2; d < LARGEST_FACTOR_SHOWN && mpz_cmp_ui(number, d) > 0; d++) {
            if (mpz_divisible_ui_p(number, d)) {
                mpz_divexact_ui(number, number, d);
                text = arena_format(teller->arena, " (%" PRIu64 " times %s)", d,
                                    arena_decimal(teller->arena, number));
                break;
            }
        }
    }
    mpz_clear(number);
    return text;
}

// What is so of a number, whatever was claimed: "less than 3", "not prime (3 times 5)".
static const char *description(const Teller *teller, const Expr *atom, bool holds,
                               const char *const *values) {
    static const char *const WORDS[][2] = {
        [EXPR_EQUAL] = {"not", "equal to"},
        [EXPR_UNEQUAL] = {"equal to", "not"},
        [EXPR_LESS] = {"not less than", "less than"},
        [EXPR_AT_MOST] = {"more than", "at most"},
        [EXPR_GREATER] = {"not more than", "more than"},
        [EXPR_AT_LEAST] = {"less than", "at least"},
        [EXPR_EVEN] = {"not even", "even"},
        [EXPR_ODD] = {"not odd", "odd"},
        [EXPR_PRIME] = {"not prime", "prime"},
        [EXPR_COMPOSITE] = {"not composite", "composite"},
    };
    const char *words = WORDS[atom->kind][holds];
    if (values[1])
        return arena_format(teller->arena, "%s %s", words, values[1]);
    return arena_format(teller->arena, "%s%s", words,
                        atom->kind >= EXPR_PRIME ? factors(teller, values[0]) : "");
}

static const char *tell_comparison(const Teller *teller, const Expr *atom, bool holds,
                                   const char *const *values, const char *const *parts) {
    const bool same = same_text(values[0], values[1]);
    if (parts[0] && parts[1] && same)
        return joined(teller, parts[0], ", and so is ", print_expr(teller->arena, atom->arg[1]));
    if (parts[0] && parts[1])
        return joined(teller, parts[0], ", but ", parts[1]);
    if ((parts[0] || parts[1]) && (atom->kind == EXPR_EQUAL || atom->kind == EXPR_UNEQUAL))
        return joined(teller, parts[parts[0] ? 0 : 1], ", not ",
                      same ? NULL : values[parts[0] ? 1 : 0]);
    const char *what = description(teller, atom, holds, values);
    if (parts[0])
        return joined(teller, parts[0], ", which is ", what);
    return joined(teller, parts[1], ", and ",
                  arena_format(teller->arena, "%s is %s", values[0], what));
}

static const char *tell_atom(const Teller *teller, const Expr *atom, bool holds) {
    const char *values[3] = {0};
    const char *parts[3] = {0};
    for (size_t i = 0; i < expr_arity(atom); i++) {
        values[i] = value_of(teller, atom->arg[i]);
        if (!values[i])
            return NULL;
        parts[i] = worked_out(teller, atom->arg[i]);
    }
    if (atom->kind < EXPR_DIVIDES)
        return tell_comparison(teller, atom, holds, values, parts);
    if (atom->kind == EXPR_DIVIDES && !holds && !parts[0] && same_text(values[0], "1"))
        return parts[1] ? joined(teller, parts[1], ", which is ", "not a whole number")
                        : joined(teller, values[1], " is ", "not a whole number");
    const char *fact =
        atom->kind == EXPR_DIVIDES
            ? arena_format(teller->arena, "%s %s %s", values[0],
                           holds ? "divides" : "does not divide", values[1])
            : arena_format(teller->arena, "%s and %s %s by a multiple of %s", values[0], values[1],
                           holds ? "differ" : "do not differ", values[2]);
    return joined(teller, joined(teller, parts[0], " and ", parts[1]), ", and ", fact);
}

static const char *tell(const Teller *teller, const Expr *claim, bool holds);

// Shows the value that settles a quantifier, or the entry that breaks an `all`.
static const char *tell_instance(const Teller *teller, const Expr *claim, bool holds) {
    Arena *arena = teller->arena;
    const bool of_bag = claim->kind == EXPR_BAG_ALL;
    for (size_t i = 0; i < (of_bag ? teller->scene.bag_count : EXCEPTIONS_TRIED); i++) {
        const int64_t small = i % 2 ? (int64_t)(i + 1) / 2 : -(int64_t)i / 2;
        mpz_srcptr value = of_bag ? teller->scene.bag[i] : arena_int(arena, small);
        const Binding binding = {claim->name, value, teller->scene.names};
        Teller inside = *teller;
        inside.scene.names = &binding;
        const Geometry *geometry = of_bag ? teller->scene.geometry : NULL;
        if (geometry)
            inside.scene.place = geometry_square(geometry, i);
        if (has_truth(&inside, claim->arg[0], holds)) {
            const char *which =
                arena_format(arena, "for %s = %s", claim->name, arena_decimal(arena, value));
            const Square at = inside.scene.place;
            if (geometry)
                which =
                    at.row ? arena_format(arena, "%s at r = %zu, c = %zu", which, at.row, at.column)
                           : arena_format(arena, "%s at i = %zu", which, at.column);
            return joined(teller, which, ", ", tell(&inside, claim->arg[0], holds));
        }
    }
    return NULL;
}

// Gathers the numbers of "h = 5 or h = 7 or ...". False if the claim has any other shape.
static bool gather_choices(const Teller *teller, const Expr *claim, const Expr **subject,
                           StringList *numbers) {
    if (claim->kind == EXPR_OR)
        return gather_choices(teller, claim->arg[0], subject, numbers) &&
               gather_choices(teller, claim->arg[1], subject, numbers);
    if (claim->kind != EXPR_EQUAL || claim->arg[1]->kind != EXPR_NUMBER ||
        (*subject && !expr_same(*subject, claim->arg[0])))
        return false;
    *subject = claim->arg[0];
    LIST_PUSH(teller->arena, numbers, print_expr(teller->arena, claim->arg[1]));
    return true;
}

// "h is 8, not 5 or 7", or NULL if the claim is not such a list.
static const char *tell_none_of(const Teller *teller, const Expr *claim) {
    const Expr *subject = NULL;
    StringList numbers = {0};
    if (!gather_choices(teller, claim, &subject, &numbers) || !value_of(teller, subject))
        return NULL;
    const char *value = worked_out(teller, subject);
    return value ? joined(teller, value, ", not ", text_series(teller->arena, &numbers, "or"))
                 : NULL;
}

static const char *tell_connective(const Teller *teller, const Expr *claim, bool holds) {
    const Expr *left = claim->arg[0];
    const Expr *right = claim->arg[1];
    if (claim->kind == EXPR_IMPLIES && !holds)
        return tell(teller, right, false);
    if (claim->kind == EXPR_IFF) {
        const bool left_holds = has_truth(teller, left, true);
        const bool left_first = left_holds || holds;
        const char *first = print_expr(teller->arena, left_first ? left : right);
        return joined(teller,
                      arena_format(teller->arena, "`%s` is %s", first,
                                   left_holds || !holds ? "true" : "false"),
                      holds ? ", and " : ", but ",
                      tell(teller, left_first ? right : left, holds && left_holds));
    }
    const char *none_of = claim->kind == EXPR_OR && !holds ? tell_none_of(teller, claim) : NULL;
    if (none_of)
        return none_of;
    if (holds == (claim->kind == EXPR_AND))
        return joined(teller, tell(teller, left, holds), "; and ", tell(teller, right, holds));
    const bool left_settles = holds != (claim->kind == EXPR_IMPLIES);
    return has_truth(teller, left, left_settles) ? tell(teller, left, left_settles)
                                                 : tell(teller, right, holds);
}

// Why a claim has the truth that it has.
static const char *tell(const Teller *teller, const Expr *claim, bool holds) {
    const char *reason = NULL;
    if (claim->kind == EXPR_NOT)
        return tell(teller, claim->arg[0], !holds);
    if (claim->kind >= EXPR_AND && claim->kind <= EXPR_IFF)
        return tell_connective(teller, claim, holds);
    if (claim->kind >= EXPR_EQUAL && claim->kind <= EXPR_CONGRUENT)
        return tell_atom(teller, claim, holds);
    if (claim->kind == EXPR_EXISTS && !holds)
        return arena_format(teller->arena, "there is no %s with %s", claim->name,
                            print_expr(teller->arena, claim->arg[0]));
    if (claim->kind == EXPR_AFTER && claim->arg[0]->kind == EXPR_BAG_ALL && !holds &&
        teller->scene.after) {
        Teller after = *teller;
        after.scene.bag = teller->scene.after->bag;
        after.scene.bag_count = teller->scene.after->bag_count;
        after.scene.moves = teller->scene.after->moves;
        reason = tell_instance(&after, claim->arg[0], holds);
    }
    if (expr_binds(claim) && holds == (claim->kind == EXPR_EXISTS))
        reason = tell_instance(teller, claim, holds);
    return reason ? reason
                  : arena_format(teller->arena, "`%s` is %s", print_expr(teller->arena, claim),
                                 holds ? "true" : "false");
}

const char *print_why_false(Arena *arena, const Expr *claim, const Scene *scene) {
    int64_t steps = STEPS_TO_EXPLAIN;
    const Teller teller = {arena, scene ? *scene : (Scene){0}, &steps};
    return has_truth(&teller, claim, false) ? tell(&teller, claim, false) : NULL;
}

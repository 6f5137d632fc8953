// The numbers that a statement speaks of: "n + 1", "the sum of the squares of two odd integers".
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/exact.h"
#include "tutor/essay/likeness.h"

static const Expr *read_number(Exact *exact, Unnamed unnamed, ExactNoun *noun);

bool exact_terms(Exact *exact, const char *last_link, ExprList *terms) {
    const ExactPlace before = exact->place;
    *terms = (ExprList){0};
    for (bool is_last = false;;) {
        const Expr *term = exact_term(exact);
        if (!term)
            return exact_back(exact, &before);
        LIST_PUSH(exact->arena, terms, term);
        if (is_last)
            return true;
        is_last =
            exact_takes(exact, last_link) ||
            (terms->count > 1 && exact_takes(exact, arena_format(exact->arena, ", %s", last_link)));
        if (!is_last && !exact_takes(exact, ","))
            return exact_back(exact, &before);
    }
}

// How far apart consecutive numbers of this kind are, or 0 if that is not plain.
static int64_t step_of(const ExactKind *kind) {
    int64_t step = 1;
    for (const Expr *rest = kind->quality; rest;
         rest = rest->kind == EXPR_AND ? rest->arg[0] : NULL) {
        const Expr *part = rest->kind == EXPR_AND ? rest->arg[1] : rest;
        if (part->kind == EXPR_EVEN || part->kind == EXPR_ODD)
            step = 2;
        else if (part->kind != EXPR_GREATER && part->kind != EXPR_AT_LEAST)
            return 0;
    }
    return kind->form && (kind->quality || kind->root) ? 0 : step;
}

static void add_stand_ins(Exact *exact, const ExactKind *kind, size_t count, int64_t step,
                          ExactNoun *noun) {
    Arena *arena = exact->arena;
    Letters *letters = &noun->letters;
    const Expr *root = NULL;
    for (size_t i = 0; i < count; i++) {
        const bool is_new = i == 0 || step == 0;
        root = is_new ? exact_stand_in(exact) : root;
        const Expr *term = is_new ? root : term_plus(arena, root, (int64_t)i * step);
        term = kind->form ? said_of(arena, kind->form, term) : term;
        LIST_PUSH(arena, &noun->terms, exact_mention(exact, term));
        if (!is_new)
            continue;
        LIST_PUSH(arena, &letters->names, root->name);
        const Expr *of_root = kind->root ? said_of(arena, kind->root, root)
                              : kind->form && step > 0 && kind->form->arg[1]->kind == EXPR_NUMBER &&
                                      mpz_even_p(kind->form->arg[1]->number)
                                  ? expr_binary(arena, EXPR_AT_LEAST, root, expr_int(arena, 0))
                                  : NULL;
        letters->given = claim_with(
            arena, letters->given,
            claim_with(arena, of_root, kind->quality ? said_of(arena, kind->quality, term) : NULL));
    }
}

// "an odd integer", "any two integers m and n", "three consecutive squares". Its terms are added.
static bool read_unnamed(Exact *exact, Unnamed unnamed, bool is_subject, ExactNoun *noun) {
    Arena *arena = exact->arena;
    const bool is_every = unnamed == UNNAMED_ALL && exact_takes(exact, "any|every|each");
    const size_t numeral = exact_numeral(exact);
    const bool is_one =
        numeral == 0 &&
        (is_every || exact_takes(exact, unnamed == UNNAMED_SOME ? "a|an|some" : "a|an"));
    const bool is_bare = numeral == 0 && !is_one;
    if (unnamed == UNNAMED_NEVER || (is_bare && (unnamed != UNNAMED_ALL || !is_subject)))
        return false;
    exact_takes(exact, is_bare ? "all" : "§");
    const bool is_run = numeral > 0 && exact_takes(exact, "consecutive|successive");
    ExactKind kind;
    if (!exact_kind(exact, &kind) || !kind.has_head || kind.is_plural == is_one ||
        (is_run && step_of(&kind) == 0))
        return false;
    exact->place.says_every = exact->place.says_every || is_every || is_bare;
    noun->is_run = is_run;
    const size_t count = numeral > 0 ? numeral : 1;
    const size_t first = noun->letters.names.count;
    if (is_run || unnamed == UNNAMED_SOME || !exact_named(exact, &kind, count, &noun->letters)) {
        const Expr *form = !is_run && !is_subject && exact_sees(exact, "of the form")
                               ? exact_qualifier(exact)
                               : NULL;
        kind.quality = claim_with(arena, kind.quality, form);
        add_stand_ins(exact, &kind, count, is_run ? step_of(&kind) : 0, noun);
        return true;
    }
    for (size_t i = first; i < noun->letters.names.count; i++) {
        LIST_PUSH(arena, &noun->terms, expr_name(arena, noun->letters.names.items[i]));
        LIST_PUSH(arena, &exact->place.for_all, noun->letters.names.items[i]);
    }
    return true;
}

// Only here may a qualifier follow: in "the square of an integer that is odd" it has two owners.
bool exact_unnamed(Exact *exact, Unnamed unnamed, ExactNoun *noun) {
    const ExactPlace before = exact->place;
    *noun = (ExactNoun){0};
    if (!read_unnamed(exact, unnamed, true, noun))
        return exact_back(exact, &before);
    const Expr *more = noun->terms.count == 1 ? exact_qualifier(exact) : NULL;
    if (more)
        noun->letters.given = claim_with(exact->arena, noun->letters.given,
                                         said_of(exact->arena, more, noun->terms.items[0]));
    if (noun->terms.count > 1)
        exact_mention_group(exact, &noun->terms);
    return true;
}

static const Expr *to_the(Arena *arena, const Expr *term, int64_t power) {
    return expr_binary(arena, EXPR_POWER, term, expr_int(arena, power));
}

// Two or more numbers.
static bool read_group(Exact *exact, Unnamed unnamed, ExactNoun *noun, ExprList *terms) {
    const ExactPlace before = exact->place;
    const int64_t power = exact_sees(exact, "(the|their) squares") ? 2 : 3;
    if (exact_plural_pronoun(exact, "their (squares|cubes)", terms) ||
        (exact_takes(exact, "the (squares|cubes) of") && read_group(exact, unnamed, noun, terms))) {
        LIST_CLONE(exact->arena, terms);
        for (size_t i = 0; i < terms->count; i++)
            terms->items[i] = to_the(exact->arena, terms->items[i], power);
        return true;
    }
    exact_back(exact, &before);
    ExactNoun several = {.letters = noun->letters};
    if (read_unnamed(exact, unnamed, false, &several) && several.terms.count > 1) {
        noun->letters = several.letters;
        noun->is_run = several.is_run;
        *terms = several.terms;
    } else if (exact_back(exact, &before), !exact_terms(exact, "and", terms)) {
        *terms = (ExprList){0};
        for (size_t i = 0; i < 2; i++) {
            const Expr *term =
                i == 0 || exact_takes(exact, "and") ? read_number(exact, unnamed, noun) : NULL;
            if (!term)
                return false;
            LIST_PUSH(exact->arena, terms, term);
        }
    }
    exact_mention_group(exact, terms);
    return true;
}

// "the sum of two odd integers", "their product"
static const Expr *read_combination(Exact *exact, Unnamed unnamed, ExactNoun *noun) {
    static const struct {
        const char *phrases;
        ExprKind kind;
    } WAYS[] = {{"sum", EXPR_ADD},
                {"product", EXPR_MULTIPLY},
                {"difference", EXPR_SUBTRACT},
                {"gcd|hcf|(greatest|highest) common (divisor|factor)", EXPR_GCD}};
    Arena *arena = exact->arena;
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        ExprList terms;
        if (!exact_plural_pronoun(exact, arena_format(arena, "their (%s)", WAYS[i].phrases),
                                  &terms)) {
            if (!exact_takes(exact,
                             arena_format(arena, "(the|a) (%s) (of|between)", WAYS[i].phrases)))
                continue;
            if (!read_group(exact, unnamed, noun, &terms))
                return NULL;
        }
        if ((WAYS[i].kind == EXPR_SUBTRACT && terms.count != 2) ||
            (noun->is_unsigned && WAYS[i].kind != EXPR_MULTIPLY))
            return NULL;
        noun->is_unsigned = noun->is_unsigned || WAYS[i].kind == EXPR_SUBTRACT;
        if (WAYS[i].kind == EXPR_SUBTRACT && noun->is_run)
            return expr_binary(arena, EXPR_SUBTRACT, terms.items[1], terms.items[0]);
        const Expr *whole = terms.items[0];
        for (size_t j = 1; j < terms.count; j++)
            whole = expr_binary(arena, WAYS[i].kind, whole, terms.items[j]);
        return whole;
    }
    return NULL;
}

static const Expr *read_first_few(Exact *exact) {
    const Expr *count = exact_takes(exact, "the sum of the first") ? exact_term(exact) : NULL;
    if (!count || expr_mentions(count, "i"))
        return NULL;
    exact->reader.place.at = exact->place.at;
    const Expr *sum = noun_read_series(&exact->reader, count);
    exact->place.at = exact->reader.place.at;
    exact->place.count = count;
    return sum;
}

// "the remainder of n on division by 3", "the remainder when n is divided by 3"
static const Expr *read_remainder(Exact *exact, Unnamed unnamed, ExactNoun *noun) {
    const bool is_when = exact_sees(exact, "the remainder when");
    const Expr *whole =
        exact_takes(exact, "the remainder (of|when)") ? read_number(exact, unnamed, noun) : NULL;
    const Expr *divisor = !whole || noun->is_unsigned           ? NULL
                          : !is_when                            ? exact_modulus(exact)
                          : exact_takes(exact, "is divided by") ? exact_term(exact)
                                                                : NULL;
    return divisor ? expr_binary(exact->arena, EXPR_MOD, whole, divisor) : NULL;
}

// "twice n", "the square of an odd integer", "one more than a multiple of 3"
static const Expr *read_made_from(Exact *exact, Unnamed unnamed, ExactNoun *noun) {
    static const char *const WAYS[][2] = {{"(the|a) square of", "x^2"},
                                          {"(the|a) cube of", "x^3"},
                                          {"the fourth power of", "x^4"},
                                          {"the negative of", "-x"},
                                          {"twice", "2x"},
                                          {"one more than", "x + 1"},
                                          {"one less than", "x - 1"},
                                          {"two more than", "x + 2"},
                                          {"two less than", "x - 2"}};
    Arena *arena = exact->arena;
    const Expr *made = NULL;
    for (size_t i = 0; i < COUNT_OF(WAYS) && !made; i++)
        made = exact_takes(exact, WAYS[i][0]) ? reader_template(&exact->reader, WAYS[i][1]) : NULL;
    if (!made && exact_sees(exact, "# (more|less) than")) {
        const ExprKind kind = exact_sees(exact, "# more") ? EXPR_ADD : EXPR_SUBTRACT;
        const Expr *gap = exact_term(exact);
        if (gap && gap->kind == EXPR_NUMBER && exact_takes(exact, "(more|less) than"))
            made = expr_binary(arena, kind, expr_name(arena, "x"), gap);
    }
    const Expr *from = made ? read_number(exact, unnamed, noun) : NULL;
    if (!from || (noun->is_unsigned && (made->kind == EXPR_ADD || made->kind == EXPR_SUBTRACT)))
        return NULL;
    return expr_substitute(arena, made, "x", from);
}

// Of the one sequence that has been defined.
static const Expr *any_term(Exact *exact, ExactNoun *noun) {
    Arena *arena = exact->arena;
    const FunctionList *functions = &exact->reader.notation.functions;
    if (functions->count != 1 || functions->items[0]->parameters.count != 1)
        return NULL;
    const Expr *place = exact_stand_in(exact);
    const Expr *term = reader_parse_term(
        &exact->reader, arena_format(arena, "%s(%s)", functions->items[0]->name, place->name));
    if (!term || term->kind != EXPR_CALL)
        return NULL;
    LIST_PUSH(arena, &noun->letters.names, place->name);
    noun->letters.given = claim_with(arena, noun->letters.given,
                                     function_part_at(arena, term, term->function->domain));
    exact->place.says_every = true;
    return term;
}

static const Expr *read_plain(Exact *exact, Unnamed unnamed, ExactNoun *noun) {
    const ExactPlace before = exact->place;
    ExactNoun one = {.letters = noun->letters};
    if (read_unnamed(exact, unnamed, false, &one) && one.terms.count == 1) {
        noun->letters = one.letters;
        return one.terms.items[0];
    }
    exact_back(exact, &before);
    if (exact_sees(exact, "the sum of the first"))
        return read_first_few(exact);
    if (unnamed == UNNAMED_ALL &&
        exact_takes(exact, "(every|each) term [(of|in) (the|this) sequence]"))
        return any_term(exact, noun);
    if (exact_takes(exact, "the Fibonacci number")) {
        const Expr *entry = exact_term(exact);
        return entry && entry->kind == EXPR_CALL && same_text(entry->function->name, "fib") ? entry
                                                                                            : NULL;
    }
    if (exact_takes(exact, "zero"))
        return expr_int(exact->arena, 0);
    if (exact_sees(exact,
                   "the (number|integer|quantity|expression|value of|sum|product|difference) #"))
        exact_takes(exact,
                    "the (number|integer|quantity|expression|value of|sum|product|difference)");
    return exact_sees(exact, "#") ? exact_term(exact) : exact_pronoun(exact);
}

// "an even integer times any integer". Both sides are plain, so no bracket is left to guess.
static const Expr *read_operation(Exact *exact, Unnamed unnamed, ExactNoun *noun) {
    const bool is_difference = exact_takes(exact, "the difference of");
    const Expr *left = read_plain(exact, unnamed, noun);
    const ExprKind kind = exact_sees(exact, "plus")    ? EXPR_ADD
                          : exact_sees(exact, "minus") ? EXPR_SUBTRACT
                                                       : EXPR_MULTIPLY;
    const Expr *right = left && exact_takes(exact, is_difference ? "minus" : "plus|minus|times")
                            ? read_plain(exact, unnamed, noun)
                            : NULL;
    if (!right || expr_contains(left, EXPR_ADD) || expr_contains(left, EXPR_SUBTRACT) ||
        expr_contains(right, EXPR_ADD) || expr_contains(right, EXPR_SUBTRACT))
        return NULL;
    return expr_binary(exact->arena, kind, left, right);
}

typedef const Expr *NounRule(Exact *exact, Unnamed unnamed, ExactNoun *noun);

static const Expr *attempt(Exact *exact, NounRule *rule, Unnamed unnamed, ExactNoun *noun) {
    const ExactPlace before = exact->place;
    ExactNoun tried = *noun;
    const Expr *term = rule(exact, unnamed, &tried);
    if (!term)
        return exact_back(exact, &before);
    *noun = tried;
    return rule == read_plain ? term : exact_mention(exact, term);
}

static const Expr *read_number(Exact *exact, Unnamed unnamed, ExactNoun *noun) {
    static NounRule *const RULES[] = {read_combination, read_remainder, read_made_from, read_plain};
    const Expr *term = NULL;
    for (size_t i = 0; i < COUNT_OF(RULES) && !term; i++)
        term = attempt(exact, RULES[i], unnamed, noun);
    return term;
}

bool exact_noun(Exact *exact, Unnamed unnamed, ExactNoun *noun) {
    *noun = (ExactNoun){0};
    const Expr *term = attempt(exact, read_operation, unnamed, noun);
    term = term ? term : read_number(exact, unnamed, noun);
    if (term)
        LIST_PUSH(exact->arena, &noun->terms, term);
    return term != NULL;
}

// The single words and terms of a statement, and what its pronouns mean.
#include <ctype.h>
#include <string.h>

#include "base/job.h"
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/exact.h"
#include "tutor/essay/likeness.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

bool exact_sees(const Exact *exact, const char *phrases) {
    return job_spend(20) && said_after(exact->place.at, phrases) != NULL;
}

bool exact_takes(Exact *exact, const char *phrases) {
    const char *rest = job_spend(20) ? said_after(exact->place.at, phrases) : NULL;
    if (!rest)
        return false;
    exact->place.at = rest;
    exact->furthest = rest > exact->furthest ? rest : exact->furthest;
    return true;
}

bool exact_sees_an_end(const Exact *exact) {
    return !*exact->place.at ||
           exact_sees(exact, ",|then|for|iff|if|when[ever]|where|with|implies|⇒|⇔|only if|"
                             "exactly when|\\( mod|mod[ulo]|(on|upon) division");
}

const char *exact_words_since(const Exact *exact, const char *start) {
    return arena_slice(exact->arena, start, (size_t)(exact->place.at - start));
}

static bool is_a_run_of_letters(const Exact *exact, const char *run, size_t length) {
    bool is = !said_after(run, "ln|lg|pi|mu");
    for (size_t i = 0; i < length && is; i++)
        is =
            strings_contain(&exact->reader.notation.letters, arena_slice(exact->arena, run + i, 1));
    return is;
}

// Whether the letter is plainly a number somewhere, with no bracket after it.
static bool is_a_number(const Exact *exact, const char *letter) {
    const Skeleton *skeleton = &exact->reader.skeleton;
    for (const char *at = skeleton->text; (at = strchr(at, '#')); at++)
        for (const char *use = skeleton_term(skeleton, at); (use = strchr(use, *letter)); use++)
            if (use[1] != '(')
                return true;
    return strings_contain(&exact->place.typed, letter);
}

// Unless they have been defined, g(0), a(2n) and phi(n) would be taken for products.
static bool calls_an_unknown(const Exact *exact, const char *term) {
    const bool has_fibonacci =
        exact->has_fibonacci ||
        (!strings_contain(&exact->place.typed, "F") &&
         !mentions(exact->reader.skeleton.text, "if|when[ever]|let|suppose|assume|where"));
    for (size_t length; *term; term += length + (length == 0)) {
        length = strspn(term, LETTERS);
        const char *name = arena_slice(exact->arena, term, length);
        if (length == 0 || functions_find(&exact->reader.notation.functions, name) ||
            says(name, SKELETON_FUNCTIONS "|mod|div|choose") ||
            (has_fibonacci &&
             (same_text(name, "F") || (exact->has_fibonacci && same_text(name, "f")))))
            continue;
        const char *after = term + length + strspn(term + length, " ");
        const bool is_applied = *after == '(';
        if ((is_applied && after[1 + strspn(after + 1, LETTERS "0123456789^ ")] == ')') ||
            (length == 1 && strchr("fFgh", *name) && (is_applied || *after == '_')) ||
            (length == 1 && is_applied && !is_a_number(exact, name)) ||
            (length > 1 && (is_applied || length > 2 || says(name, "ln|lg|pi|mu")) &&
             !is_a_run_of_letters(exact, term, length)))
            return true;
    }
    return false;
}

// The floor [n/2], the mixed number 4 1/2, 6C2, 2 x 3 and F_2n would all be read as something else.
static bool has_two_meanings(Arena *arena, const char *term) {
    Text shape = {.arena = arena};
    for (const char *at = term; *at; at++)
        if (*at != ' ' && !(isdigit((unsigned char)*at) && isdigit((unsigned char)at[1])))
            text_add_char(&shape, isdigit((unsigned char)*at) ? '0' : *at);
    static const char *const SHAPES[] = {"±", "+-", "+/-", "0((0)/(0))", "0C0", "0P0", "0x0"};
    const char *text = text_string(&shape);
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (strstr(text, SHAPES[i]))
            return true;
    for (const char *at = text; *at; at++) {
        const size_t inside = *at == '[' ? strcspn(at, "]") : 0;
        if ((memchr(at, '/', inside) && !starts_with(at + inside, "]^")) ||
            (starts_with(at, "_0") && isalpha((unsigned char)at[2]) && at[3] != '_'))
            return true;
    }
    return false;
}

const Expr *exact_term(Exact *exact) {
    ExactPlace *place = &exact->place;
    const char *typed = skeleton_term(&exact->reader.skeleton, place->at);
    if (*place->at != '#' || has_two_meanings(exact->arena, typed) ||
        calls_an_unknown(exact, typed))
        return NULL;
    const Expr *term = reader_parse_term(&exact->reader, typed);
    for (size_t i = 0; term && i < place->stand_ins.count; i++)
        if (expr_mentions(term, place->stand_ins.items[i]))
            return NULL;
    if (!term || !exact_takes(exact, "#"))
        return NULL;
    expr_free_names(exact->arena, term, &place->typed);
    return claim_has_letters(exact->arena, term) ? exact_mention(exact, term) : term;
}

const char *exact_letter(Exact *exact) {
    const char *letter = skeleton_letter(&exact->reader.skeleton, exact->place.at);
    return letter && exact_term(exact) ? letter : NULL;
}

size_t exact_numeral(Exact *exact) {
    enum { MOST = 9 };
    const char *typed = skeleton_term(&exact->reader.skeleton, exact->place.at);
    for (size_t count = 2; count <= MOST; count++)
        if (exact_takes(exact, number_word(count)) ||
            (exact_sees(exact, "# consecutive") && *typed == (char)('0' + count) && !typed[1] &&
             exact_takes(exact, "#")))
            return count;
    return 0;
}

const Expr *exact_modulus(Exact *exact) {
    const ExactPlace before = exact->place;
    const bool is_bracketed = exact_takes(exact, "\\(");
    const Expr *modulus =
        exact_takes(exact,
                    "mod[ulo]|when [(it is|they are)] divided by|(on|upon|after) division by")
            ? exact_term(exact)
            : NULL;
    return modulus && (!is_bracketed || exact_takes(exact, "\\)")) ? modulus
                                                                   : exact_back(exact, &before);
}

const Expr *exact_stand_in(Exact *exact) {
    Arena *arena = exact->arena;
    const Notation *notation = &exact->reader.notation;
    StringList taken = strings_copy(arena, &notation->letters);
    LIST_APPEND(arena, &taken, &exact->place.typed);
    LIST_APPEND(arena, &taken, &exact->place.stand_ins);
    for (size_t i = 0; i < notation->functions.count; i++)
        LIST_PUSH(arena, &taken, notation->functions.items[i]->name);
    const char *name = expr_fresh_name(arena, &taken);
    LIST_PUSH(arena, &exact->place.stand_ins, name);
    return expr_name(arena, name);
}

const Expr *exact_mention(Exact *exact, const Expr *term) {
    if (!expr_among(&exact->place.mentioned, term))
        LIST_PUSH(exact->arena, &exact->place.mentioned, term);
    return term;
}

void exact_mention_group(Exact *exact, const ExprList *terms) {
    bool is_same = terms->count == exact->place.group.count;
    for (size_t i = 0; i < terms->count && is_same; i++)
        is_same = expr_same(terms->items[i], exact->place.group.items[i]);
    exact->place.has_rival_groups |= !is_same && exact->place.group.count > 0;
    exact->place.group = *terms;
}

// "It" is read only if just one number has been spoken of. "The integer" needs one with no letter.
const Expr *exact_pronoun(Exact *exact) {
    const ExactPlace *place = &exact->place;
    const Expr *only = place->mentioned.count == 1 ? place->mentioned.items[0] : NULL;
    if (only && exact_takes(exact, "it"))
        return only;
    const int64_t power = exact_sees(exact, "its square") ? 2 : 3;
    if (only && exact_takes(exact, "its (square|cube)"))
        return exact_mention(
            exact, expr_binary(exact->arena, EXPR_POWER, only, expr_int(exact->arena, power)));
    const Expr *first = place->mentioned.count > 0 ? place->mentioned.items[0] : NULL;
    const bool is_alone = first && first->kind == EXPR_NAME && place->typed.count == 0 &&
                          place->stand_ins.count == 1 && place->group.count == 0;
    return is_alone && exact_takes(exact, "(the|that) [original] (integer|number) [itself]") ? first
                                                                                             : NULL;
}

// "They" needs one group, or else just two letters, and no number from outside.
bool exact_plural_pronoun(Exact *exact, const char *phrases, ExprList *terms) {
    const ExactPlace *place = &exact->place;
    ExprList group = place->group.count > 0 ? place->group : place->mentioned;
    StringList own = {0};
    for (size_t i = 0; i < group.count; i++) {
        if (place->group.count == 0 && (group.count != 2 || group.items[i]->kind != EXPR_NAME))
            return false;
        expr_free_names(exact->arena, group.items[i], &own);
    }
    for (size_t i = 0; i < place->mentioned.count; i++)
        if (claim_letters_besides(exact->arena, place->mentioned.items[i], &own).count > 0)
            return false;
    if (group.count == 0 || place->has_rival_groups || !exact_takes(exact, phrases))
        return false;
    LIST_CLONE(exact->arena, &group);
    *terms = group;
    return true;
}

bool exact_mentions_one_of(const Expr *claim, const StringList *names) {
    for (size_t i = 0; i < names->count; i++)
        if (expr_mentions(claim, names->items[i]))
            return true;
    return false;
}

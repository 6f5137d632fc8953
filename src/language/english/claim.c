// Claims in loose English: "n mod 4 = 1 or 2", "it is never in the 3 times table", "the odd ones".
// A description is read about a subject, which is the topic's "it" until the text names another.
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "language/english/maths.h"

static const char *const VERBS[][2] = {
    {"can be divided by", "is divisible by"},
    {"[a] multiple[s] of|divisible by|divides by|(goes|go) into it", "a multiple of"},
    {"(cannot|(will|must|should|could) not|(can|will|must) never) [ever] (be|equal|become|get "
     "to|reach)|"
     "(does not|never) (equal[s]|is|become[s]|(go|goes|get[s]) to|reach[es]|hit[s]|land[s] on)|"
     "is never|[is] not equal [to]",
     "is not"},
    {"(must|has to|have to|has got to|needs to|need to|will|should|can) [always|only] "
     "(be|equal)|is always|"
     "being|[always] (stays|remains)|always is|[is] equal to|equals",
     "is"},
    {"(<|(less|smaller) [than]|under|below) or (is|equal|=|the same as)|is or (less|smaller) "
     "than|no "
     "(more|bigger|greater|higher) than",
     "at most"},
    {"(>|(more|bigger|greater) [than]|over|above) or (is|equal|=|the same as)|is or "
     "(more|bigger|greater) than",
     "at least"},
    {"[always|still] (leave[s]|have|has) [a] remainder", "leaves remainder"},
    {"left over", "leftover"},
    {"under|below|(lower|fewer) than|less then", "less than"},
    {"over|above|higher than|(more|bigger|greater) then", "more than"},
    {"evens|even (numbers|ones)|[an] even (number|one|amount)|an even", "even"},
    {"odds|odd (numbers|ones)|[an] odd (number|one|amount)|an odd", "odd"},
};

#define LEAD_INS                                                                                   \
    "when[ever]|if|for|only|just|all [of]|any|every|exactly|either|that|which|where|is|are|it is|" \
    "always|still|also|[the] (numbers|ones) [that|which]|the|,|="
#define MULTIPLE "(a multiple of _|[in|on] [the] _ table)"

static const char *describe(Listener *listener, const char *subject, const char *text);
static bool is_whole_claim(Listener *listener, const char *text);

static bool is_list_of_numbers(Arena *arena, const char *text, size_t fewest) {
    const StringList words = words_in(arena, text);
    size_t numbers = 0;
    for (size_t i = 0; i < words.count; i++) {
        numbers += is_whole_number(words.items[i]);
        if (!is_whole_number(words.items[i]) && !says(words.items[i], "and|or"))
            return false;
    }
    return numbers >= fewest;
}

static const char *one_of(Listener *listener, const char *subject, const char *list) {
    Arena *arena = listener->arena;
    const StringList words = words_in(arena, list);
    StringList claims = {0};
    for (size_t i = 0; i < words.count; i++)
        if (is_whole_number(words.items[i]))
            LIST_PUSH(arena, &claims, arena_format(arena, "%s = %s", subject, words.items[i]));
    return text_join(arena, &claims, " or ");
}

static const char *denied(Listener *listener, const char *text) {
    const Expr *claim = text ? maths_parse(listener, text, WANT_CLAIM) : NULL;
    const Mention sign = claim && claim->kind == EXPR_EQUAL ? mention_of(text, "=") : (Mention){0};
    if (sign.start)
        return arena_format(listener->arena, "%.*s!=%s", (int)(sign.start - text), text, sign.end);
    return claim ? arena_format(listener->arena, "not (%s)", text) : NULL;
}

// In a result, #s is the subject, #0 and #1 are terms, #m is the question's modulus, and #r is a
// whole claim: the remainder by the last hole, or by #m, is among the numbers in the first. #d is
// the same of the last digit.
static const struct {
    const char *phrases;
    const char *result;
    bool sure;
} DESCRIPTIONS[] = {
    {MULTIPLE, "#0 divides #s", true},
    {"_ (more than|after|past) " MULTIPLE, "#r", true},
    {"[has|leaves|gives|with] [a] remainder[s] [of|is] _ [" DIVIDED
     " _]|[has|leaves|with] _ [leftover|remainder] " DIVIDED " _|_ \\(mod _\\)",
     "#r", true},
    {"[has|leaves|gives] _ (leftover|remainder)", "#r", true},
    {"[has|leaves|gives|with] no remainder " DIVIDED " _", "#0 divides #s", true},
    {"[has|leaves|gives|with] no remainder", "#m divides #s", true},
    {"_ (less than|before|short of) " MULTIPLE, "#1 divides #s + #0", true},
    {MULTIPLE " (plus|+) _", "#0 divides #s - #1", false},
    {MULTIPLE " (minus|-) _", "#0 divides #s + #1", false},
    {MULTIPLE "[,] (or|and) _ more [than] [1|that|it|them|those|these]",
     "#0 divides #s or #0 divides #s - #1", true},
    {"_ (or|and) (less|fewer|smaller|lower|less than|down)|up to _|_ (max|at most)", "#s <= #0",
     true},
    {"_ (or|and) (more|bigger|greater|higher|more than|up[wards])|(from|starting (at|from)) _ "
     "[up|on][wards]|_ +|_ (up|on)wards",
     "#s >= #0", true},
    {"_ (th|rd|nd) [number|1]", "#0 divides #s", false},
    {"after _", "#s > #0", true},
    {"end[s|ing] (in|with) [a|an] _", "#d", true},
    {"_ [exactly] (goes into|divides [into]) [it]", "#0 divides #s", true},
};

static const char *remainder_among(Listener *listener, const char *subject,
                                   const char *holes[MOST_HOLES]) {
    Arena *arena = listener->arena;
    const char *modulus = holes[1] ? maths_term(listener, holes[1]) : maths_modulus(listener);
    if (!modulus || !is_list_of_numbers(arena, holes[0], 1))
        return NULL;
    return one_of(listener,
                  mentions(subject, "mod") ? subject
                                           : arena_format(arena, "%s mod (%s)", subject, modulus),
                  holes[0]);
}

static const char *filled(Listener *listener, const char *subject, const char *result,
                          const char *holes[MOST_HOLES]) {
    if (same_text(result, "#d"))
        return remainder_among(listener, subject, (const char *[MOST_HOLES]){holes[0], "10"});
    if (same_text(result, "#r"))
        return remainder_among(listener, subject, holes);
    Text text = {.arena = listener->arena};
    for (const char *at = result; *at; at++) {
        if (*at != '#') {
            text_add_char(&text, *at);
            continue;
        }
        at++;
        const char *term = *at == 's'   ? subject
                           : *at == 'm' ? maths_modulus(listener)
                                        : maths_term(listener, holes[*at - '0']);
        // In "a multiple of 4 + 1" the sum is not what it is a multiple of.
        if (!term || (*at == '0' && starts_with(at + 1, " divides") &&
                      mentions(term, "+|-|plus|minus|than")))
            return NULL;
        text_format(&text, "(%s)", term);
    }
    return text_string(&text);
}

static const char *as_one_description(Listener *listener, const char *subject, const char *text) {
    Arena *arena = listener->arena;
    if (is_list_of_numbers(arena, text, 1))
        return one_of(listener, subject, text);
    for (size_t i = 0; i < COUNT_OF(DESCRIPTIONS); i++) {
        const char *holes[MOST_HOLES] = {0};
        const char *claim = says_with(arena, text, DESCRIPTIONS[i].phrases, holes)
                                ? filled(listener, subject, DESCRIPTIONS[i].result, holes)
                                : NULL;
        if (claim) {
            listener->unsure = listener->unsure || !DESCRIPTIONS[i].sure;
            return claim;
        }
    }
    const char *claim =
        arena_format(arena, "%s %s%s", subject,
                     strchr("<>!", *text) || said_after(text, "≤|≥|≠") ? "" : "is ", text);
    const Expr *read = maths_parse(listener, claim, WANT_CLAIM);
    if (!read || read->chained || expr_contains(read, EXPR_FORALL) ||
        !is_whole_claim(listener, claim))
        return NULL;
    if (read->kind != EXPR_EQUAL || read->arg[0]->kind != EXPR_NAME ||
        !expr_mentions(read->arg[1], read->arg[0]->name))
        return claim;
    // The n of "4n + 1" is a new letter, but "n + 1" describes nothing.
    if (!isdigit((unsigned char)*text) || strings_contain(&listener->topic->subjects, "k"))
        return NULL;
    listener->unsure = true;
    return arena_format(arena, "%s = %s", subject,
                        said_instead(arena, text, read->arg[0]->name, "k"));
}

static const char *of_each(Listener *listener, const StringList *subjects, const char *text,
                           const char *joiner) {
    StringList claims = {0};
    for (size_t i = 0; i < subjects->count; i++) {
        const char *claim = describe(listener, subjects->items[i], text);
        if (!claim)
            return NULL;
        LIST_PUSH(listener->arena, &claims, arena_format(listener->arena, "(%s)", claim));
    }
    return text_join(listener->arena, &claims, joiner);
}

// "They are both 5 or less", "neither is odd", "the piles are the same".
static const char *about_several(Listener *listener, const char *text) {
    Arena *arena = listener->arena;
    const StringList *names = &listener->topic->subjects;
    if (names->count != 2)
        return NULL;
    const char *x = names->items[0];
    const char *y = names->items[1];
    const char *pair = arena_format(arena,
                                    "(%s (and|or|nor|,) %s|%s (and|or|nor) %s|[of] them|they|[the] "
                                    "[2] (numbers|piles|heaps|letters|coordinates))",
                                    x, y, y, x);
    const char *holes[MOST_HOLES] = {0};
    if (says_with(arena, text, arena_format(arena, "%s is _[,] and (so is %s|%s is too)", x, y, y),
                  holes))
        return of_each(listener, names, holes[0], " and ");
    const char *rest = said_after(text, arena_format(arena, "(neither|none) [%s] [is|are]", pair));
    if (rest)
        return of_each(listener, names, arena_format(arena, "not %s", rest), " and ");
    rest = said_after(text, arena_format(arena, "([at least] 1 [%s]|%s or %s) is", pair, x, y));
    if (rest)
        return of_each(listener, names, rest, " or ");
    rest = said_without(
        text, arena_format(arena, "[both|each] [%s] [both] [are|is|have] [both|each]", pair));
    if (says(rest, "[the] same [as each other|size|number|amount|height] [in (both|each)] "
                   "[pile[s]]|equal [piles]|is|level|match"))
        return arena_format(arena, "%s = %s", x, y);
    if (says(rest, "different|not [the] (same|equal)|is not"))
        return arena_format(arena, "%s != %s", x, y);
    if (says(rest, "[the] same parity|[both] (odd[,] or [they are] both even|even[,] or [they are] "
                   "both odd)"))
        return arena_format(arena, "%s == %s (mod 2)", x, y);
    const char *total = said_after(
        rest, "together [is]|plus [up] is|you plus them [up|together][,] [it is|you get]");
    if (total)
        return describe(listener, arena_format(arena, "(%s + %s)", x, y), total);
    // "Both are not odd" is plain, but "they are not both odd" is about either.
    const char *either = said_after(rest, "not both");
    if (either)
        return denied(listener, of_each(listener, names, either, " and "));
    return rest == text || mentions(text, arena_format(arena, "%s or %s", x, y))
               ? NULL
               : of_each(listener, names, rest, " and ");
}

// "You divide by 7 and the remainder is 2", and the same with "divide n by 7".
static const char *after_dividing(Listener *listener, const char *text) {
    Arena *arena = listener->arena;
    const char *holes[MOST_HOLES] = {0};
    if (says_with(arena, text, "remainder is _ (if|when) [you|we|i] divide _", holes))
        text = arena_format(arena, "divide %s the remainder is %s", holes[1], holes[0]);
    const char *rest = said_after(text, "[you|we|i] (divide|divided|dividing)");
    const Mention by = rest ? mention_of(rest, "by") : (Mention){0};
    if (!by.start ||
        !says_with(arena, text_trim(arena, by.end),
                   "_ (the remainder is|(you get|it leaves|it has) [a] remainder [of]) _", holes))
        return NULL;
    const char *number = text_trim(arena, arena_slice(arena, rest, (size_t)(by.start - rest)));
    number = *number && !says(number, "it") ? number : listener->topic->it;
    return number ? describe(listener, NULL,
                             arena_format(arena, "(%s) leaves remainder %s by %s", number, holes[1],
                                          said_before(arena, holes[0], "and|then|,")))
                  : NULL;
}

// Sentences that do not begin with their subject.
static const char *in_other_order(Listener *listener, const char *text) {
    Arena *arena = listener->arena;
    const char *holes[MOST_HOLES] = {0};
    const char *plain = NULL;
    text = said_without(text, "there (is|are) [always]");
    if (says_with(arena, text, "_ (divided by|/) _ (has|leaves|gives) [a] [remainder [of]] _",
                  holes) ||
        says_with(arena, text, "_ (divided by|/) _ is remainder _", holes))
        return describe(listener, NULL,
                        arena_format(arena, "(%s) leaves %s%s by %s", holes[0],
                                     says(holes[2], "no remainder") ? "" : "remainder ",
                                     said_without(holes[2], "[a] remainder [of]"), holes[1]));
    if (says_with(arena, text, "_ more _ than _", holes))
        plain = arena_format(arena, "%s = %s + %s", holes[1], holes[2], holes[0]);
    else if (says_with(arena, text, "_ (less|fewer) _ than _", holes))
        plain = arena_format(arena, "%s = %s - %s", holes[1], holes[2], holes[0]);
    else if (says_with(arena, text, "[an] (odd|even) [of] _", holes) &&
             maths_parse(listener, holes[0], WANT_TERM) && !is_whole_number(holes[0]))
        plain = arena_format(arena, "%s is %s", holes[0],
                             said_after(text, "[an] odd") ? "odd" : "even");
    return plain && maths_parse(listener, plain, WANT_CLAIM) ? plain : NULL;
}

static const char *about_own_subject(Listener *listener, const char *text) {
    static const char SAID_OF[] = "is|are|=|<|>|!=|≤|≥|≠|has|leaves|gives|not|never|in|odd|even|a "
                                  "multiple of|(less|more) than";
    Arena *arena = listener->arena;
    for (Mention verb = {text, text}; (verb = mention_of(verb.end, SAID_OF)).start;) {
        const char *words = text_trim(arena, arena_slice(arena, text, (size_t)(verb.start - text)));
        const char *term =
            *words && !is_list_of_numbers(arena, words, 1) ? maths_term(listener, words) : NULL;
        const char *claim =
            term ? describe(listener, arena_format(arena, "(%s)", term), verb.start) : NULL;
        if (claim)
            return claim;
    }
    return NULL;
}

// "The multiples of 7 and the numbers 2 more" are two sets, where "odd and small" is one.
static bool and_joins_sets(Listener *listener, const char *left, const char *right) {
    static const char CLASSES[] = "a multiple of|table|remainder|mod";
    Arena *arena = listener->arena;
    if (is_list_of_numbers(arena, said_without(left, LEAD_INS), 1) ||
        is_list_of_numbers(arena, said_without(right, LEAD_INS), 1))
        return true;
    const StringList one = words_in(arena, left);
    const StringList other = words_in(arena, right);
    const bool has_letters = mentions(left, "k|m") && mentions(right, "k|m");
    return has_letters || (mentions(left, CLASSES) && mentions(right, CLASSES) &&
                           !english_denies(right) && one.count > 0 && other.count > 0 &&
                           (strings_contain(&other, one.items[one.count - 1]) ||
                            (mentions(left, "=") && mentions(right, "="))));
}

typedef enum { JOIN_OR, JOIN_EXCEPT, JOIN_SETS, JOIN_AND, JOIN_BESIDE } Join;

static const char *joined(Listener *listener, const char *subject, const char *text, Join join) {
    static const char BESIDE[] = "(less|more|bigger|greater|smaller) than|at "
                                 "(least|most)|from|starting|after|a multiple of|<|>";
    static const char *const WORDS[] = {
        "[,] or|[,] (and|plus) also|as well as",
        "[,] (except [for]|apart from|other than|but not|not counting|excluding)", "[,] and|,",
        "[,] (and|but)|,|(that|which) (is|are)", BESIDE};
    Arena *arena = listener->arena;
    for (Mention word = {text, text}; (word = mention_of(word.end, WORDS[join])).start;) {
        const char *left = text_trim(arena, arena_slice(arena, text, (size_t)(word.start - text)));
        const char *right = text_trim(arena, join == JOIN_BESIDE ? word.start : word.end);
        if (!*left || !*right || (join == JOIN_SETS && !and_joins_sets(listener, left, right)) ||
            (join == JOIN_BESIDE && is_list_of_numbers(arena, left, 1)))
            continue;
        const char *one = describe(listener, subject, left);
        const char *other = one ? describe(listener, subject, right) : NULL;
        other = join == JOIN_EXCEPT ? denied(listener, other) : other;
        if (!other)
            continue;
        const bool either = join == JOIN_OR || join == JOIN_SETS;
        listener->unsure = listener->unsure || join == JOIN_SETS ||
                           (either && (mentions(text, "and|but|except") || english_denies(left)));
        return arena_format(arena, "(%s) %s (%s)", one, either ? "or" : "and", other);
    }
    return NULL;
}

// To the parser "odd more than 3" says that every odd number is, which nobody means.
static bool is_whole_claim(Listener *listener, const char *text) {
    const Expr *claim = maths_parse(listener, text, WANT_CLAIM);
    // Nor is the end of "a multiple of 7 or 2 more than one" the claim that 2 > 1.
    if (claim && claim->kind == EXPR_OR && claim->arg[1]->arg[1] &&
        claim->arg[1]->arg[0]->kind == EXPR_NUMBER && claim->arg[1]->arg[1]->kind == EXPR_NUMBER)
        return false;
    return claim &&
           !(expr_contains(claim, EXPR_FORALL) && !mentions(text, "is|are|=|forall|for all"));
}

// `subject` is in brackets unless it is a name, and is NULL if there is none yet.
static const char *describe(Listener *listener, const char *subject, const char *text) {
    if (listener->tries == 0)
        return NULL;
    for (const char *rest = text; !is_whole_claim(listener, text); text = rest) {
        rest = said_without(text, LEAD_INS);
        if (rest != text)
            continue;
        const char *after_not = said_after(text, "not|never|!=|anything (but|except)");
        const char *claim = NULL;
        if (after_not && subject)
            claim = denied(
                listener, as_one_description(listener, subject, said_without(after_not, LEAD_INS)));
        else if (subject)
            claim = as_one_description(listener, subject, text);
        claim = claim ? claim : about_several(listener, text);
        claim = claim ? claim : after_dividing(listener, text);
        claim = claim ? claim : in_other_order(listener, text);
        claim = claim ? claim : about_own_subject(listener, text);
        for (Join join = JOIN_OR; !claim && join <= JOIN_BESIDE; join++)
            claim = joined(listener, subject, text, join);
        return claim;
    }
    return text;
}

// "1, 2, 5, 6, 9, 10 and so on", if the gaps have come round at least twice.
static const char *as_pattern(Listener *listener, const char *list) {
    enum { MOST_TERMS = 24, LONGEST_NUMBER = 6 };
    const StringList words = words_in(listener->arena, list);
    int64_t terms[MOST_TERMS];
    size_t count = 0;
    for (size_t i = 0; i < words.count && count < MOST_TERMS; i++)
        if (is_whole_number(words.items[i]) && strlen(words.items[i]) <= LONGEST_NUMBER)
            terms[count++] = strtoll(words.items[i], NULL, 10);
    for (size_t period = 1; 2 * period <= count && count > 2; period++) {
        const int64_t step = terms[period] - terms[0];
        bool repeats = step > 1 && terms[0] >= 0 && terms[0] <= step;
        for (size_t i = period; repeats && i < count; i++)
            repeats = terms[i] - terms[i - period] == step;
        Text remainders = {.arena = listener->arena};
        for (size_t i = 0; repeats && i < period; i++)
            text_format(&remainders, "%" PRId64 " ", terms[i] % step);
        if (repeats) {
            listener->unsure = true;
            return one_of(
                listener,
                arena_format(listener->arena, "(%s) mod %" PRId64, listener->topic->it, step),
                text_string(&remainders));
        }
    }
    return NULL;
}

static const char *whole_claim(Listener *listener, const char *text) {
    enum { PLAINLY_A_PATTERN = 5 };
    Arena *arena = listener->arena;
    const char *it = listener->topic->it;
    const char *list = said_before(arena, text, "[,] (etc|and so on|...[.])");
    if (it && (list != text ||
               (is_list_of_numbers(arena, text, PLAINLY_A_PATTERN) && !mentions(it, "mod")))) {
        const char *numbers = said_without(said_without(list, phrase_for(arena, it)), "is|=");
        return is_list_of_numbers(arena, numbers, 1) ? as_pattern(listener, numbers) : NULL;
    }
    // A few numbers are examples, unless they are all the remainders that there can be.
    if (is_list_of_numbers(arena, text, 1) && !(it && mentions(it, "mod")))
        return NULL;
    const Expr *claim = maths_parse(listener, text, WANT_CLAIM);
    // Nothing is both 1 and 2, so that "and" lists two cases.
    if (claim && claim->kind == EXPR_AND && claim->arg[0]->kind == EXPR_EQUAL &&
        claim->arg[1]->kind == EXPR_EQUAL && !claim->chained &&
        expr_same(claim->arg[0]->arg[0], claim->arg[1]->arg[0]) &&
        claim->arg[0]->arg[1]->kind == EXPR_NUMBER && claim->arg[1]->arg[1]->kind == EXPR_NUMBER) {
        listener->unsure = true;
        return said_instead(arena, text, "and", "or");
    }
    // In "x + y mod 2 = 0" brackets are likely missing.
    const Expr *left = claim && expr_is_comparison(claim) ? claim->arg[0] : NULL;
    if (left && (left->kind == EXPR_ADD || left->kind == EXPR_SUBTRACT) &&
        left->arg[1]->kind == EXPR_MOD && !strchr(text, '(') &&
        !expr_contains(left->arg[0], EXPR_MOD)) {
        listener->unsure = true;
        return arena_format(arena, "(%s", said_instead(arena, text, "mod|%", ") mod"));
    }
    if (is_whole_claim(listener, text))
        return text;
    for (size_t i = 0; i < COUNT_OF(VERBS); i++)
        text = said_instead(arena, text, VERBS[i][0], VERBS[i][1]);
    return describe(listener, it ? arena_format(arena, "(%s)", it) : NULL, text);
}

Likely english_claim(Arena *arena, const Topic *topic, const char *text) {
    return maths_read(arena, topic, text, whole_claim);
}

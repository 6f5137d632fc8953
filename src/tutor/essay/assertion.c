// Reads one claim of a sentence, with the words around it that the language of claims lacks.
#include <string.h>

#include "base/text.h"
#include "language/english/english.h"
#include "language/vocabulary/phrases.h"
#include "proof/clause.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/remark.h"

#define NUMBERS "(integer[s]|number[s]|value[s] [of])"
#define SUCH_THAT "[,] (such that|so that|with|where|for which|satisfying|:)"

static const char THE_CLAIM[] =
    "(the|this|our) [desired|original|given] (claim|result|statement|formula|inequality|equation|"
    "equality|identity|theorem|proposition|property|assertion|conclusion)|it";
static const char HOLDS[] =
    "[(must|will|does)] ((is|be) (true|correct|valid|satisfied|proved|proven|"
    "established)|hold[s]|follow[s]) [too|as well]";

bool essay_cut(Arena *arena, const char *text, const char *phrases, const char **before,
               const char **after) {
    Snippet left;
    Snippet right;
    if (!snippet_cut((Snippet){text, strlen(text)}, phrases, &left, &right))
        return false;
    *before = snippet_text(arena, left);
    *after = snippet_text(arena, right);
    return true;
}

// Short words can be read as products of letters, so many new letters mean that it was English.
static bool is_english(const EssayReader *reader, const Expr *expr) {
    StringList names = {0};
    size_t fresh = 0;
    expr_free_names(reader->arena, expr, &names);
    for (size_t i = 0; i < names.count; i++)
        fresh += !strings_contain(&reader->letters, names.items[i]);
    return fresh > 1 && !expr_contains(expr, EXPR_EQUAL) && !expr_contains(expr, EXPR_AT_MOST);
}

const Expr *essay_parse(EssayReader *reader, const char *text, Wanted wanted) {
    Arena *arena = reader->arena;
    const Expr *first = reader->sides;
    const Expr *last = reader->sides;
    while (first && first->kind == EXPR_AND)
        first = first->arg[0];
    while (last && last->kind == EXPR_AND)
        last = last->arg[1];
    const char *const words[] = {"thatterm", "leftside", "rightside"};
    const Expr *meanings[] = {reader->chain_end,
                              first && expr_is_comparison(first) ? first->arg[0] : NULL,
                              last && expr_is_comparison(last) ? last->arg[1] : NULL};
    Scope scope = {.functions = reader->functions};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (meanings[i] && strstr(text, words[i]))
            LIST_PUSH(arena, &scope.names, words[i]);
    Reading reading = {0};
    Error error;
    if (!parse_expr(arena, text, &scope, wanted, &reading, &error)) {
        if (wanted == WANT_CLAIM && strlen(text) < reader->error_length && strchr(text, ' ') &&
            !mentions(text, "thatterm|leftside|rightside")) {
            reader->error = error;
            reader->error_length = strlen(text);
        }
        return NULL;
    }
    const Expr *expr = reading.expr;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (meanings[i])
            expr = expr_substitute(arena, expr, words[i], meanings[i]);
    return is_english(reader, expr) ? NULL : expr;
}

static bool read_names(Arena *arena, const char *text, StringList *names) {
    const StringList words = text_words(arena, said_instead(arena, text, ",|and", " "));
    for (size_t i = 0; i < words.count; i++)
        if (strlen(words.items[i]) != 1 || !parse_is_name(words.items[i]))
            return false;
    LIST_APPEND(arena, names, &words);
    return words.count > 0;
}

static bool add_condition(EssayReader *reader, const char *text, const Expr **condition) {
    const Expr *claim = essay_parse(reader, text, WANT_CLAIM);
    *condition = claim_with(reader->arena, *condition, claim);
    return claim != NULL;
}

// Takes "a positive odd integer" off the front, and gives its adjectives.
static const char *take_kind(Arena *arena, const char *text, StringList *adjectives) {
    static const char ADJECTIVES[] = "odd|even|positive|negative|non-negative|non[-]zero|prime";
    text = said_without(text, "some|any|an|two|three|both|all");
    const char *rest = said_after(text, "a");
    if (rest && (said_after(rest, ADJECTIVES) || said_after(rest, "fixed|given|" NUMBERS)))
        text = rest;
    text = said_without(text, "fixed|given|other|suitable");
    while ((rest = said_after(text, ADJECTIVES))) {
        LIST_PUSH(arena, adjectives, arena_slice(arena, text, (size_t)(rest - text)));
        text = rest;
    }
    rest = said_after(text, NUMBERS);
    return rest ? rest : text;
}

static bool describe(EssayReader *reader, const StringList *names, const StringList *adjectives,
                     const Expr **condition) {
    for (size_t i = 0; i < names->count; i++) {
        strings_add_once(reader->arena, &reader->letters, names->items[i]);
        for (size_t j = 0; j < adjectives->count; j++)
            if (!add_condition(
                    reader,
                    arena_format(reader->arena, "%s is %s", names->items[i], adjectives->items[j]),
                    condition))
                return false;
    }
    return true;
}

// "integers r and s", "k >= 0", "odd n with n > 1", "j from 0 to k", "k is an integer".
static bool read_range(EssayReader *reader, const char *text, StringList *names,
                       const Expr **condition) {
    Arena *arena = reader->arena;
    StringList adjectives = {0};
    const char *head = take_kind(arena, text, &adjectives);
    const char *rest = NULL;
    const char *low;
    const char *high;
    if (essay_cut(arena, head, "from|between", &low, &high) &&
        essay_cut(arena, high, "[up] to|and|through", &rest, &high)) {
        head = low;
        rest = arena_format(arena, "%s <= %s <= %s", rest, head, high);
    } else if (!essay_cut(arena, head, SUCH_THAT, &head, &rest) &&
               essay_cut(arena, head, "is|are", &low, &high) &&
               !*take_kind(arena, high, &adjectives)) {
        head = low;
    }
    if (!read_names(arena, said_before(arena, head, NUMBERS), names)) {
        const Expr *bound = essay_parse(reader, head, WANT_CLAIM);
        if (!bound)
            return false;
        const bool is_between = bound->kind == EXPR_AND && bound->chained;
        const Expr *named = is_between ? bound->arg[1]->arg[0] : bound->arg[0];
        if (!named || named->kind != EXPR_NAME || (!is_between && !expr_is_inequality(bound)))
            return false;
        LIST_PUSH(arena, names, named->name);
        *condition = bound;
    }
    return describe(reader, names, &adjectives, condition) &&
           (!rest || add_condition(reader, rest, condition));
}

bool essay_read_description(EssayReader *reader, const char *text, EssayRemark *remark) {
    Arena *arena = reader->arena;
    const char *subject;
    const char *kind;
    StringList names = {0};
    StringList adjectives = {0};
    remark->claim = NULL;
    if (!essay_cut(arena, text, "[both|all] be|is|are", &subject, &kind))
        return read_range(reader, text, &names, &remark->claim);
    const char *rest = take_kind(arena, kind, &adjectives);
    if (!read_range(reader, subject, &names, &remark->claim) ||
        !describe(reader, &names, &adjectives, &remark->claim))
        return false;
    reader->subjects = names.count > 1 ? names : reader->subjects;
    if (!*rest || says(rest, "given|fixed"))
        return true;
    const char *more = said_after(rest, SUCH_THAT);
    if (more)
        return add_condition(reader, more, &remark->claim);
    adjectives = (StringList){0};
    LIST_PUSH(arena, &adjectives, said_without(rest, "(that|which) (is|are)"));
    return describe(reader, &names, &adjectives, &remark->claim);
}

// "P(k + 1) is true", "the claim holds for n = k".
static bool read_instance(EssayReader *reader, const char *text, EssayRemark *remark) {
    Arena *arena = reader->arena;
    const char *holes[MOST_HOLES];
    const char *named = arena_format(arena, "[the statement] %s\\(_\\) [%s]",
                                     phrase_for(arena, reader->statement_name), HOLDS);
    const char *rest = said_after(text, THE_CLAIM);
    if (!rest || !said_after(rest, "for"))
        rest = said_after(rest ? rest : text, rest ? HOLDS : "true");
    const char *value = NULL;
    if (mentions(text, reader->statement_name) &&
        strstr(text, arena_format(arena, "%s(", reader->statement_name)) &&
        !functions_find(&reader->functions, reader->statement_name) &&
        says_with(arena, text, named, holes))
        value = holes[0];
    else if (rest && !*rest)
        value = reader->counted;
    else if (rest && (value = said_after(rest, "for|when|at|if|in the case")))
        value = said_without(value, arena_format(arena, "[some] %s =", reader->counted));
    const char *second;
    const Expr *also = NULL;
    if (value && essay_cut(arena, value, "and [for]", &value, &second) &&
        !(also = essay_parse(reader,
                             said_without(second, arena_format(arena, "%s =", reader->counted)),
                             WANT_TERM)))
        return false;
    const Expr *at = value ? essay_parse(reader, value, WANT_TERM) : NULL;
    if (!at)
        return false;
    remark->at = at;
    remark->claim =
        claim_with(arena, expr_substitute(arena, reader->statement, reader->counted, at),
                   also ? expr_substitute(arena, reader->statement, reader->counted, also) : NULL);
    return true;
}

// "r is 0, 2 or 4" and "n == 1 or 2 (mod 3)", with each alternative written out; or NULL.
static const char *alternatives_in(Arena *arena, const char *text) {
    const char *subject;
    const char *list;
    const char *modulus = strstr(text, "(mod");
    text = modulus ? arena_slice(arena, text, (size_t)(modulus - text)) : text;
    if (!mentions(text, "or|{") ||
        !essay_cut(arena, text, "(is|must be) [congruent to] [either|one of|in]|==|=|≡|∈", &subject,
                   &list))
        return NULL;
    const StringList values = text_words(arena, said_instead(arena, list, ",|or|{|}", " "));
    StringList claims = {0};
    for (size_t i = 0; i < values.count; i++) {
        if (!is_whole_number(values.items[i]))
            return NULL;
        LIST_PUSH(
            arena, &claims,
            arena_format(arena, "%s == %s %s", subject, values.items[i], modulus ? modulus : ""));
    }
    return claims.count > 1 ? text_join(arena, &claims, " or ") : NULL;
}

static const char *in_plain_words(EssayReader *reader, const char *text) {
    Arena *arena = reader->arena;
    const char *holes[MOST_HOLES];
    const char *rest = said_after(text, "the (number|integer|quantity|expression|sum|product)");
    if (rest && !said_after(rest, "of|is"))
        text = rest;
    if ((rest = said_after(text, "(both|they) [of them] are [both]")))
        text = arena_format(arena, "%s are %s", text_series(arena, &reader->subjects, "and"), rest);
    if ((rest = said_after(text, "(every|each|any) integer is")))
        return arena_format(arena, "forall z: z is %s", rest);
    if (says_with(arena, text, "(its|the) only [positive] (divisors|factors) [of _] are 1 and _",
                  holes))
        return arena_format(arena, "%s is prime", holes[1] ? holes[1] : holes[0]);
    if (says_with(arena, text, "_ is _ times (an|some) integer", holes))
        return arena_format(arena, "%s divides %s", holes[1], holes[0]);
    if ((rest = said_after(text, "(which|this|that|it) [last] [expression|number|quantity|sum] "
                                 "[in turn]|the (last|latter) (expression|number)")))
        text = arena_format(arena, "thatterm %s", rest);
    else if (said_after(text, "=|<|>|!=|≤|≥|≠|≡|is|equals|\\\\le[q]|\\\\ge[q]|\\\\equiv"))
        text = arena_format(arena, "thatterm %s", text);
    text = said_instead(arena, text, "simplifies to|factors as|becomes|is (just|exactly)", "=");
    text = said_instead(arena, text, "is (therefore|thus|then|again|always|still)", "is");
    if (says_with(arena, text, "_ is a prime [number] (greater|larger|bigger) than _", holes))
        return arena_format(arena, "%s is prime and %s > %s", holes[0], holes[0], holes[1]);
    if (says_with(arena, text, "_ and _ [both|each] divide _", holes))
        return arena_format(arena, "%s divides %s and %s divides %s", holes[0], holes[2], holes[1],
                            holes[2]);
    if (says_with(arena, text, "_ divides both _ and _", holes))
        return arena_format(arena, "%s divides %s and %s divides %s", holes[0], holes[1], holes[0],
                            holes[2]);
    if ((rest = alternatives_in(arena, text)))
        return rest;
    if ((rest = said_after(text, "both sides (are equal to|equal|are)")))
        return arena_format(arena, "leftside is %s and rightside is %s", rest, rest);
    if ((rest = said_after(text, "it is (not the case|not true|false) that")))
        return arena_format(arena, "not (%s)", rest);
    if (says_with(arena, text, "_ (is|lies) [strictly] between [two] consecutive multiples of _",
                  holes))
        return arena_format(arena, "not (%s divides %s)", holes[1], holes[0]);
    if (says_with(arena, text, "_ (is|lies) strictly between _ and _", holes))
        return arena_format(arena, "%s < %s < %s", holes[1], holes[0], holes[2]);
    if (says_with(arena, text, "neither _ nor _ (is|are) _", holes))
        return arena_format(arena, "%s is not %s and %s is not %s", holes[0], holes[2], holes[1],
                            holes[2]);
    if (says_with(arena, text, "[at least] one of _ (and|or|,) _ (is|must be) _", holes))
        return arena_format(arena, "%s is %s or %s is %s", holes[0], holes[2], holes[1], holes[2]);
    if (says_with(arena, text,
                  "_ (leaves|has) [a] remainder [of] _ (when divided by|on division by|mod[ulo]) _",
                  holes))
        return arena_format(arena, "(%s) mod (%s) = %s", holes[0], holes[2], holes[1]);
    return said_without(said_before(arena, text, HOLDS), "both");
}

static bool read_bare(EssayReader *reader, const char *text, EssayRemark *remark) {
    if (read_instance(reader, text, remark))
        return true;
    text = in_plain_words(reader, text);
    remark->claim = essay_parse(reader, text, WANT_CLAIM);
    if (!remark->claim && reader->loose &&
        !mentions(text, "thatterm|leftside|rightside|for|where|with")) {
        const Topic topic = {.scope = {.names = reader->letters, .functions = reader->functions},
                             .subjects = reader->subjects};
        const Likely likely = english_claim(reader->arena, &topic, text);
        if (likely.line && likely.sure)
            remark->claim = essay_parse(reader, likely.line, WANT_CLAIM);
    }
    return remark->claim != NULL;
}

static bool read_for_all(EssayReader *reader, const char *text, const char *range,
                         EssayRemark *remark) {
    Arena *arena = reader->arena;
    StringList names = {0};
    StringList unused = {0};
    const Expr *condition = NULL;
    const bool names_none = says(take_kind(arena, range, &unused), "[such] [" NUMBERS "]") ||
                            !*take_kind(arena, range, &unused);
    if ((!names_none && !read_range(reader, range, &names, &condition)) ||
        !read_bare(reader, text, remark))
        return false;
    if (remark->at && names.count == 1 && same_text(remark->at->name, reader->counted))
        remark->claim = expr_substitute(arena, remark->claim, reader->counted,
                                        expr_name(arena, names.items[0]));
    if (condition)
        remark->claim = expr_binary(arena, EXPR_IMPLIES, condition, remark->claim);
    for (size_t i = names.count; i-- > 0;)
        if (condition || !expr_mentions(reader->theorem, names.items[i]))
            remark->claim = expr_binder(arena, EXPR_FORALL, names.items[i], remark->claim);
    return true;
}

static bool read_for_some(EssayReader *reader, const char *text, const char *range,
                          EssayRemark *remark) {
    StringList names = {0};
    const Expr *condition = NULL;
    if (!read_range(reader, range, &names, &condition)) {
        // "where m = 2k", which names m by an equation.
        names.count = 0;
        condition = essay_parse(
            reader, said_before(reader->arena, range, "[,] [which] is an integer"), WANT_CLAIM);
        if (!condition)
            return false;
    }
    // "The claim holds for some k" is about k.
    if (names.count == 1 && said_after(text, THE_CLAIM) && !mentions(text, "for|when"))
        text = arena_format(reader->arena, "%s for %s", text, names.items[0]);
    if (!essay_read_assertion(reader, text, remark))
        return false;
    LIST_APPEND(reader->arena, &remark->names, &names);
    remark->claim = claim_with(reader->arena, condition, remark->claim);
    return true;
}

bool essay_read_assertion(EssayReader *reader, const char *text, EssayRemark *remark) {
    Arena *arena = reader->arena;
    const char *before;
    const char *after;
    const char *rest = said_after(text, "there (is|are|exist[s]|must (be|exist))|obtain|"
                                        "we can (find|choose|pick)");
    if (reader->tries == 0)
        return false;
    reader->tries--;
    if (rest && essay_cut(arena, rest, SUCH_THAT, &before, &after))
        return read_for_some(reader, after, before, remark);
    if ((rest = said_after(text, "for some")) &&
        essay_cut(arena, rest, ", [we have]|we have", &before, &after))
        return read_for_some(reader, after, before, remark);
    if (read_bare(reader, text, remark))
        return true;
    if (essay_cut(arena, text, "[,] for (all|every|each|any)", &before, &after) && *before)
        return read_for_all(reader, before, after, remark);
    if (essay_cut(arena, text, "[,] (for some|where|with|for (an integer|integers))", &before,
                  &after) &&
        *before)
        return read_for_some(reader, before, after, remark);
    return false;
}

// One claim of a sentence, with its "and", "or", "for some" and "for all".
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

#define SUCH_THAT "such that|so that|st|with|where|for which|satisfying|:"

enum { DEEPEST = 8, DEEPEST_ATOM = 32 };

static const Expr *read_either(EssayReader *reader, Manner manner);
static const Expr *with_riders(EssayReader *reader, Manner manner, const Expr *claim);

// A claim that keeps the letters that it brings in to itself.
static const Expr *read_closed(EssayReader *reader, Manner manner) {
    const StringList outside = reader->place.declared;
    reader->place.declared = (StringList){0};
    const Expr *claim = assertion_read(reader, manner);
    claim = claim ? claim_for_some(reader->arena, &reader->place.declared, claim) : NULL;
    reader->place.declared = outside;
    return claim;
}

static const Expr *read_after(EssayReader *reader, const char *phrases, Manner manner) {
    const ReadingPlace before = reader->place;
    manner.may_be_bare = manner.lone = false;
    const Expr *claim = reader_takes(reader, phrases) ? read_either(reader, manner) : NULL;
    return claim ? claim : reader_back(reader, &before);
}

// In "every n can be written as 3a + 5b for some a and b", each n has an a and a b of its own.
static const Expr *with_own_letters(EssayReader *reader, const StringList *names,
                                    const Expr *said) {
    if (!said || !reader_sees(reader, "for some|with integers"))
        return said;
    const StringList outside = reader->place.declared;
    StringList named = strings_copy(reader->arena, &reader->letters);
    LIST_APPEND(reader->arena, &named, names);
    said = with_riders(reader, (Manner){0}, said);
    reader->place.declared = outside;
    const StringList own = claim_letters_besides(reader->arena, said, &named);
    return claim_for_some(reader->arena, &own, said);
}

static const Expr *read_existence(EssayReader *reader, Manner manner) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    const bool is_fronted = reader_takes(reader, "for some");
    const bool is_denied =
        reader_takes(reader, "there (is|are|exist[s]|can be) no|there (cannot|can't|does not|do "
                             "not|must not|can never) (be|exist) [any]|there (are not|aren't) any");
    const bool says_there =
        is_denied || is_fronted ||
        reader_takes(
            reader,
            "there [also|must|would] (is|are|exist[s]|be|was|were) [also]|there's|exist[s]|obtain|"
            "we (can|may) (find|choose|pick)");
    const bool is_none = !says_there && reader_takes(reader, "no");
    StringList names = {0};
    const Expr *condition = kind_read_range(reader, &names, says_there);
    const Expr *largest = !condition && says_there ? predicate_read_largest(reader) : NULL;
    if (largest) {
        reader_takes(reader, "[,] (say|[and] call it|called)");
        const char *name = reader_letter(reader);
        const Expr *one = name ? expr_name(arena, name) : reader_stand_in(reader);
        if (!is_denied)
            return said_of(arena, largest, one);
        return claim_denied(
            arena, expr_binder(arena, EXPR_EXISTS, one->name, said_of(arena, largest, one)));
    }
    Noun unnamed = {0};
    if (!condition && says_there && kind_read(reader, &unnamed) &&
        !reader_sees(reader, "such|with|that|which|for|whose")) {
        const Expr *some = claim_for_some(
            arena, &unnamed.stand_ins, unnamed.given ? unnamed.given : expr_leaf(arena, EXPR_TRUE));
        if (unnamed.given)
            return is_denied ? claim_denied(arena, some) : some;
    }
    if (!condition)
        return reader_back(reader, &before);
    const Expr *claim = read_after(
        reader, is_fronted ? "[,] [we (have|get)] [that]" : "[,] (" SUCH_THAT ")|satisf(y|ies|ied)",
        manner);
    Noun subject = {0};
    LIST_PUSH(arena, &subject.terms, expr_name(arena, names.items[0]));
    const bool is_every = said_after(before.at, "every|each|all") ||
                          (said_after(before.at, "any") && !manner.supposed);
    if (is_every || is_none) {
        const Expr *said = with_own_letters(reader, &names, verb_read(reader, &subject));
        condition = said ? claim_with(arena, condition, claim) : condition;
        claim = said || !is_none ? said : claim;
        claim = claim && is_none ? claim_denied(arena, claim) : claim;
        return claim ? claim_for_all(arena, &names, condition,
                                     claim_for_some(arena, &reader->place.declared, claim))
                     : reader_back(reader, &before);
    }
    if (!claim && !says_there)
        claim = verb_read(reader, &subject);
    // "The integer k" and "for an odd n" may be no more than a mention.
    if (!claim && !says_there && !manner.supposed)
        return reader_back(reader, &before);
    claim = claim_with(arena, condition, claim);
    if (is_denied)
        return claim_denied(arena, claim_for_some(arena, &names, claim));
    LIST_CLONE(arena, &reader->place.declared);
    for (size_t i = 0; i < names.count && (says_there || !manner.supposed); i++)
        LIST_PUSH(arena, &reader->place.declared, names.items[i]);
    return claim;
}

// The "all odd n with n > 1" after "for". With no letter, it is about the one that is counted.
static const Expr *read_every(EssayReader *reader, StringList *names) {
    const ReadingPlace before = reader->place;
    if (!reader_takes(reader, "[,] for (all|every|each|any)|forall"))
        return NULL;
    const Expr *condition = kind_read_range(reader, names, true);
    Noun kind = {0};
    if (condition)
        return claim_with(
            reader->arena, condition,
            read_after(reader, "with|such that|where|satisfying|for which", (Manner){0}));
    if (!kind_read(reader, &kind) || kind.stand_ins.count != 1)
        return reader_back(reader, &before);
    const bool is_taken = kind.given && expr_mentions(kind.given, reader->counted);
    LIST_PUSH(reader->arena, names, is_taken ? kind.stand_ins.items[0] : reader->counted);
    return is_taken     ? kind.given
           : kind.given ? expr_substitute(reader->arena, kind.given, kind.stand_ins.items[0],
                                          expr_name(reader->arena, reader->counted))
                        : expr_leaf(reader->arena, EXPR_TRUE);
}

static const Expr *quantified(EssayReader *reader, const StringList *names, const Expr *condition,
                              const Expr *claim) {
    Arena *arena = reader->arena;
    const Expr *instance = reader->place.instance;
    if (instance && instance->kind == EXPR_NAME && names->count == 1 &&
        !expr_mentions(claim, names->items[0]))
        claim = expr_substitute(arena, claim, instance->name, expr_name(arena, names->items[0]));
    bool is_ours = condition->kind == EXPR_TRUE && !instance;
    for (size_t i = 0; i < names->count && is_ours; i++)
        is_ours = expr_mentions(reader->theorem, names->items[i]);
    return is_ours ? claim : claim_for_all(arena, names, condition, claim);
}

// Any claim that the language of claims can say, from here to the next comma or the end.
static const Expr *read_formal(EssayReader *reader) {
    const char *start = reader->place.at;
    if (!reader_sees(reader, "forall|exists|not \\(|not #|for all # [, #] :|\\( (forall|exists)"))
        return NULL;
    const size_t from = reader_origin(reader, start);
    for (const char *end = start + strlen(start); end > start; end--) {
        if (*end && (end[-1] != ' ' || !said_after(end, ",|;|by|so|since|because|as")))
            continue;
        const Expr *claim = reader_parse(reader,
                                         arena_slice(reader->arena, reader->skeleton.typed + from,
                                                     reader_origin(reader, end) - from),
                                         WANT_CLAIM);
        if (claim) {
            reader->place.at = end;
            return claim;
        }
    }
    return NULL;
}

static const Expr *read_framed(EssayReader *reader, Manner manner) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    StringList names = {0};
    const Expr *claim = NULL;
    const Expr *condition = read_every(reader, &names);
    manner.may_be_bare = manner.lone = false;
    if (condition) {
        reader_takes(reader, "[,|:] [we (have|get|know)|it holds] [that]");
        manner.whole = true;
        claim = read_closed(reader, manner);
        claim = claim ? quantified(reader, &names, condition, claim) : NULL;
    } else if (reader_takes(reader, "[it] is (not the case|not true|false) that|not")) {
        claim =
            reader_sees(reader, "\\(") ? read_framed(reader, manner) : read_closed(reader, manner);
        claim = claim ? claim_denied(arena, claim) : NULL;
    } else if (reader_takes(reader, "neither")) {
        condition = read_closed(reader, manner);
        claim = condition && reader_takes(reader, "[,] nor") ? read_closed(reader, manner) : NULL;
        claim = claim
                    ? claim_with(arena, claim_denied(arena, condition), claim_denied(arena, claim))
                    : NULL;
    } else if (reader_takes(reader, "\\(")) {
        manner.whole = true;
        claim = assertion_read(reader, manner);
        claim = reader_takes(reader, "\\)") ? claim : NULL;
    } else if (manner.whole && reader_takes(reader, "if|whenever|when") &&
               (condition = read_closed(reader, (Manner){.supposed = true})) &&
               reader_takes(reader, "[,] then [we (have|get)]|, [we (have|get)]")) {
        claim = read_closed(reader, manner);
        claim = claim ? expr_binary(arena, EXPR_IMPLIES, condition, claim) : NULL;
    }
    return claim ? claim : reader_back(reader, &before);
}

// In "Suppose P(m) whenever 0 <= m < n", every such m is meant.
static const Expr *read_unsaid_every(EssayReader *reader, const Expr *claim) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    if (expr_mentions(claim, reader->counted) ||
        !reader_sees(reader, "(whenever|when|for) # (<|≤)"))
        return NULL;
    const Expr *range = read_after(reader, "whenever|when|for", (Manner){.supposed = true});
    StringList ours = {0};
    expr_free_names(arena, reader->theorem, &ours);
    const StringList own = claim_letters_besides(arena, claim, &ours);
    if (!range || own.count != 1 || !expr_mentions(range, own.items[0]) ||
        claim_letters_besides(arena, range, &own).count == 0)
        return reader_back(reader, &before);
    return claim_for_all(arena, &own, range, claim);
}

// "for some integer k", "where k is an integer", "with 0 <= r < 3", "for all j <= k"
static const Expr *with_riders(EssayReader *reader, Manner manner, const Expr *claim) {
    Arena *arena = reader->arena;
    for (;;) {
        const ReadingPlace before = reader->place;
        StringList names = {0};
        const Expr *more = read_every(reader, &names);
        // In "Assume P(k) for any k", one k is meant.
        if (more && !(manner.supposed && said_after(before.at, "[,] for any"))) {
            claim = quantified(reader, &names, more,
                               claim_for_some(arena, &reader->place.declared, claim));
            reader->place.declared = (StringList){0};
            continue;
        }
        if (!more && manner.supposed && manner.whole && (more = read_unsaid_every(reader, claim))) {
            claim = more;
            continue;
        }
        if (!more && reader_sees(reader, "[, [written]] in (lowest|simplest)") &&
            (more = idiom_read(reader))) {
            claim = claim_with(arena, claim, more);
            continue;
        }
        if (!more && manner.whole && !manner.supposed && reader_sees(reader, "for # (≥|>)") &&
            (more = read_after(reader, "for", (Manner){.supposed = true}))) {
            claim = expr_binary(arena, EXPR_IMPLIES, more, claim);
            continue;
        }
        const bool is_bracketed =
            !more && reader_sees(reader, "\\( (for|where|with|# [, #] (∈|[an] integer[s]))") &&
            reader_takes(reader, "\\(");
        if (!more &&
            (reader_takes(reader, "[,] for some") ||
             (reader_sees(reader,
                          "[,] for (a|an|integer[s]|# [, #|and #] (∈|in|[an] "
                          "integer)|suitable|certain|natural|positive|non negative|nonnegative)") &&
              reader_takes(reader, "[,] for"))) &&
            (more = kind_read_range(reader, &reader->place.declared, true))) {
            reader_takes(reader, "[an] integer[s]");
        } else if (!more) {
            reader_back(reader, &before);
            more = read_after(reader,
                              is_bracketed ? "\\( [where|with|for]"
                                           : "[,] (where|with|such that|satisfying|for which)",
                              (Manner){.supposed = true});
        }
        const bool is_condition = more && !expr_same(more, expr_leaf(arena, EXPR_TRUE));
        if (!more || (is_bracketed && !reader_takes(reader, "\\)"))) {
            reader_back(reader, &before);
            return claim;
        }
        reader->place.focus = before.focus;
        reader->place.sides = before.sides;
        reader->place.instance = before.instance;
        claim = is_condition ? claim_with(arena, claim, more) : claim;
    }
}

// The grammar of statements knows more kinds of number, so it is taken where it reads further.
static const Expr *longer_rule(EssayReader *reader, const ReadingPlace *before, const Expr *claim) {
    if (!said_after(before->at,
                    "the (sum|product|difference|square|cube) of|a|an|any|every|no|two"))
        return claim;
    const ReadingPlace after = reader->place;
    reader->place = *before;
    const Expr *rule = exact_rule(reader);
    if (!rule || (claim && reader->place.at <= after.at)) {
        reader->place = after;
        return claim;
    }
    reader->place.is_rule = true;
    return rule;
}

static const Expr *read_atom(EssayReader *reader, Manner manner) {
    const ReadingPlace before = reader->place;
    const Expr *claim = NULL;
    if (reader->depth++ < DEEPEST_ATOM) {
        const size_t depth = reader->depth;
        claim = read_formal(reader);
        claim = claim ? claim : read_framed(reader, manner);
        reader->depth = 0;
        claim = claim ? claim : instance_read(reader);
        claim = claim ? claim : idiom_read(reader);
        claim = claim || manner.lone ? claim : subject_read_claim(reader, manner, true);
        claim = claim ? claim : subject_read_claim(reader, manner, false);
        claim = claim || !manner.may_be_bare ? claim : subject_read_none(reader);
        reader->depth = depth;
        claim = claim ? claim : read_existence(reader, manner);
        claim = claim ? with_riders(reader, manner, claim) : NULL;
        claim = manner.supposed || manner.lone ? claim : longer_rule(reader, &before, claim);
    }
    reader->depth--;
    return claim;
}

static const Expr *topic_of(const EssayReader *reader, const Expr *claim) {
    const Expr *first = claim_parts(reader->arena, claim).items[0];
    const Expr *topic = first->arg[first->kind == EXPR_DIVIDES];
    return topic && !expr_is_claim(topic) ? topic : NULL;
}

static const Expr *read_both(EssayReader *reader, Manner manner) {
    const Expr *claim = read_atom(reader, manner);
    manner.may_be_bare = manner.lone = false;
    for (ReadingPlace last = reader->place; claim; last = reader->place) {
        const bool is_bound =
            reader_sees(reader, ", # (<|≤) # (<|≤) #") && expr_contains(claim, EXPR_EQUAL);
        const Expr *more = reader_takes(reader, is_bound       ? ","
                                                : manner.whole ? "[,] and [that]"
                                                               : "and [that]")
                               ? read_atom(reader, manner)
                               : NULL;
        if (!more || reader->place.is_rule != last.is_rule) {
            reader_back(reader, &last);
            break;
        }
        // "They" may now be what the two claims are about.
        const Expr *pair[] = {topic_of(reader, claim), topic_of(reader, more)};
        if (pair[0] && pair[1] && !expr_same(pair[0], pair[1]) && !claim_is_trivial(more) &&
            !expr_is_inequality(more))
            reader->place.subjects =
                (ExprList){arena_copy(reader->arena, pair, 2, sizeof *pair), 2, 2};
        claim = claim_with(reader->arena, claim, more);
    }
    return claim;
}

// "n = 3k, n = 3k + 1 or n = 3k + 2"
static const Expr *read_either(EssayReader *reader, Manner manner) {
    const ReadingPlace before = reader->place;
    reader_takes(reader, "either");
    const Expr *claim = read_both(reader, manner);
    if (!claim)
        return reader_back(reader, &before);
    const Expr *first = claim;
    const Expr *listed = claim;
    ReadingPlace end = reader->place;
    manner.may_be_bare = manner.lone = false;
    for (;;) {
        const bool is_or = reader_takes(reader, "[,] or [else]");
        const Expr *more = is_or || reader_takes(reader, ",") ? read_both(reader, manner) : NULL;
        if (!more || (!is_or && (more->kind != first->kind || !first->arg[0] ||
                                 !expr_same(more->arg[0], first->arg[0]))))
            break;
        listed = expr_binary(reader->arena, EXPR_OR, listed, more);
        if (is_or) {
            claim = listed;
            end = reader->place;
        }
    }
    reader_back(reader, &end);
    return claim;
}

// "A iff B iff C" says that each is equivalent to the next.
static const Expr *read_equivalents(EssayReader *reader, Manner manner, const Expr *left) {
    const Expr *claim = NULL;
    manner.may_be_bare = false;
    for (ReadingPlace last = reader->place; left; last = reader->place) {
        const StringList outside = reader->place.declared;
        reader->place.declared = (StringList){0};
        const Expr *right = read_after(
            reader,
            "[, [which (holds|is true|happens)]] (iff|if and only if|⇔|(exactly|precisely) when)",
            manner);
        if (!right) {
            reader_back(reader, &last);
            break;
        }
        reader->place.last_iff = right =
            claim_for_some(reader->arena, &reader->place.declared, right);
        claim = claim_with(reader->arena, claim,
                           expr_binary(reader->arena, EXPR_IFF,
                                       claim_for_some(reader->arena, &outside, left), right));
        reader->place.declared = (StringList){0};
        left = right;
    }
    return claim;
}

const Expr *assertion_read(EssayReader *reader, Manner manner) {
    Arena *arena = reader->arena;
    const Expr *claim = read_either(reader, manner);
    const Expr *equivalents = read_equivalents(
        reader, manner,
        claim || reader->place.at != reader->skeleton.text ? claim : reader->place.last_iff);
    if (equivalents || !claim || !manner.whole || reader->depth >= DEEPEST)
        return equivalents ? equivalents : claim;
    const ReadingPlace before = reader->place;
    const bool is_backward = reader_takes(reader, "whenever|if|when|provided [that]");
    manner.may_be_bare = false;
    reader->depth++;
    const Expr *other = is_backward || reader_takes(reader, "implies [that]|⇒|only if")
                            ? read_closed(reader, manner)
                            : NULL;
    reader->depth--;
    if (!other) {
        reader_back(reader, &before);
        return claim;
    }
    claim = claim_for_some(arena, &reader->place.declared, claim);
    reader->place.declared = (StringList){0};
    return expr_binary(arena, EXPR_IMPLIES, is_backward ? other : claim,
                       is_backward ? claim : other);
}

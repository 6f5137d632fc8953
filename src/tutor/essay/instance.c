// The statement that is being proved, spoken of by name: "P(k + 1)", "the claim holds for k".
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

#define THE_CLAIM                                                                                  \
    "(the|this|our) [desired|original|given|required|same|above] (claim|result|statement|formula|" \
    "inequality|equation|equality|identity|theorem|proposition|property|assertion|conclusion|"     \
    "congruence|hypothesis|bound|thesis|closed form|divisibility)"
#define ALSO "[also|therefore|thus|then|indeed|clearly|still|certainly|trivially|obviously]"

static const char HOLDS[] =
    ALSO " [must|will|does] " ALSO " ((is|are|be|was|were|has been) " ALSO " [both|all] "
         "(true|correct|right|fine|ok|valid|assumed|satisfied|proved|proven|established|verified)|"
         "hold[s] "
         "[true]|"
         "follow[s]|work[s]|true|(does not|doesn't|cannot) fail) [too|as well|also]";
static const char FAILS[] =
    "(is|was|were|be) (false|not true|untrue)|fail[s] [to hold]|(does not|doesn't) hold";

// The theorem's premises about the counted letter are part of the statement.
static const Expr *instance_at(const EssayReader *reader, const Expr *value) {
    // "It fails at n = 0" is said of the claim that the theorem denies.
    const Expr *denied = reader->statement->kind == EXPR_NOT ? reader->statement->arg[0] : NULL;
    if (denied && denied->kind == EXPR_FORALL)
        return expr_substitute(reader->arena, denied->arg[0], denied->name, value);
    ExprList premises = {0};
    ExprList varying = {0};
    claim_conclusion(reader->arena, reader->theorem, &premises);
    for (size_t i = 0; i < premises.count && !reader->has_own_statement; i++)
        if (expr_mentions(premises.items[i], reader->counted) &&
            !claim_is_a_bound(premises.items[i]))
            LIST_PUSH(reader->arena, &varying, premises.items[i]);
    return expr_substitute(reader->arena, claim_under(reader->arena, &varying, reader->statement),
                           reader->counted, value);
}

static const Expr *read_argument(EssayReader *reader) {
    const char *typed = reader_typed(reader);
    const Expr *value = *reader->place.at == '@'
                            ? reader_parse(reader, typed + 1 + (typed[1] == '_'), WANT_TERM)
                            : NULL;
    return value && reader_takes(reader, "@") ? value : NULL;
}

static const Expr *read_value(EssayReader *reader) {
    if (reader_sees(reader, "# ="))
        reader_takes(reader, "# =");
    return reader_sees(reader, "#") ? reader_term(reader) : NULL;
}

static const Expr *up_to(EssayReader *reader, const Expr *low, ExprKind kind, const Expr *high) {
    Arena *arena = reader->arena;
    const Expr *each = reader_stand_in(reader);
    const Expr *range = claim_with(arena, low ? expr_binary(arena, EXPR_AT_MOST, low, each) : NULL,
                                   expr_binary(arena, kind, each, high));
    return expr_binder(arena, EXPR_FORALL, each->name,
                       expr_binary(arena, EXPR_IMPLIES, range, instance_at(reader, each)));
}

// "k and k + 1", "1, 2, ..., k"
static const Expr *read_values(EssayReader *reader, const Expr *(*read)(EssayReader *)) {
    const Expr *first = read(reader);
    const Expr *claim = first ? instance_at(reader, first) : NULL;
    reader->place.instance = first;
    for (ReadingPlace last = reader->place; first; last = reader->place) {
        const bool is_run = reader_takes(reader, "[,] ... [,] [and]|through|[up] to");
        const Expr *next = is_run || reader_takes(reader, "[,] and [for]|,") ? read(reader) : NULL;
        if (!next ||
            (read == read_value && (verb_is_ahead(reader) || reader_sees(reader, "\\( mod")))) {
            reader_back(reader, &last);
            break;
        }
        if (is_run)
            return up_to(reader, first, EXPR_AT_MOST, next);
        claim = claim_with(reader->arena, claim, instance_at(reader, next));
    }
    return claim;
}

// What follows "the claim holds".
static const Expr *read_where(EssayReader *reader, bool is_denied) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    const Expr *counted = expr_name(arena, reader->counted);
    const Expr *highest = NULL;
    if (reader_takes(
            reader,
            "[for (all|every|each) [positive|natural|non negative|nonnegative] "
            "[integer[s]|value[s]|number[s]|indices] [of #]] up to [and including] [some]") &&
        (highest = read_value(reader)))
        return up_to(reader, NULL, EXPR_AT_MOST, highest);
    reader_back(reader, &before);
    if (reader_takes(reader, "for (everything|(all|every) [positive|natural|nonnegative] "
                             "(integer|value|number)[s]) (below|(less|smaller) than)") &&
        (highest = reader_term(reader)) && !is_denied)
        return up_to(reader, NULL, EXPR_LESS, highest);
    reader_back(reader, &before);
    if (reader_takes(reader, "for (everything|(all|every) [the] (integer|value|number)[s]) from")) {
        const Expr *run =
            reader_sees(reader, "# ([up] to|through) #") ? read_values(reader, read_value) : NULL;
        if (run && !is_denied)
            return run;
    }
    reader_back(reader, &before);
    if (reader_takes(reader, "for (all|every) (smaller|previous|earlier|lower|preceding) "
                             "[positive|natural|non negative|nonnegative|whole] "
                             "((integer|value|number|case|one|amount|term)[s]|indices|#)"))
        return up_to(reader, NULL, EXPR_LESS, counted);
    if ((!reader_sees(reader, "for (all|every|each)") ||
         reader_sees(reader, "for (all|each) of #")) &&
        reader_takes(reader, "for|when|at|if|with|in the case [of|that|where|when]")) {
        StringList names = {0};
        const ReadingPlace start = reader->place;
        reader_takes(reader,
                     "both|(each|all) of|[the|some] (two|three) [consecutive|successive|previous] "
                     "(values|integers|numbers|indices) [,]");
        const Expr *claim =
            reader_sees(reader, "# (<|≤|>|≥)") ? NULL : read_values(reader, read_value);
        if (claim)
            return is_denied ? claim_denied(arena, claim) : claim;
        reader_back(reader, &start);
        reader_takes(reader, reader_sees(reader, "(some|an|a) [arbitrary|fixed|particular] "
                                                 "[positive|natural] [integer|number|value] # = #")
                                 ? "(some|an|a) [arbitrary|fixed|particular] [positive|natural] "
                                   "[integer|number|value] # ="
                                 : "§");
        const Expr *condition =
            reader_sees(reader, "# (<|≤)") ? NULL : kind_read_range(reader, &names, true);
        if (!condition && is_denied && kind_read(reader, &(Noun){0})) {
            reader->place.instance = counted;
            return claim_denied(arena, reader->statement);
        }
        if (condition && names.count == 1) {
            reader->place.instance = expr_name(arena, names.items[0]);
            claim = instance_at(reader, reader->place.instance);
            return claim_with(arena, condition, is_denied ? claim_denied(arena, claim) : claim);
        }
    }
    reader_back(reader, &before);
    reader->place.instance = counted;
    return is_denied ? claim_denied(arena, reader->statement) : reader->statement;
}

// What follows "the cases" in "the cases n = 0 and n = 1 hold".
static const Expr *read_listed_cases(EssayReader *reader) {
    const Expr *claim = NULL;
    if (!reader_sees(reader, "# =") || !same_text(reader_typed(reader), reader->counted))
        return NULL;
    do {
        const Expr *value = read_value(reader);
        if (!value || claim_has_letters(reader->arena, value))
            return NULL;
        reader->place.instance = claim ? reader->place.instance : value;
        claim = claim_with(reader->arena, claim, instance_at(reader, value));
    } while (reader_takes(reader, "[,] and|,"));
    return reader_takes(reader, HOLDS) ||
                   reader_takes(reader, "are (clear|trivial|obvious|immediate)")
               ? claim
               : NULL;
}

const Expr *instance_read(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    if (!reader->statement)
        return NULL;
    if (reader_sees(reader, "[both|the (statement|claim)[s]] @")) {
        reader_takes(reader, "both|the (statement|claim)[s]");
        const Expr *claim = read_values(reader, read_argument);
        if (claim && reader_takes(reader, FAILS))
            return claim_denied(reader->arena, claim);
        reader_takes(reader, HOLDS);
        return claim ? claim : reader_back(reader, &before);
    }
    if (reader->statement->kind == EXPR_EXISTS &&
        reader_sees(reader, "[we can] (make|form|pay|score|makes|gives) # (cents|points)")) {
        reader_takes(reader, "[we can] (make|form|pay|score|makes|gives)");
        const Expr *claim = read_values(reader, read_value);
        return claim && reader_takes(reader, "cents|points") ? claim : reader_back(reader, &before);
    }
    if (reader_takes(reader, "the cases")) {
        const Expr *claim = read_listed_cases(reader);
        return claim ? claim : reader_back(reader, &before);
    }
    const bool is_named =
        reader_takes(reader, THE_CLAIM) ||
        (reader_sees(reader, "(formula|claim|statement|result) (for|holds|is true|assumed)") &&
         reader_takes(reader, "formula|claim|statement|result")) ||
        (says(before.at, "for (# [and #]|all smaller _)") &&
         reader_has_just_read(reader, "assume"));
    if (!is_named && !reader_takes(reader, "it|this") &&
        !reader_sees(reader, "[is] (true|holds|valid) (for|when)"))
        return NULL;
    const bool is_denied = reader_takes(reader, FAILS);
    if (!is_denied && !reader_takes(reader, HOLDS) &&
        !((is_named || said_after(before.at, "it")) &&
          reader_sees(reader, "for (#|all|every|everything|each|some)")))
        return reader_back(reader, &before);
    if (!is_named && !reader_sees(reader, "for|when|at|up to"))
        return reader_back(reader, &before);
    return read_where(reader, is_denied);
}

const Expr *instance_read_predicate(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    if (!reader->statement)
        return NULL;
    const Expr *holds = instance_at(reader, expr_name(reader->arena, IT));
    const bool takes_the_least = reader_has_remark(reader, 0, REMARK_LEAST);
    if (takes_the_least && reader_takes(reader, "bad"))
        return claim_denied(reader->arena, holds);
    if (reader_takes(reader, "satisf(y|ies) " THE_CLAIM) ||
        (takes_the_least && reader_takes(reader, "fine|good|ok")) ||
        (reader->statement->kind == EXPR_EXISTS &&
         !reader_sees(reader, "(of|has|have) the form (#|of)") &&
         reader_takes(
             reader,
             "(done|covered|made|formed|paid|obtained|scored|reached|achieved|possible|achievable|"
             "representable|"
             "attainable|obtainable) "
             "[(with|using|from) [only] # [cent|point] and # [cent|point] (stamps|coins|scores)]|"
             "(has|have) (such (a|an) "
             "(representation|expression|form)|one)|(written|expressed|represented) (in "
             "(this|that|the (required|desired)) "
             "(form|way)|this way)|(of|has|have) (this|that|the [required|desired]) form "
             "[demanded|required]")))
        return holds;
    const bool is_outside = reader_sees(reader, "∉");
    // A disproof has no counterexamples of its own.
    const bool disproves =
        reader->theorem->kind == EXPR_EXISTS && !claim_has_letters(reader->arena, reader->theorem);
    if ((!disproves && reader_takes(reader, "[a|another] [smaller] counter[ ]example")) ||
        (reader->set && reader_takes(reader, "∈|∉|in|belongs to|(an element|a member) of") &&
         same_text(reader_letter(reader), reader->set)))
        return is_outside ? holds : claim_denied(reader->arena, holds);
    return reader_back(reader, &before);
}

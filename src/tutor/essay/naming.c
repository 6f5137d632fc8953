// Sentences that give a name to the statement, to a term with a letter in it, or to the set of
// counterexamples; and those that take the least of these.
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

#define LEAST "(smallest|least|minimal|minimum|lowest|first)"

// A supposition that follows is no part of what is being named.
static void skip_the_rest(EssayReader *reader) {
    while (*reader->place.at && !reader_sees(reader, "(and|;) (assume|suppose)"))
        reader->place.at++;
}

// The P and the n of P(n) or P_n.
static bool read_head(EssayReader *reader, const char **name, const char **letter) {
    const char *typed = reader_typed(reader);
    if (!typed || !parse_is_name(*name = arena_slice(reader->arena, typed, 1)))
        return false;
    const bool is_bracketed = strlen(typed) == 4 && typed[1] == '(';
    if (!is_bracketed && (strlen(typed) != 3 || typed[1] != '_'))
        return false;
    *letter = arena_slice(reader->arena, typed + 2, 1);
    return parse_is_name(*letter) && !functions_find(&reader->notation.functions, *name) &&
           reader_takes(reader, "#|@");
}

static void abbreviate(EssayReader *reader, const char *name, const char *letter,
                       const Expr *body) {
    Arena *arena = reader->arena;
    Function *function = ARENA_NEW(arena, Function);
    *function = (Function){.name = name, .domain = expr_leaf(arena, EXPR_TRUE), .body = body};
    LIST_PUSH(arena, &function->parameters, letter);
    LIST_CLONE(arena, &reader->notation.functions);
    LIST_PUSH(arena, &reader->notation.functions, function);
    LIST_PUSH(arena, &reader->abbreviations, function);
    for (size_t i = 0; i < reader->notation.statements.count; i++)
        if (same_text(reader->notation.statements.items[i], name))
            reader->notation.statements.items[i] = "";
}

void naming_set_statement(EssayReader *reader, const Expr *claim) {
    Arena *arena = reader->arena;
    ExprList premises = {0};
    ExprList varying = {0};
    StringList ours = {0};
    const Expr *conclusion = claim_conclusion(arena, claim, &premises);
    const Expr *goal = claim_conclusion(arena, reader->theorem, NULL);
    for (size_t i = 0; i < premises.count; i++)
        if (expr_mentions(premises.items[i], reader->counted) &&
            !claim_is_a_bound(premises.items[i]))
            LIST_PUSH(arena, &varying, premises.items[i]);
    expr_free_names(arena, claim_with(arena, reader->theorem, expr_name(arena, reader->counted)),
                    &ours);
    const StringList own = claim_letters_besides(arena, conclusion, &ours);
    conclusion = claim_for_some(arena, &own, conclusion);
    const bool is_the_goal = goal->kind == EXPR_EXISTS ? conclusion->kind == EXPR_EXISTS
                                                       : claims_alike(conclusion, goal);
    if (!is_the_goal && expr_mentions(claim_under(arena, &varying, conclusion), reader->counted)) {
        reader->statement = claim_under(arena, &varying, conclusion);
        reader->has_own_statement = true;
    }
}

static bool read_function(EssayReader *reader) {
    const char *name;
    const char *letter;
    if (!reader_takes(reader, "(let|define|write|denote by|call|put|set) [the "
                              "(property|statement|proposition|predicate)]") ||
        !read_head(reader, &name, &letter) ||
        !reader_takes(reader, "be|denote|say [that]|state [that]|assert [that]|to be|to "
                              "denote|as|for|stand for|represent|mean|=|:|by"))
        return false;
    if (strchr("Ff", *name) && mentions(reader->place.at, "Fibonacci")) {
        skip_the_rest(reader); // F_n is read as fib(n) in any case
        return true;
    }
    const ReadingPlace start = reader->place;
    const Expr *body = noun_read_term(reader);
    if (body && !verb_is_ahead(reader)) {
        abbreviate(reader, name, letter,
                   expr_substitute(reader->arena, body, reader->counted,
                                   expr_name(reader->arena, letter)));
        return true;
    }
    reader_back(reader, &start);
    reader_takes(
        reader,
        "[the] [following] (statement|claim|proposition|assertion|equation|inequality|predicate|"
        "property|formula|identity|sentence) [that] [:|,]");
    const Expr *own = assertion_read(reader, (Manner){.whole = true});
    if (own && expr_mentions(reader->theorem, letter))
        reader->counted = letter;
    if (own)
        naming_set_statement(reader, expr_substitute(reader->arena, own, letter,
                                                     expr_name(reader->arena, reader->counted)));
    reader->place.sides = reader->statement;
    reader->place.focus = NULL;
    LIST_PUSH(reader->arena, &reader->notation.statements, name);
    reader_add(reader, (EssayRemark){.kind = REMARK_INDUCTION});
    if (!own)
        skip_the_rest(reader);
    return true;
}

// Whatever is said of the set, it is taken to hold the counterexamples. The steps are checked so.
static bool read_set(EssayReader *reader) {
    const char *name =
        reader_takes(reader, "let|define|consider the set") ? reader_letter(reader) : NULL;
    if (!name || *name < 'A' || *name > 'Z' ||
        !reader_takes(reader, "(be|denote|to be|as) the (set|collection)|= \\(|of"))
        return false;
    reader->set = name;
    skip_the_rest(reader);
    return true;
}

bool naming_read(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    if (read_function(reader))
        return true;
    reader_back(reader, &before);
    if (read_set(reader))
        return true;
    reader_back(reader, &before);
    if (reader->set &&
        reader_takes(reader, "(#|it|this set) (is|were) [a] (non empty|nonempty|not empty) "
                             "[(set|subset) of _ (integers|numbers)]|# ≠ empty")) {
        reader_add(reader, (EssayRemark){.kind = REMARK_SUPPOSE});
        return true;
    }
    return false;
}

static const Expr *read_measure(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    if (reader_has_just_read(reader, "at") || reader_sees(reader, "[the] first # (=|is)"))
        return NULL;
    reader_takes(reader, "[,] (with|for which|such that|so that|where|having|has)");
    const bool is_first =
        reader_takes(reader, "[the] " LEAST " [possible] [positive] [value of|denominator]");
    const Expr *measure = reader_sees(reader, "#") ? reader_term(reader) : NULL;
    reader_takes(reader, "> #");
    if (measure && (is_first ||
                    reader_takes(reader, "[is|be|being|chosen|to be] [positive and] (as small as "
                                         "possible|minimal|[the] (smallest|least) possible)") ||
                    (says(reader->place.at, "is (smallest|least)") &&
                     reader_takes(reader, "is (smallest|least)"))))
        return measure;
    return reader_back(reader, &before);
}

bool naming_read_least(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    const bool is_bounded =
        reader_sees(reader, "[the] " LEAST " # (≥|>) #|# (≥|>) # be [the] " LEAST);
    const Expr *least = is_bounded ? NULL : read_measure(reader);
    const char *name = NULL;
    if (is_bounded && reader_sees(reader, "#")) {
        name = reader_letter(reader);
        reader_takes(reader, "(≥|>) #");
    }
    if (!least) {
        if (reader_sees(reader, "# (be|is|denote) (the|a|its) " LEAST))
            name = reader_letter(reader);
        const bool is_minimum =
            name && reader->set &&
            reader_takes(reader, "(be|is|denote) (its|the) minimum [element|member|value]");
        if ((!is_minimum && !(name && reader_takes(reader, "be minimal")) &&
             !reader_takes(reader,
                           "[be|is|denote|# [must] (has|have|contains)|there (is|exists|must be)] "
                           "(the|a|its) " LEAST
                           " [such] [positive|natural|non negative|nonnegative] [such] "
                           "(counterexample|element|member|integer|number|one|value|solution|place|"
                           "of them|#)")) ||
            (!name && reader->place.at[-2] == '#' &&
             !(name = skeleton_term(&reader->skeleton, reader->place.at - 2))))
            return reader_back(reader, &before);
        // "The first one" is seldom a counterexample.
        if (mentions(arena_slice(reader->arena, before.at, (size_t)(reader->place.at - before.at)),
                     "first (one|number|integer|value|#)") &&
            !reader_sees(reader, "[#] (for which|such that|that|where|with)"))
            return reader_back(reader, &before);
        reader_takes(reader, "(of|in) (#|this set)");
        const ReadingPlace last = reader->place;
        reader_takes(reader, "[,|;] [say|call it|which we [shall|will] (call|denote by)|called]");
        const char *later = name ? NULL : reader_letter(reader);
        if (!later)
            reader_back(reader, &last);
        name = name ? name : later;
        // What it is least for is the failure of the claim, however that is put.
        if (reader_sees(reader, "for which|such that|that|with|where|which|not|greater|≥|>"))
            while (*reader->place.at && !reader_sees(reader, ";|, (so|then|and)"))
                reader->place.at++;
        least = name && parse_is_name(name) ? expr_name(reader->arena, name) : NULL;
    }
    reader_add(reader, (EssayRemark){.kind = REMARK_LEAST, .at = least});
    return true;
}

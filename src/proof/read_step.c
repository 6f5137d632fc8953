// Reads the steps of a part.
#include "proof/reader.h"

#include <string.h>

#include "base/text.h"

// Reasons that name no fact, and so add nothing to check.
static const char PLAIN_REASONS[] =
    "algebra|arithmetic|definition|the definition|assumption|the assumption|hypothesis|"
    "the hypothesis|the induction hypothesis|the inductive hypothesis|induction hypothesis|"
    "induction|ih|the invariant|the invariants|the rule|the rules|the above|the line above";

static bool add(LineReader *reader, ProofLine *statements, Statement statement) {
    LIST_PUSH(reader->checker->arena, statements, statement);
    return true;
}

static bool add_claim(LineReader *reader, ProofLine *statements, Statement statement,
                      Snippet text) {
    statement.expr = reader_expr(reader, text, WANT_CLAIM);
    return statement.expr && add(reader, statements, statement);
}

static bool is_fact_name(const Checker *checker, const char *name) {
    for (const Lemma *lemma = checker->lemmas; lemma; lemma = lemma->older)
        if (same_ignoring_case(lemma->name, name))
            return true;
    return library_find(checker->library, name) != NULL;
}

// Whether `by` after this claim says how much, as in "the sum drops by k".
static bool takes_an_amount(const LineReader *reader, Snippet claim) {
    const char *text = arena_format(reader->scratch, "%.*s by 1", (int)claim.length, claim.start);
    return reader_can_read(reader, (Snippet){text, strlen(text)});
}

// Takes `by NAME` off the end. Otherwise `by` is part of the claim, as in `ax + by`.
static const char *take_citation(LineReader *reader, Snippet *text, bool continued) {
    Snippet claim;
    Snippet reason;
    if (!snippet_cut_last(*text, ", by|by", &claim, &reason))
        return NULL;
    if (snippet_is(reason, PLAIN_REASONS)) {
        *text = claim;
        return NULL;
    }
    if (!snippet_is(reason, "lemma|fact"))
        snippet_skip(&reason, "the lemma|lemma|the fact|fact");
    const Snippet word = snippet_word(&reason);
    const char *name = snippet_text(reader->checker->arena, word);
    if (word.length == 0 || reason.length > 0)
        return NULL;
    const bool is_fact = is_fact_name(reader->checker, name);
    if (!is_fact && (continued || reader_can_read(reader, *text) || takes_an_amount(reader, claim)))
        return NULL;
    if (!continued && !reader_can_read(reader, claim))
        return NULL;
    *text = claim;
    return name;
}

// `by gauss, CLAIM`
static const char *take_leading_citation(LineReader *reader, Snippet *text) {
    Snippet reason = *text;
    Snippet claim;
    if (!snippet_skip(&reason, "by") || !snippet_cut(reason, ",", &reason, &claim))
        return NULL;
    const char *name = snippet_text(reader->checker->arena, reason);
    const bool is_fact = is_fact_name(reader->checker, name);
    if (is_fact || snippet_is(reason, PLAIN_REASONS))
        *text = claim;
    return is_fact ? name : NULL;
}

static bool read_obtain(LineReader *reader, Snippet names, Snippet claim, ProofLine *statements) {
    Arena *arena = reader->checker->arena;
    Statement statement = {.kind = CLAUSE_OBTAIN};
    statement.cited = take_citation(reader, &claim, true);
    snippet_skip(&names, "an integer|integers|integer|a whole number|whole numbers|whole number|"
                         "a number|numbers|number|some");
    for (bool more = true; more;) {
        Snippet word = names;
        more = snippet_cut(names, ", and|,|and", &word, &names);
        const char *name = reader_name(reader, word);
        if (!name)
            return false;
        LIST_PUSH(arena, &statement.names, name);
        LIST_PUSH(reader->scratch, &reader->scope.names, name);
    }
    return add_claim(reader, statements, statement, claim);
}

static bool read_claim(LineReader *reader, ClauseKind kind, Snippet text, ProofLine *statements) {
    Snippet claim;
    Snippet names;
    if (kind == CLAUSE_CLAIM && snippet_cut(text, ", for some|for some", &claim, &names) &&
        claim.length > 0)
        return read_obtain(reader, names, claim, statements);
    if (snippet_is(text, "contradiction|a contradiction|there is a contradiction"))
        return add(reader, statements, (Statement){.kind = CLAUSE_CONTRADICTION});
    const char *cited = take_leading_citation(reader, &text);
    if (!cited)
        cited = take_citation(reader, &text, false);
    return add_claim(reader, statements, (Statement){.kind = kind, .cited = cited}, text);
}

static bool read_chain(LineReader *reader, Snippet text, const Expr *chain_end,
                       ProofLine *statements) {
    if (!chain_end)
        return reader_refuse(reader, text, "There is no line above for this one to go on from.",
                             "Write its left side too.");
    Statement statement = {.kind = CLAUSE_CLAIM, .cited = take_citation(reader, &text, true)};
    statement.expr = reader_continued(reader, chain_end, "", text);
    return statement.expr && add(reader, statements, statement);
}

// `let x be the bigger one`
static bool read_choice(LineReader *reader, Snippet name, ExprKind relation,
                        ProofLine *statements) {
    Arena *arena = reader->checker->arena;
    const StringList *pair = &reader->scope.taken;
    const char *chosen = snippet_text(arena, name);
    if (pair->count != 2 || !strings_contain(pair, chosen))
        return reader_refuse(reader, name, "I cannot tell which two numbers you are comparing.",
                             "Write it with both, like this: wlog x >= y");
    const char *other = pair->items[same_text(pair->items[0], chosen)];
    const Expr *claim =
        expr_binary(arena, relation, expr_name(arena, chosen), expr_name(arena, other));
    reader_show_reading(reader, claim);
    return add(reader, statements, (Statement){.kind = CLAUSE_WLOG, .expr = claim});
}

static bool is_choice(Snippet text, Snippet *name, ExprKind *relation) {
    Snippet what;
    if (!snippet_cut(text, "be|is", name, &what))
        return false;
    snippet_skip(&what, "the");
    const bool bigger = snippet_skip(&what, "bigger|biggest|larger|largest|greater|higher");
    *relation = bigger ? EXPR_AT_LEAST : EXPR_AT_MOST;
    return (bigger || snippet_skip(&what, "smaller|smallest|lesser|lower")) &&
           (what.length == 0 || snippet_is(what, "one|number|entry|of the two|of them"));
}

// `let n be odd` restates a hypothesis, and `let n be any integer` says nothing.
static bool read_description(LineReader *reader, Snippet name, Snippet what,
                             ProofLine *statements) {
    Arena *arena = reader->checker->arena;
    Statement statement = {.kind = CLAUSE_ASSUME, .expr = expr_leaf(arena, EXPR_TRUE)};
    if (!snippet_is(what, "any integer|an integer|any number|a number|any whole number|"
                          "a whole number"))
        statement.expr =
            reader_continued(reader, expr_name(arena, snippet_text(arena, name)), "is ", what);
    return statement.expr && add(reader, statements, statement);
}

// `let D = sum - sum'`, which may go on as a chain.
static bool read_abbreviation(LineReader *reader, Snippet left, Snippet right,
                              ProofLine *statements) {
    const char *end = right.start + right.length;
    Snippet unused;
    const bool goes_on = snippet_cut(right, "=", &right, &unused);
    const char *name = reader_name(reader, left);
    Statement statement = {.kind = CLAUSE_LET};
    statement.expr = name ? reader_expr(reader, right, WANT_TERM) : NULL;
    if (!statement.expr)
        return false;
    LIST_PUSH(reader->checker->arena, &statement.names, name);
    add(reader, statements, statement);
    const char *tail = right.start + right.length;
    return !goes_on ||
           read_chain(reader, (Snippet){tail, (size_t)(end - tail)}, statement.expr, statements);
}

static bool read_let(LineReader *reader, Snippet text, ProofLine *statements) {
    Snippet left;
    Snippet right;
    ExprKind relation;
    if (is_choice(text, &left, &relation) &&
        strings_contain(&reader->scope.names, snippet_text(reader->checker->arena, left)))
        return read_choice(reader, left, relation, statements);
    if (snippet_cut(text, "be such that|such that", &left, &right))
        return read_obtain(reader, left, right, statements);
    if (snippet_cut(text, "for some", &left, &right))
        return read_claim(reader, CLAUSE_CLAIM, text, statements);
    if (snippet_cut(text, "be", &left, &right) &&
        strings_contain(&reader->scope.names, snippet_text(reader->checker->arena, left)))
        return read_description(reader, left, right, statements);
    if (!snippet_cut(text, "<=|>=|!=", &left, &right) &&
        snippet_cut(text, ":=|=|be", &left, &right))
        return read_abbreviation(reader, left, right, statements);
    if (reader_can_read(reader, text))
        return add_claim(reader, statements, (Statement){.kind = CLAUSE_ASSUME}, text);
    return reader_refuse(reader, text, "`let` gives a name to a number.",
                         "Write it like this: let S = x + y");
}

static bool read_use(LineReader *reader, Snippet text, ProofLine *statements) {
    do {
        Statement statement = {.kind = CLAUSE_USE};
        const char *name;
        if (!reader_equation(reader, &text, &name, &statement.expr))
            return false;
        LIST_PUSH(reader->checker->arena, &statement.names, name);
        add(reader, statements, statement);
    } while (text.length > 0);
    return true;
}

// What follows `wlog`, `assume` or `suppose`.
static bool read_condition(LineReader *reader, const Clause *clause, ProofLine *statements) {
    Statement statement = {.kind = clause->kind, .level = clause->level};
    Snippet text = clause->rest;
    Snippet name;
    Snippet unused;
    ExprKind relation;
    if (snippet_cut(text, ", wlog|wlog|, without loss of generality|without loss of generality",
                    &text, &unused))
        statement.kind = CLAUSE_WLOG;
    if (clause->kind != CLAUSE_CASE && is_choice(text, &name, &relation))
        return read_choice(reader, name, relation, statements);
    if (clause->kind == CLAUSE_SUPPOSE && snippet_is(text, "not|otherwise|the opposite"))
        return add(reader, statements, statement);
    return add_claim(reader, statements, statement, text);
}

bool read_step(LineReader *reader, const Clause *clause, ProofLine *statements) {
    Snippet names;
    Snippet claim;
    switch (clause->kind) {
    case CLAUSE_CLAIM:
    case CLAUSE_EVERY_CASE: return read_claim(reader, clause->kind, clause->rest, statements);
    case CLAUSE_SIMILARLY: // "similarly, b is odd" is a claim like any other
        if (reader_can_read(reader, clause->rest))
            return read_claim(reader, CLAUSE_CLAIM, clause->rest, statements);
        return add(reader, statements, (Statement){.kind = CLAUSE_SIMILARLY});
    case CLAUSE_CHAIN: return read_chain(reader, clause->rest, reader->chain_end, statements);
    case CLAUSE_LET: return read_let(reader, clause->rest, statements);
    case CLAUSE_USE: return read_use(reader, clause->rest, statements);
    case CLAUSE_OBTAIN:
        if (snippet_cut(clause->rest, ", such that|such that|s.t.|with|where|:", &names, &claim))
            return read_obtain(reader, names, claim, statements);
        return reader_refuse(reader, clause->rest, "`obtain` needs a name, and a claim about it.",
                             "Write it like this: obtain k such that n = 2k");
    case CLAUSE_ASSUME:
    case CLAUSE_CASE:
    case CLAUSE_WLOG:
    case CLAUSE_SUPPOSE: return read_condition(reader, clause, statements);
    default: return add(reader, statements, (Statement){.kind = clause->kind});
    }
}

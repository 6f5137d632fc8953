#include "proof/clause.h"

#include "language/definition.h"
#include "language/vocabulary/phrases.h"

#include <ctype.h>
#include <string.h>

// What a keyword takes after it.
typedef enum {
    TAKES_LINE,   // all the rest of the line
    TAKES_LABEL,  // anything up to a colon, which steps may follow
    TAKES_COLON,  // nothing but a colon, which steps may follow
    TAKES_CLAUSE, // anything up to a word such as "so"
} Takes;

typedef struct {
    const char *phrases;
    ClauseKind kind;
    Takes takes;
    size_t level;
} Keyword;

static const Keyword KEYWORDS[] = {
    {"game", CLAUSE_GAME, TAKES_LINE, 0},
    {"from any board where|from any board with|from any board", CLAUSE_ANY_BOARD, TAKES_LINE, 0},
    {"lemma", CLAUSE_LEMMA, TAKES_LINE, 0},
    {"theorem", CLAUSE_THEOREM, TAKES_LINE, 0},
    {"invariant", CLAUSE_INVARIANT, TAKES_LINE, 0},
    {"decreasing|monovariant", CLAUSE_DECREASING, TAKES_LINE, 0},
    {"losing", CLAUSE_LOSING, TAKES_LINE, 0},
    {"strategy:", CLAUSE_STRATEGY, TAKES_LINE, 0},
    {"lowering:", CLAUSE_LOWERING, TAKES_LINE, 0},
    {"replay:", CLAUSE_REPLAY, TAKES_LINE, 0},
    {"opening:", CLAUSE_REPLY, TAKES_LABEL, WORD_OPENING},
    {"play:", CLAUSE_REPLY, TAKES_LABEL, WORD_PLAY},
    {"end", CLAUSE_END, TAKES_COLON, 0},
    {"base case|base", CLAUSE_BASE, TAKES_COLON, 0},
    {"step|induction step|inductive step", CLAUSE_STEP, TAKES_COLON, 0},
    {"induction|by induction|use induction|induct", CLAUSE_INDUCTION, TAKES_LABEL, 0},
    {"start", CLAUSE_START, TAKES_COLON, 0},
    {"move", CLAUSE_MOVE, TAKES_LABEL, 0},
    {"stuck", CLAUSE_STUCK, TAKES_COLON, 0},
    {"reply", CLAUSE_REPLY, TAKES_LABEL, 0},
    {"qed|q.e.d|∎|□", CLAUSE_QED, TAKES_COLON, 0},
    {"todo", CLAUSE_TODO, TAKES_LINE, 0},
    {"wlog|w.l.o.g.|without loss of generality|assume wlog|suppose wlog|by symmetry assume|"
     "assume without loss of generality",
     CLAUSE_WLOG, TAKES_CLAUSE, 0},
    {"suppose for a contradiction|suppose for contradiction|assume for a contradiction|"
     "assume for contradiction|suppose",
     CLAUSE_SUPPOSE, TAKES_CLAUSE, 0},
    {"assume|we know", CLAUSE_ASSUME, TAKES_CLAUSE, 0},
    {"given", CLAUSE_ASSUME, TAKES_CLAUSE, WORD_GIVEN},
    {"let|define", CLAUSE_LET, TAKES_CLAUSE, 0},
    {"obtain", CLAUSE_OBTAIN, TAKES_CLAUSE, 0},
    {"use", CLAUSE_USE, TAKES_CLAUSE, 0},
    {"case", CLAUSE_CASE, TAKES_LABEL, 0},
    {"subcase|sub-case", CLAUSE_CASE, TAKES_LABEL, 1},
    {"subsubcase", CLAUSE_CASE, TAKES_LABEL, 2},
    {"otherwise|else", CLAUSE_OTHERWISE, TAKES_CLAUSE, 0},
    {"in every case|in each case|in all cases|in both cases|in either case|either way",
     CLAUSE_EVERY_CASE, TAKES_CLAUSE, 0},
    {"similarly|likewise|same for|the same for|same the other|same again|by symmetry|"
     "and vice versa|vice versa|the other case is|other case is|the other way round|"
     "the other way around",
     CLAUSE_SIMILARLY, TAKES_CLAUSE, 0},
    {"contradiction|a contradiction|that is a contradiction|this is a contradiction|"
     "which is a contradiction|which is impossible|that is impossible|impossible",
     CLAUSE_CONTRADICTION, TAKES_CLAUSE, 0},
};

static const char LINKS[] = "and so|and hence|and therefore|so|hence|therefore|thus|∴";
static const char OPENERS[] = "then|now|also|but|and|note that|we have|we get|it follows that|that";
static const char AFTERTHOUGHTS[] = ", which|, contradiction|, a contradiction|, qed";

static bool is_letter(char byte) {
    return isalpha((unsigned char)byte);
}

static Snippet trimmed(const char *start, const char *end) {
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    return (Snippet){start, (size_t)(end - start)};
}

static const char *end_of(Snippet snippet) {
    return snippet.start + snippet.length;
}

const char *snippet_text(Arena *arena, Snippet snippet) {
    return arena_slice(arena, snippet.start, snippet.length);
}

bool snippet_skip(Snippet *snippet, const char *phrases) {
    const char *after = phrase_end(snippet->start, end_of(*snippet), phrases, false);
    if (after)
        *snippet = trimmed(after, end_of(*snippet));
    return after != NULL;
}

bool snippet_is(Snippet snippet, const char *phrases) {
    return snippet_skip(&snippet, phrases) && snippet.length == 0;
}

bool snippet_cut(Snippet whole, const char *phrases, Snippet *before, Snippet *after) {
    const char *end = end_of(whole);
    int64_t depth = 0;
    for (const char *at = whole.start; at < end; at++) {
        const bool inside_word = at > whole.start && is_letter(at[-1]) && is_letter(*at);
        const char *past = depth > 0 || inside_word ? NULL : phrase_end(at, end, phrases, false);
        if (past) {
            *before = trimmed(whole.start, at);
            *after = trimmed(past, end);
            return true;
        }
        depth += (*at == '(') - (*at == ')');
    }
    return false;
}

bool snippet_cut_last(Snippet whole, const char *phrases, Snippet *before, Snippet *after) {
    bool found = false;
    for (Snippet rest = whole; snippet_cut(rest, phrases, before, after); rest = *after) {
        *before =
            trimmed(whole.start, end_of(*before) > whole.start ? end_of(*before) : rest.start);
        found = true;
    }
    return found;
}

Snippet snippet_word(Snippet *snippet) {
    const char *end = end_of(*snippet);
    const char *at = snippet->start;
    while (at < end &&
           (is_letter(*at) || (unsigned char)*at > 127 ||
            (at > snippet->start && (isdigit((unsigned char)*at) || strchr("_-", *at)))))
        at++;
    const Snippet word = trimmed(snippet->start, at);
    *snippet = trimmed(at, end);
    return word;
}

static Snippet without_closing_marks(Snippet snippet) {
    while (snippet.length > 0 && strchr(":.,;", end_of(snippet)[-1]))
        snippet = trimmed(snippet.start, end_of(snippet) - 1);
    return snippet;
}

// Cuts at the first colon that is not a quantifier's.
static void cut_label(Snippet whole, Snippet *label, Snippet *rest) {
    Snippet piece;
    Snippet unused;
    for (*rest = whole; snippet_cut(*rest, ":", &piece, rest);) {
        if (!snippet_cut(piece, "exists|forall|for all|∃|∀", &unused, &unused)) {
            *label = trimmed(whole.start, end_of(piece));
            return;
        }
    }
    *label = whole;
    *rest = (Snippet){end_of(whole), 0};
}

// Cuts off the first clause, at whichever of the words and marks that end one comes first.
static void cut_clause(Snippet whole, Snippet *clause, Snippet *rest) {
    Snippet before;
    Snippet after;
    *clause = whole;
    *rest = (Snippet){end_of(whole), 0};
    for (size_t i = 1; i + 1 < clause->length; i++) {
        if (whole.start[i] == '.' && whole.start[i + 1] == ' ' && whole.start[i - 1] != '.' &&
            (i < 2 || whole.start[i - 2] != '.')) {
            clause->length = i;
            *rest = trimmed(whole.start + i, end_of(whole));
        }
    }
    const bool has_if = snippet_cut(*clause, "if", &before, &after);
    const char *const enders[] = {LINKS, ";", AFTERTHOUGHTS, has_if ? ";" : "then"};
    for (size_t i = 0; i < COUNT_OF(enders); i++) {
        if (snippet_cut(*clause, enders[i], &before, &after)) {
            *clause = before;
            *rest = trimmed(end_of(before), end_of(whole));
        }
    }
}

// A game may give a counter a keyword's name: `step = 2` is then a claim.
static bool goes_on_as_a_term(Snippet rest) {
    return rest.length > 0 && strchr("=<>!+*^'", *rest.start);
}

static const Keyword *take_keyword(Snippet *text) {
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++) {
        Snippet rest = *text;
        if (!snippet_skip(&rest, KEYWORDS[i].phrases) || goes_on_as_a_term(rest))
            continue;
        const bool marked = snippet_skip(&rest, ":|,");
        if (KEYWORDS[i].takes == TAKES_COLON && !marked && without_closing_marks(rest).length > 0)
            continue;
        if (KEYWORDS[i].takes == TAKES_LABEL && marked)
            snippet_skip(text, KEYWORDS[i].phrases);
        else
            *text = rest;
        return &KEYWORDS[i];
    }
    return NULL;
}

// The "1:" of "case 1: x >= y".
static void skip_case_number(Snippet *text) {
    const char *at = text->start;
    while (at < end_of(*text) && isdigit((unsigned char)*at))
        at++;
    Snippet rest = trimmed(at, end_of(*text));
    if (snippet_skip(&rest, ":|,|\\)") && rest.length > 0)
        *text = rest;
}

static void add_clause(Arena *arena, Clauses *clauses, Clause clause) {
    clause.rest = without_closing_marks(clause.rest);
    LIST_PUSH(arena, clauses, clause);
}

static void add_claim(Arena *arena, Clauses *clauses, ClauseKind kind, Snippet text) {
    Snippet claim;
    Snippet reason;
    const bool has_reason = snippet_cut(text, "because|since", &claim, &reason) && claim.length > 0;
    if (has_reason) {
        add_clause(arena, clauses, (Clause){CLAUSE_CLAIM, reason, 0});
        text = claim;
    }
    Snippet chain = text;
    if (kind == CLAUSE_CLAIM && (snippet_skip(&chain, "which") || goes_on_as_a_term(text) ||
                                 phrase_end(text.start, end_of(text), "≤|≥|≠|≡|is", false))) {
        kind = CLAUSE_CHAIN;
        text = chain;
    }
    add_clause(arena, clauses, (Clause){kind, text, 0});
}

static Snippet take_plain_clause(Arena *arena, Clauses *clauses, Snippet text) {
    Snippet own;
    Snippet rest;
    if (end_of(text)[-1] == ':' && snippet_skip(&text, "if|when")) {
        add_clause(arena, clauses, (Clause){CLAUSE_CASE, text, 0});
        return (Snippet){end_of(text), 0};
    }
    if (!snippet_skip(&text, "since|because") || !snippet_cut(text, ",", &own, &rest))
        cut_clause(text, &own, &rest);
    add_claim(arena, clauses, CLAUSE_CLAIM, own);
    return rest;
}

// Adds the first clause of the text, and returns what is left.
static Snippet take_clause(Arena *arena, Clauses *clauses, Snippet text) {
    if (definition_start(text.start)) {
        add_clause(arena, clauses, (Clause){CLAUSE_DEFINE, text, 0});
        return (Snippet){end_of(text), 0};
    }
    const Keyword *keyword = take_keyword(&text);
    if (!keyword)
        return take_plain_clause(arena, clauses, text);
    Clause clause = {keyword->kind, text, keyword->level};
    Snippet rest = {end_of(text), 0};
    if (keyword->takes == TAKES_COLON || keyword->kind == CLAUSE_OTHERWISE) {
        clause.rest.length = 0;
        rest = text;
    } else if (keyword->kind == CLAUSE_CASE) {
        skip_case_number(&text);
        cut_label(text, &clause.rest, &rest);
        cut_clause(clause.rest, &clause.rest, &rest);
        rest = trimmed(end_of(clause.rest), end_of(text));
    } else if (keyword->takes == TAKES_LABEL) {
        cut_label(text, &clause.rest, &rest);
    } else if (keyword->takes == TAKES_CLAUSE) {
        while (snippet_skip(&text, ",|that|assume|suppose|let"))
            ;
        cut_clause(text, &clause.rest, &rest);
    }
    if (clause.kind == CLAUSE_EVERY_CASE)
        add_claim(arena, clauses, clause.kind, clause.rest);
    else
        add_clause(arena, clauses, clause);
    return rest;
}

Clauses clauses_of(Arena *arena, const char *line) {
    Clauses clauses = {0};
    Snippet text = trimmed(line, line + strcspn(line, "#"));
    snippet_skip(&text, "proof:|proof.");
    if (snippet_is(text, "proof"))
        return clauses;
    for (;;) {
        Snippet probe = text;
        if (!take_keyword(&probe) && (snippet_skip(&text, LINKS) || snippet_skip(&text, OPENERS) ||
                                      (clauses.count > 0 && snippet_skip(&text, ",|;|.|:"))))
            continue;
        if (text.length == 0 || (clauses.count > 0 && without_closing_marks(text).length == 0))
            break;
        snippet_skip(&text, ",");
        const Snippet rest = text.length > 0 ? take_clause(arena, &clauses, text) : text;
        if (rest.length >= text.length)
            break;
        text = rest;
    }
    // A line of nothing but "so" is not blank, and must not pass as if it were.
    const Snippet whole = trimmed(line, line + strcspn(line, "#"));
    if (clauses.count == 0 && whole.length > 0 && !snippet_is(whole, "proof:|proof."))
        add_clause(arena, &clauses, (Clause){CLAUSE_CLAIM, {end_of(whole), 0}, 0});
    return clauses;
}

bool clause_is_step(const Clause *clause) {
    return clause->kind >= CLAUSE_CLAIM;
}

#include "tutor/essay/heading.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/theorem.h"
#include "tutor/essay/likeness.h"

static const char TITLES[] =
    "theorem|claim|proposition|statement|exercise|problem|question|corollary|thm|prop|q";
#define METHOD                                                                                     \
    "[directly|(by|using|with|via) [the] [strong|mathematical] (induction [on "                    \
    "#]|contradiction|contrapositi(on|ve)|cases|well ordering [principle])]"
static const char TASKS[] = "[use _ to] (prove or disprove|prove|show|disprove) [,] " METHOD
                            " [,] [that|the following [statement]] [:]";
static const char PROOF_BEGINS[] = "proof|solution|pf|answer|disproof";

enum { MOST_SENTENCES = 6 };

static const char *past_number(const char *text) {
    const char *rest = said_after(text, "\\((a|b|c|d|i|ii|iii)\\)");
    const size_t length = isdigit((unsigned char)*text) ? strspn(text, "0123456789.") : 0;
    if (length > 0 && (!text[length] || text[length - 1] == '.' || strchr(":)", text[length]) ||
                       said_after(text + length, "\\((a|b|c)\\)|prove|show")))
        return past_number(text + length + strspn(text + length, ":) "));
    return rest ? rest : text;
}

static const char *past_titles(const char *text) {
    for (const char *rest; (rest = said_after(text = past_number(text), TITLES));) {
        if (!isdigit((unsigned char)*rest) &&
            (tolower((unsigned char)*text) == 'q' && !isalpha((unsigned char)text[1])))
            break;
        text = past_number(rest);
        text += strspn(text, ".: ");
    }
    return text;
}

const char *heading_in_line(Arena *arena, const char *line) {
    const char *plain = essay_plain_line(arena, line, &(FunctionList){0});
    const char *rest = past_titles(plain);
    return rest != past_number(plain) ||
                   mentions(rest, "(prove|show|disprove) (that|by|:|or|the)|(prove|disprove) ")
               ? rest
               : NULL;
}

// "Let a_0 = 1 and a_(n+1) = 2a_n + 1 for n >= 0", as the cases of a `define`; or NULL.
static const char *definition_in(EssayReader *reader) {
    Arena *arena = reader->arena;
    const Skeleton *skeleton = &reader->skeleton;
    StringList cases = {0};
    const char *others =
        said_instead(arena, skeleton->text,
                     "# = # [[,] (for|when|if) [all|every|each] [integer[s]] # (≥|>) "
                     "#]|let|suppose|define[d]|consider|"
                     "(a|the) sequence [#]|# be|is|recursively|given|by|with|where|and|,|:",
                     "");
    if (!is_blank(others))
        return NULL;
    for (const char *at = skeleton->text; *at; at++) {
        const char *const *terms = skeleton->terms + (at - skeleton->text);
        if (!said_after(at, "# = #") || *at != '#' || !isalpha((unsigned char)*terms[0]) ||
            !strchr("_(", terms[0][1]) || !terms[0][1])
            continue;
        const char *bound =
            said_after(at, "# = # [,] (for|when|if) [all|every|each] [integer[s]] # (≥|>) #");
        const char *one = arena_format(arena, "%s = %s", terms[0], terms[4]);
        if (bound) {
            const char *sign = strstr(at + 5, "#");
            one = arena_format(
                arena, "%s for %s %s %s", one, skeleton->terms[sign - skeleton->text],
                sign[2] == '>' ? ">" : ">=", skeleton->terms[bound - 2 - skeleton->text]);
        }
        LIST_PUSH(arena, &cases, one);
    }
    return cases.count > 1 ? arena_format(arena, "define %s; ", text_join(arena, &cases, ", "))
                           : NULL;
}

static bool take_definition(EssayReader *reader, const char *definition, Error *error) {
    Proposition theorem;
    const char *call = definition + strlen("define ");
    if (!theorem_read(
            reader->arena, NULL,
            arena_format(reader->arena, "%s%.*s = 0", definition, (int)strcspn(call, "="), call),
            &theorem, error))
        return false;
    LIST_CLONE(reader->arena, &reader->notation.functions);
    functions_of(reader->arena, theorem.claim, &reader->notation.functions);
    return true;
}

// A claim that takes up the rest of the sentence.
static const Expr *read_whole(EssayReader *reader, bool supposed) {
    Arena *arena = reader->arena;
    const Expr *claim = NULL;
    do {
        reader_takes(reader, "(let|suppose|assume) [that]");
        reader->place.declared = (StringList){0};
        const Expr *more = assertion_read(reader, (Manner){.whole = true, .supposed = supposed});
        if (!more)
            return NULL;
        claim = claim_with(arena, claim,
                           supposed ? more : claim_for_some(arena, &reader->place.declared, more));
    } while (supposed && reader_takes(reader, "[,] and|,"));
    // In "if an integer is even, then ...", the premise is not that all integers are.
    const bool is_muddled =
        reader->place.is_rule && (supposed || claim->kind != EXPR_FORALL ||
                                  mentions(reader->skeleton.text, "if|iff|whenever|implies"));
    return *reader->place.at || is_muddled ? NULL : claim;
}

// The letters that the proof begins by naming, for a statement that has none of its own.
static StringList letters_of_proof(Arena *arena, const Notation *notation,
                                   const EssaySentences *sentences, size_t first) {
    StringList letters = {0};
    for (size_t i = first; i < sentences->count && i < first + 3 && letters.count == 0; i++) {
        EssayReader reader = reader_for(arena, NULL, *notation);
        reader_begin(&reader, &sentences->items[i]);
        const Mention opening =
            mention_of(reader.skeleton.text, "let|suppose|assume|take|consider|call (them|it)");
        for (const char *at = opening.end; at && *at && !said_after(at, "be|is|are|=|then|so");
             at++) {
            const char *typed = reader.skeleton.terms[at - reader.skeleton.text];
            if (*at == '#' && isalpha((unsigned char)*typed) && !typed[1])
                strings_add_once(arena, &letters, typed);
        }
    }
    return letters;
}

// Free letters say "for all" already.
static const Expr *opened(Arena *arena, const Expr *claim, const Notation *notation,
                          StringList letters, ExprList *premises) {
    for (;; claim = claim->arg[expr_arity(claim) - 1]) {
        if (claim->kind == EXPR_IMPLIES) {
            const ExprList parts = claim_parts(arena, claim_without_truisms(arena, claim->arg[0]));
            LIST_APPEND(arena, premises, &parts);
        } else if (claim->kind != EXPR_FORALL) {
            return claim;
        } else if (!strings_contain(&notation->letters, claim->name) && letters.count > 0) {
            const char *own = letters.items[0];
            letters = (StringList){letters.items + 1, letters.count - 1, 0};
            if (!expr_mentions(claim, own))
                claim = expr_binder(
                    arena, EXPR_FORALL, own,
                    expr_substitute(arena, claim->arg[0], claim->name, expr_name(arena, own)));
        }
    }
}

static bool says_it_is_false(const EssaySentences *sentences, size_t first) {
    for (size_t i = first; i < sentences->count && i < first + 2; i++)
        if (mentions(sentences->items[i].text, "false|counterexample|disprove|not true") &&
            !mentions(sentences->items[i].text, "suppose|assume|least|smallest"))
            return true;
    return false;
}

static const Expr *refutation_of(Arena *arena, ExprList premises, const Expr *conclusion) {
    StringList names = {0};
    LIST_PUSH(arena, &premises, claim_denied(arena, conclusion));
    const Expr *claim = expr_all_of(arena, &premises);
    expr_free_names(arena, claim, &names);
    return claim_for_some(arena, &names, claim);
}

const char *heading_read(Arena *arena, const Notation *notation, EssaySentences *sentences,
                         size_t *line, Error *error) {
    EssayReader reader = reader_for(arena, NULL, *notation);
    const char *definition = "";
    ExprList premises = {0};
    const Expr *claim = NULL;
    bool may_be_false = false;
    bool is_false = false;
    size_t at = 0;
    error_set(error, "I cannot tell what is to be proved.");
    error_fix(error, "Say it more plainly, as in `Theorem: if n is odd, then n^2 is odd.`");
    for (; at < sentences->count && at < MOST_SENTENCES && !claim; at++) {
        const EssaySentence sentence = {past_titles(sentences->items[at].text),
                                        *line = sentences->items[at].line};
        if (said_after(sentence.text, PROOF_BEGINS) || strlen(sentence.text) > LIMIT_SENTENCE)
            return NULL;
        reader_begin(&reader, &sentence);
        may_be_false = may_be_false || reader_sees(&reader, "prove or disprove");
        is_false = is_false || reader_sees(&reader, "disprove");
        const bool is_task = reader_takes(&reader, TASKS) || reader_takes(&reader, "then");
        const bool is_premise =
            !is_task && reader_sees(&reader, "let|suppose|assume|define|consider|(a|the) sequence");
        const char *defined = is_premise ? definition_in(&reader) : NULL;
        if (defined && !take_definition(&reader, definition = defined, error))
            return NULL;
        if (defined || !*reader.place.at)
            continue;
        if (!plainness_check(&reader, error))
            return NULL;
        const Expr *said = read_whole(&reader, is_premise);
        if (!said) {
            error_point(error, text_on_one_line(arena, sentence.text),
                        reader_origin(&reader, reader.place.at));
            return NULL;
        }
        const ExprList parts = claim_parts(arena, claim_without_truisms(arena, said));
        expr_free_names(arena, said, &reader.letters);
        if (is_premise)
            LIST_APPEND(arena, &premises, &parts);
        else
            claim = said;
    }
    if (!claim)
        return NULL;
    claim =
        opened(arena, claim, notation, letters_of_proof(arena, notation, sentences, at), &premises);
    const Expr *plain = claim_without_truisms(arena, claim);
    claim = plain ? plain : claim;
    if (is_false || (may_be_false && says_it_is_false(sentences, at)))
        claim = refutation_of(arena, premises, claim);
    else if (premises.count > 0)
        claim = expr_binary(arena, EXPR_IMPLIES, expr_all_of(arena, &premises), claim);
    *sentences = (EssaySentences){sentences->items + at, sentences->count - at, 0};
    return arena_format(arena, "%s%s", definition, print_expr(arena, claim));
}

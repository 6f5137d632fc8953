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
            one = arena_format(arena, "%s for %s %s %s", one, skeleton_term(skeleton, sign),
                               sign[2] == '>' ? ">" : ">=", skeleton_term(skeleton, bound - 2));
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

// In "if an integer is even, then its square is even", both halves are about one number.
static const Expr *read_about_unnamed(EssayReader *reader) {
    Arena *arena = reader->arena;
    StringList names = {0};
    reader_takes(reader, "if");
    const Expr *premise = assertion_read(reader, (Manner){.supposed = true});
    if (!premise || premise->kind != EXPR_FORALL || !reader_takes(reader, "[,] then|,"))
        return NULL;
    reader->settled = (ExprList){0};
    for (; premise->kind == EXPR_FORALL; premise = premise->arg[0]) {
        LIST_PUSH(arena, &names, premise->name);
        LIST_PUSH(arena, &reader->settled, expr_name(arena, premise->name));
    }
    if (premise->kind == EXPR_IMPLIES)
        premise = claim_with(arena, premise->arg[0], premise->arg[1]);
    reader->place.is_rule = false;
    const Expr *claim = assertion_read(reader, (Manner){0});
    if (!claim || *reader->place.at || reader->place.is_rule ||
        !expr_mentions(claim, names.items[0]))
        return NULL;
    return claim_for_all(arena, &names, premise,
                         claim_for_some(arena, &reader->place.declared, claim));
}

// A claim that takes up the rest of the sentence.
static const Expr *read_whole(EssayReader *reader, bool supposed) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    const Expr *general = reader_sees(reader, IF_UNNAMED) ? read_about_unnamed(reader) : NULL;
    if (general || (reader->settled.count > 0 && said_after(before.at, IF_UNNAMED)))
        return general;
    reader_back(reader, &before);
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
    // Here the premise of "if an integer is even, ..." would be that all integers are.
    const bool is_muddled =
        reader->place.is_rule && (supposed || claim->kind != EXPR_FORALL ||
                                  mentions(reader->skeleton.text, "if|iff|whenever|implies"));
    return *reader->place.at || is_muddled ? NULL : claim;
}

// The letters that the proof begins by naming, for a statement that has none of its own.
static StringList letters_of_proof(Arena *arena, const Notation *notation,
                                   const EssaySentences *sentences, size_t first) {
    StringList letters = {0};
    for (size_t i = first; i < sentences->count && i < first + 3; i++) {
        EssayReader reader = reader_for(arena, NULL, *notation);
        reader_begin(&reader, &sentences->items[i]);
        const Mention opening =
            mention_of(reader.skeleton.text, "let|suppose|assume|take|consider|call|denote");
        if (!opening.start && letters.count > 0)
            break;
        for (const char *at = opening.end;
             at && *at && !said_after(at, "then|so|say|for some|where|write") &&
             (*at != '=' || said_after(at, "= # and # ="));
             at++)
            if (skeleton_letter(&reader.skeleton, at))
                strings_add_once(arena, &letters, skeleton_letter(&reader.skeleton, at));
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
            if (!expr_mentions(claim, own) && !expr_mentions(expr_all_of(arena, premises), own))
                claim = expr_binder(
                    arena, EXPR_FORALL, own,
                    expr_substitute(arena, claim->arg[0], claim->name, expr_name(arena, own)));
        }
    }
}

// Whether the proof begins by saying of its letters what the premises do.
static bool suits_the_proof(Arena *arena, const Notation *notation, const EssaySentence *sentence,
                            const Expr *claim) {
    ExprList premises = {0};
    claim_conclusion(arena, claim, &premises);
    EssayReader reader = reader_for(arena, claim, *notation);
    essay_read_sentence(&reader, sentence);
    const EssayRemark *first = reader.remarks.count > 0 ? reader.remarks.items : NULL;
    return first && first->claim && follows_linearly(&premises, first->claim);
}

// The statement in the proof's letters, which may be named in either order.
static const Expr *in_letters_of_proof(Arena *arena, const Expr *claim, const Notation *notation,
                                       const EssaySentences *sentences, size_t first,
                                       ExprList *premises) {
    StringList letters = letters_of_proof(arena, notation, sentences, first);
    if (letters.count == 2) {
        const StringList swapped = {(const char *[]){letters.items[1], letters.items[0]}, 2, 0};
        bool suits[2];
        for (size_t i = 0; i < 2; i++) {
            ExprList given = *premises;
            LIST_CLONE(arena, &given);
            const Expr *open = opened(arena, claim, notation, i ? swapped : letters, &given);
            suits[i] = suits_the_proof(arena, notation, &sentences->items[first],
                                       claim_under(arena, &given, open));
        }
        letters = suits[1] && !suits[0] ? strings_copy(arena, &swapped) : letters;
    }
    return opened(arena, claim, notation, letters, premises);
}

static bool says_it_is_false(const EssaySentences *sentences, size_t first) {
    for (size_t i = first; i < sentences->count && i < first + 2; i++)
        if (mentions(sentences->items[i].text, "false|counterexample|disprove|not true") &&
            !mentions(sentences->items[i].text,
                      "suppose|assume|least|smallest|no counterexample|(not|never) false|cannot "
                      "disprove|is true"))
            return true;
    return false;
}

static bool says_more_before_the_proof(const EssaySentences *sentences, size_t first) {
    for (size_t i = first; i < sentences->count && i < first + MOST_SENTENCES; i++)
        if (said_after(sentences->items[i].text, "(proof|solution|pf) (.|:)") ||
            says(sentences->items[i].text, PROOF_BEGINS))
            return i > first && !said_after(sentences->items[first].text, "[\\(] hint");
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
        reader.settled = (ExprList){0};
        may_be_false = may_be_false || reader_sees(&reader, "[use _ to] prove or disprove");
        is_false = is_false || reader_sees(&reader, "[use _ to] disprove");
        const bool is_task = reader_takes(&reader, TASKS) || reader_takes(&reader, "then");
        const bool is_premise =
            !is_task && reader_sees(&reader, "let|suppose|assume|define|consider|(a|the) sequence");
        const char *defined = is_premise ? definition_in(&reader) : NULL;
        if (defined && (*definition || !take_definition(&reader, definition = defined, error)))
            return NULL;
        if (defined || !*reader.place.at)
            continue;
        if (!plainness_check(&reader, is_premise, error))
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
    if (says_more_before_the_proof(sentences, at)) {
        *line = sentences->items[at].line;
        error_set(error, "The statement goes on after its first claim.");
        error_fix(error, "Join the claims with `and`, or prove one at a time.");
        return NULL;
    }
    claim = in_letters_of_proof(arena, claim, notation, sentences, at, &premises);
    const Expr *plain = claim_without_truisms(arena, claim);
    claim = plain ? plain : claim;
    is_false = is_false || (may_be_false && says_it_is_false(sentences, at));
    // The k of "if n is even, then n = 2k" may be meant as some number, and not as any.
    StringList given = {0};
    expr_free_names(arena, expr_all_of(arena, &premises), &given);
    if (is_false && premises.count > 0 && expr_contains(claim, EXPR_EQUAL) &&
        claim_letters_besides(arena, claim, &given).count > 0)
        return NULL;
    if (is_false)
        claim = refutation_of(arena, premises, claim);
    else if (premises.count > 0)
        claim = expr_binary(arena, EXPR_IMPLIES, expr_all_of(arena, &premises), claim);
    *sentences = (EssaySentences){sentences->items + at, sentences->count - at, 0};
    return arena_format(arena, "%s%s", definition, print_expr(arena, claim));
}

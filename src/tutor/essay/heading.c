#include "tutor/essay/heading.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "tutor/essay/exact.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/recurrence.h"

static const char TITLES[] = "theorem|claim|proposition|statement|exercise|problem|question|"
                             "corollary|thm|prop|q|lemma|example";
#define METHOD                                                                                     \
    "[directly|(by|using|with|via) [the] [strong|mathematical] (induction [on "                    \
    "#]|contradiction|contrapositi(on|ve)|cases|well ordering [principle])]"
static const char TASKS[] =
    "((prove or disprove|prove|show|disprove|verify)|explain "
    "why|(give|write|construct) (a|an) [direct|indirect|careful|formal] proof) [,] " METHOD
    " [,] [that|[of] the (following [statement|claim|proposition]|statement)] [:]";
static const char PROOF_BEGINS[] = "proof|solution|pf|answer|disproof";

enum { MOST_SENTENCES = 6 };

static const char *past_number(const char *text) {
    const char *rest = said_after(text, "\\((a|b|c|d|i|ii|iii)\\)");
    const size_t length = isdigit((unsigned char)*text) ? strspn(text, "0123456789.") : 0;
    if (length > 0 && (!text[length] || text[length - 1] == '.' ||
                       (strchr(":)", text[length]) && !isdigit((unsigned char)text[length + 1])) ||
                       said_after(text + length, "\\((a|b|c)\\)|prove|show")))
        return past_number(text + length + strspn(text + length, ":) "));
    return rest && rest[-1] == ' ' && *rest != '(' ? rest : text;
}

static const char *past_titles(Arena *arena, const char *text) {
    for (const char *rest; (rest = said_after(text = past_number(text), TITLES));) {
        if (!isdigit((unsigned char)*rest) &&
            (tolower((unsigned char)*text) == 'q' && !isalpha((unsigned char)text[1])))
            break;
        text = past_number(rest);
        // A name, as in "Theorem (Cassini)".
        const char *close =
            *text == '(' && isupper((unsigned char)text[1]) && islower((unsigned char)text[2])
                ? strchr(text, ')')
                : NULL;
        const bool is_a_name = close && (!close[1] || strchr(".:", close[1])) &&
                               !mentions(arena_slice(arena, text, (size_t)(close - text)),
                                         "real[s]|rational[s]|over|for|if|when|mod|with|in");
        text = is_a_name ? close + 1 : text;
        text += strspn(text, ".: ");
    }
    return text;
}

const char *heading_in_line(Arena *arena, const char *line) {
    const char *plain = essay_plain_line(arena, line, "", &(FunctionList){0});
    const char *rest = past_titles(arena, plain);
    return rest != past_number(plain) ||
                   mentions(rest, "(prove|show|disprove) (that|by|:|or|the)|(prove|disprove) ")
               ? rest
               : NULL;
}

// The letters that the proof begins by naming, for a statement that has none of its own.
static StringList letters_of_proof(Arena *arena, const Notation *notation,
                                   const EssaySentences *sentences, size_t first) {
    StringList letters = {0};
    for (size_t i = first; i < sentences->count && i < first + 3; i++) {
        EssayReader reader = reader_for(arena, NULL, *notation);
        reader_begin(&reader, &sentences->items[i]);
        const char *letter_n = strchr(reader.skeleton.text, '#');
        if (letters.count == 0 && same_text(skeleton_letter(&reader.skeleton, letter_n), "n") &&
            !mentions(reader.skeleton.text, "middle|largest|larger|biggest|last") &&
            !said_after(letter_n, "# ,"))
            LIST_PUSH(arena, &letters, "n");
        const Mention opening = mention_of(
            reader.skeleton.text, "let|suppose|assume|take|consider|call|denote|induct[ion] on");
        if ((!opening.start && letters.count > 0) ||
            mentions(reader.skeleton.text, "the (middle|largest|larger|biggest|last)"))
            break;
        for (const char *at = opening.end;
             at && *at && !said_after(at, "then|so|say|for some|where|write") &&
             (*at != '=' || said_after(at, "= # and # ="));
             at++) {
            const char *letter = skeleton_letter(&reader.skeleton, at);
            // In "call them n - 1, n and n + 1", the first of them is not n.
            if (!letter && letters.count == 0 && said_after(at, "# , #"))
                return letters;
            if (letter)
                strings_add_once(arena, &letters, letter);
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
                      "disprove|is true|holds|(cannot|can't|not) find"))
            return true;
    return false;
}

// Only a hint may stand between the claim and "Proof", and no further task may follow the claim.
static bool says_more_before_the_proof(const EssaySentences *sentences, size_t first) {
    static const char MORE[] =
        "[\\((b|ii)\\)] ((also|then|hence|and|moreover|furthermore) [,] "
        "(prove|show|deduce|verify)|deduce|"
        "(prove|show) (also|the converse)|prove that|[and] the converse (also|is|holds))";
    size_t hint_line = 0;
    bool says_more = false;
    for (size_t i = first; i < sentences->count && i < first + MOST_SENTENCES; i++) {
        const EssaySentence *sentence = &sentences->items[i];
        if (said_after(sentence->text, "(proof|solution|pf) (.|:)") ||
            says(sentence->text, PROOF_BEGINS))
            return says_more;
        if (!says_more && (said_after(sentence->text, MORE) ||
                           says(sentence->text, "[and] (conversely|vice versa)")))
            return true;
        hint_line = said_after(sentence->text, "[\\(] (hint|scratch|rough work)") ? sentence->line
                                                                                  : hint_line;
        says_more = says_more || sentence->line != hint_line;
    }
    return false;
}

static const Expr *refutation_of(Arena *arena, ExprList premises, const Expr *conclusion) {
    StringList names = {0};
    LIST_PUSH(arena, &premises, claim_denied(arena, conclusion));
    const Expr *claim = expr_all_of(arena, &premises);
    expr_free_names(arena, claim, &names);
    return claim_for_some(arena, &names, claim);
}

// A counterexample must not rest on values that were never meant: the k of "if n is even, then
// n = 2k" may be some number and not any, and the n of 1 + ... + n is not negative.
static bool can_be_refuted(const Exact *exact, const ExprList *premises, const Expr *claim,
                           Error *error) {
    Arena *arena = exact->arena;
    StringList given = strings_copy(arena, &exact->place.for_all);
    LIST_APPEND(arena, &given, &exact->place.stand_ins);
    expr_free_names(arena, expr_all_of(arena, premises), &given);
    bool is_bounded = false;
    for (size_t i = 0; i < premises->count; i++)
        is_bounded = is_bounded || expr_is_inequality(premises->items[i]);
    error_set(error, "I cannot tell which values this is claimed for.");
    error_fix(error, "Say so for each letter, as in `for all n >= 1` or `for some k`.");
    if (exact->place.may_mean_some)
        return false;
    if (expr_contains(claim, EXPR_SUM) || expr_contains(claim, EXPR_PRODUCT))
        return is_bounded || !claim_has_letters(arena, claim);
    return given.count == 0 || !expr_contains(claim, EXPR_EQUAL) ||
           claim_letters_besides(arena, claim, &given).count == 0;
}

// The first part such as x = a/b, or NULL.
static const Expr *letter_as_a_fraction(Arena *arena, const Expr *claim) {
    const Expr *found = NULL;
    for (size_t i = 0; i < expr_arity(claim) && expr_is_claim(claim) && !found; i++)
        if (claim->kind != EXPR_EQUAL)
            found = letter_as_a_fraction(arena, claim->arg[i]);
        else if ((claim->arg[!i]->kind == EXPR_NAME || !claim_has_letters(arena, claim->arg[i])) &&
                 expr_contains(claim->arg[i], EXPR_RATIO) &&
                 !follows_at_once(&(ExprList){0}, expr_binary(arena, EXPR_DIVIDES,
                                                              expr_int(arena, 1), claim->arg[i])))
            found = claim;
    return found;
}

// A misreading often shows itself in premises that clash, and from those anything follows.
static bool can_be_supposed(Arena *arena, const ExprList *premises, Error *error) {
    const Expr *all = expr_all_of(arena, premises);
    const Expr *fraction = letter_as_a_fraction(arena, all);
    if (fraction) {
        error_set(error, "In oddly every letter is an integer, but `%.200s` may give a fraction.",
                  print_expr(arena, fraction));
        error_fix(error, "Multiply out, as in `a = bq`.");
        return false;
    }
    if (!expr_contains(all, EXPR_FALSE) &&
        (premises->count < 2 || !follows_linearly(premises, expr_leaf(arena, EXPR_FALSE))))
        return true;
    error_set(error, "I read this as supposing `%.200s`, which cannot be.", print_expr(arena, all));
    error_fix(error, "Say it another way. If you do mean that, begin the line with `theorem:`.");
    return false;
}

// A statement, as far as it has been read.
typedef struct {
    Exact exact;
    const char *definition;
    const Expr *claim;
    bool may_be_false;
    bool is_false;
} Heading;

// "..., where F_n is the nth Fibonacci number" and "the Fibonacci numbers satisfy" say only what F
// is. It gives the sentence without them, or NULL if they say that it is something else.
static const char *without_fibonacci(Exact *exact, const char *text, Error *error) {
    Arena *arena = exact->arena;
    const char *holes[MOST_HOLES];
    const Mention subject = mention_of(text, "the Fibonacci (numbers|sequence)");
    const Mention verb = subject.start ? mention_of(subject.end, "satisf(y|ies)") : subject;
    const char *about;
    const char *rest;
    if (verb.start && (mentions(arena_slice(arena, text, (size_t)(subject.start - text)), "that") ||
                       !mentions(verb.end, "F (\\(|\\_) (0|1|2) [\\)] ="))) {
        about = arena_slice(arena, subject.start, (size_t)(verb.start - subject.start));
        rest = arena_format(arena, "%.*s%s", (int)(subject.start - text), text, verb.end);
    } else if (says_with(arena, text, "_ [,] where _", holes) && !mentions(holes[0], "Fibonacci")) {
        rest = said_before(arena, holes[0], ",");
        about = holes[1];
    } else {
        return text;
    }
    exact_begin(exact, &(EssaySentence){about, 0});
    if (!recurrence_names_fibonacci(&exact->reader))
        return text;
    exact->has_fibonacci = true;
    return recurrence_agrees_with_fib(&exact->reader, error) ? rest : NULL;
}

// "Use induction to", "Using the fact that n is odd,". To leave a fact out only asks more of a
// proof, but it would ask less of a counterexample.
static void skip_the_advice(Exact *exact) {
    const char *start = exact->place.at;
    const Mention task = mention_of(start, "(to|,) (prove|show|disprove|verify|give|explain)");
    if (!task.start || !exact_sees(exact, "use|using|by"))
        return;
    const char *advice = arena_slice(exact->arena, start, (size_t)(task.start - start));
    if (mentions(advice, "induction|contradiction|contrapositi(ve|on)|cases|definition[s]|proof|"
                         "counterexample|principle|theorem|lemma|algorithm|identity|fact|result|"
                         "exercise|congruences|modular|well ordering|descent") &&
        (!mentions(task.start, "disprove|false") || !mentions(advice, "#|that")))
        exact->place.at = exact->furthest = said_after(task.start, "to|,");
}

static bool read_sentence(Heading *heading, EssaySentence sentence, bool task_follows,
                          Error *error) {
    Exact *exact = &heading->exact;
    if (!(sentence.text = without_fibonacci(exact, sentence.text, error)))
        return false;
    exact_begin(exact, &sentence);
    if (recurrence_names_fibonacci(&exact->reader)) {
        exact->has_fibonacci = true;
        return recurrence_agrees_with_fib(&exact->reader, error);
    }
    const char *definition = *heading->definition ? NULL : recurrence_in(&exact->reader);
    if (definition && exact_sees(exact, "let|suppose|define|consider|(a|the) sequence"))
        return recurrence_define(&exact->reader, heading->definition = definition, error);
    skip_the_advice(exact);
    heading->may_be_false = heading->may_be_false || exact_sees(exact, "prove or disprove");
    const bool says_false =
        exact_takes(exact, "(prove|show) that (the following|this) [statement|claim] is (false|not "
                           "true) [:]|(prove|show) that it is (false|not true|not the case) that");
    heading->is_false = heading->is_false || says_false || exact_sees(exact, "disprove");
    if (!says_false && !exact_takes(exact, TASKS) && !exact_takes(exact, "then") &&
        (exact_sees(exact, "let|suppose|assume") || (task_follows && *exact->place.at)) &&
        !exact_premise(exact, error))
        return false;
    return !*exact->place.at || (heading->claim = exact_claim(exact, error));
}

const char *heading_read(Arena *arena, const Notation *notation, EssaySentences *sentences,
                         size_t *line, Error *error) {
    Heading heading = {.exact = {.arena = arena, .reader = reader_for(arena, NULL, *notation)},
                       .definition = ""};
    ExprList premises = {0};
    size_t at = 0;
    error_set(error, "I cannot tell what is to be proved.");
    error_fix(error, "Say it more plainly, as in `Theorem: if n is odd, then n^2 is odd.`");
    for (; at < sentences->count && at < MOST_SENTENCES && !heading.claim; at++) {
        const EssaySentence sentence = {past_titles(arena, sentences->items[at].text),
                                        *line = sentences->items[at].line};
        const bool task_follows = at + 1 < sentences->count &&
                                  says(sentences->items[at + 1].text, "(prove|show) that _") &&
                                  !mentions(sentences->items[at + 1].text, "P \\(");
        if (said_after(sentence.text, PROOF_BEGINS) || strlen(sentence.text) > LIMIT_SENTENCE ||
            !read_sentence(&heading, sentence, task_follows, error))
            return NULL;
    }
    const Expr *claim = heading.claim;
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
    if (!plain) {
        error_set(error, "In oddly every letter is an integer, so this asks nothing.");
        error_fix(error, "To speak of a fraction, write it as a/b.");
        return NULL;
    }
    claim = plain;
    const bool is_false =
        heading.is_false || (heading.may_be_false && says_it_is_false(sentences, at));
    if (!can_be_supposed(arena, &premises, error) ||
        (is_false && !can_be_refuted(&heading.exact, &premises, claim, error)))
        return NULL;
    if (is_false)
        claim = refutation_of(arena, premises, claim);
    else if (premises.count > 0)
        claim = expr_binary(arena, EXPR_IMPLIES, expr_all_of(arena, &premises), claim);
    *sentences = (EssaySentences){sentences->items + at, sentences->count - at, 0};
    return arena_format(arena, "%s%s", heading.definition, print_expr(arena, claim));
}

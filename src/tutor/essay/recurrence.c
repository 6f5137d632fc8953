#include "tutor/essay/recurrence.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "proof/theorem.h"
#include "tutor/essay/likeness.h"

#define BOUND "[,] (for|when|if) [all|every|each] [integer[s]] # (≥|>) #"
#define EQUATION "# = # [= #] [= #] [" BOUND "]"
#define FILLER                                                                                     \
    "let|suppose|define[d]|consider|recall|(a|the) sequence [of integers] [#]|# "                  \
    "(be|denote)|is|are|has|recursively|"                                                          \
    "given|by|with|where|and|,|:|satisf(y|ies|ying)|as follows|so [that]|# , # , [# ,] ... "       \
    "|[such] that|the (recurrence "                                                                \
    "[relation]|rule)|"                                                                            \
    "[the] initial (condition|value)[s]"

static bool is_an_entry(const char *term) {
    return isalpha((unsigned char)*term) && term[1] && strchr("_(", term[1]);
}

// One of the cases of a sequence, as it was typed.
typedef struct {
    const char *entry;
    const char *value;
    const char *bound; // such as "n >= 2", or NULL
} RecurrenceCase;

typedef LIST(RecurrenceCase) RecurrenceCases;

// None, unless the sentence holds just cases and these other words.
static RecurrenceCases cases_in(const EssayReader *reader, const char *others) {
    Arena *arena = reader->arena;
    const Skeleton *skeleton = &reader->skeleton;
    RecurrenceCases cases = {0};
    if (!is_blank(
            said_instead(arena, skeleton->text, arena_format(arena, EQUATION "|%s", others), "")))
        return cases;
    for (Mention found = mention_of(skeleton->text, EQUATION); found.start;
         found = mention_of(found.end, EQUATION)) {
        const size_t stride = strlen("# = ");
        const size_t entries = said_after(found.start, "# = # = # = #") ? 3
                               : said_after(found.start, "# = # = #")   ? 2
                                                                        : 1;
        const char *value = found.start + entries * stride;
        const char *letter = said_after(value, "# " BOUND) ? strchr(value + 1, '#') : NULL;
        const char *bound = !letter
                                ? NULL
                                : arena_format(arena, "%s %s %s", skeleton_term(skeleton, letter),
                                               letter[2] == '>' ? ">" : ">=",
                                               skeleton_term(skeleton, strchr(letter + 1, '#')));
        for (size_t i = 0; i < entries; i++) {
            const char *entry = skeleton_term(skeleton, found.start + i * stride);
            if (!is_an_entry(entry))
                return (RecurrenceCases){0};
            LIST_PUSH(arena, &cases,
                      (RecurrenceCase){entry, skeleton_term(skeleton, value), bound});
        }
    }
    return cases;
}

// A rule such as a(n + 1) = ... with no bound begins after the entries that are given.
static const char *unsaid_bound(const EssayReader *reader, const RecurrenceCases *cases,
                                const char *entry) {
    EssayReader aside = *reader;
    const Expr *place = reader_parse(&aside, entry + 1 + (entry[1] == '_'), WANT_TERM);
    int64_t ahead = 0;
    int64_t next = INT64_MIN;
    if (place && place->kind == EXPR_ADD && term_is_small(place->arg[1], &ahead))
        place = place->arg[0];
    for (size_t i = 0; i < cases->count && place && place->kind == EXPR_NAME; i++) {
        const char *other = cases->items[i].entry;
        const Expr *given = reader_parse(&aside, other + 1 + (other[1] == '_'), WANT_TERM);
        int64_t at = 0;
        if (other != entry && (!given || !term_is_small(given, &at)))
            return NULL;
        next = other != entry && at >= next ? at + 1 : next;
    }
    return next > INT64_MIN
               ? arena_format(reader->arena, "%s >= %d", place->name, (int)(next - ahead))
               : NULL;
}

const char *recurrence_in(const EssayReader *reader) {
    Arena *arena = reader->arena;
    const RecurrenceCases cases = cases_in(reader, FILLER);
    StringList texts = {0};
    for (size_t i = 0; i < cases.count; i++) {
        const RecurrenceCase *one = &cases.items[i];
        const char *bound = one->bound ? one->bound : unsaid_bound(reader, &cases, one->entry);
        LIST_PUSH(arena, &texts,
                  arena_format(arena, "%s = %s%s%s", one->entry, one->value, bound ? " for " : "",
                               bound ? bound : ""));
    }
    return cases.count > 1 ? arena_format(arena, "define %s; ", text_join(arena, &texts, ", "))
                           : NULL;
}

bool recurrence_define(EssayReader *reader, const char *definition, Error *error) {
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

static const char FIBONACCI_FILLER[] = FILLER
    "|the [#|nth|# th] Fibonacci (number[s]|sequence) [#]|as usual|be|# (is|are|denote[s])|\\(|\\)";

bool recurrence_names_fibonacci(const EssayReader *reader) {
    const char *text = reader->skeleton.text;
    if (!mentions(text, "Fibonacci"))
        return false;
    if (cases_in(reader, FIBONACCI_FILLER).count > 0)
        return true;
    // Only F and f are read as theirs.
    for (const char *at = text; (at = strchr(at, '#')); at++)
        if (!(said_after(at, "# [th] Fibonacci") &&
              says(skeleton_term(&reader->skeleton, at), "n[ ][th]|k[ ][th]")) &&
            !mentions(skeleton_term(&reader->skeleton, at), "F (\\(|\\_)"))
            return false;
    return is_blank(said_instead(reader->arena, text, FIBONACCI_FILLER, ""));
}

bool recurrence_agrees_with_fib(EssayReader *reader, Error *error) {
    enum { FIRST = 2, LAST = 9 };
    Arena *arena = reader->arena;
    const RecurrenceCases cases = cases_in(reader, FIBONACCI_FILLER);
    for (size_t i = 0; i < cases.count; i++) {
        const Expr *entry = reader_parse_term(reader, cases.items[i].entry);
        const Expr *value = reader_parse_term(reader, cases.items[i].value);
        StringList letters = {0};
        bool agrees =
            entry && value && entry->kind == EXPR_CALL && same_text(entry->function->name, "fib");
        const Expr *claim = agrees ? expr_binary(arena, EXPR_EQUAL, entry, value) : NULL;
        if (agrees)
            expr_free_names(arena, claim, &letters);
        // A rule that gives these entries is the usual one, as far as a reader could tell.
        for (int64_t at = FIRST; agrees && at <= (letters.count > 0 ? LAST : FIRST); at++)
            agrees = follows_at_once(
                &(ExprList){0}, letters.count > 0 ? expr_substitute(arena, claim, letters.items[0],
                                                                    expr_int(arena, at))
                                                  : claim);
        if (!agrees) {
            error_set(error,
                      "In oddly the Fibonacci numbers begin F(0) = 0 and F(1) = 1, so `%.60s = "
                      "%.60s` does not fit.",
                      cases.items[i].entry, cases.items[i].value);
            error_fix(error, "To number them your own way, leave out the word Fibonacci.");
            return false;
        }
    }
    return true;
}

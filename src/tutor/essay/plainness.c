// A step may be read loosely, since it is then checked. A statement may not: every word of it must
// be one that the grammar gives its full meaning.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/reader.h"

static const char EXACT_WORDS[] = "a|an|the|any|all|every|each|some|no|not|never|cannot|and|or|"
                                  "both|either|neither|nor|if|then|iff|only|"
                                  "whenever|when|implies|provided|that|such|so|with|where|for|"
                                  "which|satisfying|of|in|to|by|as|on|at|from|than|"
                                  "let|suppose|assume|be|is|are|must|can|does|do|has|have|there|"
                                  "exist[s]|we|it|its|their|also|always|arbitrary|"
                                  "integer[s]|number[s]|whole|natural|positive|negative|non|"
                                  "nonnegative|nonzero|zero|even|odd|prime[s]|composite|"
                                  "perfect|square[s|d]|cube[s]|power[s]|multiple[s]|divisor[s]|"
                                  "factor[s]|common|greatest|gcd|consecutive|coprime|relatively|"
                                  "sum|product|difference|twice|times|plus|minus|first|one|two|"
                                  "three|four|five|six|seven|eight|nine|ten|other|exactly|"
                                  "divide[s|d]|divisible|division|leave[s]|remainder|mod[ulo]|"
                                  "congruent|same|opposite|different|parity|"
                                  "equal[s]|greater|bigger|larger|more|less|smaller|least|most|"
                                  "strictly|between|largest|written|expressed|form|"
                                  "root|irrational|holds|true";

// These words are exact only in such phrases.
static const char EXACT_PHRASES[] =
    "if and only if|only if|exactly when|exactly one of|perfect (square|cube)[s]|strictly "
    "between|and the other|"
    "can be (written|expressed)|(different|opposite) "
    "parity|for some|"
    "at (least|most)|greatest common|sum of the first|there (is|are|exist[s]) no "
    "[largest|smallest]|(be|is|are) any [two] [odd|even|positive|natural] (integer|number)[s]|it "
    "is not "
    "true that";
static const char LOOSE_ALONE[] =
    "only|exactly|perfect|between|other|can|it|its|their|different|some|least|largest|first|"
    "the (integer|number)|not always|not all|such (a|an|#|integer|number)";

static bool refuse(const EssayReader *reader, Error *error, const char *start, const char *end) {
    error_set(error, "I cannot be sure what `%.*s` means in this statement.", (int)(end - start),
              start);
    error_point(error, text_on_one_line(reader->arena, reader->skeleton.typed),
                reader_origin(reader, start));
    error_fix(error, "Say that part in signs, or as a claim of its own.");
    return false;
}

#define OF_ONE "it (is|has|divides|leaves)|its (square|cube)"
// A difference could be taken either way round.
#define OF_SEVERAL "their (sum|product|difference is (even|odd|divisible by|a multiple of))"

// The letters that have been spoken of before the end; none if any was part of a formula, or if a
// numeral has been a subject.
static ExprList antecedents(const EssayReader *reader, const char *end) {
    StringList letters = strings_copy(reader->arena, &reader->letters);
    ExprList names = {0};
    for (const char *at = reader->place.at; at < end; at++) {
        const char *term = *at == '#' ? skeleton_term(&reader->skeleton, at) : "";
        if (skeleton_letter(&reader->skeleton, at))
            strings_add_once(reader->arena, &letters, term);
        else if (term[strspn(term, "0123456789")] || (*term && said_after(at, "# (is|are|has)")))
            return names;
    }
    for (size_t i = 0; i < letters.count; i++)
        LIST_PUSH(reader->arena, &names, expr_name(reader->arena, letters.items[i]));
    return names;
}

static const char *pronouns_for_unnamed(const char *start) {
    if (said_after(start, "if [the (sum|product|difference) of] two"))
        return "they|them|" OF_SEVERAL;
    if (said_after(start, "if the (sum|product) of three"))
        return "their (sum|product)";
    if (said_after(start, "if the (square|cube) of"))
        return "its (square|cube)|the (integer|number)";
    return said_after(start, "if (a|an)") ? OF_ONE : "§";
}

// Words that have one meaning only because of what stands before them. A pronoun is then settled.
static const char *past_settled(EssayReader *reader, const char *at) {
    const char *start = reader->place.at;
    const char *before = arena_slice(reader->arena, start, (size_t)(at - start));
    if (at == start && said_after(at, "the (square|cube) of (every|each)"))
        return said_after(at, "the (square|cube) of (every|each)");
    if (said_after(start, IF_UNNAMED))
        return mentions(before, "consecutive|(a|an|two|three) [_] (square|cube|power)[s]|# is") ||
                       antecedents(reader, at).count > 0
                   ? NULL
                   : said_after(at, pronouns_for_unnamed(start));
    const ExprList named = antecedents(reader, at);
    // In "if 2 does not divide n, then it ...", the subject is the 2.
    const bool has_other_subject =
        mentions(before, "divide[s]|∣|∤|square|cube|sum|product|twice|times|plus");
    const char *rest = named.count == 0 || named.count > 2 || has_other_subject
                           ? NULL
                           : said_after(at, named.count == 1 ? OF_ONE : OF_SEVERAL);
    reader->settled = rest ? named : reader->settled;
    return rest;
}

// "1 ± 1" is two numbers, and g(0) is no product.
static const char *loose_term(const EssayReader *reader, bool is_premise) {
    for (const char *at = reader->place.at; *at; at++) {
        const char *term = *at == '#' ? skeleton_term(&reader->skeleton, at) : "";
        if (mentions(term, "±|+/-|+-"))
            return at;
        for (const char *name = term; *name; name++) {
            if (!isalpha((unsigned char)*name) ||
                (name > term && isalpha((unsigned char)name[-1])) ||
                functions_find(&reader->notation.functions, arena_slice(reader->arena, name, 1)))
                continue;
            const bool is_fib =
                *name == 'F' && !is_premise && !mentions(reader->place.at, "if|when[ever]");
            const size_t argument = name[1] != '(' ? 0
                                    : isalpha((unsigned char)name[2])
                                        ? 1
                                        : strspn(name + 2, "0123456789");
            const bool has_one_argument = argument > 0 && name[2 + argument] == ')';
            if (!is_fib &&
                (has_one_argument || (strchr("fFgh", *name) && (name[1] == '(' || name[1] == '_'))))
                return at;
        }
    }
    return NULL;
}

static bool refuse_shape(const EssayReader *reader, Error *error, const char *at) {
    error_set(error, "I cannot be sure what this statement means from here on.");
    error_point(error, text_on_one_line(reader->arena, reader->skeleton.typed),
                reader_origin(reader, at));
    error_fix(
        error,
        "Give each number a letter, as in `For all integers n, if n is odd, then n^2 is odd.`");
    return false;
}

bool plainness_check(EssayReader *reader, bool is_premise, Error *error) {
    const Mention other = mention_of(
        reader->skeleton.typed,
        "real[s]|rational[s]|fraction[s]|decimal[s]|complex|ℝ|ℚ|mathbb (\\(R|\\(Q|R|Q)|∈ (R|Q)");
    if (other.start) {
        error_set(error,
                  "oddly works with integers only, and this statement is about other numbers.");
        error_point(error, text_on_one_line(reader->arena, reader->skeleton.typed),
                    (size_t)(other.start - reader->skeleton.typed));
        error_fix(error, "State it for integers. A fraction can be a/b, with b != 0.");
        return false;
    }
    for (const char *at = reader->place.at; *at;) {
        const char *end = at;
        while (*end && *end != ' ')
            end++;
        const char *exact = past_settled(reader, at);
        exact = exact ? exact : said_after(at, EXACT_PHRASES);
        const char *loose = exact ? NULL : said_after(at, LOOSE_ALONE);
        if (loose || (!exact && isalpha((unsigned char)*at) && !said_after(at, EXACT_WORDS)))
            return refuse(reader, error, at, loose ? loose - 1 : end);
        at = exact ? exact : end + (*end == ' ');
    }
    const char *misfit = loose_term(reader, is_premise);
    misfit = misfit ? misfit : shapes_misfit(reader, is_premise);
    return !misfit || refuse_shape(reader, error, misfit);
}

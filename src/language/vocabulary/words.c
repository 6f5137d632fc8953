#include "language/vocabulary/words.h"

#include <ctype.h>
#include <limits.h>
#include <pthread.h>
#include <string.h>

#include "base/text.h"

#define NO_KIND EXPR_TRUE

static const char NUMERALS[] =
    "zero / one / two / three / four / five / six / seven / eight / nine / ten";

static const Word WORDS[] = {
    // Signs and keywords.
    {"( / [", ROLE_OPEN, NO_KIND, false},
    {") / ]", ROLE_CLOSE, NO_KIND, false},
    {",", ROLE_COMMA, NO_KIND, false},
    {": / such that", ROLE_COLON, NO_KIND, false},
    {"|", ROLE_BAR, NO_KIND, false},
    {"' / ′ / ´", ROLE_PRIME_MARK, NO_KIND, false},
    {"+", ROLE_ADD, EXPR_ADD, false},
    {"- / −", ROLE_ADD, EXPR_SUBTRACT, false},
    {"* / × / · / ⋅ / ∙ / ∗", ROLE_MULTIPLY, EXPR_MULTIPLY, false},
    {"÷ / ∕ / ⁄ / /", ROLE_MULTIPLY, EXPR_RATIO, false},
    {"div", ROLE_MULTIPLY, EXPR_DIV, false},
    {"mod / modulo / %", ROLE_MULTIPLY, EXPR_MOD, false},
    {"^ / **", ROLE_POWER, NO_KIND, false},
    {"abs", ROLE_FUNCTION, EXPR_ABS, false},
    {"min", ROLE_FUNCTION, EXPR_MIN, false},
    {"max", ROLE_FUNCTION, EXPR_MAX, false},
    {"gcd / hcf", ROLE_FUNCTION, EXPR_GCD, false},
    {"xor", ROLE_FUNCTION, EXPR_XOR, false},
    {"initial", ROLE_FUNCTION, EXPR_INITIAL, false},
    {"sum", ROLE_BOARD, EXPR_BAG_SUM, false},
    {"product", ROLE_BOARD, EXPR_BAG_PRODUCT, false},
    {"count", ROLE_BOARD, EXPR_BAG_COUNT, false},
    {"all", ROLE_BOARD, EXPR_BAG_ALL, false},
    {"last", ROLE_BOARD, EXPR_LAST, false},
    {"moves", ROLE_BOARD, EXPR_MOVES, false},
    {"=", ROLE_COMPARE, EXPR_EQUAL, false},
    {"!= / <> / ≠ / =/=", ROLE_COMPARE, EXPR_UNEQUAL, false},
    {"<", ROLE_COMPARE, EXPR_LESS, false},
    {"<= / < = / ≤ / ⩽ / ≦", ROLE_COMPARE, EXPR_AT_MOST, false},
    {">", ROLE_COMPARE, EXPR_GREATER, false},
    {">= / > = / ≥ / ⩾ / ≧", ROLE_COMPARE, EXPR_AT_LEAST, false},
    {"==", ROLE_DOUBLE_EQUAL, EXPR_EQUAL, false},
    {"≡ / congruent to", ROLE_CONGRUENT, EXPR_EQUAL, false},
    {"≢", ROLE_CONGRUENT, EXPR_UNEQUAL, false},
    {"divides / divide / goes into / ∣", ROLE_DIVIDES, EXPR_DIVIDES, false},
    {"does not divide / doesn't divide / ∤", ROLE_DIVIDES, EXPR_NOT, false},
    {"is / is also / is always / is both / is either / must be / will be", ROLE_IS, EXPR_EQUAL,
     false},
    {"is not / isn't / is never / cannot be / can't be", ROLE_IS, EXPR_UNEQUAL, false},
    {"are / are both / are either both / are all", ROLE_ARE, EXPR_EQUAL, false},
    {"even / an even number / an even integer / even number / even numbers", ROLE_PROPERTY,
     EXPR_EVEN, false},
    {"odd / an odd number / an odd integer / odd number / odd numbers", ROLE_PROPERTY, EXPR_ODD,
     false},
    {"prime / a prime / a prime number", ROLE_PROPERTY, EXPR_PRIME, false},
    {"composite / a composite number", ROLE_PROPERTY, EXPR_COMPOSITE, false},
    {"divisible by", ROLE_MULTIPLE, EXPR_DIVIDES, false},
    {"a multiple of / multiples of", ROLE_MULTIPLE, EXPR_MULTIPLY, false},
    {"a factor of / a divisor of", ROLE_FACTOR, NO_KIND, false},
    {"an integer / a whole number", ROLE_INTEGER, NO_KIND, false},
    {"true", ROLE_TRUTH, EXPR_TRUE, false},
    {"false", ROLE_TRUTH, EXPR_FALSE, false},
    {"not / ¬", ROLE_NOT, NO_KIND, false},
    {"and / , and / ∧ / &&", ROLE_CONNECTIVE, EXPR_AND, false},
    {"or / , or / ∨", ROLE_CONNECTIVE, EXPR_OR, false},
    {"implies / implies that / => / ==> / -> / ⇒ / → / ⟹", ROLE_CONNECTIVE, EXPR_IMPLIES, false},
    {"iff / if and only if / exactly when / <=> / <==> / <-> / ⇔ / ↔ / ⟺", ROLE_CONNECTIVE,
     EXPR_IFF, false},
    {"if", ROLE_IF, NO_KIND, false},
    {"then / , then", ROLE_THEN, NO_KIND, false},
    {"exists / there exists / there is / for some / ∃", ROLE_QUANTIFIER, EXPR_EXISTS, false},
    {"forall / for all / for every / for any / ∀", ROLE_QUANTIFIER, EXPR_FORALL, false},

    // Terms in words.
    {NUMERALS, ROLE_NUMBER, NO_KIND, true},
    {"plus", ROLE_ADD, EXPR_ADD, true},
    {"minus / take away", ROLE_ADD, EXPR_SUBTRACT, true},
    {"times / multiplied by", ROLE_MULTIPLY, EXPR_MULTIPLY, true},
    {"divided by", ROLE_MULTIPLY, EXPR_RATIO, true},
    {"to the power / to the power of", ROLE_POWER, NO_KIND, true},
    {"squared", ROLE_SQUARED, NO_KIND, true},
    {"cubed", ROLE_CUBED, NO_KIND, true},
    {"twice / double", ROLE_SCALE, EXPR_MULTIPLY, true},
    {"half / half of", ROLE_SCALE, EXPR_RATIO, true},
    {"square of", ROLE_SCALE, EXPR_POWER, true},
    {"sum of", ROLE_PAIR, EXPR_ADD, true},
    {"product of", ROLE_PAIR, EXPR_MULTIPLY, true},
    {"difference of / difference between", ROLE_PAIR, EXPR_SUBTRACT, true},
    {"smaller of", ROLE_PAIR, EXPR_MIN, true},
    {"bigger of / larger of", ROLE_PAIR, EXPR_MAX, true},
    {"the / old / both / either", ROLE_THE, NO_KIND, true},
    {"new", ROLE_WHEN, EXPR_AFTER, true},
    {"starting / original", ROLE_WHEN, EXPR_INITIAL, true},
    {"total / sum of the numbers / sum of all the numbers / sum of the board", ROLE_BOARD,
     EXPR_BAG_SUM, true},
    {"last number / final number", ROLE_BOARD, EXPR_LAST, true},
    {"number of moves", ROLE_BOARD, EXPR_MOVES, true},
    {"smaller / smaller one / smaller number / smallest / smallest one / smallest number",
     ROLE_CHOICE, EXPR_MIN, true},
    {"bigger / bigger one / bigger number / biggest / biggest one / biggest number", ROLE_CHOICE,
     EXPR_MAX, true},
    {"larger / larger one / larger number / largest / largest one / largest number", ROLE_CHOICE,
     EXPR_MAX, true},
    {"remainder when", ROLE_REMAINDER, NO_KIND, true},
    {"is divided by", ROLE_IS_DIVIDED, NO_KIND, true},
    {"parity / parity of", ROLE_PARITY, NO_KIND, true},
    {"it / its / it's", ROLE_IT, NO_KIND, true},

    // Claims in words.
    {"equals / equal to / the same as / is the same as", ROLE_COMPARE, EXPR_EQUAL, true},
    {"does not equal / different from", ROLE_COMPARE, EXPR_UNEQUAL, true},
    {"less than / smaller than", ROLE_COMPARE, EXPR_LESS, true},
    {"at most / no more than / no bigger than / less than or equal to / smaller than or equal to",
     ROLE_COMPARE, EXPR_AT_MOST, true},
    {"more than / bigger than / greater than / larger than", ROLE_COMPARE, EXPR_GREATER, true},
    {"at least / no less than / no smaller than / greater than or equal to / bigger than or equal "
     "to",
     ROLE_COMPARE, EXPR_AT_LEAST, true},
    {"positive", ROLE_SIGN, EXPR_GREATER, true},
    {"negative", ROLE_SIGN, EXPR_LESS, true},
    {"nonnegative / non-negative", ROLE_SIGN, EXPR_AT_LEAST, true},
    {"nonzero / non-zero", ROLE_SIGN, EXPR_UNEQUAL, true},
    {"there is an integer / there exists an integer", ROLE_QUANTIFIER, EXPR_EXISTS, true},
    {"for all integers / for every integer", ROLE_QUANTIFIER, EXPR_FORALL, true},
    {"a square / a perfect square / a square number", ROLE_SQUARE, NO_KIND, true},
    {", which is / which is", ROLE_IS, EXPR_EQUAL, true},
    {"has the same parity as", ROLE_SAME_PARITY, NO_KIND, true},
    {"have the same parity", ROLE_ONE_PARITY, NO_KIND, true},
    {"less / fewer", ROLE_BEYOND, EXPR_AT_MOST, true},
    {"more / greater", ROLE_BEYOND, EXPR_AT_LEAST, true},

    // Claims about a move.
    {"drops by / goes down by / falls by / decreases by", ROLE_MOVES_BY, EXPR_LESS, true},
    {"rises by / goes up by / grows by / increases by", ROLE_MOVES_BY, EXPR_GREATER, true},
    {"changes by", ROLE_MOVES_BY, EXPR_UNEQUAL, true},
    {"drops / goes down / falls / decreases / gets smaller", ROLE_MOVES, EXPR_LESS, true},
    {"rises / goes up / grows / increases / gets bigger", ROLE_MOVES, EXPR_GREATER, true},
    {"changes", ROLE_MOVES, EXPR_UNEQUAL, true},
    {"stays the same / remains the same / is the same / is unchanged / is invariant", ROLE_MOVES,
     EXPR_EQUAL, true},
    {"does not change / doesn't change / doesnt change / never changes", ROLE_MOVES, EXPR_EQUAL,
     true},
    {"stays / remains / is still", ROLE_STAYS, NO_KIND, true},
    {"becomes", ROLE_BECOMES, NO_KIND, true},
    {"keeps its parity / keeps it's parity / keeps the same parity", ROLE_KEEPS_PARITY,
     EXPR_CONGRUENT, true},
    {"changes parity / changes its parity", ROLE_KEEPS_PARITY, EXPR_NOT, true},
};

static const char SEPARATOR[] = " / ";

static const char *next_spelling(const char *spelling) {
    const char *separator = strstr(spelling, SEPARATOR);
    return separator ? separator + strlen(SEPARATOR) : NULL;
}

// How much of `text` is this spelling, which ends at a separator; 0 if it is not there.
static size_t match_spelling(const char *text, const char *spelling) {
    const char *at = text;
    for (; *spelling && !starts_with(spelling, SEPARATOR); spelling++) {
        if (tolower((unsigned char)*at) != (unsigned char)*spelling && *at != *spelling)
            return 0;
        at += *spelling == ' ' ? strspn(at, " ") : 1;
    }
    const bool cuts_a_word =
        at > text && isalpha((unsigned char)at[-1]) && isalpha((unsigned char)*at);
    return cuts_a_word ? 0 : (size_t)(at - text);
}

static bool begins_spelling(const char *spellings, const char *at) {
    const size_t gap = sizeof SEPARATOR - 1;
    return at == spellings || (at >= spellings + gap && memcmp(at - gap, SEPARATOR, gap) == 0);
}

// For each byte, the words with a spelling that begins with it. Every token is looked up, and the
// kernel reads its laws afresh for each proof, so trying all the words would be a third of its
// work.
static struct {
    unsigned char count;
    unsigned char words[COUNT_OF(WORDS)];
} by_first_byte[UCHAR_MAX + 1];
_Static_assert(COUNT_OF(WORDS) <= UCHAR_MAX, "a byte can number the words");

static void index_words(void) {
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        for (const char *at = WORDS[i].spellings; at; at = next_spelling(at)) {
            unsigned char *count = &by_first_byte[(unsigned char)*at].count;
            unsigned char *words = by_first_byte[(unsigned char)*at].words;
            if (*count == 0 || words[*count - 1] != i)
                words[(*count)++] = (unsigned char)i;
        }
}

const Word *words_match(const char *text, size_t *length) {
    const Word *best = NULL;
    *length = 0;
    static pthread_once_t indexed = PTHREAD_ONCE_INIT;
    pthread_once(&indexed, index_words);
    const int first = *text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : (unsigned char)*text;
    for (size_t i = 0; i < by_first_byte[first].count; i++) {
        const Word *word = &WORDS[by_first_byte[first].words[i]];
        const char *spellings = word->spellings;
        for (const char *at = strchr(spellings, first); at && *at; at = strchr(at + 1, first)) {
            const size_t matched = begins_spelling(spellings, at) ? match_spelling(text, at) : 0;
            if (matched > *length) {
                best = word;
                *length = matched;
            }
        }
    }
    return best;
}

const Word *words_single(const char *word) {
    size_t length = 0;
    const Word *found = words_match(word, &length);
    return word[length] == '\0' ? found : NULL;
}

int64_t words_numeral(const char *word) {
    int64_t value = 0;
    for (const char *spelling = NUMERALS; spelling && !match_spelling(word, spelling); value++)
        spelling = next_spelling(spelling);
    return value;
}

StringList words_all(Arena *arena) {
    StringList all = {0};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        const StringList parts = text_words(arena, WORDS[i].spellings);
        for (size_t j = 0; j < parts.count; j++)
            if (isalpha((unsigned char)parts.items[j][0]) && strlen(parts.items[j]) > 2)
                LIST_PUSH(arena, &all, parts.items[j]);
    }
    return all;
}

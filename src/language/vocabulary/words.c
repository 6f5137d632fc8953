#include "language/vocabulary/words.h"

#include <limits.h>
#include <string.h>

#include "language/vocabulary/phrases.h"

#define NO_KIND EXPR_TRUE

static const char NUMERALS[] = "zero|one|two|three|four|five|six|seven|eight|nine|ten";

// Each spelling begins with a letter or a sign, and never with a bracketed choice.
static const Word WORDS[] = {
    // Signs and keywords.
    {"\\(|\\[", ROLE_OPEN, NO_KIND, false},
    {"\\)|\\]", ROLE_CLOSE, NO_KIND, false},
    {",", ROLE_COMMA, NO_KIND, false},
    {":|such that", ROLE_COLON, NO_KIND, false},
    {"\\|", ROLE_BAR, NO_KIND, false},
    {"'|′|´", ROLE_PRIME_MARK, NO_KIND, false},
    {"!", ROLE_FACTORIAL, NO_KIND, false},
    {"...|..|....|. . .|…|⋯|···", ROLE_DOTS, NO_KIND, false},
    {"∑", ROLE_SERIES, EXPR_SUM, true},
    {"∏", ROLE_SERIES, EXPR_PRODUCT, true},
    {"floor", ROLE_FUNCTION, EXPR_DIV, true},
    {"else", ROLE_ELSE, NO_KIND, true},
    {"+", ROLE_ADD, EXPR_ADD, false},
    {"-|−", ROLE_ADD, EXPR_SUBTRACT, false},
    {"*|×|·|⋅|∙|∗|•", ROLE_MULTIPLY, EXPR_MULTIPLY, false},
    {"÷|∕|⁄|/", ROLE_MULTIPLY, EXPR_RATIO, false},
    {"div", ROLE_MULTIPLY, EXPR_DIV, false},
    {"mod|modulo|%", ROLE_MULTIPLY, EXPR_MOD, false},
    {"^|**", ROLE_POWER, NO_KIND, false},
    {"abs", ROLE_FUNCTION, EXPR_ABS, false},
    {"min", ROLE_FUNCTION, EXPR_MIN, false},
    {"max", ROLE_FUNCTION, EXPR_MAX, false},
    {"gcd|hcf", ROLE_FUNCTION, EXPR_GCD, false},
    {"xor", ROLE_FUNCTION, EXPR_XOR, false},
    {"initial", ROLE_FUNCTION, EXPR_INITIAL, false},
    {"sum", ROLE_BOARD, EXPR_BAG_SUM, false},
    {"product", ROLE_BOARD, EXPR_BAG_PRODUCT, false},
    {"count", ROLE_BOARD, EXPR_BAG_COUNT, false},
    {"all", ROLE_BOARD, EXPR_BAG_ALL, false},
    {"last", ROLE_BOARD, EXPR_LAST, false},
    {"moves", ROLE_BOARD, EXPR_MOVES, false},
    {"=", ROLE_COMPARE, EXPR_EQUAL, false},
    {"!=|<>|≠|=/=", ROLE_COMPARE, EXPR_UNEQUAL, false},
    {"<", ROLE_COMPARE, EXPR_LESS, false},
    {"<=|< =|≤|⩽|≦", ROLE_COMPARE, EXPR_AT_MOST, false},
    {">", ROLE_COMPARE, EXPR_GREATER, false},
    {">=|> =|≥|⩾|≧", ROLE_COMPARE, EXPR_AT_LEAST, false},
    {"==", ROLE_DOUBLE_EQUAL, EXPR_EQUAL, false},
    {"≡|congruent to", ROLE_CONGRUENT, EXPR_EQUAL, false},
    {"≢", ROLE_CONGRUENT, EXPR_UNEQUAL, false},
    {"divides|divide|goes into", ROLE_DIVIDES, EXPR_DIVIDES, false},
    {"does not divide|doesn\\'t divide|∤", ROLE_DIVIDES, EXPR_NOT, false},
    {"is|is also|is always|is both|is either|must be|will be", ROLE_IS, EXPR_EQUAL, false},
    {"is not|isn\\'t|is never|cannot be|can\\'t be", ROLE_IS, EXPR_UNEQUAL, false},
    {"are|are both|are either both|are all", ROLE_ARE, EXPR_EQUAL, false},
    {"even|an even number|an even integer|even number|even numbers", ROLE_PROPERTY, EXPR_EVEN,
     false},
    {"odd|an odd number|an odd integer|odd number|odd numbers", ROLE_PROPERTY, EXPR_ODD, false},
    {"prime|a prime|a prime number", ROLE_PROPERTY, EXPR_PRIME, false},
    {"composite|a composite number", ROLE_PROPERTY, EXPR_COMPOSITE, false},
    {"divisible by", ROLE_MULTIPLE, EXPR_DIVIDES, false},
    {"a multiple of|multiples of", ROLE_MULTIPLE, EXPR_MULTIPLY, false},
    {"a factor of|a divisor of", ROLE_FACTOR, NO_KIND, false},
    {"an integer|a whole number", ROLE_INTEGER, NO_KIND, false},
    {"true", ROLE_TRUTH, EXPR_TRUE, false},
    {"false", ROLE_TRUTH, EXPR_FALSE, false},
    {"not|¬", ROLE_NOT, NO_KIND, false},
    {"and|, and|∧|&&", ROLE_CONNECTIVE, EXPR_AND, false},
    {"or|, or|∨", ROLE_CONNECTIVE, EXPR_OR, false},
    {"implies|implies that|=>|==>|->|⇒|→|⟹", ROLE_CONNECTIVE, EXPR_IMPLIES, false},
    {"iff|if and only if|exactly when|<=>|<==>|<->|⇔|↔|⟺", ROLE_CONNECTIVE, EXPR_IFF, false},
    {"if", ROLE_IF, NO_KIND, false},
    {"then|, then", ROLE_THEN, NO_KIND, false},
    {"exists|there exists|there is|for some|∃", ROLE_QUANTIFIER, EXPR_EXISTS, false},
    {"forall|for all|for every|for any|∀", ROLE_QUANTIFIER, EXPR_FORALL, false},

    // Terms in words.
    {NUMERALS, ROLE_NUMBER, NO_KIND, true},
    {"plus", ROLE_ADD, EXPR_ADD, true},
    {"minus|take away", ROLE_ADD, EXPR_SUBTRACT, true},
    {"times|multiplied by", ROLE_MULTIPLY, EXPR_MULTIPLY, true},
    {"divided by", ROLE_MULTIPLY, EXPR_RATIO, true},
    {"to the power|to the power of", ROLE_POWER, NO_KIND, true},
    {"squared", ROLE_SQUARED, NO_KIND, true},
    {"cubed", ROLE_CUBED, NO_KIND, true},
    {"twice|double", ROLE_SCALE, EXPR_MULTIPLY, true},
    {"half|half of", ROLE_SCALE, EXPR_RATIO, true},
    {"square of", ROLE_SCALE, EXPR_POWER, true},
    {"sum of", ROLE_PAIR, EXPR_ADD, true},
    {"product of", ROLE_PAIR, EXPR_MULTIPLY, true},
    {"difference of|difference between", ROLE_PAIR, EXPR_SUBTRACT, true},
    {"smaller of", ROLE_PAIR, EXPR_MIN, true},
    {"bigger of|larger of", ROLE_PAIR, EXPR_MAX, true},
    {"the|old|both|either", ROLE_THE, NO_KIND, true},
    {"new", ROLE_WHEN, EXPR_AFTER, true},
    {"starting|original", ROLE_WHEN, EXPR_INITIAL, true},
    {"total|sum of the numbers|sum of all the numbers|sum of the board", ROLE_BOARD, EXPR_BAG_SUM,
     true},
    {"last number|final number", ROLE_BOARD, EXPR_LAST, true},
    {"number of moves", ROLE_BOARD, EXPR_MOVES, true},
    {"smaller|smaller one|smaller number|smallest|smallest one|smallest number", ROLE_CHOICE,
     EXPR_MIN, true},
    {"bigger|bigger one|bigger number|biggest|biggest one|biggest number", ROLE_CHOICE, EXPR_MAX,
     true},
    {"larger|larger one|larger number|largest|largest one|largest number", ROLE_CHOICE, EXPR_MAX,
     true},
    {"remainder when", ROLE_REMAINDER, NO_KIND, true},
    {"is divided by", ROLE_IS_DIVIDED, NO_KIND, true},
    {"parity|parity of", ROLE_PARITY, NO_KIND, true},
    {"it|its|it\\'s", ROLE_IT, NO_KIND, true},

    // Claims in words.
    {"equals|equal to|the same as|is the same as", ROLE_COMPARE, EXPR_EQUAL, true},
    {"does not equal|different from", ROLE_COMPARE, EXPR_UNEQUAL, true},
    {"less than|smaller than", ROLE_COMPARE, EXPR_LESS, true},
    {"at most|no more than|no bigger than|less than or equal to|smaller than or equal to",
     ROLE_COMPARE, EXPR_AT_MOST, true},
    {"more than|bigger than|greater than|larger than", ROLE_COMPARE, EXPR_GREATER, true},
    {"at least|no less than|no smaller than|greater than or equal to|bigger than or equal to",
     ROLE_COMPARE, EXPR_AT_LEAST, true},
    {"positive", ROLE_SIGN, EXPR_GREATER, true},
    {"negative", ROLE_SIGN, EXPR_LESS, true},
    {"nonnegative|non-negative", ROLE_SIGN, EXPR_AT_LEAST, true},
    {"nonzero|non-zero", ROLE_SIGN, EXPR_UNEQUAL, true},
    {"there is an integer|there exists an integer", ROLE_QUANTIFIER, EXPR_EXISTS, true},
    {"for all integers|for every integer", ROLE_QUANTIFIER, EXPR_FORALL, true},
    {"a square|a perfect square|a square number", ROLE_SQUARE, NO_KIND, true},
    {", which is|which is", ROLE_IS, EXPR_EQUAL, true},
    {"has the same parity as", ROLE_SAME_PARITY, NO_KIND, true},
    {"have the same parity", ROLE_ONE_PARITY, NO_KIND, true},
    {"less|fewer", ROLE_BEYOND, EXPR_AT_MOST, true},
    {"more|greater", ROLE_BEYOND, EXPR_AT_LEAST, true},

    // Claims about a move.
    {"drops by|goes down by|falls by|decreases by", ROLE_MOVES_BY, EXPR_LESS, true},
    {"rises by|goes up by|grows by|increases by", ROLE_MOVES_BY, EXPR_GREATER, true},
    {"changes by", ROLE_MOVES_BY, EXPR_UNEQUAL, true},
    {"drops|goes down|falls|decreases|gets smaller", ROLE_MOVES, EXPR_LESS, true},
    {"rises|goes up|grows|increases|gets bigger", ROLE_MOVES, EXPR_GREATER, true},
    {"changes", ROLE_MOVES, EXPR_UNEQUAL, true},
    {"stays the same|remains the same|is the same|is unchanged|is invariant", ROLE_MOVES,
     EXPR_EQUAL, true},
    {"does not change|doesn\\'t change|doesnt change|never changes", ROLE_MOVES, EXPR_EQUAL, true},
    {"stays|remains|is still", ROLE_STAYS, NO_KIND, true},
    {"becomes", ROLE_BECOMES, NO_KIND, true},
    {"keeps its parity|keeps it\\'s parity|keeps the same parity", ROLE_KEEPS_PARITY,
     EXPR_CONGRUENT, true},
    {"changes parity|changes its parity", ROLE_KEEPS_PARITY, EXPR_NOT, true},
};

// For each byte, the words with a spelling that begins with it, since every token is looked up.
static struct {
    unsigned char count;
    unsigned char words[COUNT_OF(WORDS)];
} by_first_byte[UCHAR_MAX + 1];
_Static_assert(COUNT_OF(WORDS) <= UCHAR_MAX, "a byte can number the words");

static void index_words(void) {
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        for (const char *at = WORDS[i].spellings; at; at = phrase_next(at)) {
            const unsigned char first = (unsigned char)at[*at == '\\'];
            unsigned char *count = &by_first_byte[first].count;
            unsigned char *words = by_first_byte[first].words;
            if (*count == 0 || words[*count - 1] != i)
                words[(*count)++] = (unsigned char)i;
        }
}

const Word *words_match(const char *text, size_t *length) {
    const Word *best = NULL;
    *length = 0;
    static bool indexed;
    if (!indexed)
        index_words();
    indexed = true;
    const char *end = text + strlen(text);
    const int first = *text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : (unsigned char)*text;
    for (size_t i = 0; i < by_first_byte[first].count; i++) {
        const Word *word = &WORDS[by_first_byte[first].words[i]];
        const char *past = phrase_end(text, end, word->spellings, true);
        if (past && (size_t)(past - text) > *length) {
            best = word;
            *length = (size_t)(past - text);
        }
    }
    return best;
}

const Word *words_single(const char *word) {
    size_t length = 0;
    const Word *found = words_match(word, &length);
    return word[length] == '\0' ? found : NULL;
}

bool words_lacks_function(const char *word) {
    return says(word, "[a|arc](sin|cos|tan)[h]|sec|cosec|csc|cot|log|ln|exp|sgn|sign|pow|root|cbrt|"
                      "ceil|ceiling|round|trunc|rem|avg|mean|fact|fib|phi");
}

StringList words_all(Arena *arena) {
    StringList all = {0};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        for (const char *at = WORDS[i].spellings; *at; at++) {
            const size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz");
            if (length > 2)
                LIST_PUSH(arena, &all, arena_slice(arena, at, length));
            at += length - (length > 0);
        }
    }
    return all;
}

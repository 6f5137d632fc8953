#include "language/lexer.h"

#include <ctype.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "language/functions.h"
#include "language/latex.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { FIRST_SUBSCRIPT = 0x2080, LAST_SUBSCRIPT = 0x209C };

typedef struct {
    Arena *arena;
    const char *typed;
    const Scope *scope;
    const char *straight;
    size_t *origins; // for each byte of `straight`, where it was typed
    size_t at;
    TokenList *tokens;
    Reading *reading;
    Error *error;
} Lexer;

// Things that people type and the language lacks, by how they begin.
static const struct {
    const char *start;
    const char *cause;
    const char *fix;
} STRANGERS[] = {
    {"=<", "`=<` is the wrong way round.", "Write `<=` for \"at most\"."},
    {"_", "A variable is one letter, with no subscript.",
     "Use another letter. For a sequence, begin with `define a_0 = ..., a_{n+1} = ...;`."},
    {";", "`;` means nothing here.", "Join two claims with `and`, `or` or `implies`."},
    {"∈", "There are no sets here.", "Leave it out: every variable is an integer."},
    {"leaves", "A remainder is written with `mod`.", "For example: `n mod 4 = 1`."},
    {"remainder", "A remainder is written with `mod`.", "For example: `n mod 4 = 1`."},
    {"between", "\"Between\" may or may not take in the ends.",
     "Write `1 <= x <= 3` or `1 < x < 3`."},
    {"neither", "I cannot read `neither`.", "Say it of each one: `x is not odd and y is not odd`."},
    {"there is no", "I cannot read `there is no`.", "Write `not (exists k: ...)`."},
    {"coprime", "There is no `coprime` here.", "Write `gcd(a, b) = 1`."},
    {"when", "I cannot read `when` here.", "Put the condition first: `if P then Q`."},
    {"only if", "I cannot read `only if`.", "For \"P only if Q\", write `P implies Q`."},
    {"&", "`&` means nothing here.", "Write `and`."},
    {"±", "`±` stands for two claims at once.", "Write both, as in `x = 1 or x = -1`."},
    {"√", "There are no square roots here.", "Square both sides: `x^2 = n`."},
    {"sqrt", "There are no square roots here.", "Square both sides: `x^2 = n`."},
    {"lcm", "`lcm` needs its two numbers in brackets.", "Write `lcm(a, b)`."},
    {"\\", "I do not know this piece of LaTeX.",
     "Type it as on a calculator: `n/2`, `x^(n + 1)`, `a <= b`."},
    {"½", "A fraction is typed with a slash.", "Write `1/2`, or `n/2` for half of n."},
    {"¼", "A fraction is typed with a slash.", "Write `1/4`."},
    {"¾", "A fraction is typed with a slash.", "Write `3/4`."},
    {"\xE2\x85", "A fraction is typed with a slash, and a number in digits.",
     "Write `1/3` or `12`."},
};

// The length of a character together with the stroke that makes = into ≠, on either side of it.
static size_t next_sign(const char *text, int32_t *character) {
    static const char STROKE[] = "\xCC\xB8";
    const size_t length = unicode_next(text, character);
    if (length > 0 && starts_with(text + length, STROKE) && text[length + strlen(STROKE)] != '=')
        return length + strlen(STROKE);
    return length + (starts_with(text, STROKE) && text[length] == '=');
}

// Plain characters for fancy ones, with x² as x^(2), and no closing full stop or enclosing quotes.
static void straighten(Lexer *lexer) {
    Text text = {.arena = lexer->arena};
    LIST(size_t) origins = {0};
    bool raised = false;
    for (size_t at = 0, length = 1; length > 0; at += length) {
        int32_t character = 0;
        length = next_sign(lexer->typed + at, &character);
        const char low = unicode_lowered(character);
        if (raised != (low != 0))
            text_add(&text, raised ? ")" : "^(");
        raised = low != 0;
        if (raised)
            text_add_char(&text, low);
        else if (length > 1)
            text_add(&text,
                     unicode_plain(text.arena, arena_slice(text.arena, lexer->typed + at, length)));
        else if (length > 0)
            text_add_char(&text, (char)(isspace(character) ? ' ' : character));
        while (origins.count < text.length)
            LIST_PUSH(lexer->arena, &origins, at);
    }
    LIST_PUSH(lexer->arena, &origins, strlen(lexer->typed));
    lexer->origins = origins.items;
    const char *straight = text_string(&text);
    size_t end = text.length;
    while (end > 0 && straight[end - 1] == ' ')
        end--;
    if (end > 1 && strchr(".?", straight[end - 1]) && straight[end - 2] != '.')
        end--;
    char *trimmed = arena_slice(lexer->arena, straight, end);
    char *first = trimmed + strspn(trimmed, " ");
    if (strlen(first) > 1 && strchr("`\"", *first) && trimmed[end - 1] == *first) {
        *first = ' ';
        trimmed[end - 1] = '\0';
    }
    lexer->straight = trimmed;
}

static void add(Lexer *lexer, Token token, size_t length) {
    token.text = arena_slice(lexer->arena, lexer->straight + lexer->at, length);
    token.offset = lexer->origins[lexer->at];
    token.after_space = lexer->at > 0 && lexer->straight[lexer->at - 1] == ' ';
    LIST_PUSH(lexer->arena, lexer->tokens, token);
    lexer->at += length;
}

static bool read_number(Lexer *lexer) {
    const char *rest = lexer->straight + lexer->at;
    const int length = (int)strspn(rest, DIGITS);
    const char next = rest[length];
    const int more = next ? (int)strspn(rest + length + 1, DIGITS) : 0;
    if (next == '.' && more > 0) {
        error_set(lexer->error, "There are no decimals here, only integers and exact fractions.");
        error_fix(lexer->error, "Write a fraction, such as `1/2` for 0.5.");
        return false;
    }
    if (tolower((unsigned char)next) == 'e' && more > 0) {
        error_set(lexer->error, "`%.*s` could be a power of ten, or a product with the letter e.",
                  length + 1 + more, rest);
        error_fix(lexer->error, "For the power of ten, write `%.*s*10^%.*s`.", length, rest, more,
                  rest + length + 1);
        return false;
    }
    add(lexer, (Token){.role = ROLE_NUMBER}, (size_t)length);
    return true;
}

// Letters that multiply are mostly written in order, as in abcd.
static bool looks_english(const char *word) {
    for (const char *letter = word; letter[1]; letter++)
        if (letter[0] > letter[1])
            return strpbrk(word, "aeiou") != NULL;
    return false;
}

void lexer_explain_word(Arena *arena, const char *word, const Scope *scope, Error *error) {
    Text product = {.arena = arena};
    for (const char *letter = word; *letter; letter++)
        text_format(&product, "%s%c", letter == word ? "" : "*", *letter);
    error_set(error, "I do not know the word `%.60s` here.", word);
    if (lexer_spells_product(word, &scope->names) || (!scope->closed && !looks_english(word)))
        error_fix(error, "A variable is one letter. For a product, write `%.60s`.",
                  text_string(&product));
    else
        error_fix(error, "Try it in symbols, or in short words such as `is even` and `divides`.");
}

bool lexer_spells_product(const char *word, const StringList *names) {
    for (const char *letter = word; *letter; letter++)
        if (!strings_contain(names, (const char[]){*letter, '\0'}))
            return false;
    return true;
}

// The function that these letters are used as, as in sin(x), log 10 and sinx; or NULL.
static const char *lacking_function(const Lexer *lexer, const char *run) {
    const char *after = lexer->straight + lexer->at + strlen(run);
    size_t length = 0;
    after += strspn(after, " ");
    const Word *next = words_match(after, &length);
    const bool applied = next ? next->role <= ROLE_BAR || next->role == ROLE_POWER
                              : isalnum((unsigned char)*after) != 0;
    if (lexer->scope->closed && lexer_spells_product(run, &lexer->scope->names))
        return NULL;
    // Two letters and a power, as in ln^2, are more likely a product.
    if (words_lacks_function(run) &&
        (strlen(run) > 2 ? applied : applied && *after != '^' && *after != '|'))
        return run;
    const char *start = arena_slice(lexer->arena, run, strlen(run) - 1);
    return strlen(run) == LONGEST_PRODUCT + 1 && strchr("xn", run[LONGEST_PRODUCT]) &&
                   words_lacks_function(start) && !words_lacks_function(run)
               ? start
               : NULL;
}

static bool read_letters(Lexer *lexer, const char *run) {
    const size_t length = strlen(run);
    const char *function = length > 1 ? lacking_function(lexer, run) : NULL;
    if (function) {
        error_set(lexer->error, "There is no function `%s` here: claims are about whole numbers.",
                  function);
        error_fix(lexer->error, "There are `abs`, `min`, `max`, `gcd`, `sum` and `product`. To "
                                "multiply letters, put `*` between them.");
        return false;
    }
    if (length > LONGEST_PRODUCT) {
        lexer->reading->unknown_name = run;
        lexer_explain_word(lexer->arena, run, lexer->scope, lexer->error);
        return false;
    }
    const char *after = lexer->straight + lexer->at + length;
    const int digits = (int)strspn(after, DIGITS);
    if (digits > 0) {
        error_set(lexer->error, "`%s%.*s` could be a power or a product.", run, digits, after);
        error_fix(lexer->error, "Write `%s^%.*s` or `%s*%.*s`. A variable is one letter.", run,
                  digits, after, run, digits, after);
        return false;
    }
    for (size_t i = 0; i < length; i++)
        add(lexer, (Token){.role = ROLE_NAME, .run = length > 1 ? run : NULL}, 1);
    return true;
}

static bool is_stranger(Lexer *lexer, size_t longer_than) {
    for (size_t i = 0; i < COUNT_OF(STRANGERS); i++) {
        if (STRANGERS[i].start[0] == lexer->straight[lexer->at] &&
            strlen(STRANGERS[i].start) > longer_than &&
            starts_with(lexer->straight + lexer->at, STRANGERS[i].start)) {
            error_set(lexer->error, "%s", STRANGERS[i].cause);
            error_fix(lexer->error, "%s", STRANGERS[i].fix);
            return true;
        }
    }
    return false;
}

// Whether a word is one that only a board gives a meaning: a symbol, `cell`, `goal` and the like.
static bool lexer_is_board_word(const Scope *scope, const char *word) {
    for (size_t i = 0; i < scope->symbols.count; i++)
        if (same_text(scope->symbols.items[i]->symbol, word))
            return true;
    if (same_text(word, "goal"))
        return scope->goal != NULL;
    return scope->axes > 0 &&
           (same_text(word, "cell") || same_text(word, "before") || same_text(word, "beside"));
}

// The length of the declared name that stands here, or 0.
static size_t declared_length(const Lexer *lexer) {
    const char *rest = lexer->straight + lexer->at;
    const size_t length = strspn(rest, LETTERS DIGITS "_");
    const char *word = arena_slice(lexer->arena, rest, length);
    return strings_contain(&lexer->scope->names, word) || lexer_is_board_word(lexer->scope, word)
               ? length
               : 0;
}

// The length of the function's name that stands here, or 0. Declared letters come before a
// standard one, so that f, i and b may still multiply.
static size_t function_length(const Lexer *lexer) {
    const char *rest = lexer->straight + lexer->at;
    const size_t length = strspn(rest, LETTERS);
    const char *word = length > 0 ? arena_slice(lexer->arena, rest, length) : "";
    if (function_defined(lexer->scope, word))
        return length;
    const bool multiplies = lexer->scope->closed && length <= LONGEST_PRODUCT &&
                            lexer_spells_product(word, &lexer->scope->names) &&
                            !same_text(word, "lcm");
    const bool applied = rest[length + strspn(rest + length, " ")] == '(';
    return length > 1 && applied && !multiplies && function_standard(word) ? length : 0;
}

static bool read_token(Lexer *lexer) {
    const char *rest = lexer->straight + lexer->at;
    if (isdigit((unsigned char)*rest))
        return read_number(lexer);
    size_t length = 0;
    const Word *word = words_match(rest, &length);
    size_t declared = declared_length(lexer);
    declared = declared > 0 ? declared : function_length(lexer);
    if (declared > 0 && declared >= length) {
        add(lexer, (Token){.role = ROLE_NAME}, declared);
        return true;
    }
    if (is_stranger(lexer, length))
        return false;
    if (word) {
        // 3!=6 may have been meant as a factorial.
        if (starts_with(rest, "!=") && lexer->tokens->count == 1 &&
            isdigit((unsigned char)rest[-1]))
            lexer->reading->reworded = true;
        add(lexer, (Token){.role = word->role, .kind = word->kind, .in_words = word->in_words},
            length);
        return true;
    }
    const size_t letters = strspn(rest, LETTERS);
    if (letters > 0)
        return read_letters(lexer, arena_slice(lexer->arena, rest, letters));
    int32_t character = 0;
    const char *sign = arena_slice(lexer->arena, rest, unicode_next(rest, &character));
    if (character >= FIRST_SUBSCRIPT && character <= LAST_SUBSCRIPT) {
        error_set(lexer->error, "A variable is one letter, with no subscript.");
        error_fix(lexer->error, "Use another letter.");
        return false;
    }
    error_set(lexer->error, "I do not know the sign `%s`.",
              unicode_printable(lexer->arena, sign, false));
    error_fix(lexer->error, "Use the letters a to z, digits, and signs such as + - * / ^ = < >.");
    return false;
}

bool lexer_read(Arena *arena, const char *text, const Scope *scope, TokenList *tokens,
                Reading *reading, Error *error) {
    if (strlen(text) > LIMIT_LINE_BYTES)
        return FAIL(error, "This is too long to read: the limit is %d bytes.", LIMIT_LINE_BYTES);
    if (unicode_valid_prefix(text, strlen(text)) < strlen(text)) {
        error_set(error, "This text is not UTF-8, so some of its characters cannot be read.");
        error_fix(error, "Save it as UTF-8, or type plain signs such as `<=` and `*`.");
        return false;
    }
    Lexer lexer = {.arena = arena,
                   .typed = text,
                   .scope = scope,
                   .tokens = tokens,
                   .reading = reading,
                   .error = error};
    straighten(&lexer);
    reading->reworded = latex_rewrite(arena, scope, &lexer.straight, &lexer.origins);
    for (;;) {
        lexer.at += strspn(lexer.straight + lexer.at, " ");
        if (lexer.straight[lexer.at] == '\0')
            break;
        if (!read_token(&lexer)) {
            error_point(error, text, lexer.origins[lexer.at]);
            return false;
        }
    }
    add(&lexer, (Token){.role = ROLE_END}, 0);
    return true;
}

bool parse_is_name(const char *word) {
    const Word *known = words_single(word);
    return *word && word[strspn(word, LETTERS)] == '\0' && (!known || known->in_words);
}

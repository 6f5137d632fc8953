// The rules for terms in words. Words reach over letters that touch, so "the square of 2k" is
// (2k)^2. Where they could reach further, the text is sent back with both readings.
#include "language/grammar.h"

#include "base/text.h"

// "The smaller one", of the numbers that the move takes.
static const Expr *choice(Parser *parser, const Token *word) {
    const StringList *taken = &parser->scope->taken;
    if (taken->count < 2)
        return fault_at(parser, word->offset, "It is not clear which numbers are being compared.",
                        "Write `min(x, y)` for the smaller of two, or `max(x, y)` for the bigger.");
    const Expr *chosen = grammar_variable(parser, word, taken->items[0]);
    for (size_t i = 1; i < taken->count; i++)
        chosen = parser_make(parser, word, word->kind, chosen,
                             grammar_variable(parser, word, taken->items[i]));
    return chosen;
}

// The `even` of "even plus odd is odd" stands for any even number.
static const Expr *stand_in(Parser *parser, const Token *word) {
    const Expr *name = grammar_variable(parser, word, parser_spare_name(parser));
    const Expr *condition = parser_make(parser, word, word->kind, name, NULL);
    LIST_PUSH(parser->arena, &parser->stand_ins, condition);
    parser->reading->reworded = true;
    return name;
}

// A term in words, but for its last operand.
typedef struct {
    const Token *word;
    const Expr *first; // of two; otherwise NULL
} Worded;

static const Expr *applied(Parser *parser, Worded worded, const Expr *last) {
    const Token *word = worded.word;
    const Expr *two = parser_int(parser, word, 2);
    switch (word->role) {
    case ROLE_POWER: return grammar_operation(parser, word, EXPR_POWER, worded.first, last);
    case ROLE_REMAINDER: return grammar_operation(parser, word, EXPR_MOD, worded.first, last);
    case ROLE_PARITY: return grammar_operation(parser, word, EXPR_MOD, last, two);
    case ROLE_SCALE:
        return word->kind == EXPR_MULTIPLY ? grammar_operation(parser, word, word->kind, two, last)
                                           : grammar_operation(parser, word, word->kind, last, two);
    default: break;
    }
    const Expr *term = grammar_operation(parser, word, word->kind, worded.first, last);
    return word->kind == EXPR_SUBTRACT ? parser_make(parser, word, EXPR_ABS, term, NULL) : term;
}

// Whether a second term in words starts here, as in "the square of a plus the square of b".
static bool starts_worded(const Token *token) {
    return token->role >= ROLE_THE && token->role <= ROLE_SCALE;
}

// Whether it can matter if this sign, after the last operand, is inside the words or outside.
static bool could_reach(const Token *word, const Token *sign) {
    if (sign->role == ROLE_ADD) {
        const bool is_twice = word->role == ROLE_SCALE && word->kind == EXPR_MULTIPLY;
        return word->kind != EXPR_ADD && !(is_twice && sign->in_words);
    }
    if (sign->role != ROLE_MULTIPLY)
        return false;
    if (word->role == ROLE_PAIR)
        return word->kind != EXPR_MULTIPLY;
    return (word->role == ROLE_POWER || word->kind == EXPR_POWER) && sign->kind != EXPR_MOD;
}

static const Expr *unless_it_could_reach(Parser *parser, Worded worded, const Expr *last) {
    const Expr *term = applied(parser, worded, last);
    const Token *sign = parser_peek(parser, 0);
    if (!could_reach(worded.word, sign) || starts_worded(parser_peek(parser, 1)) ||
        (sign->kind == EXPR_MOD && parser->opened.stops_at_mod) ||
        (worded.word->role != ROLE_PAIR && sign[-1].role == ROLE_CLOSE &&
         last->kind != EXPR_MULTIPLY))
        return term;
    parser_take(parser);
    const Expr *more =
        parser_nested(parser, sign->role == ROLE_ADD ? grammar_product : grammar_adjoining);
    return fault_two_readings(
        parser, sign, grammar_operation(parser, sign, sign->kind, term, more),
        applied(parser, worded, grammar_operation(parser, sign, sign->kind, last, more)));
}

// The second of a pair. A sign with no space round it, as in "the sum of x and y/2", holds it
// together.
static const Expr *second_of_pair(Parser *parser) {
    const Expr *term = grammar_adjoining(parser);
    for (;;) {
        const Token *sign = parser_peek(parser, 0);
        if (sign->role != ROLE_MULTIPLY || sign->after_space)
            return term;
        parser_take(parser);
        term = grammar_operation(parser, sign, sign->kind, term, grammar_factor(parser));
    }
}

static bool ended_squared(const Parser *parser) {
    const Role role = parser_peek(parser, 0)[-1].role;
    return !parser->failed && (role == ROLE_SQUARED || role == ROLE_CUBED);
}

// pair = ("sum of" | "difference between" | ...) (product "and" product | "two" property)
static const Expr *pair(Parser *parser, const Token *word) {
    if (same_ignoring_case(parser_peek(parser, 0)->text, "two") &&
        parser_peek(parser, 1)->role == ROLE_PROPERTY) {
        parser_take(parser);
        const Token *kind = parser_take(parser);
        const Expr *one = stand_in(parser, kind);
        return applied(parser, (Worded){word, one}, stand_in(parser, kind));
    }
    const Worded worded = {word, parser_nested(parser, grammar_product)};
    const bool both_squared = ended_squared(parser);
    if (!parser_sees_kind(parser, ROLE_CONNECTIVE, EXPR_AND))
        return fault_at(parser, word->offset,
                        arena_format(parser->arena, "`%s` needs two numbers.", word->text),
                        arena_format(parser->arena, "For example: `the %s x and y`.", word->text));
    parser_take(parser);
    const Expr *last = parser_nested(parser, second_of_pair);
    if (ended_squared(parser) && !both_squared && last->kind == EXPR_POWER)
        return fault_two_readings(parser, word, applied(parser, worded, last),
                                  parser_make(parser, word, EXPR_POWER,
                                              applied(parser, worded, last->arg[0]), last->arg[1]));
    return unless_it_could_reach(parser, worded, last);
}

// These words take a whole term, unless it goes on with the same words again.
static const Expr *of_whole_term(Parser *parser, Worded worded) {
    const size_t start = parser->at;
    const Expr *term = parser_nested(parser, grammar_term);
    const Expr *whole = applied(parser, worded, term);
    if (parser->failed || (term->kind != EXPR_ADD && term->kind != EXPR_SUBTRACT) ||
        parser->tokens.items[start].role == ROLE_OPEN)
        return whole;
    for (size_t i = start; i < parser->at; i++)
        if (parser->tokens.items[i].role == worded.word->role)
            return fault_two_readings(parser, worded.word,
                                      parser_make(parser, worded.word, term->kind,
                                                  applied(parser, worded, term->arg[0]),
                                                  term->arg[1]),
                                      whole);
    return whole;
}

// remainder = "remainder when" term "is divided by" term
static const Expr *remainder_when(Parser *parser, const Token *word) {
    const Expr *whole = parser_nested(parser, grammar_term);
    if (!parser_accept(parser, ROLE_IS_DIVIDED))
        return fault_at(parser, word->offset, "This does not say what is divided by what.",
                        "Write `the remainder when a is divided by b`, or `a mod b`.");
    return of_whole_term(parser, (Worded){word, whole});
}

// moment = ("new" | "starting") primed {primed}, with no sign or space between
static const Expr *at_moment(Parser *parser, const Token *word) {
    const Expr *expr = parser_nested(parser, grammar_primed);
    while (parser_sees(parser, ROLE_NAME) && !parser_peek(parser, 0)->after_space &&
           parser_peek(parser, 1)->role != ROLE_POWER)
        expr = grammar_operation(parser, word, EXPR_MULTIPLY, expr, grammar_primed(parser));
    return word->kind == EXPR_AFTER ? grammar_after_move(parser, word, expr)
                                    : grammar_at_start(parser, word, expr);
}

// worded = "the" primed | moment | ("twice" | "half of") adjoining | "parity of" term | pair | ...
const Expr *grammar_worded(Parser *parser, const Token *word) {
    switch (word->role) {
    case ROLE_CHOICE: return choice(parser, word);
    case ROLE_PAIR: return pair(parser, word);
    case ROLE_REMAINDER: return remainder_when(parser, word);
    case ROLE_PROPERTY: return stand_in(parser, word);
    case ROLE_PARITY: return of_whole_term(parser, (Worded){word, NULL});
    case ROLE_THE: return parser_nested(parser, grammar_primed);
    case ROLE_WHEN: return at_moment(parser, word);
    default:
        return unless_it_could_reach(parser, (Worded){word, NULL},
                                     parser_nested(parser, grammar_adjoining));
    }
}

const Expr *grammar_worded_power(Parser *parser, const Token *words, const Expr *base) {
    return unless_it_could_reach(parser, (Worded){words, base},
                                 parser_nested(parser, grammar_adjoining));
}

// In "4k squared + 4k" only the letter is squared, as a teacher reads it aloud. But "2k squared is"
// and "n + 1 squared" may mean all that stands before.
const Expr *grammar_squared(Parser *parser, const Token *word, const Expr *base) {
    const Expr *exponent = parser_int(parser, word, word->role == ROLE_SQUARED ? 2 : 3);
    const Expr *power = grammar_operation(parser, word, EXPR_POWER, base, exponent);
    const size_t before = (size_t)(word - parser->tokens.items);
    const Role next = parser_peek(parser, 0)->role;
    if (parser->failed || before < 2 || word[-1].role > ROLE_NAME)
        return power;
    const bool scaled =
        before == 2 && word[-2].role <= ROLE_NAME && (next == ROLE_IS || next == ROLE_COMPARE);
    const bool shifted = before >= 3 && base->kind == EXPR_NUMBER && word[-2].role == ROLE_ADD &&
                         word[-3].role == ROLE_NAME;
    if (!scaled && !shifted)
        return power;
    const Token *first = scaled ? word - 2 : word - 3;
    const ExprKind kind = scaled ? EXPR_MULTIPLY : word[-2].kind;
    const Expr *left = first->role == ROLE_NAME ? grammar_variable(parser, first, first->text)
                                                : grammar_number(parser, first);
    return fault_two_readings(parser, word, parser_make(parser, word, kind, left, power),
                              parser_make(parser, word, EXPR_POWER,
                                          parser_make(parser, word, kind, left, base), exponent));
}

// The rules for what is said of terms: comparisons, properties, and what a move does to them.
#include "language/grammar.h"

#include <ctype.h>

#include "base/text.h"

static const Expr *negated_if(Parser *parser, const Token *token, bool negate, const Expr *claim) {
    return negate ? parser_make(parser, token, EXPR_NOT, claim, NULL) : claim;
}

static const Expr *congruence(Parser *parser, const Token *token, const Expr *a, const Expr *b,
                              const Expr *modulus) {
    return parser_node(parser, token, (Expr){.kind = EXPR_CONGRUENT, .arg = {a, b, modulus}});
}

static const Expr *same_parity(Parser *parser, const Token *token, const Expr *a, const Expr *b) {
    return congruence(parser, token, a, b, parser_int(parser, token, 2));
}

static bool is_link(const Token *token) {
    return token->role >= ROLE_COMPARE && token->role <= ROLE_CONGRUENT;
}

// Whether a word such as `odd` is all that is left of this relation.
static bool sees_lone_property(const Parser *parser, size_t ahead) {
    const Role after = parser_peek(parser, ahead + 1)->role;
    return parser_peek(parser, ahead)->role == ROLE_PROPERTY &&
           (after == ROLE_CLOSE || after == ROLE_COMMA || after >= ROLE_TRUTH);
}

typedef struct {
    const Token *sign;
    const Expr *left;
    const Expr *right;
} Link;

// modulus = "(" "mod" term ")", whose brackets may be left out after ≡. NULL if there is none.
static const Expr *modulus(Parser *parser) {
    const Token *opening = parser_sees_modulus(parser) ? parser_take(parser) : NULL;
    if (!parser_sees_kind(parser, ROLE_MULTIPLY, EXPR_MOD))
        return NULL;
    parser_take(parser);
    const Expr *term = parser_nested(parser, grammar_term);
    if (opening && !parser_accept(parser, ROLE_CLOSE))
        fault_leftover(parser, opening);
    return term;
}

// `n = 1 mod 4` and `a == b mod m` may be meant as congruences.
static void question_bare_mod(Parser *parser, const Link *link) {
    const Expr *right = link->right;
    const bool of_equality = link->sign->kind == EXPR_EQUAL || link->sign->kind == EXPR_UNEQUAL;
    if (parser->failed || !of_equality || right->kind != EXPR_MOD ||
        parser_peek(parser, 0)[-1].role == ROLE_CLOSE || parser->text[right->offset] == '%' ||
        link->left->kind == EXPR_NUMBER || expr_contains(link->left, EXPR_MOD))
        return;
    if (link->sign->role == ROLE_DOUBLE_EQUAL ||
        (right->arg[0]->kind == EXPR_NUMBER && right->arg[1]->kind == EXPR_NUMBER)) {
        const Token *sign = link->sign;
        const Expr *meant = congruence(parser, sign, link->left, right->arg[0], right->arg[1]);
        fault_two_readings(parser, sign, negated_if(parser, sign, sign->kind != EXPR_EQUAL, meant),
                           parser_make(parser, sign, sign->kind, link->left, right));
    }
}

// With a modulus, a plain = is a congruence too, unless the chain marks its congruences.
static const Expr *link_claim(Parser *parser, const Link *link, const Expr *by, bool marked) {
    const Token *sign = link->sign;
    const bool is_marked = sign->role == ROLE_DOUBLE_EQUAL || sign->role == ROLE_CONGRUENT;
    if (by && (is_marked || !marked)) {
        if (sign->kind != EXPR_EQUAL && sign->kind != EXPR_UNEQUAL)
            return fault_at(parser, sign->offset, "Remainders with `(mod m)` have no order.",
                            "Compare the remainders themselves: `a mod m < b mod m`.");
        return negated_if(parser, sign, sign->kind == EXPR_UNEQUAL,
                          congruence(parser, sign, link->left, link->right, by));
    }
    if (sign->role == ROLE_CONGRUENT)
        return fault_at(parser, sign->offset, "A congruence needs its modulus.",
                        "Add it at the end, as in `a == b (mod 4)`.");
    return parser_make(parser, sign, sign->kind, link->left, link->right);
}

static const Expr *property(Parser *parser, const Expr *subject);

// "x is k more than y" and "one more than n is odd" are not chains of comparisons.
static void question_more_or_less(Parser *parser, const Token *sign) {
    const Token *next = parser_peek(parser, 0);
    const bool more_is_said = is_link(next) || (next->role == ROLE_IS && next->text[0] != ',');
    const Token *word = grammar_is_more_or_less(next) ? next : sign;
    if (word == next || (more_is_said && grammar_is_more_or_less(sign) && sign[-1].role != ROLE_IS))
        fault_at(parser, word->offset,
                 arena_format(parser->arena, "`%s` could compare two numbers here, or %s them.",
                              word->text, word->kind == EXPR_GREATER ? "add" : "subtract"),
                 "Use signs: `n + k` or `n - k` for a number, and `<` or `>` to compare.");
}

static bool sees_or_beyond(const Parser *parser) {
    return parser_sees_kind(parser, ROLE_CONNECTIVE, EXPR_OR) &&
           parser_peek(parser, 1)->role == ROLE_BEYOND;
}

// chain = term {sign term}+ [modulus] ["is" property] | term "=" term "or" ("less" | "more")
// Its first sign has been taken.
static const Expr *chain(Parser *parser, const Token *sign, const Expr *left) {
    LIST(Link) links = {0};
    bool marked = false;
    for (;; sign = parser_take(parser)) {
        const bool outside = parser->opened.stops_at_mod;
        parser->opened.stops_at_mod = sign->role == ROLE_CONGRUENT;
        const Link link = {sign, left, grammar_term(parser)};
        parser->opened.stops_at_mod = outside;
        question_more_or_less(parser, sign);
        if (links.count > 0 && sign->kind == EXPR_UNEQUAL &&
            links.items[links.count - 1].sign->kind == EXPR_UNEQUAL)
            fault_at(parser, sign->offset, "`a != b != c` does not say whether a and c differ.",
                     "Write each pair that you mean, with `and` between.");
        LIST_PUSH(parser->arena, &links, link);
        marked = marked || sign->role == ROLE_DOUBLE_EQUAL || sign->role == ROLE_CONGRUENT;
        left = link.right;
        if (!is_link(parser_peek(parser, 0)))
            break;
    }
    if (links.count == 1 && sign->kind == EXPR_EQUAL && sees_or_beyond(parser)) {
        parser_take(parser);
        return parser_make(parser, sign, parser_take(parser)->kind, links.items[0].left, left);
    }
    const Expr *by = modulus(parser);
    if (!by && links.count == 1)
        question_bare_mod(parser, &links.items[0]);
    const Expr *claim = link_claim(parser, &links.items[0], by, marked);
    for (size_t i = 1; i < links.count; i++) {
        const Expr *next = link_claim(parser, &links.items[i], by, marked);
        claim = parser_node(parser, links.items[i].sign,
                            (Expr){.kind = EXPR_AND, .chained = true, .arg = {claim, next}});
    }
    const Role after_is = parser_peek(parser, 1)->role;
    if (by || !parser_sees_kind(parser, ROLE_IS, EXPR_EQUAL) ||
        (after_is != ROLE_PROPERTY && after_is != ROLE_MULTIPLE))
        return claim;
    parser->reading->reworded = true;
    const Token *is = parser_take(parser);
    return parser_make(parser, is, EXPR_AND, claim, property(parser, left));
}

static const Expr *is_square(Parser *parser, const Token *word, const Expr *subject) {
    const char *name = parser_spare_name(parser);
    const Expr *root = parser_node(parser, word, (Expr){.kind = EXPR_NAME, .name = name});
    const Expr *square = parser_make(parser, word, EXPR_POWER, root, parser_int(parser, word, 2));
    const Expr *equal = parser_make(parser, word, EXPR_EQUAL, subject, square);
    return parser_node(parser, word, (Expr){.kind = EXPR_EXISTS, .name = name, .arg = {equal}});
}

static bool is_property(const Token *token) {
    return token->role == ROLE_PROPERTY || (token->role >= ROLE_SIGN && token->role <= ROLE_FACTOR);
}

// The term after "a multiple of". In "a multiple of 3 plus 1", the 1 may be added to the multiple.
static const Expr *multiple(Parser *parser, const Token *word, const Expr *subject) {
    const bool bracketed = parser_sees(parser, ROLE_OPEN);
    const Expr *term = grammar_term(parser);
    const Expr *claim = parser_make(parser, word, EXPR_DIVIDES, term, subject);
    if (word->kind != EXPR_MULTIPLY || bracketed ||
        (term->kind != EXPR_ADD && term->kind != EXPR_SUBTRACT) ||
        (term->arg[0]->kind != EXPR_NUMBER && !isalpha((unsigned char)parser->text[term->offset])))
        return claim;
    const ExprKind back = term->kind == EXPR_ADD ? EXPR_SUBTRACT : EXPR_ADD;
    const Expr *rest = parser_make(parser, word, back, subject, term->arg[1]);
    return fault_two_readings(parser, word,
                              parser_make(parser, word, EXPR_DIVIDES, term->arg[0], rest), claim);
}

// near multiple = number ("more than" | "less than") "a multiple of" term
static const Expr *near_multiple(Parser *parser, const Expr *subject) {
    const Expr *gap = grammar_sum(parser);
    const Token *sign = parser_take(parser);
    const ExprKind back = sign->kind == EXPR_GREATER ? EXPR_SUBTRACT : EXPR_ADD;
    return multiple(parser, parser_take(parser), parser_make(parser, sign, back, subject, gap));
}

// property = "even" | "positive" | "a multiple of" term | "less than" term | term | ...
static const Expr *property(Parser *parser, const Expr *subject) {
    static const Token EQUALS = {.role = ROLE_COMPARE, .kind = EXPR_EQUAL, .text = "is"};
    const Token *word = parser_peek(parser, 0);
    if (word->run && !parser->scope->closed)
        return fault_unknown_word(parser, word);
    if (grammar_sees_offset(parser) && parser_peek(parser, 2)->role == ROLE_MULTIPLE)
        return near_multiple(parser, subject);
    if (!is_property(word) && !is_link(word)) {
        Token *sign = arena_copy(parser->arena, &EQUALS, 1, sizeof EQUALS);
        sign->offset = word->offset;
        parser->reading->reworded = true;
        return chain(parser, sign, subject);
    }
    parser_take(parser);
    switch (word->role) {
    case ROLE_PROPERTY: return parser_make(parser, word, word->kind, subject, NULL);
    case ROLE_SIGN:
        return parser_make(parser, word, word->kind, subject, parser_int(parser, word, 0));
    case ROLE_INTEGER:
        return parser_make(parser, word, EXPR_DIVIDES, parser_int(parser, word, 1), subject);
    case ROLE_SQUARE: return is_square(parser, word, subject);
    case ROLE_MULTIPLE: return multiple(parser, word, subject);
    case ROLE_FACTOR: return parser_make(parser, word, EXPR_DIVIDES, subject, grammar_term(parser));
    default: return chain(parser, word, subject);
    }
}

// Whether "and odd" or "or at least 3" goes on about the same subject.
static bool sees_further_property(const Parser *parser, ExprKind joiner) {
    const Token *word = parser_peek(parser, 1);
    if (!parser_sees_kind(parser, ROLE_CONNECTIVE, joiner))
        return false;
    if (word->role == ROLE_PROPERTY)
        return sees_lone_property(parser, 1);
    return is_property(word) || (is_link(word) && word->in_words);
}

// description = ["not"] property | property {"and" property} | property {"or" property}
static const Expr *description(Parser *parser, const Token *verb, const Expr *subject) {
    const bool negate = (verb->kind == EXPR_UNEQUAL) != parser_accept(parser, ROLE_NOT);
    const Expr *claim = negated_if(parser, verb, negate, property(parser, subject));
    const ExprKind joiner = sees_further_property(parser, EXPR_OR) ? EXPR_OR : EXPR_AND;
    while (!negate && sees_further_property(parser, joiner)) {
        const Token *token = parser_take(parser);
        parser->reading->reworded = true;
        claim = parser_make(parser, token, joiner, claim, property(parser, subject));
    }
    return claim;
}

// "Drops by 2y" is about the old value less the new. "Changes by 2" may go either way.
static const Expr *moves_by(Parser *parser, const Token *verb, const Expr *before,
                            const Expr *after) {
    const Expr *change = verb->kind == EXPR_LESS
                             ? parser_make(parser, verb, EXPR_SUBTRACT, before, after)
                             : parser_make(parser, verb, EXPR_SUBTRACT, after, before);
    if (verb->kind == EXPR_UNEQUAL && !parser_sees(parser, ROLE_PROPERTY) &&
        !parser_sees(parser, ROLE_MULTIPLE))
        change = parser_make(parser, verb, EXPR_ABS, change, NULL);
    return property(parser, change);
}

// movement = "drops" ["by" property] | "stays the same" | ("stays" | "becomes") description | ...
static const Expr *movement(Parser *parser, const Token *verb, const Expr *subject) {
    if (verb->role == ROLE_MOVES && verb->kind == EXPR_EQUAL && subject->kind == EXPR_MOD &&
        subject->arg[1]->kind == EXPR_NUMBER)
        return congruence(parser, verb, grammar_after_move(parser, verb, subject->arg[0]),
                          subject->arg[0], subject->arg[1]);
    const Expr *after = grammar_after_move(parser, verb, subject);
    switch (verb->role) {
    case ROLE_MOVES_BY: return moves_by(parser, verb, subject, after);
    case ROLE_MOVES: return parser_make(parser, verb, verb->kind, after, subject);
    case ROLE_BECOMES: return description(parser, verb, after);
    case ROLE_KEEPS_PARITY:
        return negated_if(parser, verb, verb->kind == EXPR_NOT,
                          same_parity(parser, verb, after, subject));
    default: {
        const size_t start = parser->at;
        const Expr *was = description(parser, verb, subject);
        parser->at = start;
        return parser_make(parser, verb, EXPR_IMPLIES, was, description(parser, verb, after));
    }
    }
}

// What is said of one subject, or the subject alone if nothing is.
static const Expr *predicate(Parser *parser, const Expr *subject) {
    const Token *verb = parser_peek(parser, 0);
    const bool is_bar = verb->role == ROLE_BAR && parser->opened.bars == 0;
    const bool of_move = verb->role >= ROLE_MOVES_BY && verb->role <= ROLE_KEEPS_PARITY;
    if (!is_bar && !of_move && verb->role != ROLE_SAME_PARITY &&
        (verb->role < ROLE_COMPARE || verb->role > ROLE_ARE))
        return subject;
    fault_unless_term(parser, subject);
    parser_take(parser);
    if (of_move)
        return movement(parser, verb, subject);
    if (is_bar || verb->role == ROLE_DIVIDES)
        return negated_if(parser, verb, verb->kind == EXPR_NOT,
                          parser_make(parser, verb, EXPR_DIVIDES, subject, grammar_term(parser)));
    if (verb->role == ROLE_SAME_PARITY)
        return same_parity(parser, verb, subject, grammar_term(parser));
    if (!is_link(verb) || (verb->kind == EXPR_EQUAL && sees_lone_property(parser, 0)))
        return description(parser, verb, subject);
    return chain(parser, verb, subject);
}

static bool joins_subjects(const Token *token) {
    return token->role == ROLE_COMMA || (token->role == ROLE_CONNECTIVE && token->kind == EXPR_AND);
}

// Whether the term just read is the first of "x, y and z are ...".
static bool sees_more_subjects(const Parser *parser) {
    if (!joins_subjects(parser_peek(parser, 0)))
        return false;
    for (size_t ahead = 1, depth = 0;; ahead++) {
        const Token *token = parser_peek(parser, ahead);
        if (token->role == ROLE_END ||
            (depth == 0 && token->role >= ROLE_CLOSE && !joins_subjects(token)))
            return token->role == ROLE_ARE || token->role == ROLE_ONE_PARITY;
        depth = depth + (token->role == ROLE_OPEN) - (token->role == ROLE_CLOSE);
    }
}

static const Expr *said_of_each(Parser *parser, const Token *verb, const Expr *first,
                                const ExprList *others) {
    const size_t start = parser->at;
    const Expr *claim = verb->role == ROLE_ARE ? description(parser, verb, first) : NULL;
    if (claim && claim->kind == EXPR_OR && !same_ignoring_case(verb->text, "are"))
        fault_at(parser, verb->offset, "This could mean that they are alike, or speak of each one.",
                 "Write `x and y are both even or both odd`, or say it of each one.");
    for (size_t i = 0; i < others->count; i++) {
        parser->at = start;
        const Expr *next = verb->role == ROLE_ARE
                               ? description(parser, verb, others->items[i])
                               : same_parity(parser, verb, first, others->items[i]);
        claim = claim ? parser_make(parser, verb, EXPR_AND, claim, next) : next;
    }
    return claim ? claim : first;
}

// subjects = term {("," | "and") term}+
//            ("are" description ["or both" property] | "have the same parity")
static const Expr *subjects(Parser *parser, const Expr *first) {
    ExprList others = {0};
    fault_unless_term(parser, first);
    while (joins_subjects(parser_peek(parser, 0))) {
        parser_take(parser);
        const Expr *term = grammar_term(parser);
        LIST_PUSH(parser->arena, &others, term);
    }
    if (!parser_sees(parser, ROLE_ARE) && !parser_sees(parser, ROLE_ONE_PARITY))
        fault_leftover(parser, NULL);
    const Token *verb = parser_take(parser);
    if (parser_sees(parser, ROLE_NOT))
        fault_at(parser, verb->offset, "This could mean \"neither\", or \"not both\".",
                 "Say it of each one, with `and` or `or` between.");
    const Expr *claim = said_of_each(parser, verb, first, &others);
    if (verb->role != ROLE_ARE || !parser_sees_kind(parser, ROLE_CONNECTIVE, EXPR_OR) ||
        parser_peek(parser, 1)->role != ROLE_THE || !sees_lone_property(parser, 2))
        return claim;
    const Token *joiner = parser_take(parser);
    parser_take(parser);
    return parser_make(parser, joiner, EXPR_OR, claim, said_of_each(parser, verb, first, &others));
}

// Makes a relation speak of every number that its stand-ins, from `first` on, could be.
static const Expr *for_all_stand_ins(Parser *parser, const Token *token, size_t first,
                                     const Expr *claim) {
    ExprList *stand_ins = &parser->stand_ins;
    const Expr *given = stand_ins->items[first];
    for (size_t i = first + 1; i < stand_ins->count; i++)
        given = parser_make(parser, token, EXPR_AND, given, stand_ins->items[i]);
    claim = parser_make(parser, token, EXPR_IMPLIES, given, claim);
    while (stand_ins->count > first) {
        const char *name = stand_ins->items[--stand_ins->count]->arg[0]->name;
        claim =
            parser_node(parser, token, (Expr){.kind = EXPR_FORALL, .name = name, .arg = {claim}});
    }
    parser->of_numbers = claim;
    return claim;
}

// relation = subjects | sum [predicate]
const Expr *grammar_relation(Parser *parser) {
    const Token *token = parser_peek(parser, 0);
    const size_t stand_ins = parser->stand_ins.count;
    const Expr *first = grammar_sum(parser);
    const size_t in_subject = parser->stand_ins.count;
    const Expr *expr = !expr_is_claim(first) && sees_more_subjects(parser)
                           ? subjects(parser, first)
                           : predicate(parser, first);
    if (parser->stand_ins.count == stand_ins)
        return expr;
    if (parser->stand_ins.count > in_subject)
        return fault_at(parser, parser->stand_ins.items[in_subject]->offset,
                        "This could mean one such number, or every one.",
                        "Say which number you mean, as in `a - b is even` or `a = b + 2k`.");
    if (expr_is_claim(expr))
        return for_all_stand_ins(parser, token, stand_ins, expr);
    if (parser->nesting == 0)
        fault_at(parser, token->offset, "This does not say what is even or odd.",
                 "Write a whole claim, such as `n is even` or `odd plus odd is even`.");
    return expr;
}

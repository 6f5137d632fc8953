#include "logic/values/smt.h"

#include "base/text.h"

enum { LARGEST_EXPANDED_POWER = 64, MOST_BYTES = 32000000 };

// Functions that SMT-LIB lacks. Each is defined before its first use.
static const char *const DEFINITIONS[] = {
    [EXPR_MIN] = "(define-fun least ((a Int) (b Int)) Int (ite (< a b) a b))",
    [EXPR_MAX] = "(define-fun most ((a Int) (b Int)) Int (ite (< a b) b a))",
    [EXPR_POWER] = ("(define-fun-rec power ((a Int) (n Int)) Int"
                    " (ite (<= n 0) 1 (* a (power a (- n 1)))))"),
    [EXPR_GCD] = ("(define-fun-rec euclid ((a Int) (b Int)) Int"
                  " (ite (= b 0) (abs a) (euclid b (mod a b))))"),
    [EXPR_XOR] = ("(define-fun-rec nimsum ((a Int) (b Int)) Int (ite (= a 0) b (ite (= a (- 1))"
                  " (- a b) (+ (mod (+ a b) 2) (* 2 (nimsum (div a 2) (div b 2)))))))"),
    [EXPR_DIVIDES] = ("(define-fun divides ((d Int) (n Int)) Bool"
                      " (ite (= d 0) (= n 0) (= (mod n d) 0)))"),
    [EXPR_PRIME] = ("(define-fun prime ((n Int)) Bool (and (> n 1)"
                    " (forall ((d Int)) (=> (< 1 d n) (distinct (mod n d) 0)))))"),
    [EXPR_COMPOSITE] = ("(define-fun composite ((n Int)) Bool"
                        " (exists ((d Int)) (and (< 1 d n) (= (mod n d) 0))))"),
};

static const char *const OPERATORS[] = {
    [EXPR_NEGATE] = "-",
    [EXPR_ADD] = "+",
    [EXPR_SUBTRACT] = "-",
    [EXPR_DIV] = "div",
    [EXPR_MOD] = "mod",
    [EXPR_POWER] = "power",
    [EXPR_ABS] = "abs",
    [EXPR_MIN] = "least",
    [EXPR_MAX] = "most",
    [EXPR_GCD] = "euclid",
    [EXPR_XOR] = "nimsum",
    [EXPR_EQUAL] = "=",
    [EXPR_UNEQUAL] = "distinct",
    [EXPR_LESS] = "<",
    [EXPR_AT_MOST] = "<=",
    [EXPR_GREATER] = ">",
    [EXPR_AT_LEAST] = ">=",
    [EXPR_PRIME] = "prime",
    [EXPR_COMPOSITE] = "composite",
    [EXPR_DIVIDES] = "divides",
    [EXPR_NOT] = "not",
    [EXPR_AND] = "and",
    [EXPR_OR] = "or",
    [EXPR_IMPLIES] = "=>",
    [EXPR_IFF] = "=",
    [EXPR_EXISTS] = "exists",
    [EXPR_FORALL] = "forall",
};

typedef struct {
    Arena *scratch;
    Text definitions;
    bool defined[COUNT_OF(DEFINITIONS)];
    size_t folds;
    FunctionList functions; // each is known by its place here
    size_t self;            // the place of the one whose body is being written
    const char *obstacle;   // why there is no translation, or NULL
} SmtWriter;

typedef struct {
    const char *above;
    const char *below; // positive; NULL for 1
} Fraction;

static const char *call(SmtWriter *smt, const char *function, const char *a, const char *b) {
    if (arena_size(smt->scratch) > MOST_BYTES) {
        smt->obstacle = "it would be too long";
        return "0";
    }
    return arena_format(smt->scratch, "(%s %s%s%s)", function, a, b ? " " : "", b ? b : "");
}

static const char *operate(SmtWriter *smt, ExprKind kind, const char *a, const char *b) {
    if (kind < COUNT_OF(DEFINITIONS) && DEFINITIONS[kind] && !smt->defined[kind]) {
        smt->defined[kind] = true;
        text_format(&smt->definitions, "%s\n", DEFINITIONS[kind]);
    }
    return call(smt, OPERATORS[kind], a, b);
}

static const char *times(SmtWriter *smt, const char *a, const char *b) {
    return a && b ? call(smt, "*", a, b) : a ? a : b;
}

// Applies an operation to two fractions over their common denominator.
static Fraction crossed(SmtWriter *smt, ExprKind kind, Fraction a, Fraction b) {
    return (Fraction){
        operate(smt, kind, times(smt, a.above, b.below), times(smt, b.above, a.below)),
        times(smt, a.below, b.below)};
}

static const char *as_integer(SmtWriter *smt, Fraction whole) {
    return whole.below ? call(smt, "div", whole.above, whole.below) : whole.above;
}

static bool is_positive_number(const Expr *term) {
    return term->kind == EXPR_NUMBER && mpz_sgn(term->number) > 0;
}

static Fraction term_of(SmtWriter *smt, const Expr *term);
static const char *claim_of(SmtWriter *smt, const Expr *claim);

static const char *raised(SmtWriter *smt, const char *base, const Expr *exponent,
                          const char *translated) {
    if (!is_positive_number(exponent) || mpz_cmp_ui(exponent->number, LARGEST_EXPANDED_POWER) > 0)
        return operate(smt, EXPR_POWER, base, translated);
    Text product = {.arena = smt->scratch};
    text_repeat(&product, " base", mpz_get_ui(exponent->number));
    return call(smt, "let", call(smt, "(base", base, ")"), call(smt, "*", "1", product.bytes + 1));
}

// Whether a denominator in the term depends on this name.
static bool divides_by(const Expr *term, const char *name) {
    const bool is_below = term->kind == EXPR_RATIO ||
                          (term->kind == EXPR_POWER && expr_contains(term->arg[0], EXPR_RATIO));
    bool found = is_below && expr_mentions(term->arg[1], name);
    for (size_t i = 0; i < expr_arity(term) && !found; i++)
        found = divides_by(term->arg[i], name);
    return found;
}

// A sum or product is a recursive function of its bounds and of the other names in its body.
static Fraction fold(SmtWriter *smt, const Expr *term, Fraction lo, Fraction hi) {
    const Fraction body = term_of(smt, term->arg[2]);
    const bool is_sum = term->kind == EXPR_SUM;
    if (body.below && (!is_sum || divides_by(term->arg[2], term->name)))
        smt->obstacle = "a sum or product has a denominator that changes";
    if (function_calls_itself(term->arg[2]))
        smt->obstacle = "a function calls itself inside a sum or product";
    StringList names = {0};
    LIST_PUSH(smt->scratch, &names, term->name);
    expr_free_names(smt->scratch, term->arg[2], &names);
    Text parameters = {.arena = smt->scratch};
    Text head = {.arena = smt->scratch};
    const size_t number = ++smt->folds;
    text_format(&head, "fold%zu", number);
    for (size_t i = 1; i < names.count; i++) {
        text_format(&parameters, "(%s Int) ", names.items[i]);
        text_format(&head, " %s", names.items[i]);
    }
    text_format(&smt->definitions,
                "(define-fun-rec fold%zu (%s(from Int) (%s Int)) Int"
                " (ite (< %s from) %d (%s %s (%s from (- %s 1)))))\n",
                number, text_string(&parameters), term->name, term->name, !is_sum,
                is_sum ? "+" : "*", body.above, head.bytes, term->name);
    return (Fraction){call(smt, head.bytes, as_integer(smt, lo), as_integer(smt, hi)), body.below};
}

static Fraction by_cases(SmtWriter *smt, const Expr *term) {
    const char *head = arena_format(smt->scratch, "ite %s", claim_of(smt, term->arg[0]));
    const Fraction a = term_of(smt, term->arg[1]);
    const Fraction b = term_of(smt, term->arg[2]);
    return (Fraction){call(smt, head, times(smt, a.above, b.below), times(smt, b.above, a.below)),
                      times(smt, a.below, b.below)};
}

static size_t define_function(SmtWriter *smt, const Function *function) {
    for (size_t i = 0; i < smt->functions.count; i++)
        if (function_same(smt->functions.items[i], function))
            return i;
    const size_t outer = smt->self;
    const size_t place = smt->self = smt->functions.count;
    LIST_PUSH(smt->scratch, &smt->functions, function);
    const char *domain = claim_of(smt, function->domain);
    const char *body = as_integer(smt, term_of(smt, function->body));
    smt->self = outer;
    text_format(&smt->definitions, "(define-fun%s %s.%zu ((%s Int)) Int (ite %s %s 0))\n",
                function->measure ? "-rec" : "", function->name, place,
                text_join(smt->scratch, &function->parameters, " Int) ("), domain, body);
    return place;
}

static Fraction defined_call(SmtWriter *smt, const Expr *term) {
    StringList args = {0};
    for (size_t i = 0; i < expr_arity(term); i++) {
        const char *arg = as_integer(smt, term_of(smt, term->arg[i]));
        LIST_PUSH(smt->scratch, &args, arg);
    }
    const size_t place = term->function->body ? define_function(smt, term->function) : smt->self;
    const char *name = arena_format(smt->scratch, "%s.%zu", term->function->name, place);
    return (Fraction){call(smt, name, text_join(smt->scratch, &args, " "), NULL), NULL};
}

static Fraction term_of(SmtWriter *smt, const Expr *term) {
    if (term->kind == EXPR_IF)
        return by_cases(smt, term);
    if (term->kind == EXPR_CALL)
        return defined_call(smt, term);
    if (term->kind == EXPR_NAME)
        return (Fraction){term->name, NULL};
    if (term->kind == EXPR_NUMBER) {
        const char *digits = arena_decimal(smt->scratch, term->number);
        return (Fraction){*digits == '-' ? call(smt, "-", digits + 1, NULL) : digits, NULL};
    }
    const Fraction a = term_of(smt, term->arg[0]);
    if (!term->arg[1])
        return (Fraction){operate(smt, term->kind, a.above, NULL), a.below};
    const Fraction b = term_of(smt, term->arg[1]);
    switch (term->kind) {
    case EXPR_MULTIPLY:
        return (Fraction){times(smt, a.above, b.above), times(smt, a.below, b.below)};
    case EXPR_RATIO: {
        const char *above = times(smt, a.above, b.below);
        if (is_positive_number(term->arg[1]))
            return (Fraction){above, times(smt, a.below, b.above)};
        const char *sign = call(smt, "ite", call(smt, "<", b.above, "0"), "(- 1) 1");
        return (Fraction){times(smt, sign, above),
                          times(smt, a.below, call(smt, "abs", b.above, NULL))};
    }
    case EXPR_POWER: {
        const char *exponent = as_integer(smt, b);
        return (Fraction){raised(smt, a.above, term->arg[1], exponent),
                          a.below ? raised(smt, a.below, term->arg[1], exponent) : NULL};
    }
    case EXPR_SUM:
    case EXPR_PRODUCT: return fold(smt, term, a, b);
    case EXPR_DIV:
    case EXPR_MOD:
    case EXPR_GCD:
    case EXPR_XOR:
        return (Fraction){operate(smt, term->kind, as_integer(smt, a), as_integer(smt, b)), NULL};
    default: return crossed(smt, term->kind, a, b);
    }
}

static const char *property(SmtWriter *smt, ExprKind kind, Fraction n) {
    if (kind == EXPR_EVEN || kind == EXPR_ODD) {
        const char *one = n.below ? n.below : "1";
        return call(smt, "=", call(smt, "mod", n.above, times(smt, "2", n.below)),
                    kind == EXPR_ODD ? one : "0");
    }
    const char *holds = operate(smt, kind, as_integer(smt, n), NULL);
    return n.below ? call(smt, "and", operate(smt, EXPR_DIVIDES, n.below, n.above), holds) : holds;
}

static const char *claim_of(SmtWriter *smt, const Expr *claim) {
    const ExprKind kind = claim->kind;
    if (kind == EXPR_TRUE || kind == EXPR_FALSE)
        return kind == EXPR_TRUE ? "true" : "false";
    if (kind >= EXPR_NOT) {
        const char *first = claim_of(smt, claim->arg[0]);
        if (expr_binds(claim))
            return operate(smt, kind, arena_format(smt->scratch, "((%s Int))", claim->name), first);
        return operate(smt, kind, first, claim->arg[1] ? claim_of(smt, claim->arg[1]) : NULL);
    }
    const Fraction a = term_of(smt, claim->arg[0]);
    if (!claim->arg[1])
        return property(smt, kind, a);
    const Fraction b = term_of(smt, claim->arg[1]);
    if (kind != EXPR_CONGRUENT)
        return crossed(smt, kind, a, b).above;
    const Fraction modulus = term_of(smt, claim->arg[2]);
    return crossed(smt, EXPR_DIVIDES, modulus, crossed(smt, EXPR_SUBTRACT, a, b)).above;
}

const char *smt_commands(Arena *arena, const Expr *claim, Error *error) {
    SmtWriter smt = {.scratch = arena_new(), .definitions = {.arena = arena}};
    Text *text = &smt.definitions;
    const char *formula = claim_of(&smt, claim);
    StringList names = {0};
    expr_free_names(smt.scratch, claim, &names);
    for (size_t i = 0; i < names.count; i++)
        text_format(text, "(declare-const %s Int)\n", names.items[i]);
    text_format(text, "(assert (not %s))\n(check-sat)\n", formula);
    arena_free(smt.scratch);
    if (smt.obstacle)
        error_set(error, "This claim cannot be translated for a solver: %s.", smt.obstacle);
    return smt.obstacle ? NULL : text_string(text);
}

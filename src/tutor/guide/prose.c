#include "tutor/guide/prose.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "proof/shape.h"

const char *prose_fill(Arena *arena, const char *form, const char *first, const char *second) {
    Text text = {.arena = arena};
    for (const char *at = form; *at; at++)
        if (*at == '#')
            text_add(&text, *++at == '0' ? first : second);
        else
            text_add_char(&text, *at);
    return text_string(&text);
}

// "sum", for a term that has such a name; otherwise NULL.
static const char *noun_for(Arena *arena, const Expr *term) {
    static const char *const NOUNS[][2] = {{"sum", "sum"},
                                           {"product", "product"},
                                           {"count", "count"},
                                           {"last", "last number"},
                                           {"moves", "number of moves"}};
    const char *text = print_expr(arena, term);
    for (size_t i = 0; i < COUNT_OF(NOUNS); i++)
        if (same_text(text, NOUNS[i][0]))
            return NOUNS[i][1];
    return NULL;
}

static bool is_a_count(const Expr *term) {
    return (term->kind == EXPR_BAG_COUNT && !expr_is_plain_count(term)) ||
           (term->kind == EXPR_PAIRS && term->arg[0]->kind == EXPR_BEFORE &&
            expr_is_claim(term->arg[0]->arg[0]));
}

static const char *of_count(Arena *arena, const Expr *count, const char *number) {
    const Expr *which = count->arg[0];
    if (count->kind == EXPR_PAIRS)
        return arena_format(arena, "%s of pairs (%s before %s, where %s)", number, count->name,
                            which->name, prose_claim(arena, which->arg[0]));
    if (which->kind == EXPR_EQUAL && which->arg[0]->kind == EXPR_NAME && which->arg[1]->symbol)
        return arena_format(arena, "%s of %s entries", number, which->arg[1]->symbol);
    return arena_format(arena, "%s of entries (where %s)", number, prose_claim(arena, which));
}

const char *prose_term(Arena *arena, const Expr *term) {
    const bool is_timed = term->kind == EXPR_AFTER || term->kind == EXPR_INITIAL;
    const Expr *inner = is_timed ? term->arg[0] : term;
    const char *noun = noun_for(arena, inner);
    if (term->kind == EXPR_INITIAL)
        return noun ? arena_format(arena, "the starting %s", noun)
                    : arena_format(arena, "the starting value of %s", print_expr(arena, inner));
    if (noun)
        return arena_format(arena, is_timed ? "the new %s" : "the %s", noun);
    if (is_a_count(inner))
        return of_count(arena, inner, is_timed ? "the new number" : "the number");
    if (term->kind >= EXPR_ADD && term->kind <= EXPR_MULTIPLY && shape_find(term, is_a_count) &&
        expr_arity(term->arg[0]) < 2 && expr_arity(term->arg[1]) < 2)
        return arena_format(arena, "%s %s %s", prose_term(arena, term->arg[0]),
                            term->kind == EXPR_ADD        ? "plus"
                            : term->kind == EXPR_SUBTRACT ? "minus"
                                                          : "times",
                            prose_term(arena, term->arg[1]));
    if (term->kind == EXPR_MOD && shape_small_number(term->arg[1]) == 2)
        return arena_format(arena, "the parity of %s", prose_term(arena, term->arg[0]));
    return print_expr(arena, term);
}

static const char *of_terms(Arena *arena, const char *format, const Expr *a, const Expr *b) {
    return prose_fill(arena, format, prose_term(arena, a), prose_term(arena, b));
}

static bool is_after(const Expr *after, const Expr *before) {
    return after->kind == EXPR_AFTER && expr_same(after->arg[0], before);
}

static const char *of_equation(Arena *arena, const Expr *claim) {
    const Expr *left = claim->arg[0];
    const Expr *right = claim->arg[1];
    const bool holds = claim->kind == EXPR_EQUAL;
    if (left->kind == EXPR_MOD && right->kind == EXPR_NUMBER) {
        if (mpz_sgn(right->number) == 0)
            return of_terms(arena, holds ? "#0 is a multiple of #1" : "#0 is not a multiple of #1",
                            left->arg[0], left->arg[1]);
        return arena_format(arena,
                            holds ? "%s leaves remainder %s on division by %s"
                                  : "%s does not leave remainder %s on division by %s",
                            prose_term(arena, left->arg[0]), print_expr(arena, right),
                            print_expr(arena, left->arg[1]));
    }
    if (!holds)
        return of_terms(arena, "#0 is not equal to #1", left, right);
    if (is_after(left, right))
        return of_terms(arena, "#1 does not change", left, right);
    if (left->kind == EXPR_SUBTRACT && is_after(left->arg[1], left->arg[0]))
        return of_terms(arena, "#0 drops by #1", left->arg[0], right);
    if (left->kind == EXPR_SUBTRACT && is_after(left->arg[0], left->arg[1]))
        return of_terms(arena, "#0 rises by #1", left->arg[1], right);
    const bool in_words = starts_with(prose_term(arena, left), "the ") ||
                          starts_with(prose_term(arena, right), "the ");
    return in_words ? of_terms(arena, "#0 equals #1", left, right) : print_expr(arena, claim);
}

static const char *of_congruence(Arena *arena, const Expr *claim) {
    const bool is_parity = shape_small_number(claim->arg[2]) == 2;
    if (is_parity)
        return of_terms(arena,
                        is_after(claim->arg[0], claim->arg[1]) ? "#1 keeps its parity"
                                                               : "#0 has the same parity as #1",
                        claim->arg[0], claim->arg[1]);
    return arena_format(arena, "%s and %s leave the same remainder on division by %s",
                        prose_term(arena, claim->arg[0]), prose_term(arena, claim->arg[1]),
                        print_expr(arena, claim->arg[2]));
}

// Where "and" and "or" meet, words alone would not say which binds first.
static const char *inside(Arena *arena, const Expr *claim, ExprKind outer) {
    const bool is_mixed = claim->kind >= EXPR_AND && claim->kind != outer && !claim->chained &&
                          (outer < EXPR_IMPLIES || claim->kind >= EXPR_IMPLIES);
    const char *words = prose_claim(arena, claim);
    return is_mixed || (claim->kind == outer && outer >= EXPR_IMPLIES)
               ? arena_format(arena, "(%s)", words)
               : words;
}

static const char *of_claims(Arena *arena, const char *format, const Expr *claim) {
    return prose_fill(arena, format, inside(arena, claim->arg[0], claim->kind),
                      inside(arena, claim->arg[1], claim->kind));
}

// a = b = c: the first link may be in words, as in "the sum drops by b = c".
static const char *of_chain(Arena *arena, const Expr *chain) {
    const Expr *first = chain->arg[0];
    const Expr *second = chain->arg[1];
    if (first->kind != EXPR_EQUAL || second->kind != EXPR_EQUAL)
        return print_expr(arena, chain);
    return arena_format(arena, "%s = %s", prose_claim(arena, first),
                        print_expr(arena, second->arg[1]));
}

static const char *of_denial(Arena *arena, const Expr *denied) {
    const Expr *opposite = expr_opposite(arena, denied);
    if (denied->kind == EXPR_DIVIDES)
        return of_terms(arena, "#1 is not a multiple of #0", denied->arg[0], denied->arg[1]);
    return opposite->kind == EXPR_NOT
               ? arena_format(arena, "it is false that %s", inside(arena, denied, EXPR_NOT))
               : prose_claim(arena, opposite);
}

const char *prose_claim(Arena *arena, const Expr *claim) {
    const Expr *a = claim->arg[0];
    switch (claim->kind) {
    case EXPR_EQUAL:
    case EXPR_UNEQUAL: return of_equation(arena, claim);
    case EXPR_EVEN: return of_terms(arena, "#0 is even", a, a);
    case EXPR_ODD: return of_terms(arena, "#0 is odd", a, a);
    case EXPR_DIVIDES:
        return of_terms(arena, a->kind == EXPR_NUMBER ? "#1 is a multiple of #0" : "#0 divides #1",
                        a, claim->arg[1]);
    case EXPR_CONGRUENT: return of_congruence(arena, claim);
    case EXPR_NOT: return of_denial(arena, a);
    case EXPR_AND:
        return claim->chained ? of_chain(arena, claim) : of_claims(arena, "#0 and #1", claim);
    case EXPR_OR: return of_claims(arena, "#0 or #1", claim);
    case EXPR_IMPLIES: return of_claims(arena, "if #0, then #1", claim);
    case EXPR_IFF: return of_claims(arena, "#0 exactly when #1", claim);
    case EXPR_BAG_ALL:
        return arena_format(arena, "%s for every %s on the board", inside(arena, a, EXPR_NOT),
                            claim->name);
    case EXPR_EXISTS:
        return arena_format(arena, "there is a whole number %s for which %s", claim->name,
                            prose_claim(arena, a));
    case EXPR_FORALL:
        return arena_format(arena, "for every whole number %s, %s", claim->name,
                            prose_claim(arena, a));
    default: return print_expr(arena, claim);
    }
}

static const char *of_form(Arena *arena, const Proposition *theorem) {
    const char *claim = prose_claim(arena, theorem->claim);
    const Expr *goal = theorem->form == FORM_PLAIN ? NULL : theorem->game->goal;
    if (goal && expr_same(goal, theorem->claim) &&
        (theorem->form == FORM_NEVER || theorem->form == FORM_REACHES))
        return theorem->form == FORM_NEVER ? "the puzzle cannot be done" : "the puzzle can be done";
    switch (theorem->form) {
    case FORM_PLAIN: return claim;
    case FORM_ALWAYS: return arena_format(arena, "at every stage of the game, %s", claim);
    case FORM_NEVER: return arena_format(arena, "it never happens that %s", claim);
    case FORM_FINALLY: return arena_format(arena, "every game ends, and at its end %s", claim);
    case FORM_REACHES: return arena_format(arena, "some play leads to a board where %s", claim);
    default: break;
    }
    static const char *const WINNERS[2][3] = {
        {"#0 can force a win", "#0 can force a win if #1", "#0 can force a win exactly when #1"},
        {"#0 wins however the game is played", "#0 wins, however the game is played, if #1",
         "#0 wins, however the game is played, exactly when #1"}};
    const size_t condition = theorem->both_ways ? 2 : theorem->claim->kind != EXPR_TRUE;
    return prose_fill(arena, WINNERS[theorem->form == FORM_ALWAYS_WINS][condition],
                      theorem->game->players[theorem->player], claim);
}

const char *prose_theorem(Arena *arena, const Proposition *theorem) {
    const char *words = of_form(arena, theorem);
    if (theorem->any_board)
        words = arena_format(arena, "if %s at the start, then %s",
                             prose_claim(arena, theorem->any_board), words);
    return theorem->given
               ? arena_format(arena, "if %s, then %s", prose_claim(arena, theorem->given), words)
               : words;
}

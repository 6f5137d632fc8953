// "If n = 3k + 1, then n^2 = 3(3k^2 + 2k) + 1", with a line for each remainder.
#include <string.h>

#include "base/text.h"
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "tutor/why/route.h"

enum { MOST_NAMES = 3, LARGEST_MODULUS = 13, MOST_CASES = 27, MOST_LINES = 16, LONGEST_TERM = 60 };

typedef LIST(Division) Divisions;

typedef struct {
    Route *route;
    const Expr *goal;
    Divisions given, asked; // by numbers
    StringList names;       // in those
    const char *letters[MOST_NAMES];
    int64_t modulus;
} Table;

typedef struct {
    int64_t remainders[MOST_NAMES];
    const Expr *values[MOST_NAMES];
    ExprList equations;
} Case;

static void find_divisions(Table *table, const Expr *expr, Divisions *found) {
    Division division;
    if (route_division(table->route, expr, &division) && division.divisor->kind == EXPR_NUMBER) {
        for (size_t i = 0; i < found->count; i++)
            if (expr_same(found->items[i].subject, division.subject) &&
                expr_same(found->items[i].divisor, division.divisor))
                return;
        LIST_PUSH(table->route->arena, found, division);
        expr_free_names(table->route->arena, division.subject, &table->names);
    }
    for (size_t i = 0; i < expr_arity(expr) && !expr_binds(expr); i++)
        find_divisions(table, expr->arg[i], found);
}

static Case case_number(const Table *table, int64_t number) {
    Arena *arena = table->route->arena;
    Case row = {0};
    for (size_t i = table->names.count; i-- > 0; number /= table->modulus)
        row.remainders[i] = number % table->modulus;
    for (size_t i = 0; i < table->names.count; i++) {
        row.values[i] = expr_binary(arena, EXPR_MULTIPLY, expr_int(arena, table->modulus),
                                    expr_name(arena, table->letters[i]));
        if (row.remainders[i])
            row.values[i] =
                expr_binary(arena, EXPR_ADD, row.values[i], expr_int(arena, row.remainders[i]));
        LIST_PUSH(
            arena, &row.equations,
            expr_binary(arena, EXPR_EQUAL, expr_name(arena, table->names.items[i]), row.values[i]));
    }
    return row;
}

// Adds words for each division that the case does not make plain. False if one cannot be done.
static bool work_out(const Table *table, const Case *row, const Divisions *divisions,
                     StringList *words) {
    Route *route = table->route;
    for (size_t i = 0; i < divisions->count; i++) {
        const Division *division = &divisions->items[i];
        if (division->subject->kind == EXPR_NAME &&
            integer_compare(division->divisor->number, table->modulus) == 0)
            continue;
        const Expr *value = expr_substitute_all(route->arena, division->subject, table->names.count,
                                                table->names.items, row->values);
        const Expr *multiple = route_as_multiple(route, value, division->divisor);
        if (!multiple)
            return false;
        const Expr *equation = expr_binary(route->arena, EXPR_EQUAL, division->subject, multiple);
        if (!words)
            continue;
        if (!route_checks(route, &row->equations, equation, 0))
            return false;
        const char *text = route_print(route, equation);
        if (strlen(route_print(route, multiple)) > LONGEST_TERM)
            text = arena_format(
                route->arena, "%s multiplies out to a multiple of %s%s%s",
                route_print(route, division->subject), route_print(route, division->divisor),
                multiple->kind == EXPR_ADD ? ", plus " : "",
                multiple->kind == EXPR_ADD ? route_print(route, multiple->arg[1]) : "");
        LIST_PUSH(route->arena, words, text);
    }
    return true;
}

// A name that is given to be prime has a plain factor in some cases.
static void find_factors(const Table *table, const Case *row, Divisions *factors) {
    Route *route = table->route;
    for (size_t i = 0; i < route->premises.count; i++) {
        const Expr *premise = route->premises.items[i];
        for (size_t j = 0; premise->kind == EXPR_PRIME && j < table->names.count; j++) {
            int64_t factor = 2;
            while (factor <= table->modulus &&
                   (table->modulus % factor || row->remainders[j] % factor))
                factor++;
            if (factor <= table->modulus &&
                expr_same(premise->arg[0], row->equations.items[j]->arg[0]))
                LIST_PUSH(route->arena, factors,
                          (Division){premise->arg[0], expr_int(route->arena, factor), 0});
        }
    }
}

// A case that the premises rule out at sight gets no line, and is counted in `left_out`.
static bool tell_case(const Table *table, const Case *row, size_t *left_out) {
    Route *route = table->route;
    const Expr *falsity = expr_leaf(route->arena, EXPR_FALSE);
    Divisions reasons = {0};
    find_factors(table, row, &reasons);
    const bool has_factor = reasons.count > 0;
    const bool ruled_out =
        route->premises.count &&
        route_checks(route, &row->equations, falsity, has_factor ? METHOD_DEFINITIONS : 0);
    for (size_t i = 0; i < table->given.count; i++)
        if (table->given.items[i].subject->kind != EXPR_NAME)
            LIST_PUSH(route->arena, &reasons, table->given.items[i]);
    if (ruled_out && reasons.count == 0) {
        ++*left_out;
        return true;
    }
    StringList words = {0};
    if (!work_out(table, row, ruled_out ? &reasons : &table->asked, &words) ||
        !(ruled_out || route_checks(route, &row->equations, table->goal, 0)))
        return false;
    const char *ending = words.count ? "" : ", the claim holds";
    if (ruled_out)
        ending = ", which goes against what is given";
    if (ruled_out && has_factor)
        ending = words.count ? ", so it is not such a prime" : ", it is not such a prime";
    route_say(route, "  If %s%s%s%s.", print_series(route->arena, &row->equations),
              words.count ? ", then " : "", text_series(route->arena, &words, "and"), ending);
    return true;
}

// How many cases there are, or 0 if some division cannot be done in one of them.
static int64_t count_cases(const Table *table) {
    int64_t count = 1;
    for (size_t i = 0; i < table->names.count; i++)
        count *= table->modulus;
    for (int64_t number = 0; number < count; number++) {
        const Case row = case_number(table, number);
        if (count > MOST_CASES || !work_out(table, &row, &table->given, NULL) ||
            !work_out(table, &row, &table->asked, NULL))
            return 0;
    }
    return count;
}

static bool tell_table(Route *route, const Expr *goal) {
    Table table = {.route = route, .goal = goal, .modulus = 1};
    for (size_t i = 0; i < route->premises.count; i++)
        find_divisions(&table, route->premises.items[i], &table.given);
    find_divisions(&table, goal, &table.asked);
    if (table.asked.count == 0 || table.names.count == 0 || table.names.count > MOST_NAMES)
        return false;
    Spelling spelling = route->spelling;
    LIST_CLONE(route->arena, &spelling.taken);
    for (size_t i = 0; i < table.names.count; i++)
        table.letters[i] = spelling_new_letter(&spelling);
    int64_t count = 0;
    while (count == 0 && ++table.modulus <= LARGEST_MODULUS)
        count = count_cases(&table);
    if (count == 0)
        return false;

    const char *names = text_series(route->arena, &table.names, "and");
    const char *each = table.names.count > 1 ? "Each of" : "The number";
    if (table.modulus == 2)
        route_say(route, "%s %s is even or odd.", each, names);
    else
        route_say(route, "%s %s leaves 0 to %" PRId64 " when divided by %" PRId64 ".", each, names,
                  table.modulus - 1, table.modulus);
    size_t left_out = 0;
    for (int64_t number = 0; number < count; number++) {
        const Case row = case_number(&table, number);
        if (!tell_case(&table, &row, &left_out))
            return false;
    }
    if (left_out)
        route_say(route, "  What is given rules out the other case%s.", plural(left_out));
    route_say(route, "So %s.", route_print(route, goal));
    return (size_t)count - left_out <= MOST_LINES;
}

// A multiple of 2, 3 and 5 is a multiple of 30.
static bool tell_by_factors(Route *route) {
    Division division;
    if (!route_division(route, route->conclusion, &division) || division.remainder ||
        division.divisor->kind != EXPR_NUMBER || !mpz_fits_sint_p(division.divisor->number))
        return false;
    int64_t rest = integer_get(division.divisor->number);
    ExprList factors = {0};
    for (int64_t prime = 2; prime <= LARGEST_MODULUS && rest > 0; prime++) {
        int64_t factor = 1;
        for (; rest % prime == 0; rest /= prime)
            factor *= prime;
        if (factor > 1)
            LIST_PUSH(route->arena, &factors, expr_int(route->arena, factor));
    }
    if (rest != 1 || factors.count < 2)
        return false;
    const char *divisor = route_print(route, division.divisor);
    route_say(route, "%s is the product of %s, which share no factor. Take them in turn.", divisor,
              print_series(route->arena, &factors));
    for (size_t i = 0; i < factors.count; i++)
        if (!tell_table(
                route, expr_binary(route->arena, EXPR_DIVIDES, factors.items[i], division.subject)))
            return false;
    route_say(route, "Together these show that %s.", route_print(route, route->conclusion));
    return true;
}

bool route_by_remainders(Route *route) {
    if (tell_table(route, route->conclusion))
        return true;
    route->lines.count = 0;
    return tell_by_factors(route);
}

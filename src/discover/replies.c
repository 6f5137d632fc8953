// Chooses, greedily, a few simple moves that between them win on every winning board that was seen.
#include "discover/losing.h"

#include "base/text.h"
#include "discover/residues.h"
#include "math/print.h"
#include "proof/expand.h"

enum { MOST_BOARDS = 300, MOST_CHOICES = 40, MOST_FIXED_MOVES = 24, SMALL_VALUES = 12 };

typedef struct {
    const MoveRule *rule;
    ExprList values; // one for each of the rule's names
    bool *wins;      // on each board
    bool is_chosen;
    ExprList when; // where it is chosen; empty for everywhere
} Reply;

typedef struct {
    const Expr *claim; // NULL for every board
    bool *holds;
} Condition;

typedef struct {
    Arena *arena;
    const Game *game;
    const LosingGuess *guess;
    LIST(const BoardOutcome *) boards; // the winning ones that have a move
    LIST(Reply) replies;
    LIST(Condition) conditions;
    bool *covered;
} Chooser;

static bool reply_wins(const Reply *reply, const BoardOutcome *outcome) {
    for (size_t i = 0; i < outcome->winning.count; i++) {
        const Move *move = &outcome->winning.items[i];
        bool same = move->rule == reply->rule;
        for (size_t j = 0; same && j < reply->values.count; j++) {
            long value = 0;
            same = value_in(reply->values.items[j], outcome->scene, &value) &&
                   mpz_cmp_si(move->values[j], value) == 0;
        }
        if (same)
            return true;
    }
    return false;
}

static void add_reply(Chooser *chooser, const MoveRule *rule, ExprList values) {
    Reply reply = {.rule = rule,
                   .values = values,
                   .wins = ARENA_ARRAY(chooser->arena, bool, chooser->boards.count)};
    for (size_t i = 0; i < chooser->boards.count; i++)
        reply.wins[i] = reply_wins(&reply, chooser->boards.items[i]);
    LIST_PUSH(chooser->arena, &chooser->replies, reply);
}

// Moves made of plain numbers are taken from the first boards that they win on.
static void add_fixed_moves(Chooser *chooser) {
    for (size_t i = 0; i < chooser->boards.count && chooser->replies.count < MOST_FIXED_MOVES;
         i++) {
        bool is_won = false;
        for (size_t j = 0; j < chooser->replies.count; j++)
            is_won = is_won || chooser->replies.items[j].wins[i];
        const Move *move = &chooser->boards.items[i]->winning.items[0];
        ExprList values = {0};
        for (size_t j = 0; !is_won && j < move->rule->names.count; j++)
            LIST_PUSH(chooser->arena, &values, expr_integer(chooser->arena, move->values[j]));
        if (!is_won)
            add_reply(chooser, move->rule, values);
    }
}

static const Expr *less(Arena *arena, const Expr *term, long amount) {
    return amount == 0 ? term : expr_binary(arena, EXPR_SUBTRACT, term, expr_long(arena, amount));
}

static ExprList formulas(const Chooser *chooser) {
    Arena *arena = chooser->arena;
    long modulus = chooser->guess->modulus;
    ExprList bases = chooser->guess->terms;
    LIST_CLONE(arena, &bases);
    for (size_t i = 0; i < chooser->guess->terms.count; i++)
        LIST_PUSH(arena, &bases,
                  expand_term(arena, expr_unary(arena, EXPR_NEGATE, bases.items[i])));
    ExprList terms = {0};
    for (size_t i = 0; i < bases.count; i++) {
        for (long shift = 0; shift < 3; shift++)
            LIST_PUSH(arena, &terms, less(arena, bases.items[i], shift));
        for (long shift = 0; modulus > 1 && shift < modulus; shift++)
            LIST_PUSH(arena, &terms,
                      expr_binary(arena, EXPR_MOD, less(arena, bases.items[i], shift),
                                  expr_long(arena, modulus)));
    }
    ExprList counters = forms_plain_measures(arena, chooser->game);
    LIST_APPEND(arena, &terms, &counters);
    return terms;
}

static void add_formula_moves(Chooser *chooser) {
    ExprList terms = formulas(chooser);
    for (size_t i = 0; i < chooser->game->moves.count; i++) {
        const MoveRule *rule = &chooser->game->moves.items[i];
        for (size_t j = 0; rule->names.count == 1 && j < terms.count; j++)
            add_reply(chooser, rule, (ExprList){&terms.items[j], 1, 1});
    }
}

static void add_condition(Chooser *chooser, const Expr *claim) {
    Condition condition = {claim, ARENA_ARRAY(chooser->arena, bool, chooser->boards.count)};
    for (size_t i = 0; i < chooser->boards.count; i++)
        condition.holds[i] = !claim || eval_holds(claim, chooser->boards.items[i]->scene);
    LIST_PUSH(chooser->arena, &chooser->conditions, condition);
}

static void add_plain_conditions(Chooser *chooser) {
    Arena *arena = chooser->arena;
    add_condition(chooser, NULL);
    ExprList counters = forms_plain_measures(arena, chooser->game);
    for (size_t i = 0; i < counters.count; i++)
        for (size_t j = 0; j < counters.count; j++)
            if (i != j)
                add_condition(chooser, expr_binary(arena, EXPR_GREATER, counters.items[i],
                                                   counters.items[j]));
    long modulus = chooser->guess->modulus;
    for (size_t i = 0; i < chooser->guess->terms.count; i++) {
        const Expr *term = chooser->guess->terms.items[i];
        for (long r = 0; modulus > 1 && r < modulus; r++) {
            bool *marked = ARENA_ARRAY(arena, bool, (size_t)modulus);
            marked[r] = true;
            add_condition(chooser, residue_claim(arena, term, modulus, marked));
        }
        for (long value = 0; value < SMALL_VALUES; value++)
            for (ExprKind kind = EXPR_EQUAL; kind <= EXPR_UNEQUAL; kind++)
                add_condition(chooser, expr_binary(arena, kind, term, expr_long(arena, value)));
    }
}

// How many more boards the reply wins where the condition holds; 0 if it loses any there.
static size_t gain(const Chooser *chooser, const Reply *reply, const bool *holds) {
    size_t count = 0;
    for (size_t i = 0; i < chooser->boards.count; i++) {
        if (holds[i] && !reply->wins[i])
            return 0;
        count += holds[i] && !chooser->covered[i];
    }
    return count;
}

// "The move is legal and leads to a losing board": always right, but long.
static const Expr *exact_condition(const Chooser *chooser, const Reply *reply) {
    Arena *arena = chooser->arena;
    StringList counters = {0};
    for (size_t i = 0; i < chooser->game->counters.count; i++)
        LIST_PUSH(arena, &counters, chooser->game->counters.items[i].name);
    const MoveRule *rule = reply->rule;
    const Expr *after = expr_substitute_all(arena, chooser->guess->claim, counters.count,
                                            counters.items, rule->set.items);
    const Expr *both =
        rule->when->kind == EXPR_TRUE ? after : expr_binary(arena, EXPR_AND, rule->when, after);
    return expr_substitute_all(arena, both, rule->names.count, rule->names.items,
                               reply->values.items);
}

static const char *reply_line(const Chooser *chooser, const Reply *reply) {
    Text line = {.arena = chooser->arena};
    text_add(&line, "reply");
    if (chooser->game->moves.count > 1)
        text_format(&line, " %s", reply->rule->name);
    for (size_t i = 0; i < reply->values.count; i++)
        text_format(&line, "%s %s = %s", i ? "," : " with", reply->rule->names.items[i],
                    print_expr(chooser->arena, reply->values.items[i]));
    if (reply->when.count > 0)
        text_format(&line, " when %s",
                    print_expr(chooser->arena, expr_any_of(chooser->arena, &reply->when)));
    return text_string(&line);
}

// False when no reply wins on a board that is left.
static bool choose_reply(Chooser *chooser) {
    Reply *best = NULL;
    Condition where = {0};
    size_t most = 0;
    for (size_t c = 0; c <= chooser->conditions.count; c++) {
        bool is_exact = c == chooser->conditions.count;
        for (size_t r = 0; r < chooser->replies.count && !(is_exact && where.holds); r++) {
            Reply *reply = &chooser->replies.items[r];
            size_t count =
                gain(chooser, reply, is_exact ? reply->wins : chooser->conditions.items[c].holds);
            if (count <= most)
                continue;
            best = reply;
            most = count;
            where = is_exact ? where : chooser->conditions.items[c];
        }
    }
    if (!best)
        return false;
    if (!where.holds)
        where = (Condition){exact_condition(chooser, best), best->wins};
    for (size_t i = 0; i < chooser->boards.count; i++)
        chooser->covered[i] = chooser->covered[i] || where.holds[i];
    best->is_chosen = true;
    if (where.claim)
        LIST_PUSH(chooser->arena, &best->when, where.claim);
    return true;
}

StringList losing_replies(Arena *arena, const Game *game, const Outcomes *outcomes,
                          const LosingGuess *guess) {
    Chooser chooser = {.arena = arena, .game = game, .guess = guess};
    for (size_t i = 0; i < outcomes->boards.count && chooser.boards.count < MOST_BOARDS; i++)
        if (outcomes->boards.items[i].winning.count > 0)
            LIST_PUSH(arena, &chooser.boards, &outcomes->boards.items[i]);
    chooser.covered = ARENA_ARRAY(arena, bool, chooser.boards.count + 1);
    add_fixed_moves(&chooser);
    add_formula_moves(&chooser);
    add_plain_conditions(&chooser);

    for (size_t chosen = 0; chosen < MOST_CHOICES && choose_reply(&chooser);)
        chosen++;
    StringList lines = {0};
    for (size_t i = 0; i < chooser.replies.count; i++)
        if (chooser.replies.items[i].is_chosen)
            LIST_PUSH(arena, &lines, reply_line(&chooser, &chooser.replies.items[i]));
    for (size_t i = 0; i < chooser.boards.count; i++)
        if (!chooser.covered[i])
            return (StringList){0};
    return lines;
}

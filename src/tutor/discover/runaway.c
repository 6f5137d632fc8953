#include "tutor/discover/runaway.h"

#include "base/job.h"
#include "game/search/sample.h"
#include "logic/prover/prover.h"

enum { PLAYS = 3, REPEATS = 16, MOST_TRIES = 6, MOST_STEPS = 3000000 };

static bool can_repeat(Arena *arena, const Snapshot *sample) {
    Board board = sample->board;
    for (int i = 0; i < REPEATS; i++) {
        Board after;
        if (!move_is_legal(sample->setup, &board, &sample->move, NULL) ||
            !move_apply(arena, sample->setup, &board, &sample->move, &after, NULL))
            return false;
        board = after;
    }
    return true;
}

// With the values that the sample gives to the parameters and to the move's names.
static const Expr *with_values(Arena *arena, const Snapshot *sample, const Expr *expr) {
    const StringList *names = &sample->move.rule->names;
    for (size_t i = 0; i < names->count; i++)
        expr = expr_substitute(arena, expr, names->items[i],
                               expr_integer(arena, sample->move.values[i]));
    for (const Binding *param = sample->setup->params; param; param = param->next)
        expr = expr_substitute(arena, expr, param->name, expr_integer(arena, param->value));
    return expr;
}

// Wherever the move is legal, and each counter is where it was or further the way that it went, the
// move stays legal and each counter goes that way again.
static bool repeats_for_ever(Arena *arena, const Snapshot *sample) {
    const MoveRule *rule = sample->move.rule;
    const StringList counters = game_counter_names(arena, sample->setup->game);
    const Expr *legal = with_values(arena, sample, rule->when);
    Sequent sequent = {0};
    ExprList results = {0}, goals = {0};
    bool moves_on = false;
    LIST_PUSH(arena, &sequent.facts, legal);
    for (size_t i = 0; i < counters.count; i++) {
        mpz_srcptr before = binding_find(sample->scene->names, counters.items[i]);
        const int way =
            mpz_cmp(binding_find(sample->scene->after->names, counters.items[i]), before);
        const Expr *counter = expr_name(arena, counters.items[i]);
        LIST_PUSH(arena, &results, with_values(arena, sample, rule->set.items[i]));
        LIST_PUSH(arena, &sequent.facts,
                  expr_binary(arena,
                              way > 0   ? EXPR_AT_LEAST
                              : way < 0 ? EXPR_AT_MOST
                                        : EXPR_EQUAL,
                              counter, expr_integer(arena, before)));
        LIST_PUSH(arena, &goals,
                  expr_binary(arena,
                              way > 0   ? EXPR_GREATER
                              : way < 0 ? EXPR_LESS
                                        : EXPR_EQUAL,
                              results.items[i], counter));
        moves_on = moves_on || way != 0;
    }
    LIST_PUSH(arena, &goals,
              expr_substitute_all(arena, legal, counters.count, counters.items, results.items));
    sequent.goal = expr_all_of(arena, &goals);
    return moves_on && !expr_has_board_term(sequent.goal) &&
           prover_prove(arena, &sequent, METHOD_ALL, EFFORT_GLANCE);
}

bool play_runs_away(const Setup *setup) {
    if (setup->game->counters.count != setup->start.count || setup->start.count == 0)
        return false;
    Arena *arena = arena_new();
    Job job;
    job_begin(&job, MOST_STEPS);
    const SnapshotList moves = snapshots_from_one(arena, setup, PLAYS).moves;
    bool runs_away = false;
    for (size_t i = 0, tries = 0; i < moves.count && tries < MOST_TRIES && !runs_away; i++)
        if (can_repeat(arena, &moves.items[i])) {
            runs_away = repeats_for_ever(arena, &moves.items[i]);
            tries++;
        }
    job_end(&job, NULL);
    arena_free(arena);
    return runs_away;
}

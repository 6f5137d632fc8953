#include "tutor/discover/outcomes.h"

#include "base/memo.h"
#include "base/text.h"
#include "game/rules/legal.h"
#include "game/search/solver.h"
#include "tutor/discover/terms.h"

enum { MOST_STARTS = 1000, MOST_EDGES = 40000, MOST_MOVES = 300 };

// How many values each parameter takes, by how many there are to vary.
static const int64_t RANGES[] = {1, 120, 16, 7, 4, 3};

static const Budget BUDGET = {.boards = 20000, .steps = 1000000, .bytes = 10000000};

// The boards that small starts lead to, each once for each value of the varied parameters.
typedef struct {
    Arena *arena;
    Outcomes *outcomes;
    Memo seen;
    LIST(Board) boards;
    size_t judged; // the first boards
    size_t edges;
} Survey;

static void meet(Survey *survey, const Setup *setup, const Board *board) {
    Arena *scratch = arena_new();
    const StringList *varied = &survey->outcomes->varied;
    Text key = {.arena = scratch};
    for (size_t i = 0; i < varied->count + board->count; i++)
        text_format(&key, "%s ",
                    arena_decimal(scratch, i < board->count
                                               ? board->values[i]
                                               : binding_find(setup->params,
                                                              varied->items[i - board->count])));
    void **seen = memo_place(&survey->seen, text_string(&key));
    if (!*seen)
        LIST_PUSH(survey->arena, &survey->boards, *board);
    *seen = survey;
    arena_free(scratch);
}

static int winner_from(WinnerSolver *solver, const Board *board) {
    Outcome outcome;
    return solver_outcome(solver, board, &outcome, NULL) == SEARCH_DONE ? outcome.winner : NOBODY;
}

// False if the board is too much for the search.
static bool judge(Survey *survey, const Setup *setup, WinnerSolver *solver, Board board) {
    Arena *arena = survey->arena;
    MoveList moves;
    Outcome best;
    if (legal_list(arena, setup, &board, MOST_MOVES, &moves, NULL) != LEGAL_DONE ||
        solver_outcome(solver, &board, &best, NULL) != SEARCH_DONE)
        return false;
    const int mover = board_turn(&board);
    BoardOutcome outcome = {.scene = board_scene(arena, setup, &board, NULL),
                            .loses = best.winner != mover};
    for (size_t i = 0; i < moves.count; i++) {
        Board after;
        if (!move_apply(arena, setup, &board, &moves.items[i], &after, NULL))
            return false;
        meet(survey, setup, &after);
        if (!outcome.loses && winner_from(solver, &after) == mover)
            LIST_PUSH(arena, &outcome.winning, moves.items[i]);
    }
    survey->edges += moves.count;
    if (best.winner != NOBODY)
        LIST_PUSH(arena, &survey->outcomes->boards, outcome);
    return true;
}

// False when the budget runs out first.
static bool judge_all_from(Survey *survey, const Setup *setup) {
    meet(survey, setup, &setup->start);
    WinnerSolver *solver = solver_new(setup, BUDGET);
    while (survey->judged < survey->boards.count && survey->judged < OUTCOMES_MOST_BOARDS &&
           survey->edges < MOST_EDGES)
        if (!judge(survey, setup, solver, survey->boards.items[survey->judged++]))
            survey->edges += MOST_EDGES / 8;
    solver_free(solver);
    return survey->judged == survey->boards.count;
}

// The start whose varied parameters are the digits of `index` in base `range`.
static const Binding *params_numbered(const Survey *survey, const Setup *setup, int64_t range,
                                      int64_t index, bool *is_past) {
    Arena *arena = survey->arena;
    const Binding *params = NULL;
    for (size_t i = setup->game->params.count; i-- > 0;) {
        const Param *param = &setup->game->params.items[i];
        mpz_srcptr value = binding_find(setup->params, param->name);
        if (!survey->outcomes->fixed || !game_moves_mention(setup->game, param->name)) {
            int64_t least = param->min && mpz_fits_sint_p(param->min) ? integer_get(param->min) : 0;
            value = arena_int(arena, least + index % range);
            index /= range;
        }
        params = binding_add(arena, params, param->name, value);
    }
    *is_past = index > 0;
    return params;
}

// Returns how many parameters are varied.
static size_t sort_params(Arena *arena, const Setup *setup, RuleParams rule_params,
                          Outcomes *outcomes) {
    ExprList fixed = {0};
    for (const Binding *param = setup->params; param; param = param->next) {
        if (!game_moves_mention(setup->game, param->name))
            continue;
        if (rule_params == RULES_VARIED)
            LIST_PUSH(arena, &outcomes->varied, param->name);
        else
            LIST_PUSH(arena, &fixed, param_has_value(arena, param));
    }
    outcomes->fixed = fixed.count ? expr_all_of(arena, &fixed) : NULL;
    return setup->game->params.count - fixed.count;
}

static void explore_starts(Survey *survey, const Setup *setup, size_t varied, Outcomes *outcomes) {
    Arena *arena = survey->arena;
    int64_t range = varied < COUNT_OF(RANGES) ? RANGES[varied] : 2;
    for (int64_t index = 0; index < MOST_STARTS; index++) {
        bool is_past = false;
        const Binding *params = params_numbered(survey, setup, range, index, &is_past);
        if (is_past)
            break;
        const Setup *start = setup_from_values(arena, setup->game, params, NULL, NULL);
        if (!start)
            continue;
        if (!judge_all_from(survey, start))
            break;
        outcomes->reach =
            params ? arena_format(arena, "up to %s", setup_describe(arena, start)) : "";
    }
}

Outcomes outcomes_of(Arena *arena, const Setup *setup, RuleParams rule_params) {
    const Game *game = setup->game;
    Outcomes outcomes = {.game = game, .reach = ""};
    if (game_has_entries(game) || !game_ends_by_turn(game))
        return outcomes;
    Survey survey = {.arena = arena, .outcomes = &outcomes, .seen = {.arena = arena}};
    explore_starts(&survey, setup, sort_params(arena, setup, rule_params, &outcomes), &outcomes);
    if (!setup->own_board) // it may be large enough to show a long period
        judge_all_from(&survey, setup);
    return outcomes;
}

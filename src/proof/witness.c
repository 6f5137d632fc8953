#include "proof/witness.h"

#include "game/rules/legal.h"
#include "game/search/sample.h"
#include "logic/prover/counterexample.h"
#include "proof/tactic.h"
#include "proof/trial.h"

// The searches are kept short: each true line that the first tries miss pays for them.
enum {
    STARTS_TRIED = 40,
    SMALL_BOARDS = 80,
    BOARDS_FROM_A_START = 24,
    MOVES_FROM_A_BOARD = 8,
    STEPS_FOR_PLAYS = 40000,
    STEPS_FOR_BOARDS = 20000,
    STEPS_FOR_A_PLACE = 3000,
    LONGEST_PLAY = 40,
    FAR_FACTOR = 10,
};

typedef struct {
    Board board;
    size_t from;
    Move move;
} Visit;

typedef LIST(Visit) Visits;

static MoveList way_to(Arena *arena, const Visits *visits, size_t index) {
    const size_t length = visits->items[index].board.moves;
    MoveList way = {ARENA_ARRAY(arena, Move, length), length, length};
    for (size_t i = length; i-- > 0; index = visits->items[index].from)
        way.items[i] = visits->items[index].move;
    return way;
}

static bool is_visited(const Visits *visits, const Board *board) {
    for (size_t i = 0; i < visits->count; i++)
        if (visits->items[i].board.moves % 2 == board->moves % 2 &&
            board_compare(&visits->items[i].board, board) == 0)
            return true;
    return false;
}

static void visit_next(Arena *arena, const Setup *setup, Visits *visits, size_t from) {
    const Board board = visits->items[from].board;
    MoveList moves = {0};
    legal_list(arena, setup, &board, MOVES_FROM_A_BOARD, &moves, NULL);
    for (size_t i = 0; i < moves.count; i++) {
        Visit visit = {.from = from, .move = moves.items[i]};
        if (move_apply(arena, setup, &board, &visit.move, &visit.board, NULL) &&
            !is_visited(visits, &visit.board))
            LIST_PUSH(arena, visits, visit);
    }
}

// The boards nearest the start first.
static bool find_in_play(Arena *arena, Trial *trial, const Setup *setup, size_t most,
                         Witness *witness) {
    Visits visits = {0};
    if (!trial_allows_start(trial, setup))
        return false;
    LIST_PUSH(arena, &visits, (Visit){.board = setup->start});
    for (size_t i = 0; i < visits.count && trial->steps > 0; i++) {
        *witness = (Witness){.setup = setup, .board = visits.items[i].board, .reached = true};
        if (trial_run(arena, trial, witness)) {
            witness->way = way_to(arena, &visits, i);
            return true;
        }
        if (!trial->stage->at_start && visits.count < most)
            visit_next(arena, setup, &visits, i);
    }
    return false;
}

static bool find_on_board(Arena *arena, Trial *trial, const Setup *setup, Board board,
                          Witness *witness) {
    *witness = (Witness){.setup = setup, .board = board};
    return !trial->stage->at_start && trial_run(arena, trial, witness);
}

static bool counts_moves(const Trial *trial) {
    for (size_t i = 0; i < trial->conditions.count; i++)
        if (expr_contains(trial->conditions.items[i].claim, EXPR_MOVES))
            return true;
    return false;
}

// Boards that play may never reach, though nothing that is known rules them out.
static bool find_on_small_boards(Arena *arena, Trial *trial, const Setups *starts, size_t most,
                                 Witness *witness) {
    const Boards boards = boards_small(arena, trial->stage->game, most);
    const size_t most_moves = counts_moves(trial) ? 3 : 0;
    for (size_t i = 0; i < starts->count && trial->steps > 0; i++) {
        if (!trial_allows_start(trial, starts->items[i]))
            continue;
        for (size_t j = 0; j < boards.count; j++)
            for (Board board = boards.items[j]; board.moves <= most_moves; board.moves++)
                if (find_on_board(arena, trial, starts->items[i], board, witness))
                    return true;
    }
    return false;
}

static bool find_values(const Obligation *obligation, Effort effort, Witness *witness) {
    Arena *arena = obligation_flat(obligation)->arena;
    const Enquiry *question = obligation_question(obligation);
    const Sequent sequent = {trial_known(arena, question), question->goal};
    *witness = (Witness){0};
    if (effort == EFFORT_GLANCE) {
        if (!counterexample_find(arena, &sequent, effort, &witness->values))
            return false;
    } else {
        const Judgement judgement = prover_judge(arena, &sequent, effort);
        if (judgement.verdict != VERDICT_REFUTED)
            return false;
        witness->values = judgement.counterexample;
    }
    Scene *scene = ARENA_NEW(arena, Scene);
    scene->names = witness->values;
    witness->scene = scene;
    return true;
}

// The start with the parameters that the conditions set, which may be larger than the small ones.
static const Setup *given_start(Arena *arena, const Trial *trial) {
    enum { LARGEST_GIVEN = 1000 };
    const Game *game = trial->stage->game;
    const Binding *params = NULL;
    for (size_t i = 0; i < trial->conditions.count; i++) {
        const Expr *claim = trial->conditions.items[i].claim;
        if (trial->conditions.items[i].wanted && is_setting(claim) &&
            game_param(game, claim->arg[0]->name))
            params = binding_add(arena, params, claim->arg[0]->name, claim->arg[1]->number);
    }
    const Setup *setup =
        params || game_has_places(game) ? setup_from_values(arena, game, params, NULL, NULL) : NULL;
    return setup && setup->start.count <= LARGEST_GIVEN ? setup : NULL;
}

// One long play: of the first move each time, or with `random`, of any.
static bool find_in_dive(Arena *arena, Trial *trial, const Setup *setup, Random *random,
                         Witness *witness) {
    Board board = setup->start;
    MoveList way = {0};
    while (trial->steps > 0 && way.count < (size_t)LONGEST_PLAY + setup->start.count) {
        Move move;
        const Board before = board;
        if (legal_draw(arena, setup, &before, random, &move, NULL, NULL) != LEGAL_DONE ||
            !move.rule || !move_apply(arena, setup, &before, &move, &board, NULL))
            return false;
        LIST_PUSH(arena, &way, move);
        *witness = (Witness){.setup = setup, .board = board, .reached = true, .way = way};
        if (trial_run(arena, trial, witness))
            return true;
    }
    return false;
}

// The first few are all of one value; the rest are the start with some entries changed.
static Board odd_board(Arena *arena, const Setup *setup, size_t round, Random *random) {
    enum { VALUES = 3 };
    Board board = setup->start;
    IntegerList values = board_entries(arena, &board);
    for (size_t i = setup->game->counters.count; i < values.count; i++)
        if (round < VALUES || random_below(random, 2 + round % 4) == 0)
            values.items[i] = arena_int(
                arena, (int64_t)(round < VALUES ? round : random_below(random, 2 + round % 2)));
    board.values = values.items;
    board.moves = round < VALUES ? 0 : random_below(random, 2);
    return board;
}

static bool find_further_on_places(Arena *arena, Trial *trial, const Setups *starts,
                                   Witness *witness) {
    enum { DIVES = 4, ODD_BOARDS = 40, STARTS_DIVED = 6 };
    Random random = {1};
    for (int reached = 1; reached >= 0; reached--) {
        for (size_t i = 0, tried = 0; i < starts->count && tried < STARTS_DIVED; i++) {
            const Setup *setup = starts->items[i];
            trial->steps = STEPS_FOR_BOARDS + STEPS_FOR_A_PLACE * (int64_t)setup->start.count;
            if (!trial_allows_start(trial, setup))
                continue;
            tried++;
            for (size_t round = 0; round < (reached ? DIVES : ODD_BOARDS) && trial->steps > 0;
                 round++)
                if (reached ? find_in_dive(arena, trial, setup, round > 0 ? &random : NULL, witness)
                            : find_on_board(arena, trial, setup,
                                            odd_board(arena, setup, round, &random), witness))
                    return true;
        }
    }
    return false;
}

static bool find_from_small_starts(Arena *arena, Trial *trial, size_t factor, Witness *witness) {
    const Timeframe *stage = trial->stage;
    Setups starts = starts_small(arena, stage->game, stage->any_board, STARTS_TRIED * factor);
    trial->steps = STEPS_FOR_PLAYS * (int64_t)factor;
    for (size_t i = 0; i < starts.count && trial->steps > 0; i++)
        if (find_in_play(arena, trial, starts.items[i], BOARDS_FROM_A_START, witness))
            return true;
    const Setup *given = given_start(arena, trial);
    if (given) {
        trial->steps = STEPS_FOR_PLAYS + STEPS_FOR_A_PLACE * (int64_t)given->start.count;
        if (find_in_play(arena, trial, given, BOARDS_FROM_A_START, witness))
            return true;
        LIST_PUSH(arena, &starts, given);
    }
    if (game_has_places(stage->game))
        return factor > 1 && !stage->at_start &&
               find_further_on_places(arena, trial, &starts, witness);
    trial->steps = STEPS_FOR_BOARDS * (int64_t)factor;
    return factor > 1 && !stage->at_start &&
           find_on_small_boards(arena, trial, &starts, SMALL_BOARDS, witness);
}

bool witness_find(const Obligation *obligation, Witness *witness) {
    Arena *arena = obligation_flat(obligation)->arena;
    const Enquiry *question = obligation_question(obligation);
    if (!question->stage.game)
        return find_values(obligation, EFFORT_GLANCE, witness);
    Trial trial = trial_of(arena, question);
    return find_from_small_starts(arena, &trial, 1, witness);
}

static mpz_srcptr hinted(Arena *arena, const Binding *hint, const Moment *moment,
                         const char *name) {
    mpz_srcptr value = binding_find(hint, arena_format(arena, "%s%s", moment->prefix, name));
    return value ? value : arena_int(arena, 0);
}

// The counters, or the entries that a move takes, as the prover's values have them.
static IntegerList hinted_board(const Flat *flat, const Binding *hint, const Moment *moment) {
    const Game *game = flat->stage.game;
    IntegerList values = {0};
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(flat->arena, &values,
                  hinted(flat->arena, hint, moment, game->counters.items[i].name));
    for (size_t i = 0; flat->stage.rule && i < flat->stage.rule->take.count; i++)
        LIST_PUSH(flat->arena, &values,
                  hinted(flat->arena, hint, flat->now, flat->stage.rule->take.items[i]));
    return values;
}

static bool find_by_hint(const Flat *flat, Trial *trial, Witness *witness) {
    Arena *arena = flat->arena;
    const Game *game = flat->stage.game;
    const Binding *params = NULL;
    for (size_t i = game->params.count; i-- > 0;) {
        const Param *param = &game->params.items[i];
        mpz_srcptr value = binding_find(trial->hint, param->name);
        params = binding_add(arena, params, param->name, value ? value : param->usual);
    }
    const IntegerList start = hinted_board(flat, trial->hint, flat->initial);
    const Setup *setup =
        setup_from_values(arena, game, params, flat->stage.any_board ? &start : NULL, NULL);
    if (!setup)
        return false;
    trial->steps = STEPS_FOR_PLAYS;
    if (find_in_play(arena, trial, setup, BOARDS_FROM_A_START, witness))
        return true;
    const IntegerList values = hinted_board(flat, trial->hint, flat->now);
    Board board = board_of(arena, game, &values);
    mpz_srcptr moves = hinted(arena, trial->hint, flat->now, "moves");
    board.moves = mpz_fits_uint_p(moves) ? mpz_get_ui(moves) : 0;
    trial->steps = STEPS_FOR_BOARDS;
    return find_on_board(arena, trial, setup, board, witness);
}

bool witness_find_far(const Obligation *obligation, Witness *witness) {
    const Flat *flat = obligation_flat(obligation);
    if (!flat->stage.game)
        return find_values(obligation, EFFORT_LINE, witness);
    Trial trial = trial_of(flat->arena, obligation_question(obligation));
    if (find_from_small_starts(flat->arena, &trial, FAR_FACTOR, witness))
        return true;
    const Sequent sequent = tactic_sequent(obligation);
    if (!sequent.goal || game_has_places(flat->stage.game))
        return false;
    const Judgement judgement = prover_judge(flat->arena, &sequent, EFFORT_LINE);
    trial.hint = judgement.counterexample;
    return judgement.verdict == VERDICT_REFUTED && find_by_hint(flat, &trial, witness);
}

static bool play_comes_back(Arena *arena, const Setup *setup, Random *random, Witness *witness) {
    Boards seen = {0};
    *witness = (Witness){.setup = setup, .board = setup->start, .reached = true};
    while (seen.count < LONGEST_PLAY) {
        const Board before = witness->board;
        Move move;
        LIST_PUSH(arena, &seen, before);
        if (!legal_random(arena, setup, &before, random, &move, NULL) || !move.rule ||
            !move_apply(arena, setup, &before, &move, &witness->board, NULL))
            return false;
        LIST_PUSH(arena, &witness->way, move);
        for (size_t i = 0; i < seen.count; i++)
            if (board_compare(&seen.items[i], &witness->board) == 0)
                return true;
    }
    return false;
}

bool witness_find_endless(Arena *arena, const Timeframe *stage, const ExprList *given,
                          Witness *witness) {
    enum { PLAYS_FROM_A_START = 8 };
    const Enquiry question = {
        .stage = *stage, .given = *given, .goal = expr_leaf(arena, EXPR_FALSE)};
    Trial trial = trial_of(arena, &question);
    trial.steps = STEPS_FOR_PLAYS;
    const Setups starts = starts_small(arena, stage->game, stage->any_board, STARTS_TRIED / 2);
    Random random = {1};
    for (size_t i = 0; i < starts.count; i++)
        for (size_t play = 0; play < PLAYS_FROM_A_START; play++)
            if (trial_allows_start(&trial, starts.items[i]) &&
                play_comes_back(arena, starts.items[i], &random, witness))
                return true;
    return false;
}

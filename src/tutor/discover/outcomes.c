#include "tutor/discover/outcomes.h"

#include "game/rules/legal.h"
#include "tutor/discover/terms.h"

enum { MOST_STARTS = 1000, MOST_EDGES = 40000, MOST_MOVES = 300, BUCKETS = 1021 };

// How many values each parameter takes, by how many there are to vary.
static const int64_t RANGES[] = {1, 120, 16, 7, 4, 3};

typedef enum { UNSETTLED, LOSES, WINS } Status;

typedef struct Node {
    const Setup *setup;
    Board board;
    MoveList moves;
    struct Node **targets; // one for each move; NULL until it is expanded
    Status status;
    struct Node *next_in_bucket;
} Node;

typedef struct {
    Arena *arena;
    const Outcomes *outcomes;
    Node *buckets[BUCKETS];
    LIST(Node *) nodes;
    size_t expanded; // the first nodes
    size_t edges;
} Graph;

static bool have_same_rules(const Graph *graph, const Setup *a, const Setup *b) {
    const StringList *varied = &graph->outcomes->varied;
    for (size_t i = 0; i < varied->count; i++)
        if (mpz_cmp(binding_find(a->params, varied->items[i]),
                    binding_find(b->params, varied->items[i])) != 0)
            return false;
    return true;
}

static Node *node_for(Graph *graph, const Setup *setup, Board board) {
    uint64_t hash = 0;
    for (size_t i = 0; i < board.count; i++)
        hash = (hash * 131 + mpz_fdiv_ui(board.values[i], BUCKETS)) % BUCKETS;
    for (Node *node = graph->buckets[hash]; node; node = node->next_in_bucket)
        if (board_compare(&node->board, &board) == 0 && have_same_rules(graph, node->setup, setup))
            return node;
    Node *node = ARENA_NEW(graph->arena, Node);
    *node = (Node){.setup = setup, .board = board, .next_in_bucket = graph->buckets[hash]};
    graph->buckets[hash] = node;
    LIST_PUSH(graph->arena, &graph->nodes, node);
    return node;
}

static void expand(Graph *graph, Node *node) {
    Arena *arena = graph->arena;
    if (legal_list(arena, node->setup, &node->board, MOST_MOVES, &node->moves, NULL) !=
        LEGAL_DONE) {
        graph->edges += MOST_EDGES / 8;
        return;
    }
    Node **targets = ARENA_ARRAY(arena, Node *, node->moves.count + 1);
    for (size_t i = 0; i < node->moves.count; i++) {
        Board after;
        if (!move_apply(arena, node->setup, &node->board, &node->moves.items[i], &after, NULL))
            return;
        targets[i] = node_for(graph, node->setup, after);
    }
    graph->edges += node->moves.count;
    node->targets = targets;
}

static Status status_of(const Node *node) {
    if (node->moves.count == 0)
        return node->setup->game->ending == ENDING_LAST_MOVER ? LOSES : WINS;
    Status status = LOSES;
    for (size_t i = 0; i < node->moves.count && status != WINS; i++)
        if (node->targets[i]->status != WINS)
            status = node->targets[i]->status == LOSES ? WINS : UNSETTLED;
    return status;
}

static void settle(const Graph *graph) {
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < graph->nodes.count; i++) {
            Node *node = graph->nodes.items[i];
            if (node->targets && node->status == UNSETTLED)
                changed = (node->status = status_of(node)) != UNSETTLED || changed;
        }
    }
}

// The start whose varied parameters are the digits of `index` in base `range`.
static const Binding *params_numbered(const Graph *graph, const Setup *setup, int64_t range,
                                      int64_t index, bool *is_past) {
    Arena *arena = graph->arena;
    const Binding *params = NULL;
    for (size_t i = setup->game->params.count; i-- > 0;) {
        const Param *param = &setup->game->params.items[i];
        mpz_srcptr value = binding_find(setup->params, param->name);
        if (!graph->outcomes->fixed || !game_moves_mention(setup->game, param->name)) {
            int64_t least = param->min && mpz_fits_sint_p(param->min) ? integer_get(param->min) : 0;
            value = arena_int(arena, least + index % range);
            index /= range;
        }
        params = binding_add(arena, params, param->name, value);
    }
    *is_past = index > 0;
    return params;
}

// False when the budget runs out first.
static bool expand_all(Graph *graph) {
    while (graph->expanded < graph->nodes.count && graph->expanded < OUTCOMES_MOST_BOARDS &&
           graph->edges < MOST_EDGES)
        expand(graph, graph->nodes.items[graph->expanded++]);
    return graph->expanded == graph->nodes.count;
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

static void explore_starts(Graph *graph, const Setup *setup, size_t varied, Outcomes *outcomes) {
    Arena *arena = graph->arena;
    int64_t range = varied < COUNT_OF(RANGES) ? RANGES[varied] : 2;
    for (int64_t index = 0; index < MOST_STARTS; index++) {
        bool is_past = false;
        const Binding *params = params_numbered(graph, setup, range, index, &is_past);
        if (is_past)
            break;
        const Setup *start = setup_from_values(arena, setup->game, params, NULL, NULL);
        if (!start)
            continue;
        node_for(graph, start, start->start);
        if (!expand_all(graph))
            break;
        outcomes->reach =
            params ? arena_format(arena, "up to %s", setup_describe(arena, start)) : "";
    }
}

static BoardOutcome outcome_of(Arena *arena, const Node *node) {
    BoardOutcome outcome = {.scene = board_scene(arena, node->setup, &node->board, NULL),
                            .loses = node->status == LOSES};
    for (size_t i = 0; i < node->moves.count; i++)
        if (node->targets[i]->status == LOSES)
            LIST_PUSH(arena, &outcome.winning, node->moves.items[i]);
    return outcome;
}

Outcomes outcomes_of(Arena *arena, const Setup *setup, RuleParams rule_params) {
    const Game *game = setup->game;
    Outcomes outcomes = {.game = game, .reach = ""};
    if (game->has_bag || !game_ends_by_turn(game))
        return outcomes;
    Graph *graph = ARENA_NEW(arena, Graph);
    graph->arena = arena;
    graph->outcomes = &outcomes;
    explore_starts(graph, setup, sort_params(arena, setup, rule_params, &outcomes), &outcomes);
    if (!setup->own_board) // it may be large enough to show a long period
        node_for(graph, setup, setup->start);
    expand_all(graph);
    settle(graph);
    for (size_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        if (node->status != UNSETTLED)
            LIST_PUSH(arena, &outcomes.boards, outcome_of(arena, node));
    }
    return outcomes;
}

#include "view/layers.h"

#include <stdlib.h>

enum { MOST_BENDS = 20000, ORDER_SWEEPS = 9, PLACE_SWEEPS = 24, SPACING = 14 };

typedef LIST(size_t) Indices;

typedef struct {
    Layering *layers;
    Indices *above; // for each spot, those that it is joined to
    Indices *below;
    Indices *rows; // for each layer, its spots from left to right
} Graph;

// Marks the routes that close a cycle, and lists the nodes so that all others lead to an earlier
// one.
static Indices search_depth_first(Arena *arena, Layering *layers) {
    enum { UNSEEN, OPEN, DONE };
    size_t nodes = layers->spots.count;
    size_t *next_route = ARENA_ARRAY(arena, size_t, nodes);
    char *state = ARENA_ARRAY(arena, char, nodes);
    for (size_t i = layers->routes.count; i-- > 0;)
        next_route[layers->routes.items[i].from] = i;
    Indices path = {0};
    Indices finished = {0};
    LIST_PUSH(arena, &path, 0);
    while (path.count > 0) {
        size_t node = path.items[path.count - 1];
        state[node] = OPEN;
        size_t at = next_route[node]++;
        if (at >= layers->routes.count || layers->routes.items[at].from != node) {
            state[node] = DONE;
            LIST_PUSH(arena, &finished, node);
            path.count--;
            continue;
        }
        EdgeRoute *route = &layers->routes.items[at];
        route->upward = state[route->to] == OPEN;
        if (state[route->to] == UNSEEN)
            LIST_PUSH(arena, &path, route->to);
    }
    return finished;
}

static size_t upper_end(const EdgeRoute *route) {
    return route->upward ? route->to : route->from;
}

static size_t lower_end(const EdgeRoute *route) {
    return route->upward ? route->from : route->to;
}

// A node stands just below the lowest node that leads to it.
static void choose_layers(Arena *arena, Layering *layers) {
    Indices finished = search_depth_first(arena, layers);
    Indices *lower = ARENA_ARRAY(arena, Indices, layers->spots.count);
    for (size_t i = 0; i < layers->routes.count; i++) {
        const EdgeRoute *route = &layers->routes.items[i];
        LIST_PUSH(arena, &lower[upper_end(route)], lower_end(route));
    }
    for (size_t i = finished.count; i-- > 0;) {
        size_t node = finished.items[i];
        size_t layer = layers->spots.items[node].layer;
        if (layer >= layers->layer_count)
            layers->layer_count = layer + 1;
        for (size_t k = 0; k < lower[node].count; k++) {
            Spot *child = &layers->spots.items[lower[node].items[k]];
            child->layer = child->layer > layer + 2 ? child->layer : layer + 2;
        }
    }
}

static size_t layers_crossed(const Layering *layers, const EdgeRoute *route) {
    const Spot *spots = layers->spots.items;
    return spots[lower_end(route)].layer - spots[upper_end(route)].layer - 1;
}

// In a graph too large for bends to help, edges go straight from their labels.
static void add_labels_and_bends(Arena *arena, Layering *layers) {
    size_t bends = 0;
    for (size_t i = 0; i < layers->routes.count; i++)
        bends += layers_crossed(layers, &layers->routes.items[i]);
    for (size_t i = 0; i < layers->routes.count; i++) {
        EdgeRoute *route = &layers->routes.items[i];
        size_t top = layers->spots.items[upper_end(route)].layer + 1;
        route->first_spot = layers->spots.count;
        route->spot_count = bends <= MOST_BENDS ? layers_crossed(layers, route) : 1;
        for (size_t k = 0; k < route->spot_count; k++)
            LIST_PUSH(arena, &layers->spots,
                      (Spot){.width = k == 0 ? route->label_width : 0, .layer = top + k});
    }
}

static Graph link_spots(Arena *arena, Layering *layers) {
    Graph graph = {layers, ARENA_ARRAY(arena, Indices, layers->spots.count),
                   ARENA_ARRAY(arena, Indices, layers->spots.count),
                   ARENA_ARRAY(arena, Indices, layers->layer_count)};
    for (size_t i = 0; i < layers->routes.count; i++) {
        const EdgeRoute *route = &layers->routes.items[i];
        size_t upper = upper_end(route);
        for (size_t k = 0; k <= route->spot_count; k++) {
            size_t lower = k < route->spot_count ? route->first_spot + k : lower_end(route);
            LIST_PUSH(arena, &graph.below[upper], lower);
            LIST_PUSH(arena, &graph.above[lower], upper);
            upper = lower;
        }
    }
    for (size_t i = 0; i < layers->spots.count; i++)
        LIST_PUSH(arena, &graph.rows[layers->spots.items[i].layer], i);
    return graph;
}

typedef enum { PULL_FROM_ABOVE = 1, PULL_FROM_BELOW = 2, PULL_BOTH = 3 } Pull;

// The middle of a spot's neighbours.
static double wished_x(const Graph *graph, size_t spot, Pull pull) {
    const Spot *spots = graph->layers->spots.items;
    const Indices *sides[] = {&graph->above[spot], &graph->below[spot]};
    double sum = 0;
    size_t count = 0;
    for (unsigned side = 0; side < 2; side++)
        for (size_t i = 0; (pull & (1U << side)) && i < sides[side]->count; i++, count++)
            sum += spots[sides[side]->items[i]].x;
    return count > 0 ? sum / (double)count : spots[spot].x;
}

typedef struct {
    double x;
    size_t place; // in its row, to break ties
    size_t spot;
} Wish;

static int compare_wishes(const void *left, const void *right) {
    const Wish *a = left;
    const Wish *b = right;
    if (a->x != b->x)
        return a->x < b->x ? -1 : 1;
    return a->place < b->place ? -1 : 1;
}

// Neighbours in a row that press on each other, and so move as one.
typedef struct {
    double shift_sum;
    size_t count;
} Huddle;

static double huddle_shift(const Huddle *huddle) {
    return huddle->shift_sum / (double)huddle->count;
}

// Puts each spot as near to its wish as the others allow, by least squares.
static void grant_wishes(Spot *spots, const Wish *wishes, size_t count) {
    Huddle *huddles = heap_new(count, sizeof *huddles);
    size_t huddle_count = 0;
    double edge = 0;
    for (size_t i = 0; i < count; i++) {
        Spot *spot = &spots[wishes[i].spot];
        spot->x = edge + spot->width / 2;
        edge += spot->width + SPACING;
        Huddle huddle = {wishes[i].x - spot->x, 1};
        while (huddle_count > 0 &&
               huddle_shift(&huddles[huddle_count - 1]) > huddle_shift(&huddle)) {
            huddle_count--;
            huddle.shift_sum += huddles[huddle_count].shift_sum;
            huddle.count += huddles[huddle_count].count;
        }
        huddles[huddle_count++] = huddle;
    }
    for (size_t h = 0, i = 0; h < huddle_count; h++)
        for (size_t k = 0; k < huddles[h].count; k++, i++)
            spots[wishes[i].spot].x += huddle_shift(&huddles[h]);
    free(huddles);
}

static void sweep(const Graph *graph, bool downward, Pull pull, bool reorder) {
    size_t layer_count = graph->layers->layer_count;
    for (size_t step = 0; step < layer_count; step++) {
        Indices *row = &graph->rows[downward ? step : layer_count - 1 - step];
        Wish *wishes = heap_new(row->count, sizeof *wishes);
        for (size_t i = 0; i < row->count; i++)
            wishes[i] = (Wish){wished_x(graph, row->items[i], pull), i, row->items[i]};
        if (reorder)
            qsort(wishes, row->count, sizeof *wishes, compare_wishes);
        for (size_t i = 0; i < row->count; i++)
            row->items[i] = wishes[i].spot;
        grant_wishes(graph->layers->spots.items, wishes, row->count);
        free(wishes);
    }
}

static void move_to_left_edge(Layering *layers) {
    double left = layers->spots.items[0].x;
    for (size_t i = 0; i < layers->spots.count; i++) {
        const Spot *spot = &layers->spots.items[i];
        left = spot->x - spot->width / 2 < left ? spot->x - spot->width / 2 : left;
    }
    for (size_t i = 0; i < layers->spots.count; i++) {
        Spot *spot = &layers->spots.items[i];
        spot->x -= left;
        if (spot->x + spot->width / 2 > layers->width)
            layers->width = spot->x + spot->width / 2;
    }
}

void layers_arrange(Arena *arena, Layering *layers) {
    if (layers->spots.count == 0)
        return;
    choose_layers(arena, layers);
    add_labels_and_bends(arena, layers);
    Graph graph = link_spots(arena, layers);
    for (int i = 0; i < ORDER_SWEEPS; i++)
        sweep(&graph, i % 2 == 0, i % 2 == 0 ? PULL_FROM_ABOVE : PULL_FROM_BELOW, true);
    for (int i = 0; i < PLACE_SWEEPS; i++)
        sweep(&graph, i % 2 == 0, PULL_BOTH, false);
    move_to_left_edge(layers);
}

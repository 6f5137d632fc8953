// Places a graph in layers, so that edges run downward, cross little and go round the boxes. Nodes
// stand in the even layers, and each edge's label in the odd layer below its upper end.
#ifndef VIEW_LAYERS_H
#define VIEW_LAYERS_H

#include "base/memory.h"

typedef struct {
    double width;
    double x; // of its middle
    size_t layer;
} Spot;

typedef struct {
    size_t from;
    size_t to; // never `from`
    double label_width;
    bool upward;       // it closes a cycle
    size_t first_spot; // its label, and then its bends, from the top down
    size_t spot_count;
} EdgeRoute;

// The caller gives a spot with its width for each node, and the routes in order of `from`.
// Every node must be reachable from the first.
typedef struct {
    LIST(Spot) spots;
    LIST(EdgeRoute) routes;
    size_t layer_count;
    double width;
} Layering;

void layers_arrange(Arena *arena, Layering *layers);

#endif

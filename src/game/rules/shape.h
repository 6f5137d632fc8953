// A shape: the neighbouring places that a move takes, and what it puts there.
#ifndef GAME_RULES_SHAPE_H
#define GAME_RULES_SHAPE_H

#include "logic/values/eval.h"

enum { MOST_STRETCHES = 4 }; // in one shape

typedef enum {
    SHAPE_TERM,    // in `take`, a number that must be there
    SHAPE_NAME,    // in `take` only
    SHAPE_STRETCH, // any number of entries, in a row or a ring
} ShapeItemKind;

typedef struct {
    ShapeItemKind kind;
    const Expr *term;
    int64_t small; // the number to be taken, if it fits
    size_t index;  // among the rule's names, or among its stretches
    size_t down;   // in a grid: from the top left corner of the shape
    size_t across;
} ShapeItem;

typedef LIST(ShapeItem) ShapeItems;

// One way round. In a grid its items are in the order written, and `put` has one for each of
// `take`. In a row or a ring they are from left to right.
typedef struct {
    ShapeItems take;
    ShapeItems put;
    size_t height; // 0 in a row or a ring
    size_t width;
    bool reversed; // in a row or a ring: it was written from right to left
    size_t stretches;
    bool at_start;
    bool at_end;
} Shape;

typedef LIST(Shape) Shapes;

// A shape on a board.
typedef struct {
    const Shape *shape;
    Square corner;
    size_t around; // the length of a ring; otherwise 0
    size_t lengths[MOST_STRETCHES];
} Placement;

// Adds the shape's turns, and with `reflected` its mirror images, leaving out repeats.
void shape_add_turns(Arena *arena, Shapes *shapes, bool reflected);

SquareList placement_squares(Arena *arena, const Placement *placement); // in the order of `take`
// Likewise, the entries that stand there on a board of `count` entries.
const uint32_t *placement_entries(Arena *arena, const Placement *placement,
                                  const Geometry *geometry, size_t count);
bool shape_has_one_placement(const Shape *shape); // on any board, so that a move need not name it

// A search for the placements of a shape.
typedef struct Fitting {
    const Geometry *geometry;
    const mpz_srcptr *entries;
    size_t count;
    bool ignores_entries;                   // the numbers in `take` need not be there
    uint64_t looks;                         // at places, that are left
    bool (*visit)(struct Fitting *fitting); // false stops the search
    void *context;

    Placement placement;
    mpz_srcptr *values; // gets the entries that the shape names; may be NULL
} Fitting;

// These return false if the visitor stopped them, or the looks ran out.
bool shape_fit_anywhere(Fitting *fitting, const Shape *shape);
bool shape_fit_at(Fitting *fitting, const Shape *shape, Square corner);

#endif

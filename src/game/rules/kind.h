// A kind of board: all that depends on how a board holds its entries. Counters stand beside any
// kind, so they are no concern of one. For this folder only: others use the functions of game.h,
// board.h and move.h, which ask the kind.
#ifndef GAME_RULES_KIND_H
#define GAME_RULES_KIND_H

#include "base/text.h"
#include "game/rules/loader.h"
#include "game/rules/walk.h"
#include "view/view.h"

// A board that is called `entries` here is without its counters.
struct BoardKind {
    const char *key; // in a game's file
    bool has_entries;
    size_t axes; // the numbers that name a place; 0 if entries have none

    // Reading the file: the value of `key`; the names that a move takes; and what it puts.
    bool (*load)(const Loader *loader, const YamlNode *node);
    bool (*load_take)(const Loader *loader, const YamlNode *move, MoveRule *rule);
    bool (*load_put)(const Loader *loader, const YamlNode *move, const Scope *scope,
                     MoveRule *rule);

    // The claim that the entries are those of a `target`. NULL on an error.
    const Expr *(*load_target)(const Loader *loader, const YamlNode *node);

    // Gives the setup its geometry, and unless it has its own board, adds the starting entries.
    bool (*lay_out)(Arena *arena, Setup *setup, IntegerList *entries, Error *error);

    // Takes entries in each way that the walk's rule might, and calls walk_choices for each.
    LegalStatus (*walk)(Walk *walk);
    // Takes them in one way at random. False if that came to nothing.
    bool (*guess)(Arena *arena, Walk *walk, Random *random);
    // Whether what a move takes is there. The error says what is not.
    bool (*can_take)(Arena *arena, const Setup *setup, const Board *entries, const Move *move,
                     Error *error);

    // What a legal move takes and puts; and the entries after such an exchange.
    bool (*work_out)(Arena *arena, const Setup *setup, const Board *entries, const Move *move,
                     const Scene *scene, Exchange *exchange, Error *error);
    IntegerList (*exchange)(Arena *arena, const Board *entries, const Exchange *exchange);

    // Showing: on one line, and as cells. `last` is what the last move did, which may be nothing.
    void (*write)(Text *text, const Game *game, const Board *entries);
    void (*draw)(Arena *arena, const Setup *setup, const Board *entries, const Exchange *last,
                 PlayRow *row);
    // The handles of the cells that a player touches to make a move.
    StringList (*handles)(Arena *arena, const Setup *setup, const Board *board, const Move *move);
};

extern const BoardKind BAG_KIND;
extern const BoardKind ROW_KIND;
extern const BoardKind RING_KIND;
extern const BoardKind GRID_KIND;
extern const BoardKind COUNTERS_KIND; // with nothing beside them

// For kinds to share.
void kind_write_number(Text *text, const char *digits); // a long one as its two ends
void kind_write_list(Text *text, const Game *game, const Board *entries);

#endif

// A game as its file states it: plain data that never changes, checked as it is loaded. Play,
// search, lesson answers and proof obligations all come from this.
#ifndef GAME_RULES_GAME_H
#define GAME_RULES_GAME_H

#include "game/rules/bound.h"
#include "game/rules/look.h"
#include "game/rules/shape.h"
#include "language/parse.h"
#include "language/yaml/tree.h"

typedef struct {
    const char *name;
    mpz_srcptr usual; // its `default`
    mpz_srcptr min;   // NULL for none
    mpz_srcptr max;
} Param;

// Part of the starting bag. Its terms speak only of parameters.
typedef enum { ITEM_ONE, ITEM_RANGE, ITEM_COPIES } BagItemKind;

typedef struct {
    BagItemKind kind;
    const Expr *value;  // E; or the A of A..B
    const Expr *last;   // the B of A..B, which is empty when B < A
    const Expr *copies; // the K of K copies of E, which has no meaning when K < 0
} BagItem;

typedef LIST(BagItem) BagItems;

typedef struct {
    const char *name;
    const Expr *start; // speaks only of parameters
} Counter;

// A value for each place: that of the first case whose claim holds there.
typedef struct {
    const Expr *claim; // EXPR_TRUE for `otherwise`
    const Expr *value;
} PlaceCase;

typedef LIST(PlaceCase) PlaceCases;

typedef struct {
    size_t rows;
    size_t columns;
    ExprList squares; // in reading order; NULL for a hole
} Picture;

// How a board with places starts, unless its entries are listed as for a bag. Its terms speak only
// of parameters and the place.
typedef struct {
    const Expr *rows;    // NULL for a row or a ring
    const Expr *columns; // NULL if the entries are listed
    PlaceCases start;
    Picture picture;   // in place of `start`, if it has rows
    const Expr *holes; // may be NULL
} FloorPlan;

// What a chosen number stands for, as far as the rule's claims show.
typedef enum { AXIS_NONE, AXIS_INDEX, AXIS_ROW, AXIS_COLUMN } Axis;

// What to tell a player whose move is not allowed, where a claim holds.
typedef struct {
    const Expr *claim;
    const char *words;
} Excuse;

// One kind of move. Its terms and claims are about the board before the move, the taken entries
// still on it.
typedef struct {
    const char *name; // NULL only if it is the game's one kind of move
    StringList take;
    StringList choose;
    StringList names;           // `take`, then `choose`
    const Expr *when;           // EXPR_TRUE if the file has none
    ExprList put;               // into a bag, or into a shape
    ExprList set;               // one for each counter, in order; its own name if it is not set
    Shapes shapes;              // each way round; none unless it takes places
    PlaceCases change;          // of a region; `v` is the old value, unless the game has that name
    const Axis *axes;           // one for each of `choose`, where there are places
    LIST(Excuse) excuses;       // its `why_not`
    const char *by;             // the one player who may make it, or NULL
    const Bound *const *bounds; // one for each of `names`
    // For each of `take`: an earlier name that plays the same part, or else its own index. Moves
    // that only swap such names are one, so only that with ascending values is tried. NULL if all
    // orders are tried.
    const size_t *twins;
    Place place;
} MoveRule;

typedef enum {
    ENDING_NONE, // a puzzle
    ENDING_LAST_MOVER,
    ENDING_STUCK_PLAYER,
    ENDING_CLAIMS,
} Ending;

typedef struct {
    int player;
    const Expr *claim;
} WinClaim;

typedef struct BoardKind BoardKind; // see kind.h

typedef struct {
    const char *id;
    const char *title; // the id, if the file has none
    const char *rules; // may be ""
    const char *path;
    LIST(Param) params;
    const BoardKind *kind;
    BagItems bag; // or a row or ring that is listed
    FloorPlan plan;
    FunctionList functions; // from `define`
    ExprList symbols;       // numbers, each with its `symbol`
    LIST(Counter) counters;
    const char *players[2]; // in the order of play; NULL in a puzzle
    LIST(MoveRule) moves;
    Ending ending;
    LIST(WinClaim) win_claims; // in the file's order: the first that holds wins, and none is a draw
    const Expr *goal;          // or the claim that the `target` is reached; may be NULL
    Picture target;            // if that is a picture
    Look look;
    ExprList watch;
    const char *proof_path; // as seen from the working folder; may be NULL
    const YamlNode *yaml;
} Game;

// The keys of a game and of a kind of move, in their usual order.
extern const char *const GAME_KEYS[21];
extern const char *const MOVE_KEYS[11];

// The game lives in the arena. NULL on an error. `beside` is as for catalog_find.
const Game *game_open(Arena *arena, const char *id_or_path, const char *beside, Error *error);
const Game *game_from_yaml(Arena *arena, const char *path, const YamlNode *root, Error *error);

// What its board can do. Entries are the numbers that it holds beside any counters: those that
// `sum` and `count` speak of. Either they have places, or they are loose, and any may be taken.
bool game_has_entries(const Game *game);
bool game_has_places(const Game *game);
bool game_has_loose_entries(const Game *game);

// Every term that a move of this kind works out: what it puts, and then the counters.
ExprList game_move_terms(Arena *arena, const MoveRule *rule);

bool game_is_partisan(const Game *game); // some kind of move is `by` one player
bool game_allows(const Game *game, const MoveRule *rule, int player);
// Its symbol, or else its digits.
const char *game_value_text(Arena *arena, const Game *game, mpz_srcptr value);
// The name that stands for a place's old value in `change`, or NULL if the game has taken `v`.
const char *game_old_value_name(const Game *game, const MoveRule *rule);

bool game_is_puzzle(const Game *game);
bool game_ends_by_turn(const Game *game); // the last mover wins, or the stuck player does
int game_player(const Game *game, const char *name);           // 0 or 1, in any case; else -1
const Param *game_param(const Game *game, const char *name);   // NULL if absent
const MoveRule *game_rule(const Game *game, const char *name); // in any case; NULL if absent
StringList game_counter_names(Arena *arena, const Game *game);

// Whether any move's `when`, `put` or `set` has this name; and whether that or a win claim has.
bool game_moves_mention(const Game *game, const char *name);
bool game_rules_mention(const Game *game, const char *name);

// The moves and the ending as the file states them, a line each.
const char *game_describe(Arena *arena, const Game *game);

// What may be spoken of. All are closed, and their lists are the caller's to add to.
Scope game_start_scope(Arena *arena, const Game *game); // parameters
Scope game_board_scope(Arena *arena, const Game *game); // and the board, `moves` and initial(...)
// And primes, and the names of this kind of move; with NULL, those of every kind.
Scope game_move_scope(Arena *arena, const Game *game, const MoveRule *rule);
// What the rules themselves may use: parameters, the board and, unless it is NULL, a rule's names.
Scope game_rule_scope(Arena *arena, const Game *game, const MoveRule *rule);

#endif

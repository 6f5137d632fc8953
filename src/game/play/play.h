// A game in play: a state that takes a line and answers with a view. The same seed and the same
// lines always give the same game, so a lesson can resume by replaying them.
#ifndef GAME_PLAY_PLAY_H
#define GAME_PLAY_PLAY_H

#include "game/rules/record.h"
#include "view/offer.h"

typedef enum { AGAINST_PERFECT, AGAINST_SLY, AGAINST_RANDOM, AGAINST_HUMAN } Against;

extern const char *const AGAINST_NAMES[4]; // "perfect", "sly", "random", "human"

// Asked whenever a board is too large to search, and only then, so it should remember its answer.
// `get` may be NULL, and may return NULL.
typedef struct {
    const struct Oracle *(*get)(void *context);
    void *context;
} OracleSource;

// The computer's moves as text, so that a saved game replays alike in a version that would choose
// others. It makes the next one listed if that is legal, and otherwise lists the one that it picks.
typedef struct {
    Arena *arena;
    StringList moves;
    size_t made;
} Replies;

// {0} plays first, against a perfect opponent, watching nothing.
typedef struct {
    int player; // the user's side, 0 or 1; unused in a puzzle and against a human
    Against against;
    uint64_t seed;
    ExprList watch;  // often the game's own
    Scenery scenery; // it must outlive the play
    // In a lesson: no title and no review, and nothing says who can win, how, or by what theorem.
    bool keep_secret;
    OracleSource oracle;
    Replies *replies; // may be NULL
} PlayOptions;

typedef struct Play Play;

// The setup must outlive the play. This shows the start, and the computer's
// move if it goes first; a game can be over at once.
Play *play_start(const Setup *setup, const PlayOptions *options, View *view);
void play_free(Play *play); // accepts NULL

typedef enum {
    PLAY_CHANGED,  // a move, `undo`, `redo`, `watch` or `colour`: a line that a replay needs
    PLAY_ANSWERED, // help, a hint, or why the line is no move; nothing has changed
    PLAY_QUIT,     // `quit`; nothing is shown
} PlayReply;

// A move, which the computer answers; or undo, redo, hint, moves, board, rules, watch TERM,
// colour FORMULA, grid, help.
// The view tells the result when the game ends.
PlayReply play_take(Play *play, const char *line, View *view);

const char *play_prompt(const Play *play, Arena *arena); // "Bob> "
void play_complete(const Play *play, Arena *arena, StringList *lines);
// The board, the moves that touch the cells in offer->picked, and the controls.
void play_offer(const Play *play, Offer *offer);
void play_show(const Play *play, View *view); // the game so far, or the end of a long one

typedef enum {
    PLAY_GOING,
    PLAY_WON,    // see play_winner
    PLAY_DRAWN,  // nobody's claim holds, or the same board keeps coming back
    PLAY_SOLVED, // a puzzle's goal holds
    PLAY_STUCK,  // a puzzle has no move left; for one with no goal, that is simply its end
    PLAY_BROKEN, // a rule had no meaning, or went past a limit; the view said so
} PlayState;

PlayState play_state(const Play *play);
int play_winner(const Play *play);     // 0, 1 or NOBODY
bool play_gave_up(const Play *play);   // it is PLAY_BROKEN only for having too many moves to try
bool play_succeeded(const Play *play); // the user won, or finished the puzzle

bool play_can_undo(const Play *play);
bool play_can_redo(const Play *play);

// These last until the play next changes.
const Board *play_board(const Play *play);
MoveList play_moves(const Play *play);
ExprList play_watched(const Play *play);
Scenery play_scenery(const Play *play);

// What `watch` does with its text: adds terms or claims to the list, or with "none" clears it.
bool play_read_watch(Arena *arena, const Game *game, const char *text, ExprList *watch,
                     Error *error);

// Says what a term comes to on a board, or whether a claim holds there.
bool play_work_out(const Setup *setup, const Board *board, const Expr *expr, View *view,
                   Error *error);

#endif

// What the open part makes likely, and the readings that are gathered with its help.
#ifndef TUTOR_TALK_SETTING_H
#define TUTOR_TALK_SETTING_H

#include "language/english/english.h"
#include "tutor/guide/draft.h"
#include "tutor/talk/thought.h"

typedef struct {
    Arena *arena;
    const Draft *draft;
    const Game *game;      // NULL for a plain claim
    const ProofPart *part; // NULL where a heading or a reply is asked for, even by a gap
    const MoveRule *rule;  // may be NULL
    Topic topic;           // its "it" is a spare letter, for which each likely subject is then put
    bool has_move;
    // Each of these may be NULL.
    const Expr *quantity;   // what the part is about, before any move
    const Expr *gap_left;   // what the gap's line is about: the `h'` of `h' = ___`
    const Expr *last_left;  // what the last line was about
    const Expr *last_value; // what it said that was, or by how much it changed
    int64_t modulus;        // of the remainders in question; 1 if there are none
} Setting;

Setting setting_of(Arena *arena, const Draft *draft, const Topic *story);
// With no proof yet: only the game's board is spoken of.
Setting setting_of_game(Arena *arena, const Game *game, const Topic *story);
// For the next case, in which the open one's letters are new again.
Setting setting_outside_case(const Setting *setting);
// Whether the model's lines for the open part have one of this kind.
bool setting_model_has(const Setting *setting, ClauseKind kind);

typedef struct {
    const Expr *expr;
    bool sure;
} Sense;

typedef LIST(Sense) Senses; // the likeliest first

void senses_add(Arena *arena, Senses *senses, const Expr *expr, bool sure); // once, and not NULL
// As trees, which may have the spare letter and new ones in them. The `expr` is NULL if unread.
Sense setting_term(const Setting *setting, const char *text);
Sense setting_claim(const Setting *setting, const char *text);
// The expression as it is, and then with a distance |a - b| as a - b and as b - a; or those first.
void senses_add_signed(const Setting *setting, Senses *senses, Sense sense);
// With a prime on all that a move can change.
const Expr *setting_primed(const Setting *setting, const Expr *expr);
// The one letter in it that has no meaning yet, or NULL.
const char *setting_new_letter(const Setting *setting, const Expr *expr);
// "n mod 4 = 1" for n = 4k + 1, where k is new; any other claim as it is.
const Expr *setting_as_remainder(const Setting *setting, const Expr *claim);

#endif

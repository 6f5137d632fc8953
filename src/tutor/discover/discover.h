// Looks for a game's secret from its rules alone. Guesses come from small plays, and each is handed
// to the checker: nothing else can mark one as proved.
#ifndef TUTOR_DISCOVER_DISCOVER_H
#define TUTOR_DISCOVER_DISCOVER_H

#include "game/rules/colouring.h"
#include "proof/statement.h"

typedef enum { FOUND_INVARIANT, FOUND_DECREASING, FOUND_LOSING } FindingKind;

typedef struct {
    FindingKind kind;
    const Expr *subject; // of its heading
    const char *words;   // a sentence
    bool proved;
    const Expr *given;          // the parameters for which it is proved; NULL for all
    const Colouring *colouring; // of the start, to draw; may be NULL
    const char *seen;           // how far it was tried: "on 412 moves, up to N = 12"
    Statements replies;         // for losing boards: the `reply` lines, if it is proved
} Finding;

typedef LIST(Finding) FindingList;

typedef struct {
    FindingList found;          // without the facts that the checker finds unasked
    const Proposition *theorem; // the most telling one that was proved, or NULL
    ProofLines proof;           // of that theorem, with no `game` line
    const char *stopped;        // why it did not finish, as a sentence; or NULL
} Discovery;

// A finding with no `given` holds for every start that the game allows, and `setup` is one to look
// at closely.
Discovery discover(Arena *arena, const Setup *setup);

const char *finding_kind_name(FindingKind kind); // the word of its heading

#endif

// Where a learner is when they ask something, and what can be said about that. Nothing here tells
// more than they have been shown, so no secret is given away.
#ifndef COURSE_GLOSSARY_SITUATION_H
#define COURSE_GLOSSARY_SITUATION_H

#include "course/glossary/glossary.h"
#include "course/glossary/lore.h"
#include "game/rules/board.h"
#include "view/offer.h"

// All but the offer may be left out.
typedef struct {
    const Offer *offer;
    const Game *game;
    const Setup *setup; // with `board`: the game as it stands
    const Board *board;
    FunctionList functions;
    const char *text;    // of the step at hand
    const char *format;  // how to answer it, or else how to go on
    const char *answer;  // to the open question, which must not be told
    const char *tried;   // the last wrong answer to it, or the line that a proof has just refused
    StringList reasons;  // for "why?": what has just been found, or why that answer failed
    const char *last;    // the question before, with its answer
    const char *wording; // the plain line for what they ask how to type
    Lore lore;
    View screen;
    bool asks_about_board; // who wins from it is not yet known
    bool is_about_places;  // its lesson's game has them
    bool keeps_secret;     // in a challenge
    bool takes_any_words;
    bool reads_as_answer;  // the line would be judged, if it were not taken for a question
    bool is_likely_answer; // though it begins like a question
    bool is_no_answer;     // not even a loose reading makes one of it
} Situation;

// The words of the step and of its proof that the glossary has.
GlossaryEntries situation_words(Arena *arena, const Situation *situation, const Glossary *glossary);

void situation_tell_task(const Situation *situation, const Glossary *glossary, View *view);
void situation_tell_why(const Situation *situation, const Glossary *glossary, View *view);
// Explains the notation in the line or the text at hand. False if it has none.
bool situation_tell_signs(const Situation *situation, const Glossary *glossary, View *view);
// These two are false, and say nothing, if there is no game or no such name.
bool situation_tell_rules(const Situation *situation, View *view);
bool situation_tell_name(const Situation *situation, const char *name, View *view);

#endif

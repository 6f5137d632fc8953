// Where a learner is when they ask something, and what can be said about that. Nothing here tells
// more than the offer holds, so no secret is given away.
#ifndef COURSE_GLOSSARY_SITUATION_H
#define COURSE_GLOSSARY_SITUATION_H

#include "course/glossary/glossary.h"
#include "game/rules/game.h"
#include "view/offer.h"

// All but the offer may be left out.
typedef struct {
    const Offer *offer;
    const Game *game;
    const char *text;   // of the step at hand
    const char *format; // how to answer it, or else how to go on
    StringList reasons; // for "why?": what has just been found, or why an answer failed
    bool takes_any_words;
    bool reads_as_answer; // the line would be judged, if it were not taken for a question
} Situation;

// The words of the step and of its proof that the glossary has.
GlossaryEntries situation_words(Arena *arena, const Situation *situation, const Glossary *glossary);

void situation_tell_task(const Situation *situation, const Glossary *glossary, View *view);
void situation_tell_why(const Situation *situation, const Glossary *glossary, View *view);
// These two are false, and say nothing, if there is no game or no such name.
bool situation_tell_rules(const Situation *situation, View *view);
bool situation_tell_name(const Situation *situation, const char *name, View *view);

#endif

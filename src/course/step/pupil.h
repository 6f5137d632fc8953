// Short answers as pupils type them: "I think bob wins", "yep", "twelve", "idk".
#ifndef COURSE_STEP_PUPIL_H
#define COURSE_STEP_PUPIL_H

#include "game/rules/game.h"

// The answer without what stands around it: "I think it's 2y?" gives "2y".
const char *pupil_core(Arena *arena, const char *typed);
// Lower-case words with one space between, and no accents, punctuation, lead-in or "because ...".
const char *pupil_words(Arena *arena, const char *typed);
// Lower case with no spaces or backticks, for comparing texts.
const char *pupil_squeeze(Arena *arena, const char *text);

bool pupil_says_depends(Arena *arena, const char *typed);
bool pupil_says_draw(Arena *arena, const char *typed);
bool pupil_says_none(Arena *arena, const char *typed);
bool pupil_is_numeral(const char *typed); // digits, perhaps with commas or a point: "5,050"

// Each of these is false, or NULL, if the text is no such answer.
bool pupil_yes_or_no(Arena *arena, const char *typed, bool *yes);
bool pupil_parity(Arena *arena, const char *typed, bool *odd);
bool pupil_winner(Arena *arena, const char *typed, const Game *game, int *player);
// Digits, arithmetic, a small number in words, "x = 3", or "23 moves" where `question` has that
// word. The result is a term with no names.
const Expr *pupil_number(Arena *arena, const char *typed, const char *question, Error *error);

// The numbers and words in a list, without its brackets, commas, "and"s and "x ="s. Where a
// bracket, comma or "and" stood there is an empty item.
StringList pupil_list(Arena *arena, const char *typed);

#endif

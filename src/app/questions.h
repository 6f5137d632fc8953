// A learner's question, at a prompt that has no lesson to answer it.
#ifndef APP_QUESTIONS_H
#define APP_QUESTIONS_H

#include "app/call.h"

// False if the line is still for the call's dialogue to take.
bool questions_answer(const Call *call, Arena *arena, const char *line);

#endif

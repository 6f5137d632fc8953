// What the kinds of step share in showing themselves.
#ifndef COURSE_STEP_SHOW_H
#define COURSE_STEP_SHOW_H

#include "course/step/stage.h"
#include "tutor/guide/walk.h"

// An author's text: paragraphs, with indented lines kept as they are.
void show_passage(View *view, Tone tone, const char *text);

void show_new_words(const Step *step, View *view); // what those in `introduces` mean
void show_text(const Stage *stage, View *view);
void show_model(const Step *step, View *view); // its lines, indented
// Gives the error the step's place if it has none, and returns false.
bool show_fault(const Stage *stage, View *view, Error *error);
// Works out a model proof in the view's arena, or shows why it cannot be.
bool show_walk_model(const Stage *stage, ModelWalk *walk, View *view);

// A fault in a step's proof, with its place in the lesson's file.
Error show_model_fault(const Stage *stage, const ModelFault *fault);

#endif

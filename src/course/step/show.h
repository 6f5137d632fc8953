// What a step shows, in two parts, so that a front end decides when the answer is seen.
#ifndef COURSE_STEP_SHOW_H
#define COURSE_STEP_SHOW_H

#include "course/step/stage.h"
#include "tutor/guide/walk.h"

// An author's text: paragraphs, with indented lines kept as they are.
void show_passage(View *view, Tone tone, const char *text);

// What may be seen before any answer: the text, and then the body. That is a question's moves and
// options, or a demo, tree, table, walk or rechecked model, with a pause between moves or lines.
// Play, prove and invent have none. What cannot be worked out is shown as a BLOCK_ERROR, and gives
// false.
void show_text(const Stage *stage, View *view);
bool show_body(const Stage *stage, View *view);

// What gives the answer away: a question's truth, or a model proof or rule; and then `explain`.
bool show_after(const Stage *stage, View *view);
void show_model(const Stage *stage, View *view); // of a `prove` or `invent` step

// A fault in a step's proof, with its place in the lesson's file.
Error show_model_fault(const Stage *stage, const ModelFault *fault);

#endif

// The ladder of hints: the author's, then a nudge, then the next line itself.
#ifndef TUTOR_GUIDE_HINT_H
#define TUTOR_GUIDE_HINT_H

#include "tutor/guide/plan.h"
#include "view/view.h"

// Start from {0}.
typedef struct {
    bool *given; // one for each of the author's hints
    bool nudged; // since the last new question
    bool has_shown_a_line;
} Hints;

// An author's text without its part's name ("move: ..."); NULL if it names another part than this.
const char *hints_for_question(const Draft *draft, const char *text);

// False if the author has no more for this question. `arena` is the one that the hints live in.
bool hints_give_authors(Arena *arena, Hints *hints, const Draft *draft, View *view);

// A nudge towards the plan's line, and after that the line itself.
void hints_give_line(Hints *hints, const Draft *draft, Plan plan, View *view);

#endif

// Faults in a question that only `lint` looks for.
#include "course/step/algebra.h"
#include "course/step/judge.h"

bool question_mistake_is_right(const Question *question, size_t index) {
    return index < question->mistakes.count && question->mistakes.items[index].ruled == RULED_RIGHT;
}

bool question_can_be_false(Arena *arena, const Question *question, Error *error) {
    // The subject has no values put in, so this is only for a claim that holds in general.
    if (question->kind != &QUESTION_MEANS ||
        algebra_follows(arena, question->given, NULL, question->subject).verdict != VERDICT_PROVED)
        return true;
    yaml_fail(question->node, error,
              "This is always true here, so any true statement would be marked right.");
    error_fix(error, "Ask for one side of it with `equals`, or use a claim that can be false.");
    return false;
}

#include "fuzz/fuzz.h"

#include "tutor/essay/essay.h"

static const char *fuzz_path(void) {
    return "tests/cases/essays/good/fuzz.proof";
}

static void fuzz_one(const Source *source, View *view, Error *error) {
    (void)error;
    const ProofOptions options = {.path = source->path};
    const bool mark = source->lines.count % 4 != 0;
    const ProofOutcome outcome = essay_check(view->arena, &options, &source->lines, mark);
    for (size_t i = 0; i < outcome.problems.count; i++)
        view_say(view, TONE_BAD, "%s", outcome.problems.items[i].message);
}

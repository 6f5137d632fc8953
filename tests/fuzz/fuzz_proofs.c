#include "fuzz/fuzz.h"

#include "proof/proof.h"
#include "tutor/size/step_size.h"

static const char *fuzz_path(void) {
    return "tests/cases/proofs/valid/fuzz.proof";
}

static void fuzz_one(const Source *source, View *view, Error *error) {
    (void)error;
    const ProofOptions options = {.path = source->path,
                                  .step_size = source->lines.count % 2 ? step_missing : NULL};
    const ProofOutcome outcome = proof_check(view->arena, &options, &source->lines);
    for (size_t i = 0; i < outcome.problems.count; i++)
        view_say(view, TONE_BAD, "%s", outcome.problems.items[i].message);
}

#include "prover/why.h"

#include "kernel/certificate.h"

void why_tell(View *view, const Theorem *theorem) {
    const size_t count = theorem_certificate(theorem)->count;
    view_say(view, TONE_PLAIN, "Supposing that it fails leads to a contradiction in %zu steps.",
             count);
}

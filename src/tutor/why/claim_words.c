#include "tutor/why/claim_words.h"

#include "logic/values/print.h"
#include "trusted/terms/meaning.h"
#include "tutor/why/advice.h"

const char *verdict_name(Verdict verdict) {
    static const char *const NAMES[] = {
        [VERDICT_PROVED] = "proved", [VERDICT_REFUTED] = "refuted", [VERDICT_UNKNOWN] = "unknown"};
    return NAMES[verdict];
}

ExitCode verdict_exit_code(Verdict verdict) {
    static const ExitCode CODES[] = {[VERDICT_PROVED] = EXIT_DONE,
                                     [VERDICT_REFUTED] = EXIT_NO,
                                     [VERDICT_UNKNOWN] = EXIT_UNDECIDED};
    return CODES[verdict];
}

const char *claim_advice(Arena *arena, const JudgedClaim *judged) {
    if (!judged->lacks_only_meaning)
        return advice_for(arena, &judged->sequent);
    return arena_format(arena,
                        "It holds wherever it has a meaning, but I could not show `%.300s`. Try "
                        "putting that first, as a condition.",
                        print_expr(arena, meaning_condition(arena, judged->sequent.goal)));
}

const char *claim_why_false(Arena *arena, const JudgedClaim *judged) {
    const Scene scene = {.names = judged->judgement.counterexample};
    const Expr *claim = judged->sequent.goal;
    const char *reason = print_why_false(arena, claim, &scene);
    while (!reason && claim->kind == EXPR_IMPLIES)
        claim = claim->arg[1];
    if (!reason && claim->kind == EXPR_EXISTS)
        return arena_format(arena, "there is no %s with %s", claim->name,
                            print_expr(arena, claim->arg[0]));
    return reason;
}

static void describe_refutation(View *view, const JudgedClaim *judged) {
    const Binding *values = judged->judgement.counterexample;
    const char *reason = claim_why_false(view->arena, judged);
    const char *taken = values ? print_bindings(view->arena, values) : NULL;
    if (taken && reason)
        view_say(view, TONE_BAD, "Not always. Take %s: %s.", taken, reason);
    else if (taken)
        view_say(view, TONE_BAD, "Not always. Take %s.", taken);
    else if (reason)
        view_say(view, TONE_BAD, "False: %s.", reason);
    else
        view_say(view, TONE_BAD, "False.");
}

void claim_describe(View *view, const JudgedClaim *judged) {
    switch (judged->judgement.verdict) {
    case VERDICT_PROVED: view_say(view, TONE_GOOD, "Proved."); break;
    case VERDICT_REFUTED: describe_refutation(view, judged); break;
    case VERDICT_UNKNOWN:
        view_say(view, TONE_HINT, "Unknown: it may be true. %s", claim_advice(view->arena, judged));
        break;
    }
}

void claim_describe_reading(View *view, const Reading *reading) {
    if (reading->reworded)
        view_say(view, TONE_QUIET, "Read as: %s",
                 print_with_definitions(view->arena, reading->expr));
}

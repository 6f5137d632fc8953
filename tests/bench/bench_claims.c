// Each claim as a whole process, for oddly and for the SMT solvers that are installed.
#include <stdio.h>

#include "base/text.h"
#include "support/measure.h"

enum { LIMIT_SECONDS = 2, REPEATS = 3, FAMILY = 0, TRUTH = 1, CLAIM = 2 };

typedef enum { SAID_TRUE, SAID_FALSE, SAID_NOTHING } Answer;

typedef struct {
    const char *name;
    const char *option; // for a solver; NULL for oddly
    size_t decided;
    size_t wrong;
    LIST(double) seconds;
    double slowest;
    double megabytes;
} Judge;

static Answer answer_in(const Judge *judge, const Run *run) {
    if (!judge->option)
        return run->status == 0 ? SAID_TRUE : run->status == 1 ? SAID_FALSE : SAID_NOTHING;
    if (starts_with(run->out, "unsat"))
        return SAID_TRUE;
    return starts_with(run->out, "sat") ? SAID_FALSE : SAID_NOTHING;
}

// The quickest of a few runs, since other work on the machine only ever adds time.
static Measured best_run(const Judge *judge, const char *claim, const char *smt_path) {
    const char *const ours[] = {oddly_binary(), "claim", claim, NULL};
    const char *const theirs[] = {judge->name, judge->option, smt_path, NULL};
    Measured best = measure(NULL, judge->option ? theirs : ours, LIMIT_SECONDS);
    for (int i = 1; i < REPEATS && best.seconds < LIMIT_SECONDS / 2.0; i++) {
        const Measured again = measure(NULL, judge->option ? theirs : ours, LIMIT_SECONDS);
        best = again.seconds < best.seconds ? again : best;
    }
    return best;
}

// A hard claim counts only towards wrong verdicts, the slowest one and the peak of memory.
static void record(Judge *judge, const StringList *row, const char *smt_path) {
    const Measured measured = best_run(judge, row->items[CLAIM], smt_path);
    const Answer answer = answer_in(judge, &measured.run);
    const bool right = answer == (same_text(row->items[TRUTH], "true") ? SAID_TRUE : SAID_FALSE);
    const bool hard = same_text(row->items[FAMILY], "hard");
    judge->wrong += answer != SAID_NOTHING && !right;
    if (measured.seconds > judge->slowest)
        judge->slowest = measured.seconds;
    if (measured.megabytes > judge->megabytes)
        judge->megabytes = measured.megabytes;
    if (!judge->option && !right && (!hard || answer != SAID_NOTHING))
        printf("  %s: %s\n", answer == SAID_NOTHING ? "undecided" : "WRONG", row->items[CLAIM]);
    if (!hard) {
        judge->decided += right;
        LIST_PUSH(test_arena(), &judge->seconds, measured.seconds);
    }
}

static double median(Judge *judge) {
    return percentile(judge->seconds.items, judge->seconds.count, 0.5);
}

static void report(Judge *judges, size_t count) {
    printf("  %-6s %12s %6s %10s %11s %8s\n", "", "decided", "wrong", "median ms", "slowest ms",
           "peak MB");
    Judge *peer = NULL;
    for (Judge *judge = judges; judge < judges + count; judge++) {
        if (judge->seconds.count == 0) {
            printf("  %-6s skipped: not installed\n", judge->name);
            continue;
        }
        printf("  %-6s %5zu of %3zu %6zu %10.2f %11.0f %8.0f\n", judge->name, judge->decided,
               judge->seconds.count, judge->wrong, 1000 * median(judge), 1000 * judge->slowest,
               judge->megabytes);
        if (judge->option && (!peer || median(judge) < median(peer)))
            peer = judge;
    }
    if (peer)
        printf("  oddly's median is %.1f times as fast as that of the faster solver, %s\n",
               median(peer) / median(judges), peer->name);
}

// Returns how many of oddly's verdicts were wrong.
static size_t bench_file(const char *path) {
    Judge judges[] = {{.name = "oddly"},
                      {.name = "z3", .option = "-smt2"},
                      {.name = "cvc5", .option = "--lang=smt2"}};
    bool installed[COUNT_OF(judges)] = {true};
    for (size_t i = 1; i < COUNT_OF(judges); i++)
        installed[i] =
            run_shell(arena_format(test_arena(), "command -v %s", judges[i].name)).status == 0;
    printf("%s: %d s each, the quickest of %d runs, `hard` aside\n", path, LIMIT_SECONDS, REPEATS);
    const Rows rows = tsv_rows(path);
    for (size_t i = 0; i < rows.count; i++) {
        const Run translation = ODDLY("claim", "--smt", rows.items[i].items[CLAIM]);
        if (translation.status != 0)
            printf("  not translated: %s\n", rows.items[i].items[CLAIM]);
        const char *smt_path = scratch_file("claim.smt2", translation.out);
        for (size_t j = 0; j < COUNT_OF(judges); j++)
            if (installed[j])
                record(&judges[j], &rows.items[i], smt_path);
    }
    report(judges, COUNT_OF(judges));
    return judges[0].wrong;
}

int main(void) {
    const size_t wrong = bench_file("tests/cases/claims.tsv");
    return wrong + bench_file("tests/cases/fresh-claims.tsv") > 0;
}

// How many of the cases' proofs get the right verdict, and how long a line takes.
#include "support/measure.h"

#include <stdio.h>

#include "base/text.h"
#include "proof/proof.h"

enum { REPEATS = 3 };

typedef LIST(double) Times;

// Adds the quickest time for each line that says something, and returns the verdict.
static ProofVerdict time_lines(const char *path, Times *times) {
    const StringList lines = text_lines(test_arena(), file_text(path));
    Arena *arena = arena_new();
    const ProofOptions options = {.path = path};
    const Proof *proof = proof_open(arena, &options);
    for (size_t i = 0; i < lines.count; i++) {
        const Proof *before = proof;
        double quickest = 0;
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            LineReport report;
            const double start = seconds_now();
            proof = proof_step(arena, before, lines.items[i], &report);
            const double taken = seconds_now() - start;
            quickest = repeat == 0 || taken < quickest ? taken : quickest;
        }
        if (!is_blank(lines.items[i]) && lines.items[i][0] != '#')
            LIST_PUSH(test_arena(), times, 1000 * quickest);
    }
    const ProofVerdict verdict = proof_check(arena, &options, &lines).verdict;
    arena_free(arena);
    return verdict;
}

// Returns how many got each verdict.
static size_t *bench_folder(const char *folder, Times *times) {
    const StringList paths =
        files_matching(arena_format(test_arena(), "tests/cases/proofs/%s/*.proof", folder));
    size_t *counts = ARENA_ARRAY(test_arena(), size_t, PROOF_UNREADABLE + 1);
    for (size_t i = 0; i < paths.count; i++)
        counts[time_lines(paths.items[i], times)]++;
    printf("%s proofs: %zu of %zu accepted, %zu called wrong, %zu unknown\n", folder,
           counts[PROOF_PROVED], paths.count, counts[PROOF_WRONG], counts[PROOF_UNKNOWN]);
    return counts;
}

int main(void) {
    Times times = {0};
    const size_t *valid = bench_folder("valid", &times);
    const size_t *invalid = bench_folder("invalid", &times);
    printf("%zu lines, the quickest of %d runs: ", times.count, REPEATS);
    printf("median %.2f ms, ", percentile(times.items, times.count, 0.5));
    printf("99%% within %.1f ms, ", percentile(times.items, times.count, 0.99));
    printf("worst %.1f ms\n", percentile(times.items, times.count, 1));
    return valid[PROOF_WRONG] > 0 || invalid[PROOF_PROVED] > 0;
}

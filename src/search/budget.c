#include "search/budget.h"

#include "base/limits.h"

enum { DWARFED_SHARE = 5 };

Budget budget_full(void) {
    return (Budget){.boards = LIMIT_SEARCH_BOARDS,
                    .steps = LIMIT_SEARCH_STEPS,
                    .bytes = (size_t)LIMIT_SEARCH_MEGABYTES * 1000000};
}

Budget budget_quick(void) {
    Budget full = budget_full();
    return (Budget){.boards = full.boards / 40, .steps = full.steps / 40, .bytes = full.bytes / 10};
}

bool budget_dwarfed_by(const Board *start) {
    for (size_t i = 0; i < start->count; i++)
        if (mpz_cmpabs_ui(start->values[i], LIMIT_SEARCH_BOARDS) > 0)
            return true;
    return false;
}

Budget budget_for(Budget budget, const Board *start) {
    budget.steps /= budget_dwarfed_by(start) ? DWARFED_SHARE : 1;
    return budget;
}

ExitCode search_exit_code(SearchStatus status) {
    if (status == SEARCH_DONE)
        return EXIT_DONE;
    return status == SEARCH_FAULT ? EXIT_BAD_INPUT : EXIT_UNDECIDED;
}

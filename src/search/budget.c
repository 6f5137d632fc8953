#include "search/budget.h"

#include "base/limits.h"

Budget budget_full(void) {
    return (Budget){.boards = LIMIT_SEARCH_BOARDS,
                    .steps = LIMIT_SEARCH_STEPS,
                    .bytes = (size_t)LIMIT_SEARCH_MEGABYTES * 1000000};
}

Budget budget_quick(void) {
    Budget full = budget_full();
    return (Budget){.boards = full.boards / 40, .steps = full.steps / 40, .bytes = full.bytes / 10};
}

ExitCode search_exit_code(SearchStatus status) {
    if (status == SEARCH_DONE)
        return EXIT_DONE;
    return status == SEARCH_FAULT ? EXIT_BAD_INPUT : EXIT_UNDECIDED;
}

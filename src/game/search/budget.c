#include "game/search/budget.h"

#include "base/host.h"
#include "base/limits.h"

enum { DWARFED_SHARE = 5, MANY_VALUES = 24 };

Budget budget_full(void) {
    const size_t megabytes = host()->search_megabytes;
    return (Budget){.boards = LIMIT_SEARCH_BOARDS,
                    .steps = LIMIT_SEARCH_STEPS,
                    .bytes = (megabytes ? megabytes : LIMIT_SEARCH_MEGABYTES) * 1000000};
}

Budget budget_quick(void) {
    return (Budget){.boards = 500000, .steps = 5000000, .bytes = 40000000};
}

bool budget_dwarfed_by(const Board *start) {
    size_t values = 0;
    for (size_t i = 0; i < start->count && values <= MANY_VALUES; i++) {
        if (mpz_cmpabs_ui(start->values[i], LIMIT_SEARCH_BOARDS) > 0)
            return true;
        values += i == 0 || mpz_cmp(start->values[i], start->values[i - 1]) != 0;
    }
    return values > MANY_VALUES;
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

#include "terminal/readline.h"

#include "base/memory.h"
#include "posix/shared_library.h"

#define SYMBOL(name) {#name, (void *)&library->name},

bool readline_load(Readline *library) {
    const SharedSymbol symbols[] = {READLINE_SYMBOLS(SYMBOL)};
    return shared_library_load("readline", RL_VERSION_MAJOR, symbols, COUNT_OF(symbols));
}

// What the libFuzzer targets share. Each defines fuzz_one, and includes this once.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/source.h"
#include "base/unicode.h"
#include "view/terminal.h"

// Where the input pretends to be, so that the seeds' relative paths lead to real games.
static const char *fuzz_path(void);
static void fuzz_one(const Source *source, View *view, Error *error);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    View view = {.arena = arena_new()};
    Source source;
    Error error = {0};
    if (source_decode(view.arena, fuzz_path(), (const char *)bytes, length, &source, &error))
        fuzz_one(&source, &view, &error);
    if (error.cause[0])
        view_error(&view, &error);
    // Whatever came in, what is shown must be valid text with no escape code in it.
    const TerminalStyle style = {.width = 40 + length % 60, .unicode = length % 2 == 0};
    const char *shown = terminal_render(view.arena, &view, &style);
    if (strchr(shown, '\033') || unicode_valid_prefix(shown, strlen(shown)) != strlen(shown))
        abort();
    arena_free(view.arena);
    return 0;
}

#endif

#include "base/error.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"

// How many bytes of a long line are kept on each side of the fault.
enum { WHOLE_LINE_BYTES = 160, CONTEXT_BYTES = 36 };

static bool inside_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

// A message that does not fit ends in "...", between two characters.
PRINTF_LIKE(3, 0)
static void write_message(char *buffer, size_t size, const char *format, va_list values) {
    if (vsnprintf(buffer, size, format, values) < (int)size)
        return;
    size_t end = size - sizeof "...";
    while (end > 0 && inside_character(buffer[end]))
        end--;
    memcpy(buffer + end, "...", sizeof "...");
}

void error_set(Error *error, const char *format, ...) {
    if (!error)
        return;
    // The new cause may quote the old one.
    Error fresh = {0};
    va_list values;
    va_start(values, format);
    write_message(fresh.cause, sizeof fresh.cause, format, values);
    va_end(values);
    *error = fresh;
}

void error_fix(Error *error, const char *format, ...) {
    if (!error)
        return;
    char fix[sizeof error->fix];
    va_list values;
    va_start(values, format);
    write_message(fix, sizeof fix, format, values);
    va_end(values);
    memcpy(error->fix, fix, strlen(fix) + 1);
}

static void keep_excerpt(Error *error, const char *line, size_t length, size_t fault) {
    size_t from = 0;
    size_t to = length;
    if (length > WHOLE_LINE_BYTES) {
        from = fault > CONTEXT_BYTES ? fault - CONTEXT_BYTES : 0;
        to = length - fault > CONTEXT_BYTES ? fault + CONTEXT_BYTES : length;
    }
    while (from < fault && inside_character(line[from]))
        from++;
    while (to > fault && to < length && inside_character(line[to]))
        to--;
    char excerpt[sizeof error->excerpt];
    snprintf(excerpt, sizeof excerpt, "%s%.*s%s", from ? "..." : "", (int)(to - from), line + from,
             to < length ? "..." : "");
    memcpy(error->excerpt, excerpt, strlen(excerpt) + 1);
    error->caret = fault - from + (from ? strlen("...") : 0);
}

void error_point(Error *error, const char *text, size_t offset) {
    if (!error)
        return;
    offset = strnlen(text, offset);
    const char *line = text;
    error->line = 1;
    for (size_t i = 0; i < offset; i++) {
        if (text[i] == '\n') {
            line = text + i + 1;
            error->line++;
        }
    }
    const size_t fault = offset - (size_t)(line - text);
    error->column = unicode_count(line, fault) + 1;
    keep_excerpt(error, line, strcspn(line, "\n"), fault);
}

void error_place(Error *error, const Place *place) {
    if (!error)
        return;
    const bool pointed = error->column > 0 && !error->file[0];
    const size_t lines_down = pointed && error->line > 0 ? error->line - 1 : 0;
    const size_t first_column = place->column ? place->column : 1;
    error->column = pointed ? first_column + error->column - 1 : first_column;
    error->line = place->line ? place->line + lines_down : 0;
    snprintf(error->file, sizeof error->file, "%s", place->file ? place->file : "");
    if (!place->line_text || lines_down > 0)
        return;
    size_t fault = 0;
    int32_t character = 0;
    for (size_t column = 1; column < error->column && place->line_text[fault]; column++)
        fault += unicode_next(place->line_text + fault, &character);
    keep_excerpt(error, place->line_text, strcspn(place->line_text, "\n"), fault);
}

const char *error_describe(Arena *arena, const Error *error) {
    Text text = {.arena = arena};
    if (error->file[0] && error->line)
        text_format(&text, "%s:%zu:%zu: ", error->file, error->line, error->column);
    else if (error->file[0])
        text_format(&text, "%s: ", error->file);
    text_add(&text, error->cause);
    if (error->excerpt[0]) {
        const char *before =
            arena_slice(arena, error->excerpt, strnlen(error->excerpt, error->caret));
        text_format(&text, "\n  %s\n  ", error->excerpt);
        text_repeat(&text, " ", unicode_width(unicode_printable(arena, before, false)));
        text_add_char(&text, '^');
    }
    if (error->fix[0])
        text_format(&text, "\n%s", error->fix);
    return unicode_printable(arena, text_string(&text), false);
}

ExitCode exit_code_worse(ExitCode a, ExitCode b) {
    static const int RANKS[] = {
        [EXIT_DONE] = 0, [EXIT_UNDECIDED] = 1, [EXIT_NO] = 2, [EXIT_BAD_INPUT] = 3};
    return RANKS[a] >= RANKS[b] ? a : b;
}

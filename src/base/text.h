// Building, measuring and comparing UTF-8 text.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/memory.h"

// Text that grows in an arena. Start from (Text){.arena = arena}.
typedef struct {
    Arena *arena;
    char *bytes;
    size_t length;
    size_t capacity;
} Text;

void text_add(Text *text, const char *more);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add_char(Text *text, char byte);
void text_repeat(Text *text, const char *piece, size_t times);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
NEVER_NULL const char *text_string(const Text *text); // never NULL; valid until the next addition

bool same_text(const char *a, const char *b);          // NULL equals only NULL
bool same_ignoring_case(const char *a, const char *b); // ASCII letters only
bool starts_with(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);
bool is_blank(const char *text);
bool is_whole_number(const char *text); // digits alone, perhaps after a minus sign

const char *text_trim(Arena *arena, const char *text);
const char *text_on_one_line(Arena *arena, const char *text); // a space for each newline
StringList text_lines(Arena *arena, const char *text);        // a last newline adds no line
StringList text_words(Arena *arena, const char *text);        // split at spaces and tabs
const char *text_join(Arena *arena, const StringList *items, const char *between);
// "a", "a or b", "a, b or c", with `last_word` in place of "or".
const char *text_series(Arena *arena, const StringList *items, const char *last_word);
const char *plural(uint64_t count); // "" or "s"

// "zero" to "twenty"; NULL past that.
const char *number_word(size_t number);
// The number, up to `most`, that a word names in any case; otherwise -1.
int number_in_word(const char *word, size_t most);

bool strings_contain(const StringList *list, const char *text);
void strings_add_once(Arena *arena, StringList *list, const char *text);
StringList strings_copy(Arena *arena, const StringList *list); // the texts too
void strings_sort(StringList *list);                           // by their bytes

// The known word that `word` is most likely a slip for, or NULL if none is close.
const char *nearest_word(const char *word, const char *const *known, size_t count);

#endif

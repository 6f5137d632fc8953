#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/arithmetic.h"

static char *make_room(Text *text, size_t more) {
    if (!text->bytes || text->length + more + 1 > text->capacity) {
        text->capacity = (text->length + more) * 2 + 32;
        char *larger = arena_alloc(text->arena, text->capacity, 1);
        if (text->bytes)
            memcpy(larger, text->bytes, text->length);
        text->bytes = larger;
    }
    return text->bytes + text->length;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    char *end = make_room(text, length);
    if (length)
        memcpy(end, bytes, length);
    end[length] = '\0';
    text->length += length;
}

void text_add(Text *text, const char *more) {
    text_add_bytes(text, more, strlen(more));
}

void text_add_char(Text *text, char byte) {
    text_add_bytes(text, &byte, 1);
}

void text_repeat(Text *text, const char *piece, size_t times) {
    for (size_t i = 0; i < times; i++)
        text_add(text, piece);
}

void text_format(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (length <= 0)
        return;
    va_start(values, format);
    vsnprintf(make_room(text, (size_t)length), (size_t)length + 1, format, values);
    va_end(values);
    text->length += (size_t)length;
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

bool same_text(const char *a, const char *b) {
    return a == b || (a && b && strcmp(a, b) == 0);
}

bool same_ignoring_case(const char *a, const char *b) {
    return a == b || (a && b && strcasecmp(a, b) == 0);
}

bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix) {
    const size_t length = strlen(text);
    const size_t wanted = strlen(suffix);
    return length >= wanted && strcmp(text + length - wanted, suffix) == 0;
}

static const char SPACES[] = " \t\r\n";

static const char *skip_spaces(const char *text) {
    return text + strspn(text, SPACES);
}

bool is_blank(const char *text) {
    return *skip_spaces(text) == '\0';
}

bool is_whole_number(const char *text) {
    const char *digits = text + (*text == '-');
    return *digits && digits[strspn(digits, "0123456789")] == '\0';
}

const char *text_trim(Arena *arena, const char *text) {
    text = skip_spaces(text);
    size_t length = strlen(text);
    while (length && strchr(SPACES, text[length - 1]))
        length--;
    return arena_slice(arena, text, length);
}

const char *text_on_one_line(Arena *arena, const char *text) {
    char *line = arena_string(arena, text);
    for (char *at = strchr(line, '\n'); at; at = strchr(at, '\n'))
        *at = ' ';
    return line;
}

StringList text_lines(Arena *arena, const char *text) {
    StringList lines = {0};
    while (*text) {
        const size_t length = strcspn(text, "\n");
        LIST_PUSH(arena, &lines, arena_slice(arena, text, length));
        text += length + (text[length] == '\n');
    }
    return lines;
}

StringList text_words(Arena *arena, const char *text) {
    StringList words = {0};
    for (text = skip_spaces(text); *text; text = skip_spaces(text)) {
        const size_t length = strcspn(text, SPACES);
        LIST_PUSH(arena, &words, arena_slice(arena, text, length));
        text += length;
    }
    return words;
}

static const char *join(Arena *arena, const StringList *items, const char *between,
                        const char *before_last) {
    Text joined = {.arena = arena};
    for (size_t i = 0; i < items->count; i++) {
        if (i > 0)
            text_add(&joined, i + 1 == items->count ? before_last : between);
        text_add(&joined, items->items[i]);
    }
    return text_string(&joined);
}

const char *text_join(Arena *arena, const StringList *items, const char *between) {
    return join(arena, items, between, between);
}

const char *text_series(Arena *arena, const StringList *items, const char *last_word) {
    return join(arena, items, ", ", arena_format(arena, " %s ", last_word));
}

const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

const char *number_word(size_t number) {
    static const char *const WORDS[] = {
        "zero",     "one",     "two",     "three",     "four",     "five",     "six",
        "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
        "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
    };
    return number < COUNT_OF(WORDS) ? WORDS[number] : NULL;
}

int number_in_word(const char *word, size_t most) {
    for (size_t number = 0; number <= most && number_word(number); number++)
        if (same_ignoring_case(word, number_word(number)))
            return (int)number;
    return -1;
}

bool strings_contain(const StringList *list, const char *text) {
    for (size_t i = 0; i < list->count; i++)
        if (same_text(list->items[i], text))
            return true;
    return false;
}

void strings_add_once(Arena *arena, StringList *list, const char *text) {
    if (!strings_contain(list, text))
        LIST_PUSH(arena, list, text);
}

StringList strings_copy(Arena *arena, const StringList *list) {
    StringList copy = {0};
    for (size_t i = 0; i < list->count; i++)
        LIST_PUSH(arena, &copy, arena_string(arena, list->items[i]));
    return copy;
}

static int compare_strings(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(StringList *list) {
    if (list->count > 1)
        qsort(list->items, list->count, sizeof *list->items, compare_strings);
}

enum { LONGEST_WORD = 40 };

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

// A slip is a letter added, dropped or changed, or two neighbours swapped.
static size_t slips_between(const char *a, const char *b) {
    const size_t rows = strlen(a);
    const size_t columns = strlen(b);
    if (rows > LONGEST_WORD || columns > LONGEST_WORD)
        return LONGEST_WORD;
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = size_min(size_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                                  cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = size_min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

const char *nearest_word(const char *word, const char *const *known, size_t count) {
    const size_t length = strlen(word);
    const size_t allowed = length <= 1 ? 0 : length <= 4 ? 1 : length <= 9 ? 2 : 3;
    const char *nearest = NULL;
    size_t fewest = allowed + 1;
    for (size_t i = 0; i < count; i++) {
        const size_t slips = slips_between(word, known[i]);
        if (slips < fewest) {
            fewest = slips;
            nearest = known[i];
        }
    }
    return nearest;
}

#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/text.h"

enum { REPLACEMENT = 0xFFFD, FIRST_FULL_WIDTH = 0xFF01, LAST_FULL_WIDTH = 0xFF5E };
enum { MOST_PARTS = 20 }; // into which one character decomposes

typedef struct {
    int32_t first;
    int32_t last;
    const char *ascii;
} Lookalike;

// Characters that stand for ASCII ones wherever they are typed.
static const Lookalike TYPED[] = {
    {0x00A0, 0x00A0, " "}, {0x00AD, 0x00AD, ""},   {0x00B4, 0x00B4, "'"},   {0x02B9, 0x02B9, "'"},
    {0x02BC, 0x02BC, "'"}, {0x2000, 0x200A, " "},  {0x200B, 0x200F, ""},    {0x2010, 0x2015, "-"},
    {0x2018, 0x201B, "'"}, {0x201C, 0x201F, "\""}, {0x2026, 0x2026, "..."}, {0x202F, 0x202F, " "},
    {0x2032, 0x2032, "'"}, {0x205F, 0x205F, " "},  {0x2060, 0x2060, ""},    {0x2212, 0x2212, "-"},
    {0x3000, 0x3000, " "}, {0xFEFF, 0xFEFF, ""},
};

// Signs that are spelt out only where the screen cannot show them.
static const Lookalike SHOWN[] = {
    {0x00B2, 0x00B2, "^2"},      {0x00B3, 0x00B3, "^3"},  {0x00B7, 0x00B7, "*"},
    {0x00D7, 0x00D7, "*"},       {0x00DF, 0x00DF, "ss"},  {0x00F7, 0x00F7, "/"},
    {0x2022, 0x2022, "*"},       {0x2190, 0x2190, "<-"},  {0x2192, 0x2192, "->"},
    {0x21D2, 0x21D2, "=>"},      {0x21D4, 0x21D4, "<=>"}, {0x2200, 0x2200, "forall "},
    {0x2203, 0x2203, "exists "}, {0x2260, 0x2260, "!="},  {0x2261, 0x2261, "=="},
    {0x2264, 0x2264, "<="},      {0x2265, 0x2265, ">="},  {0x2713, 0x2714, "ok"},
};

static const char *lookalike(const Lookalike *table, size_t count, int32_t character) {
    for (size_t i = 0; i < count; i++)
        if (table[i].first <= character && character <= table[i].last)
            return table[i].ascii;
    return NULL;
}

size_t unicode_next(const char *text, int32_t *character) {
    *character = (unsigned char)*text;
    if (*character < 0x80)
        return *character != 0;
    const utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text,
                                                     (utf8proc_ssize_t)strnlen(text, 4), character);
    if (length > 0)
        return (size_t)length;
    *character = REPLACEMENT;
    return 1;
}

size_t unicode_valid_prefix(const char *bytes, size_t length) {
    size_t at = 0;
    while (at < length) {
        int32_t character = 0;
        const utf8proc_ssize_t step = utf8proc_iterate((const utf8proc_uint8_t *)bytes + at,
                                                       (utf8proc_ssize_t)(length - at), &character);
        if (step <= 0)
            break;
        at += (size_t)step;
    }
    return at;
}

size_t unicode_count(const char *text, size_t length) {
    size_t count = 0;
    int32_t character = 0;
    for (size_t at = 0; at < length && text[at]; count++)
        at += unicode_next(text + at, &character);
    return count;
}

size_t unicode_width(const char *text) {
    size_t width = 0;
    while (*text) {
        int32_t character = 0;
        text += unicode_next(text, &character);
        width += character < 0x80 ? 1 : (size_t)utf8proc_charwidth(character);
    }
    return width;
}

static void add_character(Text *text, int32_t character) {
    utf8proc_uint8_t bytes[4];
    const utf8proc_ssize_t length = utf8proc_encode_char(character, bytes);
    text_add_bytes(text, (const char *)bytes, (size_t)length);
}

static bool add_straightened(Text *text, int32_t character) {
    const char *ascii = lookalike(TYPED, COUNT_OF(TYPED), character);
    const bool full_width = FIRST_FULL_WIDTH <= character && character <= LAST_FULL_WIDTH;
    if (ascii)
        text_add(text, ascii);
    else if (full_width)
        text_add_char(text, (char)(character - FIRST_FULL_WIDTH + '!'));
    return ascii || full_width;
}

static void add_as_ascii(Text *text, int32_t character) {
    const char *ascii = lookalike(SHOWN, COUNT_OF(SHOWN), character);
    if (ascii) {
        text_add(text, ascii);
        return;
    }
    if (add_straightened(text, character))
        return;
    int32_t parts[MOST_PARTS];
    const utf8proc_ssize_t count = utf8proc_decompose_char(
        character, parts, COUNT_OF(parts), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    for (utf8proc_ssize_t i = 0; i < count && i < (utf8proc_ssize_t)COUNT_OF(parts); i++)
        if (utf8proc_charwidth(parts[i]) > 0)
            text_add_char(text, (char)(parts[i] < 0x80 ? parts[i] : '?'));
}

// These can move the cursor or reorder a line, as escape codes can.
static bool is_wide_control(int32_t character) {
    return (0x80 <= character && character < 0xA0) ||
           (0x2028 <= character && character <= 0x202E) ||
           (0x2066 <= character && character <= 0x2069);
}

const char *unicode_printable(Arena *arena, const char *text, bool ascii) {
    Text safe = {.arena = arena};
    while (*text) {
        int32_t character = 0;
        text += unicode_next(text, &character);
        if (character == '\t')
            text_add_char(&safe, ' ');
        else if ((character < ' ' && character != '\n') || character == 0x7F)
            text_format(&safe, "^%c", (char)(character ^ 0x40));
        else if (is_wide_control(character))
            text_format(&safe, "<U+%04X>", (unsigned)character);
        else if (ascii && character >= 0x80)
            add_as_ascii(&safe, character);
        else
            add_character(&safe, character);
    }
    return text_string(&safe);
}

const char *unicode_straighten(Arena *arena, const char *text) {
    Text straight = {.arena = arena};
    bool all_ascii = true;
    while (*text) {
        int32_t character = 0;
        text += unicode_next(text, &character);
        if (character < 0x80 || !add_straightened(&straight, character)) {
            add_character(&straight, character);
            all_ascii = all_ascii && character < 0x80;
        }
    }
    if (all_ascii)
        return text_string(&straight);
    utf8proc_uint8_t *composed = utf8proc_NFC((const utf8proc_uint8_t *)text_string(&straight));
    const char *result = composed ? arena_string(arena, (char *)composed) : text_string(&straight);
    free(composed);
    return result;
}

const char *unicode_lower(Arena *arena, const char *text) {
    Text lower = {.arena = arena};
    while (*text) {
        int32_t character = 0;
        text += unicode_next(text, &character);
        add_character(&lower, utf8proc_tolower(character));
    }
    return text_string(&lower);
}

const char *unicode_bare(Arena *arena, const char *text) {
    Text bare = {.arena = arena};
    for (text = unicode_lower(arena, text); *text;) {
        int32_t character = 0;
        text += unicode_next(text, &character);
        // Only a Latin letter loses its marks: the stroke in a sign such as ≠ is no accent.
        int32_t parts[MOST_PARTS] = {0};
        utf8proc_decompose_char(character, parts, MOST_PARTS, UTF8PROC_DECOMPOSE, NULL);
        add_character(&bare, 'a' <= parts[0] && parts[0] <= 'z' ? parts[0] : character);
    }
    return text_string(&bare);
}

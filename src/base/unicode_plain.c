// Signs and letters that only look like the plain ones.
#include <utf8proc.h>

#include "base/text.h"
#include "base/unicode.h"

enum { SYMBOL_FONT = 0xF000, STROKE = 0x338 };

// Those that Unicode does not itself declare to be a form of the plain sign.
static const struct {
    int32_t first;
    int32_t last;
    const char *plain;
} SIGNS[] = {
    {0x02C2, 0x02C2, "<"},
    {0x02C3, 0x02C3, ">"},
    {0x02C4, 0x02C4, "^"},
    {0x02C6, 0x02C6, "^"},
    {0x02D6, 0x02D6, "+"},
    {0x02D7, 0x02D7, "-"},
    {0x0302, 0x0302, "^"},
    {0x01C0, 0x01C0, "|"},
    {0x2028, 0x2029, " "},
    {0x202A, 0x202A, ""},
    {0x202C, 0x202D, ""},
    {0x2043, 0x2043, "-"},
    {0x204E, 0x204E, "*"},
    {0x2061, 0x2061, ""},
    {0x2062, 0x2062, "*"},
    {0x2063, 0x2063, ","},
    {0x2066, 0x2066, ""},
    {0x2069, 0x2069, ""},
    {0x2223, 0x2223, "|"},
    {0x2236, 0x2236, ":"},
    {0x2303, 0x2303, "^"},
    {0x2502, 0x2502, "|"},
    {0x2715, 0x2716, "×"},
    {0x2795, 0x2795, "+"},
    {0x2796, 0x2796, "-"},
    {0x2797, 0x2797, "÷"},
    {0x27EE, 0x27EE, "("},
    {0x27EF, 0x27EF, ")"},
    {0x2A09, 0x2A09, "×"},
    {0x2A2F, 0x2A2F, "×"},
    {0x3001, 0x3001, ","},
    {0x3002, 0x3002, "."},
    {0xA789, 0xA789, ":"},
    {0xA78A, 0xA78A, "="},
    {0xFE00, 0xFE0F, ""},
    {0x20E3, 0x20E3, ""},
    {0x1F7F0, 0x1F7F0, "="},
    // A word processor's Symbol font.
    {0xF0A3, 0xF0A3, "≤"},
    {0xF0B3, 0xF0B3, "≥"},
    {0xF0B4, 0xF0B4, "×"},
    {0xF0B8, 0xF0B8, "÷"},
    {0xF0B9, 0xF0B9, "≠"},
    {0xF0BA, 0xF0BA, "≡"},
    {0xF0D7, 0xF0D7, "·"},
    {0xF0DE, 0xF0DE, "⇒"},
};

static char latin_twin(int32_t character) {
    static const char FOREIGN[] = "аеорсухіјѕԁАВЕКМНОРСТХІЈЅοχΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
    static const char LATIN[] = "aeopcyxijsdABEKMHOPCTXIJSoxABEZHIKMNOPTYX";
    const char *at = FOREIGN;
    for (const char *twin = LATIN; *twin; twin++) {
        int32_t foreign = 0;
        at += unicode_next(at, &foreign);
        if (foreign == character)
            return *twin;
    }
    return 0;
}

static bool is_greek_or_cyrillic(int32_t character) {
    return character >= 0x370 && character < 0x530;
}

// The one character of which this is a form of the given kind, or 0.
static int32_t form_of(int32_t character, utf8proc_decomp_type_t kind) {
    int32_t parts[2] = {0};
    return utf8proc_get_property(character)->decomp_type == (utf8proc_propval_t)kind &&
                   utf8proc_decompose_char(character, parts, COUNT_OF(parts),
                                           UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL) == 1
               ? parts[0]
               : 0;
}

char unicode_lowered(int32_t character) {
    enum {
        RAISED_MINUS = 0x207B,
        FEMININE = 0xAA,
        MASCULINE = 0xBA
    }; // the last looks like degrees
    const int32_t low =
        character == RAISED_MINUS ? '-' : form_of(character, UTF8PROC_DECOMP_TYPE_SUPER);
    return (char)(low < 0x80 && character != FEMININE && character != MASCULINE ? low : 0);
}

static bool names_a_set(int32_t character) {
    return character == 0x2102 || character == 0x2115 || character == 0x211A ||
           character == 0x211D || character == 0x2124;
}

static int32_t plain_character(int32_t character) {
    static const int32_t ZEROS[] = {0x660, 0x6F0, 0x966};
    for (size_t i = 0; i < COUNT_OF(ZEROS); i++)
        if (character >= ZEROS[i] && character <= ZEROS[i] + 9)
            return '0' + character - ZEROS[i];
    const int32_t symbol = character - SYMBOL_FONT;
    if (symbol == ' ' || (symbol >= '(' && symbol <= '>'))
        return symbol;
    const int32_t styled =
        names_a_set(character) ? 0 : form_of(character, UTF8PROC_DECOMP_TYPE_FONT);
    const int32_t small = form_of(character, UTF8PROC_DECOMP_TYPE_SMALL);
    return styled ? styled : small ? small : character;
}

static void add_plain(Text *text, int32_t character) {
    static const char *const LIGATURES[] = {"ff", "fi", "fl", "ffi", "ffl", "st", "st"};
    if (character >= 0xFB00 && character <= 0xFB06) {
        text_add(text, LIGATURES[character - 0xFB00]);
        return;
    }
    for (size_t i = 0; character >= 0x80 && i < COUNT_OF(SIGNS); i++) {
        if (SIGNS[i].first <= character && character <= SIGNS[i].last) {
            text_add(text, SIGNS[i].plain);
            return;
        }
    }
    utf8proc_uint8_t bytes[4];
    text_add_bytes(text, (const char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
}

const char *unicode_plain(Arena *arena, const char *text) {
    Text plain = {.arena = arena};
    text = unicode_straighten(arena, text);
    for (int32_t before = 0, character = 0, next = 0; *text; before = character) {
        text += unicode_next(text, &character);
        unicode_next(text, &next);
        if (character < 0x80)
            text_add_char(&plain, (char)character);
        else if (character == STROKE && next == '=') // as a PDF spells ≠
            text_add_char(&plain, '!');
        else if (latin_twin(character) && !is_greek_or_cyrillic(before) &&
                 !is_greek_or_cyrillic(next))
            text_add_char(&plain, latin_twin(character));
        else
            add_plain(&plain, plain_character(character));
    }
    return unicode_straighten(arena, text_string(&plain));
}

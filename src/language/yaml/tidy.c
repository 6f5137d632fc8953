#include "language/yaml/tidy.h"

#include <string.h>

#include "base/text.h"
#include "base/unicode.h"

typedef struct {
    const char *open;
    const char *close;
    char straight;
} Quotes;

static const Quotes CURLY_QUOTES[] = {
    {"“", "”", '"'}, {"”", "”", '"'}, {"„", "“", '"'}, {"‘", "’", '\''}, {"’", "’", '\''},
};

// How far the end of a quoted value is looked for.
enum { LONGEST_QUOTED_BYTES = 2000 };

// U+0085, U+2028 and U+2029 are here because libyaml would count them as ends of lines.
static bool is_special_space(int32_t c) {
    return c == 0x85 || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 ||
           c == 0x202F || c == 0x205F || c == 0x3000;
}

static bool is_invisible(int32_t c) {
    return c == 0xAD || c == 0x200B || c == 0x200E || c == 0x200F || c == 0x2060 || c == 0xFEFF;
}

static bool is_long_dash(int32_t c) {
    return (c >= 0x2010 && c <= 0x2015) || c == 0x2212;
}

static const char *with_plain_spaces(Arena *arena, const char *text) {
    Text plain = {.arena = arena};
    while (*text) {
        int32_t character;
        size_t length = unicode_next(text, &character);
        if (is_special_space(character))
            text_add_char(&plain, ' ');
        else if (!is_invisible(character))
            text_add_bytes(&plain, text, length);
        text += length;
    }
    return text_string(&plain);
}

static bool ends_value(const char *rest, bool in_brackets) {
    rest += strspn(rest, " \t");
    return !*rest || strchr(in_brackets ? "\n#:,]}" : "\n#:", *rest);
}

// The closing quote, if these quotes hold a whole value and not just its first words.
static const char *closing_quote(const char *inside, const Quotes *quotes, bool in_brackets) {
    size_t close_length = strlen(quotes->close);
    for (const char *at = inside; *at && at - inside < LONGEST_QUOTED_BYTES; at++) {
        if (*at == '\\' && quotes->straight == '"' && at[1]) {
            at++;
        } else if (*at == quotes->straight || (*at == '\n' && quotes->straight == '\'')) {
            return NULL;
        } else if (*at == quotes->close[0] && starts_with(at, quotes->close)) {
            if (ends_value(at + close_length, in_brackets))
                return at;
            if (quotes->straight == '"')
                return NULL;
        }
    }
    return NULL;
}

// Inside quotes, \" and '' each stand for one quote.
static void add_quoted(Text *out, const char *inside, const char *end, char straight) {
    text_add_char(out, straight);
    while (inside < end) {
        if (straight == '"' && (starts_with(inside, "\\“") || starts_with(inside, "\\”"))) {
            text_add(out, "\\\"");
            inside += strlen("\\“");
        } else if (straight == '\'' && starts_with(inside, "’’") && inside + strlen("’") < end) {
            text_add(out, "''");
            inside += strlen("’’");
        } else {
            text_add_char(out, *inside++);
        }
    }
    text_add_char(out, straight);
}

// Adds the value at `text` if curly quotes hold it, and returns what follows; otherwise NULL.
static const char *straighten_value(Text *out, const char *text, bool in_brackets) {
    for (size_t i = 0; i < COUNT_OF(CURLY_QUOTES); i++) {
        const Quotes *quotes = &CURLY_QUOTES[i];
        if (!starts_with(text, quotes->open))
            continue;
        const char *inside = text + strlen(quotes->open);
        const char *end = closing_quote(inside, quotes, in_brackets);
        if (!end)
            return NULL;
        add_quoted(out, inside, end, quotes->straight);
        return end + strlen(quotes->close);
    }
    return NULL;
}

typedef struct {
    bool in_margin;   // only spaces and dashes so far
    bool at_value;    // a key or a value could start here
    bool in_brackets; // the value began with [ or {
    bool has_key;
} LineState;

static const LineState LINE_START = {.in_margin = true, .at_value = true};

static void pass_character(LineState *line, int32_t character, char next) {
    if (character == '\n') {
        *line = LINE_START;
    } else if (character != ' ' && !(line->in_margin && character == '-' && next == ' ')) {
        bool opens = line->at_value && (character == '[' || character == '{');
        bool ends_key = character == ':' && next == ' ' && (line->in_brackets || !line->has_key);
        line->in_margin = false;
        line->has_key |= ends_key;
        line->in_brackets |= opens;
        line->at_value = opens || ends_key || (line->in_brackets && character == ',');
    }
}

const char *yaml_tidy(Arena *arena, const char *text) {
    Text out = {.arena = arena};
    LineState line = LINE_START;
    text = with_plain_spaces(arena, text);
    while (*text) {
        int32_t character;
        size_t length = unicode_next(text, &character);
        bool starts_line = out.length == 0 || out.bytes[out.length - 1] == '\n';
        if (starts_line && starts_with(text, "```")) {
            text += strcspn(text, "\n");
            continue;
        }
        const char *rest =
            line.at_value && length > 1 ? straighten_value(&out, text, line.in_brackets) : NULL;
        if (rest) {
            line.in_margin = line.at_value = false;
            text = rest;
            continue;
        }
        if (line.in_margin && is_long_dash(character) && text[length] == ' ') {
            character = '-';
            text_add_char(&out, '-');
        } else {
            text_add_bytes(&out, text, length);
        }
        text += length;
        pass_character(&line, character, *text);
    }
    return text_string(&out);
}

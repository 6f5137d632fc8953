#include "view/json.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/unicode.h"

static const uint64_t LARGEST_EXACT = UINT64_C(1) << 53;

Json json_start(Arena *arena) {
    return (Json){.text = {.arena = arena}};
}

// Besides what JSON demands: what a terminal would obey, and what some readers take for a new line.
static bool needs_escape(int32_t character) {
    return character < 0x20 || (character >= 0x7f && character < 0xa0) || character == 0x2028 ||
           character == 0x2029 || character == 0xfffd;
}

static void add_quoted(Text *text, const char *value) {
    text_add_char(text, '"');
    while (*value) {
        int32_t character = 0;
        size_t length = unicode_next(value, &character);
        if (character == '"' || character == '\\')
            text_format(text, "\\%c", *value);
        else if (character == '\n')
            text_add(text, "\\n");
        else if (needs_escape(character))
            text_format(text, "\\u%04x", (unsigned)character);
        else
            text_add_bytes(text, value, length);
        value += length;
    }
    text_add_char(text, '"');
}

static Text *begin_value(Json *json, const char *key) {
    if (json->needs_comma)
        text_add(&json->text, ", ");
    if (key) {
        add_quoted(&json->text, key);
        text_add(&json->text, ": ");
    }
    json->needs_comma = true;
    return &json->text;
}

static void open_bracket(Json *json, const char *key, char bracket) {
    text_add_char(begin_value(json, key), bracket);
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket) {
    text_add_char(&json->text, bracket);
    json->needs_comma = true;
}

void json_open_object(Json *json, const char *key) {
    open_bracket(json, key, '{');
}

void json_close_object(Json *json) {
    close_bracket(json, '}');
}

void json_open_array(Json *json, const char *key) {
    open_bracket(json, key, '[');
}

void json_close_array(Json *json) {
    close_bracket(json, ']');
}

void json_string(Json *json, const char *key, const char *value) {
    if (value)
        add_quoted(begin_value(json, key), value);
    else
        json_null(json, key);
}

void json_strings(Json *json, const char *key, const StringList *values) {
    json_open_array(json, key);
    for (size_t i = 0; i < values->count; i++)
        json_string(json, NULL, values->items[i]);
    json_close_array(json);
}

void json_bool(Json *json, const char *key, bool value) {
    text_add(begin_value(json, key), value ? "true" : "false");
}

void json_null(Json *json, const char *key) {
    text_add(begin_value(json, key), "null");
}

void json_ready(Json *json, const char *key, const char *value) {
    text_add(begin_value(json, key), value ? value : "null");
}

void json_integer(Json *json, const char *key, mpz_srcptr value) {
    const char *quote = mpz_cmpabs_d(value, (double)LARGEST_EXACT) > 0 ? "\"" : "";
    char *digits = heap_new(mpz_sizeinbase(value, 10) + 2, 1);
    text_format(begin_value(json, key), "%s%s%s", quote, mpz_get_str(digits, 10, value), quote);
    free(digits);
}

void json_count(Json *json, const char *key, uint64_t value) {
    const char *quote = value > LARGEST_EXACT ? "\"" : "";
    text_format(begin_value(json, key), "%s%" PRIu64 "%s", quote, value, quote);
}

const char *json_end_line(Json *json) {
    text_add_char(&json->text, '\n');
    json->needs_comma = false;
    return text_string(&json->text);
}

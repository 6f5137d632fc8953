#include "server/class/form.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"

enum { MOST_DIGITS = 9 };

static int hex_digit(char digit) {
    static const char DIGITS[] = "0123456789abcdef";
    const char *found = digit ? strchr(DIGITS, tolower((unsigned char)digit)) : NULL;
    return found ? (int)(found - DIGITS) : -1;
}

static const char *unescaped(Arena *arena, const char *at, const char *end) {
    char *text = arena_alloc(arena, (size_t)(end - at) + 1, 1);
    size_t length = 0;
    for (; at < end; at++) {
        if (*at != '%') {
            text[length++] = (char)(*at == '+' ? ' ' : *at);
            continue;
        }
        if (end - at < 3 || hex_digit(at[1]) < 0 || hex_digit(at[2]) < 0)
            return NULL;
        text[length++] = (char)(16 * hex_digit(at[1]) + hex_digit(at[2]));
        at += 2;
    }
    return strlen(text) == length && unicode_valid_prefix(text, length) == length ? text : NULL;
}

bool form_read(Arena *arena, const char *bytes, size_t length, Form *form) {
    *form = (Form){0};
    for (size_t start = 0, end = 0; start < length; start = ++end) {
        while (end < length && bytes[end] != '&' && bytes[end] != '\n')
            end++;
        if (end == start)
            continue;
        const char *sign = memchr(bytes + start, '=', end - start);
        if (!sign)
            return false;
        const FormField field = {unescaped(arena, bytes + start, sign),
                                 unescaped(arena, sign + 1, bytes + end)};
        if (!field.name || !field.value)
            return false;
        LIST_PUSH(arena, form, field);
    }
    return true;
}

void form_escape(Text *text, const char *value) {
    for (; *value; value++) {
        const unsigned char byte = (unsigned char)*value;
        if ((byte < 0x80 && isalnum(byte)) || strchr("-_./:,", byte))
            text_add_char(text, *value);
        else
            text_format(text, "%%%02X", byte);
    }
}

const char *form_write(Arena *arena, const Form *form) {
    Text text = {.arena = arena};
    for (size_t i = 0; i < form->count; i++) {
        form_escape(&text, form->items[i].name);
        text_add_char(&text, '=');
        form_escape(&text, form->items[i].value);
        text_add_char(&text, '\n');
    }
    return text_string(&text);
}

const char *form_get(const Form *form, const char *name) {
    for (size_t i = 0; i < form->count; i++)
        if (same_text(form->items[i].name, name))
            return form->items[i].value;
    return NULL;
}

bool form_get_number(const Form *form, const char *name, size_t bound, size_t *number) {
    const char *value = form_get(form, name);
    if (!value || *value == '-' || !is_whole_number(value) || strlen(value) > MOST_DIGITS ||
        strtoul(value, NULL, 10) >= bound)
        return false;
    *number = strtoul(value, NULL, 10);
    return true;
}

void form_set(Arena *arena, Form *form, const char *name, const char *value) {
    Form changed = {0};
    for (size_t i = 0; i < form->count; i++)
        if (!same_text(form->items[i].name, name))
            LIST_PUSH(arena, &changed, form->items[i]);
    if (value)
        LIST_PUSH(arena, &changed, ((FormField){name, value}));
    *form = changed;
}

void form_set_number(Arena *arena, Form *form, const char *name, size_t number) {
    form_set(arena, form, name, arena_format(arena, "%zu", number));
}

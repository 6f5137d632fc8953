#include <string.h>

#include "base/text.h"
#include "language/yaml/tree.h"

static bool needs_quotes(const char *text, bool in_brackets) {
    size_t length = strlen(text);
    if (yaml_is_null(&(YamlNode){.text = text}))
        return true;
    if (length == 0 || strchr(" !&*|>@`%\"'[]{},#?:", text[0]) || strchr(" :", text[length - 1]))
        return true;
    if ((text[0] == '-' && strchr(" -", text[1])) || (unsigned char)text[0] >= 0x80)
        return true;
    for (const char *at = text; *at; at++)
        if ((unsigned char)*at < ' ' || *at == 0x7F)
            return true;
    return strstr(text, ": ") || strstr(text, " #") || (in_brackets && strpbrk(text, ",[]{}:?"));
}

static void write_text(Text *out, const char *text, bool in_brackets) {
    if (!needs_quotes(text, in_brackets)) {
        text_add(out, text);
        return;
    }
    text_add_char(out, '"');
    for (; *text; text++)
        if (*text == '"' || *text == '\\')
            text_format(out, "\\%c", *text);
        else if (*text == '\n')
            text_add(out, "\\n");
        else if ((unsigned char)*text < ' ' || *text == 0x7F)
            text_format(out, "\\x%02X", (unsigned)*text);
        else
            text_add_char(out, *text);
    text_add_char(out, '"');
}

static bool fits_one_line(const YamlNode *node) {
    return node->kind == YAML_TEXT || node->style == YAML_BRACKETS || node->items.count == 0;
}

static void write_on_one_line(Text *out, const YamlNode *node, bool in_brackets) {
    if (node->kind == YAML_TEXT) {
        write_text(out, node->text, in_brackets);
        return;
    }
    text_add_char(out, node->kind == YAML_MAP ? '{' : '[');
    for (size_t i = 0; i < node->items.count; i++) {
        text_add(out, i > 0 ? ", " : "");
        if (node->kind == YAML_MAP) {
            write_text(out, node->items.items[i]->key, true);
            text_add(out, ": ");
        }
        write_on_one_line(out, node->items.items[i], true);
    }
    text_add_char(out, node->kind == YAML_MAP ? '}' : ']');
}

// The first line's margin has been written already.
static void write_node(Text *out, const YamlNode *node, size_t depth) {
    if (fits_one_line(node)) {
        write_on_one_line(out, node, false);
        text_add_char(out, '\n');
        return;
    }
    for (size_t i = 0; i < node->items.count; i++) {
        const YamlNode *item = node->items.items[i];
        text_repeat(out, "  ", i > 0 ? depth : 0);
        if (node->kind == YAML_LIST) {
            text_add(out, "- ");
        } else {
            write_text(out, item->key, false);
            text_add(out, fits_one_line(item) ? ": " : ":\n");
            text_repeat(out, "  ", fits_one_line(item) ? 0 : depth + 1);
        }
        write_node(out, item, depth + 1);
    }
}

const char *yaml_write(Arena *arena, const YamlNode *root) {
    Text out = {.arena = arena};
    write_node(&out, root, 0);
    return text_string(&out);
}

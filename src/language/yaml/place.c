// libyaml gives only the place where a text starts. Quoting and folding change little but white
// space, so any byte can be found by matching the text's visible characters against the file's.
#include <ctype.h>
#include <string.h>

#include "base/unicode.h"
#include "language/yaml/tree.h"

typedef struct {
    const YamlNode *node;
    Place place;
    const char *at; // in place.line_text
    bool has_escapes;
} Cursor;

static bool next_line(Cursor *cursor) {
    const Source *source = cursor->node->source;
    if (!source || cursor->place.line >= source->lines.count)
        return false;
    cursor->place = source_place(source, cursor->place.line + 1, 1);
    cursor->at = cursor->place.line_text;
    return true;
}

// Stops on the next `byte`, or fails at the end of the file.
static bool seek(Cursor *cursor, char byte) {
    for (;;) {
        const char *at = cursor->at;
        if (!*at) {
            if (!next_line(cursor))
                return false;
        } else if (cursor->has_escapes && at[0] == '\\' && (at[1] == 'n' || at[1] == 't')) {
            cursor->at += 2;
        } else if (*at == byte) {
            return true;
        } else {
            cursor->at++;
        }
    }
}

static Cursor text_start(const YamlNode *node) {
    Cursor cursor = {.node = node, .place = node->place, .at = node->place.line_text};
    int32_t character;
    for (size_t column = 1; column < node->place.column && *cursor.at; column++)
        cursor.at += unicode_next(cursor.at, &character);
    if (node->style == YAML_BLOCK)
        next_line(&cursor);
    else if (node->style == YAML_QUOTED && *cursor.at)
        cursor.has_escapes = *cursor.at++ == '"';
    return cursor;
}

Place yaml_place_at(const YamlNode *node, size_t offset) {
    if (!node->text || !node->place.line_text)
        return node->place;
    Cursor cursor = text_start(node);
    const char *text = node->text;
    for (; *text && (size_t)(text - node->text) < offset; text++) {
        if (isspace((unsigned char)*text))
            continue;
        if (!seek(&cursor, *text))
            return node->place;
        cursor.at++;
    }
    size_t spaces = strspn(text, " ");
    if (text[spaces] && text[spaces] != '\n') {
        if (!seek(&cursor, text[spaces]))
            return node->place;
        if ((size_t)(cursor.at - cursor.place.line_text) >= spaces)
            cursor.at -= spaces;
    }
    const char *line = cursor.place.line_text;
    cursor.place.column = unicode_count(line, (size_t)(cursor.at - line)) + 1;
    return cursor.place;
}

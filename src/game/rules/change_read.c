#include "game/rules/change_read.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "language/yaml/field.h"

static Piece part_of(Piece piece, const char *rest) {
    rest += strspn(rest, " ");
    return (Piece){rest, piece.offset + (size_t)(rest - piece.text)};
}

const char *change_take_word(const Editor *editor, Piece *piece) {
    size_t length = strcspn(piece->text, " :=");
    const char *word = arena_slice(editor->arena, piece->text, length);
    *piece = part_of(*piece, piece->text + length);
    if (*piece->text == ':' || *piece->text == '=')
        *piece = part_of(*piece, piece->text + 1);
    return word;
}

YamlNode *change_text(const Editor *editor, Piece piece) {
    size_t length = strlen(piece.text);
    if (length >= 2 && strchr("\"'", piece.text[0]) && piece.text[length - 1] == piece.text[0])
        piece = (Piece){arena_slice(editor->arena, piece.text + 1, length - 2), piece.offset + 1};
    YamlNode *node = yaml_new_node(editor->arena, YAML_TEXT, piece.text);
    node->place = (Place){.line = 1,
                          .column = unicode_count(editor->typed, piece.offset) + 1,
                          .line_text = editor->typed};
    return node;
}

YamlNode *change_value(const Editor *editor, Piece piece) {
    if (*piece.text != '[' && *piece.text != '{')
        return change_text(editor, piece);
    const YamlNode *value = yaml_read_text(editor->arena, "rule", piece.text, editor->error);
    return value ? yaml_editable(editor->arena, value) : NULL;
}

YamlNode *change_merged(const Editor *editor, const YamlNode *old, Piece typed) {
    Arena *arena = editor->arena;
    if (*typed.text == '{')
        return change_value(editor, typed);
    YamlNode *map = old && old->kind == YAML_MAP ? yaml_editable(arena, old)
                                                 : yaml_new_node(arena, YAML_MAP, NULL);
    map->place = change_text(editor, typed)->place;
    Pieces pairs = pieces_split(arena, typed.text, ",");
    for (size_t i = 0; i < pairs.count; i++) {
        Piece pair = {pairs.items[i].text, typed.offset + pairs.items[i].offset};
        Place key_place = change_text(editor, pair)->place;
        const char *key = change_take_word(editor, &pair);
        YamlNode *value = change_value(editor, pair);
        if (!value)
            return NULL;
        if (same_text(value->text, "none"))
            yaml_remove_key(map, key);
        else
            yaml_set_key(arena, map, key, value, NULL, 0);
        value->key_place = key_place;
    }
    return map;
}

YamlNode *change_cases(const Editor *editor, Piece typed) {
    Arena *arena = editor->arena;
    if (pieces_split(arena, typed.text, ":").count < 2)
        return change_value(editor, typed);
    YamlNode *map = yaml_new_node(arena, YAML_MAP, NULL);
    map->place = change_text(editor, typed)->place;
    Pieces cases = pieces_split(arena, typed.text, ",");
    for (size_t i = 0; i < cases.count; i++) {
        Pieces sides = pieces_split(arena, cases.items[i].text, ":");
        size_t offset = typed.offset + cases.items[i].offset;
        if (sides.count == 0 || sides.count > 2) {
            error_set(editor->error,
                      "Write a claim, a colon and a value, with a comma before the next claim.");
            error_point(editor->error, editor->typed, offset);
            return NULL;
        }
        Piece last = sides.items[sides.count - 1];
        YamlNode *value = change_text(editor, (Piece){last.text, offset + last.offset});
        yaml_set_key(arena, map, sides.count > 1 ? sides.items[0].text : "otherwise", value, NULL,
                     0);
        value->key_place = change_text(editor, (Piece){cases.items[i].text, offset})->place;
    }
    return map;
}

bool change_has_pairs(const char *text) {
    while (isalpha((unsigned char)*text))
        text++;
    text += strspn(text, " ");
    return *text && strchr(":={", *text);
}

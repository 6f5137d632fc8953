#include "language/yaml/trap.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"

Place trap_place(const Source *source, yaml_mark_t mark) {
    size_t lines = source->lines.count;
    if (mark.line < lines)
        return source_place(source, mark.line + 1, mark.column + 1);
    if (lines == 0)
        return (Place){.file = source->path, .line = 1, .column = 1};
    const char *last = source->lines.items[lines - 1];
    return source_place(source, lines, unicode_count(last, strlen(last)) + 1);
}

static const char *line_of(const Place *place) {
    return place->line_text ? place->line_text : "";
}

const char *trap_text_at(const Place *place) {
    const char *at = line_of(place);
    int32_t character;
    for (size_t column = 1; column < place->column && *at; column++)
        at += unicode_next(at, &character);
    return at;
}

Place trap_moved_to(Place place, const char *at) {
    place.column = unicode_count(line_of(&place), (size_t)(at - line_of(&place))) + 1;
    return place;
}

static const char *past_margin(const char *line) {
    line += strspn(line, " \t");
    while (line[0] == '-' && line[1] == ' ')
        line += 1 + strspn(line + 1, " ");
    return line;
}

// What follows "key: " or "- " on a line.
static const char *value_in(const char *line) {
    const char *start = past_margin(line);
    const char *colon = strstr(start, ": ");
    if (!colon || !isalnum((unsigned char)*start))
        return start;
    return colon + 1 + strspn(colon + 1, " ");
}

static bool refuse(Error *error, Place place, const char *cause, const char *fix) {
    error_set(error, "%s", cause);
    error_place(error, &place);
    error_fix(error, "%s", fix);
    return false;
}

static bool refuse_unquoted(Error *error, Place place, const char *cause, const char *value) {
    enum { LONGEST_EXAMPLE = 60 };
    refuse(error, place, cause, "Put the whole value in quotes.");
    if (*value && strlen(value) <= LONGEST_EXAMPLE && !strpbrk(value, "\"\\"))
        error_fix(error, "Put the whole value in quotes: \"%s\"", value);
    else if (*value && strlen(value) <= LONGEST_EXAMPLE && !strchr(value, '\''))
        error_fix(error, "Put the whole value in quotes: '%s'", value);
    return false;
}

static bool refuse_first_character(Error *error, Place place) {
    const char *value = trap_text_at(&place);
    char cause[100];
    (void)snprintf(cause, sizeof cause,
                   "YAML gives a special meaning to a value that starts with %c.", *value);
    return refuse_unquoted(error, place, cause, value);
}

// "#3" and "the # of stones" were meant as text; "# a remark" is a comment.
static bool looks_like_text(const char *value_end, const char *hash) {
    if (isdigit((unsigned char)hash[1]))
        return true;
    return hash - value_end == 1 &&
           ((hash[1] && hash[1] != ' ' && hash[1] != '#') || starts_with(hash, "# of "));
}

static bool check_comment(const Source *source, const yaml_event_t *event, Error *error) {
    if (event->end_mark.line >= source->lines.count ||
        !strchr(source->lines.items[event->end_mark.line], '#'))
        return true;
    Place place = trap_place(source, event->end_mark);
    const char *end = trap_text_at(&place);
    const char *hash = end + strspn(end, " \t");
    if (*hash != '#' || !looks_like_text(end, hash))
        return true;
    return refuse(
        error, trap_moved_to(place, hash),
        "YAML takes this # as the start of a comment, and would drop the rest of the line.",
        "To keep it, put the whole value in quotes. For a comment, put two spaces before "
        "the # and one after.");
}

static bool check_scalar(const Source *source, const yaml_event_t *event, Error *error) {
    size_t length = event->data.scalar.length;
    yaml_scalar_style_t style = event->data.scalar.style;
    if (memchr(event->data.scalar.value, '\0', length))
        return refuse(error, trap_place(source, event->start_mark),
                      "Between double quotes, \\0 stands for a character that text cannot hold.",
                      "Write \\\\ for a backslash, or use single quotes.");
    if (style == YAML_PLAIN_SCALAR_STYLE)
        return check_comment(source, event, error);
    if (length == 0 && (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE)) {
        Place place = trap_place(source, event->start_mark);
        const char *header = trap_text_at(&place);
        if (*header && !is_blank(header + 1)) // >5 is an empty block to YAML
            return refuse_first_character(error, place);
    }
    return true;
}

static bool has_tag_or_anchor(const yaml_event_t *event) {
    switch (event->type) {
    case YAML_ALIAS_EVENT: return true;
    case YAML_SCALAR_EVENT: return event->data.scalar.tag || event->data.scalar.anchor;
    case YAML_SEQUENCE_START_EVENT:
        return event->data.sequence_start.tag || event->data.sequence_start.anchor;
    case YAML_MAPPING_START_EVENT:
        return event->data.mapping_start.tag || event->data.mapping_start.anchor;
    default: return false;
    }
}

bool trap_check_event(const Source *source, const yaml_event_t *event, Error *error) {
    if (!has_tag_or_anchor(event))
        return event->type != YAML_SCALAR_EVENT || check_scalar(source, event, error);
    Place place = trap_place(source, event->start_mark);
    const char *value = trap_text_at(&place);
    if (*value == '!')
        return refuse_unquoted(error, place, "YAML takes a leading ! as a tag, and would drop it.",
                               value);
    return refuse(
        error, place,
        "YAML takes a leading & or * as an anchor or an alias, which oddly does not read.",
        "Write the value out in full, in quotes if it starts with & or *.");
}

static void explain_unreadable(const Source *source, size_t offset, Error *error) {
    yaml_mark_t mark = {0};
    size_t line_start = 0;
    size_t end = 0;
    for (; end < offset && source->text[end]; end++) {
        if (source->text[end] == '\n') {
            mark.line++;
            line_start = end + 1;
        }
    }
    mark.column = unicode_count(source->text + line_start, end - line_start);
    refuse(error, trap_place(source, mark),
           "There is a control character here, which YAML forbids.",
           "Delete it. It may be invisible, so try typing the line again.");
}

static bool mentions(const char *text, const char *part) {
    return text && strstr(text, part);
}

// Faults that libyaml notices some way after the place where they began.
static bool explain_unfinished(const Source *source, const yaml_parser_t *parser, Error *error) {
    Place start = trap_place(source, parser->context_mark);
    if (mentions(parser->problem, "escape") || mentions(parser->problem, "hexdecimal"))
        refuse(error, trap_place(source, parser->problem_mark),
               "Between double quotes, a backslash starts a special code, and this is not one.",
               "Write \\\\ for a backslash, or use single quotes.");
    else if (mentions(parser->context, "quoted scalar"))
        refuse(error, start, "This quote is never closed.",
               "End the value with the same kind of straight quote.");
    else if (mentions(parser->context, "flow sequence") ||
             mentions(parser->context, "flow mapping"))
        refuse(error, start, "This bracket is never closed, or a comma is missing inside it.",
               "Close it. If the value is text, put the whole of it in quotes.");
    else if (mentions(parser->context, "simple key"))
        refuse(error, start, "This line should be a key and its value, but it has no `: `.",
               "Put a colon and a space after the key. If it goes on from the line above, "
               "indent it further.");
    else if (mentions(parser->context, "block scalar") &&
             parser->context_mark.line == parser->problem_mark.line)
        refuse_first_character(error, start);
    else
        return false;
    return true;
}

static void refuse_indentation(Error *error, Place place) {
    const char *line = line_of(&place);
    refuse(error, trap_moved_to(place, line + strspn(line, " ")),
           "This line's indentation does not fit the lines above it.",
           "Line up the keys that belong together, and check that the key above ends in a colon.");
}

static void explain_line(const yaml_parser_t *parser, Place place, Error *error) {
    const char *line = line_of(&place);
    const char *at = trap_text_at(&place);
    const char *value = value_in(line);
    bool at_colon = mentions(parser->problem, "mapping values");
    if (*value && at >= value && !at_colon && strchr("!&*|>@`%\"'[]{},-?", *value) &&
        (value > line + strspn(line, " ") || *value != '-'))
        refuse_first_character(error, trap_moved_to(place, value));
    else if (at_colon && at > value && value > past_margin(line))
        refuse_unquoted(error, place,
                        "YAML takes a colon inside a value as the start of a new key.", value);
    else if (at_colon)
        refuse(error, place, "This line is indented like more of the value above, but has a key.",
               "If it is a new key, line it up with the keys above. If it is text with a colon, "
               "put the whole value in quotes.");
    else if (at <= past_margin(line))
        refuse_indentation(error, place);
    else
        refuse_unquoted(error, place, "YAML cannot read this part of the line.", value);
}

// "-take: x" starts no list, but libyaml objects only on the line below.
static bool explain_tight_dash(const Source *source, const Place *place, Error *error) {
    if (place->line < 2)
        return false;
    Place above = source_place(source, place->line - 1, 1);
    const char *dash = line_of(&above) + strspn(line_of(&above), " ");
    if (*dash != '-' || !isalpha((unsigned char)dash[1]))
        return false;
    refuse(error, trap_moved_to(above, dash),
           "This dash needs a space after it, to start an item of a list.",
           "Put one space between the dash and the key.");
    return true;
}

// "title:Sums" has no key, but libyaml may object only on the line below.
static bool explain_tight_colon(const Source *source, const Place *place, Error *error) {
    for (size_t line = size_max(place->line, 2) - 1; line <= place->line; line++) {
        const Place suspect = source_place(source, line, 1);
        const char *key = past_margin(line_of(&suspect));
        const char *colon = key;
        while (isalpha((unsigned char)*colon) || (colon > key && *colon == '-'))
            colon++;
        if (colon > key && *colon == ':' && !strchr(" \t/", colon[1])) {
            refuse(error, trap_moved_to(suspect, colon), "This colon needs a space after it.",
                   "Write a key, then a colon and a space, then its value.");
            return true;
        }
    }
    return false;
}

// A comment ends a value without quotes, so libyaml objects to the rest of the value.
static bool explain_comment_inside(const Source *source, const Place *place, Error *error) {
    const char *rest = trap_text_at(place);
    if (place->line < 2 || strstr(rest, ": ") || ends_with(rest, ":") || starts_with(rest, "- "))
        return false;
    const Place above = source_place(source, place->line - 1, 1);
    const char *hash = strstr(line_of(&above), " #");
    if (!hash)
        return false;
    refuse(error, trap_moved_to(above, hash + 1),
           "YAML takes this # as the start of a comment, which ends the value too soon.",
           "To keep it, put the whole value in quotes. Move a comment to above the key.");
    return true;
}

void trap_explain_failure(const Source *source, const yaml_parser_t *parser, Error *error) {
    if (parser->error == YAML_READER_ERROR) {
        explain_unreadable(source, parser->problem_offset, error);
        return;
    }
    Place place = trap_place(source, parser->problem_mark);
    const char *line = line_of(&place);
    const char *margin_end = line + strspn(line, " -");
    if (*margin_end == '\t')
        refuse(error, trap_moved_to(place, margin_end),
               "This line is indented with a tab, which YAML does not allow.",
               "Indent with spaces, two for each level.");
    else if (!explain_unfinished(source, parser, error) &&
             !explain_tight_dash(source, &place, error) &&
             !explain_tight_colon(source, &place, error) &&
             !(place.column > 1 && trap_text_at(&place) == margin_end &&
               explain_comment_inside(source, &place, error)))
        explain_line(parser, place, error);
}

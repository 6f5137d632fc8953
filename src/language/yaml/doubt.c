#include "language/yaml/doubt.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/yaml/trap.h"

enum { MOST_DOUBTS = 100 };

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

typedef struct {
    Arena *arena;
    YamlDoubts found;
    const YamlNode *node; // the text that is being looked at
    size_t margin;        // a line indented further than this looks like more of that text
} Doubter;

static void doubt(Doubter *doubter, Place place, const char *cause, const char *fix) {
    Error error;
    error_set(&error, "%s", cause);
    error_place(&error, &place);
    error_fix(&error, "%s", fix);
    if (doubter->found.count < MOST_DOUBTS)
        LIST_PUSH(doubter->arena, &doubter->found, error);
}

// The first thing on a line.
static Place line_start(const Doubter *doubter, size_t line) {
    Place place = source_place(doubter->node->source, line, 1);
    place.column += place.line_text ? strspn(place.line_text, " \t") : 0;
    return place;
}

static bool is_among(const char *word, size_t length, const char *words) {
    for (const char *at = words; *at; at += strspn(at, " ")) {
        const size_t own = strcspn(at, " ");
        if (own == length && strncmp(at, word, length) == 0)
            return true;
        at += own;
    }
    return false;
}

// `code` follows a backslash. \n starts a new line, except in the commands of LaTeX.
static bool was_meant_as_text(const char *code) {
    static const char LATEX[] = "ne neq neg not notin nmid nu nabla nleq ngeq nless ngtr nexists "
                                "newline ncong nsim nequiv ni nparallel nsubseteq noindent";
    const size_t letters = strspn(code, LETTERS);
    switch (*code) {
    case 'n': return is_among(code, letters, LATEX);
    case 't': return letters > 1;
    case 'e': return code[1] != '[';
    case 'r': return !starts_with(code, "r\\n");
    default: return *code && strchr("abfvNLP_/ ", *code);
    }
}

static void check_escapes(Doubter *doubter) {
    const YamlNode *node = doubter->node;
    for (size_t line = node->place.line; line <= node->end.line; line++) {
        const Place place = line == node->place.line ? node->place : line_start(doubter, line);
        const char *at = trap_text_at(&place);
        const char *end = line == node->end.line ? trap_text_at(&node->end) : at + strlen(at);
        for (; at < end && doubter->found.count < MOST_DOUBTS; at++) {
            if (*at != '\\' || !*++at || !was_meant_as_text(at))
                continue;
            const int length = (int)size_min(size_max(strspn(at, LETTERS), 1), 20);
            doubt(doubter, trap_moved_to(place, at - 1),
                  arena_format(doubter->arena,
                               "Between double quotes, YAML reads \\%c as a special code, so "
                               "`\\%.*s` would not be shown as you wrote it.",
                               *at, length, at),
                  "Write the sign itself, such as × or ≠. For a backslash, write \\\\ or use "
                  "single quotes.");
        }
    }
}

static bool starts_with_key(const char *text) {
    text += starts_with(text, "- ") ? 2 : 0;
    const size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz-");
    return length > 0 && text[length] == ':' && strchr(" ", text[length + 1]);
}

static void check_swallowed_lines(Doubter *doubter) {
    const YamlNode *node = doubter->node;
    for (size_t line = node->place.line + 1; line <= node->end.line; line++) {
        const Place place = line_start(doubter, line);
        const char *text = trap_text_at(&place);
        if (node->style == YAML_QUOTED && place.column <= doubter->margin &&
            starts_with_key(text)) {
            doubt(doubter, place,
                  arena_format(doubter->arena,
                               "This line is read as more of the quoted text from line %zu.",
                               node->place.line),
                  "Close the quote on that line.");
            return;
        }
        if (node->style == YAML_PLAIN && !node->key && starts_with(text, "- "))
            doubt(doubter, place, "This line is read as more of the item above it.",
                  "If it is a new item, line its dash up with the dash above.");
    }
}

static void doubt_comment(Doubter *doubter, Place place) {
    doubt(doubter, place,
          "YAML takes this # as the start of a comment, and drops the rest of the line.",
          "To keep it, put the whole value in quotes. For a comment, give it a line of its own, "
          "lined up with the keys.");
}

// Whether a sentence goes on past a # that has one space on each side.
static bool runs_on(const char *value, const char *comment) {
    static const char UNFINISHED[] =
        "the an is are of with by as and or to for in that means each "
        "every marked sign symbol write type use The Each Write Type Use";
    const char *last = strrchr(value, ' ');
    last = last ? last + 1 : value;
    if (is_among(last, strlen(last), UNFINISHED))
        return true;
    return isupper((unsigned char)*value) && !strchr(".?!", value[strlen(value) - 1]) &&
           !isupper((unsigned char)comment[strspn(comment, "# ")]) &&
           strchr(".?!", comment[strlen(comment) - 1]);
}

static void check_comments(Doubter *doubter) {
    const YamlNode *node = doubter->node;
    const bool plain = node->style == YAML_PLAIN;
    for (size_t line = node->key_place.line; plain && node->key && line < node->place.line;
         line++) {
        const Place place = line_start(doubter, line);
        const char *hash = strchr(trap_text_at(&place), '#');
        if (hash && (hash[1] != ' ' || starts_with(hash, "# of ")))
            doubt_comment(doubter, trap_moved_to(place, hash));
    }
    const char *rest = plain ? trap_text_at(&node->end) : "";
    if (starts_with(rest, " #") && runs_on(node->text, rest + 1))
        doubt_comment(doubter, trap_moved_to(node->end, rest + 1));
    // A block ends at the start of the line after it. A comment beside a value may go on below.
    Place below = line_start(doubter, node->end.line + plain);
    while (below.line_text && is_blank(below.line_text))
        below = line_start(doubter, below.line + 1);
    if (is_blank(rest) && *trap_text_at(&below) == '#' && below.column > doubter->margin &&
        (plain || node->end.column == 1))
        doubt_comment(doubter, below);
}

// [1,000, 2,000] has four items.
static void check_thousands(Doubter *doubter) {
    const YamlNode *node = doubter->node;
    const char *rest = trap_text_at(&node->end);
    if (is_whole_number(node->text) && *rest == ',' && strspn(rest + 1, "0123456789") == 3 &&
        (rest[1] == '0' || strstr(node->end.line_text, ", ")))
        doubt(doubter, node->end, "Between brackets, this comma splits the number in two.",
              "Leave the comma out. If they are two numbers, put a space after it.");
}

static void check_text(Doubter *doubter, const YamlNode *parent) {
    const YamlNode *node = doubter->node;
    if (is_blank(node->text)) {
        if (node->key && !node->leads_item)
            doubt(doubter, node->key_place,
                  arena_format(doubter->arena, "`%s` has no value.", node->key),
                  "Write one after the colon, or remove the line if it is not needed.");
        else if (!node->key && node->style == YAML_PLAIN)
            doubt(doubter, node->place, "This item of the list is empty.",
                  "Fill it in, or remove it.");
        return;
    }
    if (!node->key && yaml_is_null(node))
        doubt(doubter, node->place, "In YAML this stands for nothing, but it would be shown.",
              "Remove it, or put it in quotes if it is meant.");
    if (node->style == YAML_QUOTED && *trap_text_at(&node->place) == '"')
        check_escapes(doubter);
    if (parent->style == YAML_BRACKETS) {
        if (node->style == YAML_PLAIN)
            check_thousands(doubter);
        return;
    }
    check_swallowed_lines(doubter);
    if (node->style != YAML_QUOTED)
        check_comments(doubter);
}

static void check_items(Doubter *doubter, const YamlNode *parent) {
    for (size_t i = 0; i < parent->items.count && doubter->found.count < MOST_DOUBTS; i++) {
        const YamlNode *node = parent->items.items[i];
        doubter->node = node;
        doubter->margin = node->key ? node->key_place.column : parent->place.column;
        if (node->kind == YAML_TEXT)
            check_text(doubter, parent);
        else
            check_items(doubter, node);
    }
}

YamlDoubts yaml_doubts(Arena *arena, const YamlNode *root) {
    Doubter doubter = {.arena = arena};
    check_items(&doubter, root);
    return doubter.found;
}

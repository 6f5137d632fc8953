#include "tutor/guide/line.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "proof/clause.h"
#include "tutor/guide/phrase.h"

static const char *past_spaces(const char *text) {
    return text + strspn(text, " \t");
}

static bool at_line_end(const char *text) {
    text += strspn(text, " \t:.");
    return *text == '\0' || *text == '#';
}

static LineRole role_of_clause(ClauseKind kind) {
    switch (kind) {
    case CLAUSE_GAME:
    case CLAUSE_ANY_BOARD: return ROLE_PREAMBLE;
    case CLAUSE_LEMMA: return ROLE_LEMMA;
    case CLAUSE_THEOREM: return ROLE_THEOREM;
    case CLAUSE_INVARIANT:
    case CLAUSE_DECREASING:
    case CLAUSE_LOSING: return ROLE_HEADING;
    case CLAUSE_QED: return ROLE_QED;
    case CLAUSE_INDUCTION: return ROLE_BLOCK;
    default: return kind < CLAUSE_QED ? ROLE_OPENER : kind < CLAUSE_USE ? ROLE_STEP : ROLE_BLOCK;
    }
}

LineRole line_role(const char *line) {
    line = past_spaces(line);
    if (starts_with(line, GAP_MARK) && at_line_end(line + strspn(line, "_")))
        return ROLE_HOLE;
    Arena *scratch = arena_new();
    Clauses clauses = clauses_of(scratch, line);
    LineRole role = clauses.count ? role_of_clause(clauses.items[0].kind) : ROLE_BLANK;
    arena_free(scratch);
    return role;
}

bool role_is_outline(LineRole role) {
    return role >= ROLE_PREAMBLE && role <= ROLE_QED;
}

bool line_is_outline(const char *line) {
    return role_is_outline(line_role(line));
}

bool line_has_gap(const char *line) {
    return strstr(line, GAP_MARK) != NULL;
}

StringList line_around_gaps(Arena *arena, const char *line) {
    StringList pieces = {0};
    for (const char *gap; (gap = strstr(line, GAP_MARK)); line = gap + strspn(gap, "_"))
        LIST_PUSH(arena, &pieces, arena_slice(arena, line, (size_t)(gap - line)));
    LIST_PUSH(arena, &pieces, line);
    return pieces;
}

const char *line_keyword(Arena *arena, const char *line) {
    Text word = {.arena = arena};
    for (line = past_spaces(line); isalpha((unsigned char)*line); line++)
        text_add_char(&word, (char)tolower((unsigned char)*line));
    return text_string(&word);
}

const char *line_bare(Arena *arena, const char *line) {
    return text_trim(arena, arena_slice(arena, line, strcspn(line, "#")));
}

bool line_fits(const char *line, const char *pattern) {
    const char *after_gap = NULL;
    const char *gap_end = NULL;
    for (;;) {
        line = past_spaces(line);
        pattern = past_spaces(pattern);
        if (starts_with(pattern, GAP_MARK)) {
            pattern = after_gap = pattern + strspn(pattern, "_");
            gap_end = line;
        } else if (at_line_end(line)) {
            return at_line_end(pattern);
        } else if (*line == *pattern) {
            line++;
            pattern++;
        } else if (after_gap) {
            pattern = after_gap;
            line = ++gap_end;
        } else {
            return false;
        }
    }
}

// The open blocks, innermost last: 'c' for a case, 'u' for a subcase, 's' for a supposition.
static void close_block(Text *open, char kind) {
    size_t at = open->length;
    while (at > 0 && open->bytes[at - 1] != kind && open->bytes[at - 1] != 's')
        at--;
    if (at > 0 && open->bytes[at - 1] == kind)
        open->length = at - 1;
}

// Returns how deep the line itself stands.
static size_t follow_blocks(Text *open, const char *line) {
    char opened = '\0';
    if (phrase_after(line, PHRASES("case", "subcase", "otherwise"))) {
        opened = after_words(line, "subcase") ? 'u' : 'c';
        close_block(open, opened);
    } else if (after_words(line, "suppose")) {
        opened = 's';
    } else if (after_words(line, "contradiction")) {
        open->length -= open->length > 0;
    } else if (open->length > 0 && after_words(line, "in every case")) {
        open->length--;
    } else if (open->length > 0 && after_words(line, "similarly")) {
        return open->length - 1;
    }
    size_t depth = open->length;
    if (opened)
        text_add_char(open, opened);
    return depth;
}

const size_t *lines_depths(Arena *arena, const StringList *lines) {
    size_t *depths = ARENA_ARRAY(arena, size_t, lines->count + 1);
    Text open = {.arena = arena};
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[i];
        if (line_is_outline(line) || after_words(line, "induction"))
            open.length = 0;
        else
            depths[i] = 1 + follow_blocks(&open, line) + (strspn(line, "=<>") > 0);
    }
    return depths;
}

StringList lines_indented(Arena *arena, const StringList *lines) {
    const size_t *depths = lines_depths(arena, lines);
    StringList indented = {0};
    for (size_t i = 0; i < lines->count; i++)
        LIST_PUSH(arena, &indented,
                  arena_format(arena, "%*s%s", (int)(2 * depths[i]), "", lines->items[i]));
    return indented;
}

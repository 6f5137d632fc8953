#include "tutor/guide/line.h"

#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"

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
    case CLAUSE_GIVEN:
    case CLAUSE_ANY_BOARD: return ROLE_PREAMBLE;
    case CLAUSE_LEMMA: return ROLE_LEMMA;
    case CLAUSE_THEOREM: return ROLE_THEOREM;
    case CLAUSE_INVARIANT:
    case CLAUSE_DECREASING:
    case CLAUSE_STRATEGY:
    case CLAUSE_LOWERING:
    case CLAUSE_REPLAY:
    case CLAUSE_LOSING: return ROLE_HEADING;
    case CLAUSE_QED: return ROLE_QED;
    case CLAUSE_DEFINE: return ROLE_STEP;
    case CLAUSE_INDUCTION: return ROLE_BLOCK;
    default: return kind < CLAUSE_QED ? ROLE_OPENER : kind < CLAUSE_USE ? ROLE_STEP : ROLE_BLOCK;
    }
}

GuideLine line_typed(Arena *arena, const char *text) {
    text = text_trim(arena, arena_slice(arena, text, strcspn(text, "#")));
    GuideLine line = {.text = text,
                      .kind = CLAUSE_CLAIM,
                      .has_gap = strstr(text, GAP_MARK) != NULL,
                      .concludes = said_after(text, "so") != NULL,
                      .continues = strspn(text, "=<>") > 0};
    const Clauses clauses = clauses_of(arena, text);
    if (starts_with(text, GAP_MARK) && at_line_end(text + strspn(text, "_"))) {
        line.role = ROLE_HOLE;
    } else if (clauses.count > 0) {
        line.kind = clauses.items[0].kind;
        line.first_clause = clauses.items[0].rest;
        line.level = clauses.items[0].level;
        line.role = role_of_clause(line.kind);
    }
    return line;
}

GuideLine line_built(Arena *arena, Statement statement) {
    GuideLine line = {.text = statement_text(arena, &statement),
                      .role = role_of_clause(statement.kind),
                      .kind = statement.kind,
                      .level = statement.level};
    if (line.kind == CLAUSE_CASE)
        line.text = arena_format(arena, "%s:", line.text);
    LIST_PUSH(arena, &line.tree, statement);
    return line;
}

GuideLine line_of(Arena *arena, ClauseKind kind, const Expr *expr) {
    return line_built(arena, (Statement){.kind = kind, .expr = expr});
}

GuideLine line_concluding(Arena *arena, const Expr *claim) {
    GuideLine line = line_of(arena, CLAUSE_CLAIM, claim);
    line.text = arena_format(arena, "so %s", line.text);
    line.concludes = true;
    return line;
}

GuideLine line_shown(Arena *arena, const GuideLine *line) {
    GuideLine copy = *line;
    copy.text = line->text ? arena_string(arena, line->text) : NULL;
    copy.tree = (ProofLine){0};
    copy.first_clause = (Snippet){0};
    return copy;
}

bool line_is_outline(const GuideLine *line) {
    return line->role >= ROLE_PREAMBLE && line->role <= ROLE_QED;
}

const Expr *line_expr(const GuideLine *line, ClauseKind kind) {
    for (size_t i = 0; i < line->tree.count; i++)
        if (line->tree.items[i].kind == kind)
            return line->tree.items[i].expr;
    return NULL;
}

StringList line_around_gaps(Arena *arena, const GuideLine *line) {
    StringList pieces = {0};
    const char *rest = line->text;
    for (const char *gap; (gap = strstr(rest, GAP_MARK)); rest = gap + strspn(gap, "_"))
        LIST_PUSH(arena, &pieces, arena_slice(arena, rest, (size_t)(gap - rest)));
    LIST_PUSH(arena, &pieces, rest);
    return pieces;
}

bool line_fits(const char *text, const char *pattern) {
    const char *after_gap = NULL;
    const char *gap_end = NULL;
    for (;;) {
        text = past_spaces(text);
        pattern = past_spaces(pattern);
        if (starts_with(pattern, GAP_MARK)) {
            pattern = after_gap = pattern + strspn(pattern, "_");
            gap_end = text;
        } else if (at_line_end(text)) {
            return at_line_end(pattern);
        } else if (*text == *pattern) {
            text++;
            pattern++;
        } else if (after_gap) {
            pattern = after_gap;
            text = ++gap_end;
        } else {
            return false;
        }
    }
}

// The open blocks, innermost last: a case's level, or SUPPOSITION.
typedef LIST(size_t) OpenBlocks;

#define SUPPOSITION SIZE_MAX

static void close_case(OpenBlocks *open, size_t level) {
    size_t at = open->count;
    while (at > 0 && open->items[at - 1] != level && open->items[at - 1] != SUPPOSITION)
        at--;
    if (at > 0 && open->items[at - 1] == level)
        open->count = at - 1;
}

// Returns how deep the line itself stands.
static size_t follow_blocks(Arena *arena, OpenBlocks *open, const GuideLine *line) {
    const size_t outer = open->count - (open->count > 0);
    switch (line->kind) {
    case CLAUSE_CASE:
    case CLAUSE_OTHERWISE:
        close_case(open, line->level);
        LIST_PUSH(arena, open, line->level);
        return open->count - 1;
    case CLAUSE_SUPPOSE: LIST_PUSH(arena, open, SUPPOSITION); return open->count - 1;
    case CLAUSE_CONTRADICTION:
    case CLAUSE_EVERY_CASE: open->count = outer; return outer;
    case CLAUSE_SIMILARLY: return outer;
    default: return open->count + line->continues;
    }
}

const size_t *lines_depths(Arena *arena, const Script *lines) {
    size_t *depths = ARENA_ARRAY(arena, size_t, lines->count + 1);
    OpenBlocks open = {0};
    for (size_t i = 0; i < lines->count; i++) {
        const GuideLine *line = &lines->items[i];
        if (line_is_outline(line) || line->kind == CLAUSE_INDUCTION)
            open.count = 0;
        else
            depths[i] = 1 + follow_blocks(arena, &open, line);
    }
    return depths;
}

StringList script_indented(Arena *arena, const Script *lines) {
    const size_t *depths = lines_depths(arena, lines);
    StringList indented = {0};
    for (size_t i = 0; i < lines->count; i++)
        LIST_PUSH(arena, &indented,
                  arena_format(arena, "%*s%s", (int)(2 * depths[i]), "", lines->items[i].text));
    return indented;
}

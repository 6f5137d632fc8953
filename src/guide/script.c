#include "guide/script.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "guide/phrase.h"
#include "proof/clause.h"

static const char FROM_ANY_BOARD[] = "from any board where";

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

static Script lines_of(Arena *arena, const char *text) {
    Script script = {0};
    StringList lines = text_lines(arena, text ? text : "");
    for (size_t i = 0; i < lines.count; i++)
        if (line_role(lines.items[i]) != ROLE_BLANK)
            LIST_PUSH(arena, &script, (ScriptLine){line_bare(arena, lines.items[i]), i + 1});
    return script;
}

static const char *board_clause_in(Arena *arena, const char *text) {
    Script lines = lines_of(arena, text);
    bool found = lines.count > 0 && after_words(lines.items[0].text, FROM_ANY_BOARD);
    return found ? lines.items[0].text : NULL;
}

static void split_theorem(Arena *arena, const ProofTask *task, const char **clause,
                          const char **theorem) {
    const char *text = text_trim(arena, task->theorem);
    if (after_words(text, FROM_ANY_BOARD)) {
        size_t length = phrase_until(text, ":;\n");
        *clause = arena_slice(arena, text, length);
        text += length + strspn(text + length, ":; \n");
    } else {
        *clause = board_clause_in(arena, task->provided);
        *clause = *clause ? *clause : board_clause_in(arena, task->model);
    }
    StringList lines = text_lines(arena, text);
    text = text_join(arena, &lines, " ");
    *theorem = line_role(text) == ROLE_THEOREM ? text : arena_format(arena, "theorem: %s", text);
}

Script script_of(Arena *arena, const ProofTask *task, const char *body) {
    const char *clause = NULL;
    const char *theorem = NULL;
    split_theorem(arena, task, &clause, &theorem);
    Script script = {0};
    if (clause)
        LIST_PUSH(arena, &script, (ScriptLine){clause, 0});

    Script lines = lines_of(arena, body);
    bool in_lemma = false;
    bool stated = false;
    bool ended = false;
    for (size_t i = 0; i < lines.count; i++) {
        LineRole role = line_role(lines.items[i].text);
        if (!stated && (role == ROLE_PREAMBLE || role == ROLE_THEOREM))
            continue;
        in_lemma = in_lemma || (!stated && role == ROLE_LEMMA);
        if (!stated && !in_lemma) {
            LIST_PUSH(arena, &script, (ScriptLine){theorem, 0});
            stated = true;
        }
        LIST_PUSH(arena, &script, lines.items[i]);
        in_lemma = in_lemma && role != ROLE_QED;
        ended = stated && role == ROLE_QED;
    }
    if (!stated)
        LIST_PUSH(arena, &script, (ScriptLine){theorem, 0});
    if (body && !stated)
        LIST_PUSH(arena, &script, (ScriptLine){GAP_MARK, 0});
    if (body && !ended)
        LIST_PUSH(arena, &script, (ScriptLine){"qed", 0});
    return script;
}

// The same walk as line_fits, a line at a time: on a mismatch the last hole takes one more line.
const Fill *script_align(Arena *arena, const Script *frame, const Script *model, size_t *misfit) {
    Fill *fills = ARENA_ARRAY(arena, Fill, frame->count);
    size_t hole = frame->count;
    size_t at = 0;
    size_t used = 0;
    *misfit = 0;
    while (at < frame->count || used < model->count) {
        const char *pattern = at < frame->count ? frame->items[at].text : NULL;
        *misfit = pattern && at > *misfit ? at : *misfit;
        if (pattern && line_role(pattern) == ROLE_HOLE) {
            hole = at;
            fills[at++] = (Fill){used, 0};
        } else if (pattern && used < model->count && line_fits(model->items[used].text, pattern)) {
            fills[at++] = (Fill){used++, 1};
        } else if (hole < frame->count && used < model->count) {
            used = fills[hole].first + ++fills[hole].count;
            at = hole + 1;
        } else {
            return NULL;
        }
    }
    return fills;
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

StringList lines_indented(Arena *arena, const StringList *lines) {
    StringList indented = {0};
    Text open = {.arena = arena};
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[i];
        size_t depth = 0;
        if (line_is_outline(line) || after_words(line, "induction"))
            open.length = 0;
        else
            depth = 1 + follow_blocks(&open, line) + (strspn(line, "=<>") > 0);
        LIST_PUSH(arena, &indented, arena_format(arena, "%*s%s", (int)(2 * depth), "", line));
    }
    return indented;
}

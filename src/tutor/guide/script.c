#include "tutor/guide/script.h"

#include <string.h>

#include "base/text.h"
#include "proof/theorem.h"

static Script lines_of(Arena *arena, const char *text) {
    Script script = {0};
    StringList lines = text_lines(arena, text ? text : "");
    for (size_t i = 0; i < lines.count; i++) {
        GuideLine line = line_typed(arena, lines.items[i]);
        line.number = i + 1;
        if (line.role != ROLE_BLANK)
            LIST_PUSH(arena, &script, line);
    }
    return script;
}

static const char *board_clause_in(Arena *arena, const char *text) {
    Script lines = lines_of(arena, text);
    bool found = lines.count > 0 && lines.items[0].kind == CLAUSE_ANY_BOARD;
    return found ? lines.items[0].text : NULL;
}

static void split_theorem(Arena *arena, const ProofTask *task, const char **clause,
                          const char **theorem) {
    const char *text = text_trim(arena, task->theorem);
    const size_t length = theorem_condition_length(arena, text);
    if (length > 0) {
        *clause = arena_slice(arena, text, length);
        text += length + strspn(text + length, ":; \n");
    } else {
        *clause = board_clause_in(arena, task->provided);
        *clause = *clause ? *clause : board_clause_in(arena, task->model);
    }
    text = text_on_one_line(arena, text);
    *theorem = line_typed(arena, text).role == ROLE_THEOREM
                   ? text
                   : arena_format(arena, "theorem: %s", text);
}

Script script_of(Arena *arena, const ProofTask *task, const char *body) {
    const char *clause = NULL;
    const char *theorem = NULL;
    split_theorem(arena, task, &clause, &theorem);
    Script script = {0};
    if (clause)
        LIST_PUSH(arena, &script, line_typed(arena, clause));

    Script lines = lines_of(arena, body);
    bool in_lemma = false;
    bool stated = false;
    bool ended = false;
    for (size_t i = 0; i < lines.count; i++) {
        LineRole role = lines.items[i].role;
        if (!stated && (role == ROLE_PREAMBLE || role == ROLE_THEOREM))
            continue;
        in_lemma = in_lemma || (!stated && role == ROLE_LEMMA);
        if (!stated && !in_lemma) {
            LIST_PUSH(arena, &script, line_typed(arena, theorem));
            stated = true;
        }
        LIST_PUSH(arena, &script, lines.items[i]);
        in_lemma = in_lemma && role != ROLE_QED;
        ended = stated && role == ROLE_QED;
    }
    if (!stated)
        LIST_PUSH(arena, &script, line_typed(arena, theorem));
    if (body && !stated)
        LIST_PUSH(arena, &script, line_typed(arena, GAP_MARK));
    if (body && !ended)
        LIST_PUSH(arena, &script, line_of(arena, CLAUSE_QED, NULL));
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
        const GuideLine *pattern = at < frame->count ? &frame->items[at] : NULL;
        *misfit = pattern && at > *misfit ? at : *misfit;
        if (pattern && pattern->role == ROLE_HOLE) {
            hole = at;
            fills[at++] = (Fill){used, 0};
        } else if (pattern && used < model->count &&
                   line_fits(model->items[used].text, pattern->text)) {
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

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

// Above a theorem about a game, `given` is one of its conditions, and no step.
static GuideLine above_the_theorem(const ProofTask *task, GuideLine line) {
    if (task->game && line.level == WORD_GIVEN) {
        line.kind = CLAUSE_GIVEN;
        line.role = ROLE_PREAMBLE;
        line.level = 0;
    }
    return line;
}

static Script conditions_in(Arena *arena, const ProofTask *task, const char *text) {
    const Script lines = lines_of(arena, text);
    Script conditions = {0};
    for (size_t i = 0; i < lines.count; i++) {
        const GuideLine line = above_the_theorem(task, lines.items[i]);
        if (line.kind != CLAUSE_ANY_BOARD && line.kind != CLAUSE_GIVEN)
            break;
        LIST_PUSH(arena, &conditions, above_the_theorem(task, line_typed(arena, line.text)));
    }
    return conditions;
}

// Returns the theorem's conditions.
static Script split_theorem(Arena *arena, const ProofTask *task, const char **theorem) {
    const char *text = text_trim(arena, task->theorem);
    Script conditions = {0};
    for (size_t length; (length = theorem_condition_length(arena, text)) > 0;) {
        LIST_PUSH(arena, &conditions,
                  above_the_theorem(task, line_typed(arena, arena_slice(arena, text, length))));
        text += length + strspn(text + length, ":; \n");
    }
    if (conditions.count == 0)
        conditions = conditions_in(arena, task, task->provided);
    if (conditions.count == 0)
        conditions = conditions_in(arena, task, task->model);
    text = text_on_one_line(arena, text);
    *theorem = line_typed(arena, text).role == ROLE_THEOREM
                   ? text
                   : arena_format(arena, "theorem: %s", text);
    return conditions;
}

Script script_of(Arena *arena, const ProofTask *task, const char *body) {
    const char *theorem = NULL;
    Script script = split_theorem(arena, task, &theorem);
    Script lines = lines_of(arena, body);
    bool in_lemma = false;
    bool stated = false;
    bool ended = false;
    for (size_t i = 0; i < lines.count; i++) {
        LineRole role =
            (stated || in_lemma ? lines.items[i] : above_the_theorem(task, lines.items[i])).role;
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

#include "tutor/guide/script.h"

#include <string.h>

#include "base/text.h"
#include "tutor/guide/phrase.h"

static const char FROM_ANY_BOARD[] = "from any board where";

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
    text = text_on_one_line(arena, text);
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

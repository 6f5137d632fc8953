#include "tutor/guide/letters.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/guide/routes.h"

enum { LETTERS_IN_A_PRODUCT = 3 };

static const char *declared_letter(const ProofLine *line) {
    const Statement *first = line->count == 1 ? &line->items[0] : NULL;
    const bool declares = first && (first->kind == CLAUSE_OBTAIN || first->kind == CLAUSE_LET) &&
                          first->names.count == 1 && strlen(first->names.items[0]) == 1;
    return declares ? first->names.items[0] : NULL;
}

static bool name_the_same_thing(const Statement *ours, const Statement *theirs) {
    if (ours->kind != theirs->kind || ours->kind == CLAUSE_LET)
        return ours->kind == theirs->kind && expr_same(ours->expr, theirs->expr);
    return ours->expr->kind == EXPR_EQUAL && theirs->expr->kind == EXPR_EQUAL &&
           expr_same(ours->expr->arg[0], theirs->expr->arg[0]);
}

const char *letters_marked_line(Arena *arena, const Draft *before, const Draft *written) {
    const char *ours = before->part ? declared_letter(&written->line.tree) : NULL;
    const Routes routes = ours ? routes_for_part(arena, before) : (Routes){0};
    const StringList taken = proof_scope(arena, before->proof).names;
    for (size_t i = 0; routes.count > 0 && i < routes.items[0].count; i++) {
        const GuideLine *line = &routes.items[0].items[i];
        LineReport model = {0};
        if (line->kind == CLAUSE_OBTAIN || line->kind == CLAUSE_LET)
            proof_read(arena, before->proof, line->text, &model);
        const char *theirs = declared_letter(&model.line);
        if (theirs && model.line.items && !strings_contain(&taken, theirs) &&
            name_the_same_thing(&written->line.tree.items[0], &model.line.items[0])) {
            const char *text = proof_line_text(arena, &written->line.tree);
            const GuideLine *gap =
                before->question.asking == ASK_GAP ? draft_frame_line(before) : NULL;
            const bool is_in_place = same_text(ours, theirs) && (!gap || draft_fills_gap(written));
            return is_in_place ? NULL : arena_format(arena, "(%s for %s) %s", ours, theirs, text);
        }
    }
    return NULL;
}

typedef struct {
    char one;
    char other;
    const char *letters; // all that stand for numbers here
} Exchange;

// Only in words that are products of letters, such as the `kb` of 2(kb).
static const char *exchanged(Arena *arena, const char *text, Exchange exchange) {
    char *changed = arena_string(arena, text);
    for (char *at = changed; *at;) {
        size_t length = 0;
        while (isalpha((unsigned char)at[length]))
            length++;
        const bool is_word =
            phrase_end(at, at + length,
                       "is|so|in|it|if|of|on|or|to|as|at|an|by|be|we|and|the|odd|mod|sum|let|not",
                       false) ||
            (length == 1 && strchr("aI", *at) && at[1] == ' ' && isalpha((unsigned char)at[2]) &&
             !said_after(at + 1, "is|such|and|divides|mod"));
        for (size_t i = 0; !is_word && length <= LETTERS_IN_A_PRODUCT &&
                           strspn(at, exchange.letters) >= length && i < length;
             i++)
            if (at[i] == exchange.one || at[i] == exchange.other)
                at[i] = (char)(exchange.one + exchange.other - at[i]);
        at += length ? length : 1;
    }
    return changed;
}

// From line `first` to the end of its part.
static void exchange_lines(Arena *arena, Script *script, size_t first, Exchange exchange) {
    LIST_CLONE(arena, script);
    for (size_t i = first; i < script->count && !line_is_outline(&script->items[i]); i++) {
        const size_t number = script->items[i].number;
        script->items[i] = line_typed(arena, exchanged(arena, script->items[i].text, exchange));
        script->items[i].number = number;
    }
}

static const char *letters_of_part(Arena *arena, const Draft *draft, const Script *route) {
    const StringList names = proof_scope(arena, draft->proof).names;
    Text letters = {.arena = arena};
    for (size_t i = 0; i < names.count; i++)
        text_add(&letters, names.items[i][1] ? "" : names.items[i]);
    for (size_t i = 0; i < route->count; i++) {
        Snippet rest = route->items[i].first_clause;
        if (route->items[i].kind == CLAUSE_OBTAIN || route->items[i].kind == CLAUSE_LET)
            text_add(&letters, snippet_text(arena, snippet_word(&rest)));
    }
    return text_string(&letters);
}

const char *letters_unmarked(const char *line) {
    const bool is_marked = line[0] == '(' && isalpha((unsigned char)line[1]) &&
                           starts_with(line + 2, " for ") && isalpha((unsigned char)line[7]) &&
                           starts_with(line + 8, ") ");
    return is_marked ? line + strlen("(m for k) ") : line;
}

const Draft *letters_obey_mark(Arena *arena, const Draft *draft, GuideLine *line) {
    const char *text = line->text;
    if (!draft->part || letters_unmarked(text) == text)
        return draft;
    *line = line_typed(arena, letters_unmarked(text));
    const Routes routes = routes_for_part(arena, draft);
    if (routes.count == 0)
        return draft;
    const Exchange exchange = {
        text[1], text[7],
        arena_format(arena, "%c%s", text[1], letters_of_part(arena, draft, &routes.items[0]))};
    TaskScripts *scripts = arena_copy(arena, draft->scripts, 1, sizeof *scripts);
    size_t first = 0;
    while (first < scripts->model.count &&
           scripts->model.items[first].text != routes.items[0].items[0].text)
        first++;
    exchange_lines(arena, &scripts->model, first, exchange);
    exchange_lines(arena, &scripts->frame, draft->frame_next, exchange);
    LIST_CLONE(arena, &scripts->task.hints);
    for (size_t i = 0; i < scripts->task.hints.count; i++)
        scripts->task.hints.items[i] = exchanged(arena, scripts->task.hints.items[i], exchange);
    Draft *changed = draft_copy(arena, draft);
    changed->scripts = scripts;
    changed->question = draft->question;
    return changed;
}

#include "tutor/guide/plan_outline.h"

#include "base/text.h"
#include "tutor/guide/answer.h"
#include "tutor/guide/phrase.h"

// Those that the theorem itself suggests.
static Script ideas_for_invariant(Arena *arena, const Draft *draft) {
    Script lines = {0};
    const GuideLine itself = draft_theorem_as_invariant(arena, draft);
    if (itself.text)
        LIST_PUSH(arena, &lines, itself);
    const Proposition *theorem = proof_theorem(draft->proof);
    if (!theorem || theorem->form != FORM_FINALLY)
        return lines;
    // What is true of the last number may be true all along, of the sum or of every entry.
    const Expr *claim = theorem->claim;
    LIST_PUSH(
        arena, &lines,
        line_of(arena, CLAUSE_INVARIANT,
                expr_replace_kind(arena, claim, EXPR_LAST,
                                  expr_binder(arena, EXPR_BAG_SUM, "v", expr_name(arena, "v")))));
    if (!expr_contains(claim, EXPR_LAST))
        return lines;
    const StringList taken = proof_scope(arena, draft->proof).names;
    const char *entry = strings_contain(&taken, "v") ? expr_fresh_name(arena, &taken) : "v";
    const Expr *of_entry = expr_replace_kind(arena, claim, EXPR_LAST, expr_name(arena, entry));
    LIST_PUSH(arena, &lines,
              line_of(arena, CLAUSE_INVARIANT, expr_binder(arena, EXPR_BAG_ALL, entry, of_entry)));
    return lines;
}

// Whether the line is wanted, and is accepted when it is given as `answer`.
static bool is_of_use(Arena *arena, const Draft *draft, const GuideLine *line, GuideLine answer) {
    if (line->kind == CLAUSE_DECREASING
            ? draft->question.heading != HEADING_DECREASING
            : (line->kind == CLAUSE_REPLY && draft->question.asking != ASK_REPLY) ||
                  draft_has_line(draft, line))
        return false;
    const GuideAnswer taken = answer_line(arena, draft, answer);
    if (!taken.next || taken.was_reworded)
        return false;
    const Expr *invariant = line_expr(&taken.written->line, CLAUSE_INVARIANT);
    const ExprList dull = proof_outcome(arena, draft->proof).dull_facts;
    return !invariant || !expr_among(&dull, invariant);
}

// The bare answer, where the heading is the one that was asked for.
static GuideLine as_answer(Arena *arena, const Draft *draft, const GuideLine *line) {
    const char *rest = phrase_after_label(line->text, heading_word(draft->question.heading));
    return rest && draft->question.asking == ASK_HEADING ? line_typed(arena, rest) : *line;
}

GuideLine plan_next_heading(Arena *arena, const Draft *draft, const Script *script) {
    for (size_t i = 0; i < script->count; i++) {
        const GuideLine *line = &script->items[i];
        if (line->role != ROLE_HEADING && line->role != ROLE_LEMMA && line->kind != CLAUSE_REPLY)
            continue;
        const GuideLine answer = as_answer(arena, draft, line);
        if (is_of_use(arena, draft, line, answer))
            return answer;
    }
    return (GuideLine){0};
}

// Whether the theorem would follow if these headings were proved.
static bool would_suffice(Arena *arena, const Draft *draft, const Script *headings) {
    LineReport report;
    for (size_t i = 0; i < headings->count; i++)
        draft = draft_write(arena, draft, headings->items[i], &report);
    draft_close_part(arena, draft_write(arena, draft, line_of(arena, CLAUSE_END, NULL), &report),
                     &report);
    return report.result == LINE_FOLLOWS || report.result == LINE_TOO_BIG;
}

static Script without_line(Arena *arena, const Script *script, size_t index) {
    Script rest = {0};
    for (size_t i = 0; i < script->count; i++)
        if (i != index)
            LIST_PUSH(arena, &rest, script->items[i]);
    return rest;
}

// The spare invariants are true of the game, but were not chosen for this theorem. So it is the
// fewest of them, and of those that the theorem itself suggests, from which it follows.
GuideLine plan_next_invariant(Arena *arena, const Draft *draft, const Script *spare) {
    Script guesses = ideas_for_invariant(arena, draft);
    LIST_APPEND(arena, &guesses, spare);
    Script needed = {0};
    for (size_t i = 0; i < guesses.count; i++) {
        const GuideLine *guess = &guesses.items[i];
        if (guess->kind == CLAUSE_INVARIANT && is_of_use(arena, draft, guess, *guess))
            LIST_PUSH(arena, &needed, *guess);
    }
    if (!would_suffice(arena, draft, &needed))
        return (GuideLine){0};
    for (size_t i = needed.count; i-- > 0 && needed.count > 1;) {
        Script fewer = without_line(arena, &needed, i);
        needed = would_suffice(arena, draft, &fewer) ? fewer : needed;
    }
    return plan_next_heading(arena, draft, &needed);
}

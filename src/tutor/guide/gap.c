#include "tutor/guide/gap.h"

#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/guide/advance.h"
#include "tutor/guide/dead_end.h"
#include "tutor/guide/earnest.h"
#include "tutor/guide/part.h"
#include "tutor/guide/phrase.h"
#include "tutor/size/idle.h"
#include "tutor/size/reason.h"

bool gap_is_filled_by(const Draft *draft, const char *line) {
    return line_fits(phrase_without_link(line), phrase_without_link(draft_frame_line(draft)->text));
}

static const char *past_gap(const char *gap) {
    return gap + strspn(gap, "_");
}

// The pattern with its gaps filled by pieces that have commas between them.
static const char *filled(Arena *arena, const char *pattern, const char *pieces) {
    Text line = {.arena = arena};
    for (const char *gap; (gap = strstr(pattern, GAP_MARK)); pattern = past_gap(gap)) {
        bool is_last = !strstr(past_gap(gap), GAP_MARK);
        size_t length = is_last ? strlen(pieces) : phrase_until(pieces, ",");
        if (length == 0)
            return NULL;
        text_add_bytes(&line, pattern, (size_t)(gap - pattern));
        text_add(&line, text_trim(arena, arena_slice(arena, pieces, length)));
        pieces += length + (pieces[length] == ',');
    }
    text_add(&line, pattern);
    return text_string(&line);
}

// The line of which `typed` is the end, such as a whole side of an equation.
static const char *completed(Arena *arena, const char *pattern, const char *typed) {
    int before_gap = (int)(strstr(pattern, GAP_MARK) - pattern);
    for (int kept = 1; kept < before_gap; kept++) {
        const char *line = arena_format(arena, "%.*s%s", kept, pattern, typed);
        if (pattern[kept - 1] == ' ' && line_fits(line, pattern))
            return line;
    }
    return NULL;
}

static const char *word_before_gap(Arena *arena, const char *pattern) {
    size_t length = (size_t)(strstr(pattern, GAP_MARK) - pattern);
    StringList words = text_words(arena, arena_slice(arena, pattern, length));
    return words.count > 0 ? words.items[words.count - 1] : "so";
}

// Whether `typed` is a whole claim that would make nonsense in the gap: "d is n' is even".
static bool is_too_much(Arena *arena, const Draft *draft, const char *typed) {
    const GuideLine *pattern = draft_frame_line(draft);
    const char *word = word_before_gap(arena, pattern->text);
    bool wants_claim =
        strpbrk(word, ":,") || says(word, "so|then|hence|therefore|because|since|and|or|not|if|"
                                          "implies|iff|when|that|case|subcase|suppose|assume|wlog");
    Scope scope = proof_scope(arena, draft->proof);
    Reading reading;
    if (wants_claim || line_is_outline(pattern) ||
        !parse_expr(arena, typed, &scope, WANT_CLAIM, &reading, NULL))
        return false;
    bool goes_on_as_chain = (same_text(word, "by") || same_text(word, "=")) &&
                            strpbrk(typed, "=<>") && !expr_contains(reading.expr, EXPR_AFTER);
    return !goes_on_as_chain;
}

static const char *piece_of(Arena *arena, const Draft *draft, const char *typed) {
    const GuideLine *pattern = draft_frame_line(draft);
    if (pattern->role == ROLE_HEADING)
        return phrase_heading(arena, draft->scripts->task.game, typed);
    if (pattern->kind == CLAUSE_REPLY)
        return phrase_without_verb(typed);
    typed = said_without(typed, "it's|its|it is|it");
    return said_without(typed, "still|also|must be|always");
}

StringList gap_fillings(Arena *arena, const Draft *draft, const char *typed) {
    const char *pattern = draft_frame_line(draft)->text;
    StringList lines = {0};
    typed = phrase_without_link(typed);
    if (is_too_much(arena, draft, typed))
        return lines;
    const char *piece = piece_of(arena, draft, typed);
    const char *const ways[] = {filled(arena, pattern, piece), completed(arena, pattern, piece)};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        if (ways[i])
            LIST_PUSH(arena, &lines, ways[i]);
    return lines;
}

const GuideLine *gap_model_line(const Draft *draft) {
    const TaskScripts *scripts = draft->scripts;
    if (draft->question.asking != ASK_GAP || !scripts->fills)
        return NULL;
    return &scripts->model.items[scripts->fills[draft->frame_next].first];
}

static bool model_says(Arena *arena, const Draft *draft, const Expr *claim) {
    const GuideLine *line = gap_model_line(draft);
    const Expr *theirs = line && claim ? draft_new_claim(draft_read(arena, draft, *line)) : NULL;
    return theirs && proof_claims_agree(draft->proof, claim, theirs) &&
           draft_written(arena, draft, *line);
}

GuideLine gap_answered_by(Arena *arena, const Draft *written) {
    const GuideLine *pattern = draft_frame_line(written->previous);
    if (written->line.role != ROLE_STEP ||
        !model_says(arena, written->previous, draft_new_claim(written)))
        return (GuideLine){0};
    if (pattern->kind == CLAUSE_EVERY_CASE)
        return line_typed(arena, arena_format(arena, "in every case %s",
                                              phrase_without_link(written->line.text)));
    return pattern->role == ROLE_STEP ? written->line : (GuideLine){0};
}

const char *gap_dodged(Arena *arena, const Draft *written) {
    const Expr *claim = draft_new_claim(written);
    if (!claim || !written->part->supposing ||
        !model_says(arena, written->previous, expr_opposite(arena, claim)))
        return NULL;
    const StringList *blocks = &written->part->blocks;
    return arena_format(arena,
                        "That does follow from what we were given. But here we want a clash: what "
                        "would `%s` make it?",
                        blocks->items[blocks->count - 1]);
}

static bool only_says_the_same_twice(const Expr *claim) {
    return expr_is_comparison(claim) && expr_same(claim->arg[0], claim->arg[1]);
}

static const char *invariant_not_served(Arena *arena, const Draft *written) {
    const Script *frame = &written->scripts->frame;
    const Expr *invariant = line_expr(&written->line, CLAUSE_INVARIANT);
    if (only_says_the_same_twice(invariant))
        return "That is true of any board at all, so it rules nothing out. What is its value?";
    for (size_t i = written->frame_next; i < frame->count; i++)
        if (frame->items[i].role == ROLE_HEADING || frame->items[i].kind == CLAUSE_END)
            return NULL;
    return falls_short(arena, written)
               ? "That does stay true, but the theorem does not follow from it. What else stays "
                 "true, and rules more out?"
               : NULL;
}

// Both n = 2k + 1 and n = 2k - 1 will do for an odd number, but not n = k + 1.
static bool counts_in_the_same_steps(Arena *arena, const Statement *ours, const Statement *theirs) {
    if (ours->expr->kind != EXPR_EQUAL || theirs->expr->kind != EXPR_EQUAL)
        return ours->expr->kind == theirs->expr->kind &&
               expr_mentions(ours->expr, ours->names.items[0]);
    const Expr *one = claim_stride(arena, ours->expr, ours->names.items[0]);
    const Expr *other = claim_stride(arena, theirs->expr, theirs->names.items[0]);
    return claim_is_truism(
        arena,
        expr_binary(arena, EXPR_OR, expr_binary(arena, EXPR_EQUAL, one, other),
                    expr_binary(arena, EXPR_EQUAL, one, expr_unary(arena, EXPR_NEGATE, other))));
}

// a = c, for a = b = c.
static const Expr *ends_of(Arena *arena, const Expr *claim) {
    if (!claim->chained || claim->arg[1]->kind != EXPR_EQUAL)
        return claim;
    const Expr *first = ends_of(arena, claim->arg[0]);
    return first->kind == EXPR_EQUAL
               ? expr_binary(arena, EXPR_EQUAL, first->arg[0], claim->arg[1]->arg[1])
               : claim;
}

static bool has_own_supposition(const Draft *draft) {
    for (; draft != draft->outline; draft = draft->previous)
        if (draft->by_learner && draft->line.kind == CLAUSE_SUPPOSE && !draft_fills_gap(draft))
            return true;
    return false;
}

// Under a supposition that cannot be, anything at all follows from what was given.
static bool is_by_a_clash(Arena *arena, const Draft *written, const Expr *claim) {
    const ProofPart *part = written->previous->part;
    return part->supposing && (has_own_supposition(written->previous) ||
                               reason_falls_short(arena, &part->lines, claim));
}

static size_t divisions_in(const Expr *expr) {
    size_t count = expr->kind == EXPR_RATIO || expr->kind == EXPR_DIV;
    for (size_t i = 0; i < expr_arity(expr); i++)
        count += divisions_in(expr->arg[i]);
    return count;
}

// As in n = 2(n div 2).
static bool is_only_solved_for(Arena *arena, const Expr *equation, const Expr *wanted) {
    StringList names = {0};
    expr_free_names(arena, equation->arg[0], &names);
    for (size_t i = 0; i < names.count; i++)
        if (expr_mentions(equation->arg[1], names.items[i]))
            return divisions_in(equation) > divisions_in(wanted);
    return false;
}

// As when the goal is pasted into `x = 1 or ___`.
static bool has_goal_inside(const Expr *claim, const Expr *goal) {
    for (size_t i = 0; i < 2 && (claim->kind == EXPR_AND || claim->kind == EXPR_OR); i++)
        if (expr_same(claim->arg[i], goal) || has_goal_inside(claim->arg[i], goal))
            return true;
    return false;
}

static bool step_serves(Arena *arena, const Draft *written, const ProofLine *model) {
    const Statement *ours = &written->line.tree.items[written->line.tree.count - 1];
    const Statement *theirs = &model->items[model->count - 1];
    const Expr *claim = ours->expr;
    if (!claim || !theirs->expr || !expr_is_claim(claim) || !expr_is_claim(theirs->expr) ||
        expr_same(claim, theirs->expr))
        return true;
    if (ours->kind == CLAUSE_OBTAIN && theirs->kind == CLAUSE_OBTAIN)
        return counts_in_the_same_steps(arena, ours, theirs);
    const Expr *goal = part_plain_goal(arena, written->previous->part);
    if (written->previous->part->kind != PART_BASE &&
        (expr_same(claim, goal) || has_goal_inside(claim, goal)) &&
        !has_goal_inside(theirs->expr, goal) &&
        !earnest_says_goal(arena, written->previous, theirs->expr))
        return false;
    const Expr *wanted = ends_of(arena, theirs->expr);
    claim = ends_of(arena, claim);
    if (proof_claims_agree(written->previous->proof, claim, wanted))
        return true;
    if (ours->kind == CLAUSE_CASE || ours->kind == CLAUSE_SUPPOSE || ours->kind == CLAUSE_WLOG)
        return advance_reaches_end_of_part(arena, written, written->frame_next) &&
               (ours->kind != CLAUSE_SUPPOSE || claim->kind == wanted->kind);
    if (only_says_the_same_twice(claim) || expr_among(&written->previous->part->given, claim) ||
        (claim_is_truism(arena, claim) && !claim_is_truism(arena, wanted)))
        return false;
    if (claim->kind != wanted->kind)
        return false;
    // A claim serves if it says as much as the author's.
    if (claim->kind != EXPR_EQUAL)
        return !reason_falls_short(arena, &(ExprList){&claim, 1, 1}, wanted) &&
               !is_by_a_clash(arena, written, claim);
    return !is_only_solved_for(arena, claim, wanted) && !is_by_a_clash(arena, written, claim);
}

const char *gap_not_served(Arena *arena, const Draft *written) {
    const Draft *before = written->previous;
    if (!draft_fills_gap(written))
        return NULL;
    if (written->line.kind == CLAUSE_INVARIANT)
        return invariant_not_served(arena, written);
    const GuideLine *line = gap_model_line(before);
    if (!line || !before->part || line_is_outline(line))
        return NULL;
    LineReport model; // it may be false after the learner's own fillings, and still shows the form
    proof_read(arena, before->proof, line->text, &model);
    if (model.line.count == 0 || step_serves(arena, written, &model.line))
        return NULL;
    const Statement *first = &written->line.tree.items[0];
    if (first->kind == CLAUSE_OBTAIN)
        return arena_format(
            arena,
            "That is true, but the next lines cannot use it. This gap needs a formula "
            "with %s in it, which shows what kind of number that is.",
            first->names.items[0]);
    if (first->kind == CLAUSE_CASE || first->kind == CLAUSE_SUPPOSE)
        return "The lines below would not work with that. Which numbers are still to be looked at?";
    const Expr *claim = draft_new_claim(written);
    if (claim && before->part->supposing && reason_falls_short(arena, &before->part->lines, claim))
        return "That does not come from the lines above. Check your working.";
    return "That is true, but it gets us no further. What do the lines above tell you that is new?";
}

#include "tutor/guide/earnest.h"

#include "base/arithmetic.h"
#include "language/vocabulary/phrases.h"
#include "proof/library.h"
#include "proof/shape.h"
#include "proof/theorem.h"
#include "tutor/guide/change.h"
#include "tutor/guide/part.h"
#include "tutor/guide/routes.h"
#include "tutor/size/idle.h"

static Purpose purpose_of(Arena *arena, const Draft *draft) {
    const ProofPart *part = draft->part;
    const MoveRule *rule = part_rule(draft->scripts->task.game, part);
    Purpose purpose = {.goal = part->goal,
                       .move_names = rule ? rule->names : (StringList){0},
                       .bounds_matter = part->supposing || part->kind == PART_STUCK ||
                                        part->kind == PART_END || part->heading == HEADING_LOSING};
    if (rule)
        purpose.worked_out = change_unprimed(arena, draft->scripts->task.game, rule, part->goal);
    expr_split(arena, expr_all_of(arena, &part->given), EXPR_AND, &purpose.given);
    return purpose;
}

static bool is_at_most_one(const Expr *term) {
    return int64_abs(shape_small_number(term)) == 1 ||
           (term->kind == EXPR_NUMBER && mpz_sgn(term->number) == 0);
}

// In `obtain k such that k = a`, or `k >= 0`, nothing has been found out.
static bool only_names(Arena *arena, const Statement *obtain) {
    const char *name = obtain->names.items[0];
    StringList letters = {0};
    expr_free_names(arena, obtain->expr, &letters);
    return !expr_mentions(obtain->expr, name) ||
           (letters.count == 1 && !expr_has_board_term(obtain->expr) &&
            expr_is_inequality(obtain->expr)) ||
           (obtain->expr->kind == EXPR_EQUAL &&
            is_at_most_one(claim_stride(arena, obtain->expr, name)));
}

bool earnest_is_idle(Arena *arena, const Draft *before, const Statement *statement) {
    const Purpose purpose = purpose_of(arena, before);
    switch (statement->kind) {
    case CLAUSE_LET: return true;
    case CLAUSE_OBTAIN: return only_names(arena, statement);
    case CLAUSE_CASE: return claim_is_truism(arena, statement->expr);
    case CLAUSE_ASSUME:
    case CLAUSE_CLAIM: return claim_is_idle(arena, statement->expr, &purpose);
    default: return false;
    }
}

static bool says_the_goal(Arena *arena, const Draft *before, const Expr *claim) {
    const Expr *goal = before->part->goal;
    // The checker sees that n^2 is odd just when n is, but a learner has to show it.
    if (!shape_find(claim, shape_is_nonlinear) != !shape_find(goal, shape_is_nonlinear) &&
        shape_find(claim, shape_is_remainder))
        return false;
    return expr_same(claim,
                     proof_theorem(before->proof) ? proof_theorem(before->proof)->claim : goal) ||
           proof_claims_agree(before->proof, claim, goal) ||
           proof_claims_agree(before->proof, claim, part_plain_goal(arena, before->part));
}

bool earnest_says_goal(Arena *arena, const Draft *before, const Expr *claim) {
    return says_the_goal(arena, before, claim) ||
           says_the_goal(arena, before, expr_opposite(arena, claim));
}

// To suppose the opposite and then say what was supposed, or that it clashes, is only to say the
// goal.
bool earnest_is_work(Arena *arena, const Draft *before, const Statement *statement) {
    switch (statement->kind) {
    case CLAUSE_CLAIM:
        return !earnest_says_goal(arena, before, statement->expr) &&
               !claim_is_general_knowledge(arena, statement->expr);
    case CLAUSE_CASE:
    case CLAUSE_OBTAIN:
    case CLAUSE_USE:
    case CLAUSE_WLOG: return true;
    default: return false;
    }
}

static bool is_in_frame(const Draft *draft, const GuideLine *line) {
    const Script *frame = &draft->scripts->frame;
    for (size_t i = 0; i < frame->count; i++)
        if (!frame->items[i].has_gap && line_fits(line->text, frame->items[i].text))
            return true;
    return false;
}

static bool outline_is_work(Arena *arena, const Draft *written) {
    const GuideLine *line = &written->line;
    const Expr *invariant = line_expr(line, CLAUSE_INVARIANT);
    // The frame gives most of such a heading, as in `invariant: x + y is ___`.
    if (line->role == ROLE_HEADING && draft_fills_gap(written) &&
        !mentions(draft_frame_line(written->previous)->text, ": \\_"))
        return false;
    if (!invariant)
        return line->role == ROLE_HEADING || line->kind == CLAUSE_REPLY;
    const GuideLine theorem = draft_theorem_as_invariant(arena, written);
    return !expr_is_claim(invariant) ||
           !(claim_is_truism(arena, invariant) ||
             (theorem.text && expr_same(invariant, line_expr(&theorem, CLAUSE_INVARIANT))));
}

void earnest_weigh(Arena *arena, Draft *written) {
    const Draft *before = written->previous;
    const GuideLine *line = &written->line;
    if (!written->scripts->task.small_steps)
        return;
    bool works = line_is_outline(line) && outline_is_work(arena, written);
    written->is_idle = before->part && !line_is_outline(line) && !draft_fills_gap(written);
    for (size_t i = 0; before->part && !line_is_outline(line) && i < line->tree.count; i++) {
        if (earnest_is_idle(arena, before, &line->tree.items[i]) &&
            !(draft_fills_gap(written) && i + 1 == line->tree.count))
            continue;
        written->is_idle = false;
        works = works || earnest_is_work(arena, before, &line->tree.items[i]);
    }
    written->part_is_idle = line_is_outline(line) || (written->is_idle && before->part_is_idle);
    written->is_work = works && !is_in_frame(written, line);
    written->has_work = written->has_work || written->is_work;
}

bool earnest_is_an_example(const Draft *written) {
    const Expr *claim = line_expr(&written->line, CLAUSE_CLAIM);
    return written->is_idle && claim && written->line.tree.count == 1 &&
           claim_is_an_example(claim) && shape_find(written->part->goal, shape_is_unknown);
}

static bool has_filled_every_gap(const Draft *draft) {
    const Script *frame = &draft->scripts->frame;
    size_t gaps = 0;
    for (size_t i = 0; i < frame->count; i++)
        gaps += frame->items[i].has_gap;
    size_t filled = 0;
    for (; draft->previous; draft = draft->previous)
        filled += draft->by_learner && draft->line.text && draft_fills_gap(draft);
    return gaps > 0 && filled == gaps;
}

bool earnest_is_lacking(Arena *arena, const Draft *before, const Draft *next) {
    const ProofTask *task = &next->scripts->task;
    if (!task->small_steps || !task->model || next->has_work || !proof_is_over(next->proof) ||
        has_filled_every_gap(next))
        return false;
    // An author's own proof may be no more than the goal, and then so may the learner's.
    const Routes routes = before->part ? routes_for_part(arena, before) : (Routes){0};
    if (routes.count == 0 || routes.items[0].count > 1)
        return true;
    const Draft *model = draft_written(arena, before->outline, routes.items[0].items[0]);
    const Expr *claim = model ? draft_new_claim(model) : NULL;
    return !claim || !says_the_goal(arena, before, claim);
}

StringList earnest_withheld_facts(Arena *arena, const ProofTask *task) {
    StringList names = {0};
    Proposition asked;
    if (!task->small_steps || task->game || !theorem_read(arena, NULL, task->theorem, &asked, NULL))
        return names;
    Library library = library_read(arena);
    if (task->own_facts)
        LIST_APPEND(arena, &library.facts, &task->own_facts->facts);
    for (size_t i = 0; i < library.facts.count; i++) {
        const NamedFact *fact = &library.facts.items[i];
        Reading reading;
        if (parse_expr(arena, fact->statement, &(Scope){0}, WANT_CLAIM, &reading, NULL) &&
            fact_settles(arena, reading.expr, asked.claim) &&
            !(task->model && mentions(task->model, phrase_for(arena, fact->name))))
            LIST_PUSH(arena, &names, fact->name);
    }
    return names;
}

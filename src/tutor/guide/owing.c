#include "tutor/guide/owing.h"

#include "tutor/guide/change.h"
#include "tutor/guide/earnest.h"
#include "tutor/guide/part.h"
#include "tutor/guide/routes.h"
#include "tutor/guide/wording.h"
#include "tutor/size/idle.h"
#include "tutor/size/reason.h"

static bool is_bound(const Expr *claim) {
    if (claim->kind == EXPR_AND)
        return is_bound(claim->arg[0]) && is_bound(claim->arg[1]);
    if (claim->kind == EXPR_BAG_ALL)
        return is_bound(claim->arg[0]);
    return expr_is_inequality(claim);
}

bool owing_holds_the_idea(Arena *arena, const Draft *draft) {
    const ProofPart *part = draft->part;
    if (part->kind == PART_CLAIM || part->kind == PART_STEP)
        return true;
    if (part->kind == PART_START || part->kind == PART_END)
        return false;
    if (part->heading == HEADING_INVARIANT && is_bound(part->subject))
        return false;
    if (draft->scripts->task.model)
        return routes_for_part(arena, draft).count > 0;
    return part->heading != HEADING_DECREASING &&
           (part->kind == PART_MOVE || part->kind == PART_REPLY);
}

static const Expr *spelt_out(Arena *arena, const Draft *draft, const Expr *expr) {
    const Game *game = draft->scripts->task.game;
    const Statements lets = draft_lets(arena, draft);
    for (size_t i = 0; i < lets.count; i++)
        expr = expr_substitute(arena, expr, lets.items[i].names.items[0], lets.items[i].expr);
    return game ? change_primes_inward(arena, game, expr) : expr;
}

static Need need_of(Arena *arena, const Draft *last) {
    const ProofPart *part = last->part;
    const Game *game = last->scripts->task.game;
    const MoveRule *rule = part_rule(game, part);
    Need need = {.goal = spelt_out(arena, last, part->goal),
                 .before_move =
                     part->kind == PART_MOVE ? spelt_out(arena, last, part->subject) : NULL};
    // An earlier invariant, after the move, would say again what part of the rule says.
    for (size_t i = 0; i < part->given.count; i++)
        if (part->given.items[i]->kind != EXPR_EQUAL ||
            !expr_contains(part->given.items[i], EXPR_AFTER))
            LIST_PUSH(arena, &need.given, part->given.items[i]);
    for (size_t i = 0; rule && i < rule->set.count; i++) {
        const Expr *counter = expr_name(arena, game->counters.items[i].name);
        LIST_PUSH(arena, &need.given,
                  expr_binary(arena, EXPR_EQUAL, expr_unary(arena, EXPR_AFTER, counter),
                              rule->set.items[i]));
    }
    return need;
}

// What the lines of a part offer, beyond its goal.
typedef struct {
    bool has_line;
    bool has_argument; // that cannot be judged as claims: algebra, cases or a clash
    size_t cases;
    ExprList claims; // the given ones too
    ExprList fresh;  // those that are not idle
} Offered;

static size_t size_of(const Expr *expr) {
    size_t size = expr->kind != EXPR_AFTER;
    for (size_t i = 0; i < expr_arity(expr); i++)
        size += size_of(expr->arg[i]);
    return size;
}

// `x' - y' = (x - 1) - (y - 1)` may come to the same as the goal, and so may a list of remainders.
static bool shows_working(const Expr *claim, const Expr *goal) {
    enum { PADDING = 2 }; // as much as `+ 0`
    if (claim->kind == EXPR_OR)
        return claim->arg[1]->kind == EXPR_EQUAL && size_of(claim) > size_of(goal) + PADDING;
    return claim->kind == EXPR_EQUAL && size_of(claim) > size_of(goal) + PADDING &&
           size_of(claim->arg[1]) > size_of(claim->arg[0]) + PADDING;
}

static bool is_only_the_goal(Arena *arena, const Draft *before, const Expr *claim) {
    const Need need = need_of(arena, before);
    const bool says_it_is_kept = (claim->kind == EXPR_EQUAL || claim->kind == EXPR_CONGRUENT) &&
                                 expr_same(part_without_primes(arena, claim->arg[0]),
                                           part_without_primes(arena, claim->arg[1]));
    return !shows_working(claim, need.goal) &&
           (need.before_move ? reason_is_in_the_goal(arena, &need, claim, says_it_is_kept)
                             : earnest_says_goal(arena, before, claim));
}

static void add_claim(Arena *arena, const Draft *before, const Expr *claim, Offered *offered) {
    ExprList pieces = {0};
    claim = spelt_out(arena, before, claim);
    if (!expr_same(claim, before->part->goal))
        expr_split(arena, claim, EXPR_AND, &pieces);
    for (size_t i = 0; i < pieces.count; i++) {
        const Statement piece = {.kind = CLAUSE_CLAIM, .expr = pieces.items[i]};
        const bool is_fresh = !earnest_is_idle(arena, before, &piece);
        // Algebra takes the place of no fact, but unless it is idle it is about the terms at hand.
        const bool is_algebra = is_fresh && claim_is_truism(arena, piece.expr) &&
                                !expr_same(piece.expr, before->part->goal);
        if (!is_algebra && is_only_the_goal(arena, before, piece.expr))
            continue;
        LIST_PUSH(arena, &offered->claims, piece.expr);
        // How the numbers that are taken compare says nothing yet of what becomes of them.
        if (is_fresh && !claim_is_general_knowledge(arena, piece.expr) &&
            !(before->part->kind == PART_MOVE && expr_is_inequality(piece.expr) &&
              !expr_contains(piece.expr, EXPR_AFTER) &&
              game_has_entries(before->scripts->task.game)))
            LIST_PUSH(arena, &offered->fresh, piece.expr);
        offered->has_argument =
            offered->has_argument || is_algebra || (is_fresh && before->part->supposing);
    }
}

// A new letter only says again what was known, so it is a claim about it that counts.
static void add_statement(Arena *arena, const Draft *before, const Statement *statement,
                          Offered *offered) {
    const ClauseKind kind = statement->kind;
    const bool is_idle = earnest_is_idle(arena, before, statement);
    offered->has_line = offered->has_line || !is_idle;
    offered->cases +=
        !is_idle && (kind == CLAUSE_CASE || kind == CLAUSE_OTHERWISE || kind == CLAUSE_SIMILARLY);
    if (kind == CLAUSE_CLAIM || kind == CLAUSE_ASSUME)
        add_claim(arena, before, statement->expr, offered);
    offered->has_argument = offered->has_argument || offered->cases > 1 || kind == CLAUSE_USE ||
                            (kind == CLAUSE_CONTRADICTION && !before->part->supposing);
}

static Offered offered_in(Arena *arena, const Draft *last) {
    Offered offered = {0};
    for (const Draft *at = last; at != last->outline && !offered.has_argument; at = at->previous)
        for (size_t i = 0; at->previous->part && i < at->line.tree.count; i++)
            add_statement(arena, at->previous, &at->line.tree.items[i], &offered);
    return offered;
}

static bool gives_a_reason(Arena *arena, const Draft *last, const Offered *offered) {
    if (offered->has_argument)
        return true;
    const Need need = need_of(arena, last);
    const Bearing bearing = reason_bearing(arena, &need, &offered->claims);
    return bearing == BEARS_ON_IT || (bearing == BEARING_UNKNOWN && offered->fresh.count > 0);
}

static bool author_gives_a_reason(Arena *arena, const Draft *draft, size_t opener) {
    const Script *model = &draft->scripts->model;
    const Draft *last = draft_root(arena, draft->scripts);
    for (size_t i = 0; i < model->count && (i <= opener || !line_is_outline(&model->items[i])); i++)
        last = draft_read(arena, last, model->items[i]);
    if (!last->part)
        return false;
    const Offered offered = offered_in(arena, last);
    return gives_a_reason(arena, last, &offered);
}

// The index of the frame's next gap in the open part; or 0.
static size_t gap_ahead(const Draft *last) {
    const Script *frame = &last->scripts->frame;
    for (size_t i = last->frame_next; i < frame->count && !line_is_outline(&frame->items[i]); i++)
        if (frame->items[i].has_gap)
            return i;
    return 0;
}

static bool has_own_line(const Draft *last, bool that_works) {
    for (const Draft *at = last; at != last->outline; at = at->previous)
        if (at->by_learner && at->line.text && !draft_fills_gap(at) && (at->is_work || !that_works))
            return true;
    return false;
}

// Only one who has taken a route of their own may pass over a gap that asks for more than the goal.
static bool skips_a_gap(Arena *arena, const Draft *last) {
    const TaskScripts *scripts = last->scripts;
    const size_t gap = gap_ahead(last);
    if (!gap || !scripts->fills || scripts->frame.items[gap].role == ROLE_HOLE ||
        has_own_line(last, true))
        return false;
    const ProofLine model =
        draft_read(arena, last, scripts->model.items[scripts->fills[gap].first])->line.tree;
    for (size_t i = 0; i < model.count; i++)
        if (earnest_is_work(arena, last, &model.items[i]))
            return true;
    return false;
}

static bool is_the_frames_own(const Draft *last) {
    return !has_own_line(last, false) && !gap_ahead(last) &&
           (!draft_part_is_empty(last) || (!last->outline->by_learner && draft_frame_line(last)));
}

// Whether some line of a reply speaks of the board that it leaves.
static bool says_what_is_left(const Draft *last) {
    for (const Draft *at = last; at != last->outline; at = at->previous) {
        const Expr *claim = at->line.text ? draft_new_claim(at) : NULL;
        if (claim && (expr_contains(claim, EXPR_AFTER) ||
                      change_goal_saying(at->scripts->task.game, at->part) == GOAL_SAID))
            return true;
    }
    return last->part->block_said_goal;
}

static Owed objection_to(Arena *arena, const Draft *last, bool by_its_goal) {
    const ProofTask *task = &last->scripts->task;
    const ProofPart *part = last->part;
    size_t opener = 0;
    if (skips_a_gap(arena, last))
        return (Owed){by_its_goal ? arena_format(arena, WHOLE_POINT, "What belongs in the gap?")
                                  : "Not yet: there is a gap to fill first.",
                      false};
    if (is_the_frames_own(last) || !owing_holds_the_idea(arena, last) ||
        (task->model && !routes_counterpart(last, &opener)))
        return (Owed){0};
    const Offered offered = offered_in(arena, last);
    // To copy out the recurrence is not yet to say what follows from it.
    const bool stops_short = part->kind == PART_STEP && task->model && !offered.has_argument &&
                             !part->block_said_goal && last->part_lines < 2;
    // To name the reply is to give the reason, and a first value is only worked out.
    if (offered.has_line && !stops_short &&
        (part->kind == PART_REPLY
             ? offered.has_argument || says_what_is_left(last)
             : !task->model || part->kind == PART_BASE || gives_a_reason(arena, last, &offered) ||
                   !author_gives_a_reason(arena, last, opener)))
        return (Owed){0};
    const Need need = need_of(arena, last);
    const char *nudge = need.before_move && reason_facts_clash(arena, &need)
                            ? "Can this move ever be played?"
                        : stops_short && offered.has_line ? "Now put in what you know of this one."
                                                          : words_for_nudge(arena, part);
    return (Owed){by_its_goal ? arena_format(arena, WHOLE_POINT, nudge)
                              : arena_format(arena, "Not yet. Still to show: %s. %s",
                                             words_for_aim(arena, task->game, part), nudge),
                  offered.has_line};
}

// The earlier one's words, if it has any.
static Owed together(Owed earlier, Owed later) {
    if (!earlier.why || !later.why)
        return earlier.why ? earlier : later;
    return (Owed){earlier.why, earlier.only_a_reason && later.only_a_reason};
}

// A heading or a `qed` leaves to the checker all the parts that were never opened.
static Owed objection_to_passing(Arena *arena, const Draft *written) {
    const GuideLine *line = &written->line;
    Owed owed = {0};
    if (!written->by_learner || !line_is_outline(line) ||
        (line->role == ROLE_OPENER && line->kind != CLAUSE_END))
        return owed;
    const ProofParts left = proof_owed_parts(arena, written->previous->proof);
    for (size_t i = 0; i < left.count && !owed.why && left.items[i].kind != PART_REPLY; i++) {
        Draft *opened =
            draft_read(arena, written->previous, line_built(arena, left.items[i].opening));
        opened->by_learner = true;
        owed = opened->part ? objection_to(arena, opened, false) : owed;
    }
    return owed;
}

Owed owing_objection(Arena *arena, const Draft *before, const Draft *next) {
    const ProofTask *task = &next->scripts->task;
    Owed owed = {0};
    if (!task->small_steps || (!task->model && !task->in_a_lesson))
        return owed;
    for (const Draft *at = next; at && at != before; at = at->previous) {
        const Draft *last = at->previous;
        owed = together(objection_to_passing(arena, at), owed);
        if (at->closes_part && !at->was_dull && last->part)
            owed = together(
                objection_to(arena, last, draft_last_line(last) != draft_last_line(before)), owed);
    }
    return owed;
}

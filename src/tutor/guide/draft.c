#include "tutor/guide/draft.h"

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/guide/change.h"
#include "tutor/guide/earnest.h"
#include "tutor/size/step_size.h"

TaskScripts *task_scripts(Arena *arena, const ProofTask *task) {
    TaskScripts *scripts = ARENA_NEW(arena, TaskScripts);
    scripts->task = *task;
    scripts->frame = script_of(arena, task, task->provided);
    if (task->model) {
        size_t misfit = 0;
        scripts->model = script_of(arena, task, task->model);
        scripts->fills = script_align(arena, &scripts->frame, &scripts->model, &misfit);
    }
    Script stated = script_of(arena, task, NULL);
    scripts->theorem = stated.items[stated.count - 1];
    scripts->withheld = earnest_withheld_facts(arena, task);
    return scripts;
}

static ProofOptions task_options(const TaskScripts *scripts) {
    const ProofTask *task = &scripts->task;
    return (ProofOptions){.game = task->game,
                          .step_size = task->small_steps ? step_missing_in_earnest : NULL,
                          .allow = task->allow,
                          .withheld = scripts->withheld,
                          .own_facts = task->own_facts};
}

bool report_has_caret(const LineReport *report) {
    return report->problems.count > 0 && report->problems.items[0].error;
}

bool report_as_error(const LineReport *report, Error *error) {
    if (!report_has_caret(report) || !error)
        return FAIL(error, "%s", report->message);
    *error = *report->problems.items[0].error;
    error->file[0] = '\0';
    error->line = 0;
    return false;
}

Draft *draft_root(Arena *arena, const TaskScripts *scripts) {
    ProofOptions options = task_options(scripts);
    Draft *root = ARENA_NEW(arena, Draft);
    root->scripts = scripts;
    root->proof = proof_open(arena, arena_copy(arena, &options, 1, sizeof options));
    return root;
}

static Draft *following(Arena *arena, const Draft *draft, const Proof *proof) {
    Draft *next = ARENA_NEW(arena, Draft);
    *next = (Draft){.previous = draft,
                    .outline = draft->outline,
                    .scripts = draft->scripts,
                    .proof = proof,
                    .part = proof == draft->proof ? draft->part : NULL,
                    .part_is_idle = draft->part_is_idle,
                    .has_work = draft->has_work,
                    .awaits_qed = draft->awaits_qed,
                    .frame_next = draft->frame_next,
                    .part_lines = draft->part_lines};
    return next;
}

static Draft *with_line(Arena *arena, const Draft *draft, GuideLine line, const Proof *proof,
                        const LineReport *report) {
    Draft *next = following(arena, draft, proof);
    ProofPart *part = ARENA_NEW(arena, ProofPart);
    next->part =
        report->result == LINE_FOLLOWS && proof_part(arena, next->proof, part) ? part : NULL;
    next->line = line;
    next->line.tree = report->line;
    next->outline = line_is_outline(&line) ? next : draft->outline;
    next->part_lines = line_is_outline(&line) ? 0 : draft->part_lines + 1;
    next->part_is_idle = line_is_outline(&line);
    next->closes_part = line_is_outline(&line) && draft->part;
    return next;
}

Draft *draft_write(Arena *arena, const Draft *draft, GuideLine line, LineReport *report) {
    const Proof *proof = line.tree.count > 0 ? proof_take(arena, draft->proof, &line.tree, report)
                                             : proof_step(arena, draft->proof, line.text, report);
    return with_line(arena, draft, line, proof, report);
}

Draft *draft_read(Arena *arena, const Draft *draft, GuideLine line) {
    LineReport report;
    const Proof *proof = proof_read(arena, draft->proof, line.text, &report);
    return with_line(arena, draft, line, proof, &report);
}

const Draft *draft_written(Arena *arena, const Draft *draft, GuideLine line) {
    LineReport report;
    const Draft *next = draft_write(arena, draft, line, &report);
    return report.result == LINE_FOLLOWS ? next : NULL;
}

Draft *draft_close_part(Arena *arena, const Draft *draft, LineReport *report) {
    Draft *next = following(arena, draft, proof_close_part(arena, draft->proof, report));
    next->closes_part = true;
    return next;
}

Draft *draft_copy(Arena *arena, const Draft *draft) {
    return following(arena, draft, draft->proof);
}

const GuideLine *draft_frame_line(const Draft *draft) {
    const Script *frame = &draft->scripts->frame;
    return draft->frame_next < frame->count ? &frame->items[draft->frame_next] : NULL;
}

// A gap that was filled with "two k plus one" is shown with 2k + 1 in it.
static GuideLine in_signs(Arena *arena, const Draft *draft) {
    GuideLine line = draft->line;
    if (draft->by_learner && line.role == ROLE_STEP && !line.continues && line.tree.count == 1 &&
        draft_fills_gap(draft) &&
        mentions(line.text, "zero|one|two|three|four|five|six|seven|eight|nine|ten|plus|add|minus|"
                            "take away|times|lots of|over|squared|cubed"))
        line.text = arena_format(arena, "%s%s", line.concludes ? "so " : "",
                                 proof_line_text(arena, &line.tree));
    return line;
}

static Script lines_since(Arena *arena, const Draft *draft, const Draft *since) {
    Script backwards = {0};
    bool is_dull = false;
    for (; draft != since; draft = draft->previous) {
        if (draft->line.text && (!is_dull || draft->by_learner))
            LIST_PUSH(arena, &backwards, since ? draft->line : in_signs(arena, draft));
        is_dull = draft->was_dull || (is_dull && !draft->line.text);
    }
    Script lines = {0};
    for (size_t i = backwards.count; i-- > 0;)
        LIST_PUSH(arena, &lines, backwards.items[i]);
    return lines;
}

Script draft_kept_lines(Arena *arena, const Draft *draft) {
    return lines_since(arena, draft, NULL);
}

const Draft *draft_last(const Draft *draft, LineRole role, LineRole other) {
    const Draft *at = draft->outline;
    while (at && at->line.role != role && at->line.role != other)
        at = at->previous->outline;
    return at;
}

const Draft *draft_last_line(const Draft *draft) {
    while (draft->previous && !draft->line.text)
        draft = draft->previous;
    return draft;
}

Script draft_part_lines(Arena *arena, const Draft *draft) {
    return lines_since(arena, draft, draft->outline);
}

GuideLine draft_theorem_as_invariant(Arena *arena, const Draft *draft) {
    const Proposition *theorem = proof_theorem(draft->proof);
    if (!theorem || (theorem->form != FORM_ALWAYS && theorem->form != FORM_NEVER))
        return (GuideLine){0};
    return line_of(arena, CLAUSE_INVARIANT,
                   theorem->form == FORM_ALWAYS ? theorem->claim
                                                : expr_unary(arena, EXPR_NOT, theorem->claim));
}

bool draft_has_line(const Draft *draft, const GuideLine *line) {
    for (; draft; draft = draft->previous)
        if (draft->line.text && line_fits(draft->line.text, line->text))
            return true;
    return false;
}

size_t draft_count(const Draft *draft, ClauseKind kind) {
    size_t count = 0;
    for (; draft; draft = draft->previous)
        count += draft->line.text && draft->line.kind == kind;
    return count;
}

Statements draft_lets(Arena *arena, const Draft *draft) {
    Statements lets = {0};
    for (const Draft *at = draft; at->previous; at = at->previous)
        for (size_t i = 0; i < at->line.tree.count; i++)
            if (at->line.tree.items[i].kind == CLAUSE_LET &&
                (!at->previous->part || at->outline == draft->outline))
                LIST_PUSH(arena, &lets, at->line.tree.items[i]);
    return lets;
}

bool draft_is_by_hand(const Draft *draft) {
    const Draft *start = draft->outline;
    return draft->awaits_qed && (start->by_learner || start->line.role == ROLE_THEOREM);
}

bool draft_fills_gap(const Draft *draft) {
    const Draft *before = draft->previous;
    return before->question.asking == ASK_GAP && draft->frame_next == before->frame_next + 1;
}

bool draft_part_is_empty(const Draft *draft) {
    return draft->part_lines == 0;
}

static const Expr *last_claim(const ProofPart *part) {
    return part && part->lines.count > 0 ? part->lines.items[part->lines.count - 1] : NULL;
}

const Expr *draft_new_claim(const Draft *draft) {
    const Expr *claim = last_claim(draft->part);
    return claim != last_claim(draft->previous->part) ? claim : NULL;
}

bool draft_part_is_done(const Draft *draft) {
    const ProofPart *part = draft->part;
    // Every true sum agrees with a first value's goal.
    return part && !part->supposing &&
           !(part->kind == PART_BASE && draft->part_is_idle && draft_last_line(draft)->is_idle) &&
           (part->block_said_goal ||
            change_goal_saying(draft->scripts->task.game, part) == GOAL_SAID) &&
           proof_part_would_close(draft->proof);
}

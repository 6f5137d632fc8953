// A direction, a contrapositive or an inductive step is proved as a lemma. Lemmas stand above the
// theorem, so the work in hand is set aside, and taken again below the lemma.
#include "tutor/essay/desk.h"
#include "tutor/essay/likeness.h"

static void begin(Desk *desk, Statement heading) {
    desk->now = desk->above;
    desk->task.statements = (Statements){0};
    functions_of(desk->arena, desk->theorem->claim, &heading.functions);
    desk_take(desk, heading);
}

void task_open_theorem(Desk *desk) {
    desk->task = (DeskTask){.kind = TASK_THEOREM, .is_owed = true};
    desk->line = desk->theorem_line;
    begin(desk, (Statement){.kind = CLAUSE_THEOREM, .theorem = desk->theorem});
}

// No name that can be typed has a space in it.
const char *task_begin_lemma(Desk *desk, const Expr *lemma) {
    const char *name = arena_format(desk->arena, "part %zu", ++desk->lemmas);
    begin(desk, (Statement){.kind = CLAUSE_LEMMA, .name = name, .expr = lemma});
    return name;
}

const char *task_end_lemma(Desk *desk) {
    const char *name = desk->task.statements.count > 0 ? desk->task.statements.items[0].name : NULL;
    desk_take(desk, (Statement){.kind = CLAUSE_QED});
    desk->above = desk->now;
    return name;
}

void task_open(Desk *desk, TaskKind kind, const ExprList *premises, const Expr *claim) {
    Arena *arena = desk->arena;
    LIST_PUSH(arena, &desk->waiting, desk->task);
    desk->task =
        (DeskTask){.kind = kind, .lemma = claim_under(arena, premises, claim), .is_owed = true};
    task_begin_lemma(desk, desk->task.lemma);
}

void task_resume(Desk *desk) {
    const size_t line = desk->line;
    desk->task = desk->waiting.items[--desk->waiting.count];
    const Statements statements = desk->task.statements;
    desk->task.statements = (Statements){0};
    desk->now = desk->above;
    for (size_t i = 0; i < statements.count; i++) {
        desk->line = statements.items[i].line;
        desk_take(desk, statements.items[i]);
    }
    desk->line = line;
}

void task_close(Desk *desk) {
    blocks_close(desk);
    const DeskTask done = desk->task;
    const char *name = task_end_lemma(desk);
    if (done.kind == TASK_STEP) {
        induction_conclude(desk, name, done.lemma);
        return;
    }
    task_resume(desk);
    if (done.kind != TASK_ASIDE)
        desk_claim(desk, done.lemma, name);
    if (done.mirror)
        desk_claim(desk, done.mirror, name);
    desk->task.work++;
    desk->task.is_owed = desk->task.is_owed && done.kind == TASK_ASIDE;
    if (done.kind == TASK_ASIDE)
        desk->rule_sentence = desk->remarks.items[desk->remarks.count - 1].sentence;
    desk->direction = done.kind == TASK_DIRECTION ? -1 : desk->direction;
}

bool task_close_down_to(Desk *desk, TaskKind kind) {
    bool is_open = desk->task.kind == kind;
    for (size_t i = 0; i < desk->waiting.count; i++)
        is_open = is_open || desk->waiting.items[i].kind == kind;
    for (bool is_last = !is_open; !is_last;) {
        is_last = desk->task.kind == kind;
        task_close(desk);
    }
    return is_open;
}

void task_finish(Desk *desk) {
    desk->line = desk->remarks.count > 0 ? desk->line : desk->last_line;
    while (desk->waiting.count > 0)
        task_close(desk);
    direction_check_both(desk);
    if (desk->mark && desk->induction.line > 0 && !desk->induction.has_step)
        desk_flaw(desk, desk->line,
                  "The inductive step is missing, so these are only examples. Suppose the claim "
                  "for k, and show it for k + 1.");
    blocks_close(desk);
    if (desk->problems.count == 0 || desk->task.is_owed)
        desk_take(desk, (Statement){.kind = CLAUSE_QED});
}

// Step size at the prompt, where an idle line makes no later step smaller.
#include "tutor/size/step_size.h"

#include "proof/shape.h"
#include "tutor/size/idle.h"
#include "tutor/size/step_line.h"

// Whether the prover finds the theorem by methods of its own, with none of the writer's lines. Then
// those lines must give it by plain algebra, or any true line would let it through.
static bool needs_no_lines(Arena *arena, const SizedLine *step) {
    Sequent bare = {.goal = step->sequent->goal};
    if (!step->is_theorem || shape_find(bare.goal, shape_is_remainder) ||
        !shape_find(bare.goal, expr_is_inequality))
        return false;
    for (size_t i = 0; i < step->sequent->facts.count; i++) {
        if (step->roles[i] == FACT_SUPPOSED &&
            !claim_is_truism(arena, step->sequent->facts.items[i]))
            return false;
        if (step->roles[i] != FACT_STATED)
            LIST_PUSH(arena, &bare.facts, step->sequent->facts.items[i]);
    }
    return prover_prove(arena, &bare, METHOD_DEFINITIONS, EFFORT_LINE) != NULL;
}

MissingStep step_missing_in_earnest(Arena *arena, const SizedLine *step) {
    Arena *scratch = arena_new();
    const ExprList *facts = &step->sequent->facts;
    const StepLine line = step_line_of(scratch, step);
    Purpose purpose = {.goal = step->sequent->goal,
                       .worked_out = step_line_unfolded(&line),
                       .move_names = step->move_names};
    for (size_t i = 0; i < facts->count; i++)
        if (step->roles[i] != FACT_STATED && step->roles[i] != FACT_LEMMA)
            expr_split(scratch, facts->items[i], EXPR_AND, &purpose.given);
    FactRole *roles = arena_copy(scratch, step->roles, facts->count, sizeof *roles);
    const bool all_idle = needs_no_lines(scratch, step);
    bool has_worked = false; // after which the others make no difference
    for (size_t i = 0; i < facts->count && !has_worked; i++) {
        if ((roles[i] == FACT_STATED &&
             (all_idle || claim_is_idle(scratch, facts->items[i], &purpose))) ||
            (roles[i] == FACT_SUPPOSED && claim_is_truism(scratch, facts->items[i])))
            roles[i] = FACT_GIVEN;
        has_worked = roles[i] == FACT_STATED && facts->items[i]->kind == EXPR_EQUAL;
    }
    SizedLine earnest = *step;
    earnest.roles = roles;
    const MissingStep missing = step_missing(arena, &earnest);
    arena_free(scratch);
    return missing;
}

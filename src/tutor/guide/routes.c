#include "tutor/guide/routes.h"

// Where a part stands in the outline. A claim's heading is its opener too.
typedef struct {
    const GuideLine *heading; // NULL above the first
    const GuideLine *opener;
} PartPlace;

// A part is open, so there is a heading, a lemma or a theorem above it.
static PartPlace place_of(const Draft *draft) {
    const Draft *at = draft->outline;
    while (at->line.role != ROLE_HEADING && at->line.role != ROLE_LEMMA &&
           at->line.role != ROLE_THEOREM)
        at = at->previous->outline;
    return (PartPlace){&at->line, &draft->outline->line};
}

enum { LIKEST = 3 };

// From LIKEST down to 0 for the same kind of part, or -1 for another kind.
static int likeness(PartPlace ours, PartPlace theirs) {
    const bool is_end = ours.opener->kind == CLAUSE_END;
    const bool alike = theirs.heading && ours.heading->kind == theirs.heading->kind;
    if (ours.opener->kind != theirs.opener->kind || !(is_end || alike))
        return -1;
    return 2 * (is_end || line_fits(ours.heading->text, theirs.heading->text)) +
           line_fits(ours.opener->text, theirs.opener->text);
}

Routes routes_for_part(Arena *arena, const Draft *draft) {
    const Script *model = &draft->scripts->model;
    const PartPlace ours = place_of(draft);
    Routes routes = {0};
    for (int wanted = LIKEST; wanted >= 0; wanted--) {
        PartPlace theirs = {0};
        for (size_t i = 0; i < model->count; i++) {
            if (!line_is_outline(&model->items[i]))
                continue;
            theirs.opener = &model->items[i];
            theirs.heading = theirs.opener->role == ROLE_OPENER ? theirs.heading : theirs.opener;
            Script route = {0};
            for (size_t j = i + 1; j < model->count && !line_is_outline(&model->items[j]); j++)
                LIST_PUSH(arena, &route, model->items[j]);
            if (route.count > 0 && likeness(ours, theirs) == wanted)
                LIST_PUSH(arena, &routes, route);
        }
    }
    return routes;
}

static bool model_has_heading(const Script *model, const GuideLine *heading) {
    for (size_t i = 0; i < model->count; i++)
        if (line_fits(heading->text, model->items[i].text))
            return true;
    return false;
}

static bool is_another_move(const GuideLine *ours, const GuideLine *theirs) {
    return ours->kind == CLAUSE_MOVE && !line_fits(ours->text, theirs->text) &&
           !line_fits(ours->text, "move") && !line_fits(theirs->text, "move");
}

bool routes_counterpart(const Draft *draft, size_t *opener) {
    const Script *model = &draft->scripts->model;
    const PartPlace ours = place_of(draft);
    const int least = model_has_heading(model, ours.heading) ? LIKEST - 1 : 0;
    PartPlace theirs = {0};
    for (size_t i = 0; i + 1 < model->count; i++) {
        if (!line_is_outline(&model->items[i]))
            continue;
        theirs.opener = &model->items[i];
        theirs.heading = theirs.opener->role == ROLE_OPENER ? theirs.heading : theirs.opener;
        *opener = i;
        if (!line_is_outline(&model->items[i + 1]) && likeness(ours, theirs) >= least &&
            !is_another_move(ours.opener, theirs.opener))
            return true;
    }
    return false;
}

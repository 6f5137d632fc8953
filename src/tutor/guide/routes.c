#include "tutor/guide/routes.h"

#include "base/text.h"

static const char *heading_over(const Draft *draft) {
    const Draft *at = draft->outline;
    while (at && at->role != ROLE_HEADING && at->role != ROLE_LEMMA && at->role != ROLE_THEOREM)
        at = at->previous->outline;
    return at ? at->line : "";
}

enum { LIKEST = 3 };

// From LIKEST down to 0 for the same kind of part, or -1 for another kind.
static int likeness(Arena *arena, const char *const ours[2], const char *const theirs[2]) {
    bool is_end = after_words(ours[1], "end") != NULL;
    for (size_t i = is_end ? 1 : 0; i < 2; i++)
        if (!same_text(line_keyword(arena, ours[i]), line_keyword(arena, theirs[i])))
            return -1;
    return 2 * (is_end || line_fits(ours[0], theirs[0])) + line_fits(ours[1], theirs[1]);
}

Routes routes_for_part(Arena *arena, const Draft *draft) {
    const Script *model = &draft->scripts->model;
    const char *const ours[2] = {heading_over(draft), draft->outline->line};
    Routes routes = {0};
    for (int wanted = LIKEST; wanted >= 0; wanted--) {
        const char *theirs[2] = {"", ""};
        for (size_t i = 0; i < model->count; i++) {
            if (!line_is_outline(model->items[i].text))
                continue;
            theirs[1] = model->items[i].text;
            theirs[0] = line_role(theirs[1]) == ROLE_OPENER ? theirs[0] : theirs[1];
            StringList route = {0};
            for (size_t j = i + 1; j < model->count && !line_is_outline(model->items[j].text); j++)
                LIST_PUSH(arena, &route, model->items[j].text);
            if (route.count > 0 && likeness(arena, ours, theirs) == wanted)
                LIST_PUSH(arena, &routes, route);
        }
    }
    return routes;
}

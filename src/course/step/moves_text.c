#include "course/step/moves_text.h"

#include "base/text.h"
#include "logic/values/print.h"

static void add_terms(Text *text, const char *key, const ExprList *terms) {
    for (size_t i = 0; i < terms->count; i++)
        text_format(text, "%s%s", i == 0 ? key : ", ", print_expr(text->arena, terms->items[i]));
}

const char *moves_text(Arena *arena, const Game *game) {
    Text text = {.arena = arena};
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        const char *start = arena_format(arena, "\n  %s%s", game->moves.count > 1 ? rule->name : "",
                                         game->moves.count > 1 ? " " : "");
        if (rule->take.count > 0)
            text_format(&text, "%stake %s", start, text_join(arena, &rule->take, ", "));
        if (rule->choose.count > 0)
            text_format(&text, "%schoose %s", start, text_join(arena, &rule->choose, ", "));
        if (rule->when->kind != EXPR_TRUE)
            text_format(&text, "%swhen %s", start, print_expr(arena, rule->when));
        add_terms(&text, arena_format(arena, "%sput ", start), &rule->put);
        for (size_t c = 0; c < rule->set.count; c++) {
            const char *name = game->counters.items[c].name;
            const char *value = print_expr(arena, rule->set.items[c]);
            if (!same_text(name, value))
                text_format(&text, "%sset %s = %s", start, name, value);
        }
    }
    return text.length > 0 ? text_string(&text) + 1 : "";
}

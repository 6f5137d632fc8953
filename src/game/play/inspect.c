// Terms and claims that the user types about a board.
#include "base/text.h"
#include "game/play/play.h"
#include "game/rules/pieces.h"
#include "logic/values/print.h"

enum { MOST_WATCHED = 12 };

bool play_read_watch(Arena *arena, const Game *game, const char *text, ExprList *watch,
                     Error *error) {
    Scope scope = game_board_scope(arena, game);
    Pieces pieces = pieces_split(arena, text, ",");
    if (pieces.count == 0) {
        error_set(error, "Say what to watch, such as `watch %s mod 3`.",
                  game_has_entries(game) ? "sum" : game->counters.items[0].name);
        error_fix(error, "`watch none` clears the columns.");
        return false;
    }
    if (same_ignoring_case(text, "none")) {
        *watch = (ExprList){0};
        return true;
    }
    ExprList more = *watch;
    LIST_CLONE(arena, &more);
    for (size_t i = 0; i < pieces.count; i++) {
        Reading reading;
        if (!parse_expr(arena, pieces.items[i].text, &scope, WANT_EITHER, &reading, error))
            return false;
        if (expr_among(&more, reading.expr))
            continue;
        if (more.count >= MOST_WATCHED)
            return FAIL(error, "There is no room for more columns. `watch none` clears them.");
        LIST_PUSH(arena, &more, reading.expr);
    }
    *watch = more;
    return true;
}

bool play_work_out(const Setup *setup, const Board *board, const Expr *expr, View *view,
                   Error *error) {
    Arena *arena = view->arena;
    const Scene *scene = board_scene(arena, setup, board, NULL);
    const char *where = board_text(arena, setup->game, board);
    if (expr_is_claim(expr)) {
        bool holds = false;
        if (eval_claim(expr, scene, &holds, error) != EVAL_OK)
            return false;
        const char *why = holds ? NULL : print_why_false(arena, expr, scene);
        view_say(view, holds ? TONE_GOOD : TONE_BAD, "%s on the board %s%s%s.",
                 holds ? "True" : "False", where, why ? ": " : "", why ? why : "");
        return true;
    }
    const char *value = print_term_value(arena, expr, scene, error);
    if (value)
        view_say(view, TONE_PLAIN, "%s = %s, on the board %s.", print_expr(arena, expr), value,
                 where);
    return value != NULL;
}

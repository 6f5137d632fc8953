#include "guide/dead_end.h"

#include "base/text.h"
#include "guide/phrase.h"
#include "guide/snapshots.h"

enum { PLAYS = 30 };

static const char *false_part(Arena *arena, const Draft *opened) {
    LineReport report;
    draft_close_part(arena, opened, &report);
    return report.result == LINE_DOES_NOT_FOLLOW ? report.message : NULL;
}

const char *falls_short(Arena *arena, const Draft *draft) {
    LineReport unproved;
    return false_part(arena, draft_write(arena, draft, "end:", &unproved));
}

static const char *false_heading(Arena *arena, const Draft *draft) {
    ProofParts owed = proof_owed_parts(arena, draft->proof);
    const char *why = NULL;
    for (size_t i = 0; i < owed.count && !why; i++) {
        const Draft *opened = owed.items[i].kind == PART_REPLY
                                  ? NULL
                                  : draft_written(arena, draft, owed.items[i].opener);
        why = opened ? false_part(arena, opened) : NULL;
    }
    if (why || !after_words(draft->line, "losing"))
        return why;
    // Too few losing boards pass those parts, but then they do not give the theorem.
    why = falls_short(arena, draft);
    return why ? arena_format(arena, "Those are not all the boards that the theorem needs. %s", why)
               : NULL;
}

static const Snapshot *smallest_where(const SnapshotList *list, const Expr *claim,
                                      const Snapshot *best) {
    for (size_t i = 0; i < list->count; i++)
        if ((!best || list->items[i].board.moves < best->board.moves) &&
            eval_holds(claim, list->items[i].scene))
            best = &list->items[i];
    return best;
}

static const char *false_of_a_play(Arena *arena, const Draft *draft) {
    const Game *game = draft->scripts->task.game;
    const char *theorem = phrase_after_label(draft->line, "theorem");
    const char *text = phrase_after(theorem, PHRASES("always", "never", "finally"));
    Scope scope = game_board_scope(arena, game);
    Reading reading;
    if (!text || draft_last(draft, ROLE_PREAMBLE, ROLE_PREAMBLE) ||
        !parse_expr(arena, text, &scope, WANT_CLAIM, &reading, NULL))
        return NULL;
    const Expr *broken =
        after_words(theorem, "never") ? reading.expr : expr_unary(arena, EXPR_NOT, reading.expr);
    Snapshots plays = snapshots_from_many(arena, game, NULL, PLAYS);
    const Snapshot *found = smallest_where(&plays.ends, broken, NULL);
    if (!after_words(theorem, "finally"))
        found = smallest_where(&plays.moves, broken, found);
    if (!found)
        return NULL;
    const char *start = setup_describe(arena, found->setup);
    return arena_format(arena, "That is not true of every game. %s%s%slay can reach %s.",
                        *start ? "With " : "", start, *start ? ", p" : "P",
                        board_text(arena, game, &found->board));
}

const char *dead_end(Arena *arena, const Draft *draft) {
    LineRole role = draft->role;
    if (role == ROLE_THEOREM && draft->scripts->task.game)
        return false_of_a_play(arena, draft);
    if (role == ROLE_THEOREM || role == ROLE_LEMMA || after_words(draft->line, "reply"))
        return false_part(arena, draft);
    return role == ROLE_HEADING ? false_heading(arena, draft) : NULL;
}

#include "tutor/guide/writer.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "tutor/guide/prose.h"

void writer_say(Writer *writer, const char *format, const char *first, const char *second) {
    LIST_PUSH(writer->arena, &writer->sentences, prose_fill(writer->arena, format, first, second));
}

const char *writer_words(const Writer *writer, const Expr *expr) {
    return !expr                 ? ""
           : expr_is_claim(expr) ? prose_claim(writer->arena, expr)
                                 : prose_term(writer->arena, expr);
}

static void write_move(Writer *writer, const MoveRule *rule) {
    Arena *arena = writer->arena;
    const Game *game = writer->theorem->game;
    rule = rule ? rule : game->moves.count == 1 ? &game->moves.items[0] : NULL;
    if (rule && game->moves.count > 1)
        writer_say(writer, "Take the move \"#0\".", rule->name, NULL);
    else
        writer_say(writer,
                   writer->heading->kind == CLAUSE_LOSING ? "Take any move from a losing position."
                                                          : "Take any move.",
                   NULL, NULL);
    StringList puts = {0};
    for (size_t i = 0; rule && i < rule->put.count; i++)
        LIST_PUSH(arena, &puts, print_expr(arena, rule->put.items[i]));
    if (rule && rule->take.count > 0)
        writer_say(writer, puts.count ? "It replaces #0 by #1." : "It removes #0.",
                   text_series(arena, &rule->take, "and"), text_series(arena, &puts, "and"));
    StringList changes = {0};
    for (size_t i = 0; rule && i < rule->set.count; i++) {
        const char *value = print_expr(arena, rule->set.items[i]);
        if (!same_text(value, game->counters.items[i].name))
            LIST_PUSH(arena, &changes,
                      arena_format(arena, "%s into %s", game->counters.items[i].name, value));
    }
    if (changes.count > 0)
        writer_say(writer, "It turns #0.", text_series(arena, &changes, "and"), NULL);
}

void writer_reply(Writer *writer, const Statement *reply) {
    Arena *arena = writer->arena;
    StringList choices = {0};
    if (reply->rule && writer->theorem->game->moves.count > 1)
        LIST_PUSH(arena, &choices, arena_format(arena, "\"%s\"", reply->rule->name));
    for (size_t i = 0; reply->rule && i < reply->values.count; i++)
        LIST_PUSH(arena, &choices,
                  arena_format(arena, "%s = %s", reply->rule->names.items[i],
                               print_expr(arena, reply->values.items[i])));
    const bool has_when = reply->expr && reply->expr->kind != EXPR_TRUE;
    const ClauseKind under = writer->heading ? writer->heading->kind : CLAUSE_LOSING;
    writer_say(writer,
               reply->level == WORD_OPENING ? "The winner opens with #0."
               : under == CLAUSE_LOSING
                   ? (has_when ? "When #1, playing #0 hands over a losing position."
                               : "From any other position, playing #0 hands over a losing one.")
               : has_when ? "When #1, play #0."
               : under == CLAUSE_STRATEGY
                   ? "They answer each move with #0, where the letters on the "
                     "right are those of the move just made."
                   : "Play #0.",
               choices.count ? text_join(arena, &choices, ", ") : "the only move",
               writer_words(writer, reply->expr));
}

static bool has_argued(const Writer *writer, ClauseKind part) {
    return writer->parts & 1U << part;
}

void writer_of_induction(Writer *writer, const char *format) {
    writer_say(writer, format, writer->induction->names.items[0],
               writer_words(writer, writer->induction->expr));
}

// Each of these says a part that had no steps, since a reader must still be told that it holds.
static void settle(Writer *writer, ClauseKind part, const char *words) {
    if (!has_argued(writer, part))
        writer_say(writer, words, NULL, NULL);
    writer->parts |= 1U << part;
}

void writer_settle_base(Writer *writer) {
    if (!has_argued(writer, CLAUSE_BASE))
        writer_of_induction(writer, "For #0 = #1 we can check it directly.");
    writer->parts |= 1U << CLAUSE_BASE;
}

static void settle_moves(Writer *writer, const char *what_they_do) {
    const Game *game = writer->theorem->game;
    StringList left = {0};
    for (size_t i = 0; writer->moves.count > 0 && i < game->moves.count; i++)
        if (!strings_contain(&writer->moves, game->moves.items[i].name))
            LIST_PUSH(writer->arena, &left,
                      arena_format(writer->arena, "\"%s\"", game->moves.items[i].name));
    if (left.count > 0 || !has_argued(writer, CLAUSE_MOVE))
        writer_say(writer,
                   left.count ? "By the rules, the move #1 also #0."
                              : "By the rules, every move #0.",
                   what_they_do, text_series(writer->arena, &left, "or"));
    writer->parts |= 1U << CLAUSE_MOVE;
    writer->moves.count = 0;
}

static void settle_losing_boards(Writer *writer) {
    settle(writer, CLAUSE_STUCK,
           writer->theorem->game->ending == ENDING_STUCK_PLAYER
               ? "A position with no move is a win, and is not one of these."
               : "A position with no move is one of these.");
    settle_moves(writer, "from a losing position leads to one that is not");
}

// A part's opening is written only once it has a step.
void writer_open_part(Writer *writer) {
    const Statement *opener = writer->opener;
    writer->opener = NULL;
    if (!opener)
        return;
    switch (opener->kind) {
    case CLAUSE_MOVE: write_move(writer, opener->rule); break;
    case CLAUSE_START: writer_say(writer, "Look at the start.", NULL, NULL); break;
    case CLAUSE_STUCK: writer_say(writer, "Look at a position with no move.", NULL, NULL); break;
    case CLAUSE_END: writer_say(writer, "Now we put this together.", NULL, NULL); return;
    case CLAUSE_BASE: writer_of_induction(writer, "First take #0 = #1."); break;
    case CLAUSE_STEP:
        writer_of_induction(writer, "Now suppose that the claim holds for #0, and look at #0 + 1.");
        break;
    default: return;
    }
    writer->parts |= 1U << opener->kind;
    if (opener->kind == CLAUSE_MOVE && opener->rule && opener->rule->name)
        LIST_PUSH(writer->arena, &writer->moves, opener->rule->name);
}

static const char *settle_heading(Writer *writer, const Statement *heading) {
    switch (heading->kind) {
    case CLAUSE_LOSING:
        settle_losing_boards(writer);
        return "So a player who faces a losing position can be handed one at every turn, and "
               "loses.";
    case CLAUSE_DECREASING:
        settle_moves(writer, "does so");
        return "It cannot go down for ever, so the game ends.";
    case CLAUSE_STRATEGY: return "So they always have an answer, and they win.";
    case CLAUSE_LOWERING: return "It cannot go down for ever, so we get there.";
    case CLAUSE_INVARIANT:
        if (!expr_is_claim(heading->expr)) {
            settle_moves(writer, "leaves it as it was");
            return "So it keeps its starting value.";
        }
        if (!has_argued(writer, CLAUSE_MOVE) && !has_argued(writer, CLAUSE_START))
            return "It is true at the start, and by the rules no move spoils it.";
        settle_moves(writer, "keeps this true");
        return has_argued(writer, CLAUSE_START) ? "So it is always true."
                                                : "It is true at the start, so it is always true.";
    default: return NULL;
    }
}

void writer_close_heading(Writer *writer) {
    const char *moral = writer->heading ? settle_heading(writer, writer->heading) : NULL;
    if (moral)
        writer_say(writer, moral, NULL, NULL);
    if (writer->induction) {
        writer_settle_base(writer);
        settle(writer, CLAUSE_STEP, "From each value, algebra gives the next.");
    }
    writer->heading = writer->induction = NULL;
    writer->parts = 0;
    writer->moves.count = 0;
}

void writer_heading(Writer *writer, const Statement *heading) {
    static const char *const FORMS[CLAUSE_QED] = {
        [CLAUSE_INVARIANT] = "We show that, all through the game, #0.",
        [CLAUSE_LOSING] = "Call a position losing when #0.",
        [CLAUSE_DECREASING] = "We show that every move lowers #0, which is never negative.",
        [CLAUSE_STRATEGY] = "The winner makes sure that, after each of their moves, #0.",
        [CLAUSE_LOWERING] = "We choose moves that lower #0, which is never negative.",
        [CLAUSE_REPLAY] = "Play these moves: #1."};
    writer_close_heading(writer);
    writer->heading = heading;
    writer_say(writer,
               heading->kind == CLAUSE_INVARIANT && !expr_is_claim(heading->expr)
                   ? "We show that no move changes #0."
                   : FORMS[heading->kind],
               writer_words(writer, heading->measure ? heading->measure : heading->expr),
               heading->name);
}

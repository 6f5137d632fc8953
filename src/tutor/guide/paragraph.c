#include "tutor/guide/paragraph.h"

#include <string.h>

#include "base/text.h"
#include "logic/values/print.h"
#include "tutor/guide/prose.h"

typedef struct {
    Arena *arena;
    const Proposition *theorem;
    StringList sentences;
    const Statement *heading; // the last one, or NULL
    unsigned parts;           // a bit for each kind of part that it has had so far
    const Statement *opener;  // of a part that has had no step yet
    const char *variable;     // of an induction
    size_t claims;            // in a row, since anything else was written
} Writer;

static void sentence(Writer *writer, const char *format, const char *first, const char *second) {
    LIST_PUSH(writer->arena, &writer->sentences, prose_fill(writer->arena, format, first, second));
}

static const char *in_words(const Writer *writer, const Expr *expr) {
    return !expr                 ? ""
           : expr_is_claim(expr) ? prose_claim(writer->arena, expr)
                                 : prose_term(writer->arena, expr);
}

static void write_move(Writer *writer, const MoveRule *rule) {
    Arena *arena = writer->arena;
    const Game *game = writer->theorem->game;
    rule = rule ? rule : game->moves.count == 1 ? &game->moves.items[0] : NULL;
    if (rule && game->moves.count > 1)
        sentence(writer, "Take the move \"#0\".", rule->name, NULL);
    else
        sentence(writer,
                 writer->heading->kind == CLAUSE_LOSING ? "Take any move from a losing position."
                                                        : "Take any move.",
                 NULL, NULL);
    StringList puts = {0};
    for (size_t i = 0; rule && i < rule->put.count; i++)
        LIST_PUSH(arena, &puts, print_expr(arena, rule->put.items[i]));
    if (rule && rule->take.count > 0)
        sentence(writer, puts.count ? "It replaces #0 by #1." : "It removes #0.",
                 text_series(arena, &rule->take, "and"), text_series(arena, &puts, "and"));
    StringList changes = {0};
    for (size_t i = 0; rule && i < rule->set.count; i++) {
        const char *value = print_expr(arena, rule->set.items[i]);
        if (!same_text(value, game->counters.items[i].name))
            LIST_PUSH(arena, &changes,
                      arena_format(arena, "%s into %s", game->counters.items[i].name, value));
    }
    if (changes.count > 0)
        sentence(writer, "It turns #0.", text_series(arena, &changes, "and"), NULL);
}

static void write_reply(Writer *writer, const Statement *reply) {
    Arena *arena = writer->arena;
    StringList choices = {0};
    if (reply->rule && writer->theorem->game->moves.count > 1)
        LIST_PUSH(arena, &choices, arena_format(arena, "\"%s\"", reply->rule->name));
    for (size_t i = 0; reply->rule && i < reply->values.count; i++)
        LIST_PUSH(arena, &choices,
                  arena_format(arena, "%s = %s", reply->rule->names.items[i],
                               print_expr(arena, reply->values.items[i])));
    const bool has_when = reply->expr && reply->expr->kind != EXPR_TRUE;
    sentence(writer,
             has_when ? "When #1, playing #0 hands over a losing position."
                      : "From any other position, playing #0 hands over a losing one.",
             choices.count ? text_join(arena, &choices, ", ") : "the only move",
             in_words(writer, reply->expr));
}

// A part's opening is written only once it has a step, since a dull part has a sentence of its own.
static void write_opening(Writer *writer) {
    static const char *const OPENINGS[CLAUSE_QED] = {
        [CLAUSE_START] = "Look at the start.",
        [CLAUSE_STUCK] = "Look at a position with no move.",
        [CLAUSE_END] = "Now we put this together.",
        [CLAUSE_BASE] = "Start with the first value of #0.",
        [CLAUSE_STEP] = "Now suppose that the claim holds for #0, and look at #0 + 1."};
    const Statement *opener = writer->opener;
    writer->opener = NULL;
    if (!opener)
        return;
    writer->parts |= 1U << opener->kind;
    if (opener->kind == CLAUSE_MOVE)
        write_move(writer, opener->rule);
    else
        sentence(writer, OPENINGS[opener->kind], writer->variable, NULL);
}

static void close_heading(Writer *writer) {
    const Statement *heading = writer->heading;
    const bool has_moves = writer->parts & 1U << CLAUSE_MOVE;
    writer->heading = NULL;
    writer->parts = 0;
    if (!heading)
        return;
    if (heading->kind == CLAUSE_LOSING)
        sentence(
            writer,
            "So a player who faces a losing position can be handed one at every turn, and loses.",
            NULL, NULL);
    else if (heading->kind == CLAUSE_DECREASING)
        sentence(writer, "It cannot go down for ever, so the game ends.", NULL, NULL);
    else if (expr_is_claim(heading->expr))
        sentence(writer,
                 has_moves ? "It is true at the start, and no move spoils it."
                           : "This is true at the start, and by the rules no move spoils it.",
                 NULL, NULL);
    else
        sentence(writer,
                 has_moves ? "So it keeps its starting value."
                           : "This comes straight from the rules.",
                 NULL, NULL);
}

static void write_heading(Writer *writer, const Statement *heading) {
    close_heading(writer);
    writer->heading = heading;
    sentence(writer,
             heading->kind == CLAUSE_LOSING ? "Call a position losing when #0."
             : heading->kind == CLAUSE_DECREASING
                 ? "Every move makes #0 smaller, and it is never negative."
             : expr_is_claim(heading->expr) ? "We show that, all through the game, #0."
                                            : "We show that no move changes #0.",
             in_words(writer, heading->expr), NULL);
}

static void write_claim(Writer *writer, const Statement *claim, bool ends_part) {
    const char *format = claim->cited          ? "By the fact \"#1\", #0."
                         : writer->claims == 0 ? "Then #0."
                         : ends_part           ? "So #0."
                         : writer->claims % 2  ? "Next, #0."
                                               : "Also, #0.";
    sentence(writer, format, in_words(writer, claim->expr), claim->cited);
}

static void write_step(Writer *writer, const Statement *step) {
    static const char *const FORMS[CLAUSE_TODO + 1] = {
        [CLAUSE_LET] = "Write #1 for #0.",
        [CLAUSE_ASSUME] = "We know that #0.",
        [CLAUSE_OBTAIN] = "We can write #0, for a whole number #1.",
        [CLAUSE_USE] = "Choose #1 = #0.",
        [CLAUSE_CASE] = "Take the case where #0.",
        [CLAUSE_OTHERWISE] = "Take the case that is left.",
        [CLAUSE_EVERY_CASE] = "So in every case #0.",
        [CLAUSE_SIMILARLY] = "The other case is the same, with the letters swapped.",
        [CLAUSE_WLOG] = "We may take it that #0, since the other way round is the same.",
        [CLAUSE_SUPPOSE] = "Suppose that #0.",
        [CLAUSE_CONTRADICTION] = "That is a contradiction, so what we supposed is false."};
    const char *format = FORMS[step->kind];
    if (step->kind == CLAUSE_OBTAIN && step->names.count > 1)
        format = "We can write #0, for whole numbers #1.";
    else if (step->kind == CLAUSE_SUPPOSE && !step->expr)
        format = "Suppose that this is false.";
    else if (step->kind == CLAUSE_CASE && step->level > 0)
        format = "Within that, take the case where #0.";
    if (format && (step->expr || step->kind != CLAUSE_EVERY_CASE))
        sentence(writer, format, in_words(writer, step->expr),
                 text_series(writer->arena, &step->names, "and"));
}

// The premises of a plain claim are known from its first line, so a reader is told of them.
static void write_premises(Writer *writer, const Expr *claim) {
    if (claim->kind == EXPR_IMPLIES)
        sentence(writer, "We are given that #0.", in_words(writer, claim->arg[0]), NULL);
}

static void write_outline(Writer *writer, const Statement *statement, bool is_last) {
    writer->opener = NULL;
    switch (statement->kind) {
    case CLAUSE_DEFINE:
        sentence(writer, "We #0.", print_definitions(writer->arena, &statement->functions), NULL);
        break;
    case CLAUSE_LEMMA:
        sentence(writer, "First we prove a smaller fact, \"#1\": #0.",
                 in_words(writer, statement->expr), statement->name);
        break;
    case CLAUSE_THEOREM:
        if (!writer->theorem->game)
            write_premises(writer, writer->theorem->claim);
        break;
    case CLAUSE_INVARIANT:
    case CLAUSE_DECREASING:
    case CLAUSE_LOSING: write_heading(writer, statement); break;
    case CLAUSE_INDUCTION:
        writer->variable = statement->names.items[0];
        sentence(writer, "We use induction on #0, starting from #1.", writer->variable,
                 in_words(writer, statement->expr));
        break;
    case CLAUSE_REPLY: write_reply(writer, statement); break;
    case CLAUSE_QED:
        close_heading(writer);
        sentence(writer,
                 !is_last                ? "That proves the smaller fact."
                 : writer->theorem->game ? "Therefore #0."
                                         : "That proves the claim.",
                 prose_theorem(writer->arena, writer->theorem), NULL);
        break;
    case CLAUSE_GAME:
    case CLAUSE_ANY_BOARD: break;
    default:
        if (statement->kind == CLAUSE_END)
            close_heading(writer);
        writer->opener = statement;
    }
}

static void write_statements(Writer *writer, const Statements *all) {
    for (size_t i = 0; i < all->count; i++) {
        const Statement *statement = &all->items[i];
        if (statement->kind < CLAUSE_CLAIM) {
            write_outline(writer, statement, i + 1 == all->count);
        } else {
            write_opening(writer);
            if (statement->kind == CLAUSE_CLAIM)
                write_claim(writer, statement,
                            i + 1 == all->count || all->items[i + 1].kind != CLAUSE_CLAIM);
            else
                write_step(writer, statement);
        }
        writer->claims = statement->kind == CLAUSE_CLAIM ? writer->claims + 1 : 0;
    }
}

const char *paragraph_of(Arena *arena, const Proof *proof) {
    const ProofOutcome outcome = proof_outcome(arena, proof);
    if (outcome.verdict != PROOF_PROVED)
        return NULL;
    Writer writer = {.arena = arena, .theorem = proof_theorem(proof)};
    const ProofLines lines = proof_lines(arena, proof);
    Statements all = {0};
    for (size_t i = 0; i < lines.count; i++)
        LIST_APPEND(arena, &all, &lines.items[i]);
    sentence(&writer, "We claim that #0.", prose_theorem(arena, writer.theorem), NULL);
    if (outcome.dull_fall)
        sentence(&writer, "The game ends, because every move makes #0 smaller.",
                 in_words(&writer, outcome.dull_fall), NULL);
    write_statements(&writer, &all);
    const char *text = text_join(arena, &writer.sentences, " ");
    return strchr(text, '\'')
               ? arena_format(arena, "%s (The mark ' means \"after the move\".)", text)
               : text;
}

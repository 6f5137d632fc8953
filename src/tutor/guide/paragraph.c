#include "tutor/guide/paragraph.h"

#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "tutor/guide/instance.h"
#include "tutor/guide/prose.h"
#include "tutor/guide/writer.h"
#include "tutor/size/reason.h"

static bool clash(Arena *arena, const ExprList *claims, const Expr *another) {
    Need need = {0};
    LIST_APPEND(arena, &need.given, claims);
    LIST_PUSH(arena, &need.given, another);
    return reason_facts_clash(arena, &need);
}

static bool was_known_anyway(const Writer *writer, const Expr *claim) {
    return clash(writer->arena, &writer->premises, expr_opposite(writer->arena, claim));
}

// A reader is told what the last line before `contradiction` clashes with.
static void write_clash(Writer *writer, const Expr *last) {
    const bool is_absurd = clash(writer->arena, &(ExprList){0}, last);
    const Expr *known = is_absurd ? expr_opposite(writer->arena, last) : NULL;
    for (size_t i = 0; !known && i < writer->premises.count; i++)
        if (clash(writer->arena, &(ExprList){&writer->premises.items[i], 1, 1}, last))
            known = writer->premises.items[i];
    if (!known && writer->premises.count == 1)
        known = writer->premises.items[0];
    if (known)
        writer_say(writer, "But we know that #0.", writer_words(writer, known), NULL);
}

static void write_claim(Writer *writer, const Statement *claim, bool ends_part) {
    const char *format = claim->cited          ? "By the fact \"#1\", #0."
                         : writer->claims == 0 ? "Then #0."
                         : ends_part           ? "So #0."
                         : writer->claims % 2  ? "Next, #0."
                                               : "Also, #0.";
    const Expr *said = claim->expr;
    const bool goes_on = writer->claims > 0 && !claim->cited && said->kind == EXPR_EQUAL &&
                         writer->last_value && expr_same(said->arg[0], writer->last_value);
    writer_say(writer, goes_on ? "That equals #0." : format,
               writer_words(writer, goes_on ? said->arg[1] : said), claim->cited);
    writer->last_value =
        said->kind == EXPR_EQUAL && expr_arity(said->arg[1]) == 2 ? said->arg[1] : NULL;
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
    if (step->kind == CLAUSE_OBTAIN && step->expr->kind != EXPR_EQUAL)
        format = "We can find #1 such that #0.";
    else if (step->kind == CLAUSE_OBTAIN && step->names.count > 1)
        format = "We can write #0, for whole numbers #1.";
    else if (step->kind == CLAUSE_SUPPOSE && !step->expr)
        format = "Suppose that this is false.";
    else if (step->kind == CLAUSE_CASE && step->level > 0)
        format = "Within that, take the case where #0.";
    if (format && (step->expr || step->kind != CLAUSE_EVERY_CASE))
        writer_say(writer, format, writer_words(writer, step->expr),
                   text_series(writer->arena, &step->names, "and"));
}

// The premises of a plain claim are known from its first line, so a reader is told of them.
static void write_premises(Writer *writer, const Expr *claim) {
    writer->premises = (ExprList){0};
    if (claim->kind != EXPR_IMPLIES)
        return;
    expr_split(writer->arena, claim->arg[0], EXPR_AND, &writer->premises);
    writer_say(writer, "We are given that #0.", writer_words(writer, claim->arg[0]), NULL);
}

// Closes the last heading. Where no `end:` has said it, this is why the invariants are enough.
static void write_what_is_ruled_out(Writer *writer, bool is_last) {
    const Proposition *theorem = writer->theorem;
    const bool is_unsaid = is_last && writer->heading && theorem->form == FORM_NEVER;
    writer_close_heading(writer);
    const bool is_long =
        expr_contains(theorem->claim, EXPR_BAG_ALL) || expr_contains(theorem->claim, EXPR_CELL);
    if (is_unsaid)
        writer_say(writer,
                   is_long && theorem->game->goal && expr_same(theorem->claim, theorem->game->goal)
                       ? "But that could not all be so once the goal was reached."
                       : "But that could not all be so on a board where #0.",
                   writer_words(writer, theorem->claim), NULL);
}

static void write_outline(Writer *writer, const Statement *statement, bool is_last) {
    writer->opener = NULL;
    switch (statement->kind) {
    case CLAUSE_DEFINE:
        writer_say(writer, "We #0.", print_definitions(writer->arena, &statement->functions), NULL);
        break;
    case CLAUSE_LEMMA:
        writer_say(writer, "First we prove a smaller fact, \"#1\": #0.",
                   writer_words(writer, statement->expr), statement->name);
        write_premises(writer, statement->expr);
        break;
    case CLAUSE_THEOREM:
        writer->premises = (ExprList){0};
        if (!writer->theorem->game)
            write_premises(writer, writer->theorem->claim);
        break;
    case CLAUSE_INVARIANT:
    case CLAUSE_DECREASING:
    case CLAUSE_STRATEGY:
    case CLAUSE_LOWERING:
    case CLAUSE_REPLAY:
    case CLAUSE_LOSING: writer_heading(writer, statement); break;
    case CLAUSE_INDUCTION:
        writer->induction = statement;
        writer_of_induction(writer, "We use induction on #0, starting from #1.");
        break;
    case CLAUSE_REPLY: writer_reply(writer, statement); break;
    case CLAUSE_QED:
        write_what_is_ruled_out(writer, is_last);
        writer_say(writer,
                   !is_last                ? "That proves the smaller fact."
                   : writer->theorem->game ? "Therefore #0."
                                           : "That proves the claim.",
                   prose_theorem(writer->arena, writer->theorem), NULL);
        break;
    case CLAUSE_GAME:
    case CLAUSE_GIVEN:
    case CLAUSE_ANY_BOARD: break;
    default:
        if (statement->kind == CLAUSE_END)
            writer_close_heading(writer);
        else if (statement->kind == CLAUSE_STEP)
            writer_settle_base(writer);
        writer->opener = statement;
    }
}

static void write_in_part(Writer *writer, const Statement *step, ClauseKind next) {
    const bool ends_in_clash = step->kind == CLAUSE_CLAIM && next == CLAUSE_CONTRADICTION;
    writer_open_part(writer);
    if (step->kind != CLAUSE_CLAIM) {
        write_step(writer, step);
    } else if (ends_in_clash && was_known_anyway(writer, step->expr)) {
        writer_say(writer, "But #0.", writer_words(writer, step->expr), NULL);
    } else {
        write_claim(writer, step, next != CLAUSE_CLAIM);
        if (ends_in_clash)
            write_clash(writer, step->expr);
    }
}

static void write_statements(Writer *writer, const Statements *all) {
    for (size_t i = 0; i < all->count; i++) {
        const Statement *statement = &all->items[i];
        if (statement->kind < CLAUSE_CLAIM)
            write_outline(writer, statement, i + 1 == all->count);
        else
            write_in_part(writer, statement,
                          i + 1 < all->count ? all->items[i + 1].kind : CLAUSE_QED);
        writer->claims = statement->kind == CLAUSE_CLAIM ? writer->claims + 1 : 0;
    }
}

// What the formulas about places mean.
static void write_key(Writer *writer, const Game *game, const char *text) {
    Arena *arena = writer->arena;
    StringList values = {0};
    for (size_t i = 0; i < game->look.values.count; i++) {
        const ValueLook *look = &game->look.values.items[i];
        const char *called = look->called ? look->called : FIGURES[look->figure].called;
        if (look->value && called)
            LIST_PUSH(arena, &values,
                      arena_format(arena, "%s means %s", game_value_text(arena, game, look->value),
                                   called));
    }
    if (mentions(text, "v"))
        writer_say(writer,
                   values.count ? "(Here v is what stands in a place: #0.)"
                                : "(Here v is what stands in a place.)",
                   text_series(arena, &values, "and"), NULL);
    if (game->plan.rows && mentions(text, "r|c"))
        writer_say(writer, "(A place's row is r, and its column is c.)", NULL, NULL);
}

const char *paragraph_of(Arena *arena, const Proof *proof) {
    const ProofOutcome outcome = proof_outcome(arena, proof);
    if (outcome.verdict != PROOF_PROVED)
        return NULL;
    Writer writer = {.arena = arena, .theorem = proof_theorem(proof)};
    const Game *game = writer.theorem->game;
    const bool has_places = game && game_has_places(game);
    const Statements all = instance_free_statements(arena, proof);
    writer_say(&writer, "We claim that #0.", prose_theorem(arena, writer.theorem), NULL);
    if (outcome.dull_fall)
        writer_say(&writer, "The game ends, because every move lowers #0.",
                   writer_words(&writer, outcome.dull_fall), NULL);
    write_statements(&writer, &all);
    const char *text = text_join(arena, &writer.sentences, " ");
    if (strchr(text, '\''))
        writer_say(&writer, "(The mark ' means \"after the move\".)", NULL, NULL);
    if (has_places)
        write_key(&writer, game, text);
    text = text_join(arena, &writer.sentences, " ");
    // A move on places is not written out, so the story says what it is.
    return has_places && *game->rules
               ? arena_format(arena, "%s %s",
                              text_trim(arena, text_on_one_line(arena, game->rules)), text)
               : text;
}

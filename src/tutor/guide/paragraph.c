#include "tutor/guide/paragraph.h"

#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "tutor/guide/prose.h"
#include "tutor/size/reason.h"

typedef struct {
    Arena *arena;
    const Proposition *theorem;
    StringList sentences;
    const Statement *heading;   // the last one, or NULL
    const Statement *induction; // that is under way, or NULL
    unsigned parts;             // a bit for each kind of part that has had a step under it
    StringList moves;           // the named ones among those parts
    const Statement *opener;    // of a part that has had no step yet
    size_t claims;              // in a row, since anything else was written
    ExprList premises;          // of the claim or lemma that is being proved
    bool has_blocks;            // it has had a case or a supposition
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
    const ClauseKind under = writer->heading ? writer->heading->kind : CLAUSE_LOSING;
    sentence(writer,
             reply->level == WORD_OPENING ? "The winner opens with #0."
             : under == CLAUSE_LOSING
                 ? (has_when ? "When #1, playing #0 hands over a losing position."
                             : "From any other position, playing #0 hands over a losing one.")
             : has_when                 ? "When #1, play #0."
             : under == CLAUSE_STRATEGY ? "They answer each move with #0, where the letters on the "
                                          "right are those of the move just made."
                                        : "Play #0.",
             choices.count ? text_join(arena, &choices, ", ") : "the only move",
             in_words(writer, reply->expr));
}

static bool has_argued(const Writer *writer, ClauseKind part) {
    return writer->parts & 1U << part;
}

static void write_of_induction(Writer *writer, const char *format) {
    sentence(writer, format, writer->induction->names.items[0],
             in_words(writer, writer->induction->expr));
}

// Each of these says a part that had no steps, since a reader must still be told that it holds.
static void settle(Writer *writer, ClauseKind part, const char *words) {
    if (!has_argued(writer, part))
        sentence(writer, words, NULL, NULL);
    writer->parts |= 1U << part;
}

static void settle_base(Writer *writer) {
    if (!has_argued(writer, CLAUSE_BASE))
        write_of_induction(writer, "For #0 = #1 we can check it directly.");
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
        sentence(writer,
                 left.count ? "By the rules, the move #1 also #0." : "By the rules, every move #0.",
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
static void write_opening(Writer *writer) {
    const Statement *opener = writer->opener;
    writer->opener = NULL;
    if (!opener)
        return;
    switch (opener->kind) {
    case CLAUSE_MOVE: write_move(writer, opener->rule); break;
    case CLAUSE_START: sentence(writer, "Look at the start.", NULL, NULL); break;
    case CLAUSE_STUCK: sentence(writer, "Look at a position with no move.", NULL, NULL); break;
    case CLAUSE_END: sentence(writer, "Now we put this together.", NULL, NULL); return;
    case CLAUSE_BASE: write_of_induction(writer, "First take #0 = #1."); break;
    case CLAUSE_STEP:
        write_of_induction(writer, "Now suppose that the claim holds for #0, and look at #0 + 1.");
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
        settle_moves(writer, "keeps this true");
        return has_argued(writer, CLAUSE_START) ? "So it is always true."
                                                : "It is true at the start, so it is always true.";
    default: return NULL;
    }
}

static void close_heading(Writer *writer) {
    const char *moral = writer->heading ? settle_heading(writer, writer->heading) : NULL;
    if (moral)
        sentence(writer, moral, NULL, NULL);
    if (writer->induction) {
        settle_base(writer);
        settle(writer, CLAUSE_STEP, "From each value, algebra gives the next.");
    }
    writer->heading = writer->induction = NULL;
    writer->parts = 0;
    writer->moves.count = 0;
}

static void write_heading(Writer *writer, const Statement *heading) {
    static const char *const FORMS[CLAUSE_QED] = {
        [CLAUSE_INVARIANT] = "We show that, all through the game, #0.",
        [CLAUSE_LOSING] = "Call a position losing when #0.",
        [CLAUSE_DECREASING] = "We show that every move lowers #0, which is never negative.",
        [CLAUSE_STRATEGY] = "The winner makes sure that, after each of their moves, #0.",
        [CLAUSE_LOWERING] = "We choose moves that lower #0, which is never negative.",
        [CLAUSE_REPLAY] = "Play these moves: #1."};
    close_heading(writer);
    writer->heading = heading;
    sentence(writer,
             heading->kind == CLAUSE_INVARIANT && !expr_is_claim(heading->expr)
                 ? "We show that no move changes #0."
                 : FORMS[heading->kind],
             in_words(writer, heading->measure ? heading->measure : heading->expr), heading->name);
}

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
    if (!known && writer->premises.count > 0)
        known = expr_all_of(writer->arena, &writer->premises);
    if (known)
        sentence(writer, "But we know that #0.", in_words(writer, known), NULL);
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
    writer->premises = (ExprList){0};
    if (claim->kind != EXPR_IMPLIES)
        return;
    expr_split(writer->arena, claim->arg[0], EXPR_AND, &writer->premises);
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
    case CLAUSE_LOSING: write_heading(writer, statement); break;
    case CLAUSE_INDUCTION:
        writer->induction = statement;
        write_of_induction(writer, "We use induction on #0, starting from #1.");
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
    case CLAUSE_GIVEN:
    case CLAUSE_ANY_BOARD: break;
    default:
        if (statement->kind == CLAUSE_END)
            close_heading(writer);
        else if (statement->kind == CLAUSE_STEP)
            settle_base(writer);
        writer->opener = statement;
    }
}

static bool has_letters(const Writer *writer, const Expr *expr) {
    StringList names = {0};
    expr_free_names(writer->arena, expr, &names);
    return names.count > 0;
}

// A sum in plain numbers is no part of an argument about every number.
static bool is_only_an_example(const Writer *writer, const Statement *step) {
    return step->kind == CLAUSE_CLAIM && !writer->theorem->game && !writer->induction &&
           !writer->has_blocks && has_letters(writer, writer->theorem->claim) &&
           expr_is_comparison(step->expr) && !expr_contains(step->expr, EXPR_MOD) &&
           !expr_contains(step->expr, EXPR_CALL) && !has_letters(writer, step->expr) &&
           !expr_contains(writer->theorem->claim, EXPR_EXISTS);
}

static void write_in_part(Writer *writer, const Statement *step, ClauseKind next) {
    const bool ends_in_clash = step->kind == CLAUSE_CLAIM && next == CLAUSE_CONTRADICTION;
    write_opening(writer);
    writer->has_blocks = writer->has_blocks || step->kind >= CLAUSE_CASE;
    if (step->kind != CLAUSE_CLAIM) {
        write_step(writer, step);
    } else if (ends_in_clash && was_known_anyway(writer, step->expr)) {
        sentence(writer, "But #0.", in_words(writer, step->expr), NULL);
    } else {
        write_claim(writer, step, next != CLAUSE_CLAIM);
        if (ends_in_clash)
            write_clash(writer, step->expr);
    }
}

static void write_statements(Writer *writer, const Statements *all) {
    for (size_t i = 0; i < all->count; i++) {
        const Statement *statement = &all->items[i];
        if (is_only_an_example(writer, statement))
            continue;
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
        sentence(writer,
                 values.count ? "(Here v is what stands in a place: #0.)"
                              : "(Here v is what stands in a place.)",
                 text_series(arena, &values, "and"), NULL);
    if (game->plan.rows && mentions(text, "r|c"))
        sentence(writer, "(A place's row is r, and its column is c.)", NULL, NULL);
}

const char *paragraph_of(Arena *arena, const Proof *proof) {
    const ProofOutcome outcome = proof_outcome(arena, proof);
    if (outcome.verdict != PROOF_PROVED)
        return NULL;
    Writer writer = {.arena = arena, .theorem = proof_theorem(proof)};
    const Game *game = writer.theorem->game;
    const bool has_places = game && game_has_places(game);
    const ProofLines lines = proof_lines(arena, proof);
    Statements all = {0};
    for (size_t i = 0; i < lines.count; i++)
        LIST_APPEND(arena, &all, &lines.items[i]);
    sentence(&writer, "We claim that #0.", prose_theorem(arena, writer.theorem), NULL);
    if (outcome.dull_fall)
        sentence(&writer, "The game ends, because every move lowers #0.",
                 in_words(&writer, outcome.dull_fall), NULL);
    write_statements(&writer, &all);
    const char *text = text_join(arena, &writer.sentences, " ");
    if (strchr(text, '\''))
        sentence(&writer, "(The mark ' means \"after the move\".)", NULL, NULL);
    if (has_places)
        write_key(&writer, game, text);
    text = text_join(arena, &writer.sentences, " ");
    // A move on places is not written out, so the story says what it is.
    return has_places && *game->rules
               ? arena_format(arena, "%s %s",
                              text_trim(arena, text_on_one_line(arena, game->rules)), text)
               : text;
}

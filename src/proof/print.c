// Writes theorems and the lines of proofs as text.
#include "logic/values/print.h"
#include "base/text.h"
#include "proof/statement.h"
#include "proof/theorem.h"
#include "trusted/obligation/rules.h"

static const char *any_board_text(Arena *arena, const Expr *claim) {
    return !claim || claim->kind == EXPR_TRUE
               ? "from any board"
               : arena_format(arena, "from any board where %s", print_expr(arena, claim));
}

static const char *conclusion_text(Arena *arena, const Proposition *theorem) {
    const char *claim = print_expr(arena, theorem->claim);
    switch (theorem->form) {
    case FORM_PLAIN: return claim;
    case FORM_ALWAYS: return arena_format(arena, "always %s", claim);
    case FORM_NEVER: return arena_format(arena, "never %s", claim);
    case FORM_FINALLY: return arena_format(arena, "finally %s", claim);
    case FORM_REACHES: return arena_format(arena, "can reach %s", claim);
    default: break;
    }
    const char *wins = arena_format(arena, "%s %s", theorem->game->players[theorem->player],
                                    theorem->form == FORM_WINS ? "wins" : "always wins");
    if (!theorem->both_ways && !theorem_is_conditional(theorem))
        return wins;
    return arena_format(arena, "%s %s %s", wins, theorem->both_ways ? "iff" : "if", claim);
}

const char *theorem_conditions_text(Arena *arena, const Expr *given, const Expr *any_board) {
    Text text = {.arena = arena};
    if (given)
        text_format(&text, "given %s: ", print_expr(arena, given));
    if (any_board)
        text_format(&text, "%s: ", any_board_text(arena, any_board));
    return text_string(&text);
}

const char *theorem_text(Arena *arena, const Proposition *theorem) {
    if (theorem->form == FORM_PLAIN)
        return print_with_definitions(arena, theorem->claim);
    return arena_format(arena, "%s%s",
                        theorem_conditions_text(arena, theorem->given, theorem->any_board),
                        conclusion_text(arena, theorem));
}

static const char *opener_text(Arena *arena, const char *word, const Statement *statement) {
    const MoveRule *rule = statement->rule;
    const Game *game = statement->game;
    Text text = {.arena = arena};
    text_add(&text, word);
    if (rule && rule->name && !(game && game->moves.count == 1))
        text_format(&text, " %s", rule->name);
    if (statement->answers && statement->answers != rule)
        text_format(&text, " to %s", statement->answers->name);
    const StringList names = !rule  ? (StringList){0}
                             : game ? rules_move_names(arena, game, rule).all
                                    : rule->names;
    for (size_t i = 0, shown = 0; i < statement->values.count && i < names.count; i++)
        if (statement->values.items[i] &&
            (i < rule->names.count || rule->shapes.count > 1 ||
             !same_text(names.items[i], rules_move_names(arena, game, rule).way)))
            text_format(&text, "%s %s = %s", shown++ == 0 ? " with" : ",", names.items[i],
                        print_expr(arena, statement->values.items[i]));
    if (statement->expr && statement->expr->kind != EXPR_TRUE)
        text_format(&text, " when %s", print_expr(arena, statement->expr));
    text_add(&text, statement->kind == CLAUSE_MOVE ? ":" : "");
    return text_string(&text);
}

static const char *uncited_text(Arena *arena, const Statement *statement) {
    static const char *const BEFORE_EXPR[] = {
        [CLAUSE_INVARIANT] = "invariant: ",
        [CLAUSE_DECREASING] = "decreasing: ",
        [CLAUSE_LOSING] = "losing: ",
        [CLAUSE_GIVEN] = "given ",
        [CLAUSE_STRATEGY] = "strategy: ",
        [CLAUSE_END] = "end:",
        [CLAUSE_BASE] = "base:",
        [CLAUSE_STEP] = "step:",
        [CLAUSE_START] = "start:",
        [CLAUSE_STUCK] = "stuck:",
        [CLAUSE_QED] = "qed",
        [CLAUSE_CLAIM] = "",
        [CLAUSE_ASSUME] = "assume ",
        [CLAUSE_OTHERWISE] = "otherwise",
        [CLAUSE_EVERY_CASE] = "in every case ",
        [CLAUSE_SIMILARLY] = "similarly",
        [CLAUSE_WLOG] = "wlog ",
        [CLAUSE_CONTRADICTION] = "contradiction",
        [CLAUSE_TODO] = "todo",
    };
    static const char *const REPLIES[] = {
        [WORD_REPLY] = "reply", [WORD_OPENING] = "opening:", [WORD_PLAY] = "play:"};
    static const char *const CASES[] = {"case", "subcase", "subsubcase"};
    const char *expr = statement->expr ? print_expr(arena, statement->expr) : "";
    const char *names = text_join(arena, &statement->names, ", ");
    switch (statement->kind) {
    case CLAUSE_GAME: return arena_format(arena, "game %s", statement->name);
    case CLAUSE_ANY_BOARD: return any_board_text(arena, statement->expr);
    case CLAUSE_LEMMA:
        return arena_format(arena, "lemma %s: %s", statement->name,
                            print_after_definitions(arena, &statement->functions, expr));
    case CLAUSE_DEFINE: return print_definitions(arena, &statement->functions);
    case CLAUSE_THEOREM:
        return arena_format(arena, "theorem: %s",
                            print_after_definitions(arena, &statement->functions,
                                                    conclusion_text(arena, statement->theorem)));
    case CLAUSE_INDUCTION: return arena_format(arena, "induction on %s from %s", names, expr);
    case CLAUSE_MOVE: return opener_text(arena, "move", statement);
    case CLAUSE_REPLY: return opener_text(arena, REPLIES[statement->level], statement);
    case CLAUSE_LOWERING:
        return arena_format(arena, "lowering: %s%s%s", print_expr(arena, statement->measure),
                            statement->expr ? " keeping " : "", expr);
    case CLAUSE_REPLAY: return arena_format(arena, "replay: %s", statement->name);
    case CLAUSE_LET: return arena_format(arena, "let %s = %s", names, expr);
    case CLAUSE_USE: return arena_format(arena, "use %s = %s", names, expr);
    case CLAUSE_OBTAIN: return arena_format(arena, "obtain %s such that %s", names, expr);
    case CLAUSE_CASE: return arena_format(arena, "%s %s", CASES[statement->level], expr);
    case CLAUSE_SUPPOSE: return arena_format(arena, "suppose %s", statement->expr ? expr : "not");
    default: return arena_format(arena, "%s%s", BEFORE_EXPR[statement->kind], expr);
    }
}

const char *statement_text(Arena *arena, const Statement *statement) {
    const char *text = uncited_text(arena, statement);
    return statement->cited ? arena_format(arena, "%s by %s", text, statement->cited) : text;
}

const char *proof_line_text(Arena *arena, const ProofLine *line) {
    Text text = {.arena = arena};
    for (size_t i = 0; i < line->count; i++) {
        const ClauseKind last = i > 0 ? line->items[i - 1].kind : CLAUSE_CLAIM;
        if (last == CLAUSE_INDUCTION || last == CLAUSE_REPLY)
            text_add(&text, ":");
        if (i > 0)
            text_add(&text, ends_with(text_string(&text), ":") ? " " : "; ");
        text_add(&text, statement_text(arena, &line->items[i]));
    }
    return text_string(&text);
}

const char *proof_lines_text(Arena *arena, const ProofLines *lines) {
    Text text = {.arena = arena};
    for (size_t i = 0; i < lines->count; i++)
        text_format(&text, "%s\n", proof_line_text(arena, &lines->items[i]));
    return text_string(&text);
}

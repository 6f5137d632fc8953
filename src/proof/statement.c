#include "proof/statement.h"

void lines_add(Arena *arena, ProofLines *lines, Statement statement) {
    LIST_PUSH(arena, lines, (ProofLine){arena_copy(arena, &statement, 1, sizeof statement), 1, 1});
}

void lines_add_theorem(Arena *arena, ProofLines *lines, const Proposition *theorem) {
    if (theorem->given)
        lines_add(arena, lines, (Statement){.kind = CLAUSE_GIVEN, .expr = theorem->given});
    if (theorem->any_board)
        lines_add(arena, lines, (Statement){.kind = CLAUSE_ANY_BOARD, .expr = theorem->any_board});
    FunctionList functions = {0};
    if (!theorem->game)
        functions_of(arena, theorem->claim, &functions);
    lines_add(arena, lines,
              (Statement){.kind = CLAUSE_THEOREM,
                          .functions = functions,
                          .theorem = arena_copy(arena, theorem, 1, sizeof *theorem)});
}

const Expr *statement_chain_end(const Statement *statement) {
    const Expr *claim = statement->expr;
    if (!claim || !expr_is_claim(claim))
        return claim;
    while (claim->kind == EXPR_AND)
        claim = claim->arg[1];
    return expr_is_comparison(claim) || claim->kind == EXPR_CONGRUENT ? claim->arg[1] : NULL;
}

Statement statement_swapped(Arena *arena, const Statement *statement, const StringList *pair) {
    Statement swapped = *statement;
    const Expr *others[] = {expr_name(arena, pair->items[1]), expr_name(arena, pair->items[0])};
    if (statement->expr)
        swapped.expr = expr_substitute_all(arena, statement->expr, 2, pair->items, others);
    return swapped;
}

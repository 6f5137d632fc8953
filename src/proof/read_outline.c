// Reads the outline of a proof: what is proved, its headings, and the lines that open its parts.
#include <string.h>

#include "base/text.h"
#include "proof/reader.h"

static const Game *open_game(const Checker *checker, Snippet name, Error *error) {
    if (name.length > 2 && strchr("\"'", *name.start) && name.start[name.length - 1] == *name.start)
        name = (Snippet){name.start + 1, name.length - 2};
    return game_open(checker->arena, snippet_text(checker->arena, name), checker->options->path,
                     error);
}

// game ID-OR-PATH
static bool read_game(LineReader *reader, Snippet name, Statement *statement) {
    Checker *checker = reader->checker;
    statement->name = snippet_text(checker->arena, name);
    statement->game = checker->options->game;
    if (statement->game)
        return true;
    if (name.length == 0)
        return reader_refuse(reader, name, "`game` needs the game's id, or the path of its file.",
                             "`games` lists the installed ones.");
    // A file's name may really hold a curly quote or a long dash.
    const Clauses typed = clauses_of(reader->scratch, reader->typed);
    Error error;
    statement->game = open_game(checker, name, &error);
    if (!statement->game && typed.count > 0 && typed.items[0].kind == CLAUSE_GAME)
        statement->game = open_game(checker, typed.items[0].rest, &error);
    return statement->game || checker_refuse_at(checker, name, &error);
}

// lemma NAME: CLAIM
static bool read_lemma(LineReader *reader, Snippet text, Statement *statement) {
    const Snippet word = snippet_word(&text);
    if (word.length == 0 || !snippet_skip(&text, ":"))
        return reader_refuse(reader, word, "A lemma needs a name, a colon and a claim.",
                             "Write it like this: lemma neighbours: n(n + 1) is even");
    statement->name = snippet_text(reader->checker->arena, word);
    statement->expr = reader_plain_claim(reader, text);
    return statement->expr != NULL;
}

// induction on NAME from TERM
static bool read_induction(LineReader *reader, Snippet text, Statement *statement) {
    Snippet variable;
    Snippet base;
    if (!snippet_skip(&text, "on") ||
        !snippet_cut(text, ", from|from|, starting from|starting from|starting at|>=", &variable,
                     &base))
        return reader_refuse(reader, text, "`induction` needs its variable, and where it starts.",
                             "Write it like this: induction on n from 0");
    const char *counted = reader_name(reader, variable);
    if (!counted)
        return false;
    if (!strings_contain(&reader->scope.names, counted))
        return reader_refuse(reader, variable, "The claim does not have this variable.", "");
    LIST_PUSH(reader->checker->arena, &statement->names, counted);
    Snippet again;
    snippet_cut(base, "=", &again, &base);
    statement->expr = reader_expr(reader, base, WANT_TERM);
    return statement->expr != NULL;
}

static const char *kinds_of_move(Arena *arena, const Game *game) {
    StringList names = {0};
    for (size_t i = 0; i < game->moves.count; i++)
        if (game->moves.items[i].name)
            LIST_PUSH(arena, &names, game->moves.items[i].name);
    if (names.count == 0)
        return "This game has one kind of move, so leave the name out.";
    return arena_format(arena, "Name one of %s.", text_series(arena, &names, "or"));
}

static const MoveRule *read_rule(LineReader *reader, const Game *game, Snippet name) {
    Arena *arena = reader->checker->arena;
    const MoveRule *rule = game_rule(game, snippet_text(arena, name));
    if (!rule)
        reader_refuse(reader, name, "The game has no kind of move with this name.",
                      kinds_of_move(arena, game));
    return rule;
}

static bool has_just_these_names(const MoveRule *rule, const StringList *names) {
    for (size_t i = 0; i < rule->names.count; i++)
        if (!strings_contain(names, rule->names.items[i]))
            return false;
    return names->count == rule->names.count;
}

// With no name, the one kind of move that the values fit.
static const MoveRule *rule_of(LineReader *reader, const Game *game, Snippet name,
                               const StringList *names) {
    if (name.length > 0)
        return read_rule(reader, game, name);
    const MoveRule *found = NULL;
    size_t fitting = 0;
    for (size_t i = 0; i < game->moves.count; i++) {
        if (game->moves.count == 1 || has_just_these_names(&game->moves.items[i], names)) {
            found = &game->moves.items[i];
            fitting++;
        }
    }
    if (fitting != 1)
        reader_refuse(reader, name, "I cannot tell which kind of move this reply is.",
                      kinds_of_move(reader->checker->arena, game));
    return fitting == 1 ? found : NULL;
}

static bool refuse_values(LineReader *reader, const MoveRule *rule, Snippet at) {
    Arena *arena = reader->checker->arena;
    if (rule->names.count == 0)
        return reader_refuse(reader, at, "This kind of move has nothing to choose.",
                             "Leave out `with`.");
    return reader_refuse(
        reader, at, "A reply gives one value for each name that the move chooses.",
        arena_format(arena, "Write `with %s = ...`.", text_join(arena, &rule->names, " = ..., ")));
}

// reply [NAME] [with d = TERM, ...] [when CLAIM]
static bool read_reply(LineReader *reader, Snippet text, Statement *reply) {
    Arena *arena = reader->checker->arena;
    Snippet condition = {0};
    Snippet list = {text.start, 0};
    const bool conditional = snippet_cut(text, ", when|when|, if|if", &text, &condition);
    if (!snippet_cut(text, "with", &text, &list) && snippet_cut(text, "=", &list, &list)) {
        list = text;
        text.length = 0;
    }
    const Snippet at = list;
    StringList given = {0};
    ExprList values = {0};
    while (list.length > 0) {
        const char *name;
        const Expr *value;
        if (!reader_equation(reader, &list, &name, &value))
            return false;
        LIST_PUSH(arena, &given, name);
        LIST_PUSH(arena, &values, value);
    }
    reply->rule = rule_of(reader, reader->game, text, &given);
    if (!reply->rule)
        return false;
    if (!has_just_these_names(reply->rule, &given))
        return refuse_values(reader, reply->rule, at);
    for (size_t i = 0; i < given.count; i++)
        LIST_PUSH(arena, &reply->values,
                  expr_substitute_all(arena, expr_name(arena, reply->rule->names.items[i]),
                                      given.count, given.items, values.items));
    reply->expr = conditional ? reader_expr(reader, condition, WANT_CLAIM) : NULL;
    return reply->expr || !conditional;
}

static bool read_subject(LineReader *reader, Snippet text, Wanted wanted, Statement *statement) {
    statement->expr = reader_expr(reader, text, wanted);
    return statement->expr != NULL;
}

static bool read_rest(LineReader *reader, Snippet text, Statement *statement) {
    switch (statement->kind) {
    case CLAUSE_GAME: return read_game(reader, text, statement);
    case CLAUSE_ANY_BOARD: statement->expr = read_any_board(reader, text); return statement->expr;
    case CLAUSE_DEFINE: return reader_define(reader, text);
    case CLAUSE_LEMMA: return read_lemma(reader, text, statement);
    case CLAUSE_THEOREM: statement->theorem = read_theorem(reader, text); return statement->theorem;
    case CLAUSE_INVARIANT: return read_subject(reader, text, WANT_EITHER, statement);
    case CLAUSE_DECREASING: return read_subject(reader, text, WANT_TERM, statement);
    case CLAUSE_LOSING: return read_subject(reader, text, WANT_CLAIM, statement);
    case CLAUSE_INDUCTION: return read_induction(reader, text, statement);
    case CLAUSE_REPLY: return read_reply(reader, text, statement);
    case CLAUSE_MOVE:
        statement->rule = text.length > 0 ? read_rule(reader, reader->game, text) : NULL;
        return statement->rule || text.length == 0;
    default: return true;
    }
}

bool read_outline(LineReader *reader, const Clause *clause, ProofLine *statements) {
    Statement statement = {.kind = clause->kind};
    const size_t known = reader->scope.functions.count;
    if (!read_rest(reader, clause->rest, &statement))
        return false;
    for (size_t i = known; i < reader->scope.functions.count; i++)
        LIST_PUSH(reader->checker->arena, &statement.functions, reader->scope.functions.items[i]);
    LIST_PUSH(reader->checker->arena, statements, statement);
    return true;
}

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

static bool read_subject(LineReader *reader, Snippet text, Wanted wanted, Statement *statement) {
    statement->expr = reader_expr(reader, text, wanted);
    return statement->expr != NULL;
}

// lowering: TERM [keeping CLAIM]
static bool read_lowering(LineReader *reader, Snippet text, Statement *statement) {
    Snippet kept;
    const bool keeps = snippet_cut(text, ", keeping|keeping", &text, &kept);
    statement->measure = reader_expr(reader, text, WANT_TERM);
    return statement->measure && (!keeps || read_subject(reader, kept, WANT_CLAIM, statement));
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
    case CLAUSE_MOVE: return read_move(reader, text, statement);
    case CLAUSE_GIVEN: statement->expr = read_given(reader, text); return statement->expr;
    case CLAUSE_STRATEGY: return read_subject(reader, text, WANT_CLAIM, statement);
    case CLAUSE_LOWERING: return read_lowering(reader, text, statement);
    case CLAUSE_REPLAY: statement->name = snippet_text(reader->checker->arena, text); return true;
    default: return true;
    }
}

bool read_outline(LineReader *reader, const Clause *clause, ProofLine *statements) {
    Statement statement = {.kind = clause->kind, .level = clause->level};
    const size_t known = reader->scope.functions.count;
    if (!read_rest(reader, clause->rest, &statement))
        return false;
    for (size_t i = known; i < reader->scope.functions.count; i++)
        LIST_PUSH(reader->checker->arena, &statement.functions, reader->scope.functions.items[i]);
    LIST_PUSH(reader->checker->arena, statements, statement);
    return true;
}

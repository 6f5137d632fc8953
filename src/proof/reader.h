// Reads a line's clauses into statements, and reports what cannot be read with its place.
#ifndef PROOF_READER_H
#define PROOF_READER_H

#include "proof/checker.h"
#include "proof/statement.h"

typedef struct {
    Checker *checker;
    Arena *scratch;    // for what is needed only while the line is read
    const char *typed; // the line before its quotes and dashes were straightened
    // What the lines above have settled. Each pointer may be NULL.
    Scope scope;
    const Game *game;
    const Expr *any_board;
    const Expr *given;
    bool in_a_strategy;
    const Expr *chain_end; // what a leading `=` goes on from
    ExprList reworded;     // what was typed in words
    const Expr *surprise;  // what may not mean what it looks like, such as f(n); or NULL
} LineReader;

// Each adds a clause's statements, usually one, and is false after reporting a problem.
bool read_outline(LineReader *reader, const Clause *clause, ProofLine *statements);
bool read_step(LineReader *reader, const Clause *clause, ProofLine *statements);

// What follows `move`; and what follows `reply`, `opening:` or `play:`.
bool read_move(LineReader *reader, Snippet text, Statement *statement);
bool read_reply(LineReader *reader, Snippet text, Statement *reply);

// What follows `given`, `from any board where`, and what follows `theorem:`. NULL after reporting a
// problem.
const Expr *read_given(LineReader *reader, Snippet text);
const Expr *read_any_board(LineReader *reader, Snippet text);
const Proposition *read_theorem(LineReader *reader, Snippet text);

// Changes what may be spoken of, but keeps the functions that have been defined.
void reader_enter(LineReader *reader, Scope scope);
// A claim about all integers, which may begin `define ...;`. NULL after reporting a problem.
const Expr *reader_plain_claim(LineReader *reader, Snippet text);
bool reader_define(LineReader *reader, Snippet text);

// NULL after reporting a problem.
const Expr *reader_expr(LineReader *reader, Snippet text, Wanted wanted);
// The same for a claim that lacks its left side, and perhaps a `verb` after that: "" or "is ".
const Expr *reader_continued(LineReader *reader, const Expr *left, const char *verb, Snippet text);
bool reader_can_read(const LineReader *reader, Snippet text);

// "k = E", from the front of a list with commas or "and" between.
bool reader_equation(LineReader *reader, Snippet *list, const char **name, const Expr **value);
// A name that may be declared; NULL after reporting a problem.
const char *reader_name(LineReader *reader, Snippet text);

void reader_show_reading(LineReader *reader, const Expr *expr);

// Reports a problem at a snippet, and returns false.
bool reader_refuse(LineReader *reader, Snippet at, const char *cause, const char *fix);

#endif

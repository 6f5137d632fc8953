// Reads the mathematics in a line's clauses, and reports what cannot be read with its place.
#ifndef PROOF_READER_H
#define PROOF_READER_H

#include "proof/checker.h"
#include "proof/clause.h"

typedef struct {
    Checker *checker;
    Arena *scratch;    // for what is needed only while the line is read
    const char *typed; // the line before its quotes and dashes were straightened
    const char *line;  // what snippets point into
    Scope scope;
    const char *reading; // set when something was typed in words
} LineReader;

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

// These report a problem at a snippet, and return false.
bool reader_refuse(LineReader *reader, Snippet at, const char *cause, const char *fix);
bool reader_refuse_excess(LineReader *reader, Snippet at, int limit, const char *things);
bool reader_refuse_error(LineReader *reader, Snippet at, Error *error);

#endif

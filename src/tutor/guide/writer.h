// A paragraph as it is being written, and its sentences about a proof's headings and parts.
#ifndef TUTOR_GUIDE_WRITER_H
#define TUTOR_GUIDE_WRITER_H

#include "proof/statement.h"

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
    const Expr *last_value;     // of the last claim, if a chain could go on from it
} Writer;

void writer_say(Writer *writer, const char *format, const char *first,
                const char *second);                              // as prose_fill
const char *writer_words(const Writer *writer, const Expr *expr); // "" for NULL

void writer_heading(Writer *writer, const Statement *heading);
void writer_close_heading(Writer *writer); // or the induction; it says the parts that had no steps
void writer_reply(Writer *writer, const Statement *reply);
void writer_open_part(Writer *writer); // before each step
void writer_of_induction(Writer *writer,
                         const char *format); // #0 is its letter, and #1 its first value
void writer_settle_base(Writer *writer);

#endif

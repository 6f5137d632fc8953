// What predicate.c and verb.c share.
#ifndef TUTOR_ESSAY_PREDICATE_H
#define TUTOR_ESSAY_PREDICATE_H

#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

#define FORMS "[written|expressed] (of|in) the form|(has|have|take[s]) the form|look[s] like"

static inline const Expr *it_of(const EssayReader *reader) {
    return expr_name(reader->arena, IT);
}

static inline const Expr *the_other(const EssayReader *reader) {
    return expr_name(reader->arena, THE_OTHER);
}

static inline const Expr *denied_if(EssayReader *reader, bool is_denied, const Expr *said) {
    return said && is_denied ? claim_denied(reader->arena, said) : said;
}

// A predicate about two numbers, with the second read from here.
const Expr *predicate_with_object(EssayReader *reader, const Expr *predicate);
const Expr *predicate_read_shared(EssayReader *reader);
const Expr *predicate_read_one(EssayReader *reader); // with no "and" or "or"
bool verb_skip_adverbs(EssayReader *reader);         // whether they deny what follows

#endif

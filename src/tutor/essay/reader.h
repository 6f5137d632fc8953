// Reads sentences into remarks, for this folder only.
//
// The grammar walks a sentence's skeleton. Each rule either reads what stands at `at` and moves
// past it, or fails and leaves the place as it was.
#ifndef TUTOR_ESSAY_READER_H
#define TUTOR_ESSAY_READER_H

#include "language/parse.h"
#include "tutor/essay/remark.h"
#include "tutor/essay/sentences.h"
#include "tutor/essay/skeleton.h"

enum { LIMIT_SENTENCE = 1000 }; // bytes

// All that a rule must put back when it fails.
typedef struct {
    const char *at;
    const Expr *focus;     // what "this" stands for
    const Expr *sides;     // the claim whose left and right sides may be spoken of
    const Expr *divisor;   // the last subject of "divides", which may be the next one too
    const Expr *modulus;   // of a congruence that gives none
    ExprList subjects;     // what "they" and "both" stand for
    StringList declared;   // by the claim in hand, as with "for some"
    size_t stand_ins;      // names made up for "an odd number" and its like
    const Expr *instance;  // the k + 1 of the P(k + 1) in hand
    const Expr *predicate; // the last that was said in words
    bool is_rule;
    bool has_pronoun; // that could mean another number
    StringList among; // the stand-ins of the subjects, after "of two odd numbers"
    const Expr *among_given;
    const Expr *last_iff; // the right side of the last "if and only if"
} ReadingPlace;

typedef struct {
    Arena *arena;
    const Expr *theorem; // NULL while it is being read, when only terms are
    Notation notation;
    FunctionList abbreviations; // "Let f(n) = n^3 - n"
    StringList citable;
    EssayRemarks remarks;

    const char *counted;   // the variable of an induction
    const Expr *statement; // what "P(n)" and "the claim" stand for
    bool has_own_statement;
    const char *set;           // the name of the set of counterexamples, or NULL
    StringList letters;        // that have been seen
    const Expr *fraction[2];   // the letters of the essay's a/b
    ExprList listed;           // the cases that have been set out
    ExprList case_subjects;    // what "both" stood for when the cases began
    ExprList topics;           // the terms that have been spoken of
    const Expr *last_division; // that was claimed, or NULL
    const Expr *aim;           // that has just been announced, or NULL
    size_t label;              // of a "Case 1" that has no condition yet

    Skeleton skeleton;
    ReadingPlace place;
    size_t depth;
    size_t line;
    size_t sentence;
    Error error;
    size_t unread_line;
    bool has_bad_term;  // the error is the parser's
    bool hides_much;    // what could not be read might mend a flaw, so no later step is judged
    bool hides_letters; // what could not be read might be algebra
} EssayReader;

// Gives NULL, for a rule that fails.
static inline void *reader_back(EssayReader *reader, const ReadingPlace *place) {
    reader->place = *place;
    return NULL;
}

// reader.c
EssayReader reader_for(Arena *arena, const Expr *theorem, Notation notation);
void reader_begin(EssayReader *reader, const EssaySentence *sentence);
bool reader_sees(const EssayReader *reader, const char *phrases);
bool reader_takes(EssayReader *reader, const char *phrases);
bool reader_has_just_read(const EssayReader *reader, const char *phrases);
size_t reader_origin(const EssayReader *reader, const char *at);
const char *reader_typed(const EssayReader *reader); // the term that stands here, or NULL
const Expr *reader_parse(EssayReader *reader, const char *text, Wanted wanted);
const Expr *reader_template(EssayReader *reader, const char *text);    // of ours, so it never fails
const Expr *reader_parse_term(EssayReader *reader, const char *typed); // in the essay's notation
const Expr *reader_term(EssayReader *reader);
const char *reader_letter(EssayReader *reader);
const Expr *reader_stand_in(EssayReader *reader);
size_t reader_line_at(const EssayReader *reader, const char *at);
void reader_add(EssayReader *reader, EssayRemark remark);
bool reader_has_remark(const EssayReader *reader, size_t first, RemarkKind kind);

// A predicate is a claim about these two names, of which most use only the first.
#define IT "it"
#define THE_OTHER "the other"
const Expr *reader_predicate(EssayReader *reader, const char *text); // from a template about x
const Expr *said_of(Arena *arena, const Expr *predicate, const Expr *subject);

typedef struct {
    bool whole;       // "if" and "implies" are part of the claim, and no step of the argument
    bool lone;        // it follows a preposition, so "x, y" is no list
    bool may_be_bare; // "hence even" has no subject
    bool supposed;
} Manner;

// dots.c
const char *dots_spelt_out(const EssayReader *reader, const char *text);

// noun.c
typedef enum { JOIN_ALL, JOIN_ANY, JOIN_NONE, JOIN_ONE } Joining;

typedef struct {
    ExprList terms;
    Joining joining;
    StringList stand_ins; // for "two odd numbers"
    const Expr *given;    // of those, or NULL
} Noun;

bool noun_read(EssayReader *reader, Noun *noun);
bool noun_read_subjects(EssayReader *reader, Noun *noun, bool lists);
bool noun_read_objects(EssayReader *reader, Noun *noun);
bool noun_add(EssayReader *reader, Noun *noun, const Expr *term);     // false for NULL
const Expr *noun_read_term(EssayReader *reader);                      // one definite number
const Expr *noun_read_series(EssayReader *reader, const Expr *count); // after "the first n"
const Expr *noun_spread(Arena *arena, const Noun *noun, const Expr *predicate, const char *name);

// pronoun.c
bool pronoun_read(EssayReader *reader, Noun *noun);
bool pronoun_read_of_theorem(EssayReader *reader, Noun *noun);
const Expr *pronoun_focus(const EssayReader *reader);
ExprList pronoun_parts(Arena *arena, const Expr *term); // its terms, or else its factors
void pronoun_note_topics(EssayReader *reader, const Expr *claim);
ExprList pronoun_other_readings(EssayReader *reader, const ReadingPlace *before, Manner manner,
                                const Expr *claim);

// kind.c
const Expr *kind_read_quality(EssayReader *reader); // one adjective, as a predicate
// "two odd integers", "a multiple of 3"
bool kind_read(EssayReader *reader, Noun *noun);
bool kind_read_unnamed(EssayReader *reader, Noun *noun); // likewise, but a letter may follow
// "odd integers a and b", "k >= 1", "j from 0 to k". Gives what is said of them, or `true`.
const Expr *kind_read_range(EssayReader *reader, StringList *names, bool may_be_bare);
const Expr *kind_as_predicate(EssayReader *reader, const Noun *noun);

// predicate.c
const Expr *predicate_read(EssayReader *reader); // what may follow "is"
const Expr *predicate_read_largest(EssayReader *reader);
const Expr *predicate_read_comparison(EssayReader *reader);

// verb.c
bool verb_is_ahead(const EssayReader *reader);
const Expr *verb_read(EssayReader *reader, const Noun *subject); // with all that it says

// chain.c
bool chain_is_ahead(const EssayReader *reader);
const Expr *chain_read(EssayReader *reader, bool equals_is_said);
const Expr *chain_read_modulus(EssayReader *reader);

// instance.c: "P(k + 1) is true", "the claim holds for n = k"
const Expr *instance_read(EssayReader *reader);
const Expr *instance_read_predicate(EssayReader *reader);

// idiom.c
const Expr *idiom_read(EssayReader *reader);
const Expr *idiom_read_about_fraction(EssayReader *reader); // "√2 is irrational"

// subject.c
const Expr *subject_read_claim(EssayReader *reader, Manner manner, bool lists);
const Expr *subject_read_none(EssayReader *reader);

// assertion.c
const Expr *assertion_read(EssayReader *reader, Manner manner);

// narration.c: whether the words that are left over, from `start` to `end`, claim nothing.
bool narration_is_idle(EssayReader *reader, const char *start, const char *end, bool is_alone);
bool narration_has_verb(const EssayReader *reader, const char *start, const char *end);

// exact.c: a claim about all numbers of a kind, by the grammar of statements.
const Expr *exact_rule(EssayReader *reader);

// naming.c: "Let P(n) be ...", "Let f(n) = ...", "Let S be the set of ...", "the least such n".
bool naming_read(EssayReader *reader);
void naming_set_statement(EssayReader *reader, const Expr *claim);
bool naming_read_least(EssayReader *reader);

// scan.c
// Adds the sentence's remarks. If it is false, the reader's `error` says why.
bool essay_read_sentence(EssayReader *reader, const EssaySentence *sentence);

#endif

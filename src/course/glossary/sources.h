// The places in which an answer may be found. answering.c tries them in the order that suits the
// kind of question. For this folder only.
#ifndef COURSE_GLOSSARY_SOURCES_H
#define COURSE_GLOSSARY_SOURCES_H

#include "course/glossary/enquiry.h"
#include "course/glossary/situation.h"

enum { MOST_ENTRIES = 2 };
// How well a reply must fit, as a percentage.
enum { FITS_EXACTLY = 88, FITS_SURELY = 72, FITS_WELL = 55, FITS_PERHAPS = 42 };

typedef struct {
    const Enquiry *enquiry;
    const Situation *situation;
    Glossary glossary;
    const Query *query;
    const KnownQuestion *known; // the likeliest that an author has foreseen
    size_t fit;
    bool is_own;     // it is the lesson's, and not the glossary's
    bool *was_exact; // set by a source that is sure that it has answered this very question
    View *view;
} Answerer;

Answerer answerer_for(const Enquiry *enquiry, const Situation *situation, View *view);

// Whether the line is little more than one of the glossary's common questions.
bool is_common(const Answerer *answerer);

// Each of these is false, and says nothing, if it has no answer.
bool tell_known(const Answerer *answerer, size_t least_fit);
// A loose fit among this step's own questions beats a passage from another step.
bool tell_known_here(const Answerer *answerer);
// The author's likeliest reply for the step at hand, for when nothing fits well.
bool tell_idea_of_step(const Answerer *answerer);
bool tell_passage(const Answerer *answerer, size_t least_fit);
// What is worked out or read off the screen is about this very question, so it comes early.
bool tell_particular(const Answerer *answerer);
bool tell_entry(const Answerer *answerer, const GlossaryEntry *entry);
// A hard word is the likelier thing to be asked about, so beside one the others are passed over.
bool tell_mentioned(const Answerer *answerer, bool everyday_too);
bool tell_common(const Answerer *answerer);
// "What is n?", and "what do a, b and c stand for?"
bool tell_names(const Answerer *answerer);
// "What does option b mean?"
bool tell_options(const Answerer *answerer);
// A sign in an author's own drawing, such as "#".
bool tell_mark(const Answerer *answerer);
// "What is the difference game?"
bool tell_game_named(const Answerer *answerer);
bool tell_last_name(const Answerer *answerer);
// "dk", or "2k"
bool tell_product(const Answerer *answerer);
// A lesson may give an everyday word a sense of its own, as with "the gap" of a sliding puzzle.
bool tell_word(const Answerer *answerer, const GlossaryEntry *entry);
bool tell_keyword(const Answerer *answerer, bool everyday_too);
// Rules say what may be done, and leave the rest unsaid.
bool tell_what_is_allowed(const Answerer *answerer);

#endif

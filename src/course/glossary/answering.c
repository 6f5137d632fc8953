#include "course/glossary/answering.h"

#include <string.h>

#include "base/text.h"
#include "course/glossary/legend.h"
#include "course/glossary/reckoning.h"
#include "course/glossary/sources.h"
#include "language/english/weight.h"

static bool tell_meaning(const Answerer *answerer) {
    const Glossary *glossary = &answerer->glossary;
    const char *subject = answerer->enquiry->subject;
    View *view = answerer->view;
    if (mentions(answerer->enquiry->text, "(this|that) (formula|line)") && tell_common(answerer))
        return true;
    const GlossaryEntry *entry = glossary_find(glossary, subject);
    if (entry && entry->why && says(answerer->enquiry->text, "what _ for")) {
        view_say(view, TONE_PLAIN, "%s %s", entry->means, entry->why);
        return true;
    }
    if (*subject && subject[1] == '(' && strpbrk(subject, "0123456789") &&
        reckoning_tell(answerer->enquiry, answerer->situation, view))
        return true;
    if ((!entry || (answerer->is_own && entry->kind != WORD_TECHNICAL)) &&
        tell_known(answerer, FITS_SURELY))
        return true;
    if (legend_tell(&answerer->situation->screen, answerer->enquiry->text, view) ||
        tell_word(answerer, entry) || tell_game_named(answerer) || tell_names(answerer) ||
        tell_mark(answerer) || tell_product(answerer))
        return true;
    if (tell_particular(answerer)) {
        if (strpbrk(subject, "^|!(") || mentions(subject, "mod|div"))
            tell_mentioned(answerer, false);
        return true;
    }
    if (tell_known(answerer, FITS_WELL) || tell_common(answerer))
        return true;
    const bool has_word = tell_mentioned(answerer, false) ||
                          tell_entry(answerer, glossary_nearest(view->arena, glossary, subject));
    if (tell_passage(answerer, has_word ? FITS_SURELY : FITS_WELL) || has_word ||
        tell_known(answerer, FITS_PERHAPS) || tell_mentioned(answerer, true) ||
        tell_last_name(answerer))
        return true;
    if (!strchr(subject, ' '))
        view_say(view, TONE_HINT,
                 "I have no entry for \"%s\". `glossary` lists the words that I know.", subject);
    return false;
}

// "Why?", "why was that wrong?" and "why not 5?" are about what has just happened.
static bool is_about_last_reply(const Answerer *answerer) {
    Arena *arena = answerer->view->arena;
    const char *tried = answerer->situation->tried;
    const char *rest = said_instead(arena, answerer->enquiry->subject,
                                    "wrong|right|not|isn't|wasn't|doesn't|didn't|won't|can't|work|"
                                    "accept|false|true|correct|line|though|tho",
                                    "");
    return weight_of_all(arena, &(Topic){0}, rest) == WEIGHT_LIGHT ||
           mentions(answerer->enquiry->text,
                    "wrong|my (answer|line)|mine|i (said|put|typed)|why not") ||
           (tried && mentions(answerer->enquiry->subject, "not|isn't|wasn't|doesn't|can't") &&
            query_covered(answerer->query, tried, NULL) >= FITS_PERHAPS);
}

static bool tell_reason(const Answerer *answerer) {
    const Situation *situation = answerer->situation;
    const bool has_reason =
        situation->reasons.count > 0 || situation->offer->proof || situation->offer->board;
    const bool looks_back = is_about_last_reply(answerer);
    if (*answerer->enquiry->subject &&
        (tell_known(answerer, FITS_EXACTLY) || tell_particular(answerer) ||
         tell_known(answerer, FITS_SURELY)))
        return true;
    if (!*answerer->enquiry->subject && tell_common(answerer))
        return true;
    const char *origin[MOST_HOLES] = {0};
    if (says_with(answerer->view->arena, answerer->enquiry->text,
                  "where (did|does) [the] _ come from|why is there (a|an) _", origin) &&
        !origin[0][1] && situation_tell_name(situation, origin[0], answerer->view))
        return true;
    if (!(looks_back && situation->tried) && *answerer->enquiry->subject &&
        (tell_known(answerer, FITS_WELL) || tell_common(answerer) ||
         tell_keyword(answerer, false) || tell_known_here(answerer) ||
         tell_passage(answerer, FITS_WELL) || (!looks_back && tell_known(answerer, FITS_PERHAPS)) ||
         (situation->offer->proof && mentions(answerer->enquiry->text, "bit|part|line|need|:") &&
          tell_keyword(answerer, true))))
        return true;
    if (tell_what_is_allowed(answerer) || (!looks_back && tell_passage(answerer, FITS_PERHAPS)))
        return true;
    const bool is_about_task = mentions(answerer->enquiry->text, "need|have to|this|that|it");
    if (!has_reason ||
        (!looks_back && !(is_about_task && (situation->offer->proof || situation->offer->board))))
        return false;
    if (looks_back && situation->tried && situation->offer->proof) {
        reckoning_tell_refusal(situation, answerer->view);
        situation_tell_task(situation, &answerer->glossary, answerer->view);
        return true;
    }
    Situation here = *situation;
    here.reasons.count = looks_back ? here.reasons.count : 0;
    situation_tell_why(&here, &answerer->glossary, answerer->view);
    return true;
}

static bool tell_whatever_fits(const Answerer *answerer) {
    const char *text = answerer->enquiry->text;
    // To use a word is not to ask what it means.
    const bool asks_for_word =
        mentions(text, "mean[s]|same as|type|write|put|say|way round|kind of|of what") ||
        said_after(text, "how (do|to|can) [i|you|u]") ||
        says(text, "(is|are) _ (a|an|like|just) _");
    const char *used =
        said_after(text, "how (do|to|can) [i|you|u] (do|use|type|write|start|set out) [a|an|the]");
    const GlossaryEntry *keyword = used ? glossary_find(&answerer->glossary, used) : NULL;
    return (answerer->is_own && tell_known(answerer, FITS_EXACTLY)) ||
           (keyword && keyword->why && tell_entry(answerer, keyword)) ||
           tell_known(answerer, FITS_EXACTLY) || tell_particular(answerer) ||
           tell_known(answerer, FITS_SURELY) ||
           (says(text, "which [one] is _|is _ (a|an) _") && tell_last_name(answerer)) ||
           (says(text, "_ is _ (isn't it|innit|right)") &&
            (tell_mentioned(answerer, false) || tell_last_name(answerer))) ||
           tell_known(answerer, FITS_WELL) ||
           (answerer->situation->offer->board && mentions(text, "have to be") &&
            tell_what_is_allowed(answerer)) ||
           tell_common(answerer) || tell_what_is_allowed(answerer) ||
           (asks_for_word && tell_mentioned(answerer, mentions(text, "mean[s]"))) ||
           tell_passage(answerer, FITS_WELL) || tell_known(answerer, FITS_PERHAPS) ||
           (text_words(answerer->view->arena, text).count <= 4 &&
            tell_mentioned(answerer, false)) ||
           (said_after(text, "is|which|what|where") && tell_last_name(answerer));
}

// An example of the question itself could be its answer, so that is left to the hints.
static bool tell_examples(const Answerer *answerer) {
    const GlossaryEntries here =
        situation_words(answerer->view->arena, answerer->situation, &answerer->glossary);
    for (size_t i = 0; i < here.count && i < MOST_ENTRIES; i++)
        tell_entry(answerer, here.items[i]);
    return false;
}

static void tell_list(const Answerer *answerer) {
    View *view = answerer->view;
    const GlossaryEntries here =
        situation_words(view->arena, answerer->situation, &answerer->glossary);
    for (size_t i = 0; i < here.count; i++)
        view_say(view, TONE_PLAIN, "- %s", here.items[i]->means);
    if (here.count > 0)
        view_say(view, TONE_QUIET,
                 "For an example, or for any other word, ask `what is` and the word.");
    else
        glossary_show_terms(&answerer->glossary, view);
}

// "Is it even?" and "is n odd?" are answers, but "is 1 a prime?" is not.
static bool tell_yes_or_no(const Answerer *answerer) {
    const char *text = answerer->enquiry->text;
    const Situation *situation = answerer->situation;
    const bool may_be_answer =
        said_after(text, "(is|would) (it|they|that|the answer)") || situation->reads_as_answer;
    // "Can I take 2?" is a polite way to move.
    if (situation->offer->board && said_after(text, "(can|could|may) i") &&
        strpbrk(text, "0123456789"))
        return false;
    if (!may_be_answer && (tell_known(answerer, FITS_SURELY) ||
                           (!situation->offer->proof && !situation->offer->board &&
                            !said_after(text, "can") && tell_particular(answerer))))
        return true;
    return tell_common(answerer) ||
           ((said_after(text, "do|does|can|are") || says(text, "is _ (a|an|the same as) _")) &&
            !said_after(text, "(is|does|do|are|can) (it|they|that|the)") &&
            !situation->reads_as_answer &&
            (tell_known(answerer, FITS_WELL) || tell_what_is_allowed(answerer) ||
             tell_mentioned(answerer, false) ||
             (said_after(text, "is") && tell_last_name(answerer))));
}

static bool tell_doubtful(const Answerer *answerer) {
    const Situation *situation = answerer->situation;
    const ProofOffer *proof = situation->offer->proof;
    const EnquiryKind kind = answerer->enquiry->kind;
    if (kind == ENQUIRY_YES_OR_NO)
        return tell_yes_or_no(answerer);
    if (kind == ENQUIRY_REMARK)
        return situation->is_no_answer && tell_known(answerer, FITS_WELL);
    if (kind == ENQUIRY_ECHO) {
        const GlossaryEntry *entry = glossary_find(&answerer->glossary, answerer->enquiry->subject);
        return entry &&
               (entry->kind == WORD_TECHNICAL ||
                text_words(answerer->view->arena, answerer->enquiry->text).count > 2) &&
               !situation->reads_as_answer && tell_entry(answerer, entry);
    }
    // In lines of the learner's own, an objection may be the very clash that the proof needs.
    if (proof && proof->around_gaps.count > 0)
        situation_tell_why(situation, &answerer->glossary, answerer->view);
    return proof && proof->around_gaps.count > 0;
}

// "What do I put for the reply?"
static void tell_part_named(const Answerer *answerer) {
    const char *part = mention_of(answerer->enquiry->text, "(for|in) the").end;
    const GlossaryEntry *entry =
        part ? glossary_find(&answerer->glossary,
                             said_before(answerer->view->arena, part, "bit|part"))
             : NULL;
    if (entry && entry->why)
        tell_entry(answerer, entry);
}

static bool tell(const Answerer *answerer) {
    switch (answerer->enquiry->kind) {
    case ENQUIRY_GLOSSARY: tell_list(answerer); return true;
    case ENQUIRY_MEANING: return tell_meaning(answerer);
    case ENQUIRY_EXAMPLE: return tell_examples(answerer);
    case ENQUIRY_WHY: return tell_reason(answerer);
    case ENQUIRY_TASK:
        tell_part_named(answerer);
        if (mentions(answerer->enquiry->text, "formula|line|symbols|mean"))
            situation_tell_signs(answerer->situation, &answerer->glossary, answerer->view);
        return query_has_telling_words(answerer->query) && answerer->is_own &&
               tell_known(answerer, FITS_SURELY);
    default: return tell_whatever_fits(answerer);
    }
}

Answered enquiry_answer(const Enquiry *enquiry, const Situation *situation, View *view) {
    const bool may_be_meant =
        enquiry->kind >= ENQUIRY_OTHER || (enquiry->kind == ENQUIRY_WHY && *enquiry->subject);
    if (enquiry->kind == ENQUIRY_NONE)
        return ANSWERED_NOT;
    const Answerer answerer = answerer_for(enquiry, situation, view);
    if (situation->takes_any_words && may_be_meant)
        return is_common(&answerer) && tell_common(&answerer) ? ANSWERED_FULLY : ANSWERED_NOT;
    // A line that an author foresaw as a question is one, whatever else it could be read as.
    const bool is_doubtful = situation->is_likely_answer || enquiry->kind > ENQUIRY_OTHER;
    if (is_doubtful && answerer.is_own && !situation->reads_as_answer &&
        text_words(view->arena, enquiry->text).count > 3 && tell_known(&answerer, FITS_EXACTLY))
        return ANSWERED_FULLY;
    if (situation->is_likely_answer)
        return ANSWERED_NOT;
    const bool surely_asks = enquiry->kind <= ENQUIRY_OTHER ||
                             (enquiry->kind <= ENQUIRY_ECHO && situation->is_no_answer);
    if (!surely_asks)
        return tell_doubtful(&answerer) ? ANSWERED_FULLY : ANSWERED_NOT;
    if (situation->wording) {
        view_say(view, TONE_PLAIN, "You can type that as `%s`.", situation->wording);
        return ANSWERED_FULLY;
    }
    const bool is_particular =
        enquiry->kind >= ENQUIRY_WHY && query_has_telling_words(answerer.query);
    const bool asks_method = said_after(enquiry->text, "how (do|can|should) (i|you|we)") &&
                             !mentions(enquiry->text, "type|write|say");
    if (tell_options(&answerer) || tell(&answerer)) {
        // A loose match may be about something else, so the step's own help comes with it.
        const bool is_loose = is_particular && !*answerer.was_exact &&
                              !(situation->tried && is_about_last_reply(&answerer));
        return is_loose && !tell_idea_of_step(&answerer) && asks_method ? ANSWERED_VAGUELY
                                                                        : ANSWERED_FULLY;
    }
    if (is_particular && tell_passage(&answerer, FITS_PERHAPS)) {
        tell_idea_of_step(&answerer);
        return ANSWERED_VAGUELY;
    }
    if (is_particular)
        view_say(view, TONE_PLAIN, "%s",
                 situation->offer->board && said_after(enquiry->text, "how (do|can) (i|you|we)")
                     ? "That is the puzzle. Look at what each kind of move does, and ask which of "
                       "them could do that. It may be that none can."
                     : "I have no answer to that one, but this may help.");
    if (is_particular)
        tell_idea_of_step(&answerer);
    situation_tell_task(situation, &answerer.glossary, view);
    // To ask what to do is not to ask how.
    if (said_after(enquiry->text, "would|will|could|does|what if"))
        return ANSWERED_FULLY; // nor is to wonder about another case, and a hint costs a mark
    const bool asks_how = enquiry->kind == ENQUIRY_TASK
                              ? mentions(enquiry->text, "how|where|suppose|assume")
                              : enquiry->kind != ENQUIRY_MEANING || strchr(enquiry->subject, ' ');
    return asks_how ? ANSWERED_VAGUELY : ANSWERED_FULLY;
}

void situation_offer_words(Offer *offer) {
    Arena *arena = offer->arena;
    const Glossary glossary = glossary_read(arena);
    const GlossaryEntries words = situation_words(arena, &(Situation){.offer = offer}, &glossary);
    for (size_t i = 0; i < words.count; i++) {
        const char *term = words.items[i]->term;
        LIST_PUSH(arena, &offer->words, ((Button){term, arena_format(arena, "what is %s?", term)}));
    }
    strings_add_once(arena, &offer->controls, "glossary");
}

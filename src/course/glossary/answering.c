#include "course/glossary/answering.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

enum { MOST_ENTRIES = 2 };

typedef struct {
    const Enquiry *enquiry;
    const Situation *situation;
    Glossary glossary;
    View *view;
} Answerer;

static bool tell_entry(const Answerer *answerer, const GlossaryEntry *entry) {
    if (entry)
        glossary_show_entry(entry, answerer->view);
    if (entry && entry->why && answerer->enquiry->kind == ENQUIRY_WHY)
        view_say(answerer->view, TONE_PLAIN, "%s", entry->why);
    return entry != NULL;
}

// A hard word is the likelier thing to be asked about, so beside one the others are passed over.
static bool tell_mentioned(const Answerer *answerer, bool everyday_too) {
    const GlossaryEntries found = glossary_mentioned(answerer->view->arena, &answerer->glossary,
                                                     answerer->enquiry->subject, everyday_too);
    bool has_hard_word = false;
    for (size_t i = 0; i < found.count; i++)
        has_hard_word = has_hard_word || found.items[i]->kind == WORD_TECHNICAL;
    const bool compares = mentions(answerer->enquiry->text, "between|same as|vs|or|and");
    for (size_t i = 0, told = 0; i < found.count && told < MOST_ENTRIES; i++)
        if (!has_hard_word || compares || found.items[i]->kind == WORD_TECHNICAL)
            told += tell_entry(answerer, found.items[i]);
    return found.count > 0;
}

static bool tell_common(const Answerer *answerer) {
    const Glossary *glossary = &answerer->glossary;
    const CommonQuestion *common = glossary_question(glossary, answerer->enquiry->text);
    if (!common)
        return false;
    if (common->sequel == SEQUEL_TASK && said_after(answerer->enquiry->text, "how") &&
        tell_mentioned(answerer, false))
        return true;
    if (common->reply)
        view_say(answerer->view, TONE_PLAIN, "%s", common->reply);
    if (common->sequel == SEQUEL_WHY)
        situation_tell_why(answerer->situation, glossary, answerer->view);
    else if (common->sequel == SEQUEL_TASK ||
             (common->sequel == SEQUEL_RULES &&
              !situation_tell_rules(answerer->situation, answerer->view) && !common->reply))
        situation_tell_task(answerer->situation, glossary, answerer->view);
    return true;
}

// "What is n?", and "what do a and b stand for?"
static bool tell_names(const Answerer *answerer) {
    View *view = answerer->view;
    const char *names[MOST_HOLES] = {said_without(answerer->enquiry->subject, "letter[s]")};
    says_with(view->arena, names[0], "_ and _", names);
    if (!situation_tell_name(answerer->situation, names[0], view))
        return false;
    if (names[1])
        situation_tell_name(answerer->situation, names[1], view);
    return true;
}

static bool tell_last_name(const Answerer *answerer) {
    const StringList words = text_words(answerer->view->arena, answerer->enquiry->subject);
    for (size_t i = words.count; i-- > 0;)
        if (!says(words.items[i], "a|i|u|first|second") &&
            situation_tell_name(answerer->situation, words.items[i], answerer->view))
            return true;
    return false;
}

// "dk", or "2k"
static bool tell_product(const Answerer *answerer) {
    const char *subject = answerer->enquiry->subject;
    const ProofOffer *proof = answerer->situation->offer->proof;
    const char *text = answerer->situation->text;
    if (strlen(subject) != 2 || !isalnum((unsigned char)subject[0]) ||
        !isalpha((unsigned char)subject[1]) || subject[0] == subject[1] ||
        says(subject, "it|is|up|so|if|in|on|to|do|my|me") || !(proof || text))
        return false;
    view_say(answerer->view, TONE_PLAIN, "Side by side means times, so `%s` is %c times %c.",
             subject, subject[0], subject[1]);
    return true;
}

static bool tell_meaning(const Answerer *answerer) {
    const Glossary *glossary = &answerer->glossary;
    const char *subject = answerer->enquiry->subject;
    View *view = answerer->view;
    const GlossaryEntry *entry = glossary_find(glossary, subject);
    if (tell_entry(answerer, entry) || tell_names(answerer) || tell_product(answerer) ||
        tell_common(answerer) || tell_mentioned(answerer, false) ||
        tell_entry(answerer, glossary_nearest(view->arena, glossary, subject)) ||
        tell_mentioned(answerer, true) || tell_last_name(answerer))
        return true;
    if (!strchr(subject, ' '))
        view_say(view, TONE_HINT,
                 "I have no entry for \"%s\". `glossary` lists the words that I know.", subject);
    return false;
}

static bool tell_reason(const Answerer *answerer) {
    const Situation *situation = answerer->situation;
    if (tell_common(answerer))
        return true;
    const GlossaryEntries found = glossary_mentioned(answerer->view->arena, &answerer->glossary,
                                                     answerer->enquiry->subject, false);
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i]->why)
            return tell_entry(answerer, found.items[i]);
    if (situation->offer->board)
        tell_last_name(answerer);
    else if (situation->reasons.count == 0)
        tell_mentioned(answerer, false);
    if (situation->reasons.count == 0 && !situation->offer->proof && !situation->offer->board)
        return false;
    situation_tell_why(situation, &answerer->glossary, answerer->view);
    return true;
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
    return tell_common(answerer) ||
           ((said_after(text, "do|does|can|are") || says(text, "is _ (a|an|the same as) _")) &&
            !said_after(text, "(is|does|do|are|can) (it|they|that|the)") &&
            !answerer->situation->reads_as_answer &&
            (tell_mentioned(answerer, false) ||
             (said_after(text, "is") && tell_last_name(answerer))));
}

static bool tell_doubtful(const Answerer *answerer) {
    const Situation *situation = answerer->situation;
    const ProofOffer *proof = situation->offer->proof;
    const EnquiryKind kind = answerer->enquiry->kind;
    if (kind == ENQUIRY_YES_OR_NO)
        return tell_yes_or_no(answerer);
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

static bool tell(const Answerer *answerer) {
    switch (answerer->enquiry->kind) {
    case ENQUIRY_GLOSSARY: tell_list(answerer); return true;
    case ENQUIRY_MEANING: return tell_meaning(answerer);
    case ENQUIRY_EXAMPLE: return tell_examples(answerer);
    case ENQUIRY_WHY: return tell_reason(answerer);
    case ENQUIRY_OTHER:
        return tell_common(answerer) ||
               tell_mentioned(answerer, mentions(answerer->enquiry->text, "mean")) ||
               tell_last_name(answerer);
    default: return false;
    }
}

Answered enquiry_answer(const Enquiry *enquiry, const Situation *situation, View *view) {
    const bool may_be_meant =
        enquiry->kind >= ENQUIRY_OTHER || (enquiry->kind == ENQUIRY_WHY && *enquiry->subject);
    if (enquiry->kind == ENQUIRY_NONE || (situation->takes_any_words && may_be_meant))
        return ANSWERED_NOT;
    const Answerer answerer = {enquiry, situation, glossary_read(view->arena), view};
    if (enquiry->kind > ENQUIRY_OTHER)
        return tell_doubtful(&answerer) ? ANSWERED_FULLY : ANSWERED_NOT;
    if (tell(&answerer))
        return ANSWERED_FULLY;
    situation_tell_task(situation, &answerer.glossary, view);
    // To ask what to do is not to ask how.
    const bool asks_how = enquiry->kind == ENQUIRY_TASK
                              ? mentions(enquiry->text, "how|where")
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

#include "course/glossary/answering.h"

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

static void tell_meaning(const Answerer *answerer) {
    const Glossary *glossary = &answerer->glossary;
    const char *subject = answerer->enquiry->subject;
    View *view = answerer->view;
    if (tell_names(answerer) || tell_entry(answerer, glossary_find(glossary, subject)) ||
        tell_common(answerer) || tell_mentioned(answerer, false) ||
        tell_entry(answerer, glossary_nearest(view->arena, glossary, subject)) ||
        tell_mentioned(answerer, true) || tell_last_name(answerer))
        return;
    view_say(view, TONE_HINT, "I have no entry for \"%s\". `glossary` lists the words that I know.",
             subject);
    situation_tell_task(answerer->situation, glossary, view);
}

static void tell_reason(const Answerer *answerer) {
    if (tell_common(answerer))
        return;
    const GlossaryEntries found = glossary_mentioned(answerer->view->arena, &answerer->glossary,
                                                     answerer->enquiry->subject, true);
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i]->kind != WORD_EVERYDAY && found.items[i]->why &&
            tell_entry(answerer, found.items[i]))
            return;
    if (answerer->situation->reasons.count == 0)
        tell_mentioned(answerer, false);
    situation_tell_why(answerer->situation, &answerer->glossary, answerer->view);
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
            !answerer->situation->reads_as_answer && tell_mentioned(answerer, false));
}

static bool tell_doubtful(const Answerer *answerer) {
    const Situation *situation = answerer->situation;
    const ProofOffer *proof = situation->offer->proof;
    const EnquiryKind kind = answerer->enquiry->kind;
    if (kind == ENQUIRY_YES_OR_NO)
        return tell_yes_or_no(answerer);
    if (kind == ENQUIRY_ECHO) {
        const GlossaryEntry *entry = glossary_find(&answerer->glossary, answerer->enquiry->subject);
        return entry && entry->kind == WORD_TECHNICAL && !situation->reads_as_answer &&
               tell_entry(answerer, entry);
    }
    // In lines of the learner's own, an objection may be the very clash that the proof needs.
    if (proof && proof->around_gaps.count > 0)
        situation_tell_why(situation, &answerer->glossary, answerer->view);
    return proof && proof->around_gaps.count > 0;
}

bool enquiry_answer(const Enquiry *enquiry, const Situation *situation, View *view) {
    const bool may_be_meant =
        enquiry->kind >= ENQUIRY_OTHER || (enquiry->kind == ENQUIRY_WHY && *enquiry->subject);
    if (enquiry->kind == ENQUIRY_NONE || (situation->takes_any_words && may_be_meant))
        return false;
    const Answerer answerer = {enquiry, situation, glossary_read(view->arena), view};
    switch (enquiry->kind) {
    case ENQUIRY_GLOSSARY: tell_list(&answerer); break;
    case ENQUIRY_MEANING: tell_meaning(&answerer); break;
    case ENQUIRY_TASK: situation_tell_task(situation, &answerer.glossary, view); break;
    case ENQUIRY_WHY: tell_reason(&answerer); break;
    case ENQUIRY_OTHER:
        if (!tell_common(&answerer) && !tell_mentioned(&answerer, false) &&
            !tell_last_name(&answerer))
            situation_tell_task(situation, &answerer.glossary, view);
        break;
    default: return tell_doubtful(&answerer);
    }
    return true;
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

#include "course/glossary/answering.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "course/glossary/legend.h"
#include "course/glossary/named_fact.h"
#include "course/glossary/position.h"
#include "course/glossary/reckoning.h"
#include "language/english/weight.h"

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
    bool is_own; // it is the lesson's, and not the glossary's
    View *view;
} Answerer;

// Whether the line is little more than one of the glossary's common questions.
static bool is_common(const Answerer *answerer) {
    const char *text = answerer->enquiry->text;
    const CommonQuestion *common = glossary_question(&answerer->glossary, text);
    const Mention found = common ? mention_of(text, common->phrases) : (Mention){0};
    return common && 4 * (size_t)(found.end - found.start) >= 3 * strlen(text);
}

static bool tell_known(const Answerer *answerer, size_t least_fit) {
    if (answerer->fit < least_fit || (answerer->known->is_general && answerer->fit < FITS_WELL))
        return false;
    if ((answerer->known->is_general || answerer->fit < FITS_SURELY) && is_common(answerer))
        return false;
    if (answerer->fit < (FITS_WELL + FITS_SURELY) / 2 && answerer->is_own)
        view_say(answerer->view, TONE_QUIET, "The nearest question that I can answer is: %s?",
                 said_before(answerer->view->arena, answerer->known->asked.items[0], "?"));
    view_say(answerer->view, TONE_PLAIN, "%s", answerer->known->reply);
    return true;
}

static bool tell_passage(const Answerer *answerer, size_t least_fit) {
    const EnquiryKind kind = answerer->enquiry->kind;
    size_t fit = 0;
    const Passage *passage =
        lore_passage(&answerer->situation->lore, answerer->query,
                     kind == ENQUIRY_WHY ? SEEKS_REASON
                     : kind == ENQUIRY_MEANING && !mentions(answerer->enquiry->text, "was|were|did")
                         ? SEEKS_MEANING
                         : SEEKS_ANYTHING,
                     &fit);
    if (fit >= least_fit)
        view_say(answerer->view, TONE_PLAIN, "%s: %s", passage->source, passage->text);
    return fit >= least_fit;
}

// What is worked out or read off the screen is about this very question, so it comes early.
static bool tell_particular(const Answerer *answerer) {
    const Enquiry *enquiry = answerer->enquiry;
    const Situation *situation = answerer->situation;
    View *view = answerer->view;
    return named_fact_tell(enquiry->text, view) ||
           position_tell_if_legal(enquiry, situation, view) ||
           position_tell_outcome(enquiry, situation, view) ||
           (!(situation->answer && is_whole_number(situation->answer)) &&
            legend_count(&situation->screen, enquiry->text, view)) ||
           ((enquiry->kind != ENQUIRY_WHY || mentions(enquiry->text, "there|say[s]|some")) &&
            legend_tell(&situation->screen, enquiry->text, view)) ||
           reckoning_tell(enquiry, situation, view);
}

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
    if (common->sequel == SEQUEL_LAST && answerer->situation->last &&
        (mentions(answerer->enquiry->text, "answer|last|previous") ||
         !tell_passage(answerer, FITS_WELL)))
        view_say(answerer->view, TONE_PLAIN, "%s", answerer->situation->last);
    if (common->sequel == SEQUEL_SIGNS &&
        !situation_tell_signs(answerer->situation, glossary, answerer->view))
        situation_tell_task(answerer->situation, glossary, answerer->view);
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

// "What is n?", and "what do a, b and c stand for?"
static bool tell_names(const Answerer *answerer) {
    enum { MOST_NAMES = 4 };
    View *view = answerer->view;
    const char *subject = said_without(answerer->enquiry->subject, "letter[s]");
    // The "a" of "what are a and b" was taken for an article.
    const bool lost_a =
        mentions(answerer->enquiry->text,
                 arena_format(view->arena, "a %s", phrase_for(view->arena, subject))) &&
        mentions(subject, "and");
    const StringList names = text_words(
        view->arena,
        said_instead(view->arena, arena_format(view->arena, "%s%s", lost_a ? "a " : "", subject),
                     "and|,", " "));
    View told = {.arena = view->arena};
    for (size_t i = 0; i < names.count; i++)
        if (i == MOST_NAMES || !situation_tell_name(answerer->situation, names.items[i], &told))
            return false;
    if (names.count > 0 && answerer->is_own && answerer->fit >= FITS_PERHAPS &&
        said_after(answerer->known->asked.items[0], "what"))
        view_say(view, TONE_PLAIN, "%s", answerer->known->reply);
    else
        view_append(view, &told);
    return names.count > 0;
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

// A lesson may give an everyday word a sense of its own, as with "the gap" of a sliding puzzle.
static bool tell_word(const Answerer *answerer, const GlossaryEntry *entry) {
    if (!tell_entry(answerer, entry))
        return false;
    if ((entry->kind >= WORD_EVERYDAY || says(answerer->enquiry->subject, "gap|difference")) &&
        !entry->why)
        tell_passage(answerer, FITS_SURELY);
    return true;
}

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
    if ((!entry || (answerer->is_own && entry->kind != WORD_TECHNICAL)) &&
        tell_known(answerer, FITS_SURELY))
        return true;
    if (legend_tell(&answerer->situation->screen, answerer->enquiry->text, view) ||
        tell_word(answerer, entry) || tell_names(answerer) || tell_product(answerer))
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

static bool tell_keyword(const Answerer *answerer, bool everyday_too) {
    const GlossaryEntries found = glossary_mentioned(answerer->view->arena, &answerer->glossary,
                                                     answerer->enquiry->subject, everyday_too);
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i]->why)
            return tell_entry(answerer, found.items[i]);
    return false;
}

// Rules say what may be done, and leave the rest unsaid.
static bool tell_what_is_allowed(const Answerer *answerer) {
    const Situation *situation = answerer->situation;
    if (!situation->game ||
        !said_after(answerer->enquiry->text,
                    "why (can|can't|must) (i|we|you)|can|can't|could|may|must|am i "
                    "allowed|(do|does) _ (have to|count)|"
                    "what (if|happens)|is _ allowed|are _ allowed") ||
        (!situation->offer->board &&
         query_covered(answerer->query, situation->game->rules, NULL) < FITS_PERHAPS / 2))
        return false;
    view_say(answerer->view, TONE_PLAIN, "If it fits these rules, it is allowed.");
    return situation_tell_rules(situation, answerer->view);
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
         tell_keyword(answerer, false) || tell_passage(answerer, FITS_WELL) ||
         (!looks_back && tell_known(answerer, FITS_PERHAPS)) ||
         (situation->offer->proof && tell_keyword(answerer, true))))
        return true;
    if (tell_what_is_allowed(answerer) || (!looks_back && tell_passage(answerer, FITS_PERHAPS)))
        return true;
    if (!has_reason || (!looks_back && !situation->offer->proof && !situation->offer->board))
        return false;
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
    return tell_known(answerer, FITS_EXACTLY) || tell_particular(answerer) ||
           tell_known(answerer, FITS_SURELY) ||
           (says(text, "which [one] is _|is _ (a|an) _") && tell_last_name(answerer)) ||
           (says(text, "_ is _ (isn't it|innit|right)") && tell_mentioned(answerer, false)) ||
           tell_known(answerer, FITS_WELL) || tell_common(answerer) ||
           tell_what_is_allowed(answerer) ||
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

static bool tell(const Answerer *answerer) {
    switch (answerer->enquiry->kind) {
    case ENQUIRY_GLOSSARY: tell_list(answerer); return true;
    case ENQUIRY_MEANING: return tell_meaning(answerer);
    case ENQUIRY_EXAMPLE: return tell_examples(answerer);
    case ENQUIRY_WHY: return tell_reason(answerer);
    case ENQUIRY_TASK:
        if (mentions(answerer->enquiry->text, "formula|line|symbols|mean"))
            situation_tell_signs(answerer->situation, &answerer->glossary, answerer->view);
        return query_has_telling_words(answerer->query) && answerer->is_own &&
               tell_known(answerer, FITS_SURELY);
    default: return tell_whatever_fits(answerer);
    }
}

static Answerer answerer_for(const Enquiry *enquiry, const Situation *situation, View *view) {
    Arena *arena = view->arena;
    Answerer answerer = {
        .enquiry = enquiry, .situation = situation, .glossary = glossary_read(arena), .view = view};
    if (situation->is_about_places || (situation->game && game_has_places(situation->game)))
        glossary_put_boards_first(arena, &answerer.glossary);
    StringList texts = lore_texts(arena, &situation->lore);
    const StringList general = lore_texts(arena, &(Lore){.questions = answerer.glossary.ideas});
    LIST_APPEND(arena, &texts, &general);
    answerer.query = query_new(arena, enquiry->text, &texts, &answerer.glossary.alike);
    answerer.known =
        lore_question(arena, &situation->lore.questions, answerer.query, &answerer.fit);
    size_t fit = 0;
    const KnownQuestion *idea =
        query_has_telling_words(answerer.query)
            ? lore_question(arena, &answerer.glossary.ideas, answerer.query, &fit)
            : NULL;
    // An idea was written for no lesson in particular, so it has to fit better.
    fit = size_less(fit, (FITS_SURELY - FITS_WELL) / 2);
    answerer.is_own = answerer.fit >= fit || (answerer.fit >= FITS_WELL && fit < FITS_EXACTLY);
    answerer.known = answerer.is_own ? answerer.known : idea;
    answerer.fit = answerer.is_own ? answerer.fit : fit;
    return answerer;
}

Answered enquiry_answer(const Enquiry *enquiry, const Situation *situation, View *view) {
    const bool may_be_meant =
        enquiry->kind >= ENQUIRY_OTHER || (enquiry->kind == ENQUIRY_WHY && *enquiry->subject);
    if (enquiry->kind == ENQUIRY_NONE || (situation->takes_any_words && may_be_meant))
        return ANSWERED_NOT;
    const Answerer answerer = answerer_for(enquiry, situation, view);
    const bool surely_asks = enquiry->kind <= ENQUIRY_OTHER ||
                             (enquiry->kind <= ENQUIRY_ECHO && situation->is_no_answer);
    if (!surely_asks)
        return tell_doubtful(&answerer) ? ANSWERED_FULLY : ANSWERED_NOT;
    if (situation->wording) {
        view_say(view, TONE_PLAIN, "You can type that as `%s`.", situation->wording);
        return ANSWERED_FULLY;
    }
    if (tell(&answerer))
        return ANSWERED_FULLY;
    const bool is_particular =
        enquiry->kind >= ENQUIRY_WHY && query_has_telling_words(answerer.query);
    if (is_particular && tell_passage(&answerer, FITS_PERHAPS))
        return ANSWERED_VAGUELY;
    if (is_particular)
        view_say(view, TONE_PLAIN, "I have no answer to that one, but this may help.");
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

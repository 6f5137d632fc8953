#include "course/glossary/sources.h"

#include <ctype.h>
#include <string.h>

#include "base/catalog.h"
#include "base/text.h"
#include "course/glossary/legend.h"
#include "course/glossary/named_fact.h"
#include "course/glossary/position.h"
#include "course/glossary/reckoning.h"

bool is_common(const Answerer *answerer) {
    const char *text = answerer->enquiry->text;
    const CommonQuestion *common = glossary_question(&answerer->glossary, text);
    const Mention found = common ? mention_of(text, common->phrases) : (Mention){0};
    return common && 4 * (size_t)(found.end - found.start) >= 3 * strlen(text);
}

// "What is i?" is all small words, so it is like many a question of other steps.
static bool lacks_the_letter(Arena *arena, const Enquiry *enquiry, const KnownQuestion *known) {
    const char *letter = enquiry->subject;
    return enquiry->kind == ENQUIRY_MEANING && isalpha((unsigned char)*letter) && !letter[1] &&
           known->distance > 0 && !mentions(text_join(arena, &known->asked, " "), letter);
}

Answerer answerer_for(const Enquiry *enquiry, const Situation *situation, View *view) {
    Arena *arena = view->arena;
    Answerer answerer = {
        .enquiry = enquiry, .situation = situation, .glossary = glossary_read(arena), .view = view};
    answerer.was_exact = ARENA_NEW(arena, bool);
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
    if (answerer.known && lacks_the_letter(arena, enquiry, answerer.known))
        answerer.fit = 0;
    return answerer;
}

bool tell_known(const Answerer *answerer, size_t least_fit) {
    enum { NEAR = 3 };
    if (answerer->fit < least_fit ||
        ((answerer->known->is_general || answerer->known->distance > NEAR) &&
         answerer->fit < FITS_WELL))
        return false;
    if ((answerer->known->is_general || answerer->fit < FITS_SURELY) && is_common(answerer))
        return false;
    if (answerer->fit < (FITS_WELL + FITS_SURELY) / 2 && answerer->is_own)
        view_say(answerer->view, TONE_QUIET, "The nearest question that I can answer is: %s?",
                 said_before(answerer->view->arena, answerer->known->asked.items[0], "?"));
    view_say(answerer->view, TONE_PLAIN, "%s", answerer->known->reply);
    *answerer->was_exact = answerer->fit >= (FITS_WELL + FITS_SURELY) / 2;
    return true;
}

bool tell_idea_of_step(const Answerer *answerer) {
    Arena *arena = answerer->view->arena;
    const KnownQuestions *all = &answerer->situation->lore.questions;
    KnownQuestions here = {0};
    for (size_t i = 0; i < all->count; i++) {
        bool was_told = false;
        for (size_t j = 0; j < answerer->view->blocks.count; j++) {
            const Block *block = &answerer->view->blocks.items[j];
            was_told = was_told ||
                       (block->kind == BLOCK_TEXT && same_text(block->text, all->items[i].reply));
        }
        if (all->items[i].distance == 0 && !was_told)
            LIST_PUSH(arena, &here, all->items[i]);
    }
    if (here.count == 0)
        return false;
    size_t fit = 0;
    const KnownQuestion *best = lore_question(arena, &here, answerer->query, &fit);
    best = best ? best : here.items;
    view_say(answerer->view, TONE_HINT, "A question about this step: %s? %s",
             said_before(arena, best->asked.items[0], "?"), best->reply);
    return true;
}

bool tell_known_here(const Answerer *answerer) {
    return answerer->is_own && answerer->known && answerer->known->distance == 0 &&
           tell_known(answerer, FITS_PERHAPS);
}

bool tell_passage(const Answerer *answerer, size_t least_fit) {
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

bool tell_particular(const Answerer *answerer) {
    const Enquiry *enquiry = answerer->enquiry;
    const Situation *situation = answerer->situation;
    View *view = answerer->view;
    *answerer->was_exact =
        named_fact_tell(enquiry->text, view) ||
        position_tell_if_diagonal(enquiry, situation, view) ||
        position_tell_if_legal(enquiry, situation, view) ||
        position_tell_outcome(enquiry, situation, view) ||
        (!(situation->answer && is_whole_number(situation->answer)) &&
         legend_count(&situation->screen, enquiry->text, view)) ||
        ((enquiry->kind != ENQUIRY_WHY || mentions(enquiry->text, "there|say[s]|some")) &&
         legend_tell(&situation->screen, enquiry->text, view)) ||
        (enquiry->kind == ENQUIRY_WHY &&
         legend_tell_change(&situation->screen, enquiry->text, view)) ||
        reckoning_tell(enquiry, situation, view);
    return *answerer->was_exact;
}

bool tell_entry(const Answerer *answerer, const GlossaryEntry *entry) {
    if (entry)
        glossary_show_entry(entry, answerer->view);
    if (entry && entry->why && answerer->enquiry->kind == ENQUIRY_WHY)
        view_say(answerer->view, TONE_PLAIN, "%s", entry->why);
    return entry != NULL;
}

bool tell_mentioned(const Answerer *answerer, bool everyday_too) {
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

static bool tell_if_finished(const Answerer *answerer) {
    if (!strings_contain(&answerer->situation->offer->controls, "qed") ||
        !says(answerer->enquiry->text,
              "((am i|are we|is (it|that|this|the proof)) (done|finished)|is (that|this) "
              "(enough|it|all)|have i (finished|done it|proved it)) [now|yet|then]"))
        return false;
    view_say(answerer->view, TONE_PLAIN, "Yes, your lines are enough. Type `qed` to finish.");
    *answerer->was_exact = true;
    return true;
}

bool tell_common(const Answerer *answerer) {
    if (tell_if_finished(answerer))
        return true;
    const Glossary *glossary = &answerer->glossary;
    const CommonQuestion *common = glossary_question(glossary, answerer->enquiry->text);
    if (!common ||
        (common->sequel == SEQUEL_RULES && !answerer->situation->game && answerer->situation->text))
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
    *answerer->was_exact = is_common(answerer);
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

static void append_without_repeats(View *view, const View *told) {
    StringList said = {0};
    for (size_t i = 0; i < told->blocks.count; i++) {
        const Block *block = &told->blocks.items[i];
        if (!strings_contain(&said, block->text))
            view_say(view, block->tone, "%s", block->text);
        LIST_PUSH(view->arena, &said, block->text);
    }
}

bool tell_names(const Answerer *answerer) {
    enum { MOST_NAMES = 4 };
    View *view = answerer->view;
    const char *subject = said_without(answerer->enquiry->subject, "letter[s]");
    // The "a" of "what are a and b" was taken for an article.
    const bool lost_a =
        mentions(answerer->enquiry->text,
                 arena_format(view->arena, "a %s", phrase_for(view->arena, subject))) &&
        strchr(subject, ' ');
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
        append_without_repeats(view, &told);
    return names.count > 0;
}

bool tell_options(const Answerer *answerer) {
    Arena *arena = answerer->view->arena;
    const QuestionOffer *question = answerer->situation->offer->question;
    const char *text = answerer->enquiry->text;
    bool told = false;
    for (size_t i = 0;
         question && answerer->enquiry->kind == ENQUIRY_MEANING && i < question->options.count;
         i++) {
        const Button *option = &question->options.items[i];
        const char letter = (char)('a' + i);
        if (*option->line != '(' ||
            !(mentions(text,
                       arena_format(arena, "option[s] [_ and] %c|\\(%c\\)", letter, letter)) ||
              (mentions(text, arena_format(arena, "between (%c and|_ and %c)", letter, letter)) &&
               !mentions(question->text, "b"))))
            continue;
        view_say(answerer->view, TONE_PLAIN, "Option (%c) says: %s", letter, option->label);
        const GlossaryEntries words =
            glossary_mentioned(arena, &answerer->glossary, option->label, false);
        for (size_t j = 0; j < words.count && j < MOST_ENTRIES; j++)
            view_say(answerer->view, TONE_HINT, "%s", words.items[j]->means);
        told = true;
    }
    if (told)
        view_say(answerer->view, TONE_PLAIN,
                 "Try an option on a small example, to see whether it stands up.");
    return told;
}

bool tell_mark(const Answerer *answerer) {
    const char *mark = answerer->enquiry->subject;
    const Lore *lore = &answerer->situation->lore;
    for (size_t i = 0; *mark && !mark[1] && !isalnum((unsigned char)*mark) && *mark != '.' &&
                       i < lore->passages.count;
         i++) {
        const Passage *passage = &lore->passages.items[i];
        if (!passage->context && strstr(passage->text, mark)) {
            view_say(answerer->view, TONE_PLAIN, "%s: %s", passage->source, passage->text);
            return true;
        }
    }
    return false;
}

bool tell_game_named(const Answerer *answerer) {
    Arena *arena = answerer->view->arena;
    const char *subject = answerer->enquiry->subject;
    const char *name = said_before(arena, subject, "game|puzzle");
    const StringList ids = catalog_ids(arena, CATALOG_GAME);
    for (size_t i = 0; name != subject && i < ids.count; i++) {
        Error ignored;
        const Game *game =
            says(name, phrase_for(arena, said_instead(arena, ids.items[i], "-", " ")))
                ? game_open(arena, ids.items[i], NULL, &ignored)
                : NULL;
        if (game && *game->rules) {
            view_say(answerer->view, TONE_PLAIN, "%s: %s", game->title,
                     text_trim(arena, game->rules));
            return true;
        }
    }
    return false;
}

bool tell_last_name(const Answerer *answerer) {
    const StringList words = text_words(answerer->view->arena, answerer->enquiry->subject);
    for (size_t i = words.count; i-- > 0;)
        if (!says(words.items[i], "a|i|u|first|second") &&
            situation_tell_name(answerer->situation, words.items[i], answerer->view))
            return true;
    return false;
}

bool tell_product(const Answerer *answerer) {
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

bool tell_word(const Answerer *answerer, const GlossaryEntry *entry) {
    if (!tell_entry(answerer, entry))
        return false;
    if ((entry->kind >= WORD_EVERYDAY || says(answerer->enquiry->subject, "gap|difference")) &&
        !entry->why)
        tell_passage(answerer, FITS_SURELY);
    return true;
}

bool tell_keyword(const Answerer *answerer, bool everyday_too) {
    const GlossaryEntries found = glossary_mentioned(answerer->view->arena, &answerer->glossary,
                                                     answerer->enquiry->subject, everyday_too);
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i]->why)
            return tell_entry(answerer, found.items[i]);
    return false;
}

bool tell_what_is_allowed(const Answerer *answerer) {
    const Situation *situation = answerer->situation;
    if (!situation->game && situation->offer->question &&
        said_after(answerer->enquiry->text, "(can|may) (i|we|you)|am i allowed") &&
        query_covered(answerer->query, situation->text, NULL) >= FITS_PERHAPS / 2) {
        view_say(answerer->view, TONE_PLAIN,
                 "You may do whatever the question does not rule out. All that it says is: %s",
                 lore_without_drawings(answerer->view->arena, situation->text));
        return true;
    }
    if (!situation->game ||
        !said_after(answerer->enquiry->text,
                    "why (can|can't|must) (i|we|you)|can|can't|could|may|must|am i "
                    "allowed|(do|does) _ (have to|count)|"
                    "what (if|happens)|is _ allowed|are _ allowed") ||
        (!situation->offer->board &&
         query_covered(answerer->query, situation->game->rules, NULL) < FITS_PERHAPS / 2))
        return false;
    if (mentions(answerer->enquiry->text, "can|could|may|allowed"))
        view_say(answerer->view, TONE_PLAIN, "If it fits these rules, it is allowed.");
    return situation_tell_rules(situation, answerer->view);
}

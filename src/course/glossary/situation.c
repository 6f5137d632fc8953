#include "course/glossary/situation.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

enum { MOST_WORDS_NAMED = 6, MOST_KNOWN = 4 };

static const char *gapped_line(Arena *arena, const ProofOffer *proof) {
    return text_join(arena, &proof->around_gaps, "___");
}

static bool is_proving(const Situation *situation) {
    return situation->offer->proof && !situation->offer->proof->is_finished;
}

GlossaryEntries situation_words(Arena *arena, const Situation *situation,
                                const Glossary *glossary) {
    const QuestionOffer *question = situation->offer->question;
    const ProofOffer *proof = situation->offer->proof;
    Text text = {.arena = arena};
    text_add(&text, situation->text ? situation->text : question ? question->text : "");
    if (proof)
        text_format(&text, " %s %s", gapped_line(arena, proof), proof->theorem);
    for (size_t i = 0; proof && i < proof->lines.count; i++)
        text_format(&text, " %s", proof->lines.items[i].text);
    const char *words = text_string(&text);
    const GlossaryEntries all = glossary_mentioned(arena, glossary, words, false);
    GlossaryEntries chosen = {0};
    static const WordKind HARDEST_FIRST[] = {WORD_TECHNICAL, WORD_SCHOOL};
    for (size_t kind = 0; kind < COUNT_OF(HARDEST_FIRST); kind++)
        for (size_t i = 0; i < all.count && chosen.count < MOST_WORDS_NAMED; i++)
            if (all.items[i]->kind == HARDEST_FIRST[kind] && mentions(words, all.items[i]->forms))
                LIST_PUSH(arena, &chosen, all.items[i]);
    return chosen;
}

// The entry for the keyword with which a line of a proof begins.
static const GlossaryEntry *keyword_of(const Glossary *glossary, const char *line) {
    for (size_t i = 0; i < glossary->entries.count; i++)
        if (glossary->entries.items[i]->why && said_after(line, glossary->entries.items[i]->forms))
            return glossary->entries.items[i];
    return NULL;
}

// That of the line at hand, or else of the nearest above it that it belongs to or follows.
static const GlossaryEntry *keyword_at_hand(Arena *arena, const ProofOffer *proof,
                                            const Glossary *glossary) {
    const GlossaryEntry *entry = keyword_of(glossary, gapped_line(arena, proof));
    for (size_t i = proof->lines.count; !entry && proof->goal && i-- > 0;)
        entry = keyword_of(glossary, proof->lines.items[i].text);
    return entry;
}

static void tell_known(const ProofOffer *proof, View *view) {
    StringList known = {0};
    for (size_t i = size_less(proof->known.count, MOST_KNOWN); i < proof->known.count; i++)
        LIST_PUSH(view->arena, &known, arena_format(view->arena, "`%s`", proof->known.items[i]));
    if (known.count > 0)
        view_say(view, TONE_PLAIN, "Here you know %s.", text_series(view->arena, &known, "and"));
    if (proof->goal)
        view_say(view, TONE_PLAIN, "You are working towards `%s`.", proof->goal);
}

static void tell_proof_task(const ProofOffer *proof, const Glossary *glossary, View *view) {
    const GlossaryEntry *keyword = proof->around_gaps.count > 0
                                       ? keyword_of(glossary, gapped_line(view->arena, proof))
                                       : keyword_at_hand(view->arena, proof, glossary);
    if (keyword)
        view_say(view, TONE_PLAIN, "%s", keyword->means);
    tell_known(proof, view);
    if (proof->around_gaps.count > 0) {
        view_say(view, TONE_QUESTION, "Type what belongs in place of ___ to make this line true:");
        view_lines(view, TONE_PLAIN, "    %s", gapped_line(view->arena, proof));
    } else if (proof->goal) {
        view_say(view, TONE_QUESTION,
                 "Type one short claim that follows from what you know, and that gets you nearer. "
                 "When you are there, type the goal itself.");
    } else {
        view_say(view, TONE_QUESTION, "%s", proof->asked);
    }
}

bool situation_tell_rules(const Situation *situation, View *view) {
    const Game *game = situation->game;
    const BoardOffer *board = situation->offer->question ? NULL : situation->offer->board;
    if (game && *game->rules)
        view_say(view, TONE_PLAIN, "%s", text_trim(view->arena, game->rules));
    else if (game)
        view_lines(view, TONE_PLAIN, "%s", game_describe(view->arena, game));
    if (board && board->mover)
        view_say(view, TONE_PLAIN, "It is your turn, as %s.", board->mover);
    if (board && board->moves.count > 0) {
        view_say(view, TONE_QUESTION, "Type a move, such as `%s`. `moves` lists them all.",
                 board->moves.items[0].line);
    }
    return game || board;
}

bool situation_tell_signs(const Situation *situation, const Glossary *glossary, View *view) {
    enum { MOST_SIGNS = 3 };
    Arena *arena = view->arena;
    const ProofOffer *proof = situation->offer->proof;
    const char *text = proof ? arena_format(arena, "%s %s", gapped_line(arena, proof),
                                            proof->goal ? proof->goal : "")
                             : situation->text;
    const GlossaryEntries found = glossary_mentioned(arena, glossary, text ? text : "", false);
    size_t told = 0;
    for (size_t i = 0; i < found.count && told < MOST_SIGNS; i++) {
        const GlossaryEntry *entry = found.items[i];
        if (strpbrk(entry->term, "(!") || (entry->kind == WORD_TECHNICAL && !entry->why)) {
            view_say(view, TONE_PLAIN, "%s", entry->means);
            told++;
        }
    }
    return told > 0;
}

static void name_words(const Situation *situation, const Glossary *glossary, View *view) {
    const GlossaryEntries words = situation_words(view->arena, situation, glossary);
    if (words.count > 0) {
        view_say(view, TONE_QUIET, "You can ask about any word, as in `what does %s mean?`",
                 words.items[0]->term);
    }
}

static void offer_a_hint(const Situation *situation, View *view) {
    if (strings_contain(&situation->offer->controls, "hint"))
        view_say(view, TONE_QUIET, "`hint` gives a nudge.");
}

void situation_tell_task(const Situation *situation, const Glossary *glossary, View *view) {
    const Offer *offer = situation->offer;
    if (is_proving(situation)) {
        tell_proof_task(offer->proof, glossary, view);
    } else if (offer->board && offer->board->moves.count > 0 && !offer->question) {
        situation_tell_rules(situation, view);
    } else {
        if (offer->question)
            view_say(view, TONE_QUESTION, "The question is: %s",
                     text_trim(view->arena, offer->question->text));
        view_say(view, TONE_PLAIN, "%s",
                 situation->format ? situation->format : "`help` shows what you can type here.");
    }
    name_words(situation, glossary, view);
    offer_a_hint(situation, view);
}

void situation_tell_why(const Situation *situation, const Glossary *glossary, View *view) {
    const ProofOffer *proof = situation->offer->proof;
    for (size_t i = 0; i < situation->reasons.count; i++)
        view_say(view, TONE_PLAIN, "%s", situation->reasons.items[i]);
    if (is_proving(situation)) {
        const GlossaryEntry *keyword = keyword_at_hand(view->arena, proof, glossary);
        view_say(view, TONE_PLAIN, "%s",
                 keyword ? keyword->why
                         : "Each line of a proof has to follow from those above it, for every "
                           "number at once. That is what makes the end certain.");
        tell_known(proof, view);
    } else if (situation->offer->board && !situation->offer->question) {
        view_say(
            view, TONE_PLAIN,
            "Playing is how to find the reason. Compare the board before and after each move.");
        situation_tell_rules(situation, view);
    } else if (situation->reasons.count == 0) {
        situation_tell_task(situation, glossary, view);
        return;
    }
    offer_a_hint(situation, view);
}

// As a word of its own, and in the same case, since n and N differ.
static const char *find_name(const char *text, const char *name) {
    const size_t length = strlen(name);
    for (const char *at = text; (at = strstr(at, name)); at++) {
        const bool may_be_article = strchr("aAI", *name) && length == 1 && at[1] == ' ' &&
                                    isalpha((unsigned char)at[2]) &&
                                    !said_after(at + 1, "is|and|on");
        if ((at == text || (!isalpha((unsigned char)at[-1]) && at[-1] != '\'')) &&
            !isalpha((unsigned char)at[length]) && !may_be_article)
            return at;
    }
    return NULL;
}

// The first sentence that has the name; otherwise NULL.
static const char *sentence_with(Arena *arena, const char *text, const char *name) {
    text = lore_without_drawings(arena, text);
    const char *start = find_name(text, name);
    if (!start)
        return NULL;
    const char *end = start;
    while (start > text + 1 &&
           !(start[-1] == ' ' && strchr(".?!", start[-2]) && isupper((unsigned char)*start)))
        start--;
    while (*end && !(strchr(".?!", *end) && end[1] == ' '))
        end++;
    start = start == text + 1 ? text : start;
    return arena_slice(arena, start, (size_t)(end - start) + (*end != '\0'));
}

static const char *part_in_game(Arena *arena, const Game *game, const char *name) {
    const StringList counters = game_counter_names(arena, game);
    for (size_t i = 0; i < counters.count && i < game->look.counters.count; i++)
        if (same_text(counters.items[i], name) && game->look.counters.items[i])
            return arena_format(arena, "is the number of %s just now",
                                game->look.counters.items[i]);
    if (strings_contain(&counters, name))
        return "is a number that the game keeps track of, and that moves can change";
    if (game_param(game, name) && game->plan.rows && game->plan.columns &&
        expr_mentions(game->plan.rows, name))
        return expr_mentions(game->plan.columns, name) ? "is the length of the board's side"
                                                       : "is the number of rows on the board";
    if (game_param(game, name) && game->plan.rows && game->plan.columns &&
        expr_mentions(game->plan.columns, name))
        return "is the number of columns on the board";
    if (game_param(game, name))
        return "is a number that is chosen before the game begins, and then stays the same";
    if (game_rule(game, name))
        return "is the name of a move";
    if (!game_is_puzzle(game) && game_player(game, name) >= 0)
        return game_player(game, name) == 0 ? "is the player who moves first"
                                            : "is the player who moves second";
    for (size_t i = 0; i < game->moves.count; i++) {
        if (strings_contain(&game->moves.items[i].take, name))
            return "stands for a number that a move takes from the board, whichever that is";
        if (strings_contain(&game->moves.items[i].choose, name))
            return "stands for the number that a player picks for their move, whichever that is";
    }
    for (size_t i = 0; i < game->symbols.count; i++)
        if (same_text(game->symbols.items[i]->symbol, name))
            return arena_format(
                arena, "is one of the things that a place can hold. In a sum it counts as %s",
                arena_decimal(arena, game->symbols.items[i]->number));
    if (game->plan.rows && same_text(name, "r"))
        return "is the number of a square's row, counting down from 1 at the top";
    if (game->plan.rows && same_text(name, "c"))
        return "is the number of a square's column: a is 1, b is 2, and so on. So b3 has r = 3 and "
               "c = 2";
    return NULL;
}

static const char *line_with(Arena *arena, const ProofOffer *proof, const char *name) {
    for (size_t i = 0; i < proof->lines.count; i++)
        if (find_name(proof->lines.items[i].text, name))
            return proof->lines.items[i].text;
    const char *line = gapped_line(arena, proof);
    return find_name(line, name) ? line : NULL;
}

// A line of a proof that names the letter, or else the earliest sentence that has it.
static const char *first_passage_with(Arena *arena, const Lore *lore, const char *name) {
    const Passage *found = NULL;
    for (size_t i = 0; i < lore->passages.count; i++) {
        const Passage *passage = &lore->passages.items[i];
        const bool names_it =
            starts_with(passage->text, arena_format(arena, "`obtain %s ", name)) ||
            starts_with(passage->text, arena_format(arena, "`let %s ", name));
        if (names_it || (!passage->context && !passage->is_proof_line && passage->distance > 0 &&
                         find_name(passage->text, name)))
            found = passage;
        if (names_it)
            break;
    }
    return found ? arena_format(arena, "%s: %s", found->source, found->text) : NULL;
}

// As i is in `sum(i, 1, n, 2i)`.
static bool is_index(Arena *arena, const char *text, const char *name) {
    return text && (strstr(text, arena_format(arena, "sum(%s,", name)) ||
                    strstr(text, arena_format(arena, "product(%s,", name)));
}

bool situation_tell_name(const Situation *situation, const char *name, View *view) {
    Arena *arena = view->arena;
    const Game *game = situation->game;
    const char *part = game && *name ? part_in_game(arena, game, name) : NULL;
    // Few learners reach for the shift key.
    const char capital[] = {(char)toupper((unsigned char)*name), '\0'};
    if (game && !part && *name && !name[1] &&
        !find_name(situation->text ? situation->text : "", name) && !situation->offer->proof &&
        (part = part_in_game(arena, game, capital)))
        name = capital;
    if (!part && !(isalpha((unsigned char)name[0]) && !name[1]))
        return false;
    const char *sentence = sentence_with(arena, situation->text, name);
    const char *line =
        situation->offer->proof ? line_with(arena, situation->offer->proof, name) : NULL;
    const char *earlier = line || part ? NULL : first_passage_with(arena, &situation->lore, name);
    sentence = earlier && strchr(earlier, '`') ? NULL : sentence;
    if (!part && sentence && mentions(sentence, arena_format(arena, "marked %s", name)))
        part = "is only a mark in the drawing";
    if (!part && (is_index(arena, sentence, name) || is_index(arena, line, name)))
        part = "counts through the whole numbers from the first value to the last, one at a time";
    view_say(view, TONE_PLAIN, "`%s` %s.", name,
             part ? part
                  : "stands for a whole number. You need not find out which: what you say with a "
                    "letter is true of every number that it could be");
    if (part && game) {
        const char *rule = sentence_with(arena, game->rules, name);
        if (*game->rules && (rule || (!sentence && !game->plan.rows)))
            view_say(view, TONE_HINT, "The rules say: %s",
                     rule ? rule : text_trim(arena, game->rules));
    } else if (line) {
        view_say(
            view, TONE_HINT, "It first comes in the line `%s`.%s", line,
            said_after(line, "obtain")
                ? " That line says that there is such a number, and gives it a name to work with."
                : "");
    } else if (earlier && !sentence) {
        view_say(view, TONE_HINT, "%s", earlier);
    }
    if (sentence)
        view_say(view, TONE_HINT, "This step says: %s", sentence);
    return true;
}
